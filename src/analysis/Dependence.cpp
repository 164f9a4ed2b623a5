#include "analysis/Dependence.h"

#include <numeric>

namespace abies {
namespace {

/// Forms with larger numbers are given up, so that no sum of them overflows.
constexpr int64_t largestNumber = int64_t{1} << 30;

bool isSmall(int64_t number) { return number >= -largestNumber && number <= largestNumber; }

size_t countSubscripts(Operation *op) {
  if (const auto designator = dyn_cast<hlfir::DesignateOp>(op))
    return designator.attr<DenseArrayAttr>("is_triplet").getValues().size();
  return cast<fir::ArrayCoorOp>(op).operands("indices").size();
}

} // namespace

LoopNest::LoopNest(List<Operation *> ops, const Effects &effects)
    : outermost(ops.front()), effects(effects) {
  for (Operation *op : ops)
    loops.push_back(asLoop(op));
}

//===-- Values ----------------------------------------------------------------------------------//

bool LoopNest::isUnchanged(fir::LoadOp load) {
  return !effects.mayWrite(Access(load.operand("memref"), true, false, false));
}

bool LoopNest::isInvariant(Value value) {
  if (isDefinedOutside(value, outermost))
    return true;
  if (const auto known = invariance.find(value); known != invariance.end())
    return known->second;
  Operation *op = value.getDefiningOp();
  const bool isStable =
      op && (isa<fir::LoadOp>(op) ? isUnchanged(cast<fir::LoadOp>(op)) : isComputation(op));
  const bool answer = isStable && std::ranges::all_of(op->getUses(), [&](const Use &use) {
                        return isInvariant(use.get());
                      });
  return invariance[value] = answer;
}

bool LoopNest::areEqual(Value first, Value second) {
  if (first == second)
    return true;
  Operation *left = first.getDefiningOp(), *right = second.getDefiningOp();
  if (!left || !right || &left->getDef() != &right->getDef() ||
      first.getIndex() != second.getIndex() || first.getType() != second.getType() ||
      !std::ranges::equal(left->getProperties(), right->getProperties()))
    return false;
  if (const auto known = equality.find(std::pair(first, second)); known != equality.end())
    return known->second;
  bool isRepeatable = isComputation(left);
  if (const auto load = dyn_cast<fir::LoadOp>(left)) {
    // A load from before the nest must also stay good up to the other one.
    const auto staysGood = [&](Operation *op) {
      if (outermost->contains(op))
        return true;
      Operation *end = findAncestorIn(outermost, op->getBlock());
      return end &&
             !Effects(op, end->getNext()).mayWrite(Access(op->getOperand(0), true, false, false));
    };
    isRepeatable = isUnchanged(load) && staysGood(left) && staysGood(right);
  }
  const auto match = [&](const Use &one, const Use &other) {
    return areEqual(one.get(), other.get());
  };
  const bool answer = isRepeatable && std::ranges::equal(left->getUses(), right->getUses(), match);
  return equality[std::pair(first, second)] = answer;
}

//===-- Linear forms ----------------------------------------------------------------------------//

void LoopNest::addTerm(LinearForm &form, Value term, int64_t factor) {
  const auto same = std::ranges::find_if(
      form.terms, [&](const auto &known) { return areEqual(known.first, term); });
  if (same == form.terms.end())
    form.terms.emplace_back(term, factor);
  else if ((same->second += factor) == 0)
    form.terms.erase(same);
}

/// Wrapping is ignored: numbers this small that agree in 32 bits are equal.
void LoopNest::addTo(LinearForm &form, Value value, int64_t factor, int depth) {
  constexpr int deepest = 12;
  if (!isSmall(factor) || !isSmall(form.constant))
    form.isValid = false;
  if (!form.isValid || factor == 0)
    return;
  if (const std::optional<int64_t> constant = getConstantInteger(value);
      constant && isSmall(*constant)) {
    form.constant += factor * *constant;
    return;
  }
  const auto isWide = [](Value number) {
    return isSignlessOrIndex(number.getType()) && getBitWidth(number.getType()) >= 32;
  };
  Operation *op = depth < deepest && isWide(value) ? value.getDefiningOp() : nullptr;
  if (isa<fir::ConvertOp>(op) && isWide(op->getOperand(0)))
    return addTo(form, op->getOperand(0), factor, depth + 1);
  if (isa<arith::AddIOp, arith::SubIOp>(op)) {
    addTo(form, op->getOperand(0), factor, depth + 1);
    return addTo(form, op->getOperand(1), isa<arith::AddIOp>(op) ? factor : -factor, depth + 1);
  }
  for (size_t side = 0; isa<arith::MulIOp>(op) && side < 2; ++side)
    if (const std::optional<int64_t> scale = getConstantInteger(op->getOperand(side));
        scale && isSmall(*scale))
      return addTo(form, op->getOperand(1 - side), factor * *scale, depth + 1);
  addTerm(form, value, factor);
}

LoopNest::LinearForm LoopNest::getSubscript(Operation *op, size_t dimension) {
  LinearForm form;
  if (const auto designator = dyn_cast<hlfir::DesignateOp>(op)) {
    const hlfir::Subscript subscript = designator.getSubscripts()[dimension];
    form.isValid = !subscript.isTriplet();
    addTo(form, subscript.first, 1);
    return form;
  }
  const auto element = cast<fir::ArrayCoorOp>(op);
  addTo(form, element.operands("indices")[dimension], 1);
  Operation *shape = element.operand("shape").getDefiningOp();
  if (isa<fir::ShiftOp, fir::ShapeShiftOp>(shape))
    addTo(form, shape->getOperand(isa<fir::ShiftOp>(shape) ? dimension : 2 * dimension), -1);
  else
    --form.constant;
  return form;
}

/// Moves the counters' factors out of a form. What is left must be invariant to stay valid.
SmallVector<int64_t, 4> LoopNest::takeCounters(LinearForm &form) {
  SmallVector<int64_t, 4> factors(loops.size());
  decltype(form.terms) rest;
  for (const auto &[term, factor] : form.terms) {
    const auto loop = std::ranges::find(loops, term, &LoopParts::getCounter);
    if (loop != loops.end())
      factors[loop - loops.begin()] = factor;
    else
      rest.emplace_back(term, factor);
    form.isValid &= isSmall(factor) && (loop != loops.end() || isInvariant(term));
  }
  form.terms = rest;
  form.isValid &= isSmall(form.constant);
  return factors;
}

std::optional<int64_t> LoopNest::getCoefficient(Value value, size_t loop) {
  LinearForm form;
  addTo(form, value, 1);
  const int64_t factor = takeCounters(form)[loop];
  return form.isValid ? std::optional(factor) : std::nullopt;
}

//===-- Tests -----------------------------------------------------------------------------------//

/// Adds the least that a multiple of a loop's counter can be. False if that is not known.
bool LoopNest::addLeast(LinearForm &form, const LoopParts &loop, int64_t factor) {
  const std::optional<int64_t> step = getConstantInteger(loop.step);
  const bool isLeastAtFirst = step && (*step > 0) == (factor > 0);
  Value bound = isLeastAtFirst ? loop.first : loop.limit;
  // A loop that starts above zero runs only if its limit was not clamped.
  if (!isLeastAtFirst && step > 0 && getConstantInteger(loop.first) > 0)
    bound = stripClamp(bound);
  if (!step || !isInvariant(bound))
    return false;
  addTo(form, bound, factor);
  return true;
}

/// Whether `difference + factors * I - otherFactors * J` is positive for all iterations I and J.
bool LoopNest::staysAboveZero(LinearForm difference, List<int64_t> factors,
                              List<int64_t> otherFactors) {
  for (size_t index = 0; index < loops.size(); ++index)
    for (const int64_t factor : {factors[index], -otherFactors[index]})
      if (factor != 0 && !addLeast(difference, loops[index], factor))
        return false;
  // The loops around the nest bound their own counters, as in `do j = k + 1, n`.
  for (Operation *op = outermost->getParentOp(); op && !difference.terms.empty();
       op = op->getParentOp()) {
    const LoopParts loop = asLoop(op);
    const auto term = std::ranges::find(difference.terms, loop ? loop.getCounter() : Value(),
                                        &std::pair<Value, int64_t>::first);
    if (term == difference.terms.end())
      continue;
    const int64_t factor = term->second;
    difference.terms.erase(term);
    if (!addLeast(difference, loop, factor))
      return false;
  }
  return difference.isValid && difference.terms.empty() && difference.constant > 0;
}

/// Adds what one pair of subscripts tells. False if they never agree.
bool LoopNest::constrain(LinearForm first, LinearForm second, Dependence &dependence) {
  const SmallVector<int64_t, 4> left = takeCounters(first), right = takeCounters(second);
  if (!first.isValid || !second.isValid)
    return true;
  LinearForm difference = first, opposite;
  difference.constant -= second.constant;
  for (const auto &[term, factor] : second.terms)
    addTerm(difference, term, -factor);
  opposite.constant = -difference.constant;
  for (const auto &[term, factor] : difference.terms)
    opposite.terms.emplace_back(term, -factor);
  if (staysAboveZero(difference, left, right) || staysAboveZero(opposite, right, left))
    return false;
  if (!difference.terms.empty())
    return true;

  int64_t divisor = 0;
  size_t numMoving = 0, moving = 0;
  for (size_t index = 0; index < loops.size(); ++index) {
    divisor = std::gcd(divisor, std::gcd(left[index], right[index]));
    if (left[index] != 0) {
      ++numMoving;
      moving = index;
    }
  }
  if (divisor != 0 && difference.constant % divisor != 0)
    return false;
  if (numMoving != 1 || left != right)
    return true;
  int64_t distance = difference.constant / left[moving];
  if (const std::optional<int64_t> step = getConstantInteger(loops[moving].step); distance != 0) {
    if (!step || !isSmall(*step) || *step == 0)
      return true;
    // An inner loop may start at another place each time.
    if (distance % *step != 0 && isInvariant(loops[moving].first))
      return false;
    distance = *step > 0 ? distance : -distance;
  }
  std::optional<int64_t> &known = dependence.distances[moving];
  return *(known = known.value_or(distance)) == distance;
}

bool LoopNest::isNextAt(fir::ArrayCoorOp first, fir::ArrayCoorOp second) {
  const std::optional<int64_t> step = getConstantInteger(loops.front().step);
  const auto isSameThroughout = [&](Value one, Value other) {
    return one && other ? isInvariant(one) && areEqual(one, other) : one == other;
  };
  if (!first || !second || !step || !isSmall(*step) || first.operand("slice") ||
      second.operand("slice") || countSubscripts(first) != countSubscripts(second) ||
      !isSameThroughout(first.operand("memref"), second.operand("memref")) ||
      !isSameThroughout(first.operand("shape"), second.operand("shape")))
    return false;
  for (size_t dimension = 0; dimension < countSubscripts(first); ++dimension) {
    LinearForm one = getSubscript(first, dimension), other = getSubscript(second, dimension);
    const int64_t factor = takeCounters(one).front(), otherFactor = takeCounters(other).front();
    if (!one.isValid || !other.isValid || factor != otherFactor)
      return false;
    for (const auto &[term, multiple] : other.terms)
      addTerm(one, term, -multiple);
    if (!one.terms.empty() || one.constant != other.constant + factor * *step)
      return false;
  }
  return true;
}

std::optional<Dependence> LoopNest::findDependence(const Access &first, const Access &second) {
  // A root or a view that moves with the counters may be another one in another iteration.
  const auto areSameThroughout = [&](Value one, Value other) {
    return isInvariant(one) && areEqual(one, other);
  };
  SmallVector<SubscriptPair> conditions;
  if (!mayOverlap(first, second, areSameThroughout, &conditions) &&
      (first.place.origin != Place::Origin::PointerTarget ||
       second.place.origin != Place::Origin::PointerTarget || isInvariant(first.place.root)))
    return std::nullopt;
  Dependence dependence;
  dependence.distances.resize(loops.size());
  const auto moves = [&](const Place::Step &step) { return step.view && !isInvariant(step.view); };
  if (!isInvariant(first.place.root) || std::ranges::any_of(first.place.path, moves))
    return dependence;
  for (const auto &[one, other] : conditions) {
    if (&one->getDef() != &other->getDef() || countSubscripts(one) != countSubscripts(other))
      continue;
    for (size_t dimension = 0; dimension < countSubscripts(one); ++dimension)
      if (!constrain(getSubscript(one, dimension), getSubscript(other, dimension), dependence))
        return std::nullopt;
  }
  return dependence;
}

} // namespace abies
