// Builds C expressions out of EmitC operations, simplifying as it goes.
//
// Arithmetic here is C's: on a signed type it must not overflow, which is what lets sums be
// regrouped. Wrapping arithmetic is built on top, from casts to unsigned types.
#pragma once

#include "abies/dialects/EmitCExtensions.h"
#include "support/SmallVector.h"

#include <optional>

namespace abies::lowering {

using emitc::CmpPredicate;
using emitc::Qualifiers;

/// The C types that lowering names most.
struct CommonTypes {
  explicit CommonTypes(Context &context);

  Type boolean, i8, i32, i64, u8, f32, f64;
  Type i128, u128, character, size, voidType, voidPointer, procedure, typeInfoPointer;
};

struct IntegerShape {
  unsigned width = 0;
  bool isUnsigned = false;

  explicit operator bool() const { return width != 0; }
};

/// The value of an integer constant, if it fits an int64_t.
std::optional<int64_t> constantOf(Value value);

/// What a value was made from by casts and `emitc.let`s.
Value stripCasts(Value value);
/// The same, for only the casts from one pointer to another.
Value stripPointerCasts(Value pointer);

inline emitc::PointerType pointerTypeOf(Value pointer) {
  return cast<emitc::PointerType>(pointer.getType());
}
inline Type pointeeOf(Value pointer) { return pointerTypeOf(pointer).getPointee(); }

class CBuilder : public Builder {
public:
  CBuilder(Context &context, const CommonTypes &types) : Builder(context), types(types) {}

  Type opaque(std::string_view name) const { return emitc::OpaqueType::get(getContext(), name); }
  StringAttr text(std::string_view value) const { return StringAttr::get(getContext(), value); }
  Attribute flag(bool isSet) const { return isSet ? UnitAttr::get(getContext()) : Attribute(); }
  /// Null for 0.
  Attribute countAttr(int64_t count) const {
    return count ? IntegerAttr::get(types.i64, count) : Attribute();
  }

  /// Of width 0 if `type` is not an integer. `bool` has width 1.
  IntegerShape shapeOf(Type type) const;
  Type integerType(unsigned width, bool isUnsigned = false) const;

  Value integer(Type type, int64_t value);
  Value index(int64_t value) { return integer(types.i64, value); }
  Value boolean(bool value) { return integer(types.boolean, value); }
  Value real(FloatAttr value);
  Value literal(std::string_view spelling, Type type);
  Value string(std::string_view bytes);
  /// Zero, null or all zeros, as suits the type.
  Value zero(Type type);

  Value cast(Value value, Type type);
  Value toIndex(Value value) { return cast(value, types.i64); }
  /// The same bits as an unsigned, or a signed, integer.
  Value asUnsigned(Value value);
  Value asSigned(Value value);
  /// What an integer was widened from, or the integer itself.
  Value stripWidening(Value value) const;

  Value add(Value left, Value right);
  Value sub(Value left, Value right);
  Value mul(Value left, Value right);
  Value div(Value left, Value right);
  Value negate(Value value);
  Value binary(const OpDef &def, Value left, Value right);
  Value max(Value left, Value right) { return extremum("max", left, right); }
  Value min(Value left, Value right) { return extremum("min", left, right); }

  Value compare(CmpPredicate predicate, Value left, Value right);
  Value select(Value condition, Value ifTrue, Value ifFalse);
  Value logicalAnd(Value left, Value right);
  Value logicalOr(Value left, Value right);
  Value logicalNot(Value value);

  /// `&pointer[count]`.
  Value offset(Value pointer, Value count);
  /// A pointer to `pointee` that is `bytes` further on, with the same qualifiers.
  Value offsetBytes(Value pointer, Value bytes, Type pointee);
  /// The pointer with another pointee, and with these qualifiers added.
  Value repoint(Value pointer, Type pointee, Qualifiers added = Qualifiers::None);
  Value member(Value pointer, std::string_view name, Type type, bool isArray = false);
  Value memberValue(Value record, std::string_view name, Type type);
  Value load(Value pointer);
  /// Converts the value to the pointee's type.
  void store(Value value, Value pointer);
  /// As memmove.
  void move(Value to, Value from, Value bytes);

  /// A variable of the function, declared before `localsEnd`.
  Value local(std::string_view name, Type type, int64_t count = 0, bool isUnaliased = false,
              int64_t alignment = 0);
  Value let(std::string_view name, Value value);
  Value temporary(Value value);
  Value aggregate(Type type, ValueRange elements);
  /// A use of a macro. With no type, it is only an argument of another. `unwritten` has what the
  /// macro refers to of itself, and the arguments that it evaluates twice.
  Value macro(std::string_view name, Type type, ValueRange arguments, ValueRange unwritten = {});
  /// `sizeof(x)`, for the result of `local`.
  Value sizeOfVariable(Value variable);
  /// A call of a function that has no effects.
  Value compute(std::string_view callee, Type result, ValueRange arguments);
  /// A call of a function from "abies.h". `result` may be null.
  Value callHelper(std::string_view callee, Type result, ValueRange arguments);

  /// `i32`, `f64`: how helpers for a type are told apart.
  std::string suffixOf(Type type) const;

  const CommonTypes &types;
  Operation *localsEnd = nullptr;

private:
  struct Term {
    Value value;
    int64_t factor;
  };
  struct Sum {
    SmallVector<Term> terms;
    int64_t constant = 0;
    unsigned numConstants = 0;
    bool isSimpler = false;
  };

  bool isSigned(Type type) const;
  Value simplifySum(Value left, Value right, int64_t sign);
  void collect(Sum &sum, Value value, int64_t sign, unsigned depth) const;
  Value extremum(std::string_view which, Value left, Value right);
  /// Moves both to the narrowest type that holds them, if they were widened.
  void narrow(Value &left, Value &right);
};

} // namespace abies::lowering
