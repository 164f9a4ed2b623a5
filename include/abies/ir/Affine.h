// Affine expressions over dimensions and symbols, and the maps and sets that are made of them.
#pragma once

#include "abies/ir/Term.h"

#include <optional>

namespace abies {

enum class AffineKind : uint8_t { Add, Mul, Mod, FloorDiv, CeilDiv, Constant, Dim, Symbol };

/// Building an expression folds constants and applies local identities. A fold that would overflow
/// is not made.
struct AffineExpr : AttributeOf<AffineExpr> {
  static const TermDef def;
  static AffineExpr getConstant(Context &context, int64_t value);
  static AffineExpr getDim(Context &context, unsigned position);
  static AffineExpr getSymbol(Context &context, unsigned position);
  static AffineExpr getBinary(AffineKind kind, AffineExpr left, AffineExpr right);

  AffineKind getKind() const { return static_cast<AffineKind>(integerParams()[0]); }
  bool isBinary() const { return getKind() < AffineKind::Constant; }
  AffineExpr getLHS() const { return cast<AffineExpr>(attributeParams()[0]); }
  AffineExpr getRHS() const { return cast<AffineExpr>(attributeParams()[1]); }
  /// Of a dimension or a symbol.
  unsigned getPosition() const { return static_cast<unsigned>(integerParams()[1]); }
  /// Nothing unless the expression is a constant.
  std::optional<int64_t> getConstantValue() const;

  /// Whether it uses no dimension.
  bool isSymbolicOrConstant() const;
  bool usesSymbols() const;
  /// Whether it multiplies and divides by constants only.
  bool isPureAffine() const;
  /// A number that divides every value of the expression. 0 if the expression is zero.
  int64_t getLargestKnownDivisor() const;
  /// The number of operators and operands when it is written out, up to INT64_MAX.
  int64_t getSize() const;

  AffineExpr floorDiv(AffineExpr divisor) const;
  AffineExpr floorDiv(int64_t divisor) const;
  AffineExpr ceilDiv(AffineExpr divisor) const;
  AffineExpr ceilDiv(int64_t divisor) const;

  /// Dimensions and symbols past the end of their list stay as they are.
  AffineExpr replaceDimsAndSymbols(List<AffineExpr> dims, List<AffineExpr> symbols) const;
  /// Nothing on overflow, for a zero divisor or a modulus below 1, or if a value is missing.
  std::optional<int64_t> evaluate(List<int64_t> dims, List<int64_t> symbols = {}) const;
};

AffineExpr operator+(AffineExpr left, AffineExpr right);
AffineExpr operator+(AffineExpr left, int64_t right);
AffineExpr operator-(AffineExpr operand);
AffineExpr operator-(AffineExpr left, AffineExpr right);
AffineExpr operator-(AffineExpr left, int64_t right);
AffineExpr operator*(AffineExpr left, AffineExpr right);
AffineExpr operator*(AffineExpr left, int64_t right);
AffineExpr operator%(AffineExpr left, AffineExpr right);
AffineExpr operator%(AffineExpr left, int64_t right);

/// `affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>`. A map is an attribute as it stands.
struct AffineMap : AttributeOf<AffineMap> {
  static const TermDef def;
  static AffineMap get(Context &context, unsigned numDims, unsigned numSymbols,
                       List<AffineExpr> results);
  static AffineMap getMultiDimIdentityMap(Context &context, unsigned numDims);

  unsigned getNumDims() const { return static_cast<unsigned>(integerParams()[0]); }
  unsigned getNumSymbols() const { return static_cast<unsigned>(integerParams()[1]); }
  unsigned getNumResults() const { return static_cast<unsigned>(attributeParams().size()); }
  List<AffineExpr> getResults() const {
    return {static_cast<const AffineExpr *>(attributeParams().data()), getNumResults()};
  }
  AffineExpr getResult(unsigned index) const { return getResults()[index]; }
  bool isIdentity() const;
  bool isPermutation() const;

  /// This map applied to the results of `inner`, whose symbols come after its own.
  AffineMap compose(AffineMap inner) const;
  /// Nothing if a result cannot be evaluated.
  std::optional<std::vector<int64_t>> evaluate(List<int64_t> dims,
                                               List<int64_t> symbols = {}) const;
};

/// `affine_set<(d0)[s0] : (d0 >= 0, s0 - d0 == 0)>`: the points that meet every constraint.
struct IntegerSet : AttributeOf<IntegerSet> {
  static const TermDef def;
  /// Constraint i is `== 0` if `equalities[i]` is set, and `>= 0` otherwise.
  static IntegerSet get(Context &context, unsigned numDims, unsigned numSymbols,
                        List<AffineExpr> constraints, List<bool> equalities);

  unsigned getNumDims() const { return static_cast<unsigned>(integerParams()[0]); }
  unsigned getNumSymbols() const { return static_cast<unsigned>(integerParams()[1]); }
  List<AffineExpr> getConstraints() const {
    return {static_cast<const AffineExpr *>(attributeParams().data()), attributeParams().size()};
  }
  bool isEquality(size_t index) const { return integerParams()[2 + index] != 0; }
  /// Nothing if a constraint cannot be evaluated.
  std::optional<bool> contains(List<int64_t> dims, List<int64_t> symbols = {}) const;
};

/// An equal expression with like terms collected: dimensions first, then symbols, then the rest.
AffineExpr simplifyAffineExpr(AffineExpr expr);
AffineMap simplifyAffineMap(AffineMap map);
/// Also drops constraints that always hold. A set with one that never does becomes `(1 == 0)`.
IntegerSet simplifyIntegerSet(IntegerSet set);

} // namespace abies
