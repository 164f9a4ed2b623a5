// The recursive-descent parser, with one token of lookahead.
//
// Parser.cpp has what all rules share, and each file named after a part of the grammar has that
// part. Parsing stops at the first error.
#pragma once

#include "abies/ir/Syntax.h"
#include "abies/text/Text.h"
#include "text/Format.h"
#include "text/Lexer.h"
#include "text/NameTable.h"
#include "text/OpFrame.h"
#include "text/Scopes.h"
#include "text/SpellingCache.h"

#include <deque>
#include <memory>

namespace abies {

class Parser final : public AsmParser {
public:
  Parser(Context &context, std::string_view text, const ParseOptions &options);

  /// Parses the whole text.
  ModuleOp parseFile();
  bool expectEnd();

  // Tokens.
  const Token &getToken() const { return token; }
  void advance() {
    previousEnd = token.end();
    lexer.next(token);
  }
  /// Reads on from inside the current token, as `4xf32` needs after its `x`.
  void resumeAt(TextPosition position) {
    previousEnd = position;
    lexer.resumeAt(position);
    lexer.next(token);
  }
  bool accept(char mark) {
    if (!token.is(mark))
      return false;
    advance();
    return true;
  }
  /// Takes the punctuation `mark`, or reports `complaint`.
  bool expect(char mark, std::string_view complaint) { return accept(mark) || complain(complaint); }
  bool acceptKeyword(std::string_view word) {
    if (!token.isKeyword(word))
      return false;
    advance();
    return true;
  }
  bool acceptArrow() {
    if (!token.is(TokenKind::Punctuation) || token.text != "->")
      return false;
    advance();
    return true;
  }
  /// As emitError, but never naming the custom operation that is being parsed.
  Diagnostic emitSyntaxError(TextPosition position);
  /// An error about a missing token, placed just after the last one that was taken.
  Diagnostic emitWrongToken();
  Location getLocation(TextPosition position);
  /// Whether the next token can start a type.
  bool atType() const;
  bool atAttribute() const;
  bool atEnumCase(const EnumDef &enumeration) const;
  /// Reads a `loc(...)` if one is next, giving a RegionArgument::locationToken.
  bool parseArgumentLocation(uint32_t &locationToken);
  /// Reads `4x?x`, or `4x?` without `trailingX`. `?` gives INT64_MIN.
  bool parseDimensions(std::vector<int64_t> &sizes, bool allowDynamic, bool trailingX);
  /// Takes the `x` that a keyword token starts with.
  bool parseDimensionSeparator();

  /// Counts one level of a recursive rule. It is false, having reported, past the limit.
  class Nesting {
  public:
    explicit Nesting(Parser &parser);
    Nesting(const Nesting &) = delete;
    ~Nesting() { --parser.termDepth; }
    explicit operator bool() const { return allowed; }

  private:
    Parser &parser;
    bool allowed;
  };

  // See AsmParser.
  using AsmParser::emitError;
  Context &getContext() override { return context; }
  TextPosition getPosition() override { return token.begin(); }
  Diagnostic emitError(TextPosition position) override;
  bool accept(std::string_view text) override;
  bool expect(std::string_view text) override;
  char peek() override { return token.text.empty() ? '\0' : token.text.front(); }
  std::string_view peekKeyword() override {
    return token.is(TokenKind::Keyword) ? token.text : std::string_view();
  }
  bool parseKeyword(std::string_view &keyword) override;
  bool parseString(std::string &text) override;
  bool parseInteger(int64_t &value) override;
  bool parseEnum(const EnumDef &enumeration, int64_t &value) override;
  bool parseDimensionList(std::vector<int64_t> &sizes) override {
    return parseDimensions(sizes, true, true);
  }
  bool parseCommaSeparated(FunctionRef<bool()> parseElement) override;
  bool parseDelimited(std::string_view open, std::string_view close,
                      FunctionRef<bool()> parseElement) override;
  /// As above. `where` ends the complaints, as in " in affine map range".
  bool parseDelimited(char open, char close, FunctionRef<bool()> parseElement,
                      std::string_view where = {});
  Type parseType() override;
  bool parseTypeList(std::vector<Type> &types) override;
  bool parseOptionalArrowTypes(std::vector<Type> &types) override;
  bool parseFunctionalType(std::vector<Type> &inputs, std::vector<Type> &results) override;
  Attribute parseAttribute(Type type = {}) override;
  Term parseStripped(const TermDef &def) override;
  StringAttr parseSymbolName() override;
  bool parseOptionalAttrDict(std::vector<NamedAttribute> &attributes) override;
  bool parseOptionalAttrDictWithKeyword(std::vector<NamedAttribute> &attributes) override;
  bool parseOperand(UnresolvedOperand &operand) override;
  bool parseOperandList(std::vector<UnresolvedOperand> &operands) override;
  bool resolve(const UnresolvedOperand &operand, Type type, std::vector<Value> &values) override;
  bool resolve(List<UnresolvedOperand> operands, List<Type> types,
               std::vector<Value> &values) override;
  Attribute parseAffineExprOfValues(std::vector<UnresolvedOperand> &dims,
                                    std::vector<UnresolvedOperand> &symbols) override;
  bool parseArgument(RegionArgument &argument, bool withType, bool withAttributes) override;
  bool parseRegion(Region &region, List<RegionArgument> arguments = {},
                   bool shadow = false) override;
  void ensureTerminator(Region &region, const OpState &state) override;
  Block *parseSuccessor() override;
  Block *parseSuccessorAndOperands(std::vector<Value> &values) override;

private:
  /// What `#name` or `!name` stands for. A location may have no attribute yet.
  struct Alias {
    Term term;
    Location location;
    /// The length of its text with every alias in it written out; 0 until it is defined.
    size_t expandedSize = 0;
  };

