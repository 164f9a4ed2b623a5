// flang calls some functions of LLVM, libgcc and glibc by name. Each becomes standard C or a call
// of the runtime, which every target has.
#include "conversion/lowering/Families.h"
#include "conversion/standard/Numbers.h"
#include "flang/Runtime.h"
#include "target/c/RealKinds.h"

namespace abies::lowering {
namespace {

std::string_view calleeOf(Operation *call) {
  return call->getAttr<SymbolRefAttr>("callee").getLeaf().getValue();
}

SmallVector<Value> getArguments(FunctionLowering &lowering, Operation *call) {
  SmallVector<Value> values;
  for (const Value operand : call->getOperands())
    values.push_back(isa<FloatType>(operand.getType()) ? getFloat(lowering, operand)
                                                       : lowering.get(operand));
  return values;
}

/// A libm name without the `f` or `l` that its type adds.
std::string_view stemOf(std::string_view name, Type type) {
  const auto complex = dyn_cast<ComplexType>(type);
  const auto real = dyn_cast<FloatType>(complex ? complex.getElementType() : type);
  return real && real.getKind() != FloatKind::F64 ? name.substr(0, name.size() - 1) : name;
}

std::string kindOf(Type type) { return std::string(c::findRealKind(type)->number); }

/// `llvm.NAME.f32`, where libm has NAME.
void lowerFloatIntrinsic(FunctionLowering &lowering, Operation *call) {
  CBuilder &b = lowering.b;
  std::string_view name = calleeOf(call).substr(std::string_view("llvm.").size());
  name = name.substr(0, name.find('.'));
  const SmallVector<Value> arguments = getArguments(lowering, call);
  const Type result = call->getResult().getType();
  if (name == "lround" || name == "llround")
    lowering.define(call, b.cast(callLibm(b, "round", arguments), lowering.types.cell(result)));
  else if (std::ranges::count(getLibraryNames(), name))
    lowering.define(call, narrowFloat(lowering, callLibm(b, name, arguments), result));
  else
    lowering.refuse(call) << ": it calls '" << calleeOf(call) << "'";
}

void lowerRealFunction(FunctionLowering &lowering, Operation *call) {
  CBuilder &b = lowering.b;
  const Type type = lowering.types.cell(call->getResult().getType());
  const std::string stem(stemOf(calleeOf(call), call->getResult().getType()));
  // The Bessel functions are not standard C.
  const bool isBessel = stem.size() == 2 && (stem[0] == 'j' || stem[0] == 'y');
  const std::string callee =
      isBessel ? "abies_" + stem + kindOf(type) : std::string(calleeOf(call));
  lowering.define(call, b.compute(callee, type, getArguments(lowering, call)));
}

void lowerComplexFunction(FunctionLowering &lowering, Operation *call) {
  const Value operand = call->getOperand(0);
  const std::string_view stem = stemOf(calleeOf(call), operand.getType()).substr(1);
  if (stem != "abs")
    return lowerToComplexHelper(lowering, call, stem);
  lowering.define(
      call, callLibm(lowering.b, "hypot",
                     {getComplexPart(lowering, operand, 0), getComplexPart(lowering, operand, 1)}));
}

/// `_FortranASqrtF128` and its like, for REAL(16) or, once narrowed, for REAL(10).
void lowerQuadFunction(FunctionLowering &lowering, Operation *call) {
  CBuilder &b = lowering.b;
  std::string stem(calleeOf(call).substr(std::string_view("_FortranA").size()));
  stem.resize(stem.size() - std::string_view("F128").size());
  std::ranges::transform(stem, stem.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  const Value first = call->getOperand(0);
  const Type result = lowering.types.cell(call->getResult().getType());
  if (stem == "cabs")
    lowering.define(
        call, callLibm(b, "hypot",
                       {getComplexPart(lowering, first, 0), getComplexPart(lowering, first, 1)}));
  else if (isa<ComplexType>(first.getType()))
    lowerToComplexHelper(lowering, call, std::string_view(stem).substr(1));
  else if (stem.size() == 2)
    lowering.define(
        call, b.compute("abies_" + stem + kindOf(result), result, getArguments(lowering, call)));
  else if (stem == "lround" || stem == "llround")
    lowering.define(call, b.cast(callLibm(b, "round", getArguments(lowering, call)), result));
  else
    lowering.define(call, callLibm(b, stem == "abs" ? "fabs" : stem, getArguments(lowering, call)));
}

/// `__divdc3(a.re, a.im, b.re, b.im)`.
void lowerComplexDivision(FunctionLowering &lowering, Operation *call) {
  CBuilder &b = lowering.b;
  const SmallVector<Value> parts = getArguments(lowering, call);
  const Type type = lowering.types.cell(call->getResult().getType());
  const auto join = [&](Value real, Value imaginary) {
    const auto first = real.getDefiningOp<emitc::MemberValueOp>();
    const auto second = imaginary.getDefiningOp<emitc::MemberValueOp>();
    const bool isWhole = first && second && first.operand("value") == second.operand("value") &&
                         first.attr("member").textParam() == "re" &&
                         second.attr("member").textParam() == "im";
    return isWhole ? first.operand("value") : b.aggregate(type, {real, imaginary});
  };
  const Value dividend = join(parts[0], parts[1]), divisor = join(parts[2], parts[3]);
  lowering.define(call,
                  b.compute("abies_cdiv" + kindOf(parts[0].getType()), type, {dividend, divisor}));
}

/// The floating-point environment, and `llvm.get.rounding`.
void lowerEnvironmentCall(FunctionLowering &lowering, Operation *call) {
  CBuilder &b = lowering.b;
  const std::string_view name = calleeOf(call);
  const std::string callee = name.starts_with("llvm.")
                                 ? "abies_" + std::string(name.substr(5, 3)) + "_rounding"
                                 : "abies_" + std::string(name);
  SmallVector<Value> arguments = getArguments(lowering, call);
  for (Value &argument : arguments)
    if (isa<emitc::PointerType>(argument.getType()))
      argument = b.cast(argument, b.types.voidPointer);
  const Value result =
      b.callHelper(callee, call->getResults().empty() ? Type() : b.types.i32, arguments);
  if (result)
    lowering.define(call, result);
}

} // namespace

Rule findLibrarySubstitute(func::FuncOp declaration) {
  const std::string_view name = declaration.getName();
  const FunctionType type = declaration.getFunctionType();
  if (const flang::RuntimeFunction *helper = flang::findRuntimeFunction(name);
      helper && helper->isHelper() && declaration->getAttr("fir.runtime"))
    return lowerHelperCall;
  if (name == "llvm.get.rounding" || name == "llvm.set.rounding")
    return lowerEnvironmentCall;
  const bool isFunction = type.getResults().size() == 1 && !type.getInputs().empty();
  if (name.starts_with("llvm."))
    return isFunction && isa<FloatType>(type.getInputs()[0]) ? lowerFloatIntrinsic : nullptr;
  if (isFunction && name.starts_with("_FortranA") && name.ends_with("F128"))
    return lowerQuadFunction;
  // A program's binding label may name the same functions, and then means the C library's own.
  const bool isEnvironment =
      name.starts_with("fe") &&
      (name.ends_with("except") || name.ends_with("env") || name.ends_with("mode"));
  if (isEnvironment &&
      (!declaration->getAttr("fir.bindc_name") || declaration->getAttr("fir.runtime")))
    return lowerEnvironmentCall;
  if (!isFunction || !declaration->getAttr("fir.runtime") || name.starts_with("_Fortran"))
    return nullptr;
  if (name.starts_with("__div") && type.getInputs().size() == 4)
    return lowerComplexDivision;
  if (isa<ComplexType>(type.getInputs()[0]))
    return lowerComplexFunction;
  return isa<FloatType>(type.getResults()[0]) ? lowerRealFunction : nullptr;
}

} // namespace abies::lowering
