! IEEE_REM of the kinds X_KIND and Y_KIND. The result has the more precise one.
#define REM(x, y) JOIN(ieee_rem_k##x, y)
#define REM_OF(x, y) REM(x, y)
  private :: REM_OF(X_KIND, Y_KIND)
  interface ieee_rem
    elemental function REM_OF(X_KIND, Y_KIND)(x, y) result(remainder)
      real(X_KIND), intent(in) :: x
      real(Y_KIND), intent(in) :: y
      real(kind(x + y)) :: remainder
    end function
  end interface
#undef Y_KIND
