#include "abies/ir/Analysis.h"
#include "support/Containers.h"
#include "transforms/PrepareFortran.h"

#include <mutex>

namespace abies {
namespace {

/// Copies a region of a fir.local to the insertion point, and returns what it yields.
Value inlineRegion(Builder &builder, Region &region, ValueRange arguments) {
  if (region.empty())
    return arguments.back();
  // Copying touches the use lists of the original, which other threads may be copying too.
  static std::mutex copying;
  const std::scoped_lock lock(copying);
  HashMap<Value, Value> copies;
  for (const Value argument : region.front()->getArguments())
    copies[argument] = arguments[argument.getIndex()];
  for (Operation *op : *region.front()) {
    if (op->has(Trait::Terminator))
      return op->getOperands().empty() ? arguments.back() : copies[op->getOperand(0)];
    const Operation *copy = builder.insert(op->clone([&](Value value) { return copies[value]; }));
    for (const Value result : op->getResults())
      copies[result] = copy->getResult(result.getIndex());
  }
  return arguments.back();
}

} // namespace

void expandLocality(fir::DoConcurrentLoopOp loop) {
  SymbolTables symbols;
  Builder atStart(loop.getBody()->front() ? loop.getBody()->front() : loop), atEnd = atStart;
  atEnd.setInsertionPointToEnd(loop.getBody());
  for (size_t index = 0; index < loop.getLocalArgs().size(); ++index) {
    const auto name = cast<SymbolRefAttr>(loop.attr<ArrayAttr>("local_syms")[index]);
    const auto specifier = dyn_cast<fir::LocalitySpecifierOp>(symbols.lookupNearest(loop, name));
    const auto isSimple = [](const Region &region) {
      return region.empty() || region.hasOneBlock();
    };
    const Value argument = loop.getLocalArgs()[index],
                original = loop.operands("local_vars")[index];
    if (!specifier || argument.isUnused() ||
        !std::ranges::all_of(specifier->getRegions(), isSimple))
      continue;
    const Type type = specifier.getType();
    Value local =
        atStart.create<fir::AllocaOp>({fir::ReferenceType::get(type)}, {}, {TypeAttr::get(type)})
            .result();
    local = inlineRegion(atStart, specifier.region("init_region"), {original, local});
    local = inlineRegion(atStart, specifier.region("copy_region"), {original, local});
    argument.replaceAllUsesWith(local);
    inlineRegion(atEnd, specifier.region("dealloc_region"), {local});
  }
}

} // namespace abies
