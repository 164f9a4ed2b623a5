// Reaching the clauses of any construct by name, and the verifiers.
#include "dialects/omp/Attributes.h"

namespace abies::omp {
namespace {

/// The position of the first argument for a clause; or the number of arguments, for another name.
size_t findFirstArgument(const Operation *op, std::string_view group) {
  size_t position = 0;
  for (const MappingClause &clause : mappingClauses) {
    if (clause.group == group)
      break;
    if (hasMappingClause(op->getDef(), clause))
      position += getClause(op, clause.group).size();
  }
  return position;
}

size_t getLength(Attribute list) {
  if (const auto dense = dyn_cast<DenseArrayAttr>(list))
    return dense.getValues().size();
  return list ? cast<ArrayAttr>(list).size() : 0;
}

bool verifyLists(Operation *op) {
  const auto check = [&](std::string_view group, std::string_view list, bool isNeeded) -> bool {
    const Attribute entries = list.empty() ? Attribute() : op->getAttr(list);
    if (list.empty() || findGroup(op->getDef(), group) < 0 || (!entries && !isNeeded) ||
        getLength(entries) == getClause(op, group).size())
      return true;
    return op->emitOpError() << "needs an entry of '" << list << "' for each variable";
  };
  for (const MappingClause &clause : mappingClauses)
    if (!check(clause.group, clause.symbols, true) ||
        !check(clause.group, clause.byReference, false))
      return false;
  return check("depend_vars", "depend_kinds", true) && check("aligned_vars", "alignments", true) &&
         check("copyprivate_vars", "copyprivate_syms", false) &&
         (!isa<TargetOp>(op) || check("private_vars", "private_maps", false));
}

bool verifyArguments(Operation *op) {
  const Operation *owner = isa<SectionOp>(op) ? op->getParentOp() : op;
  std::vector<Type> types;
  for (const MappingClause &clause : mappingClauses)
    if (hasMappingClause(owner->getDef(), clause))
      for (const Value variable : getClause(owner, clause.group))
        types.push_back(variable.getType());
  const std::vector<Type> given = op->getRegion().front()->getArguments().getTypes();
  // A mapped variable may change its type on the way.
  if (isa<TargetOp, TargetDataOp>(op) ? given.size() != types.size() : given != types)
    return op->emitOpError() << "region must have an argument like each variable of the clauses";
  return true;
}

} // namespace

int findGroup(const OpDef &def, std::string_view name) {
  const auto *found = std::ranges::find(def.operands, name, &ValueSpec::name);
  return found == def.operands.end() ? -1 : static_cast<int>(found - def.operands.begin());
}

ValueRange getClause(const Operation *op, std::string_view group) {
  const int index = findGroup(op->getDef(), group);
  return index < 0 ? ValueRange() : op->getOperandGroup(index);
}

Value getClauseValue(const Operation *op, std::string_view group) {
  const ValueRange values = getClause(op, group);
  return values.empty() ? Value() : values.front();
}

void setClause(Operation *op, std::string_view group, ValueRange values) {
  op->setOperandGroup(findGroup(op->getDef(), group), values);
}

ValueRange getClauseArguments(const Operation *op, std::string_view group) {
  return op->getRegion().front()->getArguments().slice(findFirstArgument(op, group),
                                                       getClause(op, group).size());
}

void eraseClause(Operation *op, std::string_view group) {
  const size_t count = getClause(op, group).size(), first = findFirstArgument(op, group);
  if (count == 0)
    return;
  const auto *clause = std::ranges::find(mappingClauses, group, &MappingClause::group);
  if (clause != std::end(mappingClauses) && hasMappingClause(op->getDef(), *clause)) {
    Block *entry = op->getRegion().front();
    for (size_t index = first + count; index-- > first;) {
      entry->eraseArgument(index);
      for (Operation *inner : Chain<Operation>(isa<SectionsOp>(op) ? entry->front() : nullptr))
        if (isa<SectionOp>(inner))
          inner->getRegion().front()->eraseArgument(index);
    }
    for (const std::string_view list : {clause->symbols, clause->byReference})
      if (!list.empty())
        op->setAttr(list, {});
  }
  setClause(op, group, {});
}

std::string_view getKeyword(Attribute attribute) {
  if (!attribute)
    return {};
  const EnumDef &cases = getCases(attribute.getDef());
  const auto *found =
      std::ranges::find(cases.cases, attribute.integerParams()[0], &EnumCase::value);
  return found == cases.cases.end() ? "" : found->keyword;
}

bool isLoopWrapper(const Operation *op) {
  return isa<WsloopOp, SimdOp, DistributeOp, LoopOp, TaskloopOp>(op);
}

LoopNestOp getLoopNest(Operation *wrapper) {
  while (isLoopWrapper(wrapper))
    wrapper = wrapper->getRegion().front()->front();
  return cast<LoopNestOp>(wrapper);
}

bool verifyConstruct(Operation *op) {
  if (!verifyLists(op) || (!op->getRegions().empty() && !verifyArguments(op)))
    return false;
  if (getClause(op, "linear_vars").size() != getClause(op, "linear_step_vars").size() ||
      getClause(op, "allocate_vars").size() != getClause(op, "allocator_vars").size())
    return op->emitOpError()
           << "needs a step for each linear variable, and an allocator for each allocated one";
  if (!isLoopWrapper(op))
    return true;
  const Block *body = op->getRegion().front();
  if (body->front() != body->back() ||
      (!isa<LoopNestOp>(body->front()) && !isLoopWrapper(body->front())))
    return op->emitOpError() << "must hold just a loop nest or another wrapper";
  return true;
}

bool LoopNestOp::verify() const {
  if (getDepth() == 0 || op->getOperands().size() != 3 * getCounters().size())
    return op->emitOpError() << "needs two bounds and a step for each of its counters";
  for (const Use &bound : op->getUses())
    if (const Type type = bound.get().getType();
        !isa<IntegerType, IndexType>(type) ||
        type != getCounters()[bound.getOperandIndex() % getDepth()].getType())
      return op->emitOpError() << "bounds and steps must be integers of their counters' types";
  return true;
}

bool AtomicUpdateOp::verifyRegions() const {
  const Operation *exit = getBody()->back();
  if (getBody()->getArguments().size() != 1 || !isa<YieldOp>(exit) ||
      exit->getOperands().getTypes() != getBody()->getArguments().getTypes())
    return op->emitOpError() << "region must take one value and yield one of that type";
  return true;
}

bool AtomicCaptureOp::verifyRegions() const {
  const Operation *first = getBody()->front(), *second = first->getNext();
  const bool fits = isa<AtomicReadOp>(first)
                        ? isa<AtomicUpdateOp, AtomicWriteOp>(second)
                        : isa<AtomicUpdateOp>(first) && isa<AtomicReadOp>(second);
  if (!fits || second->getNext() != getBody()->back())
    return op->emitOpError() << "must hold an atomic read and an atomic change";
  return true;
}

} // namespace abies::omp
