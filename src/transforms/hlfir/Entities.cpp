#include "transforms/hlfir/Entities.h"

#include "analysis/Descriptors.h"

namespace abies::hlfir {
namespace {

constexpr int64_t unknownExtent = fir::SequenceType::kUnknownExtent;

/// What the operation that made an entity says of it. Any part may be missing.
struct Description {
  Value shape = {};
  ValueRange typeParams = {};
  /// Whether the lower bounds are those of `shape`, or one if that gives none.
  bool givesBounds = false;
};

Description describe(Value entity) {
  Operation *op = entity.getDefiningOp();
  if (const auto variable = dyn_cast<DeclareOp>(op))
    return {variable.operand("shape"), variable.operands("typeparams"),
            !variable.hasAttr("skip_rebox")};
  if (const auto part = dyn_cast<DesignateOp>(op))
    return {part.operand("shape"), part.operands("typeparams"), true};
  if (const auto parent = dyn_cast<ParentComponentOp>(op))
    return {parent.operand("shape"), {}, true};
  if (const auto temporary = dyn_cast<AssociateOp>(op))
    return {temporary.operand("shape"), temporary.operands("typeparams"), true};
  if (const auto elemental = dyn_cast<ElementalOp>(op))
    return {elemental.operand("shape"), elemental.operands("typeparams"), true};
  if (const auto result = dyn_cast<EvaluateInMemoryOp>(op))
    return {result.operand("shape"), result.operands("typeparams"), true};
  if (const auto element = dyn_cast<ApplyOp>(op))
    return {{}, element.operands("typeparams"), true};
  if (isa<ConcatOp, SetLengthOp>(op))
    return {{}, op->getOperandGroup(1), true};
  if (const auto box = dyn_cast<fir::EmboxOp>(op); box && !box.operand("slice"))
    return {box.operand("shape"), box.operands("typeparams"), true};
  if (const auto box = dyn_cast<fir::ReboxOp>(op))
    return {box.operand("slice") ? Value() : box.operand("shape"), {}, true};
  if (isa<fir::EmboxCharOp>(op))
    return {{}, op->getOperandGroup(1), true};
  return {};
}

/// The entity that has the same shape and length, and was made first.
Value stripValueViews(Value entity) {
  while (isa<AsExprOp, NoReassocOp>(entity.getDefiningOp()))
    entity = entity.getDefiningOp()->getOperand(0);
  return entity;
}

Operation *getDimension(FirBuilder &b, Value box, size_t dimension) {
  const Type index = b.getIndexType();
  return b.create<fir::BoxDimsOp>({index, index, index},
                                  {box, b.index(static_cast<int64_t>(dimension))});
}

/// The type of one element of a variable, as a variable.
Type getElementVariableType(Value variable) {
  const Type element = getElementType(variable);
  const bool isVolatile = fir::isVolatile(variable.getType());
  if (isPolymorphic(variable))
    return isa<fir::ClassType>(variable.getType()) ? Type(fir::ClassType::get(element, isVolatile))
                                                   : fir::BoxType::get(element, isVolatile);
  if (const auto string = dyn_cast<fir::CharacterType>(element);
      string && string.hasDynamicLength())
    return fir::BoxCharType::get(element.getContext(), string.getKind());
  return fir::ReferenceType::get(element, isVolatile);
}

Attribute getScalarSubscripts(FirBuilder &b, size_t count) {
  return DenseArrayAttr::get(b.getIntegerType(1), std::vector<int64_t>(count));
}

/// An element of a section, or of a component of an array, is designated from the whole array, so
/// that its subscripts can be compared with others and no descriptor is made.
Value getElementOfPart(FirBuilder &b, DesignateOp part, ValueRange indices) {
  const std::vector<Subscript> given = part.getSubscripts();
  Value base = part.operand("memref");
  const bool isSection = std::ranges::any_of(given, &Subscript::isTriplet);
  if ((!isSection && getRank(base) == 0) || isBoxAddressType(base.getType()) ||
      !getShapeLowerBounds(part.operand("shape")).empty())
    return {};
  if (!isSection)
    base = getElement(b, base, indices);
  Values subscripts;
  size_t next = 0;
  for (const Subscript &subscript : given) {
    if (!subscript.isTriplet()) {
      subscripts.push_back(subscript.first);
      continue;
    }
    const Value position = indices[next++], one = b.index(1);
    if (getConstantInteger(subscript.step) == 1)
      subscripts.push_back(b.add(position, b.sub(subscript.first, one)));
    else
      subscripts.push_back(b.add(subscript.first, b.mul(b.sub(position, one), subscript.step)));
  }
  return b
      .create<DesignateOp>({getElementVariableType(part.result())},
                           {base,
                            part.operand("component_shape"),
                            subscripts,
                            part.operands("substring"),
                            {},
                            part.operands("typeparams")},
                           {part.attr("component"), getScalarSubscripts(b, subscripts.size()),
                            part.attr("complex_part")})
      .result();
}

ExprType getValueType(Value variable) {
  return ExprType::get(getFortranShape(variable.getType()), getElementType(variable),
                       isPolymorphic(variable));
}

} // namespace

Value dereference(FirBuilder &b, Value entity) {
  return isBoxAddressType(entity.getType()) ? b.load(entity) : entity;
}

Value loadIfScalar(FirBuilder &b, Value entity) {
  if (!isVariable(entity) || getRank(entity) != 0 || !holdsNumbers(entity))
    return entity;
  return b.load(getAddress(b, dereference(b, entity)));
}

//===-- Shapes and lengths ----------------------------------------------------------------------//

Values getShapeExtents(FirBuilder &b, Value shape) {
  Operation *op = shape.getDefiningOp();
  Values extents;
  for (size_t dimension = 0; dimension < fir::getShapeRank(shape.getType()); ++dimension) {
    if (isa<fir::ShapeOp, fir::ShapeShiftOp>(op)) {
      extents.push_back(
          b.toIndex(op->getOperand(isa<fir::ShapeOp>(op) ? dimension : 2 * dimension + 1)));
      continue;
    }
    const Attribute which = IntegerAttr::get(b.getIndexType(), static_cast<int64_t>(dimension));
    extents.push_back(b.create<GetExtentOp>({b.getIndexType()}, {shape}, {which}).result());
  }
  return extents;
}

Values getShapeLowerBounds(Value shape) {
  Operation *op = shape.getDefiningOp();
  Values lowers;
  if (isa<fir::ShiftOp, fir::ShapeShiftOp>(op))
    for (size_t index = 0; index < op->getOperands().size(); index += isa<fir::ShiftOp>(op) ? 1 : 2)
      lowers.push_back(op->getOperand(index));
  if (std::ranges::all_of(lowers, [](Value lower) { return getConstantInteger(lower) == 1; }))
    lowers.clear();
  return lowers;
}

Values getExtents(FirBuilder &b, Value entity) {
  const List<int64_t> known = getFortranShape(entity.getType());
  const bool isComplete = !std::ranges::count(known, unknownExtent);
  entity = stripValueViews(entity);
  Value shape = describe(entity).shape;
  if (shape && isa<fir::ShiftType>(shape.getType()))
    shape = {};
  if (!shape && !isComplete && isExpression(entity)) {
    const Type type = fir::ShapeType::get(b.getContext(), static_cast<unsigned>(known.size()));
    shape = b.create<ShapeOfOp>({type}, {entity}).result();
  }
  Values extents = shape && !isComplete ? getShapeExtents(b, shape) : Values(known.size());
  for (size_t dimension = 0; dimension < known.size(); ++dimension) {
    if (known[dimension] != unknownExtent)
      extents[dimension] = b.index(known[dimension]);
    else if (const auto extent = findDescriptorFacts(entity).getExtent(dimension))
      extents[dimension] = b.index(*extent);
    else if (!shape)
      extents[dimension] = getDimension(b, dereference(b, entity), dimension)->getResult(1);
  }
  return extents;
}

Values getLowerBounds(FirBuilder &b, Value entity) {
  if (!isVariable(entity))
    return {};
  const Description description = describe(entity);
  if (description.givesBounds && !isBoxAddressType(entity.getType()))
    return getShapeLowerBounds(description.shape);
  entity = dereference(b, entity);
  Values lowers;
  if (isa<fir::BaseBoxType>(entity.getType()))
    for (size_t dimension = 0; dimension < getRank(entity); ++dimension)
      lowers.push_back(getDimension(b, entity, dimension)->getResult(0));
  return lowers;
}

Value getLength(FirBuilder &b, Value entity) {
  const auto string = dyn_cast<fir::CharacterType>(getElementType(entity));
  if (!string)
    return {};
  if (!string.hasDynamicLength())
    return b.index(string.getLength());
  entity = stripValueViews(entity);
  if (const ValueRange given = describe(entity).typeParams; !given.empty())
    return b.toIndex(given.front());
  const Type index = b.getIndexType();
  if (isExpression(entity))
    return b.create<GetLengthOp>({index}, {entity}).result();
  if (isa<fir::BoxCharType>(entity.getType()))
    return b.create<fir::BoxCharLenOp>({index}, {entity}).result();
  const Value bytes = b.create<fir::BoxEleSizeOp>({index}, {dereference(b, entity)}).result();
  return string.getKind() == 1 ? bytes
                               : b.binary(arith::divSIDef, bytes, b.index(string.getKind()));
}

Value getDynamicLength(FirBuilder &b, Value entity, Type stored) {
  const auto string = dyn_cast<fir::CharacterType>(fir::unwrapSequence(stored));
  return string && string.hasDynamicLength() ? getLength(b, entity) : Value();
}

//===-- Addresses and descriptors ---------------------------------------------------------------//

Value getAddress(FirBuilder &b, Value variable) {
  Operation *op = variable.getDefiningOp();
  if (isa<DeclareOp, AssociateOp>(op) && fir::isAddress(op->getResult(1).getType()))
    variable = op->getResult(1);
  else if (isa<fir::EmboxCharOp>(op))
    variable = op->getOperand(0);
  variable = dereference(b, variable);
  const Type type = variable.getType();
  if (fir::isAddress(type))
    return variable;
  const Type address =
      fir::ReferenceType::get(getFortranElementOrSequenceType(type), fir::isVolatile(type));
  return b.create<fir::BoxAddrOp>({address}, {variable}).result();
}

Value getDescriptor(FirBuilder &b, Value entity) {
  if (!isVariable(entity)) {
    const Type type = entity.getType();
    entity = b.passByReference(
        b.convert(entity, isInteger(type, 1) ? fir::LogicalType::get(b.getContext(), 4) : type));
  }
  entity = dereference(b, entity);
  if (isa<fir::BaseBoxType>(entity.getType()))
    return entity;
  const Value address = getAddress(b, entity);
  const Type stored = fir::getPointeeType(address.getType());
  const Value shape = getRank(entity) ? b.shape(getExtents(b, entity)) : Value();
  const Value length = getDynamicLength(b, entity, stored);
  return b
      .create<fir::EmboxOp>({fir::BoxType::get(stored, fir::isVolatile(address.getType()))},
                            {address, shape, {}, length})
      .result();
}

bool isContiguous(Value variable) {
  Operation *op = variable.getDefiningOp();
  if (const auto box = dyn_cast<fir::BaseBoxType>(variable.getType()); !box || box.isAllocatable())
    return true;
  if (const auto part = dyn_cast<DesignateOp>(op))
    return part.attr<fir::FortranVariableFlagsAttr>("fortran_attrs")
        .has(fir::VariableFlags::Contiguous);
  return isa<AssociateOp>(op) ||
         (isa<DeclareOp>(op) && fir::isAddress(op->getOperand(0).getType()));
}

bool mayBeAbsent(Value entity) {
  if (!isa<fir::BaseBoxType>(entity.getType()))
    return false;
  Operation *op = entity.getDefiningOp();
  if (const auto variable = dyn_cast<DeclareOp>(op))
    return variable.has(fir::VariableFlags::Optional);
  return !isa<DesignateOp, AssociateOp, fir::EmboxOp, fir::ReboxOp, fir::LoadOp>(op);
}

//===-- Parts -----------------------------------------------------------------------------------//

Value getElement(FirBuilder &b, Value entity, ValueRange indices) {
  if (getRank(entity) == 0)
    return entity;
  if (const auto type = dyn_cast<ExprType>(entity.getType()))
    return b.create<ApplyOp>({type.getElementExprType()}, {entity, indices, getLength(b, entity)})
        .result();
  if (const auto part = entity.getDefiningOp<DesignateOp>();
      part && !isBoxAddressType(entity.getType()))
    if (const Value element = getElementOfPart(b, part, indices))
      return element;
  entity = dereference(b, entity);
  const Values lowers = getLowerBounds(b, entity);
  Values subscripts;
  for (size_t dimension = 0; dimension < indices.size(); ++dimension)
    subscripts.push_back(lowers.empty()
                             ? indices[dimension]
                             : b.add(indices[dimension], b.sub(lowers[dimension], b.index(1))));
  const Value length = getLength(b, entity);
  return b
      .create<DesignateOp>({getElementVariableType(entity)},
                           {entity, {}, subscripts, {}, {}, length},
                           {{}, getScalarSubscripts(b, subscripts.size())})
      .result();
}

Value getPrefix(FirBuilder &b, Value string, Value length) {
  const unsigned kind = cast<fir::CharacterType>(getElementType(string)).getKind();
  const Type any =
      fir::CharacterType::get(b.getContext(), kind, fir::CharacterType::kUnknownLength);
  const Value address = b.convert(getAddress(b, string), fir::ReferenceType::get(any));
  return b
      .create<fir::EmboxCharOp>({fir::BoxCharType::get(b.getContext(), kind)}, {address, length})
      .result();
}

Value rebaseToOne(FirBuilder &b, Value variable) {
  variable = dereference(b, variable);
  if (getRank(variable) == 0 || getLowerBounds(b, variable).empty())
    return variable;
  if (isPolymorphic(variable) || !isContiguous(variable))
    return b
        .create<fir::ReboxOp>({DeclareOp::getVariableType(variable.getType(), false)}, {variable})
        .result();
  const Value address = getAddress(b, variable), shape = b.shape(getExtents(b, variable));
  return declare(b, address, shape, getLength(b, variable));
}

Value declare(FirBuilder &b, Value memory, Value shape, Value length) {
  const Type type = memory.getType();
  const Type variable =
      DeclareOp::getVariableType(type, shape && !isa<fir::ShapeType>(shape.getType()));
  return b
      .create<DeclareOp>({variable, isa<fir::BaseBoxType>(type) ? variable : type},
                         {memory, shape, length}, {{}, b.text(".tmp")})
      .result();
}

//===-- Expressions -----------------------------------------------------------------------------//

ElementalOp createElemental(FirBuilder &b, ExprType type, ValueRange extents, Value model,
                            FunctionRef<Value(ValueRange)> compute) {
  const Value shape = b.shape(extents), length = model ? getLength(b, model) : Value();
  const auto elemental = b.create<ElementalOp>(
      {type}, {shape, type.isPolymorphic() ? model : Value(), length}, {b.flag(true)});
  b.createBlock(elemental.region("region"), std::vector<Type>(extents.size(), b.getIndexType()));
  Value element = loadIfScalar(b, compute(elemental.getIndices()));
  if (isVariable(element))
    element = createValueOf(b, element);
  b.create<YieldElementOp>({}, {element});
  b.setInsertionPointAfter(elemental);
  return elemental;
}

Value inlineElement(FirBuilder &b, ElementalOp elemental, ValueRange indices) {
  ValueMap map;
  map.set(elemental.getIndices(), indices);
  b.cloneBody(elemental.getBody(), map);
  const Value element = loadIfScalar(b, map(elemental.getElementEntity()));
  if (isVariable(element))
    return createValueOf(b, element);
  return isExpression(element) ? element : b.convert(element, getElementType(elemental.result()));
}

void destroyElement(FirBuilder &b, ElementalOp elemental, Value element, bool finalizes) {
  const Value original = elemental.getElementEntity();
  const bool isPartOfAnother = element.getDefiningOp<ApplyOp>() != nullptr;
  if (isExpression(element) && !isPartOfAnother &&
      (isVariable(original) || !isDefinedOutside(original, elemental)))
    b.create<DestroyOp>({}, {element}, {b.flag(finalizes)});
}

void inlineApplication(FunctionScope &scope, ApplyOp apply, bool finalizes) {
  const auto elemental = apply.operand("expr").getDefiningOp<ElementalOp>();
  FirBuilder b(scope, apply);
  Value element = inlineElement(b, elemental, apply.operands("indices"));
  if (!isExpression(element))
    element = b.convert(element, apply.result().getType());
  for (Operation *user : getUsers(apply.result()))
    if (isa<DestroyOp>(user))
      user->erase();
  replace(apply, {element});
  // An element that another elemental yields passes into that one's keeping.
  Operation *last = isExpression(element) ? findLastUse(element) : nullptr;
  if (!last || last->has(Trait::Terminator))
    return;
  b.setInsertionPointAfter(last);
  destroyElement(b, elemental, element, finalizes);
}

Operation *findLastUse(Value expression) {
  Operation *last = expression.getDefiningOp();
  SmallVector<Value> pending = {expression};
  while (last && !pending.empty()) {
    const Value value = pending.back();
    pending.pop_back();
    for (const Use *use : value.getUses()) {
      Operation *user = use->getOwner(), *top = findAncestorIn(user, last->getBlock());
      if (!top)
        return nullptr;
      if (last->isBefore(top))
        last = top;
      if (isa<ApplyOp, NoReassocOp, CharTrimOp, SetLengthOp>(user) &&
          isExpression(user->getResult()))
        pending.push_back(user->getResult());
    }
  }
  return last;
}

bool isOnlyDestroyed(Value expression) {
  return std::ranges::all_of(getUsers(expression),
                             [](Operation *user) { return isa<DestroyOp>(user); });
}

void eraseExpression(Operation *op) {
  for (Operation *user : getUsers(op->getResult()))
    user->erase();
  op->erase();
}

bool answerInquiry(FirBuilder &b, Operation *inquiry, Value entity) {
  if (!isa<ShapeOfOp, GetLengthOp>(inquiry))
    return false;
  FirBuilder there(b.scope, inquiry);
  if (isa<GetLengthOp>(inquiry)) {
    replace(inquiry, {getLength(there, entity)});
    return true;
  }
  const Values extents = getExtents(there, entity);
  for (Operation *user : getUsers(inquiry->getResult()))
    if (const auto extent = dyn_cast<GetExtentOp>(user))
      replace(user, {extents[extent.attr<IntegerAttr>("dim").getInt()]});
  replace(inquiry, {there.shape(extents)});
  return true;
}

void replaceExpression(FirBuilder &b, Operation *op, Value replacement) {
  for (Operation *user : getUsers(op->getResult()))
    answerInquiry(b, user, replacement);
  replace(op, {replacement});
}

Value createValueOf(FirBuilder &b, Value variable) {
  variable = dereference(b, variable);
  return b.create<AsExprOp>({getValueType(variable)}, {variable}).result();
}

Value createMove(FirBuilder &b, Value variable) {
  return b.create<AsExprOp>({getValueType(variable)}, {variable, b.boolean(true)}).result();
}

Value Associations::getVariable(Value entity) {
  if (!entity || !isExpression(entity))
    return entity;
  const Type stored = getFortranElementOrSequenceType(entity.getType());
  const Type memory =
      isPolymorphic(entity) ? Type(fir::ClassType::get(stored)) : fir::ReferenceType::get(stored);
  const Value shape = getRank(entity) ? b.shape(getExtents(b, entity)) : Value();
  const Value length = getLength(b, entity);
  open.push_back(b.create<AssociateOp>(
      {DeclareOp::getVariableType(memory, false), memory, b.getIntegerType(1)},
      {entity, shape, length}));
  return open.back().result();
}

Value Associations::getCopy(Value entity) {
  entity = loadIfScalar(b, entity);
  if (isVariable(entity))
    entity = createValueOf(b, entity);
  return isExpression(entity) ? getVariable(entity) : b.passByReference(entity);
}

void Associations::end(Builder &where) {
  for (const AssociateOp association : std::exchange(open, {}))
    where.create<EndAssociateOp>({}, {association.result(), association.result("must_free")});
}

} // namespace abies::hlfir
