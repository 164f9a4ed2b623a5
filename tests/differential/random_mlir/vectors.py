"""A chain of operations of the vector dialect, whose results are printed.

Floats hold small whole numbers, so the order of a reduction does not matter.
"""

import math
from dataclasses import dataclass, field
from typing import Sequence

from . import memrefs
from .function import FLOATS, Function, Value, width_of

ELEMENTS = ["i8", "i16", "i32", "i64", "f32", "f64"]
INTEGER_KINDS = "add mul minui minsi maxui maxsi and or xor".split()
FLOAT_KINDS = "add minnumf maxnumf minimumf maximumf".split()


@dataclass(eq=False)
class Vector(Value):
    shape: list[int] = field(default_factory=list)
    element: str = ""


def spell(shape: list[int], element: str) -> str:
    return f"vector<{''.join(f'{size}x' for size in shape)}{element}>"


def listed(items: Sequence[object]) -> str:
    return ", ".join(map(str, items))


def make(f: Function, shape: list[int], element: str, text: str) -> Vector:
    """`text` has `@` for the type."""
    kind = spell(shape, element)
    return Vector(f.emit(kind, text.replace("@", kind)).name, kind, shape=shape, element=element)


def like(f: Function, model: Vector, text: str) -> Vector:
    return make(f, model.shape, model.element, text)


def random_shape(f: Function) -> list[int]:
    return f.rng.choices([1, 2, 3, 4], k=f.rng.choice([1, 1, 2, 2, 3]))


def scalar(f: Function, element: str) -> Value:
    if element in FLOATS:
        return f.cast("sitofp", f.below(9, "i32"), element)
    return f.pick(element)


def nested(f: Function, shape: list[int], element: str) -> str:
    if not shape:
        return str(f.rng.randint(-9, 9)) + (".0" if element in FLOATS else "")
    return f"[{listed([nested(f, shape[1:], element) for _ in range(shape[0])])}]"


def new(f: Function, shape: list[int], element: str) -> Vector:
    roll = f.rng.random()
    if roll < 0.15:
        return make(f, shape, element, f"vector.broadcast {scalar(f, element)} : {element} to @")
    if roll < 0.5 and math.prod(shape) <= 8:
        lanes = [scalar(f, element) for _ in range(math.prod(shape))]
        return make(f, shape, element, f"vector.from_elements {listed(lanes)} : @")
    return make(f, shape, element, f"arith.constant dense<{nested(f, shape, element)}> : @")


def mask(f: Function, shape: list[int]) -> Vector:
    roll = f.rng.random()
    if roll < 0.25:
        sizes = [f.rng.randint(1, size) for size in shape]
        return make(f, shape, "i1", f"vector.constant_mask {sizes} : @")
    if roll < 0.6:
        bounds = [f.hidden_index(f.rng.randint(0, size + 1)) for size in shape]
        return make(f, shape, "i1", f"vector.create_mask {listed(bounds)} : @")
    left, right = new(f, shape, "i32"), new(f, shape, "i32")
    return make(f, shape, "i1", f"arith.cmpi slt, {left}, {right} : {left.type}")


def keep_small(f: Function, v: Vector) -> Vector:
    if v.element not in FLOATS:
        return v
    whole = make(f, v.shape, "i32", f"arith.fptosi {v} : {v.type} to @")
    modulus = like(f, whole, "arith.constant dense<17> : @")
    rest = like(f, whole, f"arith.remsi {whole}, {modulus} : @")
    return like(f, v, f"arith.sitofp {rest} : {rest.type} to @")


def combining_kind(f: Function, v: Vector) -> str:
    return f.rng.choice(FLOAT_KINDS if v.element in FLOATS else INTEGER_KINDS)


# Each of the following takes a vector and gives another.


def arithmetic(f: Function, v: Vector) -> Vector:
    other = new(f, v.shape, v.element)
    if f.rng.random() < 0.3:
        condition = mask(f, v.shape)
        return like(f, v, f"arith.select {condition}, {v}, {other} : {condition.type}, @")
    if v.element in FLOATS and f.rng.random() < 0.3:
        return like(f, v, f"vector.fma {v}, {other}, {v} : @")
    names = "addf subf mulf maximumf" if v.element in FLOATS else "addi muli xori minui maxsi"
    return like(f, v, f"arith.{f.rng.choice(names.split())} {v}, {other} : @")


def broadcast(f: Function, v: Vector) -> Vector:
    shape = [2] * (len(v.shape) < 3) + [3 if size == 1 else size for size in v.shape]
    return make(f, shape, v.element, f"vector.broadcast {v} : {v.type} to @")


