// The grammar of attributes.
#include "support/Numbers.h"
#include "text/Distinct.h"
#include "text/Parser.h"
#include "text/ShapedSyntax.h"

namespace abies {
namespace {

bool isAttributeKeyword(std::string_view word) {
  constexpr std::string_view keywords[] = {"true",       "false",   "unit",    "loc",
                                           "dense",      "array",   "strided", "affine_map",
                                           "affine_set", "distinct"};
  return std::find(std::begin(keywords), std::end(keywords), word) != std::end(keywords);
}

/// Tells whether a name has been seen. Most dictionaries are too small to repay a hash table.
class KeySet {
public:
  bool insert(StringAttr key) {
    if (std::find(first, first + count, key) != first + count)
      return false;
    if (count == std::size(first))
      return others.insert(key).second;
    first[count++] = key;
    return true;
  }

private:
  StringAttr first[8];
  size_t count = 0;
  HashSet<Term> others;
};

} // namespace

constinit const TermDef DistinctAttr::def = {
    .name = "builtin.distinct",
    .summary = "An attribute that equals no other.",
    .aliasStem = [](Term term) -> std::string_view {
      return isa<UnitAttr>(term.attributeParams()[0]) ? "" : "distinct";
    },
};

bool Parser::atAttribute() const {
  switch (token.kind) {
  case TokenKind::AtName:
  case TokenKind::HashName:
  case TokenKind::Integer:
  case TokenKind::Float:
  case TokenKind::String:
    return true;
  default:
    return token.is('[') || token.is('{') || token.is('-') || atType() ||
           isAttributeKeyword(token.text);
  }
}

Attribute Parser::parseAttribute(Type type) {
  const Nesting nesting(*this);
  const TextPosition start = getPosition();
  const Attribute attribute = nesting ? parseAnyAttribute(type) : Attribute();
  return attribute && checkDepth(attribute, start) ? attribute : Attribute();
}

Attribute Parser::parseAnyAttribute(Type type) {
  if (token.is(TokenKind::String))
    return parseStringAttribute(type);
  if (token.is(TokenKind::Integer) || token.is(TokenKind::Float) || token.is('-'))
    return parseNumber(type);
  if (token.is(TokenKind::AtName))
    return parseSymbolReference();
  if (token.is(TokenKind::HashName)) {
    const Term term = atAliasUse() ? parseAliasUse() : parseDialectTerm(TermClass::Attribute, type);
    return Attribute(term.getStorage());
  }
  if (token.is('['))
    return parseArray();
  if (token.is('{')) {
    std::vector<NamedAttribute> entries;
    return parseDictionaryEntries(entries) ? DictionaryAttr::get(context, entries) : Attribute();
  }
  if (!atType())
    return parseKeywordAttribute(type);
  const Type value = parseType();
  return value ? TypeAttr::get(value) : Attribute();
}

Attribute Parser::parseKeywordAttribute(Type type) {
  const std::string_view word = peekKeyword();
  if (acceptKeyword("true") || acceptKeyword("false"))
    return IntegerAttr::getBool(context, word == "true");
  if (acceptKeyword("unit"))
    return UnitAttr::get(context);
  if (word == "loc") {
    Location location;
    return parseLocationSpecifier(location) ? location.toAttribute(context) : Attribute();
  }
  if (word == "dense")
    return parseDenseElementsAttr(*this, type);
  if (word == "array")
    return parseDenseArrayAttr(*this);
  if (word == "affine_map")
    return parseAffineMapAttr(*this);
  if (word == "affine_set")
    return parseAffineSetAttr(*this);
  if (word == "strided")
    return parseStridedLayoutAttr(*this);
  if (word == "distinct")
    return parseDistinct();
  if (word == "sparse")
    return parseSparseElementsAttr(*this, type);
  if (word == "dense_resource")
    return parseDenseResource(type);
  complain("expected attribute value");
  return {};
}

// number ::= `-`? (integer | float) (`:` type)?
Attribute Parser::parseNumber(Type type) {
  const bool negative = accept('-');
  const Token number = token;
  const bool isFloat = number.is(TokenKind::Float);
  if (!isFloat && !number.is(TokenKind::Integer)) {
    complain("expected constant integer or floating point value");
    return {};
  }
  advance();
  if (!type && accept(':') && !(type = parseType()))
    return {};
  if (!type)
    type = isFloat ? Type(FloatType::getF64(context)) : IntegerType::get(context, 64);
  if (const auto floatType = dyn_cast<FloatType>(type))
    return makeFloat(number, negative, floatType);
  if (!isFloat && isa<IntegerType, IndexType>(type))
    return makeInteger(number, negative, type);
  emitSyntaxError(number.begin()) << (isFloat ? "floating point value" : "integer literal")
                                  << " not valid for specified type";
  return {};
}

Attribute Parser::makeInteger(const Token &number, bool negative, Type type) {
  const auto integer = dyn_cast<IntegerType>(type);
  if (negative && integer && integer.isUnsigned()) {
    emitSyntaxError(number.begin())
        << "negative integer literal not valid for unsigned integer type";
    return {};
  }
  const Words words = parseWords(number.text, negative);
  const unsigned width = getBitWidth(type);
  const bool isSigned = negative || !integer || integer.isSigned();
  if (isSigned ? fitsSigned(words, width) : fitsUnsigned(words, width))
    return words.size() == 1 ? IntegerAttr::get(type, words[0]) : IntegerAttr::getWide(type, words);
  emitSyntaxError(number.begin()) << "integer constant out of range for attribute";
  return {};
}

Attribute Parser::makeFloat(const Token &number, bool negative, FloatType type) {
  if (number.is(TokenKind::Float)) {
    const FloatBits bits = parseFloat(type.getKind(), number.text);
    return FloatAttr::getFromBits(type, negative ? negate(type.getKind(), bits) : bits);
  }
  if (!number.text.starts_with("0x")) {
    Diagnostic error = emitSyntaxError(number.begin());
    error << "unexpected decimal integer literal for a floating point value";
    error.attachNote(getLocation(number.begin()))
        << "add a trailing dot to make the literal a float";
    return {};
  }
  const Words words = parseWords(number.text);
  if (negative || !fitsUnsigned(words, type.getWidth())) {
    emitSyntaxError(number.begin())
        << (negative ? "hexadecimal float literal should not have a leading minus"
                     : "hexadecimal float constant out of range for type");
    return {};
  }
  return FloatAttr::getFromBits(type, words[0], words.size() > 1 ? words[1] : 0);
}

// string-attribute ::= string (`:` type)?
Attribute Parser::parseStringAttribute(Type type) {
  const StringAttr string = takeString(token.text);
  if (!type && accept(':') && !(type = parseType()))
    return {};
  return type ? StringAttr::get(string.getValue(), type) : string;
}

// array ::= `[` (attribute (`,` attribute)*)? `]`
Attribute Parser::parseArray() {
  advance();
  SmallVector<Attribute> elements;
  if (!token.is(']')) {
    do {
      if (!elements.emplace_back(parseAttribute()))
        return {};
    } while (accept(','));
  }
  return expect(']', "expected ',' or ']'") ? ArrayAttr::get(context, elements) : Attribute();
}

// symbol-reference ::= at-name (`::` at-name)*
Attribute Parser::parseSymbolReference() {
  SmallVector<Attribute, 2> path = {parseSymbolName()};
  while (token.is(':') && *token.end() == ':') {
    resumeAt(token.end() + 1);
    if (!token.is(TokenKind::AtName)) {
      emitSyntaxError(getPosition()) << "expected nested symbol reference identifier";
      return {};
    }
    path.push_back(parseSymbolName());
  }
  return SymbolRefAttr::get(context, path);
}

// distinct ::= `distinct` `[` integer `]` `<` attribute? `>`
Attribute Parser::parseDistinct() {
  const TextPosition start = getPosition();
  advance();
  if (!expect('[', "expected '[' after 'distinct'"))
    return {};
  uint64_t number = 0;
  if (!token.is(TokenKind::Integer) || !decodeInteger(token.text, number)) {
    complain("expected distinct ID");
    return {};
  }
  advance();
  if (!expect(']', "expected ']' to close distinct ID") ||
      !expect('<', "expected '<' after distinct ID"))
    return {};
  const Attribute referenced = token.is('>') ? UnitAttr::get(context) : parseAttribute();
  if (!referenced || !expect('>', "expected '>' to close distinct attribute"))
    return {};
  Attribute &distinct = distinctAttributes[number];
  if (!distinct)
    distinct = DistinctAttr::create(referenced);
  const Attribute previous = cast<DistinctAttr>(distinct).getReferenced();
  if (previous == referenced)
    return distinct;
  emitSyntaxError(start) << "referenced attribute does not match previous definition: " << previous;
  return {};
}

// dictionary ::= `{` ((keyword | string) (`=` attribute)? (`,` ...)*)? `}`
bool Parser::parseDictionaryEntries(std::vector<NamedAttribute> &entries) {
  KeySet keys;
  const auto parseEntry = [&]() -> bool {
    const TextPosition start = getPosition();
    StringAttr name;
    if (token.is(TokenKind::Keyword)) {
      name = StringAttr::get(context, token.text);
      advance();
    } else if (token.is(TokenKind::String)) {
      name = takeString(token.text);
    } else {
      return complain("expected attribute name");
    }
    if (name.getValue().empty())
      return emitSyntaxError(start) << "expected valid attribute name";
    if (!keys.insert(name))
      return emitSyntaxError(start)
             << "duplicate key '" << name.getValue() << "' in dictionary attribute";
    const Attribute value = accept('=') ? parseAttribute() : UnitAttr::get(context);
    entries.push_back({name, value});
    return static_cast<bool>(value);
  };
  return parseDelimited('{', '}', parseEntry, " in attribute dictionary");
}

bool Parser::parseOptionalAttrDict(std::vector<NamedAttribute> &attributes) {
  return !token.is('{') || parseDictionaryEntries(attributes);
}

bool Parser::parseOptionalAttrDictWithKeyword(std::vector<NamedAttribute> &attributes) {
  return !acceptKeyword("attributes") || parseDictionaryEntries(attributes);
}

} // namespace abies
