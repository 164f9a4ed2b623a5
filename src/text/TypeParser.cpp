// The grammar of types.
#include "text/Parser.h"
#include "text/ShapedSyntax.h"

#include <optional>

namespace abies {
namespace {

std::optional<FloatKind> findFloatKind(std::string_view word) {
  if (word.front() != 'f' && word.front() != 'b' && word != "tf32")
    return std::nullopt;
  for (unsigned index = 0; index < kNumFloatKinds; ++index)
    if (const auto kind = static_cast<FloatKind>(index); getSemantics(kind).name == word)
      return kind;
  return std::nullopt;
}

/// The digits of `i32`, `si32` or `ui32`; empty for any other word.
std::string_view findIntegerWidth(std::string_view word) {
  if (word.front() == 's' || word.front() == 'u')
    word.remove_prefix(1);
  if (!word.starts_with('i'))
    return {};
  word.remove_prefix(1);
  for (const char digit : word)
    if (digit < '0' || digit > '9')
      return {};
  return word;
}

bool isCompoundKeyword(std::string_view word) {
  return word == "tuple" || word == "complex" || word == "vector" || word == "tensor" ||
         word == "memref";
}

} // namespace

bool Parser::atType() const {
  if (!token.is(TokenKind::Keyword))
    return token.is(TokenKind::ExclamationName) || token.is('(');
  const std::string_view word = token.text;
  return !findIntegerWidth(word).empty() || findFloatKind(word) || word == "index" ||
         word == "none" || isCompoundKeyword(word);
}

Type Parser::parseType() {
  if (token.is('('))
    return parseFunctionType();
  if (token.is(TokenKind::Keyword) && !isCompoundKeyword(token.text))
    return parseScalarType();
  if (!token.is(TokenKind::Keyword) && !token.is(TokenKind::ExclamationName)) {
    complain("expected non-function type");
    return {};
  }
  return Type(parseCached([this] { return parseCompoundType(); }).getStorage());
}

Type Parser::parseScalarType() {
  const std::string_view word = token.text;
  if (const std::string_view digits = findIntegerWidth(word); !digits.empty()) {
    if (word.front() == 'i')
      return parseIntegerType(digits, Signedness::Signless);
    return parseIntegerType(digits, word[0] == 's' ? Signedness::Signed : Signedness::Unsigned);
  }
  Type type;
  if (word == "index")
    type = indexTypeCache ? indexTypeCache : (indexTypeCache = IndexType::get(context));
  else if (const auto kind = findFloatKind(word))
    type = FloatType::get(context, *kind);
  else if (word == "none")
    type = NoneType::get(context);
  if (type)
    advance();
  else
    complain("expected non-function type");
  return type;
}

Type Parser::parseIntegerType(std::string_view digits, Signedness signedness) {
  uint64_t width = 0;
  if (!decodeInteger(digits, width) || width > IntegerType::kMaxWidth) {
    emitSyntaxError(getPosition())
        << "integer bitwidth is limited to " << IntegerType::kMaxWidth << " bits";
    return {};
  }
  advance();
  if (signedness != Signedness::Signless || width >= std::size(signlessTypeCache))
    return IntegerType::get(context, width, signedness);
  Type &cached = signlessTypeCache[width];
  return cached ? cached : (cached = IntegerType::get(context, width));
}

Type Parser::parseCompoundType() {
  if (token.is(TokenKind::ExclamationName)) {
    const Term term = atAliasUse() ? parseAliasUse() : parseDialectTerm(TermClass::Type, {});
    return Type(term.getStorage());
  }
  if (token.isKeyword("tuple"))
    return parseTupleType();
  if (token.isKeyword("complex"))
    return parseComplexType();
  if (token.isKeyword("vector"))
    return parseVectorType(*this);
  if (token.isKeyword("tensor"))
    return parseTensorType(*this);
  return parseMemRefType(*this);
}

// complex-type ::= `complex` `<` type `>`
Type Parser::parseComplexType() {
  advance();
  if (!expect('<', "expected '<' in complex type"))
    return {};
  const TextPosition position = getPosition();
  const Type element = parseType();
  if (!element || !expect('>', "expected '>' in complex type"))
    return {};
  return ComplexType::getChecked(getLocation(position), element);
}

// tuple-type ::= `tuple` `<` (type (`,` type)*)? `>`
Type Parser::parseTupleType() {
  advance();
  std::vector<Type> types;
  if (!expect('<', "expected '<' in tuple type") || (!token.is('>') && !parseTypeList(types)) ||
      !expect('>', "expected '>' in tuple type"))
    return {};
  return TupleType::get(context, types);
}

// function-type ::= `(` types `)` `->` (non-function-type | `(` types `)`)
Type Parser::parseFunctionType() {
  const Nesting nesting(*this);
  const TextPosition start = getPosition();
  std::vector<Type> inputs, results;
  if (!nesting || !parseFunctionalType(inputs, results))
    return {};
  const Type type = FunctionType::get(context, inputs, results);
  return checkDepth(type, start) ? type : Type();
}

bool Parser::parseFunctionalType(std::vector<Type> &inputs, std::vector<Type> &results) {
  if (!token.is('(')) {
    const TextPosition start = getPosition();
    const Type type = parseType(); // An alias, if it is valid.
    const auto function = dyn_cast<FunctionType>(type);
    if (!function)
      return type && (emitError(start)
                      << (customOp ? "invalid kind of type specified" : "expected function type"));
    inputs.insert(inputs.end(), function.getInputs().begin(), function.getInputs().end());
    results.insert(results.end(), function.getResults().begin(), function.getResults().end());
    return true;
  }
  return parseParenthesizedTypes(inputs) &&
         (acceptArrow() || complain("expected '->' in function type")) && parseResultTypes(results);
}

bool Parser::parseTypeList(std::vector<Type> &types) {
  do {
    const Type type = parseType();
    if (!type)
      return false;
    types.push_back(type);
  } while (accept(','));
  return true;
}

bool Parser::parseParenthesizedTypes(std::vector<Type> &types) {
  advance();
  return accept(')') || (parseTypeList(types) && expect(')', "expected ')'"));
}

bool Parser::parseResultTypes(std::vector<Type> &types) {
  if (token.is('('))
    return parseParenthesizedTypes(types);
  const Type type = parseType();
  if (type)
    types.push_back(type);
  return static_cast<bool>(type);
}

bool Parser::parseOptionalArrowTypes(std::vector<Type> &types) {
  return !acceptArrow() || parseResultTypes(types);
}

} // namespace abies
