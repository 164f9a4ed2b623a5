#include "support/Spelling.h"

#include <charconv>

#include <numeric>

namespace abies {
namespace {

/// The fewest insertions, deletions, substitutions and swaps of neighbours between two words.
size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> older(to.size() + 1), previous(to.size() + 1), row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= from.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= to.size(); ++j) {
      const size_t substitution = previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, substitution});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

} // namespace

std::string_view suggestSpelling(std::string_view word, List<std::string_view> candidates) {
  std::string_view best;
  size_t limit = word.size() / 3 + 1;
  for (const std::string_view candidate : candidates) {
    const size_t distance = editDistance(word, candidate);
    if (distance < limit) {
      limit = distance;
      best = candidate;
    }
  }
  return best;
}

std::string didYouMean(std::string_view word, List<std::string_view> candidates,
                       std::string_view prefix) {
  const std::string_view best = suggestSpelling(word, candidates);
  return best.empty() ? "" : "; did you mean '" + std::string(prefix).append(best) + "'?";
}

bool parseCount(std::string_view text, int64_t &count) {
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  return error == std::errc() && stop == text.data() + text.size() && count >= 0;
}

} // namespace abies
