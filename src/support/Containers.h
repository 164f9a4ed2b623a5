// Hash tables. Their iteration order varies from run to run, so output must never follow it.
#pragma once

#include "support/Memory.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <string_view>

namespace abies {

template <typename Key> using HashOf = typename absl::flat_hash_set<Key>::hasher;
template <typename Key> using EqualityOf = typename absl::flat_hash_set<Key>::key_equal;

template <typename Key, typename Mapped>
using HashMap = absl::flat_hash_map<Key, Mapped, HashOf<Key>, EqualityOf<Key>,
                                    BlockAllocator<std::pair<const Key, Mapped>>>;
template <typename Key>
using HashSet = absl::flat_hash_set<Key, HashOf<Key>, EqualityOf<Key>, BlockAllocator<Key>>;

} // namespace abies
