// The state behind a Context.
#pragma once

#include "abies/ir/Context.h"
#include "abies/ir/Definition.h"
#include "ir/TermTable.h"
#include "support/Arena.h"
#include "support/TextMap.h"

#include <deque>

namespace abies {

struct SourceFile {
  std::string name;
  std::string_view text;
  /// Holds the text of a file that was read from disk.
  std::string contents;
  bool hasText = false;
  std::vector<size_t> lineStarts;
};

struct Context::Impl {
  explicit Impl(Context &context) : terms(context) {}

  /// Tells contexts apart in per-thread caches, even when one reuses another's address.
  uint64_t serial = 0;
  /// Guards the arenas' list, the files and the unregistered operations.
  std::mutex mutex;
  std::deque<Arena> arenas;
  /// Left by worker threads that have ended.
  std::vector<Arena *> idleArenas;

  TermTable terms;
  std::atomic<bool> hasResources = false;
  /// How many files have been parsed. Each has its own scope of resources.
  std::atomic<int64_t> numResourceScopes = 0;

  std::vector<const Dialect *> dialects;
  TextMap<const OpInfo *> opsByName, unregisteredOps;
  HashMap<const OpDef *, const OpInfo *> opsByDef;
  HashMap<std::string_view, const TermDef *> types, attributes;

  std::deque<SourceFile> files;
  HashMap<std::string_view, uint32_t> fileNumbers;

  int64_t rewriteCount = 0;

  std::recursive_mutex reporting;
  DiagnosticHandler *handler = nullptr;
};

/// How many threads a parallelFor would use here: one inside another's task.
size_t countAvailableThreads(const Context &context);

} // namespace abies
