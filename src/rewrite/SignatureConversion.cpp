// Converting the types of functions, blocks and whole operations.
#include "abies/rewrite/Conversion.h"

namespace abies {
namespace {

constexpr std::string_view kSignature = "function_type";

FunctionType getSignature(const Operation *op) {
  const auto attribute = op->getAttr<TypeAttr>(kSignature);
  return attribute ? dyn_cast<FunctionType>(attribute.getValue()) : FunctionType();
}

bool allHold(ValueRange values, FunctionRef<bool(Type)> holds) {
  for (const Value value : values) {
    if (!holds(value.getType()))
      return false;
  }
  return true;
}

bool allArgumentsHold(const Region &region, FunctionRef<bool(Type)> holds) {
  for (const Block *block : region) {
    if (!allHold(block->getArguments(), holds))
      return false;
  }
  return true;
}

bool hasLegalTypes(const Operation *op, const TypeConverter &types) {
  const auto isLegal = [&](Type type) { return !types.convert || types.convert(type) == type; };
  const FunctionType signature = getSignature(op);
  return allHold(op->getOperands(), isLegal) && allHold(op->getResults(), isLegal) &&
         (!signature || std::ranges::all_of(signature.typeParams(), isLegal)) &&
         std::ranges::all_of(op->getRegions(), [&](const Region &region) {
           return allArgumentsHold(region, isLegal);
         });
}

bool convertTypesInPlace(Operation *op, ConversionRewriter &rewriter) {
  const FunctionType signature = getSignature(op);
  const FunctionType converted = signature ? rewriter.convertSignature(signature) : signature;
  if (signature && !converted)
    return false;
  for (const Region &region : op->getRegions()) {
    if (!rewriter.canConvertArguments(region))
      return false;
  }

  if (converted)
    op->setAttr(kSignature, TypeAttr::get(converted));
  for (Region &region : op->getRegions())
    rewriter.convertArguments(region);
  for (Use &use : op->getUses())
    use.set(rewriter.convert(use.get()));
  for (const Value result : op->getResults())
    rewriter.retype(result, rewriter.convert(result.getType()));
  return true;
}

} // namespace

bool ConversionRewriter::convert(List<Type> types, std::vector<Type> &converted) {
  return std::ranges::all_of(
      types, [&](Type type) { return static_cast<bool>(converted.emplace_back(convert(type))); });
}

FunctionType ConversionRewriter::convertSignature(FunctionType type) {
  std::vector<Type> inputs, results;
  if (!convert(type.getInputs(), inputs) || !convert(type.getResults(), results))
    return {};
  return FunctionType::get(getContext(), inputs, results);
}

std::vector<Value> ConversionRewriter::convert(ValueRange values) {
  std::vector<Value> converted;
  converted.reserve(values.size());
  for (const Value value : values)
    converted.push_back(convert(value));
  return converted;
}

bool ConversionRewriter::canConvertArguments(const Region &region) {
  return allArgumentsHold(region, [&](Type type) { return static_cast<bool>(convert(type)); });
}

bool ConversionRewriter::convertArguments(Region &region) {
  if (!canConvertArguments(region))
    return false;
  for (const Block *block : region) {
    for (const Value argument : block->getArguments())
      retype(argument, convert(argument.getType()));
  }
  return true;
}

void addTypeConversion(const OpDef &def, ConversionTarget &target, ConversionPatterns &patterns,
                       const TypeConverter &types) {
  target.set(def, [types](Operation *op) {
    return hasLegalTypes(op, types) ? Legality::Legal : Legality::Illegal;
  });
  patterns.add(def, convertTypesInPlace);
}

} // namespace abies
