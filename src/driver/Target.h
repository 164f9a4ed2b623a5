// What Fortran can see of a target: its C kinds and its IEEE support. Each fact is a macro of
// runtime/include/abies_platform.h, so that C can tell which target it is compiled for.
#pragma once

#include "driver/CCompiler.h"
#include "driver/Workspace.h"

#include <array>
#include <set>

namespace abies::driver {

enum class Fact : uint8_t {
  PointerSize,
  LongSize,
  Int64Alignment,
  LongDoubleKind,
  Fast16Size,
  Fast32Size,
  HasInteger16,
  HasReal10,
  HasReal16,
  HasFullQuadLibrary,
  HasIeeeFlags,
  HasIeeeHalting,
  HasUnderflowControl
};
using Facts = std::set<Fact>;

/// The macros without their `ABIES_`.
inline constexpr std::string_view factNames[] = {
    "POINTER_SIZE",          "LONG_SIZE",      "INT64_ALIGNMENT",
    "LONG_DOUBLE_KIND",      "FAST16_SIZE",    "FAST32_SIZE",
    "HAS_INTEGER16",         "HAS_REAL10",     "HAS_REAL16",
    "HAS_FULL_QUAD_LIBRARY", "HAS_IEEE_FLAGS", "HAS_IEEE_HALTING",
    "HAS_UNDERFLOW_CONTROL"};

struct Target {
  std::array<int, std::size(factNames)> values;

  int operator[](Fact fact) const { return values[static_cast<size_t>(fact)]; }
  int &operator[](Fact fact) { return values[static_cast<size_t>(fact)]; }
  auto operator<=>(const Target &) const = default;

  /// Each fact as NAME=VALUE.
  Words spell() const;
  /// The reference target, but for these facts.
  Target keepOnly(const Facts &facts) const;
};

/// The targets that portable C is written for. The first, x86-64 with glibc, is the reference.
List<Target> listKnownTargets();
inline const Target &getReferenceTarget() { return listKnownTargets().front(); }

/// The target of the C compiler, or nothing if the C should serve every target.
std::optional<Target> chooseTarget(const Options &options, const CCompiler &compiler,
                                   Workspace &workspace);

} // namespace abies::driver
