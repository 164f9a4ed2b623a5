// The generated files of a JavaScript package: the ES module, which hands the library's names to
// abies_loader.js, and its declarations for TypeScript.
#pragma once

#include "interface/bindings/Package.h"

namespace abies::interface {

/// NAME.js and NAME.d.ts.
std::vector<PackageFile> writeJavaScriptModule(const Package &package, const std::string &name);

} // namespace abies::interface
