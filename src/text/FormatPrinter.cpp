// Prints an operation by interpreting its compiled format.
#include "text/Printer.h"

namespace abies {
namespace {

class FormatPrinter {
public:
  FormatPrinter(Printer &printer, const Format &format, Operation *op)
      : printer(printer), format(format), op(op), def(op->getDef()) {}

  void print(const std::vector<FormatElement> &elements) {
    for (const FormatElement &element : elements)
      print(element);
  }

private:
  [[gnu::always_inline]] void print(const FormatElement &element) {
    if (element.spaceBefore)
      printer << ' ';
    switch (element.kind) {
    case ElementKind::Literal:
      printer << element.spelling;
      break;
    case ElementKind::Space:
      printer << element.text;
      break;
    case ElementKind::Newline:
      printer.printNewline();
      break;
    case ElementKind::Optional:
      if (isPresent(element.anchor.front()) != element.inverted)
        print(element.children);
      else if (!element.alternative.empty())
        print(element.alternative);
      break;
    case ElementKind::Clauses:
      print(element.children);
      break;
    case ElementKind::Clause:
      if (isPresent(element)) {
        printer << element.spelling;
        print(element.children);
      }
      break;
    case ElementKind::Operands:
      printer << getValues(element.index);
      break;
    case ElementKind::Attribute:
      printAttribute(element);
      break;
    case ElementKind::Regions:
      printRegions(select(op->getRegions(), def.regions, element.index));
      break;
    case ElementKind::Successors:
      printSuccessors(select(op->getSuccessors(), def.successors, element.index));
      break;
    case ElementKind::Types:
      printTypes(element);
      break;
    case ElementKind::FunctionalType:
      printer.printFunctionalType(getValues(element.index), getValues(element.secondIndex));
      break;
    case ElementKind::AttrDict:
    case ElementKind::AttrDictWithKeyword:
      printer.printFormatAttrDict(op, format, element.kind == ElementKind::AttrDictWithKeyword);
      break;
    default:
      break;
    }
  }

  ValueRange getValues(uint32_t group) const {
    if (group < def.operands.size())
      return op->getOperandGroup(group);
    if (group == kAll)
      return op->getOperands();
    if (group == kAllResults || def.results.size() == 1)
      return op->getResults();
    return op->getResultGroup(group - def.operands.size());
  }

  /// The regions or successors that the declared one at `index` stands for.
  template <typename Item, typename Spec>
  static std::span<Item> select(std::span<Item> all, std::initializer_list<Spec> specs,
                                uint32_t index) {
    if (index == kAll)
      return all;
    return specs.begin()[index].arity == Arity::Variadic ? all.subspan(index)
                                                         : all.subspan(index, 1);
  }

  bool isPresent(const FormatElement &element) const {
    switch (element.kind) {
    case ElementKind::Operands:
    case ElementKind::Types:
    case ElementKind::FunctionalType:
      return !getValues(element.index).empty();
    case ElementKind::Attribute:
    case ElementKind::Flag: {
      const Attribute value = op->getProperties()[element.index];
      const Attribute *defaults = op->getInfo().defaults;
      return value && !(defaults && defaults[element.index] == value);
    }
    case ElementKind::Regions: {
      const std::span<Region> regions = select(op->getRegions(), def.regions, element.index);
      return regions.size() > 1 || (!regions.empty() && !regions.front().empty());
    }
    case ElementKind::Successors:
      return !select(op->getSuccessors(), def.successors, element.index).empty();
    default:
      return std::any_of(element.children.begin(), element.children.end(),
                         [&](const FormatElement &child) { return isPresent(child); });
    }
  }

  void printTypes(const FormatElement &element) {
    const ValueRange values = getValues(element.index);
    if (!element.qualified && values.size() == 1 && element.index < kAllResults) {
      const ValueSpec &spec = getGroupSpec(def, element.index);
      if (spec.arity == Arity::One && isStrippable(spec.constraint.kind))
        return printer.printStripped(values.front().getType());
    }
    printer.printTypesOf(values);
  }

  void printAttribute(const FormatElement &element) {
    const Attribute value = op->getProperties()[element.index];
    if (!value)
      return;
    const AttrConstraint &constraint = def.attributes.begin()[element.index].constraint;
    if (constraint.enumeration)
      printer.printEnum(*constraint.enumeration, value.integerParams().front());
    else if (constraint.isSymbolName)
      printer.printSymbolName(value.textParam());
    else if (constraint.kind == &DenseArrayAttr::def && constraint.valueType && !element.qualified)
      printIntegerList(cast<DenseArrayAttr>(value));
    else if (constraint.valueType)
      printer.printWithoutType(value);
    else if (isStrippable(constraint.kind) && !element.qualified)
      printer.printStripped(value);
    else
      printer << value;
  }

  void printIntegerList(DenseArrayAttr array) {
    const bool isBoolean = isInteger(array.getElementType(), 1);
    std::string_view separator;
    printer << '[';
    for (const int64_t value : array.getValues()) {
      printer << std::exchange(separator, ", ");
      if (isBoolean)
        printer << (value != 0 ? "true" : "false");
      else
        printer << value;
    }
    printer << ']';
  }

  /// Whether the parser would put back just the terminator that the region has.
  bool hasImpliedTerminator(const Region &region) const {
    const Operation *last = region.hasOneBlock() ? region.front()->back() : nullptr;
    if (!last || last->getName() != def.implicitTerminator)
      return false;
    const std::span<Attribute> properties = last->getProperties();
    return last->getOperands().empty() && last->getResults().empty() &&
           !last->getDiscardableAttrs() &&
           std::none_of(properties.begin(), properties.end(),
                        [](Attribute value) { return static_cast<bool>(value); });
  }

  void printRegions(std::span<Region> regions) {
    std::string_view separator;
    for (Region &region : regions) {
      printer << std::exchange(separator, ", ");
      printer.printRegion(region, true, !hasImpliedTerminator(region));
    }
  }

  void printSuccessors(std::span<Block *> successors) {
    std::string_view separator;
    for (Block *successor : successors)
      printer << std::exchange(separator, ", ") << successor;
  }

  Printer &printer;
  const Format &format;
  Operation *op;
  const OpDef &def;
};

} // namespace

void printWithFormat(Printer &printer, const Format &format, Operation *op) {
  FormatPrinter(printer, format, op).print(format.elements);
}

} // namespace abies
