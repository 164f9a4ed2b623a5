// The types and attributes of FIR, flang's representation of Fortran, and queries on them.
#pragma once

#include "abies/dialects/EnumAttr.h"

namespace abies::fir {

extern const Dialect dialect;

//===-- Scalars ---------------------------------------------------------------------------------//

/// The base of a type whose first parameter is a Fortran kind.
template <typename Self> struct KindedType : TypeOf<Self> {
  static Self get(Context &context, unsigned kind) {
    return TypeOf<Self>::make(context, {.integers = {kind}});
  }
  /// The size in bytes of the value, or of one character.
  unsigned getKind() const { return static_cast<unsigned>(this->integerParams()[0]); }
};

/// `!fir.int<4>`. flang itself uses the builtin integers.
struct IntegerType : KindedType<IntegerType> {
  static const TermDef def;
};

struct UnsignedType : KindedType<UnsignedType> {
  static const TermDef def;
};

struct LogicalType : KindedType<LogicalType> {
  static const TermDef def;
};

struct CharacterType : KindedType<CharacterType> {
  static const TermDef def;
  static constexpr int64_t kUnknownLength = INT64_MIN;
  static CharacterType get(Context &context, unsigned kind, int64_t length) {
    return make(context, {.integers = {kind, length}});
  }

  int64_t getLength() const { return integerParams()[1]; }
  bool hasDynamicLength() const { return getLength() == kUnknownLength; }
};

//===-- Addresses and descriptors ---------------------------------------------------------------//

/// The base of a type that only wraps another.
template <typename Self> struct WrapperType : TypeOf<Self> {
  static Self get(Type element) {
    return TypeOf<Self>::make(element.getContext(), {.types = {element}});
  }
  Type getElementType() const { return this->typeParams()[0]; }
};

struct ReferenceType : WrapperType<ReferenceType> {
  static const TermDef def;
  static ReferenceType get(Type element, bool isVolatile = false) {
    return make(element.getContext(), {.types = {element}, .integers = {isVolatile}});
  }
  bool isVolatile() const { return integerParams()[0] != 0; }
};

struct PointerType : WrapperType<PointerType> {
  static const TermDef def;
};

struct HeapType : WrapperType<HeapType> {
  static const TermDef def;
};

struct LLVMPointerType : WrapperType<LLVMPointerType> {
  static const TermDef def;
};

/// A `!fir.box` or a `!fir.class`.
struct BaseBoxType : Type {
  static inline bool classof(Term term);

  /// As written, with any `!fir.ptr` or `!fir.heap`.
  Type getElementType() const { return typeParams()[0]; }
  /// flang's name for getElementType.
  Type getEleTy() const { return getElementType(); }
  /// The array or scalar that is described.
  Type getDescribedType() const;
  bool isVolatile() const { return integerParams()[0] != 0; }
  bool isPointer() const { return isa<PointerType>(getElementType()); }
  bool isAllocatable() const { return isa<HeapType>(getElementType()); }
  bool isAssumedRank() const;
  /// 0 for a scalar and for an assumed rank.
  unsigned getRank() const;
  /// An affine map attribute, or null.
  Attribute getLayoutMap() const { return attributeParams()[0]; }
};

struct BoxType : TermOf<BoxType, BaseBoxType> {
  static const TermDef def;
  static BoxType get(Type element, bool isVolatile = false, Attribute layoutMap = {}) {
    return make(element.getContext(),
                {.types = {element}, .attributes = {layoutMap}, .integers = {isVolatile}});
  }
  static BoxType get(Type element, Attribute layoutMap) { return get(element, false, layoutMap); }
};

struct ClassType : TermOf<ClassType, BaseBoxType> {
  static const TermDef def;
  static ClassType get(Type element, bool isVolatile = false) {
    return make(element.getContext(),
                {.types = {element}, .attributes = {Attribute()}, .integers = {isVolatile}});
  }
};

bool BaseBoxType::classof(Term term) { return BoxType::classof(term) || ClassType::classof(term); }

struct BoxCharType : KindedType<BoxCharType> {
  static const TermDef def;
};

struct BoxProcType : WrapperType<BoxProcType> {
  static const TermDef def;
};

struct TypeDescType : WrapperType<TypeDescType> {
  static const TermDef def;
};

//===-- Aggregates ------------------------------------------------------------------------------//

/// `!fir.array<3x?xf32>`, in column-major order.
struct SequenceType : TypeOf<SequenceType> {
  static const TermDef def;
  static constexpr int64_t kUnknownExtent = INT64_MIN;
  /// An empty shape is an assumed rank.
  static SequenceType get(List<int64_t> shape, Type element, Attribute layoutMap = {}) {
    return make(element.getContext(),
                {.types = {element}, .attributes = {layoutMap}, .integers = shape});
  }

