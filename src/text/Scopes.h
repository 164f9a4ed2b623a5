// What the names of values and blocks mean at the parser's position.
#pragma once

#include "abies/ir/Syntax.h"
#include "text/NameTable.h"

namespace abies {

class Parser;

class Scopes {
public:
  Scopes(Parser &parser, size_t textSize);

  /// With `shadow`, no value from outside is visible until the region is left.
  void enterRegion(bool shadow);
  /// Reports a block that was used and never defined.
  bool leaveRegion();

  /// The value, or a placeholder that its definition will replace. Null after an error.
  Value use(const UnresolvedOperand &operand, Type type);
  /// Names `first` and the `count - 1` results after it.
  bool define(std::string_view name, Value first, uint32_t count);
  /// Where a visible name was defined or first used, or null.
  TextPosition findMention(std::string_view name);

  Block *useBlock(std::string_view name);
  /// Null after an error.
  Block *defineBlock(std::string_view name);

private:
  struct Binding {
    ValueStorage *first = nullptr;
    TextPosition position = nullptr;
    uint32_t count = 0;
    /// The binding is visible while this region is open, so leaving one undoes nothing.
    uint32_t region = 0;
  };

  struct ForwardUse {
    Value placeholder;
    TextPosition position;
  };

  struct ValueNames {
    NameTable<Binding, kValueStem> bindings;
    /// By name and then by result.
    TextMap<HashMap<uint32_t, ForwardUse>> forwardUses;
  };

  struct BlockName {
    Block *block = nullptr;
    uint32_t region = 0;
    bool isDefined = false;
  };

  struct OpenRegion {
    uint32_t number;
    bool ownsValueNames;
    size_t numOuterBlocks;
  };

  Value useUndefined(const UnresolvedOperand &operand, Type type);
  Value reportTypeClash(const UnresolvedOperand &operand, Type type, Value prior,
                        TextPosition priorPosition);
  bool replaceForwardUses(std::string_view name, Value first, uint32_t count);
  bool checkForwardUses();
  BlockName &findBlock(std::string_view name);

  Parser &parser;
  size_t textSize;
  std::vector<ValueNames> values;
  NameTable<BlockName, kBlockStem> blocks;
  /// The first mention of each block of the open regions, with what its name meant before.
  std::vector<std::pair<std::string_view, BlockName>> blockMentions;
  std::vector<OpenRegion> regions;
  /// By region number. Region 0 is never open.
  std::vector<uint8_t> isOpen = {false};
};

} // namespace abies
