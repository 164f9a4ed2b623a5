// The grammar of locations. flang writes `loc(#loc7)` after each operation and defines the aliases
// at the end of the file, so those two forms make no attribute and touch no hash table.
#include "abies/ir/Locations.h"
#include "text/Parser.h"

namespace abies {

// location-specifier ::= `loc` `(` location `)`
bool Parser::parseLocationSpecifier(Location &location) {
  advance();
  return expect('(', "expected '(' in inline location") && parseLocation(location) &&
         expect(')', "expected ')' in inline location");
}

bool Parser::parseLocation(Location &location) {
  const Nesting nesting(*this);
  if (!nesting)
    return false;
  if (token.is(TokenKind::String))
    return parseNameOrFileLocation(location);
  if (token.is(TokenKind::HashName)) {
    const TextPosition start = getPosition();
    const Attribute attribute = parseAttribute();
    return attribute && getAliasedLocation({attribute}, start, location);
  }
  if (acceptKeyword("callsite"))
    return parseCallSiteLocation(location);
  if (acceptKeyword("fused"))
    return parseFusedLocation(location);
  location = {};
  return acceptKeyword("unknown") || complain("expected location instance");
}

Attribute Parser::parseLocationAsAttribute() {
  Location location;
  return parseLocation(location) ? location.toAttribute(context) : Attribute();
}

bool Parser::parseLineOrColumn(uint32_t &value, std::string_view what) {
  uint64_t wide = 0;
  if (!token.is(TokenKind::Integer) || !decodeInteger(token.text, wide) || wide > UINT32_MAX)
    return emitWrongToken() << "expected integer " << what << " number in FileLineColRange";
  value = static_cast<uint32_t>(wide);
  advance();
  return true;
}

// name-location ::= string (`(` location `)`)?
// file-location ::= string `:` line (`:` column (`to` line? `:` column)?)?
bool Parser::parseNameOrFileLocation(Location &location) {
  const std::string_view quoted = token.text;
  const auto getName = [&] { return StringAttr::get(context, decodeString(quoted, scratch)); };
  advance();
  if (!accept(':')) {
    Attribute child;
    if (accept('(') && !((child = parseLocationAsAttribute()) &&
                         expect(')', "expected ')' after child location of NameLoc")))
      return false;
    location = Location::fromAttribute(NameLoc::get(getName(), dyn_cast<LocationAttr>(child)));
    return true;
  }

  uint32_t line = 0, column = 0;
  if (!parseLineOrColumn(line, "line") || (accept(':') && !parseLineOrColumn(column, "column")))
    return false;
  if (acceptKeyword("to")) {
    uint32_t endLine = line, endColumn = 0;
    if ((token.is(TokenKind::Integer) && !parseLineOrColumn(endLine, "line")) ||
        !expect(':', "expected either integer or `:` post `to` in FileLineColRange") ||
        !parseLineOrColumn(endColumn, "column"))
      return false;
    location =
        Location::fromAttribute(FileLineColLoc::get(getName(), line, column, endLine, endColumn));
    return true;
  }
  if (quoted != lastFileSpelling) {
    lastFileSpelling = quoted;
    lastFile = context.internFile(decodeString(quoted, scratch));
  }
  location = Location::get(context, lastFile, line, column);
  return true;
}

// callsite-location ::= `callsite` `(` location `at` location `)`
bool Parser::parseCallSiteLocation(Location &location) {
  if (!expect('(', "expected '(' in callsite location"))
    return false;
  const Attribute callee = parseLocationAsAttribute();
  if (!callee || !(acceptKeyword("at") || complain("expected 'at' in callsite location")))
    return false;
  const Attribute caller = parseLocationAsAttribute();
  if (!caller || !expect(')', "expected ')' in callsite location"))
    return false;
  location = Location::fromAttribute(
      CallSiteLoc::get(cast<LocationAttr>(callee), cast<LocationAttr>(caller)));
  return true;
}

// fused-location ::= `fused` (`<` attribute `>`)? `[` (location (`,` location)*)? `]`
bool Parser::parseFusedLocation(Location &location) {
  Attribute metadata;
  if (accept('<') &&
      !((metadata = parseAttribute()) && expect('>', "expected '>' after fused location metadata")))
    return false;
  std::vector<Attribute> parts;
  const auto parsePart = [&] {
    return static_cast<bool>(parts.emplace_back(parseLocationAsAttribute()));
  };
  if (!parseDelimited('[', ']', parsePart, " in fused location"))
    return false;
  location = Location::fromAttribute(FusedLoc::get(context, parts, metadata));
  return true;
}

bool Parser::getAliasedLocation(const Alias &alias, TextPosition position, Location &location) {
  const Attribute attribute(alias.term.getStorage());
  if (attribute && !isa<LocationAttr>(attribute))
    return emitSyntaxError(position) << "expected location, but found '" << attribute << "'";
  location = attribute ? Location::fromAttribute(attribute) : alias.location;
  return true;
}

// Only here may an alias be used before it is defined.
bool Parser::parseTrailingLocation(TrailingLocation &trailing) {
  advance();
  if (!expect('(', "expected '(' in location"))
    return false;
  if (token.is(TokenKind::HashName) && atAliasUse()) {
    trailing.pendingAlias = token.text;
    advance();
  } else if (!parseLocation(trailing.location)) {
    return false;
  }
  return expect(')', "expected ')' in location");
}

bool Parser::parseArgumentLocation(uint32_t &locationToken) {
  if (!token.isKeyword("loc"))
    return true;
  TrailingLocation trailing;
  if (!parseTrailingLocation(trailing))
    return false;
  argumentLocations.push_back(trailing);
  locationToken = static_cast<uint32_t>(argumentLocations.size());
  return true;
}

bool Parser::resolveLocation(std::string_view name, Location &location) {
  const Alias &alias = aliases[name];
  if (alias.expandedSize == 0)
    return emitSyntaxError(name.data()) << "operation location alias was never defined";
  return getAliasedLocation(alias, name.data(), location);
}

bool Parser::resolvePendingLocations() {
  Location location;
  for (const auto &[op, name] : pendingOpLocations) {
    if (!resolveLocation(name, location))
      return false;
    op->setLocation(location);
  }
  for (const auto &[argument, name] : pendingArgumentLocations) {
    if (!resolveLocation(name, location))
      return false;
    argument.setLocation(location);
  }
  return true;
}

} // namespace abies
