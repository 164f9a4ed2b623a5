// The dialect conversion driver.
//
// The IR is well typed at every step: a replaced value reaches its old users through a cast back to
// its old type, and a pattern that asks for a converted operand looks through that cast. Most casts
// therefore end up unused.
#include "abies/rewrite/Conversion.h"

#include "rewrite/Support.h"
#include "support/Containers.h"

namespace abies {
namespace {

bool isSimpleCast(const Operation *op) {
  return isa<UnrealizedConversionCastOp>(op) && op->getOperands().size() == 1 &&
         op->getResults().size() == 1;
}

/// `value` or the value of this type that it was cast from, or null.
Value lookThroughCasts(Value value, Type type) {
  // In a graph region casts can form a cycle.
  constexpr int kMaxChain = 16;
  for (int length = 0; length < kMaxChain && value.getType() != type; ++length) {
    if (!isSimpleCast(value.getDefiningOp()))
      break;
    value = value.getDefiningOp()->getOperand(0);
  }
  return value.getType() == type ? value : Value();
}

class ConversionDriver final : public ConversionRewriter {
public:
  ConversionDriver(Operation *root, const ConversionTarget &target,
                   const ConversionPatterns &patterns, const TypeConverter &types, bool isFull);

  bool run();

  using ConversionRewriter::convert;
  Type convert(Type type) override;
  Value convert(Value value) override;
  void retype(Value value, Type type) override;
  void replaceUses(Value value, Value replacement) override;
  void replace(Operation *op, ValueRange values) override;
  void erase(Operation *op) override;

private:
  Legality getLegality(Operation *op) const;
  bool mustConvert(Operation *op) const;
  bool legalize(Operation *op, unsigned depth);
  bool applyPattern(Operation *op);
  bool failToLegalize(Operation *op) const;
  Operation *createCast(Value value, Type type);
  void eraseIfUnusedCast(Operation *op);
  bool resolveCasts();
  bool materialize(Operation *cast);

  Operation *root;
  PatternIndex<ConversionRewriter> patterns;
  const TypeConverter &types;
  bool isFull;
  /// By OpInfo::index.
  std::vector<Legality> dialectLegality;
  std::vector<const ConversionTarget::Rule *> rules;

