// What hand-written syntax is written against. Most operations need only a format in their
// declaration and never see these classes.
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

/// A position in the text that is being parsed.
using TextPosition = const char *;

/// `%name` or `%name#2`, before its type is known.
struct UnresolvedOperand {
  std::string_view name;
  uint32_t resultIndex = 0;

  TextPosition position() const { return name.data(); }
};

/// An argument of a region's entry block that the operation's syntax declares.
struct RegionArgument {
  UnresolvedOperand name;
  Type type = {};
  DictionaryAttr attributes = {};
  /// The `loc(...)` that followed it, in a form that only the parser knows. 0 for none.
  uint32_t locationToken = 0;
};

/// The operation that a parse hook fills in.
struct OpState {
  const OpInfo *info = nullptr;
  Location location;
  std::vector<Value> operands;
  /// The size of each declared group. Needed only if more than one can vary.
  std::vector<uint32_t> groupSizes;
  std::vector<Type> resultTypes;
  /// Declared and discardable attributes alike.
  std::vector<NamedAttribute> attributes;
  std::vector<Block *> successors;
  std::vector<Region *> regions;

  void addAttribute(std::string_view name, Attribute value) {
    attributes.push_back({StringAttr::get(*info->context, name), value});
  }
  Region &addRegion() { return *regions.emplace_back(Region::create(*info->context)); }
};

/// `parse...` and `expect` report an error and return false or null when the text does not fit.
/// `accept...` and `peek...` report nothing and take nothing unless it does.
class AsmParser {
public:
  virtual Context &getContext() = 0;
  virtual TextPosition getPosition() = 0;
  virtual Diagnostic emitError(TextPosition position) = 0;
  Diagnostic emitError() { return emitError(getPosition()); }

  /// `token` is a keyword or punctuation, such as "to", "(" or "->".
  virtual bool accept(std::string_view token) = 0;
  virtual bool expect(std::string_view token) = 0;
  /// The first character of the next token, such as '%', '@', '"' or '{'; 0 at the end.
  virtual char peek() = 0;
  /// The next token if it is a keyword, or else empty.
  virtual std::string_view peekKeyword() = 0;
  virtual bool parseKeyword(std::string_view &keyword) = 0;
  virtual bool parseString(std::string &text) = 0;
  virtual bool parseInteger(int64_t &value) = 0;
  virtual bool parseEnum(const EnumDef &enumeration, int64_t &value) = 0;
  /// `4x?x`, possibly empty. `?` gives INT64_MIN.
  virtual bool parseDimensionList(std::vector<int64_t> &sizes) = 0;
  /// One or more elements between commas.
  virtual bool parseCommaSeparated(FunctionRef<bool()> parseElement) = 0;
  /// Zero or more elements between commas, inside brackets such as "(" and ")".
  virtual bool parseDelimited(std::string_view open, std::string_view close,
                              FunctionRef<bool()> parseElement) = 0;

  virtual Type parseType() = 0;
  /// One or more types between commas.
  virtual bool parseTypeList(std::vector<Type> &types) = 0;
  /// `-> type` or `-> (types)`, if an arrow is next.
  virtual bool parseOptionalArrowTypes(std::vector<Type> &types) = 0;
  /// `(types) -> types`, without making a FunctionType.
  virtual bool parseFunctionalType(std::vector<Type> &inputs, std::vector<Type> &results) = 0;
  /// If `type` is given, a number has that type and is not followed by one.
  virtual Attribute parseAttribute(Type type = {}) = 0;
  /// A term of this kind, with or without its mnemonic.
  virtual Term parseStripped(const TermDef &def) = 0;
  virtual StringAttr parseSymbolName() = 0;
  virtual bool parseOptionalAttrDict(std::vector<NamedAttribute> &attributes) = 0;
  /// `attributes {...}`, if that keyword is next.
  virtual bool parseOptionalAttrDictWithKeyword(std::vector<NamedAttribute> &attributes) = 0;

  virtual bool parseOperand(UnresolvedOperand &operand) = 0;
  /// Zero or more operands between commas.
  virtual bool parseOperandList(std::vector<UnresolvedOperand> &operands) = 0;
  /// Appends the value to `values`.
  virtual bool resolve(const UnresolvedOperand &operand, Type type, std::vector<Value> &values) = 0;
  /// Also reports if the counts differ.
  virtual bool resolve(List<UnresolvedOperand> operands, List<Type> types,
                       std::vector<Value> &values) = 0;

