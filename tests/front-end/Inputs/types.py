"""Print a program with N derived types that all lead to one another: types.py N"""

import sys

count = int(sys.argv[1])
print("module graph")
for index in range(count):
    print(f"type t{index}\n  integer :: k = {index}")
    print(f"  type(t{(index + 1) % count}), pointer :: a => null()")
    print(f"  type(t{(index * 7 + 3) % count}), allocatable :: b\nend type")
print("integer :: unused_variable\nend module")
print("use graph\ntype(t0) :: x, y\nallocate (x%a, x%b)\ny = x\ncall show")
print("contains\nsubroutine show\nprint '(2i2)', y%a%k, y%b%k\nend subroutine\nend")
