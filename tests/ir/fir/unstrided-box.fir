// RUN: abies-opt %s --convert-to-emitc --split-input-file --verify-diagnostics

!tiled = !fir.box<!fir.array<8xi32>, affine_map<(i) -> (i mod 4)>>
func.func @made(%address: !fir.ref<!fir.array<8xi32>>, %extent: index) {
  %shape = fir.shape %extent : (index) -> !fir.shape<1>
  // expected-error@+1 {{is not strided}}
  %box = fir.embox %address(%shape) : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> !tiled
  fir.call @use(%box) : (!tiled) -> ()
  return
}

// -----

// expected-error@+1 {{is not strided}}
func.func @given(%box: !fir.box<!fir.array<8xi32>, affine_map<(i) -> (i mod 4)>>) {
  return
}
