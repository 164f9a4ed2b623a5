// The C++ interface of the builtin types, attributes and locations.
#include "abies/ir/Locations.h"
#include "abies/ir/ShapedTypes.h"
#include "abies/text/Text.h"

#include <gtest/gtest.h>

namespace abies {
namespace {

constexpr int64_t kDynamic = ShapedType::kDynamic;

struct BuiltinTerms : testing::Test {
  template <typename Kind = ShapedType> Kind type(const std::string &text) {
    return cast<Kind>(parseType(context, text));
  }
  template <typename Kind> Kind attribute(const std::string &text) {
    return cast<Kind>(parseAttribute(context, text));
  }
  AffineMap map(const std::string &text) {
    return attribute<AffineMap>("affine_map<" + text + ">");
  }

  /// The one error that made `term` null.
  std::string errorOf(Term term) {
    const std::vector<Message> messages = std::exchange(handler.messages, {});
    return !term && messages.size() == 1 && messages[0].location == here ? messages[0].text : "";
  }

  /// The strides and then the offset, or nothing.
  std::vector<int64_t> layoutOf(const std::string &text) {
    std::vector<int64_t> numbers;
    int64_t offset = 0;
    if (!getStridesAndOffset(type<MemRefType>(text), numbers, offset))
      return {};
    numbers.push_back(offset);
    return numbers;
  }

