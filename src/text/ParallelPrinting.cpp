// Prints the functions of a module on several threads, a round at a time so that little text waits.
#include "text/Printer.h"

#include <atomic>

namespace abies {

std::unique_ptr<Printer> Printer::makeHelper() const {
  auto helper = std::make_unique<Printer>(options);
  helper->indent = indent;
  helper->defaultDialect = defaultDialect;
  helper->context = context;
  helper->namer = std::make_unique<ValueNamer>(*namer);
  helper->aliasNames = aliasNames;
  helper->reportedLimit = true;
  return helper;
}

Operation *Printer::printInParallel(Operation *op) {
  constexpr size_t tasksPerRound = 16, operationsPerTask = 4;
  std::vector<std::unique_ptr<Printer>> helpers;
  for (std::vector<Operation *> round;; round.clear()) {
    for (Operation *next = op; next && round.size() < tasksPerRound * operationsPerTask;
         next = next->getNext())
      round.push_back(next);
    if (round.size() < tasksPerRound * operationsPerTask)
      return op;
    while (helpers.size() < tasksPerRound)
      helpers.push_back(makeHelper());
    std::atomic<bool> areComplete = true;
    context->parallelFor(tasksPerRound, [&](size_t task) {
      Printer &helper = *helpers[task];
      helper.out.truncate(0);
      for (size_t index = 0; index < operationsPerTask && areComplete; ++index)
        helper.printOperation(round[task * operationsPerTask + index]);
      // Distinct attributes are numbered in the order of the file, and an error is reported once.
      if (!helper.distinctNumbers.empty() || helper.hitLimit)
        areComplete = false;
      return true;
    });
    if (!areComplete || hitLimit)
      return op;
    flush();
    for (const std::unique_ptr<Printer> &helper : helpers)
      write(helper->out.view());
    op = round.back()->getNext();
  }
}

} // namespace abies
