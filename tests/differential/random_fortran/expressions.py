"""Random expressions over the variables of Inputs/state.f90.

Every number, real or not, is a whole number with a known bound on its magnitude. An operation that
could pass its type's limit gets reduced operands, so nothing overflows and nothing is rounded.
"""

import random
from dataclasses import dataclass
from functools import partial
from typing import Callable, Optional

EXTENT = 8
# No variable ever holds more than this.
STORED = 100
Lines = list[str]


@dataclass(frozen=True)
class Type:
    is_real: bool
    kind: int

    @property
    def limit(self) -> int:
        return 1 << (23 if self.kind == 4 else 52) if self.is_real else (1 << 8 * self.kind - 1) - 1

    def convert(self, text: str) -> str:
        return f"{'real' if self.is_real else 'int'}({text}, {self.kind})"

    def literal(self, value: int) -> str:
        text = f"{value}{'.0' if self.is_real else ''}_{self.kind}"
        return f"({text})" if value < 0 else text

    def mixed_with(self, other: "Type") -> "Type":
        return max(self, other, key=lambda type: (type.is_real, type.kind))


I1, I2, I4, I8 = INTEGERS = [Type(False, kind) for kind in (1, 2, 4, 8)]
R4, R8 = Type(True, 4), Type(True, 8)
TYPES = [*INTEGERS, I4, R4, R8]

SCALARS = {
    I1: ["b1", "b2", "r%tag", "s%tag"],
    I2: ["h1", "h2"],
    I4: ["n1", "n2", "n3", "shared", "dummy", "r%key", "s%key", "alias", "aimed"],
    I8: ["l1", "l2"],
    R4: ["x1", "x2", "z%re", "z%im"],
    R8: ["d1", "d2", "r%weight"],
}
# Each array has EXTENT elements; `{}` takes a subscript, and the number is its lower bound.
ARRAYS = {
    I1: [("bytes({})", 1), ("items({})%tag", 1)],
    I2: [("halves({})", -3)],
    I4: [
        ("words({})", 1),
        ("window({})", 0),
        ("view({})", 1),
        ("heap({})", 2),
        ("items({})%key", 1),
        ("r%list({})", 1),
        ("s%list({})", 1),
        ("grid({}, #)", 1),
        ("grid(#, {})", 1),
        ("automatic({})", 1),
    ],
    I8: [("longs({})", 0)],
    R4: [("floats({})", 1), ("pairs({})%im", 1)],
    R8: [("doubles({})", 5), ("items({})%weight", 1)],
}
# These have at least EXTENT characters.
TEXTS = ["t1", "t2", "label", "r%name", "s%name"]
FLAGS = ["f1", "f2", "f3"]


@dataclass(frozen=True)
class Number:
    text: str
    type: Type
    bound: int

    def within(self, bound: int) -> "Number":
        """This number, or a remainder of it if it could be larger than `bound`."""
        if self.bound <= bound:
            return self
        whole = I8 if self.type.is_real else self.type
        text = I8.convert(self.text) if self.type.is_real else self.text
        remainder = Number(f"mod({text}, {whole.literal(min(bound, 30011) + 1)})", whole, bound)
        return remainder.converted(self.type)

    def converted(self, type: Type) -> "Number":
        if type == self.type:
            return self
        fitted = self.within(type.limit - 1)
        return Number(type.convert(fitted.text), type, fitted.bound)


