// Vectors, tensors and memrefs. Each keeps its shape as its integers and its element as its type.
#include "abies/ir/ShapedTypes.h"

#include "ir/CheckedTerms.h"
#include "support/Arithmetic.h"
#include "support/SmallVector.h"

namespace abies {
namespace {

/// Each map of a composition can double the size of the result, so it needs a bound.
constexpr int64_t kMaxComposedSize = 4096;

std::optional<int64_t> getTotalBits(Type type) {
  if (isa<IntegerType, FloatType>(type))
    return getBitWidth(type);
  if (const auto complex = dyn_cast<ComplexType>(type))
    return 2 * getBitWidth(complex.getElementType());
  if (const auto vector = dyn_cast<VectorType>(type))
    return vector.getSizeInBits();
  return std::nullopt;
}

bool verifyRank(List<int64_t> shape, EmitError error) {
  return shape.size() <= ShapedType::kMaxRank || error() << "rank is limited to "
                                                         << ShapedType::kMaxRank;
}

/// The shape with kDynamic for each negative size, so that equal types have equal parameters.
SmallVector<int64_t> normalize(List<int64_t> shape) {
  SmallVector<int64_t> sizes(shape.begin(), shape.end());
  std::ranges::replace_if(sizes, ShapedType::isDynamic, ShapedType::kDynamic);
  return sizes;
}

bool verifyVector(const Params &params, EmitError error) {
  const List<int64_t> shape = params.integers;
  if (!VectorType::isValidElementType(params.types[0]))
    return error() << "failed to verify 'elementType': VectorElementTypeInterface instance";
  if (std::any_of(shape.begin(), shape.end(), [](int64_t size) { return size <= 0; })) {
    Diagnostic report = error() << "vector types must have positive constant sizes but got ";
    for (size_t index = 0; index < shape.size(); ++index)
      report << (index == 0 ? "" : ", ") << shape[index];
    return false;
  }
  if (!params.text.empty() && params.text.size() != shape.size())
    return error() << "number of dims must match, got " << params.text.size() << " and "
                   << shape.size();
  return verifyRank(shape, error);
}

bool verifyTensor(const Params &params, EmitError error) {
  if (!TensorType::isValidElementType(params.types[0]))
    return error() << "invalid tensor element type: " << params.types[0];
  return verifyRank(params.integers, error);
}

bool verifyLayout(Attribute layout, size_t rank, EmitError error) {
  if (const auto map = dyn_cast<AffineMap>(layout))
    return map.getNumDims() == rank ||
           error() << "memref layout mismatch between rank and affine map: " << rank
                   << " != " << map.getNumDims();
  if (const auto strided = dyn_cast<StridedLayoutAttr>(layout))
    return strided.getStrides().size() == rank ||
           error() << "expected the number of strides to match the rank";
  return !layout || error() << "a memref layout must be an affine map or a strided layout";
}

bool verifyMemRef(const Params &params, EmitError error) {
  if (!BaseMemRefType::isValidElementType(params.types[0]))
    return error() << "invalid memref element type";
  const bool ranked = params.attributes.size() == 2;
  if (ranked && !verifyLayout(params.attributes[1], params.integers.size(), error))
    return false;
  const Attribute space = params.attributes[0];
  if (space && isBuiltin(space) && !isa<IntegerAttr, StringAttr, DictionaryAttr, OpaqueAttr>(space))
    return error() << "unsupported memory space Attribute";
  return verifyRank(params.integers, error);
}

/// A byte for each dimension, or nothing if none is scalable.
std::string encodeScalable(List<bool> scalable) {
  if (std::find(scalable.begin(), scalable.end(), true) == scalable.end())
    return {};
  return {scalable.begin(), scalable.end()};
}

Attribute dropIdentity(Attribute layout, size_t rank) {
  const auto map = dyn_cast<AffineMap>(layout);
  return map && map.isIdentity() && map.getNumDims() == rank ? Attribute() : layout;
}

Attribute dropDefaultSpace(Attribute space) {
  const auto number = dyn_cast<IntegerAttr>(space);
  return number && number.getWords() == List<int64_t>{0} ? Attribute() : space;
}

Attribute getSpace(Context &context, unsigned number) {
  return IntegerAttr::get(IntegerType::get(context, 64), number);
}

/// What each `get` does with the result of a check, which has said what is wrong.
template <typename Kind> Kind require(Kind checked) {
  if (!checked)
    reportMisuse(
        "'get' was given parameters that make no type; 'getChecked' returns null for them");
  return checked;
}

template <typename Kind> Kind getValid(Context &context, const Params &params) {
  return require(getCheckedAt<Kind>({}, context, params));
}

} // namespace

bool ShapedType::classof(Term term) { return isa<BaseMemRefType, TensorType, VectorType>(term); }

unsigned ShapedType::getElementTypeBitWidth() const { return getBitWidth(getElementType()); }

bool ShapedType::hasRank() const { return !isa<UnrankedTensorType, UnrankedMemRefType>(*this); }

size_t ShapedType::getRank() const {
  if (getShape().empty() && !hasRank())
    reportMisuse("'" + str() + "' has no rank");
  return getShape().size();
}

int64_t ShapedType::getDimSize(size_t index) const {
  if (index >= getRank())
    reportMisuse("'" + str() + "' has no dimension " + std::to_string(index));
  return getShape()[index];
}

size_t ShapedType::getNumDynamicDims() const { return getDynamicDimIndex(getRank()); }

size_t ShapedType::getDynamicDimIndex(size_t index) const {
  const List<int64_t> before = getShape().slice(0, index);
  return std::count(before.begin(), before.end(), kDynamic);
}

std::optional<int64_t> ShapedType::getNumElements() const {
  if (!hasStaticShape())
    return std::nullopt;
  std::optional<int64_t> count = 1;
  for (const int64_t size : getShape()) {
    if (size == 0)
      return 0;
    if (count)
      count = checkedMultiply(*count, size);
  }
  return count;
}

std::optional<int64_t> ShapedType::getSizeInBits() const {
  if (const auto vector = dyn_cast<VectorType>(*this); vector && vector.isScalable())
    return std::nullopt;
  const std::optional<int64_t> count = getNumElements(), bits = getTotalBits(getElementType());
  return count && bits ? checkedMultiply(*count, *bits) : std::nullopt;
}

constinit const TermDef VectorType::def = {
    .name = "builtin.vector",
    .summary = "A SIMD value of a fixed or scalable shape: `vector<4x[8]xf32>`.",
    .params = {{"shape", ParamKind::IntegerList},
               {"elementType", ParamKind::Type},
               {"scalable", ParamKind::String, true}},
    .verify = verifyVector,
};

VectorType VectorType::get(List<int64_t> shape, Type element, List<bool> scalable) {
  return getValid<VectorType>(
      element.getContext(),
      {.types = {element}, .integers = shape, .text = encodeScalable(scalable)});
}

VectorType VectorType::getChecked(Location location, List<int64_t> shape, Type element,
                                  List<bool> scalable) {
  return getCheckedAt<VectorType>(
      location, element.getContext(),
      {.types = {element}, .integers = shape, .text = encodeScalable(scalable)});
}

bool VectorType::isValidElementType(Type type) {
  return isa<IntegerType, IndexType, FloatType>(type) || !isBuiltin(type);
}

bool TensorType::classof(Term term) { return isa<RankedTensorType, UnrankedTensorType>(term); }

bool TensorType::isValidElementType(Type type) {
  return isa<IntegerType, IndexType, FloatType, ComplexType, VectorType, OpaqueType>(type) ||
         !isBuiltin(type);
}

constinit const TermDef RankedTensorType::def = {
    .name = "builtin.tensor",
    .summary = "An array value of known rank: `tensor<?x4xf32>`.",
    .params = {{"shape", ParamKind::IntegerList},
               {"elementType", ParamKind::Type},
               {"encoding", ParamKind::Attribute, true}},
    .verify = verifyTensor,
};

RankedTensorType RankedTensorType::get(List<int64_t> shape, Type element, Attribute encoding) {
  return getValid<RankedTensorType>(
      element.getContext(),
      {.types = {element}, .attributes = {encoding}, .integers = normalize(shape)});
}

RankedTensorType RankedTensorType::getChecked(Location location, List<int64_t> shape, Type element,
                                              Attribute encoding) {
  return getCheckedAt<RankedTensorType>(
      location, element.getContext(),
      {.types = {element}, .attributes = {encoding}, .integers = normalize(shape)});
}

constinit const TermDef UnrankedTensorType::def = {
    .name = "builtin.unranked_tensor",
    .summary = "An array value of unknown rank: `tensor<*xf32>`.",
    .params = {{"elementType", ParamKind::Type}},
    .verify = verifyTensor,
};

UnrankedTensorType UnrankedTensorType::get(Type element) {
  return getValid<UnrankedTensorType>(element.getContext(), {.types = {element}});
}

UnrankedTensorType UnrankedTensorType::getChecked(Location location, Type element) {
  return getCheckedAt<UnrankedTensorType>(location, element.getContext(), {.types = {element}});
}

bool BaseMemRefType::classof(Term term) { return isa<MemRefType, UnrankedMemRefType>(term); }

bool BaseMemRefType::isValidElementType(Type type) {
  return isa<IntegerType, IndexType, FloatType, ComplexType, VectorType, BaseMemRefType>(type) ||
         !isBuiltin(type);
}

unsigned BaseMemRefType::getMemorySpaceAsInt() const {
  const Attribute space = getMemorySpace();
  return space ? static_cast<unsigned>(cast<IntegerAttr>(space).getUInt()) : 0;
}

constinit const TermDef MemRefType::def = {
    .name = "builtin.memref",
    .summary = "A reference to an array of known rank: `memref<?x4xf32, strided<[8, 1]>, 1>`.",
    .params = {{"shape", ParamKind::IntegerList},
               {"elementType", ParamKind::Type},
               {"memorySpace", ParamKind::Attribute, true},
               {"layout", ParamKind::Attribute, true}},
    .verify = verifyMemRef,
};

MemRefType MemRefType::get(List<int64_t> shape, Type element, Attribute layout,
                           Attribute memorySpace) {
  const Attribute attributes[] = {dropDefaultSpace(memorySpace),
                                  dropIdentity(layout, shape.size())};
  return getValid<MemRefType>(
      element.getContext(),
      {.types = {element}, .attributes = attributes, .integers = normalize(shape)});
}

MemRefType MemRefType::getChecked(Location location, List<int64_t> shape, Type element,
                                  Attribute layout, Attribute memorySpace) {
  const Attribute attributes[] = {dropDefaultSpace(memorySpace),
                                  dropIdentity(layout, shape.size())};
  return getCheckedAt<MemRefType>(
      location, element.getContext(),
      {.types = {element}, .attributes = attributes, .integers = normalize(shape)});
}

MemRefType MemRefType::get(List<int64_t> shape, Type element, List<AffineMap> composition,
                           unsigned memorySpace) {
  return require(getChecked({}, shape, element, composition, memorySpace));
}

MemRefType MemRefType::getChecked(Location location, List<int64_t> shape, Type element,
                                  List<AffineMap> composition, unsigned memorySpace) {
  Context &context = element.getContext();
  const auto isTooLarge = [](AffineExpr expr) { return expr.getSize() > kMaxComposedSize; };
  AffineMap layout;
  for (size_t index = 0; index < composition.size(); ++index) {
    const AffineMap map = composition[index];
    if (layout && layout.getNumResults() != map.getNumDims()) {
      context.emitError(location) << "memref affine map dimension mismatch between affine map "
                                  << index << " and affine map " << index + 1 << ": "
                                  << layout.getNumResults() << " != " << map.getNumDims();
      return {};
    }
    layout = layout ? map.compose(layout) : map;
    if (index > 0 &&
        std::any_of(layout.getResults().begin(), layout.getResults().end(), isTooLarge)) {
      context.emitError(location) << "composition of affine maps is limited to " << kMaxComposedSize
                                  << " operators and operands in a result";
      return {};
    }
  }
  return getChecked(location, shape, element, layout, getSpace(context, memorySpace));
}

AffineMap MemRefType::getLayoutMap() const {
  if (const auto strided = dyn_cast<StridedLayoutAttr>(getLayout()))
    return makeStridedLinearLayoutMap(strided.getStrides(), strided.getOffset(), getContext());
  if (const auto map = dyn_cast<AffineMap>(getLayout()))
    return map;
  return AffineMap::getMultiDimIdentityMap(getContext(), static_cast<unsigned>(getRank()));
}

std::vector<AffineMap> MemRefType::getAffineMaps() const {
  if (!getLayout())
    return {};
  return {getLayoutMap()};
}

constinit const TermDef UnrankedMemRefType::def = {
    .name = "builtin.unranked_memref",
    .summary = "A reference to an array of unknown rank: `memref<*xf32>`.",
    .params = {{"elementType", ParamKind::Type}, {"memorySpace", ParamKind::Attribute, true}},
    .verify = verifyMemRef,
};

UnrankedMemRefType UnrankedMemRefType::get(Type element, Attribute memorySpace) {
  return getValid<UnrankedMemRefType>(
      element.getContext(), {.types = {element}, .attributes = {dropDefaultSpace(memorySpace)}});
}

UnrankedMemRefType UnrankedMemRefType::getChecked(Location location, Type element,
                                                  Attribute memorySpace) {
  return getCheckedAt<UnrankedMemRefType>(
      location, element.getContext(),
      {.types = {element}, .attributes = {dropDefaultSpace(memorySpace)}});
}

UnrankedMemRefType UnrankedMemRefType::get(Type element, unsigned memorySpace) {
  return get(element, getSpace(element.getContext(), memorySpace));
}

UnrankedMemRefType UnrankedMemRefType::getChecked(Location location, Type element,
                                                  unsigned memorySpace) {
  return getChecked(location, element, getSpace(element.getContext(), memorySpace));
}

} // namespace abies
