// FIR's multi-way branches: SELECT CASE, SELECT RANK, SELECT TYPE and the computed GO TO.
#include "conversion/fir/Descriptor.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Branches.h"

namespace abies::lowering {
namespace {

using fir::SwitchCase;

Block *getEdge(FunctionLowering &lowering, const SwitchCase &arm) {
  return lowering.getEdge(arm.successor, arm.operands);
}

/// With no default, the selector must match one of the arms.
Block *getDefaultEdge(FunctionLowering &lowering, List<SwitchCase> arms) {
  const SwitchCase *found = std::ranges::find_if(arms, &SwitchCase::isDefault);
  if (found != arms.end())
    return getEdge(lowering, *found);
  Block *nowhere = lowering.addBlock();
  Builder builder = lowering.b;
  builder.setInsertionPointToEnd(nowhere);
  builder.create<emitc::UnreachableOp>();
  return nowhere;
}

/// Where the test after that of `arm` reads best: just before its own arm, so that the tests become
/// a chain of `else if`. Null if the arms are not in that order.
const Block *findNextArm(Operation *op, List<SwitchCase> arms, const SwitchCase &arm) {
  const Block *previous = op->getBlock();
  const Block *next = nullptr;
  for (const SwitchCase &other : arms) {
    if (other.isDefault())
      continue;
    if (other.successor->getNumber() <= previous->getNumber())
      return nullptr;
    next = previous == arm.successor ? other.successor : next;
    previous = other.successor;
  }
  const SwitchCase *last = std::ranges::find_if(arms, &SwitchCase::isDefault);
  const bool endsChain = last != arms.end() && last->successor->getNumber() > previous->getNumber();
  return next ? next : endsChain ? last->successor : nullptr;
}

void lowerSelect(FunctionLowering &lowering, Operation *op) {
  const std::vector<SwitchCase> arms = fir::getSwitchCases(op);
  const Lowered &selector = lowering[op->getOperand(0)];
  std::vector<int64_t> values;
  std::vector<Block *> targets = {getDefaultEdge(lowering, arms)};
  for (const SwitchCase &arm : arms) {
    if (arm.isDefault())
      continue;
    values.push_back(cast<IntegerAttr>(arm.tag).getInt());
    targets.push_back(getEdge(lowering, arm));
  }
  emitSwitch(lowering.b,
             selector.box ? Descriptor(lowering, selector.box).getRank() : selector.value, values,
             targets);
}

/// Tries to write the arms as the cases of a `switch`, spelling out short intervals.
bool lowerCasesAsSwitch(FunctionLowering &lowering, Value selector, List<SwitchCase> arms) {
  constexpr uint64_t longestInterval = 8;
  std::vector<int64_t> values;
  std::vector<const SwitchCase *> owners;
  for (const SwitchCase &arm : arms) {
    if (arm.isDefault())
      continue;
    const std::optional<int64_t> low = constantOf(lowering.get(arm.bounds.front()));
    const std::optional<int64_t> high = constantOf(lowering.get(arm.bounds.back()));
    if (!low || !high || isa<fir::LowerBoundAttr, fir::UpperBoundAttr>(arm.tag) ||
        static_cast<uint64_t>(*high) - static_cast<uint64_t>(*low) >= longestInterval)
      return false;
    for (int64_t offset = 0; offset <= *high - *low; ++offset) {
      values.push_back(*low + offset);
      owners.push_back(&arm);
    }
  }
  std::vector<Block *> targets = {getDefaultEdge(lowering, arms)};
  for (const SwitchCase *arm : owners)
    targets.push_back(getEdge(lowering, *arm));
  emitSwitch(lowering.b, selector, values, targets);
  return true;
}

void lowerSelectCase(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const std::vector<SwitchCase> arms = fir::getSwitchCases(op);
  const Value selector = lowering[op->getOperand(0)].value;
  const IntegerShape shape = selector ? b.shapeOf(selector.getType()) : IntegerShape();
  if (!shape) {
    lowering.refuse(op) << " on " << op->getOperand(0).getType();
    return;
  }
  if (!shape.isUnsigned && lowerCasesAsSwitch(lowering, selector, arms))
    return;
  for (const SwitchCase &arm : arms) {
    if (arm.isDefault())
      continue;
    const auto test = [&](CmpPredicate predicate, Value bound) {
      return b.compare(predicate, selector, b.cast(lowering.get(bound), selector.getType()));
    };
    Value matches = test(isa<fir::PointIntervalAttr>(arm.tag) ? CmpPredicate::Eq
                         : isa<fir::UpperBoundAttr>(arm.tag)  ? CmpPredicate::Le
                                                              : CmpPredicate::Ge,
                         arm.bounds.front());
    if (isa<fir::ClosedIntervalAttr>(arm.tag))
      matches = b.logicalAnd(matches, test(CmpPredicate::Le, arm.bounds.back()));
    emitBranchIf(lowering, matches, getEdge(lowering, arm), findNextArm(op, arms, arm));
  }
  emitBranch(b, getDefaultEdge(lowering, arms));
}

/// How many types a derived type extends.
int countAncestors(FunctionLowering &lowering, Type type) {
  constexpr int deepest = 10000;
  int count = 0;
  for (auto record = dyn_cast<fir::RecordType>(type); record && count < deepest; ++count) {
    const auto info =
        dyn_cast<fir::TypeInfoOp>(lowering.symbols.findOther(lowering.b.text(record.getName())));
    record = info ? info.getParentType() : fir::RecordType();
  }
  return count;
}

void lowerSelectType(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  std::vector<SwitchCase> arms = fir::getSwitchCases(op);
  // TYPE IS comes before CLASS IS, and a nearer ancestor before a further one.
  std::ranges::stable_sort(arms, std::greater(), [&](const SwitchCase &arm) {
    const auto ancestor = dyn_cast<fir::SubclassAttr>(arm.tag);
    return ancestor ? countAncestors(lowering, ancestor.getType()) : INT32_MAX;
  });
  for (const SwitchCase &arm : arms) {
    if (arm.isDefault())
      continue;
    Descriptor selector(lowering, op->getOperand(0));
    const Type guard = arm.tag.typeParams()[0];
    Value matches = b.compare(CmpPredicate::Eq, selector.getTypeCode(), getTypeCode(b, guard));
    if (isa<fir::RecordType>(guard)) {
      // Only a descriptor of a derived type is sure to have a description.
      if (!isa<NoneType>(fir::getScalarType(op->getOperand(0).getType())))
        matches = b.boolean(true);
      const Value actual =
          b.select(matches, selector.getTypeInfo(), b.zero(b.types.typeInfoPointer));
      const Value wanted = lowering.getTypeInfo(guard);
      matches = b.compute(isa<fir::SubclassAttr>(arm.tag) ? "abies_type_extends" : "abies_type_is",
                          b.types.boolean, {actual, wanted});
    }
    emitBranchIf(lowering, matches, getEdge(lowering, arm), findNextArm(op, arms, arm));
  }
  emitBranch(b, getDefaultEdge(lowering, arms));
}

} // namespace

void addSelectRules(Rules &rules) {
  rules.add(fir::selectDef, lowerSelect);
  rules.add(fir::selectRankDef, lowerSelect);
  rules.add(fir::selectCaseDef, lowerSelectCase);
  rules.add(fir::selectTypeDef, lowerSelectType);
}

} // namespace abies::lowering
