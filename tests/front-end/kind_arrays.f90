! The arrays of ISO_FORTRAN_ENV hold the same at run time as in constant expressions.
use iso_fortran_env
integer, parameter :: sums(4) = [sum(real_kinds), sum(integer_kinds), sum(logical_kinds), 7]
integer :: i, first

first = 1 + command_argument_count()
if (sum([(real_kinds(i), i = first, size(real_kinds))]) /= sums(1)) stop 1
if (sum([(integer_kinds(i), i = first, size(integer_kinds))]) /= sums(2)) stop 2
if (sum([(logical_kinds(i), i = first, size(logical_kinds))]) /= sums(3)) stop 3
if (sum([(character_kinds(i), i = first, size(character_kinds))]) /= sums(4)) stop 4
end
