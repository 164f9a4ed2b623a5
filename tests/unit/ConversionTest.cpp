// Dialect conversion, on a conversion that turns i16 into i32 and has nothing for i8.
#include "RewriteFixture.h"

#include "abies/rewrite/Conversion.h"

namespace abies {
namespace {

Type widen(Type type) {
  if (isInteger(type, 8))
    return {};
  return isInteger(type, 16) ? IntegerType::get(type.getContext(), 32) : type;
}

template <typename From, typename To> bool lower(From op, ConversionRewriter &rewriter) {
  const std::vector<Value> operands = rewriter.convert(op->getOperands());
  rewriter.replaceWith<To>(op, {operands[0].getType()}, {operands[0], operands[1]});
  return true;
}

class ConversionTest : public RewriteFixture {
protected:
  ConversionTest() {
    target.set(arith::dialect, Legality::Legal);
    target.addIllegal<arith::SubIOp>();
    patterns.add<arith::SubIOp>(lower<arith::SubIOp, arith::AddIOp>);
  }

  bool convertPartly(ModuleOp module) {
    return applyPartialConversion(module, target, patterns, types);
  }
  bool convertFully(ModuleOp module) {
    return applyFullConversion(module, target, patterns, types);
  }

  ConversionTarget target;
  ConversionPatterns patterns;
  TypeConverter types = {.convert = widen};
};

const std::string kSubtractions = R"(
  func.func @f(%x: i16) -> i16 {
    %0 = arith.subi %x, %x : i16
    %1 = arith.subi %0, %x : i16
    return %1 : i16
  })";

TEST_F(ConversionTest, LeavesCastsOnlyAtTheBorder) {
  const ModuleOp module = parse(kSubtractions);
  ASSERT_TRUE(convertPartly(module));
  expectIR(module, R"(
    func.func @f(%x: i16) -> i16 {
      %wide = builtin.unrealized_conversion_cast %x : i16 to i32
      %0 = arith.addi %wide, %wide : i32
      %1 = arith.addi %0, %wide : i32
      %narrow = builtin.unrealized_conversion_cast %1 : i32 to i16
      return %narrow : i16
    })");
}

TEST_F(ConversionTest, CancelsTheCastsOfAnEarlierConversion) {
  const ModuleOp module = parse(kSubtractions);
  ASSERT_TRUE(convertPartly(module));
  addTypeConversion(func::funcDef, target, patterns, types);
  addTypeConversion(func::returnDef, target, patterns, types);
  ASSERT_TRUE(convertFully(module)) << getMessages();
  expectIR(module, R"(
    func.func @f(%x: i32) -> i32 {
      %0 = arith.addi %x, %x : i32
      %1 = arith.addi %0, %x : i32
      return %1 : i32
    })");
}

TEST_F(ConversionTest, MaterializesTheCastsThatRemain) {
  types.materialize = [](Builder &builder, Value value, Type type) {
    return isInteger(type, 32) ? builder.create<arith::ExtSIOp>({type}, {value}).result()
                               : builder.create<arith::TruncIOp>({type}, {value}).result();
  };
  const ModuleOp module = parse(kSubtractions);
  ASSERT_TRUE(convertPartly(module));
  expectIR(module, R"(
    func.func @f(%x: i16) -> i16 {
      %wide = arith.extsi %x : i16 to i32
      %0 = arith.addi %wide, %wide : i32
      %1 = arith.addi %0, %wide : i32
      %narrow = arith.trunci %1 : i32 to i16
      return %narrow : i16
    })");
}

TEST_F(ConversionTest, ConvertsSignaturesAndUsesThatPrecedeTheirDefinition) {
  const auto program = [](const std::string &type, const std::string &op) {
    return "!t = " + type + R"(
      func.func @f(%x: !t) -> !t {
        cf.br ^define(%x : !t)
      ^use:
        %1 = call @f(%0) : (!t) -> !t
        return %1 : !t
      ^define(%y: !t):
        %0 = )" +
           op + R"( %x, %y : !t
        cf.br ^use
      })";
  };
  for (const OpDef *def : {&func::funcDef, &func::callDef, &func::returnDef, &cf::branchDef})
    addTypeConversion(*def, target, patterns, types);
  const ModuleOp module = parse(program("i16", "arith.subi"));
  ASSERT_TRUE(convertFully(module)) << getMessages();
  expectIR(module, program("i32", "arith.addi"));
}

TEST_F(ConversionTest, ConvertsWhatPatternsCreate) {
  target.addIllegal<arith::AddIOp>();
  patterns.add<arith::AddIOp>(lower<arith::AddIOp, arith::MulIOp>);
  const ModuleOp module = parse(kSubtractions);
  ASSERT_TRUE(convertPartly(module));
  EXPECT_EQ(toString(module).find("arith.addi"), std::string::npos);
  EXPECT_NE(toString(module).find("arith.muli"), std::string::npos);
}

TEST_F(ConversionTest, ADecliningPatternLeavesNoTrace) {
  target.set(arith::SubIOp::def, Legality::Unknown);
  patterns = {};
  patterns.add<arith::SubIOp>([](arith::SubIOp op, ConversionRewriter &rewriter) {
    return !rewriter.convert(op->getOperand(0));
  });
  const ModuleOp module = parse(kSubtractions);
  ASSERT_TRUE(convertPartly(module));
  expectIR(module, kSubtractions);
}

TEST_F(ConversionTest, ReportsAnOperationWhoseTypesHaveNoConversion) {
  EXPECT_FALSE(convertPartly(parse("func.func @f(%x: i8) { arith.subi %x, %x : i8 return }")));
  EXPECT_EQ(getMessages(),
            "failed to legalize operation 'arith.subi' that was explicitly marked illegal");
}

TEST_F(ConversionTest, ReportsPatternsThatGoInCircles) {
  target.addIllegal<arith::AddIOp>();
  patterns.add<arith::AddIOp>(lower<arith::AddIOp, arith::SubIOp>);
  EXPECT_FALSE(convertPartly(parse(kSubtractions)));
  EXPECT_TRUE(getMessages().starts_with("failed to legalize operation"));
}

TEST_F(ConversionTest, ReportsAPatternThatClaimsSuccessAndDoesNothing) {
  patterns = {};
  patterns.add<arith::SubIOp>([](arith::SubIOp, ConversionRewriter &) { return true; });
  EXPECT_FALSE(convertPartly(parse(kSubtractions)));
  EXPECT_TRUE(getMessages().starts_with("failed to legalize operation 'arith.subi'"));
}

TEST_F(ConversionTest, AFullConversionLeavesNoUnknownOperation) {
  EXPECT_FALSE(convertFully(parse(kSubtractions)));
  EXPECT_EQ(getMessages(), "failed to legalize operation 'func.func'");
}

TEST_F(ConversionTest, AFullConversionLeavesNoCast) {
  target.set(func::dialect, Legality::Legal);
  EXPECT_FALSE(convertFully(parse(kSubtractions)));
  EXPECT_EQ(getMessages(), "failed to legalize unresolved materialization from ('i16') to ('i32') "
                           "that remained live after conversion");
}

} // namespace
} // namespace abies
