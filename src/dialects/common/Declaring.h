// Small pieces that several dialects use to declare constraints and to write syntax by hand.
#pragma once

#include "abies/ir/Syntax.h"
#include "support/SmallVector.h"

namespace abies {

template <unsigned width, Signedness signedness = Signedness::Signless>
Type makeInteger(Context &context) {
  return IntegerType::get(context, width, signedness);
}

/// The constraint of an attribute of one kind, which a format spells without its mnemonic.
template <typename Kind> constexpr AttrConstraint strippedAttr(std::string_view summary) {
  return {.accepts = isOneOf<Kind>, .summary = summary, .kind = &Kind::def};
}

/// The constraint of an integer attribute that holds one of the values 0, 1, ... of `enumeration`.
template <const EnumDef &enumeration, unsigned width>
constexpr AttrConstraint keywordAttr(std::string_view summary) {
  const auto accepts = [](Attribute attribute) {
    const auto integer = dyn_cast<IntegerAttr>(attribute);
    return integer && isInteger(integer.getType(), width) &&
           integer.getUInt() < enumeration.cases.size();
  };
  return {.accepts = accepts,
          .summary = summary,
          .valueType = makeInteger<width>,
          .enumeration = &enumeration};
}

template <const EnumDef &enumeration>
inline constexpr std::initializer_list<ParamSpec> enumParams = {
    {"value", ParamKind::Enum, false, &enumeration}};

/// Declares an EnumAttrOf that is written `<keyword>`.
template <const EnumDef &enumeration>
constexpr TermDef enumAttrDef(std::string_view name, std::string_view summary,
                              std::string_view format = "`<` $value `>`") {
  return {.name = name, .summary = summary, .params = enumParams<enumeration>, .format = format};
}

template <typename Predicate> bool isArrayOf(Attribute attribute, Predicate accepts) {
  const auto array = dyn_cast<ArrayAttr>(attribute);
  return array && std::all_of(array.getValue().begin(), array.getValue().end(), accepts);
}

template <typename Element> bool isArrayOf(Attribute attribute) {
  return isArrayOf(attribute, [](Attribute element) { return isa<Element>(element); });
}

inline DenseArrayAttr getI32Array(Context &context, List<int64_t> values) {
  return DenseArrayAttr::get(IntegerType::get(context, 32), values);
}

using OperandNames = SmallVector<UnresolvedOperand>;

inline bool parseOperandInto(AsmParser &parser, OperandNames &operands) {
  return parser.parseOperand(operands.emplace_back());
}

/// One or more operands between commas.
inline bool parseOperandsInto(AsmParser &parser, OperandNames &operands) {
  return parser.parseCommaSeparated([&] { return parseOperandInto(parser, operands); });
}

/// An operand whose type is known already.
inline bool parseOperandOfType(AsmParser &parser, Type type, std::vector<Value> &values) {
  UnresolvedOperand operand;
  return parser.parseOperand(operand) && parser.resolve(operand, type, values);
}

/// `[%i, %j]` or `(%i, %j)`: indices, which are appended to `values`.
inline bool parseIndices(AsmParser &parser, std::string_view brackets, std::vector<Value> &values) {
  return parser.parseDelimited(brackets.substr(0, 1), brackets.substr(1), [&] {
    return parseOperandOfType(parser, IndexType::get(parser.getContext()), values);
  });
}

/// Puts an operand whose type came late in its place among those that are resolved already.
inline bool insertOperand(AsmParser &parser, OpState &state, size_t position,
                          const UnresolvedOperand &operand, Type type) {
  if (!parser.resolve(operand, type, state.operands))
    return false;
  std::rotate(state.operands.begin() + static_cast<ptrdiff_t>(position), state.operands.end() - 1,
              state.operands.end());
  return true;
}

/// `attr-dict : type`. Null on failure.
inline Type parseAttrDictAndType(AsmParser &parser, OpState &state) {
  return parser.parseOptionalAttrDict(state.attributes) && parser.expect(":") ? parser.parseType()
                                                                              : Type();
}

/// `attr-dict : (types) -> types`, which gives `operands` their types.
inline bool parseFunctionalTail(AsmParser &parser, List<UnresolvedOperand> operands,
                                OpState &state) {
  std::vector<Type> inputs;
  return parser.parseOptionalAttrDict(state.attributes) && parser.expect(":") &&
         parser.parseFunctionalType(inputs, state.resultTypes) &&
         parser.resolve(operands, inputs, state.operands);
}

inline void printFunctionalTail(AsmPrinter &printer, Operation *op, List<std::string_view> elided) {
  printer.printAttrDict(op, elided);
  printer << " : ";
  printer.printFunctionalType(op->getOperands(), op->getResults());
}

/// An attribute of any kind, kept under `name`.
inline bool parseNamedAttribute(AsmParser &parser, OpState &state, std::string_view name,
                                Type type = {}) {
  const Attribute value = parser.parseAttribute(type);
  if (value)
    state.addAttribute(name, value);
  return static_cast<bool>(value);
}

/// Takes `keyword` if it is next, and then sets the unit attribute `name`.
inline bool acceptFlag(AsmParser &parser, OpState &state, std::string_view keyword,
                       std::string_view name) {
  if (!parser.accept(keyword))
    return false;
  state.addAttribute(name, UnitAttr::get(parser.getContext()));
  return true;
}

/// Calls `printElement` with each index below `count`, with commas between.
template <typename Callable>
void printSeparated(AsmPrinter &printer, size_t count, Callable printElement) {
  for (size_t index = 0; index < count; ++index) {
    if (index != 0)
      printer << ", ";
    printElement(index);
  }
}

/// Whether `sizes` are not negative and add up to `total`.
inline bool isPartitionOf(List<int64_t> sizes, size_t total) {
  int64_t sum = 0;
  for (const int64_t size : sizes) {
    if (size < 0)
      return false;
    sum += size;
  }
  return sum == static_cast<int64_t>(total);
}

/// Part `index` of `values`, where `sizes` has the size of each part.
inline ValueRange getPart(ValueRange values, List<int64_t> sizes, size_t index) {
  if (sizes[index] == 0)
    return {};
  size_t start = 0;
  for (const int64_t size : sizes.slice(0, index))
    start += size;
  return values.slice(start, sizes[index]);
}

} // namespace abies
