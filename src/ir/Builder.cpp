// The builder, and the builtin dialect's operations.
#include "abies/ir/Builder.h"

#include "abies/ir/ShapedTypes.h"
#include "support/SmallVector.h"

namespace abies {
namespace {

/// The type that the declaration gives a result, or null.
Type inferType(Context &context, const OpDef &def, const ValueSpec &result,
               List<OperandGroup> operands, List<Attribute> attributes) {
  if (result.constraint.only)
    return result.constraint.only(context);
  const auto takesTypeFrom = [](const ValueSpec &taker, std::string_view name) {
    return taker.typeFrom && taker.typeFrom == name;
  };
  const auto transform = [&](Type type) {
    return type && result.transform ? result.transform(type) : type;
  };
  for (size_t group = 0; group < operands.size(); ++group) {
    const ValueSpec &operand = def.operands.begin()[group];
    const ValueRange values = operands[group].values();
    if (values.empty())
      continue;
    if (takesTypeFrom(result, operand.name))
      return transform(values.front().getType());
    if (hasAny(def.traits, Trait::SameOperandsAndResultType) ||
        (takesTypeFrom(operand, result.name) && !operand.transform))
      return values.front().getType();
  }
  for (size_t index = 0; index < attributes.size(); ++index)
    if (takesTypeFrom(result, def.attributes.begin()[index].name))
      return transform(getAttributeType(attributes[index]));
  return {};
}

/// Empty unless the declaration gives all of them.
SmallVector<Type> inferResultTypes(Context &context, const OpDef &def, List<OperandGroup> operands,
                                   List<Attribute> attributes) {
  SmallVector<Type> types;
  for (const ValueSpec &result : def.results)
    if (result.arity != Arity::One ||
        !types.emplace_back(inferType(context, def, result, operands, attributes)))
      return {};
  return types;
}

void checkCount(const OpDef &def, std::string_view what, size_t given, size_t declared) {
  if (given > declared)
    reportMisuse("'" + std::string(def.name) + "' is being created with " + std::to_string(given) +
                 " " + std::string(what) + ", but it declares " + std::to_string(declared));
}

} // namespace

Operation *Builder::create(const OpDef &def, List<Type> resultTypes, List<OperandGroup> operands,
                           List<Attribute> attributes, List<Block *> successors,
                           uint32_t extraRegions) {
  checkCount(def, "groups of operands", operands.size(), def.operands.size());
  checkCount(def, "attributes", attributes.size(), def.attributes.size());
  SmallVector<Type> inferred;
  if (resultTypes.empty()) {
    inferred = inferResultTypes(*context, def, operands, attributes);
    resultTypes = inferred;
  }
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
