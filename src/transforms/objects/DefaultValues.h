// The value that default initialization gives an object of a derived type, as a constant.
#pragma once

#include "flang/Names.h"
#include "transforms/common/FirBuilder.h"

namespace abies {

/// flang makes such a constant only for the types of local variables. The others are put together
/// from the tables that describe the type.
class DefaultValues {
public:
  explicit DefaultValues(ModuleOp module);

  /// Whether the type's description says that there is nothing to initialize.
  bool isUnneeded(fir::RecordType type) const;
  /// The constant's address, or null if the tables are not all here.
  Value getAddress(FirBuilder &b, fir::RecordType type);

private:
  /// The global that holds the initial value of each component, or null for one that has none.
  using Initializers = std::vector<fir::GlobalOp>;

  fir::GlobalOp findGlobal(std::string_view name) const;
  /// The tables of one kind that a table points to.
  std::vector<fir::GlobalOp> findTables(fir::GlobalOp table, flang::TypeTable kind) const;
  std::optional<Initializers> findInitializers(fir::RecordType type) const;
  /// These give null if a table is missing.
  Value buildRecord(FirBuilder &b, fir::RecordType type) const;
  Value buildComponent(FirBuilder &b, Type type, fir::GlobalOp initializer) const;

  ModuleOp module;
  HashMap<std::string_view, fir::GlobalOp> globals;
  HashSet<Type> unavailable;
};

} // namespace abies
