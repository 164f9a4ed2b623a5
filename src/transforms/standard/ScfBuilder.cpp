#include "transforms/standard/ScfBuilder.h"

#include <limits>

namespace abies {

//===-- Numbers ---------------------------------------------------------------------------------//

Value ScfBuilder::constant(Attribute value) {
  return create<arith::ConstantOp>({}, {}, {value}).result();
}

Value ScfBuilder::neutral(const OpDef &combiner, Type type) {
  const auto is = [&](const OpDef &def) { return &combiner == &def; };
  if (const auto real = dyn_cast<FloatType>(type)) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    double value = is(arith::mulFDef) ? 1 : 0;
    if (is(arith::maximumFDef) || is(arith::minimumFDef))
      value = is(arith::maximumFDef) ? -infinity : infinity;
    else if (is(arith::maxNumFDef) || is(arith::minNumFDef))
      value = std::numeric_limits<double>::quiet_NaN();
    return constant(FloatAttr::get(real, value));
  }
  if (!isSignlessOrIndex(type))
    return convert(unrealizedConversionCastDef,
                   neutral(combiner, getIntegerType(getBitWidth(type))), type);
  if (is(arith::minSIDef) || is(arith::maxSIDef)) {
    // The width of an index is not known here.
    const Value greatest = binary(arith::shRUIDef, integer(type, -1), integer(type, 1));
    return is(arith::minSIDef) ? greatest : binary(arith::xOrIDef, greatest, integer(type, -1));
  }
  if (is(arith::andIDef) || is(arith::minUIDef))
    return integer(type, -1);
  return integer(type, is(arith::mulIDef) ? 1 : 0);
}

Value ScfBuilder::arithmetic(const OpDef &def, Value left, Value right) {
  const std::optional<int64_t> first = getConstantInteger(left), second = getConstantInteger(right);
  const bool multiplies = &def == &arith::mulIDef, subtracts = &def == &arith::subIDef;
  if (second == (multiplies ? 1 : 0))
    return left;
  if (first == (multiplies ? 1 : 0) && !subtracts)
    return right;
  if (first && second) {
    const auto x = static_cast<uint64_t>(*first), y = static_cast<uint64_t>(*second);
    if (multiplies)
      return index(static_cast<int64_t>(x * y));
    return index(static_cast<int64_t>(subtracts ? x - y : x + y));
  }
  const Attribute cannotOverflow =
      arith::IntegerOverflowFlagsAttr::get(getContext(), arith::IntegerOverflowFlags::nsw);
  return create(def, {}, {left, right}, {cannotOverflow})->getResult();
}

Value ScfBuilder::modulo(Value value, Value modulus) {
  const Value rest = binary(arith::remSIDef, value, modulus), zero = index(0);
  const Value isNegative = compare(arith::CmpIPredicate::slt, rest, zero);
  return add(rest, select(isNegative, modulus, zero));
}

Value ScfBuilder::binary(const OpDef &def, Value left, Value right) {
  return create(def, {left.getType()}, {left, right})->getResult();
}

Value ScfBuilder::toSignless(Value value) {
  if (!isa<IntegerType>(value.getType()))
    return value;
  return convert(unrealizedConversionCastDef, value, getIntegerType(getBitWidth(value.getType())));
}

Value ScfBuilder::combine(const OpDef &def, Value left, Value right) {
  const Value first = toSignless(left), second = toSignless(right);
  return convert(unrealizedConversionCastDef, binary(def, first, second), left.getType());
}

Value ScfBuilder::convert(const OpDef &def, Value value, Type type) {
  return value.getType() == type ? value : create(def, {type}, {value})->getResult();
}

Value ScfBuilder::compare(arith::CmpIPredicate predicate, Value left, Value right) {
  const Attribute which = IntegerAttr::get(getIntegerType(64), static_cast<int64_t>(predicate));
  return create<arith::CmpIOp>({}, {left, right}, {which}).result();
}

Value ScfBuilder::select(Value condition, Value ifTrue, Value ifFalse) {
  return create<arith::SelectOp>({ifTrue.getType()}, {condition, ifTrue, ifFalse}).result();
}

Value ScfBuilder::both(Value left, Value right) {
  if (left && right)
    return binary(arith::andIDef, left, right);
  return left ? left : right;
}

//===-- Memrefs ---------------------------------------------------------------------------------//

