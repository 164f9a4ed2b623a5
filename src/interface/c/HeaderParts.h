// What the writers of a header's parts share: the lowered symbols, and the structs and names that
// the header has so far.
#pragma once

#include "interface/c/Prototypes.h"

namespace abies::interface {

class HeaderParts {
public:
  HeaderParts(const Library &library, Context &context, List<ModuleOp> modules,
              const TranslationOptions &options);

  /// The public definition of a symbol of the IR, or null.
  Operation *findDefinition(std::string_view symbol) const;
  /// Adds the structs that a type needs to `structs`.
  void require(Type type);
  Type getStruct(const Record &record) { return table.get(record.type).cell; }
  /// `name`, with underscores after it if the header already has that.
  std::string claim(std::string name);

  const Library &library;
  const TranslationOptions &options;
  Context &context;
  lowering::TypeTable table;
  PrototypeMaker prototypes;

  /// In the modules' order.
  std::vector<Operation *> definitions;
  /// The comment for each struct, by its C type.
  HashMap<Type, std::string> structComments;
  std::string structs;
  /// Whether a declaration has a descriptor, which callers make with "abies_objects.h".
  bool hasObjects = false;

private:
  HashMap<std::string_view, Operation *> definitionsByName;
  HashMap<std::string_view, emitc::StructOp> loweredStructs;
  HashSet<Type> requiredTypes;
  HashSet<std::string> names;
};

/// Puts `text` under a macro of its own, so that two headers may both hold it.
std::string guard(const std::string &name, const std::string &text);

/// The functions that make, copy, free and view an object of a type that has a description.
std::string writeLifeCycle(HeaderParts &parts, const Record &record);

/// A function for each binding that a type's users may call.
std::string writeBindings(HeaderParts &parts, const Declaration &type, const Record &record);

} // namespace abies::interface
