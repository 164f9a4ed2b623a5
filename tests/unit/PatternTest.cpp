// The greedy pattern driver.
#include "RewriteFixture.h"

#include "abies/rewrite/Pass.h"
#include "abies/rewrite/Pattern.h"

namespace abies {
namespace {

using PatternTest = RewriteFixture;

template <typename From, typename To> bool change(From op, Rewriter &rewriter) {
  rewriter.replaceWith<To>(op, {op.result().getType()}, {op->getOperand(0), op->getOperand(1)});
  return true;
}

const std::string kSubtraction = R"(
  func.func @f(%x: i32, %y: i32) -> i32 {
    %0 = arith.subi %x, %y : i32
    return %0 : i32
  })";

TEST_F(PatternTest, RewritesAndFoldsWhatPatternsCreate) {
  const ModuleOp module = parse(R"(
    func.func @f(%x: i32) -> i32 {
      %one = arith.constant 1 : i32
      %0 = arith.subi %x, %one : i32
      return %0 : i32
    })");
  Patterns patterns;
  patterns.add<arith::SubIOp>(change<arith::SubIOp, arith::AddIOp>);
  patterns.add<arith::AddIOp>(change<arith::AddIOp, arith::MulIOp>);
  ASSERT_TRUE(applyGreedily(module, patterns));
  expectIR(module, "func.func @f(%x: i32) -> i32 { return %x : i32 }");
}

TEST_F(PatternTest, TakesTheFirstPatternThatFits) {
  const ModuleOp module = parse(kSubtraction);
  Patterns patterns;
  patterns.add<arith::SubIOp>([](arith::SubIOp, Rewriter &) { return false; });
  patterns.add<arith::SubIOp>(change<arith::SubIOp, arith::MulIOp>);
  patterns.add<arith::SubIOp>(change<arith::SubIOp, arith::AddIOp>);
  ASSERT_TRUE(applyGreedily(module, patterns));
  EXPECT_NE(toString(module).find("arith.muli"), std::string::npos);
}

TEST_F(PatternTest, ReportsPatternsThatUndoEachOther) {
  Patterns patterns;
  patterns.add<arith::SubIOp>(change<arith::SubIOp, arith::AddIOp>);
  patterns.add<arith::AddIOp>(change<arith::AddIOp, arith::SubIOp>);
  EXPECT_FALSE(applyGreedily(parse(kSubtraction), patterns));
  EXPECT_EQ(getMessages(), "'func.func' op keeps changing under the rewrite patterns");
}

TEST_F(PatternTest, ChangesNothingOutsideItsRoot) {
  const ModuleOp module = parse(R"(
    func.func @f(%x: i32) {
      %0 = arith.muli %x, %x : i32
      "test.region"() ({ %1 = arith.addi %0, %0 : i32 "test.end"() : () -> () }) : () -> ()
      return
    })");
  ASSERT_TRUE(applyGreedily(module.getBody()->front()->getRegion().front()->front()->getNext()));
  expectIR(module, R"(
    func.func @f(%x: i32) {
      %0 = arith.muli %x, %x : i32
      "test.region"() ({ "test.end"() : () -> () }) : () -> ()
      return
    })");
}

TEST_F(PatternTest, RemovesALongDeadChainWithoutRecursion) {
  const ModuleOp module = parse(kSubtraction);
  Operation *terminator = module.getBody()->front()->getRegion().front()->back();
  Builder builder(terminator);
  Value value = terminator->getOperand(0);
  for (int count = 0; count < 20000; ++count)
    value = builder.create<arith::MulIOp>({value.getType()}, {value, value}).result();
  ASSERT_TRUE(canonicalize(module));
  expectIR(module, kSubtraction);
}

} // namespace
} // namespace abies
