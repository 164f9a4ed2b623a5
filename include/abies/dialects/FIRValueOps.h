// FIR's operations that compute values without touching memory.
#pragma once

#include "abies/dialects/Arith.h"
#include "abies/dialects/FIRTypes.h"

namespace abies::fir {

inline constexpr OpDef undefDef = {
    .name = "fir.undefined",
    .summary = "A value whose bits are unspecified.",
    .traits = Trait::Pure,
    .results = {{"intype", anyType}},
    .format = "type($intype) attr-dict",
};
using UndefOp = Op<undefDef>;

inline constexpr OpDef zeroDef = {
    .name = "fir.zero_bits",
    .summary = "The value whose bits are all zero.",
    .traits = Trait::Pure,
    .results = {{"intype", anyType}},
    .format = "type($intype) attr-dict",
};
using ZeroOp = Op<zeroDef>;

inline constexpr OpDef stringLitDef = {
    .name = "fir.string_lit",
    .summary = "A character constant.",
    .traits = Trait::Pure,
    .results = {{"result", characterType}},
};
struct StringLitOp : Op<stringLitDef> {
  /// The characters if they are written as a string, or else null.
  StringAttr getString() const { return op->getAttr<StringAttr>("value"); }
  /// The code of each character, however they are written.
  std::vector<uint32_t> getCodes() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef convertDef = {
    .name = "fir.convert",
    .summary = "Converts between numeric, logical or address types.",
    .traits = Trait::Pure,
    .operands = {views({"value", anyType})},
    .results = {{"res", anyType}},
    .format = "$value attr-dict `:` functional-type($value, results)",
};
struct ConvertOp : Op<convertDef> {
  static bool canConvert(Type from, Type to);
  bool verify() const;
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef volatileCastDef = {
    .name = "fir.volatile_cast",
    .summary = "Adds volatility to a reference or descriptor, or removes it.",
    .traits = Trait::Pure,
    .operands = {views({"value", referenceOrBox})},
    .results = {{"res", referenceOrBox}},
    .format = "$value attr-dict `:` functional-type($value, results)",
};
struct VolatileCastOp : Op<volatileCastDef> {
  bool verify() const;
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef noReassocDef = {
    .name = "fir.no_reassoc",
    .summary = "Fortran's parentheses: arithmetic is not regrouped across it.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = {{"val", anyType}},
    .results = {{"res", anyFirType}},
    .format = "$val attr-dict `:` type($val)",
};
using NoReassocOp = Op<noReassocDef>;

/// The positions that the `coor` of an insertion or extraction names inside `aggregate`. A field's
/// name and the type after it become one position. False if the path does not fit the type.
bool resolveAggregatePath(Type aggregate, ArrayAttr coor, std::vector<int64_t> &path);

inline constexpr OpDef extractValueDef = {
    .name = "fir.extract_value",
    .summary = "A part of an aggregate value.",
    .traits = Trait::Pure,
    .operands = {{"adt", compositeLike}},
    .results = {{"res", anyFirType}},
    .attributes = {{"coor", arrayAttr}},
    .format = "$adt `,` $coor attr-dict `:` functional-type(operands, results)",
};
struct ExtractValueOp : Op<extractValueDef> {
  FoldResult fold(List<Attribute> constants) const;
};

inline constexpr OpDef insertValueDef = {
    .name = "fir.insert_value",
    .summary = "An aggregate value with one part replaced.",
    .traits = Trait::Pure,
    .operands = {{"adt", compositeLike}, {"val", anyType}},
    .results = {{"result", compositeLike}},
    .attributes = {{"coor", arrayAttr}},
    .format = "$adt `,` $val `,` $coor attr-dict `:` functional-type(operands, results)",
};
using InsertValueOp = Op<insertValueDef>;

inline constexpr OpDef insertOnRangeDef = {
    .name = "fir.insert_on_range",
    .summary = "An array value with a run of elements, in storage order, set to one value.",
    .traits = Trait::Pure,
    .operands = {{"seq", sequenceType}, {"val", anyType}},
    .results = {{"result", sequenceType}},
    .attributes = {{"coor", indexElementsAttr}},
};
struct InsertOnRangeOp : Op<insertOnRangeDef> {
  /// For each dimension, the zero-based index of the run's first element and then of its last.
  std::vector<int64_t> getBounds() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef fieldIndexDef = {
    .name = "fir.field_index",
    .summary = "Names a component of a derived type.",
    .traits = Trait::Pure,
    .operands = {{"typeparams", integerLike, Arity::Variadic}},
    .results = {{"res", anyFirType}},
    .attributes = {{"field_id", stringAttr}, {"on_type", typeAttr}},
};
struct FieldIndexOp : Op<fieldIndexDef> {
  std::string_view getFieldName() const { return attr<StringAttr>("field_id").getValue(); }
  RecordType getRecordType() const {
    return dyn_cast<RecordType>(attr<TypeAttr>("on_type").getValue());
  }
  bool verify() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef lenParamIndexDef = {
    .name = "fir.len_param_index",
    .summary = "Names a length parameter of a derived type.",
    .traits = Trait::Pure,
    .operands = {{"typeparams", integerLike, Arity::Variadic}},
    .results = {{"res", anyFirType}},
    .attributes = {{"field_id", stringAttr}, {"on_type", typeAttr}},
};
struct LenParamIndexOp : Op<lenParamIndexDef> {
  bool verify() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef typeDescDef = {
    .name = "fir.type_desc",
    .summary = "The run-time description of a type.",
    .traits = Trait::Pure,
    .results = {{"res", anyFirType}},
    .attributes = {{"in_type", fortranTypeAttr}},
};
struct TypeDescOp : Op<typeDescDef> {
  Type getInType() const { return attr<TypeAttr>("in_type").getValue(); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr std::initializer_list<ValueSpec> complexOperands = {{"lhs", complexOfFloat},
                                                                     {"rhs", complexOfFloat}};
inline constexpr std::initializer_list<ValueSpec> complexResult = {{"result", anyType}};

constexpr OpDef complexArithmetic(std::string_view name, std::string_view summary,
                                  Trait traits = Trait::None) {
  return {.name = name,
          .summary = summary,
          .traits = Trait::Pure | Trait::SameOperandsAndResultType | traits,
          .operands = complexOperands,
          .results = complexResult,
          .attributes = arith::fastMathAttributes,
          .format = "operands attr-dict `:` type($result)"};
}

inline constexpr OpDef addcDef =
    complexArithmetic("fir.addc", "Adds complex numbers.", Trait::Commutative);
using AddcOp = Op<addcDef>;
inline constexpr OpDef subcDef = complexArithmetic("fir.subc", "Subtracts complex numbers.");
using SubcOp = Op<subcDef>;
inline constexpr OpDef mulcDef =
    complexArithmetic("fir.mulc", "Multiplies complex numbers.", Trait::Commutative);
using MulcOp = Op<mulcDef>;
inline constexpr OpDef divcDef = complexArithmetic("fir.divc", "Divides complex numbers.");
using DivcOp = Op<divcDef>;

inline constexpr OpDef negcDef = {
    .name = "fir.negc",
    .summary = "Negates a complex number.",
    .traits = Trait::Pure | Trait::SameOperandsAndResultType,
    .operands = {{"operand", complexOfFloat}},
    .results = complexResult,
    .format = "operands attr-dict `:` type($result)",
};
using NegcOp = Op<negcDef>;

inline constexpr OpDef cmpcDef = {
    .name = "fir.cmpc",
    .summary = "Compares complex numbers for equality or inequality.",
    .traits = Trait::Pure | Trait::SameTypeOperands,
    .operands = complexOperands,
    .results = {{"result", logicalLike}},
    .attributes = arith::fastMathAttributes,
};
struct CmpcOp : Op<cmpcDef> {
  arith::CmpFPredicate getPredicate() const {
    return static_cast<arith::CmpFPredicate>(op->getAttr<IntegerAttr>("predicate").getInt());
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

} // namespace abies::fir
