#include "target/c/Placement.h"

#include "target/c/Spelling.h"

namespace abies::c {
namespace {

using namespace emitc;
using Kind = Statement::Kind;

/// A value is repeated at its uses only while the copies add no more than this.
constexpr uint16_t largestRepeated = 24;
/// `(struct point *)a.base` is long, and makes more parentheses around itself.
constexpr uint16_t pointerCastSize = 6;
/// Only something as simple as `*n - 1` is moved into a loop.
constexpr uint16_t largestInLoop = 2;
/// Keeps expressions within what C compilers nest and people read.
constexpr uint16_t largestExpression = 200;

bool isCall(Operation *op) { return isa<CallOp, CallOpaqueOp, CallIndirectOp>(op); }

/// Whether its result points into the same object as its first operand.
bool derivesPointer(Operation *op) {
  return isa<DereferenceOp>(op) || (isa<AddOp, MemberAddressOp, CastOp, LetOp>(op) &&
                                    isa<PointerType>(op->getResult().getType()));
}

bool isLeaf(Operation *op) {
  return isa<ConstantOp, LiteralOp, StringOp, DataAddressOp, FunctionAddressOp>(op);
}

bool readsMemory(Operation *op) {
  const auto isPointer = [](const Use &use) { return isa<PointerType>(use.get().getType()); };
  return isa<LoadOp>(op) || (isa<ComputeOp>(op) && std::ranges::any_of(op->getUses(), isPointer));
}

bool isFloatingPointWork(Operation *op) {
  const Type type = op->getResult().getType();
  return (isa<AddOp, SubOp, MulOp, DivOp, ComputeOp>(op) &&
          isa<FloatType, emitc::OpaqueType>(type));
}

/// Whether a sorted list has a position strictly between two others.
bool hasBetween(const std::vector<uint32_t> &positions, uint32_t begin, uint32_t end) {
  const auto first = std::ranges::upper_bound(positions, begin);
  return first != positions.end() && *first < end;
}

Value getPointerOf(Value place) {
  return place.getDefiningOp<DereferenceOp>() ? place.getDefiningOp()->getOperand(0) : place;
}

Operation *getOnlyUser(Value value) {
  return value.hasOneUse() ? value.getFirstUse()->getOwner() : nullptr;
}

/// The outermost `&&` or `||` that a value feeds through tests alone, or null.
Operation *findLogicalRoot(Value value) {
  Operation *root = nullptr;
  for (Operation *user = getOnlyUser(value);
       isa<CastOp, CmpOp, LogicalNotOp, LogicalAndOp, LogicalOrOp>(user);
       user = getOnlyUser(user->getResult()))
    if (isa<LogicalAndOp, LogicalOrOp>(user))
      root = user;
  return root;
}

} // namespace

bool isEffect(Operation *op) {
  if (!isa<LoadOp>(op))
    return isCall(op);
  const auto place = op->getOperand(0).getDefiningOp<DereferenceOp>();
  return place && cast<PointerType>(place->getOperand(0).getType()).has(Qualifiers::Volatile);
}

Placement::Placement(FuncOp function, Statements &body) : values(numberValues(function)) {
  const auto attributes = function.attr<ArrayAttr>("arg_attrs");
  for (const Value parameter : function.getBody().front()->getArguments()) {
    facts(parameter).isPlaced = true;
    const auto promises =
        attributes ? cast<DictionaryAttr>(attributes[parameter.getIndex()]) : DictionaryAttr();
    if (!promises.lookup(kRestrictAttr) && !promises.lookup(kConstantAttr))
      continue;
    facts(parameter).object = static_cast<uint32_t>(objects.size());
    objects.push_back({.address = parameter,
                       .isUnaliased = static_cast<bool>(promises.lookup(kUnaliasedAttr)),
                       .isConstant = static_cast<bool>(promises.lookup(kConstantAttr))});
  }
  assignPosition(nullptr, 0, 0);
  number(body, 0, 0);

  for (const Object &object : objects)
    if (object.escapes)
      memoryWrites.insert(memoryWrites.end(), object.writes.begin(), object.writes.end());
  std::ranges::sort(memoryWrites);

  declaredBy.resize(statements.size());
  for (auto position = static_cast<uint32_t>(statements.size()); position-- > 0;)
    place(position);
  for (const Object &object : objects)
    if (object.address.getDefiningOp<LocalOp>())
      declareLocal(object);
  for (const Value parameter : function.getBody().front()->getArguments())
    facts(parameter).form = facts(parameter).numSites ? Form::DeclaredAtTop : Form::Unused;
}

//===-- Forward: positions, objects and sizes ---------------------------------------------------//

uint32_t Placement::assignPosition(const Statement *statement, uint32_t scope, uint32_t loop) {
  statements.push_back(statement);
  scopeAt.push_back(scope);
  loopAt.push_back(loop);
  return static_cast<uint32_t>(statements.size() - 1);
}

void Placement::number(Statements &list, uint32_t parentScope, uint32_t loop) {
  const auto scope = static_cast<uint32_t>(scopes.size());
  scopes.push_back({static_cast<uint32_t>(statements.size()), 0, parentScope});
  for (Statement &statement : list) {
    if (statement.kind == Kind::Loop) {
      numberLoop(statement, scope, loop);
      continue;
    }
    statement.position = assignPosition(&statement, scope, loop);
    if (statement.kind == Kind::Label)
      labels.push_back(statement.position);
    if (statement.kind == Kind::Operation)
      noteOperation(statement.op, statement.position);
    if (statement.condition && !facts(statement.condition).isPlaced)
      facts(statement.condition).isUsedEarly = true;
    for (Statements &part : statement.parts)
      number(part, scope, loop);
    if (isa<PragmaOp>(statement.op))
      notePragma(static_cast<uint32_t>(statements.size() - 1));
  }
  // The position after a list belongs to it, so that a loop's test can sit there.
  scopes[scope].end = assignPosition(nullptr, scope, loop) + 1;
}

void Placement::numberLoop(Statement &statement, uint32_t scope, uint32_t outerLoop) {
  const auto loop = static_cast<uint32_t>(loops.size());
  loops.push_back({assignPosition(nullptr, scope, outerLoop) + 1, 0, outerLoop});
  number(statement.parts[0], scope, loop);
  statement.position = static_cast<uint32_t>(statements.size() - 1);
  statements.back() = &statement;
  if (statement.condition && !facts(statement.condition).isPlaced)
    facts(statement.condition).isUsedEarly = true;
  number(statement.parts[1], scope, loop);
  const size_t stepScope = scopes.size();
  number(statement.parts[2], scope, loop);
  // A step has no room for a declaration, so its scope holds no position.
  scopes[stepScope].end = scopes[stepScope].begin;
  loops[loop].end = static_cast<uint32_t>(statements.size());
}

void Placement::noteOperation(Operation *op, uint32_t position) {
  for (const Value operand : op->getOperands()) {
    facts(operand).isUsedEarly |= !facts(operand).isPlaced;
    if (facts(operand).object)
      notePointerUse(op, operand, position);
  }
  if (isa<PragmaOp>(op))
    notePragma(position);
  if (isEffect(op))
    calls.push_back(position);
  if (isEffect(op) || (isa<AssignOp>(op) && !facts(op->getOperand(0)).object))
    memoryWrites.push_back(position);
  if (op->getResults().empty())
    return;

  ValueFacts &result = facts(op->getResult());
  result.isPlaced = true;
  result.position = position;
  if (const auto local = dyn_cast<LocalOp>(op)) {
    result.object = static_cast<uint32_t>(objects.size());
    objects.push_back({.address = local.result(), .isUnaliased = local.hasAttr("unaliased")});
  } else if (derivesPointer(op)) {
    result.object = facts(op->getOperand(0)).object;
  }
  // Uses that came first were not seen to touch the object.
  if (result.isUsedEarly && result.object)
    objects[result.object].escapes = true;
  measure(op);
}

/// Where a pragma starts or ends, other threads may write whatever they can reach.
void Placement::notePragma(uint32_t position) {
  pragmas.push_back(position);
  memoryWrites.push_back(position);
}

void Placement::notePointerUse(Operation *op, Value pointer, uint32_t position) {
  Object &object = objects[facts(pointer).object];
  const bool isAssigned = isa<AssignOp>(op) && isa<LValueType>(pointer.getType());
  if (isAssigned || isCall(op))
    object.writes.push_back(position);
  object.isPassed |= isCall(op);
  if (!isAssigned && !isa<DereferenceOp>(op))
    object.firstRead = std::min(object.firstRead, position);
  const bool staysKnown = isAssigned || derivesPointer(op) || isa<LoadOp, CmpOp, ComputeOp>(op) ||
                          (isCall(op) && object.isUnaliased);
  object.escapes |= !staysKnown;
}

void Placement::measure(Operation *op) {
  if (isLeaf(op) || isa<LocalOp, LetOp>(op))
    return;
  unsigned size = isa<CastOp, DereferenceOp>(op) ? 0 : 1, flops = isFloatingPointWork(op);
  for (const Value operand : op->getOperands()) {
    // An expression that has grown too large gets a name, which ends its growth.
    if (facts(operand).size <= largestExpression) {
      size += facts(operand).size;
      flops += facts(operand).flops;
    }
  }
  if (isa<CastOp>(op) && isa<PointerType>(op->getResult().getType()) &&
      op->getOperand(0).getDefiningOp<LoadOp>())
    size += pointerCastSize;
  if (isCall(op) || isa<AggregateOp, ConditionalOp, ComputeOp>(op))
    size += largestInLoop;
  ValueFacts &result = facts(op->getResult());
  result.size = static_cast<uint16_t>(std::min<unsigned>(size, UINT16_MAX));
  result.flops = static_cast<uint16_t>(std::min<unsigned>(flops, UINT16_MAX));
}

//===-- Backward: each value after all of its users ---------------------------------------------//

void Placement::addSite(Value value, const Site &site) {
  ValueFacts &used = facts(value);
  used.numSites = std::min<uint32_t>(used.numSites + site.count, UINT16_MAX);
  used.firstSite = std::min(used.firstSite, site.position);
  used.lastSite = std::max(used.lastSite, site.position);
  used.lastStatement = std::max(used.lastStatement, site.statement);
  const Interval &loop = loops[loopAt[site.position]];
  used.entersLoop |= site.entersLoop || used.position < loop.begin;
}

void Placement::place(uint32_t position) {
  const Statement *statement = statements[position];
  if (!statement)
    return;
  const Site here = {position, position, 1, false};
  if (statement->condition)
    addSite(statement->condition, here);
  if (statement->kind != Kind::Operation)
    return;

  Operation *op = statement->op;
  const Form form = op->getResults().empty() ? Form::DeclaredInPlace : chooseForm(op);
  if (!op->getResults().empty())
    facts(op->getResult()).form = form;
  if (form == Form::Unused && !isEffect(op))
    return;
  for (const Value operand : op->getOperands()) {
    if (form != Form::Folded) {
      addSite(operand, here);
      continue;
    }
    const ValueFacts &result = facts(op->getResult());
    if (isEffect(op)) {
      // Nothing that matters to its operands lies between it and its statement.
      addSite(operand, {position, result.lastStatement, 1, false});
      continue;
    }
    addSite(operand, {result.firstSite, result.lastStatement, 0, result.entersLoop});
    addSite(operand, {result.lastSite, result.lastStatement, result.numSites, false});
  }
}

/// The position up to which a value must stay good: its last site, or the end of a loop around
/// that.
uint32_t Placement::findReach(const ValueFacts &value) const {
  uint32_t reach = value.lastSite;
  for (uint32_t loop = loopAt[reach]; value.position < loops[loop].begin; loop = loops[loop].parent)
    reach = loops[loop].end;
  return reach;
}

bool Placement::mayWrite(Operation *reader, uint32_t begin, uint32_t end) const {
  for (const Value operand : reader->getOperands()) {
    if (!isa<LValueType, PointerType>(operand.getType()) || operand.getDefiningOp<StringOp>())
      continue;
    const Object &object = objects[facts(operand).object];
    const bool isPrivate = object.address && !object.escapes;
    const std::vector<uint32_t> &writes = isPrivate ? object.writes : memoryWrites;
    if (object.isConstant || writes.empty())
      continue;
    if (hasBetween(writes, begin, end) || hasBetween(labels, begin, end) ||
        (object.isPassed && hasBetween(pragmas, begin, end)))
      return true;
  }
  return false;
}

bool Placement::canFoldRead(Operation *op) const {
  const ValueFacts &value = facts(op->getResult());
  return !mayWrite(op, value.position, findReach(value));
}

/// An effect stays in order only if it moves into the very next statement, past nothing that it
/// could change or that could change it.
bool Placement::canFoldEffect(Operation *op) const {
  constexpr uint32_t farthest = 100;
  const ValueFacts &value = facts(op->getResult());
  if (value.numSites != 1 || value.entersLoop || value.lastStatement - value.position > farthest ||
      scopeAt[value.lastStatement] != scopeAt[value.position])
    return false;

  std::vector<Operation *> enclosing;
  for (Value part = op->getResult(); isFolded(part) || enclosing.empty();) {
    Operation *user = getOnlyUser(part);
    // A compiler may ignore a pragma.
    if (!user || isa<PragmaOp>(user) || (isa<ConditionalOp>(user) && user->getOperand(0) != part))
      return false;
    enclosing.push_back(user);
    if (user->getResults().empty())
      break;
    part = user->getResult();
  }
  for (uint32_t position = value.position + 1; position < value.lastStatement; ++position) {
    const Statement *between = statements[position];
    if (!between || isPrinted(*between))
      return false;
    Operation *other = between->op;
    if (other->getResults().empty() || !isFolded(other->getResult()) ||
        std::ranges::count(enclosing, other))
      continue;
    // Fortran leaves the order of the operands of .AND. and .OR. open, as C does for & and |.
    if (isEffect(other) &&
        (!findLogicalRoot(op->getResult()) ||
         findLogicalRoot(op->getResult()) != findLogicalRoot(other->getResult())))
      return false;
    if (readsMemory(other) && mayWrite(other, value.position - 1, value.position + 1))
      return false;
  }
  return true;
}

Form Placement::chooseForm(Operation *op) {
  const ValueFacts &value = facts(op->getResult());
  if (isLeaf(op))
    return Form::Folded;
  if (value.isUsedEarly)
    return Form::DeclaredAtTop;
  if (value.numSites == 0)
    return Form::Unused;
  if (isa<LocalOp>(op))
    return Form::DeclaredAtTop;

  const bool isRepeated = value.numSites > 1;
  bool folds = false;
  if (isa<DereferenceOp, TemporaryOp>(op) || isa<ArrayType>(op->getResult().getType())) {
    folds = true;
  } else if (isEffect(op)) {
    folds = canFoldEffect(op);
  } else if (isa<LetOp>(op)) {
    // Where the operand needs a variable of its own anyway, that one takes the name.
    const ValueFacts &operand = facts(op->getOperand(0));
    const uint16_t size = operand.size;
    folds = size <= 1 || operand.position < loops[loopAt[value.position]].begin ||
            (!isRepeated && !value.entersLoop && size <= largestRepeated);
  } else {
    const uint32_t repeatable =
        std::max<uint32_t>(largestRepeated / std::max(value.numSites - 1, 1U), largestInLoop);
    const uint32_t limit = value.entersLoop ? largestInLoop
                           : isRepeated     ? repeatable
                                            : largestExpression;
    // A pointer that is read and cast is named after the cast, so that its uses need none.
    Operation *read = isa<CastOp>(op) && isa<PointerType>(op->getResult().getType())
                          ? op->getOperand(0).getDefiningOp()
                          : nullptr;
    const bool castsRead =
        read && (isa<LoadOp>(read) || isCall(read)) && op->getOperand(0).hasOneUse();
    // Arithmetic stays on its side of a call that may test or set the floating-point status.
    const bool isCostly = value.flops > (isRepeated || value.entersLoop ? 0 : largestExpression);
    folds = ((isa<CastOp>(op) && !castsRead) || (value.size <= limit && !isCostly)) &&
            !(castsRead && (isRepeated ||
                            (!isCall(read) && mayWrite(read, value.position, findReach(value))))) &&
            !(isFloatingPointWork(op) && hasBetween(calls, value.position, value.lastSite)) &&
            (!readsMemory(op) || canFoldRead(op));
  }
  if (folds)
    return Form::Folded;

  // A goto into the scope would skip the declaration or end the variable's life.
  const uint32_t scope = scopeAt[value.position];
  const bool staysInScope = value.lastStatement < scopes[scope].end &&
                            (scope == 0 || !hasBetween(labels, value.position, findReach(value)));
  return staysInScope ? Form::DeclaredInPlace : Form::DeclaredAtTop;
}

void Placement::declareLocal(const Object &object) {
  ValueFacts &local = facts(object.address);
  if (local.form == Form::Unused || local.isUsedEarly || object.firstRead <= local.firstSite)
    return;
  const uint32_t scope = scopeAt[local.firstSite];
  const auto assign = dyn_cast<AssignOp>(statements[local.firstSite]->op);
  const auto place = assign ? assign.operand("var").getDefiningOp() : nullptr;
  const auto declaration = object.address.getDefiningOp<LocalOp>();
  if (!place || place->getOperand(0) != object.address || declaration.hasAttr("count") ||
      declaration.hasAttr("alignment") || local.firstSite >= scopes[scope].end)
    return;
  // A pointer to it that is kept elsewhere may be used after the scope ends.
  for (const Use *use : object.address.getUses())
    if (scope != 0 && derivesPointer(use->getOwner()) && !isFolded(use->getOwner()->getResult()))
      return;
  if (scope != 0 && (object.escapes || local.lastStatement >= scopes[scope].end ||
                     hasBetween(labels, local.firstSite, scopes[scope].end)))
    return;
  // A loop's variable that is used afterwards is assigned in the loop's head instead.
  const bool startsLoop = local.firstSite + 2 < loopAt.size() &&
                          loops[loopAt[local.firstSite + 2]].begin == local.firstSite + 2;
  if (startsLoop &&
      (object.escapes || local.lastStatement >= loops[loopAt[local.firstSite + 2]].end))
    return;
  local.form = Form::DeclaredInPlace;
  declaredBy[local.firstSite] = object.address;
}

bool Placement::outlives(Value local, const Statement &loop) const {
  return objects[facts(local).object].escapes ||
         facts(local).lastStatement >= loops[loopAt[loop.position]].end;
}

bool Placement::hasEffects(Value value) const {
  Operation *op = value.getDefiningOp();
  if (!op || !isFolded(value))
    return false;
  return isEffect(op) ||
         std::ranges::any_of(op->getUses(), [&](const Use &use) { return hasEffects(use.get()); });
}

bool Placement::isPrinted(const Statement &statement) const {
  if (statement.kind == Kind::Operation && isa<AssignOp>(statement.op) &&
      !declaredBy[statement.position]) {
    // `x = x`.
    const auto old = statement.op->getOperand(1).getDefiningOp<LoadOp>();
    return !old || !isFolded(old.result()) || isEffect(old) ||
           getPointerOf(old->getOperand(0)) != getPointerOf(statement.op->getOperand(0));
  }
  if (statement.kind != Kind::Operation || statement.op->getResults().empty())
    return true;
  const Form form = getForm(statement.op->getResult());
  if (form == Form::Unused)
    return isEffect(statement.op);
  return form != Form::Folded && !isa<LocalOp>(statement.op);
}

} // namespace abies::c
