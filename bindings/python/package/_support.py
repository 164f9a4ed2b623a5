"""Builds a package's modules, classes and functions from _interface.json.

The extension module _library does the calling.
"""

import collections
import importlib
import json
import keyword
import os
import sys
import types
from typing import TYPE_CHECKING, Any, Callable, Optional

_library: Any = importlib.import_module("._library", __package__)
Entry = dict[str, Any]

# A base of unknown type would let a type checker accept any attribute.
if TYPE_CHECKING:
    Instance = object
else:
    Instance = _library.Instance


class FortranError(RuntimeError):
    """A STOP, an ERROR STOP or a run-time error. `code` is the stop code."""

    def __init__(self, message: str, code: int = 1) -> None:
        super().__init__(message)
        self.code = code


class Object(Instance):
    """An object of a derived type. It is finalized when it is no longer referred to."""

    __slots__ = ("__weakref__",)
    _type_index: int
    _component_names: tuple[str, ...] = ()

    def __init__(self, /, *arguments: Any, **keywords: Any) -> None:
        _library.construct(self._type_index, self, *arguments, **keywords)

    def __enter__(self) -> "Object":
        return self

    def __exit__(self, *exception: object) -> None:
        _library.close(self)

    def __repr__(self) -> str:
        parts = []
        for name in self._component_names:
            try:
                value = getattr(self, name)
            except ValueError:
                return f"<{type(self).__name__} that no longer exists>"
            # Objects may point to each other in a circle.
            is_plain = not isinstance(value, (Object, tuple))
            parts.append(f"{name}={value!r}" if is_plain else f"{name}=...")
        return f"{type(self).__name__}({', '.join(parts)})"


# The extension calls the next three.


def write(stream: int, text: bytes) -> None:
    file = sys.stdout if stream == 1 else sys.stderr
    if file is not None:
        file.write(text.decode(errors="replace"))


def freeze(array: Any) -> Any:
    if isinstance(array, list):
        return tuple(freeze(item) if isinstance(item, list) else item for item in array)
    array.flags.writeable = False
    return array


def define_results(procedure: str, names: list[str]) -> type:
    fields = [name + "_" if keyword.iskeyword(name) else name for name in names]
    return collections.namedtuple(procedure + "_results", fields, rename=True)


def make_property(entry: Entry) -> property:
    index = entry["index"]

    def read(self: object) -> Any:
        return _library.access(index, self)

    def assign(self: object, value: Any) -> None:
        _library.access(index, self, value)

    return property(read, None if entry.get("constant") else assign, doc=entry.get("doc"))


def make_method(function: Callable[..., Any], entry: Entry) -> Callable[..., Any]:
    def method(self: Object, /, *arguments: Any, **keywords: Any) -> Any:
        return function(self, *arguments, **keywords)

    method.__name__ = method.__qualname__ = entry["name"]
    method.__doc__ = entry.get("doc")
    return method


class Builder:
    def __init__(self, package: str) -> None:
        self.package = package
        self.classes: list[type] = []
        self.functions: dict[int, Callable[..., Any]] = {}

    def get_function(self, entry: Entry, module: str) -> Callable[..., Any]:
        index = entry["index"]
        if index not in self.functions:
            text = entry.get("doc", "")
            self.functions[index] = _library.function(index, entry["name"], text, module)
        return self.functions[index]

    def add_class(self, entry: Entry) -> None:
        module = f"{self.package}.{entry['module']}"
        parent: Any = self.classes[entry["parent"]] if "parent" in entry else Object
        members: dict[str, Any] = {
            "__slots__": (),
            "__module__": module,
            "__doc__": entry.get("doc"),
            "_type_index": len(self.classes),
            "_component_names": parent._component_names,
        }
        for member in entry["members"]:
            if member["what"] == "variable":
                members[member["name"]] = make_property(member)
                members["_component_names"] += (member["name"],)
            else:
                members[member["name"]] = make_method(self.get_function(member, module), member)
        self.classes.append(type(entry["name"], (parent,), members))

    def fill(self, module: types.ModuleType, members: list[Entry]) -> None:
        properties: dict[str, Any] = {}
        for member in members:
            name = member["name"]
            if member["what"] == "variable":
                properties[name] = make_property(member)
            elif member["what"] == "class":
                setattr(module, name, self.classes[member["index"]])
            else:
                setattr(module, name, self.get_function(member, module.__name__))
        names = [member["name"] for member in members]
        setattr(module, "__all__", names)
        if properties:
            # A module's variables are properties, so that assigning to one reaches Fortran's.
            properties["__dir__"] = lambda self: sorted({*vars(self), *names})
            module.__class__ = type("module", (types.ModuleType,), properties)

    def add_module(self, entry: Entry) -> None:
        documentation: Optional[str] = entry.get("doc")
        module = types.ModuleType(f"{self.package}.{entry['name']}", documentation)
        module.__package__ = self.package
        self.fill(module, entry["members"])
        sys.modules[module.__name__] = module
        setattr(sys.modules[self.package], entry["name"], module)


def populate(package: str) -> None:
    path = os.path.join(os.path.dirname(__file__), "_interface.json")
    with open(path, encoding="utf-8") as file:
        interface = json.load(file)
    builder = Builder(package)
    _library.attach(sys.modules[__name__], builder.classes)
    for entry in interface["classes"]:
        builder.add_class(entry)
    top = sys.modules[package]
    builder.fill(top, interface["members"])
    for entry in interface["modules"]:
        builder.add_module(entry)
        top.__all__.append(entry["name"])
    top.__all__.append("FortranError")
    FortranError.__module__ = package
