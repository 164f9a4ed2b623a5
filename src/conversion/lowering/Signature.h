// How a function's arguments and results are passed in C.
#pragma once

#include "abies/conversion/Translation.h"
#include "abies/dialects/Func.h"
#include "conversion/lowering/TypeLowering.h"

namespace abies::lowering {

enum class Language : uint8_t {
  /// Follows the calling convention of the options.
  Fortran,
  /// Not Fortran at all.
  C,
  /// As C, and a string is its address alone.
  BindC,
  /// As C, with every pointer a `void *`.
  Runtime
};

struct Parameter {
  enum class Role : uint8_t {
    Whole,
    /// The first half of a string or of a character procedure. The length comes after all others.
    Address,
    Length,
    /// Where a complex result goes, in f2c's convention.
    Result
  };

  Type type;
  Role role;
  /// The source argument that it carries.
  uint32_t argument;
  /// Its name and what it promises; for definitions only.
  DictionaryAttr attributes = {};
};

struct Signature {
  std::vector<Parameter> parameters;
  /// Null for `void`.
  Type result;

  FunctionType getType(Context &context) const;
};

/// Whether a value is passed as an address and, except by BIND(C), a trailing length.
bool hasTrailingLength(Type type);

/// The signature for a call with these types.
Signature lowerSignature(List<Type> inputs, List<Type> results, Language language,
                         CallingConvention convention, TypeLowering &types,
                         const CommonTypes &common);

/// A function's result as the type that its signature returns, or the other way.
Value convertResult(CBuilder &b, Value value, Type type);

/// Adds what the body of a Fortran definition says of its arguments: names, `const` and `restrict`.
void describeParameters(Signature &signature, func::FuncOp function, CallingConvention convention,
                        TypeLowering &types, const CommonTypes &common);

/// Whether a variable of this type holds only numbers, whose address the runtime never keeps.
bool isNumeric(Type type);

} // namespace abies::lowering
