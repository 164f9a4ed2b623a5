// The math and complex operations that the random programs leave out, and functions as values.
// RUN: abies %{flags} %s -o program && ./program

func.func private @near(%actual: f64, %expected: f64) {
  %tolerance = arith.constant 1.0e-12 : f64
  %difference = arith.subf %actual, %expected : f64
  %error = math.absf %difference : f64
  %close = arith.cmpf olt, %error, %tolerance : f64
  cf.assert %close, "wrong value"
  return
}

func.func private @near_complex(%actual: complex<f64>, %expected: complex<f64>) {
  %zero = arith.constant 0.0 : f64
  %difference = complex.sub %actual, %expected : complex<f64>
  %error = complex.abs %difference : complex<f64>
  call @near(%error, %zero) : (f64, f64) -> ()
  return
}

func.func private @identities(%z: complex<f64>) {
  %one = complex.constant [1.0, 0.0] : complex<f64>
  %two = complex.constant [2.0, 0.0] : complex<f64>
  %square = complex.mul %z, %z : complex<f64>
  %quotient = complex.div %square, %z : complex<f64>
  call @near_complex(%quotient, %z) : (complex<f64>, complex<f64>) -> ()
  %root = complex.sqrt %square : complex<f64>
  call @near_complex(%root, %z) : (complex<f64>, complex<f64>) -> ()
  %power = complex.pow %z, %two : complex<f64>
  call @near_complex(%power, %square) : (complex<f64>, complex<f64>) -> ()
  %log = complex.log %z : complex<f64>
  %exp = complex.exp %log : complex<f64>
  call @near_complex(%exp, %z) : (complex<f64>, complex<f64>) -> ()
  %log1p = complex.log1p %z : complex<f64>
  %expm1 = complex.expm1 %log1p : complex<f64>
  call @near_complex(%expm1, %z) : (complex<f64>, complex<f64>) -> ()
  %rsqrt = complex.rsqrt %square : complex<f64>
  %unit = complex.mul %rsqrt, %z : complex<f64>
  call @near_complex(%unit, %one) : (complex<f64>, complex<f64>) -> ()
  %sin = complex.sin %z : complex<f64>
  %cos = complex.cos %z : complex<f64>
  %angle = complex.atan2 %sin, %cos : complex<f64>
  call @near_complex(%angle, %z) : (complex<f64>, complex<f64>) -> ()
  %sign = complex.sign %z : complex<f64>
  %along = complex.re %sign : complex<f64>
  %expected = arith.constant 0.6 : f64
  call @near(%along, %expected) : (f64, f64) -> ()
  return
}

func.func private @cbrt(f64) -> f64

func.func @main() {
  %z = complex.constant [0.75, 1.0] : complex<f64>
  call @identities(%z) : (complex<f64>) -> ()

  %half = arith.constant 0.5 : f64
  %two = arith.constant 2.0 : f64
  %four = arith.constant 4.0 : f64
  %eight = arith.constant 8.0 : f64
  %function = constant @cbrt : (f64) -> f64
  %root = call_indirect %function(%eight) : (f64) -> f64
  call @near(%root, %two) : (f64, f64) -> ()
  %rsqrt = math.rsqrt %four : f64
  call @near(%rsqrt, %half) : (f64, f64) -> ()
  %clamped = math.clampf %eight to [%two, %four] : f64
  call @near(%clamped, %four) : (f64, f64) -> ()
  %minus_three = arith.constant -3 : i8
  %power = math.fpowi %half, %minus_three : f64, i8
  call @near(%power, %eight) : (f64, f64) -> ()
  %base = arith.constant 2 : i13
  %exponent = arith.constant 3 : i13
  %cube = math.ipowi %base, %exponent : i13
  %converted = arith.sitofp %cube : i13 to f64
  call @near(%converted, %eight) : (f64, f64) -> ()
  return
}
