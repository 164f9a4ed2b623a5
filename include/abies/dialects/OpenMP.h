// The omp dialect: OpenMP's constructs, as flang writes them.
//
// Some clauses give the region an argument for each of their variables, which stands for the
// private copy or the mapped variable there. A loop is an `omp.loop_nest` inside one or more
// wrappers, such as `omp.wsloop`, each of which holds nothing else.
#pragma once

#include "abies/dialects/OpenMPClauses.h"

namespace abies::omp {

extern const Dialect dialect;

inline bool isOpenMP(const Operation *op) { return op && op->getInfo().dialect == &dialect; }

/// The operands of a clause, by the name of their group. Empty if the operation takes no such
/// clause.
ValueRange getClause(const Operation *op, std::string_view group);
/// The first of those, or null.
Value getClauseValue(const Operation *op, std::string_view group);
/// The operation must declare the group.
void setClause(Operation *op, std::string_view group, ValueRange values);
/// The arguments of the region that stand for the operands of a clause.
ValueRange getClauseArguments(const Operation *op, std::string_view group);
/// Takes a clause's operands away, with their attributes and their arguments, which must be unused.
void eraseClause(Operation *op, std::string_view group);

/// How an attribute such as a schedule's kind is spelt. Empty for a null one.
std::string_view getKeyword(Attribute attribute);

bool isLoopWrapper(const Operation *op);

bool parseConstruct(AsmParser &parser, OpState &state);
void printConstruct(AsmPrinter &printer, Operation *op);
bool verifyConstruct(Operation *op);

/// An operation whose syntax is its clauses, and then its region if it has one.
template <const OpDef &definition> struct Construct : Op<definition> {
  static bool parse(AsmParser &parser, OpState &state) { return parseConstruct(parser, state); }
  void print(AsmPrinter &printer) const { printConstruct(printer, this->op); }
  bool verify() const { return verifyConstruct(this->op); }
};

//===-- Teams of threads -------------------------------------------------------------------------//

inline constexpr OpDef parallelDef = {
    .name = "omp.parallel",
    .summary = "Runs its region on each thread of a new team.",
    .operands = {clause::allocateVars, clause::allocatorVars, clause::ifExpr, clause::numThreads,
                 clause::privateVars, clause::reductionVars},
    .attributes = {clause::privateSyms, clause::privateNeedsBarrier, clause::procBindKind,
                   clause::reductionMod, clause::reductionByref, clause::reductionSyms},
    .regions = {{"region", 1}},
};
using ParallelOp = Construct<parallelDef>;

inline constexpr OpDef teamsDef = {
    .name = "omp.teams",
    .summary = "Runs its region on the first thread of each of several teams.",
    .operands = {clause::allocateVars, clause::allocatorVars, clause::ifExpr, clause::numTeamsLower,
                 clause::numTeamsUpper, clause::privateVars, clause::reductionVars,
                 clause::threadLimit},
    .attributes = {clause::privateSyms, clause::privateNeedsBarrier, clause::reductionMod,
                   clause::reductionByref, clause::reductionSyms},
    .regions = {{"region", 1}},
};
using TeamsOp = Construct<teamsDef>;

inline constexpr OpDef sectionsDef = {
    .name = "omp.sections",
    .summary = "Shares its sections among the threads of a team.",
    .operands = {clause::allocateVars, clause::allocatorVars, clause::privateVars,
                 clause::reductionVars},
    .attributes = {clause::nowait, clause::privateSyms, clause::privateNeedsBarrier,
                   clause::reductionMod, clause::reductionByref, clause::reductionSyms},
    .regions = {{"region", 1, 1}},
};
using SectionsOp = Construct<sectionsDef>;

inline constexpr OpDef sectionDef = {
    .name = "omp.section",
    .summary = "Work for one thread. It has the arguments of its `omp.sections` again.",
    .regions = {{"region", 1}},
    .parents = {"omp.sections"},
};
using SectionOp = Construct<sectionDef>;

inline constexpr OpDef singleDef = {
    .name = "omp.single",
    .summary = "Runs its region on any one thread of a team.",
    .operands = {clause::allocateVars, clause::allocatorVars, clause::copyprivateVars,
                 clause::privateVars},
    .attributes = {clause::copyprivateSyms, clause::nowait, clause::privateSyms,
                   clause::privateNeedsBarrier},
    .regions = {{"region", 1}},
};
using SingleOp = Construct<singleDef>;

inline constexpr OpDef workshareDef = {
    .name = "omp.workshare",
    .summary = "Shares array statements among the threads of a team.",
    .attributes = {clause::nowait},
    .regions = {{"region", 1}},
};
using WorkshareOp = Construct<workshareDef>;

inline constexpr OpDef workdistributeDef = {
    .name = "omp.workdistribute",
    .summary = "Shares array statements among teams.",
    .regions = {{"region", 1}},
};
using WorkdistributeOp = Construct<workdistributeDef>;

inline constexpr OpDef masterDef = {
    .name = "omp.master",
    .summary = "Runs its region on the first thread of a team.",
    .regions = {{"region", 1}},
};
using MasterOp = Construct<masterDef>;

inline constexpr OpDef maskedDef = {
    .name = "omp.masked",
    .summary = "Runs its region on one thread of a team, by its number.",
    .operands = {clause::filteredThreadId},
    .regions = {{"region", 1}},
};
using MaskedOp = Construct<maskedDef>;

inline constexpr OpDef terminatorDef = {
    .name = "omp.terminator",
    .summary = "Ends the region of a construct.",
    .traits = Trait::Terminator | Trait::Pure,
    .format = "attr-dict",
};
using TerminatorOp = Op<terminatorDef>;

//===-- Loops ------------------------------------------------------------------------------------//

inline constexpr OpDef wsloopDef = {
    .name = "omp.wsloop",
    .summary = "Shares the iterations of a loop among the threads of a team.",
    .traits = Trait::NoTerminator,
    .operands = {clause::allocateVars, clause::allocatorVars, clause::linearVars,
                 clause::linearStepVars, clause::privateVars, clause::reductionVars,
                 clause::scheduleChunk},
    .attributes = {clause::linearVarTypes, clause::nowait, clause::order, clause::orderMod,
                   clause::ordered, clause::privateSyms, clause::privateNeedsBarrier,
                   clause::reductionMod, clause::reductionByref, clause::reductionSyms,
                   clause::scheduleKind, clause::scheduleMod, clause::scheduleSimd},
    .regions = {{"region", 1, 1}},
};
using WsloopOp = Construct<wsloopDef>;

inline constexpr OpDef simdDef = {
    .name = "omp.simd",
    .summary = "Lets the iterations of a loop run in the lanes of vectors.",
    .traits = Trait::NoTerminator,
    .operands = {clause::alignedVars, clause::ifExpr, clause::linearVars, clause::linearStepVars,
                 clause::nontemporalVars, clause::privateVars, clause::reductionVars},
    .attributes = {clause::alignments, clause::linearVarTypes, clause::order, clause::orderMod,
                   clause::privateSyms, clause::privateNeedsBarrier, clause::reductionMod,
                   clause::reductionByref, clause::reductionSyms, clause::safelen, clause::simdlen},
    .regions = {{"region", 1, 1}},
};
using SimdOp = Construct<simdDef>;

inline constexpr OpDef distributeDef = {
    .name = "omp.distribute",
    .summary = "Shares the iterations of a loop among teams.",
    .traits = Trait::NoTerminator,
    .operands = {clause::allocateVars, clause::allocatorVars, clause::distScheduleChunkSize,
                 clause::privateVars},
    .attributes = {clause::distScheduleStatic, clause::order, clause::orderMod, clause::privateSyms,
                   clause::privateNeedsBarrier},
    .regions = {{"region", 1, 1}},
};
using DistributeOp = Construct<distributeDef>;

inline constexpr OpDef loopDef = {
    .name = "omp.loop",
    .summary = "Lets the iterations of a loop run in any order, on whatever it is bound to.",
    .traits = Trait::NoTerminator,
    .operands = {clause::privateVars, clause::reductionVars},
    .attributes = {clause::bindKind, clause::privateSyms, clause::privateNeedsBarrier,
                   clause::order, clause::orderMod, clause::reductionMod, clause::reductionByref,
                   clause::reductionSyms},
    .regions = {{"region", 1, 1}},
};
using LoopOp = Construct<loopDef>;

inline constexpr OpDef taskloopDef = {
    .name = "omp.taskloop",
    .summary = "Shares the iterations of a loop among new tasks.",
    .traits = Trait::NoTerminator,
    .operands = {clause::allocateVars, clause::allocatorVars, clause::isFinal, clause::grainsize,
                 clause::ifExpr, clause::inReductionVars, clause::numTasks, clause::priority,
                 clause::privateVars, clause::reductionVars},
    .attributes = {clause::grainsizeMod, clause::inReductionByref, clause::inReductionSyms,
                   clause::mergeable, clause::nogroup, clause::numTasksMod, clause::privateSyms,
                   clause::privateNeedsBarrier, clause::reductionMod, clause::reductionByref,
                   clause::reductionSyms, clause::untied},
    .regions = {{"region", 1, 1}},
};
using TaskloopOp = Construct<taskloopDef>;

inline constexpr OpDef scanDef = {
    .name = "omp.scan",
    .summary = "Parts a loop body into the input and the use of a running reduction.",
    .operands = {clause::inclusiveVars, clause::exclusiveVars},
};
using ScanOp = Construct<scanDef>;

inline constexpr OpDef loopNestDef = {
    .name = "omp.loop_nest",
    .summary = "Counted loops that are shared out as one. The first is outermost. With no wrapper "
               "they run in order.",
    .operands = {{"bounds", anyType, Arity::Variadic}},
    .attributes = {{"collapse_num_loops", i64Attr, Arity::Optional},
                   {"loop_inclusive", unitAttr, Arity::Optional},
                   {"tile_sizes", denseI64ArrayAttr, Arity::Optional}},
    .regions = {{"region", 1}},
};
struct LoopNestOp : Op<loopNestDef> {
  Block *getEntry() const { return op->getRegion().front(); }
  ValueRange getCounters() const { return getEntry()->getArguments(); }
  size_t getDepth() const { return op->getOperands().size() / 3; }
  ValueRange getFirsts() const { return op->getOperands().slice(0, getDepth()); }
  ValueRange getLimits() const { return op->getOperands().slice(getDepth(), getDepth()); }
  ValueRange getSteps() const { return op->getOperands().dropFront(2 * getDepth()); }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

/// The loops inside a wrapper, and inside any other wrappers there.
LoopNestOp getLoopNest(Operation *wrapper);

inline constexpr OpDef yieldDef = {
    .name = "omp.yield",
    .summary = "Ends an iteration, or gives the value of a recipe or an atomic update.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"results", anyType, Arity::Variadic}},
    .format = "(`(` $results^ `:` type($results) `)`)? attr-dict",
    .parents = {"omp.atomic.update", "omp.declare_reduction", "omp.loop_nest", "omp.private"},
};
using YieldOp = Op<yieldDef>;

//===-- Tasks ------------------------------------------------------------------------------------//

inline constexpr OpDef taskDef = {
    .name = "omp.task",
    .summary = "Runs its region now or later, on any thread of the team.",
    .operands = {clause::allocateVars, clause::allocatorVars, clause::dependVars, clause::isFinal,
                 clause::ifExpr, clause::inReductionVars, clause::priority, clause::privateVars,
                 clause::eventHandle},
    .attributes = {clause::dependKinds, clause::inReductionByref, clause::inReductionSyms,
                   clause::mergeable, clause::privateSyms, clause::privateNeedsBarrier,
                   clause::untied},
    .regions = {{"region", 1}},
};
using TaskOp = Construct<taskDef>;

inline constexpr OpDef taskgroupDef = {
    .name = "omp.taskgroup",
    .summary = "Waits for the tasks that its region makes, and for theirs.",
    .operands = {clause::allocateVars, clause::allocatorVars, clause::taskReductionVars},
    .attributes = {clause::taskReductionByref, clause::taskReductionSyms},
    .regions = {{"region", 1}},
};
using TaskgroupOp = Construct<taskgroupDef>;

inline constexpr OpDef taskwaitDef = {
    .name = "omp.taskwait",
    .summary = "Waits for the tasks that the current one has made.",
    .operands = {clause::dependVars},
    .attributes = {clause::dependKinds, clause::nowait},
};
using TaskwaitOp = Construct<taskwaitDef>;

inline constexpr OpDef taskyieldDef = {
    .name = "omp.taskyield",
    .summary = "Lets the thread turn to another task.",
};
using TaskyieldOp = Construct<taskyieldDef>;

//===-- Synchronization --------------------------------------------------------------------------//

inline constexpr OpDef barrierDef = {
    .name = "omp.barrier",
    .summary = "Waits for all threads of the team.",
};
using BarrierOp = Construct<barrierDef>;

inline constexpr OpDef orderedRegionDef = {
    .name = "omp.ordered.region",
    .summary = "Runs its region in the order of the iterations.",
    .attributes = {clause::parLevelSimd},
    .regions = {{"region", 1}},
};
using OrderedRegionOp = Construct<orderedRegionDef>;

inline constexpr OpDef cancelDef = {
    .name = "omp.cancel",
    .summary = "Asks the threads to leave a construct early.",
    .operands = {clause::ifExpr},
    .attributes = {clause::cancelDirective},
};
using CancelOp = Construct<cancelDef>;

inline constexpr OpDef cancellationPointDef = {
    .name = "omp.cancellation_point",
    .summary = "Leaves a construct if it has been cancelled.",
    .attributes = {clause::cancelDirective},
};
using CancellationPointOp = Construct<cancellationPointDef>;

inline constexpr OpDef criticalDef = {
    .name = "omp.critical",
    .summary = "Runs its region on one thread at a time, among all of its name.",
    .traits = Trait::NoRegionArguments,
    .attributes = {{"name", flatSymbolRefAttr, Arity::Optional}},
    .regions = {{"region", 1}},
    .format = "(`(` $name^ `)`)? $region attr-dict",
};
using CriticalOp = Op<criticalDef>;

inline constexpr OpDef criticalDeclareDef = {
    .name = "omp.critical.declare",
    .summary = "The name of some critical regions.",
    .traits = Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr}, clause::hint},
    .format = "$sym_name (`hint` `(` $hint^ `)`)? attr-dict",
};
using CriticalDeclareOp = Op<criticalDeclareDef>;

