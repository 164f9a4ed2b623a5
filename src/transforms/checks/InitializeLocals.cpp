// -finit-real= and its kin: gives a value to each local variable that the program leaves without.
// As in gfortran, that excludes components, pointers, allocatables, COMMON and EQUIVALENCE.
#include "abies/ir/Analysis.h"
#include "abies/ir/ShapedTypes.h"
#include "flang/Names.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"

#include <charconv>
#include <cmath>

namespace abies {
namespace {

using namespace hlfir;

FloatAttr getSignalingNan(FloatType type) {
  // The quiet bit is the first of the fraction. Moving it down by one leaves a NaN that signals.
  const FloatBits quiet = FloatAttr::get(type, NAN).getBits();
  const unsigned position = getSemantics(type.getKind()).precision - 2;
  const uint64_t moved = uint64_t(3) << (position - 1) % 64;
  return position > 64 ? FloatAttr::getFromBits(type, quiet.low, quiet.high ^ moved)
                       : FloatAttr::getFromBits(type, quiet.low ^ moved, quiet.high);
}

class Initializer {
public:
  explicit Initializer(const PassOptions &options) : options(options) {}

  void run(FunctionScope &scope, SymbolTables &symbols) const;

private:
  Value makeValue(FirBuilder &b, Type type) const;
  Value makeReal(FirBuilder &b, FloatType type) const;
  void initializeAutomatic(FirBuilder &b, DeclareOp variable) const;
  void initializeSaved(FirBuilder &b, fir::GlobalOp global) const;

  const PassOptions &options;
};

Value Initializer::makeReal(FirBuilder &b, FloatType type) const {
  const std::string_view choice = options.getString("real");
  if (choice.empty())
    return {};
  if (choice == "snan")
    return b.constant(getSignalingNan(type));
  const double infinity = choice == "-inf" ? -INFINITY : INFINITY;
  return b.constant(FloatAttr::get(type, choice == "zero" ? 0 : choice == "nan" ? NAN : infinity));
}

/// Null if the options give this type no value.
Value Initializer::makeValue(FirBuilder &b, Type type) const {
  if (const auto real = dyn_cast<FloatType>(type))
    return makeReal(b, real);
  if (const auto complex = dyn_cast<ComplexType>(type)) {
    const Value part = makeReal(b, cast<FloatType>(complex.getElementType()));
    const Attribute imaginary =
        ArrayAttr::get(b.getContext(), {IntegerAttr::get(b.getIndexType(), 1)});
    return part ? b.create<fir::InsertValueOp>({type}, {b.convert(part, type), part}, {imaginary})
                      .result()
                : part;
  }
  const std::string_view choice = options.getString(isa<IntegerType>(type) ? "integer" : "logical");
  if (choice.empty() || !isa<IntegerType, fir::LogicalType>(type))
    return {};
  int64_t number = choice == "true";
  std::from_chars(choice.data(), choice.data() + choice.size(), number);
  return b.convert(isa<IntegerType>(type) ? b.integer(b.getIntegerType(64), number)
                                          : b.boolean(number != 0),
                   type);
}

void Initializer::initializeAutomatic(FirBuilder &b, DeclareOp variable) const {
  b.setInsertionPointAfter(variable);
  const Value entity = variable.result();
  if (const Value value = makeValue(b, getElementType(entity))) {
    b.create<AssignOp>({}, {value, entity});
  } else if (isString(entity) && options.getBool("zero-strings")) {
    const unsigned kind = cast<fir::CharacterType>(getElementType(entity)).getKind();
    Value bytes = b.mul(getLength(b, entity), b.index(kind));
    for (const Value extent : getExtents(b, entity))
      bytes = b.mul(bytes, extent);
    b.call("abies_zero_text", {getAddress(b, entity), bytes});
  }
}

void Initializer::initializeSaved(FirBuilder &b, fir::GlobalOp global) const {
  // flang writes out a zero that the program asks for.
  Operation *end = global.getBody() ? global.getBody()->back() : nullptr;
  if (!end || !isa<fir::ZeroOp, fir::UndefOp>(end->getOperand(0).getDefiningOp()))
    return;
  b.setInsertionPoint(end);
  const Value empty = end->getOperand(0);
  const auto array = dyn_cast<fir::SequenceType>(empty.getType());
  if (array && std::ranges::count(array.getShape(), 0))
    return;
  Value value = makeValue(b, fir::unwrapSequence(empty.getType()));
  if (value && array) {
    SmallVector<Attribute> bounds;
    for (const int64_t extent : array.getShape())
      for (const int64_t bound : {int64_t(0), extent - 1})
        bounds.push_back(IntegerAttr::get(b.getIndexType(), bound));
    const Attribute range = DenseElementsAttr::get(
        RankedTensorType::get({std::ssize(bounds)}, b.getIndexType()), bounds);
    value = b.create<fir::InsertOnRangeOp>({array}, {empty, value}, {range}).result();
  }
  if (value)
    end->setOperand(0, value);
}

void Initializer::run(FunctionScope &scope, SymbolTables &symbols) const {
  for (const DeclareOp variable : collect<DeclareOp>(scope.function)) {
    const Value memory = variable.operand("memref");
    if (variable.operand("dummy_scope") || variable.operand("storage") ||
        isBoxAddressType(memory.getType()) || !flang::isLocalName(variable.getUniqName()))
      continue;
    FirBuilder b(scope, variable);
    // Storage that has another user is a copy of something, or is shared by entries.
    if (memory.getDefiningOp<fir::AllocaOp>() && memory.hasOneUse())
      initializeAutomatic(b, variable);
    else if (const auto address = memory.getDefiningOp<fir::AddrOfOp>())
      if (const auto global = dyn_cast<fir::GlobalOp>(
              symbols.lookupNearest(address, address.attr<SymbolRefAttr>("symbol"))))
        initializeSaved(b, global);
  }
}

/// A host and its internal procedures share globals, so the functions take turns.
bool initializeLocals(Operation *root, const PassOptions &options) {
  const auto module = cast<ModuleOp>(root);
  TypeFacts types(module);
  SymbolTables symbols;
  std::vector<FunctionScope> scopes;
  for (const func::FuncOp function : collect<func::FuncOp>(module)) {
    scopes.push_back({function, types});
    Initializer(options).run(scopes.back(), symbols);
  }
  addNewSymbols(module, scopes);
  return true;
}

} // namespace

constinit const Pass initializeLocalsPass = {
    .name = "initialize-locals",
    .summary = "Gives local variables a first value.",
    .options = {{"real", "zero, nan, snan, inf or -inf.", PassOption::Kind::String},
                {"integer", "A number.", PassOption::Kind::String},
                {"logical", "true or false.", PassOption::Kind::String},
                {"zero-strings", "Fill strings with null characters."}},
    .run = initializeLocals,
};

} // namespace abies
