// HLFIR's operations that make, read and end values of arrays, strings and derived types.
#pragma once

#include "abies/dialects/Arith.h"
#include "abies/dialects/HLFIRTypes.h"

namespace abies::hlfir {

inline constexpr OpDef asExprDef = {
    .name = "hlfir.as_expr",
    .summary = "The value of a variable. With `move`, the value takes over its storage.",
    .traits = Trait::Allocates,
    .operands = {{"var", anyVariable}, {"must_free", i1Type, Arity::Optional}},
    .results = {{"result", exprType}},
    .format = "$var (`move` $must_free^)? attr-dict `:` functional-type(operands, results)",
};
struct AsExprOp : Op<asExprDef> {
  bool isMove() const { return static_cast<bool>(operand("must_free")); }
};

inline constexpr OpDef noReassocDef = {
    .name = "hlfir.no_reassoc",
    .summary = "Parentheses, across which arithmetic is not regrouped.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = {views({"val", anyEntity})},
    .results = {{"result", anyEntity}},
    .format = "$val attr-dict `:` type($val)",
};
using NoReassocOp = Op<noReassocDef>;

inline constexpr OpDef elementalDef = {
    .name = "hlfir.elemental",
    .summary = "An array whose region computes each element from indices that start at one.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"shape", fir::shapeLike},
                 {"mold", polymorphicEntity, Arity::Optional},
                 {"typeparams", fir::integerLike, Arity::Variadic}},
    .results = {{"result", exprType}},
    .attributes = {{"unordered", unitAttr, Arity::Optional}},
    .regions = {{"region", 1, 1}},
    .format = "$shape (`mold` $mold^)? (`typeparams` $typeparams^)? (`unordered` $unordered^)? "
              "attr-dict `:` functional-type(operands, results) $region",
};
struct ElementalOp : Op<elementalDef> {
  Block *getBody() const { return region("region").front(); }
  ValueRange getIndices() const { return getBody()->getArguments(); }
  Value getElementEntity() const { return getBody()->back()->getOperand(0); }
  bool isOrdered() const { return !hasAttr("unordered"); }
  bool verify() const;
  bool verifyRegions() const;
};

inline constexpr OpDef yieldElementDef = {
    .name = "hlfir.yield_element",
    .summary = "Gives one element of an `hlfir.elemental`.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"element_value", anyType}},
    .format = "$element_value attr-dict `:` type($element_value)",
    .parents = {"hlfir.elemental"},
};
using YieldElementOp = Op<yieldElementDef>;

inline constexpr OpDef applyDef = {
    .name = "hlfir.apply",
    .summary = "One element of an array value, at indices that start at one.",
    .traits = Trait::Pure,
    .operands = {reads({"expr", exprType}),
                 {"indices", indexType, Arity::Variadic},
                 {"typeparams", fir::integerLike, Arity::Variadic}},
    .results = {{"element_value", anyValue}},
    .format = "$expr `,` $indices (`typeparams` $typeparams^)? attr-dict `:` "
              "functional-type(operands, results)",
};
struct ApplyOp : Op<applyDef> {
  bool verify() const;
};

inline constexpr OpDef evaluateInMemoryDef = {
    .name = "hlfir.eval_in_mem",
    .summary = "The value that the region writes to the storage that it is given.",
    .traits = Trait::RecursiveEffects,
    .operands = {{"shape", fir::shapeType, Arity::Optional},
                 {"typeparams", fir::integerLike, Arity::Variadic}},
    .results = {{"result", exprType}},
    .regions = {{"body", 1, 1}},
    .format = "(`shape` $shape^)? (`typeparams` $typeparams^)? attr-dict `:` "
              "functional-type(operands, results) $body",
    .implicitTerminator = "fir.end",
};
struct EvaluateInMemoryOp : Op<evaluateInMemoryDef> {
  Value getMemory() const { return region("body").front()->getArgument(0); }
  bool verify() const;
};

inline constexpr OpDef destroyDef = {
    .name = "hlfir.destroy",
    .summary = "Marks the last use of a value, after which its storage is free.",
    .traits = Trait::DeclaredEffects,
    .operands = {writes({"expr", exprType})},
    .attributes = {{"finalize", unitAttr, Arity::Optional}},
    .format = "$expr (`finalize` $finalize^)? attr-dict `:` qualified(type($expr))",
};
struct DestroyOp : Op<destroyDef> {
  bool verify() const;
};

