// The area of a circle, with 16 fraction bits.
!number = !fixed.number<16>

func.func @square(%x: !number) -> !number {
  %square = fixed.mul %x, %x : !number
  return %square : !number
}

func.func @area(%radius: !number) -> !number {
  %pi = fixed.constant 3.14159 : !number
  %square = call @square(%radius) : (!number) -> !number
  %area = fixed.mul %pi, %square : !number
  return %area : !number
}
