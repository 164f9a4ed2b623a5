"""The affine and index dialects, parallel loops, and nests that invite the loop optimizer."""

from . import memrefs
from .function import Function, Value
from .vectors import listed

INDEX_OPERATIONS = "add sub mul maxs maxu mins minu and or xor".split()
INDEX_DIVISIONS = "divs divu ceildivs ceildivu floordivs rems remu shl shrs shru".split()


def small_index(f: Function) -> Value:
    return f.binary("subi", f.below(40), f.constant(20, "index"))


def expression(f: Function, inputs: list[str], depth: int = 2) -> str:
    if depth == 0:
        return f.rng.choice(inputs + [str(f.rng.randint(0, 9))])
    left = expression(f, inputs, depth - 1)
    operator = f.rng.choice("+ - * mod floordiv ceildiv".split())
    right = expression(f, inputs, depth - 1) if operator in "+-" else f.rng.randint(1, 5)
    return f"({left} {operator} {right})"


def add_index(f: Function) -> None:
    left = f.pick("index")
    if f.rng.random() < 0.5:
        text = f"{f.rng.choice(INDEX_OPERATIONS)} {left}, {f.pick('index')}"
    else:
        positive = f.binary("addi", f.below(9), f.constant(1, "index"))
        text = f"{f.rng.choice(INDEX_DIVISIONS)} {small_index(f)}, {positive}"
    result = f.emit("index", f"index.{text}")
    predicate = f.rng.choice("eq ne slt sle sgt sge ult ule ugt uge".split())
    f.keep(result, f.emit("i1", f"index.cmp {predicate}({left}, {result})"))
    f.keep(f.emit("index", f"index.cast{f.rng.choice('su')} {f.pick('i16')} : i16 to index"))


def add_map(f: Function) -> None:
    name = f.rng.choice(["apply", "min", "max"])
    results = [expression(f, ["d0", "s0"]) for _ in range(1 if name == "apply" else 3)]
    operands = f"({small_index(f)})[{small_index(f)}]"
    f.keep(f.emit("index", f"affine.{name} affine_map<(d0)[s0] -> ({listed(results)})>{operands}"))
    basis = listed([4, f.hidden_index(f.rng.randint(1, 5)), 3])
    text = f"affine.delinearize_index {f.below(12)} into ({basis}) : index, index, index"
    digits = f.emit_all(["index"] * 3, text)
    f.keep(f.emit("index", f"affine.linearize_index [{listed(digits)}] by (7, 2) : index"))


def add_affine_loop(f: Function) -> None:
    memref, is_on_heap = memrefs.allocate(f, "i32", [5, 3])
    symbol, counter, carried = f.below(9), f.fresh("index"), f.fresh("i32")
    first = f"max affine_map<()[s0] -> (-3, s0 - 6)>()[{symbol}]"
    limit = f"min affine_map<()[s0] -> (6, {expression(f, ['s0'], 1)})>()[{symbol}]"
    head = f"affine.for {counter} = {first} to {limit} step {f.rng.randint(1, 3)}"
    result = f.emit("i32", f"{head} iter_args({carried} = {f.pick('i32')}) -> (i32) {{")
    with f.scope():
        inputs = [str(counter), f"symbol({symbol})"]
        source, target = (
            f"{memref}[{expression(f, inputs)} mod 5, {expression(f, inputs)} mod 3]"
            for _ in range(2)
        )
        loaded = f.emit("i32", f"affine.load {source} : {memref.type}")
        tests = f"{expression(f, ['d0', 's0'])} {f.rng.choice(['>=', '>=', '=='])} 0, d0 + 2 >= 0"
        f.line(f"affine.if affine_set<(d0)[s0] : ({tests})>({counter})[{symbol}] {{")
        f.line(f"  affine.store {carried}, {target} : {memref.type}")
        f.line("}")
        f.line(f"affine.yield {f.binary('addi', carried, loaded)} : i32")
    f.line("}")
    f.keep(result)
    memrefs.for_each(f, memref, "print")
    if is_on_heap:
        f.line(f"memref.dealloc {memref} : {memref.type}")