inline constexpr OpDef flushDef = {
    .name = "omp.flush",
    .summary = "Makes the thread's view of memory agree with memory.",
    .operands = {{"varList", anyType, Arity::Variadic}},
    .format = "(`(` $varList^ `:` type($varList) `)`)? attr-dict",
};
using FlushOp = Op<flushDef>;

inline constexpr OpDef atomicReadDef = {
    .name = "omp.atomic.read",
    .summary = "Reads `x` in one step, and stores that to `v`.",
    .operands = {{"x", anyType}, {"v", anyType}},
    .attributes = {{"element_type", typeAttr}, clause::hint, clause::memoryOrder},
    .format = "$v `=` $x oilist(`hint` `(` $hint `)` | `memory_order` `(` $memory_order `)`) `:` "
              "type($v) `,` type($x) `,` $element_type attr-dict",
};
using AtomicReadOp = Op<atomicReadDef>;

inline constexpr OpDef atomicWriteDef = {
    .name = "omp.atomic.write",
    .summary = "Writes `x` in one step.",
    .operands = {{"x", anyType}, {"expr", anyType}},
    .attributes = {clause::hint, clause::memoryOrder},
    .format = "$x `=` $expr oilist(`hint` `(` $hint `)` | `memory_order` `(` $memory_order `)`) "
              "`:` type($x) `,` type($expr) attr-dict",
};
using AtomicWriteOp = Op<atomicWriteDef>;

