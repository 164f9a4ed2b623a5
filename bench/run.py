#!/usr/bin/env python3
"""Measure Abies beside its peers, and print a table for each benchmark.

docs/performance.md gives the methods. The exit status is 1 if a tool fails, or if its output
differs from its peer's.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import programs
import tools
from report import Table, update_page
from settings import CLANG, FIR_OPT, FLANG, GFORTRAN, ROOT, TCO, Settings

BENCHMARKS: dict[str, Callable[[Settings], Table]] = {
    "kernels": programs.compare_kernels,
    "kernels-O2": programs.compare_kernels_at_o2,
    "library": programs.compare_library,
    "compiling": tools.compare_compilers,
    "translating": tools.compare_translators,
    "reading": tools.compare_readers,
    "scaling": tools.measure_scaling,
}


def find_version(program: str) -> str:
    text = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    found = re.search(r"\d+\.\d+\.\d+", text)
    return found[0] if found else "of unknown version"


def describe_machine() -> Table:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    compilers = {"GCC": "gcc", "gfortran": GFORTRAN, "Clang": CLANG, "flang": FLANG}
    table = Table(["Processor", "Cores", "Load at the start", "Memory", "System", "Compilers"])
    table.add(
        model[1] if model else platform.machine(),
        str(len(os.sched_getaffinity(0))),
        f"{os.getloadavg()[0]:.1f}",
        f"{memory / 2**30:.0f} GB",
        platform.freedesktop_os_release()["PRETTY_NAME"],
        ", ".join(f"{name} {find_version(program)}" for name, program in compilers.items()),
    )
    return table


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; default: all")
    parser.add_argument("--update", action="store_true", help="rewrite the page and its charts")
    parser.add_argument("--page", type=Path, default=ROOT / "docs/performance.md")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin", help="where Abies is")
    parser.add_argument("--runs", type=int, default=5, help="the best of this many counts")
    parser.add_argument("--megabytes", type=float, default=7, help="the size of each FIR input")
    parser.add_argument("--library", type=Path, help="a folder of a library's Fortran sources")
    parser.add_argument("--drivers", type=Path, help="a folder of programs that call the library")
    options = parser.parse_intermixed_args()

    for name in options.names:
        if name not in BENCHMARKS:
            parser.error(f"'{name}' is not one of {', '.join(BENCHMARKS)}")
    if options.runs < 1:
        parser.error("--runs takes a positive number")
    wants_library = options.library or options.drivers or "library" in options.names
    if wants_library and not (options.library and options.drivers):
        parser.error("the library benchmark needs both --library and --drivers")
    ours = [options.bin / "abies", options.bin / "abies-opt"]
    for program in [*ours, "gcc", CLANG, GFORTRAN, FLANG, FIR_OPT, TCO]:
        if not shutil.which(program):
            parser.error(f"{program} was not found")
    options.names = options.names or [
        name for name in BENCHMARKS if name != "library" or wants_library
    ]
    return options


def main() -> None:
    options = parse_arguments()

    def publish(name: str, table: Table) -> None:
        print(f"{name}\n\n{table.to_markdown()}", flush=True)
        if options.update:
            update_page(options.page, name, table)

    publish("machine", describe_machine())
    with tempfile.TemporaryDirectory() as work:
        settings = Settings(
            abies=str(options.bin.resolve() / "abies"),
            abies_opt=str(options.bin.resolve() / "abies-opt"),
            work=Path(work),
            runs=options.runs,
            fir_bytes=options.megabytes * 1e6,
            library=options.library,
            drivers=options.drivers,
        )
        for name in options.names:
            publish(name, BENCHMARKS[name](settings))


if __name__ == "__main__":
    main()
