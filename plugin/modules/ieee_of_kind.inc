! The procedures of IEEE_ARITHMETIC whose first argument has the kind X_KIND.

  private :: SPECIFIC(ieee_copy_sign, X_KIND)
  interface ieee_copy_sign
    elemental real(X_KIND) function SPECIFIC(ieee_copy_sign, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
      !dir$ ignore_tkr(k) y
    end function
  end interface

  private :: SPECIFIC(ieee_logb, X_KIND)
  interface ieee_logb
    elemental real(X_KIND) function SPECIFIC(ieee_logb, X_KIND)(x)
      real(X_KIND), intent(in) :: x
    end function
  end interface

  private :: SPECIFIC(ieee_rint, X_KIND)
  interface ieee_rint
    elemental real(X_KIND) function SPECIFIC(ieee_rint, X_KIND)(x, round)
      import
      real(X_KIND), intent(in) :: x
      type(ieee_round_type), intent(in), optional :: round
    end function
  end interface

  private :: SPECIFIC(ieee_value, X_KIND)
  interface ieee_value
    elemental real(X_KIND) function SPECIFIC(ieee_value, X_KIND)(x, class)
      import
      real(X_KIND), intent(in) :: x
      type(ieee_class_type), intent(in) :: class
    end function
  end interface

  private :: SPECIFIC(ieee_max, X_KIND)
  interface ieee_max
    elemental real(X_KIND) function SPECIFIC(ieee_max, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
    end function
  end interface

  private :: SPECIFIC(ieee_max_mag, X_KIND)
  interface ieee_max_mag
    elemental real(X_KIND) function SPECIFIC(ieee_max_mag, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
    end function
  end interface

  private :: SPECIFIC(ieee_max_num, X_KIND)
  interface ieee_max_num
    elemental real(X_KIND) function SPECIFIC(ieee_max_num, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
    end function
  end interface

  private :: SPECIFIC(ieee_max_num_mag, X_KIND)
  interface ieee_max_num_mag
    elemental real(X_KIND) function SPECIFIC(ieee_max_num_mag, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
    end function
  end interface

  private :: SPECIFIC(ieee_min, X_KIND)
  interface ieee_min
    elemental real(X_KIND) function SPECIFIC(ieee_min, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
    end function
  end interface

  private :: SPECIFIC(ieee_min_mag, X_KIND)
  interface ieee_min_mag
    elemental real(X_KIND) function SPECIFIC(ieee_min_mag, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
    end function
  end interface

  private :: SPECIFIC(ieee_min_num, X_KIND)
  interface ieee_min_num
    elemental real(X_KIND) function SPECIFIC(ieee_min_num, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
    end function
  end interface

  private :: SPECIFIC(ieee_min_num_mag, X_KIND)
  interface ieee_min_num_mag
    elemental real(X_KIND) function SPECIFIC(ieee_min_num_mag, X_KIND)(x, y)
      real(X_KIND), intent(in) :: x, y
    end function
  end interface

  private :: SPECIFIC(ieee_quiet_eq, X_KIND)
  interface ieee_quiet_eq
    elemental logical function SPECIFIC(ieee_quiet_eq, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_quiet_ne, X_KIND)
  interface ieee_quiet_ne
    elemental logical function SPECIFIC(ieee_quiet_ne, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_quiet_lt, X_KIND)
  interface ieee_quiet_lt
    elemental logical function SPECIFIC(ieee_quiet_lt, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_quiet_le, X_KIND)
  interface ieee_quiet_le
    elemental logical function SPECIFIC(ieee_quiet_le, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_quiet_gt, X_KIND)
  interface ieee_quiet_gt
    elemental logical function SPECIFIC(ieee_quiet_gt, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_quiet_ge, X_KIND)
  interface ieee_quiet_ge
    elemental logical function SPECIFIC(ieee_quiet_ge, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_signaling_eq, X_KIND)
  interface ieee_signaling_eq
    elemental logical function SPECIFIC(ieee_signaling_eq, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_signaling_ne, X_KIND)
  interface ieee_signaling_ne
    elemental logical function SPECIFIC(ieee_signaling_ne, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_signaling_lt, X_KIND)
  interface ieee_signaling_lt
    elemental logical function SPECIFIC(ieee_signaling_lt, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_signaling_le, X_KIND)
  interface ieee_signaling_le
    elemental logical function SPECIFIC(ieee_signaling_le, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_signaling_gt, X_KIND)
  interface ieee_signaling_gt
    elemental logical function SPECIFIC(ieee_signaling_gt, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

  private :: SPECIFIC(ieee_signaling_ge, X_KIND)
  interface ieee_signaling_ge
    elemental logical function SPECIFIC(ieee_signaling_ge, X_KIND)(a, b)
      real(X_KIND), intent(in) :: a, b
    end function
  end interface

#define Y_KIND 2
#include "ieee_rem.inc"
#define Y_KIND 3
#include "ieee_rem.inc"
#define Y_KIND 4
#include "ieee_rem.inc"
#define Y_KIND 8
#include "ieee_rem.inc"
#if HAS_REAL10
#define Y_KIND 10
#include "ieee_rem.inc"
#endif
#if HAS_REAL16
#define Y_KIND 16
#include "ieee_rem.inc"
#endif
#undef X_KIND
