#include "conversion/fir/Descriptor.h"

#include "conversion/fir/DescriptorMacros.h"

#include <bit>

namespace abies::lowering {
namespace {

std::string typeCodeName(Type element) {
  const auto kindOf = [](Type real) {
    const auto type = cast<FloatType>(real);
    return std::to_string(type.getKind() == FloatKind::BF16 ? 3 : type.getWidth() / 8);
  };
  const auto firKind = [&] { return std::to_string(element.integerParams()[0]); };
  if (const auto integer = dyn_cast<IntegerType>(element)) {
    const unsigned bytes = std::bit_ceil((integer.getWidth() + 7) / 8);
    const char *category = integer.getWidth() == 1 ? "LOGICAL"
                           : integer.isUnsigned()  ? "UNSIGNED"
                                                   : "INTEGER";
    return category + std::to_string(bytes);
  }
  if (isa<IndexType>(element))
    return "INTEGER8";
  if (isa<FloatType>(element))
    return "REAL" + kindOf(element);
  if (const auto complex = dyn_cast<ComplexType>(element))
    return "COMPLEX" + kindOf(complex.getElementType());
  if (isa<fir::IntegerType, fir::UnsignedType>(element))
    return (isa<fir::IntegerType>(element) ? "INTEGER" : "UNSIGNED") + firKind();
  if (isa<fir::LogicalType, fir::CharacterType>(element))
    return (isa<fir::LogicalType>(element) ? "LOGICAL" : "CHARACTER") + firKind();
  if (isa<fir::RecordType>(element))
    return "DERIVED";
  return fir::isAddress(element) || isa<fir::BoxProcType>(element) ? "C_POINTER" : "TYPE_OTHER";
}

} // namespace

Value getTypeCode(CBuilder &b, Type element) {
  return b.literal("ABIES_" + typeCodeName(element), b.types.i8);
}

Value getCellCount(FunctionLowering &lowering, Type element, Value length) {
  const int64_t cells = lowering.types.get(element).cells;
  return cells >= 0 ? lowering.b.index(cells) : length;
}

Box *Descriptor::inMemory(FunctionLowering &lowering, fir::BaseBoxType type, Value pointer,
                          bool isStable) {
  const int rank = type.isAssumedRank() ? -1 : static_cast<int>(type.getRank());
  Box *box = lowering.newBox({.type = type, .rank = rank, .memory = pointer, .isStable = isStable});
  box->dimensions.resize(std::max(rank, 0));
  return box;
}

bool Descriptor::hasStaticType() const {
  return isa<fir::BoxType>(box.type) && !isa<NoneType>(getElementType());
}

//===-- Fields ----------------------------------------------------------------------------------//

Value Descriptor::cached(Value &slot, std::string_view name, int dimension,
                         FunctionRef<Value()> compute) {
  if (slot)
    return slot;
  if (!box.readPoint)
    return compute();
  Block *block = b.getBlock();
  Operation *position = b.getInsertionPoint();
  b.setInsertionPoint(box.readPoint);
  Value value = compute();
  if (!box.name.empty() && box.isStable) {
    const std::string number = dimension >= 0 && box.rank > 1 ? std::to_string(dimension + 1) : "";
    value = b.let(std::string(box.name) + "_" + std::string(name) + number, value);
  }
  b.setInsertionPoint(block, position);
  return slot = value;
}

Value Descriptor::readField(std::string_view name, Type type) {
  const Value pointer = b.repoint(box.memory, lowering.types.pointee(box.type));
  return b.load(b.member(pointer, name, type));
}

Value Descriptor::readDimension(int dimension, std::string_view name) {
  const Value pointer = b.repoint(box.memory, lowering.types.pointee(box.type));
  const Value all = b.member(pointer, "dim", b.opaque("abies_dim"), true);
  return b.load(b.member(b.offset(all, b.index(dimension)), name, b.types.i64));
}

Value Descriptor::readBase(Type pointee) {
  const bool mayBeForged = lowering.symbols.forgesPointers && box.type.isPointer();
  return b.repoint(readField("base", b.types.voidPointer), pointee,
                   mayBeForged ? Qualifiers::MayAlias : Qualifiers::None);
}

Value Descriptor::getBase() {
  return cached(box.base, hasStaticType() ? "data" : "base", -1, [&] {
    return readBase(hasStaticType() ? lowering.types.cell(getElementType()) : b.types.voidType);
  });
}

Value Descriptor::getElementSize() {
  const CType &element = lowering.types.get(getElementType());
  if (!box.elementSize && hasStaticType() && element.cells >= 0)
    return b.index(element.getSize());
  return cached(box.elementSize, "size", -1, [&] { return readField("elem_len", b.types.i64); });
}

Value Descriptor::getTypeCode() {
  if (!box.typeCode && hasStaticType())
    return lowering::getTypeCode(b, getElementType());
  return cached(box.typeCode, "type_code", -1, [&] { return readField("type", b.types.i8); });
}

Value Descriptor::getTypeInfo() {
  if (!box.typeInfo && (hasStaticType() || !box.memory))
    return lowering.getTypeInfo(getElementType());
  return cached(box.typeInfo, "type", -1, [&] {
    const Value pointer = b.repoint(box.memory, lowering.types.pointee(box.type));
    if (isGenericBox(box.type))
      return b.compute("abies_dynamic_type", b.types.typeInfoPointer, {pointer});
    const Value addendum = b.member(pointer, "addendum", b.opaque("abies_addendum"));
    return b.load(b.member(addendum, "type_info", b.types.typeInfoPointer));
  });
}

Value Descriptor::getRank() {
  Value rank = box.rank >= 0 ? b.integer(b.types.u8, box.rank) : Value();
  return cached(rank, "rank", -1, [&] { return readField("rank", b.types.u8); });
}

Value Descriptor::getAttribute() {
  if (box.type.isPointer() || box.type.isAllocatable() || !box.memory)
    return b.literal(box.type.isPointer()       ? "ABIES_POINTER"
                     : box.type.isAllocatable() ? "ABIES_ALLOCATABLE"
                                                : "ABIES_OTHER",
                     b.types.u8);
  Value attribute;
  return cached(attribute, "attribute", -1, [&] { return readField("attribute", b.types.u8); });
}

Value Descriptor::getLower(int dimension) {
  return cached(box.dimensions[dimension].lower, "lower", dimension,
                [&] { return readDimension(dimension, "lower"); });
}

Value Descriptor::getExtent(int dimension) {
  return cached(box.dimensions[dimension].extent, "extent", dimension,
                [&] { return readDimension(dimension, "extent"); });
}

Value Descriptor::getStride(int dimension) {
  return cached(box.dimensions[dimension].stride, "stride", dimension,
                [&] { return readDimension(dimension, "stride"); });
}

Value Descriptor::getStep(int dimension) {
  Value &step = box.dimensions[dimension].step;
  // A section of components has no steps, since C may not subscript from one record into the next.
  if (step || !hasStaticType() || !box.memory)
    return step;
  if (box.isContiguous && dimension == 0)
    return b.index(1);
  if (box.isContiguous)
    return cached(step, "step", dimension,
                  [&] { return b.mul(getStep(dimension - 1), getExtent(dimension - 1)); });
  // Aligned elements are a multiple of their alignment apart. A stride in elements lets the C
  // compiler make a second version of a loop for when it is 1.
  const CType &element = lowering.types.get(getElementType());
  if (element.cells != 1 || element.cellSize != element.alignment)
    return {};
  return cached(step, "step", dimension, [&] {
    return b.div(readDimension(dimension, "stride"), b.index(element.cellSize));
  });
}

Value Descriptor::isPresent() {
  if (!box.memory || !box.isStable)
    return b.boolean(true);
  return b.compare(CmpPredicate::Ne, box.memory, b.zero(b.types.voidPointer));
}

Value Descriptor::getData(Type element) {
  // The base of a polymorphic object has no type, so that it can take that of any extension.
  if (box.memory && !hasStaticType() && isa<fir::RecordType>(element) &&
      element == getElementType())
    return cached(box.object, "data", -1, [&] { return readBase(lowering.types.cell(element)); });
  return lowering.viewAs(getBase(), element);
}

Value Descriptor::getElement(Type element, List<Value> subscripts, bool hasUnitStride) {
  bool isCounted = element == getElementType();
  SmallVector<Value> distances;
  for (int dimension = 0; isCounted && dimension < box.rank; ++dimension)
    isCounted = static_cast<bool>(distances.emplace_back(getStep(dimension)));
  const CType &layout = lowering.types.get(element);
  if (isCounted && hasUnitStride && !distances.empty())
    distances[0] = b.index(1);
  const bool hasPlainColumns =
      hasUnitStride && !isCounted && !subscripts.empty() && layout.cells == 1;
  Value offset = b.index(0);
  for (size_t dimension = hasPlainColumns ? 1 : 0; dimension < subscripts.size(); ++dimension) {
    const Value distance =
        isCounted ? distances[dimension] : getStride(static_cast<int>(dimension));
    offset = b.add(offset, b.mul(subscripts[dimension], distance));
  }
  const Value data = getData(element);
  if (hasPlainColumns)
    return b.offset(subscripts.size() > 1 ? b.offsetBytes(data, offset, pointeeOf(data)) : data,
                    subscripts[0]);
  if (!isCounted)
    return b.offsetBytes(data, offset, pointeeOf(data));
  const Value length =
      layout.cells < 0 ? b.div(getElementSize(), b.index(layout.cellSize)) : Value();
  return b.offset(data, b.mul(offset, getCellCount(lowering, element, length)));
}

Value Descriptor::getElementByOffset(List<Value> subscripts, List<Value> lowers,
                                     bool hasUnitStride) {
  const auto getOwnLower = [](const Box::Dimension &dimension) { return dimension.lower; };
  if (!box.readPoint || box.isStable || lowering.types.get(getElementType()).cells != 1 ||
      !std::ranges::equal(box.dimensions, lowers, {}, getOwnLower) || !getStep(0))
    return {};
  const auto name = [&](const std::string &field, Value value) {
    return box.name.empty() ? value : b.let(std::string(box.name) + "_" + field, value);
  };
  const Value offset = cached(box.offset, "offset", -1, [&] {
    Value sum = b.index(0);
    for (int dimension = 0; dimension < box.rank; ++dimension) {
      const Value step = name("step" + std::to_string(dimension + 1), getStep(dimension));
      sum = b.add(sum, b.mul(lowers[dimension], box.dimensions[dimension].step = step));
    }
    return name("offset", sum);
  });
  const auto getTerm = [&](int dimension) {
    const Value step = dimension == 0 && hasUnitStride ? b.index(1) : getStep(dimension);
    return b.mul(subscripts[dimension], step);
  };
  // GCC does not reorder a signed sum, so the terms that neighbouring elements share come first.
  Value position = b.sub(getTerm(box.rank - 1), offset);
  for (int dimension = box.rank - 2; dimension >= 0; --dimension)
    position = b.add(position, getTerm(dimension));
  return b.offset(getData(getElementType()), position);
}

//===-- The whole descriptor --------------------------------------------------------------------//

Box *Descriptor::viewAs(fir::BaseBoxType type) {
  const int rank = type.isAssumedRank() ? -1 : static_cast<int>(type.getRank());
  // Forgetting the rank or the type changes nothing; the runtime takes `!fir.box<none>` for any.
  const bool forgets = rank < 0 ? box.rank >= 0 : isGenericBox(type) && rank == 0;
  const Type element = fir::unwrapSequence(type.getDescribedType());
  if (forgets || (rank == box.rank && element == getElementType()))
    return &box;
  if (rank == box.rank && !box.memory) {
    Box *view = lowering.newBox(box);
    view->type = type;
    view->typeInfo = getTypeInfo();
    view->isContiguous = false;
    view->typeSource = view->shapeSource = nullptr;
    for (Box::Dimension &dimension : view->dimensions)
      dimension.step = {};
    return view;
  }
  Box *view =
      inMemory(lowering, type, box.memory ? box.memory : getAddress(), box.isStable || !box.memory);
  // The new fields exist only where the conversion is reached, so only a snapshot is read early.
  if (!view->isStable)
    view->memory = getSnapshot();
  view->isStable = true;
  // C takes structs of two types to be apart.
  if (lowering.types.pointee(type) != lowering.types.pointee(box.type))
    b.callHelper(
        "abies_retype", {},
        {b.cast(view->memory, emitc::PointerType::get(b.types.voidType, Qualifiers::Const))});
  if (rank == box.rank && box.readPoint)
    view->readPoint = lowering.mark();
  return view;
}

Value Descriptor::readWhole() {
  const auto read = [&] { return b.load(b.repoint(box.memory, lowering.types.pointee(box.type))); };
  Value whole;
  return box.isStable ? read() : cached(whole, "descriptor", -1, read);
}

Value Descriptor::getStruct(fir::BaseBoxType target) {
  const Type type = lowering.types.cell(target);
  if (box.memory && lowering.types.pointee(box.type) == type)
    return readWhole();
  if (const Value spelled = spellDescriptor(lowering, box, target))
    return spelled;
  const bool isExtended = hasAddendum(target);
  SmallVector<Value, 10> members = {b.cast(getBase(), b.types.voidPointer),
                                    getElementSize(),
                                    b.literal("ABIES_DESCRIPTOR_VERSION", b.types.i32),
                                    getRank(),
                                    getTypeCode(),
                                    getAttribute(),
                                    isExtended ? b.literal("ABIES_HAS_ADDENDUM", b.types.u8)
                                               : b.integer(b.types.u8, 0)};
  SmallVector<Value> dimensions;
  for (int dimension = 0; dimension < box.rank; ++dimension)
    dimensions.push_back(b.aggregate(
        b.opaque("abies_dim"), {getLower(dimension), getExtent(dimension), getStride(dimension)}));
  if (!dimensions.empty())
    members.push_back(
        b.aggregate(emitc::ArrayType::get({box.rank}, b.opaque("abies_dim")), dimensions));
  if (isExtended)
    members.push_back(b.aggregate(b.opaque("abies_addendum"), {getTypeInfo(), b.index(0)}));
  return b.aggregate(type, members);
}

void Descriptor::storeTo(Value pointer, fir::BaseBoxType target) {
  if (box.memory && isGenericBox(box.type)) {
    const Type anything = b.types.voidPointer;
    b.callHelper(
        "abies_copy_any_rank", {},
        {b.cast(pointer, anything),
         b.cast(getAddress(), emitc::PointerType::get(b.types.voidType, Qualifiers::Const))});
    return;
  }
  const bool takesOwnShape =
      target.isAssumedRank() || static_cast<int>(target.getRank()) != box.rank;
  const Value whole = getStruct(takesOwnShape ? box.type : target);
  const bool isRetyped = isGenericBox(target) || whole.getType() != pointeeOf(pointer);
  lowering.storeCell(whole, b.repoint(pointer, whole.getType(),
                                      isRetyped ? Qualifiers::MayAlias : Qualifiers::None));
}

Value Descriptor::getSnapshot() {
  Value copy;
  return cached(copy, "copy", -1, [&] {
    const std::string name = "." + std::string(box.name.empty() ? "box" : box.name) + "_copy";
    const Value storage = b.local(name, lowering.types.cell(box.type));
    if (isGenericBox(box.type))
      b.callHelper("abies_copy_any_rank", {},
                   {b.cast(storage, b.types.voidPointer),
                    b.cast(box.memory,
                           emitc::PointerType::get(lowering.common.voidType, Qualifiers::Const))});
    else
      b.store(b.load(b.repoint(box.memory, pointeeOf(storage))), storage);
    return storage;
  });
}

Value Descriptor::getAddress() {
  if (box.memory)
    return box.isStable ? box.memory : getSnapshot();
  const Value whole = getStruct(box.type);
  const Value storage = b.local(
      "." + std::string(box.name.empty() ? "box" : box.name) + "_descriptor", whole.getType());
  b.store(whole, storage);
  return storage;
}

Value Descriptor::findCurrentAddress() const {
  if (!box.memory || box.isStable)
    return box.memory;
  bool isCurrent = box.readPoint->getBlock() == b.getBlock();
  for (Operation *op = box.readPoint; isCurrent && op; op = op->getNext())
    isCurrent =
        op->has(Trait::Pure | Trait::ReadsOnly | Trait::ConstantLike | Trait::Allocates) ||
        isa<emitc::CastOp, emitc::DereferenceOp, emitc::AddOp, emitc::SubOp, emitc::MulOp>(op);
  return isCurrent ? box.memory : Value();
}

Value Descriptor::getAddressForCall(Operation *call, bool isRuntime) {
  if (!box.memory)
    return b.temporary(getStruct(box.type));
  // A runtime function changes only the descriptors that it is given the addresses of.
  const auto isWritable = [](const Use &use) {
    return isa<fir::BaseBoxType>(fir::getPointeeType(use.get().getType()));
  };
  const bool leavesAlone = isRuntime && std::ranges::none_of(call->getUses(), isWritable);
  return leavesAlone && findCurrentAddress() ? box.memory : getAddress();
}

} // namespace abies::lowering
