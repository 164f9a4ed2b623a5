// Rewrites a nest of scf.for over memrefs as FIR's loops over arrays, for the loop optimizer.
//
// That takes its arrays to be packed, and apart from each other if one is written. Where the IR
// does not show this, it is tested before the nest, and the old loops remain for the other case.
#include "transforms/common/FirBuilder.h"
#include "transforms/standard/Passes.h"
#include "transforms/standard/ScfBuilder.h"

namespace abies {
namespace {

struct Array {
  Value memref;
  bool isWritten = false;
  /// Its declaration, and the shape with the fastest dimension first.
  Value variable = {}, shape = {};
  /// Its first address, and the one after its last.
  Value start = {}, end = {};
};

bool isPlainArray(MemRefType type) {
  const Type element = type.getElementType();
  const unsigned width = isa<IntegerType, FloatType>(element) ? getBitWidth(element) : 0;
  const bool isPlain =
      width == 32 || width == 64 || (isa<IntegerType>(element) && (width == 8 || width == 16));
  std::vector<int64_t> strides;
  int64_t offset = 0;
  return isPlain && type.getRank() > 0 && getStridesAndOffset(type, strides, offset);
}

/// Storage that the function makes is apart from all else, and so is a `restrict` argument.
bool areApart(Value first, Value second) {
  Operation *one = findViewedMemRef(first).getDefiningOp(),
            *other = findViewedMemRef(second).getDefiningOp();
  const auto isOwn = [](Operation *root) {
    return isa<memref::AllocOp, memref::AllocaOp>(root) ||
           (isa<UnrealizedConversionCastOp>(root) &&
            Declaration(root->getOperand(0).getDefiningOp()));
  };
  const auto isGiven = [](Value memref) {
    const Value root = findViewedMemRef(memref);
    return root.getDefiningOp<memref::GetGlobalOp>() ||
           (root.isArgument() && root.getParentBlock()->isEntry() &&
            isa<func::FuncOp>(root.getParentBlock()->getParentOp()));
  };
  return one != other &&
         ((isOwn(one) && (isOwn(other) || isGiven(second))) || (isOwn(other) && isGiven(first)));
}

class NestRaiser {
public:
  NestRaiser(FunctionScope &scope, scf::ForOp nest) : nest(nest), b(scope, nest) {}

  bool run();

private:
  bool survey(Operation *op);
  void require(Value condition);
  void describe(Array &array, Value dummyScope);
  void rewrite(Operation *op);
  void rewriteLoop(scf::ForOp loop);
  Value getAddress(Value memref, ValueRange indices);

