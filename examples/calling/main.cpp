// Calls the Fortran module through the header that Abies wrote for it.
#include "statistics.h"

#include <iostream>
#include <vector>

int main() {
  const std::vector<double> sample = {2, 4, 4, 4, 5, 5, 7, 9};
  const auto count = static_cast<int32_t>(sample.size());
  statistics_MOD_summary result{};
  statistics_MOD_summarize(&count, sample.data(), &result);
  std::cout << "mean " << result.mean << ", deviation " << result.deviation << '\n';
}
