"""How fast the programs that Abies builds are, beside those of gfortran and flang."""

import shlex
import statistics
import subprocess
import sys
from pathlib import Path

from report import Chart, Table
from settings import CLANG, FLANG, GFORTRAN, ROOT, Settings


def time_programs(
    folder: Path, compilers: list[str], runs: int, library: Path | None = None
) -> dict[str, list[float]]:
    """Each program's CPU seconds, as built by each compiler."""
    command = [str(ROOT / "scripts/compare-speed"), str(folder), f"--runs={runs}"]
    command += [f"--fc={compilers[0]}", *(f"--peer={peer}" for peer in compilers[1:])]
    command += [f"--library={library}"] if library else []
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(done.returncode)
    rows = [line.split("\t") for line in done.stdout.splitlines()[1:-1]]
    return {Path(name).stem: [float(time) for time in times] for name, *times, _ in rows}


def compare_kernels(settings: Settings) -> Table:
    abies = shlex.quote(settings.abies)
    compilers = [f"{abies} --cc=gcc", f"{abies} --cc={CLANG}", GFORTRAN, FLANG]
    times = time_programs(ROOT / "bench/kernels", [f"{fc} -O3" for fc in compilers], settings.runs)

    ours = ["Abies and GCC", "Abies and Clang"]
    table = Table(["Program", *ours, "gfortran", "flang", "Ratio with GCC", "With Clang"])
    table.chart = Chart("Run time at -O3, against the faster of gfortran and flang", ours)
    for name, seconds in times.items():
        ratios = table.chart.bars[name] = [time / min(seconds[2:]) for time in seconds[:2]]
        cells = [f"{time:.2f} s" for time in seconds] + [f"{ratio:.2f}" for ratio in ratios]
        table.add(f"`{name}`", *cells)
    means = [statistics.geometric_mean(column) for column in zip(*table.chart.bars.values())]
    table.add("Geometric mean", *[""] * len(compilers), *(f"**{mean:.2f}**" for mean in means))
    table.chart.bars["Geometric mean"] = means
    return table


def compare_library(settings: Settings) -> Table:
    assert settings.drivers
    levels = ["-O2", "-O3"]
    pair = [shlex.quote(settings.abies), GFORTRAN]
    compilers = [f"{compiler} {level}" for level in levels for compiler in pair]
    # The same C compiler is behind both, so the differences are small and need more runs to show.
    times = time_programs(settings.drivers, compilers, 3 * settings.runs, settings.library)

    headings = ["Driver"]
    for level in levels:
        headings += [f"Abies `{level}`", "gfortran", "Ratio"]
    table = Table(headings)
    for name, seconds in times.items():
        cells = []
        for ours, theirs in zip(seconds[::2], seconds[1::2]):
            cells += [f"{ours:.3f} s", f"{theirs:.3f} s", f"{ours / theirs:.2f}"]
        table.add(f"`{name}`", *cells)
    return table
