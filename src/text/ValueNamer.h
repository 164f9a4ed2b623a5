// Gives values and blocks the names that MLIR would print. A value's name is coded in its number.
#pragma once

#include "abies/ir/Operation.h"
#include "support/TextMap.h"
#include "text/TextBuffer.h"

#include <deque>

namespace abies {

class ValueNamer {
public:
  /// In generic form no name is used twice, and operations do not name their results.
  explicit ValueNamer(bool generic) : generic(generic) {}

  /// Names what printing `root` needs. Naming a function just before it is printed finds it in the
  /// processor's cache, so this may leave the regions of top-level operations to `prepare`.
  void start(Operation *root);
  /// Call before printing an operation that has regions.
  void prepare(Operation *op);

  /// Whether the operations in `parent` can be named apart, each by any copy of this namer.
  bool namesSeparately(const Operation *parent) const {
    return parent == lazyRoot && names.empty() && next.value == 0 && next.argument == 0;
  }

  /// Makes each of `arguments` print as the matching one of `values`.
  void shadow(ValueRange arguments, ValueRange values);

  void printUse(TextBuffer &out, Value value) const;
  /// `%0`, `%0:2` or `%a, %b`.
  void printResults(TextBuffer &out, const Operation *op) const;

private:
  enum Kind : uint32_t { kNumbered, kArgument, kNamed };
  static constexpr uint32_t kKindBits = 2;

  struct Counters {
    uint32_t value = 0, argument = 0, conflict = 0;
  };

  /// A result that a hook named, and the unnamed ones that follow it.
  struct Name {
    std::string text;
    uint32_t firstResult;
  };

  static uint32_t encode(Kind kind, size_t index) {
    return static_cast<uint32_t>(index << kKindBits) | kind;
  }

  void nameRegions(const Operation *op);
  void nameRegion(const Region &region);
  void nameOwnValues(const Region &region);
  void nameResults(Operation *op);
  uint32_t addName(uint32_t result);
  /// Returns the index of the first result that shares the name.
  uint32_t printName(TextBuffer &out, uint32_t code) const;

  bool generic;
  Counters next;
  std::deque<Name> names;
  TextSet namesInUse;
  /// The names of the regions that are being named, outermost first.
  std::vector<std::string_view> nameStack;
  const Operation *lazyRoot = nullptr;
  size_t numRootNames = 0;
  std::string scratch;
};

} // namespace abies
