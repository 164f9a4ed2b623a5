// Dialect conversion: replacing illegal operations, and the types of their values, in place.
//
// Operations are visited in order, each before those nested in it, and what a pattern creates is
// converted in turn. Where converted and unconverted code meet, an unrealized cast stands between
// them; the casts that cancel out are removed at the end. Nothing is rolled back: a pattern decides
// before it changes anything, and after a failed conversion the IR is good only for discarding.
#pragma once

#include "abies/rewrite/Pattern.h"

namespace abies {

struct TypeConverter {
  /// Gives the type that stands for another, the same type if it is legal, or null if there is
  /// none. If this is not set, every type is legal.
  std::function<Type(Type)> convert = {};
  /// Turns a value into one of the given type where a cast is still needed at the end. If this is
  /// not set or returns null, the unrealized cast stays.
  std::function<Value(Builder &, Value, Type)> materialize = {};
};

/// A pattern sees its operation with the original types, and asks for the converted operands. It is
/// tried only if the types of all the operands and results can be converted. `replace` takes values
/// of converted types.
class ConversionRewriter : public Rewriter {
public:
  /// Null if the type cannot be converted.
  virtual Type convert(Type type) = 0;
  /// Appends the converted types. False if one cannot be converted.
  bool convert(List<Type> types, std::vector<Type> &converted);
  /// Null if an input or a result cannot be converted.
  FunctionType convertSignature(FunctionType type);

  /// The value that stands for `value` in converted code. Null for a null value and for one whose
  /// type cannot be converted. A pattern may call this and still return false.
  virtual Value convert(Value value) = 0;
  std::vector<Value> convert(ValueRange values);

  /// Whether `convertArguments` would succeed.
  bool canConvertArguments(const Region &region);
  /// Converts the argument types of every block of `region`. False, with nothing changed, if one
  /// cannot be converted.
  bool convertArguments(Region &region);
  /// Gives a block argument or a result any type; its users go on seeing the old one.
  virtual void retype(Value value, Type type) = 0;
  /// Gives the uses of any value to `replacement`, which may be of a converted type.
  virtual void replaceUses(Value value, Value replacement) = 0;

protected:
  using Rewriter::Rewriter;
  ~ConversionRewriter() = default;
};

using ConversionPatterns = PatternSet<ConversionRewriter>;

enum class Legality : uint8_t {
  Legal,
  /// The conversion fails unless a pattern takes it.
  Illegal,
  /// Converted if a pattern takes it. If none does, a partial conversion leaves it and a full one
  /// fails.
  Unknown
};

/// Which operations may remain. A rule for an operation comes before one for its dialect.
class ConversionTarget {
public:
  using Rule = std::function<Legality(Operation *)>;

  void set(const Dialect &dialect, Legality legality) { dialects.emplace_back(&dialect, legality); }
  void set(const OpDef &def, Legality legality) {
    set(def, [legality](Operation *) { return legality; });
  }
  /// Decides for each operation of this kind.
  void set(const OpDef &def, Rule rule) { ops.emplace_back(&def, std::move(rule)); }

  template <typename... Views> void addLegal() { (set(Views::def, Legality::Legal), ...); }
  template <typename... Views> void addIllegal() { (set(Views::def, Legality::Illegal), ...); }

  /// Later entries override earlier ones.
  std::vector<std::pair<const Dialect *, Legality>> dialects;
  std::vector<std::pair<const OpDef *, Rule>> ops;
};

/// Converts what is inside `root`. Stops at the first illegal operation that no pattern takes, with
/// the error "failed to legalize operation 'name'".
bool applyPartialConversion(Operation *root, const ConversionTarget &target,
                            const ConversionPatterns &patterns, const TypeConverter &types = {});

/// As above, but only legal operations may remain, and none of the conversion's own casts.
bool applyFullConversion(Operation *root, const ConversionTarget &target,
                         const ConversionPatterns &patterns, const TypeConverter &types = {});

/// Adds a pattern that keeps an operation and converts its types: those of its operands, results
/// and block arguments, and its `function_type` if it has one. It suits functions, calls, returns
/// and branches. Operations of this kind become legal just when their types are.
void addTypeConversion(const OpDef &def, ConversionTarget &target, ConversionPatterns &patterns,
                       const TypeConverter &types);

} // namespace abies
