"""The time and memory of whole processes."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

# Commands that run one after another, and are timed together.
Job = list[list[str]]


@dataclass
class Cost:
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    megabytes: float = 0.0


def run_once(job: Job, output: Path) -> Cost:
    cost = Cost()
    with output.open("wb") as stream:
        for command in job:
            start = time.perf_counter()
            process = subprocess.Popen(command, stdout=stream, cwd=output.parent)
            _, status, usage = os.wait4(process.pid, 0)
            cost.seconds += time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode != 0:
                sys.exit(f"{' '.join(command)} failed")
            cost.cpu_seconds += usage.ru_utime + usage.ru_stime
            # The peak includes this script's own memory at the fork, so it holds no large text.
            cost.megabytes = max(cost.megabytes, usage.ru_maxrss / 1024)
    return cost


def measure(jobs: list[Job], runs: int, work: Path) -> list[Cost]:
    """Each job's least time and most memory in alternating runs. Job i prints to work/i.out."""
    rounds = [
        [run_once(job, work / f"{index}.out") for index, job in enumerate(jobs)]
        for _ in range(runs)
    ]
    return [
        Cost(
            min(cost.seconds for cost in samples),
            min(cost.cpu_seconds for cost in samples),
            max(cost.megabytes for cost in samples),
        )
        for samples in zip(*rounds)
    ]
