#!/usr/bin/env python3
"""Compare formatted and list-directed I/O with flang's, on random formats and values.

  formats.py --fc abies --seed 1 --count 100000

One Fortran program is built by both compilers and runs the same cases. The exit status is 1 if a
line differs. The generator leaves out what docs/runtime-io.md lists as different on purpose.
"""

import argparse
import math
import random
import re
import shlex
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

DRIVER = Path(__file__).resolve().parent / "Inputs" / "format_cases.f90"
INTEGER_BITS = {"i1": 8, "i2": 16, "i4": 32, "i8": 64, "i16": 128}
# Stored fraction bits and exponent bits.
REAL_BITS = {"r2": (10, 5), "r3": (7, 8), "r4": (23, 8), "r8": (52, 11), "r10": (63, 15)}
REALS = ["r2", "r3", "r4", "r4", "r4", "r8", "r8", "r8", "r8", "r10"]
ROUNDING = ["RN", "RU", "RD", "RZ", "RC", "RP"]
BATCH = 50_000


def flang_is_wrong(form: str, kind: str, bits: int) -> bool:
    """Whether writing this real may meet one of flang's faults in rounding."""
    width, exponent_bits = REAL_BITS[kind]
    top = (1 << exponent_bits) - 1
    exponent = bits >> (64 if kind == "r10" else width) & top
    if "EX" in form:
        return exponent in (0, top - 1)
    if re.search(r"RC,.*G\d+\.0\b", form):
        return exponent == top // 2 - 2  # From 0.25 up to 0.5.
    edit = re.search(r"R[UDC],.*?(?:(-?\d)P,)?F\d+\.(\d+)", form)
    if not edit:
        return False
    places = int(edit[2]) + int(edit[1] or 0)
    return (exponent - top // 2) * math.log10(2) < -places


class Cases(random.Random):
    """Each public method returns one line of the driver's input."""

    def maybe(self, chance: float, text: str) -> str:
        return text if self.random() < chance else ""

    def line(self, action: str, kind: str, bits: int, form: str, text: str = "") -> str:
        return f"{action} {kind:3} {bits.to_bytes(32, 'little').hex()}{form}|{text}|"

    def integer_bits(self, kind: str) -> int:
        size = INTEGER_BITS[kind]
        magnitude = self.choice([0, 1 << size - 1, *[self.getrandbits(self.randint(1, size))] * 8])
        return self.choice([magnitude, -magnitude]) % (1 << size)

    def round_number(self) -> float:
        """A value at or beside a boundary of decimal rounding."""
        digits = self.choice([self.randint(1, 9999), 10 ** self.randint(1, 9) - 5, 1, 5, 25, 125])
        return float(f"{digits}e{self.randint(-12, 12)}")

    def real_bits(self, kind: str) -> int:
        width, exponent_bits = REAL_BITS[kind]
        top, style = (1 << exponent_bits) - 1, self.random()
        fraction = self.choice([0, (1 << width) - 1, *[self.getrandbits(width)] * 8])
        if style < 0.3:
            fraction &= -1 << self.randint(0, width)
        exponent = top // 2 + self.randint(-14, 15) * (1 if kind == "r2" else self.randint(1, 4))
        if style > 0.9:
            exponent = self.choice([0, 1, top - 1, top, *[self.randint(0, top)] * 4])
        bits = exponent << width | fraction
        if kind == "r10":
            bits = exponent << 64 | (exponent > 0) << 63 | fraction
        elif kind in ("r4", "r8") and 0.3 < style < 0.6:
            packed = struct.pack("<f" if kind == "r4" else "<d", self.round_number())
            bits = int.from_bytes(packed, "little") + self.choice([0, 0, 0, 1, -1])
        return bits | self.getrandbits(1) << (79 if kind == "r10" else width + exponent_bits)

    def modes(self) -> str:
        rounding = self.maybe(0.4, self.choice(ROUNDING) + ",")
        return rounding + self.maybe(0.15, "SP,") + self.maybe(0.1, "DC,")

    def real_edit(self) -> str:
        letter = self.choice(["F", "F", "E", "D", "ES", "EN", "EX", "G", "G"])
        digits = self.choice([self.randint(0, 4), self.randint(0, 9), self.randint(0, 40)])
        width = self.choice([0, self.randint(1, 12), *[digits + self.randint(1, 14)] * 4])
        if letter == "G" and self.random() < 0.15:
            return "G0"
        exponent = self.maybe(0.25 * (letter not in "FD"), f"E{self.randint(0, 5)}")
        return f"{self.maybe(0.2, f'{self.randint(-4, 5)}P,')}{letter}{width}.{digits}{exponent}"

    def write_real(self) -> str:
        kind = self.choice(REALS)
        form = "*" if self.random() < 0.2 else f"({self.modes()}{self.real_edit()},'<')"
        bits = self.real_bits(kind)
        return self.line("W", kind, bits, "*" if flang_is_wrong(form, kind, bits) else form)

    def write_complex(self) -> str:
        kind, part, size = self.choice([("c4", "r4", 32), ("c8", "r8", 64)])
        form = self.choice(["*", f"({self.modes()}2({self.real_edit()},'<'))"])
        parts = self.real_bits(part), self.real_bits(part)
        if any(flang_is_wrong(form, part, bits) for bits in parts):
            form = "*"
        return self.line("W", kind, parts[1] << size | parts[0], form)

    def write_integer(self) -> str:
        kind = self.choice(list(INTEGER_BITS))
        width = self.choice([0, self.randint(1, 12), self.randint(1, 45)])
        least = self.maybe(0.4, f".{self.randint(0, width or 12)}")
        form = f"({self.modes()}{self.choice('IIIGBOZ')}{width}{least},'<')"
        return self.line("W", kind, self.integer_bits(kind), self.choice(["*", *[form] * 9]))

    def write_other(self) -> str:
        width = self.randint(1, 16)
        if self.random() < 0.3:
            edit = self.choice([f"L{width}", f"G{width}.2", "G0"])
            return self.line("W", "l4", self.getrandbits(1), f"({edit},'<')")
        text = "".join(self.choices("ab '\",1", k=7)).encode()
        edit = self.choice(["A", f"A{width}", f"G{width}.2", "G0", f"Z{width}"])
        return self.line("W", "a7", int.from_bytes(text, "little"), f"({edit},'<')")

    def format_items(self, depth: int) -> str:
        items: list[str] = []
        for _ in range(self.randint(1, 4)):
            n = self.randint(1, 9)
            choices = [f"I{n}", f"{n % 3 + 1}I{n}", f"i {n}.{n // 2}", f"{n}X", f"T{n}", f"TL{n}"]
            choices += [f"TR{n}", "/", "2/", ":", "SP", "SS", "'it''s'", '"q"', "2Hab", "''"]
            # flang loses its place in a group that starts with another.
            if items and depth < 3 and self.random() < 0.3:
                choices = [f"{self.maybe(0.5, str(n % 3 + 1))}({self.format_items(depth + 1)})"]
            items.append(self.choice(choices))
        return ",".join(items)

    def write_list(self) -> str:
        bits = sum(self.randint(0, 999) << 32 * i for i in range(6)) | self.randint(0, 6) << 248
        unlimited = self.maybe(0.1, f",*(I3,{self.format_items(3)})")
        return self.line("W", "ii", bits, f"({self.format_items(0)}{unlimited})")

    def digits(self, most: int) -> str:
        return "".join(self.choices("00123456789", k=self.randint(1, most)))

    def real_text(self, kind: str) -> str:
        sign = self.choice(["", "", "+", "-"])
        if self.random() < 0.03:
            return sign + self.choice(["inf", "Infinity", "INF"])
        most = self.choice([3, 8, 8, REAL_BITS[kind][0]])  # flang stops on a very long field
        whole, fraction = self.digits(most), self.digits(most)
        number = self.choice([whole, f"{whole}.", f".{fraction}", *[f"{whole}.{fraction}"] * 3])
        power = self.randint(0, self.choice([5, 5, 45, 330, 5000]))
        marker = self.choice(["e", "E+", "E-", "d", "D-", "q-", "+", "-"])
        return sign + number + self.maybe(0.5, f"{marker}{power}")

    def with_blanks(self, text: str) -> str:
        at = self.randint(0, len(text))
        return " " * self.randint(0, 2) + text[:at] + self.maybe(0.15, " ") + text[at:]

    def read_real(self) -> str:
        kind = self.choice(REALS)
        text = self.real_text(kind)
        if self.random() < 0.3:
            return self.line("R", kind, 0, "*", text + self.choice(["", " 1", ",", "/"]))
        text = text if "i" in text.lower() else self.with_blanks(text)
        modes = self.maybe(0.5, self.choice(ROUNDING) + ",") + self.maybe(0.1, "BZ,")
        modes += self.maybe(0.2, f"{self.randint(-4, 5)}P,")
        edit = self.choice(["F", "E", "D", "G", "ES", "EN"]) + str(len(text) + self.randint(0, 2))
        return self.line("R", kind, 0, f"({modes}{edit}.{self.randint(0, 6)})", text)

    def read_integer(self) -> str:
        kind, letter = self.choice(list(INTEGER_BITS)), self.choice("IIIBOZ")
        value = self.getrandbits(self.randint(1, INTEGER_BITS[kind] + 2))
        text = format(value, {"I": "d", "B": "b", "O": "o", "Z": self.choice("xX")}[letter])
        if letter == "I":
            text = self.choice(["", "+", "-"]) + text
            if self.random() < 0.3:
                return self.line("R", kind, 0, "*", text)
        text = self.with_blanks(text + self.maybe(0.02, "?"))
        form = f"({self.maybe(0.2 * (letter == 'I'), 'BZ,')}{letter}{len(text)})"
        return self.line("R", kind, 0, form, text)

    def read_list(self) -> str:
        kind, text = self.choice(["ii", "rr", "aa"]), ""
        for _ in range(self.randint(3, 8)):
            values = [self.digits(5), "-" + self.digits(3)]
            if kind == "rr":
                values = [self.digits(3) + ".5", "-1e3", self.digits(2)]
            elif kind == "aa":
                values = ["ab", "'a, b'", '"x""y/z"', "''", "abcdefg", "a'b"]
            value = self.maybe(0.9, self.choice(values))
            repeat = self.maybe(0.2, f"{self.randint(1, 3)}*")
            text += repeat + value + self.choice([" ", " ", ",", ",", " , ", "\t", ",,", " /"])
        return self.line("R", kind, 0, "*", text + " /")

    def any_case(self) -> str:
        makers = [self.write_real] * 8 + [self.read_real] * 4 + [self.write_integer] * 2
        makers += [self.write_complex, self.write_other, self.write_list]
        return self.choice(makers + [self.read_integer, self.read_list])()


def build(compiler: str, program: Path) -> Path:
    command = [*shlex.split(compiler), str(DRIVER), "-o", str(program)]
    subprocess.run(command, cwd=program.parent, check=True)
    return program


def run(program: Path, cases: list[str]) -> list[str]:
    text = "".join(case + "\n" for case in cases)
    done = subprocess.run([program], input=text, stdout=subprocess.PIPE, encoding="latin-1")
    lines = done.stdout.split("\n")[:-1]
    if done.returncode != 0 or len(lines) != len(cases):
        sys.exit(f"{program.name} failed at or after: {cases[min(len(lines), len(cases) - 1)]}")
    return lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--fc", default="abies", help="the compiler under test")
    parser.add_argument("--reference", default="flang-22 -w")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--show", type=int, default=20, help="how many differences to print")
    args = parser.parse_args()
    generator, differences = Cases(args.seed), 0
    with tempfile.TemporaryDirectory() as folder:
        reference = build(args.reference, Path(folder) / "reference")
        tested = build(args.fc, Path(folder) / "tested")
        for start in range(0, args.count, BATCH):
            cases = [generator.any_case() for _ in range(min(BATCH, args.count - start))]
            for case, expected, actual in zip(cases, run(reference, cases), run(tested, cases)):
                if expected != actual:
                    differences += 1
                    if differences <= args.show:
                        print(f"{case}\n  expected {expected}\n  actual   {actual}")
    print(f"{args.count} cases, {differences} differences")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
