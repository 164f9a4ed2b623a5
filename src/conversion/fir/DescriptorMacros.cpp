#include "conversion/fir/DescriptorMacros.h"

#include "conversion/fir/Descriptor.h"
#include "target/c/Printer.h"

namespace abies::lowering {
namespace {

std::string_view getSpelling(Value value) {
  const auto literal = stripCasts(value).getDefiningOp<emitc::LiteralOp>();
  return literal ? literal.getValue() : "";
}

bool areEqual(Value left, Value right) {
  return left && right &&
         (left == right || (constantOf(left) && constantOf(left) == constantOf(right)));
}

class DescriptorSpeller {
public:
  DescriptorSpeller(FunctionLowering &lowering, Box &box, fir::BaseBoxType target)
      : lowering(lowering), b(lowering.b), box(box), fields(lowering, &box),
        isExtended(hasAddendum(target)), type(lowering.types.cell(target)) {}

  Value spell();

private:
  Value spellElement();
  Value spellRecord(Value size);
  Value spellEmpty(bool isPointer);
  Value spellView();
  Value spellShaped(const std::string &prefix);
  bool isEmpty();
  bool isPlainMatrix();
  /// The whole of a descriptor in memory, as it was when the program read it; or null.
  Value readWhole(Box *source);

  Value word(std::string_view text) { return b.literal(text, b.types.i32); }
  Value apply(const std::string &macro, ValueRange arguments) {
    return b.macro(macro, type, arguments, unwritten);
  }

