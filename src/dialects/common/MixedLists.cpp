// Lists that mix constants and values.
#include "dialects/common/MixedLists.h"

namespace abies {

MixedValues mix(List<int64_t> constants, ValueRange values) {
  MixedValues list;
  size_t next = 0;
  for (const int64_t constant : constants)
    list.push_back({constant, constant == ShapedType::kDynamic ? values[next++] : Value()});
  return list;
}

bool parseMixedList(AsmParser &parser, OpState &state, std::string_view attribute,
                    std::string_view brackets) {
  Context &context = parser.getContext();
  const size_t start = state.operands.size();
  std::vector<int64_t> constants;
  const bool parsed =
      parser.parseDelimited(brackets.substr(0, 1), brackets.substr(1), [&]() -> bool {
        int64_t &constant = constants.emplace_back(ShapedType::kDynamic);
        const char next = parser.peek();
        if (next == '-' || (next >= '0' && next <= '9'))
          return parser.parseInteger(constant);
        if (next != '%')
          return parser.emitError() << "expected SSA value or integer";
        UnresolvedOperand operand;
        return parser.parseOperand(operand) &&
               parser.resolve(operand, IndexType::get(context), state.operands);
      });
  state.groupSizes.push_back(static_cast<uint32_t>(state.operands.size() - start));
  state.addAttribute(attribute, DenseArrayAttr::get(IntegerType::get(context, 64), constants));
  return parsed;
}

void printMixedList(AsmPrinter &printer, const MixedValues &list, std::string_view brackets) {
  printer << brackets.front();
  std::string_view separator;
  for (const MixedValue &element : list) {
    printer << std::exchange(separator, ", ");
    if (element.value)
      printer << element.value;
    else
      printer << element.constant;
  }
  printer << brackets.back();
}

bool verifyMixedList(Operation *op, DenseArrayAttr constants, ValueRange values) {
  return std::ranges::count(constants.getValues(), ShapedType::kDynamic) == std::ssize(values) ||
         op->emitOpError() << "must have one operand for each dynamic entry of its list";
}

} // namespace abies
