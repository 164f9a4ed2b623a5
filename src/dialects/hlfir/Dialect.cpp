// The list of all that HLFIR defines.
#include "abies/dialects/HLFIR.h"
#include "dialects/arith/Folding.h"

namespace abies::hlfir {

constinit const Dialect dialect = {
    .name = "hlfir",
    .summary = "Fortran's variables, expressions and assignments, before any has a temporary.",
    .ops = opEntries<DeclareOp, DesignateOp, ParentComponentOp, NullOp, AssociateOp, EndAssociateOp,
                     CopyInOp, CopyOutOp, AsExprOp, NoReassocOp, ElementalOp, YieldElementOp,
                     ApplyOp, EvaluateInMemoryOp, DestroyOp, ShapeOfOp, GetExtentOp, ConcatOp,
                     SetLengthOp, GetLengthOp, CmpCharOp, CharTrimOp, IndexOp, CharExtremumOp,
                     AllOp, AnyOp, CountOp, SumOp, ProductOp, MaxvalOp, MinvalOp, MaxlocOp,
                     MinlocOp, DotProductOp, MatmulOp, MatmulTransposeOp, TransposeOp, CShiftOp,
                     EOShiftOp, ReshapeOp, AssignOp, RegionAssignOp, YieldOp, ElementalAddrOp,
                     ForallOp, ForallIndexOp, ForallMaskOp, WhereOp, ElseWhereOp, ExactlyOnceOp>,
    .types = {&ExprType::def},
    .dependencies = {&fir::dialect},
    .materializeConstant = arith::materializeConstant,
};

} // namespace abies::hlfir