  Type getElementType() const { return typeParams()[0]; }
  List<int64_t> getShape() const { return integerParams(); }
  unsigned getRank() const { return static_cast<unsigned>(getShape().size()); }
  bool isAssumedRank() const { return getShape().empty(); }
  /// Also true of an assumed rank.
  bool hasDynamicExtents() const;
  /// An affine map attribute, or null.
  Attribute getLayoutMap() const { return attributeParams()[0]; }
};

/// A derived type. Its name is its identity, so its components can refer back to it.
struct RecordType : TypeOf<RecordType> {
  struct Member {
    StringAttr name;
    Type type;
  };

  static const TermDef def;
  static RecordType get(Context &context, std::string_view name) {
    return make(context, {.text = name});
  }
  /// Gives the type its members. False if it already has different ones.
  bool finalize(List<Member> lenParams, List<Member> fields, bool packed = false) const;

  std::string_view getName() const { return textParam(); }
  bool isPacked() const;
  size_t getNumFields() const { return getFieldTypes().size(); }
  List<Type> getFieldTypes() const;
  Type getFieldType(size_t index) const { return getFieldTypes()[index]; }
  std::string_view getFieldName(size_t index) const;
  /// -1 if there is no such field.
  int findField(std::string_view name) const;
  size_t getNumLenParams() const;
  Member getLenParam(size_t index) const;
};

/// A PowerPC vector.
struct VectorType : TypeOf<VectorType> {
  static const TermDef def;
  static VectorType get(int64_t length, Type element) {
    return make(element.getContext(), {.types = {element}, .integers = {length}});
  }

