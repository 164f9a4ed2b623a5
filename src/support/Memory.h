// Blocks of memory for arenas and tables.
#pragma once

#include <cstddef>
#include <cstdlib>

namespace abies {

inline constexpr size_t hugePageSize = size_t{2} << 20;

/// As malloc, but a large block gets huge pages, and a failure ends the process.
void *allocateBlock(size_t bytes);

/// Lets a container take its memory from allocateBlock.
template <typename T> struct BlockAllocator {
  using value_type = T;

  BlockAllocator() = default;
  template <typename Other> BlockAllocator(const BlockAllocator<Other> & /*other*/) {}

  T *allocate(size_t count) { return static_cast<T *>(allocateBlock(count * sizeof(T))); }
  void deallocate(T *block, size_t /*count*/) { std::free(block); }
  bool operator==(const BlockAllocator &) const = default;
};

} // namespace abies
