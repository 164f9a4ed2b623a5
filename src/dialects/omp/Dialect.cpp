// The attributes of the omp dialect, and the list of what it holds.
#include "dialects/common/Declaring.h"
#include "dialects/omp/Attributes.h"

namespace abies::omp {
namespace {

constexpr EnumDef bindKinds = {{{"parallel", 0}, {"teams", 1}, {"thread", 2}}};
constexpr EnumDef cancelled = {{{"parallel", 0}, {"loop", 1}, {"sections", 2}, {"taskgroup", 3}}};
constexpr EnumDef captureKinds = {{{"This", 0}, {"ByRef", 1}, {"ByCopy", 2}, {"VLAType", 3}}};
constexpr EnumDef dependKinds = {{{"taskdependin", 0},
                                  {"taskdependout", 1},
                                  {"taskdependinout", 2},
                                  {"taskdependmutexinoutset", 3},
                                  {"taskdependinoutset", 4}}};
constexpr EnumDef deviceTypes = {{{"any", 0}, {"host", 1}, {"nohost", 2}}};
constexpr EnumDef declaredAs = {{{"to", 0}, {"link", 1}, {"enter", 2}, {"none", 3}}};
constexpr EnumDef truths = {{{"false", 0}, {"true", 1}}};
constexpr EnumDef hints = {
    {{"none", 0}, {"uncontended", 1}, {"contended", 2}, {"nonspeculative", 4}, {"speculative", 8}},
    ", "};
constexpr EnumDef memoryOrders = {
    {{"seq_cst", 0}, {"acq_rel", 1}, {"acquire", 2}, {"release", 3}, {"relaxed", 4}}};
constexpr EnumDef orderKinds = {{{"concurrent", 1}}};
constexpr EnumDef orderModifiers = {{{"reproducible", 0}, {"unconstrained", 1}}};
constexpr EnumDef placements = {{{"primary", 0}, {"master", 1}, {"close", 2}, {"spread", 3}}};
constexpr EnumDef reductionModifiers = {{{"defaultmod", 0}, {"inscan", 1}, {"task", 2}}};
constexpr EnumDef requirements = {{{"none", 0},
                                   {"reverse_offload", 1},
                                   {"unified_address", 2},
                                   {"unified_shared_memory", 4},
                                   {"dynamic_allocators", 8}},
                                  "|"};
constexpr EnumDef scheduleKinds = {
    {{"static", 0}, {"dynamic", 1}, {"guided", 2}, {"auto", 3}, {"runtime", 4}, {"distribute", 5}}};
constexpr EnumDef scheduleModifiers = {
    {{"none", 0}, {"monotonic", 1}, {"nonmonotonic", 2}, {"simd", 3}}};
constexpr EnumDef sharingKinds = {{{"private", 0}, {"firstprivate", 1}}};
constexpr EnumDef strictness = {{{"strict", 0}}};
constexpr EnumDef mapFlags = {{{"none", 0},
                               {"storage", 1},
                               {"to", 2},
                               {"from", 4},
                               {"always", 8},
                               {"del", 16},
                               {"return_param", 1 << 5},
                               {"priv", 1 << 6},
                               {"literal", 1 << 7},
                               {"implicit", 1 << 8},
                               {"close", 1 << 9},
                               {"present", 1 << 10},
                               {"ompx_hold", 1 << 11},
                               {"attach", 1 << 12},
                               {"attach_always", 1 << 13},
                               {"attach_none", 1 << 14},
                               {"attach_auto", 1 << 15},
                               {"ref_ptr", 1 << 16},
                               {"ref_ptee", 1 << 17},
                               {"ref_ptr_ptee", 1 << 18},
                               {"is_device_ptr", 1 << 19}},
                              "|"};

constexpr std::string_view bare = "$value", inParentheses = "`(` $value `)`";

constexpr TermDef bindKindDef =
    enumAttrDef<bindKinds>("omp.bindkind", "What a loop is shared among.", bare);
constexpr TermDef cancelledDef =
    enumAttrDef<cancelled>("omp.cancellationconstructtype", "What is cancelled.", bare);
constexpr TermDef captureKindDef =
    enumAttrDef<captureKinds>("omp.variable_capture_kind",
                              "Whether a target region gets a variable or a copy.", inParentheses);
constexpr TermDef grainsizeModifierDef =
    enumAttrDef<strictness>("omp.grainsizetype", "That a grain size is exact.", bare);
constexpr TermDef memoryOrderDef =
    enumAttrDef<memoryOrders>("omp.memoryorderkind", "What an atomic operation orders.", bare);
constexpr TermDef numTasksModifierDef =
    enumAttrDef<strictness>("omp.numtaskstype", "That a number of tasks is exact.", bare);
constexpr TermDef orderKindDef =
    enumAttrDef<orderKinds>("omp.orderkind", "The order of a loop's iterations.", bare);
constexpr TermDef orderModifierDef =
    enumAttrDef<orderModifiers>("omp.order_mod", "Whether that order is the same each time.", bare);
constexpr TermDef procBindDef =
    enumAttrDef<placements>("omp.procbindkind", "Where a team's threads run.", bare);
constexpr TermDef reductionModifierDef = enumAttrDef<reductionModifiers>(
    "omp.reduction_modifier", "What else takes part in a reduction.", inParentheses);
constexpr TermDef requiresDef =
    enumAttrDef<requirements>("omp.clause_requires", "What a program needs of devices.", bare);
constexpr TermDef scheduleKindDef =
    enumAttrDef<scheduleKinds>("omp.schedulekind", "How iterations are shared out.", bare);
constexpr TermDef scheduleModifierDef = enumAttrDef<scheduleModifiers>(
    "omp.sched_mod", "The order in which a thread gets its chunks.", bare);
constexpr TermDef sharingDef = enumAttrDef<sharingKinds>(
    "omp.data_sharing_type", "PRIVATE or FIRSTPRIVATE.", "`{` `type` `=` $value `}`");

constexpr TermDef atomicControlDef = {.name = "omp.atomic_control",
                                      .summary =
                                          "That an atomic operation has no hints for a device.",
                                      .format = "`<` `>`"};
constexpr TermDef versionDef = {.name = "omp.version",
                                .summary = "The version of OpenMP that a source was read by.",
                                .params = {{"version", ParamKind::Integer}},
                                .format = "`<` `version` `=` $version `>`"};
constexpr TermDef declareTargetDef = {
    .name = "omp.declaretarget",
    .summary = "The devices on which a procedure or a global is needed.",
    .params = {{"device", ParamKind::Enum, false, &deviceTypes},
               {"capture", ParamKind::Enum, false, &declaredAs},
               {"automap", ParamKind::Enum, false, &truths}},
    .format = "`<` `device_type` `=` ` ` `(` $device `)` `,` `capture_clause` `=` ` ` `(` $capture "
              "`)` `,` `automap` `=` $automap `>`"};
constexpr TermDef mapBoundsTypeDef = {"omp.map_bounds_ty", "The result of `omp.map.bounds`."};

template <const TermDef &def> bool isKind(Attribute attribute) {
  return &attribute.getDef() == &def;
}

template <const TermDef &def> bool isArrayOfKind(Attribute attribute) {
  const auto array = dyn_cast<ArrayAttr>(attribute);
  return array && std::ranges::all_of(array.getValue(), isKind<def>);
}

template <const TermDef &def> constexpr AttrConstraint only(std::string_view summary) {
  return {.accepts = isKind<def>, .summary = summary, .kind = &def};
}

} // namespace

constinit const EnumDef mapClauses = {{{"none", 0},
                                       {"storage", 1},
                                       {"tofrom", 6},
                                       {"to", 2},
                                       {"from", 4},
                                       {"always", 8},
                                       {"delete", 16},
                                       {"return_param", 1 << 5},
                                       {"private", 1 << 6},
                                       {"literal", 1 << 7},
                                       {"implicit", 1 << 8},
                                       {"close", 1 << 9},
                                       {"present", 1 << 10},
                                       {"ompx_hold", 1 << 11},
                                       {"attach", 1 << 12},
                                       {"attach_always", 1 << 13},
                                       {"attach_none", 1 << 14},
                                       {"attach_auto", 1 << 15},
                                       {"ref_ptr", 1 << 16},
                                       {"ref_ptee", 1 << 17},
                                       {"ref_ptr_ptee", 1 << 18},
                                       {"is_device_ptr", 1 << 19}},
                                      ", "};

constinit const TermDef dependKindDef = enumAttrDef<dependKinds>(
    "omp.clause_task_depend", "How a task uses what it depends on.", inParentheses);
constinit const TermDef mapFlagsDef =
    enumAttrDef<mapFlags>("omp.clause_map_flags", "When a mapped variable is copied.", bare);

constinit const AttrConstraint bindKindAttr = only<bindKindDef>("binding of a loop"),
                               cancelledAttr = only<cancelledDef>("kind of construct"),
                               captureKindAttr = only<captureKindDef>("kind of capture"),
                               grainsizeModifierAttr =
                                   only<grainsizeModifierDef>("modifier of a grain size"),
                               mapFlagsAttr = only<mapFlagsDef>("map flags"),
                               memoryOrderAttr = {.accepts = isKind<memoryOrderDef>,
                                                  .summary = "memory order",
                                                  .kind = &memoryOrderDef,
                                                  .enumeration = &memoryOrders},
                               numTasksModifierAttr =
                                   only<numTasksModifierDef>("modifier of a number of tasks"),
                               orderKindAttr = only<orderKindDef>("order of iterations"),
                               orderModifierAttr = only<orderModifierDef>("modifier of an order"),
                               procBindAttr = only<procBindDef>("placement of threads"),
                               reductionModifierAttr =
                                   only<reductionModifierDef>("modifier of a reduction"),
                               scheduleKindAttr = only<scheduleKindDef>("kind of schedule"),
                               scheduleModifierAttr =
                                   only<scheduleModifierDef>("modifier of a schedule"),
                               sharingAttr = only<sharingDef>("kind of private variable");
constinit const AttrConstraint dependKindsAttr = {isArrayOfKind<dependKindDef>,
                                                  "array of kinds of dependence"};
constinit const AttrConstraint symbolsAttr = {isArrayOfKind<SymbolRefAttr::def>,
                                              "symbol ref array attribute"};
constinit const AttrConstraint hintAttr = {.accepts =
                                               [](Attribute attribute) {
                                                 const auto bits = dyn_cast<IntegerAttr>(attribute);
                                                 return bits && isInteger(bits.getType(), 64) &&
                                                        bits.getUInt() < 16;
                                               },
                                           .summary = "synchronization hint",
                                           .valueType = makeInteger<64>,
                                           .enumeration = &hints};

constinit const Dialect dialect = {
    .name = "omp",
    .summary = "OpenMP's constructs and clauses.",
    .ops =
        opEntries<AtomicCaptureOp, AtomicReadOp, AtomicUpdateOp, AtomicWriteOp, BarrierOp, CancelOp,
                  CancellationPointOp, CriticalDeclareOp, CriticalOp, DeclareMapperInfoOp,
                  DeclareMapperOp, DeclareReductionOp, DistributeOp, FlushOp, LoopNestOp, LoopOp,
                  MapBoundsOp, MapInfoOp, MaskedOp, MasterOp, OrderedRegionOp, ParallelOp,
                  PrivateOp, ScanOp, SectionOp, SectionsOp, SimdOp, SingleOp, TargetDataOp,
                  TargetEnterDataOp, TargetExitDataOp, TargetOp, TargetUpdateOp, TaskOp,
                  TaskgroupOp, TaskloopOp, TaskwaitOp, TaskyieldOp, TeamsOp, TerminatorOp,
                  ThreadprivateOp, WorkdistributeOp, WorkshareOp, WsloopOp, YieldOp>,
    .types = {&mapBoundsTypeDef},
    .attributes = {&atomicControlDef, &bindKindDef, &cancelledDef, &captureKindDef,
                   &declareTargetDef, &dependKindDef, &grainsizeModifierDef, &mapFlagsDef,
                   &memoryOrderDef, &numTasksModifierDef, &orderKindDef, &orderModifierDef,
                   &procBindDef, &reductionModifierDef, &requiresDef, &scheduleKindDef,
                   &scheduleModifierDef, &sharingDef, &versionDef},
};

} // namespace abies::omp
