#!/usr/bin/env python3
"""Compare Abies with flang on random Fortran programs.

  programs.py --fc abies --seed 1 --count 100

Each program is built by the compiler under test at -O0 and -O3, and by flang. Where they differ,
gfortran decides, if it is installed. A program that shows a fault is saved as fault-SEED.f90, and
the exit status is then 1.
"""

import argparse
import itertools
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from random_fortran.statements import generate

SECONDS = 300


@dataclass(frozen=True)
class Outcome:
    succeeded: bool
    output: str


def build_and_run(compiler: list[str], source: str) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "program.f90").write_text(source)
        for command in ([*compiler, "-w", "program.f90", "-o", "program"], ["./program"]):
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


def check(seed: int, arguments: argparse.Namespace) -> bool:
    source = generate(seed, arguments.procedures, arguments.statements)
    expected = build_and_run(shlex.split(arguments.reference), source)
    for level in ("-O0", "-O3"):
        actual = build_and_run([*shlex.split(arguments.fc), level], source)
        if actual.succeeded and actual == expected:
            continue
        if actual.succeeded and shutil.which("gfortran"):
            if build_and_run(["gfortran"], source) == actual:
                print(f"seed {seed} at {level}: gfortran agrees, and the reference does not")
                continue
        Path(f"fault-{seed}.f90").write_text(source)
        print(f"seed {seed} at {level}: {describe(expected, actual)}", flush=True)
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--fc", default="abies", help="the compiler under test, with any flags")
    parser.add_argument("--reference", default="flang-22", help="the compiler to compare with")
    parser.add_argument("--seed", type=int, default=1, help="that of the first program")
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--procedures", type=int, default=4, help="in each program")
    parser.add_argument("--statements", type=int, default=12, help="outermost, in each procedure")
    parser.add_argument("--print", action="store_true", help="only print the first program")
    arguments = parser.parse_args()
    if arguments.print:
        sys.stdout.write(generate(arguments.seed, arguments.procedures, arguments.statements))
        return 0
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    faults = sum(not check(seed, arguments) for seed in seeds)
    print(f"{arguments.count} programs, {faults} with a fault")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
