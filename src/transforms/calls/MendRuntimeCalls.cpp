// Mends what flang's lowering leaves out of some intrinsics and statements:
//
// - CHDIR and PERROR get the length of their string, which has no terminator.
// - The arguments of one SYSTEM_CLOCK call get one unit.
// - FINDLOC gets the function for kind 16, if it needs that.
// - A statement function gets the target of a pointer or an allocatable, not its descriptor.
// - ALLOCATE and DEALLOCATE check the allocation status even where flang expands them inline.
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

//===-- Strings ---------------------------------------------------------------------------------//

/// The string that starts at this address, in the form that still knows its length.
Value findString(Value address) {
  address = stripConversions(address);
  Operation *op = address.getDefiningOp();
  if (isa<fir::BoxAddrOp, fir::UnboxCharOp>(op))
    return op->getOperand(0);
  return isa<hlfir::DeclareOp, hlfir::AssociateOp>(op) ? op->getResult(0) : address;
}

void passLength(FunctionScope &scope, Operation *call, std::string_view helper) {
  FirBuilder b(scope, call);
  const Value address = call->getOperand(0);
  const Value result = b.call(helper, {address, hlfir::getLength(b, findString(address))});
  replace(call, ValueRange(&result, result ? 1 : 0));
}

//===-- FINDLOC ---------------------------------------------------------------------------------//

void chooseFindloc(FunctionScope &scope, Operation *call) {
  for (const Value argument : {call->getOperand(1), call->getOperand(2)}) {
    const std::string_view suffix =
        flang::getQuadSuffix(hlfir::getElementType(stripConversions(argument)));
    if (suffix.empty())
      continue;
    Context &context = call->getContext();
    const auto callee =
        StringAttr::get(context, std::string(asCall(call).callee.getValue()).append(suffix));
    scope.newFunctions.emplace_back(callee,
                                    FunctionType::get(context, call->getOperands().getTypes(), {}));
    return call->setAttr("callee", SymbolRefAttr::get(callee));
  }
}

//===-- Statement functions ---------------------------------------------------------------------//

/// flang declares a string dummy at the address of the argument, even if that is a descriptor's.
void dereferenceArguments(FunctionScope &scope) {
  for (const hlfir::DeclareOp dummy : collect<hlfir::DeclareOp>(scope.function)) {
    const auto conversion = dummy.operand("memref").getDefiningOp<fir::ConvertOp>();
    if (!conversion || !isa<fir::CharacterType>(fir::getPointeeType(conversion.result().getType())))
      continue;
    const Value argument = conversion->getOperand(0);
    const auto box = dyn_cast<fir::BoxType>(fir::getPointeeType(argument.getType()));
    if (!box || !(box.isPointer() || box.isAllocatable()))
      continue;
    FirBuilder b(scope, conversion);
    conversion->setOperand(
        0, b.create<fir::BoxAddrOp>({box.getElementType()}, {b.load(argument)}).result());
  }
}

//===-- SYSTEM_CLOCK ----------------------------------------------------------------------------//

/// The real type to which the call's result is converted, or null.
FloatType getRealResultType(Operation *call) {
  const auto conversion = dyn_cast<fir::ConvertOp>(getOnlyUser(call->getResult()));
  return conversion ? dyn_cast<FloatType>(conversion.result().getType()) : FloatType();
}

/// flang asks for each argument by its own kind, and for a real rate by kind 8. Here the smallest
/// integer kind decides. A real rate by itself goes with the integers of its size, as in gfortran.
void shareClockKind(FunctionScope &scope, List<Operation *> calls) {
  int64_t integerKind = 0, realKind = 8;
  for (Operation *call : calls) {
    const int64_t kind = getConstantInteger(call->getOperand(0)).value_or(8);
    if (const FloatType real = getRealResultType(call))
      realKind = real.getWidth() < 64 ? 4 : 8;
    else
      integerKind = integerKind ? std::min(integerKind, kind) : kind;
  }
  for (Operation *call : calls) {
    const Type type = call->getOperand(0).getType();
    call->setOperand(0,
                     FirBuilder(scope, call).integer(type, integerKind ? integerKind : realKind));
  }
}

//===-- Allocation status -----------------------------------------------------------------------//

/// The allocatable whose storage this is, or null.
Value findOwner(Value storage) {
  const auto address = stripConversions(storage).getDefiningOp<fir::BoxAddrOp>();
  const auto load = address ? address->getOperand(0).getDefiningOp<fir::LoadOp>() : fir::LoadOp();
  return load ? load->getOperand(0) : Value();
}

/// The storage that this operation gives to an allocatable, or null.
Value findNewStorage(Operation *op) {
  const auto box =
      isa<fir::StoreOp>(op) ? op->getOperand(0).getDefiningOp<fir::EmboxOp>() : fir::EmboxOp();
  // A private copy of a variable gets its first state before it is declared.
  if (!box || !cast<fir::BaseBoxType>(box.result().getType()).isAllocatable() ||
      op->getOperand(1).getDefiningOp<fir::AllocaOp>())
    return {};
  return stripConversions(box.operand("memref"));
}

