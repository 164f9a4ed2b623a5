// The part of the driver's work that happens in this process: FIR and MLIR to C.
#pragma once

#include "driver/Unit.h"

#include <memory>

namespace abies::driver {

class Translator {
public:
  explicit Translator(const Options &options);

  /// Reads the current form of the Fortran and MLIR units, and lowers them together to EmitC.
  bool lower(std::span<Unit> allUnits);

  /// The units that were lowered, in their order.
  List<Unit *> getUnits() const { return units; }

  /// One text for each of those units.
  std::optional<Words> printC();
  Words printEmitC();

  std::optional<std::string> printHeader(std::string_view fileName);

private:
  ModuleOp parse(size_t index);

  Context context;
  TranslationOptions translation;
  std::vector<Unit *> units;
  /// Diagnostics quote these, so they live as long as the context.
  Words texts;
  std::vector<ModuleOp> modules;
};

} // namespace abies::driver
