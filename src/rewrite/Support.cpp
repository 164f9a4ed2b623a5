#include "rewrite/Support.h"

namespace abies {

void eraseWithContents(Operation *op) {
  op->erase();
  if (op->getRegions().empty())
    return;
  op->walk([&](Operation *inner) {
    if (inner != op)
      inner->remove();
  });
}

bool forEachIsolatedOp(Operation *root, bool inParallel, FunctionRef<bool(Operation *)> task) {
  if (!task(root))
    return false;
  std::vector<Operation *> isolated;
  root->walkPreOrder([&](Operation *op) {
    if (op == root || !op->has(Trait::IsolatedFromAbove))
      return true;
    isolated.push_back(op);
    return false;
  });
  const auto visit = [&](Operation *op) { return forEachIsolatedOp(op, inParallel, task); };
  if (!inParallel || isolated.size() < 2)
    return std::ranges::all_of(isolated, visit);
  return root->getContext().parallelFor(isolated.size(),
                                        [&](size_t index) { return visit(isolated[index]); });
}

} // namespace abies
