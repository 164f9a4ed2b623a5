// Moves a procedure's large local variables to the heap, for as long as the call lasts.
//
// WebAssembly's linkers give a program 64 kB of stack, and threads on phones have little more.
// Static storage would do for most procedures, but would keep them from being re-entered.
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

/// What one frame may spend on variables that are not small.
constexpr int64_t frameBytes = 4096, smallBytes = 128;

std::optional<int64_t> findSize(FunctionScope &scope, fir::AllocaOp variable) {
  Type type = variable.getInType();
  int64_t count = 1;
  constexpr int64_t largest = INT32_MAX;
  for (const Value factor : variable->getOperands()) {
    const std::optional<int64_t> known = getConstantInteger(factor);
    if (!known)
      return std::nullopt;
    count = std::clamp<int64_t>(count * std::clamp<int64_t>(*known, 0, largest), 0, largest);
  }
  if (!variable->getOperands().empty()) {
    for (const int64_t extent : hlfir::getFortranShape(variable.result().getType()))
      count = std::min(count * std::clamp<int64_t>(extent < 0 ? 1 : extent, 0, largest), largest);
    type = fir::unwrapSequence(type);
  }
  return count * std::min(scope.types.estimateSize(type).value_or(1), largest);
}

void moveToHeap(FunctionScope &scope, fir::AllocaOp variable) {
  Region &body = scope.function.getBody();
  FirBuilder b(scope, variable);
  b.setInsertionPointToStart(body.front());
  const auto copyConstants = [&](ValueRange values) {
    Values copies;
    for (const Value value : values)
      copies.push_back(b.index(*getConstantInteger(value)));
    return copies;
  };
  const Values lengths = copyConstants(variable.operands("typeparams"));
  const Values extents = copyConstants(variable.operands("shape"));
  const Value storage =
      b.create<fir::AllocMemOp>(
           {fir::HeapType::get(variable.getInType())}, {lengths, extents},
           {variable.attr("in_type"), variable.attr("uniq_name"), variable.attr("bindc_name")})
          .result();
  replace(variable, {b.convert(storage, variable.result().getType())});
  for (const Block *block : body)
    if (isa<func::ReturnOp>(block->back()))
      Builder(block->back()).create<fir::FreeMemOp>({}, {storage});
}

void limitFrame(FunctionScope &scope) {
  std::vector<std::pair<int64_t, fir::AllocaOp>> large;
  for (const fir::AllocaOp variable : collect<fir::AllocaOp>(scope.function))
    if (const std::optional<int64_t> size = findSize(scope, variable);
        size > smallBytes && !isa<TupleType>(variable.getInType()))
      large.emplace_back(*size, variable);
  std::ranges::stable_sort(large, {}, &std::pair<int64_t, fir::AllocaOp>::first);
  int64_t used = 0;
  for (const auto &[size, variable] : large)
    if ((used += std::min(size, frameBytes + 1)) > frameBytes)
      moveToHeap(scope, variable);
}

} // namespace

constinit const Pass limitFramesPass = {
    .name = "limit-frames",
    .summary = "Moves large local variables to the heap, so that a small stack is enough.",
    .run = runOnFunctions<limitFrame>,
};

} // namespace abies
