// The header through which C and C++ call translated code. docs/abi.md describes what it holds.
#pragma once

#include "abies/conversion/Translation.h"
#include "interface/Model.h"

namespace abies::interface {

/// `modules` are from lowerToEmitC. What the library does not describe, such as all of a module
/// that came as IR, is declared from them alone.
std::string writeHeader(const Library &library, Context &context, List<ModuleOp> modules,
                        const TranslationOptions &options, std::string_view fileName);

} // namespace abies::interface
