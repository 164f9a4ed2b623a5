"""Operations of the arith, math and complex dialects. Each function here adds one."""

from .function import FLOATS, INTEGERS, Function, Value, width_of

WRAPPING = "addi subi muli andi ori xori maxsi maxui minsi minui".split()
DIVISIONS = "divui remui ceildivui divsi remsi ceildivsi floordivsi".split()
INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
EXACT_FUNCTIONS = "absf ceil floor round roundeven sqrt trunc".split()


def divide(f: Function, kind: str) -> Value:
    name = f.rng.choice(DIVISIONS if kind != "i1" else DIVISIONS[:3])
    if name == "floordivsi" and width_of(kind) > 64:
        # MLIR 22 expands this with a -1 that has only 64 bits set.
        name = "divsi"
    left, right = f.pick(kind), f.pick(kind)
    is_undefined = f.compare("eq", right, f.constant(0, kind))
    if name.endswith("si"):
        is_least = f.compare("eq", left, f.constant(-(1 << width_of(kind) - 1), kind))
        overflows = f.binary("andi", is_least, f.compare("eq", right, f.constant(-1, kind)))
        is_undefined = f.binary("ori", is_undefined, overflows)
    return f.binary(name, left, f.select(is_undefined, f.constant(1, kind), right))


def shift(f: Function, kind: str) -> Value:
    width = width_of(kind)
    is_fixed = f.rng.random() < 0.5
    count = f.constant(f.rng.randrange(width), kind) if is_fixed else f.below(width, kind)
    return f.binary(f.rng.choice(["shli", "shrsi", "shrui"]), f.pick(kind), count)


def extended(f: Function, kind: str) -> Value:
    operands = f"{f.pick(kind)}, {f.pick(kind)} : {kind}"
    if kind == "index":
        return f.emit(kind, f"arith.muli {operands}")
    if width_of(kind) > 64 or f.rng.random() < 0.3:
        low, high = f.emit_all([kind, "i1"], f"arith.addui_extended {operands}, i1")
    else:
        low, high = f.emit_all([kind, kind], f"arith.mul{f.rng.choice('su')}i_extended {operands}")
    f.keep(high)
    return low


def without_overflow(f: Function, kind: str) -> Value:
    """Arithmetic on numbers of less than half the width, which may therefore promise `nsw`."""
    narrow = f.rng.choice([k for k in INTEGERS if 2 * width_of(k) < width_of(kind)] or [kind])
    left, right = (f.resize(f.pick(narrow), kind) for _ in range(2))
    flags = "overflow<nsw>" if narrow != kind else ""
    name = f.rng.choice(WRAPPING[:3])
    return f.emit(kind, f"arith.{name} {left}, {right} {flags} : {kind}")


def integer_function(f: Function, kind: str) -> Value:
    name = f.rng.choice(["absi", "ctlz", "cttz", "ctpop"])
    return f.emit(kind, f"math.{name} {f.pick(kind)} : {kind}")


def wrap(f: Function, kind: str) -> Value:
    return f.binary(f.rng.choice(WRAPPING + 2 * WRAPPING[:3]), f.pick(kind), f.pick(kind))


def compare(f: Function, kind: str) -> Value:
    predicates = FLOAT_PREDICATES if kind in FLOATS else INTEGER_PREDICATES
    return f.compare(f.rng.choice(predicates), f.pick(kind), f.pick(kind))


def select(f: Function, kind: str) -> Value:
    left, right = f.pick(kind), f.pick(kind)
    predicate = f.rng.choice(["ogt", "olt"] if kind in FLOATS else ["sgt", "slt"])
    is_extremum = f.rng.random() < 0.4
    return f.select(f.compare(predicate, left, right) if is_extremum else f.pick("i1"), left, right)


def to_integer(f: Function, kind: str) -> Value:
    source = f.pick(f.rng.choice(f.types))
    is_unsigned = f.rng.random() < 0.5
    if source.type not in FLOATS:
        return f.resize(source, kind, is_unsigned)
    kind = "i64" if kind == "index" else kind
    size = f.emit(source.type, f"math.absf {source} : {source.type}")
    limit = min(width_of(kind) - (0 if is_unsigned else 1), 15 if source.type == "f16" else 99)
    fits = f.compare("olt", size, f.constant(f"{1 << limit}.0", source.type))
    safe = f.select(fits, size if is_unsigned else source, f.constant(0.0, source.type))
    return f.cast("fptoui" if is_unsigned else "fptosi", safe, kind)


def to_float(f: Function, kind: str) -> Value:
    source = f.pick(f.rng.choice(f.types))
    width = width_of(kind)
    if source.type in FLOATS and width_of(source.type) != width:
        return f.cast("extf" if width_of(source.type) < width else "truncf", source, kind)
    if source.type in FLOATS or source.type == "index":
        return f.without_nan(f.cast("bitcast", f.pick(f"i{width}"), kind))
    if width == 16 and width_of(source.type) > 24:
        # LLVM rounds these twice, by way of f32.
        source = f.resize(source, "i24")
    return f.cast(f.rng.choice(["sitofp", "uitofp"]), source, kind)


def float_arithmetic(f: Function, kind: str) -> Value:
    name = f.rng.choice("addf subf mulf divf remf maximumf minimumf maxnumf minnumf".split())
    result = f.binary(name, f.pick(kind), f.pick(kind))
    # Which zero these give is unspecified.
    return f.binary("addf", result, f.constant(0.0, kind)) if name.endswith("numf") else result


def float_function(f: Function, kind: str) -> Value:
    name = f.rng.choice(["arith.negf", "math.copysign"] + ["math." + n for n in EXACT_FUNCTIONS])
    sign = f", {f.without_nan(f.pick(kind))}" if name == "math.copysign" else ""
    return f.emit(kind, f"{name} {f.pick(kind)}{sign} : {kind}")


def classify(f: Function, kind: str) -> Value:
    return f.emit("i1", f"math.{f.rng.choice(['isnan', 'isfinite'])} {f.pick(kind)} : {kind}")


def complex_arithmetic(f: Function, kind: str) -> Value:
    pair = f"complex<{kind}>"
    left, right = (
        f.emit(pair, f"complex.create {f.pick(kind)}, {f.pick(kind)} : {pair}") for _ in range(2)
    )
    f.keep(f.emit("i1", f"complex.{f.rng.choice(['eq', 'neq'])} {left}, {right} : {pair}"))
    unary = f.emit(pair, f"complex.{f.rng.choice(['neg', 'conj'])} {left} : {pair}")
    # A product of 16-bit parts is more exact here than upstream, as it is worked out in f32.
    name = f.rng.choice(["add", "sub", "mul"] if width_of(kind) > 16 else ["add", "sub"])
    result = f.emit(pair, f"complex.{name} {unary}, {right} : {pair}")
    return f.emit(kind, f"complex.{f.rng.choice(['re', 'im'])} {result} : {pair}")


ON_INTEGERS = 4 * [wrap] + 2 * [divide, shift, to_integer]
ON_INTEGERS += [extended, without_overflow, integer_function, compare, select]
ON_FLOATS = 3 * [float_arithmetic] + 2 * [to_float]
ON_FLOATS += [float_function, classify, complex_arithmetic, compare, select]


def add_scalar(f: Function) -> None:
    kind = f.rng.choice(f.types)
    f.keep(f.rng.choice(ON_FLOATS if kind in FLOATS else ON_INTEGERS)(f, kind))
