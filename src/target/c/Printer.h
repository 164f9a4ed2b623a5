// Readable C11 from a module that uses the EmitC extensions.
#pragma once

#include "abies/dialects/EmitCExtensions.h"

namespace abies::c {

/// On a function that is worth compiling once more for wider vectors.
inline constexpr std::string_view kWideVectorsAttr = "abies.wide_vectors";

struct PrintOptions {
  /// Write `#line` directives from the operations' locations.
  bool lineDirectives = false;
};

bool printModule(ModuleOp module, const PrintOptions &options, std::string &out);

/// Declares the public functions and data of the modules, for C and C++.
void printHeader(List<ModuleOp> modules, std::string_view fileName, std::string &out);

// The parts of the two above.

bool printFunction(emitc::FuncOp function, const PrintOptions &options, std::string &out);

enum class SignatureStyle : uint8_t { Prototype, Definition, Header };

/// `static void name(int32_t *n)`. `names` has one for each parameter, or is empty.
void appendSignature(std::string &out, emitc::FuncOp function, List<std::string> names,
                     SignatureStyle style);

/// The attributes of a parameter, or null.
DictionaryAttr getParameterAttributes(emitc::FuncOp function, size_t index);

} // namespace abies::c
