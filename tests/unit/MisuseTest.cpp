// What the API infers for its caller, and what it says when it is misused.
#include "abies/dialects/Arith.h"
#include "abies/dialects/FIRTypes.h"
#include "abies/dialects/MemRef.h"
#include "abies/rewrite/Pass.h"

#include <gtest/gtest.h>

namespace abies {
namespace {

class Api : public testing::Test {
protected:
  Api() {
    context.load(memref::dialect);
    GTEST_FLAG_SET(death_test_style, "threadsafe");
  }

  Value makeOne() {
    return builder.create<arith::ConstantOp>({}, {}, {IntegerAttr::get(index, 1)}).result();
  }

  Context context;
  Builder builder{context};
  Type index = IndexType::get(context), f32 = FloatType::getF32(context);
};

TEST_F(Api, InfersResultTypes) {
  const Value one = makeOne();
  EXPECT_EQ(one.getType(), index);
  EXPECT_EQ(builder.create<arith::AddIOp>({}, {one, one}).result().getType(), index);
  EXPECT_TRUE(isInteger(builder.create<arith::CmpIOp>({}, {one, one}).result().getType(), 1));
  const Value buffer = builder.create<memref::AllocOp>({MemRefType::get({4}, f32)}).result();
  EXPECT_EQ(builder.create<memref::LoadOp>({}, {buffer, one}).result().getType(), f32);
  EXPECT_EQ(builder.create<memref::RankOp>({}, {buffer}).result().getType(), index);
}

TEST_F(Api, TakesAnyNegativeSizeAsDynamic) {
  EXPECT_EQ(MemRefType::get({-1, 4}, f32).str(), "memref<?x4xf32>");
  EXPECT_EQ(RankedTensorType::get({-2}, f32), RankedTensorType::get({ShapedType::kDynamic}, f32));
}

TEST_F(Api, MakesABoxWithAMap) {
  context.load(fir::dialect);
  const AffineMap map = AffineMap::getMultiDimIdentityMap(context, 1);
  const auto box = fir::BoxType::get(fir::SequenceType::get({4}, f32), map);
  EXPECT_EQ(box.getLayoutMap(), map);
  EXPECT_FALSE(box.isVolatile());
}

TEST_F(Api, SaysWhyItAborts) {
  const Value one = makeOne();
  EXPECT_DEATH(builder.create<arith::MulIOp>({index}, {one, one, one}),
               "'arith.muli' is being created with 3 groups of operands, but it declares 2");
  EXPECT_DEATH(UnrankedTensorType::get(f32).getRank(), "has no rank");
  EXPECT_DEATH(MemRefType::get({4}, f32).getDimSize(1), "has no dimension 1");
  EXPECT_DEATH(RankedTensorType::get({2}, ComplexType::get(f32)).getElementTypeBitWidth(),
               "'complex<f32>' has no bit width");
  EXPECT_DEATH(VectorType::get({0}, f32), "parameters that make no type");
  EXPECT_DEATH(PassOptions().getBool("fast"), "option 'fast', which it does not declare");
}

} // namespace
} // namespace abies
