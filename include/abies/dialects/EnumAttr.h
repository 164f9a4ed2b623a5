// The shape shared by dialect attributes that hold one enumerator or one set of flags.
#pragma once

#include "abies/ir/Builder.h"

namespace abies {

/// The base of an attribute `Self` whose only parameter is an `Enum`.
template <typename Self, typename Enum> struct EnumAttrOf : AttributeOf<Self> {
  static Self get(Context &context, Enum value) {
    return AttributeOf<Self>::make(context, {.integers = {static_cast<int64_t>(value)}});
  }

  Enum getValue() const { return static_cast<Enum>(this->integerParams()[0]); }
  /// Whether all of these bits are set. A null attribute has none.
  bool has(Enum flags) const {
    const auto bits = static_cast<int64_t>(flags);
    return *this && (this->integerParams()[0] & bits) == bits;
  }
};

} // namespace abies