  scf::ForOp nest;
  FirBuilder b;
  std::vector<Array> arrays;
  /// What must hold for the new loops to run, or null.
  Value requirement;
};

bool NestRaiser::survey(Operation *op) {
  if (const auto loop = dyn_cast<scf::ForOp>(op))
    return isa<IndexType>(loop.getInductionVar().getType()) && !loop.hasAttr("unsignedCmp") &&
           getConstantInteger(loop.operand("step")) > 0 &&
           std::ranges::all_of(op->getResults().getTypes(), hlfir::isTrivial);
  if (!isa<memref::LoadOp, memref::StoreOp>(op))
    return isa<scf::IfOp, scf::YieldOp>(op) || (op->has(Trait::Pure) && op->getRegions().empty());
  const bool writes = isa<memref::StoreOp>(op);
  const Value memref = op->getOperand(writes);
  auto array = std::ranges::find(arrays, memref, &Array::memref);
  if (array == arrays.end())
    array = arrays.insert(array, {memref});
  array->isWritten |= writes;
  return isDefinedOutside(memref, nest) && isPlainArray(cast<MemRefType>(memref.getType()));
}

void NestRaiser::require(Value condition) {
  requirement = requirement ? b.binary(arith::andIDef, requirement, condition) : condition;
}

void NestRaiser::describe(Array &array, Value dummyScope) {
  const auto type = cast<MemRefType>(array.memref.getType());
  const size_t rank = type.getRank();
  std::vector<int64_t> strides;
  int64_t offset = 0;
  getStridesAndOffset(type, strides, offset);
  std::vector<Type> types(2 * rank + 2, b.getIndexType());
  types.front() = MemRefType::get({}, type.getElementType(), {}, type.getMemorySpace());
  const auto parts = b.create<memref::ExtractStridedMetadataOp>(types, {array.memref});

  Values extents;
  Value count = b.index(1);
  for (size_t dimension = rank; dimension-- > 0;) {
    if (type.getLayout() && getConstantInteger(count) != strides[dimension])
      require(b.compare(arith::CmpIPredicate::eq, parts.getStrides()[dimension], count));
    const int64_t size = type.getDimSize(dimension);
    extents.push_back(size == ShapedType::kDynamic ? parts.getSizes()[dimension] : b.index(size));
    count = b.mul(count, extents.back());
  }
  const std::vector<int64_t> unknown(rank, fir::SequenceType::kUnknownExtent);
  const Type address =
      fir::ReferenceType::get(fir::SequenceType::get(unknown, type.getElementType()));
  const Value first = b.create<UnrealizedConversionCastOp>({address}, {array.memref}).result();
  array.shape = b.shape(Values(rank, b.index(0)), extents);
  array.variable = b.create<fir::DeclareOp>({address}, {first, array.shape, {}, dummyScope},
                                            {{}, b.text(".array")})
                       .result();
  array.start = b.convert(first, b.getIndexType());
  array.end = b.binary(arith::addIDef, array.start,
                       b.mul(count, b.index(getBitWidth(type.getElementType()) / 8)));
}

Value NestRaiser::getAddress(Value memref, ValueRange indices) {
  const Array &array = *std::ranges::find(arrays, memref, &Array::memref);
  Values subscripts = toValues(indices);
  std::ranges::reverse(subscripts);
  const Type element = fir::ReferenceType::get(cast<MemRefType>(memref.getType()).getElementType());
  return b.create<fir::ArrayCoorOp>({element}, {array.variable, array.shape, {}, subscripts})
      .result();
}

void NestRaiser::rewriteLoop(scf::ForOp loop) {
  const Value limit = b.sub(loop.operand("upperBound"), b.index(1));
  const auto raised = b.create<fir::DoLoopOp>(
      loop->getResults().getTypes(),
      {loop.operand("lowerBound"), limit, loop.operand("step"), {}, loop.operands("initArgs")});
  raised->getRegion().takeBlocks(loop->getRegion());
  replace(loop, raised->getResults());
}

void NestRaiser::rewrite(Operation *op) {
  b.setInsertionPoint(op);
  b.location = op->getLocation();
  if (const auto loop = dyn_cast<scf::ForOp>(op)) {
    rewriteLoop(loop);
  } else if (isa<scf::IfOp>(op)) {
    const auto raised = b.create<fir::IfOp>(op->getResults().getTypes(), {op->getOperand(0)});
    for (const size_t arm : {0, 1})
      raised->getRegion(arm).takeBlocks(op->getRegion(arm));
    replace(op, raised->getResults());
  } else if (isa<scf::YieldOp>(op)) {
    b.create<fir::ResultOp>({}, {op->getOperands()});
    op->erase();
  } else if (const auto load = dyn_cast<memref::LoadOp>(op)) {
    replace(op, {b.load(getAddress(load.operand("memref"), load.operands("indices")))});
  } else if (const auto store = dyn_cast<memref::StoreOp>(op)) {
    b.store(store.operand("value"), getAddress(store.operand("memref"), store.operands("indices")));
    op->erase();
  }
}

bool NestRaiser::run() {
  bool isPlain = nest->getResults().empty() && collect<scf::ForOp>(nest).size() > 1;
  nest->walkPreOrder([&](Operation *op) { return isPlain = isPlain && survey(op); });
  if (!isPlain || !b.scope.allows("raise a nest to FIR", nest))
    return false;
  const Value dummyScope =
      b.create<fir::DummyScopeOp>({fir::DummyScopeType::get(b.getContext())}).result();
  for (Array &array : arrays) {
    describe(array, dummyScope);
    for (const Array *other = arrays.data(); other != &array; ++other)
      if ((array.isWritten || other->isWritten) && !areApart(array.memref, other->memref))
        require(b.binary(arith::orIDef,
                         b.compare(arith::CmpIPredicate::ule, array.end, other->start),
                         b.compare(arith::CmpIPredicate::ule, other->end, array.start)));
  }
  Operation *raised = nest;
  if (requirement)
    b.branch(
        requirement, [&] { raised = b.insert(nest->clone()); },
        [&] { nest->moveBefore(b.getInsertionPoint()); });
  raised->walk([&](Operation *op) { rewrite(op); });
  return true;
}

void raiseLoops(FunctionScope &scope, Operation *root) {
  for (const Region &region : root->getRegions())
    for (const Block *block : region)
      for (Operation *op : *block)
        if (!isa<scf::ForOp>(op) || !NestRaiser(scope, cast<scf::ForOp>(op)).run())
          raiseLoops(scope, op);
}

void raiseFunction(FunctionScope &scope) { raiseLoops(scope, scope.function); }

} // namespace

constinit const Pass raiseMemRefLoopsPass = {
    .name = "raise-memref-loops",
    .summary = "Rewrites nests of scf.for over packed memrefs as FIR's loops over arrays.",
    .run = runOnFunctions<raiseFunction>,
};

} // namespace abies
