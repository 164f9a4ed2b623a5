// HLFIR's operations that make variables: declarations, their parts, and temporaries.
#pragma once

#include "abies/dialects/FIRMemoryOps.h"
#include "abies/dialects/HLFIRTypes.h"

namespace abies::hlfir {

inline constexpr OpDef declareDef = {
    .name = "hlfir.declare",
    .summary = "Makes a Fortran variable of an address. The first result carries its bounds and "
               "lengths, and the second is the address again.",
    .traits = Trait::Allocates,
    .operands = {views({"memref", fir::referenceOrBox}),
                 {"shape", fir::shapeOrShiftLike, Arity::Optional},
                 {"typeparams", fir::integerLike, Arity::Variadic},
                 {"dummy_scope", fir::dummyScopeType, Arity::Optional},
                 {"storage", fir::referenceLike, Arity::Optional}},
    .results = {{"base", anyVariable}, {"original_base", fir::referenceOrBoxLike}},
    .attributes = {{"storage_offset", fir::ui64Attr, Arity::One, fir::getZeroOffset},
                   {"uniq_name", stringAttr},
                   {"fortran_attrs", fir::variableFlagsAttr, Arity::Optional},
                   {"data_attr", anyAttr, Arity::Optional},
                   {"skip_rebox", unitAttr, Arity::Optional},
                   {"dummy_arg_no", fir::ui32Attr, Arity::Optional}},
    .format = "$memref (`(` $shape^ `)`)? (`typeparams` $typeparams^)? (`dummy_scope` "
              "$dummy_scope^ (`arg` $dummy_arg_no^)?)? (`storage` `(` $storage^ `[` "
              "$storage_offset `]` `)`)? (`skip_rebox` $skip_rebox^)? attr-dict `:` "
              "functional-type(operands, results)",
};
struct DeclareOp : Op<declareDef> {
  /// The type of the first result, for a `memref` of type `address`.
  static Type getVariableType(Type address, bool hasLowerBounds);
  /// Even an unused dummy argument has attributes that its procedure's interface shows.
  bool hasEffects() const { return static_cast<bool>(operand("dummy_scope")); }
  std::string_view getUniqName() const { return attr<StringAttr>("uniq_name").getValue(); }
  bool has(fir::VariableFlags flags) const {
    return attr<fir::FortranVariableFlagsAttr>("fortran_attrs").has(flags);
  }
  bool verify() const;
};

/// One subscript of a designator: `first` alone, or the triplet `first:last:step`.
struct Subscript {
  Value first, last = {}, step = {};

  bool isTriplet() const { return static_cast<bool>(step); }
};

inline constexpr OpDef designateDef = {
    .name = "hlfir.designate",
    .summary = "A part of a variable: a component, then subscripts, then a substring or the real "
               "or imaginary part.",
    .traits = Trait::Pure,
    .operands = {views({"memref", anyVariable}),
                 {"component_shape", fir::shapeOrShiftLike, Arity::Optional},
                 {"indices", fir::integerLike, Arity::Variadic},
                 {"substring", fir::integerLike, Arity::Variadic},
                 {"shape", fir::shapeOrShiftLike, Arity::Optional},
                 {"typeparams", fir::integerLike, Arity::Variadic}},
    .results = {{"result", anyVariable}},
    .attributes = {{"component", stringAttr, Arity::Optional},
                   {"is_triplet", denseBoolArrayAttr},
                   {"complex_part", boolAttr, Arity::Optional},
                   {"fortran_attrs", fir::variableFlagsAttr, Arity::Optional}},
};
struct DesignateOp : Op<designateDef> {
  std::vector<Subscript> getSubscripts() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef parentComponentDef = {
    .name = "hlfir.parent_comp",
    .summary = "The part of a variable that has its parent type.",
    .traits = Trait::Pure,
    .operands = {views({"memref", anyVariable}),
                 {"shape", fir::shapeLike, Arity::Optional},
                 {"typeparams", fir::integerLike, Arity::Variadic}},
    .results = {{"result", anyVariable}},
    .format = "$memref (`shape` $shape^)? (`typeparams` $typeparams^)? attr-dict `:` "
              "functional-type(operands, results)",
};
struct ParentComponentOp : Op<parentComponentDef> {
  bool verify() const;
};

inline constexpr OpDef nullDef = {
    .name = "hlfir.null",
    .summary = "`NULL()` with no mold.",
    .traits = Trait::Pure,
    .results = {{"result", anyVariable}},
    .format = "type(results) attr-dict",
};
using NullOp = Op<nullDef>;

inline constexpr OpDef associateDef = {
    .name = "hlfir.associate",
    .summary = "Gives a value storage until the matching `hlfir.end_associate`.",
    .traits = Trait::Allocates,
    .operands = {{"source", anyValue},
                 {"shape", fir::shapeOrShiftLike, Arity::Optional},
                 {"typeparams", fir::integerLike, Arity::Variadic}},
    .results = {{"base", anyVariable},
                {"fir_base", fir::referenceOrBoxLike},
                {"must_free", i1Type}},
    .attributes = {{"uniq_name", stringAttr, Arity::Optional},
                   {"fortran_attrs", fir::variableFlagsAttr, Arity::Optional}},
    .format = "$source (`(` $shape^ `)`)? (`typeparams` $typeparams^)? attr-dict `:` "
              "functional-type(operands, results)",
};
struct AssociateOp : Op<associateDef> {
  bool verify() const;
};

inline constexpr OpDef endAssociateDef = {
    .name = "hlfir.end_associate",
    .summary = "Ends the life of the storage from an `hlfir.associate`.",
    .traits = Trait::DeclaredEffects,
    .operands = {writes({"var", fir::referenceOrBoxLike}), {"must_free", i1Type}},
    .format = "$var `,` $must_free attr-dict `:` type(operands)",
};
struct EndAssociateOp : Op<endAssociateDef> {
  bool verify() const;
};

inline constexpr OpDef copyInDef = {
    .name = "hlfir.copy_in",
    .summary = "A contiguous form of an argument, and whether it had to be copied.",
    .traits = Trait::DeclaredEffects,
    .operands = {reads({"var", fir::boxOrClass}),
                 writes({"tempBox", fir::referenceLike}),
                 {"var_is_present", i1Type, Arity::Optional}},
    .results = {{"copied_in", fir::boxOrClass}, {"was_copied", i1Type}},
    .format = "$var `to` $tempBox (`handle_optional` $var_is_present^)? attr-dict `:` "
              "functional-type(operands, results)",
};
using CopyInOp = Op<copyInDef>;

inline constexpr OpDef copyOutDef = {
    .name = "hlfir.copy_out",
    .summary = "Frees the copy that `hlfir.copy_in` made, after copying it back if `var` is given.",
    .traits = Trait::DeclaredEffects,
    .operands = {writes({"temp", fir::referenceLike}),
                 {"was_copied", i1Type},
                 writes({"var", fir::boxOrClass, Arity::Optional})},
    .format =
        "$temp `,` $was_copied (`to` $var^)? attr-dict `:` functional-type(operands, results)",
};
using CopyOutOp = Op<copyOutDef>;

} // namespace abies::hlfir
