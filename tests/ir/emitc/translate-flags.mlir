// RUN: abies-translate --mlir-to-cpp %s | FileCheck %s --implicit-check-not=_only
// RUN: abies-translate --mlir-to-cpp --file-id=header %s | FileCheck %s --check-prefixes=CHECK,HEADER --implicit-check-not=_only
// RUN: not abies-translate %s 2>&1 | FileCheck %s --check-prefix=NONE

// NONE: no translation was chosen: give --mlir-to-cpp

// CHECK: int8_t always;
emitc.global @always : i8
// HEADER: int8_t header_only;
emitc.file "header" {
  emitc.global @header_only : i8
}
emitc.file "source" {
  emitc.global @source_only : i8
}
