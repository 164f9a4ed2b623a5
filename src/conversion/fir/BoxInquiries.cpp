// The operations that ask what a descriptor holds.
#include "conversion/fir/Descriptor.h"
#include "conversion/lowering/Families.h"

namespace abies::lowering {
namespace {

void defineAs(FunctionLowering &lowering, Value result, Value value) {
  lowering[result] = {lowering.b.cast(value, lowering.types.cell(result.getType()))};
}

/// The descriptor of an operand that is one, or is the address of one.
Box *getBox(FunctionLowering &lowering, Value source) {
  if (Box *box = lowering[source].box)
    return box;
  const auto type = cast<fir::BaseBoxType>(fir::getPointeeType(source.getType()));
  return Descriptor::inMemory(lowering, type, lowering.address(source), true);
}

/// The descriptor in memory, as an `abies_descriptor`.
Value getGeneric(FunctionLowering &lowering, Value source) {
  const Value pointer = Descriptor(lowering, source).getAddress();
  return lowering.b.repoint(pointer, lowering.b.opaque("abies_descriptor"), Qualifiers::Const);
}

template <Value (Descriptor::*field)()> void lowerField(FunctionLowering &lowering, Operation *op) {
  Descriptor descriptor(lowering, getBox(lowering, op->getOperand(0)));
  defineAs(lowering, op->getResult(), (descriptor.*field)());
}

void lowerBoxAddr(FunctionLowering &lowering, Operation *op) {
  const Lowered &source = lowering[op->getOperand(0)];
  if (!source.box)
    return lowering.define(op, source.value);
  Descriptor descriptor(lowering, source.box);
  const Type element = fir::getPointeeType(op->getResult().getType());
  bool isTyped = isa<fir::RecordType>(element);
  for (const Use *use : op->getResult().getUses())
    isTyped &= isa<fir::CoordinateOp>(use->getOwner());
  lowering.define(op, isTyped ? descriptor.getData(element) : descriptor.getBase());
}

void lowerBoxDims(FunctionLowering &lowering, fir::BoxDimsOp op) {
  CBuilder &b = lowering.b;
  const Value source = op.operand("val"), index = lowering.getIndex(op.operand("dim"));
  const int64_t known = constantOf(index).value_or(-1);
  if (known >= 0 && known < lowering[source].box->rank) {
    Descriptor descriptor(lowering, source);
    const int dimension = static_cast<int>(known);
    // Only what is used is read.
    if (!op->getResult(0).isUnused())
      lowering[op->getResult(0)] = {descriptor.getLower(dimension)};
    if (!op->getResult(1).isUnused())
      lowering[op->getResult(1)] = {descriptor.getExtent(dimension)};
    if (!op->getResult(2).isUnused())
      lowering[op->getResult(2)] = {descriptor.getStride(dimension)};
    return;
  }
  const Value all = b.member(getGeneric(lowering, source), "dim", b.opaque("abies_dim"), true);
  constexpr const char *fields[] = {"lower", "extent", "stride"};
  for (const Value result : op->getResults()) {
    const Value field = b.member(b.offset(all, index), fields[result.getIndex()], b.types.i64);
    lowering[result] = {b.load(b.repoint(field, b.types.i64, Qualifiers::MayAlias))};
  }
}

void lowerAttributeTest(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value actual = Descriptor(lowering, op->getOperand(0)).getAttribute();
  const Value wanted =
      b.literal(isa<fir::BoxIsPtrOp>(op) ? "ABIES_POINTER" : "ABIES_ALLOCATABLE", b.types.u8);
  defineAs(lowering, op->getResult(), b.compare(CmpPredicate::Eq, actual, wanted));
}

void lowerIsArray(FunctionLowering &lowering, Operation *op) {
  const Value rank = Descriptor(lowering, op->getOperand(0)).getRank();
  defineAs(lowering, op->getResult(),
           lowering.b.compare(CmpPredicate::Ne, rank, lowering.b.zero(rank.getType())));
}

/// For those that look at every dimension. The helper has the operation's own name.
void lowerToHelper(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  if (!lowering[op->getOperand(0)].box) {
    lowering.refuse(op) << " of " << op->getOperand(0).getType();
    return;
  }
  SmallVector<Value> arguments = {getGeneric(lowering, op->getOperand(0))};
  if (const auto test = dyn_cast<fir::IsContiguousBoxOp>(op))
    arguments.push_back(b.boolean(test.hasAttr("innermost")));
  const std::string name =
      "abies_" + std::string(op->getName().substr(std::string_view("fir.").size()));
  const Type type = isa<fir::BoxTotalElementsOp>(op) ? b.types.i64 : b.types.boolean;
  defineAs(lowering, op->getResult(), b.compute(name, type, arguments));
}

void lowerAssumedSizeExtent(FunctionLowering &lowering, Operation *op) {
  lowering.define(op, lowering.b.index(-1));
}

void lowerIsAssumedSizeExtent(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  defineAs(lowering, op->getResult(),
           b.compare(CmpPredicate::Eq, lowering.getIndex(op->getOperand(0)), b.index(-1)));
}

void lowerIsPresent(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Lowered &source = lowering[op->getOperand(0)];
  if (source.box)
    return defineAs(lowering, op->getResult(), Descriptor(lowering, source.box).isPresent());
  const Type null =
      source.value.getType() == b.types.procedure ? b.types.procedure : b.types.voidPointer;
  defineAs(lowering, op->getResult(), b.compare(CmpPredicate::Ne, source.value, b.zero(null)));
}

void lowerBoxOffset(FunctionLowering &lowering, fir::BoxOffsetOp op) {
  CBuilder &b = lowering.b;
  const Value pointer = lowering.address(op.operand("box_ref"));
  const Type type = fir::getPointeeType(op.operand("box_ref").getType());
  if (isa<fir::BoxCharType>(type))
    lowering.define(op, pointer);
  else if (op.getField() == fir::BoxField::BaseAddr)
    lowering.define(op, b.member(pointer, "base", b.types.voidPointer));
  else if (isGenericBox(type))
    lowering.refuse(op) << " of a descriptor whose rank is not known";
  else
    lowering.define(op, b.member(b.member(pointer, "addendum", b.opaque("abies_addendum")),
                                 "type_info", b.types.typeInfoPointer));
}

/// The dimensions come out as an array with a lower bound, an extent and a stride for each.
void lowerUnbox(FunctionLowering &lowering, fir::UnboxOp op) {
  CBuilder &b = lowering.b;
  Descriptor descriptor(lowering, op.operand("box"));
  const int rank = lowering[op.operand("box")].box->rank;
  lowering.define(op, descriptor.getBase());
  defineAs(lowering, op.result("elementSize"), descriptor.getElementSize());
  defineAs(lowering, op.result("rank"), descriptor.getRank());
  defineAs(lowering, op.result("tdesc"), descriptor.getTypeInfo());
  defineAs(lowering, op.result("flags"), descriptor.getAttribute());

  const Value dims = op.result("dims");
  const CType &type = lowering.types.get(dims.getType());
  if (dims.isUnused())
    return;
  if (rank < 0 || !b.shapeOf(type.cell)) {
    lowering.refuse(op) << ": its dimensions need a known rank and an array of integers";
    return;
  }
  const Value storage = b.local(".dims", type.cell, std::max<int64_t>({type.cells, 3 * rank, 1}));
  int64_t next = 0;
  for (int dimension = 0; dimension < rank; ++dimension)
    for (const Value field : {descriptor.getLower(dimension), descriptor.getExtent(dimension),
                              descriptor.getStride(dimension)})
      b.store(field, b.offset(storage, b.index(next++)));
  lowering[dims] = {storage};
}

void lowerUnboxChar(FunctionLowering &lowering, Operation *op) {
  const Lowered source = lowering[op->getOperand(0)];
  if (op->getResults().size() > 1)
    lowering.define(op, source.value);
  defineAs(lowering, op->getResults().back(), source.length);
}

void lowerTypeDesc(FunctionLowering &lowering, fir::TypeDescOp op) {
  lowering.define(op, lowering.getTypeInfo(op.getInType()));
}

} // namespace

void addBoxInquiryRules(Rules &rules) {
  rules.add(fir::boxAddrDef, lowerBoxAddr);
  rules.add<fir::BoxDimsOp, lowerBoxDims>();
  rules.add(fir::boxEleSizeDef, lowerField<&Descriptor::getElementSize>);
  rules.add(fir::boxRankDef, lowerField<&Descriptor::getRank>);
  rules.add(fir::boxTypeCodeDef, lowerField<&Descriptor::getTypeCode>);
  rules.add(fir::boxTypeDescDef, lowerField<&Descriptor::getTypeInfo>);
  rules.add(fir::boxIsAllocDef, lowerAttributeTest);
  rules.add(fir::boxIsPtrDef, lowerAttributeTest);
  rules.add(fir::boxIsArrayDef, lowerIsArray);
  for (const OpDef *def :
       {&fir::isAssumedSizeDef, &fir::isContiguousBoxDef, &fir::boxTotalElementsDef})
    rules.add(*def, lowerToHelper);
  rules.add(fir::assumedSizeExtentDef, lowerAssumedSizeExtent);
  rules.add(fir::isAssumedSizeExtentDef, lowerIsAssumedSizeExtent);
  rules.add(fir::isPresentDef, lowerIsPresent);
  rules.add<fir::BoxOffsetOp, lowerBoxOffset>();
  rules.add<fir::UnboxOp, lowerUnbox>();
  rules.add(fir::unboxCharDef, lowerUnboxChar);
  rules.add(fir::boxCharLenDef, lowerUnboxChar);
  rules.add<fir::TypeDescOp, lowerTypeDesc>();
}

} // namespace abies::lowering
