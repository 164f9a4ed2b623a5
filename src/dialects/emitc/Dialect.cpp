// The list of what the EmitC dialect holds.
#include "abies/dialects/EmitCExtensions.h"

namespace abies::emitc {

namespace {

Operation *materializeConstant(Builder &builder, Attribute value, Type type) {
  return builder.create<ConstantOp>({type}, {}, {value});
}

} // namespace

constinit const Dialect dialect = {
    .name = "emitc",
    .summary = "C and C++ as operations, ready to be printed.",
    .ops = opEntries<AddOp, AddressOfOp, ApplyOp, AssignOp, BitwiseAndOp, BitwiseLeftShiftOp,
                     BitwiseNotOp, BitwiseOrOp, BitwiseRightShiftOp, BitwiseXorOp, CallOp,
                     CallOpaqueOp, CastOp, ClassOp, CmpOp, ConditionalOp, ConstantOp, DeclareFuncOp,
                     DereferenceOp, DivOp, DoOp, ExpressionOp, FieldOp, FileOp, ForOp, FuncOp,
                     GetFieldOp, GetGlobalOp, GlobalOp, IfOp, IncludeOp, LiteralOp, LoadOp,
                     LogicalAndOp, LogicalNotOp, LogicalOrOp, MemberOfPtrOp, MemberOp, MulOp, RemOp,
                     ReturnOp, SubOp, SubscriptOp, SwitchOp, UnaryMinusOp, UnaryPlusOp, VariableOp,
                     VerbatimOp, YieldOp,
                     // Extensions.
                     AggregateOp, CallIndirectOp, ClosurePoolOp, CommentOp, ComputeOp, ConditionOp,
                     DataAddressOp, DataOp, ElementsOp, FunctionAddressOp, InitializerOp, LetOp,
                     LocalOp, LoopOp, PragmaOp, MemberAddressOp, MemberValueOp, RequireOp, StringOp,
                     StructOp, TemporaryOp, UnreachableOp>,
    .types = {&ArrayType::def, &LValueType::def, &OpaqueType::def, &PointerType::def,
              &PtrDiffTType::def, &SignedSizeTType::def, &SizeTType::def},
    .attributes = {&MemberAttr::def, &OpaqueAttr::def},
    .materializeConstant = materializeConstant,
};

} // namespace abies::emitc