inline constexpr OpDef shapeOfDef = {
    .name = "hlfir.shape_of",
    .summary = "The shape of an array value.",
    .traits = Trait::Pure,
    .operands = {{"expr", exprType}},
    .results = {{"result", fir::shapeType}},
    .format = fir::kFunctionalFormat,
};
struct ShapeOfOp : Op<shapeOfDef> {
  bool verify() const;
  FoldResult fold(List<Attribute> operands) const;
  bool simplify(Rewriter &rewriter) const;
};

inline constexpr OpDef getExtentDef = {
    .name = "hlfir.get_extent",
    .summary = "One extent of a shape. Dimensions count from zero.",
    .traits = Trait::Pure,
    .operands = {{"shape", fir::shapeType}},
    .results = {{"result", indexType}},
    .attributes = {{"dim", indexAttr}},
    .format = fir::kFunctionalFormat,
};
struct GetExtentOp : Op<getExtentDef> {
  bool verify() const;
};

//===-- Strings ---------------------------------------------------------------------------------//

inline constexpr OpDef concatDef = {
    .name = "hlfir.concat",
    .summary = "Joins strings. `length` is the sum of their lengths.",
    .traits = Trait::Allocates,
    .operands = {{"strings", scalarString, Arity::Variadic}, {"length", fir::integerLike}},
    .results = {{"result", scalarStringExpr}},
    .format = "$strings `len` $length attr-dict `:` functional-type(operands, results)",
};
struct ConcatOp : Op<concatDef> {
  bool verify() const;
};

inline constexpr OpDef setLengthDef = {
    .name = "hlfir.set_length",
    .summary = "A string cut or padded with blanks to a length.",
    .traits = Trait::Allocates,
    .operands = {{"string", scalarString}, {"length", fir::integerLike}},
    .results = {{"result", scalarStringExpr}},
    .format = "$string `len` $length attr-dict `:` functional-type(operands, results)",
};
using SetLengthOp = Op<setLengthDef>;

inline constexpr OpDef getLengthDef = {
    .name = "hlfir.get_length",
    .summary = "The length of a string value, or of each string of an array.",
    .traits = Trait::Pure,
    .operands = {{"expr", stringExpr}},
    .results = {{"result", indexType}},
    .format = fir::kFunctionalFormat,
};
struct GetLengthOp : Op<getLengthDef> {
  FoldResult fold(List<Attribute> operands) const;
};

inline constexpr OpDef cmpCharDef = {
    .name = "hlfir.cmpchar",
    .summary = "Compares two strings, the shorter padded with blanks.",
    .traits = Trait::ReadsOnly,
    .operands = {{"lchr", scalarString}, {"rchr", scalarString}},
    .results = {{"result", i1Type}},
    .attributes = {{"predicate", arith::cmpIPredicateAttr}},
    .format = "$predicate $lchr $rchr attr-dict `:` functional-type(operands, results)",
};
struct CmpCharOp : Op<cmpCharDef> {
  bool verify() const;
};

inline constexpr OpDef charTrimDef = {
    .name = "hlfir.char_trim",
    .summary = "`TRIM`.",
    .traits = Trait::Allocates,
    .operands = {{"chr", scalarString}},
    .results = {{"result", scalarStringExpr}},
    .format = fir::kFunctionalFormat,
};
using CharTrimOp = Op<charTrimDef>;

inline constexpr OpDef indexDef = {
    .name = "hlfir.index",
    .summary = "`INDEX`.",
    .traits = Trait::ReadsOnly,
    .operands = {{"substr", scalarString},
                 {"str", scalarString},
                 {"back", fir::logicalLike, Arity::Optional}},
    .results = {{"result", fir::integerLike}},
    .format = "$substr `in` $str (`back` $back^)? attr-dict `:` functional-type(operands, results)",
};
struct IndexOp : Op<indexDef> {
  bool verify() const;
};

inline constexpr OpDef charExtremumDef = {
    .name = "hlfir.char_extremum",
    .summary = "`MIN` or `MAX` of strings.",
    .traits = Trait::Allocates,
    .operands = {{"strings", scalarString, Arity::Variadic}},
    .results = {{"result", scalarStringExpr}},
    .attributes = {{"predicate", charExtremumPredicateAttr}},
    .format = "$predicate `,` $strings attr-dict `:` functional-type(operands, results)",
};
struct CharExtremumOp : Op<charExtremumDef> {
  CharExtremumPredicate getPredicate() const {
    return static_cast<CharExtremumPredicate>(attr<IntegerAttr>("predicate").getInt());
  }
  bool verify() const;
};

} // namespace abies::hlfir
