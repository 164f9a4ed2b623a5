! Fortran 2023, clause 16.10.2, and the names of kinds that gfortran and flang add.
module iso_fortran_env
  use __fortran_builtins, only: event_type => __builtin_event_type, &
    lock_type => __builtin_lock_type, notify_type => __builtin_notify_type, &
    team_type => __builtin_team_type, atomic_int_kind => __builtin_atomic_int_kind, &
    atomic_logical_kind => __builtin_atomic_logical_kind, &
    compiler_options => __builtin_compiler_options, &
    compiler_version => __builtin_compiler_version
  implicit none
  intrinsic :: merge, pack, __builtin_numeric_storage_size
  private :: merge, pack, __builtin_numeric_storage_size

  integer, parameter :: int8 = 1, int16 = 2, int32 = 4, int64 = 8
  integer, parameter :: int128 = merge(16, -1, HAS_INTEGER16 == 1)
  integer, parameter :: uint8 = 1, uint16 = 2, uint32 = 4, uint64 = 8, uint128 = int128
  integer, parameter :: logical8 = 1, logical16 = 2, logical32 = 4, logical64 = 8
  integer, parameter :: real16 = 2, bfloat16 = 3, real32 = 4, real64 = 8, real64x2 = -1
  integer, parameter :: real80 = merge(10, -1, HAS_REAL10 == 1)
  integer, parameter :: real128 = merge(16, -1, HAS_REAL16 == 1)

  ! runtime/intrinsics/kind_arrays.c holds these for programs that take their address.
  integer, parameter :: character_kinds(*) = [1, 2, 4], logical_kinds(*) = [1, 2, 4, 8]
  integer, parameter :: integer_kinds(*) = [1, 2, 4, 8, pack([int128], [int128] > 0)]
  integer, parameter :: real_kinds(*) = [2, 3, 4, 8, pack([real80, real128], [real80, real128] > 0)]

  integer, parameter :: character_storage_size = 8, file_storage_size = 8
  ! Evaluated where the module is used, since flags change the default kinds.
  integer, parameter :: numeric_storage_size = __builtin_numeric_storage_size()

  integer, parameter :: error_unit = 0, input_unit = 5, output_unit = 6
  integer, parameter :: iostat_end = -1, iostat_eor = -2, iostat_inquire_internal_unit = 256

  integer, parameter :: current_team = -1, initial_team = -2, parent_team = -3
  integer, parameter :: stat_failed_image = 101, stat_locked = 102, stat_locked_other_image = 103
  integer, parameter :: stat_stopped_image = 104, stat_unlocked = 105
  integer, parameter :: stat_unlocked_failed_image = 106
end module
