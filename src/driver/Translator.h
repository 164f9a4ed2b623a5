// The part of the driver's work that happens in this process: FIR and MLIR to C.
#pragma once

#include "driver/Unit.h"
#include "interface/bindings/Package.h"

#include <memory>

namespace abies::driver {

class Translator {
public:
  explicit Translator(const Options &options);

  /// Reads the current form of the Fortran and MLIR units.
  bool read(std::span<Unit> allUnits);
  /// Takes each of them as far as FIR, or all together to EmitC.
  bool lowerToFir();
  bool lower();

  /// The units that were lowered, in their order.
  List<Unit *> getUnits() const { return units; }

  List<ModuleOp> getModules() const { return modules; }

  /// One text for each of those units.
  std::optional<Words> printC();
  /// Lets that C refer to files for its large arrays.
  void storeBytesBy(std::function<std::string(std::string_view)> store) {
    translation.storeBytes = std::move(store);
  }
  Words printIR();

  std::string printHeader(std::string_view fileName);
  /// What --bindings offers of the lowered units.
  const interface::Package &getPackage();

private:
  ModuleOp parse(size_t index);
  bool readInterfaces();

  Context context;
  TranslationOptions translation;
  std::vector<Unit *> units;
  /// Diagnostics quote these, so they live as long as the context.
  Words texts;
  std::vector<ModuleOp> modules;
  interface::Library library;
  interface::Usage usage;
  std::optional<interface::Package> package;
};

} // namespace abies::driver
