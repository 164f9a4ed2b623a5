// HLFIR's operations for the intrinsic functions that reduce or rearrange arrays.
#pragma once

#include "abies/dialects/Arith.h"
#include "abies/dialects/HLFIRTypes.h"

namespace abies::hlfir {

//===-- The parts that families of operations share ---------------------------------------------//

inline constexpr std::initializer_list<ValueSpec> valueResult = {{"result", anyValue}};
inline constexpr std::initializer_list<ValueSpec> exprResult = {{"result", exprType}};
inline constexpr std::initializer_list<ValueSpec> logicalReductionOperands = {
    {"mask", logicalArray}, {"dim", fir::integerLike, Arity::Optional}};
template <const TypeConstraint &array>
inline constexpr std::initializer_list<ValueSpec> reductionOperands = {
    {"array", array},
    {"dim", fir::integerLike, Arity::Optional},
    {"mask", maskArgument, Arity::Optional}};
inline constexpr std::initializer_list<ValueSpec> locationOperands = {
    {"array", anyArray},
    {"dim", fir::integerLike, Arity::Optional},
    {"mask", maskArgument, Arity::Optional},
    {"back", fir::logicalLike, Arity::Optional}};
inline constexpr std::initializer_list<ValueSpec> productOperands = {
    {"lhs", numericOrLogicalArray}, {"rhs", numericOrLogicalArray}};

constexpr OpDef logicalReduction(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Allocates,
          .operands = logicalReductionOperands,
          .results = valueResult,
          .format = "$mask (`dim` $dim^)? attr-dict `:` functional-type(operands, results)"};
}

template <const TypeConstraint &array>
constexpr OpDef reduction(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Allocates,
          .operands = reductionOperands<array>,
          .results = valueResult,
          .attributes = arith::fastMathAttributes,
          .format = "$array (`dim` $dim^)? (`mask` $mask^)? attr-dict `:` "
                    "functional-type(operands, results)"};
}

constexpr OpDef locationReduction(std::string_view name, std::string_view summary) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Allocates,
          .operands = locationOperands,
          .results = valueResult,
          .attributes = arith::fastMathAttributes,
          .format = "$array (`dim` $dim^)? (`mask` $mask^)? (`back` $back^)? attr-dict `:` "
                    "functional-type(operands, results)"};
}

constexpr OpDef arrayProduct(std::string_view name, std::string_view summary,
                             std::initializer_list<ValueSpec> results) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Allocates,
          .operands = productOperands,
          .results = results,
          .attributes = arith::fastMathAttributes,
          .format = "$lhs $rhs attr-dict `:` functional-type(operands, results)"};
}

//===-- Reductions ------------------------------------------------------------------------------//

inline constexpr OpDef allDef = logicalReduction("hlfir.all", "`ALL`.");
struct AllOp : Op<allDef> {
  bool verify() const;
};

inline constexpr OpDef anyDef = logicalReduction("hlfir.any", "`ANY`.");
struct AnyOp : Op<anyDef> {
  bool verify() const;
};

inline constexpr OpDef countDef = logicalReduction("hlfir.count", "`COUNT`.");
struct CountOp : Op<countDef> {
  bool verify() const;
};

inline constexpr OpDef sumDef = reduction<numericArray>("hlfir.sum", "`SUM`.");
struct SumOp : Op<sumDef> {
  bool verify() const;
};

inline constexpr OpDef productDef = reduction<numericArray>("hlfir.product", "`PRODUCT`.");
struct ProductOp : Op<productDef> {
  bool verify() const;
};

inline constexpr OpDef maxvalDef = reduction<anyArray>("hlfir.maxval", "`MAXVAL`.");
struct MaxvalOp : Op<maxvalDef> {
  bool verify() const;
};

inline constexpr OpDef minvalDef = reduction<anyArray>("hlfir.minval", "`MINVAL`.");
struct MinvalOp : Op<minvalDef> {
  bool verify() const;
};

inline constexpr OpDef maxlocDef = locationReduction("hlfir.maxloc", "`MAXLOC`.");
struct MaxlocOp : Op<maxlocDef> {
  bool verify() const;
};

inline constexpr OpDef minlocDef = locationReduction("hlfir.minloc", "`MINLOC`.");
struct MinlocOp : Op<minlocDef> {
  bool verify() const;
};

inline constexpr OpDef dotProductDef =
    arrayProduct("hlfir.dot_product", "`DOT_PRODUCT`.", valueResult);
struct DotProductOp : Op<dotProductDef> {
  bool verify() const;
};

//===-- Functions with array results ------------------------------------------------------------//

inline constexpr OpDef matmulDef = arrayProduct("hlfir.matmul", "`MATMUL`.", exprResult);
struct MatmulOp : Op<matmulDef> {
  bool verify() const;
};

inline constexpr OpDef matmulTransposeDef =
    arrayProduct("hlfir.matmul_transpose", "`MATMUL(TRANSPOSE(lhs), rhs)`.", exprResult);
struct MatmulTransposeOp : Op<matmulTransposeDef> {
  bool verify() const;
};

inline constexpr OpDef transposeDef = {
    .name = "hlfir.transpose",
    .summary = "`TRANSPOSE`.",
    .traits = Trait::Allocates,
    .operands = {{"array", anyArray}},
    .results = exprResult,
    .format = "$array attr-dict `:` functional-type(operands, results)",
};
struct TransposeOp : Op<transposeDef> {
  bool verify() const;
};

inline constexpr OpDef cshiftDef = {
    .name = "hlfir.cshift",
    .summary = "`CSHIFT`.",
    .traits = Trait::Allocates,
    .operands = {{"array", anyArray},
                 {"shift", integerEntity},
                 {"dim", fir::integerLike, Arity::Optional}},
    .results = exprResult,
    .format = "$array $shift (`dim` $dim^)? attr-dict `:` functional-type(operands, results)",
};
struct CShiftOp : Op<cshiftDef> {
  bool verify() const;
};

inline constexpr OpDef eoshiftDef = {
    .name = "hlfir.eoshift",
    .summary = "`EOSHIFT`.",
    .traits = Trait::Allocates,
    .operands = {{"array", anyArray},
                 {"shift", integerEntity},
                 {"boundary", anyEntity, Arity::Optional},
                 {"dim", fir::integerLike, Arity::Optional}},
    .results = exprResult,
    .format = "$array $shift (`boundary` $boundary^)? (`dim` $dim^)? attr-dict `:` "
              "functional-type(operands, results)",
};
struct EOShiftOp : Op<eoshiftDef> {
  bool verify() const;
};

inline constexpr OpDef reshapeDef = {
    .name = "hlfir.reshape",
    .summary = "`RESHAPE`.",
    .traits = Trait::Allocates,
    .operands = {{"array", arrayEntity},
                 {"shape", numericArrayEntity},
                 {"pad", arrayEntity, Arity::Optional},
                 {"order", numericArrayEntity, Arity::Optional}},
    .results = exprResult,
    .format = "$array $shape (`pad` $pad^)? (`order` $order^)? attr-dict `:` "
              "functional-type(operands, results)",
};
struct ReshapeOp : Op<reshapeDef> {
  bool verify() const;
};

} // namespace abies::hlfir
