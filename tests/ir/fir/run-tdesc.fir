// A descriptor that takes its dynamic type from a `tdesc` operand, as Fortran sees it.
// RUN: abies %{flags} %s %S/Inputs/dynamic_type.f90 -o program && ./program

!base = !fir.type<_QMshapesTbase{id:i32}>
!many = !fir.array<?x!base>
func.func private @_QMshapesPexpect_children(!fir.class<!many>)

// Describes the objects from `first` on, which have its dynamic type, as an array of three.
func.func @_QPas_array(%first: !fir.class<!base>) {
  %c3 = arith.constant 3 : index
  %type = fir.box_tdesc %first : (!fir.class<!base>) -> !fir.tdesc<!base>
  %parts:6 = fir.unbox %first : (!fir.class<!base>)
      -> (!fir.ref<!base>, i64, i32, !fir.tdesc<!base>, i32, !fir.array<3x0xindex>)
  %address = fir.convert %parts#0 : (!fir.ref<!base>) -> !fir.ref<!many>
  %shape = fir.shape %c3 : (index) -> !fir.shape<1>
  %asked = fir.embox %address(%shape) tdesc %type
      : (!fir.ref<!many>, !fir.shape<1>, !fir.tdesc<!base>) -> !fir.class<!many>
  fir.call @_QMshapesPexpect_children(%asked) : (!fir.class<!many>) -> ()
  %unboxed = fir.embox %address(%shape) tdesc %parts#3
      : (!fir.ref<!many>, !fir.shape<1>, !fir.tdesc<!base>) -> !fir.class<!many>
  fir.call @_QMshapesPexpect_children(%unboxed) : (!fir.class<!many>) -> ()
  return
}
