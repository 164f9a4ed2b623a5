// Names for values, made from the operations that compute them.
#pragma once

#include "target/c/Placement.h"

namespace abies::c {

std::string_view textOf(Operation *op, std::string_view attribute);

/// The name of the function or data that an operation refers to, or empty.
std::string_view getReferencedName(Operation *op);

/// A name for a value, made from what it is. `names` has those given so far, by value number.
std::string describe(Value value, List<std::string> names);

/// The names that an operation's kSpellingAttr holds.
std::vector<std::string_view> listSpellings(Operation *op);

/// The names of one function's variables. No name hides another.
class VariableNames {
public:
  VariableNames(emitc::FuncOp function, const Placement &placement)
      : function(function), placement(placement), names(placement.getNumValues()) {}

  /// Keeps variables from taking the names that an operation is written with.
  void reserveMentioned(Operation *op);
  const std::string &assign(Value value);
  /// The old name stays taken.
  const std::string &rename(Value value, std::string name);

  /// Empty before it is assigned.
  const std::string &operator[](Value value) const { return names[value.getNumber()]; }
  const std::vector<std::string> &getAll() const { return names; }

  /// The names that are assigned between these two are free afterwards.
  size_t openScope() const { return scopedNames.size(); }
  void closeScope(size_t scope);

private:
  emitc::FuncOp function;
  const Placement &placement;
  std::vector<std::string> names, scopedNames;
  HashSet<std::string> takenNames;
  /// The next suffix to try for each stem.
  HashMap<std::string, unsigned> suffixes;
};

} // namespace abies::c
