#include "target/c/Naming.h"

#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::c {

using namespace emitc;

std::string_view textOf(Operation *op, std::string_view attribute) {
  return op->getAttr<StringAttr>(attribute).getValue();
}

std::string_view getReferencedName(Operation *op) {
  if (isa<CallOp, DataAddressOp, FunctionAddressOp>(op))
    return cast<SymbolRefAttr>(op->getProperties().front()).getRoot().getValue();
  return isa<ComputeOp, CallOpaqueOp>(op) ? textOf(op, "callee") : std::string_view();
}

std::string describe(Value value, List<std::string> names) {
  Operation *op = value.getDefiningOp();
  if (!names[value.getNumber()].empty() || !op)
    return names[value.getNumber()];
  if (isa<LocalOp, LetOp>(op))
    return std::string(textOf(op, "name"));
  if (isa<MemberAddressOp, MemberValueOp>(op)) {
    // These only lead to a descriptor's fields.
    const std::string_view member = textOf(op, "member");
    const bool isLink = member == "dim" || member == "addendum";
    std::string whole = describe(op->getOperand(0), names);
    if (!isLink && whole.ends_with("_data"))
      whole.resize(whole.size() - std::string_view("_data").size());
    const std::string_view part = member == "base"        ? "data"
                                  : member == "elem_len"  ? "len"
                                  : member == "type_info" ? "type"
                                                          : member;
    return isLink ? whole : whole + "_" + std::string(part);
  }
  if (const auto binding = op->getAttr<StringAttr>(kBindingAttr))
    return std::string(binding.getValue()) + "_result";
  if (getReferencedName(op) == "abies_trimmed_length") {
    const std::string text = describe(op->getOperand(0), names);
    return text.substr(0, text.rfind("_data")) + "_trimmed";
  }
  if (std::string_view name = getReferencedName(op); !name.empty()) {
    for (const std::string_view prefix : {"_FortranAio", "_FortranA", "abies_"})
      name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    name.remove_prefix(name.find("_MOD_") == std::string_view::npos ? 0 : name.find("_MOD_") + 5);
    if (name.starts_with("max_") || name.starts_with("min_"))
      return name.starts_with("max_") ? "larger" : "smaller";
    name = name.substr(0, name.find_last_not_of('_') + 1);
    return std::string(name) + (isa<DataAddressOp>(op) ? "" : "_result");
  }
  const bool followsOperand = isa<LoadOp, DereferenceOp, CastOp>(op) ||
                              (isa<AddOp>(op) && isa<PointerType>(value.getType()));
  if (followsOperand)
    return describe(op->getOperand(0), names);
  return isInteger(value.getType(), 1) ? "condition" : "value";
}

std::vector<std::string_view> listSpellings(Operation *op) {
  const Attribute spelling = op->getAttr(kSpellingAttr);
  if (isa<StringAttr>(spelling))
    return {spelling.textParam()};
  std::vector<std::string_view> spellings;
  if (const auto all = dyn_cast<ArrayAttr>(spelling))
    for (const Attribute one : all.getValue())
      spellings.push_back(isa<StringAttr>(one) ? one.textParam() : "");
  return spellings;
}

void VariableNames::reserveMentioned(Operation *op) {
  if (const std::string_view name = getReferencedName(op); !name.empty())
    takenNames.emplace(name);
  for (const std::string_view name : listSpellings(op))
    takenNames.emplace(name);
}

const std::string &VariableNames::assign(Value value) {
  Operation *op = value.getDefiningOp();
  std::string stem;
  if (!op) {
    const Attribute given = getParameterAttributes(function, value.getIndex()).lookup(kNameAttr);
    stem = given ? cast<StringAttr>(given).getValue() : "arg" + std::to_string(value.getIndex());
  } else {
    // A value that a folded `let` names takes that name.
    Value named = value;
    while (!isa<LocalOp, LetOp>(named.getDefiningOp()) && named.hasOneUse() &&
           isa<CastOp>(named.getFirstUse()->getOwner()))
      named = named.getFirstUse()->getOwner()->getResult();
    stem = describe(value, names);
    for (const Use *use : named.getUses())
      if (!isa<LocalOp, LetOp>(op) && isa<LetOp>(use->getOwner()) &&
          placement.isFolded(use->getOwner()->getResult()))
        stem = textOf(use->getOwner(), "name");
  }
  stem = toIdentifier(stem);

  std::string name = stem;
  if (stem == "i" && op && !op->getAttr("count"))
    for (const char *counter : {"j", "k", "ii", "jj", "kk"})
      name = takenNames.contains(name) ? counter : name;
  // A copy of a variable, or the data of a descriptor, is told apart from the variable itself.
  const bool isPointer = isa<PointerType>(value.getType());
  if (takenNames.contains(name) &&
      (isa<LoadOp, CastOp, AddOp>(op) || (isPointer && isa<LetOp>(op))) &&
      stem.find('_') == std::string::npos && stem != "value" && stem != "values" &&
      stem != "text" && stem != "mask" && stem != "io")
    name = stem += isPointer ? "_data" : "_value";
  // Starting from the last suffix keeps this linear when one stem is used thousands of times.
  constexpr unsigned reusedSuffixes = 8;
  for (unsigned suffix = 2; takenNames.contains(name); ++suffix)
    name =
        stem + std::to_string(suffix < reusedSuffixes ? suffix : reusedSuffixes + suffixes[stem]++);
  takenNames.insert(name);
  scopedNames.push_back(name);
  return names[value.getNumber()] = std::move(name);
}

const std::string &VariableNames::rename(Value value, std::string name) {
  while (!takenNames.insert(name).second)
    name += '_';
  return names[value.getNumber()] = std::move(name);
}

void VariableNames::closeScope(size_t scope) {
  for (; scopedNames.size() > scope; scopedNames.pop_back())
    takenNames.erase(scopedNames.back());
}

} // namespace abies::c
