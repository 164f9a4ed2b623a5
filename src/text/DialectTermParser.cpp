// The grammar of what starts with `!` or `#`: aliases, and the types and attributes of dialects.
#include "text/ForeignInput.h"
#include "text/Parser.h"

namespace abies {

// With `strippedKind`, the spelling starts at its '<' and means something else for another kind.
Term Parser::parseCached(FunctionRef<Term()> parse, const TermDef *strippedKind) {
  const TextPosition start = getPosition();
  std::string_view key;
  if (*(strippedKind ? start : token.end()) == '<') {
    const std::string_view rest(start, lexer.getText().data() + lexer.getText().size() - start);
    key = SpellingCache::findKey(rest);
    if (const auto *entry = spellings.find(key, rest, strippedKind)) {
      resumeAt(start + entry->spelling.size());
      return entry->term;
    }
  }

  const Nesting nesting(*this);
  const size_t expansionBefore = expansion;
  const Term term = nesting ? parse() : Term();
  if (!term || !checkDepth(term, start))
    return {};
  // Skipping a spelling would lose count of any lines and uses of aliases in it.
  const std::string_view spelling(start, previousEnd - start);
  if (!key.empty() && spelling.size() >= key.size() && spelling.back() == '>' &&
      expansion == expansionBefore && spelling.find('\n') == std::string_view::npos)
    spellings.insert(key, {spelling, term});
  return term;
}

bool Parser::atAliasUse() const {
  return *token.end() != '<' && token.text.find('.') == std::string_view::npos;
}

Term Parser::parseAliasUse() {
  const Alias &alias = aliases[token.text];
  if (alias.expandedSize == 0) {
    emitSyntaxError(getPosition()) << "undefined symbol alias id '" << token.text.substr(1) << "'";
    return {};
  }
  const size_t limit =
      TextLimits::kExpansionBytes + TextLimits::kExpansionRatio * lexer.getText().size();
  expansion += alias.expandedSize;
  if (expansion > limit) {
    emitSyntaxError(getPosition())
        << "aliases expand to more than the limit of " << limit << " bytes for a text of this size";
    return {};
  }
  advance();
  return alias.term ? alias.term : alias.location.toAttribute(context);
}

// alias-definition ::= hash-name `=` attribute | exclamation-name `=` type
bool Parser::parseAliasDefinition() {
  const std::string_view name = token.text;
  const bool isType = token.is(TokenKind::ExclamationName);
  const std::string_view noun = isType ? "type" : "attribute";
  if (aliases[name].expandedSize != 0)
    return emitSyntaxError(name.data())
           << "redefinition of " << noun << " alias id '" << name.substr(1) << "'";
  if (name.find('.') != std::string_view::npos)
    return emitSyntaxError(name.data())
           << noun << " names with a '.' are reserved for dialect-defined names";
  advance();
  if (!accept('='))
    return emitWrongToken() << "expected '=' in " << noun << " alias definition";
  if (isType)
    acceptKeyword("type"); // An older spelling.

  const TextPosition start = getPosition();
  const size_t expansionBefore = expansion;
  Alias alias;
  if (!isType && token.isKeyword("loc")) {
    if (!parseLocationSpecifier(alias.location))
      return false;
  } else if (!(alias.term = isType ? Term(parseType()) : parseAttribute())) {
    return false;
  }
  alias.expandedSize = (previousEnd - start) + (expansion - expansionBefore);
  aliases[name] = alias;
  return true;
}

// dialect-term ::= sigil dialect `.` mnemonic body? | sigil dialect `<` mnemonic body? `>`
// An attribute may be followed by `:` type.
Term Parser::parseDialectTerm(TermClass termClass, Type type) {
  const std::string_view name = token.text.substr(1);
  const size_t dot = name.find('.');
  const Dialect *dialect = context.findDialect(name.substr(0, dot));
  if (!dialect)
    return parseOpaqueTerm(termClass, name.substr(0, dot), type);

  const auto parse = [&]() -> Term {
    if (dot != std::string_view::npos)
      return parseKnownTerm(termClass, *dialect, name.substr(dot + 1));
    resumeAt(token.end() + 1);
    if (!token.is(TokenKind::Keyword)) {
      emitSyntaxError(getPosition()) << "expected valid keyword";
      return {};
    }
    const Term term = parseKnownTerm(termClass, *dialect, token.text);
    return term && expect('>', "expected '>'") ? term : Term();
  };
  if (termClass == TermClass::Type)
    return parse();

  const Attribute attribute(parseCached(parse).getStorage());
  if (!attribute || type || !accept(':'))
    return attribute;
  return parseType() ? attribute : Attribute();
}

Term Parser::parseKnownTerm(TermClass termClass, const Dialect &dialect,
                            std::string_view mnemonic) {
  const bool isType = termClass == TermClass::Type;
  scratch.assign(dialect.name).append(".").append(mnemonic);
  const TermDef *def = isType ? context.findType(scratch) : context.findAttribute(scratch);
  if (!def || &dialect == &builtinDialect) { // Builtin terms have their own grammar.
    emitSyntaxError(mnemonic.data()) << "unknown " << (isType ? "type" : "attribute") << " `"
                                     << mnemonic << "` in dialect `" << dialect.name << "`";
    return {};
  }
  const bool hasBody = token.is(TokenKind::Keyword) || *token.end() == '<';
  if (hasBody) {
    advance();
    return parseTermBody(*def);
  }
  // What follows belongs to the surrounding syntax, so the term must not see it.
  previousEnd = token.end();
  token = {TokenKind::End, 0, {previousEnd, 0}};
  const Term term = parseTermBody(*def);
  advance();
  return term;
}

Term Parser::parseTermBody(const TermDef &def) {
  return def.parse ? def.parse(*this) : parseWithFormat(*this, def);
}

Term Parser::parseStripped(const TermDef &def) {
  const TextPosition start = getPosition();
  const bool isType = token.is(TokenKind::ExclamationName);
  if (!isType && !token.is(TokenKind::HashName))
    return parseCached([&] { return parseTermBody(def); }, &def);
  // Giving a type leaves any `:` that follows to the surrounding syntax.
  const Term term = isType ? Term(parseType()) : parseAttribute(NoneType::get(context));
  if (!term || &term.getDef() == &def)
    return term;
  emitError(start) << "invalid kind of " << (isType ? "type" : "attribute") << " specified";
  return {};
}

/// The position after the bracket that closes the one at `open`, or null after an error.
TextPosition Parser::findEndOfBrackets(TextPosition open) {
  constexpr std::string_view openers = "<[({", closers = ">])}";
  std::string pending;
  TextPosition position = open;
  do {
    const char character = *position++;
    if (character == '"') {
      for (; *position != '"' && *position != '\n' && *position != '\0'; ++position)
        position += position[0] == '\\' && position[1] != '\0';
      if (*position++ != '"') {
        emitSyntaxError(open) << "expected '\"' in string literal";
        return nullptr;
      }
    } else if (character == '-' && *position == '>') {
      ++position;
    } else if (openers.find(character) != std::string_view::npos) {
      pending += character;
    } else if (character == closers[openers.find(pending.back())]) {
      pending.pop_back();
    } else if (character == '\0' || closers.find(character) != std::string_view::npos) {
      emitSyntaxError(open) << "unbalanced '" << pending.back()
                            << "' character in pretty dialect name";
      return nullptr;
    }
  } while (!pending.empty());
  return position;
}

Term Parser::parseOpaqueTerm(TermClass termClass, std::string_view dialect, Type type) {
  const TextPosition start = getPosition();
  const Location location = getLocation(start);
  const std::string_view advice = explainMissingDialect(dialect);
  if (!advice.empty() && !context.allowUnregisteredDialects) {
    emitSyntaxError(start) << "dialect '" << dialect << "' is unknown" << advice;
    return {};
  }
  const TextPosition end = *token.end() == '<' ? findEndOfBrackets(token.end()) : token.end();
  if (!end)
    return {};
  const TextPosition separator = dialect.data() + dialect.size();
  const std::string_view data(separator + 1, end - separator - (*separator == '.' ? 1 : 2));
  lexer.skipTo(end);
  resumeAt(end);
  if (termClass == TermClass::Type)
    return OpaqueType::getChecked(location, context, dialect, data);
  if (accept(':') && !(type = parseType()))
    return {};
  return OpaqueAttr::getChecked(location, context, dialect, data, type);
}

} // namespace abies
