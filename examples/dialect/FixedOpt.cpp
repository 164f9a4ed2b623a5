// A dialect of fixed-point numbers, its lowering to arith, and an opt tool that takes it to C.
#include <abies/conversion/Translation.h>
#include <abies/dialects/Arith.h>
#include <abies/dialects/Func.h>
#include <abies/rewrite/Conversion.h>
#include <abies/rewrite/Pass.h>

#include <cmath>
#include <fstream>

using namespace abies;

namespace {

// The type. `!fixed.number<8>` is 32 bits, of which 8 come after the binary point.

struct NumberType : TypeOf<NumberType> {
  static const TermDef def;
  int getFractionBits() const { return static_cast<int>(integerParams()[0]); }
};

bool verifyNumberType(const Params &params, EmitError error) {
  const int64_t bits = params.integers[0];
  if (bits < 0 || bits > 31)
    return error() << "a number has 0 to 31 fraction bits, not " << bits;
  return true;
}

constinit const TermDef NumberType::def = {
    .name = "fixed.number",
    .summary = "A signed 32-bit fixed-point number.",
    .params = {{"fractionBits", ParamKind::Integer}},
    .format = "`<` $fractionBits `>`",
    .verify = verifyNumberType,
};

constexpr TypeConstraint anyNumber = {isOneOf<NumberType>, "fixed-point number"};

// The operations. Each declaration gives a parser, a printer, a verifier and accessors.

constexpr AttrConstraint f64Attr = {
    .accepts = isOneOf<FloatAttr>,
    .summary = "floating-point attribute",
    .valueType = [](Context &context) -> Type { return FloatType::get(context, FloatKind::F64); },
};

constexpr OpDef constantDef = {
    .name = "fixed.constant",
    .summary = "The number that is nearest to a value.",
    .traits = Trait::Pure | Trait::ConstantLike,
    .results = {{"result", anyNumber}},
    .attributes = {{"value", f64Attr}},
    .format = "$value attr-dict `:` type($result)",
};
struct ConstantOp : Op<constantDef> {
  double getScaledValue() const {
    const int bits = cast<NumberType>(result().getType()).getFractionBits();
    return std::round(std::ldexp(attr<FloatAttr>("value").getValueAsDouble(), bits));
  }
  bool verify() const {
    if (getScaledValue() >= INT32_MIN && getScaledValue() <= INT32_MAX)
      return true;
    return op->emitOpError() << "value does not fit in " << result().getType();
  }
};

constexpr OpDef mulDef = {
    .name = "fixed.mul",
    .summary = "Multiplies two numbers, rounding down.",
    .traits = Trait::Pure | Trait::Commutative | Trait::SameOperandsAndResultType,
    .operands = {{"lhs", anyNumber}, {"rhs", anyNumber}},
    .results = {{"result", anyNumber}},
    .format = "$lhs `,` $rhs attr-dict `:` type($result)",
};
struct MulOp : Op<mulDef> {
  /// x * 1 is x. A commutative operation gets its constant on the right.
  FoldResult fold(List<Attribute> constants) const {
    const auto factor = dyn_cast<FloatAttr>(constants[1]);
    return factor && factor.getValueAsDouble() == 1 ? operand("lhs") : Value();
  }
};

constinit const Dialect fixedDialect = {
    .name = "fixed",
    .summary = "Fixed-point arithmetic.",
    .ops = opEntries<ConstantOp, MulOp>,
    .types = {&NumberType::def},
    .dependencies = {&arith::dialect, &func::dialect},
};

// The lowering. A number becomes an i32.

bool lowerConstant(ConstantOp op, ConversionRewriter &rewriter) {
  const Type i32 = rewriter.convert(op.result().getType());
  const Attribute value = IntegerAttr::get(i32, static_cast<int64_t>(op.getScaledValue()));
  rewriter.replaceWith<arith::ConstantOp>(op, {i32}, {}, {value});
  return true;
}

/// (int32_t) ((int64_t) lhs * (int64_t) rhs >> fractionBits)
bool lowerMul(MulOp op, ConversionRewriter &rewriter) {
  const auto type = cast<NumberType>(op.result().getType());
  const Type i64 = IntegerType::get(rewriter.getContext(), 64);
  const auto widen = [&](Value operand) {
    return rewriter.create<arith::ExtSIOp>({i64}, {rewriter.convert(operand)}).result();
  };
  const Value lhs = widen(op.operand("lhs")), rhs = widen(op.operand("rhs"));
  const Value product = rewriter.create<arith::MulIOp>({}, {lhs, rhs}).result();
  const Attribute bits = IntegerAttr::get(i64, type.getFractionBits());
  const Value count = rewriter.create<arith::ConstantOp>({i64}, {}, {bits}).result();
  const auto shifted = rewriter.create<arith::ShRSIOp>({}, {product, count});
  rewriter.replaceWith<arith::TruncIOp>(op, {rewriter.convert(type)}, {shifted.result()});
  return true;
}

Type lowerType(Type type) {
  return isa<NumberType>(type) ? IntegerType::get(type.getContext(), 32) : type;
}

bool lowerToArith(Operation *module, const PassOptions &) {
  const TypeConverter types = {.convert = lowerType};
  ConversionTarget target;
  target.set(fixedDialect, Legality::Illegal);
  ConversionPatterns patterns;
  patterns.add<ConstantOp>(lowerConstant);
  patterns.add<MulOp>(lowerMul);
  for (const OpDef *def : {&func::funcDef, &func::callDef, &func::returnDef})
    addTypeConversion(*def, target, patterns, types);
  return applyPartialConversion(module, target, patterns, types);
}

constexpr Pass lowerPass = {
    .name = "convert-fixed-to-arith",
    .summary = "Lower fixed-point arithmetic to integers.",
    .run = lowerToArith,
};

// The rest of the way is Abies's.

bool writeC(Operation *module, const PassOptions &options) {
  loadTranslationDialects(module->getContext());
  const std::vector<ModuleOp> lowered = lowerToEmitC({cast<ModuleOp>(module->clone())}, {});
  std::string text;
  if (lowered.empty() || !printC(lowered.front(), {}, text))
    return false;
  const std::string path(options.getString("file"));
  return (std::ofstream(path) << text).flush() || module->emitError() << "cannot write " << path;
}

constexpr Pass writePass = {
    .name = "write-c",
    .summary = "Translate the module to a C file.",
    .options = {{"file", "Its path.", PassOption::Kind::String, "out.c"}},
    .run = writeC,
};

} // namespace

int main(int argc, char **argv) {
  return optMain(argc, argv, {&fixedDialect}, {&lowerPass, &writePass});
}
