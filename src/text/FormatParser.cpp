// Parses an operation by interpreting its compiled format.
#include "text/Parser.h"

namespace abies {
namespace {

using Elements = std::vector<FormatElement>;

bool atAttribute(Parser &parser, const AttrConstraint &constraint, bool qualified) {
  const Token &token = parser.getToken();
  if (constraint.enumeration)
    return parser.atEnumCase(*constraint.enumeration);
  if (constraint.isSymbolName || constraint.kind == &SymbolRefAttr::def)
    return token.is(TokenKind::AtName);
  if (constraint.kind == &TypeAttr::def)
    return parser.atType();
  if (constraint.kind == &DenseArrayAttr::def || &constraint == &arrayAttr)
    return token.is('[');
  if (&constraint == &stringAttr)
    return token.is(TokenKind::String);
  if (isStrippable(constraint.kind))
    return token.is(TokenKind::HashName) || (!qualified && token.is('<'));
  return parser.atAttribute();
}

class FormatParser {
public:
  FormatParser(Parser &parser, const Format &format, OpFrame &frame)
      : parser(parser), format(format), frame(frame), state(frame.state), def(*state.info->def),
        numOperandGroups(static_cast<uint32_t>(def.operands.size())),
        numGroups(static_cast<uint32_t>(numOperandGroups + def.results.size())) {
    frame.groups.assign(numGroups + 2, {});
    frame.properties.resize(def.attributes.size());
    for (const RegionSpec &spec : def.regions)
      if (spec.arity != Arity::Variadic)
        state.addRegion();
  }

  bool run() {
    if (!parse(format.elements))
      return false;
    if (format.hasAllOperands || format.hasAllOperandTypes || format.hasAllResultTypes)
      distributeAmongGroups();
    for (const TypeInference &inference : format.inferences)
      if (!infer(inference))
        return false;
    appendResultTypes();
    return resolveOperands();
  }

private:
  /// The `operands` and `results` directives have the two slots after the declared groups.
  OpFrame::Group &getGroup(uint32_t index) {
    return frame.groups[index < numGroups ? index : numGroups + (kAll - index)];
  }
  Arity getArity(uint32_t index) const {
    return index < numGroups ? getGroupSpec(def, index).arity : Arity::Variadic;
  }
  List<UnresolvedOperand> getOperands(uint32_t index) {
    const OpFrame::Group &group = getGroup(index);
    return {frame.operands.data() + group.firstOperand, group.numOperands};
  }
  List<Type> getTypes(uint32_t index) {
    const OpFrame::Group &group = getGroup(index);
    return {frame.types.data() + group.firstType, group.numTypes};
  }
  /// Gives a group the types from `first` to the end.
  void setTypes(uint32_t index, size_t first) {
    OpFrame::Group &group = getGroup(index);
    group.firstType = static_cast<uint32_t>(first);
    group.numTypes = static_cast<uint32_t>(frame.types.size() - first);
  }

  bool parse(const Elements &elements) {
    for (const FormatElement &element : elements)
      if (!parse(element))
        return false;
    return true;
  }

  [[gnu::always_inline]] bool parse(const FormatElement &element) {
    switch (element.kind) {
    case ElementKind::Literal:
      return (element.mark && parser.accept(element.mark)) || parser.expect(element.text);
    case ElementKind::Optional:
      if (startsHere(element.children[element.index]))
        return parse(element.children);
      return element.alternative.empty() || parse(element.alternative);
    case ElementKind::Clauses:
      return parseClauses(element.children);
    case ElementKind::Operands:
      return parseOperands(element.index);
    case ElementKind::Attribute:
      return parseAttribute(element);
    case ElementKind::Flag:
      frame.properties[element.index] = UnitAttr::get(parser.getContext());
      return true;
    case ElementKind::Regions:
      return parseRegions(element.index);
    case ElementKind::Successors:
      return parseSuccessors(element.index);
    case ElementKind::Types:
      return parseTypes(element);
    case ElementKind::FunctionalType:
      return parseFunctionalType(element);
    case ElementKind::AttrDict:
      return parser.parseOptionalAttrDict(state.attributes);
    case ElementKind::AttrDictWithKeyword:
      return parser.parseOptionalAttrDictWithKeyword(state.attributes);
    default:
      return true;
    }
  }

