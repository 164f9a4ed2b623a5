// A region's own values are named first. Each region inside it then continues from there, so
// siblings reuse names; in generic form they do not, and are named from last to first.
#include "text/ValueNamer.h"

#include <cctype>

namespace abies {
namespace {

/// Turns a hook's suggestion into a name that the lexer reads as one token and as no number.
std::string sanitize(std::string_view suggestion) {
  std::string name;
  for (const unsigned char character : suggestion) {
    if (std::isalnum(character) || (character != 0 && std::strchr("$._-", character))) {
      name += static_cast<char>(character);
    } else if (character == ' ') {
      name += '_';
    } else {
      if (character >= 16)
        name += "0123456789ABCDEF"[character / 16];
      name += "0123456789ABCDEF"[character % 16];
    }
  }
  if (std::isdigit(static_cast<unsigned char>(name.front())))
    name.insert(name.begin(), '_');
  return name;
}

bool isArgumentName(std::string_view name) {
  return name.size() > 3 && name.starts_with("arg") &&
         name.find_first_not_of("0123456789", 3) == std::string_view::npos;
}

} // namespace

void ValueNamer::start(Operation *root) {
  Operation *top = root;
  while (top->getParentOp() && !(top->has(Trait::IsolatedFromAbove) && top->getOperands().empty()))
    top = top->getParentOp();
  nameResults(top);
  if (generic || top != root || top->getRegions().size() != 1)
    return nameRegions(top);
  nameOwnValues(top->getRegion());
  lazyRoot = top;
  numRootNames = names.size();
}

void ValueNamer::prepare(Operation *op) {
  if (!lazyRoot || op->getParentOp() != lazyRoot)
    return;
  names.resize(numRootNames);
  nameRegions(op);
}

void ValueNamer::nameRegions(const Operation *op) {
  const std::span<Region> regions = op->getRegions();
  for (auto region = regions.rbegin(); region != regions.rend(); ++region)
    nameRegion(*region);
}

void ValueNamer::nameRegion(const Region &region) {
  const Counters outer = next;
  const size_t numOuterNames = nameStack.size();
  nameOwnValues(region);
  for (const Block *block = region.back(); block; block = block->getPrevious())
    for (const Operation *op = block->back(); op; op = op->getPrevious())
      if (!op->getRegions().empty())
        nameRegions(op);
  for (; nameStack.size() > numOuterNames; nameStack.pop_back())
    namesInUse.erase(nameStack.back());
  if (!generic)
    next = outer;
}

void ValueNamer::nameOwnValues(const Region &region) {
  region.numberBlocks();
  for (Block *block : region) {
    for (const Value argument : block->getArguments())
      argument.setNumber(block->isEntry() ? encode(kArgument, next.argument++)
                                          : encode(kNumbered, next.value++));
    for (Operation *op : *block)
      nameResults(op);
  }
}

void ValueNamer::nameResults(Operation *op) {
  const auto suggest = generic ? nullptr : op->getInfo().hooks.nameResult;
  if (!suggest && op->getResults().size() == 1)
    return op->getResult().setNumber(encode(kNumbered, next.value++));
  uint32_t code = 0;
  for (uint32_t index = 0; index < op->getResults().size(); ++index) {
    scratch.clear();
    if (suggest)
      suggest(op, index, scratch);
    if (!scratch.empty())
      code = addName(index);
    else if (index == 0)
      code = encode(kNumbered, next.value++);
    op->getResult(index).setNumber(code);
  }
}

uint32_t ValueNamer::addName(uint32_t result) {
  std::string &name = names.emplace_back(Name{sanitize(scratch), result}).text;
  const size_t stemSize = name.size();
  while (isArgumentName(name) || !namesInUse.insert(name).second) {
    name.resize(stemSize);
    name += '_';
    name += std::to_string(next.conflict++);
  }
  nameStack.emplace_back(name);
  return encode(kNamed, names.size() - 1);
}

void ValueNamer::shadow(ValueRange arguments, ValueRange values) {
  for (size_t index = 0; index < std::min(arguments.size(), values.size()); ++index) {
    TextBuffer use;
    printUse(use, values[index]);
    names.push_back({std::string(use.view(1)), 0});
    arguments[index].setNumber(encode(kNamed, names.size() - 1));
  }
}

uint32_t ValueNamer::printName(TextBuffer &out, uint32_t code) const {
  const uint32_t index = code >> kKindBits;
  const uint32_t kind = code & ((1U << kKindBits) - 1);
  if (kind == kNamed && index < names.size()) {
    const Name &name = names[index];
    out.append('%');
    out.append(name.text);
    return name.firstResult;
  }
  if (kind == kArgument)
    out.append("%arg");
  else
    out.append('%');
  out.appendDecimal(index);
  return 0;
}

void ValueNamer::printUse(TextBuffer &out, Value value) const {
  if (!value)
    return out.append("<<NULL VALUE>>");
  const uint32_t first = printName(out, value.getNumber());
  const Operation *op = value.getDefiningOp();
  if (!op || op->getResults().size() == 1)
    return;
  const uint32_t index = value.getIndex();
  const bool sharesWithNext = index + 1 < op->getResults().size() &&
                              op->getResult(index + 1).getNumber() == value.getNumber();
  if (index > first || sharesWithNext) {
    out.append('#');
    out.appendDecimal(index - first);
  }
}

void ValueNamer::printResults(TextBuffer &out, const Operation *op) const {
  const size_t count = op->getResults().size();
  for (size_t first = 0, end = 0; first < count; first = end) {
    const uint32_t code = op->getResult(first).getNumber();
    while (end < count && op->getResult(end).getNumber() == code)
      ++end;
    if (first > 0)
      out.append(", ");
    printName(out, code);
    if (end - first > 1) {
      out.append(':');
      out.appendDecimal(end - first);
    }
  }
}

} // namespace abies