inline constexpr OpDef atomicUpdateDef = {
    .name = "omp.atomic.update",
    .summary = "Replaces `x`, in one step, with what its region makes of the old value.",
    .operands = {{"x", anyType}},
    .attributes = {{"atomic_control", anyAttr, Arity::Optional}, clause::hint, clause::memoryOrder},
    .regions = {{"region", 1, 1}},
    .format = "oilist(`hint` `(` $hint `)` | `memory_order` `(` $memory_order `)`) $x `:` type($x) "
              "$region attr-dict",
};
struct AtomicUpdateOp : Op<atomicUpdateDef> {
  Block *getBody() const { return op->getRegion().front(); }
  bool verifyRegions() const;
};

inline constexpr OpDef atomicCaptureDef = {
    .name = "omp.atomic.capture",
    .summary = "An atomic read and an atomic change of one variable, in one step.",
    .traits = Trait::NoRegionArguments,
    .attributes = {clause::hint, clause::memoryOrder},
    .regions = {{"region", 1, 1}},
    .format =
        "oilist(`hint` `(` $hint `)` | `memory_order` `(` $memory_order `)`) $region attr-dict",
    .implicitTerminator = "omp.terminator",
};
struct AtomicCaptureOp : Op<atomicCaptureDef> {
  Block *getBody() const { return op->getRegion().front(); }
  bool verifyRegions() const;
};

