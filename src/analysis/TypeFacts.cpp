#include "analysis/TypeFacts.h"

#include "analysis/Values.h"
#include "flang/Names.h"

#include <bit>

namespace abies {
namespace {

constexpr int64_t largestSize = int64_t{1} << 40;

int64_t multiplySizes(int64_t left, int64_t right) {
  return left > 0 && right > largestSize / left ? largestSize : left * right;
}

} // namespace

std::optional<int64_t> getIntrinsicSize(Type type) {
  if (const auto array = dyn_cast<fir::SequenceType>(type)) {
    std::optional<int64_t> size = getIntrinsicSize(array.getElementType());
    if (!size || array.hasDynamicExtents())
      return std::nullopt;
    for (const int64_t extent : array.getShape())
      size = multiplySizes(*size, extent);
    return size;
  }
  if (const auto string = dyn_cast<fir::CharacterType>(type)) {
    if (string.hasDynamicLength())
      return std::nullopt;
    return multiplySizes(string.getKind(), string.getLength());
  }
  if (fir::isComplex(type))
    return 2 * *getIntrinsicSize(cast<ComplexType>(type).getElementType());
  if (const auto logical = dyn_cast<fir::LogicalType>(type))
    return logical.getKind();
  if (isa<IntegerType, IndexType, FloatType>(type))
    return std::bit_ceil((getBitWidth(type) + 7) / 8);
  return std::nullopt;
}

bool hasDescriptionFlag(fir::GlobalOp description, std::string_view name) {
  Block *initializer = description.getBody();
  for (Operation *op : Chain<Operation>(initializer ? initializer->front() : nullptr)) {
    const auto insert = dyn_cast<fir::InsertValueOp>(op);
    const List<Attribute> path =
        insert ? insert.attr<ArrayAttr>("coor").getValue() : List<Attribute>();
    if (!path.empty() && isa<StringAttr>(path[0]) && path[0].textParam() == name)
      return getConstantInteger(insert.operand("val")) == 1;
  }
  return false;
}

TypeFacts::Record TypeFacts::describe(Type entity) {
  if (hlfir::isPolymorphicType(entity))
    return {.ownsStorage = true, .hasFinalizer = true, .hasDefinedAssignment = true};
  const auto record = dyn_cast<fir::RecordType>(hlfir::getFortranElementType(entity));
  if (!record)
    return {};
  const std::scoped_lock lock(mutex);
  return describeRecord(record);
}

std::optional<int64_t> TypeFacts::estimateSize(Type type) {
  if (const std::optional<int64_t> size = getIntrinsicSize(type))
    return size;
  if (const auto array = dyn_cast<fir::SequenceType>(type); array && array.hasDynamicExtents())
    return std::nullopt;
  if (isa<fir::CharacterType>(fir::unwrapSequence(type)))
    return std::nullopt;
  const std::scoped_lock lock(mutex);
  return estimateFixedSize(type);
}

int64_t TypeFacts::estimateFixedSize(Type type) {
  constexpr int64_t addressBytes = 8, headerBytes = 24, dimensionBytes = 24;
  if (const auto array = dyn_cast<fir::SequenceType>(type)) {
    int64_t size = estimateFixedSize(array.getElementType());
    for (const int64_t extent : array.getShape())
      size = multiplySizes(size, std::max<int64_t>(extent, 0));
    return size;
  }
  if (const auto record = dyn_cast<fir::RecordType>(type))
    return describeRecord(record).size;
  if (const auto box = dyn_cast<fir::BaseBoxType>(type))
    return headerBytes + dimensionBytes * box.getRank();
  return getIntrinsicSize(type).value_or(addressBytes);
}

TypeFacts::Record TypeFacts::describeRecord(fir::RecordType record) {
  // Text can describe a record that holds itself, which this entry cuts short.
  if (const auto [known, isNew] = records.try_emplace(record); !isNew)
    return known->second;
  Record facts;
  for (const Type field : record.getFieldTypes()) {
    facts.size = std::min(facts.size + estimateFixedSize(field), largestSize);
    if (const auto box = dyn_cast<fir::BaseBoxType>(field))
      facts.ownsStorage |= box.isAllocatable();
    else if (const auto inner = dyn_cast<fir::RecordType>(fir::unwrapSequence(field)))
      facts.ownsStorage |= describeRecord(inner).ownsStorage;
  }
  readDescription(record, facts);
  return records[record] = facts;
}

/// Only the description that flang writes for the runtime tells of defined assignments. A type
/// that has none is an intrinsic module's.
void TypeFacts::readDescription(fir::RecordType record, Record &facts) {
  if (globals.empty())
    for (Operation *op : *module.getBody())
      if (const auto global = dyn_cast<fir::GlobalOp>(op))
        globals.emplace(global.getName(), global);
  const auto found = globals.find(flang::getTypeDescriptionName(record.getName()));
  if (found == globals.end())
    return;
  facts.hasFinalizer = !hasDescriptionFlag(found->second, "nofinalizationneeded");
  facts.hasDefinedAssignment = !hasDescriptionFlag(found->second, "nodefinedassignment");
}

} // namespace abies