Value ScfBuilder::load(Value memref, ValueRange subscripts) {
  return create<memref::LoadOp>({}, {memref, subscripts}).result();
}

void ScfBuilder::store(Value value, Value memref, ValueRange subscripts) {
  create<memref::StoreOp>({}, {value, memref, subscripts});
}

Value ScfBuilder::dim(Value memref, size_t dimension) {
  const auto type = abies::cast<MemRefType>(memref.getType());
  if (!type.isDynamicDim(dimension))
    return index(type.getDimSize(dimension));
  return create<memref::DimOp>({}, {memref, index(static_cast<int64_t>(dimension))}).result();
}

//===-- Control flow ----------------------------------------------------------------------------//

ValueRange ScfBuilder::loop(Value first, Value limit, Value step, ValueRange carried,
                            FunctionRef<Values(Value, ValueRange)> body) {
  std::vector<Type> types = carried.getTypes();
  const auto made = create<scf::ForOp>(types, {first, limit, step, carried});
  types.insert(types.begin(), first.getType());
  createBlock(made.region("region"), types);
  const Values next = body(made.getInductionVar(), made.getRegionIterArgs());
  create<scf::YieldOp>({}, {next});
  setInsertionPointAfter(made);
  return made->getResults();
}

void ScfBuilder::visitPoints(List<int64_t> shape, Values &position,
                             FunctionRef<void(const Values &)> body) {
  if (shape.empty())
    return body(position);
  const auto visitRest = [&](Value subscript, ValueRange) {
    position.push_back(subscript);
    visitPoints(shape.dropFront(), position, body);
    position.pop_back();
    return Values();
  };
  const Value zero = index(0);
  if (shape.front() == 1) {
    visitRest(zero, {});
    return;
  }
  const Value limit = index(shape.front());
  loop(zero, limit, index(1), {}, visitRest);
}

void ScfBuilder::forEach(List<int64_t> shape, FunctionRef<void(const Values &)> body) {
  Values position;
  visitPoints(shape, position, body);
}

void ScfBuilder::branch(Value condition, FunctionRef<void()> then, FunctionRef<void()> otherwise) {
  if (!condition)
    return then();
  const auto choice = create<scf::IfOp>({}, {condition});
  for (size_t arm = 0; arm < (otherwise ? 2 : 1); ++arm) {
    createBlock(choice->getRegion(arm));
    setInsertionPoint(create<scf::YieldOp>());
    arm == 0 ? then() : otherwise();
  }
  setInsertionPointAfter(choice);
}

Value ScfBuilder::choose(Value condition, Type type, FunctionRef<Value()> then,
                         FunctionRef<Value()> otherwise) {
  if (!condition)
    return then();
  const auto choice = create<scf::IfOp>({type}, {condition});
  for (size_t arm = 0; arm < 2; ++arm) {
    createBlock(choice->getRegion(arm));
    create<scf::YieldOp>({}, {arm == 0 ? then() : otherwise()});
  }
  setInsertionPointAfter(choice);
  return choice.result();
}

Values ScfBuilder::splice(Block *source, ValueRange arguments) {
  for (const Value argument : source->getArguments())
    argument.replaceAllUsesWith(arguments[argument.getIndex()]);
  for (Operation *op : *source) {
    if (op == source->back())
      break;
    op->remove();
    insert(op);
  }
  return toValues(source->back()->getOperands());
}

const OpDef *getCombiner(memref::AtomicKind kind) {
  // In the order of AtomicKind.
  constexpr const OpDef *combiners[] = {
      &arith::addFDef,     &arith::addIDef,    &arith::andIDef,  nullptr,
      &arith::maximumFDef, &arith::maxNumFDef, &arith::maxSIDef, &arith::maxUIDef,
      &arith::minimumFDef, &arith::minNumFDef, &arith::minSIDef, &arith::minUIDef,
      &arith::mulFDef,     &arith::mulIDef,    &arith::orIDef,   &arith::xOrIDef};
  return combiners[static_cast<size_t>(kind)];
}

Value findViewedMemRef(Value memref) {
  while (Operation *op = memref.getDefiningOp()) {
    const auto &operands = op->getDef().operands;
    if (operands.size() == 0 || operands.begin()->effect != Effect::View)
      break;
    memref = op->getOperand(isa<memref::DistinctObjectsOp>(op) ? memref.getIndex() : 0);
  }
  return memref;
}

} // namespace abies
