// The faults that only a pass or a dialect from outside the project can show.
#include "RewriteFixture.h"

#include "abies/dialects/EmitC.h"

namespace abies {
namespace {

constexpr OpDef copyDef = {
    .name = "v.copy",
    .operands = {{"input", anyType}},
    .results = {{"output", anyType, Arity::One, "input"}},
};
constexpr OpDef endDef = {.name = "v.end", .traits = Trait::Terminator};
constexpr OpDef scopeDef = {
    .name = "v.scope", .regions = {{"body"}}, .implicitTerminator = "v.end"};
constexpr Dialect testDialect = {.name = "v",
                                 .ops = opEntries<Op<copyDef>, Op<endDef>, Op<scopeDef>>};

class VerifierTest : public RewriteFixture {
protected:
  const ModuleOp module = parse(R"(
    func.func @f(%x: i32) -> i32 {
      cf.br ^end
    ^end:
      return %x : i32
    })");
  Region &body = module.getBody()->front()->getRegion();
};

TEST_F(VerifierTest, RefusesANullOperand) {
  body.back()->back()->setOperand(0, {});
  EXPECT_FALSE(verify(module));
  EXPECT_EQ(getMessages(), "null operand found");
}

TEST_F(VerifierTest, RefusesAPlaceholder) {
  body.back()->back()->setOperand(0, Value::createPlaceholder(IntegerType::get(context, 32)));
  EXPECT_FALSE(verify(module));
  EXPECT_EQ(getMessages(), "'func.return' op operand #0 has no definition");
}

TEST_F(VerifierTest, RefusesABranchOutOfItsRegion) {
  body.front()->back()->getSuccessors()[0] = module.getBody();
  EXPECT_FALSE(verify(module));
  EXPECT_EQ(getMessages(), "'cf.br' op branching to block of a different region");
}

TEST_F(VerifierTest, NamesTheValuesWhoseTypesMustAgree) {
  context.load(testDialect);
  EXPECT_FALSE(parseModule(context, R"(%0 = arith.constant true "v.copy"(%0) : (i1) -> i8)"));
  EXPECT_EQ(getMessages(),
            "'v.copy' op failed to verify that all of {input, output} have same type");
}

TEST_F(VerifierTest, AllowsAnImplicitTerminatorOneBlock) {
  context.load(testDialect);
  EXPECT_FALSE(parseModule(
      context, R"("v.scope"() ({ "v.end"() : () -> () ^next: "v.end"() : () -> () }) : () -> ())"));
  EXPECT_EQ(getMessages(), "'v.scope' op expects region #0 to have 0 or 1 blocks");
}

TEST_F(VerifierTest, RefusesANegativeArraySize) {
  const auto error = [&] { return context.emitError({}); };
  EXPECT_FALSE(emitc::ArrayType::def.verify(
      {.types = {IntegerType::get(context, 32)}, .integers = {-1}}, error));
  EXPECT_EQ(getMessages(), "dimensions must have non-negative size");
}

TEST_F(VerifierTest, ChecksAYieldApartFromItsParent) {
  context.load(emitc::dialect);
  const ModuleOp parsed =
      parseModule(context, "emitc.expression : () -> i32 { emitc.yield }", {.verify = false});
  ASSERT_TRUE(parsed);
  EXPECT_FALSE(verify(parsed.getBody()->front()->getRegion().front()->back()));
  EXPECT_EQ(getMessages(), "'emitc.yield' op does not yield a value to be returned by parent");
}

} // namespace
} // namespace abies
