"""Random loops that are hard to translate: nests with dependences between iterations, bounds at the
ends of an integer kind, and loops that must not keep their temporaries.

flang and gfortran get the last two wrong themselves, so the reference runs a plain equivalent.
"""

from .expressions import INTEGERS, Expressions, Lines, indented

# The subscripts of `field` and `other_field` go this far past 1 and SIDE.
SIDE, MARGIN = 20, 2
# With the long text, this many temporaries are several times what a program may allocate.
ROUNDS = 3000
# The columns of `slab`, which are more than two strips of a tiled loop.
COLUMNS = 150


class Loops(Expressions):
    def nest(self) -> Lines:
        indices = ["down", "across", "layer"][: self.choice([1, 2, 2, 2, 3])]

        def subscript(index: str) -> str:
            offset = self.choice([0, 0, 0, *range(-MARGIN, MARGIN + 1)])
            forms = [f"{index} + ({offset})"] * 8 + [f"{SIDE + 1} - {index}", f"{index} + one"]
            return self.choice([*forms, str(self.randint(1, SIDE))])

        def element() -> str:
            chosen = (indices * 2)[:2] if self.chance(0.7) else self.choices(indices, k=2)
            name = self.choice(["field", "field", "other_field", "lens"])
            return f"{name}({subscript(chosen[0])}, {subscript(chosen[1])})"

        def statement() -> str:
            target = self.choice([element(), element(), element(), "n1", "aimed"])
            terms = [element(), self.choice([element(), target, "n1", "alias", indices[-1]])]
            guard = f"if ({element()} > 20) " if self.chance(0.15) else ""
            return f"{guard}{target} = iand({terms[0]} {self.choice('+-*')} {terms[1]}, 63)"

        lines = [statement() for _ in range(self.randint(1, 3))]
        order = self.sample(indices, len(indices))
        for at, index in enumerate(order):
            outer = order[at + 1 :]
            low = self.choice(["1", "1", "2", "one", *outer])
            constant = str(self.randint(0, self.choice([5, SIDE])))
            high = self.choice([str(SIDE), f"{SIDE} * one", constant, *outer])
            control = self.choice(
                [f"{low}, {high}"] * 4 + [f"{high}, {low}, -1", f"{low}, {high}, 2"]
            )
            lines = [f"do {index} = {control}", *indented(lines), "end do"]
        views = ["field", "other_field", f"field({SIDE + MARGIN}:{1 - MARGIN}:-1, :)"]
        return [f"lens({1 - MARGIN}:, {1 - MARGIN}:) => {self.choice(views)}", *lines]

    def near(self, index: str) -> str:
        """A subscript that mostly leaves iterations independent."""
        return self.choice([index] * 10 + [f"{index} + 1", f"{index} - 1", "3"])

    def update(self, targets: list[str], terms: list[str]) -> str:
        first, second = self.choices(terms, k=2)
        return f"{self.choice(targets)} = iand({first} {self.choice('+-*')} {second} + 1, 63)"

    def neighbours(self) -> Lines:
        """Loops in a row that may or may not be fused."""
        control = self.choice([f"1, {SIDE}", f"1, {SIDE} * one", f"{SIDE}, 1, -1", "2, 19, 2"])
        is_nest = self.chance(0.4)

        def element() -> str:
            column = self.near("across") if is_nest else self.choice(["1", "1", "2"])
            return f"{self.choice(['field', 'other_field'])}({self.near('down')}, {column})"

        def loop() -> Lines:
            if not is_nest and self.chance(0.2):
                return [f"n3 = iand(sum(field(1:{SIDE}, 1)), 63)"]
            scalars = self.choice([[], [], ["n1"], ["n3"]])
            lines = [
                self.update([element(), element(), *scalars], [element(), element(), *scalars])
                for _ in range(self.randint(1, 2))
            ]
            for index in ["down", "across"][: 1 + is_nest]:
                lines = [f"do {index} = {control}", *indented(lines), "end do"]
            return lines + self.choice([[], [], [], ["n1 = 5"], ["field(3, 1) = iand(n3, 63)"]])

        return [line for _ in range(self.randint(2, 4)) for line in loop()]

    def recurrence(self) -> Lines:
        """Elements that are read soon after they are written, some of them twice."""

        def element() -> str:
            row = self.choice(["down", "down", "down - 1", "down + 1", "down + 2", "2 * one"])
            return f"{self.choice(['field'] * 5 + ['other_field'])}({row}, {self.choice('1112')})"

        def statement() -> str:
            guard = f"if ({element()} > 20) " if self.chance(0.15) else ""
            return guard + self.update([element()], [element(), element(), "down"])

        control = self.choice([f"1, {SIDE}", f"{SIDE} * one, 1, -1", "2, one", "1, 19, 2"])
        body = [statement() for _ in range(self.randint(1, 3))]
        return [f"do down = {control}", *indented(body), "end do"]

    def product_nest(self) -> Lines:
        """A nest that goes through `slab` again and again, and may or may not be tiled."""

        def result(row: str) -> str:
            return f"field({row}, {self.near('across')})"

        def beside() -> Lines:
            fill = self.update([result("down")], [result("down"), "across"])
            return self.choice(
                [
                    [],
                    [],
                    [f"do down = 1, {SIDE}", "  " + fill, "end do"],
                    [self.update([result("2"), "n1"], [result("4"), "other_field(1, across)"])],
                ]
            )

        if self.chance(0.25):
            row = f"slab({self.near('across')}, {self.near('layer')})"
            body = [self.update([row, result("1")], [row, result("1"), "layer"])]
        else:
            terms = [result(self.near("down")), self.choice(["n3", "n3", "n3", "n1"])]
            step = f"{result('down')} = iand(3 * {terms[0]} + {terms[1]} * slab(down, layer), 63)"
            rows = self.choice([f"1, {SIDE} * one", "1, across", f"across, {SIDE}"])
            body = [f"do down = {rows}", "  " + step, "end do"]
            if self.chance(0.3):
                body = ["if (other_field(5, across) > 9) then", *indented(body), "end if"]
            body = ["n3 = slab(across, layer)", *body]
        low, high = self.choice(
            [("1", str(COLUMNS)), ("one", "128"), ("1", "7 * across - 9"), ("6 * across", "130")]
            + [("2", "one"), ("65 - across", "129")]
        )
        control = self.choice([f"{low}, {high}", f"{low}, {high}", f"{high}, {low}, -1"])
        body = [*beside(), f"do layer = {control}", *indented(body), "end do", *beside()]
        columns = self.choice([f"1, {SIDE}", f"{SIDE} * one, 1, -1", "3, one"])
        return [f"do across = {columns}", *indented(body), "end do", "n3 = 0"]

    def extreme_loop(self) -> Lines:
        type = self.choice(INTEGERS)
        top = type.limit

        def near_an_end() -> int:
            return self.choice([-1, 1]) * self.choice([top, top - self.randint(1, 5), top // 2, 1])

        first, last = near_an_end(), near_an_end()
        size = min(max(abs(last - first) // self.randint(1, 6), 1), top)
        step = size if (last >= first) == self.chance(0.9) else -size
        count = max((last - first + step) // step, 0)
        index = f"extreme{type.kind}"
        # Otherwise the compiler sees every bound.
        bounds = [
            type.literal(value) + self.choice(["", f" * {type.convert('one')}"])
            for value in (first, last, step)
        ]
        body = [f"n2 = mod(3 * n2 + int(mod({index}, {type.literal(97)})), 101)"]
        body += self.choice([[], ["if (n2 > 80) cycle", "n2 = -n2"], ["if (n2 == 7) exit"]])
        if not self.is_reference:
            return [f"do {index} = {', '.join(bounds)}", *indented(body), "end do"]
        values = [type.literal(first + trip * step) for trip in range(count)]
        pick = [f"if (each == {at + 1}) {index} = {value}" for at, value in enumerate(values)]
        return [f"do each = 1, {count}", *indented(pick + body), "end do"]

    def string_loop(self) -> Lines:
        """Only the last round leaves a trace, so the reference needs no more."""
        text = f"long_text(one:) // {self.text(0)}"
        uses = [
            f"n3 = ends({text})",
            "n3 = ends((long_text(one:)))",
            "n3 = ends_by_value(long_text(one:))",
            f"n3 = ends(merge({text}, {text}, f1))",
            f"if ({text} > long_text) n3 = 5",
            f"long_copy = trim({text})",
            f"n3 = ends(repeat(long_text(:len(long_text) / 2 * one), 2) // {self.text(0)})",
        ]
        again, done = self.fresh(), self.fresh()
        uses.append(f"write (long_copy, '(a)', err={done}) long_text(9 * one:) // 'x'")
        body = ["rounds = rounds - 1", self.choice(uses)]
        forms = [
            ["do while (rounds > 0)", *body, "end do"],
            ["do", *body, "if (rounds <= 0) exit", "end do"],
            [f"{again} continue", *body, f"if (rounds > 0) goto {again}"],
            [f"do while (ends({text}) + 200 * rounds > 199)", body[0], "end do"],
        ]
        start = f"rounds = {2 if self.is_reference else ROUNDS}"
        return [start, *self.choice(forms), f"{done} continue"]
