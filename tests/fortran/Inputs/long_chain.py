"""Print a self-checking program with an ELSE IF chain of the given number of arms."""

import sys

arms = int(sys.argv[1])
print("integer function pick(n)\nif (n == 0) then\npick = 0")
for arm in range(1, arms):
    print(f"else if (n == {arm}) then\npick = {3 * arm}")
print("else\npick = -1\nend if\nend")
print(f"integer :: pick\ndo n = 0, {arms - 1}\nif (pick(n) /= 3 * n) error stop 1\nend do")
print(f"if (pick({arms}) /= -1) error stop 2\nend")
