// RUN: abies-opt %s -o /dev/null
// RUN: abies-opt --strict-fir-volatile-verifier --verify-diagnostics %s

func.func @f(%plain: !fir.ref<f64>, %port: !fir.ref<f64, volatile>) {
  // expected-error @below {{this conversion does not preserve volatility: '!fir.ref<f64>' / '!fir.ref<i8, volatile>'}}
  %added = fir.convert %plain : (!fir.ref<f64>) -> !fir.ref<i8, volatile>
  // expected-error @below {{this conversion does not preserve volatility}}
  %dropped = fir.convert %port : (!fir.ref<f64, volatile>) -> !fir.ptr<f64>
  // expected-error @below {{cannot convert between volatile and non-volatile types}}
  %lost = fir.embox %port : (!fir.ref<f64, volatile>) -> !fir.box<f64>

  %cast = fir.volatile_cast %port : (!fir.ref<f64, volatile>) -> !fir.ref<f64>
  %number = fir.convert %port : (!fir.ref<f64, volatile>) -> i64
  %pointer = fir.convert %port : (!fir.ref<f64, volatile>) -> !llvm.ptr
  %box = fir.embox %port : (!fir.ref<f64, volatile>) -> !fir.box<f64, volatile>
  %untyped = fir.convert %box : (!fir.box<f64, volatile>) -> !fir.box<none>
  return
}
