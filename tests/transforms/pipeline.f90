! The driver and abies-opt share one pipeline, which can be watched and cut short.
subroutine doubles(a, n)
  real :: a(n)
  a = 2 * a
end

! RUN: abies --emit=hlfir %s -o input.mlir && abies --emit=fir %s -o driver.fir
! RUN: abies-opt --fortran-pipeline=stop-at-fir input.mlir | abies-opt | tail -n +2 > tool
! RUN: abies-opt driver.fir | tail -n +2 | diff - tool

! RUN: abies --emit=c --verify-each --mlir-print-ir-after=assign-in-place %s 2>&1 | FileCheck %s
! CHECK: IR Dump After {{.*}}assign-in-place
! CHECK: fir.do_loop

! RUN: abies --emit=c %s -o - | not grep -i -e heap -e buffer
! RUN: abies --emit=c --rewrite-limit=0 %s -o - | grep abies_heap_take
