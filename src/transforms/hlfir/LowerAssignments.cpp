// Lowers the hlfir.assign operations that are left once every operand has storage. Scalars are
// copied directly where their type allows. The rest goes to the runtime, which minds overlap.
#include "analysis/Aliasing.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Strings.h"
#include "transforms/hlfir/Temporaries.h"

namespace abies {
namespace {

using namespace hlfir;

/// Two records of one type are apart or the same, unless storage association shifts them.
bool mayOverlapInPart(Value to, Value from) {
  const Access target(to, false, true, false), source(from, true, false, false);
  const auto mayBeShifted = [](const Place &place) {
    return place.member || place.origin == Place::Origin::Unknown ||
           place.origin == Place::Origin::PointerTarget;
  };
  return mayOverlap(target, source) && (mayBeShifted(target.place) || mayBeShifted(source.place));
}

void copyRecord(FirBuilder &b, Value to, Value from) {
  const bool isApart = !mayOverlapInPart(to, from);
  const Value target = getAddress(b, to);
  const Type type = fir::ReferenceType::get(getElementType(to), fir::isVolatile(from.getType()));
  b.create<fir::CopyOp>({}, {b.convert(getAddress(b, from), type), target}, {b.flag(isApart)});
}

/// For a scalar that keeps its storage. False if its type needs the runtime.
bool assignScalar(FirBuilder &b, AssignOp op, Value to, Value from) {
  if (isPolymorphic(to))
    return false;
  const TypeFacts::Record facts = b.scope.types.describe(to.getType());
  if (holdsNumbers(to) && holdsNumbers(from)) {
    const Value value = loadIfScalar(b, from);
    b.store(value, getAddress(b, to));
  } else if (isString(to) && isString(from)) {
    assignString(b, to, from);
  } else if (isa<fir::RecordType>(getElementType(to)) && isVariable(from) &&
             (facts.isPlain() || (op.hasAttr("temporary_lhs") && !facts.ownsStorage))) {
    copyRecord(b, to, from);
  } else {
    return false;
  }
  return true;
}

/// For a scalar allocatable of intrinsic type. False for any other.
bool assignAllocatableScalar(FirBuilder &b, AssignOp op, Value to, Value from) {
  if (isPolymorphic(to) || op.hasAttr("keep_lhs_length_if_realloc"))
    return false;
  if (isString(to) && isString(from)) {
    b.call("abies_set_text", {to, getAddress(b, from), countBytes(b, from)});
    return true;
  }
  if (!holdsNumbers(to) || !holdsNumbers(from))
    return false;
  const Value value = loadIfScalar(b, from), storage = b.call("abies_storage_for", {to});
  b.store(value, b.convert(storage, fir::ReferenceType::get(getElementType(to))));
  b.call("abies_adopt", {to, storage});
  return true;
}

void assignByRuntime(FirBuilder &b, AssignOp op, Value to, Value from) {
  if (holdsNumbers(to) && getRank(from) == 0 && holdsNumbers(from))
    from = b.convert(loadIfScalar(b, from), getElementType(to));
  const Value source = getDescriptor(b, from);
  std::string_view function =
      op.hasAttr("temporary_lhs") ? "_FortranAAssignTemporary" : "_FortranAAssign";
  if (op.hasAttr("keep_lhs_length_if_realloc")) {
    function = "_FortranAAssignExplicitLengthCharacter";
  } else if (op.hasAttr("realloc") && isPolymorphic(to) && !op.hasAttr("temporary_lhs")) {
    function = "_FortranAAssignPolymorphic";
  } else if (!op.hasAttr("realloc")) {
    // The runtime must not take the left side for an allocatable.
    Value target = getDescriptor(b, to);
    const Type plain = DeclareOp::getVariableType(target.getType(), false);
    if (!target.getDefiningOp<fir::EmboxOp>() || plain != target.getType())
      target = b.create<fir::ReboxOp>({plain}, {target}).result();
    to = b.temporary(plain, ".target");
    b.store(target, to);
  }
  b.call(function, {to, source});
}

void lowerAssignment(FunctionScope &scope, AssignOp op) {
  FirBuilder b(scope, op);
  const Value from = dereference(b, op.operand("rhs"));
  const bool reallocates = op.hasAttr("realloc");
  const Value to = reallocates ? op.operand("lhs") : dereference(b, op.operand("lhs"));
  const auto isAssumedRank = [](Value entity) {
    const auto box = dyn_cast<fir::BaseBoxType>(fir::unwrapAddress(entity.getType()));
    return box && box.isAssumedRank();
  };
  if (isExpression(from) || (isAssumedRank(to) && !reallocates) ||
      (!isVariable(from) && !holdsNumbers(from))) {
    scope.refuse(op);
    return;
  }
  const bool isScalar = getRank(to) == 0 && getRank(from) == 0 && !isAssumedRank(to);
  if (!isScalar || !(reallocates ? assignAllocatableScalar : assignScalar)(b, op, to, from))
    assignByRuntime(b, op, to, from);
  op->erase();
}

void lowerAssignments(FunctionScope &scope) {
  for (const AssignOp op : collect<AssignOp>(scope.function))
    lowerAssignment(scope, op);
}

} // namespace

constinit const Pass lowerAssignmentsPass = {
    .name = "lower-assignments",
    .summary = "Turns HLFIR's assignments between variables into copies and calls of the runtime.",
    .run = runOnFunctions<lowerAssignments>,
};

} // namespace abies
