// The texts are cut into declarations, and merged into one sequence that holds each text in order.
// How they are cut and matched decides how short the result is, but not what it means.
#include "driver/Alternatives.h"

#include "target/c/Spelling.h"

#include <bit>
#include <map>

namespace abies::driver {
namespace {

/// One bit for each alternative.
using Set = uint32_t;

struct Piece {
  std::string_view text;
  Set owners;
};

/// Each piece is a declaration with the comment and blank lines before it, or a whole `#if`.
std::vector<std::string_view> splitDeclarations(std::string_view text) {
  std::vector<std::string_view> pieces;
  size_t start = 0, conditionals = 0;
  bool isInBraces = false, isInComment = false;
  for (size_t at = 0; at < text.size();) {
    const size_t end = std::min(text.find('\n', at), text.size() - 1) + 1;
    const std::string_view line = text.substr(at, end - at);
    at = end;
    if (!isInBraces && (isInComment || line.starts_with("/*") || line.starts_with("//"))) {
      isInComment = !line.starts_with("//") && !line.ends_with("*/\n");
      continue;
    }
    // A header's guard spans all of it.
    if (line.starts_with("#if") && !line.ends_with("_INCLUDED\n"))
      ++conditionals;
    else if (line.starts_with("#endif") && conditionals > 0)
      --conditionals;
    else if (conditionals == 0)
      isInBraces = isInBraces ? !line.starts_with('}') : line.ends_with("{\n");

    const bool isDirective = line.starts_with('#') && !line.ends_with("\\\n");
    const bool isLast = isDirective || line.ends_with(";\n") || line == "}\n";
    if (isLast && !isInBraces && conditionals == 0) {
      pieces.push_back(text.substr(start, end - start));
      start = end;
    }
  }
  if (start < text.size())
    pieces.push_back(text.substr(start));
  return pieces;
}

/// For each piece the position of its like in `merged`, or -1: a longest rising sequence.
std::vector<ptrdiff_t> matchPieces(List<Piece> merged, List<std::string_view> pieces) {
  std::map<std::string_view, std::vector<ptrdiff_t>> positions;
  for (ptrdiff_t index = std::ssize(merged); index-- > 0;)
    positions[merged[index].text].push_back(index);

  std::vector<ptrdiff_t> candidates(pieces.size(), -1), previous(pieces.size(), -1), ends;
  for (ptrdiff_t index = 0; index < std::ssize(pieces); ++index) {
    std::vector<ptrdiff_t> &likes = positions[pieces[index]];
    if (likes.empty())
      continue;
    candidates[index] = likes.back();
    likes.pop_back();
    const auto place = std::ranges::lower_bound(ends, candidates[index], {},
                                                [&](ptrdiff_t end) { return candidates[end]; });
    previous[index] = place == ends.begin() ? -1 : place[-1];
    if (place == ends.end())
      ends.push_back(index);
    else
      *place = index;
  }
  std::vector<ptrdiff_t> matches(pieces.size(), -1);
  for (ptrdiff_t index = ends.empty() ? -1 : ends.back(); index >= 0; index = previous[index])
    matches[index] = candidates[index];
  return matches;
}

std::vector<Piece> merge(List<Piece> merged, List<std::string_view> pieces, Set owner) {
  const std::vector<ptrdiff_t> matches = matchPieces(merged, pieces);
  std::vector<Piece> result, unmatched;
  ptrdiff_t next = 0;
  const auto catchUp = [&](ptrdiff_t end) {
    result.insert(result.end(), merged.begin() + next, merged.begin() + end);
    next = end;
    result.insert(result.end(), unmatched.begin(), unmatched.end());
    unmatched.clear();
  };
  for (size_t index = 0; index < pieces.size(); ++index) {
    if (matches[index] < 0) {
      unmatched.push_back({pieces[index], owner});
      continue;
    }
    catchUp(matches[index]);
    result.push_back({pieces[index], merged[next++].owners | owner});
  }
  catchUp(std::ssize(merged));
  return result;
}

std::string spellTest(const Target &target, Fact fact) {
  const std::string macro = "ABIES_" + std::string(factNames[static_cast<size_t>(fact)]);
  if (macro.starts_with("ABIES_HAS_"))
    return target[fact] ? macro : "!" + macro;
  return macro + " == " + std::to_string(target[fact]);
}

/// True for the alternatives in `wanted`, and false for those in `others`.
std::string spellCondition(List<Alternative> alternatives, const Facts &facts, Set wanted,
                           Set others) {
  const auto agreeing = [&](size_t with, const Facts &tested) {
    Set set = 0;
    for (size_t index = 0; index < alternatives.size(); ++index) {
      if (alternatives[index].target.keepOnly(tested) == alternatives[with].target.keepOnly(tested))
        set |= Set{1} << index;
    }
    return set;
  };
  Words terms;
  bool hasConjunction = false;
  while (wanted) {
    const size_t first = std::countr_zero(wanted);
    // The first facts are the best known, so the last are dropped first.
    Facts tested = facts;
    for (auto fact = facts.rbegin(); fact != facts.rend() && others && tested.size() > 1; ++fact) {
      tested.erase(*fact);
      if (agreeing(first, tested) & others)
        tested.insert(*fact);
    }
    std::string &term = terms.emplace_back();
    for (const Fact fact : tested)
      term += (term.empty() ? "" : " && ") + spellTest(alternatives[first].target, fact);
    hasConjunction |= tested.size() > 1;
    wanted &= ~agreeing(first, tested);
  }
  std::string condition;
  for (const std::string &term : terms) {
    condition += condition.empty() ? "" : hasConjunction ? " || \\\n    " : " || ";
    condition += hasConjunction && terms.size() > 1 ? "(" + term + ")" : term;
  }
  return condition;
}

/// Whether the alternatives have every combination of values that the facts can have.
bool coversAll(List<Alternative> alternatives, const Facts &facts) {
  size_t combinations = 1;
  for (const Fact fact : facts) {
    std::set<int> values;
    for (const Target &target : listKnownTargets())
      values.insert(target[fact]);
    combinations *= values.size();
  }
  return combinations == alternatives.size();
}

std::string spellRefusals(List<Alternative> alternatives, const Facts &facts, Set all) {
  std::map<std::string, Set> refused;
  for (size_t index = 0; index < alternatives.size(); ++index) {
    if (!alternatives[index].error.empty())
      refused[alternatives[index].error] |= Set{1} << index;
  }
  std::string text;
  const auto refuse = [&](const std::string &condition, std::string_view reason) {
    text += "\n#if " + condition + "\n#error ";
    c::appendString(text, reason.substr(0, 300));
    text += "\n#endif\n";
  };
  for (const auto &[error, set] : refused)
    refuse(spellCondition(alternatives, facts, set, all & ~set), error);
  if (!coversAll(alternatives, facts))
    refuse("!(" + spellCondition(alternatives, facts, all, 0) + ")",
           "this C was not written for this target's kinds; translate the Fortran with --cc");
  return text;
}

} // namespace

std::string joinAlternatives(List<Alternative> alternatives, const Facts &facts) {
  const auto isAsFirst = [&](const Alternative &other) {
    return other.text == alternatives[0].text;
  };
  if (std::ranges::all_of(alternatives, isAsFirst))
    return alternatives[0].text;

  std::vector<Piece> merged;
  Set served = 0;
  for (size_t index = 0; index < alternatives.size(); ++index) {
    if (alternatives[index].error.empty()) {
      merged = merge(merged, splitDeclarations(alternatives[index].text), Set{1} << index);
      served |= Set{1} << index;
    }
  }

  std::string text;
  std::string refusals = spellRefusals(alternatives, facts, (Set{1} << alternatives.size()) - 1);
  // Those that take the present branch of an open #if, and those that take none so far.
  Set current = served, rest = 0;
  for (Piece piece : merged) {
    if (piece.owners != current) {
      const bool isOpen = current != served, continues = isOpen && !(piece.owners & ~rest);
      text += isOpen && !continues ? "#endif\n" : "";
      if (piece.text.starts_with('\n')) {
        piece.text.remove_prefix(1);
        text += continues ? "" : "\n";
      }
      current = piece.owners;
      rest = (continues ? rest : served) & ~current;
      if (continues && !rest)
        text += "#else\n";
      else if (current != served)
        text += (continues ? "#elif " : "#if ") +
                spellCondition(alternatives, facts, current, rest) + "\n";
    }
    text += piece.text;
    if (piece.text.find("#include \"abies") != piece.text.npos)
      text += std::exchange(refusals, "");
  }
  return text + (current != served ? "#endif\n" : "");
}

} // namespace abies::driver
