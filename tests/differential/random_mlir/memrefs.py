"""Storage and views of it. The generator knows every size, whether or not the type does."""

import math
from dataclasses import dataclass
from typing import Optional

from .function import Function, Value, edgy_integer, float_bits, width_of, FLOATS

# None is `?`.
Known = Optional[int]


def spell(number: Known) -> str:
    return "?" if number is None else str(number)


def times(*factors: Known) -> Known:
    if 0 in factors:
        return 0
    return None if None in factors else math.prod(factor or 0 for factor in factors)


def plus(*terms: Known) -> Known:
    return None if None in terms else sum(term or 0 for term in terms)


def packed_strides(shape: list[Known]) -> list[Known]:
    return [times(*shape[inner:]) for inner in range(1, len(shape) + 1)]


@dataclass
class Layout:
    element: str
    sizes: list[int]
    shape: list[Known]
    strides: list[Known]
    offset: Known
    is_identity: bool = False

    def __str__(self) -> str:
        text = "".join(spell(size) + "x" for size in self.shape) + self.element
        if not self.is_identity:
            text += f", strided<[{', '.join(map(spell, self.strides))}], "
            text += f"offset: {spell(self.offset)}>"
        return f"memref<{text}>"


@dataclass(eq=False)
class MemRef(Value):
    layout: Optional[Layout] = None


def make(f: Function, layout: Layout, text: str) -> MemRef:
    value = f.emit(str(layout), text)
    return MemRef(value.name, value.type, layout=layout)


def layout_of(memref: Value) -> Layout:
    assert isinstance(memref, MemRef) and memref.layout
    return memref.layout


def identity(element: str, sizes: list[int], shape: list[Known]) -> Layout:
    return Layout(element, sizes, shape, packed_strides(shape), 0, True)


def hide_some(f: Function, numbers: list[int]) -> list[Known]:
    return [None if f.rng.random() < 0.4 else number for number in numbers]


def operands(f: Function, numbers: list[int], known: list[Known]) -> str:
    pairs = zip(numbers, known)
    return ", ".join(str(f.hidden_index(n) if k is None else n) for n, k in pairs)


def dynamic_sizes(f: Function, layout: Layout) -> str:
    pairs = zip(layout.sizes, layout.shape)
    return ", ".join(str(f.hidden_index(size)) for size, known in pairs if known is None)


def for_each(f: Function, memref: Value, action: str) -> None:
    """Fills every element, or prints every element."""
    layout = layout_of(memref)
    zero, one = f.constant(0, "index"), f.constant(1, "index")
    subscripts: list[Value] = []
    position = f.constant(edgy_integer(f.rng, 8), "index")
    first = f.pick(layout.element)
    for dimension in range(len(layout.sizes)):
        which = (
            f.constant(dimension, "index") if f.rng.random() < 0.8 else f.hidden_index(dimension)
        )
        size = f.emit("index", f"memref.dim {memref}, {which} : {layout}")
        subscripts.append(f.fresh("index"))
        f.line(f"scf.for {subscripts[-1]} = {zero} to {size} step {one} {{")
        f.depth += 1
        position = f.binary("addi", f.binary("muli", position, size), subscripts[-1])
    place = f"{memref}[{', '.join(map(str, subscripts))}] : {layout}"
    if action == "print":
        f.observe(f.emit(layout.element, f"memref.load {place}"))
    elif layout.element in FLOATS:
        f.line(
            f"memref.store {f.cast('sitofp', f.resize(position, 'i16'), layout.element)}, {place}"
        )
    else:
        f.line(f"memref.store {f.binary('addi', first, f.resize(position, first.type))}, {place}")
    for _ in subscripts:
        f.depth -= 1
        f.line("}")


def allocate(f: Function, element: str, sizes: list[int]) -> tuple[MemRef, bool]:
    """A filled memref, and whether it must be freed."""
    layout = identity(element, sizes, hide_some(f, sizes))
    name = f.rng.choice(["alloc", "alloca"])
    alignment = f.rng.choice(["", "", " {alignment = 64}"])
    memref = make(f, layout, f"memref.{name}({dynamic_sizes(f, layout)}){alignment} : {layout}")
    for_each(f, memref, "fill")
    return memref, name == "alloc"


