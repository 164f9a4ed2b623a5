// A bound or a length, in the form that the bindings' engine evaluates before a call.
#pragma once

#include "interface/Model.h"

#include <optional>

namespace abies::interface {

struct Formula {
  /// One of abies_bind_step, without its prefix, and the words that follow it.
  struct Step {
    std::string_view name;
    std::vector<int64_t> words = {};
  };

  /// Whether it is the value of one argument plus a constant, and if so of which.
  std::optional<size_t> getSimpleArgument() const;

  /// In postfix order. There are none if it has no value that the engine can find.
  std::vector<Step> steps;
};

/// The number of the argument that a step such as VALUE may read, or nothing.
using ArgumentFinder =
    FunctionRef<std::optional<size_t>(std::string_view step, std::string_view name)>;

/// `text` is an expression as the front end writes it.
Formula parseFormula(std::string_view text, ArgumentFinder findArgument);
Formula parseExtent(const Declaration::Bounds &bounds, ArgumentFinder findArgument);

} // namespace abies::interface
