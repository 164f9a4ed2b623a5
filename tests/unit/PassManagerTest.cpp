// Pipelines: options, order, threads and verification.
#include "RewriteFixture.h"

#include "abies/rewrite/Pass.h"

namespace abies {
namespace {

using PassManagerTest = RewriteFixture;

constexpr Pass echoPass = {
    .name = "echo",
    .summary = "Warns with its options.",
    .anchor = "func.func",
    .options = {{"loud", "A boolean."},
                {"count", "An integer.", PassOption::Kind::Integer, "3"},
                {"text", "A string.", PassOption::Kind::String}},
    .run =
        [](Operation *op, const PassOptions &options) {
          op->getContext().emitWarning(op->getLocation())
              << getSymbolName(op).getValue() << ' ' << options.getBool("loud") << ' '
              << options.getInteger("count") << " [" << options.getString("text") << ']';
          return true;
        },
};

constexpr Pass dropTerminatorPass = {
    .name = "drop-terminator",
    .summary = "Breaks a function.",
    .anchor = "func.func",
    .run =
        [](Operation *op, const PassOptions &) {
          op->getRegion().front()->back()->erase();
          return true;
        },
};

constexpr Pass renamePass = {
    .name = "rename",
    .summary = "Breaks the callers of a function.",
    .anchor = "func.func",
    .run =
        [](Operation *op, const PassOptions &) {
          op->setAttr("sym_name", StringAttr::get(op->getContext(), "renamed"));
          return true;
        },
};

const std::string kRecursiveFunction = "func.func @f() { call @f() : () -> () return }";

TEST_F(PassManagerTest, ReadsOptions) {
  PassManager manager(context);
  ASSERT_TRUE(manager.add(echoPass));
  ASSERT_TRUE(manager.add(echoPass, " loud count=-7 text='a b' "));
  ASSERT_TRUE(manager.addPipeline("builtin.module(echo{text={x, {y}} loud=false})", {&echoPass}));
  ASSERT_TRUE(manager.run(parse(kRecursiveFunction)));
  EXPECT_EQ(getMessages(), "f 0 3 []\nf 1 -7 [a b]\nf 0 3 [x, {y}]");
}

TEST_F(PassManagerTest, RefusesWrongOptionsAndAnchors) {
  PassManager manager(context);
  for (const char *options : {"cuont=1", "count=1x", "loud=yes", "text"})
    EXPECT_FALSE(manager.add(echoPass, options));
  EXPECT_FALSE(manager.addPipeline("builtin.module(func.call(echo))", {&echoPass}));
  std::string deep;
  for (int depth = 0; depth < 200; ++depth)
    deep += "any(";
  EXPECT_FALSE(manager.addPipeline(deep, {}));
  EXPECT_FALSE(manager.run(parse(kRecursiveFunction).getBody()->front()));
  EXPECT_EQ(getMessages(), "pass 'echo' has no option 'cuont'; did you mean 'count'?\n"
                           "option 'count' of pass 'echo' takes an integer\n"
                           "option 'loud' of pass 'echo' takes 'true' or 'false'\n"
                           "option 'text' of pass 'echo' takes a value\n"
                           "pass 'echo' runs on 'func.func', not on 'func.call'\n"
                           "the pass pipeline is nested too deeply\n"
                           "'func.func' op cannot run a pipeline for 'builtin.module'");
}

TEST_F(PassManagerTest, ReportsInOneOrderOnManyThreads) {
  std::string text, expected;
  for (int index = 0; index < 200; ++index) {
    const std::string name = "f" + std::to_string(index);
    text += "func.func @" + name + "() { return }\n";
    expected.append(name).append(" 0 1 []\n").append(name).append(" 0 2 []\n");
  }
  context.threadLimit = 8;
  PassManager manager(context);
  ASSERT_TRUE(manager.add(echoPass, "count=1") && manager.add(echoPass, "count=2"));
  ASSERT_TRUE(manager.run(parse(text)));
  EXPECT_EQ(getMessages() + "\n", expected);
}

TEST_F(PassManagerTest, StopsAfterAPassThatBreaksTheIR) {
  PassManager manager(context);
  ASSERT_TRUE(manager.add(dropTerminatorPass) && manager.add(echoPass));
  EXPECT_FALSE(manager.run(parse(kRecursiveFunction)));
  ASSERT_EQ(handler.messages.size(), 1U);
  EXPECT_NE(getMessages().find("terminator"), std::string::npos);

  manager.verifyEach = false;
  EXPECT_TRUE(manager.run(parse(kRecursiveFunction)));
}

TEST_F(PassManagerTest, ChecksSymbolUsesAfterFunctionPasses) {
  PassManager manager(context);
  ASSERT_TRUE(manager.add(renamePass));
  EXPECT_FALSE(manager.run(parse(kRecursiveFunction)));
  EXPECT_NE(getMessages().find("'f' does not reference a valid function"), std::string::npos);
}

} // namespace
} // namespace abies
