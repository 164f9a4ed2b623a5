// The builder, and the builtin dialect's operations.
#include "abies/ir/Builder.h"

#include "abies/ir/ShapedTypes.h"
#include "support/SmallVector.h"

namespace abies {

Operation *Builder::create(const OpDef &def, List<Type> resultTypes, List<OperandGroup> operands,
                           List<Attribute> attributes, List<Block *> successors,
                           uint32_t extraRegions) {
  assert(operands.size() <= def.operands.size() && attributes.size() <= def.attributes.size());
  SmallVector<Value> values;
  SmallVector<uint32_t> groupSizes(def.operands.size());
  for (size_t group = 0; group < operands.size(); ++group) {
    const ValueRange members = operands[group].values();
    groupSizes[group] = static_cast<uint32_t>(members.size());
    for (const Value value : members)
      values.push_back(value);
  }
  uint32_t numRegions = 0;
  for (const RegionSpec &spec : def.regions)
    numRegions += spec.arity == Arity::One ? 1 : extraRegions;
  return insert(Operation::create({.info = &context->getOp(def),
                                   .location = location,
                                   .resultTypes = resultTypes,
                                   .operands = values,
                                   .groupSizes = groupSizes,
                                   .properties = attributes,
                                   .successors = successors,
                                   .numRegions = numRegions}));
}

Block *Builder::createBlock(Region &region, List<Type> argumentTypes) {
  setInsertionPointToEnd(region.append(Block::create(*context, argumentTypes, location)));
  return block;
}

ModuleOp ModuleOp::create(Context &context, Location location) {
  Builder builder(context);
  builder.location = location;
  const auto module = builder.create<ModuleOp>();
  builder.createBlock(module->getRegion());
  return module;
}

bool ModuleOp::verify() const {
  const DictionaryAttr attributes = op->getDiscardableAttrs();
  for (size_t index = 0; attributes && index < attributes.size(); ++index) {
    const std::string_view name = attributes.getEntry(index).name.getValue();
    if (name.find('.') == std::string_view::npos)
      return op->emitOpError()
             << "can only contain attributes with dialect-prefixed names, found: '" << name << "'";
  }
  return true;
}

constinit const Dialect builtinDialect = {
    .name = "builtin",
    .summary = "The module, and the types and attributes that every dialect shares.",
    .ops = opEntries<ModuleOp, UnrealizedConversionCastOp>,
    .types = {&IndexType::def, &IntegerType::def, &FloatType::def, &ComplexType::def,
              &TupleType::def, &NoneType::def, &FunctionType::def, &OpaqueType::def,
              &VectorType::def, &RankedTensorType::def, &UnrankedTensorType::def, &MemRefType::def,
              &UnrankedMemRefType::def},
};

} // namespace abies
