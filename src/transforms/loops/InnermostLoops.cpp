// Two passes that help the C compiler vectorize innermost loops over descriptors, whose arrays it
// cannot tell apart and whose strides it does not know.
#include "analysis/Descriptors.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/loops/Nests.h"

namespace abies {
namespace {

/// Whether it holds no loop, no call and no allocation.
bool isInnermost(fir::DoLoopOp loop) {
  bool found = false;
  loop->walkPreOrder([&](Operation *op) {
    found |= op != loop &&
             (isa<fir::AllocaOp, fir::AllocMemOp>(op) || (asCall(op) && !isComputation(op)) ||
              (!op->getRegions().empty() && !isa<fir::IfOp>(op)));
    return !found;
  });
  return !found;
}

/// Whether a loop writes elements, and none that another iteration touches.
bool hasIndependentIterations(fir::DoLoopOp loop) {
  const Effects effects(loop);
  if (!effects.isComplete())
    return false;
  LoopNest nest({loop}, effects);
  bool writesElements = false;
  for (const Access &write : effects.getAccesses()) {
    if (!write.writes || (write.place.path.empty() && isRegister(write.address)))
      continue;
    if (nest.isInvariant(write.address))
      return false;
    writesElements = true;
    if (!loop.hasAttr("unordered") && !staysWithinIteration(nest, write, effects.getAccesses()))
      return false;
  }
  return writesElements;
}

bool isWorthWideVectors(fir::DoLoopOp loop) {
  constexpr int64_t fewestTrips = 16;
  const bool isShort =
      getConstantInteger(loop.operand("lowerBound")) >= 0 &&
      getConstantInteger(loop.operand("upperBound")).value_or(fewestTrips) < fewestTrips;
  bool computes = false;
  for (Operation *op : *loop.getBody())
    computes |= isa<arith::AddFOp, arith::SubFOp, arith::MulFOp, arith::DivFOp, fir::AddcOp,
                    fir::SubcOp, fir::MulcOp>(op);
  return computes && !isShort && hasIndependentIterations(loop);
}

/// `restrict` already says enough of arrays that are arguments or variables of their own, unless
/// the loop is in several columns of one at a time.
bool needsPromise(fir::DoLoopOp loop) {
  bool usesDescriptor = !loop->getAttr(kCounterNameAttr) || loop->getAttr(kCopiesAttr);
  loop->walk([&](Operation *op) {
    usesDescriptor |=
        isa<fir::BoxAddrOp>(op) ||
        (isa<fir::ArrayCoorOp>(op) && isa<fir::BaseBoxType>(op->getOperand(0).getType()));
  });
  return usesDescriptor;
}

/// Whether it reads and writes an array of fixed storage by name, and may reach it by a pointer
/// too. GCC 12 can test such accesses for overlap wrongly, and then runs its vectorized loop.
bool mixesNameAndPointer(fir::DoLoopOp loop) {
  const Effects effects(loop);
  const List<Access> accesses = effects.getAccesses();
  for (const Access &write : accesses) {
    const Place &place = write.place;
    const bool isFixed =
        (place.origin == Place::Origin::Global || place.origin == Place::Origin::Local) &&
        !std::ranges::count(place.path, Place::Step::Kind::Allocation, &Place::Step::kind);
    if (!write.writes || !place.isTarget || !isFixed || place.path.empty())
      continue;
    bool byName = false, byPointer = false;
    for (const Access &other : accesses)
      if (other.address != write.address && mayOverlap(write, other))
        (other.place.origin == Place::Origin::PointerTarget ? byPointer : byName) = true;
    if (byName && byPointer)
      return true;
  }
  return false;
}

void markIndependentLoops(FunctionScope &scope) {
  for (const fir::DoLoopOp loop : collect<fir::DoLoopOp>(scope.function)) {
    if (!isInnermost(loop))
      continue;
    if (needsPromise(loop) && hasIndependentIterations(loop) &&
        scope.allows("mark a loop as independent", loop))
      loop->setAttr(kIndependentAttr, UnitAttr::get(loop->getContext()));
    else if (mixesNameAndPointer(loop))
      FirBuilder(scope, loop.getBody()->back()).call("abies_keep_scalar", {});
  }
}

/// The descriptor of an element, if a test before the loop can tell whether its stride is one.
Value findStridedArray(fir::ArrayCoorOp element, fir::DoLoopOp loop) {
  const Value array = element.operand("memref");
  const auto type = dyn_cast<fir::BoxType>(array.getType());
  if (!type || type.isAllocatable() || !isDefinedOutside(array, loop) || element.operand("slice") ||
      !getIntrinsicSize(fir::getScalarType(type)) || element.operands("indices").empty() ||
      isDefinedOutside(element.operands("indices")[0], loop) ||
      findDescriptorFacts(array).hasUnitStride)
    return {};
  Operation *source = array.getDefiningOp();
  const Declaration variable(source);
  const bool isPresent = variable ? !variable.has(fir::VariableFlags::Optional)
                                  : isa<fir::LoadOp, fir::ReboxOp>(source);
  return isPresent ? array : Value();
}

void addVersion(FunctionScope &scope, fir::DoLoopOp loop) {
  Values arrays;
  for (const fir::ArrayCoorOp element : collect<fir::ArrayCoorOp>(loop))
    if (const Value array = findStridedArray(element, loop);
        array && !std::ranges::count(arrays, array))
      arrays.push_back(array);
  if (arrays.empty() || !scope.allows("add a version of a loop", loop))
    return;

  FirBuilder b(scope, loop);
  const Type index = b.getIndexType();
  Value areUnit;
  for (const Value array : arrays) {
    const Value stride =
        b.create<fir::BoxDimsOp>({index, index, index}, {array, b.index(0)})->getResult(2);
    const Value size = b.index(*getIntrinsicSize(fir::getScalarType(array.getType())));
    const Value isUnit = b.compare(arith::CmpIPredicate::eq, stride, size);
    areUnit = areUnit ? b.binary(arith::andIDef, areUnit, isUnit) : isUnit;
  }
  const auto choice = b.create<fir::IfOp>(loop->getResults().getTypes(), {areUnit});
  for (Region &arm : choice->getRegions()) {
    b.createBlock(arm);
    ValueMap map;
    const auto copy = cast<fir::DoLoopOp>(b.clone(loop, map));
    b.create<fir::ResultOp>({}, {copy->getResults()});
    for (const fir::ArrayCoorOp element : collect<fir::ArrayCoorOp>(copy))
      element->setAttr(kUnitStrideAttr,
                       b.flag(&arm == &choice->getRegion(0) && findStridedArray(element, copy)));
  }
  replace(loop, choice->getResults());
}

void versionLoops(FunctionScope &scope) {
  for (const fir::DoLoopOp loop : collect<fir::DoLoopOp>(scope.function)) {
    if (!isInnermost(loop) || hasWideReals(loop))
      continue;
    if (isWorthWideVectors(loop))
      scope.function->setAttr(kVectorLoopAttr, UnitAttr::get(loop->getContext()));
    addVersion(scope, loop);
  }
}

} // namespace

constinit const Pass markIndependentLoopsPass = {
    .name = "mark-independent-loops",
    .summary = "Marks the innermost loops whose iterations touch no element that another writes.",
    .run = runOnFunctions<markIndependentLoops>,
};

constinit const Pass versionLoopsPass = {
    .name = "version-loops",
    .summary =
        "Gives innermost loops a second version, for arrays whose strides turn out to be one.",
    .run = runOnFunctions<versionLoops>,
};

} // namespace abies
