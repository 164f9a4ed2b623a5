// Takes scalar ADJUSTL, SCAN and VERIFY off the heap. flang has the runtime allocate their results:
//
//   fir.store <no storage> to %result
//   fir.call @_FortranAScan(%result, %string, %set, %back, ...)
//   %box = fir.load %result
//
// A search becomes the function that returns its position. ADJUSTL becomes the string after its
// leading blanks, padded again unless TRIM follows.
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

using namespace hlfir;

/// The scalar string of kind 1 that a descriptor describes, or null.
Value findString(Value argument) {
  const Value descriptor = stripConversions(argument);
  const auto type = dyn_cast<fir::CharacterType>(getElementType(descriptor));
  const bool fits = type && type.getKind() == 1 && isa<fir::BoxType>(descriptor.getType()) &&
                    getRank(descriptor) == 0;
  return fits ? descriptor : Value();
}

/// What flang does with a result that the runtime allocates.
struct Result {
  explicit Result(Operation *call) {
    const Value temporary = stripConversions(call->getOperand(0));
    for (Operation *user : getUsers(temporary)) {
      isUnderstood &= !load || !isa<fir::LoadOp>(user);
      load = isa<fir::LoadOp>(user) ? user : load;
      store = isa<fir::StoreOp>(user) ? user : store;
    }
    for (Operation *user : load ? getUsers(load->getResult()) : SmallVector<Operation *>()) {
      isUnderstood &= isa<fir::BoxEleSizeOp>(user) || (isa<fir::BoxAddrOp>(user) && !address);
      address = isa<fir::BoxAddrOp>(user) ? user->getResult() : address;
    }
    isUnderstood &= store && address && getRank(temporary) == 0;
  }

  Operation *store = nullptr, *load = nullptr;
  Value address;
  bool isUnderstood = true;
};

void expandSearch(FunctionScope &scope, Operation *call, std::string_view function) {
  const Value string = findString(call->getOperand(1)), set = findString(call->getOperand(2));
  const Value back = stripConversions(call->getOperand(3));
  const bool hasBack = !back.getDefiningOp<fir::AbsentOp>();
  const Result result(call);
  const auto isUnderstood = [](Operation *op) { return isa<fir::LoadOp, fir::FreeMemOp>(op); };
  // An optional BACK= that is absent has a descriptor of nothing.
  const auto box = back.getDefiningOp<fir::EmboxOp>();
  if (!string || !set || !result.isUnderstood ||
      (hasBack && !(box && box.operand("memref").getDefiningOp<fir::AllocaOp>())) ||
      !std::ranges::all_of(getUsers(result.address), isUnderstood) ||
      !scope.allows("search a string directly", call))
    return;
  FirBuilder b(scope, call);
  const Value position =
      b.call(function, {getAddress(b, string), getLength(b, string), getAddress(b, set),
                        getLength(b, set), hasBack ? loadIfScalar(b, back) : b.boolean(false)});
  for (Operation *user : getUsers(result.address)) {
    if (isa<fir::LoadOp>(user))
      replace(user, {b.convert(position, user->getResult().getType())});
    else
      user->erase();
  }
  call->erase();
  result.store->erase();
}

/// The one user of a value apart from hlfir.destroy, or null.
Operation *findOnlyReader(Value expression) {
  SmallVector<Operation *> readers;
  std::ranges::copy_if(getUsers(expression), std::back_inserter(readers),
                       [](Operation *user) { return !isa<DestroyOp>(user); });
  return readers.size() == 1 ? readers.front() : nullptr;
}

void expandAdjustl(FunctionScope &scope, Operation *call) {
  const Value string = findString(call->getOperand(1));
  const Result result(call);
  const auto variable = dyn_cast<DeclareOp>(result.address ? getOnlyUser(result.address) : nullptr);
  const auto value = dyn_cast<AsExprOp>(variable ? getOnlyUser(variable.result()) : nullptr);
  if (!string || !result.isUnderstood || !value || !value.isMove() ||
      !variable->getResult(1).isUnused() || !scope.allows("adjust a string directly", call))
    return;

  FirBuilder b(scope, call);
  const Value address = getAddress(b, string), length = getLength(b, string);
  const Value blanks = b.toIndex(b.call("abies_leading_blanks", {address, length}));
  const Value kept = b.sub(length, blanks);
  const Value rest =
      b.create<DesignateOp>({fir::BoxCharType::get(b.getContext(), 1)},
                            {getPrefix(b, string, length),
                             {},
                             {},
                             Values{b.add(blanks, b.index(1)), length},
                             {},
                             kept},
                            {{}, DenseArrayAttr::get(b.getIntegerType(1), std::vector<int64_t>())})
          .result();
  for (Operation *user : getUsers(result.load->getResult()))
    if (isa<fir::BoxEleSizeOp>(user))
      replace(user, {b.convert(length, user->getResult().getType())});
  if (const auto trim = dyn_cast<CharTrimOp>(findOnlyReader(value.result()))) {
    replace(trim, {b.create<CharTrimOp>({trim.result().getType()}, {rest}).result()});
    eraseExpression(value);
  } else {
    replace(value, {b.create<SetLengthOp>({value.result().getType()}, {rest, length}).result()});
  }
  for (Operation *op : {static_cast<Operation *>(variable), call, result.store})
    op->erase();
}

void expandStringIntrinsics(FunctionScope &scope) {
  for (const fir::CallOp call : collect<fir::CallOp>(scope.function)) {
    const size_t count = call->getOperands().size();
    if (flang::callsRuntime(call, "_FortranAAdjustl") && count == 4)
      expandAdjustl(scope, call);
    else if (flang::callsRuntime(call, "_FortranAScan") && count == 7)
      expandSearch(scope, call, "_FortranAScan1");
    else if (flang::callsRuntime(call, "_FortranAVerify") && count == 7)
      expandSearch(scope, call, "_FortranAVerify1");
  }
}

} // namespace

constinit const Pass expandStringIntrinsicsPass = {
    .name = "expand-string-intrinsics",
    .summary = "Computes scalar ADJUSTL, SCAN and VERIFY without a result on the heap.",
    .run = runOnFunctions<expandStringIntrinsics>,
};

} // namespace abies
