#include "conversion/lowering/NamedConstants.h"

#include "abies/dialects/ControlFlow.h"
#include "abies/ir/Analysis.h"
#include "conversion/lowering/Names.h"
#include "support/Numbers.h"
#include "target/c/Abbreviations.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::lowering {
namespace {

/// An array of [name, value, file, lines].
constexpr std::string_view kConstantsAttr = "abies.constants";

struct Constant {
  StringAttr name;
  Attribute value;
  std::string_view file;
};

/// Such a name tells a reader no more than the digits do.
bool spellsNumber(std::string_view name) {
  constexpr std::string_view words[] = {"zero", "half", "one",   "two",   "three", "four",
                                        "five", "six",  "seven", "eight", "nine",  "ten"};
  return std::ranges::find(words, name) != std::end(words);
}

/// The declaration of a constant, or nothing. C's enumerators are `int`.
std::string declare(const Constant &constant) {
  const std::string name(constant.name.getValue());
  if (const auto integer = dyn_cast<IntegerAttr>(constant.value)) {
    const bool fits = integer.getInt() > INT32_MIN && integer.getInt() <= INT32_MAX;
    return fits ? "enum { " + name + " = " + std::to_string(integer.getInt()) + " };" : "";
  }
  const auto real = dyn_cast<FloatAttr>(constant.value);
  const FloatKind kind = real ? real.getType().getKind() : FloatKind::F16;
  if (kind != FloatKind::F32 && kind != FloatKind::F64)
    return {};
  const FloatBits bits = {real.getLowBits(), real.getHighBits()};
  if (classify(kind, bits) != FloatClass::Zero && classify(kind, bits) != FloatClass::Finite)
    return {};
  std::string text = kind == FloatKind::F32 ? "static const float " : "static const double ";
  c::appendFloat(text += name + " = ", kind, bits, true);
  return text + ";";
}

/// Small integers also come from subscripts, sizes and the arguments of helpers.
bool isSameValue(Attribute used, Attribute named, Operation *user, uint32_t line) {
  constexpr int64_t largestCommon = 8;
  const auto left = dyn_cast<IntegerAttr>(used), right = dyn_cast<IntegerAttr>(named);
  if (!left || !right)
    return used == named;
  const auto type = dyn_cast<IntegerType>(left.getType());
  const int64_t value = left.getInt();
  if (!type || type.getWidth() == 1 || type.getWidth() > 64 || value != right.getInt() ||
      (type.isUnsigned() && (value < 0 || type.getWidth() < 32)))
    return false;
  if (value >= -largestCommon && value <= largestCommon)
    return type == right.getType() && !c::callsHelper(user);
  return value != line || !c::callsHelper(user);
}

class ConstantNamer {
public:
  ConstantNamer(ArrayAttr list, ModuleOp lowered, CBuilder &b);

  void nameOperands(Operation *user);
  void nameCases(cf::SwitchOp choice);

private:
  /// The constant that `user` means by `value`, or null.
  const Constant *find(Operation *user, Attribute value);

  CBuilder &b;
  HashMap<uint32_t, std::vector<Constant>> byLine;
  /// What each name stands for in this file: a value, or nothing for a function or a variable.
  HashMap<Attribute, Attribute> meanings;
};

ConstantNamer::ConstantNamer(ArrayAttr list, ModuleOp lowered, CBuilder &b) : b(b) {
  for (Operation *op : *lowered.getBody())
    if (const StringAttr name = getSymbolName(op))
      meanings[name] = {};
  for (const Attribute element : list.getValue()) {
    const auto entry = dyn_cast<ArrayAttr>(element);
    if (!entry || entry.getValue().size() != 4 || !isa<StringAttr>(entry[0]) ||
        !isa<StringAttr>(entry[2]) || !isa<DenseArrayAttr>(entry[3]))
      continue;
    const Constant constant = {cast<StringAttr>(entry[0]), entry[1], entry[2].textParam()};
    const std::string_view name = constant.name.getValue();
    if (c::toIdentifier(name) != name || isBuiltinName(name) || spellsNumber(name) ||
        declare(constant).empty())
      continue;
    for (const int64_t line : cast<DenseArrayAttr>(entry[3]).getValues())
      byLine[static_cast<uint32_t>(line)].push_back(constant);
  }
}

const Constant *ConstantNamer::find(Operation *user, Attribute value) {
  const FilePosition position = user->getLocation().getPosition(b.getContext());
  const auto candidates = byLine.find(position.line);
  if (candidates == byLine.end())
    return nullptr;
  const std::string_view file = position.file.substr(position.file.rfind('/') + 1);
  for (const Constant &constant : candidates->second)
    if (constant.file == file && isSameValue(value, constant.value, user, position.line) &&
        meanings.try_emplace(constant.name, constant.value).first->second == constant.value)
      return &constant;
  return nullptr;
}

void ConstantNamer::nameOperands(Operation *user) {
  for (Use &use : user->getUses()) {
    const auto literal = use.get().getDefiningOp<emitc::ConstantOp>();
    const Constant *constant = literal ? find(user, literal.attr("value")) : nullptr;
    if (!constant)
      continue;
    const auto named =
        b.create<emitc::ConstantOp>({literal.result().getType()}, {}, {literal.attr("value")});
    named->setAttr(c::kSpellingAttr, constant->name);
    named->setAttr(c::kDefinitionAttr, b.text(declare(*constant)));
    user->getBlock()->insert(user, named);
    use.set(named.result());
  }
}

void ConstantNamer::nameCases(cf::SwitchOp choice) {
  std::vector<Attribute> names;
  std::string definitions;
  for (size_t index = 0; index < choice.getNumCases(); ++index) {
    const Constant *constant = find(choice, choice.getCaseValue(index));
    names.push_back(constant ? constant->name : b.text(""));
    if (constant)
      definitions += (definitions.empty() ? "" : "\n") + declare(*constant);
  }
  if (definitions.empty())
    return;
  choice->setAttr(c::kSpellingAttr, ArrayAttr::get(b.getContext(), names));
  choice->setAttr(c::kDefinitionAttr, b.text(definitions));
}

} // namespace

void nameConstants(ModuleOp source, ModuleOp lowered, CBuilder &b) {
  const auto list = source->getAttr<ArrayAttr>(kConstantsAttr);
  if (!list)
    return;
  ConstantNamer namer(list, lowered, b);
  for (Operation *function : *lowered.getBody()) {
    if (!isa<emitc::FuncOp>(function))
      continue;
    function->walk([&](Operation *op) {
      // An aggregate is mostly a descriptor, whose numbers are not the source's.
      if (const auto choice = dyn_cast<cf::SwitchOp>(op))
        namer.nameCases(choice);
      else if (!isa<emitc::AggregateOp>(op))
        namer.nameOperands(op);
    });
  }
}

} // namespace abies::lowering
