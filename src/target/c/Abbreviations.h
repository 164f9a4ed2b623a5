// What a file defines at its top so that its functions can be shorter: a typedef for each struct
// with a long tag, the name of its source, and the macros that its operations ask for.
#pragma once

#include "abies/dialects/EmitCExtensions.h"
#include "support/Containers.h"

namespace abies::c {

class Abbreviations {
public:
  explicit Abbreviations(ModuleOp module);

  /// The typedef name of a struct, or empty.
  std::string_view findTypedef(std::string_view tag) const;
  /// Puts those names in place of `struct tag`, outside string literals.
  void shorten(std::string &line) const;

  /// Whether an argument and the one after it are what ABIES_AT stands for.
  bool isPosition(Value file, Value line) const;

  void printDefinitions(std::string &out) const;

private:
  void nameStructs(ModuleOp module);

  HashMap<std::string_view, std::string> typedefs;
  std::vector<std::string_view> definitions;
  /// With its terminator.
  std::string_view source;
};

/// Whether it calls a function of the runtime or of "abies.h".
bool callsHelper(Operation *op);

/// The bytes of the string literal that a pointer is, under any casts; or null.
StringAttr findLiteral(Value pointer);

} // namespace abies::c
