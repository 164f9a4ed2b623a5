// Large arrays of numbers as the assembler's `.incbin`. As text, a C compiler takes about a second
// and 50 MB for each megabyte.
#include "abies/ir/Analysis.h"
#include "abies/ir/ShapedTypes.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::c {
namespace {

using namespace emitc;

/// The bytes of an array that C stores just as the IR does, or nothing.
std::string_view findBytes(DataOp data) {
  const Block *initializer = data.region("initializer").front();
  const auto elements =
      initializer ? initializer->back()->getOperand(0).getDefiningOp<ElementsOp>() : ElementsOp();
  if (!elements || data->getAttr(kRepeatsAttr) || data->getAttr(kThreadLocalAttr))
    return {};
  const auto values = elements.attr<DenseElementsAttr>("values");
  const auto widthOf = [](Type type) -> unsigned {
    if (const auto integer = dyn_cast<IntegerType>(type))
      return integer.getWidth();
    return isa<FloatType>(type) ? cast<FloatType>(type).getWidth() : 0;
  };
  const unsigned width = widthOf(values.getElementType());
  const bool isSame = width == widthOf(data.attr<TypeAttr>("type").getValue()) &&
                      (width == 8 || width == 16 || width == 32 || width == 64);
  return isSame && !values.isSplat() ? values.getRawData() : std::string_view();
}

} // namespace

bool printIncludedData(DataOp data, const PrintOptions &options, std::string &out) {
  constexpr size_t fewestBytes = size_t{1} << 18;
  constexpr int64_t leastAlignment = 64;
  const bool isPublic = data.getLinkage() == Linkage::Public;
  if (!options.storeBytes || (!isPublic && data.getLinkage() != Linkage::Static))
    return false;
  const std::string_view bytes = findBytes(data);
  const std::string path = bytes.size() >= fewestBytes ? options.storeBytes(bytes) : "";
  if (path.empty())
    return false;

  const std::string name(getSymbolName(data).getValue());
  const bool isConstant = data.hasAttr("constant");
  out += isPublic ? "extern " : "__attribute__((__visibility__(\"hidden\"))) extern ";
  out += isConstant ? "const " : "";
  appendDeclaration(out, data.attr<TypeAttr>("type").getValue(), name,
                    data.attr<IntegerAttr>("count").getInt());

  const auto alignment = data.attr<IntegerAttr>("alignment");
  std::string lines = isConstant ? ".pushsection .rodata." + name + ",\"a\""
                                 : ".pushsection .data." + name + ",\"aw\"";
  lines +=
      "\n.balign " + std::to_string(std::max(alignment ? alignment.getInt() : 0, leastAlignment));
  lines += isPublic ? "\n.globl " + name : "";
  lines += "\n.type " + name + ", \"object\"\n" + name + ":\n.incbin ";
  appendString(lines, path);
  lines += "\n.size " + name + ", " + std::to_string(bytes.size()) + "\n.popsection";
  out += ";\n__asm__(";
  appendString(out, lines);
  out += ");\n";
  return true;
}

} // namespace abies::c
