"""A Fortran library that Abies translated. _interface.json lists what it holds."""

from ._support import FortranError as FortranError  # noqa: F401
from ._support import populate as _populate

_populate(__name__)