//===-- Data -------------------------------------------------------------------------------------//

inline constexpr OpDef privateDef = {
    .name = "omp.private",
    .summary = "How to set up, fill and release a private copy. The first two regions take the "
               "original and the copy.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"type", typeAttr},
                   {"data_sharing_type", sharingAttr}},
    .regions = {{"init_region"}, {"copy_region"}, {"dealloc_region"}},
    .format = "$data_sharing_type $sym_name `:` $type (`init` $init_region^)? (`copy` "
              "$copy_region^)? (`dealloc` $dealloc_region^)? attr-dict",
};
using PrivateOp = Op<privateDef>;

inline constexpr OpDef declareReductionDef = {
    .name = "omp.declare_reduction",
    .summary = "How to start, combine and release the private copies of a reduction.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"type", typeAttr},
                   {"byref_element_type", typeAttr, Arity::Optional}},
    .regions = {{"allocRegion", 0, 1},
                {"initializerRegion", 1},
                {"reductionRegion", 1},
                {"atomicReductionRegion"},
                {"cleanupRegion"},
                {"dataPtrPtrRegion"}},
    .format = "$sym_name `:` $type attr-dict-with-keyword (`alloc` $allocRegion^)? `init` "
              "$initializerRegion `combiner` $reductionRegion (`atomic` $atomicReductionRegion^)? "
              "(`cleanup` $cleanupRegion^)? (`data_ptr_ptr` $dataPtrPtrRegion^)?",
};
using DeclareReductionOp = Op<declareReductionDef>;

