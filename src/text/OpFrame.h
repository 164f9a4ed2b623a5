// The working memory for parsing one operation. It is reused, so parsing allocates only the IR.
#pragma once

#include "abies/ir/Syntax.h"

namespace abies {

class Parser;
struct Format;

struct OpFrame {
  /// `%name` or `%name:count`, before the `=`.
  struct ResultName {
    std::string_view name;
    uint32_t count;
  };

  /// Where a declared group's operands and types are in the vectors below.
  struct Group {
    uint32_t firstOperand = 0, numOperands = 0;
    uint32_t firstType = 0, numTypes = 0;
  };

  void clear() {
    state.operands.clear();
    state.groupSizes.clear();
    state.resultTypes.clear();
    state.attributes.clear();
    state.successors.clear();
    state.regions.clear();
    resultNames.clear();
    properties.clear();
    operands.clear();
    types.clear();
  }

  OpState state;
  TextPosition namePosition = nullptr;
  std::vector<ResultName> resultNames;
  /// The declared attributes. Empty until one is set.
  std::vector<Attribute> properties;
  std::vector<UnresolvedOperand> operands;
  std::vector<Type> types;
  std::vector<Group> groups;
};

/// Parses what follows an operation's name, into `frame.state` and `frame.properties`.
bool parseWithFormat(Parser &parser, const Format &format, OpFrame &frame);
/// False if the next token rules out that the operation's format starts here.
bool canStartFormat(Parser &parser, const OpDef &def);
/// Parses what follows the mnemonic of a type or attribute.
Term parseWithFormat(Parser &parser, const TermDef &def);

} // namespace abies
