#include "ir/DeclarationCheck.h"

#include <cstring>

namespace abies {
namespace {

template <typename Spec> size_t countRequired(std::initializer_list<Spec> specs) {
  size_t count = 0;
  for (const Spec &spec : specs)
    count += spec.arity == Arity::One;
  return count;
}

template <typename Spec>
bool checkVaryingCount(Operation *op, std::initializer_list<Spec> specs, size_t count,
                       const char *noun) {
  const size_t required = countRequired(specs);
  const bool varies = required < specs.size();
  if (count == required || (varies && count > required))
    return true;
  if (varies)
    return op->emitOpError() << "expected " << required << " or more " << noun << "s, but found "
                             << count;
  if (required == 0)
    return op->emitOpError() << "requires zero " << noun << "s";
  if (required == 1 && std::strcmp(noun, "operand") == 0)
    return op->emitOpError() << "requires a single operand";
  if (required == 1)
    return op->emitOpError() << "requires one " << noun;
  return op->emitOpError() << "expected " << required << " " << noun << "s, but found " << count;
}

template <typename Spec>
bool checkCount(Operation *op, std::initializer_list<Spec> specs, size_t count, const char *noun) {
  return count == specs.size() || checkVaryingCount(op, specs, count, noun);
}

bool checkGroup(Operation *op, const ValueSpec &spec, ValueRange values, size_t start,
                const char *noun) {
  if (spec.arity == Arity::One && values.size() != 1)
    return op->emitOpError() << noun << " group starting at #" << start
                             << " requires 1 element, but found " << values.size();
  if (spec.arity == Arity::Optional && values.size() > 1)
    return op->emitOpError() << noun << " group starting at #" << start
                             << " requires 0 or 1 element, but found " << values.size();
  for (size_t index = 0; index < values.size(); ++index) {
    const Type type = values[index].getType();
    if (!spec.constraint.accepts(type))
      return op->emitOpError() << noun << " #" << start + index << " must be "
                               << (spec.arity == Arity::Variadic ? "variadic of " : "")
                               << spec.constraint.summary << ", but got " << type;
  }
  return true;
}

/// Accepts the commonest shape quickly: one valid value for each declared group.
bool hasOneValidValueEach(const Operation *op) {
  const OpDef &def = op->getDef();
  if (op->getInfo().hasVaryingOperands || op->getResults().size() != def.results.size())
    return false;
  size_t index = 0;
  for (const ValueSpec &spec : def.operands)
    if (!spec.constraint.accepts(op->getOperand(index++).getType()))
      return false;
  index = 0;
  for (const ValueSpec &spec : def.results)
    if (!spec.constraint.accepts(op->getResult(index++).getType()))
      return false;
  return true;
}

bool checkValues(Operation *op) {
  if (hasOneValidValueEach(op))
    return true;
  const OpDef &def = op->getDef();
  const size_t covered = op->getGroupStart(def.operands.size());
  if (covered != op->getOperands().size())
    return op->emitOpError() << "operand count (" << op->getOperands().size()
                             << ") does not match with the total size (" << covered
                             << ") specified in attribute 'operandSegmentSizes'";
  size_t group = 0;
  for (const ValueSpec &spec : def.operands) {
    if (!checkGroup(op, spec, op->getOperandGroup(group), op->getGroupStart(group), "operand"))
      return false;
    ++group;
  }
  size_t start = 0;
  group = 0;
  for (const ValueSpec &spec : def.results) {
    const ValueRange results = op->getResultGroup(group++);
    if (!checkGroup(op, spec, results, start, "result"))
      return false;
    start += results.size();
  }
  return true;
}

bool checkAttributes(Operation *op) {
  const Attribute *value = op->getProperties().data();
  for (const AttrSpec &spec : op->getDef().attributes) {
    const Attribute attribute = *value++;
    if (!attribute && spec.arity == Arity::One && &spec.constraint != &unitAttr)
      return op->emitOpError() << "requires attribute '" << spec.name << "'";
    if (attribute && !spec.constraint.accepts(attribute))
      return op->emitOpError() << "attribute '" << spec.name
                               << "' failed to satisfy constraint: " << spec.constraint.summary;
  }
  return true;
}

/// The type of the first member of the group or of the attribute with this name, if there is one.
Type typeOfNamed(Operation *op, const char *name) {
  const auto firstType = [](ValueRange values) {
    return values.empty() ? Type() : values.front().getType();
  };
  const OpDef &def = op->getDef();
  for (size_t group = 0; group < def.operands.size(); ++group)
    if (std::strcmp(def.operands.begin()[group].name, name) == 0)
      return firstType(op->getOperandGroup(group));
  for (size_t group = 0; group < def.results.size(); ++group)
    if (std::strcmp(def.results.begin()[group].name, name) == 0)
      return firstType(op->getResultGroup(group));
  const Attribute attribute = op->getAttr(name);
  return attribute ? getAttributeType(attribute) : Type();
}

bool checkDerivedType(Operation *op, const ValueSpec &spec, ValueRange values) {
  const Type source = typeOfNamed(op, spec.typeFrom);
  if (!source)
    return true;
  const Type expected = spec.transform ? spec.transform(source) : source;
  for (const Value value : values) {
    if (value.getType() == expected)
      continue;
    if (spec.rule)
      return op->emitOpError() << "failed to verify that " << spec.rule;
    return op->emitOpError() << "failed to verify that all of {" << spec.typeFrom << ", "
                             << spec.name << "} have same type";
  }
  return true;
}

bool allHaveType(ValueRange values, Type &type) {
  for (const Value value : values)
    if (const Type previous = std::exchange(type, value.getType()); previous && previous != type)
      return false;
  return true;
}

bool checkTypeRelations(Operation *op) {
  const OpDef &def = op->getDef();
  for (size_t group = 0; group < def.operands.size(); ++group) {
    const ValueSpec &spec = def.operands.begin()[group];
    if (spec.typeFrom && !checkDerivedType(op, spec, op->getOperandGroup(group)))
      return false;
  }
  for (size_t group = 0; group < def.results.size(); ++group) {
    const ValueSpec &spec = def.results.begin()[group];
    if (spec.typeFrom && !checkDerivedType(op, spec, op->getResultGroup(group)))
      return false;
  }
  Type shared;
  if (op->has(Trait::SameOperandsAndResultType) &&
      !(allHaveType(op->getOperands(), shared) && allHaveType(op->getResults(), shared)))
    return op->emitOpError() << "requires the same type for all operands and results";
  if (op->has(Trait::SameTypeOperands) && !allHaveType(op->getOperands(), shared))
    return op->emitOpError() << "requires all operands to have the same type";
  return true;
}

bool checkImplicitTerminator(Operation *op, const Region &region, size_t index) {
  const std::string_view expected = op->getDef().implicitTerminator;
  if (expected.empty() || region.empty())
    return true;
  if (!region.hasOneBlock())
    return op->emitOpError() << "expects region #" << index << " to have 0 or 1 blocks";
  const Operation *last = region.front()->back();
  if (!last)
    return op->emitOpError() << "expects a non-empty block";
  if (last->getName() == expected)
    return true;
  Diagnostic error = op->emitOpError();
  error << "expects regions to end with '" << expected << "', found '" << last->getName() << "'";
  return error.attachNote({}) << "in custom textual format, the absence of terminator implies '"
                              << expected << "'";
}

bool checkRegion(Operation *op, size_t index) {
  const auto &specs = op->getDef().regions;
  const RegionSpec &spec = specs.begin()[std::min(index, specs.size() - 1)];
  const Region &region = op->getRegion(index);
  const uint32_t blocks = region.numberBlocks();
  if (blocks < spec.minBlocks || blocks > spec.maxBlocks) {
    const bool tooFew = blocks < spec.minBlocks;
    const char *bound = tooFew ? "at least " : "at most ";
    return op->emitOpError() << "region #" << index << " ('" << spec.name
                             << "') failed to verify constraint: region with "
                             << (spec.minBlocks == spec.maxBlocks ? "" : bound)
                             << (tooFew ? spec.minBlocks : spec.maxBlocks) << " blocks";
  }
  if (op->has(Trait::NoRegionArguments) && !region.empty() &&
      !region.front()->getArguments().empty())
    return op->emitOpError() << "region should have no arguments";
  return checkImplicitTerminator(op, region, index);
}

bool checkParent(Operation *op) {
  const auto &allowed = op->getDef().parents;
  const Operation *parent = op->getParentOp();
  for (const char *name : allowed)
    if (parent && parent->getName() == name)
      return true;
  Diagnostic error = op->emitOpError();
  error << "expects parent op " << (allowed.size() > 1 ? "to be one of '" : "'");
  std::string_view separator;
  for (const char *name : allowed)
    error << std::exchange(separator, ", ") << name;
  return error << "'";
}

bool checkSymbol(Operation *op) {
  const Operation *parent = op->getParentOp();
  if (parent && !parent->has(Trait::SymbolTable | Trait::Unregistered) && op->getAttr("sym_name"))
    return op->emitOpError() << "symbol's parent must have the SymbolTable trait";
  const auto visibility = op->getAttr<StringAttr>("sym_visibility");
  const std::string_view name = visibility ? visibility.getValue() : "public";
  if (name == "public" || name == "private" || name == "nested")
    return true;
  return op->emitOpError()
         << R"(visibility expected to be one of ["public", "private", "nested"], but got )"
         << visibility;
}

} // namespace

bool checkAgainstDeclaration(Operation *op) {
  const OpDef &def = op->getDef();
  if (!checkCount(op, def.regions, op->getRegions().size(), "region") ||
      !checkCount(op, def.results, op->getResults().size(), "result") ||
      !checkCount(op, def.successors, op->getSuccessors().size(), "successor") ||
      !checkCount(op, def.operands, op->getOperands().size(), "operand"))
    return false;
  if (def.parents.size() > 0 && !checkParent(op))
    return false;
  if (!checkAttributes(op) || !checkValues(op) || !checkTypeRelations(op))
    return false;
  for (size_t index = 0; index < op->getRegions().size(); ++index)
    if (!checkRegion(op, index))
      return false;
  return !op->has(Trait::Symbol) || checkSymbol(op);
}

} // namespace abies
