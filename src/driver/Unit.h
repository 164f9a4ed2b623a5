// One source file on its way through the driver.
#pragma once

#include "driver/Options.h"
#include "driver/SourceScan.h"

namespace abies::driver {

struct Unit {
  const Input *input;
  /// For Fortran only.
  SourceFacts facts;
  /// The file that holds its latest form: the source, then FIR, then C, then an object.
  std::string current;
  /// The file that describes its public declarations, if the goal needs one.
  std::string interface;
  /// Where that form goes in the end, if each unit has an output of its own.
  std::string output;

  const std::string &getSource() const { return input->text; }
};

} // namespace abies::driver
