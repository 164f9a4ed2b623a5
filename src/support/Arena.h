// A bump allocator. Memory is released only when the arena is, and no destructor runs.
#pragma once

#include <cstddef>
#include <vector>

namespace abies {

class Arena {
public:
  Arena() = default;
  Arena(const Arena &) = delete;
  Arena &operator=(const Arena &) = delete;
  ~Arena();

  /// Aligned to eight bytes.
  void *allocate(size_t bytes) {
    bytes = (bytes + 7) & ~size_t{7};
    if (bytes > static_cast<size_t>(end - next))
      return allocateFromNewChunk(bytes);
    void *result = next;
    next += bytes;
    return result;
  }

private:
  void *allocateFromNewChunk(size_t bytes);

  char *next = nullptr, *end = nullptr;
  size_t chunkSize = size_t{32} << 10;
  std::vector<void *> chunks;
};

} // namespace abies
