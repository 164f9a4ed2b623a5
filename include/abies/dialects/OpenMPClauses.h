// The clauses that operations of the omp dialect share, as parts of their declarations.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::omp {

extern const AttrConstraint bindKindAttr, cancelledAttr, captureKindAttr, dependKindsAttr,
    grainsizeModifierAttr, hintAttr, mapFlagsAttr, memoryOrderAttr, numTasksModifierAttr,
    orderKindAttr, orderModifierAttr, procBindAttr, reductionModifierAttr, scheduleKindAttr,
    scheduleModifierAttr, sharingAttr, symbolsAttr;

namespace clause {

inline constexpr ValueSpec alignedVars = {"aligned_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec allocateVars = {"allocate_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec allocatorVars = {"allocator_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec copyprivateVars = {"copyprivate_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec dependVars = {"depend_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec device = {"device", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec distScheduleChunkSize = {"dist_schedule_chunk_size", anySignlessInteger,
                                                    Arity::Optional};
inline constexpr ValueSpec filteredThreadId = {"filtered_thread_id", anySignlessInteger,
                                               Arity::Optional};
inline constexpr ValueSpec isFinal = {"final", i1Type, Arity::Optional};
inline constexpr ValueSpec grainsize = {"grainsize", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec hasDeviceAddrVars = {"has_device_addr_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec hostEvalVars = {"host_eval_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec ifExpr = {"if_expr", i1Type, Arity::Optional};
inline constexpr ValueSpec inReductionVars = {"in_reduction_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec isDevicePtrVars = {"is_device_ptr_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec linearVars = {"linear_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec linearStepVars = {"linear_step_vars", anySignlessInteger,
                                             Arity::Variadic};
inline constexpr ValueSpec mapVars = {"map_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec nontemporalVars = {"nontemporal_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec numTasks = {"num_tasks", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec numTeamsLower = {"num_teams_lower", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec numTeamsUpper = {"num_teams_upper", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec numThreads = {"num_threads", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec eventHandle = {"event_handle", anyType, Arity::Optional};
inline constexpr ValueSpec priority = {"priority", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec privateVars = {"private_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec reductionVars = {"reduction_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec scheduleChunk = {"schedule_chunk", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec taskReductionVars = {"task_reduction_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec threadLimit = {"thread_limit", anySignlessInteger, Arity::Optional};
inline constexpr ValueSpec useDeviceAddrVars = {"use_device_addr_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec useDevicePtrVars = {"use_device_ptr_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec inclusiveVars = {"inclusive_vars", anyType, Arity::Variadic};
inline constexpr ValueSpec exclusiveVars = {"exclusive_vars", anyType, Arity::Variadic};

inline constexpr AttrSpec alignments = {"alignments", arrayAttr, Arity::Optional};
inline constexpr AttrSpec bare = {"bare", unitAttr, Arity::Optional};
inline constexpr AttrSpec bindKind = {"bind_kind", bindKindAttr, Arity::Optional};
inline constexpr AttrSpec copyprivateSyms = {"copyprivate_syms", symbolsAttr, Arity::Optional};
inline constexpr AttrSpec dependKinds = {"depend_kinds", dependKindsAttr, Arity::Optional};
inline constexpr AttrSpec distScheduleStatic = {"dist_schedule_static", unitAttr, Arity::Optional};
inline constexpr AttrSpec grainsizeMod = {"grainsize_mod", grainsizeModifierAttr, Arity::Optional};
inline constexpr AttrSpec inReductionByref = {"in_reduction_byref", denseBoolArrayAttr,
                                              Arity::Optional};
inline constexpr AttrSpec inReductionSyms = {"in_reduction_syms", symbolsAttr, Arity::Optional};
inline constexpr AttrSpec linearVarTypes = {"linear_var_types", arrayAttr, Arity::Optional};
inline constexpr AttrSpec mergeable = {"mergeable", unitAttr, Arity::Optional};
inline constexpr AttrSpec nogroup = {"nogroup", unitAttr, Arity::Optional};
inline constexpr AttrSpec nowait = {"nowait", unitAttr, Arity::Optional};
inline constexpr AttrSpec numTasksMod = {"num_tasks_mod", numTasksModifierAttr, Arity::Optional};
inline constexpr AttrSpec order = {"order", orderKindAttr, Arity::Optional};
inline constexpr AttrSpec orderMod = {"order_mod", orderModifierAttr, Arity::Optional};
inline constexpr AttrSpec ordered = {"ordered", i64Attr, Arity::Optional};
inline constexpr AttrSpec privateSyms = {"private_syms", symbolsAttr, Arity::Optional};
inline constexpr AttrSpec privateNeedsBarrier = {"private_needs_barrier", unitAttr,
                                                 Arity::Optional};
inline constexpr AttrSpec procBindKind = {"proc_bind_kind", procBindAttr, Arity::Optional};
inline constexpr AttrSpec reductionMod = {"reduction_mod", reductionModifierAttr, Arity::Optional};
inline constexpr AttrSpec reductionByref = {"reduction_byref", denseBoolArrayAttr, Arity::Optional};
inline constexpr AttrSpec reductionSyms = {"reduction_syms", symbolsAttr, Arity::Optional};
inline constexpr AttrSpec safelen = {"safelen", i64Attr, Arity::Optional};
inline constexpr AttrSpec scheduleKind = {"schedule_kind", scheduleKindAttr, Arity::Optional};
inline constexpr AttrSpec scheduleMod = {"schedule_mod", scheduleModifierAttr, Arity::Optional};
inline constexpr AttrSpec scheduleSimd = {"schedule_simd", unitAttr, Arity::Optional};
inline constexpr AttrSpec simdlen = {"simdlen", i64Attr, Arity::Optional};
inline constexpr AttrSpec taskReductionByref = {"task_reduction_byref", denseBoolArrayAttr,
                                                Arity::Optional};
inline constexpr AttrSpec taskReductionSyms = {"task_reduction_syms", symbolsAttr, Arity::Optional};
inline constexpr AttrSpec untied = {"untied", unitAttr, Arity::Optional};
inline constexpr AttrSpec privateMaps = {"private_maps", denseI64ArrayAttr, Arity::Optional};
inline constexpr AttrSpec parLevelSimd = {"par_level_simd", unitAttr, Arity::Optional};
inline constexpr AttrSpec cancelDirective = {"cancel_directive", cancelledAttr};
inline constexpr AttrSpec hint = {"hint", hintAttr, Arity::Optional};
inline constexpr AttrSpec memoryOrder = {"memory_order", memoryOrderAttr, Arity::Optional};

} // namespace clause
} // namespace abies::omp
