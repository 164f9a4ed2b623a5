// The syntax and rules of the operations that make vectors and move their elements.
#include "dialects/common/MixedLists.h"
#include "dialects/vector/Shared.h"

#include <numeric>

namespace abies::vector {
namespace {

/// Checks the shape of the result, and that its elements are those of the first operand.
bool verifyResult(Operation *op, List<int64_t> shape) {
  return verifyShape(op, "result", op->getResult().getType(), shape,
                     getScalarType(op->getOperand(0)));
}

bool verifyElements(Operation *op, ValueRange elements, Value whole) {
  const auto type = cast<VectorType>(whole.getType());
  const std::vector<Type> types = elements.getTypes();
  return (type.getNumElements() == std::ssize(types) &&
          std::ranges::count(types, type.getElementType()) == std::ssize(types)) ||
         op->emitOpError() << "expects one scalar for each element of " << type;
}

template <typename Access> bool verifyPosition(Access op, Value whole, Value part) {
  const auto constants = op.template attr<DenseArrayAttr>("static_position");
  const List<int64_t> position = constants.getValues(), shape = getShape(whole);
  if (!verifyMixedList(op, constants, op.operands("dynamic_position")))
    return false;
  if (position.size() > shape.size())
    return op->emitOpError() << "expected position attribute of rank no greater than vector rank";
  for (size_t index = 0; index < position.size(); ++index)
    if (position[index] != ShapedType::kDynamic &&
        (position[index] < -1 || position[index] >= shape[index]))
      return op->emitOpError() << "expected position attribute #" << index + 1
                               << " to be within the vector or to be -1";
  // A scalar may be a vector of one element.
  if (position.size() == shape.size() && getShape(part) == List<int64_t>{1})
    return verifyShape(op, "part", part.getType(), {1}, getScalarType(whole));
  return verifyShape(op, "part", part.getType(), shape.dropFront(position.size()),
                     getScalarType(whole));
}

/// Checks that a block of `sizes` at `offsets` lies in `shape`, along its leading dimensions.
bool verifyBlock(Operation *op, List<int64_t> shape, List<int64_t> offsets, List<int64_t> sizes,
                 List<int64_t> strides) {
  bool fits = offsets.size() == sizes.size() && sizes.size() <= shape.size() &&
              std::ranges::count(strides, 1) == std::ssize(strides);
  for (size_t index = 0; fits && index < sizes.size(); ++index)
    fits = offsets[index] >= 0 && sizes[index] > 0 && offsets[index] <= shape[index] - sizes[index];
  return fits || op->emitOpError()
                     << "expects a block that lies inside the vector, with strides of 1";
}

/// Pads the shape of a part with leading ones, to the rank of the whole.
bool verifyInsertion(Operation *op, Value part, Value whole, List<int64_t> offsets,
                     List<int64_t> strides) {
  std::vector<int64_t> sizes = getShape(part).toVector();
  if (sizes.size() < getShape(whole).size())
    sizes.insert(sizes.begin(), getShape(whole).size() - sizes.size(), 1);
  return verifyBlock(op, getShape(whole), offsets, sizes, strides) &&
         verifyShape(op, "part", part.getType(), getShape(part), getScalarType(whole));
}

std::vector<int64_t> getShuffledShape(Type first, size_t count) {
  std::vector<int64_t> shape = getShape(first).toVector();
  shape.resize(std::max<size_t>(shape.size(), 1));
  shape.front() = static_cast<int64_t>(count);
  return shape;
}

/// The shape with its last dimension, or an added one, twice as long.
std::vector<int64_t> getDoubledShape(Value half) {
  std::vector<int64_t> shape = getShape(half).toVector();
  if (shape.empty())
    shape.push_back(1);
  shape.back() = std::min(shape.back(), INT64_MAX / 2) * 2;
  return shape;
}

/// How many bits lie along the last dimension. Nothing if that is not known.
std::optional<int64_t> getRowBits(Value vector) {
  const List<int64_t> shape = getShape(vector);
  const Type element = getScalarType(vector);
  const Type held = isa<IndexType>(element) ? IntegerType::get(element.getContext(), 64) : element;
  return VectorType::get({shape.empty() ? 1 : shape.back()}, held).getSizeInBits();
}

} // namespace

bool BroadcastOp::verify() const {
  const List<int64_t> from = getShape(operand("source")), to = getShape(result());
  const auto stretches = [](int64_t size, int64_t wanted) { return size == 1 || size == wanted; };
  if (from.size() > to.size() ||
      !std::ranges::equal(from, to.dropFront(to.size() - from.size()), stretches))
    return op->emitOpError() << "cannot stretch " << operand("source").getType()
                             << " to the shape of its result";
  return verifyResult(op, to);
}

bool FromElementsOp::parse(AsmParser &parser, OpState &state) {
  OperandNames elements;
  const Type type =
      parseOperandsInto(parser, elements) ? parseAttrDictAndType(parser, state) : Type();
  state.resultTypes.push_back(type);
  return type && parser.resolve(elements, std::vector(elements.size(), getScalarType(type)),
                                state.operands);
}

void FromElementsOp::print(AsmPrinter &printer) const {
  printer << ' ' << op->getOperands();
  printer.printAttrDict(op);
  printer << " : " << result().getType();
}

bool FromElementsOp::verify() const { return verifyElements(op, op->getOperands(), result()); }

bool ToElementsOp::parse(AsmParser &parser, OpState &state) {
  constexpr int64_t kMostResults = 1 << 20;
  UnresolvedOperand source;
  const Type type = parser.parseOperand(source) ? parseAttrDictAndType(parser, state) : Type();
  if (const auto vector = dyn_cast<VectorType>(type))
    state.resultTypes.assign(std::min(vector.getNumElements().value_or(0), kMostResults),
                             vector.getElementType());
  return type && parser.resolve(source, type, state.operands);
}

void ToElementsOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("source");
  printer.printAttrDict(op);
  printer << " : " << operand("source").getType();
}

