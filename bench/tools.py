"""How long the tools take, beside LLVM's: reading FIR, translating it, and compiling Fortran."""

import filecmp
import sys

from inputs import SHAPES, TEMPLATES, generate_fir, repeat_template, write_lines
from report import Chart, Table
from settings import FIR_OPT, FLANG, TCO, Settings
from timing import Cost, Job, measure

# Copies of each template that make one file of a few seconds' compiling.
COPIES = {"FORTRAN 77": 100, "Derived types": 24}
SMALL_FILES = 12
SCALING_LINES = 40_000


def milliseconds(cost: Cost) -> str:
    return f"{cost.seconds * 1e3:,.{1 if cost.seconds < 0.1 else 0}f} ms"


def compare_readers(settings: Settings) -> Table:
    inputs = {"Empty": write_lines(settings.work / "empty.fir", [])}
    for name, locations in [("FORTRAN 77", False), ("FORTRAN 77", True), ("Derived types", False)]:
        inputs[f"{name}, with locations" if locations else name] = generate_fir(
            FLANG, TEMPLATES[name], settings.fir_bytes, settings.work, locations
        )
    table = Table(["Input", "Size", "`abies-opt`", f"`{FIR_OPT}`", "Times faster", "Peak memory"])
    for name, path in inputs.items():
        jobs = [[[tool, str(path)]] for tool in (settings.abies_opt, FIR_OPT)]
        # So short a run is easily disturbed, and cheap to repeat.
        ours, theirs = measure(jobs, 2 * settings.runs, settings.work)
        filecmp.clear_cache()
        if not filecmp.cmp(settings.work / "0.out", settings.work / "1.out", shallow=False):
            sys.exit(f"{name}: abies-opt and {FIR_OPT} print different text")
        size = path.stat().st_size
        table.add(
            name,
            f"{size / 1e6:.1f} MB",
            milliseconds(ours),
            milliseconds(theirs),
            f"{theirs.seconds / ours.seconds:.1f}",
            f"{ours.megabytes:.0f} MB against {theirs.megabytes:.0f} MB" if size else "",
        )
    return table


def compare_translators(settings: Settings) -> Table:
    table = Table(["Input", "Size", "Abies, to C", f"`{TCO}`", "Times faster", "In CPU time"])
    for name, template in TEMPLATES.items():
        path = generate_fir(FLANG, template, settings.fir_bytes, settings.work, False)
        to_c = [settings.abies, "-O2", "--emit=c", str(path), "-o", "-"]
        (ours,) = measure([[to_c]], settings.runs, settings.work)
        (theirs,) = measure([[[TCO, str(path), "-o", "-"]]], min(settings.runs, 2), settings.work)
        table.add(
            name,
            f"{path.stat().st_size / 1e6:.1f} MB",
            milliseconds(ours),
            milliseconds(theirs),
            f"{theirs.seconds / ours.seconds:.1f}",
            f"{theirs.cpu_seconds / ours.cpu_seconds:.1f}",
        )
    return table


def compare_compilers(settings: Settings) -> Table:
    table = Table(["Input", "Abies", f"`{FLANG}`", "Ratio", "In CPU time"])
    table.chart = Chart("Time to compile with -O2 -c, against flang", ["Elapsed", "CPU time"])
    for name, template in TEMPLATES.items():
        large = repeat_template(template, range(COPIES[name]), settings.work / "large")
        small = [
            repeat_template(template, [copy], settings.work / f"small{copy}")
            for copy in range(SMALL_FILES)
        ]
        lines = len(template.read_text().splitlines())
        for label, sources in [
            (f"{name}, {COPIES[name] * lines:,} lines in one file", [large]),
            (f"{name}, {SMALL_FILES} files of {lines} lines", small),
        ]:
            jobs: list[Job] = [
                [[compiler, "-O2", "-c", str(source)] for source in sources]
                for compiler in (settings.abies, FLANG)
            ]
            ours, theirs = measure(jobs, min(settings.runs, 3), settings.work)
            ratios = [ours.seconds / theirs.seconds, ours.cpu_seconds / theirs.cpu_seconds]
            times = [f"{cost.seconds:.2f} s" for cost in (ours, theirs)]
            table.add(label, *times, *(f"{ratio:.2f}" for ratio in ratios))
            table.chart.bars[label] = ratios
    return table


def measure_scaling(settings: Settings) -> Table:
    table = Table(
        ["Input", "`abies-opt`: elapsed", "CPU", "Memory", "FIR to C: elapsed", "CPU", "Memory"]
    )
    commands = [[settings.abies_opt], [settings.abies, "-O2", "--emit=c", "-o", "-"]]
    for name, shape in SHAPES.items():
        paths = [
            write_lines(settings.work / f"{count}.fir", shape(count))
            for count in (SCALING_LINES, 10 * SCALING_LINES)
        ]
        ratios = []
        for command in commands:
            jobs = [[[*command, str(path)]] for path in paths]
            small, large = measure(jobs, settings.runs, settings.work)
            ratios += [
                large.seconds / small.seconds,
                large.cpu_seconds / small.cpu_seconds,
                large.megabytes / small.megabytes,
            ]
        table.add(name, *(f"{ratio:.1f}" for ratio in ratios))
    return table
