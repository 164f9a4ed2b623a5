#!/usr/bin/env python3
"""List the diagnostics that have no test, and fail if there is one: untested.py LOG

A diagnostic is a statement that passes text to a reporting function. One of the tools has a test if
it is in the log of a run of the tests. The runtime writes no log, since it is linked into users'
programs. So a test must hold the longest piece of such a text, or a run of its words that no other
wording has.
"""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
STRING = r'"(?:[^"\\\n]|\\.)*"'
CHARACTER = r"'(?:[^'\\\n]|\\.)'"
REPORTER = (
    r"emit(?:Op|Syntax)?(?:Error|Warning)|emitWrongToken|complain|expect"
    r"|error|warn|refuse\w*|\w*fail\w*|abies_crash"
)
STATEMENT = re.compile(rf"\b(?:{REPORTER})\((?:{STRING}|{CHARACTER}|[^;\"])*;")
# What stands for a value, and the plural ending that follows one.
PLACEHOLDER = r"%[-.*\d]*[jlz]*[a-z]|'\?'|^\"s\b"
RUN_LENGTH = 5
# What these report is not logged: it goes to the caller or into the C, or root cannot provoke it.
UNLOGGED = ("runtime/", "FormatCompiler.cpp", "Alternatives.cpp", "BundleFolder.cpp")


@dataclass(frozen=True)
class Diagnostic:
    place: str
    pieces: tuple[str, ...]
    has_choice: bool


def words_of(text: str) -> str:
    return " " + " ".join(re.findall(r"\w+", text.replace("\\n", " "))) + " "


def runs_of(piece: str) -> set[str]:
    words = piece.split()
    starts = range(len(words) - RUN_LENGTH + 1)
    return {" " + " ".join(words[at : at + RUN_LENGTH]) + " " for at in starts}


def find_diagnostics(path: Path) -> Iterator[Diagnostic]:
    text = path.read_text()
    for statement in STATEMENT.finditer(text):
        line = text.count("\n", 0, statement.start()) + 1
        joined = re.sub(r'"\s*\n\s*"', "", statement[0])
        strings = [found for found in re.findall(f"{CHARACTER}|({STRING})", joined) if found]
        pieces = [words_of(part) for found in strings for part in re.split(PLACEHOLDER, found)]
        pieces = [piece for piece in pieces if len(piece.split()) > 1]
        if pieces:
            code = re.sub(f"{CHARACTER}|{STRING}", "", joined)
            has_choice = any(sign in code for sign in ("?", "||", "&&", "{"))
            yield Diagnostic(f"{path.relative_to(ROOT)}:{line}", tuple(pieces), has_choice)


def files_in(folders: str, suffixes: str) -> list[Path]:
    paths = [path for folder in folders.split() for path in sorted((ROOT / folder).rglob("*"))]
    return [path for path in paths if path.suffix in suffixes.split()]


def find_never_given(diagnostics: list[Diagnostic], log: Path) -> list[Diagnostic]:
    messages = {words_of(line) for line in log.read_text(errors="replace").splitlines()}

    def was_given(diagnostic: Diagnostic) -> bool:
        holds = any if diagnostic.has_choice else all
        return any(holds(piece.strip() in text for piece in diagnostic.pieces) for text in messages)

    return [diagnostic for diagnostic in diagnostics if not was_given(diagnostic)]


def find_never_expected(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    tests = files_in("tests", ".c .cpp .expected .f .f90 .F90 .fir .inc .mlir .test")
    expected = words_of(" ".join(path.read_text(errors="replace") for path in tests))
    expected_runs = runs_of(expected)

    wordings = defaultdict(set)
    for diagnostic in diagnostics:
        for run in set().union(*map(runs_of, diagnostic.pieces)):
            wordings[run].add(diagnostic.pieces)

    def is_expected(diagnostic: Diagnostic) -> bool:
        runs = set().union(*map(runs_of, diagnostic.pieces)) & expected_runs
        is_told_apart = any(len(wordings[run]) == 1 for run in runs)
        return is_told_apart or max(diagnostic.pieces, key=len) in expected

    return [diagnostic for diagnostic in diagnostics if not is_expected(diagnostic)]


def main() -> int:
    sources = files_in("include runtime src tools", ".c .cpp .h .inc")
    diagnostics = [found for path in sources for found in find_diagnostics(path)]
    unlogged = [found for found in diagnostics if any(part in found.place for part in UNLOGGED)]
    logged = [found for found in diagnostics if found not in unlogged]
    untested = find_never_given(logged, Path(sys.argv[1])) + find_never_expected(unlogged)
    for diagnostic in untested:
        print(f"{diagnostic.place}:{'...'.join(diagnostic.pieces)}")
    print(f"{len(diagnostics)} diagnostics, {len(untested)} with no test")
    return 1 if untested or not logged else 0


if __name__ == "__main__":
    sys.exit(main())
