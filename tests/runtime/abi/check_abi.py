"""Checks the runtime against the headers and modules that flang installs.

usage: check_abi.py RUNTIME_FOLDER

Signatures: the C and C++ compilers each describe every entry point as a list of machine types, and
the two lists must agree. Layouts: one C program prints every offset and constant of
ISO_Fortran_binding.h with either header, and the type descriptions are compared with the offsets
that flang gives to the components in __fortran_type_info.mod. Needs gcc and g++.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

# Each record of the module, with the runtime's structure and its members in the same order.
RECORDS = {
    "derivedtype": "abies_type_info bindings name size uninstantiated kind_parameters "
    "length_parameter_kinds components procedure_components specials special_set has_parent "
    "no_initialization no_destruction no_finalization no_defined_assignment",
    "binding": "abies_binding procedure name",
    "value": "abies_type_value genre value",
    "component": "abies_component name genre category kind rank offset character_length derived "
    "length_values bounds initialization",
    "procptrcomponent": "abies_procedure_component name offset initialization",
    "specialbinding": "abies_special_binding which descriptor_arguments type_bound special_case "
    "procedure",
}

CONSTANTS = {
    "deferred": "ABIES_VALUE_DEFERRED",
    "explicit": "ABIES_VALUE_EXPLICIT",
    "data": "ABIES_COMPONENT_DATA",
    "pointer": "ABIES_COMPONENT_POINTER",
    "allocatable": "ABIES_COMPONENT_ALLOCATABLE",
    "scalarassignment": "ABIES_SCALAR_ASSIGNMENT",
    "elementalassignment": "ABIES_ELEMENTAL_ASSIGNMENT",
    "readformatted": "ABIES_READ_FORMATTED",
    "readunformatted": "ABIES_READ_UNFORMATTED",
    "writeformatted": "ABIES_WRITE_FORMATTED",
    "writeunformatted": "ABIES_WRITE_UNFORMATTED",
    "elementalfinal": "ABIES_ELEMENTAL_FINAL",
    "assumedrankfinal": "ABIES_ASSUMED_RANK_FINAL",
    "scalarfinal": "ABIES_SCALAR_FINAL",
}

# The runtime's own names for machine types; those of the I/O library that matter are pointers.
MACHINE_TYPES = {
    "void": "void",
    "_Bool": "bool",
    "float": "f4",
    "double": "f8",
    "abies_real4": "f4",
    "abies_real8": "f8",
    "abies_real10": "f16",
    "abies_real16": "f16",
    "abies_int128": "i16",
    "abies_procedure": "pointer",
    **{f"int{8 * size}_t": f"i{size}" for size in (1, 2, 4, 8)},
    **{f"abies_integer{size}": f"i{size}" for size in (1, 2, 4, 8, 16)},
}

# No installed header declares the powers, which take C's complex types, or the entry points that
# only repeat another for REAL(16).
UNDECLARED = (
    r"_FortranA(\w+pow[ik]|Matmul\w*(Real|Complex)16\w*|"
    r"\w+(Dim|loc)Real16|Random\w*16|Exponent16_.)"
)


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def machine_type(declaration: str) -> str:
    if "*" in declaration:
        return "pointer"
    words = [word for word in declaration.split() if word not in ("const", "volatile", "extern")]
    return MACHINE_TYPES.get(words[0], words[0])


def runtime_signatures(runtime: Path) -> dict[str, list[str]]:
    signatures = {}
    for source in sorted(runtime.glob("*/*.c")):
        if "_FortranA" not in source.read_text() and ".inc" not in source.read_text():
            continue
        run("gcc", "-fsyntax-only", "-aux-info", "prototypes", "-I", runtime, source)
        definition = r":NF \*/ (extern [^(]*?)(_FortranA\w+) \((.*?)\); /\*"
        for result, name, parameters in re.findall(definition, Path("prototypes").read_text()):
            parameters = re.sub(r"\(\*\w*\) \([^)]*\)", "*", parameters)
            listed = [] if parameters == "void" else parameters.split(",")
            signatures[name] = [machine_type(part) for part in [result, *listed]]
    return signatures


def flang_signatures(include: Path, names: list[str]) -> dict[str, list[str]]:
    headers = sorted((include / "flang" / "Runtime").glob("*.h"))
    text = "".join(f'#include "{header}"\n' for header in headers if header.name != "derived-api.h")
    # This header declares Assign again, with another const.
    text += '#define _FortranAAssign other_assign\n#include "flang/Runtime/derived-api.h"\n'
    Path("headers.inc").write_text(text + "#undef _FortranAAssign\n")
    Path("names.inc").write_text("".join(f"DESCRIBE({name})\n" for name in names))
    describer = Path(__file__).parent / "describe_signatures.cpp"
    run("g++", "-std=gnu++17", "-w", "-I.", "-I", include, describer, "-o", "describe")
    return {line.split()[0]: line.split()[1:] for line in run("./describe").splitlines()}


def check_signatures(runtime: Path, include: Path) -> list[str]:
    ours = runtime_signatures(runtime)
    names = sorted(name for name in ours if not re.fullmatch(UNDECLARED, name))
    if "_FortranAAssign" not in names:
        return ["the runtime's entry points were not found"]
    theirs = flang_signatures(include, names)
    return [
        f"{name} is {ours[name]}, but flang's is {theirs[name]}"
        for name in names
        if ours[name] != theirs[name]
    ]


def evaluate(header: Path, expressions: list[str], runtime: Path) -> list[int]:
    prints = "".join(f'printf("%ld\\n", (long)({each}));\n' for each in expressions)
    Path("values.c").write_text(f'#include "{header}"\n#include <stdio.h>\nint main(){{{prints}}}')
    run("gcc", "-I", runtime, "values.c", "-o", "values")
    return [int(value) for value in run("./values").split()]


def compare(expressions: list[str], ours: list[int], theirs: list[int]) -> list[str]:
    return [
        f"{expression} is {our}, but flang's is {their}"
        for expression, our, their in zip(expressions, ours, theirs, strict=True)
        if our != their
    ]


def check_descriptor(runtime: Path, include: Path) -> list[str]:
    """The runtime itself asserts that its descriptor has the layout of its CFI_cdesc_t."""
    theirs = include / "flang" / "ISO_Fortran_binding.h"
    constants = re.findall(r"^#define (CFI_\w+) \(?-?\d", theirs.read_text(), re.MULTILINE)
    members = "base_addr elem_len version rank type attribute extra dim".split()
    members += ["dim[1].lower_bound", "dim[1].extent", "dim[1].sm"]
    expressions = constants + [f"offsetof(CFI_cdesc_t, {member})" for member in members]
    ours = runtime / "include" / "ISO_Fortran_binding.h"
    return compare(
        expressions, evaluate(ours, expressions, runtime), evaluate(theirs, expressions, runtime)
    )


def check_type_descriptions(runtime: Path, include: Path, flang: str) -> list[str]:
    # A module file is Fortran, so flang can be asked where it puts each component.
    module = (include / "flang" / "__fortran_type_info.mod").read_text(encoding="utf-8-sig")
    Path("layout.f90").write_text(module.replace("module __fortran_type_info", "module layout"))
    symbols = run(flang, "-fc1", "-w", "-fdebug-dump-symbols", "layout.f90")
    expressions, theirs = [], []
    for record, description in RECORDS.items():
        structure, *members = description.split()
        pattern = rf"\n {{4}}DerivedType scope: {record} size=(\d+).*\n((?: {{6}}\w.*\n)+)"
        scope = re.search(pattern, symbols)
        assert scope, f"flang's module has no type {record}"
        fields = re.findall(r"offset=(\d+)", scope[2])
        padding = re.findall(r"__padding.* offset=(\d+)", scope[2])
        expressions += [f"sizeof({structure})"]
        expressions += [f"offsetof({structure}, {member})" for member in members]
        theirs += [int(scope[1]), *sorted(int(each) for each in fields if each not in padding)]
    values = dict(re.findall(r"parameter,private::(\w+)=(\d+)", module))
    expressions += CONSTANTS.values()
    theirs += [int(values[name]) for name in CONSTANTS]
    ours = evaluate(runtime / "core" / "type_info.h", expressions, runtime)
    return compare(expressions, ours, theirs)


def main() -> int:
    runtime = Path(sys.argv[1]).resolve()
    flang = shutil.which(os.environ.get("ABIES_FLANG", "flang-22")) or shutil.which("flang")
    assert flang, "flang was not found"
    include = Path(flang).resolve().parent.parent / "include"
    problems = check_signatures(runtime, include)
    problems += check_descriptor(runtime, include)
    problems += check_type_descriptions(runtime, include, flang)
    print("\n".join(problems))
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
