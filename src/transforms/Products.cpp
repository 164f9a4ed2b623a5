// flang writes MATMUL out as plain loops. This finds them again, for the runtime's blocked product,
// which adds in the same order.
//
// They come in two forms. One clears the result and then adds a term to an element at a time. The
// other, for a transposed operand, sums each element in a loop of its own, within any expression.
#include "transforms/ArrayLoops.h"
#include "transforms/ArrayRewrites.h"
#include "transforms/PreparedOps.h"

namespace abies {
namespace {

/// An array, with the counter that runs along each of its dimensions.
struct Operand {
  fir::ArrayCoorOp element;
  SmallVector<Value> counters;

  int64_t findDimension(Value counter) const {
    const auto found = std::ranges::find(counters, counter);
    return found == counters.end() ? -1 : found - counters.begin();
  }
};

/// `sum + left * right`.
struct Term {
  Value sum;
  Operand left, right;
  /// The counters. A vector result has no row or no column.
  Value row = {}, column = {}, inner = {};
};

Operand matchElement(Value address) {
  const auto element = address.getDefiningOp<fir::ArrayCoorOp>();
  return {element, findCounters(element)};
}

Operand matchLoad(Value value) {
  const auto load = value.getDefiningOp<fir::LoadOp>();
  return load ? matchElement(load.operand("memref")) : Operand();
}

/// The counter of a matrix that is not `inner`, or null for a vector.
bool findOtherCounter(const Operand &operand, Value inner, Value &other) {
  if (operand.counters.size() > 2 || std::ranges::count(operand.counters, inner) != 1)
    return false;
  other =
      operand.counters.size() == 2 ? operand.counters[operand.findDimension(inner) == 0] : Value();
  return true;
}

bool matchTerm(Value value, Value inner, Term &term) {
  const auto type = dyn_cast<FloatType>(value.getType());
  const auto sum = value.getDefiningOp<arith::AddFOp>();
  const auto product = sum ? sum.operand("rhs").getDefiningOp<arith::MulFOp>() : arith::MulFOp();
  if (!product || !type || (type.getKind() != FloatKind::F32 && type.getKind() != FloatKind::F64))
    return false;
  term = {sum.operand("lhs"), matchLoad(product.operand("lhs")), matchLoad(product.operand("rhs"))};
  term.inner = inner;
  return findOtherCounter(term.left, inner, term.row) &&
         findOtherCounter(term.right, inner, term.column) && term.row != term.column;
}

Value getExtent(Value counter) { return getLoopOf(counter).operand("upperBound"); }

/// The C compiler unrolls the loops of a product that is known to be small.
bool isSmall(const Term &term) {
  constexpr int64_t smallExtent = 8;
  return std::ranges::count_if(std::array{term.row, term.column, term.inner}, [](Value counter) {
           return counter &&
                  getConstantInteger(getExtent(counter)).value_or(INT64_MAX) <= smallExtent;
         }) >= 2;
}

bool isPositiveZero(Value value) {
  const auto constant = dyn_cast<FloatAttr>(getConstant(value));
  return constant && constant == FloatAttr::get(cast<FloatType>(value.getType()), 0.0);
}

/// Whether a loop holds nothing with an effect but `inner`.
bool holdsOnly(fir::DoLoopOp loop, const Operation *inner) {
  for (Operation *op : *loop.getBody())
    if (op != inner && !isComputation(op) && !isa<fir::LoadOp, fir::ResultOp>(op))
      return false;
  return true;
}

/// The outermost of `depth` loops that hold only `op`, or null.
fir::DoLoopOp findNest(Operation *op, size_t depth) {
  for (; depth > 0; --depth) {
    const fir::DoLoopOp loop = asElementLoop(op->getParentOp());
    if (!loop || !loop->getResults().empty() || !holdsOnly(loop, op))
      return {};
    op = loop;
  }
  return cast<fir::DoLoopOp>(op);
}

bool hoistArray(const Operand &operand, Operation *nest) {
  const Value shape = operand.element.operand("shape");
  return hoistBefore(operand.element.operand("memref"), nest) &&
         (!shape || hoistBefore(shape, nest));
}

/// Whether an array has the row and the column counter for its subscripts, and no other.
bool coversResult(const Term &term, const Operand &result) {
  size_t rank = 0;
  for (const Value counter : {term.row, term.column}) {
    if (counter && result.findDimension(counter) < 0)
      return false;
    rank += counter ? 1 : 0;
  }
  return result.counters.size() == rank;
}

/// Makes the operands and the extents available before a nest, which must not write the operands.
bool prepareOperands(const Term &term, fir::DoLoopOp nest) {
  Accesses accesses;
  if (!accesses.add(nest))
    return false;
  for (const Operand *operand : {&term.left, &term.right}) {
    Access read = {operand->element.result()};
    if (!trace(read) || accesses.mayWrite(read) || !hoistArray(*operand, nest))
      return false;
  }
  return std::ranges::all_of(std::array{term.row, term.column, term.inner}, [&](Value counter) {
    return !counter ||
           (nest->contains(getLoopOf(counter)) && hoistBefore(getExtent(counter), nest));
  });
}

Value describe(Builder &builder, Value array, Value shape) {
  if (isa<fir::BaseBoxType>(array.getType()))
    return array;
  const Type type = fir::BoxType::get(fir::getPointeeType(array.getType()));
  return builder.create<fir::EmboxOp>({type}, {array, shape}).result();
}

Value describe(Builder &builder, const Operand &operand) {
  return describe(builder, operand.element.operand("memref"), operand.element.operand("shape"));
}

void createProduct(Builder &builder, const Term &term, Value result, const Operand &layout) {
  const Value one = createIndex(builder, 1);
  const std::vector<int64_t> dimensions = {
      layout.findDimension(term.row),       layout.findDimension(term.column),
      term.left.findDimension(term.row),    term.left.findDimension(term.inner),
      term.right.findDimension(term.inner), term.right.findDimension(term.column)};
  builder.create<prepared::ProductOp>(
      {},
      {result, describe(builder, term.left), describe(builder, term.right),
       term.row ? getExtent(term.row) : one, term.column ? getExtent(term.column) : one,
       getExtent(term.inner)},
      {DenseArrayAttr::get(IntegerType::get(builder.getContext(), 64), dimensions)});
}

/// Whether `nest` does nothing but clear the elements that `result` reaches.
bool clears(Operation *nest, const Operand &result) {
  fir::StoreOp store;
  if (!nest || !asElementLoop(nest))
    return false;
  nest->walk(
      [&](Operation *op) { store = isa<fir::StoreOp>(op) ? cast<fir::StoreOp>(op) : store; });
  if (!store || !isPositiveZero(store.operand("value")))
    return false;
  const Operand cleared = matchElement(store.operand("memref"));
  const auto haveOneExtent = [](Value first, Value second) {
    return isSameValue(getExtent(first), getExtent(second));
  };
  return std::ranges::equal(cleared.counters, result.counters, haveOneExtent) &&
         cleared.element.operand("memref") == result.element.operand("memref") &&
         cleared.element.operand("shape") == result.element.operand("shape") &&
         (cleared.counters.size() == 1 || cleared.counters[0] != cleared.counters[1]) &&
         findNest(store, cleared.counters.size()) == nest;
}

void recoverAccumulation(fir::StoreOp store) {
  const Operand result = matchElement(store.operand("memref"));
  const fir::DoLoopOp nest =
      result.counters.empty() ? fir::DoLoopOp() : findNest(store, result.counters.size() + 1);
  Term term;
  if (!nest || !matchTerm(store.operand("value"), nest.getInductionVar(), term) || isSmall(term))
    return;
  const auto previous = term.sum.getDefiningOp<fir::LoadOp>();
  if (!previous || previous.operand("memref") != store.operand("memref") ||
      !coversResult(term, result))
    return;
  Operation *clearing = nest->getPrevious();
  if (!clears(clearing, result) || !prepareOperands(term, nest))
    return;
  Builder builder(nest);
  createProduct(builder, term, describe(builder, result), result);
  clearing->erase();
  nest->erase();
}

/// Replaces a nest that does nothing with each sum but store it.
bool storeDirectly(const Term &term, fir::DoLoopOp sum, Operation *nest) {
  const auto store = dyn_cast<fir::StoreOp>(getOnlyUser(sum.result()));
  const Operand result = store ? matchElement(store.operand("memref")) : Operand();
  if (!coversResult(term, result) || store->getBlock() != sum->getBlock())
    return false;
  size_t effects = 0;
  nest->walk([&](Operation *op) {
    effects += !isComputation(op) && !isa<fir::LoadOp, fir::ResultOp, fir::DoLoopOp>(op) ? 1 : 0;
    effects += op != sum && isa<fir::DoLoopOp>(op) && !op->getResults().empty() ? 1 : 0;
  });
  if (effects != 1 || !hoistArray(result, nest))
    return false;
  Builder builder(nest);
  createProduct(builder, term, describe(builder, result), result);
  nest->erase();
  return true;
}

/// Has the product computed before the nest, and leaves the nest to read it.
void recoverSummation(fir::DoLoopOp sum) {
  Term term;
  if (sum->getResults().size() != 1 || !isPositiveZero(sum.operands("initArgs")[0]) ||
      !holdsOnly(sum, nullptr) ||
      !matchTerm(sum.getBody()->back()->getOperand(0), sum.getInductionVar(), term) ||
      term.sum != sum.getRegionIterArgs()[0] || isSmall(term))
    return;
  Operand layout;
  for (const Value counter : {term.row, term.column})
    if (counter)
      layout.counters.push_back(counter);
  // Each element must be wanted, so the loops must be directly inside each other.
  Operation *nest = sum;
  SmallVector<Value> extents;
  for (const Value counter : layout.counters) {
    nest = nest->getParentOp();
    if (!isa<fir::DoLoopOp>(nest) ||
        layout.findDimension(cast<fir::DoLoopOp>(nest).getInductionVar()) < 0)
      return;
    extents.push_back(getExtent(counter));
  }
  if (!prepareOperands(term, cast<fir::DoLoopOp>(nest)))
    return;

  if (storeDirectly(term, sum, nest))
    return;
  Builder builder(nest);
  const Type element = sum.result().getType();
  const Type array = fir::SequenceType::get(
      std::vector<int64_t>(extents.size(), fir::SequenceType::kUnknownExtent), element);
  const Value shape =
      builder
          .create<fir::ShapeOp>({fir::ShapeType::get(builder.getContext(), extents.size())},
                                {extents})
          .result();
  const Value storage = builder
                            .create<fir::AllocMemOp>({fir::HeapType::get(array)}, {{}, extents},
                                                     {TypeAttr::get(array)})
                            .result();
  createProduct(builder, term, describe(builder, storage, shape), layout);
  builder.setInsertionPointAfter(nest);
  builder.create<fir::FreeMemOp>({}, {storage});
  builder.setInsertionPoint(sum);
  const Value address = builder
                            .create<fir::ArrayCoorOp>({fir::ReferenceType::get(element)},
                                                      {storage, shape, {}, layout.counters})
                            .result();
  sum.result().replaceAllUsesWith(builder.create<fir::LoadOp>({element}, {address}).result());
  sum->erase();
}

} // namespace

void recoverProduct(arith::AddFOp addition) {
  Operation *user = getOnlyUser(addition.result());
  const fir::DoLoopOp loop = asElementLoop(addition->getParentOp());
  if (!loop || !user || user->getBlock() != loop.getBody())
    return;
  if (isa<fir::StoreOp>(user))
    recoverAccumulation(cast<fir::StoreOp>(user));
  else if (isa<fir::ResultOp>(user))
    recoverSummation(loop);
}

} // namespace abies
