// Dominators against their definition, on random branches.
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/Func.h"
#include "abies/ir/Analysis.h"
#include "abies/text/Text.h"

#include <gtest/gtest.h>
#include <random>

namespace abies {
namespace {

std::string makeFunction(std::mt19937 &random, unsigned numBlocks) {
  const auto anyBlock = [&] { return "^bb" + std::to_string(random() % numBlocks); };
  std::string text = "func.func @f(%c: i1) {\ncf.br ^bb0\n";
  for (unsigned index = 0; index < numBlocks; ++index) {
    text += "^bb" + std::to_string(index) + ": ";
    if (random() % 3 == 0)
      text += "cf.br " + anyBlock() + "\n";
    else
      text += "cf.cond_br %c, " + anyBlock() + ", " + anyBlock() + "\n";
  }
  return text + "}";
}

void markReachable(const Block *block, const Block *avoided, std::vector<bool> &reached) {
  if (block == avoided || reached[block->getNumber()])
    return;
  reached[block->getNumber()] = true;
  for (const Block *successor : block->getSuccessors())
    markReachable(successor, avoided, reached);
}

TEST(Dominance, ABlockDominatesWhatCannotBeReachedWithoutIt) {
  Context context;
  context.load(cf::dialect);
  context.load(func::dialect);
  std::mt19937 random(1);
  for (unsigned round = 0; round < 500; ++round) {
    const std::string text = makeFunction(random, 1 + round % 30);
    const ModuleOp module = parseModule(context, text);
    ASSERT_TRUE(module) << text;
    const Region &body = module.getBody()->front()->getRegion();
    const DominatorTree tree(body);
    for (const Block *avoided : body) {
      std::vector<bool> reached(body.numberBlocks());
      markReachable(body.front(), avoided, reached);
      for (const Block *block : body)
        ASSERT_EQ(tree.dominates(avoided, block), !reached[block->getNumber()]) << text;
    }
  }
}

} // namespace
} // namespace abies
