// What the `getChecked` functions of the builtin terms share.
#pragma once

#include "abies/ir/Context.h"

namespace abies {

/// The term, or null after its verifier has reported at `location`.
template <typename Kind>
Kind getCheckedAt(Location location, Context &context, const Params &params) {
  const auto error = [&] { return context.emitError(location); };
  return dyn_cast<Kind>(getTermChecked(context, Kind::def, params, error));
}

inline bool isBuiltin(Term term) { return term.getDef().name.starts_with("builtin."); }

/// Checks the dialect of an opaque type or attribute, which is the first attribute parameter.
bool verifyOpaqueDialect(const Params &params, EmitError error, bool isType);

} // namespace abies