inline constexpr OpDef threadprivateDef = {
    .name = "omp.threadprivate",
    .summary = "The address of this thread's copy of a global.",
    .traits = Trait::Allocates,
    .operands = {views({"sym_addr", anyType})},
    .results = {{"tls_addr", anyType}},
    .format = "$sym_addr `:` type($sym_addr) `->` type($tls_addr) attr-dict",
};
using ThreadprivateOp = Op<threadprivateDef>;

//===-- Devices ----------------------------------------------------------------------------------//

inline constexpr OpDef targetDef = {
    .name = "omp.target",
    .summary = "Runs its region on a device.",
    .traits = Trait::IsolatedFromAbove,
    .operands = {clause::allocateVars, clause::allocatorVars, clause::dependVars, clause::device,
                 clause::hasDeviceAddrVars, clause::hostEvalVars, clause::ifExpr,
                 clause::inReductionVars, clause::isDevicePtrVars, clause::mapVars,
                 clause::privateVars, clause::threadLimit},
    .attributes = {clause::bare, clause::dependKinds, clause::inReductionByref,
                   clause::inReductionSyms, clause::nowait, clause::privateSyms,
                   clause::privateNeedsBarrier, clause::privateMaps},
    .regions = {{"region", 1}},
};
using TargetOp = Construct<targetDef>;

