// Computes the elements of an elemental where they are used, so that the array is never stored.
//
// That delays its reads, so nothing on the way may write what it reads. It must have one use, or
// work would be repeated, and no effect but on its own temporaries.
#include "analysis/Effects.h"
#include "transforms/Passes.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

using namespace hlfir;

ApplyOp findOnlyApplication(FunctionScope &scope, ElementalOp elemental) {
  ApplyOp found;
  bool hasOtherUse = false;
  for (Operation *user : getUsers(elemental.result())) {
    FirBuilder b(scope, user);
    if (answerInquiry(b, user, elemental.result()))
      continue;
    if (isa<ApplyOp>(user) && !found)
      found = cast<ApplyOp>(user);
    else
      hasOtherUse |= !isa<DestroyOp>(user) || cast<DestroyOp>(user).hasAttr("finalize");
  }
  return hasOtherUse ? ApplyOp() : found;
}

void fuse(FunctionScope &scope, ElementalOp elemental) {
  if (elemental.isOrdered() ||
      (isString(elemental.result()) && elemental.operands("typeparams").empty()))
    return;
  const ApplyOp apply = findOnlyApplication(scope, elemental);
  Operation *consumer = apply ? findAncestorIn(apply, elemental->getBlock()) : nullptr;
  if (!consumer)
    return;
  const Effects own(elemental);
  if (own.isImpure() || Effects(elemental->getNext(), consumer->getNext()).mayDisturb(own) ||
      !scope.allows("fuse an elemental", elemental))
    return;
  inlineApplication(scope, apply);
  eraseExpression(elemental);
}

void fuseElementals(FunctionScope &scope) {
  // Those inside another come first, so that its body is final when it is copied.
  for (const ElementalOp elemental : collect<ElementalOp>(scope.function))
    if (isLive(elemental))
      fuse(scope, elemental);
}

} // namespace

constinit const Pass fuseElementalsPass = {
    .name = "fuse-elementals",
    .summary = "Computes the elements of an array expression where they are used.",
    .run = runOnFunctions<fuseElementals>,
};

} // namespace abies
