// The start of every random program.
memref.global @zero : memref<index> = dense<0>
memref.global "private" constant @digits : memref<16xi32> =
    dense<[48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 97, 98, 99, 100, 101, 102]>

func.func private @putchar(i32) -> i32

func.func private @print_number(%number: i64, %base: i64) {
  %more = arith.cmpi uge, %number, %base : i64
  scf.if %more {
    %rest = arith.divui %number, %base : i64
    func.call @print_number(%rest, %base) : (i64, i64) -> ()
  }
  %digit = arith.remui %number, %base : i64
  %position = arith.index_cast %digit : i64 to index
  %digits = memref.get_global @digits : memref<16xi32>
  %character = memref.load %digits[%position] : memref<16xi32>
  func.call @putchar(%character) : (i32) -> i32
  return
}

// Prints a decimal label and hexadecimal bits.
func.func @observe(%label: i64, %bits: i64) attributes {no_inline} {
  %ten = arith.constant 10 : i64
  %sixteen = arith.constant 16 : i64
  %space = arith.constant 32 : i32
  %newline = arith.constant 10 : i32
  func.call @print_number(%label, %ten) : (i64, i64) -> ()
  func.call @putchar(%space) : (i32) -> i32
  func.call @print_number(%bits, %sixteen) : (i64, i64) -> ()
  func.call @putchar(%newline) : (i32) -> i32
  return
}
