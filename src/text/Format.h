// Assembly formats in compiled form.
//
// A format is compiled once into a tree of elements, which FormatParser.cpp and FormatPrinter.cpp
// interpret. Names are resolved to indices, and spacing and type inference are worked out, here.
#pragma once

#include "abies/ir/Syntax.h"

namespace abies {

inline constexpr std::string_view kSegmentSizesName = "operandSegmentSizes";
/// An unregistered operation keeps its `<...>` under this name, which no dictionary can spell.
inline constexpr std::string_view kOpaquePropertiesName = "";

enum class ElementKind : uint8_t {
  Literal,
  /// Only printed.
  Space,
  Newline,
  /// `children` if `anchor` is present, and otherwise `alternative`.
  Optional,
  /// Clauses in any order. Each of `children` is a Clause.
  Clauses,
  /// A keyword in `text`, followed by `children`.
  Clause,
  // In operations.
  Operands,
  Attribute,
  /// A unit attribute that the text around it stands for.
  Flag,
  Regions,
  Successors,
  Types,
  /// The inputs are `index`, and the results `secondIndex`.
  FunctionalType,
  AttrDict,
  AttrDictWithKeyword,
  // In types and attributes.
  Parameter,
  /// `name = value` for each of `children`, in any order.
  Struct,
};

/// Indices for the `operands`, `results`, `regions` and `successors` directives.
inline constexpr uint32_t kAll = UINT32_MAX, kAllResults = UINT32_MAX - 1;

struct FormatElement {
  ElementKind kind;
  bool spaceBefore = false;
  bool qualified = false;
  /// An anchor must be there once its group has been entered, even if it is declared optional.
  bool isAnchor = false;
  /// An Optional whose `children` are printed when the anchor is absent.
  bool inverted = false;
  /// A Literal's character, if it is one punctuation mark.
  char mark = 0;
  /// Into the declaration's list. Groups of values are numbered with the operands first.
  uint32_t index = 0, secondIndex = 0;
  /// A Literal's or Clause's token.
  std::string_view text;
  /// What the printer writes for that token, with the space before it.
  std::string spelling;
  std::vector<FormatElement> children, alternative;
  /// Holds one element.
  std::vector<FormatElement> anchor;
};

/// How the parser finds the type of a group that the format does not spell.
struct TypeInference {
  enum class Source : uint8_t { Fixed, Group, Attribute };

  uint32_t group;
  Source source;
  uint32_t sourceIndex = 0;
  Type (*transform)(Type) = nullptr;
};

struct Format {
  std::vector<FormatElement> elements;
  /// Empty for a valid format.
  std::string error;

  // The rest is for operations, and the attributes' part is there even without a format.
  std::vector<TypeInference> inferences;
  bool hasAllOperands = false, hasAllOperandTypes = false, hasAllResultTypes = false;
  /// What attr-dict leaves out.
  std::vector<std::string_view> elided;
  std::vector<std::string_view> attributeNames;
  /// The indices of the attributes that `elided` does not name.
  std::vector<uint32_t> unspelledAttributes;
};

/// These compile a definition's format on the first call. They are thread-safe, and take a lock.
const Format &getFormat(const OpDef &def);
const Format &getFormat(const TermDef &def);

/// Spares one parser or printer the lock.
class FormatCache {
public:
  const Format &get(const OpInfo &info) {
    if (info.index < formats.size() && formats[info.index])
      return *formats[info.index];
    return add(info);
  }

private:
  const Format &add(const OpInfo &info);

  std::vector<const Format *> formats;
};

inline const ValueSpec &getGroupSpec(const OpDef &def, uint32_t group) {
  const size_t numOperands = def.operands.size();
  return group < numOperands ? def.operands.begin()[group]
                             : def.results.begin()[group - numOperands];
}

/// Whether a format writes terms of this kind without their mnemonic.
inline bool isStrippable(const TermDef *kind) {
  return kind && !kind->name.starts_with("builtin.");
}

/// Fills in `format.inferences`, given which groups have their types spelt, or sets `format.error`.
void planTypeInference(const OpDef &def, std::vector<bool> known, Format &format);

} // namespace abies
