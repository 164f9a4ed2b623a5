// The last step from HLFIR to FIR: declarations, designators and the operations on variables.
//
// An hlfir.declare gives its variable a descriptor with the declared bounds. Most uses need only
// the address or the caller's descriptor, so the new one is made just for the others.
#include "flang/Runtime.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Designators.h"
#include "transforms/hlfir/Strings.h"

namespace abies {
namespace {

using namespace hlfir;

/// Whether a user of a descriptor may look at its lower bounds.
bool observesBounds(const Use &use) {
  Operation *user = use.getOwner();
  if (isa<fir::BoxDimsOp>(user))
    return !user->getResult(0).isUnused();
  if (isa<fir::ConvertOp, fir::VolatileCastOp, arith::SelectOp>(user)) {
    for (const Use *next : user->getResult().getUses())
      if (observesBounds(*next))
        return true;
    return false;
  }
  // A procedure declares bounds of its own.
  if (asCall(user)) {
    const flang::RuntimeFunction *function = flang::findRuntimeCallee(user);
    return flang::isLibraryCall(user) && !flang::isInputOutput(user) &&
           !(function && function->isHelper());
  }
  return !isa<fir::IsPresentOp, fir::BoxAddrOp, fir::BoxEleSizeOp, fir::BoxTypeDescOp,
              fir::BoxRankOp, fir::ArrayCoorOp, fir::CoordinateOp, fir::ReboxOp, fir::EmboxOp,
              fir::SelectTypeOp, fir::IsContiguousBoxOp, fir::DeclareOp, DeclareOp>(user);
}

/// The descriptor or the character pair of a declared variable.
Value describe(FirBuilder &b, DeclareOp op, Value memory) {
  const Type type = op.result().getType();
  const auto build = [&]() -> Values {
    if (isa<fir::BoxCharType>(type))
      return {b.create<fir::EmboxCharOp>({type}, {memory, op.operands("typeparams")}).result()};
    if (fir::isAddress(memory.getType())) {
      const Value length = getDynamicLength(b, op.result(), fir::getPointeeType(memory.getType()));
      return {b.create<fir::EmboxOp>({type}, {memory, op.operand("shape"), {}, length}).result()};
    }
    if (!cast<fir::BaseBoxType>(type).isAssumedRank())
      return {b.create<fir::ReboxOp>({type}, {memory, op.operand("shape")}).result()};
    const Attribute fromOne = IntegerAttr::get(
        b.getIntegerType(32), static_cast<int64_t>(fir::LowerBoundModifier::SetToOnes));
    return {b.create<fir::ReboxAssumedRankOp>({type}, {memory}, {fromOne}).result()};
  };
  // An absent string is a pair with a null address.
  if (!op.has(fir::VariableFlags::Optional) || isa<fir::BoxCharType>(type))
    return build().front();
  const Value isPresent = b.create<fir::IsPresentOp>({b.getIntegerType(1)}, {memory}).result();
  const auto absent = [&] { return Values{b.create<fir::AbsentOp>({type}).result()}; };
  return b.choose(isPresent, build, absent).front();
}

void lowerDeclaration(FunctionScope &scope, DeclareOp op) {
  FirBuilder b(scope, op);
  const Value given = op.operand("memref");
  const auto declaration = b.create<fir::DeclareOp>(
      {given.getType()},
      {given, op.operand("shape"), op.operands("typeparams"), op.operand("dummy_scope"),
       op.operand("storage")},
      {op.attr("storage_offset"), op.attr("uniq_name"), op.attr("fortran_attrs"),
       op.attr("data_attr"), op.attr("dummy_arg_no")});
  declaration->setDiscardableAttrs(op->getDiscardableAttrs());
  const Value memory = declaration.result();

  const auto box = dyn_cast<fir::BaseBoxType>(given.getType());
  const bool keepsBounds =
      op.hasAttr("skip_rebox") || (box && !box.isAssumedRank() && !box.getRank());
  Value shared;
  const auto getFor = [&](Value result, const Use &use) {
    if (result.getType() == memory.getType() && (!box || keepsBounds || !observesBounds(use)))
      return memory;
    if (op.hasAttr("skip_rebox"))
      return b.convert(memory, result.getType());
    if (!op.has(fir::VariableFlags::Optional))
      return shared ? shared : shared = describe(b, op, memory);
    if (isa<fir::IsPresentOp>(use.getOwner()))
      return memory;
    FirBuilder atUse(scope, use.getOwner());
    return describe(atUse, op, memory);
  };
  for (const Value result : op->getResults())
    for (Use *use : result.getUses())
      use->set(getFor(result, *use));
  op->erase();
}

Value lowerParentComponent(FirBuilder &b, ParentComponentOp op) {
  const Value base = op.operand("memref");
  const Type type = op.result().getType();
  if (fir::isAddress(type))
    return b.convert(getAddress(b, base), type);
  return b.create<fir::ReboxOp>({type}, {getDescriptor(b, base)}).result();
}

/// The copy's descriptor has a null address if there is no copy.
void lowerCopyIn(FirBuilder &b, CopyInOp op) {
  const Value original = op.operand("var"), copy = op.operand("tempBox");
  const Value isCopied = b.call("abies_copy_in", {copy, original});
  for (Operation *user : getUsers(op.result())) {
    if (!isa<fir::BoxAddrOp>(user))
      continue;
    FirBuilder atUse(b.scope, user);
    const Type type = user->getResult().getType();
    const Value ofCopy = atUse.convert(getAddress(atUse, copy), type);
    replace(user,
            {atUse.select(isCopied, ofCopy, atUse.convert(getAddress(atUse, original), type))});
  }
  if (!op.result().isUnused())
    op.result().replaceAllUsesWith(
        b.select(isCopied, b.convert(b.load(copy), op.result().getType()), original));
  op.result("was_copied").replaceAllUsesWith(isCopied);
  op->erase();
}

void lowerCopyOut(FirBuilder &b, CopyOutOp op) {
  b.branch(op.operand("was_copied"),
           [&] { b.call("abies_copy_out", {op.operand("temp"), op.operand("var")}); });
  op->erase();
}

/// What replaces the one result of an operation that is neither a declaration nor a copy.
Value lowerValue(FirBuilder &b, Operation *op) {
  const Type type = op->getResults().size() == 1 ? op->getResult().getType() : Type();
  if (const auto designator = dyn_cast<DesignateOp>(op))
    return lowerDesignator(b, designator);
  if (const auto parent = dyn_cast<ParentComponentOp>(op))
    return lowerParentComponent(b, parent);
  if (isa<NullOp>(op))
    return b.create<fir::ZeroOp>({type}).result();
  if (isa<NoReassocOp>(op))
    return isTrivial(type) ? b.create<fir::NoReassocOp>({type}, {op->getOperand(0)}).result()
                           : op->getOperand(0);
  if (isa<ForallIndexOp>(op))
    return b.convert(b.passByReference(op->getOperand(0)), type);
  if (const auto extent = dyn_cast<GetExtentOp>(op);
      extent && extent.operand("shape").getDefiningOp<fir::ShapeOp>())
    return getShapeExtents(b, extent.operand("shape"))[extent.attr<IntegerAttr>("dim").getInt()];
  if (const auto test = dyn_cast<CmpCharOp>(op))
    return compareStrings(
        b, static_cast<arith::CmpIPredicate>(test.attr<IntegerAttr>("predicate").getInt()),
        test.operand("lchr"), test.operand("rchr"));
  if (const auto search = dyn_cast<IndexOp>(op))
    return b.convert(
        findSubstring(b, search.operand("str"), search.operand("substr"), search.operand("back")),
        type);
  return {};
}

void lowerInside(FunctionScope &scope, Operation *root) {
  std::vector<Operation *> ops;
  root->walk([&](Operation *op) {
    if (op->getInfo().dialect == &hlfir::dialect)
      ops.push_back(op);
  });
  // Nothing is replaced until all is lowered, since each rule asks its operands' definitions.
  std::vector<std::pair<Operation *, Value>> replacements;
  for (Operation *op : ops) {
    FirBuilder b(scope, op);
    if (const auto copyIn = dyn_cast<CopyInOp>(op))
      lowerCopyIn(b, copyIn);
    else if (const auto copyOut = dyn_cast<CopyOutOp>(op))
      lowerCopyOut(b, copyOut);
    else if (isa<DeclareOp>(op))
      continue;
    else if (const Value value = lowerValue(b, op))
      replacements.emplace_back(op, value);
    else
      return void(scope.refuse(op));
  }
  for (auto entry = replacements.rbegin(); entry != replacements.rend(); ++entry)
    replace(entry->first, {entry->second});
  for (auto op = ops.rbegin(); op != ops.rend(); ++op)
    if (const auto declaration = dyn_cast<DeclareOp>(*op))
      lowerDeclaration(scope, declaration);
}

/// The initial value of a pointer is a designator too.
bool lowerVariables(Operation *module, const PassOptions &) {
  TypeFacts types(cast<ModuleOp>(module));
  FunctionScope outsideFunctions = {{}, types};
  const auto needsFunction = [](Operation *op) {
    return op->getInfo().dialect == &hlfir::dialect && !isa<DeclareOp, DesignateOp, NullOp>(op);
  };
  for (Operation *op : *cast<ModuleOp>(module).getBody()) {
    if (!isa<fir::GlobalOp>(op))
      continue;
    op->walk([&](Operation *inner) {
      if (needsFunction(inner) && !outsideFunctions.hasFailed)
        outsideFunctions.refuse(inner) << " in an initializer";
    });
    if (outsideFunctions.hasFailed)
      return false;
    lowerInside(outsideFunctions, op);
  }
  return rewriteFunctions(module, [](FunctionScope &scope) { lowerInside(scope, scope.function); });
}

} // namespace

constinit const Pass lowerVariablesPass = {
    .name = "lower-variables",
    .summary = "Turns HLFIR's declarations and designators into FIR's addresses and descriptors.",
    .run = lowerVariables,
};

} // namespace abies
