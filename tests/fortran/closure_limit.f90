! Past the limit on live internal procedures, a program stops and says why.
! RUN: abies %s -o program
! RUN: not --crash ./program 2>&1 | FileCheck %s
! RUN: readelf -lW program | FileCheck %s --check-prefix=STACK
! CHECK: shallow 55
! CHECK: an internal procedure was passed as an argument by more than {{[0-9]+}} live calls
! CHECK-NOT: finished
! STACK: GNU_STACK {{.*}} RW {{ *}}0x
program closure_limit
  integer, external :: descend, nothing
  print '(a, i3)', 'shallow', descend(10, nothing)
  flush (6)
  n = descend(5000, nothing)
  print *, 'finished', n
end program

integer function nothing()
  nothing = 0
end function

recursive integer function descend(n, above) result(total)
  integer, external :: above
  if (n == 0) then
    total = above()
  else
    total = descend(n - 1, mine)
  end if
contains
  recursive integer function mine()
    mine = n + above()
  end function
end function