  Context context;
  DiagnosticHandler handler{context};
  const Location here = Location::get(context, "here.mlir", 3, 7);
  const Type f32 = FloatType::getF32(context), none = NoneType::get(context);
};

TEST_F(BuiltinTerms, ScalarsHaveWidthsAndSemantics) {
  EXPECT_EQ(IntegerType::get(context, 32), IntegerType::getChecked(here, context, 32));
  EXPECT_NE(IntegerType::get(context, 32), IntegerType::get(context, 32, Signedness::Signed));
  EXPECT_EQ(type<IntegerType>("ui5000").getWidth(), 5000U);
  EXPECT_EQ(FloatType::getF80(context).getWidth(), 80U);
  EXPECT_EQ(FloatType::getBF16(context).getFloatSemantics().precision, 8U);
  EXPECT_EQ(FloatType::getF16(context).getFloatSemantics().maxExponent, 15);
}

TEST_F(BuiltinTerms, CastsFollowTheHierarchy) {
  const Type tensor = type("tensor<*xf32>");
  EXPECT_TRUE(isa<TensorType>(tensor));
  EXPECT_FALSE((isa<RankedTensorType, BaseMemRefType, VectorType>(tensor)));
  EXPECT_FALSE(dyn_cast<ShapedType>(f32));
  EXPECT_EQ(cast<BaseMemRefType>(UnrankedMemRefType::get(f32, 3U)).getMemorySpaceAsInt(), 3U);
}

TEST_F(BuiltinTerms, GetCheckedReportsAtTheLocation) {
  EXPECT_EQ(errorOf(IntegerType::getChecked(here, context, 1U << 24)),
            "integer bitwidth is limited to 16777215 bits");
  EXPECT_EQ(errorOf(ComplexType::getChecked(here, none)), "invalid element type for complex");
  EXPECT_EQ(errorOf(VectorType::getChecked(here, {2, -3}, f32)),
            "vector types must have positive constant sizes but got 2, -3");
  EXPECT_EQ(errorOf(VectorType::getChecked(here, {2, 3}, f32, {true})),
            "number of dims must match, got 1 and 2");
  EXPECT_EQ(errorOf(RankedTensorType::getChecked(here, std::vector<int64_t>(1025, 1), f32)),
            "rank is limited to 1024");
  EXPECT_EQ(errorOf(UnrankedTensorType::getChecked(here, none)),
            "invalid tensor element type: 'none'");
  EXPECT_EQ(errorOf(MemRefType::getChecked(here, {2}, f32, UnitAttr::get(context))),
            "a memref layout must be an affine map or a strided layout");
  EXPECT_EQ(errorOf(UnrankedMemRefType::getChecked(here, none, 1U)), "invalid memref element type");
  EXPECT_EQ(errorOf(OpaqueType::getChecked(here, context, "1x", "")),
            "invalid dialect namespace '\"1x\"'");
  EXPECT_TRUE(errorOf(OpaqueType::getChecked(here, context, "toy", "t"))
                  .starts_with("`!\"toy\"<\"t\">` type created with unregistered dialect"));
  EXPECT_TRUE(errorOf(OpaqueAttr::getChecked(here, context, "toy", "a"))
                  .starts_with("#\"toy\"<\"a\"> : 'none' attribute created with unregistered"));
}

TEST_F(BuiltinTerms, ShapeQueries) {
  const ShapedType partial = type("memref<?x4x?xi16>");
  EXPECT_EQ(partial.getRank(), 3U);
  EXPECT_EQ(partial.getNumDynamicDims(), 2U);
  EXPECT_EQ(partial.getDynamicDimIndex(2), 1U);
  EXPECT_EQ(partial.getElementTypeBitWidth(), 16U);
  EXPECT_FALSE(partial.getNumElements());
  EXPECT_FALSE(type("tensor<*xf32>").hasStaticShape());
  EXPECT_TRUE(type("tensor<2x3xf32>").hasStaticShape({2, 3}));
  EXPECT_FALSE(type("tensor<2x3xf32>").hasStaticShape({3, 2}));
  EXPECT_EQ(type("vector<3xi57>").getSizeInBits(), 171);
  EXPECT_EQ(type("tensor<2xvector<4xf32>>").getSizeInBits(), 256);
  EXPECT_EQ(type("tensor<complex<f64>>").getSizeInBits(), 128);
  EXPECT_FALSE(type("tensor<2xindex>").getSizeInBits());
  EXPECT_FALSE(type("vector<[4]xf32>").getSizeInBits());
}

TEST_F(BuiltinTerms, OverflowIsReported) {
  EXPECT_FALSE(type("tensor<4294967296x4294967296xi1>").getNumElements());
  EXPECT_EQ(type("tensor<4294967296x4294967296x0xi1>").getNumElements(), 0);
  EXPECT_FALSE(type("tensor<1152921504606846976xi8>").getSizeInBits());
  EXPECT_FALSE(isStrided(type<MemRefType>("memref<2x4294967296x4294967296xf32>")));
  EXPECT_TRUE(isStrided(type<MemRefType>("memref<4294967296x4294967296xf32>")));
  EXPECT_FALSE(map("(d0) -> (d0 * 4294967296)").evaluate({4294967296}));
}

TEST_F(BuiltinTerms, TuplesFlattenOnlyTuples) {
  std::vector<Type> flat;
  type<TupleType>("tuple<i32, tensor<i32>, tuple<f32, tuple<i64>, tuple<>>>")
      .getFlattenedTypes(flat);
  EXPECT_EQ(TupleType::get(context, flat).str(), "tuple<i32, tensor<i32>, f32, i64>");
}

TEST_F(BuiltinTerms, MapsComposeAndSimplify) {
  EXPECT_EQ(map("(a, b)[n] -> (a * n + b)").compose(map("(i, j)[k] -> (j, i + k)")),
            map("(i, j)[n, k] -> (j * n + i + k)"));
  EXPECT_EQ(simplifyAffineMap(map("(i, j)[n] -> (n + j + i * 2 - (j + n), (i * 6 + j * 4) ceildiv "
                                  "8, (i + j * 4 + i * 3) mod 4)")),
            map("(i, j)[n] -> (i * 2, (i * 3 + j * 2) ceildiv 4, 0)"));
  EXPECT_TRUE(map("(i, j) -> (j, i)").isPermutation());
  EXPECT_FALSE(map("(i, j) -> (j, j)").isPermutation());
  EXPECT_FALSE(map("(i)[n] -> (i mod n)").getResult(0).isPureAffine());
  EXPECT_EQ(map("(i) -> (i floordiv 4, i ceildiv 4, i mod 4)").evaluate({-5}),
            (std::vector<int64_t>{-2, -1, 3}));
}

TEST_F(BuiltinTerms, SetsHoldPoints) {
  const auto set = attribute<IntegerSet>("affine_set<(i)[n] : (i <= n, i mod 2 == 0, 3 >= 0)>");
  EXPECT_EQ(set.contains({4}, {4}), true);
  EXPECT_EQ(set.contains({3}, {4}), false);
  EXPECT_EQ(set.contains({6}, {4}), false);
  EXPECT_EQ(simplifyIntegerSet(set).getConstraints().size(), 2U);
  EXPECT_EQ(
      simplifyIntegerSet(attribute<IntegerSet>("affine_set<(i) : (i >= 0, i >= i + 1)>")).str(),
      "affine_set<(d0) : (1 == 0)>");
}

TEST_F(BuiltinTerms, StridesOfEachLayout) {
  using Numbers = std::vector<int64_t>;
  EXPECT_EQ(layoutOf("memref<f32>"), Numbers({0}));
  EXPECT_EQ(layoutOf("memref<2x?x4x5xf32>"), Numbers({kDynamic, 20, 5, 1, 0}));
  EXPECT_EQ(layoutOf("memref<42x16xf32, affine_map<(i, j) -> (64 * i + j)>>"), Numbers({64, 1, 0}));
  EXPECT_EQ(layoutOf("memref<?xf32, affine_map<(i)[n] -> ((i + 1) * n)>>"),
            Numbers({kDynamic, kDynamic}));
  EXPECT_EQ(layoutOf("memref<3xf32, strided<[-2], offset: 4>>"), Numbers({-2, 4}));
  EXPECT_EQ(layoutOf("memref<4xf32, affine_map<(i) -> (i mod 2)>>"), Numbers());
  EXPECT_EQ(layoutOf("memref<4x4xf32, affine_map<(i, j) -> (j, i)>>"), Numbers());

  const AffineMap maps[] = {map("(i, j) -> (j, i)"), map("(i, j) -> (i * 8 + j + 2)")};
  EXPECT_EQ(layoutOf(MemRefType::get({4, 4}, f32, maps, 0).str()), Numbers({1, 8, 2}));
}

TEST_F(BuiltinTerms, StridesAsExpressions) {
  std::vector<AffineExpr> strides;
  AffineExpr offset;
  ASSERT_TRUE(getStridesAndOffset(type<MemRefType>("memref<?x3x?xf32>"), strides, offset));
  EXPECT_EQ(AffineMap::get(context, 0, 2, strides), map("()[m, n] -> (n * 3, n, 1)"));
  EXPECT_EQ(offset.getConstantValue(), 0);
}

TEST_F(BuiltinTerms, LinearLayoutMaps) {
  EXPECT_EQ(makeStridedLinearLayoutMap({kDynamic, kDynamic, 1}, 0, context),
            map("(i, j, k)[M, N] -> (M * i + N * j + k)"));
  EXPECT_EQ(makeStridedLinearLayoutMap({32, kDynamic, 16}, 3, context),
            map("(i, j, k)[M] -> (3 + 32 * i + M * j + 16 * k)"));
  EXPECT_EQ(makeStridedLinearLayoutMap({kDynamic, kDynamic}, kDynamic, context),
            map("(i, j)[off, M, N] -> (off + M * i + N * j)"));
}

TEST_F(BuiltinTerms, CanonicalLayouts) {
  const auto canonical = [&](const std::string &text) {
    return canonicalizeStridedLayout(type<MemRefType>(text)).str();
  };
  EXPECT_EQ(canonical("memref<?x4xf32, affine_map<(i, j) -> (j + i * 4)>, 1>"),
            "memref<?x4xf32, 1>");
  EXPECT_EQ(canonical("memref<2x4xf32, strided<[4, 1]>>"), "memref<2x4xf32>");
  EXPECT_EQ(canonical("memref<?x?xf32, strided<[?, 1]>>"), "memref<?x?xf32, strided<[?, 1]>>");
  EXPECT_EQ(canonical("memref<2x4xf32, affine_map<(i, j) -> (j + i * 5 + j)>>"),
            "memref<2x4xf32, affine_map<(d0, d1) -> (d0 * 5 + d1 * 2)>>");
}

TEST_F(BuiltinTerms, IntegerAttributesWrapToTheirType) {
  const Type i8 = IntegerType::get(context, 8);
  EXPECT_EQ(IntegerAttr::get(i8, 255), IntegerAttr::getWide(i8, {-1, 7}));
  EXPECT_EQ(IntegerAttr::get(i8, -1).getUInt(), 255U);
  EXPECT_EQ(IntegerAttr::getBool(context, true).getInt(), -1);
}

TEST_F(BuiltinTerms, DictionariesAreSorted) {
  const auto dictionary = attribute<DictionaryAttr>("{c = 3, a = 1, b = 2}");
  EXPECT_EQ(dictionary.getEntry(0).name.getValue(), "a");
  EXPECT_EQ(cast<IntegerAttr>(dictionary.lookup("c")).getInt(), 3);
  EXPECT_FALSE(dictionary.lookup("bb"));
  EXPECT_FALSE(DictionaryAttr().lookup("a"));
}

TEST_F(BuiltinTerms, DenseElements) {
  const auto integers = attribute<DenseElementsAttr>("dense<[[1, -2], [3, 4]]> : tensor<2x2xi12>");
  EXPECT_EQ(integers.getInt(1), -2);
  EXPECT_EQ(integers.getBits(1).low, 0xFFEU);
  const auto complex =
      attribute<DenseElementsAttr>("dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f80>>");
  EXPECT_EQ(cast<FloatAttr>(complex.getScalar(1, 1)).getValueAsDouble(), 4.0);

  const auto huge = attribute<DenseElementsAttr>("dense<7> : tensor<1000000000x1000000000xi32>");
  EXPECT_EQ(huge.getRawData().size(), 4U);
  EXPECT_EQ(huge.getInt(huge.getNumElements() - 1), 7);
}

TEST_F(BuiltinTerms, EachLocationHasOneForm) {
  for (const uint32_t column : {7U, UINT32_MAX}) {
    const Location location = Location::get(context, "a.f90", 3, column);
    EXPECT_EQ(Location::fromAttribute(location.toAttribute(context)), location);
    const FilePosition position = location.getPosition(context);
    EXPECT_EQ(std::tuple(position.file, position.line, position.column),
              std::tuple("a.f90", 3U, column));
  }
  EXPECT_TRUE(Location::fromAttribute(UnknownLoc::get(context)).isUnknown());
}

TEST_F(BuiltinTerms, FusedLocationsAreFlattened) {
  const auto position = cast<LocationAttr>(here.toAttribute(context));
  const NameLoc name = NameLoc::get(StringAttr::get(context, "name"));
  EXPECT_EQ(FusedLoc::get(context, {UnknownLoc::get(context), position, position}), position);
  const LocationAttr pair = FusedLoc::get(context, {name, CallSiteLoc::get(position, name)});
  EXPECT_EQ(FusedLoc::get(context, {name, pair}), pair);
  EXPECT_EQ(Location::fromAttribute(pair).getPosition(context).line, 3U);
  EXPECT_FALSE(Location::fromAttribute(name).getPosition(context));
}

} // namespace
} // namespace abies
