#include "support/DiagnosticLog.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <string>

namespace abies {

void logDiagnostic(std::string_view text) {
  static const char *const path = std::getenv("ABIES_DIAGNOSTIC_LOG");
  if (!path)
    return;
  std::string line(text);
  std::ranges::replace(line, '\n', ' ');
  std::ofstream(path, std::ios::app) << line + '\n';
}

} // namespace abies
