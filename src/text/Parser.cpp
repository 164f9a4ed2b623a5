// The parser's entry points, and the small rules that all parts of the grammar share.
#include "text/Parser.h"

#include "abies/ir/Analysis.h"
#include "ir/ContextImpl.h"
#include "text/ForeignInput.h"

#include <limits>

namespace abies {
namespace {

std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

const EnumCase *findCase(const EnumDef &enumeration, const Token &token) {
  std::string_view word = token.text;
  if (token.is(TokenKind::String))
    word = word.substr(1, word.size() - 2);
  else if (!token.is(TokenKind::Keyword))
    return nullptr;
  for (const EnumCase &candidate : enumeration.cases)
    if (candidate.keyword[0] == word.data()[0] && candidate.keyword == word)
      return &candidate;
  return nullptr;
}

} // namespace

ModuleOp parseModule(Context &context, std::string_view text, const ParseOptions &options) {
  const std::string_view complaint = text.size() > TextLimits::kInputBytes
                                         ? "the input is larger than the limit of 2 GiB"
                                         : explainForeignBytes(text);
  if (!complaint.empty()) {
    // Line 0 keeps the bytes from being quoted.
    context.emitError(Location::get(context, options.fileName, 0, 0)) << complaint;
    return {};
  }
  const ModuleOp module = Parser(context, withoutByteOrderMark(text), options).parseFile();
  return module && (!options.verify || verify(module)) ? module : ModuleOp();
}

Type parseType(Context &context, const std::string &text) {
  Parser parser(context, text, {});
  const Type type = parser.parseType();
  return type && parser.expectEnd() ? type : Type();
}

Attribute parseAttribute(Context &context, const std::string &text) {
  Parser parser(context, text, {});
  const Attribute attribute = parser.parseAttribute();
  return attribute && parser.expectEnd() ? attribute : Attribute();
}

Parser::Parser(Context &context, std::string_view text, const ParseOptions &options)
    : context(context), lexer(text, options.firstLine), previousEnd(text.data()),
      file(context.internFile(options.fileName)), scopes(*this, text.size()), aliases(text.size()) {
  lexer.next(token);
}

// file ::= (operation | alias-definition)*
ModuleOp Parser::parseFile() {
  const ModuleOp wrapper = ModuleOp::create(context, Location::get(context, file, 0, 0));
  Block *body = wrapper.getBody();
  resourceScope = ++context.getImpl().numResourceScopes;
  scopes.enterRegion(true);
  while (!token.is(TokenKind::End)) {
    if (token.text == "{-#") {
      if (!parseFileMetadata())
        return {};
      continue;
    }
    const bool isAlias = token.is(TokenKind::HashName) || token.is(TokenKind::ExclamationName);
    if (!(isAlias ? parseAliasDefinition() : parseOperation(body)))
      return {};
  }
  if (!scopes.leaveRegion() || !resolvePendingLocations())
    return {};
  const auto only = dyn_cast<ModuleOp>(body->front() == body->back() ? body->front() : nullptr);
  if (!only)
    return wrapper;
  only->remove();
  return only;
}

bool Parser::expectEnd() {
  return token.is(TokenKind::End) ||
         (emitSyntaxError(getPosition()) << "found trailing characters: '" << token.text << "'");
}

Location Parser::getLocation(TextPosition position) {
  const auto [line, column] = lexer.locate(position);
  return Location::get(context, file, line, column);
}

Diagnostic Parser::emitSyntaxError(TextPosition position) {
  if (!token.is(TokenKind::Error))
    return context.emitError(getLocation(position));
  // The lexer's complaint is the cause. The caller gets a spent diagnostic, which reports nothing.
  Diagnostic error = context.emitError(getLocation(token.begin()));
  Diagnostic(std::move(error)) << lexer.getError();
  return error; // NOLINT(bugprone-use-after-move)
}

Diagnostic Parser::emitError(TextPosition position) {
  Diagnostic error = emitSyntaxError(position);
  if (customOp && termDepth == 0)
    error << "custom op '" << customOp->def->name << "' ";
  return error;
}

Diagnostic Parser::emitWrongToken() {
  return emitSyntaxError(previousEnd == lexer.getText().data() ? token.begin() : previousEnd);
}

bool Parser::complain(std::string_view complaint) { return emitWrongToken() << complaint; }

Parser::Nesting::Nesting(Parser &parser)
    : parser(parser), allowed(++parser.termDepth <= TextLimits::kTermDepth) {
  if (!allowed)
    parser.emitSyntaxError(parser.getPosition())
        << "types and attributes are nested deeper than the limit of " << TextLimits::kTermDepth;
}

// Aliases can build a deep term out of shallow text.
bool Parser::checkDepth(Term term, TextPosition position) {
  return term.getStorage()->depth <= TextLimits::kTermDepth ||
         (emitSyntaxError(position)
          << "types and attributes are nested deeper than the limit of " << TextLimits::kTermDepth);
}

bool Parser::accept(std::string_view text) {
  if (text.size() == 1 ? token.text.size() != 1 || token.text[0] != text[0]
                       : !TextTraits::Equal()(token.text, text))
    return false;
  advance();
  return true;
}

bool Parser::expect(std::string_view text) {
  if (accept(text))
    return true;
  return (isBareIdentifier(text) ? emitError() : emitWrongToken()) << "expected '" << text << "'";
}

bool Parser::parseKeyword(std::string_view &keyword) {
  if (!token.is(TokenKind::Keyword))
    return emitError() << "expected valid keyword";
  keyword = token.text;
  advance();
  return true;
}

StringAttr Parser::takeString(std::string_view quoted) {
  advance();
  return StringAttr::get(context, decodeString(quoted, scratch));
}

bool Parser::parseString(std::string &text) {
  if (!token.is(TokenKind::String))
    return emitError() << "expected string";
  text = decodeString(token.text, scratch);
  advance();
  return true;
}

StringAttr Parser::parseSymbolName() {
  if (!token.is(TokenKind::AtName)) {
    emitError() << "expected valid '@'-identifier for symbol name";
    return {};
  }
  const std::string_view name = token.text.substr(1);
  if (name.front() == '"')
    return takeString(name);
  advance();
  return StringAttr::get(context, name);
}

bool Parser::parseInteger(int64_t &value) {
  const TextPosition start = getPosition();
  if (token.isKeyword("true") || token.isKeyword("false")) {
    value = token.text == "true";
    advance();
    return true;
  }
  const bool negative = accept('-');
  if (!token.is(TokenKind::Integer))
    return emitError(start) << "expected integer value";
  uint64_t magnitude = 0;
  if (!decodeInteger(token.text, magnitude) || (negative && magnitude > uint64_t{1} << 63))
    return emitError(start) << "integer value too large";
  // Values from 2^63 up wrap, so that an unsigned parameter has its whole range.
  value = static_cast<int64_t>(negative ? 0 - magnitude : magnitude);
  advance();
  return true;
}

bool Parser::atEnumCase(const EnumDef &enumeration) const {
  return findCase(enumeration, token) != nullptr;
}

bool Parser::parseEnum(const EnumDef &enumeration, int64_t &value) {
  const size_t separator = enumeration.separator.find_first_not_of(' ');
  value = 0;
  do {
    const EnumCase *found = findCase(enumeration, token);
    if (!found) {
      Diagnostic error = emitError();
      std::string_view lead = "expected one of: ";
      for (const EnumCase &candidate : enumeration.cases)
        error << std::exchange(lead, ", ") << candidate.keyword;
      return false;
    }
    value |= found->value;
    advance();
  } while (separator != std::string_view::npos && accept(enumeration.separator[separator]));
  return true;
}

bool Parser::parseDimensionSeparator() {
  if (!token.is(TokenKind::Keyword) || token.text.front() != 'x')
    return complain("expected 'x' in dimension list");
  resumeAt(token.begin() + 1);
  return true;
}

bool Parser::parseDimensions(std::vector<int64_t> &sizes, bool allowDynamic, bool trailingX) {
  while (token.is(TokenKind::Integer) || token.is('?')) {
    // `0xf32` looks like one hexadecimal number.
    const std::string_view size =
        token.text.starts_with("0x") ? token.text.substr(0, 1) : token.text;
    uint64_t value = 0;
    if (token.is('?')) {
      if (!allowDynamic)
        return emitSyntaxError(getPosition()) << "expected static shape";
      sizes.push_back(std::numeric_limits<int64_t>::min());
    } else if (decodeInteger(size, value) && value <= std::numeric_limits<int64_t>::max()) {
      sizes.push_back(static_cast<int64_t>(value));
    } else {
      return emitSyntaxError(getPosition()) << "invalid dimension";
    }
    // Stepping over the `x` here keeps the rest of the list from being lexed as a keyword.
    const TextPosition end = size.data() + size.size();
    resumeAt(*end == 'x' ? end + 1 : end);
    if (*end != 'x') {
      if (!trailingX && peek() != 'x')
        return true;
      if (!parseDimensionSeparator())
        return false;
    }
    if (!trailingX && !token.is(TokenKind::Integer) && !token.is('?'))
      return emitSyntaxError(getPosition()) << "invalid dimension";
  }
  return true;
}

bool Parser::parseCommaSeparated(FunctionRef<bool()> parseElement) {
  do {
    if (!parseElement())
      return false;
  } while (accept(','));
  return true;
}

bool Parser::parseDelimited(std::string_view open, std::string_view close,
                            FunctionRef<bool()> parseElement) {
  return parseDelimited(open.front(), close.front(), parseElement);
}

bool Parser::parseDelimited(char open, char close, FunctionRef<bool()> parseElement,
                            std::string_view where) {
  if (!accept(open))
    return emitWrongToken() << "expected '" << open << "'" << where;
  if (accept(close))
    return true;
  if (!parseCommaSeparated(parseElement))
    return false;
  return accept(close) || (emitWrongToken() << "expected '" << close << "'" << where);
}

} // namespace abies
