// The order of the passes for IR that is not Fortran.
#include "transforms/Passes.h"
#include "transforms/standard/Passes.h"

namespace abies {
namespace {

std::vector<PassUse> listPasses(const PassOptions &options) {
  const int64_t indexBits = options.getInteger("index-bits");
  const bool hasThreads = options.getBool("openmp"), usesArena = options.getBool("arena");
  // FIR's loops count in 64 bits.
  const bool favoursSpeed = options.getInteger("level") >= 3 && indexBits == 64;
  std::vector<PassUse> passes;
  const auto add = [&](const Pass &pass, bool isWanted = true, const std::string &settings = "") {
    if (isWanted)
      passes.push_back({&pass, settings});
  };

  // Down to arith, scf and memref. Affine operations may give parallel loops and vector loads.
  add(lowerIndexPass, true, "index-bits=" + std::to_string(indexBits));
  add(lowerAffinePass);
  add(lowerParallelPass, true, hasThreads ? "openmp" : "");
  add(expandMemRefsPass);
  add(lowerVectorsPass);

  // Lifetimes are found within one function, so an arena needs every call inlined.
  add(inlinePass, usesArena);
  add(passPlainPointersPass, usesArena || options.getBool("plain-pointers"));
  add(outlineOpenMPPass, hasThreads);
  add(lowerOpenMPPass, hasThreads);

  // The optimizer of Fortran's loops.
  add(raiseMemRefLoopsPass, favoursSpeed);
  add(interchangeLoopsPass, favoursSpeed);
  add(unrollAndJamPass, favoursSpeed);
  add(csePass, favoursSpeed);
  add(replaceElementsPass, favoursSpeed);
  add(markIndependentLoopsPass, favoursSpeed);

  // No pass may merge the views of two buffers that share storage.
  add(planArenaPass, usesArena);
  add(addCInterfacesPass);
  return passes;
}

} // namespace

constinit const Pass standardPipeline = {
    .name = "standard-pipeline",
    .summary = "Runs the passes that take the standard dialects up to the conversion to EmitC.",
    .options = {{"level", "As the driver's -O: 0 to 3.", PassOption::Kind::Integer, "1"},
                {"index-bits", "The width of an index.", PassOption::Kind::Integer, "64"},
                {"plain-pointers", "As --plain-pointers."},
                {"arena", "As --arena."},
                {"openmp", "As -fopenmp."}},
    .expand = listPasses,
};

} // namespace abies