  bool startsHere(const FormatElement &element) {
    const Token &token = parser.getToken();
    switch (element.kind) {
    case ElementKind::Literal:
      return element.mark ? token.is(element.mark) : token.text == element.text;
    case ElementKind::Operands:
      return token.is(TokenKind::PercentName);
    case ElementKind::Attribute:
      return atAttribute(parser, def.attributes.begin()[element.index].constraint,
                         element.qualified);
    case ElementKind::Regions:
      return token.is('{');
    case ElementKind::Successors:
      return token.is(TokenKind::CaretName);
    default:
      return parser.atType();
    }
  }

  bool parseClauses(const Elements &clauses) {
    uint64_t seen = 0;
    while (true) {
      const std::string_view word = parser.getToken().text;
      const auto clause = std::find_if(clauses.begin(), clauses.end(),
                                       [&](auto &candidate) { return candidate.text == word; });
      if (clause == clauses.end())
        return true;
      const uint64_t bit = uint64_t{1} << (clause - clauses.begin());
      if (seen & bit)
        return parser.emitError(frame.namePosition)
               << "`" << word << "` clause can appear at most once in the expansion of the oilist "
               << "directive";
      seen |= bit;
      parser.advance();
      if (!parse(clause->children))
        return false;
    }
  }

  bool parseOperands(uint32_t index) {
    const size_t first = frame.operands.size();
    const Arity arity = getArity(index);
    bool parsed = true;
    if (arity == Arity::Variadic)
      parsed = parser.parseOperandList(frame.operands);
    else if (arity == Arity::One || parser.getToken().is(TokenKind::PercentName))
      parsed = parser.parseOperand(frame.operands.emplace_back());
    OpFrame::Group &group = getGroup(index);
    group.firstOperand = static_cast<uint32_t>(first);
    group.numOperands = static_cast<uint32_t>(frame.operands.size() - first);
    return parsed;
  }

  bool parseTypes(const FormatElement &element) {
    const size_t first = frame.types.size();
    const Arity arity = getArity(element.index);
    if (arity == Arity::Variadic) {
      if (!parser.parseTypeList(frame.types))
        return false;
    } else if (arity == Arity::One || parser.atType()) {
      const TermDef *kind = getGroupSpec(def, element.index).constraint.kind;
      const bool stripped = !element.qualified && isStrippable(kind) && !parser.atType();
      const TextPosition start = parser.getPosition();
      const Term type = stripped ? parser.parseStripped(*kind) : parser.parseType();
      if (type && isStrippable(kind) && !element.qualified && &type.getDef() != kind)
        return parser.emitError(start) << "invalid kind of type specified: expected " << kind->name
                                       << ", but found " << Type(type.getStorage());
      if (!frame.types.emplace_back(type.getStorage()))
        return false;
    }
    setTypes(element.index, first);
    return true;
  }

  bool parseFunctionalType(const FormatElement &element) {
    size_t first = frame.types.size();
    std::vector<Type> &results = state.resultTypes; // Unused until the end.
    if (!parser.parseFunctionalType(frame.types, results))
      return false;
    setTypes(element.index, first);
    first = frame.types.size();
    for (const Type type : results)
      frame.types.push_back(type);
    results.clear();
    setTypes(element.secondIndex, first);
    return true;
  }

  bool parseAttribute(const FormatElement &element) {
    const AttrSpec &spec = def.attributes.begin()[element.index];
    if (spec.arity == Arity::Optional && !element.isAnchor &&
        !atAttribute(parser, spec.constraint, element.qualified))
      return true;
    return static_cast<bool>(frame.properties[element.index] =
                                 parseAttributeValue(spec.constraint, element.qualified));
  }

  Attribute parseAttributeValue(const AttrConstraint &constraint, bool qualified) {
    Context &context = parser.getContext();
    if (constraint.isSymbolName)
      return parser.parseSymbolName();
    const Type type = constraint.valueType ? constraint.valueType(context) : Type();
    if (constraint.enumeration) {
      int64_t value = 0;
      if (!parser.parseEnum(*constraint.enumeration, value))
        return {};
      if (isStrippable(constraint.kind))
        return Attribute(getTerm(context, *constraint.kind, {.integers = {value}}).getStorage());
      return IntegerAttr::get(type ? type : IntegerType::get(context, 64), value);
    }
    if (constraint.kind == &DenseArrayAttr::def)
      return type && parser.getToken().is('[') ? parseIntegerList(type) : parser.parseAttribute();
    if (isStrippable(constraint.kind) && !qualified)
      return Attribute(parser.parseStripped(*constraint.kind).getStorage());
    const TextPosition start = parser.getPosition();
    const Attribute attribute = parser.parseAttribute(type);
    if (!attribute || !constraint.kind || &attribute.getDef() == constraint.kind)
      return attribute;
    parser.emitError(start) << "invalid kind of attribute specified";
    return {};
  }