  std::vector<Operation *> created, casts;
  HashMap<Type, Type> convertedTypes;
  HashMap<Value, Operation *> castOfValue;
};

ConversionDriver::ConversionDriver(Operation *root, const ConversionTarget &target,
                                   const ConversionPatterns &patterns, const TypeConverter &types,
                                   bool isFull)
    : ConversionRewriter(root->getContext()), root(root), patterns(getContext(), patterns),
      types(types), isFull(isFull), dialectLegality(getContext().getNumOps(), Legality::Unknown),
      rules(getContext().getNumOps()) {
  journal = &created;
  for (const auto &[dialect, legality] : target.dialects) {
    for (const OpEntry &entry : dialect->ops) {
      if (const OpInfo *info = getContext().findOp(entry.def->name))
        dialectLegality[info->index] = legality;
    }
  }
  for (const auto &[def, rule] : target.ops) {
    if (const OpInfo *info = getContext().findOp(def->name))
      rules[info->index] = &rule;
  }
}

Legality ConversionDriver::getLegality(Operation *op) const {
  const uint32_t index = op->getInfo().index;
  return rules[index] ? (*rules[index])(op) : dialectLegality[index];
}

/// Casts are judged last, once those that cancel out are gone.
bool ConversionDriver::mustConvert(Operation *op) const {
  const Legality legality = getLegality(op);
  return !isSimpleCast(op) &&
         (legality == Legality::Illegal || (isFull && legality == Legality::Unknown));
}

bool ConversionDriver::run() {
  // Later rounds find what patterns made or changed without telling the rewriter.
  constexpr unsigned kMaxRounds = 8;
  for (unsigned round = 0;; ++round) {
    std::vector<Operation *> ops;
    root->walkPreOrder([&](Operation *op) {
      if (op != root && (round == 0 || mustConvert(op)))
        ops.push_back(op);
      return true;
    });
    if (ops.empty())
      return resolveCasts();
    if (round == kMaxRounds)
      return failToLegalize(ops.front());
    for (Operation *op : ops) {
      if (!legalize(op, 0))
        return false;
    }
  }
}

bool ConversionDriver::failToLegalize(Operation *op) const {
  return op->emitError() << "failed to legalize operation '" << op->getName() << "'"
                         << (getLegality(op) == Legality::Illegal
                                 ? " that was explicitly marked illegal"
                                 : "");
}

bool ConversionDriver::legalize(Operation *op, unsigned depth) {
  // Patterns that lead back to the operation that they started from would never end.
  constexpr unsigned kMaxDepth = 64;
  if (isErased(op))
    return true;
  if (isSimpleCast(op))
    casts.push_back(op);
  if (getLegality(op) == Legality::Legal)
    return true;
  if (depth == kMaxDepth)
    return failToLegalize(op);
  if (!applyPattern(op))
    return !mustConvert(op) || failToLegalize(op);
  return std::ranges::all_of(std::exchange(created, {}),
                             [&](Operation *fresh) { return legalize(fresh, depth + 1); });
}

bool ConversionDriver::applyPattern(Operation *op) {
  const auto candidates = patterns.find(op);
  if (candidates.empty())
    return false;
  for (const ValueRange values : {op->getOperands(), op->getResults()}) {
    for (const Value value : values) {
      if (!convert(value.getType()))
        return false;
    }
  }
  return std::ranges::any_of(candidates, [&](const auto *pattern) {
    setInsertionPoint(op);
    location = op->getLocation();
    return (*pattern)(op, *this);
  });
}

Type ConversionDriver::convert(Type type) {
  if (!types.convert)
    return type;
  if (const auto known = convertedTypes.find(type); known != convertedTypes.end())
    return known->second;
  const Type converted = types.convert(type);
  convertedTypes.emplace(type, converted);
  return converted;
}

/// Just after the definition, a cast dominates all that the value does.
Operation *ConversionDriver::createCast(Value value, Type type) {
  Builder builder(getContext());
  builder.location = value.getLocation();
  if (Operation *definition = value.getDefiningOp())
    builder.setInsertionPointAfter(definition);
  else
    builder.setInsertionPointToStart(value.getParentBlock());
  return casts.emplace_back(builder.create<UnrealizedConversionCastOp>({type}, {value}));
}

Value ConversionDriver::convert(Value value) {
  const Type type = value ? convert(value.getType()) : Type();
  if (!type)
    return {};
  if (const Value original = lookThroughCasts(value, type))
    return original;
  Operation *&cast = castOfValue[value];
  if (!cast || isErased(cast) || cast->getResult().getType() != type)
    cast = createCast(value, type);
  return cast->getResult();
}

void ConversionDriver::retype(Value value, Type type) {
  if (value.getType() == type)
    return;
  if (!value.isUnused()) {
    Operation *cast = createCast(value, value.getType());
    value.replaceAllUsesWith(cast->getResult());
    cast->setOperand(0, value);
  }
  value.setType(type);
}

void ConversionDriver::replaceUses(Value value, Value replacement) {
  if (value.isUnused() || value == replacement)
    return;
  if (replacement.getType() != value.getType())
    replacement = createCast(replacement, value.getType())->getResult();
  value.replaceAllUsesWith(replacement);
}

void ConversionDriver::replace(Operation *op, ValueRange values) {
  assert(values.size() == op->getResults().size() && "one value for each result");
  for (const Value result : op->getResults())
    replaceUses(result, values[result.getIndex()]);
  erase(op);
}

void ConversionDriver::erase(Operation *op) {
  if (getInsertionPoint() == op)
    setInsertionPointAfter(op);
  eraseWithContents(op);
}

void ConversionDriver::eraseIfUnusedCast(Operation *op) {
  while (isSimpleCast(op) && !isErased(op) && op->isUnused()) {
    Operation *source = op->getOperand(0).getDefiningOp();
    op->erase();
    op = source;
  }
}

bool ConversionDriver::resolveCasts() {
  for (Operation *cast : casts) {
    if (isErased(cast) || cast->isUnused())
      continue;
    const Value original = lookThroughCasts(cast->getOperand(0), cast->getResult().getType());
    if (original && original != cast->getResult())
      cast->replaceAllUsesWith({original});
  }
  for (Operation *cast : casts)
    eraseIfUnusedCast(cast);
  return std::ranges::all_of(casts,
                             [&](Operation *cast) { return isErased(cast) || materialize(cast); });
}

bool ConversionDriver::materialize(Operation *cast) {
  const Value input = cast->getOperand(0), output = cast->getResult();
  Builder builder(cast);
  if (const Value made =
          types.materialize ? types.materialize(builder, input, output.getType()) : Value()) {
    output.replaceAllUsesWith(made);
    cast->erase();
    return true;
  }
  const Legality legality = getLegality(cast);
  if (legality == Legality::Legal || (legality == Legality::Unknown && !isFull))
    return true;
  Diagnostic error = cast->emitError();
  error << "failed to legalize unresolved materialization from (" << input.getType() << ") to ("
        << output.getType() << ") that remained live after conversion";
  return error.attachNote(output.getFirstUse()->getOwner()->getLocation())
         << "see existing live user here";
}

} // namespace

bool applyPartialConversion(Operation *root, const ConversionTarget &target,
                            const ConversionPatterns &patterns, const TypeConverter &types) {
  return ConversionDriver(root, target, patterns, types, false).run();
}

bool applyFullConversion(Operation *root, const ConversionTarget &target,
                         const ConversionPatterns &patterns, const TypeConverter &types) {
  return ConversionDriver(root, target, patterns, types, true).run();
}

} // namespace abies
