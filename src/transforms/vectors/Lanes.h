// Lowers operations on vectors to loops over their lanes, which the C compiler vectorizes again.
//
// Each vector becomes a way to compute its lane at any position. That is a load from a buffer, or
// for a value that is used once, the scalar operation itself: so a chain of operations makes one
// loop. A vector that a call, a branch or a loop passes on stays a vector, and goes to and from its
// buffer by a vector.store or vector.load of the whole. A scalable vector has a `vscale` of one.
#pragma once

#include "abies/dialects/Vector.h"
#include "abies/ir/Analysis.h"
#include "support/Containers.h"
#include "transforms/standard/ScfBuilder.h"

#include <functional>

namespace abies {

inline List<int64_t> shapeOf(Value value) { return vector::getShape(value.getType()); }

class LaneLowering {
public:
  /// Builds the lane at a position, wherever the builder then is.
  using Lanes = std::function<Value(const Values &)>;

  explicit LaneLowering(ModuleOp module) : b(module->getContext()), module(module) {}

  void run();

  /// A scalar is its own lane at any position.
  Value lane(Value vector, const Values &position);
  /// The lane of the vector.mask around an operation, or null if there is none.
  Value maskLane(Operation *op, const Values &position);
  bool isMasked(Operation *op) const { return masks.contains(op); }

  /// For a result that depends on values alone, so that its lanes may be computed later.
  void define(Value result, const Lanes &lanes);
  /// For one that costs no more to compute than to load.
  void defineCheap(Value result, const Lanes &lanes);
  void defineBuffer(Value result, Value buffer);

  /// Storage for the lanes of a vector, or for one scalar.
  Value makeBuffer(Type type);
  Value makeBuffer(Type type, const Lanes &lanes);
  /// A constant global.
  Value makeTable(DenseElementsAttr values);

  ScfBuilder b;

private:
  struct Definition {
    Lanes lanes;
    /// How many operations are put off, one inside another.
    int depth = 0;
  };

  void lowerRegion(Region &region);
  void lowerOperation(Operation *op);
  void unwrapMask(vector::MaskOp op);
  void spill(Value vector);

  ModuleOp module;
  SymbolTables symbols;
  size_t numTables = 0;
  HashMap<Value, Definition> definitions;
  HashMap<Operation *, Value> masks;
  std::vector<Operation *> lowered;
};

// Each of these lowers one family of operations, and returns false for any other.
bool lowerRearrangement(LaneLowering &lowering, Operation *op);
bool lowerVectorArithmetic(LaneLowering &lowering, Operation *op);
bool lowerVectorAccess(LaneLowering &lowering, Operation *op);

} // namespace abies
