// The real kinds that C computes with, and how generated C spells what belongs to each. REAL(2) and
// REAL(3) are not among them: they are held as their bits, and computed as kind 4.
#pragma once

#include "abies/ir/BuiltinTypes.h"

#include <string_view>

namespace abies::c {

struct RealKind {
  FloatKind format;
  /// The Fortran kind, which ends names such as `abies_complex8` and `ABIES_NAN8`.
  std::string_view number;
  /// Its size and alignment in bytes.
  int size;
  /// The runtime's name for the C type, and the macro that says whether it exists. Both are empty
  /// for `float` and `double`.
  std::string_view typeName, condition, requirement;
  /// What goes around a libm name, and around a literal.
  std::string_view libmPrefix, libmSuffix, literalPrefix, literalSuffix;
};

inline constexpr RealKind realKinds[] = {
    {.format = FloatKind::F32, .number = "4", .size = 4, .libmSuffix = "f", .literalSuffix = "f"},
    {.format = FloatKind::F64, .number = "8", .size = 8},
    {.format = FloatKind::F80,
     .number = "10",
     .size = 16,
     .typeName = "abies_real10",
     .condition = "ABIES_HAS_REAL10",
     .requirement = "a 16-byte x87 long double",
     .libmSuffix = "l",
     .literalSuffix = "L"},
    {.format = FloatKind::F128,
     .number = "16",
     .size = 16,
     .typeName = "abies_real16",
     .condition = "ABIES_HAS_REAL16",
     .requirement = "a C type in the binary128 format",
     .libmPrefix = "abies_",
     .libmSuffix = "_f128",
     .literalPrefix = "ABIES_REAL16_C(",
     .literalSuffix = ")"}};

/// Null for a shorter format.
const RealKind *findRealKind(FloatKind format);
/// The kind of a source or C type, or null if it is not one of these reals.
const RealKind *findRealKind(Type type);
/// The C type.
Type getRealType(Context &context, const RealKind &kind);

} // namespace abies::c
