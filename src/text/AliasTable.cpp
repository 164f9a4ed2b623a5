// Aliases are ordered by depth, so that each is defined before another uses it.
#include "text/AliasTable.h"

#include <cctype>
#include <tuple>

namespace abies {

std::string_view getAliasStem(Term term) {
  const auto stem = term.getDef().aliasStem;
  return stem ? stem(term) : std::string_view();
}

void AliasTable::visit(Term term, bool isType, FunctionRef<void()> visitChildren) {
  const auto [found, isNew] = indices.try_emplace(term, static_cast<uint32_t>(entries.size()));
  const uint32_t index = found->second;
  if (isNew) {
    const std::string_view stem = getAliasStem(term);
    entries.push_back({term, isType, canDefer, stem.empty() ? 0U : 1U, std::string(stem), {}});
    const uint32_t outer = std::exchange(parent, index);
    visitChildren();
    parent = outer;
  } else if (!canDefer) {
    forbidDeferral(index);
  }
  if (parent == kNoParent)
    return;
  entries[parent].children.push_back(index);
  if (entries[index].depth > 0)
    entries[parent].depth = std::max(entries[parent].depth, entries[index].depth + 1);
}

void AliasTable::forbidDeferral(uint32_t index) {
  if (std::exchange(entries[index].isDeferred, false))
    for (const uint32_t child : entries[index].children)
      forbidDeferral(child);
}

std::vector<const AliasTable::Entry *> AliasTable::finish() {
  std::vector<Entry *> aliases;
  for (Entry &entry : entries)
    if (!entry.name.empty())
      aliases.push_back(&entry);
  // The last key is the order of first use.
  std::sort(aliases.begin(), aliases.end(), [](const Entry *left, const Entry *right) {
    return std::tie(left->depth, right->isType, left->name, left) <
           std::tie(right->depth, left->isType, right->name, right);
  });
  HashMap<std::string, uint32_t> counts;
  for (Entry *alias : aliases) {
    std::string &name = alias->name;
    if (const uint32_t number = counts[name]++; number > 0) {
      if (std::isdigit(static_cast<unsigned char>(name.back())))
        name += '_';
      name += std::to_string(number);
    }
    name.insert(name.begin(), alias->isType ? '!' : '#');
  }
  return {aliases.begin(), aliases.end()};
}

std::string_view AliasTable::find(Term term) const {
  const auto found = indices.find(term);
  return found == indices.end() ? std::string_view() : entries[found->second].name;
}

} // namespace abies
