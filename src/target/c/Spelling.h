// How types, literals and comments are written in C.
#pragma once

#include "abies/dialects/EmitCExtensions.h"
#include "abies/support/FloatSemantics.h"

namespace abies::c {

/// `const double *`, `struct point`.
void appendType(std::string &out, Type type);

/// Whether Qualifiers::MayAlias can be spelt for a pointer to this type. Bytes alias anything
/// already, and other types must be copied as bytes.
bool hasAliasingTypedef(Type type);

/// `'a'`.
void appendCharacter(std::string &out, char character);

/// `double *name`, or `double name[count]` unless `count` is 0.
void appendDeclaration(std::string &out, Type type, std::string_view name, int64_t count = 0);

/// `float (*name)(int32_t *)`; the name may be empty.
void appendFunctionPointer(std::string &out, List<Type> inputs, Type result, std::string_view name);

/// A literal whose value is exact. Its C type is `int` wherever that holds the value.
void appendInteger(std::string &out, int64_t value, IntegerType type);
void appendFloat(std::string &out, FloatKind kind, FloatBits bits, bool inInitializer);

/// The longest string literal that every C11 compiler accepts.
inline constexpr size_t kLongestString = 4095;

/// In quotes and plain ASCII, free of trigraphs.
void appendString(std::string &out, std::string_view bytes);

/// A comment at `indent` spaces, with its final newline. Nothing in `text` can end it.
void appendComment(std::string &out, std::string_view text, size_t indent);

/// Appends `line` at `indent` spaces and a newline, breaking it if it is long.
void appendWrapped(std::string &out, std::string_view line, size_t indent);

/// Whether it is a keyword of C, up to C23.
bool isKeyword(std::string_view name);

/// Whether C, C++, a common macro or "abies.h" has a claim on this name.
bool isReserved(std::string_view name);

/// `name` as an identifier that is not reserved.
std::string toIdentifier(std::string_view name);

/// The value of an integer `emitc.constant`, or null.
IntegerAttr getIntegerConstant(Value value);

inline bool isOpaque(Type type, std::string_view name) {
  const auto opaque = dyn_cast<emitc::OpaqueType>(type);
  return opaque && opaque.getValue() == name;
}

} // namespace abies::c