bool isSameVariable(Value one, Value other) {
  const auto first = one.getDefiningOp<hlfir::DesignateOp>(),
             second = other.getDefiningOp<hlfir::DesignateOp>();
  return one == other || (first && second && first.operands("indices").empty() &&
                          second.operands("indices").empty() &&
                          first.attr("component") == second.attr("component") &&
                          isSameVariable(first.operand("memref"), second.operand("memref")));
}

bool isUnderTestOfStatus(Operation *op, Value variable) {
  const auto choice = dyn_cast<fir::IfOp>(op->getParentOp());
  if (!choice || op->getBlock()->getParent() != &choice->getRegion(0))
    return false;
  const auto test = stripConversions(choice->getOperand(0)).getDefiningOp<arith::CmpIOp>();
  return test && test.getPredicate() == arith::CmpIPredicate::ne &&
         isSameVariable(findOwner(test->getOperand(0)), variable);
}

/// Whether `op` runs once at most, and is all that can have touched a local variable by then.
bool isFirstUse(Operation *op, Value variable) {
  const auto declaration = variable.getDefiningOp<hlfir::DeclareOp>();
  if (!declaration || !declaration.operand("memref").getDefiningOp<fir::AllocaOp>() ||
      op->getBlock() != declaration->getBlock() || !op->getBlock()->isEntry())
    return false;
  return std::ranges::all_of(declaration->getResults().toVector(), [&](Value result) {
    return std::ranges::none_of(getUsers(result), [&](Operation *user) {
      const Operation *statement = findAncestorIn(user, op->getBlock());
      return statement && statement->isBefore(op);
    });
  });
}

void checkStatus(FunctionScope &scope, Operation *before, Value variable, std::string_view helper) {
  FirBuilder b(scope, before);
  const Value box = b.load(variable);
  const Type heap = cast<fir::BaseBoxType>(box.getType()).getElementType();
  const Type bits = b.getIntegerType(64);
  const Value address = b.convert(b.create<fir::BoxAddrOp>({heap}, {box}).result(), bits);
  b.call(helper, {b.compare(arith::CmpIPredicate::ne, address, b.integer(bits, 0))});
}

void checkAllocations(FunctionScope &scope) {
  HashMap<Value, Operation *> lastRelease;
  for (Operation *op : collectAny<fir::StoreOp, fir::FreeMemOp>(scope.function)) {
    if (isa<fir::FreeMemOp>(op)) {
      lastRelease[findOwner(op->getOperand(0))] = op;
      continue;
    }
    Operation *source = findNewStorage(op).getDefiningOp();
    const Value variable = op->getOperand(1);
    if (isa<fir::AllocMemOp>(source)) {
      const auto name = source->getAttr<StringAttr>("uniq_name");
      if (name && name.getValue().ends_with(".alloc") && !isFirstUse(op, variable))
        checkStatus(scope, source, variable, "abies_check_allocate");
    } else if (isa<fir::ZeroOp>(source)) {
      Operation *release = std::exchange(lastRelease[variable], nullptr);
      if (release && !isUnderTestOfStatus(release, variable))
        checkStatus(scope, release, variable, "abies_check_deallocate");
    }
  }
}

void mendRuntimeCalls(FunctionScope &scope) {
  // The calls for one statement follow each other, and share its location.
  std::vector<Operation *> clockCalls;
  for (Operation *call : collectAny<fir::CallOp>(scope.function)) {
    const StringAttr callee = asCall(call).callee;
    if (flang::callsRuntime(call, "_FortranAChdir")) {
      passLength(scope, call, "abies_chdir");
    } else if (flang::callsRuntime(call, "_FortranAPerror")) {
      passLength(scope, call, "abies_perror");
    } else if (flang::callsRuntime(call, "_FortranAFindloc") ||
               flang::callsRuntime(call, "_FortranAFindlocDim")) {
      chooseFindloc(scope, call);
    } else if (callee && callee.getValue().starts_with("_FortranASystemClockCount")) {
      if (!clockCalls.empty() && clockCalls.back()->getLocation() != call->getLocation())
        shareClockKind(scope, std::exchange(clockCalls, {}));
      clockCalls.push_back(call);
    }
  }
  shareClockKind(scope, clockCalls);
  checkAllocations(scope);
  dereferenceArguments(scope);
}

} // namespace

constinit const Pass mendRuntimeCallsPass = {
    .name = "mend-runtime-calls",
    .summary = "Adds the lengths, kinds and checks that flang leaves out of some runtime calls.",
    .run = runOnFunctions<mendRuntimeCalls>,
};

} // namespace abies