  /// A `loc(...)` after an operation or an argument, whose alias may be defined further down.
  struct TrailingLocation {
    Location location;
    std::string_view pendingAlias;
  };

  enum class TermClass : uint8_t { Type, Attribute };

  bool complain(std::string_view complaint);
  StringAttr takeString(std::string_view quoted);
  bool checkDepth(Term term, TextPosition position);

  // TypeParser.cpp
  Type parseScalarType();
  Type parseIntegerType(std::string_view digits, Signedness signedness);
  Type parseCompoundType();
  Type parseComplexType();
  Type parseTupleType();
  Type parseFunctionType();
  bool parseParenthesizedTypes(std::vector<Type> &types);
  bool parseResultTypes(std::vector<Type> &types);

  // AttributeParser.cpp
  Attribute parseAnyAttribute(Type type);
  Attribute parseKeywordAttribute(Type type);
  Attribute parseNumber(Type type);
  Attribute makeInteger(const Token &number, bool negative, Type type);
  Attribute makeFloat(const Token &number, bool negative, FloatType type);
  Attribute parseStringAttribute(Type type);
  Attribute parseArray();
  Attribute parseSymbolReference();
  Attribute parseDistinct();
  bool parseDictionaryEntries(std::vector<NamedAttribute> &entries);

  // Resources.cpp
  Attribute parseDenseResource(Type type);
  bool parseFileMetadata();
  bool parseResourceName(std::string &name);
  bool parseResourceData(std::string_view name);

  // DialectTermParser.cpp
  Term parseCached(FunctionRef<Term()> parse, const TermDef *strippedKind = nullptr);
  bool atAliasUse() const;
  Term parseAliasUse();
  bool parseAliasDefinition();
  Term parseDialectTerm(TermClass termClass, Type type);
  Term parseKnownTerm(TermClass termClass, const Dialect &dialect, std::string_view mnemonic);
  Term parseOpaqueTerm(TermClass termClass, std::string_view dialect, Type type);
  Term parseTermBody(const TermDef &def);
  TextPosition findEndOfBrackets(TextPosition open);

  // LocationParser.cpp
  bool parseLocationSpecifier(Location &location);
  bool parseLocation(Location &location);
  Attribute parseLocationAsAttribute();
  bool parseNameOrFileLocation(Location &location);
  bool parseLineOrColumn(uint32_t &value, std::string_view what);
  bool parseCallSiteLocation(Location &location);
  bool parseFusedLocation(Location &location);
  bool parseTrailingLocation(TrailingLocation &trailing);
  bool getAliasedLocation(const Alias &alias, TextPosition position, Location &location);
  bool resolveLocation(std::string_view name, Location &location);
  bool resolvePendingLocations();

  // OperationParser.cpp
  bool parseOperation(Block *block);
  bool parseResultNames(OpFrame &frame);
  const OpInfo *lookUpCustomOperation(std::string_view name);
  bool parseCustomOperation(OpFrame &frame);
  const OpInfo *lookUpGenericOperation();
  bool parseGenericOperation(OpFrame &frame);
  bool parseGenericProperties(OpState &state);
  bool parseGenericSignature(OpFrame &frame);
  Operation *createOperation(OpFrame &frame);
  bool bindResults(Operation *op, const OpFrame &frame);

  // RegionParser.cpp
  bool parseRegionBody(Region &region, List<RegionArgument> arguments, bool isOutermostModule);
  bool addArgument(Block *block, const RegionArgument &argument);
  Block *parseBlockHeader();
  bool parseBlockBody(Block *block);

  // ParallelParsing.cpp
  /// Parses as much of a large module's body as threads can, which may be none of it.
  void parseInParallel(Block *body);
  bool parseStretch(const Parser &parent, TextPosition start, TextPosition end, Block *block);

  Context &context;
  Lexer lexer;
  Token token;
  TextPosition previousEnd;
  uint32_t file;
  int64_t resourceScope = 0;
  uint32_t termDepth = 0, regionDepth = 0;
  /// The operation whose custom syntax is being parsed, if any.
  const OpInfo *customOp = nullptr;
  std::string_view defaultDialect = "builtin";

  Scopes scopes;
  NameTable<Alias, kLocationStem> aliases;
  /// How many bytes the uses of aliases have stood for so far.
  size_t expansion = 0;
  /// What has an alias for its location. These can hold every operation, so they never reallocate.
  std::deque<std::pair<Operation *, std::string_view>> pendingOpLocations;
  std::deque<std::pair<Value, std::string_view>> pendingArgumentLocations;
  std::vector<TrailingLocation> argumentLocations;
  HashMap<uint64_t, Attribute> distinctAttributes;

  // What is kept only to save time.
  /// One for each depth of regions.
  std::vector<std::unique_ptr<OpFrame>> frames;
  /// Operations that were met lately, by a hash of their names.
  const OpInfo *recentOps[256] = {};
  FormatCache formats;
  SpellingCache spellings;
  Type indexTypeCache, signlessTypeCache[65];
  std::string_view lastFileSpelling;
  uint32_t lastFile = 0;
  std::string scratch;
};

} // namespace abies
