// Dependence between the iterations of a loop nest.
//
// Each subscript is written as a linear form in the nest's counters and in values that the nest
// does not change. Two accesses are independent if some pair of subscripts can never agree: they
// differ by a constant, they fail the GCD test, or the loops' bounds keep them apart. A pair that
// moves with one counter alone fixes the distance along that counter. Nothing is learnt from other
// subscripts, so the answer errs towards dependence.
#pragma once

#include "analysis/Effects.h"
#include "support/Containers.h"

namespace abies {

struct Dependence {
  /// Whether both accesses are certainly in the same iteration whenever they overlap.
  bool isWithinIteration() const {
    return std::ranges::all_of(distances, [](std::optional<int64_t> each) { return each == 0; });
  }

  /// For each loop, outermost first: how many iterations after the first access the second one
  /// comes, or nothing if that is not known. Only the sign is exact.
  SmallVector<std::optional<int64_t>, 4> distances;
};

class LoopNest {
public:
  /// The loops are outermost first, and each holds the next. `effects` are the outermost one's.
  LoopNest(List<Operation *> loops, const Effects &effects);

  /// Nothing if the two never overlap.
  std::optional<Dependence> findDependence(const Access &first, const Access &second);

  /// Whether `second` is certainly the element that `first` was in the iteration before. The nest
  /// must be one loop.
  bool isNextAt(fir::ArrayCoorOp first, fir::ArrayCoorOp second);

  /// Whether it has one value for the whole of the nest.
  bool isInvariant(Value value);
  /// Whether two values are computed in the same way from the same things.
  bool areEqual(Value first, Value second);
  /// By how much an integer grows when a counter grows by one, if it is linear in the counters.
  std::optional<int64_t> getCoefficient(Value value, size_t loop);

private:
  /// A constant plus multiples of values.
  struct LinearForm {
    SmallVector<std::pair<Value, int64_t>, 4> terms;
    int64_t constant = 0;
    bool isValid = true;
  };

  bool isUnchanged(fir::LoadOp load);
  void addTo(LinearForm &form, Value value, int64_t factor, int depth = 0);
  void addTerm(LinearForm &form, Value term, int64_t factor);
  LinearForm getSubscript(Operation *op, size_t dimension);
  SmallVector<int64_t, 4> takeCounters(LinearForm &form);
  bool addLeast(LinearForm &form, const LoopParts &loop, int64_t factor);
  bool staysAboveZero(LinearForm difference, List<int64_t> factors, List<int64_t> otherFactors);
  bool constrain(LinearForm first, LinearForm second, Dependence &dependence);

  Operation *outermost;
  SmallVector<LoopParts, 4> loops;
  const Effects &effects;
  HashMap<Value, bool> invariance;
  HashMap<std::pair<Value, Value>, bool> equality;
};

} // namespace abies
