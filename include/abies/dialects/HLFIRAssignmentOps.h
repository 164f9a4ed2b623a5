// HLFIR's assignments. WHERE, FORALL and the assignments in them form a tree, whose leaves are
// regions that say how to evaluate an operand but not when.
#pragma once

#include "abies/dialects/HLFIRTypes.h"

namespace abies::hlfir {

inline constexpr OpDef assignDef = {
    .name = "hlfir.assign",
    .summary = "Intrinsic assignment. The two sides may overlap.",
    .traits = Trait::DeclaredEffects,
    .operands = {reads({"rhs", anyEntity}), writes({"lhs", anyVariable})},
    .attributes = {{"realloc", unitAttr, Arity::Optional},
                   {"keep_lhs_length_if_realloc", unitAttr, Arity::Optional},
                   {"temporary_lhs", unitAttr, Arity::Optional}},
    .format =
        "$rhs `to` $lhs (`realloc` $realloc^)? (`keep_lhs_len` $keep_lhs_length_if_realloc^)? "
        "(`temporary_lhs` $temporary_lhs^)? attr-dict `:` type(operands)",
};
struct AssignOp : Op<assignDef> {
  bool verify() const;
};

inline constexpr OpDef regionAssignDef = {
    .name = "hlfir.region_assign",
    .summary = "An assignment whose sides are not evaluated yet, with its defined assignment if it "
               "has one.",
    .regions = {{"rhs_region", 1, 1}, {"lhs_region", 1, 1}, {"user_defined_assignment", 0, 1}},
};
struct RegionAssignOp : Op<regionAssignDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef yieldDef = {
    .name = "hlfir.yield",
    .summary = "Gives the entity that a region evaluates. `cleanup` runs after its last use.",
    .traits = Trait::Terminator | Trait::RecursiveEffects,
    .operands = {{"entity", anyEntity}},
    .regions = {{"cleanup", 0, 1}},
    .parents = {"hlfir.region_assign", "hlfir.elemental_addr", "hlfir.forall", "hlfir.forall_mask",
                "hlfir.where", "hlfir.elsewhere", "hlfir.exactly_once"},
    .implicitTerminator = "fir.end",
};
struct YieldOp : Op<yieldDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

/// The `hlfir.yield` that ends a region, or null.
inline YieldOp getYield(const Region &region) {
  return dyn_cast<YieldOp>(region.empty() ? nullptr : region.back()->back());
}

inline constexpr OpDef elementalAddrDef = {
    .name = "hlfir.elemental_addr",
    .summary = "A left-hand side with vector subscripts, as the address of each element.",
    .traits = Trait::Terminator | Trait::RecursiveEffects,
    .operands = {{"shape", fir::shapeType},
                 {"mold", polymorphicEntity, Arity::Optional},
                 {"typeparams", fir::integerLike, Arity::Variadic}},
    .attributes = {{"unordered", unitAttr, Arity::Optional}},
    .regions = {{"body", 1, 1}, {"cleanup", 0, 1}},
    .parents = {"hlfir.region_assign"},
};
struct ElementalAddrOp : Op<elementalAddrDef> {
  ValueRange getIndices() const { return region("body").front()->getArguments(); }
  Value getElementEntity() const { return getYield(region("body")).operand("entity"); }
  bool isOrdered() const { return !hasAttr("unordered"); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef forallDef = {
    .name = "hlfir.forall",
    .summary = "One index of a FORALL.",
    .regions = {{"lb_region", 1, 1}, {"ub_region", 1, 1}, {"step_region", 0, 1}, {"body", 1, 1}},
};
struct ForallOp : Op<forallDef> {
  Value getIndex() const { return region("body").front()->getArgument(0); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef forallIndexDef = {
    .name = "hlfir.forall_index",
    .summary = "A variable that holds the index of a FORALL.",
    .traits = Trait::Pure,
    .operands = {{"index", fir::integerLike}},
    .results = {{"result", anyVariable}},
    .attributes = {{"name", stringAttr}},
    .format = "$name $index attr-dict `:` functional-type(operands, results)",
};
using ForallIndexOp = Op<forallIndexDef>;

inline constexpr OpDef forallMaskDef = {
    .name = "hlfir.forall_mask",
    .summary = "The mask of a FORALL.",
    .regions = {{"mask_region", 1, 1}, {"body", 1, 1}},
};
struct ForallMaskOp : Op<forallMaskDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef whereDef = {
    .name = "hlfir.where",
    .summary = "WHERE.",
    .regions = {{"mask_region", 1, 1}, {"body", 1, 1}},
};
struct WhereOp : Op<whereDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef elseWhereDef = {
    .name = "hlfir.elsewhere",
    .summary = "ELSEWHERE, which ends the body of the part before it.",
    .traits = Trait::Terminator,
    .regions = {{"mask_region", 0, 1}, {"body", 1, 1}},
    .parents = {"hlfir.where", "hlfir.elsewhere"},
};
struct ElseWhereOp : Op<elseWhereDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verifyRegions() const;
};

inline constexpr OpDef exactlyOnceDef = {
    .name = "hlfir.exactly_once",
    .summary = "A part of a masked expression that is evaluated whole, whatever the mask.",
    .traits = Trait::RecursiveEffects,
    .results = {{"result", anyEntity}},
    .regions = {{"body", 1, 1}},
    .format = "attr-dict `:` type($result) $body",
};
struct ExactlyOnceOp : Op<exactlyOnceDef> {
  bool verifyRegions() const;
};

} // namespace abies::hlfir
