// The part of ExpressionPrinter that writes braced initializers. Zeros are left out and repeats are
// written once, so the text grows with what the data says rather than with its size.
#include "abies/ir/ShapedTypes.h"
#include "target/c/ExpressionPrinter.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::c {
namespace {

using namespace emitc;

/// Fewer equal elements than this are simply listed.
constexpr int64_t shortestRun = 10;

void appendScalar(std::string &out, DenseElementsAttr values, int64_t index, unsigned part,
                  Type target) {
  const FloatBits bits = values.getBits(index, part);
  const auto real = dyn_cast<FloatType>(values.getScalarType());
  if (real && real.getWidth() > 16)
    appendFloat(out, real.getKind(), bits, true);
  else if (real)
    out += std::to_string(bits.low);
  else if (isOpaque(target, "abies_int128") || isOpaque(target, "abies_uint128"))
    out += "ABIES_INT128(" + std::to_string(bits.high) + "u, " + std::to_string(bits.low) + "u)";
  else if (isInteger(values.getScalarType(), 1))
    out += bits.low ? '1' : '0';
  else if (const auto integer = dyn_cast<IntegerType>(target))
    appendInteger(out, values.getInt(index, part), integer);
  else
    out += std::to_string(values.getInt(index, part));
}

} // namespace

void ExpressionPrinter::printInitializerDefinition(Operation *op) {
  const auto string = dyn_cast<StringOp>(op);
  if (isa<AggregateOp>(op))
    printBraces(op);
  else if (const auto elements = dyn_cast<ElementsOp>(op))
    printElements(elements);
  else if (string && isa<ArrayType>(string.result().getType()))
    printCharacters(string.attr<StringAttr>("bytes").getValue());
  else
    printConvertedDefinition(op);
}

void ExpressionPrinter::printInitializer(Value value) {
  if (Operation *op = getFolded(value))
    printInitializerDefinition(op);
  else
    print(value);
}

void ExpressionPrinter::printRun(int64_t count, FunctionRef<void()> printElement) {
  // "abies.h" has a macro for each of these counts.
  constexpr int64_t largestMacro = 1000000;
  std::string_view separator;
  for (int64_t repeat = largestMacro; count > 0; repeat /= 10) {
    for (; count >= repeat; count -= repeat) {
      out += std::exchange(separator, ", ");
      out += repeat > 1 ? "ABIES_TIMES_" + std::to_string(repeat) + "(" : "";
      printElement();
      out += repeat > 1 ? ")" : "";
    }
  }
}

void ExpressionPrinter::printBraces(Operation *op) {
  const auto aggregate = cast<AggregateOp>(op);
  const auto unwritten = op->getAttr<IntegerAttr>(kUnwrittenAttr);
  const size_t numWritten = op->getOperands().size() - (unwritten ? unwritten.getUInt() : 0);
  const ValueRange elements =
      op->getOperands().slice(0, std::min(numWritten, op->getOperands().size()));
  const auto runs = aggregate.attr<DenseArrayAttr>("runs");
  const auto macro = op->getAttr<StringAttr>(kMacroAttr);
  const auto designators = op->getAttr<ArrayAttr>(kDesignatorsAttr);
  out += macro ? std::string(macro.getValue()) + "(" : elements.empty() ? "{0" : "{";
  if (const auto member = aggregate.attr<StringAttr>("member"))
    out += "." + std::string(member.getValue()) + " = ";
  int64_t next = 0;
  for (size_t index = 0; index < elements.size(); ++index) {
    const int64_t first = runs ? runs.getValues()[2 * index] : next;
    const int64_t count = runs ? runs.getValues()[2 * index + 1] : 1;
    out += index > 0 ? ", " : "";
    if (first != next)
      out += "[" + std::to_string(first) + "] = ";
    if (designators && index < designators.size() && !designators[index].textParam().empty())
      out += "." + std::string(designators[index].textParam()) + " = ";
    printRun(count, [&] {
      macro ? printMacroArgument(elements[index]) : printInitializer(elements[index]);
    });
    next = first + count;
  }
  out += macro ? ')' : '}';
}

void ExpressionPrinter::printElements(ElementsOp elements) {
  const auto values = elements.attr<DenseElementsAttr>("values");
  const Type target = cast<ArrayType>(elements.result().getType()).getElementType();
  const bool isComplex = isa<ComplexType>(values.getElementType());
  const size_t size = DenseElementsAttr::getScalarSize(values.getElementType()) << isComplex;
  const int64_t total = values.getNumElements();
  const auto bytesOf = [&](int64_t index) {
    return values.getRawData().substr(values.isSplat() ? 0 : index * size, size);
  };

  out += '{';
  int64_t next = 0;
  for (int64_t first = 0, end = 0; first < total; first = end) {
    for (end = values.isSplat() ? total : first + 1; end < total && bytesOf(end) == bytesOf(first);)
      ++end;
    const bool isZero = bytesOf(first).find_first_not_of('\0') == std::string_view::npos;
    if (isZero && end - first >= shortestRun)
      continue;
    out += next > 0 ? ", " : "";
    if (first != next)
      out += "[" + std::to_string(first) + "] = ";
    printRun(end - first, [&] {
      out += isComplex ? "{" : "";
      appendScalar(out, values, first, 0, target);
      if (isComplex) {
        out += ", ";
        appendScalar(out, values, first, 1, target);
        out += '}';
      }
    });
    next = end;
  }
  out += next == 0 ? "0}" : "}";
}

void ExpressionPrinter::printCharacters(std::string_view bytes) {
  bytes = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
  if (bytes.size() <= kLongestString)
    return appendString(out, bytes);
  out += '{';
  for (size_t first = 0, end = 0; first < bytes.size(); first = end) {
    end = std::min(bytes.find_first_not_of(bytes[first], first), bytes.size());
    out += first > 0 && !out.ends_with("= ") ? ", " : "";
    const auto count = static_cast<int64_t>(end - first);
    if (bytes[first] == '\0' && count >= shortestRun)
      out += "[" + std::to_string(end) + "] = ";
    else
      printRun(count, [&] { appendCharacter(out, bytes[first]); });
  }
  out += '}';
}

} // namespace abies::c
