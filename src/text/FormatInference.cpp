// Plans how the parser finds the types that a format leaves out.
#include "text/Format.h"

#include <optional>

namespace abies {
namespace {

using Source = TypeInference::Source;

/// The rule that gives `group` its type from those in `known`, if there is one.
std::optional<TypeInference> findRule(const OpDef &def, uint32_t group,
                                      const std::vector<bool> &known) {
  const ValueSpec &spec = getGroupSpec(def, group);
  if (spec.constraint.only)
    return TypeInference{group, Source::Fixed};

  const auto takesTypeFrom = [](const ValueSpec &taker, std::string_view name) {
    return taker.typeFrom && taker.typeFrom == name;
  };
  const size_t numOperands = def.operands.size();
  std::optional<TypeInference> fromVaryingGroup;
  for (uint32_t other = 0; other < known.size(); ++other) {
    if (!known[other])
      continue;
    const ValueSpec &source = getGroupSpec(def, other);
    if (takesTypeFrom(spec, source.name))
      return TypeInference{group, Source::Group, other, spec.transform};
    const bool same =
        (takesTypeFrom(source, spec.name) && !source.transform) ||
        hasAny(def.traits, Trait::SameOperandsAndResultType) ||
        (hasAny(def.traits, Trait::SameTypeOperands) && group < numOperands && other < numOperands);
    if (same && source.arity == Arity::One)
      return TypeInference{group, Source::Group, other};
    if (same)
      fromVaryingGroup = TypeInference{group, Source::Group, other};
  }
  for (uint32_t index = 0; index < def.attributes.size(); ++index)
    if (takesTypeFrom(spec, def.attributes.begin()[index].name))
      return TypeInference{group, Source::Attribute, index, spec.transform};
  return fromVaryingGroup;
}

} // namespace

void planTypeInference(const OpDef &def, std::vector<bool> known, Format &format) {
  for (bool progress = true; progress;) {
    progress = false;
    for (uint32_t group = 0; group < known.size(); ++group) {
      if (known[group])
        continue;
      if (const auto rule = findRule(def, group, known)) {
        format.inferences.push_back(*rule);
        known[group] = progress = true;
      }
    }
  }
  const auto unknown = std::find(known.begin(), known.end(), false);
  if (unknown != known.end()) {
    const ValueSpec &spec = getGroupSpec(def, static_cast<uint32_t>(unknown - known.begin()));
    format.error = std::string("the type of '") + spec.name + "' is neither spelt nor inferable";
  }
}

} // namespace abies
