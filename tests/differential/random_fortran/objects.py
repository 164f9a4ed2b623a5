"""Random statements on the types and procedures of Inputs/objects.f90."""

from .expressions import I4, STORED, Expressions, Lines, indented


class Objects(Expressions):
    def word(self) -> str:
        """In parentheses, so that a procedure may change the variables that it came from."""
        return f"({self.number(self.randint(0, 1)).converted(I4).within(STORED).text})"

    def bag(self) -> str:
        return self.choice(["left_bag", "right_bag", f"bags({self.position(4)})"])

    def allocatable_components(self) -> Lines:
        to, source, size = self.bag(), self.bag(), self.randint(0, 5)
        numbers = self.number(0, size).converted(I4).within(STORED).text
        ranges = [self.choice(["1:3", "2:4", "3:1:-1", "4:2:-1"]) for _ in range(2)]
        forms = [
            f"{to} = {source}",
            f"{to} = merged({source}, {self.bag()})",
            f"{to} = bag({numbers}, {self.text(0)})",
            f"{to}%numbers = {numbers}",
            f"bags({ranges[0]}) = bags({ranges[1]})",
            f"bags({ranges[0]}) = merged(bags({ranges[1]}), {source})",
            f"bags = [{source}, bags(:3)]",
            f"call push({to}, {self.word()})",
            f"call pop({to})",
            f"call refill({to}, {self.word()})",
            f"{to}%content = {self.choice(['plain', 'fancy'])}({self.word()})",
            "if (allocated(left_bag%content)) right_bag%content = left_bag%content",
            "call move_alloc(right_bag%next, left_bag%next)",
            "if (allocated(left_bag%next)) right_bag = left_bag%next",
        ]
        return [self.choice(forms)]

    def special_procedures(self) -> Lines:
        """Final procedures and defined assignment, called directly and for components."""
        first, second = self.sample(["crates(1)", "crates(2)", "crates(3)"], 2)
        local = [f"local%token%value = {self.word()}", f"{first} = local"]
        forms = [
            [f"{first} = {second}"],
            [f"{first}%token = {second}%token"],
            ["crates%token = crates(3:1:-1)%token"],
            [f"{first}%guards = {second}%guards"],
            [f"call arm({first}%guards, {self.position(3)}, {self.word()})"],
            [f"call renew({first}%guards(1), {self.word()})"],
            ["block", *indented(["type(crate) :: local", "call arm(local%guards, 2, 5)", *local])]
            + ["end block"],
        ]
        return self.choice(forms)

    def c_call(self) -> Lines:
        digits = f"'{self.randint(-STORED, STORED)}' // achar(0)"
        forms = [
            f"atoi({digits})",
            f"c_abs({self.word()})",
            f"c_mix({self.substring(1)}, {self.word()}, {self.substring(2)}, 0.5d0)",
            f"c_read({self.choice(['atoi', 'c_first'])}, {digits})",
            f"c_norm(c_pair({self.word()}, {self.word()}))",
            f"nint(c_shift(real({self.word()}, 8)))",
        ]
        return [f"{self.choice(['n1', 'n2', 'shared'])} = mod({self.choice(forms)}, {STORED + 1})"]

    def aliasing(self) -> Lines:
        """Stores to one place under two types, and then a load."""

        def at() -> str:
            return f"{self.position(2)} * one"

        points = [
            f"points({at()})%x = {self.word()}",
            f"call set_point(points, {at()}, {self.word()})",
        ]
        overlay = [
            f"overlay_words({at()}) = {self.word()}",
            f"call set_word(overlay_words({at()}:), {self.word()})",
            f"call set_real(overlay_reals({at()}::2), real({self.word()}))",
        ]
        if self.chance(0.5):
            return [*self.choices(points, k=3), f"n1 = points({at()})%x"]
        load = self.choice([f"first_word(overlay_words({at()}:))", f"overlay_words({at()})"])
        return [*self.choices(overlay, k=3), f"n1 = mod({load}, {STORED + 1})"]