class Expressions(random.Random):
    """Where a method takes `size`, None asks for a scalar and a number for an array that long."""

    def __init__(self, seed: int, is_reference: bool) -> None:
        super().__init__(seed)
        # Whether the text is for the compilers that Abies is compared with.
        self.is_reference = is_reference
        self.serial = 0
        # Loop variables in scope, each between 1 and EXTENT.
        self.indices: list[str] = []

    def fresh(self) -> int:
        self.serial += 1
        return self.serial

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def position(self, last: int = EXTENT, depth: int = 0) -> str:
        """An integer from 1 to `last`."""
        if self.indices and last == EXTENT and self.chance(0.5):
            index = self.choice(self.indices)
            return self.choice([index, f"({EXTENT + 1} - {index})"])
        if depth < 0 or self.chance(0.6):
            return str(self.randint(1, last))
        return f"(modulo({self.number(depth - 1).converted(I4).text}, {last}) + 1)"

    def triplet(self, size: int, lower: int, depth: int) -> str:
        step = self.choice([s for s in (1, 1, 1, -1, 2, -2, 3) if abs(s) * (size - 1) < EXTENT])
        span = abs(step) * (size - 1)
        start = self.position(EXTENT - max(span, 0), depth)
        ends = [shifted(start, lower - 1), shifted(start, lower - 1 + span)]
        first, last = ends if step > 0 else reversed(ends)
        stride = f"{step} * one" if self.chance(0.2) else str(step)
        return f"{first}:{last}" + ("" if stride == "1" else f":{stride}")

    def array_part(self, type: Type, subscript: Callable[[int], str], depth: int = 0) -> str:
        form, lower = self.choice(ARRAYS[type])
        return form.replace("#", self.position(depth=depth)).format(subscript(lower))

    def variable(self, type: Type, size: Optional[int], depth: int = 0) -> str:
        if size is not None:
            return self.array_part(type, partial(self.triplet, size, depth=depth), depth)
        if self.chance(0.55):
            return self.choice(SCALARS[type])
        return self.array_part(type, lambda low: shifted(self.position(depth=depth), low - 1), -1)

    def number(self, depth: int, size: Optional[int] = None) -> Number:
        if depth <= 0:
            type = self.choice(TYPES)
            if size is None and self.chance(0.25):
                value = self.choice([0, 1, -1, 2, self.randint(-STORED, STORED), type.limit // 2])
                return Number(type.literal(value), type, abs(value))
            return Number(self.variable(type, size, depth), type, STORED)
        forms: list[Callable[[int, Optional[int]], Number]] = [self.arithmetic] * 5
        forms += [self.division, self.elemental, self.bits, self.selection]
        if size is None:
            forms += [self.reduction, self.inquiry]
        else:
            forms += [self.rearrangement] * 2
        return self.choice(forms)(depth - 1, size)

    def operands(self, depth: int, size: Optional[int]) -> list[Number]:
        pair = [
            self.number(depth, size),
            self.number(self.randint(0, depth), self.choice([size, None])),
        ]
        self.shuffle(pair)
        return pair

    def arithmetic(self, depth: int, size: Optional[int]) -> Number:
        left, right = self.operands(depth, size)
        type, operator = left.type.mixed_with(right.type), self.choice("++--*")
        if operator == "*":
            right = right.within(int(type.limit**0.5))
            left = left.within(type.limit // max(right.bound, 1) - 1)
            bound = left.bound * right.bound
        else:
            left, right = left.within(type.limit // 2), right.within(type.limit // 2)
            bound = left.bound + right.bound
        return Number(f"({left.text} {operator} {right.text})", type, bound)

    def division(self, depth: int, size: Optional[int]) -> Number:
        type = self.choice(INTEGERS)
        left, right = (part.converted(type) for part in self.operands(depth, size))
        right = right.within(STORED)
        divisor = f"ior({right.text}, {type.literal(1)})"
        form = self.choice(["({} / {})", "mod({}, {})", "modulo({}, {})"])
        return Number(form.format(left.text, divisor), type, max(left.bound, right.bound + 1))

    def elemental(self, depth: int, size: Optional[int]) -> Number:
        type = self.choice(TYPES)
        left, right = (part.converted(type) for part in self.operands(depth, size))
        left, right = left.within(type.limit // 2), right.within(type.limit // 2)
        forms = ["max({}, {})", "min({}, {})", "dim({}, {})", "(abs({}) - (-{}))"]
        # A real zero's sign is the compiler's choice.
        forms += [] if type.is_real else ["sign({}, {})"]
        forms += ["blend({}, {})"] * 3 if type == I4 else []
        text = self.choice(forms).format(left.text, right.text)
        return Number(text, type, left.bound + right.bound)

    def bits(self, depth: int, size: Optional[int]) -> Number:
        type = self.choice(INTEGERS)
        left, right = (part.converted(type).text for part in self.operands(depth, size))
        width = 8 * type.kind
        count = f"modulo({right}, {type.literal(width + 1)})"
        forms = [f"{name}({left}, {right})" for name in ("iand", "ior", "ieor")]
        forms += [f"{name}({left}, {count})" for name in ("shiftl", "shiftr", "shifta", "ishftc")]
        forms += [type.convert(f"{name}(ieor({left}, {right}))") for name in ("popcnt", "leadz")]
        # Halving leaves out the most negative number, which has no opposite.
        return Number(f"({self.choice(forms)} / {type.literal(2)})", type, type.limit // 2 + 1)

    def selection(self, depth: int, size: Optional[int]) -> Number:
        left, right = self.operands(depth, size)
        right = right.converted(left.type)
        text = f"merge({left.text}, {right.text}, {self.condition(depth - 1, size)})"
        return Number(text, left.type, max(left.bound, right.bound))

    def reduction(self, depth: int, _: Optional[int]) -> Number:
        size = self.randint(1, EXTENT)
        array, mask = self.number(depth, size), self.condition(depth - 1, size)
        small = array.within(array.type.limit // EXTENT)
        words = array.converted(I4).within(10000).text
        return self.choice(
            [
                Number(f"sum({small.text})", small.type, small.bound * size),
                Number(f"sum({small.text}, mask={mask})", small.type, small.bound * size),
                Number(f"{self.choice(['max', 'min'])}val({array.text})", array.type, array.bound),
                Number(f"{self.choice(['max', 'min'])}loc({array.text}, 1)", I4, size),
                Number(f"count({mask})", I4, size),
                Number(f"size(pack({array.text}, {mask}))", I4, size),
                Number(f"weighted({words})", I4, 10000 * size * size),
                Number(f"explicit({words}, {size})", I4, 20000),
            ]
        )

    def inquiry(self, depth: int, _: Optional[int]) -> Number:
        if self.chance(0.3):
            return Number(f"ichar({self.substring(1)})", I4, 127)
        form = self.choice(["len_trim({})", "len({})", "index({}, {})", "scan({}, {}, .true.)"])
        needle = self.substring(self.randint(1, 2))
        return Number(form.format(self.text(min(depth, 2)), needle), I4, 10000)

    def rearrangement(self, depth: int, size: Optional[int]) -> Number:
        assert size is not None
        array = self.number(depth, size)
        words = array.converted(I4)
        shift = self.number(0).converted(I4).within(9).text
        if self.chance(0.2) and size > 0:
            positions = f"modulo({words.text}, {EXTENT}) + "
            type = self.choice(TYPES)
            text = self.array_part(type, lambda lower: f"{positions}({lower})")
            return Number(text, type, STORED)
        if self.chance(0.3):
            return Number(f"reversed({words.text})", I4, words.bound)
        forms = [f"cshift({array.text}, {shift})", f"eoshift({array.text}, {shift})"]
        return Number(self.choice([*forms, f"[{array.text}]"]), array.type, array.bound)

    def condition(self, depth: int, size: Optional[int] = None) -> str:
        if depth > 0 and self.chance(0.5):
            operator = self.choice([".and.", ".or.", ".eqv.", ".neqv.", ".and. .not."])
            other = self.condition(depth - 1, self.choice([size, None]))
            return f"({self.condition(depth - 1, size)} {operator} {other})"
        relation = self.choice(["<", "<=", ">", ">=", "/=", "=="])
        if size is None and self.chance(0.15):
            return self.choice(FLAGS)
        if size is None and self.chance(0.15):
            return f"({self.text(1)} {relation} {self.text(0)})"
        left, right = self.operands(max(depth, 0), size)
        limit = left.type.mixed_with(right.type).limit
        return f"({left.within(limit).text} {relation} {right.within(limit).text})"

    def substring(self, length: int) -> str:
        name = self.choice([*TEXTS, f"texts({self.position(depth=-1)})"])
        start = self.position(EXTENT - max(length - 1, 0))
        return f"{name}({start}:{shifted(start, length - 1)})"

    def text(self, depth: int) -> str:
        if depth <= 0:
            literal = "'" + "".join(self.choices('abc ?\\"%', k=self.randint(0, 5))) + "'"
            return self.choice([literal, self.choice(TEXTS), self.substring(self.randint(0, 6))])
        inner = self.text(depth - 1)
        forms = [f"{name}({inner})" for name in ("trim", "adjustl", "adjustr", "mirror")]
        forms += [f"({inner} // {self.text(depth - 1)})"] * 3
        forms += [f"repeat({inner}, {self.position(3)} - 1)", f"achar(96 + {self.position()})"]
        return self.choice(forms)


def indented(lines: Lines) -> Lines:
    return ["  " + line for line in lines]


def shifted(text: str, amount: int) -> str:
    if text.isdigit():
        return str(int(text) + amount)
    return f"{text} {'+' if amount > 0 else '-'} {abs(amount)}" if amount else text
