#!/usr/bin/env python3
"""Compare Abies with flang on random Fortran programs.

  programs.py --fc abies --seed 1 --count 100

Each program is built by the compiler under test at -O0 and -O3, with --wasm also for WebAssembly,
with --fir also from flang's own FIR, and by flang. Where they differ, gfortran decides, if it is
installed. A program under test may take 128 MB.
Many programs share one executable, since most of a small build's time is overhead. One that
shows a fault is saved alone as fault-SEED.f90, and the exit status is then 1.
"""

import argparse
import hashlib
import itertools
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from random_fortran.statements import KINDS, generate

SECONDS = 300
MEMORY = 128 << 20
RUN_WASI = Path(__file__).resolve().parents[2] / "scripts" / "run-wasi.mjs"


@dataclass(frozen=True)
class Target:
    name: str
    flags: tuple[str, ...] = ()
    launcher: tuple[str, ...] = ()
    starts_from_fir: bool = False


NATIVE = [Target(level, (level,), ("prlimit", f"--as={MEMORY}")) for level in ("-O0", "-O3")]
WASM = Target(
    "wasm32",
    ("-O2", "--cc=clang-22 --target=wasm32-wasi -w", f"-Wl,--max-memory={MEMORY}"),
    ("node", "--no-warnings", str(RUN_WASI)),
)
FIR = Target("FIR", ("-O0",), starts_from_fir=True)
REFERENCE = Target("reference")


@dataclass(frozen=True)
class Outcome:
    succeeded: bool
    output: str


def build_and_run(compiler: list[str], source: str, target: Target = REFERENCE) -> Outcome:
    commands, name = [], "program.f90"
    if target.starts_from_fir:
        commands.append(["flang-22", "-fc1", "-w", "-emit-fir", name, "-o", "program.fir"])
        name = "program.fir"
    commands.append([*compiler, *target.flags, "-w", name, "-o", "program"])
    commands.append([*target.launcher, "./program"])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "program.f90").write_text(source)
        for command in commands:
            try:
                done = subprocess.run(command, cwd=folder, capture_output=True, timeout=SECONDS)
            except subprocess.TimeoutExpired as error:
                return Outcome(False, str(error))
            if done.returncode != 0:
                errors = done.stderr.decode(errors="replace")[:1000]
                return Outcome(False, f"{command[0]}: exit status {done.returncode}\n{errors}")
    return Outcome(True, done.stdout.decode(errors="replace"))


def describe(expected: Outcome, actual: Outcome) -> str:
    for outcome in (actual, expected):
        if not outcome.succeeded:
            return outcome.output
    pairs = itertools.zip_longest(expected.output.split("\n"), actual.output.split("\n"))
    first, second = next(pair for pair in pairs if pair[0] != pair[1])
    return f"expected {first}\n     got {second}"


def run_reference(source: str, arguments: argparse.Namespace) -> Outcome:
    compiler = shlex.split(arguments.reference)
    if not arguments.cache:
        return build_and_run(compiler, source)
    version = subprocess.check_output([*compiler, "--version"], text=True)
    key = hashlib.sha256((arguments.reference + version + source).encode()).hexdigest()
    saved = arguments.cache / key
    if saved.exists():
        return Outcome(True, saved.read_text())
    outcome = build_and_run(compiler, source)
    if outcome.succeeded:
        arguments.cache.mkdir(parents=True, exist_ok=True)
        partial = saved.with_suffix(f".{os.getpid()}")
        partial.write_text(outcome.output)
        partial.replace(saved)
    return outcome


def count_faults(seeds: range, targets: list[Target], arguments: argparse.Namespace) -> int:
    """Build the programs as one executable, and look at its halves only if it goes wrong."""
    source = generate(seeds, arguments.statements, arguments.kinds, is_reference=False)
    plain_source = generate(seeds, arguments.statements, arguments.kinds, is_reference=True)
    expected = run_reference(plain_source, arguments)
    for target in targets:
        # FIR carries flang's faults, so it is made from the source that steers clear of them.
        built, level = plain_source if target.starts_from_fir else source, target.name
        actual = build_and_run(shlex.split(arguments.fc), built, target)
        if actual.succeeded and actual == expected:
            continue
        name = str(seeds[0]) if len(seeds) == 1 else f"{seeds[0]}-{seeds[-1]}"
        if actual.succeeded and shutil.which("gfortran"):
            if build_and_run(["gfortran"], plain_source) == actual:
                print(f"seed {name} at {level}: gfortran agrees, and the reference does not")
                continue
        if len(seeds) > 1:
            middle, rest = len(seeds) // 2, targets[targets.index(target) :]
            halves = (seeds[:middle], seeds[middle:])
            if faults := sum(count_faults(half, rest, arguments) for half in halves):
                return faults
        Path(f"fault-{name}.f90").write_text(built)
        print(f"seed {name} at {level}: {describe(expected, actual)}", flush=True)
        return 1
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--fc", default="abies", help="the compiler under test, with any flags")
    parser.add_argument("--reference", default="flang-22", help="the compiler to compare with")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the reference's output")
    parser.add_argument("--seed", type=int, default=1, help="that of the first program")
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--statements", type=int, default=4, help="outermost, in each program")
    parser.add_argument("--batch", type=int, default=50, help="programs in one executable")
    parser.add_argument("--wasm", action="store_true", help="also build for WebAssembly")
    parser.add_argument("--fir", action="store_true", help="also build from flang's own FIR")
    parser.add_argument(
        "--without",
        nargs="+",
        default=[],
        choices=KINDS,
        metavar="KIND",
        help="leave out these kinds of statement:\n" + "\n".join(KINDS),
    )
    parser.add_argument("--print", action="store_true", help="only print the programs")
    arguments = parser.parse_args()
    arguments.kinds = [kind for kind in KINDS if kind not in arguments.without]
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    if arguments.print:
        sys.stdout.write(generate(seeds, arguments.statements, arguments.kinds, False))
        return 0
    batches = [seeds[at : at + arguments.batch] for at in range(0, len(seeds), arguments.batch)]
    targets = NATIVE + ([WASM] if arguments.wasm else [])
    if "-fsanitize" in arguments.fc:
        # A sanitizer reserves far more address space than it uses.
        targets = [replace(target, launcher=()) for target in NATIVE]
    if arguments.fir:
        targets.append(FIR)
    faults = sum(count_faults(batch, targets, arguments) for batch in batches)
    print(f"{arguments.count} programs, {faults} with a fault")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
