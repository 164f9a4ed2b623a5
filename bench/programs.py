"""How fast the programs that Abies builds are, beside those of gfortran and flang."""

import shlex
import statistics
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from report import Chart, Table
from settings import CLANG, FLANG, GFORTRAN, ROOT, Settings

KERNELS = ROOT / "bench/kernels"
# Without contraction every compiler computes the same bits.
FASTEST = "-O3 -march=native -ffp-contract=off"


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


def compare_programs(
    settings: Settings, folder: Path, flags: str, library: Path | None = None
) -> Table:
    abies = shlex.quote(settings.abies)
    compilers = [f"{abies} --cc=gcc", f"{abies} --cc={CLANG}", GFORTRAN, FLANG]
    times = time_programs(folder, [f"{fc} {flags}" for fc in compilers], settings.runs, library)

    ours = ["Abies and GCC", "Abies and Clang"]
    table = Table([f"At `{flags}`", *ours, "gfortran", "flang", "Ratio with GCC", "With Clang"])
    table.chart = Chart(f"Run time at {flags.split()[0]}, against the faster peer", ours)
    for name, seconds in times.items():
        ratios = table.chart.bars[name] = [time / min(seconds[2:]) for time in seconds[:2]]
        cells = [f"{time:.2f} s" for time in seconds] + [f"{ratio:.2f}" for ratio in ratios]
        table.add(f"`{name}`", *cells)
    means = [statistics.geometric_mean(column) for column in zip(*table.chart.bars.values())]
    table.add("Geometric mean", *[""] * len(compilers), *(f"**{mean:.2f}**" for mean in means))
    table.chart.bars["Geometric mean"] = means
    return table


def compare_kernels(settings: Settings) -> Table:
    return compare_programs(settings, KERNELS, FASTEST)


def compare_kernels_at_o2(settings: Settings) -> Table:
    return replace(compare_programs(settings, KERNELS, "-O2"), chart=None)


def compare_library(settings: Settings) -> Table:
    assert settings.drivers
    table = compare_programs(settings, settings.drivers, FASTEST, settings.library)
    return replace(table, chart=None)
