"""The two kinds of test file: scripts with RUN lines, and whole Fortran programs.

A program is built by `abies`, runs in an empty folder with NAME.stdin as its input, must exit with
status 0, and must print NAME.expected if that exists. REQUIRES and UNSUPPORTED lines apply to both.
"""

import difflib
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterator

import lit.formats
import lit.Test
import lit.TestRunner

FORTRAN_SUFFIXES = {".f", ".f90", ".F", ".F90"}
SECONDS = 300

# Each script starts in an empty folder of its own, so that module files cannot collide.
ENTER_EMPTY_FOLDER = "rm -rf %t.dir && mkdir -p %t.dir && cd %t.dir"


class Failure(Exception):
    """Carries the report of a program that did not pass."""


def is_program(source: Path) -> bool:
    return source.suffix in FORTRAN_SUFFIXES and b"RUN:" not in source.read_bytes()


def run(command: list[str], folder: Path, environment: dict[str, str], stdin: bytes = b"") -> bytes:
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, input=stdin, capture_output=True, timeout=SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(str(error)) from error
    if done.returncode != 0:
        output = (done.stdout + done.stderr).decode(errors="replace")
        raise Failure(f"{' '.join(command)}\nexit status {done.returncode}\n{output}")
    return done.stdout


def compare(expected: bytes, actual: bytes) -> None:
    if expected != actual:
        before, after = (text.decode(errors="replace").split("\n") for text in (expected, actual))
        lines = difflib.unified_diff(before, after, "expected", "actual", lineterm="")
        raise Failure("\n".join(lines))


class ScriptOrProgram(lit.formats.ShTest):
    def __init__(self, flags: list[str], launcher: list[str], programs_only: bool) -> None:
        super().__init__(execute_external=True, preamble_commands=[ENTER_EMPTY_FOLDER])
        self.flags = flags
        self.launcher = launcher
        self.programs_only = programs_only

    def getTestsForPath(self, *arguments: Any) -> Iterator[Any]:
        for test in super().getTestsForPath(*arguments):
            if not self.programs_only or is_program(Path(test.getSourcePath())):
                yield test

    def execute(self, test: Any, lit_config: Any) -> Any:
        source = Path(test.getSourcePath())
        if not is_program(source):
            return super().execute(test, lit_config)
        unsupported = lit.TestRunner.parseIntegratedTestScript(test, require_script=False)
        if isinstance(unsupported, lit.Test.Result):
            return unsupported
        try:
            self.check_program(source, test.config.environment)
        except Failure as failure:
            return lit.Test.Result(lit.Test.FAIL, str(failure))
        return lit.Test.Result(lit.Test.PASS)

    def check_program(self, source: Path, environment: dict[str, str]) -> None:
        stdin, expected = source.with_suffix(".stdin"), source.with_suffix(".expected")
        with tempfile.TemporaryDirectory() as name:
            build, work = Path(name), Path(name) / "work"
            work.mkdir()
            # With this suffix MinGW does not add one of its own.
            program = str(build / "program.exe")
            run(["abies", *self.flags, str(source), "-o", program], build, environment)
            text = stdin.read_bytes() if stdin.exists() else b""
            output = run([*self.launcher, program], work, environment, text)
        if expected.exists():
            compare(expected.read_bytes(), output)
