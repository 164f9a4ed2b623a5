#!/usr/bin/env python3
"""List the diagnostics whose words no test expects, and fail if there is one.

A diagnostic is a statement that passes text to a reporting function. A test expects it if it has
the longest piece of that text, or a run of its words that no other wording has.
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


@dataclass(frozen=True)
class Diagnostic:
    place: str
    pieces: tuple[str, ...]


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
            yield Diagnostic(f"{path.relative_to(ROOT)}:{line}", tuple(pieces))


def files_in(folders: str, suffixes: str) -> list[Path]:
    paths = [path for folder in folders.split() for path in sorted((ROOT / folder).rglob("*"))]
    return [path for path in paths if path.suffix in suffixes.split()]


def main() -> int:
    sources = files_in("include runtime src tools", ".c .cpp .h .inc")
    diagnostics = [found for path in sources for found in find_diagnostics(path)]
    tests = files_in("tests", ".c .cpp .expected .f .f90 .F90 .fir .inc .mlir .test")
    expected = words_of(" ".join(path.read_text(errors="replace") for path in tests))
    expected_runs = runs_of(expected)

    wordings = defaultdict(set)
    for diagnostic in diagnostics:
        for run in set().union(*map(runs_of, diagnostic.pieces)):
            wordings[run].add(diagnostic.pieces)

    def is_tested(diagnostic: Diagnostic) -> bool:
        runs = set().union(*map(runs_of, diagnostic.pieces)) & expected_runs
        is_told_apart = any(len(wordings[run]) == 1 for run in runs)
        return is_told_apart or max(diagnostic.pieces, key=len) in expected

    untested = [diagnostic for diagnostic in diagnostics if not is_tested(diagnostic)]
    for diagnostic in untested:
        print(f"{diagnostic.place}:{'...'.join(diagnostic.pieces)}")
    print(f"{len(diagnostics)} diagnostics, {len(untested)} with no test")
    return 1 if untested or not diagnostics else 0


if __name__ == "__main__":
    sys.exit(main())
