#include "support/Memory.h"

#include <cstdio>
#include <new>
#include <sys/mman.h>

namespace abies {
namespace {

/// Faulting in small pages costs as much as filling them, and finding them again as much as
/// reading.
void *allocateHugePages(size_t bytes) {
  void *block = nullptr;
  if (posix_memalign(&block, hugePageSize, bytes) != 0)
    return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return block;
}

} // namespace

void *allocateBlock(size_t bytes) {
  if (void *block = bytes >= hugePageSize ? allocateHugePages(bytes) : std::malloc(bytes))
    return block;
  if (const std::new_handler cleanUpAndExit = std::get_new_handler())
    cleanUpAndExit();
  std::fputs("error: out of memory\n", stderr);
  std::exit(1);
}

} // namespace abies
