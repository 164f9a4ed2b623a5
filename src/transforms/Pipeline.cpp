#include "transforms/Pipeline.h"

#include "abies/dialects/OpenMP.h"
#include "analysis/Values.h"
#include "flang/Import.h"
#include "transforms/AbstractResult.h"
#include "transforms/Passes.h"

namespace abies {
namespace {

/// The options of initialize-locals.
std::string listInitialValues(const PassOptions &options) {
  const bool zeroesAll = options.getBool("init-zero");
  std::string settings = zeroesAll ? "zero-strings" : "";
  for (const auto &[type, zero] :
       {std::pair("real", "zero"), {"integer", "0"}, {"logical", "false"}}) {
    const std::string value(options.getString(std::string("init-") + type));
    if (zeroesAll || !value.empty())
      settings += std::string(" ") + type + "=" + (value.empty() ? zero : value);
  }
  return settings;
}

std::vector<PassUse> listProgramPasses(const PassOptions &options) {
  // A library has callers and extensions that are not seen, and its external procedures are there
  // to be replaced.
  if (options.getBool("library"))
    return {{&importProceduresPass, ""}};
  return {{&inferArgumentsPass, ""},
          {&resolveBindingsPass, ""},
          {&importProceduresPass, "externals"},
          {&hideProceduresPass, ""}};
}

std::vector<PassUse> listPasses(const PassOptions &options) {
  const int64_t level = options.getInteger("level");
  const bool optimizes = level >= 1, favoursSpeed = level >= 3;
  const bool sharesLoops = options.getBool("concurrent");
  const bool hasThreads = sharesLoops || options.getBool("openmp");
  const std::string initialValues = listInitialValues(options);
  const int64_t traps = options.getInteger("traps");
  std::vector<PassUse> passes;
  const auto add = [&](const Pass &pass, bool isWanted = true, const std::string &settings = "") {
    if (isWanted)
      passes.push_back({&pass, settings});
  };

  // What the program means. These read flang's lowering as it stands, so they precede all folding.
  add(mendRuntimeCallsPass);
  add(widenInteger16Pass);
  add(bindMpiCallsPass);
  add(initializeLocalsPass, !initialValues.empty(), initialValues);
  add(trapExceptionsPass, traps != 0, "exceptions=" + std::to_string(traps));
  add(checkPointersPass, options.getBool("check-pointers"));
  add(checkBoundsPass, options.getBool("check-bounds"));
  add(checkLoopsPass, options.getBool("check-loops"));
  add(shareDoConcurrentPass, sharesLoops);
  add(simplifyOpenMPPass, hasThreads);
  add(expandOpenMPClausesPass, hasThreads);
  add(storeScalarsPass);
  add(markAliasesPass);
  // No temporary is made before this, so each is in the frame of the thread that uses it.
  add(outlineOpenMPPass, hasThreads);
  add(copyThreadprivatePass, hasThreads);
  add(lowerOpenMPPass, hasThreads);
  add(markSynchronizationPass, hasThreads);
  add(narrowQuadPass);
  add(settleOverflowPass, true, options.getBool("wrap") ? "wrap" : "");
  add(raiseDoLoopsPass);
  add(pinFloatingPointPass);
  add(canonicalizePass);
  add(simplifyBoundsPass, optimizes);

  // Objects and strings. A move is found by the one cleanup of its temporary, before loops are made
  // of that.
  add(moveTemporariesPass, optimizes);
  add(expandAllocationsPass, optimizes);
  add(expandStringIntrinsicsPass, optimizes);

  // Array statements become elementals and loops. Masks are applied before anything is fused.
  add(expandTransformationalsPass);
  add(expandReductionsPass);
  add(scheduleAssignmentsPass);
  add(csePass, optimizes);
  add(appendInPlacePass, optimizes);
  add(fuseElementalsPass, optimizes);
  add(assignInPlacePass, optimizes);

  // From HLFIR to FIR. Bufferizing leaves copies between variables, which may become loops too.
  add(bufferizePass);
  add(assignInPlacePass, optimizes);
  add(specializeTypesPass, optimizes);
  add(lowerAssignmentsPass);
  add(lowerVariablesPass);
  add(reclaimStackPass);
  add(simplifyBoundsPass, optimizes);
  add(canonicalizePass);
  add(hoistDescriptorsPass, optimizes);
  add(csePass, optimizes);
  if (options.getBool("stop-at-fir"))
    return passes;

  // Loops. The order of a nest is settled before it is unrolled, and a version keeps the marks of
  // its original.
  add(unrollShortLoopsPass, favoursSpeed);
  add(canonicalizePass, favoursSpeed);
  add(csePass, favoursSpeed);
  add(interchangeLoopsPass, favoursSpeed);
  add(fuseLoopsPass, favoursSpeed);
  add(tileLoopsPass, favoursSpeed);
  add(unrollAndJamPass, favoursSpeed);
  add(csePass, favoursSpeed);
  add(replaceElementsPass, favoursSpeed);
  add(markIndependentLoopsPass, optimizes);
  add(versionLoopsPass, favoursSpeed);

  // Storage. A function's result must be in its caller's frame before the frames are measured.
  add(lendDescriptorsPass, optimizes);
  add(promoteToStackPass, optimizes);
  add(holdForGuardPass, options.getBool("guarded"));
  add(abstractResultPass);
  add(limitFramesPass);
  add(flang::importNamesPass);
  return passes;
}

} // namespace

constinit const Pass programPipeline = {
    .name = "program-pipeline",
    .summary = "Runs the passes that look at all the files of a program, before fortran-pipeline.",
    .options = {{"library", "More may be linked with these files."}},
    .expand = listProgramPasses,
};

constinit const Pass fortranPipeline = {
    .name = "fortran-pipeline",
    .summary = "Runs the passes that take HLFIR or FIR up to the conversion to EmitC.",
    .options = {{"level", "As the driver's -O: 0 to 3.", PassOption::Kind::Integer, "1"},
                {"wrap", "As -fwrapv."},
                {"guarded", "As --guarded."},
                {"concurrent", "As -fdo-concurrent-to-openmp=host."},
                {"openmp", "The module uses OpenMP."},
                {"check-bounds", "As -fcheck=bounds."},
                {"check-pointers", "As -fcheck=pointer."},
                {"check-loops", "As -fcheck=do."},
                {"init-zero", "As -finit-local-zero."},
                {"init-real", "As -finit-real=.", PassOption::Kind::String},
                {"init-integer", "As -finit-integer=.", PassOption::Kind::String},
                {"init-logical", "As -finit-logical=.", PassOption::Kind::String},
                {"traps", "The exceptions of -ffpe-trap=, as bits.", PassOption::Kind::Integer},
                {"stop-at-fir", "Stop once all is FIR, as --emit=fir does."}},
    .expand = listPasses,
};

bool usesOpenMP(ModuleOp module) {
  // Under -fopenmp a file with no directive may still be called by a team.
  bool isUsed = static_cast<bool>(module->getAttr("omp.version"));
  module->walkPreOrder([&](const Operation *op) {
    isUsed |= omp::isOpenMP(op);
    return !isUsed;
  });
  return isUsed;
}

bool needsFortranPipeline(ModuleOp module) {
  bool isFortran = false;
  module->walkPreOrder([&](const Operation *op) {
    isFortran |= op->getInfo().dialect == &fir::dialect ||
                 op->getInfo().dialect == &hlfir::dialect || omp::isOpenMP(op);
    return !isFortran;
  });
  return isFortran;
}

} // namespace abies
