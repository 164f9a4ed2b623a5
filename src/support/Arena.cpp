#include "support/Arena.h"

#include "support/Memory.h"

namespace abies {
namespace {

// AddressSanitizer sees an overrun only at the end of a block from malloc.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool sharesChunks = false;
#else
constexpr bool sharesChunks = true;
#endif

} // namespace

Arena::~Arena() {
  for (void *chunk : chunks)
    std::free(chunk);
}

void *Arena::allocateFromNewChunk(size_t bytes) {
  if (!sharesChunks || bytes > chunkSize / 4)
    return chunks.emplace_back(allocateBlock(bytes));
  next = static_cast<char *>(chunks.emplace_back(allocateBlock(chunkSize)));
  end = next + chunkSize;
  if (chunkSize < hugePageSize)
    chunkSize *= 2;
  return allocate(bytes);
}

} // namespace abies
