! RUN: abies --emit=fir %s -o structured.fir && grep -q fir.iterate_while structured.fir
! RUN: abies-opt structured.fir --mem2reg --inline --sccp --cfg-conversion -o flat.fir
! RUN: not grep -E 'fir\.(do_loop|iterate_while|if) ' flat.fir
! RUN: abies flat.fir -o program && ./program | FileCheck %s
! CHECK: 25 -1 T 4
program flat
  integer :: values(9), i, total
  values = [(i, i = 1, 9)]
  total = 0
  do i = 9, 1, -2
    call add(total, values(i))
  end do
  print '(2(i0, 1x), l1, 1x, i0)', total, i, any(values > 8), count(mod(values, 2) == 0)
contains
  subroutine add(sum, term)
    integer :: sum, term
    if (term > 0) sum = sum + term
  end subroutine
end program
