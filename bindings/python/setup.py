"""Builds the extension module. Written by abies --bindings=python; pyproject.toml has the rest."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = next(Path("python").glob("*/_interface.json")).parent
SOURCES = Path("python/sources.txt").read_text().split()

# With hidden symbols, two packages in one process share nothing. Python's own flags include
# -fwrapv, which only slows Fortran's loops.
GNU_FLAGS = "-O2 -g0 -std=gnu11 -fno-math-errno -fno-wrapv -fvisibility=hidden -w".split()


class BuildExtension(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Any) -> None:
        if self.compiler.compiler_type == "msvc":
            extension.extra_compile_args = ["/std:c11"]
        else:
            extension.extra_compile_args = GNU_FLAGS + os.environ.get("CFLAGS", "").split()
            extension.libraries = ["m"]
        compile_all = self.compiler.compile

        def compile_in_parallel(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                objects = pool.map(partial(compile_all, **options), ([name] for name in sources))
            return [name for names in objects for name in names]

        self.compiler.compile = compile_in_parallel
        super().build_extension(extension)


setup(
    packages=[PACKAGE.name],
    package_dir={"": "python"},
    package_data={PACKAGE.name: ["*.json", "*.pyi", "py.typed"]},
    ext_modules=[
        Extension(f"{PACKAGE.name}._library", SOURCES, include_dirs=["."], py_limited_api=True)
    ],
    cmdclass={"build_ext": BuildExtension},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