  FunctionLowering &lowering;
  CBuilder &b;
  Box &box;
  Descriptor fields;
  bool isExtended;
  Type type;
  /// What the macro refers to, or evaluates again, beyond what its arguments show.
  SmallVector<Value> unwritten;
  std::string definition;
};

Value DescriptorSpeller::readWhole(Box *source) {
  if (!source || !source->memory || isGenericBox(source->type))
    return {};
  const Value whole = Descriptor(lowering, source).readWhole();
  unwritten.push_back(whole);
  return whole;
}

Value DescriptorSpeller::spellRecord(Value size) {
  const auto address = stripCasts(fields.getTypeInfo()).getDefiningOp<emitc::DataAddressOp>();
  if (!address || !constantOf(size))
    return {};
  const StringAttr description = address.attr<SymbolRefAttr>("symbol").getRoot();
  const std::string name(lowering.symbols.getShortName(description));
  if (name.empty())
    return {};
  // The size is part of the definition, so it must be the type's own.
  if (constantOf(size) != lowering.symbols.getDescribedSize(description))
    return {};
  definition = "#define ABIES_ELEMENT_" + name + " ABIES_RECORD(" +
               std::string(description.getValue()) + ", " + std::to_string(*constantOf(size)) + ")";
  unwritten.push_back(address.result());
  return word(name);
}

Value DescriptorSpeller::spellElement() {
  if (isExtended && box.typeSource && hasAddendum(box.typeSource->type) &&
      fir::isPolymorphic(box.typeSource->type))
    if (const Value whole = readWhole(box.typeSource))
      return b.macro("CLASS", {}, {whole});

  const Value code = fields.getTypeCode(), size = fields.getElementSize();
  const std::string_view name = getSpelling(code);
  if (isExtended) {
    if (const Value record = name == "ABIES_DERIVED" ? spellRecord(size) : Value())
      return record;
    const Value description = fields.getTypeInfo();
    if (name == "ABIES_TYPE_OTHER" && constantOf(size) == 0 && getSpelling(description) == "NULL")
      return word("UNLIMITED");
    unwritten.push_back(size);
    return b.macro("DYNAMIC", {}, {code, size, description});
  }

  constexpr std::string_view numbers[] = {"ABIES_INTEGER", "ABIES_UNSIGNED", "ABIES_LOGICAL",
                                          "ABIES_REAL", "ABIES_COMPLEX"};
  const auto startsName = [&](std::string_view category) { return name.starts_with(category); };
  if (std::ranges::any_of(numbers, startsName) && constantOf(size) > 0)
    return word(name.substr(name.find('_') + 1));
  if (box.rank > 0)
    unwritten.push_back(size);
  if (name != "ABIES_CHARACTER1")
    return b.macro("INTRINSIC", {}, {code, size});
  return constantOf(size) == 0 ? word("STRING") : b.macro("CHARACTER", {}, {size});
}

bool DescriptorSpeller::isEmpty() {
  for (int dimension = 0; dimension < box.rank; ++dimension)
    if (constantOf(fields.getExtent(dimension)) != 0)
      return false;
  return getSpelling(fields.getBase()) == "NULL";
}

Value DescriptorSpeller::spellEmpty(bool isPointer) {
  const Value element = spellElement();
  if (!b.localsEnd)
    return apply(isPointer ? "ABIES_INITIALLY_NULL" : "ABIES_INITIALLY_UNALLOCATED",
                 {element, b.index(box.rank)});
  const std::string macro = isPointer ? "ABIES_NULLIFIED" : "ABIES_UNALLOCATED";
  return box.rank == 0 ? apply(macro, {element})
                       : apply(macro + "_ARRAY", {element, b.index(box.rank)});
}

/// Null unless the box is all of another that is in memory.
Value DescriptorSpeller::spellView() {
  constexpr int highestRank = 3;
  Box *source = box.shapeSource;
  if (!source || box.rank > highestRank)
    return {};
  if (box.rank == 0) {
    const bool isClass = isExtended && source == box.typeSource && fir::isPolymorphic(source->type);
    const Value whole = isClass ? readWhole(source) : Value();
    return whole ? apply("ABIES_CLASS_OF", {whole}) : whole;
  }
  const Value whole = readWhole(source);
  return whole ? apply("ABIES_VIEW", {spellElement(), b.index(box.rank), whole}) : whole;
}

bool DescriptorSpeller::isPlainMatrix() {
  const auto columns = fields.getStride(1).getDefiningOp<emitc::MulOp>();
  const std::optional<int64_t> size = constantOf(fields.getElementSize()),
                               rows = constantOf(fields.getExtent(0)),
                               stride = constantOf(fields.getStride(1));
  if (size && rows && stride)
    return *size > 0 && *stride % *size == 0 && *stride / *size == *rows;
  return columns && areEqual(columns->getOperand(0), fields.getElementSize()) &&
         areEqual(columns->getOperand(1), fields.getExtent(0));
}

Value DescriptorSpeller::spellShaped(const std::string &prefix) {
  // The macros cast it.
  const Value data = stripPointerCasts(fields.getBase());
  if (box.rank == 0 && prefix == "ABIES_" && !isExtended &&
      getSpelling(fields.getTypeCode()) == "ABIES_CHARACTER1")
    return apply("ABIES_TEXT", {data, fields.getElementSize()});
  const Value element = spellElement();
  if (box.rank == 0)
    return apply(prefix + "SCALAR", {element, data});

  const bool startsPlainly =
      constantOf(fields.getLower(0)) == 1 && areEqual(fields.getStride(0), fields.getElementSize());
  if (startsPlainly && box.rank == 1)
    return apply(prefix + "VECTOR", {element, data, fields.getExtent(0)});
  if (startsPlainly && box.rank == 2 && constantOf(fields.getLower(1)) == 1 && isPlainMatrix()) {
    unwritten.push_back(fields.getExtent(0));
    return apply(prefix + "MATRIX", {element, data, fields.getExtent(0), fields.getExtent(1)});
  }
  SmallVector<Value> arguments = {element, b.index(box.rank), data};
  const Type triple = emitc::ArrayType::get({3}, b.types.i64);
  for (int index = 0; index < box.rank; ++index)
    arguments.push_back(b.aggregate(
        triple, {fields.getLower(index), fields.getExtent(index), fields.getStride(index)}));
  return apply(prefix + "ARRAY", arguments);
}

Value DescriptorSpeller::spell() {
  const std::string_view role = getSpelling(fields.getAttribute());
  if (role.empty() || box.rank < 0 ||
      type != getDescriptorStruct(b.getContext(), box.rank, isExtended))
    return {};
  const bool isPointer = role == "ABIES_POINTER", isView = role == "ABIES_OTHER";
  Value value;
  if (!isView && isEmpty())
    value = spellEmpty(isPointer);
  else if (!b.localsEnd)
    return {};
  else if (isView)
    value = spellView();
  if (!value)
    value = spellShaped(isView ? "ABIES_" : isPointer ? "ABIES_POINTER_" : "ABIES_ALLOCATED_");
  if (!definition.empty())
    value.getDefiningOp()->setAttr(c::kDefinitionAttr, b.text(definition));
  return value;
}

} // namespace

Value spellDescriptor(FunctionLowering &lowering, Box &box, fir::BaseBoxType target) {
  return DescriptorSpeller(lowering, box, target).spell();
}

} // namespace abies::lowering
