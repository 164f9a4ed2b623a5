// The attributes that the omp dialect's own syntax must name.
#pragma once

#include "abies/dialects/OpenMP.h"

namespace abies::omp {

extern const TermDef dependKindDef, mapFlagsDef;
/// The flags as `map_clauses` lists them.
extern const EnumDef mapClauses;

/// The cases of an attribute whose one parameter is a keyword.
inline const EnumDef &getCases(const TermDef &def) { return *def.params.begin()->enumeration; }

/// The position of a group of operands in a declaration, or -1.
int findGroup(const OpDef &def, std::string_view name);

/// A clause that gives the region an argument for each variable.
struct MappingClause {
  std::string_view keyword, group;
  /// The attributes that list its recipes, and which of those work by reference.
  std::string_view symbols = {}, byReference = {};
};

/// In the order of their arguments.
inline constexpr MappingClause mappingClauses[] = {
    {"has_device_addr", "has_device_addr_vars"},
    {"host_eval", "host_eval_vars"},
    {"in_reduction", "in_reduction_vars", "in_reduction_syms", "in_reduction_byref"},
    {"map_entries", "map_vars"},
    {"private", "private_vars", "private_syms"},
    {"reduction", "reduction_vars", "reduction_syms", "reduction_byref"},
    {"task_reduction", "task_reduction_vars", "task_reduction_syms", "task_reduction_byref"},
    {"use_device_addr", "use_device_addr_vars"},
    {"use_device_ptr", "use_device_ptr_vars"},
};

/// Only `omp.target` has arguments for what it maps.
inline bool hasMappingClause(const OpDef &def, const MappingClause &clause) {
  return findGroup(def, clause.group) >= 0 && (clause.group != "map_vars" || &def == &targetDef);
}

} // namespace abies::omp
