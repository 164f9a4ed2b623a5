// Resources, small floats and the flags that shorten data print as in mlir-opt.
// DEFINE: %{flag} =
// DEFINE: %{compare} = abies-opt %s %{flag} > %t && mlir-opt-22 %s %{flag} | diff -B - %t
// RUN: %{compare}
// RUN: abies-opt %t | diff - %t
// REDEFINE: %{flag} = --mlir-print-local-scope
// RUN: %{compare}
// REDEFINE: %{flag} = --mlir-elide-elementsattrs-if-larger=3 --mlir-elide-resource-strings-if-larger=28
// RUN: %{compare}
// REDEFINE: %{flag} = --mlir-print-elementsattrs-with-hex-if-larger=3
// RUN: %{compare}

// RUN: not abies-opt %s --mlir-elide-elementsattrs-if-larger=many 2>&1 | FileCheck %s
// CHECK: '--mlir-elide-elementsattrs-if-larger' takes a whole number as its value

memref.global constant @second : memref<2xi32> = dense_resource<b>
memref.global constant @first : memref<3xi32> = dense_resource<"a.weight 1">
memref.global constant @again : memref<2xi32> = dense_resource<b>
memref.global constant @missing : memref<2xi32> = dense_resource<__elided__>
memref.global constant @listed : memref<4xi8> = dense<[1, 2, 3, 4]>
func.func private @aliased(memref<4xf32, affine_map<(i) -> (i * 2)>>)

func.func private @floats() attributes {
  e5m2 = [0.3 : f8E5M2, 57344.0 : f8E5M2, 1.0e6 : f8E5M2, -0.0 : f8E5M2, 0x01 : f8E5M2],
  e4m3 = [0.3 : f8E4M3, 240.0 : f8E4M3, 250.0 : f8E4M3, 0x7F : f8E4M3],
  e3m4 = [0.3 : f8E3M4, 15.5 : f8E3M4, 16.0 : f8E3M4],
  fn = [0.3 : f8E4M3FN, 464.0 : f8E4M3FN, 465.0 : f8E4M3FN, -1.0e3 : f8E4M3FN, 0x78 : f8E4M3FN],
  fnuz = [-0.0 : f8E5M2FNUZ, 0x7F : f8E5M2FNUZ, 0x80 : f8E4M3FNUZ, -1.0e-9 : f8E4M3FNUZ,
          300.0 : f8E4M3FNUZ, 30.0 : f8E4M3B11FNUZ, 0x01 : f8E4M3B11FNUZ],
  scale = [1.0 : f8E8M0FNU, 5.0 : f8E8M0FNU, 0x00 : f8E8M0FNU, 0xFE : f8E8M0FNU, 0xFF : f8E8M0FNU],
  tiny = [7.5 : f6E2M3FN, 100.0 : f6E3M2FN, -2.5 : f4E2M1FN, 0.5 : f4E2M1FN],
  wide = 0.1 : tf32
}

{-#
  dialect_resources: {
    builtin: {
      "a.weight 1": "0x04000000010000000200000003000000",
      unused: "0x0100000000",
      b: "0x080000000A0000000B000000"
    }
  }
#-}
