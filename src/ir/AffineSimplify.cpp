// Simplifies an affine expression by flattening it to a sum of terms and building it again.
#include "abies/ir/Affine.h"
#include "support/Arithmetic.h"
#include "support/SmallVector.h"

#include <numeric>

namespace abies {
namespace {

/// An atom is a dimension, a symbol, or a product, quotient or remainder that cannot be opened.
struct ScaledAtom {
  AffineExpr atom;
  int64_t factor;
};

/// No two terms have the same atom, and no factor is zero.
struct Sum {
  SmallVector<ScaledAtom, 4> terms;
  int64_t constant = 0;
};

class Simplifier {
public:
  explicit Simplifier(Context &context) : context(context) {}

  AffineExpr run(AffineExpr expr) {
    const AffineExpr result = build(flatten(expr));
    return overflowed ? expr : result;
  }

private:
  /// INT64_MIN counts as overflow too, so that every number here can be negated.
  int64_t check(std::optional<int64_t> value) {
    if (value && *value != INT64_MIN)
      return *value;
    overflowed = true;
    return 1;
  }

  void addScaled(Sum &sum, const Sum &addend, int64_t scale) {
    sum.constant = check(checkedAdd(sum.constant, check(checkedMultiply(addend.constant, scale))));
    for (const ScaledAtom &term : addend.terms) {
      auto *like = std::find_if(sum.terms.begin(), sum.terms.end(),
                                [&](const ScaledAtom &other) { return other.atom == term.atom; });
      if (like == sum.terms.end())
        like = &sum.terms.emplace_back(ScaledAtom{term.atom, 0});
      like->factor = check(checkedAdd(like->factor, check(checkedMultiply(term.factor, scale))));
      if (like->factor == 0)
        sum.terms.erase(like);
    }
  }

  Sum asSum(AffineExpr expr) {
    if (const std::optional<int64_t> value = expr.getConstantValue())
      return {{}, check(value)};
    return {{{expr, 1}}, 0};
  }

  Sum flatten(AffineExpr expr) {
    if (!expr.isBinary())
      return asSum(expr);
    Sum left = flatten(expr.getLHS());
    Sum right = flatten(expr.getRHS());
    const AffineKind kind = expr.getKind();
    if (kind == AffineKind::Add) {
      addScaled(left, right, 1);
      return left;
    }
    if (kind == AffineKind::Mul)
      return multiply(std::move(left), std::move(right));
    if (right.terms.empty() && right.constant > 0)
      return divide(kind, left, right.constant);
    return asSum(AffineExpr::getBinary(kind, build(left), build(right)));
  }

  /// Turns `x * c` into `x` and returns c. Any other sum is left alone.
  static int64_t takeFactor(Sum &sum) {
    return sum.terms.size() == 1 && sum.constant == 0 ? std::exchange(sum.terms[0].factor, 1) : 1;
  }

  Sum multiply(Sum left, Sum right) {
    if (left.terms.empty())
      std::swap(left, right);
    Sum product;
    if (right.terms.empty()) {
      addScaled(product, left, right.constant);
    } else {
      const int64_t factor = check(checkedMultiply(takeFactor(left), takeFactor(right)));
      addScaled(product, asSum(build(left) * build(right)), factor);
    }
    return product;
  }

  /// Multiples of the divisor come out of a quotient and vanish from a remainder.
  Sum divide(AffineKind kind, const Sum &dividend, int64_t divisor) {
    Sum whole, rest;
    for (const auto [atom, factor] : dividend.terms) {
      if (factor % divisor == 0)
        whole.terms.push_back({atom, factor / divisor});
      else
        rest.terms.push_back({atom, factor});
    }
    if (dividend.constant % divisor == 0)
      whole.constant = dividend.constant / divisor;
    else
      rest.constant = dividend.constant;
    if (kind == AffineKind::Mod)
      return asSum(build(rest) % divisor);

    int64_t common = std::gcd(divisor, rest.constant);
    for (const ScaledAtom &term : rest.terms)
      common = std::gcd(common, term.factor);
    rest.constant /= common;
    for (ScaledAtom &term : rest.terms)
      term.factor /= common;
    const AffineExpr reduced = AffineExpr::getConstant(context, divisor / common);
    addScaled(whole, asSum(AffineExpr::getBinary(kind, build(rest), reduced)), 1);
    return whole;
  }

  AffineExpr build(Sum sum) {
    const auto rank = [](AffineExpr atom) {
      if (atom.isBinary())
        return std::pair(2, 0U);
      return std::pair(atom.getKind() == AffineKind::Dim ? 0 : 1, atom.getPosition());
    };
    std::stable_sort(sum.terms.begin(), sum.terms.end(), [&](ScaledAtom left, ScaledAtom right) {
      return rank(left.atom) < rank(right.atom);
    });
    AffineExpr result = AffineExpr::getConstant(context, 0);
    for (const auto [atom, factor] : sum.terms)
      result = result + atom * factor;
    return result + sum.constant;
  }

  Context &context;
  bool overflowed = false;
};

} // namespace

AffineExpr simplifyAffineExpr(AffineExpr expr) { return Simplifier(expr.getContext()).run(expr); }

AffineMap simplifyAffineMap(AffineMap map) {
  SmallVector<AffineExpr> results;
  for (const AffineExpr result : map.getResults())
    results.push_back(simplifyAffineExpr(result));
  return AffineMap::get(map.getContext(), map.getNumDims(), map.getNumSymbols(), results);
}

IntegerSet simplifyIntegerSet(IntegerSet set) {
  Context &context = set.getContext();
  SmallVector<AffineExpr> constraints;
  SmallVector<bool> equalities;
  for (size_t index = 0; index < set.getConstraints().size(); ++index) {
    const AffineExpr constraint = simplifyAffineExpr(set.getConstraints()[index]);
    const std::optional<int64_t> value = constraint.getConstantValue();
    if (!value) {
      constraints.push_back(constraint);
      equalities.push_back(set.isEquality(index));
    } else if (set.isEquality(index) ? *value != 0 : *value < 0) {
      constraints = {AffineExpr::getConstant(context, 1)};
      equalities = {true};
      break;
    }
  }
  return IntegerSet::get(context, set.getNumDims(), set.getNumSymbols(), constraints, equalities);
}

} // namespace abies
