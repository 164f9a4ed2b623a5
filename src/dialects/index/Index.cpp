// The rules of the index dialect.
#include "abies/dialects/Index.h"

#include "dialects/common/Declaring.h"

namespace abies::index {
namespace {

constexpr EnumDef predicates = {{{"eq", 0},
                                 {"ne", 1},
                                 {"slt", 2},
                                 {"sle", 3},
                                 {"sgt", 4},
                                 {"sge", 5},
                                 {"ult", 6},
                                 {"ule", 7},
                                 {"ugt", 8},
                                 {"uge", 9}}};

bool verifyCast(Operation *op) {
  const Type from = op->getOperand(0).getType(), to = op->getResult().getType();
  return isa<IndexType>(from) != isa<IndexType>(to) ||
         op->emitOpError() << "operand type " << from << " and result type " << to
                           << " are cast incompatible";
}

} // namespace

bool CastSOp::verify() const { return verifyCast(op); }
bool CastUOp::verify() const { return verifyCast(op); }

constinit const TermDef CmpPredicateAttr::def =
    enumAttrDef<predicates>("index.cmp_predicate", "How to compare indices.", "$value");
constinit const AttrConstraint predicateAttr =
    strippedAttr<CmpPredicateAttr>("index comparison predicate kind");
constinit const TypeConstraint integerOrIndex = {isOneOf<IntegerType, IndexType>,
                                                 "integer or index"};

constinit const Dialect dialect = {
    .name = "index",
    .summary = "Arithmetic on indices of any width.",
    .ops = opEntries<AddOp, SubOp, MulOp, DivSOp, DivUOp, CeilDivSOp, CeilDivUOp, FloorDivSOp,
                     RemSOp, RemUOp, MaxSOp, MaxUOp, MinSOp, MinUOp, ShlOp, ShrSOp, ShrUOp, AndOp,
                     OrOp, XOrOp, CastSOp, CastUOp, CmpOp, SizeOfOp, ConstantOp, BoolConstantOp>,
    .attributes = {&CmpPredicateAttr::def},
};

} // namespace abies::index
