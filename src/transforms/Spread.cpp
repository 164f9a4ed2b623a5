// SPREAD as a view of its source.
#include "transforms/ArrayLoops.h"
#include "transforms/ArrayRewrites.h"

namespace abies {
namespace {

/// What the code after the call does with the descriptor of the result.
struct ResultUses {
  fir::BoxAddrOp data;
  SmallVector<fir::BoxDimsOp> inquiries;
};

bool findResultUses(fir::CallOp call, ResultUses &uses) {
  const auto load = dyn_cast<fir::LoadOp>(call->getNext());
  if (!load || load.operand("memref") != stripConversions(call->getOperand(0)) ||
      !load.operand("memref").getDefiningOp<fir::AllocaOp>())
    return false;
  for (const Use *use : load.operand("memref").getUses())
    if (isa<fir::LoadOp>(use->getOwner()) && use->getOwner() != load)
      return false;
  for (const Use *use : load.result().getUses()) {
    Operation *user = use->getOwner();
    if (isa<fir::BoxAddrOp>(user) && !uses.data)
      uses.data = cast<fir::BoxAddrOp>(user);
    else if (isa<fir::BoxDimsOp>(user) && user->getResult(2).isUnused() &&
             getConstantInteger(user->getOperand(1)))
      uses.inquiries.push_back(cast<fir::BoxDimsOp>(user));
    else
      return false;
  }
  return static_cast<bool>(uses.data);
}

/// The last operation of the call's block that holds a read of an element, or null if some element
/// is not simply read.
Operation *findLastReader(fir::CallOp call, const StorageUses &uses) {
  Operation *last = call->getNext();
  for (const fir::ArrayCoorOp element : uses.elements) {
    for (const Use *use : element.result().getUses()) {
      Operation *top = findAncestorIn(use->getOwner(), call->getBlock());
      if (!isa<fir::LoadOp>(use->getOwner()) || !top)
        return nullptr;
      last = last->isBefore(top) ? top : last;
    }
  }
  return last;
}

/// Whether its subscripts start at the lower bounds of the result, which are all 1.
bool startsAtOne(fir::ArrayCoorOp element, const ResultUses &result) {
  const auto bounds = element.operand("shape").getDefiningOp<fir::ShapeShiftOp>();
  if (!bounds || element.operand("slice"))
    return false;
  for (size_t dimension = 0; dimension < element.operands("indices").size(); ++dimension)
    if (std::ranges::none_of(result.inquiries, [&](fir::BoxDimsOp inquiry) {
          return inquiry.result() == bounds.getOrigin(dimension);
        }))
      return false;
  return true;
}

void answerInquiry(fir::BoxDimsOp inquiry, Value source, int64_t added, Value copies) {
  Builder builder(inquiry);
  const Type index = inquiry.result().getType();
  const int64_t dimension = *getConstantInteger(inquiry.operand("dim"));
  Value extent;
  if (dimension == added) {
    const Value count = builder.create<fir::ConvertOp>({index}, {copies}).result();
    extent = builder.create<arith::MaxSIOp>({index}, {count, createIndex(builder, 0)}).result();
  } else {
    const Value original = createIndex(builder, dimension - (dimension > added ? 1 : 0));
    extent =
        builder.create<fir::BoxDimsOp>({index, index, index}, {source, original}).result("extent");
  }
  inquiry.result("lowerBound").replaceAllUsesWith(createIndex(builder, 1));
  inquiry.result("extent").replaceAllUsesWith(extent);
  inquiry->erase();
}

} // namespace

void readThroughSpread(fir::CallOp call) {
  ResultUses result;
  if (call.getArguments().size() < 4 || !findResultUses(call, result))
    return;
  const Value source = stripConversions(call->getOperand(1));
  const auto type = dyn_cast<fir::BoxType>(source.getType());
  const int64_t added = getConstantInteger(stripConversions(call->getOperand(2))).value_or(0) - 1;
  if (!type || type.isAssumedRank() || type.getRank() == 0 || !holdsNumbers(type) || added < 0 ||
      added > type.getRank())
    return;
  const StorageUses uses(result.data.result());
  const auto isPlain = [&](fir::ArrayCoorOp element) {
    return element.operands("indices").size() == type.getRank() + 1 &&
           fir::getScalarType(element.result().getType()) == fir::getScalarType(type) &&
           startsAtOne(element, result);
  };
  Operation *last = findLastReader(call, uses);
  Access read = {source};
  Accesses accesses;
  if (!uses.others.empty() || !std::ranges::all_of(uses.elements, isPlain) || !last ||
      !trace(read) || !accesses.add(call->getNext(), last->getNext()) || accesses.mayWrite(read))
    return;

  for (const fir::ArrayCoorOp element : uses.elements) {
    std::vector<Value> indices = element.operands("indices").toVector();
    indices.erase(indices.begin() + added);
    Builder builder(element);
    element.result().replaceAllUsesWith(
        builder.create<fir::ArrayCoorOp>({element.result().getType()}, {source, {}, {}, indices})
            .result());
    element->erase();
  }
  uses.erase();
  result.data->erase();
  for (const fir::BoxDimsOp inquiry : result.inquiries)
    answerInquiry(inquiry, source, added, call->getOperand(3));
  call->getNext()->erase();
  call->erase();
}

} // namespace abies
