#include "analysis/Aliasing.h"

#include "abies/dialects/Func.h"
#include "analysis/TypeFacts.h"

namespace abies {
namespace {

using fir::VariableFlags;
using Origin = Place::Origin;
using Step = Place::Step;

/// The operand that an operation's results are a view of, or null.
Value getViewed(Operation *op) {
  size_t group = 0;
  for (const ValueSpec &spec : op->getDef().operands) {
    if (spec.effect == Effect::View)
      return op->getOperandGroup(group).front();
    ++group;
  }
  if (const auto value = dyn_cast<hlfir::AsExprOp>(op); value && value.isMove())
    return value.operand("var");
  if (isa<hlfir::ExactlyOnceOp>(op))
    return hlfir::getYield(op->getRegion()).operand("entity");
  if (isa<arith::SelectOp>(op) && op->getOperand(2).getDefiningOp<fir::AbsentOp>())
    return op->getOperand(1);
  return {};
}

/// See Step::view.
Value findView(Value array) {
  Operation *op = array.getDefiningOp();
  if (isa<fir::BoxAddrOp>(op))
    op = op->getOperand(0).getDefiningOp();
  if (isa<fir::LoadOp, fir::CoordinateOp>(op))
    return {};
  return Declaration(op) ? op->getResult() : array;
}

/// Builds a path from the inside out.
class Tracer {
public:
  Place run(Value address);

private:
  /// These give the value to go on with, or null once the root is found.
  Value visit(Value value);
  Value visitDeclaration(Declaration variable);
  Value visitLoad(fir::LoadOp load);
  Value stopAt(Origin origin, Value root);

  void addDesignator(hlfir::DesignateOp op);
  void addCoordinates(fir::CoordinateOp op);
  void addSubscripts(Operation *op, Value view) {
    place.path.push_back({.kind = Step::Kind::Subscripts, .subscripts = op, .view = view});
  }
  void addComponent(Type record, int32_t field) {
    place.path.push_back({.kind = Step::Kind::Component, .field = field, .record = record});
  }

