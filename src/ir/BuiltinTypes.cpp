// The builtin types that have no shape.
#include "abies/ir/BuiltinAttributes.h"
#include "ir/CheckedTerms.h"
#include "ir/ContextImpl.h"
#include "support/SmallVector.h"

namespace abies {
namespace {

bool verifyInteger(const Params &params, EmitError error) {
  return params.integers[0] <= IntegerType::kMaxWidth ||
         error() << "integer bitwidth is limited to " << IntegerType::kMaxWidth << " bits";
}

bool verifyComplex(const Params &params, EmitError error) {
  return isa<IntegerType, FloatType>(params.types[0]) || error()
                                                             << "invalid element type for complex";
}

bool verifyOpaqueType(const Params &params, EmitError error) {
  return verifyOpaqueDialect(params, error, true);
}

std::string_view aliasLongTuple(Term term) { return term.typeParams().size() > 16 ? "tuple" : ""; }

bool isDialectNamespace(std::string_view name) {
  const auto isLetter = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  };
  const auto isLater = [&](char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '$'; };
  return !name.empty() && isLetter(name[0]) && std::all_of(name.begin(), name.end(), isLater);
}

template <typename Kind>
Kind getCached(Context &context, std::atomic<const TermStorage *> &slot, List<int64_t> integers) {
  const TermStorage *storage = slot.load(std::memory_order_acquire);
  if (!storage) {
    storage = getTerm(context, Kind::def, {.integers = integers}).getStorage();
    slot.store(storage, std::memory_order_release);
  }
  return cast<Kind>(Term(storage));
}

} // namespace

bool verifyOpaqueDialect(const Params &params, EmitError error, bool isType) {
  const Attribute name = params.attributes[0];
  const std::string_view dialect = name.textParam();
  if (!isDialectNamespace(dialect))
    return error() << "invalid dialect namespace '" << name << "'";
  const Context &context = name.getContext();
  if (context.allowUnregisteredDialects || context.findDialect(dialect))
    return true;

  Diagnostic report = error();
  if (isType)
    report << "`!" << name << "<\"" << params.text << "\">` type";
  else
    report << '#' << name << "<\"" << params.text
           << "\"> : " << (params.types[0] ? params.types[0] : NoneType::get(name.getContext()))
           << " attribute";
  return report << " created with unregistered dialect. If this is intended, use "
                   "--allow-unregistered-dialect or set Context::allowUnregisteredDialects";
}

constinit const TermDef IndexType::def = {
    .name = "builtin.index",
    .summary = "A 64-bit integer for sizes and subscripts.",
};

IndexType IndexType::get(Context &context) {
  return getCached<IndexType>(context, context.getImpl().terms.indexType, {});
}

constinit const TermDef IntegerType::def = {
    .name = "builtin.integer",
    .summary = "An integer of any width: `i32`, `si8`, `ui64`.",
    .params = {{"width", ParamKind::Integer}, {"signedness", ParamKind::Integer}},
    .verify = verifyInteger,
};

IntegerType IntegerType::get(Context &context, unsigned width, Signedness signedness) {
  assert(width <= kMaxWidth);
  auto &slots = context.getImpl().terms.signlessTypes;
  if (signedness == Signedness::Signless && width < std::size(slots))
    return getCached<IntegerType>(context, slots[width], {width, static_cast<int64_t>(signedness)});
  return make(context, {.integers = {width, static_cast<int64_t>(signedness)}});
}

IntegerType IntegerType::getChecked(Location location, Context &context, unsigned width,
                                    Signedness signedness) {
  return getCheckedAt<IntegerType>(location, context,
                                   {.integers = {width, static_cast<int64_t>(signedness)}});
}

constinit const TermDef FloatType::def = {
    .name = "builtin.float",
    .summary = "A binary floating-point number: `bf16`, `f16`, `f32`, `f64`, `f80`, `f128`.",
    .params = {{"kind", ParamKind::Integer}},
};

FloatType FloatType::get(Context &context, FloatKind kind) {
  const auto index = static_cast<int64_t>(kind);
  return getCached<FloatType>(context, context.getImpl().terms.floatTypes[index], {index});
}

unsigned FloatType::getWidth() const { return getFloatSemantics().width; }

const FloatSemantics &FloatType::getFloatSemantics() const { return getSemantics(getKind()); }

constinit const TermDef ComplexType::def = {
    .name = "builtin.complex",
    .summary = "A real and an imaginary part of one integer or float type.",
    .params = {{"elementType", ParamKind::Type}},
    .verify = verifyComplex,
};

ComplexType ComplexType::getChecked(Location location, Type element) {
  return getCheckedAt<ComplexType>(location, element.getContext(), {.types = {element}});
}

constinit const TermDef TupleType::def = {
    .name = "builtin.tuple",
    .summary = "A fixed list of values of any types.",
    .params = {{"types", ParamKind::TypeList}},
    .aliasStem = aliasLongTuple,
};

void TupleType::getFlattenedTypes(std::vector<Type> &types) const {
  for (const Type type : getTypes()) {
    if (const auto nested = dyn_cast<TupleType>(type))
      nested.getFlattenedTypes(types);
    else
      types.push_back(type);
  }
}

constinit const TermDef NoneType::def = {
    .name = "builtin.none",
    .summary = "The type of no value.",
};

constinit const TermDef FunctionType::def = {
    .name = "builtin.function",
    .summary = "The inputs and results of a function.",
    .params = {{"numInputs", ParamKind::Integer}, {"types", ParamKind::TypeList}},
};

FunctionType FunctionType::get(Context &context, List<Type> inputs, List<Type> results) {
  SmallVector<Type, 16> types(inputs.begin(), inputs.end());
  types.insert(types.end(), results.begin(), results.end());
  return make(context, {.types = types, .integers = {static_cast<int64_t>(inputs.size())}});
}

constinit const TermDef OpaqueType::def = {
    .name = "builtin.opaque",
    .summary = "A type of a dialect that is not loaded, kept as text.",
    .params = {{"dialect", ParamKind::Attribute}, {"data", ParamKind::String}},
    .verify = verifyOpaqueType,
};

OpaqueType OpaqueType::get(Context &context, std::string_view dialect, std::string_view data) {
  return make(context, {.attributes = {StringAttr::get(context, dialect)}, .text = data});
}

OpaqueType OpaqueType::getChecked(Location location, Context &context, std::string_view dialect,
                                  std::string_view data) {
  return getCheckedAt<OpaqueType>(
      location, context, {.attributes = {StringAttr::get(context, dialect)}, .text = data});
}

unsigned getBitWidth(Type type) {
  if (const auto integer = dyn_cast<IntegerType>(type))
    return integer.getWidth();
  if (!isa<IndexType, FloatType>(type))
    reportMisuse("'" + type.str() + "' has no bit width, since it is not an integer or a float");
  return isa<IndexType>(type) ? 64 : cast<FloatType>(type).getWidth();
}

} // namespace abies
