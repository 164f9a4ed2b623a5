! The GNU intrinsics that flang lacks, and six that it computes too roughly. The plugin respells a
! reference to NAME as gnu_intrinsic_NAME, or gnu_intrinsic_NAME_subroutine. Each is generic, so that a
! reference that fits none is told apart.
!
! The specific procedures are in runtime/legacy, most under their own GNU names. A program's own
! procedure of such a name therefore takes its place when the program is linked.
module abies_gnu_standard
  intrinsic :: aimag, log_gamma, real
end module

module abies_gnu
  use abies_gnu_standard, only: gnu_intrinsic_imagpart => aimag, &
    gnu_intrinsic_lgamma => log_gamma, gnu_intrinsic_realpart => real
  implicit none

  abstract interface
    elemental real(4) function of_real4(x)
      real(4), intent(in) :: x
    end function
    elemental real(8) function of_real8(x)
      real(8), intent(in) :: x
    end function
    elemental complex(4) function of_complex4(x)
      complex(4), intent(in) :: x
    end function
    elemental complex(8) function of_complex8(x)
      complex(8), intent(in) :: x
    end function
    elemental real(4) function of_order4(n, x)
      integer(4), intent(in) :: n
      real(4), intent(in) :: x
    end function
    elemental real(8) function of_order8(n, x)
      integer(4), intent(in) :: n
      real(8), intent(in) :: x
    end function
  end interface

  procedure(of_real4) :: algama, besj0, besj1, besy0, besy1, cotan, cotand
  procedure(of_real8) :: dacosd, dacosh, dasind, dasinh, datand, datanh, dbesj0, dbesj1, dbesy0
  procedure(of_real8) :: dbesy1, dcosd, dcotan, dcotand, dgamma, dlgama, dsind, dtand
  procedure(of_real4) :: abies_cosd4, abies_sind4, abies_tand4
  procedure(of_real4) :: abies_cospi4, abies_sinpi4, abies_tanpi4
  procedure(of_real8) :: abies_cosd8, abies_sind8, abies_tand8
  procedure(of_real8) :: abies_cospi8, abies_sinpi8, abies_tanpi8
  procedure(of_complex4) :: ccotan
  procedure(of_complex8) :: zcos, zcotan, zexp, zlog, zsin, zsqrt
  procedure(of_order4) :: besjn, besyn
  procedure(of_order8) :: dbesjn, dbesyn

  generic :: gnu_intrinsic_algama => algama
  generic :: gnu_intrinsic_besj0 => besj0, dbesj0
  generic :: gnu_intrinsic_besj1 => besj1, dbesj1
  generic :: gnu_intrinsic_besjn => besjn, dbesjn
  generic :: gnu_intrinsic_besy0 => besy0, dbesy0
  generic :: gnu_intrinsic_besy1 => besy1, dbesy1
  generic :: gnu_intrinsic_besyn => besyn, dbesyn
  generic :: gnu_intrinsic_ccotan => ccotan
  generic :: gnu_intrinsic_cotan => cotan, dcotan, ccotan, zcotan
  generic :: gnu_intrinsic_cotand => cotand, dcotand
  generic :: gnu_intrinsic_dacosd => dacosd
  generic :: gnu_intrinsic_dacosh => dacosh
  generic :: gnu_intrinsic_dasind => dasind
  generic :: gnu_intrinsic_dasinh => dasinh
  generic :: gnu_intrinsic_datand => datand
  generic :: gnu_intrinsic_datanh => datanh
  generic :: gnu_intrinsic_dbesj0 => dbesj0
  generic :: gnu_intrinsic_dbesj1 => dbesj1
  generic :: gnu_intrinsic_dbesjn => dbesjn
  generic :: gnu_intrinsic_dbesy0 => dbesy0
  generic :: gnu_intrinsic_dbesy1 => dbesy1
  generic :: gnu_intrinsic_dbesyn => dbesyn
  generic :: gnu_intrinsic_dcosd => dcosd
  generic :: gnu_intrinsic_dcotan => dcotan
  generic :: gnu_intrinsic_dcotand => dcotand
  generic :: gnu_intrinsic_dgamma => dgamma
  generic :: gnu_intrinsic_dlgama => dlgama
  generic :: gnu_intrinsic_dsind => dsind
  generic :: gnu_intrinsic_dtand => dtand
  generic :: gnu_intrinsic_zcos => zcos
  generic :: gnu_intrinsic_zcotan => zcotan
  generic :: gnu_intrinsic_zexp => zexp
  generic :: gnu_intrinsic_zlog => zlog
  generic :: gnu_intrinsic_zsin => zsin
  generic :: gnu_intrinsic_zsqrt => zsqrt

  generic :: gnu_intrinsic_cosd => abies_cosd4, abies_cosd8
  generic :: gnu_intrinsic_cospi => abies_cospi4, abies_cospi8
  generic :: gnu_intrinsic_sind => abies_sind4, abies_sind8
  generic :: gnu_intrinsic_sinpi => abies_sinpi4, abies_sinpi8
  generic :: gnu_intrinsic_tand => abies_tand4, abies_tand8
  generic :: gnu_intrinsic_tanpi => abies_tanpi4, abies_tanpi8

  interface gnu_intrinsic_datan2d
    elemental real(8) function datan2d(y, x)
      real(8), intent(in) :: y, x
    end function
  end interface

  interface gnu_intrinsic_complex
    elemental complex(4) function abies_complex_ii(x, y)
      integer(4), intent(in) :: x, y
    end function
    elemental complex(4) function abies_complex_if(x, y)
      integer(4), intent(in) :: x
      real(4), intent(in) :: y
    end function
    elemental complex(8) function abies_complex_id(x, y)
      integer(4), intent(in) :: x
      real(8), intent(in) :: y
    end function
    elemental complex(4) function abies_complex_fi(x, y)
      real(4), intent(in) :: x
      integer(4), intent(in) :: y
    end function
    elemental complex(4) function abies_complex_ff(x, y)
      real(4), intent(in) :: x, y
    end function
    elemental complex(8) function abies_complex_fd(x, y)
      real(4), intent(in) :: x
      real(8), intent(in) :: y
    end function
    elemental complex(8) function abies_complex_di(x, y)
      real(8), intent(in) :: x
      integer(4), intent(in) :: y
    end function
    elemental complex(8) function abies_complex_df(x, y)
      real(8), intent(in) :: x
      real(4), intent(in) :: y
    end function
    elemental complex(8) function abies_complex_dd(x, y)
      real(8), intent(in) :: x, y
    end function
  end interface

  interface gnu_intrinsic_access
    integer(4) function access(name, mode)
      character(*), intent(in) :: name, mode
    end function
  end interface

  interface gnu_intrinsic_chmod
    integer(4) function chmod(name, mode)
      character(*), intent(in) :: name, mode
    end function
  end interface

  interface gnu_intrinsic_ctime
    character(24) function abies_ctime_text4(time)
      integer(4), intent(in) :: time
    end function
    character(24) function abies_ctime_text8(time)
      integer(8), intent(in) :: time
    end function
  end interface

  interface gnu_intrinsic_dtime
    real(4) function dtime(values)
      real(4), intent(out) :: values(2)
    end function
  end interface

  interface gnu_intrinsic_fdate
    character(24) function abies_fdate_text()
    end function
  end interface

  interface gnu_intrinsic_fget
    integer(4) function fget(c)
      character(*), intent(out) :: c
    end function
  end interface

  interface gnu_intrinsic_fgetc
    integer(4) function fgetc(unit, c)
      integer(4), intent(in) :: unit
      character(*), intent(out) :: c
    end function
  end interface

  interface gnu_intrinsic_fnum
    integer(4) function fnum(unit)
      integer(4), intent(in) :: unit
    end function
  end interface

  interface gnu_intrinsic_fput
    integer(4) function fput(c)
      character(*), intent(in) :: c
    end function
  end interface

  interface gnu_intrinsic_fputc
    integer(4) function fputc(unit, c)
      integer(4), intent(in) :: unit
      character(*), intent(in) :: c
    end function
  end interface

  interface gnu_intrinsic_fstat
    integer(4) function fstat(unit, values)
      integer(4), intent(in) :: unit
      integer(4), intent(out) :: values(13)
    end function
  end interface

  interface gnu_intrinsic_iargc
    integer(4) function iargc()
    end function
  end interface

  interface gnu_intrinsic_ierrno
    integer(4) function ierrno()
    end function
  end interface

  interface gnu_intrinsic_isatty
    logical(4) function isatty(unit)
      integer(4), intent(in) :: unit
    end function
  end interface

  interface gnu_intrinsic_kill
    integer(4) function kill(pid, sig)
      integer(4), intent(in) :: pid, sig
    end function
  end interface

  interface gnu_intrinsic_link
    integer(4) function link(path1, path2)
      character(*), intent(in) :: path1, path2
    end function
  end interface

  interface gnu_intrinsic_lstat
    integer(4) function lstat(name, values)
      character(*), intent(in) :: name
      integer(4), intent(out) :: values(13)
    end function
  end interface

  interface gnu_intrinsic_mclock
    integer(4) function mclock()
    end function
  end interface

  interface gnu_intrinsic_mclock8
    integer(8) function mclock8()
    end function
  end interface

  interface gnu_intrinsic_ran
    real(4) function ran(flag)
      integer(4), optional :: flag
    end function
  end interface

  interface gnu_intrinsic_stat
    integer(4) function stat(name, values)
      character(*), intent(in) :: name
      integer(4), intent(out) :: values(13)
    end function
  end interface

  interface gnu_intrinsic_symlnk
    integer(4) function symlnk(path1, path2)
      character(*), intent(in) :: path1, path2
    end function
  end interface

  interface gnu_intrinsic_time8
    integer(8) function time8()
    end function
  end interface

  interface gnu_intrinsic_ttynam
    character(64) function abies_ttynam_text(unit)
      integer(4), intent(in) :: unit
    end function
  end interface

  interface gnu_intrinsic_umask
    integer(4) function umask(mask)
      integer(4), intent(in) :: mask
    end function
  end interface

  interface gnu_intrinsic_backtrace_subroutine
    subroutine backtrace()
    end subroutine
  end interface

  interface gnu_intrinsic_chmod_subroutine
    subroutine abies_call_chmod(name, mode, status)
      character(*), intent(in) :: name, mode
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_ctime_subroutine
    subroutine abies_call_ctime4(time, result)
      integer(4), intent(in) :: time
      character(*), intent(out) :: result
    end subroutine
    subroutine ctime(time, result)
      integer(8), intent(in) :: time
      character(*), intent(out) :: result
    end subroutine
  end interface

  interface gnu_intrinsic_dtime_subroutine
    subroutine abies_call_dtime(values, time)
      real(4), intent(out) :: values(2), time
    end subroutine
  end interface

  interface gnu_intrinsic_fdate_subroutine
    subroutine fdate(date)
      character(*), intent(out) :: date
    end subroutine
  end interface

  interface gnu_intrinsic_fget_subroutine
    subroutine abies_call_fget(c, status)
      character(*), intent(out) :: c
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_fgetc_subroutine
    subroutine abies_call_fgetc(unit, c, status)
      integer(4), intent(in) :: unit
      character(*), intent(out) :: c
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_fput_subroutine
    subroutine abies_call_fput(c, status)
      character(*), intent(in) :: c
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_fputc_subroutine
    subroutine abies_call_fputc(unit, c, status)
      integer(4), intent(in) :: unit
      character(*), intent(in) :: c
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_fstat_subroutine
    subroutine abies_call_fstat(unit, values, status)
      integer(4), intent(in) :: unit
      integer(4), intent(out) :: values(13)
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_gerror_subroutine
    subroutine gerror(result)
      character(*), intent(out) :: result
    end subroutine
  end interface

  interface gnu_intrinsic_getarg_subroutine
    subroutine getarg(pos, value)
      integer(4), intent(in) :: pos
      character(*), intent(out) :: value
    end subroutine
  end interface

  interface gnu_intrinsic_getlog_subroutine
    subroutine getlog(c)
      character(*), intent(out) :: c
    end subroutine
  end interface

  interface gnu_intrinsic_gmtime_subroutine
    subroutine gmtime(time, values)
      integer(4), intent(in) :: time
      integer(4), intent(out) :: values(9)
    end subroutine
  end interface

  interface gnu_intrinsic_idate_subroutine
    subroutine idate(values)
      integer(4), intent(out) :: values(3)
    end subroutine
  end interface

  interface gnu_intrinsic_itime_subroutine
    subroutine itime(values)
      integer(4), intent(out) :: values(3)
    end subroutine
  end interface

  interface gnu_intrinsic_kill_subroutine
    subroutine abies_call_kill(pid, sig, status)
      integer(4), intent(in) :: pid, sig
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_link_subroutine
    subroutine abies_call_link(path1, path2, status)
      character(*), intent(in) :: path1, path2
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_lstat_subroutine
    subroutine abies_call_lstat(name, values, status)
      character(*), intent(in) :: name
      integer(4), intent(out) :: values(13)
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_ltime_subroutine
    subroutine ltime(time, values)
      integer(4), intent(in) :: time
      integer(4), intent(out) :: values(9)
    end subroutine
  end interface

  interface gnu_intrinsic_srand_subroutine
    subroutine srand(seed)
      integer(4), intent(in) :: seed
    end subroutine
  end interface

  interface gnu_intrinsic_stat_subroutine
    subroutine abies_call_stat(name, values, status)
      character(*), intent(in) :: name
      integer(4), intent(out) :: values(13)
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_symlnk_subroutine
    subroutine abies_call_symlnk(path1, path2, status)
      character(*), intent(in) :: path1, path2
      integer(4), intent(out), optional :: status
    end subroutine
  end interface

  interface gnu_intrinsic_ttynam_subroutine
    subroutine ttynam(unit, name)
      integer(4), intent(in) :: unit
      character(*), intent(out) :: name
    end subroutine
  end interface

  interface gnu_intrinsic_umask_subroutine
    subroutine abies_call_umask(mask, old)
      integer(4), intent(in) :: mask
      integer(4), intent(out), optional :: old
    end subroutine
  end interface
end module
