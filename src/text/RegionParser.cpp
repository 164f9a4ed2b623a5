// The grammar of regions, blocks, and references to values and blocks.
#include "text/Parser.h"

namespace abies {

// operand ::= percent-name (`#` integer)?
bool Parser::parseOperand(UnresolvedOperand &operand) {
  if (!token.is(TokenKind::PercentName))
    return complain("expected SSA operand");
  operand = {token.text, 0};
  advance();
  if (!token.is(TokenKind::HashName))
    return true;
  uint64_t index = 0;
  if (!decodeInteger(token.text.substr(1), index) || index > UINT32_MAX)
    return emitSyntaxError(getPosition()) << "invalid SSA value result number";
  operand.resultIndex = static_cast<uint32_t>(index);
  advance();
  return true;
}

bool Parser::parseOperandList(std::vector<UnresolvedOperand> &operands) {
  if (!token.is(TokenKind::PercentName))
    return true;
  do {
    if (!parseOperand(operands.emplace_back()))
      return false;
  } while (accept(','));
  return true;
}

bool Parser::resolve(const UnresolvedOperand &operand, Type type, std::vector<Value> &values) {
  return static_cast<bool>(values.emplace_back(scopes.use(operand, type)));
}

bool Parser::resolve(List<UnresolvedOperand> operands, List<Type> types,
                     std::vector<Value> &values) {
  if (operands.size() != types.size())
    return emitError(operands.empty() ? previousEnd : operands.front().position())
           << "number of operands and types do not match: got " << operands.size()
           << " operands and " << types.size() << " types";
  for (size_t index = 0; index < operands.size(); ++index)
    if (!values.emplace_back(scopes.use(operands[index], types[index])))
      return false;
  return true;
}

bool Parser::parseArgument(RegionArgument &argument, bool withType, bool withAttributes) {
  const Location location = getLocation(getPosition());
  if (!parseOperand(argument.name))
    return false;
  if (withType &&
      !(expect(':', "expected ':' and type for SSA operand") && (argument.type = parseType())))
    return false;
  if (withAttributes && token.is('{')) {
    argument.attributes = dyn_cast<DictionaryAttr>(parseAttribute());
    if (!argument.attributes)
      return false;
  }
  if (token.isKeyword("loc"))
    return parseArgumentLocation(argument.locationToken);
  argumentLocations.push_back({location, {}});
  argument.locationToken = static_cast<uint32_t>(argumentLocations.size());
  return true;
}

bool Parser::addArgument(Block *block, const RegionArgument &argument) {
  const std::string_view name = argument.name.name;
  if (argument.name.resultIndex != 0)
    return emitSyntaxError(name.data()) << "result number not allowed in argument list";
  const TrailingLocation trailing = argument.locationToken != 0
                                        ? argumentLocations[argument.locationToken - 1]
                                        : TrailingLocation{getLocation(name.data()), {}};
  const Value value = block->addArgument(argument.type, trailing.location);
  if (!trailing.pendingAlias.empty())
    pendingArgumentLocations.emplace_back(value, trailing.pendingAlias);
  return scopes.define(name, value, 1);
}

// region ::= `{` operation* (block-header operation*)* `}`
bool Parser::parseRegion(Region &region, List<RegionArgument> arguments, bool shadow) {
  if (regionDepth == TextLimits::kRegionDepth)
    return emitSyntaxError(getPosition())
           << "regions are nested deeper than the limit of " << TextLimits::kRegionDepth;
  if (!expect('{', "expected '{' to begin a region"))
    return false;
  if (arguments.empty() && accept('}'))
    return true;
  ++regionDepth;
  const OpInfo *const owner = std::exchange(customOp, nullptr);
  scopes.enterRegion(shadow);
  const bool isOutermostModule = regionDepth == 1 && owner && owner->def == &moduleDef;
  if (!parseRegionBody(region, arguments, isOutermostModule) || !scopes.leaveRegion())
    return false;
  customOp = owner;
  --regionDepth;
  advance();
  return true;
}

bool Parser::parseRegionBody(Region &region, List<RegionArgument> arguments,
                             bool isOutermostModule) {
  const bool hasNamedArguments = !arguments.empty() && !arguments.front().name.name.empty();
  if (!token.is(TokenKind::CaretName)) {
    Block *entry = region.append(Block::create(context));
    for (const RegionArgument &argument : hasNamedArguments ? arguments : List<RegionArgument>()) {
      if (const TextPosition mention = scopes.findMention(argument.name.name)) {
        Diagnostic error = emitSyntaxError(argument.name.position());
        error << "region entry argument '" << argument.name.name << "' is already in use";
        return error.attachNote(getLocation(mention)) << "previously referenced here";
      }
      if (!addArgument(entry, argument))
        return false;
    }
    if (isOutermostModule)
      parseInParallel(entry);
    if (!parseBlockBody(entry))
      return false;
  } else if (hasNamedArguments) {
    return emitSyntaxError(getPosition()) << "invalid block name in region with named arguments";
  }
  while (!token.is('}')) {
    Block *block = parseBlockHeader();
    if (!block || !parseBlockBody(region.append(block)))
      return false;
  }
  return true;
}

// block-header ::= caret-name (`(` (argument (`,` argument)*)? `)`)? `:`
Block *Parser::parseBlockHeader() {
  Block *block = scopes.defineBlock(token.text);
  if (!block)
    return nullptr;
  advance();
  const auto parseOne = [&] {
    RegionArgument argument;
    return parseArgument(argument, true, false) && addArgument(block, argument);
  };
  if (token.is('(') && !parseDelimited('(', ')', parseOne))
    return nullptr;
  return expect(':', "expected ':' after block name") ? block : nullptr;
}

bool Parser::parseBlockBody(Block *block) {
  while (!token.is('}') && !token.is(TokenKind::CaretName))
    if (!parseOperation(block))
      return false;
  return true;
}

void Parser::ensureTerminator(Region &region, const OpState &state) {
  if (region.empty())
    region.append(Block::create(context));
  const OpInfo *terminator = context.findOp(state.info->def->implicitTerminator);
  if (terminator && !region.back()->getTerminator())
    region.back()->append(Operation::create({.info = terminator, .location = state.location}));
}

Block *Parser::parseSuccessor() {
  if (!token.is(TokenKind::CaretName)) {
    complain("expected block name");
    return nullptr;
  }
  Block *block = scopes.useBlock(token.text);
  advance();
  return block;
}

// successor ::= caret-name (`(` operands `:` types `)`)?
Block *Parser::parseSuccessorAndOperands(std::vector<Value> &values) {
  Block *block = parseSuccessor();
  if (!block || !accept('(') || accept(')'))
    return block;
  std::vector<UnresolvedOperand> operands;
  std::vector<Type> types;
  const bool parsed = parseOperandList(operands) && expect(':', "expected ':' in operand list") &&
                      parseTypeList(types) && resolve(operands, types, values) &&
                      expect(')', "expected ')'");
  return parsed ? block : nullptr;
}

} // namespace abies
