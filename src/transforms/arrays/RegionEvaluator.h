// Evaluates the regions of a WHERE, a FORALL or a defined assignment, by copying them.
//
// The elemental operations of a masked expression must run only for the elements that the mask
// selects. So an elemental that stands directly in a region is copied but not used as an array:
// getElement computes one element of it, and finish erases it.
#pragma once

#include "transforms/hlfir/Entities.h"

namespace abies {

class RegionEvaluator {
public:
  explicit RegionEvaluator(FirBuilder &b) : b(b) {}

  /// Copies what a region computes.
  void evaluate(Region &region) { evaluateBlock(region.front(), true); }
  /// The whole of what a region gave, which must not be a left side with vector subscripts.
  Value getEntity(Region &region) const { return map(hlfir::getYield(region).operand("entity")); }
  /// Copies an operation that stands between the statements of a construct.
  void copy(Operation *op) { b.clone(op, map); }
  void bind(Value original, Value value) { map.set(original, value); }

  /// The extents of what a region gave.
  Values getExtents(Region &region);
  /// Checks at run time that what a region gave conforms to these extents.
  void checkShape(Region &region, ValueRange expected);
  /// One element of what a region gave. A scalar is its own element.
  Value getElement(Region &region, ValueRange indices);
  /// Ends the life of the elements that were asked for, at the insertion point.
  void finishElements();

  /// A mark for finish.
  size_t getDepth() const { return cleanups.size(); }
  /// Runs the clean-ups of the regions that were evaluated since the mark, the newest first.
  void finish(size_t depth);

  /// Whether an operation is the copy of an elemental that is evaluated element by element.
  bool isDeferred(Operation *op) const {
    return std::ranges::count(deferred, op, &Deferred::op) != 0;
  }

private:
  void evaluateBlock(Block *block, bool defersElementals);
  void inlineDeferred(Operation *after);

  struct Deferred {
    Operation *op;
    bool finalizes;
  };
  struct Cleanup {
    Region *region;
    /// How many elementals were deferred before this region.
    size_t numDeferred;
    /// What the region itself frees waits too, since a deferred elemental may read it.
    SmallVector<Operation *> releases;
  };

  FirBuilder &b;
  ValueMap map;
  std::vector<Cleanup> cleanups;
  std::vector<Deferred> deferred;
  /// Each holds an element's place among the uses of a value, until finishElements.
  std::vector<Operation *> pins;
};

} // namespace abies
