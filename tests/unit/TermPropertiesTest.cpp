// Properties of seeded random types, attributes and affine maps.
#include "abies/ir/Locations.h"
#include "abies/ir/ShapedTypes.h"
#include "abies/text/Text.h"

#include <gtest/gtest.h>

#include <random>

namespace abies {
namespace {

constexpr int kTrials = 2000;

class TermProperties : public testing::Test {
protected:
  TermProperties() { context.allowUnregisteredDialects = true; }

  unsigned below(size_t limit) { return static_cast<unsigned>(random() % limit); }
  int64_t small() { return static_cast<int64_t>(below(17)) - 8; }
  int64_t orDynamic(int64_t value) { return below(4) == 0 ? ShapedType::kDynamic : value; }

  template <typename Make> static auto repeat(size_t count, Make make) {
    std::vector<decltype(make())> items(count);
    std::generate(items.begin(), items.end(), make);
    return items;
  }
  std::vector<int64_t> smalls(size_t count) {
    return repeat(count, [&] { return small(); });
  }
  std::string bytes(size_t count) {
    const std::vector<char> items = repeat(count, [&] { return static_cast<char>(random()); });
    return {items.begin(), items.end()};
  }
  StringAttr string() { return StringAttr::get(context, bytes(1 + below(5))); }

  AffineExpr expr(unsigned numDims, unsigned numSymbols, int depth, bool linear = false) {
    if (depth == 0 || below(5) == 0) {
      const unsigned choice = below(numDims + numSymbols + 1);
      if (choice < numDims)
        return AffineExpr::getDim(context, choice);
      if (choice < numDims + numSymbols)
        return AffineExpr::getSymbol(context, choice - numDims);
      return AffineExpr::getConstant(context, small());
    }
    const AffineExpr left = expr(numDims, numSymbols, depth - 1, linear);
    if (below(2) == 0)
      return left + expr(numDims, numSymbols, depth - 1, linear);
    const auto kind = linear ? AffineKind::Mul : static_cast<AffineKind>(1 + below(4));
    return AffineExpr::getBinary(kind, left, expr(0, below(2) * numSymbols, depth / 3));
  }

  AffineMap map(unsigned numDims, unsigned numResults) {
    const unsigned numSymbols = below(3);
    return AffineMap::get(context, numDims, numSymbols,
                          repeat(numResults, [&] { return expr(numDims, numSymbols, 4); }));
  }

  IntegerType integerType() {
    constexpr unsigned kWidths[] = {0, 1, 7, 8, 32, 63, 64, 65, 128, 300};
    const unsigned width = kWidths[below(std::size(kWidths))];
    return IntegerType::get(context, width, static_cast<Signedness>(below(3)));
  }
  FloatType floatType() { return FloatType::get(context, static_cast<FloatKind>(below(6))); }
  Type numberType() { return below(2) == 0 ? Type(integerType()) : floatType(); }
  Type elementType() {
    if (below(8) == 0)
      return IndexType::get(context);
    return below(4) == 0 ? ComplexType::get(numberType()) : numberType();
  }

  std::vector<int64_t> shape(bool dynamic) {
    return repeat(below(4), [&] { return dynamic ? orDynamic(below(9)) : below(9); });
  }

  Attribute layout(unsigned rank) {
    if (below(3) == 0)
      return {};
    if (below(2) == 0)
      return map(rank, below(3));
    const std::vector<int64_t> strides = repeat(rank, [&] { return orDynamic(small()); });
    return StridedLayoutAttr::get(context, orDynamic(small()), strides);
  }

  MemRefType memref() {
    const std::vector<int64_t> sizes = shape(true);
    const Attribute space =
        below(4) == 0 ? Attribute(string()) : IntegerAttr::get(integerType(), 1);
    const Type element = elementType();
    return MemRefType::get(sizes, element, layout(static_cast<unsigned>(sizes.size())), space);
  }

  Type type(int depth) {
    const auto types = [&] { return repeat(below(3), [&] { return type(depth - 1); }); };
    switch (below(depth == 0 ? 7 : 10)) {
    case 0:
      return elementType();
    case 1:
      return NoneType::get(context);
    case 2:
      return VectorType::get({2, 3}, numberType(), {below(2) == 0, below(2) == 0});
    case 3:
      return UnrankedTensorType::get(elementType());
    case 4:
      return UnrankedMemRefType::get(memref(), below(3));
    case 5:
      return memref();
    case 6:
      return OpaqueType::get(context, "toy", below(2) == 0 ? "name<[1], (2)>" : "\"quoted\"");
    case 7:
      return RankedTensorType::get(shape(true), elementType(), attribute(depth - 1));
    case 8:
      return TupleType::get(context, types());
    default:
      return FunctionType::get(context, types(), types());
    }
  }

  Attribute dense() {
    const Type element = elementType();
    const ShapedType shaped = RankedTensorType::get(shape(false), element);
    const size_t count = below(4) == 0 ? 1 : *shaped.getNumElements();
    const size_t size = DenseElementsAttr::getScalarSize(element) << isa<ComplexType>(element);
    return DenseElementsAttr::getFromRawData(shaped, bytes(count * size));
  }

  LocationAttr location(int depth) {
    switch (below(depth == 0 ? 3 : 6)) {
    case 0:
      return UnknownLoc::get(context);
    case 1:
      return FileLineColLoc::get(string(), below(99), below(UINT32_MAX));
    case 2:
      return FileLineColLoc::get(string(), 1, 2, 1 + below(2), 3);
    case 3:
      return NameLoc::get(string(), location(depth - 1));
    case 4:
      return CallSiteLoc::get(location(depth - 1), location(depth - 1));
    default:
      return FusedLoc::get(context, {location(depth - 1), location(depth - 1)},
                           below(2) == 0 ? string() : Attribute());
    }
  }

