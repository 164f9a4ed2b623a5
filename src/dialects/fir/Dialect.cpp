// The list of all that FIR defines.
#include "abies/dialects/Complex.h"
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/DLTI.h"
#include "abies/dialects/FIR.h"
#include "abies/dialects/Func.h"
#include "abies/dialects/Math.h"
#include "dialects/arith/Folding.h"
#include "dialects/fir/Attributes.h"

namespace abies::fir {

constinit const Dialect dialect = {
    .name = "fir",
    .summary = "Fortran as flang represents it.",
    .ops = opEntries<
        AllocaOp, AllocMemOp, FreeMemOp, LoadOp, StoreOp, PrefetchOp, CopyOp, SaveResultOp,
        CharConvertOp, DeclareOp, DummyScopeOp, ArrayCoorOp, CoordinateOp, AbsentOp, IsPresentOp,
        EmboxOp, ReboxOp, ReboxAssumedRankOp, UnboxOp, EmboxCharOp, UnboxCharOp, EmboxProcOp,
        UnboxProcOp, BoxDimsOp, BoxAddrOp, BoxCharLenOp, BoxEleSizeOp, BoxTypeCodeOp, BoxIsAllocOp,
        BoxIsArrayOp, BoxIsPtrOp, BoxProcHostOp, BoxRankOp, BoxTypeDescOp, BoxTotalElementsOp,
        IsAssumedSizeOp, IsAssumedSizeExtentOp, AssumedSizeExtentOp, IsContiguousBoxOp, BoxOffsetOp,
        ShapeOp, ShapeShiftOp, ShiftOp, SliceOp, PackArrayOp, UnpackArrayOp, ArrayLoadOp,
        ArrayFetchOp, ArrayUpdateOp, ArrayModifyOp, ArrayAccessOp, ArrayAmendOp, ArrayMergeStoreOp,
        UndefOp, ZeroOp, StringLitOp, ConvertOp, VolatileCastOp, NoReassocOp, ExtractValueOp,
        InsertValueOp, InsertOnRangeOp, FieldIndexOp, LenParamIndexOp, TypeDescOp, AddcOp, SubcOp,
        MulcOp, DivcOp, NegcOp, CmpcOp, ResultOp, DoLoopOp, IterWhileOp, IfOp, DoConcurrentLoopOp,
        DoConcurrentOp, UnreachableOp, SelectOp, SelectRankOp, SelectCaseOp, SelectTypeOp, GlobalOp,
        HasValueOp, GlobalLenOp, AddrOfOp, CallOp, DispatchOp, TypeInfoOp, DTEntryOp, DTComponentOp,
        FirEndOp, UseStmtOp, LocalitySpecifierOp, DeclareReductionOp, YieldOp>,
    .types = {&IntegerType::def,   &UnsignedType::def,   &LogicalType::def, &CharacterType::def,
              &ReferenceType::def, &PointerType::def,    &HeapType::def,    &LLVMPointerType::def,
              &BoxType::def,       &ClassType::def,      &BoxCharType::def, &BoxProcType::def,
              &TypeDescType::def,  &SequenceType::def,   &RecordType::def,  &VectorType::def,
              &ShapeType::def,     &ShapeShiftType::def, &ShiftType::def,   &SliceType::def,
              &FieldType::def,     &LenType::def,        &VoidType::def,    &DummyScopeType::def},
    .attributes = {&FortranVariableFlagsAttr::def, &FortranProcedureFlagsAttr::def,
                   &FortranInlineAttr::def, &ReduceAttr::def, &LocalitySpecifierTypeAttr::def,
                   &PackArrayHeuristicsAttr::def, &PointIntervalAttr::def, &ClosedIntervalAttr::def,
                   &LowerBoundAttr::def, &UpperBoundAttr::def, &ExactTypeAttr::def,
                   &SubclassAttr::def, &locationKindDef, &locationKindArrayDef, &useRenameDef,
                   &realDef, &openACCSafeCopyDef, &openMPSafeCopyDef},
    .dependencies = {&func::dialect, &arith::dialect, &cf::dialect, &math::dialect,
                     &complex::dialect, &llvm::dialect, &dlti::dialect},
    .materializeConstant = arith::materializeConstant,
};

} // namespace abies::fir