inline constexpr OpDef targetDataDef = {
    .name = "omp.target_data",
    .summary = "Keeps variables on a device while its region runs.",
    .operands = {clause::device, clause::ifExpr, clause::mapVars, clause::useDeviceAddrVars,
                 clause::useDevicePtrVars},
    .regions = {{"region", 1}},
};
using TargetDataOp = Construct<targetDataDef>;

inline constexpr OpDef targetEnterDataDef = {
    .name = "omp.target_enter_data",
    .summary = "Puts variables on a device.",
    .operands = {clause::dependVars, clause::device, clause::ifExpr, clause::mapVars},
    .attributes = {clause::dependKinds, clause::nowait},
};
using TargetEnterDataOp = Construct<targetEnterDataDef>;

inline constexpr OpDef targetExitDataDef = {
    .name = "omp.target_exit_data",
    .summary = "Takes variables off a device.",
    .operands = {clause::dependVars, clause::device, clause::ifExpr, clause::mapVars},
    .attributes = {clause::dependKinds, clause::nowait},
};
using TargetExitDataOp = Construct<targetExitDataDef>;

inline constexpr OpDef targetUpdateDef = {
    .name = "omp.target_update",
    .summary = "Copies variables to or from a device.",
    .operands = {clause::dependVars, clause::device, clause::ifExpr, clause::mapVars},
    .attributes = {clause::dependKinds, clause::nowait},
};
using TargetUpdateOp = Construct<targetUpdateDef>;

inline constexpr OpDef mapBoundsDef = {
    .name = "omp.map.bounds",
    .summary = "The part of one dimension of an array that is mapped.",
    .traits = Trait::Pure,
    .operands = {{"lower_bound", anyType, Arity::Optional},
                 {"upper_bound", anyType, Arity::Optional},
                 {"extent", anyType, Arity::Optional},
                 {"stride", anyType, Arity::Optional},
                 {"start_idx", anyType, Arity::Optional}},
    .results = {{"result", anyType}},
    .attributes = {{"stride_in_bytes", boolAttr, Arity::Optional}},
};
using MapBoundsOp = Construct<mapBoundsDef>;

inline constexpr OpDef mapInfoDef = {
    .name = "omp.map.info",
    .summary = "A variable, with how it is mapped to a device.",
    .traits = Trait::Allocates,
    .operands = {{"var_ptr", anyType},
                 {"var_ptr_ptr", anyType, Arity::Optional},
                 {"members", anyType, Arity::Variadic},
                 {"bounds", anyType, Arity::Variadic}},
    .results = {{"omp_ptr", anyType}},
    .attributes = {{"var_type", typeAttr},
                   {"map_type", mapFlagsAttr},
                   {"map_capture_type", captureKindAttr},
                   {"members_index", arrayAttr, Arity::Optional},
                   {"mapper_id", flatSymbolRefAttr, Arity::Optional},
                   {"name", stringAttr, Arity::Optional},
                   {"partial_map", boolAttr, Arity::Optional}},
};
using MapInfoOp = Construct<mapInfoDef>;

inline constexpr OpDef declareMapperDef = {
    .name = "omp.declare_mapper",
    .summary = "How the components of a derived type are mapped.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr}, {"type", typeAttr}},
    .regions = {{"body", 1, 1}},
    .format = "$sym_name `:` $type $body attr-dict",
};
using DeclareMapperOp = Op<declareMapperDef>;

inline constexpr OpDef declareMapperInfoDef = {
    .name = "omp.declare_mapper.info",
    .summary = "Ends a mapper with what it maps.",
    .traits = Trait::Terminator,
    .operands = {clause::mapVars},
    .parents = {"omp.declare_mapper"},
};
using DeclareMapperInfoOp = Construct<declareMapperInfoDef>;

} // namespace abies::omp
