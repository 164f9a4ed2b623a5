// Writes SUM, MAXLOC, ANY, DOT_PRODUCT and their kin as loops over the elements of their arguments,
// in array element order. With DIM= the result is an elemental that holds such a loop.
//
// The runtime gets only what no loop can be written for: a DIM= that is not constant, strings, and
// a BACK= that may be true.
#include "flang/Runtime.h"
#include "transforms/Attributes.h"
#include "transforms/Passes.h"
#include "transforms/arrays/Arithmetic.h"
#include "transforms/hlfir/Temporaries.h"

namespace abies {
namespace {

using namespace hlfir;
using arith::CmpIPredicate;

/// The arguments of a reduction. All but `array` may be null.
struct Arguments {
  Value array, dim = {}, mask = {}, back = {};
  /// The second vector of DOT_PRODUCT.
  Value other = {};
};

Arguments getArguments(Operation *op) {
  const auto get = [&](size_t group) {
    const bool isGiven =
        group < op->getDef().operands.size() && !op->getOperandGroup(group).empty();
    return isGiven ? op->getOperandGroup(group).front() : Value();
  };
  if (isa<DotProductOp>(op))
    return {.array = get(0), .other = get(1)};
  return {get(0), get(1), get(2), get(3)};
}

bool seeksLargest(Operation *op) { return isa<MaxvalOp, MaxlocOp>(op); }
bool seeksLocation(Operation *op) { return isa<MaxlocOp, MinlocOp>(op); }

std::string_view nameState(Operation *op) {
  if (isa<MaxvalOp, MinvalOp>(op) || seeksLocation(op))
    return seeksLargest(op) ? "largest" : "smallest";
  if (isa<AllOp, AnyOp>(op))
    return isa<AllOp>(op) ? "all" : "none";
  // The rest are named as their intrinsics are.
  return op->getName().substr(op->getName().find('.') + 1);
}

/// One pass over some dimensions of the array. Its state is a list of values that loops carry.
class Reduction {
public:
  Reduction(FirBuilder &b, Operation *op, const Arguments &arguments, ValueRange extents)
      : b(b), op(op), arguments(arguments), extents(extents),
        resultType(getElementType(op->getResult())) {}

  /// Runs over the dimensions for which `indices` has a null entry. Gives the result, or for a
  /// location one subscript for each of those dimensions.
  Values run(Values indices);

private:
  Values start();
  Values loop(size_t numLeft, Values &indices, const Values &state);
  Values stepIfSelected(ValueRange indices, const Values &state);
  Values step(ValueRange indices, const Values &state);
  Values stepLocation(Value element, ValueRange indices, const Values &state);
  Values finish(Values state);
  Value hasElements();
  Value getElementOf(Value array, ValueRange indices) {
    return loadIfScalar(b, getElement(b, array, indices));
  }
  bool stopsEarly() const {
    return isa<AnyOp, AllOp>(op) || (isa<DotProductOp>(op) && isa<fir::LogicalType>(resultType));
  }