  Type getElementType() const { return typeParams()[0]; }
  int64_t getLength() const { return integerParams()[0]; }
};

//===-- Types of values that exist only at compile time -----------------------------------------//

template <typename Self> struct RankedType : TypeOf<Self> {
  static Self get(Context &context, unsigned rank) {
    return TypeOf<Self>::make(context, {.integers = {rank}});
  }
  unsigned getRank() const { return static_cast<unsigned>(this->integerParams()[0]); }
};

template <typename Self> struct SingletonType : TypeOf<Self> {
  static Self get(Context &context) { return TypeOf<Self>::make(context); }
};

struct ShapeType : RankedType<ShapeType> {
  static const TermDef def;
};

struct ShapeShiftType : RankedType<ShapeShiftType> {
  static const TermDef def;
};

struct ShiftType : RankedType<ShiftType> {
  static const TermDef def;
};

struct SliceType : RankedType<SliceType> {
  static const TermDef def;
};

struct FieldType : SingletonType<FieldType> {
  static const TermDef def;
};

struct LenType : SingletonType<LenType> {
  static const TermDef def;
};

struct VoidType : SingletonType<VoidType> {
  static const TermDef def;
};

struct DummyScopeType : SingletonType<DummyScopeType> {
  static const TermDef def;
};

//===-- Queries ---------------------------------------------------------------------------------//

/// Whether it is a `!fir.ref`, `!fir.ptr`, `!fir.heap` or `!fir.llvm_ptr`.
inline bool isAddress(Type type) {
  return isa<ReferenceType, PointerType, HeapType, LLVMPointerType>(type);
}
/// What an address points to; null for any other type.
inline Type getPointeeType(Type type) { return isAddress(type) ? type.typeParams()[0] : Type(); }
/// What an address points to or a descriptor describes; null for any other type.
inline Type getReferencedType(Type type) {
  const auto box = dyn_cast<BaseBoxType>(type);
  return box ? box.getDescribedType() : getPointeeType(type);
}

// Each of these strips one layer, and returns a type that lacks it unchanged.
inline Type unwrapAddress(Type type) { return isAddress(type) ? type.typeParams()[0] : type; }
inline Type unwrapSequence(Type type) {
  return isa<SequenceType>(type) ? type.typeParams()[0] : type;
}
/// Strips every layer of address, descriptor and array.
Type getScalarType(Type type);

/// Whether it is a volatile reference or descriptor.
bool isVolatile(Type type);
/// A builtin integer, `index`, `!fir.int` or `!fir.unsigned`.
bool isAnyInteger(Type type);
/// A complex type of floats.
bool isComplex(Type type);
/// Whether its size depends on extents or lengths that the type does not give.
bool hasDynamicSize(Type type);
/// `CLASS(...)` or `TYPE(*)`, or the address of the descriptor of one.
bool isPolymorphic(Type type);
/// `C_PTR` or `C_FUNPTR`.
bool isCPointer(Type type);
/// The rank of a shape, shape-shift, shift or slice type.
inline unsigned getShapeRank(Type type) { return static_cast<unsigned>(type.integerParams()[0]); }

//===-- Attributes ------------------------------------------------------------------------------//

enum class VariableFlags : uint32_t {
  None = 0,
  Allocatable = 1 << 0,
  Asynchronous = 1 << 1,
  BindC = 1 << 2,
  Contiguous = 1 << 3,
  IntentIn = 1 << 4,
  IntentInOut = 1 << 5,
  IntentOut = 1 << 6,
  Optional = 1 << 7,
  Parameter = 1 << 8,
  Pointer = 1 << 9,
  Target = 1 << 10,
  Value = 1 << 11,
  Volatile = 1 << 12,
  HostAssoc = 1 << 13,
  InternalAssoc = 1 << 14,
  CrayPointer = 1 << 15,
  CrayPointee = 1 << 16,
};
/// `#fir.var_attrs<...>`.
struct FortranVariableFlagsAttr : EnumAttrOf<FortranVariableFlagsAttr, VariableFlags> {
  static const TermDef def;
};

enum class ProcedureFlags : uint32_t {
  None = 0,
  Elemental = 1 << 0,
  Pure = 1 << 1,
  NonRecursive = 1 << 2,
  Simple = 1 << 3,
  BindC = 1 << 4,
};
/// `#fir.proc_attrs<...>`: a call's `procedure_attrs` and a function's `fir.proc_attrs`.
struct FortranProcedureFlagsAttr : EnumAttrOf<FortranProcedureFlagsAttr, ProcedureFlags> {
  static const TermDef def;
};

enum class InlineFlags : uint32_t { None = 0, NoInline = 1, AlwaysInline = 2, InlineHint = 4 };
struct FortranInlineAttr : EnumAttrOf<FortranInlineAttr, InlineFlags> {
  static const TermDef def;
};

enum class ReduceOperation : uint32_t {
  Add = 1 << 0,
  Multiply = 1 << 1,
  And = 1 << 2,
  Or = 1 << 3,
  Eqv = 1 << 4,
  Neqv = 1 << 5,
  Max = 1 << 6,
  Min = 1 << 7,
  IAnd = 1 << 8,
  IOr = 1 << 9,
  IEor = 1 << 10,
};
struct ReduceAttr : EnumAttrOf<ReduceAttr, ReduceOperation> {
  static const TermDef def;
};

enum class Locality : uint32_t { Local, LocalInit };
struct LocalitySpecifierTypeAttr : EnumAttrOf<LocalitySpecifierTypeAttr, Locality> {
  static const TermDef def;
};

enum class PackHeuristics : uint32_t { None, LoopOnly };
struct PackArrayHeuristicsAttr : EnumAttrOf<PackArrayHeuristicsAttr, PackHeuristics> {
  static const TermDef def;
};

/// The base of a tag of `fir.select_case`.
template <typename Self> struct CaseTagAttr : AttributeOf<Self> {
  static Self get(Context &context) { return AttributeOf<Self>::make(context); }
};
/// `CASE (a)`.
struct PointIntervalAttr : CaseTagAttr<PointIntervalAttr> {
  static const TermDef def;
};
/// `CASE (a:b)`.
struct ClosedIntervalAttr : CaseTagAttr<ClosedIntervalAttr> {
  static const TermDef def;
};
/// `CASE (a:)`.
struct LowerBoundAttr : CaseTagAttr<LowerBoundAttr> {
  static const TermDef def;
};
/// `CASE (:b)`.
struct UpperBoundAttr : CaseTagAttr<UpperBoundAttr> {
  static const TermDef def;
};

/// The base of a tag of `fir.select_type`.
template <typename Self> struct TypeGuardAttr : AttributeOf<Self> {
  static Self get(Type type) {
    return AttributeOf<Self>::make(type.getContext(), {.types = {type}});
  }
  Type getType() const { return this->typeParams()[0]; }
};
/// `TYPE IS`.
struct ExactTypeAttr : TypeGuardAttr<ExactTypeAttr> {
  static const TermDef def;
};
/// `CLASS IS`.
struct SubclassAttr : TypeGuardAttr<SubclassAttr> {
  static const TermDef def;
};

//===-- Constraints -----------------------------------------------------------------------------//

extern const TypeConstraint anyFirType, integerLike, logicalLike, complexOfFloat, compositeLike;
extern const TypeConstraint referenceType, heapType, referenceLike, referenceOrLLVMPointer,
    codeOrDataReference, addressable, fixedSizeAggregateReference, functionLike;
extern const TypeConstraint boxType, classType, boxOrClass, boxCharType, boxProcType, boxLike,
    boxedArray, boxOrItsAddress, referenceOrBox, legalReferenceOrBox, referenceOrBoxLike,
    dynamicTypeSource, typeDescType;
extern const TypeConstraint sequenceType, characterType, arrayBoxOrRecord;
extern const TypeConstraint shapeType, shapeShiftType, shiftType, sliceType, shapeLike,
    shapeOrShiftLike, componentLike, coordinateLike, dummyScopeType;

extern const AttrConstraint variableFlagsAttr, procedureFlagsAttr, inlineFlagsAttr, localityAttr,
    packHeuristicsAttr, lowerBoundModifierAttr, boxFieldAttr, fortranTypeAttr, safeCopyArrayAttr;
extern const AttrConstraint affineMapConstraint, indexElementsAttr, anyIntegerAttr, ui32Attr,
    ui64Attr, localityHintAttr, symbolRefArrayAttr;

/// The syntax of most simple operations.
inline constexpr std::string_view kFunctionalFormat =
    "operands attr-dict `:` functional-type(operands, results)";

} // namespace abies::fir
