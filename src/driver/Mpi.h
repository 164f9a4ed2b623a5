// The modules mpi and mpi_f08. An MPI library's own module files are gfortran's, so Abies makes its
// own from that library's mpif.h. See docs/parallel.md.
#pragma once

#include "driver/Unit.h"
#include "driver/Workspace.h"

namespace abies::driver {

/// The mpif.h for sources that use those modules and do not define them, or empty.
std::string findMpiHeader(const Options &options, List<SourceFacts> sources);

/// The folder of the modules, which `command` compiles on first use. Empty after a reported
/// failure.
std::string provideMpiModules(const Words &command, const std::string &header,
                              Workspace &workspace);

} // namespace abies::driver
