"""Control flow, functions and whole programs."""

import random
from dataclasses import replace
from pathlib import Path

from . import loops, memrefs
from .function import FLOATS, INTEGERS, NUM_INPUTS, Function, Value, stored_as, width_of
from .memrefs import MemRef
from .scalars import add_scalar
from .vectors import add_vectors

DEEPEST = 4
# These stand at the top of a function, where any index may be a symbol of an affine map.
AFTER_BUFFERIZATION = [loops.add_index, loops.add_map, loops.add_affine_loop, loops.add_parallel]
AFTER_BUFFERIZATION += [loops.add_nest, loops.add_lifetimes] + 4 * [add_vectors]


def names(values: list[Value]) -> str:
    return ", ".join(map(str, values))


def types(values: list[Value]) -> str:
    return ", ".join(value.type for value in values)


def typed(values: list[Value]) -> str:
    return f"{names(values)} : {types(values)}"


def in_scope(f: Function) -> list[Value]:
    return [value for value in f.values if isinstance(value, MemRef)]


def choose_carried(f: Function) -> list[Value]:
    """Values to pass through a region. Equal types make it likely that they swap places."""
    kinds = f.rng.choices(f.rng.sample(f.types, 2), k=f.rng.randint(1, 3))
    values = [f.pick(kind) for kind in kinds]
    if in_scope(f) and f.rng.random() < 0.5:
        values.append(memrefs.forget(f, f.rng.choice(in_scope(f))))
        f.keep(values[-1])
    return values


def fresh_like(f: Function, values: list[Value]) -> list[Value]:
    return [replace(value, name=f.fresh(value.type).name, is_used=False) for value in values]


def pick_like(f: Function, values: list[Value]) -> list[Value]:
    picked = []
    for value in values:
        if isinstance(value, MemRef):
            same = [other for other in in_scope(f) if memrefs.layout_of(other) == value.layout]
            picked.append(f.rng.choice(same))
        else:
            picked.append(f.pick(value.type))
    return picked


def open_operation(f: Function, like: list[Value], text: str) -> list[Value]:
    results = fresh_like(f, like)
    f.line(f"{', '.join(result.name for result in results)} = {text}")
    return results


def add_statements(f: Function, count: int) -> None:
    first = len(f.values)
    for _ in range(count):
        roll = f.rng.random()
        if roll < 0.12 and f.depth < DEEPEST:
            f.rng.choice([add_for, add_for, add_if, add_while, add_switch, add_blocks])(f)
        elif roll < 0.2 and in_scope(f):
            f.keep(memrefs.derive(f, f.rng.choice(in_scope(f))))
        elif roll < 0.35 and in_scope(f):
            memrefs.access(f, f.rng.choice(in_scope(f)))
        else:
            add_scalar(f)
    for value in f.values[first:]:
        if not isinstance(value, MemRef):
            if not value.is_used or f.rng.random() < 0.3:
                f.observe(value)
        elif f.rng.random() < 0.5:
            memrefs.for_each(f, value, "print")


def add_body(f: Function, like: list[Value], *arguments: Value) -> None:
    with f.scope(*arguments):
        add_statements(f, f.rng.randint(0, 5))
        f.line(f"scf.yield {typed(pick_like(f, like))}")


def add_for(f: Function) -> None:
    kind = f.rng.choice(["index", "index", "i7", "i8", "i16", "i32", "i64", "i100"])
    is_unsigned = f.rng.random() < 0.25
    # An unsigned loop crosses the point where the sign would change.
    start = (1 << width_of(kind) - 1) - 3 if is_unsigned else f.rng.randint(-5, 5)
    first = f.constant(start, kind)
    limit = f.binary("addi", first, f.below(6, kind))
    step = f.constant(f.rng.randint(1, 2), kind)
    if f.rng.random() < 0.3:
        step = f.binary("addi", step, f.below(2, kind))
    initial = choose_carried(f)
    counter, arguments = f.fresh(kind), fresh_like(f, initial)
    bindings = ", ".join(f"{new.name} = {old}" for new, old in zip(arguments, initial))
    head = f"scf.for {'unsigned ' * is_unsigned}{counter} = {first} to {limit} step {step}"
    results = open_operation(
        f, initial, f"{head} iter_args({bindings}) -> ({types(initial)}) : {kind} {{"
    )
    add_body(f, initial, counter, *arguments)
    f.line("}")
    f.keep(*results)


def add_if(f: Function) -> None:
    like = choose_carried(f)
    results = open_operation(f, like, f"scf.if {f.pick('i1')} -> ({types(like)}) {{")
    add_body(f, like)
    f.line("} else {")
    add_body(f, like)
    f.line("}")
    f.keep(*results)


def add_switch(f: Function) -> None:
    like = choose_carried(f)
    results = open_operation(f, like, f"scf.index_switch {f.below(4)} -> {types(like)}")
    for label in [f"case {n}" for n in f.rng.sample(range(4), f.rng.randint(1, 3))] + ["default"]:
        f.line(label + " {")
        add_body(f, like)
        f.line("}")
    f.keep(*results)


def count_down(f: Function, fuel: Value) -> tuple[Value, Value]:
    """What is left after one more pass, and whether there is to be one."""
    goes_on = f.compare("sgt", fuel, f.constant(0, "i32"))
    return f.binary("subi", fuel, f.constant(1, "i32")), goes_on


