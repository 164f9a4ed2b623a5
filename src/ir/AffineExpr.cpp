// Building affine expressions. The identities applied here are those that MLIR applies, so that an
// expression is printed as MLIR prints it.
#include "abies/ir/Affine.h"
#include "support/Arithmetic.h"

#include <numeric>

namespace abies {
namespace {

// Facts that follow from the operands are kept as parameters too, so that no query walks the tree.
enum Param : size_t { kKind, kValue, kDivisor, kFacts, kSize };
enum Fact : int64_t { kUsesDims = 1, kUsesSymbols = 2, kIsSemiAffine = 4 };

int64_t getFacts(AffineExpr expr) { return expr.integerParams()[kFacts]; }

AffineExpr makeLeaf(Context &context, AffineKind kind, int64_t value, int64_t divisor,
                    int64_t facts) {
  return cast<AffineExpr>(
      getTerm(context, AffineExpr::def,
              {.integers = {static_cast<int64_t>(kind), value, divisor, facts, 1}}));
}

int64_t findDivisor(AffineKind kind, AffineExpr left, AffineExpr right) {
  const int64_t first = left.getLargestKnownDivisor(), second = right.getLargestKnownDivisor();
  if (kind == AffineKind::Add || kind == AffineKind::Mod)
    return std::gcd(first, second);
  if (kind == AffineKind::Mul)
    return checkedMultiply(first, second).value_or(std::max(first, second));
  const int64_t divisor = right.getConstantValue().value_or(0);
  return divisor != 0 && first % divisor == 0 ? std::abs(first / divisor) : 1;
}

AffineExpr makeBinary(AffineKind kind, AffineExpr left, AffineExpr right) {
  int64_t facts = getFacts(left) | getFacts(right);
  const bool byConstant =
      right.getConstantValue() || (kind == AffineKind::Mul && left.getConstantValue());
  if (kind != AffineKind::Add && !byConstant)
    facts |= kIsSemiAffine;
  const int64_t operands = checkedAdd(left.getSize(), right.getSize()).value_or(INT64_MAX);
  const int64_t size = checkedAdd(operands, 1).value_or(INT64_MAX);
  const int64_t integers[] = {static_cast<int64_t>(kind), 0, findDivisor(kind, left, right), facts,
                              size};
  return cast<AffineExpr>(getTerm(left.getContext(), AffineExpr::def,
                                  {.attributes = {left, right}, .integers = integers}));
}

std::optional<int64_t> compute(AffineKind kind, int64_t left, int64_t right) {
  switch (kind) {
  case AffineKind::Add:
    return checkedAdd(left, right);
  case AffineKind::Mul:
    return checkedMultiply(left, right);
  case AffineKind::Mod:
    return checkedModulo(left, right);
  case AffineKind::FloorDiv:
    return checkedFloorDivide(left, right);
  default:
    return checkedCeilDivide(left, right);
  }
}

/// `c`, if the expression is `x kind c`.
std::optional<int64_t> constantOperand(AffineExpr expr, AffineKind kind) {
  return expr.getKind() == kind ? expr.getRHS().getConstantValue() : std::nullopt;
}

bool isMultipleOf(AffineExpr expr, int64_t divisor) {
  return expr.getLargestKnownDivisor() % divisor == 0;
}

/// The expression as `x * c`, where c may be 1.
std::pair<AffineExpr, int64_t> splitFactor(AffineExpr expr) {
  if (const std::optional<int64_t> factor = constantOperand(expr, AffineKind::Mul))
    return {expr.getLHS(), *factor};
  return {expr, 1};
}

/// `x - (x floordiv q) * q` is `x mod q`.
AffineExpr matchModulo(AffineExpr left, AffineExpr right) {
  const auto isQuotient = [&](AffineExpr expr) {
    return expr.getKind() == AffineKind::FloorDiv && expr.getLHS() == left;
  };
  const auto [term, factor] = splitFactor(right);
  if (factor == -1 && term.getKind() == AffineKind::Mul && isQuotient(term.getLHS()) &&
      term.getLHS().getRHS() == term.getRHS() && !term.getRHS().getConstantValue())
    return left % term.getRHS();
  if (factor < 0 && factor != INT64_MIN && isQuotient(term) &&
      term.getRHS().getConstantValue() == -factor)
    return left % -factor;
  return {};
}

// Each of the next four returns null if no identity applies. At most one operand is a constant.

AffineExpr simplifySum(AffineExpr left, AffineExpr right) {
  if (left.getConstantValue() || (left.isSymbolicOrConstant() && !right.isSymbolicOrConstant()))
    return right + left;
  const std::optional<int64_t> addend = right.getConstantValue();
  if (addend == 0)
    return left;

  const std::optional<int64_t> inner = constantOperand(left, AffineKind::Add);
  if (inner && addend) {
    const std::optional<int64_t> sum = checkedAdd(*inner, *addend);
    return sum ? left.getLHS() + *sum : AffineExpr();
  }
  const auto [leftTerm, leftFactor] = splitFactor(left);
  const auto [rightTerm, rightFactor] = splitFactor(right);
  if (leftTerm == rightTerm)
    if (const std::optional<int64_t> factor = checkedAdd(leftFactor, rightFactor))
      return leftTerm * *factor;
  // Sums are printed without parentheses, so they must lean the way that they are read.
  if (right.getKind() == AffineKind::Add)
    return left + right.getLHS() + right.getRHS();
  if (inner)
    return left.getLHS() + right + *inner;
  return matchModulo(left, right);
}

AffineExpr simplifyProduct(AffineExpr left, AffineExpr right) {
  if (!left.isSymbolicOrConstant() && !right.isSymbolicOrConstant())
    return {};
  if (left.getConstantValue() || !right.isSymbolicOrConstant())
    return right * left;
  const std::optional<int64_t> factor = right.getConstantValue();
  if (factor == 1)
    return left;
  if (factor == 0)
    return right;

  const std::optional<int64_t> inner = constantOperand(left, AffineKind::Mul);
  if (inner && factor) {
    const std::optional<int64_t> product = checkedMultiply(*inner, *factor);
    return product ? left.getLHS() * *product : AffineExpr();
  }
  return inner ? left.getLHS() * right * *inner : AffineExpr();
}

AffineExpr simplifyQuotient(AffineKind kind, AffineExpr left, int64_t divisor) {
  if (divisor == 0)
    return {};
  if (divisor == 1)
    return left;
  const std::optional<int64_t> factor = constantOperand(left, AffineKind::Mul);
  if (factor && hasQuotient(*factor, divisor) && *factor % divisor == 0)
    return left.getLHS() * (*factor / divisor);
  if (kind == AffineKind::FloorDiv && left.getKind() == AffineKind::Add &&
      (isMultipleOf(left.getLHS(), divisor) || isMultipleOf(left.getRHS(), divisor)))
    return left.getLHS().floorDiv(divisor) + left.getRHS().floorDiv(divisor);
  return {};
}

AffineExpr simplifyRemainder(AffineExpr left, int64_t modulus) {
  if (modulus < 1)
    return {};
  if (isMultipleOf(left, modulus))
    return AffineExpr::getConstant(left.getContext(), 0);
  if (left.getKind() == AffineKind::Add) {
    if (isMultipleOf(left.getLHS(), modulus))
      return left.getRHS() % modulus;
    if (isMultipleOf(left.getRHS(), modulus))
      return left.getLHS() % modulus;
  }
  const int64_t inner = constantOperand(left, AffineKind::Mod).value_or(0);
  return inner >= 1 && inner % modulus == 0 ? left.getLHS() % modulus : AffineExpr();
}

AffineExpr simplify(AffineKind kind, AffineExpr left, AffineExpr right) {
  const std::optional<int64_t> constant = right.getConstantValue();
  if (const std::optional<int64_t> first = left.getConstantValue(); first && constant) {
    const std::optional<int64_t> value = compute(kind, *first, *constant);
    return value ? AffineExpr::getConstant(left.getContext(), *value) : AffineExpr();
  }
  if (kind == AffineKind::Add)
    return simplifySum(left, right);
  if (kind == AffineKind::Mul)
    return simplifyProduct(left, right);
  if (kind == AffineKind::Mod)
    return simplifyRemainder(left, constant.value_or(0));
  return simplifyQuotient(kind, left, constant.value_or(0));
}

bool isVariable(AffineExpr expr) {
  return expr.getKind() == AffineKind::Dim || expr.getKind() == AffineKind::Symbol;
}

AffineExpr withConstant(AffineKind kind, AffineExpr left, int64_t right) {
  return AffineExpr::getBinary(kind, left, AffineExpr::getConstant(left.getContext(), right));
}

} // namespace

constinit const TermDef AffineExpr::def = {
    .name = "builtin.affine_expr",
    .summary = "One node of an expression in an affine map or set.",
    .params = {{"operands", ParamKind::AttributeList},
               {"kind", ParamKind::Integer},
               {"value", ParamKind::Integer},
               {"derived", ParamKind::IntegerList}},
};

AffineExpr AffineExpr::getConstant(Context &context, int64_t value) {
  const int64_t divisor = value == INT64_MIN ? int64_t{1} << 62 : std::abs(value);
  return makeLeaf(context, AffineKind::Constant, value, divisor, 0);
}

AffineExpr AffineExpr::getDim(Context &context, unsigned position) {
  return makeLeaf(context, AffineKind::Dim, position, 1, kUsesDims);
}

AffineExpr AffineExpr::getSymbol(Context &context, unsigned position) {
  return makeLeaf(context, AffineKind::Symbol, position, 1, kUsesSymbols);
}

AffineExpr AffineExpr::getBinary(AffineKind kind, AffineExpr left, AffineExpr right) {
  assert(kind < AffineKind::Constant);
  if (const AffineExpr simpler = simplify(kind, left, right))
    return simpler;
  const bool commutes = kind == AffineKind::Add || kind == AffineKind::Mul;
  if (commutes && isVariable(left) && left.getKind() == right.getKind() &&
      right.getPosition() < left.getPosition())
    std::swap(left, right);
  return makeBinary(kind, left, right);
}

std::optional<int64_t> AffineExpr::getConstantValue() const {
  if (getKind() != AffineKind::Constant)
    return std::nullopt;
  return integerParams()[kValue];
}

bool AffineExpr::isSymbolicOrConstant() const { return (getFacts(*this) & kUsesDims) == 0; }
bool AffineExpr::usesSymbols() const { return (getFacts(*this) & kUsesSymbols) != 0; }
bool AffineExpr::isPureAffine() const { return (getFacts(*this) & kIsSemiAffine) == 0; }
int64_t AffineExpr::getLargestKnownDivisor() const { return integerParams()[kDivisor]; }
int64_t AffineExpr::getSize() const { return integerParams()[kSize]; }

AffineExpr AffineExpr::replaceDimsAndSymbols(List<AffineExpr> dims,
                                             List<AffineExpr> symbols) const {
  if (isBinary())
    return getBinary(getKind(), getLHS().replaceDimsAndSymbols(dims, symbols),
                     getRHS().replaceDimsAndSymbols(dims, symbols));
  const List<AffineExpr> replacements = getKind() == AffineKind::Dim ? dims : symbols;
  return isVariable(*this) && getPosition() < replacements.size() ? replacements[getPosition()]
                                                                  : *this;
}

std::optional<int64_t> AffineExpr::evaluate(List<int64_t> dims, List<int64_t> symbols) const {
  if (isBinary()) {
    const std::optional<int64_t> left = getLHS().evaluate(dims, symbols);
    const std::optional<int64_t> right = getRHS().evaluate(dims, symbols);
    return left && right ? compute(getKind(), *left, *right) : std::nullopt;
  }
  if (!isVariable(*this))
    return getConstantValue();
  const List<int64_t> values = getKind() == AffineKind::Dim ? dims : symbols;
  return getPosition() < values.size() ? std::optional(values[getPosition()]) : std::nullopt;
}

AffineExpr AffineExpr::floorDiv(AffineExpr divisor) const {
  return getBinary(AffineKind::FloorDiv, *this, divisor);
}
AffineExpr AffineExpr::floorDiv(int64_t divisor) const {
  return withConstant(AffineKind::FloorDiv, *this, divisor);
}
AffineExpr AffineExpr::ceilDiv(AffineExpr divisor) const {
  return getBinary(AffineKind::CeilDiv, *this, divisor);
}
AffineExpr AffineExpr::ceilDiv(int64_t divisor) const {
  return withConstant(AffineKind::CeilDiv, *this, divisor);
}

AffineExpr operator+(AffineExpr left, AffineExpr right) {
  return AffineExpr::getBinary(AffineKind::Add, left, right);
}
AffineExpr operator+(AffineExpr left, int64_t right) {
  return withConstant(AffineKind::Add, left, right);
}
AffineExpr operator-(AffineExpr operand) { return operand * -1; }
AffineExpr operator-(AffineExpr left, AffineExpr right) { return left + -right; }
AffineExpr operator-(AffineExpr left, int64_t right) {
  return left - AffineExpr::getConstant(left.getContext(), right);
}
AffineExpr operator*(AffineExpr left, AffineExpr right) {
  return AffineExpr::getBinary(AffineKind::Mul, left, right);
}
AffineExpr operator*(AffineExpr left, int64_t right) {
  return withConstant(AffineKind::Mul, left, right);
}
AffineExpr operator%(AffineExpr left, AffineExpr right) {
  return AffineExpr::getBinary(AffineKind::Mod, left, right);
}
AffineExpr operator%(AffineExpr left, int64_t right) {
  return withConstant(AffineKind::Mod, left, right);
}

} // namespace abies
