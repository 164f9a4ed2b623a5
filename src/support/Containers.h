// Hash tables. Their iteration order varies from run to run, so output must never follow it.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <string_view>

namespace abies {

template <typename Key, typename Mapped> using HashMap = absl::flat_hash_map<Key, Mapped>;
template <typename Key> using HashSet = absl::flat_hash_set<Key>;

} // namespace abies
