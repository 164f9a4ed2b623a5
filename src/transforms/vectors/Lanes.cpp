#include "transforms/vectors/Lanes.h"

#include "abies/dialects/Math.h"
#include "abies/dialects/UB.h"
#include "transforms/common/FirBuilder.h"
#include "transforms/standard/Passes.h"

namespace abies {
namespace {

bool isVector(Value value) { return isa<VectorType>(value.getType()); }

/// Whether this pass replaces an operation. Any other keeps its vectors whole.
bool worksOnLanes(Operation *op) {
  const Dialect *dialect = op->getInfo().dialect;
  if (isa<vector::PrintOp>(op))
    return !op->getOperands().empty() && isVector(op->getOperand(0));
  if (dialect == &vector::dialect)
    return !isa<vector::TypeCastOp>(op);
  if (op->getResults().empty() || !isVector(op->getResult()))
    return false;
  if (isa<UnrealizedConversionCastOp>(op))
    return op->getOperands().size() == 1 && op->getResults().size() == 1 &&
           isVector(op->getOperand(0)) &&
           vector::getShape(op->getOperand(0).getType()) ==
               vector::getShape(op->getResult().getType());
  if (isa<arith::ConstantOp>(op))
    return isa<DenseElementsAttr>(op->getProperties().front());
  return dialect == &arith::dialect || dialect == &math::dialect || isa<ub::PoisonOp>(op);
}

/// Whether it may ask for one lane of an operand many times.
bool repeatsLanes(Operation *op) {
  return isa<vector::BroadcastOp, vector::ContractionOp, vector::OuterProductOp, vector::ShuffleOp,
             vector::BitCastOp, vector::DeinterleaveOp, vector::ToElementsOp>(op) ||
         op->getResults().size() > 1;
}

Values getOrigin(ScfBuilder &b, Type type) {
  return Values(vector::getShape(type).size(), b.index(0));
}

/// A vector.load or vector.store of one element of a memref of vectors is an ordinary access.
void simplifyElementAccess(Operation *op) {
  const bool isLoad = isa<vector::LoadOp>(op);
  const Value memref = op->getOperand(isLoad ? 0 : 1);
  if (!isa<VectorType>(cast<MemRefType>(memref.getType()).getElementType()))
    return;
  ScfBuilder b(op);
  if (isLoad)
    return replace(op, {b.load(memref, op->getOperandGroup(1))});
  b.store(op->getOperand(0), memref, op->getOperandGroup(2));
  op->erase();
}

bool lowerVectors(Operation *root, const PassOptions &) {
  LaneLowering(cast<ModuleOp>(root)).run();
  return true;
}

} // namespace

//===-- Values ----------------------------------------------------------------------------------//

Value LaneLowering::lane(Value vector, const Values &position) {
  if (!isVector(vector))
    return vector;
  if (!definitions.contains(vector))
    spill(vector);
  // The table may grow while the lane is built.
  const Lanes lanes = definitions[vector].lanes;
  return lanes(position);
}

Value LaneLowering::maskLane(Operation *op, const Values &position) {
  return isMasked(op) ? lane(masks[op], position) : Value();
}

/// Gives a buffer to a vector that this pass does not compute.
void LaneLowering::spill(Value vector) {
  const ScfBuilder saved = b;
  if (Operation *source = vector.getDefiningOp())
    b.setInsertionPointAfter(source);
  else
    b.setInsertionPointToStart(vector.getParentBlock());
  const Value buffer = makeBuffer(vector.getType());
  b.create<vector::StoreOp>({}, {vector, buffer, getOrigin(b, vector.getType())});
  definitions[vector] = {[=, this](const Values &position) { return b.load(buffer, position); }};
  b = saved;
}

void LaneLowering::define(Value result, const Lanes &lanes) {
  constexpr int deepest = 16;
  if (!isVector(result))
    return result.replaceAllUsesWith(lanes({}));
  Operation *op = result.getDefiningOp(), *user = getOnlyUser(result);
  int depth = 1;
  for (const Value operand : op->getOperands())
    if (const auto found = definitions.find(operand); found != definitions.end())
      depth = std::max(depth, found->second.depth + 1);
  if (user && user->getBlock() == op->getBlock() && worksOnLanes(user) && !repeatsLanes(user) &&
      depth <= deepest)
    definitions[result] = {lanes, depth};
  else if (!result.isUnused())
    defineBuffer(result, makeBuffer(result.getType(), lanes));
}

void LaneLowering::defineCheap(Value result, const Lanes &lanes) {
  if (!std::ranges::all_of(getUsers(result), worksOnLanes))
    defineBuffer(result, makeBuffer(result.getType(), lanes));
  definitions[result] = {lanes};
}

void LaneLowering::defineBuffer(Value result, Value buffer) {
  if (!isVector(result))
    return result.replaceAllUsesWith(b.load(buffer, {}));
  definitions[result] = {[=, this](const Values &position) { return b.load(buffer, position); }};
  Value whole;
  for (Use *use : result.getUses()) {
    if (worksOnLanes(use->getOwner()))
      continue;
    const Type type = result.getType();
    if (!whole)
      whole = b.create<vector::LoadOp>({type}, {buffer, getOrigin(b, type)}).result();
    use->set(whole);
  }
}

Value LaneLowering::makeBuffer(Type type) {
  const auto storage = MemRefType::get(vector::getShape(type), vector::getScalarType(type));
  return b.create<memref::AllocaOp>({storage}).result();
}

Value LaneLowering::makeBuffer(Type type, const Lanes &lanes) {
  const Value buffer = makeBuffer(type);
  b.forEach(vector::getShape(type),
            [&](const Values &position) { b.store(lanes(position), buffer, position); });
  return buffer;
}

Value LaneLowering::makeTable(DenseElementsAttr values) {
  Context &context = b.getContext();
  StringAttr name;
  do
    name = StringAttr::get(context, "lanes" + std::to_string(++numTables));
  while (symbols.lookup(module, name));
  const List<int64_t> shape = values.getType().getShape();
  const auto type = MemRefType::get(shape, values.getElementType());
  const Attribute initial = DenseElementsAttr::getFromRawData(
      RankedTensorType::get(shape, values.getElementType()), values.getRawData());
  Builder(module.getBody()->front())
      .create<memref::GlobalOp>({}, {},
                                {name, StringAttr::get(context, "private"), TypeAttr::get(type),
                                 initial, UnitAttr::get(context)});
  return b.create<memref::GetGlobalOp>({type}, {}, {SymbolRefAttr::get(name)}).result();
}

//===-- Operations ------------------------------------------------------------------------------//

/// Puts the masked operation before the vector.mask, which is left to pick the lanes of its result.
void LaneLowering::unwrapMask(vector::MaskOp op) {
  if (Operation *masked = op.getMasked()) {
    masked->moveBefore(op);
    masks[masked] = op.operand("mask");
  }
}

void LaneLowering::lowerOperation(Operation *op) {
  b.moveTo(op);
  lowered.push_back(op);
  const auto masking = dyn_cast<vector::MaskOp>(op);
  if (!masking) {
    [[maybe_unused]] const bool isLowered = lowerRearrangement(*this, op) ||
                                            lowerVectorAccess(*this, op) ||
                                            lowerVectorArithmetic(*this, op);
    assert(isLowered);
    return;
  }
  for (const Value result : op->getResults()) {
    define(result, [=, this](const Values &position) {
      const Value mask = masking.operand("mask"), otherwise = masking.operand("passthru");
      const Value value =
          lane(op->getRegion().front()->back()->getOperand(result.getIndex()), position);
      if (!otherwise || vector::getShape(mask.getType()) != vector::getShape(result.getType()))
        return value;
      const Value isOn = lane(mask, position);
      return b.select(isOn, value, lane(otherwise, position));
    });
  }
}

/// Definitions are lowered before their uses.
void LaneLowering::lowerRegion(Region &region) {
  if (region.empty())
    return;
  const DominatorTree tree(region);
  for (Block *block : region)
    if (!tree.isReachable(block))
      block->erase();
  for (Block *block : tree.getReversePostOrder()) {
    std::vector<Operation *> original;
    for (Operation *op : *block)
      original.push_back(op);
    for (Operation *op : original) {
      if (worksOnLanes(op)) {
        lowerOperation(op);
        continue;
      }
      for (Region &nested : op->getRegions())
        lowerRegion(nested);
    }
  }
}

void LaneLowering::run() {
  for (const func::FuncOp function : collect<func::FuncOp>(module)) {
    bool hasVectors = false;
    function->walk([&](Operation *op) {
      hasVectors |= worksOnLanes(op);
      if (isa<vector::LoadOp, vector::StoreOp>(op))
        simplifyElementAccess(op);
      else if (const auto masking = dyn_cast<vector::MaskOp>(op))
        unwrapMask(masking);
    });
    if (hasVectors)
      lowerRegion(function.getBody());
  }
  for (Operation *op : lowered)
    op->erase();
}

constinit const Pass lowerVectorsPass = {
    .name = "lower-vectors",
    .summary = "Turns operations on vectors into loops over their lanes.",
    .run = lowerVectors,
};

} // namespace abies
