#include "transforms/hlfir/Temporaries.h"

namespace abies::hlfir {

fir::BaseBoxType getDeferredType(Type entity, bool isPointer) {
  Type stored = getFortranElementType(entity);
  if (const auto string = dyn_cast<fir::CharacterType>(stored))
    stored = fir::CharacterType::get(entity.getContext(), string.getKind(),
                                     fir::CharacterType::kUnknownLength);
  if (const size_t rank = getFortranShape(entity).size())
    stored = fir::SequenceType::get(std::vector(rank, fir::SequenceType::kUnknownExtent), stored);
  const Type address = isPointer ? Type(fir::PointerType::get(stored)) : fir::HeapType::get(stored);
  return isPolymorphicType(entity) ? fir::BaseBoxType(fir::ClassType::get(address))
                                   : fir::BoxType::get(address);
}

Value createNullDescriptor(FirBuilder &b, fir::BaseBoxType type) {
  const Value null = b.create<fir::ZeroOp>({type.getElementType()}).result(), zero = b.index(0);
  const Value shape = type.getRank() ? b.shape(Values(type.getRank(), zero)) : Value();
  const bool hasLength = isa<fir::CharacterType>(fir::getScalarType(type));
  return b.create<fir::EmboxOp>({type}, {null, shape, {}, hasLength ? zero : Value()}).result();
}

Buffer createBuffer(FirBuilder &b, const BufferSpec &spec) {
  if (spec.type.isPolymorphic()) {
    const fir::BaseBoxType type = getDeferredType(spec.type, false);
    const Value descriptor = b.temporary(type, ".temporary");
    b.store(createNullDescriptor(b, type), descriptor);
    SmallVector<Value> arguments = {descriptor, getDescriptor(b, spec.mold)};
    arguments.insert(arguments.end(), spec.extents.begin(), spec.extents.end());
    b.call("abies_allocate_like", arguments);
    return {declare(b, b.load(descriptor)), b.boolean(true)};
  }

  // Whatever is constant goes into the type.
  Type stored = spec.type.getElementType();
  Value length;
  if (const auto string = dyn_cast<fir::CharacterType>(stored); string && string.hasDynamicLength())
    length = spec.length;
  std::vector<int64_t> shape;
  Values dynamicExtents;
  for (const Value extent : spec.extents) {
    const int64_t known = getConstantInteger(extent).value_or(-1);
    shape.push_back(known >= 0 ? known : fir::SequenceType::kUnknownExtent);
    if (known < 0)
      dynamicExtents.push_back(extent);
  }
  if (!shape.empty())
    stored = fir::SequenceType::get(shape, stored);

  const bool isFixed = !length && dynamicExtents.empty();
  const bool usesHeap = spec.mayUseHeap && (!isFixed || !shape.empty());
  const std::string_view name = isa<fir::CharacterType>(stored) ? ".text" : ".temporary";
  const Attribute attributes[] = {TypeAttr::get(stored), {}, b.text(name)};
  Value memory;
  if (usesHeap)
    memory = b.create<fir::AllocMemOp>({fir::HeapType::get(stored)}, {length, dynamicExtents},
                                       attributes)
                 .result();
  else if (isFixed)
    memory = b.temporary(stored, name);
  else
    memory = b.create<fir::AllocaOp>({fir::ReferenceType::get(stored)}, {length, dynamicExtents},
                                     attributes)
                 .result();
  return {declare(b, memory, shape.empty() ? Value() : b.shape(spec.extents), spec.length),
          b.boolean(usesHeap)};
}

void releaseComponents(FirBuilder &b, Value variable, bool finalizes) {
  const TypeFacts::Record facts = b.scope.types.describe(variable.getType());
  if (finalizes && facts.hasFinalizer)
    b.call("_FortranADestroy", {getDescriptor(b, variable)});
  else if (facts.ownsStorage)
    b.call("_FortranADestroyWithoutFinalization", {getDescriptor(b, variable)});
}

void releaseStorage(FirBuilder &b, Value variable, Value isOnHeap) {
  const auto release = [&] {
    const Value address = getAddress(b, variable);
    const Type heap = fir::HeapType::get(fir::getPointeeType(address.getType()));
    b.create<fir::FreeMemOp>({}, {b.convert(address, heap)});
  };
  const std::optional<int64_t> known = getConstantInteger(isOnHeap);
  if (!known)
    b.branch(isOnHeap, release);
  else if (*known != 0)
    release();
}

Value callForResult(FirBuilder &b, std::string_view name, Type type, List<Value> arguments) {
  const fir::BaseBoxType boxType = getDeferredType(type, false);
  const Value descriptor = b.temporary(boxType, ".result");
  b.store(createNullDescriptor(b, boxType), descriptor);
  SmallVector<Value> all = {descriptor};
  all.insert(all.end(), arguments.begin(), arguments.end());
  b.call(name, all);

  const Value box = b.load(descriptor);
  if (isTrivial(type)) {
    const Value value = loadIfScalar(b, box);
    releaseStorage(b, box, b.boolean(true));
    return value;
  }
  Value variable = box;
  if (!isPolymorphic(box)) {
    const Value shape = getRank(box) ? b.shape(getExtents(b, box)) : Value();
    const Value address = getAddress(b, box);
    variable = declare(b, address, shape, getLength(b, box));
  }
  return b.create<AsExprOp>({type}, {variable, b.boolean(true)}).result();
}

} // namespace abies::hlfir
