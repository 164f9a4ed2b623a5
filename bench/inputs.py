"""Generated Fortran and FIR for the benchmarks of the tools."""

import functools
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "translator"
TEMPLATES = {"FORTRAN 77": FOLDER / "factor.f", "Derived types": FOLDER / "shapes.f90"}


def repeat_template(template: Path, copies: Iterable[int], stem: Path) -> Path:
    """Write numbered copies of a template, whose names hold `_0`."""
    source = stem.with_suffix(template.suffix)
    text = template.read_text()
    source.write_text("".join(text.replace("_0", f"_{copy}") for copy in copies))
    return source


@functools.cache
def generate_fir(flang: str, template: Path, size: float, work: Path, locations: bool) -> Path:
    """Repeat a template until its FIR has `size` bytes."""
    output = work / f"{template.stem}{'-locations' if locations else ''}.fir"
    flags = ["-mmlir", "--mlir-print-debuginfo"] if locations else []
    copies = 4
    while True:
        source = repeat_template(template, range(copies), output)
        command = [flang, "-fc1", "-emit-fir", "-O2", *flags, str(source), "-o", str(output)]
        if subprocess.run(command, cwd=work).returncode != 0:
            sys.exit(f"{flang} cannot compile {template}")
        if output.stat().st_size >= size:
            return output
        copies = int(copies * 1.1 * size / output.stat().st_size) + 1


def many_functions(count: int) -> Iterator[str]:
    for index in range(count // 3):
        yield f"func.func @_QPf{index}(%a: i32) -> i32 {{"
        yield f"%0 = fir.call @_QPf{index // 2}(%a) : (i32) -> i32"
        yield "return %0 : i32 }"


def one_function(count: int) -> Iterator[str]:
    yield "func.func @_QPf(%p: !fir.ref<i32>, %v0: i32) -> i32 {"
    for index in range(count // 5):
        yield f"%c{index} = arith.constant {index % 1000} : i32"
        yield f"%old{index} = fir.load %p : !fir.ref<i32>"
        yield f"%new{index} = arith.muli %old{index}, %c{index} : i32"
        yield f"%v{index + 1} = arith.addi %v{index}, %new{index} : i32"
        yield f"fir.store %new{index} to %p : !fir.ref<i32>"
    yield f"return %v{count // 5} : i32 }}"


def many_blocks(count: int) -> Iterator[str]:
    yield "func.func @_QPf(%c: i1) { cf.br ^bb0"
    for index in range(count):
        yield f"^bb{index}: cf.cond_br %c, ^bb{index + 1}, ^bb{index // 2}"
    yield f"^bb{count}: return }}"


def one_array(count: int) -> Iterator[str]:
    yield "fir.global @_QMtablesEdata(dense<["
    for index in range(5 * count):
        yield f"{index},"
    yield f"0]> : tensor<{5 * count + 1}xi32>) : !fir.array<{5 * count + 1}xi32>"


SHAPES: dict[str, Callable[[int], Iterator[str]]] = {
    "Many functions": many_functions,
    "One huge function": one_function,
    "Many blocks": many_blocks,
    "A huge DATA array": one_array,
}


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    with path.open("w") as stream:
        stream.writelines(f"{line}\n" for line in lines)
    return path