def add_while(f: Function) -> None:
    initial, passed = choose_carried(f), choose_carried(f)
    fuel = f.below(4, "i32")
    before = fresh_like(f, [fuel] + initial)
    after = fresh_like(f, [fuel] + passed)
    bindings = ", ".join(f"{new.name} = {old}" for new, old in zip(before, [fuel] + initial))
    results = open_operation(
        f, after, f"scf.while ({bindings}) : ({types(before)}) -> ({types(after)}) {{"
    )
    with f.scope(*before):
        add_statements(f, f.rng.randint(0, 3))
        left, goes_on = count_down(f, before[0])
        f.line(f"scf.condition({goes_on}) {typed([left] + pick_like(f, passed))}")
    f.line("} do {")
    f.line(f"^body({', '.join(f'{value.name}: {value.type}' for value in after)}):")
    with f.scope(*after):
        add_statements(f, f.rng.randint(0, 4))
        f.line(f"scf.yield {typed(after[:1] + pick_like(f, initial))}")
    f.line("}")
    f.keep(*results)


def add_block_loop(f: Function, like: list[Value], leave: str) -> None:
    """A loop made of blocks, which `leave` ends."""
    fuel = f.below(4, "i32")
    head = fresh_like(f, [fuel] + like)
    f.line(f"cf.br ^head({typed([fuel] + like)})")
    f.line(f"^head({', '.join(f'{value.name}: {value.type}' for value in head)}):")
    f.keep(*head)
    add_statements(f, f.rng.randint(0, 3))
    left, goes_on = count_down(f, head[0])
    f.line(f"cf.cond_br {goes_on}, ^body, ^exit")
    f.line("^body:")
    with f.scope():
        add_statements(f, f.rng.randint(0, 3))
        first, second = (typed([left] + pick_like(f, like)) for _ in range(2))
        cases = f"default: ^head({first}), 0: ^exit, -1: ^head({second})"
        flag = f.binary("subi", f.below(4, "i8"), f.constant(1, "i8"))
        f.line(f"cf.switch {flag} : i8, [{cases}]")
    f.line("^exit:")
    f.line(f"{leave} {typed(pick_like(f, like))}")


def add_blocks(f: Function) -> None:
    like = choose_carried(f)
    results = open_operation(f, like, f"scf.execute_region -> ({types(like)}) {{")
    if f.rng.random() < 0.3:
        add_body(f, like)
    else:
        with f.scope():
            add_block_loop(f, like, "scf.yield")
    f.line("}")
    f.keep(*results)


def add_call(f: Function, name: str) -> list[str]:
    """Returns the text of the function that is called."""
    arguments = choose_carried(f)
    callee = Function(f.rng, f.types)
    parameters = fresh_like(callee, arguments)
    callee.keep(*parameters)
    add_block_loop(callee, parameters, "return")
    operands = names([Value("%zero", "index")] + arguments)
    signature = f"(index, {types(arguments)}) -> ({types(arguments)})"
    f.keep(*open_operation(f, arguments, f"func.call @{name}({operands}) : {signature}"))
    declared = ", ".join(f"{value.name}: {value.type}" for value in parameters)
    head = f"func.func private @{name}(%zero: index, {declared}) -> ({types(arguments)}) {{"
    return [head, *callee.lines, "}"]


def make_case(rng: random.Random, name: str, views_bytes: bool) -> list[str]:
    f = Function(rng, rng.sample(INTEGERS, 3) + rng.sample(INTEGERS[3:] + 4 * FLOATS, 2))
    storage = [
        memrefs.allocate(f, stored_as(kind), rng.choices(range(1, 5), k=rng.randint(0, 3)))
        for kind in rng.choices(f.types, k=rng.randint(0, 2))
    ]
    f.keep(*(memref for memref, _ in storage))
    add_statements(f, 20)
    first = len(f.values)
    callee = add_call(f, name + ".callee")
    for value in f.values[first:]:
        if not isinstance(value, MemRef):
            f.observe(value)
    add_statements(f, 10)
    for add in rng.choices(AFTER_BUFFERIZATION, k=3):
        first = len(f.values)
        add(f)
        for value in f.values[first:]:
            f.observe(value)
    if views_bytes:
        memrefs.view_bytes(f)
    for memref, is_on_heap in storage:
        memrefs.for_each(f, memref, "print")
        if is_on_heap:
            f.line(f"memref.dealloc {memref} : {memref.type}")
    return callee + [f"func.func @{name}(%zero: index) {{", *f.lines, "  return", "}"]


def make_program(seed: int, num_cases: int) -> str:
    """Each case prints its number beside zero, and then the numbers and bits of its values."""
    rng = random.Random(seed)
    main = Function(rng, [])
    lines = (Path(__file__).parent.parent / "Inputs" / "observe.mlir").read_text().splitlines()
    for kind in INTEGERS + FLOATS:
        values = memrefs.initial_values(main, kind, NUM_INPUTS)
        array = f"memref<{NUM_INPUTS}x{stored_as(kind)}>"
        lines.append(f"memref.global @inputs_{kind} : {array} = dense<[{values}]>")
    storage = main.emit("memref<index>", "memref.get_global @zero : memref<index>")
    zero = main.emit("index", f"memref.load {storage}[] : memref<index>")
    for case in range(num_cases):
        # One memref.view changes how a whole module is translated.
        lines += make_case(rng, f"case{case}", views_bytes=seed % 4 == 0)
        label = f"{main.constant(0, 'i64')}, {main.constant(case, 'i64')}"
        main.line(f"func.call @observe({label}) : (i64, i64) -> ()")
        main.line(f"func.call @case{case}({zero}) : (index) -> ()")
    return "\n".join(lines + ["func.func @main() {", *main.lines, "  return", "}", ""])
