// The addresses of elements and components.
#include "analysis/Descriptors.h"
#include "conversion/fir/Descriptor.h"
#include "conversion/fir/Subscripts.h"
#include "conversion/lowering/Families.h"
#include "transforms/Attributes.h"

namespace abies::lowering {
namespace {

/// The address of an element of a contiguous array.
Value getElement(FunctionLowering &lowering, Value array, List<Value> subscripts,
                 List<Value> extents, Value cellsPerElement) {
  CBuilder &b = lowering.b;
  Value offset = b.index(0), step = b.index(1);
  for (size_t dimension = 0; dimension < subscripts.size(); ++dimension) {
    offset = b.add(offset, b.mul(subscripts[dimension], step));
    if (dimension + 1 < subscripts.size())
      step = b.mul(step, extents[dimension]);
  }
  return b.offset(array, b.mul(offset, cellsPerElement));
}

bool isUsedOften(Value array, Operation *element) {
  return array.getParentBlock() != element->getBlock() ||
         std::ranges::any_of(getUsers(array), [&](Operation *user) {
           return user != element && isa<fir::ArrayCoorOp>(user);
         });
}

bool hasTerm(Value sum, Value term) {
  Operation *op = sum.getDefiningOp();
  return sum == term || (isa<emitc::AddOp, emitc::SubOp>(op) && hasTerm(op->getOperand(0), term)) ||
         (isa<emitc::AddOp>(op) && op->getOperand(1) == term);
}

void lowerArrayCoor(FunctionLowering &lowering, fir::ArrayCoorOp op) {
  CBuilder &b = lowering.b;
  const Value memory = op.operand("memref");
  const Type array = fir::getReferencedType(memory.getType());
  Type element = fir::unwrapSequence(array);
  const auto slice = op.operand("slice").getDefiningOp<fir::SliceOp>();
  const ValueRange triples = slice ? slice.operands("triples") : ValueRange();
  const ValueRange indices = op.operands("indices");
  Bounds bounds;
  if (!getBounds(lowering, op, op.operand("shape"), bounds))
    return;
  if ((op.operand("slice") && triples.size() != 3 * indices.size()) ||
      (lowering[memory].box && lowering[memory].box->rank != static_cast<int>(indices.size()))) {
    lowering.refuse(op) << ": it does not have one subscript for each dimension";
    return;
  }

  // For a descriptor that is read once for many elements, one offset is shorter and takes fewer
  // registers than a bound for each dimension.
  const bool hasUnitStride =
      op->getAttr(kUnitStrideAttr) || findDescriptorFacts(memory).hasUnitStride;
  if (lowering[memory].box && !slice && indices.size() > 1 && isUsedOften(memory, op)) {
    SmallVector<Value> given;
    for (const Value index : indices)
      given.push_back(lowering.getIndex(index));
    // The subscripts of an array expression add the bounds, which then cancel.
    const bool cancels = !bounds.lowers.empty() && hasTerm(given.back(), bounds.lowers.back());
    if (const Value element = cancels
                                  ? Value()
                                  : Descriptor(lowering, memory)
                                        .getElementByOffset(given, bounds.lowers, hasUnitStride))
      return lowering.define(op, element);
  }

  SmallVector<Value> subscripts;
  for (size_t dimension = 0; dimension < indices.size(); ++dimension) {
    const Value lower = bounds.getLower(b, dimension);
    Value subscript = fromLowerBound(b, lowering.get(indices[dimension]), lower);
    if (slice && !slice.isScalarSubscript(dimension))
      subscript = b.add(b.mul(subscript, lowering.getIndex(triples[3 * dimension + 2])),
                        fromLowerBound(b, lowering.get(triples[3 * dimension]), lower));
    subscripts.push_back(subscript);
  }

  Value pointer;
  if (lowering[memory].box) {
    pointer = Descriptor(lowering, memory).getElement(element, subscripts, hasUnitStride);
  } else {
    const Value cells =
        getCellCount(lowering, element, getLength(lowering, op.operands("typeparams")));
    if (subscripts.size() > 1 && !completeExtents(lowering, op, array, bounds))
      return;
    pointer = getElement(lowering, lowering.address(memory), subscripts, bounds.extents, cells);
  }
  lowering.define(op, slice ? followPath(lowering, op, pointer, element, slice.operands("fields"))
                            : pointer);
}

void lowerCoordinate(FunctionLowering &lowering, fir::CoordinateOp op) {
  const Value base = op.operand("ref");
  const std::vector<fir::Coordinate> indices = op.getIndices();
  Type type = fir::getReferencedType(base.getType());
  Box *box = lowering[base].box;
  if (!box)
    return lowering.define(op, followPath(lowering, op, lowering.address(base), type, indices));

  SmallVector<Value> subscripts;
  const auto rank = static_cast<size_t>(isa<fir::SequenceType>(type) ? box->rank : 0);
  for (size_t dimension = 0; dimension < std::min(rank, indices.size()) && indices[dimension].value;
       ++dimension)
    subscripts.push_back(lowering.getIndex(indices[dimension].value));
  if (subscripts.size() != rank) {
    lowering.refuse(op) << ": it does not have one subscript for each dimension";
    return;
  }
  type = fir::unwrapSequence(type);
  Descriptor descriptor(lowering, box);
  const Value element = rank ? descriptor.getElement(type, subscripts) : descriptor.getData(type);
  lowering.define(
      op, followPath(lowering, op, element, type, List<fir::Coordinate>(indices).dropFront(rank)));
}

/// The position of the field that a step of a path names, or -1.
int64_t findField(FunctionLowering &lowering, Type type, const fir::Coordinate &step) {
  if (!step.value)
    return step.field;
  const auto record = dyn_cast<fir::RecordType>(type);
  if (const auto named = step.value.getDefiningOp<fir::FieldIndexOp>())
    return record ? record.findField(named.getFieldName()) : -1;
  return lowering[step.value].value ? constantOf(lowering.get(step.value)).value_or(-1) : -1;
}

} // namespace

bool getBounds(FunctionLowering &lowering, Operation *user, Value shape, Bounds &bounds) {
  Operation *source = shape.getDefiningOp();
  if (shape && !isa<fir::ShapeOp, fir::ShiftOp, fir::ShapeShiftOp>(source))
    return lowering.refuse(user) << ": its shape is not made where it can be seen";
  for (const Use &use : source ? source->getUses() : std::span<Use>()) {
    const bool isLower = isa<fir::ShiftOp>(source) ||
                         (isa<fir::ShapeShiftOp>(source) && use.getOperandIndex() % 2 == 0);
    (isLower ? bounds.lowers : bounds.extents).push_back(lowering.getIndex(use.get()));
  }
  return true;
}

bool completeExtents(FunctionLowering &lowering, Operation *user, Type array, Bounds &bounds) {
  const auto sequence = dyn_cast<fir::SequenceType>(array);
  if (!bounds.extents.empty() || !sequence)
    return true;
  for (const int64_t extent : sequence.getShape()) {
    // The last extent does not affect any address.
    if (extent < 0 && bounds.extents.size() + 1 < sequence.getRank())
      return lowering.refuse(user) << ": the extents of its array are not given";
    bounds.extents.push_back(lowering.b.index(std::max<int64_t>(extent, 0)));
  }
  return true;
}

Value getLength(FunctionLowering &lowering, ValueRange typeParams) {
  return typeParams.empty() ? Value() : lowering.getIndex(typeParams[0]);
}

Value fromLowerBound(CBuilder &b, Value subscript, Value lower) {
  subscript = b.toIndex(subscript);
  const Value narrow = b.stripWidening(subscript);
  if (constantOf(lower) == 1 && narrow.getType() == b.types.i32)
    return b.toIndex(b.sub(narrow, b.integer(b.types.i32, 1)));
  return b.sub(subscript, lower);
}

Value getFieldAddress(FunctionLowering &lowering, Value pointer, Type type, size_t index,
                      Reach reach) {
  CBuilder &b = lowering.b;
  const Field &field = lowering.types.get(type).fields[index];
  const CType &member = lowering.types.get(field.type);
  pointer = lowering.viewAs(pointer, type);
  if (member.getSize() == 0 || (member.isArray && reach == Reach::EachElement))
    return b.offsetBytes(pointer, b.index(field.offset), member.cell);
  return b.member(pointer, fir::isCPointer(type) ? "address" : field.name, member.cell,
                  member.isArray);
}

Value followPath(FunctionLowering &lowering, Operation *user, Value pointer, Type &type,
                 List<fir::Coordinate> path, Reach reach) {
  CBuilder &b = lowering.b;
  while (!path.empty()) {
    const auto array = dyn_cast<fir::SequenceType>(type);
    const std::vector<Field> &fields = lowering.types.get(type).fields;
    const int64_t field = findField(lowering, type, path[0]);
    if (static_cast<uint64_t>(field) < fields.size()) {
      pointer = getFieldAddress(lowering, pointer, type, field, reach);
      type = fields[field].type;
      path = path.dropFront();
      continue;
    }
    // A subscript of something that is not an array steps over whole objects, or over characters.
    const size_t count = array ? std::min<size_t>(std::max(array.getRank(), 1U), path.size()) : 1;
    const Type element = fir::unwrapSequence(type);
    const Value cells =
        !array && isa<fir::CharacterType>(type) ? b.index(1) : getCellCount(lowering, element, {});
    SmallVector<Value> subscripts;
    for (const fir::Coordinate &step : path.slice(0, count))
      if (step.value && lowering[step.value].value)
        subscripts.push_back(lowering.getIndex(step.value));
    Bounds bounds;
    if (count > 1 && !completeExtents(lowering, user, type, bounds))
      return {};
    if (!cells || !fields.empty() || subscripts.size() != count) {
      lowering.refuse(user) << ": its path into " << type << " cannot be followed";
      return {};
    }
    pointer =
        getElement(lowering, lowering.viewAs(pointer, type), subscripts, bounds.extents, cells);
    type = element;
    path = path.dropFront(count);
  }
  return pointer;
}

Value followPath(FunctionLowering &lowering, Operation *user, Value pointer, Type &type,
                 ValueRange path, Reach reach) {
  SmallVector<fir::Coordinate> steps;
  for (const Value step : path)
    steps.push_back({step});
  return followPath(lowering, user, pointer, type, steps, reach);
}

void addAddressingRules(Rules &rules) {
  rules.add<fir::ArrayCoorOp, lowerArrayCoor>();
  rules.add<fir::CoordinateOp, lowerCoordinate>();
  // These are read by the operations that use them.
  for (const OpDef *def : {&fir::shapeDef, &fir::shapeShiftDef, &fir::shiftDef, &fir::sliceDef,
                           &fir::fieldIndexDef, &fir::dummyScopeDef, &fir::useStmtDef})
    rules.add(*def, [](FunctionLowering &, Operation *) {});
}

} // namespace abies::lowering
