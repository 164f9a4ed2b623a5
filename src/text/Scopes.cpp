// Binds the names of values and blocks, either of which may be used before it is defined.
#include "text/Scopes.h"

#include "text/Parser.h"

namespace abies {
namespace {

/// Hash tables have no fixed order, so of several faults the first in the text is reported.
void keepEarliest(TextPosition &earliest, TextPosition position) {
  if (!earliest || position < earliest)
    earliest = position;
}

} // namespace

Scopes::Scopes(Parser &parser, size_t textSize)
    : parser(parser), textSize(textSize), blocks(textSize) {}

void Scopes::enterRegion(bool shadow) {
  if (shadow) // There may be many nested tables, so only the outermost may grow with the text.
    values.push_back({NameTable<Binding, kValueStem>(values.empty() ? textSize : 0), {}});
  regions.push_back({static_cast<uint32_t>(isOpen.size()), shadow, blockMentions.size()});
  isOpen.push_back(true);
}

bool Scopes::leaveRegion() {
  const OpenRegion &region = regions.back();
  for (size_t index = region.numOuterBlocks; index < blockMentions.size(); ++index) {
    const auto &[name, outerMeaning] = blockMentions[index];
    if (!std::exchange(blocks[name], outerMeaning).isDefined)
      return parser.emitSyntaxError(name.data()) << "reference to an undefined block";
  }
  blockMentions.resize(region.numOuterBlocks);
  if (region.ownsValueNames) {
    if (!checkForwardUses())
      return false;
    values.pop_back();
  }
  isOpen[region.number] = false;
  regions.pop_back();
  return true;
}

bool Scopes::checkForwardUses() {
  TextPosition undefined = nullptr;
  for (const auto &[name, uses] : values.back().forwardUses)
    keepEarliest(undefined, name.data());
  return !undefined || (parser.emitSyntaxError(undefined) << "use of undeclared SSA value name");
}

Value Scopes::use(const UnresolvedOperand &operand, Type type) {
  const Binding &binding = values.back().bindings[operand.name];
  if (!isOpen[binding.region])
    return useUndefined(operand, type);
  if (operand.resultIndex >= binding.count) {
    parser.emitSyntaxError(operand.position()) << "reference to invalid result number";
    return {};
  }
  const Value value(binding.first + operand.resultIndex);
  return value.getType() == type ? value : reportTypeClash(operand, type, value, binding.position);
}

Value Scopes::useUndefined(const UnresolvedOperand &operand, Type type) {
  ForwardUse &use = values.back().forwardUses[operand.name][operand.resultIndex];
  if (!use.placeholder)
    use = {Value::createPlaceholder(type), operand.position()};
  if (use.placeholder.getType() != type)
    return reportTypeClash(operand, type, use.placeholder, use.position);
  return use.placeholder;
}

Value Scopes::reportTypeClash(const UnresolvedOperand &operand, Type type, Value prior,
                              TextPosition priorPosition) {
  Diagnostic error = parser.emitSyntaxError(operand.position());
  error << "use of value '" << operand.name << "' expects different type than prior uses: " << type
        << " vs " << prior.getType();
  error.attachNote(parser.getLocation(priorPosition)) << "prior use here";
  return {};
}

bool Scopes::define(std::string_view name, Value first, uint32_t count) {
  Binding &binding = values.back().bindings[name];
  if (isOpen[binding.region]) {
    Diagnostic error = parser.emitSyntaxError(name.data());
    error << "redefinition of SSA value '" << name << "'";
    return error.attachNote(parser.getLocation(binding.position)) << "previously defined here";
  }
  binding = {first.getStorage(), name.data(), count, regions.back().number};
  return values.back().forwardUses.empty() || replaceForwardUses(name, first, count);
}

bool Scopes::replaceForwardUses(std::string_view name, Value first, uint32_t count) {
  const auto found = values.back().forwardUses.find(name);
  if (found == values.back().forwardUses.end())
    return true;
  auto &uses = found->second;
  for (uint32_t index = 0; index < count; ++index) {
    const auto entry = uses.extract(index);
    if (!entry)
      continue;
    const ForwardUse &use = entry.mapped();
    const Value value(first.getStorage() + index);
    if (value.getType() != use.placeholder.getType()) {
      Diagnostic error = parser.emitSyntaxError(name.data());
      error << "definition of SSA value '" << name << "#" << index << "' has type "
            << value.getType();
      return error.attachNote(parser.getLocation(use.position))
             << "previously used here with type " << use.placeholder.getType();
    }
    use.placeholder.replaceAllUsesWith(value);
  }
  TextPosition outOfRange = nullptr;
  for (const auto &[index, use] : uses)
    keepEarliest(outOfRange, use.position);
  if (outOfRange)
    return parser.emitSyntaxError(outOfRange) << "reference to invalid result number";
  values.back().forwardUses.erase(found);
  return true;
}

TextPosition Scopes::findMention(std::string_view name) {
  const Binding &binding = values.back().bindings[name];
  if (isOpen[binding.region])
    return binding.position;
  const auto found = values.back().forwardUses.find(name);
  return found == values.back().forwardUses.end() ? nullptr : found->first.data();
}

Scopes::BlockName &Scopes::findBlock(std::string_view name) {
  BlockName &entry = blocks[name];
  if (entry.region != regions.back().number) {
    blockMentions.emplace_back(name, entry);
    entry = {Block::create(parser.getContext()), regions.back().number};
  }
  return entry;
}

Block *Scopes::useBlock(std::string_view name) { return findBlock(name).block; }

Block *Scopes::defineBlock(std::string_view name) {
  BlockName &entry = findBlock(name);
  if (!std::exchange(entry.isDefined, true))
    return entry.block;
  parser.emitSyntaxError(name.data()) << "redefinition of block '" << name << "'";
  return nullptr;
}

} // namespace abies
