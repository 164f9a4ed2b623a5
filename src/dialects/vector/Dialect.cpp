// The list of what the vector dialect holds, its attributes, and the constraints that it uses.
#include "dialects/vector/Shared.h"

namespace abies::vector {
namespace {

constexpr EnumDef kinds = {{{"add", 0},
                            {"mul", 1},
                            {"minui", 2},
                            {"minsi", 3},
                            {"minnumf", 4},
                            {"maxui", 5},
                            {"maxsi", 6},
                            {"maxnumf", 7},
                            {"and", 8},
                            {"or", 9},
                            {"xor", 10},
                            {"minimumf", 11},
                            {"maximumf", 12}}};
constexpr EnumDef iteratorTypes = {{{"parallel", 0}, {"reduction", 1}}};
constexpr EnumDef punctuations = {
    {{"no_punctuation", 0}, {"newline", 1}, {"comma", 2}, {"open", 3}, {"close", 4}}};

struct Combiners {
  const OpDef *ofIntegers, *ofFloats;
};

/// In the order of CombiningKind.
constexpr Combiners combiners[] = {
    {&arith::addIDef, &arith::addFDef}, {&arith::mulIDef, &arith::mulFDef},
    {&arith::minUIDef, nullptr},        {&arith::minSIDef, nullptr},
    {nullptr, &arith::minNumFDef},      {&arith::maxUIDef, nullptr},
    {&arith::maxSIDef, nullptr},        {nullptr, &arith::maxNumFDef},
    {&arith::andIDef, nullptr},         {&arith::orIDef, nullptr},
    {&arith::xOrIDef, nullptr},         {nullptr, &arith::minimumFDef},
    {nullptr, &arith::maximumFDef}};

template <typename... Kinds> bool isVectorOf(Type type) {
  return isa<VectorType>(type) && isa<Kinds...>(getScalarType(type));
}

} // namespace

const OpDef *getCombiner(CombiningKind kind, Type scalar) {
  const Combiners &both = combiners[static_cast<size_t>(kind)];
  if (isa<FloatType>(scalar))
    return both.ofFloats;
  return isa<IntegerType, IndexType>(scalar) ? both.ofIntegers : nullptr;
}

Type getScalarType(Type type) {
  return isa<VectorType>(type) ? cast<VectorType>(type).getElementType() : type;
}

List<int64_t> getShape(Type type) {
  return isa<VectorType>(type) ? cast<VectorType>(type).getShape() : List<int64_t>();
}

std::vector<int64_t> getIntegers(Attribute array) {
  std::vector<int64_t> integers;
  for (const Attribute element : cast<ArrayAttr>(array).getValue())
    integers.push_back(cast<IntegerAttr>(element).getInt());
  return integers;
}

Attribute getAddKind(Context &context) {
  return CombiningKindAttr::get(context, CombiningKind::Add);
}
Attribute getNewLine(Context &context) {
  return PunctuationAttr::get(context, Punctuation::NewLine);
}

bool verifyShape(Operation *op, std::string_view what, Type type, List<int64_t> shape,
                 Type element) {
  if (getShape(type) == shape && getScalarType(type) == element)
    return true;
  Diagnostic error = op->emitOpError();
  error << "expects its " << what << " to have the shape and elements ";
  for (const int64_t size : shape)
    error << size << 'x';
  return error << element.str() << ", but it is " << type;
}

constinit const TermDef CombiningKindAttr::def =
    enumAttrDef<kinds>("vector.kind", "How a reduction combines two values.");
constinit const TermDef IteratorTypeAttr::def = enumAttrDef<iteratorTypes>(
    "vector.iterator_type", "Whether a dimension of a contraction is reduced.");
constinit const TermDef PunctuationAttr::def =
    enumAttrDef<punctuations>("vector.punctuation", "What vector.print writes last.");

constinit const TypeConstraint anyVector = {isOneOf<VectorType>, "vector of any type values"};
constinit const TypeConstraint vectorWithDimensions = {
    [](Type type) { return !getShape(type).empty(); },
    "vector of any type values with a rank above 0"};
constinit const TypeConstraint floatVector = {isVectorOf<FloatType>,
                                              "vector of floating-point values"};
constinit const TypeConstraint integerVector = {isVectorOf<IntegerType, IndexType>,
                                                "vector of integer or index values"};
constinit const TypeConstraint maskVector = {
    [](Type type) { return isa<VectorType>(type) && isInteger(getScalarType(type), 1); },
    "vector of 1-bit signless integer values"};
constinit const TypeConstraint printable = {
    [](Type type) { return isa<IntegerType, IndexType, FloatType>(getScalarType(type)); },
    "a number or a vector of numbers"};

constinit const AttrConstraint kindAttr =
    strippedAttr<CombiningKindAttr>("Kind of combining function for contractions and reductions");
constinit const AttrConstraint punctuationAttr =
    strippedAttr<PunctuationAttr>("Punctuation for separating vectors or vector elements");
constinit const AttrConstraint iteratorTypesAttr = {isArrayOf<IteratorTypeAttr>,
                                                    "array of iterator types"};
constinit const AttrConstraint mapArrayAttr = {isArrayOf<AffineMap>, "array of affine maps"};
constinit const AttrConstraint boolArrayAttr = {
    [](Attribute value) { return isArrayOf(value, boolAttr.accepts); },
    "1-bit boolean array attribute"};
constinit const AttrConstraint i64ArrayAttr = {
    [](Attribute value) { return isArrayOf(value, i64Attr.accepts); },
    "64-bit integer array attribute"};

constinit const Dialect dialect = {
    .name = "vector",
    .summary = "Operations on whole vectors of any rank.",
    .ops = opEntries<BroadcastOp, FromElementsOp, ToElementsOp, StepOp, VectorScaleOp, ExtractOp,
                     InsertOp, ExtractStridedSliceOp, InsertStridedSliceOp, ScalableExtractOp,
                     ScalableInsertOp, ShuffleOp, InterleaveOp, DeinterleaveOp, TransposeOp,
                     ShapeCastOp, BitCastOp, FMAOp, ReductionOp, MultiDimReductionOp, ScanOp,
                     ContractionOp, OuterProductOp, ConstantMaskOp, CreateMaskOp, MaskOp, YieldOp,
                     LoadOp, StoreOp, MaskedLoadOp, ExpandLoadOp, MaskedStoreOp, CompressStoreOp,
                     GatherOp, ScatterOp, TransferReadOp, TransferWriteOp, TypeCastOp, PrintOp>,
    .attributes = {&CombiningKindAttr::def, &IteratorTypeAttr::def, &PunctuationAttr::def},
    .dependencies = {&memref::dialect},
};

} // namespace abies::vector
