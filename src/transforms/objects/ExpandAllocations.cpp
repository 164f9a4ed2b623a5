// Turns the runtime calls of ALLOCATE, DEALLOCATE and MOVE_ALLOC into one inline helper and the
// steps that the object's type needs, where that type is known and the statement has no STAT=.
//
// flang first sets the descriptor's type and bounds, one call at a time, and then asks for storage.
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Temporaries.h"

namespace abies {
namespace {

using namespace hlfir;

/// What the calls before an allocation have said of it.
struct Preparation {
  /// For each dimension, the call that gives its bounds.
  SmallVector<Operation *> bounds;
  /// The call that gives its type, or null.
  Operation *type = nullptr;
};

fir::RecordType findGivenType(Operation *call) {
  const Value given = stripConversions(call->getOperand(1));
  if (const auto description = given.getDefiningOp<fir::TypeDescOp>())
    return dyn_cast<fir::RecordType>(description.getInType());
  const bool isScalarMold = isa<fir::BoxType>(given.getType()) && getRank(given) == 0;
  return isScalarMold ? dyn_cast<fir::RecordType>(getElementType(given)) : fir::RecordType();
}

Preparation findPreparation(Operation *allocation, Value variable) {
  Preparation found = {.bounds = SmallVector<Operation *>(getRank(variable))};
  for (Operation *op = allocation->getPrevious(); op && !found.type; op = op->getPrevious()) {
    if (!flang::isLibraryCall(op))
      continue;
    const bool isAbout =
        !op->getOperands().empty() && stripConversions(op->getOperand(0)) == variable;
    if (isAbout && flang::setsAllocationType(op)) {
      found.type = op;
    } else if (isAbout && flang::setsAllocationBounds(op)) {
      const int64_t dimension = getConstantInteger(op->getOperand(1)).value_or(-1);
      if (dimension >= 0 && dimension < std::ssize(found.bounds))
        found.bounds[dimension] = op;
    } else {
      break;
    }
  }
  return found;
}

/// What a polymorphic variable holds, as an object of its dynamic type.
Value viewAs(FirBuilder &b, Value variable, fir::RecordType type) {
  const Value address = getAddress(b, variable);
  const auto array = dyn_cast<fir::SequenceType>(fir::getPointeeType(address.getType()));
  const Type stored = array ? Type(fir::SequenceType::get(array.getShape(), type)) : type;
  const Value shape = array ? b.shape(getExtents(b, variable)) : Value();
  return declare(b, b.convert(address, fir::ReferenceType::get(stored)), shape);
}

/// `source` is null without SOURCE=.
void expandAllocation(FunctionScope &scope, Operation *call, Value variable, Value source) {
  const Preparation preparation = findPreparation(call, variable);
  const bool isPointer =
      cast<fir::BaseBoxType>(fir::getPointeeType(variable.getType())).isPointer();
  const fir::RecordType given =
      preparation.type ? findGivenType(preparation.type) : fir::RecordType();
  const Type element = isPolymorphic(variable) ? Type(given) : getElementType(variable);
  if (std::ranges::count(preparation.bounds, nullptr) || !element ||
      isa<fir::CharacterType>(element) ||
      (source && (!isa<fir::BoxType>(source.getType()) || getRank(source) != 0 ||
                  getElementType(source) != element)) ||
      !scope.allows("expand an ALLOCATE", call))
    return;

  FirBuilder b(scope, call);
  // A pointer's call stays, since its descriptor may be undefined before.
  if (isPolymorphic(variable) && !isPointer) {
    preparation.type->erase();
    const Type descriptionType = fir::TypeDescType::get(element);
    b.call("abies_set_dynamic_type",
           {variable,
            b.create<fir::TypeDescOp>({descriptionType}, {}, {TypeAttr::get(element)}).result()});
  }
  SmallVector<Value> arguments = {variable};
  for (const Operation *bounds : preparation.bounds)
    arguments.insert(arguments.end(), {bounds->getOperand(2), bounds->getOperand(3)});
  b.call(isPointer ? "abies_allocate_pointer" : "abies_allocate_variable", arguments);

  const Value object =
      isPolymorphic(variable) ? viewAs(b, b.load(variable), given) : b.load(variable);
  if (source)
    b.create<AssignOp>({}, {loadIfScalar(b, declare(b, getAddress(b, source))), object},
                       {{}, {}, b.flag(true)});
  else if (isa<fir::RecordType>(element))
    b.call("_FortranAInitialize", {getDescriptor(b, object)});
  call->erase();
  for (Operation *op : preparation.bounds)
    op->erase();
}

void expandDeallocation(FunctionScope &scope, Operation *call, Value variable) {
  const TypeFacts::Record facts = scope.types.describe(variable.getType());
  if (facts.hasFinalizer || !scope.allows("expand a DEALLOCATE", call))
    return;
  FirBuilder b(scope, call);
  const bool isPointer =
      cast<fir::BaseBoxType>(fir::getPointeeType(variable.getType())).isPointer();
  if (facts.ownsStorage) {
    // The variable lets go first, since a pointer may lie within its own target.
    const Value object = b.load(variable);
    b.call(isPointer ? "abies_detach_pointer" : "abies_detach_variable", {variable});
    releaseComponents(b, object, false);
    releaseStorage(b, object, b.boolean(true));
  } else {
    b.call(isPointer ? "abies_deallocate_pointer" : "abies_deallocate_variable", {variable});
  }
  call->erase();
}

void expandMove(FunctionScope &scope, fir::CallOp call) {
  const ValueRange arguments = call->getOperands();
  if (arguments.size() < 4 || getConstantInteger(arguments[3]) != 0 || !call.result().isUnused() ||
      !scope.allows("expand a MOVE_ALLOC", call))
    return;
  const Value to = stripConversions(arguments[0]), from = stripConversions(arguments[1]);
  const auto isScalarRecord = [](Value variable) {
    const auto box = dyn_cast<fir::BaseBoxType>(fir::getPointeeType(variable.getType()));
    return box && isa<fir::RecordType>(box.getDescribedType());
  };
  FirBuilder(scope, call)
      .call(isScalarRecord(to) && isScalarRecord(from) ? "abies_move_object"
                                                       : "abies_move_allocation",
            {to, from, arguments[2]});
  call->erase();
}

void expandAllocations(FunctionScope &scope) {
  for (const fir::CallOp call : collect<fir::CallOp>(scope.function)) {
    if (flang::callsRuntime(call, "_FortranAMoveAlloc"))
      expandMove(scope, call);
    const std::optional<flang::AllocationCall> matched =
        isLive(call) ? flang::matchAllocationCall(call) : std::nullopt;
    if (!matched || getConstantInteger(matched->hasStat) != 0 || !call.result().isUnused())
      continue;
    const Value variable = stripConversions(call->getOperand(0));
    const auto box = dyn_cast<fir::BaseBoxType>(fir::getPointeeType(variable.getType()));
    if (!box || box.isAssumedRank() || fir::isVolatile(variable.getType()) ||
        (!box.isPointer() && !box.isAllocatable()))
      continue;
    if (matched->deallocates)
      expandDeallocation(scope, call, variable);
    else
      expandAllocation(scope, call, variable,
                       matched->source ? stripConversions(matched->source) : Value());
  }
}

} // namespace

constinit const Pass expandAllocationsPass = {
    .name = "expand-allocations",
    .summary = "Turns ALLOCATE and DEALLOCATE of a known type into inline steps.",
    .run = runOnFunctions<expandAllocations>,
};

} // namespace abies
