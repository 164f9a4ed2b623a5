// The files of one command, as the passes in this folder see them. Each is a module of HLFIR inside
// the one that the pass runs on. A module with none inside is a program of one file.
#pragma once

#include "abies/dialects/Func.h"
#include "analysis/Values.h"
#include "support/Containers.h"

namespace abies {

/// Visits each mention of a symbol by `root` and the operations inside it.
void forEachReference(Operation *root, FunctionRef<void(Operation *user, StringAttr name)> visit);

class ProgramFiles {
public:
  explicit ProgramFiles(Operation *program);

  List<ModuleOp> getFiles() const { return files; }

  /// A file's own definition or declaration, or null.
  Operation *find(ModuleOp file, StringAttr name) const;
  /// The body that a name in a file stands for, in whichever file. Null if there is not just one.
  func::FuncOp findDefinition(ModuleOp file, StringAttr name) const;
  /// Whether a binding label may be a second way to a procedure.
  bool mayHaveLabel(func::FuncOp function) const;

  void add(ModuleOp file, Operation *symbol);
  /// Adds a declaration of another file's function or variable.
  Operation *declare(ModuleOp file, Operation *symbol);

private:
  std::vector<ModuleOp> files;
  HashMap<std::pair<Operation *, Attribute>, Operation *> symbols;
  /// Null for a name that two files define.
  HashMap<Attribute, func::FuncOp> publicFunctions;
  HashSet<std::string_view> labels;
};

inline ModuleOp getFileOf(const Operation *op) { return op->getParentOfType<ModuleOp>(); }

/// Whether it has a body that other files can call.
bool isPublicDefinition(func::FuncOp function);

} // namespace abies
