// A context's memory, dialects and threads.
#include "abies/ir/Builder.h"
#include "ir/ContextImpl.h"
#include "support/DiagnosticLog.h"
#include "support/Threads.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace abies {
namespace {

struct ThreadState {
  uint64_t serial = 0;
  Arena *arena = nullptr;
  /// While a parallel task runs: the context it is for, and where its messages wait.
  const Context *taskContext = nullptr;
  std::vector<Message> *heldMessages = nullptr;
};

thread_local ThreadState thisThread;

// A thread may switch between contexts. This remembers the arena that it has in each recent one.
constexpr size_t rememberedContexts = 8;
thread_local std::pair<uint64_t, Arena *> recentArenas[rememberedContexts];

void adoptArena(Context::Impl &impl) {
  auto &[serial, arena] = recentArenas[impl.serial % rememberedContexts];
  if (serial != impl.serial) {
    const std::scoped_lock lock(impl.mutex);
    if (impl.idleArenas.empty())
      impl.idleArenas.push_back(&impl.arenas.emplace_back());
    serial = impl.serial;
    arena = impl.idleArenas.back();
    impl.idleArenas.pop_back();
  }
  thisThread.serial = serial;
  thisThread.arena = arena;
}

void releaseArena(Context::Impl &impl) {
  auto &[serial, arena] = recentArenas[impl.serial % rememberedContexts];
  if (serial != impl.serial)
    return;
  const std::scoped_lock lock(impl.mutex);
  impl.idleArenas.push_back(arena);
  serial = thisThread.serial = 0;
}

const Attribute *makeDefaults(Context &context, const OpDef &def) {
  const auto hasDefault = [](const AttrSpec &spec) { return spec.defaultValue != nullptr; };
  if (std::none_of(def.attributes.begin(), def.attributes.end(), hasDefault))
    return nullptr;
  auto *defaults =
      static_cast<Attribute *>(context.allocate(def.attributes.size() * sizeof(Attribute)));
  Attribute *slot = defaults;
  for (const AttrSpec &spec : def.attributes)
    new (slot++) Attribute(spec.defaultValue ? spec.defaultValue(context) : Attribute());
  return defaults;
}

const OpInfo *makeInfo(Context &context, const OpEntry &entry, const Dialect *dialect,
                       uint32_t index) {
  const auto varies = [](const ValueSpec &spec) { return spec.arity != Arity::One; };
  const auto varying =
      std::count_if(entry.def->operands.begin(), entry.def->operands.end(), varies);
  return new (context.allocate(sizeof(OpInfo))) OpInfo{
      .def = entry.def,
      .hooks = entry.hooks,
      .context = &context,
      .dialect = dialect,
      .index = index,
      .hasVaryingOperands = varying > 0,
      .needsGroupSizes = varying > 1,
      .defaults = makeDefaults(context, *entry.def),
  };
}

constexpr OpDef unregisteredDef = {
    .traits = Trait::Unregistered,
    .operands = {{"operands", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .regions = {{.name = "regions", .arity = Arity::Variadic}},
    .successors = {{.name = "successors", .arity = Arity::Variadic}},
};

template <typename Map, typename Key> auto findOrNull(const Map &map, const Key &key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : found->second;
}

} // namespace

Context::Context() : impl(new Impl(*this)) {
  static std::atomic<uint64_t> lastSerial = 0;
  impl->serial = ++lastSerial;
  load(builtinDialect);
}

Context::~Context() { delete impl; }

void *Context::allocate(size_t bytes) {
  if (thisThread.serial != impl->serial)
    adoptArena(*impl);
  return thisThread.arena->allocate(bytes);
}

bool Context::hasAliasedTerms() const {
  return impl->terms.hasAliasedTerms.load(std::memory_order_relaxed);
}

void Context::load(const Dialect &dialect) {
  if (findDialect(dialect.name))
    return;
  impl->dialects.push_back(&dialect);
  for (const Dialect *dependency : dialect.dependencies)
    load(*dependency);
  for (const TermDef *def : dialect.types)
    impl->types.emplace(def->name, def);
  for (const TermDef *def : dialect.attributes)
    impl->attributes.emplace(def->name, def);
  for (const OpEntry &entry : dialect.ops) {
    const OpInfo *info = makeInfo(*this, entry, &dialect, getNumOps());
    impl->opsByDef.emplace(entry.def, info);
    impl->opsByName.emplace(entry.def->name, info);
    if (!entry.def->formerName.empty())
      impl->opsByName.emplace(entry.def->formerName, info);
  }
}

List<const Dialect *> Context::getDialects() const { return impl->dialects; }

const Dialect *Context::findDialect(std::string_view name) const {
  for (const Dialect *dialect : impl->dialects)
    if (dialect->name == name)
      return dialect;
  return nullptr;
}

const OpInfo *Context::findOp(std::string_view name) const {
  return findOrNull(impl->opsByName, name);
}

const OpInfo &Context::getOp(const OpDef &def) const {
  const OpInfo *info = findOrNull(impl->opsByDef, &def);
  if (!info)
    reportMisuse("'" + std::string(def.name) + "' is being created, but its dialect is not loaded");
  return *info;
}

bool Context::hasCreated(const OpDef &def) const {
  const OpInfo *info = findOrNull(impl->opsByDef, &def);
  return info && info->wasCreated.load(std::memory_order_relaxed);
}

const OpInfo &Context::getUnregisteredOp(std::string_view name) {
  // These take the lock themselves, so they come before it.
  name = StringAttr::get(*this, name).getValue();
  adoptArena(*impl);

  const std::scoped_lock lock(impl->mutex);
  const OpInfo *&info = impl->unregisteredOps[name];
  if (!info) {
    auto *def = new (allocate(sizeof(OpDef))) OpDef(unregisteredDef);
    def->name = name;
    info = makeInfo(*this, {def, {}}, nullptr, 0);
  }
  return *info;
}

uint32_t Context::getNumOps() const { return static_cast<uint32_t>(impl->opsByDef.size()) + 1; }

const TermDef *Context::findType(std::string_view name) const {
  return findOrNull(impl->types, name);
}

const TermDef *Context::findAttribute(std::string_view name) const {
  return findOrNull(impl->attributes, name);
}

void Context::report(Message message) {
  if (thisThread.taskContext == this) {
    thisThread.heldMessages->push_back(std::move(message));
    return;
  }
  const std::scoped_lock lock(impl->reporting);
  logDiagnostic(message.text);
  for (const Message &note : message.notes)
    logDiagnostic(note.text);
  if (impl->handler) {
    impl->handler->handle(std::move(message));
    return;
  }
  const std::string text = render(*this, message);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

bool Context::countRewrite(std::string_view what, Location location) {
  if (++impl->rewriteCount == rewriteLimit)
    Diagnostic(*this, Severity::Remark, location)
        << "rewrite " << rewriteLimit << ", the last allowed: " << what;
  return impl->rewriteCount <= rewriteLimit;
}

size_t countAvailableThreads(const Context &context) {
  if (thisThread.taskContext || context.rewriteLimit >= 0)
    return 1;
  return context.threadLimit ? context.threadLimit : countProcessors();
}

bool Context::parallelFor(size_t count, FunctionRef<bool(size_t)> task) {
  // Starting a thread costs more than a few small tasks.
  constexpr size_t tasksPerThread = 2;
  const auto threads =
      static_cast<unsigned>(std::min(countAvailableThreads(*this), count / tasksPerThread));
  if (threads <= 1) {
    bool succeeded = true;
    for (size_t index = 0; index < count; ++index)
      succeeded &= task(index);
    return succeeded;
  }

  std::vector<std::vector<Message>> messages(count);
  // Neighbours lie together in memory. Batches keep them on one thread, and still share the work.
  constexpr size_t batchesPerThread = 128;
  const size_t batch = std::max<size_t>(1, count / (threads * batchesPerThread));
  std::atomic<size_t> nextIndex = 0;
  std::atomic<bool> succeeded = true;
  runOnThreads(threads, [&] {
    thisThread.taskContext = this;
    for (size_t start = 0; (start = nextIndex.fetch_add(batch)) < count;) {
      for (size_t index = start; index < std::min(start + batch, count); ++index) {
        thisThread.heldMessages = &messages[index];
        if (!task(index))
          succeeded = false;
      }
    }
    thisThread.taskContext = nullptr;
    releaseArena(*impl);
  });
  for (std::vector<Message> &held : messages)
    for (Message &message : held)
      report(std::move(message));
  return succeeded;
}

DiagnosticHandler::DiagnosticHandler(Context &context)
    : context(context), previous(std::exchange(context.getImpl().handler, this)) {}

DiagnosticHandler::~DiagnosticHandler() { context.getImpl().handler = previous; }

} // namespace abies