bool ToElementsOp::verify() const {
  return verifyElements(op, op->getResults(), operand("source"));
}

bool StepOp::verify() const {
  return verifyShape(op, "result", result().getType(), {getShape(result()).front()},
                     IndexType::get(op->getContext()));
}

bool ExtractOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand source;
  if (!parser.parseOperand(source) || !parseMixedList(parser, state, "static_position"))
    return false;
  state.groupSizes.clear();
  const Type part = state.resultTypes.emplace_back(parseAttrDictAndType(parser, state));
  const Type whole = part && parser.expect("from") ? parser.parseType() : Type();
  return whole && insertOperand(parser, state, 0, source, whole);
}

void ExtractOp::print(AsmPrinter &printer) const {
  printMixedList(printer << ' ' << operand("source"), getPosition());
  printer.printAttrDict(op, {"static_position"});
  printer << " : " << result().getType() << " from " << operand("source").getType();
}

bool ExtractOp::verify() const { return verifyPosition(*this, operand("source"), result()); }

bool InsertOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand value, dest;
  if (!parser.parseOperand(value) || !parser.expect(",") || !parser.parseOperand(dest) ||
      !parseMixedList(parser, state, "static_position"))
    return false;
  state.groupSizes.clear();
  const Type part = parseAttrDictAndType(parser, state);
  const Type whole =
      state.resultTypes.emplace_back(part && parser.expect("into") ? parser.parseType() : Type());
  return whole && insertOperand(parser, state, 0, value, part) &&
         insertOperand(parser, state, 1, dest, whole);
}

void InsertOp::print(AsmPrinter &printer) const {
  printMixedList(printer << ' ' << operand("valueToStore") << ", " << operand("dest") << ' ',
                 getPosition());
  printer.printAttrDict(op, {"static_position"});
  printer << " : " << operand("valueToStore").getType() << " into " << result().getType();
}

bool InsertOp::verify() const {
  return verifyPosition(*this, operand("dest"), operand("valueToStore"));
}

bool ExtractStridedSliceOp::verify() const {
  const std::vector<int64_t> sizes = getIntegers(attr("sizes"));
  std::vector<int64_t> shape = getShape(operand("source")).toVector();
  if (!verifyBlock(op, shape, getIntegers(attr("offsets")), sizes, getIntegers(attr("strides"))))
    return false;
  std::ranges::copy(sizes, shape.begin());
  return verifyResult(op, shape);
}

