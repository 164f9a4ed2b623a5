// Vectors, tensors and memrefs, the layouts of memrefs, and constants that have a shape.
#pragma once

#include "abies/ir/Affine.h"
#include "abies/ir/BuiltinAttributes.h"

namespace abies {

/// A vector, a tensor or a memref. Queries about dimensions abort if it has no rank.
struct ShapedType : Type {
  static bool classof(Term term);

  /// A size, stride or offset that is not known until run time: `?`.
  static constexpr int64_t kDynamic = INT64_MIN;
  static constexpr int64_t kDynamicSize = kDynamic, kDynamicStrideOrOffset = kDynamic;
  static constexpr size_t kMaxRank = 1024;
  /// A type takes any negative size as kDynamic.
  static constexpr bool isDynamic(int64_t size) { return size < 0; }
  static constexpr bool isDynamicStrideOrOffset(int64_t value) { return value == kDynamic; }

  Type getElementType() const { return typeParams()[0]; }
  /// Aborts unless the element is an integer, an index or a float.
  unsigned getElementTypeBitWidth() const;

  bool hasRank() const;
  /// Empty if there is no rank.
  List<int64_t> getShape() const { return integerParams(); }
  size_t getRank() const;
  int64_t getDimSize(size_t index) const;
  bool isDynamicDim(size_t index) const { return isDynamic(getDimSize(index)); }
  size_t getNumDynamicDims() const;
  /// How many dynamic dimensions come before this one.
  size_t getDynamicDimIndex(size_t index) const;
  bool hasStaticShape() const { return hasRank() && getNumDynamicDims() == 0; }
  bool hasStaticShape(List<int64_t> shape) const { return hasStaticShape() && getShape() == shape; }

  /// Nothing if the shape is not static or the count overflows.
  std::optional<int64_t> getNumElements() const;
  /// Without padding: 171 for vector<3xi57>. Nothing if the size is not static or overflows, or if
  /// the element has no width.
  std::optional<int64_t> getSizeInBits() const;
};

struct VectorType : TermOf<VectorType, ShapedType> {
  static const TermDef def;
  /// `scalable` is empty or has a flag for each dimension.
  static VectorType get(List<int64_t> shape, Type element, List<bool> scalable = {});
  static VectorType getChecked(Location location, List<int64_t> shape, Type element,
                               List<bool> scalable = {});
  static bool isValidElementType(Type type);

  bool isScalable() const { return !textParam().empty(); }
  bool isScalableDim(size_t index) const { return isScalable() && textParam()[index] != 0; }
};

struct TensorType : ShapedType {
  static bool classof(Term term);
  static bool isValidElementType(Type type);
};

struct RankedTensorType : TermOf<RankedTensorType, TensorType> {
  static const TermDef def;
  static RankedTensorType get(List<int64_t> shape, Type element, Attribute encoding = {});
  static RankedTensorType getChecked(Location location, List<int64_t> shape, Type element,
                                     Attribute encoding = {});

  /// Null if there is none.
  Attribute getEncoding() const { return attributeParams()[0]; }
};

struct UnrankedTensorType : TermOf<UnrankedTensorType, TensorType> {
  static const TermDef def;
  static UnrankedTensorType get(Type element);
  static UnrankedTensorType getChecked(Location location, Type element);
};

/// `strided<[?, 1], offset: 4>`. Strides and the offset count elements, and may be kDynamic.
struct StridedLayoutAttr : AttributeOf<StridedLayoutAttr> {
  static const TermDef def;
  static StridedLayoutAttr get(Context &context, int64_t offset, List<int64_t> strides);

  int64_t getOffset() const { return integerParams()[0]; }
  List<int64_t> getStrides() const { return integerParams().dropFront(); }
};

struct BaseMemRefType : ShapedType {
  static bool classof(Term term);
  static bool isValidElementType(Type type);

  /// Null for the default space, which the integer 0 also names.
  Attribute getMemorySpace() const { return attributeParams()[0]; }
  /// The space must be the default or an integer.
  unsigned getMemorySpaceAsInt() const;
};

struct MemRefType : TermOf<MemRefType, BaseMemRefType> {
  static const TermDef def;
  /// `layout` is an AffineMap, a StridedLayoutAttr, or null for the identity.
  static MemRefType get(List<int64_t> shape, Type element, Attribute layout = {},
                        Attribute memorySpace = {});
  static MemRefType getChecked(Location location, List<int64_t> shape, Type element,
                               Attribute layout = {}, Attribute memorySpace = {});
  /// The first map is applied to the subscripts, and each other to the results of the one before.
  static MemRefType get(List<int64_t> shape, Type element, List<AffineMap> composition,
                        unsigned memorySpace);
  static MemRefType getChecked(Location location, List<int64_t> shape, Type element,
                               List<AffineMap> composition, unsigned memorySpace);
  static constexpr int64_t getDynamicStrideOrOffset() { return kDynamic; }

