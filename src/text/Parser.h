// The recursive-descent parser, with one token of lookahead.
//
// Parser.cpp has what all rules share; TypeParser.cpp, AttributeParser.cpp, LocationParser.cpp and
// OperationParser.cpp each have one part of the grammar. Parsing stops at the first error.
#pragma once

#include "abies/ir/Syntax.h"
#include "abies/text/Text.h"
#include "text/Lexer.h"

#include <memory>

namespace abies {

class Parser final : public AsmParser {
public:
  Parser(Context &context, std::string_view text, const ParseOptions &options);
  ~Parser();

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
  bool expect(char mark, std::string_view complaint) {
    return accept(mark) || (emitWrongToken() << complaint);
  }
  /// An error about a missing token, placed just after the last one that was taken.
  Diagnostic emitWrongToken();
  Location getLocation(TextPosition position);
  /// Whether the next token can start a type.
  bool atType() const;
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
  bool parseArgument(RegionArgument &argument, bool withType, bool withAttributes) override;
  bool parseRegion(Region &region, List<RegionArgument> arguments = {},
                   bool shadow = false) override;
  void ensureTerminator(Region &region, const OpState &state) override;
  Block *parseSuccessor() override;
  Block *parseSuccessorAndOperands(std::vector<Value> &values) override;

private:
  Context &context;
  Lexer lexer;
  Token token;
  TextPosition previousEnd;
  uint32_t termDepth = 0;
};

} // namespace abies