  FirBuilder &b;
  Operation *op;
  const Arguments &arguments;
  ValueRange extents;
  Type resultType;
  SmallVector<size_t> dimensions;
};

Values Reduction::run(Values indices) {
  for (size_t dimension = 0; dimension < indices.size(); ++dimension)
    if (!indices[dimension])
      dimensions.push_back(dimension);
  return finish(loop(dimensions.size(), indices, start()));
}

Value Reduction::hasElements() {
  Value all;
  for (const size_t dimension : dimensions) {
    const Value some = b.compare(CmpIPredicate::sgt, extents[dimension], b.index(0));
    all = all ? b.binary(arith::andIDef, all, some) : some;
  }
  return all;
}

Values Reduction::start() {
  if (stopsEarly())
    return {b.boolean(true)};
  if (isa<SumOp, ProductOp, CountOp, DotProductOp>(op))
    return {b.number(resultType, isa<ProductOp>(op))};
  // The search among reals starts from a NaN, which any number beats.
  const Type type = getComparedType(getElementType(arguments.array));
  Values state = {isa<FloatType>(type) ? getNaN(b, cast<FloatType>(type))
                                       : getFarthest(b, type, !seeksLargest(op))};
  if (seeksLocation(op)) {
    const Value first = arguments.mask ? b.index(0) : b.toIndex(hasElements());
    state.insert(state.end(), dimensions.size(), first);
  } else if (isa<FloatType>(type) && arguments.mask) {
    state.push_back(b.boolean(false));
  }
  return state;
}

Values Reduction::loop(size_t numLeft, Values &indices, const Values &state) {
  if (numLeft == 0)
    return stepIfSelected(indices, state);
  const size_t dimension = dimensions[numLeft - 1];
  const Value one = b.index(1);
  Operation *outer = nullptr;
  if (stopsEarly()) {
    const Type flag = b.getIntegerType(1);
    outer = b.create<fir::IterWhileOp>({flag}, {one, extents[dimension], one, state[0]});
    b.createBlock(outer->getRegion(), {b.getIndexType(), flag});
    b.setInsertionPoint(b.create<fir::ResultOp>());
  } else {
    outer = b.openLoop(one, extents[dimension], one, state);
  }
  outer->setAttr(kCarriedNameAttr, b.text(nameState(op)));
  Block *body = outer->getRegion().front();
  indices[dimension] = body->getArgument(0);
  body->back()->setOperandGroup(
      0, loop(numLeft - 1, indices, toValues(body->getArguments().dropFront())));
  b.setInsertionPointAfter(outer);
  return toValues(outer->getResults());
}

Values Reduction::stepIfSelected(ValueRange indices, const Values &state) {
  const Value mask = arguments.mask;
  if (!mask)
    return step(indices, state);
  const auto test = [&] { return Values{b.toBoolean(getElementOf(mask, indices))}; };
  Value isSelected;
  if (mayBeAbsent(mask)) {
    const Value isPresent = b.create<fir::IsPresentOp>({b.getIntegerType(1)}, {mask}).result();
    isSelected = b.choose(isPresent, test, [&] { return Values{b.boolean(true)}; }).front();
  } else {
    isSelected = test().front();
  }
  return b.choose(isSelected, [&] { return step(indices, state); }, [&] { return state; });
}

Values Reduction::step(ValueRange indices, const Values &state) {
  Value element = getElementOf(arguments.array, indices);
  if (arguments.other) {
    element = conjugate(b, b.convert(element, resultType));
    element = multiply(b, element, b.convert(getElementOf(arguments.other, indices), resultType));
  }
  if (stopsEarly())
    return {isa<AllOp>(op) ? b.toBoolean(element) : b.logicalNot(b.toBoolean(element))};
  if (isa<CountOp>(op))
    return {add(b, state[0], b.convert(b.toBoolean(element), resultType))};
  if (isa<SumOp, DotProductOp, ProductOp>(op))
    return {(isa<ProductOp>(op) ? multiply : add)(b, state[0], b.convert(element, resultType))};
  element = b.convert(element, state[0].getType());
  if (seeksLocation(op))
    return stepLocation(element, indices, state);
  Values next = {pickBetter(b, seeksLargest(op), element, state[0])};
  if (state.size() > 1)
    next.push_back(b.boolean(true));
  return next;
}

Values Reduction::stepLocation(Value element, ValueRange indices, const Values &state) {
  Value isBest = isBetter(b, seeksLargest(op), element, state[0]);
  if (arguments.mask)
    isBest = b.binary(arith::orIDef, b.compare(CmpIPredicate::eq, state[1], b.index(0)), isBest);
  Values best = {element};
  for (const size_t dimension : dimensions)
    best.push_back(indices[dimension]);
  return b.choose(isBest, [&] { return best; }, [&] { return state; });
}

Values Reduction::finish(Values state) {
  if (stopsEarly() && !isa<AllOp>(op))
    state[0] = b.logicalNot(state[0]);
  if (seeksLocation(op))
    state.erase(state.begin());
  if (isa<MaxvalOp, MinvalOp>(op) && isa<FloatType>(resultType)) {
    const Value isFound = state.size() > 1 ? state[1] : hasElements();
    state = {b.select(isFound, b.convert(state[0], resultType),
                      getFarthest(b, resultType, !seeksLargest(op)))};
  }
  for (Value &value : state)
    value = b.convert(value, resultType);
  return state;
}

/// A vector of the given numbers.
Value gather(FirBuilder &b, Type type, ValueRange numbers) {
  const Buffer buffer =
      createBuffer(b, {cast<ExprType>(type), {b.index(static_cast<int64_t>(numbers.size()))}});
  int64_t position = 0;
  for (const Value number : numbers)
    b.store(number, getElement(b, buffer.variable, {b.index(++position)}));
  return b.create<AsExprOp>({type}, {buffer.variable, buffer.isOnHeap}).result();
}

Value expandToLoops(FirBuilder &b, Operation *op, const Arguments &arguments) {
  const Values extents = getExtents(b, arguments.array);
  const auto type = dyn_cast<ExprType>(op->getResult().getType());
  if (!arguments.dim || extents.size() == 1) {
    const Values result = Reduction(b, op, arguments, extents).run(Values(extents.size()));
    return type ? gather(b, type, result) : result.front();
  }
  const int64_t dimension = *getConstantInteger(arguments.dim) - 1;
  Values kept = extents;
  kept.erase(kept.begin() + dimension);
  const auto reduceOne = [&](ValueRange outer) {
    Values indices = toValues(outer);
    indices.insert(indices.begin() + dimension, Value());
    return Reduction(b, op, arguments, extents).run(indices).front();
  };
  return createElemental(b, type, kept, {}, reduceOne).result();
}

Value callRuntime(FirBuilder &b, Operation *op, const Arguments &arguments) {
  Associations associations(b);
  const Value array = associations.getDescriptor(arguments.array);
  const Value mask = associations.getDescriptor(arguments.mask);
  const Value back = arguments.back ? loadIfScalar(b, arguments.back) : b.boolean(false);
  const Type type = op->getResult().getType();
  const Value kind = b.index(getIntrinsicSize(getFortranElementType(type)).value_or(0));
  // `hlfir.maxval` is `_FortranAMaxval`.
  std::string name(op->getName().substr(std::string_view("hlfir.").size()));
  name = "_FortranA" + std::string(1, static_cast<char>(std::toupper(name[0]))) + name.substr(1);
  const bool hasDim = arguments.dim && (getRank(array) > 1 || seeksLocation(op));
  const Type element = getElementType(array);
  name +=
      hasDim ? "Dim" + std::string(flang::getQuadSuffix(element)) : flang::getTypeSuffix(element);

  SmallVector<Value> given = {array};
  if (seeksLocation(op))
    given.push_back(kind);
  if (hasDim)
    given.push_back(arguments.dim);
  if (isa<CountOp>(op))
    given.push_back(kind);
  if (!isa<AnyOp, AllOp, CountOp>(op))
    given.push_back(mask);
  if (seeksLocation(op))
    given.push_back(back);
  const Value result = callForResult(b, name, type, given);
  associations.end(b);
  return result;
}

bool canExpand(const Arguments &arguments) {
  const auto rank = static_cast<int64_t>(getRank(arguments.array));
  const std::optional<int64_t> dim = getConstantInteger(arguments.dim);
  const bool hasKnownDim = !arguments.dim || rank == 1 || (dim >= 1 && dim <= rank);
  const bool goesForward =
      !arguments.back || getConstantInteger(stripConversions(arguments.back)) == 0;
  return hasKnownDim && goesForward && holdsNumbers(arguments.array);
}

void expandReductions(FunctionScope &scope) {
  for (Operation *op : collectAny<SumOp, ProductOp, MaxvalOp, MinvalOp, MaxlocOp, MinlocOp, AnyOp,
                                  AllOp, CountOp, DotProductOp>(scope.function)) {
    FirBuilder b(scope, op);
    const Arguments arguments = getArguments(op);
    if (getRank(arguments.array) == 0 ||
        (!holdsNumbers(arguments.array) && !isString(arguments.array)))
      return void(scope.refuse(op) << " of " << arguments.array.getType());
    replaceExpression(b, op,
                      (canExpand(arguments) ? expandToLoops : callRuntime)(b, op, arguments));
  }
}

} // namespace

constinit const Pass expandReductionsPass = {
    .name = "expand-reductions",
    .summary = "Writes SUM, MAXLOC, ANY, DOT_PRODUCT and their kin as loops.",
    .run = runOnFunctions<expandReductions>,
};

} // namespace abies
