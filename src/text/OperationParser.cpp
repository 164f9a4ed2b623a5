// The grammar of operations, generic and custom, and the step from what was parsed to the IR.
#include "text/ForeignInput.h"
#include "text/Parser.h"

namespace abies {
namespace {

std::string_view getDialectName(std::string_view opName) {
  return opName.substr(0, opName.find('.'));
}

Diagnostic emitOpError(const OpState &state) {
  return state.info->context->emitError(state.location) << "'" << state.info->def->name << "' op ";
}

bool reportRepeated(const OpState &state, StringAttr name) {
  return state.info->context->emitError(state.location)
         << "attribute '" << name.getValue() << "' occurs more than once in the attribute list";
}

bool takeGroupSizes(OpState &state, Attribute attribute) {
  const auto sizes = dyn_cast<DenseArrayAttr>(attribute);
  if (!sizes || !isInteger(sizes.getElementType(), 32))
    return emitOpError(state) << "requires dense i32 array attribute 'operandSegmentSizes'";
  const size_t numGroups = state.info->def->operands.size();
  if (sizes.getValues().size() != numGroups)
    return emitOpError(state) << "'operandSegmentSizes' attribute for specifying operand segments "
                              << "must have " << numGroups << " elements, but got "
                              << sizes.getValues().size();
  std::vector<uint32_t> given;
  size_t total = 0;
  for (const int64_t size : sizes.getValues()) {
    if (size < 0)
      return emitOpError(state) << "'operandSegmentSizes' attribute cannot have negative elements";
    total += given.emplace_back(static_cast<uint32_t>(size));
  }
  if (total != state.operands.size())
    return emitOpError(state) << "operand count (" << state.operands.size()
                              << ") does not match with the total size (" << total
                              << ") specified in attribute 'operandSegmentSizes'";
  if (state.groupSizes.empty())
    state.groupSizes = std::move(given);
  return true;
}

/// Leaves only the discardable attributes in the state, each name once.
bool takeDeclaredAttributes(OpFrame &frame, List<std::string_view> declared) {
  OpState &state = frame.state;
  frame.properties.resize(declared.size());
  size_t kept = 0;
  for (const NamedAttribute &entry : state.attributes) {
    const std::string_view name = entry.name.getValue();
    const size_t index = std::find(declared.begin(), declared.end(), name) - declared.begin();
    if (index < declared.size()) {
      if (std::exchange(frame.properties[index], entry.value))
        return reportRepeated(state, entry.name);
    } else if (state.info->needsGroupSizes &&
               (name == kSegmentSizesName || name == "operand_segment_sizes")) {
      if (!takeGroupSizes(state, entry.value))
        return false;
    } else {
      state.attributes[kept++] = entry;
    }
  }
  state.attributes.resize(kept);
  std::sort(state.attributes.begin(), state.attributes.end(),
            [](auto &left, auto &right) { return left.name.getValue() < right.name.getValue(); });
  for (size_t index = 1; index < kept; ++index)
    if (state.attributes[index].name == state.attributes[index - 1].name)
      return reportRepeated(state, state.attributes[index].name);
  return true;
}

/// Whether the type's parameters pass the check that reading it would make.
bool verifyParams(Type type, EmitError error) {
  const auto verify = type ? type.getDef().verify : nullptr;
  return !verify ||
         verify({type.typeParams(), type.attributeParams(), type.integerParams(), type.textParam()},
                error);
}

} // namespace

// operation ::= (result-names `=`)? (generic-operation | custom-operation) location-specifier?
bool Parser::parseOperation(Block *block) {
  while (frames.size() <= regionDepth)
    frames.push_back(std::make_unique<OpFrame>());
  OpFrame &frame = *frames[regionDepth];
  frame.clear();
  if (token.is(TokenKind::PercentName) && !parseResultNames(frame))
    return false;

  frame.namePosition = getPosition();
  frame.state.location =
      Location::get(context, file, lexer.getLine(), lexer.getColumn(frame.namePosition));
  const bool isCustom = token.is(TokenKind::Keyword);
  if (!isCustom && !token.is(TokenKind::String))
    return complain("expected operation name in quotes");
  if (!(isCustom ? parseCustomOperation(frame) : parseGenericOperation(frame)))
    return false;

  Operation *op = createOperation(frame);
  if (!op)
    return false;
  block->append(op);
  if (token.isKeyword("loc")) {
    TrailingLocation trailing;
    if (!parseTrailingLocation(trailing))
      return false;
    if (trailing.pendingAlias.empty())
      op->setLocation(trailing.location);
    else
      pendingOpLocations.emplace_back(op, trailing.pendingAlias);
  }
  return frame.resultNames.empty() || bindResults(op, frame);
}

// result-names ::= percent-name (`:` integer)? (`,` ...)*
bool Parser::parseResultNames(OpFrame &frame) {
  do {
    if (!token.is(TokenKind::PercentName))
      return complain("expected valid ssa identifier");
    const std::string_view name = token.text;
    advance();
    uint64_t count = 1;
    if (accept(':')) {
      if (!token.is(TokenKind::Integer))
        return complain("expected integer number of results");
      if (!decodeInteger(token.text, count) || count == 0 || count > UINT32_MAX)
        return emitSyntaxError(getPosition())
               << "expected named operation to have at least 1 result";
      advance();
    }
    frame.resultNames.push_back({name, static_cast<uint32_t>(count)});
  } while (accept(','));
  return expect('=', "expected '=' after SSA name");
}

bool Parser::bindResults(Operation *op, const OpFrame &frame) {
  const TextPosition start = frame.resultNames.front().name.data();
  const size_t numResults = op->getResults().size();
  size_t named = 0;
  for (const OpFrame::ResultName &group : frame.resultNames)
    named += group.count;
  if (numResults == 0)
    return emitSyntaxError(start) << "cannot name an operation with no results";
  if (numResults != named)
    return emitSyntaxError(start) << "operation defines " << numResults
                                  << " results but was provided " << named << " to bind";
  size_t next = 0;
  for (const OpFrame::ResultName &group : frame.resultNames) {
    if (!scopes.define(group.name, op->getResult(next), group.count))
      return false;
    next += group.count;
  }
  return true;
}

// The name has been taken already: the token after it tells a former name from a present one.
const OpInfo *Parser::lookUpCustomOperation(std::string_view name) {
  const OpInfo *info = context.findOp(name);
  if (name.find('.') != std::string_view::npos) {
    if (info)
      return info;
    const std::string_view dialect = getDialectName(name);
    if (context.findDialect(dialect))
      context.emitError(getLocation(name.data()))
          << "custom op '" << name << "' is unknown" << explainMissingDialect(dialect);
    else
      context.emitError(getLocation(name.data()))
          << "Dialect `" << dialect << "' not found for custom op '" << name << "'"
          << explainMissingDialect(dialect);
    return nullptr;
  }
  scratch.assign(defaultDialect).append(".").append(name);
  const OpInfo *inDefaultDialect = context.findOp(scratch);
  if (inDefaultDialect && (!info || canStartFormat(*this, *inDefaultDialect->def)))
    return inDefaultDialect;
  if (!info) {
    Diagnostic error = context.emitError(getLocation(name.data()));
    error << "custom op '" << name << "' is unknown";
    if (!defaultDialect.empty())
      error << " (tried '" << scratch << "' as well)";
  }
  return info;
}

// custom-operation ::= keyword, and then whatever its definition says
bool Parser::parseCustomOperation(OpFrame &frame) {
  const std::string_view name = token.text;
  advance();
  const OpInfo *&recent = recentOps[TextTraits::getTail(name) * 0x9E3779B97F4A7C15 >> 56];
  const bool isRecent = recent && TextTraits::Equal()(recent->def->name, name);
  const OpInfo *info = frame.state.info = isRecent ? recent : lookUpCustomOperation(name);
  if (!info)
    return false;
  recent = info;
  customOp = info;
  const std::string_view outerDialect = std::exchange(defaultDialect, info->def->defaultDialect);
  bool parsed = false;
  if (info->hooks.parse)
    parsed = info->hooks.parse(*this, frame.state);
  else if (!info->def->format.empty())
    parsed = parseWithFormat(*this, formats.get(*info), frame);
  else
    emitError(frame.namePosition) << "has no custom assembly form";
  // A result type that was inferred, and not read, has not been checked.
  for (const Type type : frame.state.resultTypes)
    parsed = parsed && verifyParams(type, [&] { return emitError(frame.namePosition); });
  defaultDialect = outerDialect;
  customOp = nullptr;
  return parsed;
}

const OpInfo *Parser::lookUpGenericOperation() {
  const std::string_view name = decodeString(token.text, scratch);
  if (const OpInfo *info = context.findOp(name))
    return info;
  const std::string_view dialect = getDialectName(name);
  if (name.empty())
    emitSyntaxError(getPosition()) << "empty operation name is invalid";
  else if (name.find('\0') != std::string_view::npos)
    emitSyntaxError(getPosition()) << "null character not allowed in operation name";
  else if (context.findDialect(dialect))
    emitSyntaxError(getPosition()) << "unregistered operation '" << name << "' found in dialect ('"
                                   << dialect << "') that does not allow unknown operations";
  else if (context.allowUnregisteredDialects)
    return &context.getUnregisteredOp(name);
  else if (const std::string_view advice = explainMissingDialect(dialect); !advice.empty())
    emitSyntaxError(getPosition()) << "dialect '" << dialect << "' is unknown" << advice;
  else
    emitSyntaxError(getPosition())
        << "operation being parsed with an unregistered dialect. If this is intended, please use "
           "-allow-unregistered-dialect with the MLIR tool used";
  return nullptr;
}

// generic-operation ::= string `(` operands `)` (`[` successors `]`)? (`<` attribute `>`)?
//                       (`(` regions `)`)? dictionary? `:` function-type
bool Parser::parseGenericOperation(OpFrame &frame) {
  OpState &state = frame.state;
  if (!(state.info = lookUpGenericOperation()))
    return false;
  advance();
  if (!expect('(', "expected '(' to start operand list") || !parseOperandList(frame.operands) ||
      !expect(')', "expected ')' to end operand list"))
    return false;

  if (token.is('[') && !hasAny(state.info->def->traits, Trait::Terminator | Trait::Unregistered))
    return emitSyntaxError(getPosition()) << "successors in non-terminator";
  const auto parseOneSuccessor = [&] {
    return state.successors.emplace_back(parseSuccessor()) != nullptr;
  };
  if (accept('[') &&
      !(parseCommaSeparated(parseOneSuccessor) && expect(']', "expected ',' or ']'")))
    return false;
  if (accept('<') && !parseGenericProperties(state))
    return false;
  const auto parseOneRegion = [&] { return parseRegion(state.addRegion()); };
  if (accept('(') &&
      !(parseCommaSeparated(parseOneRegion) && expect(')', "expected ')' to end region list")))
    return false;
  return parseOptionalAttrDict(state.attributes) && parseGenericSignature(frame);
}

bool Parser::parseGenericProperties(OpState &state) {
  const TextPosition start = getPosition();
  if (state.info->dialect && token.is('{'))
    return parseDictionaryEntries(state.attributes) &&
           expect('>', "expected '>' to close properties");
  const Attribute properties = parseAttribute();
  if (!properties)
    return false;
  if (!state.info->dialect) {
    state.addAttribute(kOpaquePropertiesName, properties);
  } else if (const auto entries = dyn_cast<DictionaryAttr>(properties)) {
    for (size_t index = 0; index < entries.size(); ++index)
      state.attributes.push_back(entries.getEntry(index));
  } else {
    return emitSyntaxError(start) << "invalid properties " << properties << " for op "
                                  << state.info->def->name
                                  << ": expected DictionaryAttr to set properties";
  }
  return expect('>', "expected '>' to close properties");
}

bool Parser::parseGenericSignature(OpFrame &frame) {
  if (!expect(':', "expected ':' followed by operation type"))
    return false;
  const TextPosition start = getPosition();
  if (!parseFunctionalType(frame.types, frame.state.resultTypes))
    return false;
  const size_t count = frame.operands.size();
  if (frame.types.size() != count)
    return emitSyntaxError(start) << "expected " << count << " operand type"
                                  << (count == 1 ? "" : "s") << " but had " << frame.types.size();
  return resolve(frame.operands, frame.types, frame.state.operands);
}

Operation *Parser::createOperation(OpFrame &frame) {
  OpState &state = frame.state;
  if (!state.attributes.empty() &&
      !takeDeclaredAttributes(frame, formats.get(*state.info).attributeNames))
    return nullptr;
  Operation *op = Operation::create({
      .info = state.info,
      .location = state.location,
      .resultTypes = state.resultTypes,
      .operands = state.operands,
      .groupSizes = state.groupSizes,
      .properties = frame.properties,
      .discardable = state.attributes.empty() ? DictionaryAttr()
                                              : DictionaryAttr::get(context, state.attributes),
      .successors = state.successors,
      .numRegions = static_cast<uint32_t>(state.regions.size()),
  });
  for (size_t index = 0; index < state.regions.size(); ++index)
    op->getRegion(index).takeBlocks(*state.regions[index]);
  return op;
}

} // namespace abies
