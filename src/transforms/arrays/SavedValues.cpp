#include "transforms/arrays/SavedValues.h"

#include "transforms/hlfir/Temporaries.h"

namespace abies {

using namespace hlfir;

void SavedValues::setUp(FirBuilder &b, Type entity) {
  type = entity;
  FirBuilder atStart(b.scope, start);
  const Type address = fir::ReferenceType::get(b.getIntegerType(8));
  list = atStart.temporary(fir::LLVMPointerType::get(b.getIntegerType(8)), ".saved");
  cursor = atStart.temporary(b.getIndexType(), ".position");
  const char *create =
      contents == Contents::Values ? "_FortranACreateValueStack" : "_FortranACreateDescriptorStack";
  atStart.store(isInline() ? atStart.create<fir::ZeroOp>({address}).result()
                           : atStart.call(create, {}),
                list);
  rewind(atStart);
}

void SavedValues::rewind(FirBuilder &b) const { b.store(b.index(0), cursor); }

Value SavedValues::advance(FirBuilder &b) const {
  const Value position = b.load(cursor);
  b.store(b.add(position, b.index(1)), cursor);
  return position;
}

Value SavedValues::getSlot(FirBuilder &b, Value position) const {
  const Type array =
      fir::ReferenceType::get(fir::SequenceType::get({fir::SequenceType::kUnknownExtent}, type));
  return b
      .create<fir::CoordinateOp>({fir::ReferenceType::get(type)},
                                 {b.convert(b.load(list), array), position}, {TypeAttr::get(array)})
      .result();
}

void SavedValues::push(FirBuilder &b, Value entity) {
  if (contents == Contents::Values)
    entity = loadIfScalar(b, dereference(b, entity));
  if (!type)
    setUp(b, entity.getType());
  if (isInline()) {
    constexpr int64_t addressBytes = 8;
    const Value position = advance(b),
                size = b.index(getIntrinsicSize(type).value_or(addressBytes));
    b.store(b.call("abies_grow_list", {b.load(list), position, size}), list);
    return b.store(entity, getSlot(b, position));
  }
  if (contents == Contents::Addresses) {
    // A plain address travels as that of a byte.
    if (fir::isAddress(type))
      entity = b.convert(entity, fir::ReferenceType::get(b.getIntegerType(8)));
    b.call("_FortranAPushDescriptor", {b.load(list), getDescriptor(b, entity)});
    return;
  }
  Associations associations(b);
  b.call("_FortranAPushValue", {b.load(list), associations.getDescriptor(entity)});
  associations.end(b);
}

Value SavedValues::fetch(FirBuilder &b) const {
  const Value position = advance(b);
  if (isInline())
    return b.load(getSlot(b, position));
  const bool isAddress = contents == Contents::Addresses && fir::isAddress(type);
  const Value descriptor = b.temporary(
      getDeferredType(isAddress ? fir::ReferenceType::get(b.getIntegerType(8)) : type, true),
      ".entry");
  b.call(contents == Contents::Values ? "_FortranAValueAt" : "_FortranADescriptorAt",
         {b.load(list), position, descriptor});
  const Value box = b.load(descriptor);
  return isAddress ? b.convert(getAddress(b, box), type) : box;
}

void SavedValues::destroy(FirBuilder &b) const {
  const Value address = b.load(list);
  if (isInline())
    b.create<fir::FreeMemOp>({}, {b.convert(address, fir::HeapType::get(b.getIntegerType(8)))});
  else if (contents == Contents::Values)
    b.call("_FortranADestroyValueStack", {address});
  else
    b.call("_FortranADestroyDescriptorStack", {address});
}

} // namespace abies
