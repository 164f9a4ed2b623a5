"""The text of one function under construction, and the values that are in scope."""

import random
import struct
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Iterator

INTEGERS = "i1 i2 i7 i8 i13 i16 i24 i31 i32 i33 i48 i63 i64 i65 i100 i128 index".split()
FLOATS = ["f16", "bf16", "f32", "f64"]
NUM_INPUTS = 32


def width_of(kind: str) -> int:
    return 64 if kind == "index" else int(kind.lstrip("ibf"))


def stored_as(kind: str) -> str:
    """mlir-runner 22 misreads and overruns arrays of i65."""
    return "i100" if kind == "i65" else kind


def edgy_integer(rng: random.Random, width: int) -> int:
    top = 1 << (width - 1)
    value = rng.choice(
        [0, 1, -1, 2, top, top - 1, top + 1, rng.randint(-20, 20), rng.randint(-2000, 2000)]
        + [rng.getrandbits(width) for _ in range(4)]
    )
    return (value + top) % (2 * top) - top


def float_bits(rng: random.Random, kind: str) -> str:
    value = rng.choice(
        [0.0, -0.0, 1.0, -1.0, 0.5, 2.5, float("inf"), float("nan")]
        + [rng.uniform(-scale, scale) for scale in (1e-6, 1, 1, 10, 300, 300, 60000)]
    )
    code = {"f16": ">e", "bf16": ">f", "f32": ">f", "f64": ">d"}[kind]
    return "0x" + struct.pack(code, value)[: width_of(kind) // 8].hex().upper()


@dataclass(eq=False)
class Value:
    name: str
    type: str
    is_used: bool = False

    def __str__(self) -> str:
        self.is_used = True
        return self.name


class Function:
    def __init__(self, rng: random.Random, types: list[str]) -> None:
        self.rng = rng
        self.types = types
        self.lines: list[str] = []
        self.values: list[Value] = []
        self.depth = 1
        self.count = 0

    def line(self, text: str) -> None:
        self.lines.append("  " * self.depth + text)

    def fresh(self, kind: str) -> Value:
        self.count += 1
        return Value(f"%v{self.count}", kind)

    def emit(self, kind: str, text: str) -> Value:
        value = self.fresh(kind)
        self.line(f"{value.name} = {text}")
        return value

    def emit_all(self, kinds: list[str], text: str) -> list[Value]:
        values = [self.fresh(kind) for kind in kinds]
        self.line(f"{', '.join(value.name for value in values)} = {text}")
        return values

    def keep(self, *values: Value) -> None:
        self.values += values

    @contextmanager
    def scope(self, *arguments: Value) -> Iterator[None]:
        outer = len(self.values)
        self.keep(*arguments)
        self.depth += 1
        yield
        self.depth -= 1
        del self.values[outer:]

    def constant(self, value: object, kind: str) -> Value:
        return self.emit(kind, f"arith.constant {value} : {kind}")

    def binary(self, name: str, left: Value, right: Value) -> Value:
        return self.emit(left.type, f"arith.{name} {left}, {right} : {left.type}")

    def compare(self, predicate: str, left: Value, right: Value) -> Value:
        name = "cmpf" if left.type in FLOATS else "cmpi"
        return self.emit("i1", f"arith.{name} {predicate}, {left}, {right} : {left.type}")

    def select(self, condition: Value, first: Value, second: Value) -> Value:
        return self.emit(first.type, f"arith.select {condition}, {first}, {second} : {first.type}")

    def cast(self, name: str, value: Value, kind: str) -> Value:
        return self.emit(kind, f"arith.{name} {value} : {value.type} to {kind}")

    def resize(self, value: Value, kind: str, is_unsigned: bool = False) -> Value:
        if value.type == kind:
            return value
        if "index" in (value.type, kind):
            return self.cast("index_castui" if is_unsigned else "index_cast", value, kind)
        if width_of(kind) < width_of(value.type):
            return self.cast("trunci", value, kind)
        return self.cast("extui" if is_unsigned else "extsi", value, kind)

    def hidden_index(self, number: int) -> Value:
        """A known number that no compiler can see."""
        return self.binary("addi", Value("%zero", "index"), self.constant(number, "index"))

    def without_nan(self, value: Value) -> Value:
        """The sign and the payload of a NaN are unspecified."""
        return self.select(self.compare("uno", value, value), self.constant(7.0, value.type), value)

    def pick(self, kind: str) -> Value:
        candidates = [value for value in self.values if value.type == kind]
        if candidates and self.rng.random() < 0.8:
            return self.rng.choice(candidates[-4:])
        if self.rng.random() < 0.5:
            if kind in FLOATS:
                return self.constant(float_bits(self.rng, kind), kind)
            return self.constant(edgy_integer(self.rng, width_of(kind)), kind)
        held = stored_as(kind)
        storage = f"memref<{NUM_INPUTS}x{held}>"
        inputs = self.emit(storage, f"memref.get_global @inputs_{kind} : {storage}")
        position = self.constant(self.rng.randrange(NUM_INPUTS), "index")
        value = self.resize(self.emit(held, f"memref.load {inputs}[{position}] : {storage}"), kind)
        self.keep(value)
        return value

    def below(self, limit: int, kind: str = "index") -> Value:
        return self.binary("remui", self.pick(kind), self.constant(limit, kind))

    def observe(self, value: Value) -> None:
        """Prints the value's number and its bits."""
        label = self.constant(value.name[2:], "i64")
        if value.type in FLOATS:
            value = self.cast("bitcast", self.without_nan(value), f"i{width_of(value.type)}")
        words = [value]
        if width_of(value.type) > 64:
            words.append(self.binary("shrsi", value, self.constant(64, value.type)))
        for word in words:
            bits = self.resize(word, "i64", self.rng.random() < 0.5)
            self.line(f"func.call @observe({label}, {bits}) : (i64, i64) -> ()")
