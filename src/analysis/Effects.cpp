#include "analysis/Effects.h"

#include "flang/Runtime.h"

namespace abies {
namespace {

using flang::CallEffect;

/// Past these the effects count as unknown, which keeps each question cheap in any function.
constexpr size_t mostAccesses = 600, mostOperations = 6000;

bool refersToStorage(Type type) {
  return fir::isAddress(type) ||
         isa<fir::BaseBoxType, fir::BoxCharType, hlfir::ExprType, llvm::LLVMPointerType>(type);
}

/// Whether its type may name finalizers, defined assignments or defined I/O.
bool mayHaveBindings(Value entity) {
  if (entity.getDefiningOp<fir::AbsentOp>())
    return false;
  const Type type = stripConversions(entity).getType();
  return hlfir::isPolymorphicType(type) || isa<fir::RecordType>(hlfir::getFortranElementType(type));
}

bool isProcedure(Value value) {
  return isa<FunctionType, fir::BoxProcType>(stripConversions(value).getType());
}

} // namespace

bool isComputation(Operation *op) {
  if (op->has(Trait::Pure))
    return op->getRegions().empty() && !op->has(Trait::Terminator) && !isa<hlfir::ApplyOp>(op);
  const auto isNumber = [](const Use &use) { return hlfir::isTrivial(use.get().getType()); };
  const auto isReal = [](const Use &use) {
    return isa<FloatType, ComplexType>(use.get().getType());
  };
  // Functions such as `cexp`. One that takes only integers may be a clock or a generator.
  return op->getResults().size() == 1 && flang::isLibraryCall(op) &&
         std::ranges::all_of(op->getUses(), isNumber) &&
         std::ranges::any_of(op->getUses(), isReal) &&
         flang::getLibraryEffect(op) != CallEffect::Unknown;
}

Effects::Effects(Operation *first, const Operation *end) {
  for (Operation *op = first; op != end && !isUnknown; op = op->getNext())
    add(op);
}

void Effects::add(Operation *op) {
  op->walkPreOrder([&](Operation *inner) {
    isUnknown |= ++numOperations > mostOperations;
    if (!isUnknown)
      addOwn(inner);
    return !isUnknown;
  });
}

void Effects::add(Access access) {
  // A long formula reads the same few things many times.
  const auto isSame = [&](const Access &known) {
    return known.address == access.address && known.reads == access.reads &&
           known.writes == access.writes && known.isDeep == access.isDeep;
  };
  if (std::ranges::any_of(accesses, isSame))
    return;
  isUnknown |= accesses.size() >= mostAccesses || fir::isVolatile(access.address.getType());
  accesses.push_back(std::move(access));
}

void Effects::addOperand(Value operand, bool writes, bool isDeep) {
  if (!refersToStorage(operand.getType()))
    return;
  add(Access(operand, true, writes, isDeep));
  // What is given a pointer may follow it.
  const auto box =
      dyn_cast<fir::BaseBoxType>(fir::getPointeeType(stripConversions(operand).getType()));
  if (isDeep && box && box.isPointer()) {
    readsThroughCalls = true;
    writesThroughCalls |= writes;
  }
}

void Effects::addOwn(Operation *op) {
  if (asCall(op))
    return flang::isLibraryCall(op) ? addLibraryCall(op) : addProgramCall(op);
  if (isa<fir::LoadOp, fir::StoreOp>(op)) {
    const bool writes = isa<fir::StoreOp>(op);
    return add(Access(op->getOperands().back(), !writes, writes, false));
  }
  const bool onlyReads = op->has(Trait::ReadsOnly | Trait::Allocates);
  const bool onlyYields = op->has(Trait::Terminator) && op->getRegions().empty();
  if (!onlyReads && !onlyYields &&
      !op->has(Trait::Pure | Trait::RecursiveEffects | Trait::DeclaredEffects)) {
    isUnknown = true;
    return;
  }
  size_t group = 0;
  for (const ValueSpec &spec : op->getDef().operands) {
    const bool writes = spec.effect == Effect::Write;
    const bool reads = spec.effect == Effect::Read || (spec.effect == Effect::None && onlyReads);
    for (const Value operand : op->getOperandGroup(group++))
      if ((reads || writes) && !Declaration(op))
        addOperand(operand, writes, true);
  }
  const auto assignment = dyn_cast<hlfir::AssignOp>(op);
  const auto destruction = dyn_cast<hlfir::DestroyOp>(op);
  if ((assignment && !assignment.hasAttr("temporary_lhs") &&
       mayHaveBindings(assignment.operand("lhs"))) ||
      (destruction && destruction.hasAttr("finalize")))
    callUnknownProcedure();
}

void Effects::addProgramCall(Operation *call) {
  const bool isPure = call->getAttr<fir::FortranProcedureFlagsAttr>("procedure_attrs")
                          .has(fir::ProcedureFlags::Pure);
  const bool isFunction = !call->getResults().empty();
  // A function that returns a string fills its first argument.
  bool isResult = isFunction && isa<fir::BoxCharType>(call->getResult().getType());
  readsThroughCalls = true;
  callsIndirectly |= !asCall(call).callee || call->getAttr(kWasBindingAttr);
  writesThroughCalls |= !isPure;
  isUnknown |= static_cast<bool>(call->getAttr(kSynchronizesAttr));
  for (const Value argument : asCall(call).arguments)
    addOperand(argument, std::exchange(isResult, false) || !isPure || !isFunction, true);
}

void Effects::addLibraryCall(Operation *call) {
  const CallEffect effect = flang::getLibraryEffect(call);
  isUnknown |= effect == CallEffect::Unknown;
  bool isFirst = true;
  for (const Value argument : call->getOperands()) {
    const bool writes =
        effect == CallEffect::WritesFirstArgument ? isFirst : effect != CallEffect::ReadsArguments;
    // Any other address that the runtime gave is that of its own state.
    if (!flang::isLibraryCall(argument.getDefiningOp()))
      addOperand(argument, writes, true);
    if (effect == CallEffect::CallsBindings && (mayHaveBindings(argument) || isProcedure(argument)))
      callUnknownProcedure();
    isFirst = false;
  }
}

bool Effects::mayRead(const Access &access) const {
  return callsMayRead(access) || std::ranges::any_of(accesses, [&](const Access &own) {
           return own.reads && mayOverlap(own, access);
         });
}

bool Effects::mayWrite(const Access &access) const {
  if (access.place.origin == Place::Origin::Constant)
    return false;
  return isUnknown || (writesThroughCalls && access.place.isVisibleToCallees()) ||
         std::ranges::any_of(
             accesses, [&](const Access &own) { return own.writes && mayOverlap(own, access); });
}

bool Effects::mayDisturb(const Effects &other) const {
  const auto isSeen = [&](const Access &own) { return own.writes && other.callsMayRead(own); };
  const auto isChanged = [&](const Access &access) { return mayWrite(access); };
  return (isImpure() && !other.isComplete()) || std::ranges::any_of(accesses, isSeen) ||
         std::ranges::any_of(other.accesses, isChanged);
}

} // namespace abies
