"""Write IR that is just inside each limit as within-NAME.mlir, and past it as past-NAME.mlir."""

from pathlib import Path


def nested_type(depth: int) -> str:
    return f"func.func private @f({'tuple<' * depth}i32{'>' * depth})"


def nested_regions(depth: int) -> str:
    return f"func.func @f(%c: i1) {{ {'scf.if %c {' * depth} {'}' * depth} return }}"


def width(bits: int) -> str:
    return f"func.func @f(%a: i{bits}) {{ return }}"


def rank(count: int) -> str:
    return f"func.func @f(%a: memref<{'?x' * count}f32>) {{ return }}"


def aliases(levels: int) -> str:
    lines = [f"!t{level + 1} = tuple<!t{level}, !t{level}>" for level in range(levels)]
    return "\n".join(["!t0 = i32", *lines, f"func.func private @f(!t{levels})"])


def splat(count: int) -> str:
    return f"memref.global @g : memref<{count}xi32> = dense<7>"


def literal(length: int) -> str:
    text = f"!fir.char<1,{length}>"
    value = f'%0 = fir.string_lit "a"({length}) : {text}'
    return f"fir.global @g : {text} {{ {value} fir.has_value %0 : {text} }}"


def strings(count: int) -> str:
    text, array = "!fir.char<1,2>", f"!fir.array<{count}x!fir.char<1,2>>"
    return f"""fir.global @g : {array} {{
      %0 = fir.string_lit "ab"(2) : {text}
      %1 = fir.undefined {array}
      %2 = fir.insert_on_range %1, %0 from (0) to ({count - 1}) : ({array}, {text}) -> {array}
      fir.has_value %2 : {array}
    }}"""


for make, within, past in [
    (aliases, 15, 100),
    (literal, 10**6, 2 * 10**9),
    (nested_regions, 4900, 100000),
    (nested_type, 1900, 100000),
    (rank, 1024, 1025),
    (splat, 2**32, 2**32 + 1),
    (strings, 1000, 10**9),
    (width, 128, 2**24),
]:
    Path(f"within-{make.__name__}.mlir").write_text(make(within))
    Path(f"past-{make.__name__}.mlir").write_text(make(past))