  Attribute parseIntegerList(Type element) {
    std::vector<int64_t> values;
    const auto parseOne = [&]() -> bool {
      const TextPosition start = parser.getPosition();
      const Attribute attribute = parser.parseAttribute(element);
      const auto integer = dyn_cast<IntegerAttr>(attribute);
      if (!integer)
        return attribute && (parser.emitError(start) << "expected integer value");
      values.push_back(isInteger(element, 1) ? integer.getInt() != 0 : integer.getInt());
      return true;
    };
    return parser.parseDelimited('[', ']', parseOne) ? DenseArrayAttr::get(element, values)
                                                     : Attribute();
  }

  bool parseRegion(size_t index) {
    Region &region = index < state.regions.size() ? *state.regions[index] : state.addRegion();
    if (!parser.parseRegion(region))
      return false;
    // `{}` has no block, so one is made if the operation needs one and it may be empty.
    const bool needsBlock = hasAny(def.traits, Trait::NoTerminator) && index < def.regions.size() &&
                            def.regions.begin()[index].maxBlocks == 1;
    if (needsBlock || !def.implicitTerminator.empty())
      parser.ensureTerminator(region, state);
    return true;
  }

  bool parseRegions(uint32_t index) {
    if (index != kAll && def.regions.begin()[index].arity != Arity::Variadic)
      return parseRegion(index);
    size_t next = index == kAll ? 0 : index;
    return !parser.getToken().is('{') ||
           parser.parseCommaSeparated([&] { return parseRegion(next++); });
  }

  bool parseSuccessors(uint32_t index) {
    size_t next = index == kAll ? 0 : index;
    const auto parseOne = [&] {
      if (state.successors.size() <= next)
        state.successors.resize(next + 1);
      return (state.successors[next++] = parser.parseSuccessor()) != nullptr;
    };
    if (index != kAll && def.successors.begin()[index].arity != Arity::Variadic)
      return parseOne();
    return !parser.getToken().is(TokenKind::CaretName) || parser.parseCommaSeparated(parseOne);
  }

  /// Shares out what a directive parsed for all groups at once, as far as inference needs it.
  void distributeAmongGroups() {
    const OpFrame::Group operands = getGroup(kAll), results = getGroup(kAllResults);
    if (format.hasAllOperands)
      shareOut(0, numOperandGroups, operands.firstOperand, operands.numOperands,
               &OpFrame::Group::firstOperand, &OpFrame::Group::numOperands);
    if (format.hasAllOperandTypes && !format.inferences.empty())
      shareOut(0, numOperandGroups, operands.firstType, operands.numTypes,
               &OpFrame::Group::firstType, &OpFrame::Group::numTypes);
    if (format.hasAllResultTypes && !format.inferences.empty())
      shareOut(numOperandGroups, numGroups, results.firstType, results.numTypes,
               &OpFrame::Group::firstType, &OpFrame::Group::numTypes);
  }

  /// Each single group gets one item, and the first that can vary gets those that are left.
  void shareOut(uint32_t begin, uint32_t end, uint32_t first, uint32_t count,
                uint32_t OpFrame::Group::*firstField, uint32_t OpFrame::Group::*countField) {
    uint32_t spare = count;
    for (uint32_t index = begin; index < end; ++index)
      spare -= spare > 0 && getArity(index) == Arity::One;
    for (uint32_t index = begin; index < end; ++index) {
      const uint32_t share =
          getArity(index) == Arity::One ? std::min(count, 1U) : std::exchange(spare, 0);
      frame.groups[index].*firstField = first;
      frame.groups[index].*countField = share;
      first += share;
      count -= share;
    }
  }

  Type findSourceType(const TypeInference &inference, size_t position) {
    if (inference.source == TypeInference::Source::Fixed)
      return getGroupSpec(def, inference.group).constraint.only(parser.getContext());
    if (inference.source == TypeInference::Source::Group) {
      const List<Type> types = getTypes(inference.sourceIndex);
      return types.empty() ? Type() : types[std::min(position, types.size() - 1)];
    }
    Attribute attribute = frame.properties[inference.sourceIndex];
    for (const NamedAttribute &entry : state.attributes)
      if (entry.name.getValue() == format.attributeNames[inference.sourceIndex])
        attribute = entry.value;
    return attribute ? getAttributeType(attribute) : Type();
  }

