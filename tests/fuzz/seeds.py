#!/usr/bin/env python3
"""seeds.py TARGET FOLDER: write a fuzz target's first corpus, made from the project's own tests."""

import hashlib
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

TESTS = Path(__file__).resolve().parent.parent
LARGEST = 8000
SYMBOL = re.compile(r'@("[^"]*"|[\w.$]+)')


def ir_cases() -> Iterator[str]:
    """Each case of each IR test, whole and one symbol at a time, without its comments."""
    for path in sorted(TESTS.rglob("*")):
        if path.suffix in (".mlir", ".fir") or path.parent.name == "conversion" and path.is_file():
            for case in re.split(r"(?m)^// ?---.*", path.read_text(errors="replace")):
                text = re.sub(r"(?m)^ *//.*\n", "", case)
                yield text
                yield from split_by_symbol(text, "")


def fortran_procedures(emit: str) -> Iterator[str]:
    """The FIR or HLFIR of each procedure and variable of the Fortran tests."""
    with tempfile.TemporaryDirectory() as folder:
        for path in sorted(TESTS.glob("fortran/*.f*")) + sorted(TESTS.glob("programs/*.f*")):
            command = ["flang-22", "-fc1", emit, "-O2", "-w", str(path), "-o", "-"]
            done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
            yield from split_by_symbol(done.stdout.decode(errors="replace"), "  ")


def split_by_symbol(text: str, indent: str) -> Iterator[str]:
    """Each function or global, with the globals and the bare declarations that it refers to."""
    pattern = rf"(?m)^{indent}\w+\.\w+ [^\n]*@.*\n(?:(?:{indent}[ ^].*\n)+{indent}}}.*\n)?"
    items = {SYMBOL.findall(item)[0]: item for item in re.findall(pattern, text) if "@" in item}
    for name, item in items.items():
        names, parts = [name], [item]
        for part in parts:
            for used in SYMBOL.findall(part):
                if used in items and used not in names:
                    names.append(used)
                    parts.append(without_body(items[used]))
        yield "".join(parts)


def without_body(item: str) -> str:
    if not item.lstrip().startswith("func.func"):
        return item
    header = re.sub(r"%\w+: ", "", item.split("\n")[0].removesuffix(" {"))
    return header.replace("func.func @", "func.func private @") + "\n"


def io_strings() -> list[str]:
    text = "".join(path.read_text() for path in sorted(TESTS.glob("runtime/io/*.f90")))
    return [found.replace("|", "\n") for found in re.findall(r"'([^'\n]*)'", text)]


def make_seeds(target: str) -> list[str]:
    if target == "ir_text":
        return [*ir_cases(), *fortran_procedures("-emit-hlfir")]
    if target == "translation":
        return [*ir_cases(), *fortran_procedures("-emit-fir"), *fortran_procedures("-emit-hlfir")]
    if target == "format":
        return [text + "\n12.5e3 -1 T 1.5, inf" for text in io_strings() if text.startswith("(")]
    if target == "namelist":
        return [re.sub("^ ", "&config ", text) for text in io_strings() if "=" in text]
    return io_strings() + (TESTS / "runtime/io/list_directed.stdin").read_text().split("\n")


def main() -> None:
    target, folder = sys.argv[1], Path(sys.argv[2])
    seeds = [text.encode() for text in make_seeds(target) if len(text) <= LARGEST]
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


if __name__ == "__main__":
    main()
