// What the folders of arith, math and complex share.
//
// They fold scalars whose arithmetic the host does exactly: integers of up to 64 bits and floats of
// up to 64. What would be poison or undefined, or would give a NaN or overflow, is left to run.
#pragma once

#include "abies/dialects/Arith.h"

#include <optional>

namespace abies::arith {

using FoldHook = FoldResult (*)(Operation *, List<Attribute>);
using VerifyHook = bool (*)(Operation *);

/// The entry of an operation whose hooks are shared with others, and so are not in its view.
template <typename View> constexpr OpEntry entry(FoldHook fold, VerifyHook verify = nullptr) {
  OpEntry result = opEntry<View>();
  result.hooks.fold = fold;
  if (verify)
    result.hooks.verify = verify;
  return result;
}

/// The entry of an operation whose results are printed under their declared names.
template <typename View> constexpr OpEntry entryWithNamedResults(VerifyHook verify = nullptr) {
  OpEntry result = entry<View>(nullptr, verify);
  result.hooks.nameResult = [](Operation *, size_t index, std::string &name) {
    name += View::def.results.begin()[index].name;
  };
  return result;
}

/// A constant integer of 1 to 64 bits, or else null.
IntegerAttr getSmallInteger(Attribute constant);
/// The value of a constant float of up to 64 bits that is not a NaN.
std::optional<double> getSmallFloat(Attribute constant);
/// `value` rounded to `type`, or null if that is not finite.
Attribute getFiniteFloat(Type type, double value);

/// Makes an `arith.constant`, or returns null if that cannot hold the value.
Operation *materializeConstant(Builder &builder, Attribute value, Type type);

/// The element of a vector, tensor or memref, or else the type itself.
Type getElementOrSelf(Type type);
/// Checks that the operands and results are all scalars or all have one shape.
bool verifySameShapes(Operation *op);

// The folders of arith itself.

enum class IntegerOperation : uint8_t {
  Add,
  Sub,
  Mul,
  ShL,
  DivU,
  DivS,
  ShRU,
  ShRS,
  CeilDivU,
  CeilDivS,
  FloorDivS,
  RemU,
  RemS,
  And,
  Or,
  XOr,
  MaxS,
  MaxU,
  MinS,
  MinU
};
enum class FloatOperation : uint8_t { Add, Sub, Mul, Div, Rem, Max, Min };

FoldResult foldInteger(IntegerOperation operation, Operation *op, List<Attribute> constants);
FoldResult foldFloat(FloatOperation operation, Operation *op, List<Attribute> constants);
FoldResult foldNegation(Operation *op, List<Attribute> constants);
FoldResult foldSignedCast(Operation *op, List<Attribute> constants);
FoldResult foldUnsignedCast(Operation *op, List<Attribute> constants);
FoldResult foldFloatCast(Operation *op, List<Attribute> constants);
FoldResult foldBitcast(Operation *op, List<Attribute> constants);

} // namespace abies::arith
