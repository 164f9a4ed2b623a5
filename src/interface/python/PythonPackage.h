// The generated files of a Python package: the list from which _support.py builds its names, and
// its type stubs.
#pragma once

#include "interface/bindings/Package.h"

namespace abies::interface {

/// A name that Python can import, as like `name` as possible.
std::string toPythonName(std::string name);

/// The files' names are within the package's folder.
std::vector<PackageFile> writePythonPackage(const Package &package);

} // namespace abies::interface
