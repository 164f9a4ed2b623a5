#include "conversion/lowering/CBuilder.h"

#include "target/c/Printer.h"
#include "target/c/RealKinds.h"
#include "target/c/Spelling.h"

namespace abies::lowering {
namespace {

using namespace emitc;

bool fits(int64_t value, unsigned width) {
  return width >= 64 ||
         (value >= -(int64_t{1} << (width - 1)) && value < int64_t{1} << (width - 1));
}

Value stripLets(Value value) {
  while (const auto let = value.getDefiningOp<LetOp>())
    value = let.operand("value");
  return value;
}

} // namespace

CommonTypes::CommonTypes(Context &context)
    : boolean(IntegerType::get(context, 1)), i8(IntegerType::get(context, 8)),
      i32(IntegerType::get(context, 32)), i64(IntegerType::get(context, 64)),
      u8(IntegerType::get(context, 8, Signedness::Unsigned)),
      f32(FloatType::get(context, FloatKind::F32)), f64(FloatType::get(context, FloatKind::F64)),
      i128(emitc::OpaqueType::get(context, "abies_int128")),
      u128(emitc::OpaqueType::get(context, "abies_uint128")),
      character(emitc::OpaqueType::get(context, "char")), size(SizeTType::get(context)),
      voidType(emitc::OpaqueType::get(context, "void")), voidPointer(PointerType::get(voidType)),
      procedure(emitc::OpaqueType::get(context, "abies_procedure")),
      typeInfoPointer(PointerType::get(emitc::OpaqueType::get(context, "abies_type_info"),
                                       Qualifiers::Const)) {}

std::optional<int64_t> constantOf(Value value) {
  const IntegerAttr constant = c::getIntegerConstant(value);
  if (!constant)
    return std::nullopt;
  const auto type = cast<IntegerType>(constant.getType());
  if (!type.isUnsigned() && type.getWidth() > 1)
    return constant.getInt();
  return constant.getUInt() <= INT64_MAX ? std::optional<int64_t>(constant.getUInt())
                                         : std::nullopt;
}

Value stripCasts(Value value) {
  while (isa<CastOp, LetOp>(value.getDefiningOp()))
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

Value stripPointerCasts(Value pointer) {
  while (pointer.getDefiningOp<CastOp>() &&
         isa<PointerType>(pointer.getDefiningOp()->getOperand(0).getType()))
    pointer = pointer.getDefiningOp()->getOperand(0);
  return pointer;
}

IntegerShape CBuilder::shapeOf(Type type) const {
  if (const auto integer = dyn_cast<IntegerType>(type))
    return {integer.getWidth(), integer.isUnsigned() || integer.getWidth() == 1};
  return type == types.i128 || type == types.u128 ? IntegerShape{128, type == types.u128}
                                                  : IntegerShape{};
}

Type CBuilder::integerType(unsigned width, bool isUnsigned) const {
  if (width == 128)
    return isUnsigned ? types.u128 : types.i128;
  const bool isMarked = isUnsigned && width > 1;
  return IntegerType::get(getContext(), width,
                          isMarked ? Signedness::Unsigned : Signedness::Signless);
}

bool CBuilder::isSigned(Type type) const {
  return isa<IntegerType>(type) && !shapeOf(type).isUnsigned;
}

std::string CBuilder::suffixOf(Type type) const {
  if (const IntegerShape shape = shapeOf(type))
    return (shape.isUnsigned ? "u" : "i") + std::to_string(shape.width);
  return std::string(getSemantics(c::findRealKind(type)->format).name);
}

//===-- Constants and conversions ---------------------------------------------------------------//

Value CBuilder::integer(Type type, int64_t value) {
  if (!isa<IntegerType>(type))
    return create<CastOp>({type}, {integer(fits(value, 32) ? types.i32 : types.i64, value)})
        .result();
  return create<ConstantOp>({type}, {}, {IntegerAttr::get(type, value)}).result();
}

Value CBuilder::real(FloatAttr value) {
  const c::RealKind *kind = c::findRealKind(value.getType());
  if (!kind)
    return integer(integerType(value.getType().getWidth(), true),
                   static_cast<int64_t>(value.getLowBits()));
  if (kind->typeName.empty())
    return create<ConstantOp>({value.getType()}, {}, {value}).result();
  std::string spelling;
  c::appendFloat(spelling, kind->format, {value.getLowBits(), value.getHighBits()}, !localsEnd);
  return create<ConstantOp>({c::getRealType(getContext(), *kind)}, {},
                            {emitc::OpaqueAttr::get(getContext(), spelling)})
      .result();
}

Value CBuilder::literal(std::string_view spelling, Type type) {
  return create<LiteralOp>({type}, {}, {text(spelling)}).result();
}

Value CBuilder::string(std::string_view bytes) {
  return create<StringOp>({PointerType::get(types.character)}, {}, {text(bytes)}).result();
}

Value CBuilder::zero(Type type) {
  if (shapeOf(type) || type == types.character || type == types.size)
    return integer(type, 0);
  if (const c::RealKind *kind = c::findRealKind(type))
    return real(FloatAttr::get(FloatType::get(getContext(), kind->format), 0));
  if (type == types.voidPointer || type == types.procedure)
    return literal("NULL", type);
  return isa<PointerType>(type) ? cast(zero(types.voidPointer), type) : aggregate(type, {});
}

Value CBuilder::cast(Value value, Type type) {
  const Type source = value.getType();
  if (source == type)
    return value;
  const IntegerShape from = shapeOf(source), to = shapeOf(type);
  if (const IntegerAttr constant = c::getIntegerConstant(value)) {
    const int64_t bits =
        from.isUnsigned ? static_cast<int64_t>(constant.getUInt()) : constant.getInt();
    if (isa<IntegerType>(type))
      return integer(type, to.width == 1 ? bits != 0 : bits);
    if (isa<PointerType>(type) && bits == 0)
      return zero(type);
    if (isa<FloatType>(type) && constantOf(value) && fits(bits, 53))
      return real(FloatAttr::get(abies::cast<FloatType>(type), static_cast<double>(bits)));
  }
  if (const auto inner = value.getDefiningOp<CastOp>()) {
    const Value original = inner.operand("source");
    const bool isCharacter = original.getType() == types.character;
    const IntegerShape first = shapeOf(original.getType());
    const bool keptValue =
        first && from && first.width < from.width && (first.isUnsigned || !from.isUnsigned);
    const bool isSize = original.getType() == types.size && to.width <= 32;
    const bool keepsLowBits = (first || isCharacter || isSize) && from.width > 1 &&
                              ((to.width > 1 && to.width <= from.width) || type == types.character);
    const bool isLength =
        original.getType() == types.size && from.width == 64 && type == types.size;
    const bool wasCharacter = source == types.character && first && to.width == 8;
    // What is read or returned as a `void *` is best known only by its real type.
    const bool isTyped =
        type == types.voidPointer && isa<LoadOp, CallOpaqueOp>(original.getDefiningOp());
    const bool staysPointer = isa<PointerType>(original.getType()) && isa<PointerType>(source) &&
                              isa<PointerType>(type) && !isTyped;
    if (keptValue || keepsLowBits || isLength || wasCharacter || staysPointer)
      return cast(original, type);
  }
  // Addresses and integers meet in uintptr_t, whose width is the target's.
  const auto isAddress = [&](Type which) {
    return isa<PointerType>(which) || which == types.procedure;
  };
  const bool crossesKinds = isAddress(source) != isAddress(type) ||
                            (source == types.procedure) != (type == types.procedure);
  if (crossesKinds && to.width != 1)
    value = create<CastOp>({opaque("uintptr_t")}, {value}).result();
  return create<CastOp>({type}, {value}).result();
}

Value CBuilder::asUnsigned(Value value) {
  return cast(value, integerType(shapeOf(value.getType()).width, true));
}

Value CBuilder::asSigned(Value value) {
  return cast(value, integerType(shapeOf(value.getType()).width));
}

Value CBuilder::stripWidening(Value value) const {
  const auto widening = value.getDefiningOp<CastOp>();
  if (!widening || !isSigned(value.getType()) || !isSigned(widening.operand("source").getType()))
    return value;
  const Value source = widening.operand("source");
  return shapeOf(source.getType()).width < shapeOf(value.getType()).width ? source : value;
}

void CBuilder::narrow(Value &left, Value &right) {
  const auto isSmall = [&](Value value) {
    const std::optional<int64_t> constant = constantOf(value);
    return constant ? fits(*constant, 32) : stripWidening(value) != value;
  };
  if (left.getType() == types.i64 && isSmall(left) && isSmall(right)) {
    left = cast(left, types.i32);
    right = cast(right, types.i32);
  }
}

//===-- Arithmetic ------------------------------------------------------------------------------//

Value CBuilder::binary(const OpDef &def, Value left, Value right) {
  return create(def, {left.getType()}, {left, right})->getResult();
}

void CBuilder::collect(Sum &sum, Value value, int64_t sign, unsigned depth) const {
  constexpr unsigned deepest = 4;
  const Value narrow = stripWidening(value);
  Operation *op = narrow.getDefiningOp();
  const std::optional<int64_t> constant = constantOf(narrow);
  if (constant && fits(*constant, 48)) {
    sum.constant += sign * *constant;
    sum.isSimpler |= *constant == 0 || ++sum.numConstants > 1;
  } else if (isa<AddOp, SubOp>(op) && depth < deepest && shapeOf(narrow.getType()).width >= 32) {
    collect(sum, op->getOperand(0), sign, depth + 1);
    collect(sum, op->getOperand(1), isa<AddOp>(op) ? sign : -sign, depth + 1);
  } else {
    const auto cancels = [&](const Term &term) {
      return term.factor == -sign &&
             stripWidening(stripLets(term.value)) == stripWidening(stripLets(narrow));
    };
    const auto opposite = std::ranges::find_if(sum.terms, cancels);
    sum.isSimpler |= opposite != sum.terms.end();
    if (opposite != sum.terms.end())
      sum.terms.erase(opposite);
    else
      sum.terms.push_back({narrow, sign});
  }
}

/// `left + sign * right` if terms cancel or constants merge; otherwise null.
Value CBuilder::simplifySum(Value left, Value right, int64_t sign) {
  const Type type = left.getType();
  Sum sum;
  collect(sum, left, 1, 0);
  collect(sum, right, sign, 0);
  // Regrouping three or more narrow terms could overflow where the original order did not.
  const size_t parts = sum.terms.size() + (sum.constant != 0);
  if (!sum.isSimpler || !fits(sum.constant, shapeOf(type).width) ||
      (parts > 2 && type != types.i64))
    return {};
  std::ranges::stable_sort(sum.terms, std::greater(), &Term::factor);
  Value result;
  if (sum.terms.empty() || sum.terms.front().factor < 0)
    result = integer(type, std::exchange(sum.constant, 0));
  for (const Term &term : sum.terms) {
    const Value part = cast(term.value, type);
    if (result && constantOf(result) == 0)
      result = negate(part);
    else
      result = result ? binary(term.factor > 0 ? addDef : subDef, result, part) : part;
  }
  if (sum.constant != 0)
    result =
        binary(sum.constant > 0 ? addDef : subDef, result, integer(type, std::abs(sum.constant)));
  return result;
}

Value CBuilder::add(Value left, Value right) {
  if (!isSigned(left.getType()))
    return binary(addDef, left, right);
  if (constantOf(right) == 0 || constantOf(left) == 0)
    return constantOf(right) == 0 ? left : right;
  if (const Value simpler = simplifySum(left, right, 1))
    return simpler;
  const std::optional<int64_t> step = constantOf(right);
  if (step && *step < 0 && fits(*step, 31))
    return binary(subDef, left, integer(left.getType(), -*step));
  return binary(addDef, left, right);
}

Value CBuilder::sub(Value left, Value right) {
  if (!isSigned(left.getType()))
    return binary(subDef, left, right);
  const std::optional<int64_t> step = constantOf(right);
  if (step && *step <= 0 && fits(*step, 31))
    return add(left, integer(left.getType(), -*step));
  const Value simpler = simplifySum(left, right, -1);
  return simpler ? simpler : binary(subDef, left, right);
}

Value CBuilder::mul(Value left, Value right) {
  const std::optional<int64_t> first = constantOf(left), second = constantOf(right);
  int64_t product = 0;
  if (first && second && !__builtin_mul_overflow(*first, *second, &product))
    return integer(left.getType(), product);
  if (first == 1 || second == 0)
    return right;
  if (second == 1 || first == 0)
    return left;
  return binary(mulDef, left, right);
}

Value CBuilder::div(Value left, Value right) {
  const std::optional<int64_t> dividend = constantOf(left), divisor = constantOf(right);
  if (divisor == 1)
    return left;
  if (dividend && divisor && *divisor != 0 && *dividend != INT64_MIN)
    return integer(left.getType(), *dividend / *divisor);
  const auto product = left.getDefiningOp<MulOp>();
  if (product && divisor && *divisor != 0 && isSigned(left.getType()) &&
      constantOf(product->getOperand(1)) == divisor)
    return product->getOperand(0);
  return binary(divDef, left, right);
}

Value CBuilder::negate(Value value) {
  const std::optional<int64_t> constant = constantOf(value);
  if (constant && *constant != INT64_MIN)
    return integer(value.getType(), -*constant);
  return create<UnaryMinusOp>({value.getType()}, {value}).result();
}

Value CBuilder::extremum(std::string_view which, Value left, Value right) {
  const Type type = left.getType();
  const std::optional<int64_t> first = constantOf(left), second = constantOf(right);
  if (first && second)
    return (*first > *second) == (which == "max") ? left : right;
  // An extent is often clamped to zero twice.
  const auto earlier = stripWidening(stripLets(left)).getDefiningOp<ComputeOp>();
  if (earlier && second && constantOf(earlier->getOperands().back()) == second &&
      earlier.attr<StringAttr>("callee").getValue().starts_with("abies_" + std::string(which) +
                                                                "_"))
    return left;
  narrow(left, right);
  const Type working = shapeOf(type) && shapeOf(type).width < 32 ? types.i32 : left.getType();
  const std::string callee = "abies_" + std::string(which) + "_" + suffixOf(working);
  return cast(compute(callee, working, {cast(left, working), cast(right, working)}), type);
}

//===-- Conditions ------------------------------------------------------------------------------//

/// The pointer that an integer was cast from, or null.
static Value findAddress(Value integer) {
  const auto outer = integer.getDefiningOp<CastOp>();
  const Value address = outer && outer.operand("source").getDefiningOp<CastOp>()
                            ? outer.operand("source").getDefiningOp()->getOperand(0)
                            : Value();
  return address && isa<PointerType>(address.getType()) ? stripPointerCasts(address) : Value();
}

Value CBuilder::compare(CmpPredicate predicate, Value left, Value right) {
  const std::optional<int64_t> first = constantOf(left), second = constantOf(right);
  if (first && second) {
    const std::strong_ordering order = *first <=> *second;
    const bool results[] = {std::is_eq(order),   std::is_neq(order), std::is_lt(order),
                            std::is_lteq(order), std::is_gt(order),  std::is_gteq(order)};
    return boolean(results[static_cast<size_t>(predicate)]);
  }
  narrow(left, right);
  // An address that was made an integer only to be tested is compared as an address.
  if (const Value address = findAddress(left);
      address && predicate <= CmpPredicate::Ne && shapeOf(left.getType()).width == 64) {
    const Value other = second == 0 ? zero(types.voidPointer) : findAddress(right);
    if (other && (other.getType() == types.voidPointer || other.getType() == address.getType())) {
      // What is read as a `void *` is best known only by its real type.
      const Value typed = left.getDefiningOp()->getOperand(0).getDefiningOp()->getOperand(0);
      left = second == 0 && address.getDefiningOp<LoadOp>() ? typed : address;
      right = other;
    }
  }
  if (isa<PointerType>(left.getType()) && right.getDefiningOp<LiteralOp>() &&
      predicate <= CmpPredicate::Ne) {
    Operation *source = left.getDefiningOp();
    if (isa<LiteralOp, LocalOp, DataAddressOp, MemberAddressOp, StringOp>(source))
      return boolean(isa<LiteralOp>(source) == (predicate == CmpPredicate::Eq));
  }
  return create<CmpOp>({types.boolean}, {left, right}, {getPredicateAttr(getContext(), predicate)})
      .result();
}

Value CBuilder::select(Value condition, Value ifTrue, Value ifFalse) {
  if (const std::optional<int64_t> known = constantOf(condition))
    return *known ? ifTrue : ifFalse;
  const std::optional<int64_t> constant = constantOf(ifTrue);
  if (ifTrue == ifFalse || (constant && constant == constantOf(ifFalse)))
    return ifTrue;
  // `n > 0 ? n : 0`, in which `n` may have been narrowed.
  if (const auto test = condition.getDefiningOp<CmpOp>();
      test && test.getPredicate() == CmpPredicate::Gt && isSigned(ifTrue.getType()) &&
      constantOf(ifFalse) == 0 && constantOf(test->getOperand(1)) == 0 &&
      stripWidening(test->getOperand(0)) == stripWidening(ifTrue))
    return max(ifTrue, ifFalse);
  return create<ConditionalOp>({ifTrue.getType()}, {condition, ifTrue, ifFalse}).result();
}

Value CBuilder::logicalAnd(Value left, Value right) {
  if (const std::optional<int64_t> known = constantOf(left))
    return *known ? right : left;
  if (const std::optional<int64_t> known = constantOf(right))
    return *known ? left : right;
  return binary(logicalAndDef, left, right);
}

Value CBuilder::logicalOr(Value left, Value right) {
  if (const std::optional<int64_t> known = constantOf(left))
    return *known ? left : right;
  if (const std::optional<int64_t> known = constantOf(right))
    return *known ? right : left;
  return binary(logicalOrDef, left, right);
}

Value CBuilder::logicalNot(Value value) {
  if (const std::optional<int64_t> known = constantOf(value))
    return boolean(!*known);
  if (const auto negation = value.getDefiningOp<LogicalNotOp>())
    return negation->getOperand(0);
  return create<LogicalNotOp>({types.boolean}, {value}).result();
}

//===-- Memory ----------------------------------------------------------------------------------//

Value CBuilder::offset(Value pointer, Value count) {
  if (constantOf(count) == 0 && !pointer.getDefiningOp<AddOp>() && !localsEnd)
    return pointer;
  if (const auto earlier = pointer.getDefiningOp<AddOp>()) {
    count = add(toIndex(earlier->getOperand(1)), toIndex(count));
    pointer = earlier->getOperand(0);
  }
  // Only a pointer that may be to a whole array is written `p[0]`.
  Operation *source = pointer.getDefiningOp();
  if (constantOf(count) == 0 &&
      isa<LocalOp, DataAddressOp, MemberAddressOp, StringOp, CastOp>(source))
    return pointer;
  return binary(addDef, pointer, count);
}

Value CBuilder::repoint(Value pointer, Type pointee, Qualifiers added) {
  return cast(pointer, PointerType::get(pointee, pointerTypeOf(pointer).getQualifiers() | added));
}

Value CBuilder::offsetBytes(Value pointer, Value bytes, Type pointee) {
  if (constantOf(bytes) != 0)
    pointer = offset(repoint(pointer, types.character), bytes);
  return repoint(pointer, pointee);
}

Value CBuilder::member(Value pointer, std::string_view name, Type type, bool isArray) {
  // A member inherits `const` and `volatile`, but needs a cast of its own to alias other types.
  const Qualifiers all = pointerTypeOf(pointer).getQualifiers();
  const Type inherited = PointerType::get(type, all & (Qualifiers::Const | Qualifiers::Volatile));
  const auto address = create<MemberAddressOp>({inherited}, {pointer}, {text(name), flag(isArray)});
  return cast(address.result(), PointerType::get(type, all));
}

Value CBuilder::memberValue(Value record, std::string_view name, Type type) {
  return create<MemberValueOp>({type}, {record}, {text(name)}).result();
}

Value CBuilder::load(Value pointer) {
  const auto element = pointer.getDefiningOp<AddOp>();
  const auto source = (element ? element->getOperand(0) : pointer).getDefiningOp<StringOp>();
  const std::optional<int64_t> at = element ? constantOf(element->getOperand(1)) : 0;
  if (source && at && static_cast<uint64_t>(*at) < source.attr("bytes").textParam().size())
    return integer(types.character, source.attr("bytes").textParam()[*at]);
  const Type type = pointeeOf(pointer);
  const auto place = create<DereferenceOp>({LValueType::get(type)}, {pointer});
  return create<LoadOp>({type}, {place.result()}).result();
}

void CBuilder::store(Value value, Value pointer) {
  const PointerType type = pointerTypeOf(pointer);
  const Qualifiers kept = type.getQualifiers() & (Qualifiers::Volatile | Qualifiers::MayAlias);
  value = cast(value, type.getPointee());
  pointer = cast(pointer, PointerType::get(type.getPointee(), kept));
  const auto place = create<DereferenceOp>({LValueType::get(type.getPointee())}, {pointer});
  create<AssignOp>({}, {place.result(), value});
}

void CBuilder::move(Value to, Value from, Value bytes) {
  if (constantOf(bytes) == 0)
    return;
  const Type source = PointerType::get(types.voidType, Qualifiers::Const);
  callHelper("abies_move", {}, {cast(to, types.voidPointer), cast(from, source), toIndex(bytes)});
}

Value CBuilder::local(std::string_view name, Type type, int64_t count, bool isUnaliased,
                      int64_t alignment) {
  Builder atEntry(localsEnd);
  atEntry.location = location;
  return atEntry
      .create<LocalOp>({PointerType::get(type)}, {},
                       {text(name), countAttr(count), countAttr(alignment), flag(isUnaliased)})
      .result();
}

Value CBuilder::let(std::string_view name, Value value) {
  if (!value.getDefiningOp() ||
      isa<ConstantOp, LiteralOp, StringOp, LocalOp, DataAddressOp, LetOp>(value.getDefiningOp()))
    return value;
  return create<LetOp>({value.getType()}, {value}, {text(name)}).result();
}

Value CBuilder::temporary(Value value) {
  return create<TemporaryOp>({PointerType::get(value.getType())}, {value}).result();
}

Value CBuilder::aggregate(Type type, ValueRange elements) {
  return create<AggregateOp>({type}, {elements}).result();
}

Value CBuilder::macro(std::string_view name, Type type, ValueRange arguments,
                      ValueRange unwritten) {
  SmallVector<Value> operands;
  for (const ValueRange part : {arguments, unwritten})
    for (const Value operand : part)
      operands.push_back(operand);
  // An array is always written where it is used.
  const Value use = aggregate(type ? type : emitc::ArrayType::get({1}, types.i8), operands);
  use.getDefiningOp()->setAttr(c::kMacroAttr, text(name));
  use.getDefiningOp()->setAttr(c::kUnwrittenAttr, countAttr(std::ssize(unwritten)));
  return use;
}

Value CBuilder::sizeOfVariable(Value variable) {
  const bool isArray = static_cast<bool>(variable.getDefiningOp()->getAttr("count"));
  return macro("sizeof", {}, {isArray ? variable : load(variable)});
}

Value CBuilder::compute(std::string_view callee, Type result, ValueRange arguments) {
  return create<ComputeOp>({result}, {arguments}, {text(callee)}).result();
}

Value CBuilder::callHelper(std::string_view callee, Type result, ValueRange arguments) {
  const auto call =
      create<CallOpaqueOp>(List<Type>(&result, result ? 1 : 0), {arguments}, {text(callee)});
  return result ? call.result() : Value();
}

} // namespace abies::lowering
