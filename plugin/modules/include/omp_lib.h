! The constants and procedures of OpenMP, for fixed and free form. The
! runtime defines the procedures, over libgomp, libomp or no OpenMP.
      integer(4), parameter :: omp_lock_kind = 8
      integer(4), parameter :: omp_nest_lock_kind = 8
      integer(4), parameter :: omp_sched_kind = 4
      integer(4), parameter :: omp_proc_bind_kind = 4
      integer(4), parameter :: omp_sync_hint_kind = 4
      integer(4), parameter :: omp_lock_hint_kind = 4
      integer(4), parameter :: omp_pause_resource_kind = 4
      integer(4), parameter :: omp_depend_kind = 8
      integer(4), parameter :: omp_event_handle_kind = 8
      integer(4), parameter :: omp_allocator_handle_kind = 8
      integer(4), parameter :: omp_memspace_handle_kind = 8
      integer(4), parameter :: openmp_version = 201511
      integer(4), parameter :: omp_sched_static = 1
      integer(4), parameter :: omp_sched_dynamic = 2
      integer(4), parameter :: omp_sched_guided = 3
      integer(4), parameter :: omp_sched_auto = 4
      integer(4), parameter :: omp_sched_monotonic = -huge(1_4) - 1_4
      integer(4), parameter :: omp_proc_bind_false = 0
      integer(4), parameter :: omp_proc_bind_true = 1
      integer(4), parameter :: omp_proc_bind_primary = 2
      integer(4), parameter :: omp_proc_bind_master = 2
      integer(4), parameter :: omp_proc_bind_close = 3
      integer(4), parameter :: omp_proc_bind_spread = 4
      integer(4), parameter :: omp_sync_hint_none = 0
      integer(4), parameter :: omp_sync_hint_uncontended = 1
      integer(4), parameter :: omp_sync_hint_contended = 2
      integer(4), parameter :: omp_sync_hint_nonspeculative = 4
      integer(4), parameter :: omp_sync_hint_speculative = 8
      integer(4), parameter :: omp_lock_hint_none = 0
      integer(4), parameter :: omp_lock_hint_uncontended = 1
      integer(4), parameter :: omp_lock_hint_contended = 2
      integer(4), parameter :: omp_lock_hint_nonspeculative = 4
      integer(4), parameter :: omp_lock_hint_speculative = 8

      integer(4), external :: omp_get_active_level
      integer(4), external :: omp_get_default_device
      integer(4), external :: omp_get_device_num
      integer(4), external :: omp_get_initial_device
      integer(4), external :: omp_get_level
      integer(4), external :: omp_get_max_active_levels
      integer(4), external :: omp_get_max_task_priority
      integer(4), external :: omp_get_max_threads
      integer(4), external :: omp_get_num_devices
      integer(4), external :: omp_get_num_places
      integer(4), external :: omp_get_num_procs
      integer(4), external :: omp_get_num_teams
      integer(4), external :: omp_get_num_threads
      integer(4), external :: omp_get_place_num
      integer(4), external :: omp_get_proc_bind
      integer(4), external :: omp_get_supported_active_levels
      integer(4), external :: omp_get_team_num
      integer(4), external :: omp_get_thread_limit
      integer(4), external :: omp_get_thread_num
      logical(4), external :: omp_get_cancellation
      logical(4), external :: omp_get_dynamic
      logical(4), external :: omp_get_nested
      logical(4), external :: omp_in_final
      logical(4), external :: omp_in_parallel
      logical(4), external :: omp_is_initial_device
      real(8), external :: omp_get_wtick
      real(8), external :: omp_get_wtime

      interface
        integer(4) function omp_get_ancestor_thread_num(level)
          integer(4), intent(in) :: level
        end
        integer(4) function omp_get_team_size(level)
          integer(4), intent(in) :: level
        end
        subroutine omp_get_schedule(kind, chunk_size)
          integer(4), intent(out) :: kind
          integer(4), intent(out) :: chunk_size
        end
        subroutine omp_set_schedule(kind, chunk_size)
          integer(4), intent(in) :: kind
          integer(4), intent(in) :: chunk_size
        end
        subroutine omp_set_default_device(device_num)
          integer(4), intent(in) :: device_num
        end
        subroutine omp_set_max_active_levels(max_levels)
          integer(4), intent(in) :: max_levels
        end
        subroutine omp_set_nested(nested)
          logical(4), intent(in) :: nested
        end
        subroutine omp_init_lock(svar)
          integer(8) :: svar
        end
        subroutine omp_destroy_lock(svar)
          integer(8) :: svar
        end
        subroutine omp_set_lock(svar)
          integer(8) :: svar
        end
        subroutine omp_unset_lock(svar)
          integer(8) :: svar
        end
        subroutine omp_init_lock_with_hint(svar, hint)
          integer(8) :: svar
          integer(4), intent(in) :: hint
        end
        logical(4) function omp_test_lock(svar)
          integer(8) :: svar
        end
        subroutine omp_init_nest_lock(nvar)
          integer(8) :: nvar
        end
        subroutine omp_destroy_nest_lock(nvar)
          integer(8) :: nvar
        end
        subroutine omp_set_nest_lock(nvar)
          integer(8) :: nvar
        end
        subroutine omp_unset_nest_lock(nvar)
          integer(8) :: nvar
        end
        subroutine omp_init_nest_lock_with_hint(nvar, hint)
          integer(8) :: nvar
          integer(4), intent(in) :: hint
        end
        integer(4) function omp_test_nest_lock(nvar)
          integer(8) :: nvar
        end
      end interface

      interface omp_set_num_threads
        subroutine omp_set_num_threads(num_threads)
          integer(4), intent(in) :: num_threads
        end
        subroutine omp_set_num_threads_8(num_threads)
          integer(8), intent(in) :: num_threads
        end
      end interface

      interface omp_set_dynamic
        subroutine omp_set_dynamic(dynamic_threads)
          logical(4), intent(in) :: dynamic_threads
        end
        subroutine omp_set_dynamic_8(dynamic_threads)
          logical(8), intent(in) :: dynamic_threads
        end
      end interface
