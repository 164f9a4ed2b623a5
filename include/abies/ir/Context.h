// The owner of all IR: its memory, uniqued terms, loaded dialects, source files and diagnostics.
//
// Everything lives until the context is destroyed. Creating terms and operations and reporting
// diagnostics are thread-safe; loading dialects and changing options are not.
#pragma once

#include "abies/ir/Diagnostics.h"

namespace abies {

struct Dialect;
struct OpDef;
struct OpInfo;

class Context {
public:
  /// Loads the builtin dialect.
  Context();
  Context(const Context &) = delete;
  Context &operator=(const Context &) = delete;
  ~Context();

  /// Loads a dialect and those it depends on. Loading one again does nothing.
  void load(const Dialect &dialect);
  List<const Dialect *> getDialects() const;
  const Dialect *findDialect(std::string_view name) const;

  /// The operation of a loaded dialect with this full name or former name, or null.
  const OpInfo *findOp(std::string_view name) const;
  /// The operation's dialect must be loaded.
  const OpInfo &getOp(const OpDef &def) const;
  const OpInfo &getUnregisteredOp(std::string_view name);
  /// False if there has never been such an operation, so that a pass need not look for one.
  bool hasCreated(const OpDef &def) const;
  /// One more than the greatest OpInfo::index, for sizing tables.
  uint32_t getNumOps() const;

  /// The definition with this full name, such as "fir.box", or null.
  const TermDef *findType(std::string_view name) const;
  const TermDef *findAttribute(std::string_view name) const;

  /// Memory from the calling thread's arena, aligned to eight bytes.
  void *allocate(size_t bytes);

  /// A small number that stands for a file name in locations.
  uint32_t internFile(std::string_view name);
  std::string_view getFileName(uint32_t file) const;
  /// Lets diagnostics quote `text`, which must outlive them. Other files are read from disk.
  void setSourceText(std::string_view file, std::string_view text);
  /// Empty if the file or the line does not exist.
  std::string getSourceLine(std::string_view file, uint32_t line);

  Diagnostic emitError(Location location) { return {*this, Severity::Error, location}; }
  Diagnostic emitWarning(Location location) { return {*this, Severity::Warning, location}; }
  void report(Message message);

  /// Calls `task(i)` for each i below `count`, on several threads if that is enabled. Diagnostics
  /// come out in the order of i, so the output is the same on any number of threads.
  bool parallelFor(size_t count, FunctionRef<bool(size_t)> task);

  /// Whether any term that is printed through an alias has been made.
  bool hasAliasedTerms() const;

  /// An optimization asks this before each change that it could do without, and leaves the IR alone
  /// if the answer is no. That lets a search on `rewriteLimit` find the change that breaks a
  /// program.
  bool allowRewrite(std::string_view what, Location location) {
    return rewriteLimit < 0 || countRewrite(what, location);
  }

  /// How many such changes are made, or -1 for all. With a limit there is only one thread.
  int64_t rewriteLimit = -1;
  bool allowUnregisteredDialects = false;
  /// 0 means one for each processor.
  unsigned threadLimit = 0;

  struct Impl;
  Impl &getImpl() const { return *impl; }

private:
  bool countRewrite(std::string_view what, Location location);

  Impl *impl;
};

/// Receives a context's messages while it lives. With no handler they go to standard error.
class DiagnosticHandler {
public:
  explicit DiagnosticHandler(Context &context);
  DiagnosticHandler(const DiagnosticHandler &) = delete;
  DiagnosticHandler &operator=(const DiagnosticHandler &) = delete;
  virtual ~DiagnosticHandler();

  /// Keeps the message in `messages`, unless overridden.
  virtual void handle(Message message) { messages.push_back(std::move(message)); }

  std::vector<Message> messages;

private:
  Context &context;
  DiagnosticHandler *previous;
};

} // namespace abies
