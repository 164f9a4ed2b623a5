"""Random array statements of rank two, with overlap, masks, vector subscripts and reallocation."""

from .expressions import EXTENT, I4, STORED, Expressions, Lines, indented

# Each is EXTENT by EXTENT, with these lower bounds.
MATRICES = [("grid", 1, 1), ("grid", 1, 1), ("table", 0, -1)]


def reduced(text: str) -> str:
    return f"mod({text}, {STORED + 1})"


class Arrays(Expressions):
    """Every value here is a default integer of at most STORED."""

    def vector(self, size: int) -> str:
        return self.number(self.randint(0, 1), size).converted(I4).within(STORED).text

    def subscripts(self, size: int, lower: int) -> str:
        """A triplet, or a vector subscript that has no value twice."""
        if self.chance(0.2):
            return f"order({self.triplet(size, 1, -1)}) + ({lower - 1})"
        return self.triplet(size, lower, -1)

    def section(self, rows: int, columns: int) -> str:
        name, first, second = self.choice(MATRICES)
        return f"{name}({self.subscripts(rows, first)}, {self.subscripts(columns, second)})"

    def matrix(self, rows: int, columns: int, depth: int) -> str:
        if depth <= 0:
            return self.section(rows, columns)

        def inner(height: int = rows, width: int = columns) -> str:
            return self.matrix(height, width, self.randint(0, depth - 1))

        middle, dim = self.randint(1, 4), self.randint(1, 2)
        shifts = f"mod({self.vector(columns if dim == 1 else rows)}, 5)"
        forms = [
            lambda: reduced(f"{inner()} {self.choice('+-*')} {inner()}"),
            lambda: f"transpose({inner(columns, rows)})",
            lambda: f"spread({self.vector(columns)}, 1, {rows})",
            lambda: f"spread({self.vector(rows)}, 2, {columns})",
            lambda: reduced(f"matmul({inner(rows, middle)}, {inner(middle, columns)})"),
            lambda: f"reshape({inner(columns, rows)}, [{rows}, {columns}])",
            lambda: f"cshift({inner()}, {self.choice([shifts, self.position()])}, {dim})",
            lambda: f"eoshift({inner()}, {self.choice([shifts, '-1'])}, 7, {dim})",
            lambda: f"merge({inner()}, {inner()}, {self.mask(rows, columns)})",
        ]
        return self.choice(forms)()

    def mask(self, rows: int, columns: int) -> str:
        other = self.choice([self.section(rows, columns), self.variable(I4, None, -1), "0"])
        return f"({self.section(rows, columns)} {self.choice(['<', '>', '/='])} {other})"

    def shape(self) -> tuple[int, int]:
        return self.randint(1, EXTENT), self.randint(1, EXTENT)

    def matrix_assignment(self) -> Lines:
        rows, columns = self.shape()
        return [f"{self.section(rows, columns)} = {self.matrix(rows, columns, self.randint(0, 2))}"]

    def partial_reduction(self) -> Lines:
        (rows, columns), dim = self.shape(), self.randint(1, 2)
        array, mask = self.matrix(rows, columns, self.randint(0, 1)), self.mask(rows, columns)
        masked = self.choice(["", f", mask={mask}", ", mask=f1"])
        back = self.choice(["", ", back=.true.", ", back=f2"])
        forms = [f"{name}({array}, {dim}{masked})" for name in ("sum", "maxval", "minval", "iany")]
        forms += [f"{name}({array}, {dim}{masked}{back})" for name in ("maxloc", "minloc")]
        forms += [f"merge(1, 2, {name}({mask}, {dim}))" for name in ("any", "all", "parity")]
        forms += [f"count({mask}, {dim})", f"product(mod({array}, 4), {dim}{masked})"]
        forms += [f"findloc(mod({array}, 3), 1, {dim}{masked}{back})"]
        size = columns if dim == 1 else rows
        if self.chance(0.2):
            size, forms = 2, [f"{name}({array}{masked}{back})" for name in ("maxloc", "minloc")]
        return [f"{self.variable(I4, size)} = {reduced(self.choice(forms))}"]

    def scatter(self) -> Lines:
        """`order` stays a permutation."""
        size = self.randint(1, EXTENT)
        target = self.array_part(I4, lambda lower: self.subscripts(size, lower), -1)
        forms = ["order = order(order)", "order(order) = order(8:1:-1)", "order = cshift(order, 3)"]
        forms += [f"{target} = {self.vector(size)}", f"words(order) = {self.vector(EXTENT)}"] * 2
        return [self.choice(forms)]

    def nested_where(self) -> Lines:
        rows, columns = self.shape()

        def assign() -> str:
            return (
                f"{self.section(rows, columns)} = {self.matrix(rows, columns, self.randint(0, 1))}"
            )

        def construct(depth: int) -> Lines:
            lines = []
            for opening in ["where", "elsewhere"][: self.randint(1, 2)]:
                body = [assign(), *(construct(0) if depth and self.chance(0.5) else [assign()])]
                lines += [f"{opening} {self.mask(rows, columns)}", *indented(body)]
            return (
                lines + (["elsewhere", "  " + assign()] if self.chance(0.5) else []) + ["end where"]
            )

        if self.chance(0.2):
            # flang frees an allocatable mask before it reads it.
            mask = ("words > {}" if self.is_reference else "above(words, {})").format(
                self.position()
            )
            return [f"where ({mask}) words = {self.vector(EXTENT)}"]
        return construct(1)

    def forall_construct(self) -> Lines:
        def element() -> str:
            name, first, second = self.choice(MATRICES)
            down, across = self.sample(["each", "other"], 2)
            across = self.choice([across, f"9 - {across}", f"order({across})"])
            return f"{name}({down} + ({first - 1}), {across} + ({second - 1}))"

        def assign() -> str:
            return f"{element()} = {reduced(f'{element()} - {element()} + each')}"

        mask = f", {element()} > {element()}" if self.chance(0.4) else ""
        control = f"each = {self.triplet(self.randint(0, EXTENT), 1, 0)}"
        row = "grid(each, :)"
        bodies = [
            [f"forall (other = 1:each{mask}) {assign()}"],
            [f"where ({row} > grid(:, each)) {row} = grid(8:1:-1, 9 - each)"],
            [
                f"{row} = table(:, each - 2)",
                f"table(each - 1, :) = {reduced('sum(grid(:, each))')}",
            ],
        ]
        if self.chance(0.5):
            return [f"forall ({control})", *indented(self.choice(bodies)), "end forall"]
        header = f"forall ({control}, other = {self.triplet(self.randint(1, EXTENT), 1, 0)}{mask})"
        return [header, *indented([assign(), assign()]), "end forall"]

    def reallocation(self) -> Lines:
        size, (rows, columns) = self.randint(0, EXTENT), self.shape()
        forms = [
            f"row = {self.vector(size)}",
            f"row = [row(:min(ubound(row, 1), 12)), {self.vector(size)}]",
            "row = row(ubound(row, 1):lbound(row, 1) + 1:-1)",
            f"row = pack(row, row > {self.variable(I4, None)})",
            f"row = {reduced('3 * row + size(row)')}",
            f"row = {self.choice(['heap', 'window', 'reversed(row)', reduced('sum(sheet, 1)')])}",
            f"sheet = {self.matrix(rows, columns, 1)}",
            f"sheet = {self.choice(['table', 'transpose(sheet)', 'sheet(::2, :)'])}",
            f"sheet = {reduced('matmul(sheet, transpose(sheet))')}",
        ]
        return [self.choice(forms)]
