// Prints files, operations, regions and blocks.
#include "text/Printer.h"

namespace abies {
namespace {

/// The numbers of a successor and of the block that branches to it.
using Edge = std::pair<uint32_t, uint32_t>;

std::vector<Edge> findEdges(const Region &region) {
  std::vector<Edge> edges;
  for (const Block *block : region)
    if (!block->empty())
      for (const Block *successor : block->back()->getSuccessors())
        edges.emplace_back(successor->getNumber(), block->getNumber());
  std::sort(edges.begin(), edges.end());
  return edges;
}

bool contains(List<std::string_view> names, std::string_view name) {
  return std::ranges::any_of(names, [&](auto other) { return TextTraits::Equal()(other, name); });
}

/// The declared attribute at `index`, or null if it is absent or has its default value.
Attribute getUnlessDefault(const Operation *op, size_t index) {
  const Attribute value = op->getProperties()[index];
  const Attribute *defaults = op->getInfo().defaults;
  return defaults && defaults[index] == value ? Attribute() : value;
}

/// False only if printing `op` can meet no term that has an alias.
bool mayUseAliases(const Operation *op) {
  const auto mayHoldAliased = [](Term term) {
    return term && (term.getStorage()->holdsAliased || term.getStorage()->holdsRecursive);
  };
  for (const ValueRange values : {op->getOperands(), op->getResults()})
    for (const Value value : values)
      if (value && mayHoldAliased(value.getType()))
        return true;
  return !op->getRegions().empty() || mayHoldAliased(op->getDiscardableAttrs()) ||
         std::ranges::any_of(op->getProperties(), mayHoldAliased);
}

} // namespace

bool print(Operation *op, FunctionRef<void(std::string_view)> write, const PrintOptions &options) {
  return Printer(options).printRoot(op, write);
}

std::string toString(Operation *op, const PrintOptions &options) {
  std::string text;
  print(op, [&](std::string_view piece) { text += piece; }, options);
  return text;
}

bool Printer::printRoot(Operation *root, FunctionRef<void(std::string_view)> sink) {
  write = sink;
  context = &root->getContext();
  std::vector<const AliasTable::Entry *> definitions;
  const bool isFile = !root->getParentOp() && !options.localScope;
  if (isFile && (options.locations || context->hasAliasedTerms())) {
    isCollecting = true;
    printOperation(root);
    isCollecting = false;
    out.truncate(0);
    definitions = aliases.finish();
  }
  namer = std::make_unique<ValueNamer>(options.generic);
  namer->start(root);
  printAliasDefinitions(definitions, false);
  printOperation(root);
  printAliasDefinitions(definitions, true);
  if (isFile)
    printResources(root);
  flush();
  if (hitLimit && !reportedLimit)
    reportLimit(root);
  return !hitLimit;
}

void Printer::flush() {
  if (!isCollecting && !hitLimit)
    write(out.view());
  out.truncate(0);
}

void Printer::reportLimit(Operation *op) {
  reportedLimit = true;
  op->emitOpError() << "has a type or attribute that is too long or too deep to print";
}

void Printer::printAliasDefinitions(List<const AliasTable::Entry *> definitions, bool deferred) {
  for (const AliasTable::Entry *alias : definitions) {
    if (alias->isDeferred != deferred)
      continue;
    *this << alias->name << " = ";
    printDefinition(alias->term, alias->isType ? Form::Type : Form::Attribute);
    out.append('\n');
  }
}

void Printer::printOperation(Operation *op) {
  if (hitLimit)
    return;
  if (isCollecting) {
    aliases.allowDeferral(true);
    printTrailingLocation(op->getLocation(), true);
    aliases.allowDeferral(false);
    if (!mayUseAliases(op))
      return;
  } else {
    if (!op->getRegions().empty())
      namer->prepare(op);
    out.appendSpaces(indent);
    if (!op->getResults().empty()) {
      namer->printResults(out, op);
      out.append(" = ");
    }
  }

  printInline(op);
  if (options.locations && !isCollecting)
    printTrailingLocation(op->getLocation(), true);
  out.append('\n');
  if (hitLimit && !reportedLimit)
    reportLimit(op);
  // A helper cannot hand its text on, so it gives up when that grows long.
  constexpr size_t chunkSize = size_t{64} << 10, longestHeld = size_t{4} << 20;
  if (!write)
    hitLimit |= out.size() > longestHeld;
  else if (out.size() >= chunkSize)
    flush();
}

void Printer::printInline(Operation *op) {
  const OpInfo &info = op->getInfo();
  const Format &format = formats.get(info);
  if (!options.generic && (info.hooks.print || (!info.def->format.empty() && format.error.empty())))
    printCustomOperation(op, format);
  else
    printGenericOperation(op);
}

void Printer::printCustomOperation(Operation *op, const Format &format) {
  std::string_view name = op->getName();
  const size_t prefix = defaultDialect.size();
  if (prefix > 0 && name.size() > prefix && name[prefix] == '.' &&
      name.starts_with(defaultDialect) && name.find('.', prefix + 1) == std::string_view::npos)
    name.remove_prefix(prefix + 1);
  out.append(name);
  if (const auto hook = op->getInfo().hooks.print)
    hook(op, *this);
  else
    printWithFormat(*this, format, op);
}

void Printer::printGenericOperation(Operation *op) {
  // MLIR numbers aliases as if the regions came first and the attributes last.
  if (isCollecting) {
    printGenericRegions(op);
    printFunctionalType(op->getOperands(), op->getResults());
  }
  printString(op->getName());
  *this << '(' << op->getOperands() << ')';
  if (!op->getSuccessors().empty()) {
    std::string_view separator = "[";
    for (Block *successor : op->getSuccessors())
      *this << std::exchange(separator, ", ") << successor;
    out.append(']');
  }

  Dictionary entries;
  const List<std::string_view> names = formats.get(op->getInfo()).attributeNames;
  for (size_t index = 0; index < names.size(); ++index)
    if (const Attribute value = op->getProperties()[index])
      entries.push_back({names[index], value});
  if (op->getInfo().needsGroupSizes)
    entries.push_back({kSegmentSizesName, {}});
  if (isCollecting) {
    addDiscardable(entries, op, {});
    return printDictionary(entries, op);
  }
  if (!entries.empty()) {
    out.append(" <");
    printDictionary(entries, op);
    out.append('>');
  } else if (const Attribute opaque = op->getDiscardableAttrs().lookup(kOpaquePropertiesName)) {
    *this << " <" << opaque << '>';
  }

  printGenericRegions(op);
  entries.clear();
  addDiscardable(entries, op, {kOpaquePropertiesName});
  if (!entries.empty()) {
    out.append(' ');
    printDictionary(entries, op);
  }
  out.append(" : ");
  printFunctionalType(op->getOperands(), op->getResults());
}

void Printer::printGenericRegions(Operation *op) {
  if (op->getRegions().empty())
    return;
  std::string_view separator = " (";
  for (Region &region : op->getRegions()) {
    out.append(std::exchange(separator, ", "));
    printRegion(region, true, true, true);
  }
  out.append(')');
}

void Printer::addDiscardable(Dictionary &entries, Operation *op, List<std::string_view> elided) {
  const DictionaryAttr discardable = op->getDiscardableAttrs();
  for (size_t index = 0; discardable && index < discardable.size(); ++index) {
    const NamedAttribute entry = discardable.getEntry(index);
    if (!contains(elided, entry.name.getValue()))
      entries.push_back({entry.name.getValue(), entry.value});
  }
}

void Printer::printDictionary(Dictionary &entries, Operation *op) {
  std::sort(entries.begin(), entries.end(),
            [](const auto &left, const auto &right) { return left.name < right.name; });
  out.append('{');
  for (const DictionaryEntry &entry : entries) {
    if (&entry != entries.data())
      out.append(", ");
    if (entry.value) {
      printEntry(entry.name, entry.value);
      continue;
    }
    *this << entry.name << " = array<i32: ";
    for (size_t group = 0; group < op->getDef().operands.size(); ++group)
      *this << (group > 0 ? ", " : "") << op->getOperandGroup(group).size();
    out.append('>');
  }
  out.append('}');
}

void Printer::finishAttrDict(Dictionary &entries, Operation *op, List<std::string_view> elided,
                             bool withKeyword) {
  if (op->getInfo().needsGroupSizes && !contains(elided, kSegmentSizesName))
    entries.push_back({kSegmentSizesName, {}});
  addDiscardable(entries, op, elided);
  if (entries.empty())
    return;
  out.append(withKeyword ? " attributes " : " ");
  printDictionary(entries, op);
}

void Printer::printAttrDict(Operation *op, List<std::string_view> elided, bool withKeyword) {
  const auto isSet = [](Attribute value) { return static_cast<bool>(value); };
  if (!op->getDiscardableAttrs() && !op->getInfo().needsGroupSizes &&
      std::ranges::none_of(op->getProperties(), isSet))
    return;
  Dictionary entries;
  const List<std::string_view> names = formats.get(op->getInfo()).attributeNames;
  for (size_t index = 0; index < names.size(); ++index)
    if (const Attribute value = getUnlessDefault(op, index);
        value && !contains(elided, names[index]))
      entries.push_back({names[index], value});
  finishAttrDict(entries, op, elided, withKeyword);
}

void Printer::printFormatAttrDict(Operation *op, const Format &format, bool withKeyword) {
  Dictionary entries;
  for (const uint32_t index : format.unspelledAttributes)
    if (const Attribute value = getUnlessDefault(op, index))
      entries.push_back({format.attributeNames[index], value});
  if (!entries.empty() || op->getDiscardableAttrs() || format.hasAllOperands)
    finishAttrDict(entries, op, format.elided, withKeyword);
}

void Printer::printTrailingLocation(Location location, bool allowAlias) {
  if (!options.locations)
    return;
  const Attribute attribute = location.toAttribute(*context);
  if (isCollecting)
    return print(attribute);
  out.append(" loc(");
  if (const std::string_view alias = aliasNames->find(attribute); allowAlias && !alias.empty())
    out.append(alias);
  else
    printLocation(attribute);
  out.append(')');
}

void Printer::print(Value value) {
  if (namer)
    namer->printUse(out, value);
}

void Printer::print(ValueRange values) {
  for (size_t index = 0; index < values.size(); ++index) {
    if (index > 0)
      out.append(", ");
    print(values[index]);
  }
}

void Printer::print(Block *successor) { *this << "^bb" << successor->getNumber(); }

void Printer::printTypesOf(ValueRange values) {
  for (size_t index = 0; index < values.size(); ++index) {
    if (index > 0)
      out.append(", ");
    const Value value = values[index];
    print(value ? value.getType() : Type());
  }
}

void Printer::printFunctionalType(ValueRange inputs, ValueRange results) {
  out.append('(');
  printTypesOf(inputs);
  if (results.size() == 1 && !isa<FunctionType>(results.front().getType())) {
    *this << ") -> " << results.front().getType();
    return;
  }
  out.append(") -> (");
  printTypesOf(results);
  out.append(')');
}

void Printer::printArgument(Value argument, bool withType, DictionaryAttr attributes) {
  print(argument);
  if (withType)
    *this << ": " << argument.getType();
  if (attributes && attributes.size() > 0 && !isCollecting)
    *this << ' ' << attributes;
  printTrailingLocation(argument.getLocation(), false);
}

void Printer::printSuccessorAndOperands(Block *successor, ValueRange operands) {
  print(successor);
  if (operands.empty())
    return;
  *this << '(' << operands << " : ";
  printTypesOf(operands);
  out.append(')');
}

void Printer::shadowRegionArguments(Region &region, ValueRange values) {
  if (namer)
    namer->shadow(region.front()->getArguments(), values);
}

void Printer::printNewline() {
  out.append('\n');
  out.appendSpaces(indent);
}

void Printer::printRegion(Region &region, bool withEntryArguments, bool withTerminators,
                          bool withEmptyEntry) {
  out.append("{\n");
  const std::string_view outerDialect =
      std::exchange(defaultDialect, region.getParentOp()->getDef().defaultDialect);
  const std::vector<Edge> edges = findEdges(region);
  for (Block *block : region) {
    if (!block->isEntry() || (withEmptyEntry && block->empty()) ||
        (withEntryArguments && !block->getArguments().empty()))
      printBlockHeader(block, edges);
    const Operation *omitted =
        withTerminators || !block->isEntry() ? nullptr : block->getTerminator();
    indent += 2;
    const bool isSeparable = namer && !omitted && namer->namesSeparately(region.getParentOp());
    for (Operation *op = isSeparable ? printInParallel(block->front()) : block->front();
         op != omitted; op = op->getNext())
      printOperation(op);
    indent -= 2;
  }
  defaultDialect = outerDialect;
  out.appendSpaces(indent);
  out.append('}');
}

void Printer::printBlockHeader(Block *block, List<Edge> edges) {
  out.appendSpaces(indent);
  print(block);
  if (!block->getArguments().empty()) {
    std::string_view separator = "(";
    for (const Value argument : block->getArguments()) {
      out.append(std::exchange(separator, ", "));
      printArgument(argument, true);
    }
    out.append(')');
  }
  out.append(':');

  const Edge *first = std::lower_bound(edges.begin(), edges.end(), Edge(block->getNumber(), 0));
  const Edge *end = std::lower_bound(first, edges.end(), Edge(block->getNumber() + 1, 0));
  if (end - first > 1)
    *this << "  // " << end - first << " preds: ";
  else if (first != end)
    out.append("  // pred: ");
  else if (!block->isEntry())
    out.append("  // no predecessors");
  for (const Edge *edge = first; edge != end; ++edge)
    *this << (edge == first ? "^bb" : ", ^bb") << edge->second;
  out.append('\n');
}

} // namespace abies