bool InsertStridedSliceOp::verify() const {
  return verifyInsertion(op, operand("valueToStore"), operand("dest"), getIntegers(attr("offsets")),
                         getIntegers(attr("strides")));
}

bool ScalableExtractOp::verify() const {
  return verifyInsertion(op, result(), operand("source"), {attr<IntegerAttr>("pos").getInt()}, {});
}

bool ScalableInsertOp::verify() const {
  return verifyInsertion(op, operand("valueToStore"), operand("dest"),
                         {attr<IntegerAttr>("pos").getInt()}, {});
}

bool ShuffleOp::parse(AsmParser &parser, OpState &state) {
  OperandNames sources;
  std::vector<int64_t> mask;
  std::vector<Type> types;
  if (!parseOperandsInto(parser, sources) || !parser.expect("[") ||
      !parser.parseCommaSeparated([&] { return parser.parseInteger(mask.emplace_back()); }) ||
      !parser.expect("]") || !parser.parseOptionalAttrDict(state.attributes) ||
      !parser.expect(":") || !parser.parseTypeList(types))
    return false;
  state.addAttribute("mask", DenseArrayAttr::get(IntegerType::get(parser.getContext(), 64), mask));
  const Type first = types.front();
  state.resultTypes.push_back(
      isa<VectorType>(first)
          ? VectorType::get(getShuffledShape(first, mask.size()), getScalarType(first))
          : first);
  return parser.resolve(sources, types, state.operands);
}

void ShuffleOp::print(AsmPrinter &printer) const {
  const List<int64_t> mask = attr<DenseArrayAttr>("mask").getValues();
  printer << ' ' << op->getOperands() << " [";
  printSeparated(printer, mask.size(), [&](size_t index) { printer << mask[index]; });
  printer << ']';
  printer.printAttrDict(op, {"mask"});
  printer << " : ";
  printer.printTypesOf(op->getOperands());
}

bool ShuffleOp::verify() const {
  const Type first = operand("v1").getType(), second = operand("v2").getType();
  const List<int64_t> mask = attr<DenseArrayAttr>("mask").getValues();
  const auto getLength = [](Type type) {
    return getShape(type).empty() ? 1 : getShape(type).front();
  };
  std::vector<int64_t> secondShape = getShape(first).toVector();
  if (!secondShape.empty())
    secondShape.front() = getLength(second);
  for (size_t index = 0; index < mask.size(); ++index)
    if (mask[index] < -1 || mask[index] - getLength(first) >= getLength(second))
      return op->emitOpError() << "mask index #" << index + 1 << " out of range";
  return verifyShape(op, "second operand", second, secondShape, getScalarType(first)) &&
         verifyResult(op, getShuffledShape(first, mask.size()));
}

bool InterleaveOp::verify() const { return verifyResult(op, getDoubledShape(operand("lhs"))); }

bool DeinterleaveOp::verify() const {
  return verifyShape(op, "source", operand("source").getType(), getDoubledShape(result()),
                     getScalarType(result()));
}

bool TransposeOp::verify() const {
  const List<int64_t> permutation = attr<DenseArrayAttr>("permutation").getValues(),
                      from = getShape(operand("vector"));
  std::vector<int64_t> shape(from.size());
  std::iota(shape.begin(), shape.end(), 0);
  if (!std::ranges::is_permutation(permutation, shape))
    return op->emitOpError() << "expects a permutation of the dimensions of its operand";
  std::ranges::transform(permutation, shape.begin(),
                         [&](int64_t dimension) { return from[dimension]; });
  return verifyResult(op, shape);
}

bool ShapeCastOp::verify() const {
  if (cast<VectorType>(operand("source").getType()).getNumElements() !=
      cast<VectorType>(result().getType()).getNumElements())
    return op->emitOpError() << "has different number of elements at source and result";
  return verifyResult(op, getShape(result()));
}

bool BitCastOp::verify() const {
  const List<int64_t> from = getShape(operand("source")), to = getShape(result());
  const size_t numLeading = from.empty() ? 0 : from.size() - 1;
  return (from.size() == to.size() && from.slice(0, numLeading) == to.slice(0, numLeading) &&
          getRowBits(result()) && getRowBits(operand("source")) == getRowBits(result())) ||
         op->emitOpError() << "must keep the leading dimensions, and the bits along the last one";
}

} // namespace abies::vector
