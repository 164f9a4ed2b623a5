#include "transforms/common/FirBuilder.h"

#include "abies/ir/Analysis.h"
#include "flang/Names.h"
#include "flang/Runtime.h"
#include "transforms/Attributes.h"

#include <map>

namespace abies {
namespace {

using flang::Slot;

void declareFunction(Builder &builder, StringAttr name, FunctionType type) {
  Context &context = builder.getContext();
  builder
      .create<func::FuncOp>({}, {},
                            {name, TypeAttr::get(type), StringAttr::get(context, "private")})
      ->setAttr("fir.runtime", UnitAttr::get(context));
}

void defineLiteral(Builder builder, StringAttr name, std::string_view bytes) {
  Context &context = builder.getContext();
  const Type type = fir::CharacterType::get(context, 1, std::ssize(bytes));
  const auto global = builder.create<fir::GlobalOp>({}, {},
                                                    {name,
                                                     SymbolRefAttr::get(name),
                                                     TypeAttr::get(type),
                                                     {},
                                                     UnitAttr::get(context),
                                                     {},
                                                     StringAttr::get(context, "linkonce")});
  builder.createBlock(global.region("region"));
  const auto literal = builder.create<fir::StringLitOp>({type});
  literal->setAttr("value", StringAttr::get(context, bytes));
  literal->setAttr("size", IntegerAttr::get(IntegerType::get(context, 64), std::ssize(bytes)));
  builder.create<fir::HasValueOp>({}, {literal.result()});
}

Type getSlotType(Context &context, Slot slot) {
  const Type anyBox = fir::BoxType::get(NoneType::get(context));
  switch (slot) {
  case Slot::Bool:
    return IntegerType::get(context, 1);
  case Slot::Int8:
    return IntegerType::get(context, 8);
  case Slot::Int32:
  case Slot::Line:
    return IntegerType::get(context, 32);
  case Slot::Int64:
  case Slot::Int64List:
    return IntegerType::get(context, 64);
  case Slot::Address:
  case Slot::ConstAddress:
  case Slot::Text:
  case Slot::File:
    return fir::ReferenceType::get(IntegerType::get(context, 8));
  case Slot::Descriptor:
    return anyBox;
  case Slot::DescriptorAddress:
    return fir::ReferenceType::get(anyBox);
  case Slot::None:
  case Slot::Number:
    break;
  }
  return {};
}

} // namespace

Diagnostic FunctionScope::refuse(Operation *op) {
  hasFailed = true;
  return op->emitError() << "cannot translate '" << op->getName() << "' to C";
}

void addNewSymbols(ModuleOp module, List<FunctionScope> scopes) {
  HashSet<Attribute> names;
  const auto isNew = [&](StringAttr name) {
    if (names.empty())
      for (const Operation *op : *module.getBody())
        names.insert(getSymbolName(op));
    return names.insert(name).second;
  };
  Builder builder(module->getContext());
  builder.setInsertionPointToEnd(module.getBody());
  for (const FunctionScope &scope : scopes) {
    for (const auto &[name, type] : scope.newFunctions)
      if (isNew(name))
        declareFunction(builder, name, type);
    for (const std::string &bytes : scope.newLiterals)
      if (const auto name = StringAttr::get(module->getContext(), flang::getLiteralName(bytes));
          isNew(name))
        defineLiteral(builder, name, bytes);
  }
}

bool rewriteFunctions(Operation *root, FunctionRef<void(FunctionScope &)> rewrite) {
  const auto module = cast<ModuleOp>(root);
  TypeFacts types(module);
  std::vector<func::FuncOp> functions;
  for (Operation *op : *module.getBody())
    if (const auto function = dyn_cast<func::FuncOp>(op); function && !function.isDeclaration())
      functions.push_back(function);
  // Few functions need new symbols. The map puts them in the same order on any number of threads.
  std::map<size_t, FunctionScope> withSymbols;
  std::mutex mutex;
  const bool succeeded = root->getContext().parallelFor(functions.size(), [&](size_t index) {
    FunctionScope scope = {functions[index], types};
    rewrite(scope);
    const bool hasFailed = scope.hasFailed;
    if (!scope.newFunctions.empty() || !scope.newLiterals.empty()) {
      const std::scoped_lock lock(mutex);
      withSymbols.emplace(index, std::move(scope));
    }
    return !hasFailed;
  });
  std::vector<FunctionScope> scopes;
  for (auto &[index, scope] : withSymbols)
    scopes.push_back(std::move(scope));
  addNewSymbols(module, scopes);
  return succeeded;
}

void ValueMap::set(ValueRange originals, ValueRange values) {
  for (size_t index = 0; index < originals.size(); ++index)
    copies[originals[index]] = values[index];
}

//===-- Numbers ---------------------------------------------------------------------------------//

Value FirBuilder::constant(Attribute value) {
  return create<arith::ConstantOp>({getAttributeType(value)}, {}, {value}).result();
}

Value FirBuilder::integer(Type type, int64_t value) {
  return constant(IntegerAttr::get(type, value));
}

Value FirBuilder::number(Type type, int64_t value) {
  if (isSignlessOrIndex(type))
    return integer(type, value);
  if (const auto real = dyn_cast<FloatType>(type))
    return constant(FloatAttr::get(real, static_cast<double>(value)));
  return convert(isa<fir::LogicalType>(type) ? boolean(value != 0) : index(value), type);
}

Value FirBuilder::toComplex(Value real, ComplexType type) {
  Value result = create<fir::UndefOp>({type}).result();
  const Value parts[] = {convert(real, type.getElementType()), number(type.getElementType(), 0)};
  for (const int64_t part : {0, 1}) {
    const Attribute position =
        ArrayAttr::get(getContext(), {IntegerAttr::get(getIndexType(), part)});
    result = create<fir::InsertValueOp>({type}, {result, parts[part]}, {position}).result();
  }
  return result;
}

Value FirBuilder::convert(Value value, Type type) {
  if (value.getType() == type)
    return value;
  if (isa<ComplexType>(type) && !isa<ComplexType>(value.getType()))
    return toComplex(value, cast<ComplexType>(type));
  if (const Operation *op = value.getDefiningOp();
      op && op->getAttr(kExactAttr) && isSignlessOrIndex(type) && getBitWidth(type) == 64)
    return convert(op->getOperand(0), type);
  if (isa<IndexType>(type)) {
    if (const std::optional<int64_t> known = getConstantInteger(value))
      return index(*known);
    if (const Value narrow = stripWidening(value); narrow != value)
      return convert(narrow, type);
  }
  return create<fir::ConvertOp>({type}, {value}).result();
}

Value FirBuilder::narrow(Value value, Type type) {
  const auto conversion = create<fir::ConvertOp>({type}, {value});
  conversion->setAttr(kExactAttr, flag(true));
  return conversion.result();
}

Value FirBuilder::widenNear(Value counter, Value start) {
  const Value distance = binary(arith::subIDef, convert(counter, start.getType()), start);
  return binary(arith::addIDef, start,
                convert(convert(distance, getIntegerType(64)), start.getType()));
}

Value FirBuilder::binary(const OpDef &def, Value left, Value right) {
  return create(def, {left.getType()}, {left, right})->getResult();
}

Value FirBuilder::arithmetic(const OpDef &def, Value left, Value right) {
  const std::optional<int64_t> first = getConstantInteger(left), second = getConstantInteger(right);
  const int64_t identity = &def == &arith::mulIDef ? 1 : 0;
  if (second == identity)
    return toIndex(left);
  if (first == identity && &def != &arith::subIDef)
    return toIndex(right);
  if (first && second) {
    const auto x = static_cast<uint64_t>(*first), y = static_cast<uint64_t>(*second);
    const uint64_t result = &def == &arith::addIDef   ? x + y
                            : &def == &arith::subIDef ? x - y
                                                      : x * y;
    return index(static_cast<int64_t>(result));
  }
  const Attribute cannotOverflow =
      arith::IntegerOverflowFlagsAttr::get(getContext(), arith::IntegerOverflowFlags::nsw);
  const Value wideLeft = toIndex(left), wideRight = toIndex(right);
  return create(def, {getIndexType()}, {wideLeft, wideRight}, {cannotOverflow})->getResult();
}

Value FirBuilder::add(Value left, Value right) { return arithmetic(arith::addIDef, left, right); }
Value FirBuilder::sub(Value left, Value right) { return arithmetic(arith::subIDef, left, right); }
Value FirBuilder::mul(Value left, Value right) { return arithmetic(arith::mulIDef, left, right); }

Value FirBuilder::max(Value left, Value right) {
  const std::optional<int64_t> first = getConstantInteger(left), second = getConstantInteger(right);
  if (first && second)
    return index(std::max(*first, *second));
  const Value wideLeft = toIndex(left);
  return binary(arith::maxSIDef, wideLeft, toIndex(right));
}

Value FirBuilder::compare(arith::CmpIPredicate predicate, Value left, Value right) {
  const Attribute which = IntegerAttr::get(getIntegerType(64), static_cast<int64_t>(predicate));
  return create<arith::CmpIOp>({getIntegerType(1)}, {left, right}, {which}).result();
}

Value FirBuilder::select(Value condition, Value ifTrue, Value ifFalse) {
  return create<arith::SelectOp>({ifTrue.getType()}, {condition, ifTrue, ifFalse}).result();
}

//===-- Storage ---------------------------------------------------------------------------------//

Value FirBuilder::load(Value address) {
  return create<fir::LoadOp>({fir::getPointeeType(address.getType())}, {address}).result();
}

void FirBuilder::store(Value value, Value address) {
  create<fir::StoreOp>({}, {convert(value, fir::getPointeeType(address.getType())), address});
}

Value FirBuilder::temporary(Type type, std::string_view name) {
  Builder atEntry = *this;
  atEntry.setInsertionPointToStart(scope.function.getBody().front());
  return atEntry
      .create<fir::AllocaOp>({fir::ReferenceType::get(type)}, {},
                             {TypeAttr::get(type), {}, name.empty() ? Attribute() : text(name)})
      .result();
}

Value FirBuilder::passByReference(Value value) {
  const Value address = temporary(value.getType());
  address.getDefiningOp()->setAttr("adapt.valuebyref", flag(true));
  store(value, address);
  return address;
}

Value FirBuilder::shape(ValueRange extents) {
  const Type type = fir::ShapeType::get(getContext(), static_cast<unsigned>(extents.size()));
  return create<fir::ShapeOp>({type}, {extents}).result();
}

Value FirBuilder::shape(ValueRange lowers, ValueRange extents) {
  if (lowers.empty())
    return shape(extents);
  SmallVector<Value> pairs;
  for (size_t dimension = 0; dimension < extents.size(); ++dimension)
    pairs.insert(pairs.end(), {lowers[dimension], extents[dimension]});
  const Type type = fir::ShapeShiftType::get(getContext(), static_cast<unsigned>(extents.size()));
  return create<fir::ShapeShiftOp>({type}, {pairs}).result();
}

Value FirBuilder::shift(ValueRange lowers) {
  if (lowers.empty())
    return {};
  const Type type = fir::ShiftType::get(getContext(), static_cast<unsigned>(lowers.size()));
  return create<fir::ShiftOp>({type}, {lowers}).result();
}

Value FirBuilder::component(Value record, int32_t field) {
  const Type base = record.getType();
  const Type type = cast<fir::RecordType>(fir::getReferencedType(base)).getFieldType(field);
  return create<fir::CoordinateOp>(
             {fir::ReferenceType::get(type, fir::isVolatile(base))}, {record},
             {TypeAttr::get(base), DenseArrayAttr::get(getIntegerType(32), {field})})
      .result();
}

//===-- Control flow ----------------------------------------------------------------------------//

fir::DoLoopOp FirBuilder::openLoop(Value first, Value limit, Value step, ValueRange carried) {
  std::vector<Type> types = carried.getTypes();
  const auto loop =
      create<fir::DoLoopOp>(types, {toIndex(first), toIndex(limit), toIndex(step), {}, carried});
  types.insert(types.begin(), getIndexType());
  createBlock(loop.region("region"), types);
  setInsertionPoint(create<fir::ResultOp>({}, {loop.getRegionIterArgs()}));
  return loop;
}

SmallVector<Operation *> FirBuilder::openLoops(ValueRange extents, Values &indices) {
  SmallVector<Operation *> loops;
  const Value one = index(1);
  for (size_t dimension = extents.size(); dimension-- > 0;)
    loops.push_back(openLoop(one, extents[dimension], one));
  for (size_t depth = loops.size(); depth-- > 0;)
    indices.push_back(cast<fir::DoLoopOp>(loops[depth]).getInductionVar());
  return loops;
}

void FirBuilder::branch(Value condition, FunctionRef<void()> then, FunctionRef<void()> otherwise) {
  const auto choice = create<fir::IfOp>({}, {toBoolean(condition)});
  for (size_t arm = 0; arm < (otherwise ? 2 : 1); ++arm) {
    createBlock(choice->getRegion(arm));
    setInsertionPoint(create<fir::ResultOp>());
    arm == 0 ? then() : otherwise();
  }
  setInsertionPointAfter(choice);
}

Values FirBuilder::choose(Value condition, FunctionRef<Values()> then,
                          FunctionRef<Values()> otherwise) {
  condition = toBoolean(condition);
  Block *block = getBlock();
  Operation *position = getInsertionPoint();
  // The arms come first, since they decide the types of the results.
  const auto arms = create<fir::IfOp>({}, {condition});
  std::vector<Type> types;
  for (Region &arm : arms->getRegions()) {
    const Block *body = createBlock(arm);
    setInsertionPoint(create<fir::ResultOp>());
    const Values values = types.empty() ? then() : otherwise();
    body->back()->setOperandGroup(0, values);
    types = ValueRange(values).getTypes();
  }
  setInsertionPoint(block, position);
  const auto choice = create<fir::IfOp>(types, {condition});
  for (size_t arm = 0; arm < 2; ++arm)
    choice->getRegion(arm).takeBlocks(arms->getRegion(arm));
  arms->erase();
  return toValues(choice->getResults());
}

Operation *FirBuilder::clone(Operation *op, ValueMap &map) {
  Operation *copy = insert(op->clone(map));
  map.set(op->getResults(), copy->getResults());
  return copy;
}

void FirBuilder::cloneBody(Block *block, ValueMap &map) {
  for (Operation *op : *block)
    if (!op->has(Trait::Terminator))
      clone(op, map);
}

//===-- Calls -----------------------------------------------------------------------------------//

Value FirBuilder::getFileName() {
  const std::string_view path = location.getPosition(getContext()).file;
  return terminatedText(path.substr(path.rfind('/') + 1));
}

Value FirBuilder::terminatedText(std::string_view letters) {
  const std::string bytes = std::string(letters) + '\0';
  if (!std::ranges::count(scope.newLiterals, bytes))
    scope.newLiterals.push_back(bytes);
  const Type type = fir::CharacterType::get(getContext(), 1, std::ssize(bytes));
  return create<fir::AddrOfOp>({fir::ReferenceType::get(type)}, {},
                               {SymbolRefAttr::get(text(flang::getLiteralName(bytes)))})
      .result();
}

Value FirBuilder::call(std::string_view name, List<Value> given) {
  const flang::RuntimeFunction &function = *flang::findRuntimeFunction(name);
  SmallVector<Value> arguments;
  const auto pass = [&](Value value, Slot slot) {
    const Type type = getSlotType(getContext(), slot);
    if (!value)
      value = create<fir::AbsentOp>({type}).result();
    arguments.push_back(type ? convert(value, type) : value);
  };
  size_t next = 0;
  for (const Slot slot : function.parameters) {
    if (slot == Slot::File)
      pass(getFileName(), slot);
    else if (slot == Slot::Line)
      pass(integer(getIntegerType(32), location.getPosition(getContext()).line), slot);
    else if (slot != Slot::Int64List)
      pass(given[next++], slot);
  }
  std::string symbol(name);
  if (function.takesList())
    symbol += "." + std::to_string(given.size() - next);
  for (const Value item : given.dropFront(next))
    pass(item, Slot::Int64List);

  const Type result = function.result == Slot::Number ? given[0].getType()
                                                      : getSlotType(getContext(), function.result);
  const List<Type> results(&result, result ? 1 : 0);
  const StringAttr callee = text(symbol);
  if (!std::ranges::count(scope.newFunctions, callee, &std::pair<StringAttr, FunctionType>::first))
    scope.newFunctions.emplace_back(
        callee, FunctionType::get(getContext(), ValueRange(arguments).getTypes(), results));
  const auto op = create<fir::CallOp>(results, {arguments}, {SymbolRefAttr::get(callee)});
  return result ? op.result() : Value();
}

} // namespace abies