  Attribute attribute(int depth) {
    const auto word = [&] { return static_cast<int64_t>(random()); };
    switch (below(depth == 0 ? 10 : 13)) {
    case 0:
      return IntegerAttr::getWide(integerType(), repeat(1 + below(5), word));
    case 1:
      return FloatAttr::getFromBits(floatType(), random(), random());
    case 2:
      return FloatAttr::get(floatType(), static_cast<double>(small()) / 10);
    case 3:
      return StringAttr::get(bytes(below(5)), type(0));
    case 4:
      return SymbolRefAttr::get(context, {string(), string()});
    case 5:
      return DenseArrayAttr::get(IntegerType::get(context, 8U << below(4)), smalls(below(4)));
    case 6:
      return dense();
    case 7:
      return map(below(4), below(4));
    case 8:
      return IntegerSet::get(context, 2, 1, {expr(2, 1, 3), expr(2, 1, 3)}, {true, false});
    case 9:
      return location(2);
    case 10:
      return TypeAttr::get(type(depth - 1));
    case 11:
      return ArrayAttr::get(context, repeat(below(4), [&] { return attribute(depth - 1); }));
    default:
      return DictionaryAttr::get(context,
                                 {{StringAttr::get(context, "~flag"), UnitAttr::get(context)},
                                  {string(), attribute(depth - 1)}});
    }
  }

  Context context;
  std::mt19937_64 random{20};
};

TEST_F(TermProperties, TypesReadBack) {
  for (int trial = 0; trial < kTrials; ++trial) {
    const Type original = type(3);
    ASSERT_TRUE(parseType(context, original.str()) == original) << original.str();
  }
}

TEST_F(TermProperties, AttributesReadBack) {
  for (int trial = 0; trial < kTrials; ++trial) {
    const Attribute original = attribute(3);
    ASSERT_TRUE(parseAttribute(context, original.str()) == original) << original.str();
  }
}

TEST_F(TermProperties, BuildingAndSimplifyingKeepValues) {
  int compared = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const AffineExpr left = expr(3, 2, 4), right = expr(0, below(3), 1);
    const std::vector<int64_t> dims = smalls(3), symbols = smalls(2);
    const std::optional<int64_t> x = left.evaluate(dims, symbols), y = right.evaluate({}, symbols);
    if (!x || !y)
      continue;
    ++compared;
    ASSERT_EQ(simplifyAffineExpr(left).evaluate(dims, symbols), x) << left.str();
    for (const auto kind : {AffineKind::Add, AffineKind::Mul, AffineKind::Mod, AffineKind::FloorDiv,
                            AffineKind::CeilDiv}) {
      const AffineExpr plain = AffineExpr::getBinary(kind, AffineExpr::getDim(context, 0),
                                                     AffineExpr::getSymbol(context, 0));
      const AffineExpr built = AffineExpr::getBinary(kind, left, right);
      ASSERT_EQ(built.evaluate(dims, symbols), plain.evaluate({*x}, {*y})) << built.str();
    }
  }
  EXPECT_GT(compared, kTrials / 4);
}

TEST_F(TermProperties, CompositionAppliesOneMapAndThenTheOther) {
  int compared = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const AffineMap inner = map(2, 2), outer = map(2, 1);
    const std::vector<int64_t> dims = smalls(2);
    const std::vector<int64_t> symbols = smalls(outer.getNumSymbols() + inner.getNumSymbols());
    const auto middle =
        inner.evaluate(dims, List<int64_t>(symbols).dropFront(outer.getNumSymbols()));
    const auto expected = middle ? outer.evaluate(*middle, symbols) : std::nullopt;
    if (!expected)
      continue;
    ++compared;
    ASSERT_EQ(outer.compose(inner).evaluate(dims, symbols), expected) << outer.str() << inner.str();
  }
  EXPECT_GT(compared, kTrials / 10);
}

TEST_F(TermProperties, StridesAgreeWithTheLayoutMap) {
  int compared = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::vector<int64_t> sizes = shape(true);
    const auto rank = static_cast<unsigned>(sizes.size());
    const Attribute chosen =
        below(2) == 0 ? layout(rank) : AffineMap::get(context, rank, 2, {expr(rank, 2, 3, true)});
    const MemRefType memref = MemRefType::get(sizes, floatType(), chosen);
    std::vector<AffineExpr> strides;
    AffineExpr offset;
    if (!memref.getLayout() || !getStridesAndOffset(memref, strides, offset))
      continue;
    const std::vector<int64_t> dims = smalls(rank), symbols = smalls(4);
    const auto expected = memref.getLayoutMap().evaluate(dims, symbols);
    if (!expected)
      continue;
    ++compared;

    std::vector<int64_t> numbers;
    int64_t numericOffset = 0;
    ASSERT_TRUE(getStridesAndOffset(memref, numbers, numericOffset));
    const auto valueOf = [&](int64_t number, AffineExpr symbolic) {
      const int64_t value = symbolic.evaluate({}, symbols).value();
      EXPECT_EQ(number, symbolic.usesSymbols() ? ShapedType::kDynamic : value);
      return value;
    };
    int64_t address = valueOf(numericOffset, offset);
    for (unsigned dim = 0; dim < rank; ++dim)
      address += valueOf(numbers[dim], strides[dim]) * dims[dim];
    ASSERT_EQ(address, expected->front()) << memref.str();
  }
  EXPECT_GT(compared, kTrials / 3);
}

} // namespace
} // namespace abies
