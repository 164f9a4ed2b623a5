// Gives each `!hlfir.expr` a buffer, and hands that variable to the expression's users.
//
// A buffer is released at its hlfir.destroy, or after its last use if it has none. When the last
// use would only copy it, that user takes the buffer over instead. An expression that is another
// view of a variable, such as TRIM, borrows the variable if nothing changes that in the meantime.
#include "abies/dialects/LLVM.h"
#include "abies/ir/Analysis.h"
#include "analysis/Effects.h"
#include "flang/Names.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Strings.h"
#include "transforms/hlfir/Temporaries.h"

namespace abies {
namespace {

using namespace hlfir;

SmallVector<DestroyOp, 2> findDestroys(Value expression) {
  SmallVector<DestroyOp, 2> destroys;
  for (const Use *use : expression.getUses())
    if (const auto destroy = dyn_cast<DestroyOp>(use->getOwner()))
      destroys.push_back(destroy);
  return destroys;
}

/// The one user that needs an expression's value, if all the others are done with it by then.
Operation *findLastReader(Value expression) {
  Operation *last = nullptr;
  for (Operation *user : getUsers(expression)) {
    if (isa<DestroyOp>(user) && cast<DestroyOp>(user).hasAttr("finalize"))
      return nullptr;
    if (isa<DestroyOp, ShapeOfOp, GetLengthOp>(user))
      continue;
    if (last || user->getBlock() != expression.getParentBlock())
      return nullptr;
    last = user;
  }
  return last;
}

/// A view of a variable in the form that `type` asks for.
Value adapt(FirBuilder &b, Value variable, Type type) {
  if (variable.getType() == type)
    return variable;
  if (const auto pair = dyn_cast<fir::BoxCharType>(type))
    return getPrefix(b, variable, getLength(b, variable));
  return b.convert(fir::isAddress(type) ? getAddress(b, variable) : getDescriptor(b, variable),
                   type);
}

/// Leaves the copying of a short literal to the call that it is passed to, so that C needs no
/// variable for it.
bool passLiteral(AssociateOp op, Value variable) {
  constexpr int64_t longest = 200;
  const auto literal = variable.getDefiningOp<DeclareOp>();
  const auto type = dyn_cast<fir::CharacterType>(fir::getPointeeType(variable.getType()));
  if (!literal || !flang::isLiteralName(literal.getUniqName()) || !type || type.getKind() != 1 ||
      type.hasDynamicLength() || type.getLength() > longest)
    return false;
  SmallVector<Operation *> pairs;
  for (const Value name : {op.result(), op.result("fir_base")})
    for (Operation *user : getUsers(name))
      if (!isa<EndAssociateOp>(user))
        pairs.push_back(isa<fir::ConvertOp>(user) ? getOnlyUser(user->getResult()) : user);
  const bool isPassed = pairs.size() == 1 && isa<fir::EmboxCharOp>(pairs[0]) &&
                        isa<fir::CallOp, fir::DispatchOp>(getOnlyUser(pairs[0]->getResult()));
  if (isPassed)
    pairs[0]->setAttr(kCopiesLiteralAttr, UnitAttr::get(op->getContext()));
  return isPassed;
}

/// `(a // b) // c` needs no temporary for `a // b`, if those two still hold their values.
void flattenConcatenation(ConcatOp outer) {
  const auto inner = outer->getOperand(0).getDefiningOp<ConcatOp>();
  if (!inner || findLastReader(inner.result()) != outer)
    return;
  for (Operation *between = inner->getNext(); between != outer; between = between->getNext())
    if (isa<DestroyOp, EndAssociateOp, fir::FreeMemOp, llvm::StackRestoreOp>(between))
      return;
  const Effects effects(inner, outer);
  for (const Value part : inner.operands("strings"))
    if (!isExpression(part) && effects.mayWrite(Access(part, true, false, true)))
      return;
  Values parts = toValues(inner.operands("strings"));
  for (const Value part : outer.operands("strings").dropFront())
    parts.push_back(part);
  outer->setOperandGroup(0, parts);
  for (Operation *user : getUsers(inner.result()))
    if (isa<DestroyOp>(user))
      user->erase();
  if (inner->isUnused())
    inner->erase();
}

class Bufferizer {
public:
  explicit Bufferizer(FunctionScope &scope) : scope(scope) {}

  void visit(Region &region);

private:
  void visit(Block *block);
  bool rewrite(Operation *op);

