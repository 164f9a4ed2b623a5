// Every operation of arith, math and complex.
// Each line is in printed form, and must come back unchanged, directly and through the generic form.
// RUN: grep -v "^//" %s > %t
// RUN: abies-opt %s | diff -B - %t
// RUN: abies-opt %s --mlir-print-op-generic | abies-opt | diff -B - %t
module {
  func.func @constants() {
    %true = arith.constant true
    %false = arith.constant false
    %c-1_i8 = arith.constant -1 : i8
    %c0 = arith.constant 0 : index
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %cst = arith.constant 1.500000e+00 : f32
    %cst_0 = arith.constant dense<[1, 2]> : vector<2xi32>
    return
  }
  func.func @integers(%arg0: i32, %arg1: vector<2xi32>) {
    %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = arith.subi %arg0, %arg0 overflow<nsw, nuw> : i32
    %2 = arith.muli %arg0, %arg0 overflow<nsw, nuw> : i32
    %3 = arith.shli %arg0, %arg0 overflow<nsw, nuw> : i32
    %4 = arith.divui %arg0, %arg0 exact : i32
    %5 = arith.divsi %arg0, %arg0 exact : i32
    %6 = arith.shrui %arg0, %arg0 exact : i32
    %7 = arith.shrsi %arg0, %arg0 exact : i32
    %8 = arith.ceildivui %arg0, %arg0 : i32
    %9 = arith.ceildivsi %arg0, %arg0 : i32
    %10 = arith.floordivsi %arg0, %arg0 : i32
    %11 = arith.remui %arg0, %arg0 : i32
    %12 = arith.remsi %arg0, %arg0 : i32
    %13 = arith.andi %arg0, %arg0 : i32
    %14 = arith.ori %arg0, %arg0 : i32
    %15 = arith.xori %arg0, %arg0 : i32
    %16 = arith.maxsi %arg0, %arg0 : i32
    %17 = arith.maxui %arg0, %arg0 : i32
    %18 = arith.minsi %arg0, %arg0 : i32
    %19 = arith.minui %arg0, %arg0 : i32
    %20 = arith.addi %arg0, %arg0 : i32
    %21 = math.ipowi %arg0, %arg0 : i32
    %22 = math.absi %arg0 : i32
    %23 = math.ctlz %arg0 : i32
    %24 = math.cttz %arg0 : i32
    %25 = math.ctpop %arg0 : i32
    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
    %low_0, %high_1 = arith.mului_extended %arg0, %arg0 : i32
    %26 = arith.cmpi ult, %arg0, %arg0 : i32
    %27 = arith.select %26, %arg0, %arg0 : i32
    %28 = arith.cmpi sge, %arg1, %arg1 : vector<2xi32>
    %29 = arith.select %28, %arg1, %arg1 : vector<2xi1>, vector<2xi32>
    return
  }
  func.func @casts(%arg0: i32, %arg1: f32, %arg2: vector<2xi32>) {
    %0 = arith.extui %arg0 : i32 to i64
    %1 = arith.extsi %arg2 : vector<2xi32> to vector<2xi64>
    %2 = arith.trunci %arg0 overflow<nsw> : i32 to i8
    %3 = arith.uitofp %arg0 : i32 to f32
    %4 = arith.sitofp %arg0 : i32 to f64
    %5 = arith.fptoui %arg1 : f32 to i8
    %6 = arith.fptosi %arg1 : f32 to i64
    %7 = arith.index_cast %arg0 : i32 to index
    %8 = arith.index_castui %arg0 : i32 to index
    %9 = arith.bitcast %arg1 : f32 to i32
    %10 = arith.extf %arg1 fastmath<fast> : f32 to f80
    %11 = arith.truncf %arg1 toward_zero : f32 to bf16
    %12 = arith.scaling_extf %arg1, %arg1 : f32, f32 to f64
    %13 = arith.scaling_truncf %arg1, %arg1 upward : f32, f32 to f16
    return
  }
  func.func @floats(%arg0: f32, %arg1: i32) {
    %0 = arith.negf %arg0 : f32
    %1 = arith.addf %arg0, %arg0 fastmath<nnan,contract> : f32
    %2 = arith.subf %arg0, %arg0 fastmath<nnan,contract> : f32
    %3 = arith.mulf %arg0, %arg0 fastmath<nnan,contract> : f32
    %4 = arith.divf %arg0, %arg0 fastmath<nnan,contract> : f32
    %5 = arith.remf %arg0, %arg0 fastmath<nnan,contract> : f32
    %6 = arith.maximumf %arg0, %arg0 fastmath<nnan,contract> : f32
    %7 = arith.minimumf %arg0, %arg0 fastmath<nnan,contract> : f32
    %8 = arith.maxnumf %arg0, %arg0 fastmath<nnan,contract> : f32
    %9 = arith.minnumf %arg0, %arg0 fastmath<nnan,contract> : f32
    %10 = math.absf %arg0 : f32
    %11 = math.acos %arg0 : f32
    %12 = math.acosh %arg0 : f32
    %13 = math.asin %arg0 : f32
    %14 = math.asinh %arg0 : f32
    %15 = math.atan %arg0 : f32
    %16 = math.atanh %arg0 : f32
    %17 = math.cbrt %arg0 : f32
    %18 = math.ceil %arg0 : f32
    %19 = math.cos %arg0 : f32
    %20 = math.cosh %arg0 : f32
    %21 = math.erf %arg0 : f32
    %22 = math.erfc %arg0 : f32
    %23 = math.exp %arg0 : f32
    %24 = math.exp2 %arg0 : f32
    %25 = math.expm1 %arg0 : f32
    %26 = math.floor %arg0 : f32
    %27 = math.log %arg0 : f32
    %28 = math.log10 %arg0 : f32
    %29 = math.log1p %arg0 : f32
    %30 = math.log2 %arg0 : f32
    %31 = math.round %arg0 : f32
    %32 = math.roundeven %arg0 : f32
    %33 = math.rsqrt %arg0 : f32
    %34 = math.sin %arg0 : f32
    %35 = math.sinh %arg0 : f32
    %36 = math.sqrt %arg0 : f32
    %37 = math.tan %arg0 : f32
    %38 = math.tanh %arg0 : f32
    %39 = math.trunc %arg0 : f32
    %40 = math.atan2 %arg0, %arg0 fastmath<nnan,contract> : f32
    %41 = math.copysign %arg0, %arg0 fastmath<nnan,contract> : f32
    %42 = math.powf %arg0, %arg0 fastmath<nnan,contract> : f32
    %43 = math.isfinite %arg0 : f32
    %44 = math.isinf %arg0 : f32
    %45 = math.isnan %arg0 : f32
    %46 = math.isnormal %arg0 : f32
    %47 = arith.cmpf une, %arg0, %arg0 fastmath<contract> : f32
    %48 = arith.cmpf false, %arg0, %arg0 : f32
    %49 = math.fma %arg0, %arg0, %arg0 : f32
    %50 = math.clampf %arg0 to [%arg0, %arg0] : f32
    %51 = math.fpowi %arg0, %arg1 : f32, i32
    %sin, %cos = math.sincos %arg0 : f32
    return
  }
  func.func @complex(%arg0: complex<f32>, %arg1: f32, %arg2: i32) {
    %0 = complex.add %arg0, %arg0 : complex<f32>
    %1 = complex.sub %arg0, %arg0 : complex<f32>
    %2 = complex.mul %arg0, %arg0 : complex<f32>
    %3 = complex.div %arg0, %arg0 : complex<f32>
    %4 = complex.pow %arg0, %arg0 : complex<f32>
    %5 = complex.atan2 %arg0, %arg0 : complex<f32>
    %6 = complex.eq %arg0, %arg0 : complex<f32>
    %7 = complex.neq %arg0, %arg0 : complex<f32>
    %8 = complex.conj %arg0 : complex<f32>
    %9 = complex.cos %arg0 : complex<f32>
    %10 = complex.exp %arg0 : complex<f32>
    %11 = complex.expm1 %arg0 : complex<f32>
    %12 = complex.log %arg0 : complex<f32>
    %13 = complex.log1p %arg0 : complex<f32>
    %14 = complex.neg %arg0 : complex<f32>
    %15 = complex.rsqrt %arg0 : complex<f32>
    %16 = complex.sign %arg0 : complex<f32>
    %17 = complex.sin %arg0 : complex<f32>
    %18 = complex.sqrt %arg0 : complex<f32>
    %19 = complex.tan %arg0 : complex<f32>
    %20 = complex.tanh %arg0 : complex<f32>
    %21 = complex.abs %arg0 : complex<f32>
    %22 = complex.angle %arg0 : complex<f32>
    %23 = complex.re %arg0 : complex<f32>
    %24 = complex.im %arg0 : complex<f32>
    %cst = complex.constant [1.000000e+00 : f32, -2.000000e+00 : f32] : complex<f32>
    %25 = complex.create %arg1, %arg1 {note = #complex.number<:f64 1.000000e+00, 2.000000e+00> : complex<f64>} : complex<f32>
    %26 = complex.bitcast %arg0 : complex<f32> to i64
    %27 = complex.powi %arg0, %arg2 fastmath<contract> : complex<f32>, i32
    return
  }
}
