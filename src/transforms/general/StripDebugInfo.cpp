#include "abies/transforms/Passes.h"

namespace abies {
namespace {

bool stripLocations(Operation *root, const PassOptions &) {
  root->walk([](Operation *op) {
    op->setLocation({});
    for (const Region &region : op->getRegions())
      for (const Block *block : region)
        for (const Value argument : block->getArguments())
          argument.setLocation({});
  });
  return true;
}

} // namespace

constinit const Pass stripDebugInfoPass = {
    .name = "strip-debuginfo",
    .summary = "Makes every location unknown.",
    .anchor = {},
    .run = stripLocations,
};

} // namespace abies
