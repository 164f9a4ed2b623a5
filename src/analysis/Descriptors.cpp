#include "analysis/Descriptors.h"

namespace abies {
namespace {

constexpr std::string_view kAdjacentAttr = "abies.adjacent", kExtentsAttr = "abies.extents",
                           kDynamicTypeAttr = "abies.dynamic_type";

DescriptorFacts readRecordedFacts(Declaration dummy) {
  DescriptorFacts facts = {.hasUnitStride = static_cast<bool>(dummy->getAttr(kAdjacentAttr))};
  if (const auto extents = dummy->getAttr<DenseArrayAttr>(kExtentsAttr))
    facts.extents.assign(extents.getValues().begin(), extents.getValues().end());
  if (const auto type = dummy->getAttr<TypeAttr>(kDynamicTypeAttr))
    facts.dynamicType = type.getValue();
  return facts;
}

bool takesAdjacentElements(fir::SliceOp slice) {
  return slice && slice.operands("fields").empty() && slice.operands("substr").empty() &&
         !slice.isScalarSubscript(0) && getConstantInteger(slice.operands("triples")[2]) == 1;
}

bool hasUnitStride(hlfir::DesignateOp part) {
  const Value base = part.operand("memref");
  const std::vector<hlfir::Subscript> subscripts = part.getSubscripts();
  if (part.hasAttr("complex_part") ||
      (!subscripts.empty() &&
       (!subscripts.front().isTriplet() || getConstantInteger(subscripts.front().step) != 1)))
    return false;
  if (part.hasAttr("component"))
    return hlfir::getFortranShape(base.getType()).empty();
  return fir::isAddress(base.getType()) || findDescriptorFacts(base).hasUnitStride;
}

DescriptorFacts traceRebox(fir::ReboxOp op) {
  DescriptorFacts facts = findDescriptorFacts(op.operand("box"));
  const Value slice = op.operand("slice"), shape = op.operand("shape");
  if (slice)
    return {.hasUnitStride =
                facts.hasUnitStride && takesAdjacentElements(slice.getDefiningOp<fir::SliceOp>())};
  if (shape && !isa<fir::ShiftType>(shape.getType()))
    facts.extents.clear();
  return facts;
}

DescriptorFacts traceEmbox(fir::EmboxOp op) {
  const Value slice = op.operand("slice");
  if (slice)
    return {.hasUnitStride = takesAdjacentElements(slice.getDefiningOp<fir::SliceOp>())};
  const Type type = op.result().getType();
  const bool isExact = isa<fir::BoxType>(type) && !op.operand("sourceBox");
  return {.hasUnitStride = true,
          .dynamicType = isExact ? dyn_cast<fir::RecordType>(fir::getScalarType(type)) : Type()};
}

DescriptorFacts traceDescriptor(Value descriptor) {
  Operation *op = descriptor.getDefiningOp();
  if (const Declaration variable(op); variable) {
    if (fir::isAddress(variable.getMemory().getType()))
      return {.hasUnitStride = true};
    return variable.getMemory().isArgument() ? readRecordedFacts(variable)
                                             : findDescriptorFacts(variable.getMemory());
  }
  if (isa<fir::ConvertOp>(op))
    return findDescriptorFacts(op->getOperand(0));
  if (const auto rebox = dyn_cast<fir::ReboxOp>(op))
    return traceRebox(rebox);
  if (const auto embox = dyn_cast<fir::EmboxOp>(op))
    return traceEmbox(embox);
  if (const auto part = dyn_cast<hlfir::DesignateOp>(op))
    return {.hasUnitStride = hasUnitStride(part)};
  const bool isAllocation =
      isa<fir::LoadOp>(op) && cast<fir::BaseBoxType>(descriptor.getType()).isAllocatable();
  return {.hasUnitStride = isAllocation || isa<hlfir::AssociateOp>(op)};
}

} // namespace

void DescriptorFacts::meet(const DescriptorFacts &other) {
  hasUnitStride &= other.hasUnitStride;
  dynamicType = dynamicType == other.dynamicType ? dynamicType : Type();
  for (size_t dimension = 0; dimension < extents.size(); ++dimension)
    if (other.getExtent(dimension) != extents[dimension])
      extents[dimension] = fir::SequenceType::kUnknownExtent;
  if (std::ranges::all_of(extents, [](int64_t extent) { return extent < 0; }))
    extents.clear();
}

std::optional<int64_t> DescriptorFacts::getExtent(size_t dimension) const {
  const bool isKnown = dimension < extents.size() && extents[dimension] >= 0;
  return isKnown ? std::optional(extents[dimension]) : std::nullopt;
}

DescriptorFacts findDescriptorFacts(Value descriptor) {
  const auto type = dyn_cast<fir::BaseBoxType>(descriptor.getType());
  if (!type || type.isAssumedRank())
    return {};
  DescriptorFacts facts = traceDescriptor(descriptor);
  facts.hasUnitStride &= type.getRank() > 0 && hlfir::isTrivial(fir::getScalarType(type));
  const List<int64_t> shape = hlfir::getFortranShape(type);
  if (std::ranges::any_of(shape, [](int64_t extent) { return extent >= 0; }))
    facts.extents.assign(shape.begin(), shape.end());
  // A view as a parent type is of that type.
  if (isa<fir::BoxType>(type) && facts.dynamicType != fir::getScalarType(type))
    facts.dynamicType = {};
  return facts;
}

void recordDescriptorFacts(Declaration dummy, const DescriptorFacts &facts) {
  Context &context = dummy->getContext();
  dummy->setAttr(kAdjacentAttr, facts.hasUnitStride ? UnitAttr::get(context) : Attribute());
  dummy->setAttr(kExtentsAttr,
                 facts.extents.empty()
                     ? Attribute()
                     : DenseArrayAttr::get(IntegerType::get(context, 64), facts.extents));
  dummy->setAttr(kDynamicTypeAttr,
                 facts.dynamicType ? TypeAttr::get(facts.dynamicType) : Attribute());
}

} // namespace abies
