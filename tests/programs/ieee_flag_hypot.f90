! The standard's HYPOT example: arithmetic stays on its side of IEEE_GET_FLAG.
! UNSUPPORTED: wasm32, tcc
module m
contains
  real function hyp(x, y)
    use, intrinsic :: ieee_arithmetic
    real :: x, y
    logical :: flags(2)
    type(ieee_flag_type), parameter :: out_of_range(2) = [ieee_overflow, ieee_underflow]
    hyp = sqrt(x**2 + y**2)
    call ieee_get_flag(out_of_range, flags)
    if (any(flags)) then
      call ieee_set_flag(out_of_range, .false.)
      hyp = scale(sqrt(scale(x, -exponent(x))**2 + scale(y, -exponent(x))**2), exponent(x))
    end if
  end function
  real function quotient(x, y)
    use, intrinsic :: ieee_arithmetic
    real :: x, y
    logical :: flag
    quotient = x / y
    call ieee_get_flag(ieee_divide_by_zero, flag)
    if (flag) quotient = 0
    call ieee_set_flag(ieee_divide_by_zero, .false.)
  end function
end module
use m
character(20) :: text = '3e30 4e30 0'
read (text, *) x, y, z
print '(es10.3)', hyp(x, y), quotient(x, z)
end
