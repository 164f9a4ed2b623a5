// Initializes, destroys and assigns objects of a known type by code written for that type, where
// the runtime would interpret the type's description. It runs once every operand has storage.
#include "analysis/Aliasing.h"
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"
#include "transforms/objects/DefaultValues.h"
#include "transforms/objects/TypeProcedures.h"

namespace abies {
namespace {

using namespace hlfir;

/// Beyond this, copying a whole default value costs more than setting the components that have one.
constexpr int64_t largestDefaultValue = 2048;

/// Null unless the entity's dynamic type is its declared type, and its rank is known.
fir::RecordType getKnownType(Value entity) {
  const auto box = dyn_cast<fir::BaseBoxType>(fir::unwrapAddress(entity.getType()));
  if (isPolymorphic(entity) || fir::isVolatile(entity.getType()) || (box && box.isAssumedRank()))
    return {};
  return dyn_cast<fir::RecordType>(getElementType(entity));
}

/// What a descriptor that was made for the runtime describes.
Value getDescribed(Value argument) {
  const Value descriptor = stripConversions(argument);
  const auto box = descriptor.getDefiningOp<fir::EmboxOp>();
  const bool isPlainScalar = box && getRank(descriptor) == 0 && !isPolymorphic(descriptor) &&
                             getRank(box.operand("memref")) == 0 &&
                             getElementType(box.operand("memref")) == getElementType(descriptor);
  return isPlainScalar ? box.operand("memref") : descriptor;
}

/// Whether it may be an allocatable that is not allocated, which the runtime would pass over.
bool mayLackStorage(Value object) {
  const auto box = dyn_cast<fir::BaseBoxType>(object.getType());
  return box ? box.isAllocatable() || box.isPointer() : !isa<fir::ReferenceType>(object.getType());
}

class Specializer {
public:
  explicit Specializer(ModuleOp module)
      : module(module), types(module), defaults(module), procedures(module, types) {}

  void run();

private:
  bool rewrite(FirBuilder &b, Operation *op);
  bool initialize(FirBuilder &b, Operation *call);
  bool destroy(FirBuilder &b, Operation *call, bool finalizes);
  bool assign(FirBuilder &b, AssignOp op);

  ModuleOp module;
  TypeFacts types;
  DefaultValues defaults;
  TypeProcedures procedures;
};

bool Specializer::initialize(FirBuilder &b, Operation *call) {
  const Value object = getDescribed(call->getOperand(0));
  const fir::RecordType type = getKnownType(object);
  if (!type || !b.scope.allows("initialize by type", call))
    return false;
  if (defaults.isUnneeded(type))
    return true;
  const Value value =
      types.describe(type).size <= largestDefaultValue ? defaults.getAddress(b, type) : Value();
  if (!value)
    return false;
  Values indices;
  if (getRank(object) > 0)
    b.openLoops(getExtents(b, object), indices);
  const Value element = getAddress(b, getElement(b, object, indices));
  b.create<fir::CopyOp>({}, {value, b.convert(element, value.getType())}, {b.flag(true)});
  return true;
}

bool Specializer::destroy(FirBuilder &b, Operation *call, bool finalizes) {
  const Value object = getDescribed(call->getOperand(0));
  const fir::RecordType type = getKnownType(object);
  const TypeFacts::Record facts = types.describe(object.getType());
  if (!type || (finalizes && facts.hasFinalizer) || !procedures.isClosed(type) ||
      !b.scope.allows("destroy by type", call))
    return false;
  if (facts.ownsStorage && mayLackStorage(object))
    ifAllocated(b, object, [&] { procedures.destroy(b, object); });
  else if (facts.ownsStorage)
    procedures.destroy(b, object);
  return true;
}

bool Specializer::assign(FirBuilder &b, AssignOp op) {
  const Value to = op.operand("lhs"), from = op.operand("rhs");
  const fir::RecordType type = getKnownType(to);
  if (!type || getKnownType(from) != type || !isVariable(from))
    return false;
  const TypeFacts::Record facts = types.describe(type);
  const bool isFresh = op.hasAttr("temporary_lhs"), reallocates = op.hasAttr("realloc");
  if ((!isFresh || reallocates) && (facts.hasFinalizer || facts.hasDefinedAssignment))
    return false;
  // Two scalars of a closed type are the same or apart, but arrays may be shifted.
  const bool mayBeShifted =
      getRank(to) > 0 && (reallocates || (!isFresh && mayOverlap(Access(to, false, true, true),
                                                                 Access(from, true, false, true))));
  if ((!facts.ownsStorage && !reallocates) || mayBeShifted || !procedures.isClosed(type) ||
      !b.scope.allows("assign by type", op))
    return false;

  if (!reallocates) {
    isFresh ? procedures.copy(b, to, from) : procedures.assign(b, to, from);
    return true;
  }
  const Value source = getAddress(b, from), storage = b.call("abies_storage_for", {to});
  const Value target = b.convert(storage, fir::ReferenceType::get(type));
  if (facts.ownsStorage) {
    const Type integer = b.getIntegerType(64);
    const Value isKept = b.compare(arith::CmpIPredicate::ne, b.convert(getAddress(b, to), integer),
                                   b.integer(integer, 0));
    b.branch(
        isKept, [&] { procedures.assign(b, target, source); },
        [&] { procedures.copy(b, target, source); });
  } else {
    b.create<fir::CopyOp>({}, {b.convert(source, target.getType()), target});
  }
  b.call("abies_adopt", {to, storage});
  return true;
}

bool Specializer::rewrite(FirBuilder &b, Operation *op) {
  if (const auto assignment = dyn_cast<AssignOp>(op))
    return assign(b, assignment);
  if (op->getOperands().empty() || !op->getResults().empty())
    return false;
  if (flang::callsRuntime(op, "_FortranAInitialize"))
    return initialize(b, op);
  const bool finalizes = flang::callsRuntime(op, "_FortranADestroy");
  return (finalizes || flang::callsRuntime(op, "_FortranADestroyWithoutFinalization")) &&
         destroy(b, op, finalizes);
}

void Specializer::run() {
  std::vector<FunctionScope> scopes;
  for (Operation *op : *module.getBody())
    if (const auto function = dyn_cast<func::FuncOp>(op); function && !function.isDeclaration())
      scopes.push_back({function, types});
  for (FunctionScope &scope : scopes) {
    for (Operation *op : collectAny<AssignOp, fir::CallOp>(scope.function))
      if (FirBuilder b(scope, op); rewrite(b, op))
        op->erase();
  }
  std::ranges::copy(procedures.scopes, std::back_inserter(scopes));
  addNewSymbols(module, scopes);
}

bool specializeTypes(Operation *module, const PassOptions &) {
  Specializer(cast<ModuleOp>(module)).run();
  return true;
}

} // namespace

constinit const Pass specializeTypesPass = {
    .name = "specialize-types",
    .summary = "Initializes, destroys and assigns objects by code written for their type.",
    .run = specializeTypes,
};

} // namespace abies