def add_parallel(f: Function) -> None:
    """Each reduces in some way that does not depend on the order."""
    kind = f.rng.choice("addi maxs minu andi ori".split())
    total = f.emit("memref<i32>", "memref.alloca() : memref<i32>")
    initial, seed, rows = f.pick("i32"), f.pick("i32"), f.below(4)
    f.line(f"memref.store {initial}, {total}[] : memref<i32>")
    zero, two, five = (f.constant(number, "index") for number in (0, 2, 5))
    row, column = f.fresh("index"), f.fresh("index")
    form = f.rng.choice(["affine.parallel", "scf.parallel", "scf.forall"])
    head = f"{form} ({row}, {column}) ="
    if form == "affine.parallel":
        simple = f.rng.choice(["addi", "muli", "andi", "ori"])
        bounds = f"(0, 2) to (symbol({rows}), 5) step (1, 2)"
        result = f.emit("i32", f'{head} {bounds} reduce ("{simple}") -> i32 {{')
    elif form == "scf.parallel":
        bounds = f"({zero}, {two}) to ({rows}, {five}) step ({two}, {two})"
        result = f.emit("i32", f"{head} {bounds} init ({initial}) -> i32 {{")
    else:
        result = initial
        f.line(f"{head} (0, 1) to ({rows}, 5) step (1, 3) {{")
    with f.scope():
        term = f.binary("xori", seed, f.resize(f.binary("muli", row, column), "i32"))
        f.emit("i32", f"memref.atomic_rmw {kind} {term}, {total}[] : (i32, memref<i32>) -> i32")
        if form == "affine.parallel":
            f.line(f"affine.yield {term} : i32")
        elif form == "scf.parallel":
            left, right = f.fresh("i32"), f.fresh("i32")
            f.line(f"scf.reduce({term} : i32) {{ ^pair({left}: i32, {right}: i32):")
            f.line(f"scf.reduce.return {f.binary('addi', left, right)} : i32 }}")
    f.line("}")
    f.keep(result, f.emit("i32", f"memref.load {total}[] : memref<i32>"))


def add_nest(f: Function) -> None:
    """`c[..] += a[..] * b[..]`, where the three may be one memref or overlapping parts of it."""
    element = f.rng.choice(["i32", "f32"])
    size = f.rng.choice([9, 17, 18])
    owned = [memrefs.allocate(f, element, [size + 2, size + 2]) for _ in range(f.rng.randint(1, 3))]
    views: list[Value] = [memref for memref, _ in owned]
    if f.rng.random() < 0.5:
        views.append(memrefs.forget(f, views[0]))
    if f.rng.random() < 0.2:
        views.append(memrefs.transpose(f, views[-1]))
    zero, one = f.constant(0, "index"), f.constant(1, "index")
    limits = [f.rng.choice([size, size, 3]) for _ in range(f.rng.randint(2, 4))]
    counters: list[Value] = []
    for limit in limits if len(limits) < 4 else limits[:3] + [2]:
        end = f.hidden_index(limit) if f.rng.random() < 0.3 else f.constant(limit, "index")
        counters.append(f.fresh("index"))
        f.line(f"scf.for {counters[-1]} = {f.rng.choice([zero, zero, one])} to {end} step {one} {{")
        f.depth += 1

    def place(memref: Value) -> str:
        subscripts = [
            f.binary("addi", counter, one) if f.rng.random() < 0.15 else counter
            for counter in f.rng.sample(counters, 2)
        ]
        return f"{memref}[{listed(subscripts)}] : {memref.type}"

    target = place(views[0])
    places = [place(f.rng.choice(views[1:] or views)) for _ in range(2)] + [target]
    left, right, before = (f.emit(element, f"memref.load {each}") for each in places)
    add, multiply = ("addf", "mulf") if element == "f32" else ("addi", "muli")
    f.line(f"memref.store {f.binary(add, before, f.binary(multiply, left, right))}, {target}")
    for _ in counters:
        f.depth -= 1
        f.line("}")
    memrefs.for_each(f, views[0], "print")
    for memref, is_on_heap in owned:
        if is_on_heap:
            f.line(f"memref.dealloc {memref} : {memref.type}")


def add_lifetimes(f: Function) -> None:
    """A clone that shrinks, and a deallocation that must spare what is retained."""
    source, is_on_heap = memrefs.allocate(f, "i16", [3])
    layout = memrefs.layout_of(source)
    clone = memrefs.make(f, layout, f"bufferization.clone {source} : {layout} to {layout}")
    shorter = memrefs.identity("i16", [2], [None])
    size = f.hidden_index(2)
    kept = memrefs.make(f, shorter, f"memref.realloc {clone}({size}) : {layout} to {shorter}")
    spare = f.emit(kept.type, f"memref.alloc({size}) : {shorter}")
    either = f.select(f.pick("i1"), kept, spare)
    conditions = f"{f.pick('i1')}, {f.pick('i1')}"
    freed = f"({either}, {spare} : {shorter}, {shorter}) if ({conditions})"
    f.keep(f.emit("i1", f"bufferization.dealloc {freed} retain ({kept} : {shorter})"))
    unused = f.emit("i64", "ub.poison : i64")
    is_zero = f.compare("eq", f.hidden_index(0), f.constant(0, "index"))
    f.keep(f.select(is_zero, f.pick("i64"), unused))
    memrefs.for_each(f, kept, "print")
    f.line(f"memref.dealloc {kept} : {shorter}")
    if is_on_heap:
        f.line(f"memref.dealloc {source} : {layout}")
