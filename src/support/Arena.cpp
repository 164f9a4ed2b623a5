#include "support/Arena.h"

#include <cstdio>
#include <cstdlib>
#include <new>
#include <sys/mman.h>

namespace abies {
namespace {

constexpr size_t hugePageSize = size_t{2} << 20;

// AddressSanitizer sees an overrun only at the end of a block from malloc.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool sharesChunks = false;
#else
constexpr bool sharesChunks = true;
#endif

void *allocateChunk(size_t bytes) {
  const bool huge = bytes == hugePageSize;
  void *chunk = huge ? std::aligned_alloc(hugePageSize, bytes) : std::malloc(bytes);
  if (!chunk) {
    if (const std::new_handler cleanUpAndExit = std::get_new_handler())
      cleanUpAndExit();
    std::fputs("error: out of memory\n", stderr);
    std::exit(1);
  }
#ifdef MADV_HUGEPAGE
  // Faulting in small pages would cost as much as filling them.
  if (huge)
    madvise(chunk, bytes, MADV_HUGEPAGE);
#endif
  return chunk;
}

} // namespace

Arena::~Arena() {
  for (void *chunk : chunks)
    std::free(chunk);
}

void *Arena::allocateFromNewChunk(size_t bytes) {
  if (!sharesChunks || bytes > chunkSize / 4)
    return chunks.emplace_back(allocateChunk(bytes));
  next = static_cast<char *>(chunks.emplace_back(allocateChunk(chunkSize)));
  end = next + chunkSize;
  if (chunkSize < hugePageSize)
    chunkSize *= 2;
  return allocate(bytes);
}

} // namespace abies
