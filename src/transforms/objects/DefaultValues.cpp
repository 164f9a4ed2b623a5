#include "transforms/objects/DefaultValues.h"

#include "abies/ir/ShapedTypes.h"

namespace abies {
namespace {

using flang::TypeTable;

bool namesProcedure(fir::GlobalOp table) {
  return std::ranges::any_of(collect<fir::AddrOfOp>(table), [](fir::AddrOfOp address) {
    return isa<FunctionType>(address.result().getType());
  });
}

Value buildNullDescriptor(FirBuilder &b, fir::BaseBoxType type) {
  const Value null = b.create<fir::ZeroOp>({type.getElementType()}).result(), zero = b.index(0);
  const Value shape = type.getRank() ? b.shape(Values(type.getRank(), zero)) : Value();
  const auto string = dyn_cast<fir::CharacterType>(fir::getScalarType(type));
  const Value length = string && string.hasDynamicLength() ? zero : Value();
  return b.create<fir::EmboxOp>({type}, {null, shape, {}, length}).result();
}

Value fillArray(FirBuilder &b, fir::SequenceType type, Value element) {
  const Value zeros = b.create<fir::ZeroOp>({type}).result();
  if (std::ranges::count(type.getShape(), 0))
    return zeros;
  const Type index = b.getIndexType();
  SmallVector<Attribute> bounds;
  for (const int64_t extent : type.getShape())
    bounds.insert(bounds.end(), {IntegerAttr::get(index, 0), IntegerAttr::get(index, extent - 1)});
  const Attribute range =
      DenseElementsAttr::get(RankedTensorType::get({std::ssize(bounds)}, index), bounds);
  return b.create<fir::InsertOnRangeOp>({type}, {zeros, element}, {range}).result();
}

} // namespace

DefaultValues::DefaultValues(ModuleOp module) : module(module) {
  for (Operation *op : *module.getBody())
    if (const auto global = dyn_cast<fir::GlobalOp>(op))
      globals.emplace(global.getName(), global);
}

fir::GlobalOp DefaultValues::findGlobal(std::string_view name) const {
  const auto found = globals.find(name);
  return found == globals.end() ? fir::GlobalOp() : found->second;
}

std::vector<fir::GlobalOp> DefaultValues::findTables(fir::GlobalOp table, TypeTable kind) const {
  std::vector<fir::GlobalOp> found;
  for (const fir::AddrOfOp address : collect<fir::AddrOfOp>(table))
    if (std::string_view name = flang::getSourceName(address.getSymbol().getValue());
        flang::takeTypeTable(name) == kind)
      found.push_back(findGlobal(address.getSymbol().getValue()));
  return found;
}

bool DefaultValues::isUnneeded(fir::RecordType type) const {
  const fir::GlobalOp description = findGlobal(flang::getTypeDescriptionName(type.getName()));
  return description && hasDescriptionFlag(description, "noinitializationneeded");
}

std::optional<DefaultValues::Initializers>
DefaultValues::findInitializers(fir::RecordType type) const {
  Initializers initializers(type.getNumFields());
  const fir::GlobalOp description = findGlobal(flang::getTypeDescriptionName(type.getName()));
  if (!description && fir::isCPointer(type))
    return initializers;
  if (!description || !description.getBody())
    return std::nullopt;
  for (const fir::GlobalOp pointers : findTables(description, TypeTable::Pointers))
    if (!pointers || !pointers.getBody() || namesProcedure(pointers))
      return std::nullopt;
  for (const fir::GlobalOp components : findTables(description, TypeTable::Components)) {
    if (!components || !components.getBody())
      return std::nullopt;
    for (const fir::GlobalOp value : findTables(components, TypeTable::Default)) {
      size_t field = 0;
      while (value && field < initializers.size() &&
             flang::getBindingName(type.getFieldName(field)) !=
                 flang::getBindingName(value.getName()))
        ++field;
      if (!value || !value.getBody() || field == initializers.size())
        return std::nullopt;
      initializers[field] = value;
    }
  }
  return initializers;
}

Value DefaultValues::buildComponent(FirBuilder &b, Type type, fir::GlobalOp initializer) const {
  if (initializer) {
    Value value = initializer.getBody()->back()->getOperand(0);
    // A pointer's initial value is wrapped in a record of its own.
    if (const auto wrapper = value.getDefiningOp<fir::InsertValueOp>();
        wrapper && isa<fir::BaseBoxType>(type))
      value = wrapper.operand("val");
    if (value.getType() != type)
      return {};
    ValueMap copies;
    b.cloneBody(initializer.getBody(), copies);
    return copies(value);
  }
  if (const auto box = dyn_cast<fir::BaseBoxType>(type))
    return buildNullDescriptor(b, box);
  const auto record = dyn_cast<fir::RecordType>(fir::unwrapSequence(type));
  if (!record || isUnneeded(record))
    return b.create<fir::ZeroOp>({type}).result();
  const Value element = buildRecord(b, record);
  const auto array = dyn_cast<fir::SequenceType>(type);
  return element && array ? fillArray(b, array, element) : element;
}

Value DefaultValues::buildRecord(FirBuilder &b, fir::RecordType type) const {
  const std::optional<Initializers> initializers = findInitializers(type);
  if (!initializers)
    return {};
  Value record = b.create<fir::UndefOp>({type}).result();
  for (size_t field = 0; field < type.getNumFields(); ++field) {
    const Value value = buildComponent(b, type.getFieldType(field), (*initializers)[field]);
    if (!value)
      return {};
    const Attribute position = ArrayAttr::get(
        b.getContext(), {IntegerAttr::get(b.getIndexType(), static_cast<int64_t>(field))});
    record = b.create<fir::InsertValueOp>({type}, {record, value}, {position}).result();
  }
  return record;
}

Value DefaultValues::getAddress(FirBuilder &b, fir::RecordType type) {
  if (unavailable.contains(type))
    return {};
  const StringAttr name = b.text(flang::getDefaultValueName(type.getName()));
  if (!findGlobal(name.getValue())) {
    FirBuilder inside = b;
    inside.setInsertionPointToEnd(module.getBody());
    const auto global = inside.create<fir::GlobalOp>({}, {},
                                                     {name,
                                                      SymbolRefAttr::get(name),
                                                      TypeAttr::get(type),
                                                      {},
                                                      b.flag(true),
                                                      {},
                                                      b.text("internal")});
    inside.createBlock(global.region("region"));
    const Value value = buildRecord(inside, type);
    if (!value) {
      global->erase();
      unavailable.insert(type);
      return {};
    }
    inside.create<fir::HasValueOp>({}, {value});
    globals.emplace(name.getValue(), global);
  }
  return b.create<fir::AddrOfOp>({fir::ReferenceType::get(type)}, {}, {SymbolRefAttr::get(name)})
      .result();
}

} // namespace abies