  // Each of these gives the buffer of an operation's result.
  Buffer evaluateElemental(FirBuilder &b, ElementalOp op);
  Buffer evaluateInMemory(FirBuilder &b, EvaluateInMemoryOp op);
  Buffer evaluateExtremum(FirBuilder &b, CharExtremumOp op);
  Buffer evaluateSetLength(FirBuilder &b, SetLengthOp op);
  Buffer evaluateValueOf(FirBuilder &b, AsExprOp op);
  Buffer borrowOrCopy(FirBuilder &b, Value expression, Value variable);
  Buffer copy(FirBuilder &b, Value variable, bool mayUseHeap);
  Buffer allocate(FirBuilder &b, Value expression, Values extents, Value length, Value mold = {});

  bool appendInPlace(FirBuilder &b, ConcatOp op);
  void deliver(Value expression, Buffer buffer, bool isReleasedElsewhere = false);
  bool takeOver(Operation *user, Buffer buffer);
  bool assignByMove(AssignOp assignment, Buffer buffer);
  void useVariable(Operation *user, Value expression, Value variable);
  void associate(AssociateOp op, Buffer buffer);
  bool canShareWith(AssociateOp op, Value variable);

  FunctionScope &scope;
};

/// Definitions come before their uses, and what a rewrite makes is visited in its turn.
void Bufferizer::visit(Region &region) {
  if (region.empty() || region.hasOneBlock())
    return region.empty() ? void() : visit(region.front());
  const DominatorTree dominators(region);
  for (Block *block : dominators.getReversePostOrder())
    visit(block);
}

void Bufferizer::visit(Block *block) {
  for (Operation *op = block->front(); op && !scope.hasFailed;) {
    Operation *previous = op->getPrevious();
    if (rewrite(op)) {
      op = previous ? previous->getNext() : block->front();
      continue;
    }
    for (Region &region : op->getRegions())
      visit(region);
    op = op->getNext();
  }
}

bool Bufferizer::rewrite(Operation *op) {
  FirBuilder b(scope, op);
  if (const auto association = dyn_cast<AssociateOp>(op)) {
    const Value value = association.operand("source");
    const Type stored = fir::getPointeeType(association.result("fir_base").getType());
    if (!stored || isExpression(value))
      return scope.refuse(op);
    const Value variable = b.passByReference(b.convert(value, stored));
    associate(association, {variable, b.boolean(false)});
    return true;
  }
  if (const auto end = dyn_cast<EndAssociateOp>(op)) {
    if (isFortranVariableType(end.operand("var").getType()))
      releaseComponents(b, end.operand("var"), false);
    releaseStorage(b, end.operand("var"), end.operand("must_free"));
    op->erase();
    return true;
  }
  if (op->getResults().empty() || !isExpression(op->getResult()))
    return false;

  const Value expression = op->getResult();
  Buffer buffer;
  if (const auto elemental = dyn_cast<ElementalOp>(op)) {
    buffer = evaluateElemental(b, elemental);
  } else if (const auto evaluation = dyn_cast<EvaluateInMemoryOp>(op)) {
    buffer = evaluateInMemory(b, evaluation);
  } else if (const auto value = dyn_cast<AsExprOp>(op)) {
    buffer = evaluateValueOf(b, value);
  } else if (const auto join = dyn_cast<ConcatOp>(op)) {
    if (appendInPlace(b, join))
      return true;
    buffer = allocate(b, expression, {}, b.toIndex(join.operand("length")));
    joinStrings(b, buffer.variable, join.operands("strings"));
  } else if (const auto resized = dyn_cast<SetLengthOp>(op)) {
    buffer = evaluateSetLength(b, resized);
  } else if (const auto trim = dyn_cast<CharTrimOp>(op)) {
    const Value string = trim.operand("chr");
    buffer = borrowOrCopy(b, expression, getPrefix(b, string, getTrimmedLength(b, string)));
  } else if (const auto extremum = dyn_cast<CharExtremumOp>(op)) {
    buffer = evaluateExtremum(b, extremum);
  } else {
    return scope.refuse(op) << ": it gives an expression";
  }
  // flang itself cleans up after a function's result that it has no hlfir.destroy for.
  const auto move = dyn_cast<AsExprOp>(op);
  deliver(expression, buffer,
          move && move.isMove() && getConstantInteger(move.operand("must_free")) == 0);
  op->erase();
  return true;
}

//===-- Producers -------------------------------------------------------------------------------//

bool canFree(Value expression) {
  return !findDestroys(expression).empty() || findLastUse(expression);
}

Buffer Bufferizer::allocate(FirBuilder &b, Value expression, Values extents, Value length,
                            Value mold) {
  return createBuffer(b, {cast<ExprType>(expression.getType()), std::move(extents), length, mold,
                          canFree(expression)});
}

Buffer Bufferizer::evaluateElemental(FirBuilder &b, ElementalOp op) {
  const Values extents = getExtents(b, op.result());
  Value length;
  if (isString(op.result())) {
    const bool isGiven = !op.operands("typeparams").empty() ||
                         !cast<fir::CharacterType>(getElementType(op.result())).hasDynamicLength();
    length = isGiven ? getLength(b, op.result()) : b.index(0);
    if (!isGiven)
      scope.refuse(op) << ": the length of its elements is not given";
  }
  const Buffer buffer = allocate(b, op.result(), extents, length, op.operand("mold"));
  Values indices;
  for (Operation *loop : b.openLoops(extents, indices))
    loop->setAttr("unordered", b.flag(!op.isOrdered()));
  const Value element = inlineElement(b, op, indices);
  b.create<AssignOp>({}, {element, getElement(b, buffer.variable, indices)},
                     {{}, {}, b.flag(true)});
  destroyElement(b, op, element);
  return buffer;
}

Buffer Bufferizer::evaluateInMemory(FirBuilder &b, EvaluateInMemoryOp op) {
  const Values extents = getExtents(b, op.result());
  const Buffer buffer = allocate(b, op.result(), extents, getLength(b, op.result()));
  op.getMemory().replaceAllUsesWith(
      b.convert(getAddress(b, buffer.variable), op.getMemory().getType()));
  for (Operation *inner : *op.region("body").front())
    if (!inner->has(Trait::Terminator))
      inner->moveBefore(op);
  return buffer;
}

Buffer Bufferizer::evaluateValueOf(FirBuilder &b, AsExprOp op) {
  const Value variable = rebaseToOne(b, op.operand("var"));
  return op.isMove() ? Buffer{variable, op.operand("must_free")}
                     : borrowOrCopy(b, op.result(), variable);
}

Buffer Bufferizer::evaluateSetLength(FirBuilder &b, SetLengthOp op) {
  const Value string = op.operand("string"), length = b.toIndex(op.operand("length"));
  const std::optional<int64_t> wanted = getConstantInteger(length);
  if (wanted >= 0 && getConstantInteger(getLength(b, string)) >= wanted)
    return borrowOrCopy(b, op.result(), getPrefix(b, string, length));
  const Buffer buffer = allocate(b, op.result(), {}, length);
  assignString(b, buffer.variable, string);
  return buffer;
}

Buffer Bufferizer::evaluateExtremum(FirBuilder &b, CharExtremumOp op) {
  const auto isBetter = op.getPredicate() == CharExtremumPredicate::Max ? arith::CmpIPredicate::sgt
                                                                        : arith::CmpIPredicate::slt;
  Value best, longest;
  for (const Value string : op.operands("strings")) {
    const Value length = getLength(b, string), candidate = getPrefix(b, string, length);
    best =
        best ? b.select(compareStrings(b, isBetter, candidate, best), candidate, best) : candidate;
    longest = longest ? b.max(longest, length) : length;
  }
  const Buffer buffer = allocate(b, op.result(), {}, longest);
  assignString(b, buffer.variable, best);
  return buffer;
}

Buffer Bufferizer::copy(FirBuilder &b, Value variable, bool mayUseHeap) {
  const ExprType type = ExprType::get(getFortranShape(variable.getType()), getElementType(variable),
                                      isPolymorphic(variable));
  const Values extents = getExtents(b, variable);
  const Buffer buffer =
      createBuffer(b, {type, extents, getLength(b, variable), variable, mayUseHeap});
  b.create<AssignOp>({}, {variable, buffer.variable}, {{}, {}, b.flag(true)});
  return buffer;
}

Buffer Bufferizer::borrowOrCopy(FirBuilder &b, Value expression, Value variable) {
  Operation *op = expression.getDefiningOp(), *last = nullptr;
  bool canBorrow = findLastUse(expression) && !fir::isVolatile(variable.getType());
  for (Operation *user : getUsers(expression)) {
    Operation *top = findAncestorIn(user, op->getBlock());
    // A view of the expression would make its own choice too late for this one.
    canBorrow &=
        top && !isa<NoReassocOp>(user) && !(isa<ApplyOp>(user) && isExpression(user->getResult()));
    if (canBorrow && !isa<DestroyOp>(user) && (!last || last->isBefore(top)))
      last = top;
  }
  if (canBorrow && last) {
    // An assignment minds the overlap of its own two sides, and an association may still copy.
    const bool isDirect = last == findLastReader(expression);
    const bool checksItself = isDirect && isa<AssignOp, AssociateOp>(last);
    canBorrow = !Effects(op->getNext(), checksItself ? last : last->getNext())
                     .mayWrite(Access(variable, true, false, true));
  }
  return canBorrow ? Buffer{variable} : copy(b, variable, canFree(expression));
}

/// `s = s // t` makes `s` longer where it is.
bool Bufferizer::appendInPlace(FirBuilder &b, ConcatOp op) {
  const auto assignment = dyn_cast<AssignOp>(findLastReader(op.result()));
  const ValueRange parts = op.operands("strings");
  if (!assignment || !assignment.hasAttr("realloc") || parts.size() != 2 ||
      assignment.hasAttr("keep_lhs_length_if_realloc") || getRank(assignment.operand("lhs")) != 0 ||
      !isString(assignment.operand("lhs")) || !findDestroys(op.result()).empty())
    return false;
  // flang spells the whole of an allocatable string as its address and its size.
  const auto whole = parts[0].getDefiningOp<fir::EmboxCharOp>();
  const auto isField = [&](Value field, const OpDef &inquiry) {
    Operation *reader = field.getDefiningOp();
    const auto load = reader && &reader->getDef() == &inquiry
                          ? reader->getOperand(0).getDefiningOp<fir::LoadOp>()
                          : fir::LoadOp();
    return load && load.operand("memref") == assignment.operand("lhs") &&
           load->getBlock() == op->getBlock() &&
           !Effects(load, assignment).mayWrite(Access(load.operand("memref"), true, false, true));
  };
  if (!whole || !isField(whole.operand("memref"), fir::boxAddrDef) ||
      !isField(whole.operand("len"), fir::boxEleSizeDef) ||
      Effects(op, assignment).mayWrite(Access(parts[1], true, false, true)) ||
      !scope.allows("append to a string", op))
    return false;
  b.setInsertionPoint(assignment);
  b.call("abies_append_text",
         {assignment.operand("lhs"), getAddress(b, parts[1]), countBytes(b, parts[1])});
  assignment->erase();
  for (Operation *user : getUsers(op.result()))
    replace(user, {FirBuilder(scope, op).toIndex(op.operand("length"))});
  op->erase();
  return true;
}

//===-- Consumers -------------------------------------------------------------------------------//

void Bufferizer::deliver(Value expression, Buffer buffer, bool isReleasedElsewhere) {
  for (Operation *user : getUsers(expression))
    if (isa<NoReassocOp>(user)) {
      replace(user, {expression});
      return deliver(expression, buffer, isReleasedElsewhere);
    }
  const SmallVector<DestroyOp, 2> destroys = findDestroys(expression);
  Operation *reader = buffer.isOnHeap ? findLastReader(expression) : nullptr;
  bool isOwned = buffer.isOnHeap && (!destroys.empty() || !isReleasedElsewhere);
  if (reader && (isOwned || isa<AssociateOp>(reader)) && takeOver(reader, buffer))
    isOwned = false;

  const auto release = [&](Operation *before, bool finalizes) {
    FirBuilder b(scope, before);
    releaseComponents(b, buffer.variable, finalizes);
    releaseStorage(b, buffer.variable, buffer.isOnHeap);
  };
  if (Operation *last = isOwned && destroys.empty() ? findLastUse(expression) : nullptr)
    if (last->getNext())
      release(last->getNext(), false);
  for (const DestroyOp destroy : destroys) {
    if (isOwned)
      release(destroy, destroy.hasAttr("finalize"));
    destroy->erase();
  }
  while (!expression.isUnused() && !scope.hasFailed)
    useVariable(expression.getFirstUse()->getOwner(), expression, buffer.variable);
}

bool Bufferizer::takeOver(Operation *user, Buffer buffer) {
  if (const auto assignment = dyn_cast<AssignOp>(user))
    return assignByMove(assignment, buffer);
  if (const auto association = dyn_cast<AssociateOp>(user))
    associate(association, buffer);
  return isa<AssociateOp>(user);
}

bool Bufferizer::assignByMove(AssignOp assignment, Buffer buffer) {
  const Value to = assignment.operand("lhs"), from = buffer.variable;
  const TypeFacts::Record facts = scope.types.describe(to.getType());
  const bool isFresh = assignment.hasAttr("temporary_lhs");
  if (isPolymorphic(from) || isPolymorphic(to) || getRank(from) != getRank(to) ||
      (!isFresh && (facts.hasFinalizer || facts.hasDefinedAssignment)))
    return false;
  FirBuilder b(scope, assignment);
  if (assignment.hasAttr("realloc")) {
    const bool isSameType = isString(to) || getElementType(to) == getElementType(from);
    if (getConstantInteger(buffer.isOnHeap) != 1 || !isSameType ||
        assignment.hasAttr("keep_lhs_length_if_realloc") || (isString(to) && getRank(to) == 0) ||
        !scope.allows("move a temporary", assignment))
      return false;
    releaseComponents(b, to, false);
    b.call("abies_assign_moved", {to, getDescriptor(b, from)});
  } else {
    if (getRank(to) != 0 || !facts.ownsStorage || getElementType(to) != getElementType(from))
      return false;
    if (!isFresh)
      releaseComponents(b, to, false);
    b.create<fir::CopyOp>({}, {getAddress(b, from), getAddress(b, to)}, {b.flag(true)});
    releaseStorage(b, from, buffer.isOnHeap);
  }
  assignment->erase();
  return true;
}

void Bufferizer::useVariable(Operation *user, Value expression, Value variable) {
  FirBuilder b(scope, user);
  if (answerInquiry(b, user, variable))
    return;
  if (const auto apply = dyn_cast<ApplyOp>(user)) {
    const Value element = getElement(b, variable, apply.operands("indices"));
    if (isExpression(apply.result()))
      deliver(apply.result(), {element});
    else
      apply.result().replaceAllUsesWith(
          b.convert(loadIfScalar(b, element), apply.result().getType()));
    return apply->erase();
  }
  if (const auto association = dyn_cast<AssociateOp>(user))
    return associate(association,
                     passLiteral(association, variable) || canShareWith(association, variable)
                         ? Buffer{variable, b.boolean(false)}
                         : copy(b, variable, true));
  if (!user->getName().starts_with("hlfir.")) {
    scope.refuse(user) << ": it takes an expression";
    return;
  }
  for (Use &use : user->getUses())
    if (use.get() == expression)
      use.set(variable);
}

/// Whether an association can do without a copy: nothing writes to either while it lasts.
bool Bufferizer::canShareWith(AssociateOp op, Value variable) {
  Operation *end = getOnlyUser(op.result("must_free"));
  if (!isa<EndAssociateOp>(end) || end->getBlock() != op->getBlock() || !isContiguous(variable) ||
      scope.types.describe(variable.getType()).ownsStorage)
    return false;
  // Even a pure function may change a VALUE argument, and its type does not say which those are.
  const Effects during(op->getNext(), end);
  return during.isComplete() && !during.mayWrite(Access(variable, true, false, true)) &&
         !during.mayWrite(Access(op.result(), true, false, true));
}

void Bufferizer::associate(AssociateOp op, Buffer buffer) {
  FirBuilder b(scope, op);
  Value variable = buffer.variable;
  const bool hasBounds = !getShapeLowerBounds(op.operand("shape")).empty();
  if (!isa<fir::BaseBoxType>(op.result("fir_base").getType()) &&
      (variable.getType() != op.result().getType() || hasBounds)) {
    const Value length = op.operands("typeparams").empty() ? getLength(b, variable)
                                                           : op.operands("typeparams").front();
    variable = declare(b, b.convert(getAddress(b, variable), op.result("fir_base").getType()),
                       op.operand("shape"), length);
  }
  const Value base = adapt(b, variable, op.result().getType());
  replace(op, {base, adapt(b, variable, op.result("fir_base").getType()), buffer.isOnHeap});
}

void bufferize(FunctionScope &scope) {
  for (const ConcatOp join : collect<ConcatOp>(scope.function))
    flattenConcatenation(join);
  Bufferizer(scope).visit(scope.function.getBody());
}

} // namespace

constinit const Pass bufferizePass = {
    .name = "bufferize-expressions",
    .summary = "Gives HLFIR's expressions storage, and frees it after their last use.",
    .run = runOnFunctions<bufferize>,
};

} // namespace abies
