! The forms that a reader of the C expects.
! RUN: grep -v "^ *! *CHECK" %s > readable.f90 && abies -O2 --emit=c readable.f90 -o out.c && FileCheck %s < out.c
! RUN: not grep '.\{101\}' out.c
! RUN: abies -c %s -Xcc -std=c11 -Xcc -pedantic-errors
module readable
  type :: point
    real(8) :: x, y
  end type
contains

  ! CHECK: /* Rules go, and words stay. */
  ! CHECK: if (a->re == 0.0 && a->im == 0.0)
  ! CHECK: z[*n - 1] = abies_cconj8(z[0]);
  integer function first()
    first = 1
  end function

  !*******************************
  ! Rules go, and words stay.
  !-------------------------------
  subroutine reflect(a, z, n)
    complex(8) :: a, z(n)
    if (a == 0) z(n) = conjg(z(1))
  end subroutine

  ! CHECK-LABEL: readable_MOD_pick(
  ! CHECK: ((Point *)((char *)points->base + (*i - 1) * points->dim[0].stride))->y
  subroutine pick(points, i, y)
    type(point) :: points(:)
    real(8) :: y
    y = points(i)%y
  end subroutine

  ! CHECK-LABEL: readable_MOD_iterate(
  ! CHECK:      for (;;) {
  ! CHECK:        for (;;) {
  ! CHECK-NEXT:     improve_(state);
  ! CHECK-NEXT:     if (*state < 0)
  ! CHECK-NEXT:       goto done;
  ! CHECK-NEXT:     if (*state > 9)
  ! CHECK-NEXT:       break;
  ! CHECK:      {{^done:$}}
  subroutine iterate(state)
    integer :: state
    outer: do
      call restart(state)
      if (state < 0) exit
      do
        call improve(state)
        if (state < 0) exit outer
        if (state > 9) exit
      end do
    end do outer
    call finish(state)
  end subroutine

  ! A type's tables follow the code.
  ! CHECK-LABEL: readable_MOD_make(
  ! CHECK: readable_TYPE_point =
  subroutine make(any)
    class(*), allocatable :: any
    allocate (point :: any)
  end subroutine
end module
