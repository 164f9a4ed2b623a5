// Shapes, slices and paths to components: what fir.embox, fir.rebox and fir.array_coor share.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// The bounds that a `fir.shape`, `fir.shift` or `fir.shape_shift` gives. A list may be empty.
struct Bounds {
  SmallVector<Value> lowers, extents;

  Value getLower(CBuilder &b, size_t dimension) const {
    return lowers.empty() ? b.index(1) : lowers[dimension];
  }
};

/// `shape` may be null. False, with an error, if it is not made by one of those operations.
bool getBounds(FunctionLowering &lowering, Operation *user, Value shape, Bounds &bounds);

/// Fills in extents that the shape did not give from the array's type.
bool completeExtents(FunctionLowering &lowering, Operation *user, Type array, Bounds &bounds);

/// The length among `typeParams`, or null.
Value getLength(FunctionLowering &lowering, ValueRange typeParams);

/// `subscript - lower`, in the subscript's own width where that cannot overflow.
Value fromLowerBound(CBuilder &b, Value subscript, Value lower);

/// What an address will be used to reach: a part of one object, or that part of each element of an
/// array. C lets no subscript leave an array that is a struct's member.
enum class Reach : uint8_t { OneObject, EachElement };

/// The address of a field of the record, tuple or complex number at `pointer`.
Value getFieldAddress(FunctionLowering &lowering, Value pointer, Type type, size_t field,
                      Reach reach = Reach::OneObject);

/// Follows zero-based subscripts and fields into an object of type `type`, which becomes the type
/// of what is reached. Null, with an error, if the path cannot be followed.
Value followPath(FunctionLowering &lowering, Operation *user, Value pointer, Type &type,
                 List<fir::Coordinate> path, Reach reach = Reach::OneObject);
Value followPath(FunctionLowering &lowering, Operation *user, Value pointer, Type &type,
                 ValueRange path, Reach reach = Reach::OneObject);

} // namespace abies::lowering
