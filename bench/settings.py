"""What every benchmark is given."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FLANG, FIR_OPT, TCO, CLANG, GFORTRAN = "flang-22", "fir-opt-22", "tco-22", "clang-22", "gfortran"


@dataclass
class Settings:
    abies: str
    abies_opt: str
    work: Path
    runs: int
    # The size of each FIR input.
    fir_bytes: float
    library: Path | None
    drivers: Path | None
