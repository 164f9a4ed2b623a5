// Rewrites of the temporaries that flang makes for strings.
#include "abies/dialects/LLVM.h"
#include "transforms/PrepareFortran.h"

namespace abies {
namespace {

Value stripViews(Value value) {
  while (isa<fir::ConvertOp, fir::DeclareOp>(value.getDefiningOp()))
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

/// The address that an operation copies a whole string from, if that is a literal of this type.
Value findLiteralSource(Operation *copy, Type type) {
  Value source = copy->getOperand(isa<fir::StoreOp>(copy) ? 0 : 1);
  if (isa<fir::StoreOp>(copy))
    source = source.getDefiningOp<fir::LoadOp>() ? source.getDefiningOp()->getOperand(0) : Value();
  const auto literal = stripViews(source).getDefiningOp<fir::AddrOfOp>();
  const bool matches = literal && literal.getSymbol().getValue().starts_with("_QQcl") &&
                       literal.result().getType() == type;
  return matches ? literal.result() : Value();
}

bool isDynamic(Operation *op) { return isa<fir::AllocaOp>(op) && !op->getOperands().empty(); }

/// Whether all that a block of a loop made of branches takes from the stack is dead at its end.
bool ownsItsTemporaries(Block *block) {
  bool owns = true;
  for (Operation *top : *block) {
    top->walk([&](Operation *op) {
      const auto name = op->getAttr<StringAttr>("bindc_name");
      owns &= !isDynamic(op) || (name && name.getValue() == ".chrtmp");
    });
    for (const Value result : top->getResults())
      for (const Use *use : result.getUses()) {
        Operation *user = use->getOwner();
        while (user->getBlock()->getParent() != block->getParent())
          user = user->getParentOp();
        const bool isAddress = !isa<IntegerType, IndexType, FloatType>(result.getType());
        owns &= !isAddress || (user->getBlock() == block && !user->has(Trait::Terminator));
      }
  }
  return owns;
}

} // namespace

void passLiteralDirectly(fir::DeclareOp copy) {
  const auto storage = copy.operand("memref").getDefiningOp<fir::AllocaOp>();
  if (copy.getUniqName() != ".tmp" || !storage || !storage.result().hasOneUse() ||
      !isa<fir::CharacterType>(storage.getInType()))
    return;
  Operation *write = nullptr, *argument = nullptr;
  size_t numUses = 0;
  for (const Use *use : copy.result().getUses()) {
    Operation *user = use->getOwner();
    ++numUses;
    if (isa<fir::ConvertOp>(user) && user->getResult().hasOneUse() &&
        user->getResult().getFirstUse()->getOperandIndex() == 0)
      user = user->getResult().getFirstUse()->getOwner();
    (isa<fir::EmboxCharOp>(user) ? argument : write) = user;
  }
  const auto text = cast<fir::CharacterType>(storage.getInType());
  constexpr int64_t longest = 200;
  if (text.getKind() != 1 || text.getLength() < 1 || text.getLength() > longest)
    return;
  if (numUses != 2 || !argument || !argument->getResult().hasOneUse() ||
      !isa<fir::CallOp>(argument->getResult().getFirstUse()->getOwner()) ||
      !isa<fir::StoreOp, llvm::MemmoveOp>(write))
    return;
  if (const Value literal = findLiteralSource(write, copy.result().getType())) {
    argument->setOperand(0, literal);
    argument->setAttr(kCopiesLiteralAttr, UnitAttr::get(argument->getContext()));
    write->erase();
  }
}

void reclaimStack(Block *block) {
  const bool isLoopBody =
      isa<fir::DoLoopOp, fir::IterWhileOp, fir::DoConcurrentLoopOp>(block->getParentOp());
  if (block->empty() ||
      !(isLoopBody || (isa<func::FuncOp>(block->getParentOp()) && !block->isEntry())))
    return;
  // What lies between a save and its restore, or in an inner loop, is looked after already.
  int depth = 0;
  bool takesStack = false, isBalanced = true;
  for (Operation *top : *block)
    top->walkPreOrder([&](Operation *op) {
      depth += isa<llvm::StackSaveOp>(op) - isa<llvm::StackRestoreOp>(op);
      isBalanced &= depth >= 0;
      takesStack |= depth == 0 && isDynamic(op);
      return !isa<fir::DoLoopOp, fir::IterWhileOp>(op);
    });
  if (!takesStack || !isBalanced || depth != 0 || !(isLoopBody || ownsItsTemporaries(block)))
    return;
  // A DO statement's body keeps the store of its variable first.
  Builder builder(isLoopBody && isa<fir::StoreOp>(block->front()) ? block->front()->getNext()
                                                                  : block->front());
  const Value mark =
      builder.create<llvm::StackSaveOp>({llvm::LLVMPointerType::get(builder.getContext())})
          .result();
  builder.setInsertionPoint(block, block->getTerminator());
  builder.create<llvm::StackRestoreOp>({}, {mark});
}

} // namespace abies