def subview(f: Function, source: Value) -> Value:
    """No step is negative: MLIR 22 computes addresses with `nuw`, which makes that poison."""
    whole = layout_of(source)
    sizes = [f.rng.randint(1, size) for size in whole.sizes]
    steps = [f.rng.randint(1, max(1, (a - 1) // max(1, n - 1))) for a, n in zip(whole.sizes, sizes)]
    starts = [f.rng.randrange(a - (n - 1) * s) for a, n, s in zip(whole.sizes, sizes, steps)]
    lists = [(numbers, hide_some(f, numbers)) for numbers in (starts, sizes, steps)]
    (_, known_starts), (_, shape), (_, known_steps) = lists
    strides = [times(*pair) for pair in zip(whole.strides, known_steps)]
    offset = plus(whole.offset, *(times(*pair) for pair in zip(whole.strides, known_starts)))
    reduces = f.rng.random() < 0.6
    kept = [index for index, size in enumerate(shape) if size != 1 or not reduces]
    layout = Layout(
        whole.element,
        [sizes[index] for index in kept],
        [shape[index] for index in kept],
        [strides[index] for index in kept],
        offset,
    )
    brackets = " ".join(f"[{operands(f, *pair)}]" for pair in lists)
    return make(f, layout, f"memref.subview {source}{brackets} : {whole} to {layout}")


def forget(f: Function, source: Value) -> Value:
    whole = layout_of(source)
    rank = len(whole.sizes)
    layout = Layout(whole.element, whole.sizes, [None] * rank, [None] * rank, None)
    if f.rng.random() < 0.3:
        unranked = f"memref<*x{whole.element}>"
        source = f.emit(unranked, f"memref.cast {source} : {whole} to {unranked}")
        f.keep(f.emit("index", f"memref.rank {source} : {unranked}"))
    return make(f, layout, f"memref.cast {source} : {source.type} to {layout}")


def transpose(f: Function, source: Value) -> Value:
    whole = layout_of(source)
    order = f.rng.sample(range(len(whole.sizes)), len(whole.sizes))
    if len(order) < 2:
        return source
    layout = Layout(
        whole.element,
        [whole.sizes[index] for index in order],
        [whole.shape[index] for index in order],
        [whole.strides[index] for index in order],
        whole.offset,
    )
    before, after = (", ".join(f"d{n}" for n in numbers) for numbers in (sorted(order), order))
    return make(
        f, layout, f"memref.transpose {source} ({before}) -> ({after}) : {whole} to {layout}"
    )


def reshape(f: Function, source: Value) -> Value:
    """Collapses all dimensions, and then perhaps splits the one that is left in two."""
    whole = layout_of(source)
    if not whole.is_identity or len(whole.sizes) < 2:
        return source
    count = math.prod(whole.sizes)
    flat = identity(whole.element, [count], [times(*whole.shape)])
    group = list(range(len(whole.sizes)))
    source = make(f, flat, f"memref.collapse_shape {source} [{group}] : {whole} into {flat}")
    if f.rng.random() < 0.3:
        return source
    rows = f.rng.choice([size for size in range(1, count + 1) if count % size == 0])
    sizes = [rows, count // rows]
    split = identity(whole.element, sizes, [flat.shape[0] and rows, sizes[1]])
    shape = f"output_shape [{operands(f, sizes, split.shape)}]"
    return make(f, split, f"memref.expand_shape {source} [[0, 1]] {shape} : {flat} into {split}")


def rebuild(f: Function, source: Value) -> Value:
    """Takes a memref apart and puts it together again."""
    whole = layout_of(source)
    rank = len(whole.sizes)
    kinds = [f"memref<{whole.element}>"] + ["index"] * (1 + 2 * rank)
    base, offset, *rest = f.emit_all(
        kinds, f"memref.extract_strided_metadata {source} : {whole} -> {', '.join(kinds)}"
    )
    sizes, strides = (", ".join(map(str, part)) for part in (rest[:rank], rest[rank:]))
    layout = Layout(whole.element, whole.sizes, [None] * rank, [None] * rank, None)
    lists = f"offset: [{offset}], sizes: [{sizes}], strides: [{strides}]"
    return make(f, layout, f"memref.reinterpret_cast {base} to {lists} : {base.type} to {layout}")


def copy(f: Function, source: Value) -> Value:
    """Copies to new storage and, after changing the source, back again."""
    whole = layout_of(source)
    # MLIR's helper for strided copies takes the size of an element to be that of its bits.
    if width_of(whole.element) not in (8, 16, 32, 64):
        return source
    other, is_on_heap = allocate(f, whole.element, whole.sizes)
    f.line(f"memref.copy {source}, {other} : {whole} to {other.type}")
    for_each(f, source, "fill")
    if f.rng.random() < 0.5:
        f.line(f"memref.copy {other}, {source} : {other.type} to {whole}")
    for_each(f, other, "print")
    if is_on_heap:
        f.line(f"memref.dealloc {other} : {other.type}")
    return source


def derive(f: Function, source: Value) -> Value:
    change = f.rng.choice([subview, subview, forget, transpose, reshape, rebuild, copy])
    return change(f, source)


def access(f: Function, memref: Value) -> None:
    layout = layout_of(memref)
    subscripts = [
        f.below(size) if f.rng.random() < 0.6 else f.constant(f.rng.randrange(size), "index")
        for size in layout.sizes
    ]
    place = f"{memref}[{', '.join(map(str, subscripts))}] : {layout}"
    if f.rng.random() < 0.5:
        f.line(f"memref.store {f.pick(layout.element)}, {place}")
    else:
        f.keep(f.emit(layout.element, f"memref.load {place}"))


def view_bytes(f: Function) -> None:
    """Writes bytes as one type and reads them as another."""
    storage = f.emit("memref<64xi8>", "memref.alloca() {alignment = 16} : memref<64xi8>")
    shift = f.hidden_index(f.rng.choice([0, 8, 24]))
    for action, kinds in (("fill", ["i32", "f32", "f64"]), ("print", ["i16", "i64"])):
        element = f.rng.choice(kinds)
        sizes = [2, 128 // width_of(element)]
        layout = identity(element, sizes, hide_some(f, sizes))
        text = f"memref.view {storage}[{shift}][{dynamic_sizes(f, layout)}]"
        for_each(f, make(f, layout, f"{text} : {storage.type} to {layout}"), action)


def initial_values(f: Function, kind: str, count: int) -> str:
    if kind in FLOATS:
        return ", ".join(float_bits(f.rng, kind) for _ in range(count))
    if kind == "i1":
        return ", ".join(f.rng.choice(["true", "false"]) for _ in range(count))
    return ", ".join(str(edgy_integer(f.rng, width_of(kind))) for _ in range(count))
