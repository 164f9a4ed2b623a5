// The operations that make descriptors: fir.embox, fir.rebox and their kin.
#include "abies/ir/ShapedTypes.h"
#include "conversion/fir/Descriptor.h"
#include "conversion/fir/Subscripts.h"
#include "conversion/lowering/Families.h"
#include "transforms/Attributes.h"

namespace abies::lowering {
namespace {

Type elementOf(Type type) { return fir::unwrapSequence(fir::getReferencedType(type)); }

/// An empty dimension's lower bound is 1.
Value normalizeLower(CBuilder &b, Value lower, Value extent) {
  if (constantOf(lower) == 1)
    return lower;
  return b.select(b.compare(CmpPredicate::Eq, extent, b.index(0)), b.index(1), lower);
}

/// Gives a box the type, size and description of `element`, whose size may be known already.
void setStaticType(FunctionLowering &lowering, Box &box, Type element, Value length) {
  CBuilder &b = lowering.b;
  const Value cells = getCellCount(lowering, element, length);
  box.elementSize =
      cells ? b.mul(cells, b.index(lowering.types.get(element).cellSize)) : b.index(0);
  box.typeCode = getTypeCode(b, element);
  box.typeInfo = lowering.getTypeInfo(element);
  box.typeSource = nullptr;
}

void copyDynamicType(FunctionLowering &lowering, Box &box, Value sourceValue) {
  Box *original = lowering[sourceValue].box;
  Descriptor source(lowering, original);
  box.typeSource = original->memory ? original : original->typeSource;
  box.elementSize = source.getElementSize();
  box.typeCode = source.getTypeCode();
  box.typeInfo = source.getTypeInfo();
}

/// Lays the extents out one after another, starting from the given distance between elements.
void setDimensions(CBuilder &b, Box &box, const Bounds &bounds, Value stride, Value step) {
  box.dimensions.clear();
  for (size_t dimension = 0; dimension < bounds.extents.size(); ++dimension) {
    const Value extent = bounds.extents[dimension];
    box.dimensions.push_back(
        {normalizeLower(b, bounds.getLower(b, dimension), extent), extent, stride, step});
    stride = b.mul(stride, extent);
    step = step ? b.mul(step, extent) : step;
  }
  box.rank = static_cast<int>(box.dimensions.size());
}

/// Applies a slice to `whole`, whose subscripts start at `bounds.lowers`. The result's elements
/// have the type that is left in `element`, and `length` if they are substrings.
bool applySlice(FunctionLowering &lowering, Operation *op, Value sliceValue, Descriptor whole,
                int rank, const Bounds &bounds, Box &result, Type &element, Value &length) {
  CBuilder &b = lowering.b;
  const auto slice = sliceValue.getDefiningOp<fir::SliceOp>();
  const ValueRange triples = slice ? slice.operands("triples") : ValueRange();
  if (!slice || triples.size() != 3 * static_cast<size_t>(rank))
    return lowering.refuse(op) << ": its slice is not made where it can be seen";
  const ValueRange substring = slice.operands("substr");
  const bool takesParts = !slice.operands("fields").empty() || !substring.empty();

  SmallVector<Value> first;
  result.dimensions.clear();
  for (int dimension = 0; dimension < rank; ++dimension) {
    const Value start = lowering.getIndex(triples[3 * dimension]);
    first.push_back(fromLowerBound(b, start, bounds.getLower(b, dimension)));
    if (slice.isScalarSubscript(dimension))
      continue;
    const Value stop = lowering.getIndex(triples[3 * dimension + 1]);
    const Value skip = lowering.getIndex(triples[3 * dimension + 2]);
    const Value count = constantOf(skip) == -1 ? b.add(b.sub(start, stop), b.index(1))
                                               : b.div(b.add(b.sub(stop, start), skip), skip);
    // An empty `a(0:1:-1)` starts before its array, where C has no address. `a(n+1:n)` has one.
    if (constantOf(skip).value_or(0) <= 0)
      first.back() =
          b.select(b.compare(CmpPredicate::Gt, count, b.index(0)), first.back(), b.index(0));
    const Value step = takesParts ? Value() : whole.getStep(dimension);
    result.dimensions.push_back({b.index(1), b.max(count, b.index(0)),
                                 b.mul(whole.getStride(dimension), skip),
                                 step ? b.mul(step, skip) : step});
  }
  // The subscripts of an empty section may lie anywhere.
  if (std::ranges::any_of(result.dimensions,
                          [](const Box::Dimension &kept) { return constantOf(kept.extent) == 0; }))
    std::ranges::fill(first, b.index(0));
  result.rank = static_cast<int>(result.dimensions.size());
  result.base = followPath(lowering, op, whole.getElement(element, first), element,
                           slice.operands("fields"), Reach::EachElement);
  if (result.base && !substring.empty()) {
    result.base = b.offset(result.base, lowering.getIndex(substring[0]));
    length = lowering.getIndex(substring[1]);
    element = fir::CharacterType::get(b.getContext(), lowering.types.get(element).cellSize,
                                      fir::CharacterType::kUnknownLength);
  }
  return static_cast<bool>(result.base);
}

/// Puts in the strides and the offset of a layout map, which counts elements from zero.
bool applyLayout(FunctionLowering &lowering, Operation *op, Attribute layout, Box &box) {
  CBuilder &b = lowering.b;
  const auto map = dyn_cast<AffineMap>(layout);
  const std::vector<int64_t> shape(box.rank, ShapedType::kDynamic);
  std::vector<int64_t> strides;
  int64_t offset = 0;
  if (!map || static_cast<int>(map.getNumDims()) != box.rank || map.getNumSymbols() > 0)
    return lowering.refuse(op) << ": its layout map is not strided";
  if (map.isIdentity())
    return true;
  if (!getStridesAndOffset(MemRefType::get(shape, b.types.i8, layout), strides, offset) ||
      std::ranges::count(strides, ShapedType::kDynamic) || offset == ShapedType::kDynamic)
    return lowering.refuse(op) << ": its layout map is not strided";
  box.base = b.offsetBytes(box.base, b.mul(b.index(offset), box.elementSize), pointeeOf(box.base));
  for (int dimension = 0; dimension < box.rank; ++dimension) {
    box.dimensions[dimension].step = b.index(strides[dimension]);
    box.dimensions[dimension].stride = b.mul(box.dimensions[dimension].step, box.elementSize);
  }
  return true;
}

void defineBox(FunctionLowering &lowering, Operation *op, Box result, Type element) {
  const auto type = cast<fir::BaseBoxType>(op->getResult().getType());
  if (!type.isAssumedRank() && static_cast<int>(type.getRank()) != result.rank &&
      !isGenericBox(type)) {
    lowering.refuse(op) << ": its operands do not give the rank of its type";
    return;
  }
  // Steps count elements of the type that they were worked out for.
  const auto from = dyn_cast<fir::CharacterType>(element),
             to = dyn_cast<fir::CharacterType>(elementOf(type));
  if (elementOf(type) != element && !(from && to && to.hasDynamicLength()))
    for (Box::Dimension &dimension : result.dimensions)
      dimension.step = {};
  result.type = type;
  if (type.isAssumedRank() || static_cast<int>(type.getRank()) != result.rank) {
    const std::vector<int64_t> shape(result.rank, fir::SequenceType::kUnknownExtent);
    Type described =
        shape.empty() ? elementOf(type) : fir::SequenceType::get(shape, elementOf(type));
    if (type.isPointer() || type.isAllocatable())
      described =
          type.isPointer() ? Type(fir::PointerType::get(described)) : fir::HeapType::get(described);
    result.type = isa<fir::ClassType>(type) ? fir::BaseBoxType(fir::ClassType::get(described))
                                            : fir::BoxType::get(described);
  }
  lowering[op->getResult()] = {.box = lowering.newBox(result)};
}

void lowerEmbox(FunctionLowering &lowering, fir::EmboxOp op) {
  CBuilder &b = lowering.b;
  const auto type = cast<fir::BaseBoxType>(op.result().getType());
  const Value memory = op.operand("memref");
  const Type stored = fir::getPointeeType(memory.getType());
  Type element = fir::unwrapSequence(stored);
  Value length = getLength(lowering, op.operands("typeparams"));
  if (const auto given = dyn_cast<fir::CharacterType>(elementOf(type));
      !length && given && !given.hasDynamicLength())
    length = b.index(given.getLength());
  Bounds bounds;
  if (!getBounds(lowering, op, op.operand("shape"), bounds) ||
      !completeExtents(lowering, op, stored, bounds))
    return;

  // First the whole object, and then what the slice takes of it.
  const bool isDynamic = fir::isPolymorphic(type) && op.getSourceBox();
  Box whole = {.type = isDynamic ? fir::BaseBoxType(fir::ClassType::get(stored))
                                 : fir::BoxType::get(stored),
               .base = lowering.viewAs(lowering[memory].value, stored)};
  setStaticType(lowering, whole, element, length);
  if (isDynamic)
    copyDynamicType(lowering, whole, op.getSourceBox());
  if (op.getTdesc()) {
    whole.typeSource = nullptr;
    whole.typeInfo = lowering.get(op.getTdesc());
    whole.elementSize = b.compute("abies_size_of_type", b.types.i64, {whole.typeInfo});
  }
  const bool isCounted = !isDynamic && !op.getTdesc() && !isa<NoneType>(element);
  setDimensions(b, whole, bounds, whole.elementSize, isCounted ? b.index(1) : Value());
  const Attribute layout = type.getLayoutMap() ? type.getLayoutMap() : op.attr("accessMap");
  if (layout && !applyLayout(lowering, op, layout, whole))
    return;

  Box result = whole;
  const Type original = element;
  const Value wholeLength = length;
  if (op.operand("slice") &&
      !applySlice(lowering, op, op.operand("slice"), Descriptor(lowering, &whole), whole.rank,
                  bounds, result, element, length))
    return;
  if (!fir::isPolymorphic(type))
    setStaticType(lowering, result, elementOf(type), length);
  else if (element != original || length != wholeLength)
    setStaticType(lowering, result, element, length);
  defineBox(lowering, op, result, element);
}

void lowerRebox(FunctionLowering &lowering, fir::ReboxOp op) {
  CBuilder &b = lowering.b;
  const auto type = cast<fir::BaseBoxType>(op.result().getType());
  const auto inputType = cast<fir::BaseBoxType>(op.operand("box").getType());
  Descriptor input(lowering, op.operand("box"));
  const Box &source = *lowering[op.operand("box")].box;
  Type element = elementOf(inputType);
  Bounds bounds;
  if (!getBounds(lowering, op, op.operand("shape"), bounds))
    return;
  if (source.rank < 0) {
    lowering.refuse(op) << " of an assumed rank";
    return;
  }

  if (op->getAttr(kLendsDescriptorAttr) && source.memory) {
    lowering[op.result()] = {.box = Descriptor::inMemory(lowering, type, source.memory, true)};
    return;
  }

  Box result = {.rank = source.rank, .base = input.getBase(), .name = source.name};
  Value length;
  if (op.operand("slice")) {
    if (!applySlice(lowering, op, op.operand("slice"), input, source.rank, bounds, result, element,
                    length))
      return;
  } else if (!bounds.extents.empty()) {
    setDimensions(b, result, bounds, source.rank ? input.getStride(0) : input.getElementSize(),
                  source.rank ? input.getStep(0) : Value());
  } else {
    for (int dimension = 0; dimension < source.rank; ++dimension) {
      const Value extent = input.getExtent(dimension);
      result.dimensions.push_back({normalizeLower(b, bounds.getLower(b, dimension), extent), extent,
                                   input.getStride(dimension), input.getStep(dimension)});
    }
    if (bounds.lowers.empty())
      result.shapeSource = source.memory ? lowering[op.operand("box")].box : source.shapeSource;
  }

  const bool isWholeElement = element == elementOf(inputType) && !length;
  if (fir::isPolymorphic(type) && isWholeElement) {
    copyDynamicType(lowering, result, op.operand("box"));
  } else {
    const Type described = fir::isPolymorphic(type) ? element : elementOf(type);
    const CType &layout = lowering.types.get(described);
    if (!length && layout.cells < 0)
      length = isWholeElement ? b.div(input.getElementSize(), b.index(layout.cellSize))
                              : getCellCount(lowering, element, {});
    setStaticType(lowering, result, described, length);
  }
  defineBox(lowering, op, result, element);
}

void lowerReboxAssumedRank(FunctionLowering &lowering, fir::ReboxAssumedRankOp op) {
  CBuilder &b = lowering.b;
  const auto type = cast<fir::BaseBoxType>(op.result().getType());
  const Value source = op.operand("box");
  const Value from = lowering[source].box ? lowering.get(source) : lowering[source].value;
  const Value copy = b.local(".any_rank", lowering.types.cell(type));
  // A descriptor that is not polymorphic takes its declared type.
  const Value declared =
      fir::isPolymorphic(type) ? b.zero(b.types.typeInfoPointer) : lowering.getTypeInfo(type);
  const char *attribute = type.isPointer()       ? "ABIES_POINTER"
                          : type.isAllocatable() ? "ABIES_ALLOCATABLE"
                                                 : "ABIES_OTHER";
  constexpr const char *modifiers[] = {"ABIES_KEEP_BOUNDS", "ABIES_BOUNDS_FROM_ONE",
                                       "ABIES_BOUNDS_FROM_ZERO"};
  b.callHelper("abies_rebox", {},
               {b.cast(copy, b.types.voidPointer),
                b.cast(from, emitc::PointerType::get(lowering.common.voidType, Qualifiers::Const)),
                declared, b.literal(attribute, b.types.i32),
                b.literal(modifiers[static_cast<size_t>(op.getModifier())], b.types.i32)});
  lowering[op.result()] = {.box = Descriptor::inMemory(lowering, type, copy, true)};
}

Value getAnyDescriptor(FunctionLowering &lowering, Value source) {
  return lowering.b.cast(lowering.get(source),
                         emitc::PointerType::get(lowering.common.voidType, Qualifiers::Const));
}

void lowerPackArray(FunctionLowering &lowering, fir::PackArrayOp op) {
  CBuilder &b = lowering.b;
  const auto type = cast<fir::BaseBoxType>(op.result().getType());
  const Value storage = b.cast(b.local(".packed", lowering.types.cell(type)), b.types.voidPointer);
  const Value original = getAnyDescriptor(lowering, op.operand("array"));
  const Value packed = b.callHelper(
      "abies_repack", original.getType(),
      {storage, original, b.boolean(op.hasAttr("innermost")), b.boolean(!op.hasAttr("no_copy"))});
  lowering[op.result()] = lowering.fromValue(type, b.cast(packed, lowering.types.value(type)));
}

void lowerUnpackArray(FunctionLowering &lowering, fir::UnpackArrayOp op) {
  const Value packed = getAnyDescriptor(lowering, op.operand("temp"));
  const Value original = getAnyDescriptor(lowering, op.operand("original"));
  lowering.b.callHelper("abies_undo_repack", {},
                        {packed, original, lowering.b.boolean(!op.hasAttr("no_copy"))});
}

void lowerEmboxChar(FunctionLowering &lowering, fir::EmboxCharOp op) {
  CBuilder &b = lowering.b;
  Value text = lowering[op.operand("memref")].value;
  if (const auto literal = text.getDefiningOp<emitc::StringOp>();
      literal && op->getAttr(kCopiesLiteralAttr) && !literal.attr("bytes").textParam().empty()) {
    const auto length = static_cast<int64_t>(literal.attr("bytes").textParam().size());
    const Type array = emitc::ArrayType::get({length}, b.types.character);
    const Value contents =
        length == 1 ? b.load(text)
                    : b.create<emitc::StringOp>({array}, {}, {literal.attr("bytes")}).result();
    text = b.create<emitc::TemporaryOp>({text.getType()}, {contents}).result();
  }
  lowering[op.result()] = {text, lowering.getIndex(op.operand("len"))};
}

} // namespace

void addBoxRules(Rules &rules) {
  rules.add<fir::EmboxOp, lowerEmbox>();
  rules.add<fir::ReboxOp, lowerRebox>();
  rules.add<fir::ReboxAssumedRankOp, lowerReboxAssumedRank>();
  rules.add<fir::PackArrayOp, lowerPackArray>();
  rules.add<fir::UnpackArrayOp, lowerUnpackArray>();
  rules.add<fir::EmboxCharOp, lowerEmboxChar>();
}

} // namespace abies::lowering