def transpose(f: Function, v: Vector) -> Vector:
    order = f.rng.sample(range(len(v.shape)), len(v.shape))
    shape = [v.shape[index] for index in order]
    return make(f, shape, v.element, f"vector.transpose {v}, {order} : {v.type} to @")


def shape_cast(f: Function, v: Vector) -> Vector:
    count = math.prod(v.shape)
    rows = f.rng.choice([size for size in range(1, count + 1) if count % size == 0])
    shape = f.rng.choice([[count], [rows, count // rows]])
    return make(f, shape, v.element, f"vector.shape_cast {v} : {v.type} to @")


def bitcast(f: Function, v: Vector) -> Vector:
    bits = v.shape[-1] * width_of(v.element)
    element = f.rng.choice([kind for kind in ELEMENTS[:4] if bits % width_of(kind) == 0])
    shape = v.shape[:-1] + [bits // width_of(element)]
    return make(f, shape, element, f"vector.bitcast {v} : {v.type} to @")


def shuffle(f: Function, v: Vector) -> Vector:
    other = new(f, [f.rng.randint(1, 3)] + v.shape[1:], v.element)
    picks = f.rng.choices(range(v.shape[0] + other.shape[0]), k=f.rng.randint(1, 4))
    text = f"vector.shuffle {v}, {other} {picks} : {v.type}, {other.type}"
    return make(f, [len(picks)] + v.shape[1:], v.element, text)


def interleave(f: Function, v: Vector) -> Vector:
    if v.shape[-1] % 2:
        text = f"vector.interleave {v}, {new(f, v.shape, v.element)} : {v.type} -> @"
        return make(f, v.shape[:-1] + [2 * v.shape[-1]], v.element, text)
    shape = v.shape[:-1] + [v.shape[-1] // 2]
    kind = spell(shape, v.element)
    half = f.rng.choice(f.emit_all([kind, kind], f"vector.deinterleave {v} : {v.type} -> {kind}"))
    return Vector(half.name, kind, shape=shape, element=v.element)


def move_element(f: Function, v: Vector) -> Vector:
    def position() -> str:
        return listed([f.rng.randrange(size) for size in v.shape[:-1]] + [f.below(v.shape[-1])])

    lane = f.emit(v.element, f"vector.extract {v}[{position()}] : {v.element} from {v.type}")
    return like(f, v, f"vector.insert {lane}, {v}[{position()}] : {v.element} into @")


def move_slice(f: Function, v: Vector) -> Vector:
    sizes = [f.rng.randint(1, size) for size in v.shape]
    source, target = ([f.rng.randint(0, a - n) for a, n in zip(v.shape, sizes)] for _ in range(2))
    ones = [1] * len(sizes)
    lists = f"{{offsets = {source}, sizes = {sizes}, strides = {ones}}}"
    part = make(f, sizes, v.element, f"vector.extract_strided_slice {v} {lists} : {v.type} to @")
    lists = f"{{offsets = {target}, strides = {ones}}}"
    return like(f, v, f"vector.insert_strided_slice {part}, {v} {lists} : {part.type} into @")


def reduce(f: Function, v: Vector) -> Vector:
    kind = combining_kind(f, v)
    if len(v.shape) > 1:
        reduced = sorted(f.rng.sample(range(len(v.shape)), f.rng.randint(1, len(v.shape) - 1)))
        start = new(f, [n for index, n in enumerate(v.shape) if index not in reduced], v.element)
        text = f"vector.multi_reduction <{kind}>, {v}, {start} {reduced} : {v.type} to @"
        return like(f, start, text)
    is_masked = f.rng.random() < 0.4
    first = f", {scalar(f, v.element)}" if is_masked or f.rng.random() < 0.5 else ""
    text = f"vector.reduction <{kind}>, {v}{first} : {v.type} into {v.element}"
    if is_masked:
        condition = mask(f, v.shape)
        text = f"vector.mask {condition} {{ {text} }} : {condition.type} -> {v.element}"
    return like(f, v, f"vector.broadcast {f.emit(v.element, text)} : {v.element} to @")


def multiply(f: Function, v: Vector) -> Vector:
    columns = f.rng.randint(1, 3)
    start = new(f, [v.shape[0], columns], v.element)
    if len(v.shape) == 1:
        other = new(f, [columns], v.element)
        return like(f, start, f"vector.outerproduct {v}, {other}, {start} : {v.type}, {other.type}")
    if len(v.shape) > 2:
        return v
    is_transposed = f.rng.random() < 0.5
    other = new(f, [columns, v.shape[1]] if is_transposed else [v.shape[1], columns], v.element)
    subscripts = ["i, k", "j, k" if is_transposed else "k, j", "i, j"]
    maps = listed([f"affine_map<(i, j, k) -> ({each})>" for each in subscripts])
    traits = f'{{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel", "reduction"]}}'
    text = f"vector.contract {traits} {v}, {other}, {start} : {v.type}, {other.type} into @"
    return like(f, start, text)


def carry(f: Function, v: Vector) -> Vector:
    """Two vectors that a loop swaps."""
    other = new(f, v.shape, v.element)
    zero, one, limit = f.constant(0, "index"), f.constant(1, "index"), f.below(4)
    counter, first, second = f.fresh("index"), f.fresh(v.type), f.fresh(v.type)
    head = f"scf.for {counter} = {zero} to {limit} step {one}"
    carried = f"iter_args({first} = {v}, {second} = {other}) -> ({v.type}, {v.type})"
    result = f.rng.choice(f.emit_all([v.type, v.type], f"{head} {carried} {{"))
    with f.scope():
        changed = arithmetic(f, Vector(first.name, v.type, shape=v.shape, element=v.element))
        f.line(f"scf.yield {second}, {keep_small(f, changed)} : {v.type}, {v.type}")
    f.line("}")
    return Vector(result.name, v.type, shape=v.shape, element=v.element)


def storage(f: Function, sizes: list[int], element: str) -> memrefs.MemRef:
    layout = memrefs.identity(element, sizes, memrefs.hide_some(f, sizes))
    memref = memrefs.make(
        f, layout, f"memref.alloca({memrefs.dynamic_sizes(f, layout)}) : {layout}"
    )
    memrefs.for_each(f, memref, "fill")
    return memref


def transfer(f: Function, v: Vector) -> Vector:
    """Writes and reads across the edges of a memref."""
    sizes = f.rng.choices(range(1, 5), k=len(v.shape))
    memref = storage(f, sizes, v.element)
    dimensions = [f"d{index}" for index in range(len(sizes))]

    def describe() -> tuple[str, str]:
        order = f.rng.sample(range(len(sizes)), len(sizes))
        start = listed([f.hidden_index(f.rng.randrange(size)) for size in sizes])
        permutation = f"({listed(dimensions)}) -> ({listed([dimensions[n] for n in order])})"
        tail = f" {{permutation_map = affine_map<{permutation}>}}"
        if order == sorted(order) and f.rng.random() < 0.5:
            tail = f", {mask(f, v.shape)}"
        return f"{memref}[{start}]", tail

    place, tail = describe()
    f.line(f"vector.transfer_write {v}, {place}{tail} : {v.type}, {memref.type}")
    memrefs.for_each(f, memref, "print")
    place, tail = describe()
    padding = scalar(f, v.element)
    return like(f, v, f"vector.transfer_read {place}, {padding}{tail} : {memref.type}, @")


def access(f: Function, v: Vector) -> Vector:
    if len(v.shape) > 1:
        return v
    memref = storage(f, [v.shape[0] + 2], v.element)
    for names in ("store maskedstore compressstore scatter", "load maskedload expandload gather"):
        name = f.rng.choice(names.split())
        place, types = f"{memref}[{f.below(3)}]", memref.type
        if name in ("scatter", "gather"):
            order = f.rng.sample(range(v.shape[0]), v.shape[0])
            distances = make(f, v.shape, "i32", f"arith.constant dense<{order}> : @")
            place, types = f"{place}[{distances}]", f"{types}, {distances.type}"
        condition = mask(f, v.shape)
        masked = f"vector.{name} {place}, {condition}, {v} : {types}, {condition.type}, {v.type}"
        if name == "store":
            f.line(f"vector.store {v}, {place} : {types}, {v.type}")
        elif names.startswith("store"):
            f.line(masked)
        else:
            v = like(
                f, v, f"vector.load {place} : {types}, @" if name == "load" else masked + " into @"
            )
    return v


CHANGES = [arithmetic, arithmetic, broadcast, transpose, shape_cast, bitcast, shuffle, interleave]
CHANGES += [move_element, move_slice, reduce, reduce, multiply, carry, transfer, access, access]


def add_vectors(f: Function) -> None:
    v = new(f, random_shape(f), f.rng.choice(ELEMENTS))
    for remaining in reversed(range(f.rng.randint(1, 5))):
        change = f.rng.choice(CHANGES)
        v = change(f, v)
        if change in (arithmetic, reduce, multiply, transfer, access):
            v = keep_small(f, v)
        is_last = remaining == 0 or math.prod(v.shape) > 48
        if is_last or f.rng.random() < 0.3:
            f.line(f"vector.print {v} : {v.type}")
        if is_last:
            return