  bool infer(const TypeInference &inference) {
    size_t count = 1;
    if (inference.group < numOperandGroups)
      count = getGroup(inference.group).numOperands;
    else if (inference.source == TypeInference::Source::Group &&
             getArity(inference.group) != Arity::One)
      count = getGroup(inference.sourceIndex).numTypes;
    const size_t first = frame.types.size();
    for (size_t position = 0; position < count; ++position) {
      const Type source = findSourceType(inference, position);
      const Type type = source && inference.transform ? inference.transform(source) : source;
      if (!type)
        return reportFailedInference(inference, source);
      frame.types.push_back(type);
    }
    setTypes(inference.group, first);
    return true;
  }

  bool reportFailedInference(const TypeInference &inference, Type source) {
    Diagnostic error = parser.emitError(frame.namePosition);
    const char *name = getGroupSpec(def, inference.group).name;
    if (source && inference.source == TypeInference::Source::Group) {
      const ValueSpec &spec = getGroupSpec(def, inference.sourceIndex);
      if (!spec.constraint.accepts(source))
        return error << "'" << spec.name << "' must be " << spec.constraint.summary << ", but got "
                     << source;
    }
    error << "cannot infer the type of '" << name << "'";
    return source && (error << " from " << source);
  }

  void appendResultTypes() {
    const uint32_t first = format.hasAllResultTypes ? numGroups + 1 : numOperandGroups;
    const uint32_t end = format.hasAllResultTypes ? first + 1 : numGroups;
    for (uint32_t index = first; index < end; ++index)
      for (const Type type : getTypes(index < numGroups ? index : kAllResults))
        state.resultTypes.push_back(type);
  }

  bool resolveOperands() {
    if (state.info->needsGroupSizes && !format.hasAllOperands)
      for (uint32_t index = 0; index < numOperandGroups; ++index)
        state.groupSizes.push_back(getGroup(index).numOperands);
    if (format.hasAllOperandTypes) {
      if (!format.hasAllOperands)
        gatherOperands();
      return parser.resolve(getOperands(kAll), getTypes(kAll), state.operands);
    }
    for (uint32_t index = 0; index < numOperandGroups; ++index)
      if (!resolveGroup(frame.groups[index], index))
        return false;
    return !format.hasAllOperands || state.operands.size() == getGroup(kAll).numOperands ||
           (parser.emitError(frame.namePosition)
            << "expected " << state.operands.size() << " operands");
  }

  bool resolveGroup(const OpFrame::Group &group, uint32_t index) {
    if (group.numOperands == 1 && group.numTypes == 1)
      return parser.resolve(frame.operands[group.firstOperand], frame.types[group.firstType],
                            state.operands);
    return (group.numOperands == 0 && group.numTypes == 0) ||
           parser.resolve(getOperands(index), getTypes(index), state.operands);
  }

  /// Lines the operands up in the order of their declaration, which the text may not follow.
  void gatherOperands() {
    const auto count = static_cast<uint32_t>(frame.operands.size());
    frame.operands.reserve(2 * count);
    for (uint32_t index = 0; index < numOperandGroups; ++index)
      for (const UnresolvedOperand &operand : getOperands(index))
        frame.operands.push_back(operand);
    getGroup(kAll).firstOperand = getGroup(kAll).numOperands = count;
  }

  Parser &parser;
  const Format &format;
  OpFrame &frame;
  OpState &state;
  const OpDef &def;
  const uint32_t numOperandGroups, numGroups;
};

} // namespace

bool parseWithFormat(Parser &parser, const Format &format, OpFrame &frame) {
  if (!format.error.empty())
    return parser.emitError(frame.namePosition) << "has an invalid format: " << format.error;
  return FormatParser(parser, format, frame).run();
}

bool canStartFormat(Parser &parser, const OpDef &def) {
  for (const FormatElement &element : getFormat(def).elements) {
    if (element.kind == ElementKind::Attribute)
      return atAttribute(parser, def.attributes.begin()[element.index].constraint, false);
    if (element.kind != ElementKind::AttrDict || parser.getToken().is('{'))
      break;
  }
  return true;
}

} // namespace abies
