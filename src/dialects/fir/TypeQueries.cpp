// Questions about FIR's types, and the constraints that its operations put on them. The summaries
// of the constraints are flang's, since tests of diagnostics match them.
#include "abies/dialects/Arith.h"
#include "abies/dialects/FIRTypes.h"
#include "abies/ir/ShapedTypes.h"
#include "support/SmallVector.h"

namespace abies::fir {
namespace {

/// `seen` holds the records met so far: text can describe one that contains itself.
bool hasDynamicSize(Type type, SmallVector<Type> &seen) {
  if (const auto array = dyn_cast<SequenceType>(type)) {
    if (array.hasDynamicExtents())
      return true;
    type = array.getElementType();
  }
  if (const auto character = dyn_cast<CharacterType>(type))
    return character.hasDynamicLength();
  const auto record = dyn_cast<RecordType>(type);
  if (!record || std::find(seen.begin(), seen.end(), type) != seen.end())
    return false;
  seen.push_back(type);
  const List<Type> fields = record.getFieldTypes();
  return std::any_of(fields.begin(), fields.end(),
                     [&](Type field) { return hasDynamicSize(field, seen); });
}

bool isIntegerLike(Type type) { return isAnyInteger(type) || arith::integerLike.accepts(type); }

bool isComponent(Type type) {
  return anySignlessInteger.accepts(type) || isa<IndexType, IntegerType, FieldType>(type);
}

bool isAnyBox(Type type) { return isa<BaseBoxType, BoxCharType, BoxProcType>(type); }

bool isReferenceOrBox(Type type) {
  return isa<ReferenceType, HeapType, PointerType, BaseBoxType>(type);
}

bool isFixedSizeAggregateReference(Type type) {
  const Type pointee = getPointeeType(type);
  return isa<SequenceType, CharacterType, RecordType>(pointee) && !fir::hasDynamicSize(pointee);
}

bool isBoxedArray(Type type) {
  const auto box = dyn_cast<BaseBoxType>(type);
  return box && isa<SequenceType>(box.getDescribedType());
}

} // namespace

Type BaseBoxType::getDescribedType() const { return unwrapAddress(getElementType()); }

bool BaseBoxType::isAssumedRank() const {
  const auto array = dyn_cast<SequenceType>(getDescribedType());
  return array && array.isAssumedRank();
}

unsigned BaseBoxType::getRank() const {
  const auto array = dyn_cast<SequenceType>(getDescribedType());
  return array ? array.getRank() : 0;
}

bool SequenceType::hasDynamicExtents() const {
  const List<int64_t> shape = getShape();
  return shape.empty() || std::find(shape.begin(), shape.end(), kUnknownExtent) != shape.end();
}

Type getScalarType(Type type) {
  while (isAddress(type) || isa<BaseBoxType, SequenceType>(type))
    type = type.typeParams()[0];
  return type;
}

bool isVolatile(Type type) {
  return isa<ReferenceType, BaseBoxType>(type) && type.integerParams()[0] != 0;
}

bool isAnyInteger(Type type) {
  return isa<abies::IntegerType, IndexType, IntegerType, UnsignedType>(type);
}

bool isComplex(Type type) {
  const auto complex = dyn_cast<ComplexType>(type);
  return complex && isa<FloatType>(complex.getElementType());
}

bool hasDynamicSize(Type type) {
  SmallVector<Type> seen;
  return hasDynamicSize(type, seen);
}

bool isPolymorphic(Type type) {
  const auto box = dyn_cast<BaseBoxType>(unwrapAddress(type));
  return box && (isa<ClassType>(box) || isa<NoneType>(unwrapSequence(box.getElementType())));
}

bool isCPointer(Type type) {
  const auto record = dyn_cast<RecordType>(type);
  return record && (record.getName().ends_with("T__builtin_c_ptr") ||
                    record.getName().ends_with("T__builtin_c_funptr"));
}

constinit const TypeConstraint anyFirType = {[](Type type) { return !isa<OpaqueType>(type); },
                                             "FIR dialect type"};
constinit const TypeConstraint integerLike = {isIntegerLike, "any integer"};
constinit const TypeConstraint logicalLike = {
    [](Type type) { return isa<LogicalType>(type) || arith::boolLike.accepts(type); },
    "any logical"};
constinit const TypeConstraint complexOfFloat = {isComplex, "any floating point complex type"};
constinit const TypeConstraint compositeLike = {
    [](Type type) {
      return isa<RecordType, SequenceType, VectorType, TupleType, CharacterType>(type) ||
             isComplex(type);
    },
    "any composite"};
constinit const TypeConstraint referenceType = {isOneOf<ReferenceType>,
                                                "Reference to an entity type"};
constinit const TypeConstraint heapType = {isOneOf<HeapType>,
                                           "Reference to an ALLOCATABLE attribute type"};
constinit const TypeConstraint referenceLike = {isAddress, "any reference"};
constinit const TypeConstraint referenceOrLLVMPointer = {isOneOf<ReferenceType, LLVMPointerType>,
                                                         "fir.ref or fir.llvm_ptr"};
constinit const TypeConstraint codeOrDataReference = {
    [](Type type) { return isAddress(type) || isa<FunctionType>(type); },
    "any code or data reference"};
constinit const TypeConstraint addressable = {isOneOf<ReferenceType, FunctionType>,
                                              "any addressable"};
constinit const TypeConstraint fixedSizeAggregateReference = {
    isFixedSizeAggregateReference,
    "a reference type to a constant size fir.array, fir.char, or fir.type"};
constinit const TypeConstraint functionLike = {isOneOf<FunctionType>, "function type"};
constinit const TypeConstraint boxType = {isOneOf<BoxType>, "The type of a Fortran descriptor"};
constinit const TypeConstraint classType = {isOneOf<ClassType>, "Class type"};
constinit const TypeConstraint boxOrClass = {isOneOf<BaseBoxType>, "box or class"};
constinit const TypeConstraint boxCharType = {isOneOf<BoxCharType>, "CHARACTER type descriptor."};
constinit const TypeConstraint boxProcType = {isOneOf<BoxProcType>, "fir.boxproc"};
constinit const TypeConstraint boxLike = {isAnyBox, "any box"};
constinit const TypeConstraint boxedArray = {isBoxedArray, "any boxed array"};
constinit const TypeConstraint boxOrItsAddress = {
    [](Type type) { return isa<BaseBoxType>(unwrapAddress(type)); },
    "fir.box or fir.class type or reference"};
constinit const TypeConstraint referenceOrBox = {isReferenceOrBox, "any reference or box"};
constinit const TypeConstraint legalReferenceOrBox = {isReferenceOrBox,
                                                      "any legal ref or box type"};
constinit const TypeConstraint referenceOrBoxLike = {
    [](Type type) { return isAddress(type) || isAnyBox(type) || isa<FunctionType>(type); },
    "any reference or box like"};
constinit const TypeConstraint dynamicTypeSource = {isOneOf<BaseBoxType, TypeDescType>,
                                                    "box or class, or a type descriptor"};
constinit const TypeConstraint typeDescType = {isOneOf<TypeDescType>, "FIR Type descriptor type"};
constinit const TypeConstraint sequenceType = {isOneOf<SequenceType>, "FIR array type"};
constinit const TypeConstraint characterType = {isOneOf<CharacterType>, "FIR character type"};
constinit const TypeConstraint arrayBoxOrRecord = {isOneOf<SequenceType, BaseBoxType, RecordType>,
                                                   "fir.box, fir.array or fir.type"};
constinit const TypeConstraint shapeType = {isOneOf<ShapeType>,
                                            "shape of a multidimensional array object"};
constinit const TypeConstraint shapeShiftType = {
    isOneOf<ShapeShiftType>, "shape and origin of a multidimensional array object"};
constinit const TypeConstraint shiftType = {isOneOf<ShiftType>,
                                            "lower bounds of a multidimensional array object"};
constinit const TypeConstraint sliceType = {isOneOf<SliceType>, "FIR slice"};
constinit const TypeConstraint shapeLike = {isOneOf<ShapeType, ShapeShiftType>,
                                            "any legal shape type"};
constinit const TypeConstraint shapeOrShiftLike = {isOneOf<ShapeType, ShapeShiftType, ShiftType>,
                                                   "any legal shape or shift type"};
constinit const TypeConstraint componentLike = {isComponent, "coordinate type"};
constinit const TypeConstraint coordinateLike = {
    [](Type type) { return isComponent(type) || isa<LenType>(type); }, "coordinate type"};
constinit const TypeConstraint dummyScopeType = {isOneOf<DummyScopeType>, "Dummy scope type"};

} // namespace abies::fir
