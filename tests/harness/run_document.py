"""Run the `console` blocks of a Markdown page in the current folder, and check what they print.

A line that starts with `$ ` is a command, continued by a final backslash; the lines after it are
its whole output, where `...` stands for any text. Commands start beside a copy of examples/.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)
STEP = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def check(command: str, expected: str) -> None:
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", command], capture_output=True, text=True
    )
    output = done.stdout + done.stderr
    pattern = ".*".join(re.escape(part) for part in re.split(r"\.\.\.\n?", expected))
    if done.returncode != 0 or not re.fullmatch(pattern, output, re.DOTALL):
        sys.exit(f"$ {command}\nexit status {done.returncode}\n{output}-- expected:\n{expected}")


shutil.copytree(ROOT / "examples", "examples")
shutil.copytree(ROOT / "scripts", "scripts")
page = Path(sys.argv[1]).read_text()
steps = [step for block in BLOCK.findall(page) for step in STEP.findall(block)]
if not steps:
    sys.exit("the page shows no commands")
for step in steps:
    check(*step)