  Place place;
};

Place Tracer::run(Value address) {
  while (address)
    address = visit(address);
  std::ranges::reverse(place.path);
  return std::move(place);
}

Value Tracer::stopAt(Origin origin, Value root) {
  place.origin = origin;
  place.root = root;
  return {};
}

Value Tracer::visit(Value value) {
  if (fir::isVolatile(value.getType()) || isSignlessOrIndex(value.getType()))
    return stopAt(Origin::Unknown, value);
  Operation *op = value.getDefiningOp();
  if (!op) {
    // An argument with no declaration has no known attributes.
    const bool isResult = isa<hlfir::EvaluateInMemoryOp>(value.getParentBlock()->getParentOp());
    return stopAt(isResult ? Origin::Local : Origin::Unknown, value);
  }
  if (const Declaration variable(op); variable)
    return visitDeclaration(variable);
  if (const auto load = dyn_cast<fir::LoadOp>(op))
    return visitLoad(load);
  if (isa<fir::AddrOfOp>(op))
    return stopAt(Origin::Global, value);
  if (isa<fir::AbsentOp, fir::ZeroOp>(op))
    return stopAt(Origin::Constant, value);

  if (const auto designator = dyn_cast<hlfir::DesignateOp>(op))
    addDesignator(designator);
  else if (const auto coordinate = dyn_cast<fir::CoordinateOp>(op))
    addCoordinates(coordinate);
  else if (const auto element = dyn_cast<fir::ArrayCoorOp>(op))
    addSubscripts(element.operand("slice") ? nullptr : op, findView(op->getOperand(0)));
  if (const Value viewed = getViewed(op))
    return viewed;
  if (isa<hlfir::ApplyOp>(op))
    return op->getOperand(0);
  const bool isNew =
      isa<hlfir::ExprType>(value.getType()) ||
      isa<fir::AllocaOp, fir::AllocMemOp, hlfir::AssociateOp, hlfir::ForallIndexOp>(op);
  return stopAt(isNew ? Origin::Local : Origin::Unknown, op->getResult());
}

Value Tracer::visitDeclaration(Declaration variable) {
  const Value name = variable->getResult();
  if (variable.has(VariableFlags::Volatile) || variable.has(VariableFlags::Asynchronous) ||
      variable.has(VariableFlags::CrayPointee) || variable->getAttr(kSharesStorageAttr))
    return stopAt(Origin::Unknown, name);
  place.isTarget |= variable.has(VariableFlags::Target);
  place.isCaptured |= variable.has(VariableFlags::InternalAssoc);
  if (variable.has(VariableFlags::Parameter))
    return stopAt(Origin::Constant, name);
  if (const Value storage = variable.getStorage()) {
    place.member = variable;
    const Value root = stripConversions(storage);
    const bool isLocal = root.getDefiningOp<fir::AllocaOp>() != nullptr;
    // Another member of a local group may be a target or be captured.
    place.isCaptured |= isLocal;
    return stopAt(isLocal                               ? Origin::Local
                  : root.getDefiningOp<fir::AddrOfOp>() ? Origin::Global
                                                        : Origin::Unknown,
                  root);
  }
  if (variable.has(VariableFlags::HostAssoc))
    return stopAt(Origin::Host, name);
  const Value memory = variable.getMemory();
  const bool isArgument =
      memory.isArgument() && isa<func::FuncOp>(memory.getParentBlock()->getParentOp());
  const bool isDummy = variable.isDummy() || isArgument;
  // A pointer that is an argument may be re-associated under its other name.
  place.isTarget |=
      variable.has(VariableFlags::Pointer) && (isDummy || memory.getDefiningOp<fir::AddrOfOp>());
  return isDummy ? stopAt(Origin::Dummy, name) : memory;
}

Value Tracer::visitLoad(fir::LoadOp load) {
  const auto box = dyn_cast<fir::BaseBoxType>(load.result().getType());
  if (box && box.isAllocatable()) {
    place.path.push_back({.kind = Step::Kind::Allocation});
    return load.operand("memref");
  }
  const Declaration pointer(load.operand("memref").getDefiningOp());
  if (!box || !box.isPointer() || (pointer && pointer.has(VariableFlags::CrayPointee)))
    return stopAt(Origin::Unknown, load.result());
  place.isTarget = true;
  return stopAt(Origin::PointerTarget, load.result());
}

void Tracer::addDesignator(hlfir::DesignateOp op) {
  const Value base = op.operand("memref");
  const auto component = op.attr<StringAttr>("component");
  if (!op.operands("indices").empty())
    addSubscripts(op, component ? Value() : findView(base));
  if (!component)
    return;
  const auto record = cast<fir::RecordType>(hlfir::getFortranElementType(base.getType()));
  addComponent(record, record.findField(component.getValue()));
  if (!hlfir::getFortranShape(base.getType()).empty())
    addSubscripts(nullptr, {});
}

void Tracer::addCoordinates(fir::CoordinateOp op) {
  const std::vector<fir::Coordinate> indices = op.getIndices();
  const Type base = fir::getReferencedType(op.operand("ref").getType());
  if (indices.size() == 1 && !indices[0].value)
    addComponent(base, indices[0].field);
  else if (isa<fir::SequenceType>(base) && !isa<fir::RecordType>(fir::unwrapSequence(base)))
    addSubscripts(nullptr, {});
  else
    addComponent({}, 0);
}

bool haveSameRoot(const Place &first, const Place &second,
                  FunctionRef<bool(Value, Value)> areEqual) {
  const auto left = first.root.getDefiningOp<fir::AddrOfOp>(),
             right = second.root.getDefiningOp<fir::AddrOfOp>();
  if (left && right)
    return left.getSymbol() == right.getSymbol();
  return first.root == second.root || (areEqual && areEqual(first.root, second.root));
}

bool rootsMayOverlap(const Place &first, const Place &second) {
  if (!first.isTarget || !second.isTarget)
    return false;
  const auto hasOtherNames = [](const Place &place) {
    return place.origin != Origin::Local && place.origin != Origin::Global;
  };
  return hasOtherNames(first) || hasOtherNames(second);
}

bool membersMayOverlap(Declaration first, Declaration second) {
  if (first.getStorageOffset() > second.getStorageOffset())
    std::swap(first, second);
  const std::optional<int64_t> size =
      getIntrinsicSize(fir::unwrapAddress(first.getMemory().getType()));
  return !size ||
         second.getStorageOffset() - first.getStorageOffset() < static_cast<uint64_t>(*size);
}

bool pathsMayMeet(const Access &first, const Access &second,
                  FunctionRef<bool(Value, Value)> areEqual,
                  SmallVector<SubscriptPair> *conditions) {
  List<Step> left = first.place.path, right = second.place.path;
  const auto startsWithSubscripts = [](List<Step> path) {
    return !path.empty() && path.front().kind == Step::Kind::Subscripts;
  };
  while (!left.empty() && !right.empty()) {
    const Step &one = left.front(), &other = right.front();
    if (one.kind != other.kind)
      return true;
    if (one.kind == Step::Kind::Component && (!one.record || one.record != other.record))
      return true;
    if (one.field != other.field)
      return false;
    const bool isSameView = one.view == other.view ||
                            (one.view && other.view && areEqual && areEqual(one.view, other.view));
    if (conditions && one.subscripts && other.subscripts && isSameView)
      conditions->emplace_back(one.subscripts, other.subscripts);
    left = left.dropFront();
    right = right.dropFront();
    // An element of a section takes one step more than an element of the array.
    while (one.kind == Step::Kind::Subscripts &&
           startsWithSubscripts(left) != startsWithSubscripts(right)) {
      List<Step> &longer = startsWithSubscripts(left) ? left : right;
      longer = longer.dropFront();
    }
  }
  // A descriptor is not the storage that it describes.
  const bool holdsRest = left.empty() ? first.isDeep : second.isDeep;
  return holdsRest || std::ranges::none_of(left.empty() ? right : left, [](const Step &step) {
           return step.kind == Step::Kind::Allocation;
         });
}

/// No pointer and no EQUIVALENCE lets a number or a string lie over a descriptor.
bool isDescriptorAgainstData(const Access &descriptor, const Access &data) {
  const Type stored = fir::unwrapSequence(fir::getReferencedType(data.address.getType()));
  return !descriptor.isDeep && hlfir::isBoxAddressType(descriptor.address.getType()) && stored &&
         (hlfir::isTrivial(stored) || isa<fir::CharacterType>(stored)) && !isInteger(stored, 8);
}

} // namespace

Place findPlace(Value address) { return Tracer().run(address); }

bool mayOverlap(const Access &first, const Access &second, FunctionRef<bool(Value, Value)> areEqual,
                SmallVector<SubscriptPair> *conditions) {
  const Place &one = first.place, &other = second.place;
  if (one.origin == Origin::Constant || other.origin == Origin::Constant ||
      isDescriptorAgainstData(first, second) || isDescriptorAgainstData(second, first))
    return false;
  if (one.origin == Origin::Unknown || other.origin == Origin::Unknown)
    return true;
  if (!haveSameRoot(one, other, areEqual))
    return rootsMayOverlap(one, other);
  if (static_cast<Operation *>(one.member) != other.member)
    return !one.member || !other.member || membersMayOverlap(one.member, other.member);
  return pathsMayMeet(first, second, areEqual, conditions);
}

bool hasOneName(Declaration variable) {
  constexpr VariableFlags exposing[] = {VariableFlags::Target, VariableFlags::Pointer,
                                        VariableFlags::Volatile, VariableFlags::Asynchronous,
                                        VariableFlags::CrayPointer};
  return !sharesStorage(variable) &&
         std::ranges::none_of(exposing, [&](VariableFlags flag) { return variable.has(flag); });
}

bool isPrivate(Declaration variable) {
  const Value memory = variable.getMemory();
  return hasOneName(variable) && !variable.has(VariableFlags::InternalAssoc) &&
         memory.getDefiningOp<fir::AllocaOp>() && memory.hasOneUse();
}

} // namespace abies
