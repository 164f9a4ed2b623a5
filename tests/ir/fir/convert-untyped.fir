// A descriptor of no type converts to a polymorphic one, and never to an address.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @null(%null: !fir.box<!fir.ptr<none>>) {
  %class = fir.convert %null : (!fir.box<!fir.ptr<none>>) -> !fir.class<!fir.ptr<none>>
  return
}

// -----

func.func @address(%box: !fir.box<none>) {
  // expected-error @below {{invalid type conversion}}
  %address = fir.convert %box : (!fir.box<none>) -> !fir.ref<none>
  return
}