  /// An AffineExpr such as `%i * 4 + symbol(%n)`. Appends the values that are not yet among `dims`
  /// and `symbols`.
  virtual Attribute parseAffineExprOfValues(std::vector<UnresolvedOperand> &dims,
                                            std::vector<UnresolvedOperand> &symbols) = 0;

  /// `%name`, then `: type` and `{attributes}` as asked, then a location if there is one.
  virtual bool parseArgument(RegionArgument &argument, bool withType, bool withAttributes) = 0;
  /// With `shadow`, the arguments may have names that are in use outside the region.
  virtual bool parseRegion(Region &region, List<RegionArgument> arguments = {},
                           bool shadow = false) = 0;
  /// Gives `region` a block and the implicit terminator of `state`'s operation if it lacks them.
  virtual void ensureTerminator(Region &region, const OpState &state) = 0;
  virtual Block *parseSuccessor() = 0;
  /// `^name` or `^name(%a, %b : t, u)`; appends the values.
  virtual Block *parseSuccessorAndOperands(std::vector<Value> &values) = 0;

protected:
  ~AsmParser() = default;
};

class AsmPrinter {
public:
  /// Prints text, a character, an integer, a type, an attribute, a value or a successor. Lists of
  /// types and values come out between commas.
  template <typename Item> AsmPrinter &operator<<(const Item &item) {
    if constexpr (std::is_same_v<Item, char>)
      print(std::string_view(&item, 1));
    else if constexpr (std::is_integral_v<Item>)
      printInteger(static_cast<int64_t>(item));
    else
      print(item);
    return *this;
  }

  virtual void print(std::string_view text) = 0;
  virtual void print(Type type) = 0;
  virtual void print(List<Type> types) = 0;
  virtual void print(Attribute attribute) = 0;
  virtual void print(Value value) = 0;
  virtual void print(ValueRange values) = 0;
  virtual void print(Block *successor) = 0;
  virtual void printInteger(int64_t value) = 0;
  /// In quotes, with escapes.
  virtual void printString(std::string_view text) = 0;
  virtual void printSymbolName(std::string_view name) = 0;
  virtual void printEnum(const EnumDef &enumeration, int64_t value) = 0;
  virtual void printWithoutType(Attribute attribute) = 0;
  /// Leaves out the mnemonic.
  virtual void printStripped(Term term) = 0;
  /// For the print hook of a recursive term: whether its body is already being printed further out.
  virtual bool isPrintingBodyOf(Term term) = 0;

  virtual void printAffineExprOfValues(Attribute expr, ValueRange dims, ValueRange symbols) = 0;
  virtual void printTypesOf(ValueRange values) = 0;
  /// ` -> type` or ` -> (types)`, even for an empty list.
  virtual void printArrowTypes(List<Type> types) = 0;
  /// `(types) -> types`.
  virtual void printFunctionalType(ValueRange inputs, ValueRange results) = 0;
  /// ` {...}` with the declared and discardable attributes, or nothing if none is left. Those equal
  /// to their defaults are left out, and `operandSegmentSizes` is put in where the generic form has
  /// it, unless elided.
  virtual void printAttrDict(Operation *op, List<std::string_view> elided = {},
                             bool withKeyword = false) = 0;
  /// `%name`, then `: type` if asked, the attributes, and the location if those are being printed.
  virtual void printArgument(Value argument, bool withType, DictionaryAttr attributes = {}) = 0;
  virtual void printRegion(Region &region, bool withEntryArguments = true,
                           bool withTerminators = true, bool withEmptyEntry = false) = 0;
  /// An operation within the line of its parent, without the names of its results.
  virtual void printInline(Operation *op) = 0;
  /// Makes the entry arguments of `region` print with the names of `values`.
  virtual void shadowRegionArguments(Region &region, ValueRange values) = 0;
  virtual void printSuccessorAndOperands(Block *successor, ValueRange operands) = 0;
  /// A line break and the operation's indentation.
  virtual void printNewline() = 0;

protected:
  ~AsmPrinter() = default;
};

/// The syntax that function-like operations share, from the visibility to the body. The operation
/// declares `sym_name`, `function_type`, `arg_attrs` and `res_attrs`, and has one region.
bool parseFunctionLike(AsmParser &parser, OpState &state);
void printFunctionLike(AsmPrinter &printer, Operation *op);

} // namespace abies
