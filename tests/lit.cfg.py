"""How lit finds and runs the tests. Use scripts/run-tests, which passes the parameters.

build      the build folder
flags      what `abies` gets for each whole program, instead of -O2
run_with   a launcher for those programs, such as an emulator
programs   if given, scripts are left out
features   more names for REQUIRES and UNSUPPORTED lines, separated by commas
"""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path

config = globals()["config"]
parameters = globals()["lit_config"].params

tests = Path(__file__).resolve().parent
sys.path.insert(0, str(tests / "harness"))
formats = __import__("formats")

build = Path(parameters.get("build", tests.parent / "build")).resolve()
settings = json.loads((build / "tests" / "build.json").read_text())

config.name = "Abies"
config.test_source_root = str(tests)
config.test_exec_root = str(build / "tests" / "output")
config.suffixes = {".mlir", ".fir", ".test", *formats.FORTRAN_SUFFIXES}
config.excludes = {"Inputs"}
config.test_format = formats.ScriptOrProgram(
    flags=shlex.split(parameters.get("flags", "-O2")),
    launcher=shlex.split(parameters.get("run_with", "")),
    programs_only="programs" in parameters,
)

path = os.pathsep.join([str(build / "bin"), os.environ["PATH"], settings["llvm_tools"]])
config.environment["PATH"] = path
config.environment["ABIES_CACHE_DIR"] = str(build / "tests" / "cache")
config.environment["LC_ALL"] = "C.UTF-8"
SANITIZER_OPTIONS = ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS")
for name in ("HOME", "ABIES_FLANG", "ABIES_DIAGNOSTIC_LOG", *SANITIZER_OPTIONS):
    if name in os.environ:
        config.environment[name] = os.environ[name]

SAME_AS_MLIR = (
    "abies-opt %s -o custom && mlir-opt-22 %s | diff - custom"
    " && abies-opt %s --mlir-print-op-generic -o generic"
    " && mlir-opt-22 %s --mlir-print-op-generic | diff - generic"
    " && abies-opt generic | diff - custom"
)
# Without a compiler's OpenMP, the same C must run on one thread.
ON_THREADS = (
    "abies -fopenmp %{flags} %s -o threaded"
    " && for n in 1 3; do OMP_NUM_THREADS=$n ./threaded || exit 1; done"
    " && abies -fopenmp --bundle=serial %s && cc -w serial/*.c -lm -o alone && ./alone"
)
RUNNER_UTILS = "lib/libmlir_c_runner_utils.so*"
config.substitutions += [
    ("%{on-threads}", ON_THREADS),
    ("%{same_as_mlir}", SAME_AS_MLIR),
    ("%{runner_utils}", str(next(Path(settings["llvm_tools"]).parent.glob(RUNNER_UTILS), ""))),
    ("%{root}", str(tests.parent)),
    ("%{build}", str(build)),
    ("%{runtime_include}", str(tests.parent / "runtime" / "include")),
    ("%{runtime_library}", settings["runtime_library"]),
    ("%{python}", sys.executable),
    ("%{flags}", parameters.get("flags", "-O2")),
]

config.available_features.update(filter(None, parameters.get("features", "").split(",")))
if settings["sanitizers"]:
    config.available_features.add("sanitized-build")
if (build / "lib/abies/plugin.so").exists():
    config.available_features.add("plugin")
if os.geteuid() == 0:
    config.available_features.add("root")
OPTIONAL_PROGRAMS = """arm-none-eabi-gcc ccache clang-22 distcc fpm gdb gfortran meson mpif90.mpich
    mpif90.openmpi node qemu-system-arm wasm-ld-22""".split()
config.available_features.update(
    name for name in OPTIONAL_PROGRAMS if shutil.which(name, path=path)
)
