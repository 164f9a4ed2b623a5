#!/usr/bin/env python3
"""Measure abies-opt beside fir-opt-22: parse, verify and print, as whole processes.

The FIR comes from flang, for generated FORTRAN 77 and derived-type code, or for the sources in the
folders given. Each time is the best of several alternating runs. The exit status is 1 if the two
tools print different text.
"""

import argparse
import filecmp
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

INPUTS = Path(__file__).resolve().parent / "translator"
SUFFIXES = {".f", ".f90", ".F", ".F90"}


@dataclass
class Cost:
    seconds: float = float("inf")
    megabytes: float = 0.0


def run_once(command: list[str], output: Path) -> Cost:
    with output.open("wb") as stream:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=stream)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{' '.join(command)} failed")
    # The peak includes this script's own memory at the fork, so the script holds no large text.
    return Cost(seconds, usage.ru_maxrss / 1024)


def measure(commands: list[list[str]], runs: int, work: Path) -> list[Cost]:
    """Leave the output of command i in work/i.out."""
    costs = [Cost() for _ in commands]
    for _ in range(runs):
        for index, (command, best) in enumerate(zip(commands, costs)):
            cost = run_once(command, work / f"{index}.out")
            best.seconds = min(best.seconds, cost.seconds)
            best.megabytes = max(best.megabytes, cost.megabytes)
    return costs


def emit_fir(flang: str, source: Path, output: Path, flags: list[str]) -> bool:
    command = [flang, "-fc1", "-emit-fir", "-O2", *flags, str(source), "-o", str(output)]
    return subprocess.run(command, cwd=output.parent, capture_output=True).returncode == 0


def generate_fir(flang: str, template: Path, size: float, output: Path, flags: list[str]) -> Path:
    """Repeat a template, numbering each copy's names at `_0`, until its FIR has `size` bytes."""
    source = output.with_suffix(template.suffix)
    text = template.read_text()
    copies = 4
    while True:
        source.write_text("".join(text.replace("_0", f"_{copy}") for copy in range(copies)))
        if not emit_fir(flang, source, output, flags):
            sys.exit(f"{flang} cannot compile {template}")
        if output.stat().st_size >= size:
            return output
        copies = int(copies * 1.1 * size / output.stat().st_size) + 1


def gather_fir(flang: str, folder: Path, size: float, output: Path) -> Path:
    """Join the modules of a folder's sources, up to `size` bytes."""
    piece = output.with_name("piece.fir")
    with output.open("wb") as joined:
        for source in sorted(
            path for path in folder.resolve().rglob("*") if path.suffix in SUFFIXES
        ):
            if joined.tell() >= size:
                break
            if emit_fir(flang, source, piece, []):
                text = piece.read_bytes()
                if text.startswith(b"module"):  # The aliases of two files would clash.
                    joined.write(text)
    return output


def many_functions(count: int) -> Iterator[str]:
    for index in range(count // 3):
        yield f"func.func @f{index}(%a: i32) -> i32 {{"
        yield f"%0 = fir.call @f{index // 2}(%a) : (i32) -> i32"
        yield "return %0 : i32 }"


def one_function(count: int) -> Iterator[str]:
    yield "func.func @f(%0: i32) -> i32 {"
    for index in range(count // 2):
        yield f"%c{index} = arith.constant {index % 1000} : i32"
        yield f"%{index + 1} = arith.addi %{index}, %c{index} : i32"
    yield f"return %{count // 2} : i32 }}"


def many_blocks(count: int) -> Iterator[str]:
    yield "func.func @f(%c: i1) { cf.br ^bb0"
    for index in range(count):
        yield f"^bb{index}: cf.cond_br %c, ^bb{index + 1}, ^bb{index // 2}"
    yield f"^bb{count}: return }}"


def one_array(count: int) -> Iterator[str]:
    yield "fir.global @data(dense<["
    for index in range(5 * count):
        yield f"{index},"
    yield f"0]> : tensor<{5 * count + 1}xi32>) : !fir.array<{5 * count + 1}xi32>"


SHAPES: dict[str, Callable[[int], Iterator[str]]] = {
    "many functions": many_functions,
    "one huge function": one_function,
    "many blocks": many_blocks,
    "one huge array": one_array,
}


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    with path.open("w") as stream:
        stream.writelines(f"{line}\n" for line in lines)
    return path


def compare(tools: list[str], inputs: dict[str, Path], runs: int, work: Path) -> bool:
    print("| Input | MB | abies-opt | fir-opt | Speed-up | Peak memory | Same text |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    all_same = True
    for name, path in inputs.items():
        ours, theirs = measure([[tool, str(path)] for tool in tools], runs, work)
        same = filecmp.cmp(work / "0.out", work / "1.out", shallow=False)
        filecmp.clear_cache()
        all_same &= same
        memory = f"{ours.megabytes:.0f} MB against {theirs.megabytes:.0f} MB"
        print(
            f"| {name} | {path.stat().st_size / 1e6:.1f} | {ours.seconds * 1e3:.1f} ms "
            f"| {theirs.seconds * 1e3:.0f} ms | {theirs.seconds / ours.seconds:.1f} "
            f"| {memory if path.stat().st_size else ''} | {'yes' if same else 'NO'} |"
        )
    return all_same


def report_scaling(tool: str, runs: int, work: Path) -> None:
    print("\n| Ten times the input | Time | Memory |\n| --- | --- | --- |")
    for name, shape in SHAPES.items():
        paths = [write_lines(work / f"{count}.fir", shape(count)) for count in (50_000, 500_000)]
        small, large = measure([[tool, str(path)] for path in paths], runs, work)
        time_ratio, memory_ratio = large.seconds / small.seconds, large.megabytes / small.megabytes
        print(f"| {name} | {time_ratio:.1f} times | {memory_ratio:.1f} times |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="folders of Fortran sources")
    parser.add_argument("--abies-opt", default=str(INPUTS.parents[1] / "build/bin/abies-opt"))
    parser.add_argument("--fir-opt", default="fir-opt-22")
    parser.add_argument("--flang", default="flang-22")
    parser.add_argument("--megabytes", type=float, default=7, help="the size of each input")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    tools = [options.abies_opt, options.fir_opt]
    for program in [*tools, options.flang]:
        if not shutil.which(program):
            parser.error(f"{program} was not found")

    size = options.megabytes * 1e6
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        inputs = {"empty": write_lines(work / "empty.fir", [])}
        for index, path in enumerate(options.folders):
            inputs[str(path)] = gather_fir(options.flang, path, size, work / f"folder{index}.fir")
        generated: list[tuple[str, str, list[str]]] = [
            ("FORTRAN 77", "factor.f", []),
            ("FORTRAN 77 with locations", "factor.f", ["-mmlir", "--mlir-print-debuginfo"]),
            ("derived types", "shapes.f90", []),
        ]
        for index, (name, template, flags) in enumerate([] if options.folders else generated):
            output = work / f"generated{index}.fir"
            inputs[name] = generate_fir(options.flang, INPUTS / template, size, output, flags)
        same = compare(tools, inputs, options.runs, work)
        report_scaling(options.abies_opt, options.runs, work)
    return 0 if same else 1


if __name__ == "__main__":
    sys.exit(main())