  /// Null for the identity.
  Attribute getLayout() const { return attributeParams()[1]; }
  /// The layout as one map, whatever its form.
  AffineMap getLayoutMap() const;
  /// Empty for the identity.
  std::vector<AffineMap> getAffineMaps() const;
};

struct UnrankedMemRefType : TermOf<UnrankedMemRefType, BaseMemRefType> {
  static const TermDef def;
  static UnrankedMemRefType get(Type element, Attribute memorySpace = {});
  static UnrankedMemRefType getChecked(Location location, Type element, Attribute memorySpace = {});
  static UnrankedMemRefType get(Type element, unsigned memorySpace);
  static UnrankedMemRefType getChecked(Location location, Type element, unsigned memorySpace);
};

/// Finds the layout in the form `offset + strides[0] * d0 + ...`, with kDynamic for what is not a
/// constant. False, with no report, if it has no such form or a stride overflows.
bool getStridesAndOffset(MemRefType type, std::vector<int64_t> &strides, int64_t &offset);
/// As above, over the symbols of the layout map. For the identity layout, symbol i is the size of
/// the i-th dynamic dimension.
bool getStridesAndOffset(MemRefType type, std::vector<AffineExpr> &strides, AffineExpr &offset);
bool isStrided(MemRefType type);
/// The map to `offset + strides[0] * d0 + ...`, with a symbol for each kDynamic, offset first.
AffineMap makeStridedLinearLayoutMap(List<int64_t> strides, int64_t offset, Context &context);
/// The type with no layout if its layout is known to be the identity's, and else with its layout
/// map simplified.
MemRefType canonicalizeStridedLayout(MemRefType type);

/// A vector or tensor of integers, indices, floats or complex numbers, in row-major order. If all
/// elements are equal it is a splat, and only one is stored.
///
/// A scalar is an element, or one part of a complex element. It is stored in whole bytes, low byte
/// first, with unused bits zero.
struct DenseElementsAttr : AttributeOf<DenseElementsAttr> {
  static const TermDef def;
  /// `bytes` holds one element or all of them.
  static DenseElementsAttr getFromRawData(ShapedType type, std::string_view bytes);
  /// `scalars` holds the IntegerAttrs or FloatAttrs of one element or of all of them.
  static DenseElementsAttr get(ShapedType type, List<Attribute> scalars);
  static bool isValidElementType(Type type);
  /// The bytes that each scalar of this element type takes.
  static size_t getScalarSize(Type element);

  ShapedType getType() const { return cast<ShapedType>(typeParams()[0]); }
  Type getElementType() const { return getType().getElementType(); }
  /// The element type, or the type of its parts if it is complex.
  Type getScalarType() const;
  int64_t getNumElements() const { return *getType().getNumElements(); }
  bool isSplat() const { return integerParams()[0] != 0; }
  std::string_view getRawData() const { return textParam(); }

  // These take any element's index, in a splat too. `part` is 1 for an imaginary part.

  std::string_view getScalarBytes(int64_t index, unsigned part = 0) const;
  /// The low 64 bits, with the type's top bit extended.
  int64_t getInt(int64_t index, unsigned part = 0) const;
  /// The low 128 bits, of a float or an integer.
  FloatBits getBits(int64_t index, unsigned part = 0) const;
  /// An IntegerAttr or a FloatAttr.
  Attribute getScalar(int64_t index, unsigned part = 0) const;
};

/// Named bytes that a file holds after its operations. Their body is a StringAttr, in which four
/// bytes of alignment come before the data; it is null if the file leaves them out.
struct ResourceAttr : AttributeOf<ResourceAttr> {
  static const TermDef def;
  /// Resources of one name are distinct if their scopes are, as those of two files are.
  static ResourceAttr get(Context &context, std::string_view name, int64_t scope = 0);

  std::string_view getName() const { return textParam(); }
  std::optional<std::string_view> getData() const;
};

/// `dense_resource<name>`: elements as in a DenseElementsAttr, which a resource holds.
struct DenseResourceElementsAttr : AttributeOf<DenseResourceElementsAttr> {
  static const TermDef def;
  static DenseResourceElementsAttr get(ShapedType type, ResourceAttr resource) {
    return make(type.getContext(), {.types = {type}, .attributes = {resource}});
  }

  ShapedType getType() const { return cast<ShapedType>(typeParams()[0]); }
  ResourceAttr getResource() const { return cast<ResourceAttr>(attributeParams()[0]); }
};

/// `dense<["a", "b"]>`: a tensor of any other element type, given as strings.
struct DenseStringElementsAttr : AttributeOf<DenseStringElementsAttr> {
  static const TermDef def;
  /// `values` holds one StringAttr, or one for each element.
  static DenseStringElementsAttr get(ShapedType type, List<Attribute> values);

  ShapedType getType() const { return cast<ShapedType>(typeParams()[0]); }
  bool isSplat() const { return attributeParams().size() == 1; }
  std::string_view getValue(int64_t index) const {
    return cast<StringAttr>(attributeParams()[isSplat() ? 0 : index]).getValue();
  }
};

/// `sparse<[[0, 1]], [5]>`: zeros, apart from the values at some lists of subscripts.
struct SparseElementsAttr : AttributeOf<SparseElementsAttr> {
  static const TermDef def;
  static SparseElementsAttr get(ShapedType type, DenseElementsAttr indices, Attribute values) {
    return make(type.getContext(), {.types = {type}, .attributes = {indices, values}});
  }

  ShapedType getType() const { return cast<ShapedType>(typeParams()[0]); }
  DenseElementsAttr getIndices() const { return cast<DenseElementsAttr>(attributeParams()[0]); }
  /// A DenseElementsAttr or a DenseStringElementsAttr.
  Attribute getValues() const { return attributeParams()[1]; }
};

} // namespace abies
