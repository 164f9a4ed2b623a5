"""Random statements, and the program that runs them."""

from pathlib import Path
from typing import Callable, Optional

from .arrays import Arrays
from .expressions import EXTENT, FLAGS, I4, STORED, TEXTS, TYPES, Lines, Type, indented, shifted
from .loops import Loops
from .objects import Objects

INPUTS = Path(__file__).resolve().parent.parent / "Inputs"
DEEPEST = 3
LOCALS = "b1, h1, n1, n2, n3, l1, int(x1), int(d1), f1, t1, automatic, halves, int(floats)"
# The methods that make the statements of the other modules.
KINDS = """
    matrix_assignment partial_reduction scatter nested_where forall_construct reallocation
    nest neighbours recurrence product_nest extreme_loop string_loop allocatable_components
    special_procedures c_call aliasing internal_call
""".split()


class Statements(Arrays, Loops, Objects):
    """Every loop is counted and every backward jump spends fuel, so a program always ends."""

    def __init__(self, seed: int, is_reference: bool, kinds: list[str]) -> None:
        super().__init__(seed, is_reference)
        self.kinds = kinds
        # The statements that may transfer control from here.
        self.jumps: list[str] = []
        self.calls_internal = False

    def note(self) -> str:
        return f"call note({self.fresh()}, dummy, view, label)"

    def stored(self, size: Optional[int] = None, depth: int = 2) -> str:
        return self.number(self.randint(0, depth), size).within(STORED).text

    def block(self, depth: int, count: int = 0, jumps: tuple[str, ...] = ()) -> Lines:
        simple: list[Callable[[], Lines]] = [self.scalar] * 4 + [self.array] * 3
        simple += [self.where, self.forall, self.characters, self.records, self.call, self.pointer]
        # A loop over long strings takes too long to repeat.
        simple += [
            getattr(self, kind) for kind in self.kinds if depth == 0 or kind != "string_loop"
        ]
        simple += [self.jump] * 4 if self.jumps or jumps else []
        nested = [self.choose, self.choose, self.loop, self.loop, self.select, self.labelled]
        nested += [self.associate, self.repeat]
        outer, self.jumps = self.jumps, [*self.jumps, *jumps]
        lines = []
        for _ in range(count or self.randint(1, 3)):
            is_nested = depth < DEEPEST and self.chance(0.4 if depth == 0 else 0.3)
            lines += self.choice(nested)(depth + 1) if is_nested else self.choice(simple)()
            if depth == 0 or self.chance(0.3):
                lines.append(self.note())
        self.jumps = outer
        return indented(lines)

    def scalar(self) -> Lines:
        if self.chance(0.15):
            return [f"{self.choice(FLAGS)} = {self.condition(2)}"]
        if self.chance(0.1):
            return [f"z = cmplx({self.stored()}, {self.stored()}) * (0, 1)"]
        return [f"{self.variable(self.choice(TYPES), None)} = {self.stored(depth=3)}"]

    def array(self) -> Lines:
        size, type = self.randint(0, EXTENT), self.choice(TYPES)
        target = self.variable(type, size)
        if self.chance(0.15) and size > 0:
            chosen = self.sample(range(EXTENT), size)
            target = self.array_part(type, lambda lower: str([lower + at for at in chosen]))
        if self.chance(0.15):
            form = self.choice(["transpose(grid)", "grid(8:1:-1, :)", "cshift(grid, 3, 2)"])
            return [f"grid = mod({form} - grid + {self.variable(I4, None)}, {STORED})"]
        if self.chance(0.3):
            other = self.variable(type, size)
            return [f"{target} = {other}"]
        return [f"{target} = {self.stored(self.choice([size, size, size, None]))}"]

    def where(self) -> Lines:
        size = self.randint(1, EXTENT)

        def assign() -> str:
            return f"  {self.variable(self.choice(TYPES), size, -1)} = {self.stored(size, 1)}"

        lines = [f"where ({self.condition(1, size)})", assign(), assign()]
        if self.chance(0.4):
            lines += [f"elsewhere ({self.condition(0, size)})", assign()]
        return lines + (["elsewhere", assign()] if self.chance(0.5) else []) + ["end where"]

    def forall(self) -> Lines:
        first, last = self.randint(1, 4), self.randint(3, EXTENT)
        target = self.array_part(self.choice(TYPES), lambda low: shifted("each", low - 1), -1)
        self.indices.append("each")
        mask = f", {self.condition(0)}" if self.chance(0.4) else ""
        line = f"forall (each = {first}:{last}{mask}) {target} = {self.stored(depth=1)}"
        self.indices.pop()
        return [line]

    def characters(self) -> Lines:
        size = self.randint(1, EXTENT)
        left, right = (f"texts({self.triplet(size, 1, 0)})" for _ in range(2))
        return [
            self.choice(
                [
                    f"{self.substring(self.randint(0, EXTENT))} = {self.text(2)}",
                    f"{self.choice(TEXTS[:3])} = {self.text(2)}",
                    f"{self.choice('rs')}%name = clipped({self.text(2)}) // 'padding!'",
                    f"{left}(2:6) = {right}(:{self.position(depth=-1)})",
                    f"{left} = {right}(3:) // {self.text(0)}",
                ]
            )
        ]

    def records(self) -> Lines:
        to, source = self.choice("rs"), self.choice("rs")
        size = self.randint(1, EXTENT)
        words = self.number(1, EXTENT).converted(I4).within(STORED).text
        return [
            self.choice(
                [
                    f"{to} = {source}",
                    f"{to} = combined({source}, {self.choice('rs')})",
                    f"{to} = record({source}%tag, {to}%weight, n1, [{words}], {source}%name)",
                    f"{to}%list = [{source}%list(4:), {to}%list(:3)]",
                    f"items({self.triplet(size, 1, 0)}) = items({self.triplet(size, 1, 0)})",
                    f"items({self.position()}) = {source}%item",
                    f"{to}%item = items({self.position()})",
                ]
            )
        ]

    def call(self) -> Lines:
        size = self.randint(1, EXTENT)
        amount = self.number(1).converted(I4).within(STORED).text
        if self.chance(0.3):
            return [f"{self.choice(['n1', 'n2', 'l1', 'd1'])} = advance(({amount}))"]
        section = self.variable(I4, size)
        return [f"call {self.choice(['scramble', 'scramble_packed'])}({section}, ({amount}))"]

    def pointer(self) -> Lines:
        at = self.position()
        arrays = ["words", "words(8:1:-1)", f"grid({at}, :)", f"grid(:, {at})", "items%key"]
        scalars = ["aimed", f"words({at})", f"items({at})%key", f"window({at} - 1)"]
        choices = [f"window(0:) => {self.choice(arrays)}", f"alias => {self.choice(scalars)}"]
        return [self.choice(choices)]

    def jump(self) -> Lines:
        return [f"if ({self.condition(0)}) {self.choice(self.jumps)}"]

    def choose(self, depth: int) -> Lines:
        lines = [f"if ({self.condition(2)}) then", *self.block(depth)]
        while self.chance(0.3):
            lines += [f"else if ({self.condition(1)}) then", *self.block(depth, 1)]
        if self.jumps and self.chance(0.2):
            lines.append("  " + self.choice(self.jumps))
        return lines + (["else", *self.block(depth)] if self.chance(0.5) else []) + ["end if"]

    def loop(self, depth: int) -> Lines:
        name, index = f"loop{self.fresh()}", f"i{depth}"
        low, high = self.position(4), f"{self.position(6)} + 2"
        step = self.choice(["1", "1", "2", self.position(3)])
        control = f"{low}, {high}, {step}" if self.chance(0.6) else f"{high}, {low}, -{step}"
        self.indices.append(index)
        body = self.block(depth, jumps=(f"exit {name}", f"cycle {name}"))
        self.indices.pop()
        after = [f"n3 = {index}"] if self.chance(0.4) else []
        return [f"{name}: do {index} = {control}", *body, f"end do {name}", *after]

    def repeat(self, depth: int) -> Lines:
        name = f"loop{self.fresh()}"
        header = f"{name}: do while (fuel > 0 .and. {self.condition(1)})"
        body = self.block(depth, jumps=(f"exit {name}", f"cycle {name}"))
        return [header, "  fuel = fuel - 5", *body, f"end do {name}"]

    def select(self, depth: int) -> Lines:
        name = f"choice{self.fresh()}"
        cases = ["(:0)", "(1)", "(2, 7)", "(3:5)", "(6)", "(8:)", "default"]
        selector = self.number(1).converted(Type(False, self.choice([1, 4, 8]))).within(9)
        lines = [f"{name}: select case ({selector.text})"]
        for case in self.sample(cases, self.randint(1, 4)):
            body = self.block(depth, 1, (f"exit {name}",)) if self.chance(0.85) else []
            lines += [f"case {case}", *body]
        return [*lines, f"end select {name}"]

    def labelled(self, depth: int) -> Lines:
        """Pieces that jump among each other, which makes loops with several entries."""
        labels = [self.fresh() for _ in range(self.randint(2, 4))]
        lines = []
        for at, label in enumerate(labels[:-1]):
            forward = tuple(f"goto {later}" for later in labels[at + 1 :])
            targets = [str(self.choice(labels)) for _ in range(3)]
            jump = self.choice(
                [
                    f"if (fuel > 0 .and. {self.condition(0)}) goto {targets[0]}",
                    f"if (fuel > 0) goto ({', '.join(targets)}), {self.position(5)}",
                ]
            )
            lines += [f"{label} continue", *self.block(depth, 1, forward), "fuel = fuel - 3", jump]
        return [*lines, f"{labels[-1]} continue"]

    def internal_call(self) -> Lines:
        """These are the function's only calls, so it is compiled for what they have in common."""
        self.calls_internal = True
        arrays = [self.variable(I4, self.choice([3, 3, 4, 0])) for _ in range(self.randint(1, 2))]
        return [f"n2 = mod(folded({array}), {STORED})" for array in arrays]

    def associate(self, depth: int) -> Lines:
        """A value that must outlast the stores in between."""
        name = f"held{self.fresh()}"
        header = f"associate ({name} => ({self.stored(depth=1)}))"
        use = f"  {self.variable(self.choice(TYPES), None)} = {name}"
        return [header, *self.block(depth), use, "end associate"]

    def procedure(self, name: str, statements: int) -> Lines:
        start, body = indented(read("locals.inc")), self.block(0, statements)
        ending = ["  " + self.note(), "  print '(*(g0, 1x))', " + LOCALS]
        if self.calls_internal:
            ending += read("internal.inc")
        return [f"subroutine {name}(dummy, view, label)", *start, *body, *ending, "end subroutine"]


def read(name: str) -> Lines:
    return (INPUTS / name).read_text().splitlines()


def continued(line: str) -> str:
    pieces = [line[at : at + 110] for at in range(0, len(line), 110)]
    return "&\n&".join(pieces)


def generate(seeds: range, statements: int, kinds: list[str], is_reference: bool) -> str:
    """One executable's source. It runs each seed's program three times, from fresh variables.

    A program prints a line `seed N`, and then a checksum of the variables after most statements.
    """
    lines = [*read("objects.f90"), *read("state.f90")]
    lines += ["module programs", "use state", "implicit none", "contains"]
    for seed in seeds:
        lines += Statements(seed, is_reference, kinds).procedure(f"program{seed}", statements)
    lines += ["end module", "program main", "use programs"]
    lines += [f"call run(program{seed}, {seed})" for seed in seeds]
    return "\n".join(map(continued, [*lines, "end program"])) + "\n"
