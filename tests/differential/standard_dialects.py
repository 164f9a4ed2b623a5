#!/usr/bin/env python3
"""Checks that random MLIR programs print the same through C as through mlir-runner."""

import argparse
import itertools
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from random_mlir.program import make_program

TO_LLVM = """
    --expand-realloc --bufferization-lower-deallocations --convert-bufferization-to-memref
    --lower-vector-mask --lower-vector-multi-reduction --convert-vector-to-scf
    --expand-strided-metadata --lower-affine --scf-forall-to-for --convert-scf-to-cf
    --convert-vector-to-llvm --convert-index-to-llvm
    --convert-complex-to-standard --convert-complex-to-llvm
    --convert-math-to-llvm --convert-arith-to-llvm
    --finalize-memref-to-llvm --convert-func-to-llvm --convert-cf-to-llvm --convert-ub-to-llvm
    --reconcile-unrealized-casts --mlir-print-op-generic""".split()
FUNCTION = '"llvm.func"() <{'
BASELINE = 'target_cpu = "x86-64", target_features = #llvm.target_features<["+sse2"]>, '


class Failure(Exception):
    pass


def run(command: list[str], stdin: str = "") -> str:
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=60)
    except subprocess.TimeoutExpired as error:
        raise Failure(str(error)) from error
    if done.returncode != 0:
        raise Failure(f"{shlex.join(command)}: exit status {done.returncode}\n{done.stderr[:2000]}")
    return done.stdout


def pin_processor(module: str) -> str:
    """mlir-runner compiles for the host, and AVX512-BF16 instructions flush subnormal numbers."""
    is_x86 = platform.machine() == "x86_64"
    return module.replace(FUNCTION, FUNCTION + BASELINE) if is_x86 else module


def run_reference(source: Path) -> str:
    libraries = Path(shutil.which("mlir-runner-22") or "").resolve().parent.parent / "lib"
    helpers = sorted(libraries.glob("libmlir_c_runner_utils.so*"))[0]
    runner = ["mlir-runner-22", "-O0", "--entry-point-result=void", f"--shared-libs={helpers}"]
    return run(runner, pin_processor(run(["mlir-opt-22", str(source), *TO_LLVM])))


def compare(expected: str, actual: str) -> None:
    case = 0
    for wanted, got in itertools.zip_longest(expected.splitlines(), actual.splitlines()):
        if wanted != got:
            raise Failure(f"in @case{case} or its callee, expected %v{wanted} but got %v{got}")
        if wanted.startswith("0 "):
            case = int(wanted[2:], 16)


def check(seed: int, num_cases: int, compilers: list[str], prints: bool) -> int:
    """Returns how many values were compared. The source is left behind if it fails."""
    source, program = Path(f"random{seed}.mlir"), Path(f"random{seed}").resolve()
    code = source.with_suffix(".o")
    source.write_text(make_program(seed, num_cases))
    expected = run_reference(source)
    if expected.count("\n") <= num_cases:
        raise Failure("the reference printed no values")
    if prints:
        printer = str(Path(shutil.which(shlex.split(compilers[0])[0]) or "").with_name("abies-opt"))
        # The two tools simplify a written affine expression differently, so mlir-opt does that.
        generic = ["mlir-opt-22", "--mlir-print-op-generic"]
        given = run(generic, run([*generic, str(source)]))
        if run([printer], given) != run(["mlir-opt-22"], given):
            raise Failure("abies-opt does not print it as mlir-opt does")
    for compiler in compilers:
        # Linking without the flags uses the runtime as it was built.
        command = shlex.split(compiler)
        run([*command, "-c", str(source), "-o", str(code)])
        run([command[0], str(code), "-o", str(program)])
        compare(expected, run([str(program)]))
    for path in (source, code, program):
        path.unlink()
    return expected.count("\n") - num_cases


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiler", action="append", help="may repeat; default: abies -O2")
    parser.add_argument("--seed", type=int, default=0, help="of the first program")
    parser.add_argument("--programs", type=int, default=1)
    parser.add_argument("--cases", type=int, default=20, help="functions in each program")
    parser.add_argument("--print", action="store_true", help="also compare the printed IR")
    options = parser.parse_args()
    failures = values = 0
    for seed in range(options.seed, options.seed + options.programs):
        try:
            values += check(seed, options.cases, options.compiler or ["abies -O2"], options.print)
        except Failure as failure:
            failures += 1
            print(f"random{seed}.mlir: {failure}", flush=True)
    print(f"{options.programs - failures} of {options.programs} programs agree on {values} values")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
