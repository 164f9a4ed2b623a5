#include "transforms/ArrayLoops.h"

namespace abies {
namespace {

bool isCounter(Value value) {
  return value.isArgument() && value.getIndex() == 0 &&
         asElementLoop(value.getParentBlock()->getParentOp());
}

bool isOneLess(Value value, Value original) {
  const std::optional<int64_t> less = getConstantInteger(value),
                               more = getConstantInteger(original);
  if (less && more)
    return *less < *more && *less + 1 == *more;
  const auto difference = value.getDefiningOp<arith::SubIOp>();
  return difference && getConstantInteger(difference.operand("rhs")) == 1 &&
         isSameValue(stripConversions(difference.operand("lhs")), stripConversions(original));
}

/// Null for 1.
Value getLowerBound(Value shape, size_t dimension) {
  Operation *op = shape.getDefiningOp();
  if (const auto pairs = dyn_cast<fir::ShapeShiftOp>(op))
    return pairs.getOrigin(dimension);
  return isa<fir::ShiftOp>(op) ? op->getOperand(dimension) : Value();
}

bool isWholeView(Operation *op) {
  if (const auto box = dyn_cast<fir::EmboxOp>(op))
    return !box.operand("slice");
  return isa<fir::DeclareOp, fir::BoxAddrOp>(op) ||
         (isa<fir::ConvertOp>(op) && fir::getReferencedType(op->getResult().getType()));
}

} // namespace

std::optional<int64_t> getConstantInteger(Value value) {
  const auto constant = dyn_cast<IntegerAttr>(getConstant(value));
  return constant && constant.getWords().size() <= 1 ? std::optional(constant.getInt())
                                                     : std::nullopt;
}

Value createIndex(Builder &builder, int64_t value) {
  const Type index = IndexType::get(builder.getContext());
  return builder.create<arith::ConstantOp>({index}, {}, {IntegerAttr::get(index, value)}).result();
}

fir::DoLoopOp asElementLoop(Operation *op) {
  const auto loop = dyn_cast<fir::DoLoopOp>(op);
  const bool matches = loop && !loop.hasAttr("finalValue") &&
                       getConstantInteger(loop.operand("lowerBound")) == 1 &&
                       getConstantInteger(loop.operand("step")) == 1;
  return matches ? loop : fir::DoLoopOp();
}

SmallVector<Value> findCounters(fir::ArrayCoorOp element) {
  const Value shape = element ? element.operand("shape") : Value();
  if (!element || element.operand("slice") ||
      (shape && !isa<fir::ShapeOp, fir::ShiftOp, fir::ShapeShiftOp>(shape.getDefiningOp())))
    return {};
  SmallVector<Value> counters;
  for (const Value index : element.operands("indices")) {
    const Value lower = getLowerBound(shape, counters.size());
    const auto sum = index.getDefiningOp<arith::AddIOp>();
    if (isCounter(index) && (!lower || getConstantInteger(lower) == 1))
      counters.push_back(index);
    else if (sum && lower && isCounter(sum.operand("lhs")) && isOneLess(sum.operand("rhs"), lower))
      counters.push_back(sum.operand("lhs"));
    else
      return {};
  }
  return counters;
}

StorageUses::StorageUses(Value storage) {
  for (size_t next = 0;; storage = views[next++]->getResult()) {
    for (const Use *use : storage.getUses()) {
      Operation *user = use->getOwner();
      const bool isFirst = use->getOperandIndex() == 0;
      if (isFirst && isWholeView(user))
        views.push_back(user);
      else if (isFirst && isa<fir::ArrayCoorOp>(user))
        elements.push_back(cast<fir::ArrayCoorOp>(user));
      else
        (isa<fir::FreeMemOp>(user) ? releases : others).push_back(user);
    }
    if (next == views.size())
      return;
  }
}

void StorageUses::erase() const {
  for (Operation *release : releases)
    release->erase();
  for (auto view = views.rbegin(); view != views.rend(); ++view)
    (*view)->erase();
}

bool isExpressionTemporary(fir::AllocMemOp temporary, const StorageUses &uses) {
  const auto name = temporary.attr<StringAttr>("bindc_name");
  const auto isNamed = [](Operation *view) {
    return isa<fir::DeclareOp>(view) &&
           !cast<fir::DeclareOp>(view).getUniqName().starts_with(".tmp");
  };
  return name && name.getValue().starts_with(".tmp.") &&
         std::ranges::none_of(uses.views, isNamed) &&
         isa<fir::SequenceType>(temporary.getInType()) && holdsNumbers(temporary.getInType());
}

fir::StoreOp getStoreTo(fir::ArrayCoorOp element) {
  const auto store = dyn_cast<fir::StoreOp>(getOnlyUser(element.result()));
  return store && store.operand("memref") == element.result() ? store : fir::StoreOp();
}

Value stripConversions(Value value) {
  while (value.getDefiningOp<fir::ConvertOp>())
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

fir::CallOp asCallOf(Operation *op, std::string_view name) {
  const auto call = dyn_cast<fir::CallOp>(op);
  return call && call.getCallee() && call.getCallee().getValue() == name ? call : fir::CallOp();
}

} // namespace abies
