"""Writes a program that converts to and from each float of eight bits as it runs.

It asserts the results that mlir-opt gives for literals of those types.
"""

import math
import re
import subprocess

FORMATS = "E5M2 E4M3 E3M4 E4M3FN E5M2FNUZ E4M3FNUZ E4M3B11FNUZ E8M0FNU".split()
CHECK = """
func.func @{small}() {{
  %numbers = arith.constant dense<[{numbers}]> : vector<{count}xf64>
  %literals = arith.constant dense<[{literals}]> : vector<{count}x{small}>
  %rounded = arith.truncf %numbers : vector<{count}xf64> to vector<{count}x{small}>
  %got = arith.bitcast %rounded : vector<{count}x{small}> to vector<{count}xi8>
  %wanted = arith.bitcast %literals : vector<{count}x{small}> to vector<{count}xi8>
  %same = arith.cmpi eq, %got, %wanted : vector<{count}xi8>
  %all = vector.reduction <and>, %same : vector<{count}xi1> into i1
  cf.assert %all, "rounding to {small}"

  %steps = vector.step : vector<256xindex>
  %bits = arith.index_cast %steps : vector<256xindex> to vector<256xi8>
  %every = arith.bitcast %bits : vector<256xi8> to vector<256x{small}>
  %wide = arith.extf %every : vector<256x{small}> to vector<256xf32>
  %values = arith.constant dense<[{values}]> : vector<256xf32>
  %equal = arith.cmpf oeq, %wide, %values : vector<256xf32>
  %nan = math.isnan %every : vector<256x{small}>
  %due = math.isnan %values : vector<256xf32>
  %right = arith.select %due, %nan, %equal : vector<256xi1>, vector<256xi1>
  %each = vector.reduction <and>, %right : vector<256xi1> into i1
  cf.assert %each, "widening {small}"
  return
}}"""


def ask_mlir(lines: list[str]) -> list[str]:
    """The number that mlir-opt prints for each constant, in order."""
    text = "\n".join(f'"keep.this"() {{value = {line}}} : () -> ()' for line in lines)
    command = ["mlir-opt-22", "--allow-unregistered-dialect"]
    printed = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return re.findall(r"value = (\S+)", printed.stdout)


def widen(small: str, printed: str) -> str:
    """Six digits are not all that a number has, and an infinity or a NaN is printed as bits."""
    if printed.startswith("0x"):
        infinities = {"f8E5M2": 0x7C, "f8E4M3": 0x78, "f8E3M4": 0x70}
        if int(printed, 16) & 0x7F != infinities.get(small):
            return "0x7FC00000"
        return "0xFF800000" if int(printed, 16) & 0x80 else "0x7F800000"
    fraction, exponent = math.frexp(float(printed))
    return f"{math.ldexp(round(fraction * 32), exponent - 5):.9e}"


def main() -> None:
    positive = [step / 32 * 2.0**power for power in range(-19, 18) for step in range(32, 64)]
    for name in FORMATS:
        small = f"f8{name}"
        signed = positive + [0.0] + [-number for number in positive[::3]]
        numbers = [f"{number:.17e}" for number in (positive if name == "E8M0FNU" else signed)]
        literals = ask_mlir([f"{number} : {small}" for number in numbers])
        values = ask_mlir([f"{bits:#04x} : {small}" for bits in range(256)])
        print(
            CHECK.format(
                small=small,
                count=len(numbers),
                numbers=", ".join(numbers),
                literals=", ".join(literals),
                values=", ".join(widen(small, value) for value in values),
            )
        )
    print("func.func @main() {", *(f"call @f8{name}() : () -> ()" for name in FORMATS), "return }")


main()
