// Between the layouts of memrefs and their strides.
#include "abies/ir/ShapedTypes.h"
#include "support/SmallVector.h"

namespace abies {
namespace {

/// Adds `expr * factor` to the strides and the offset. False if it is not linear in the dimensions.
bool collectStrides(AffineExpr expr, AffineExpr factor, std::vector<AffineExpr> &strides,
                    AffineExpr &offset) {
  if (expr.isSymbolicOrConstant()) {
    offset = offset + expr * factor;
    return true;
  }
  switch (expr.getKind()) {
  case AffineKind::Dim:
    strides[expr.getPosition()] = strides[expr.getPosition()] + factor;
    return true;
  case AffineKind::Add:
    return collectStrides(expr.getLHS(), factor, strides, offset) &&
           collectStrides(expr.getRHS(), factor, strides, offset);
  case AffineKind::Mul:
    // A product is built with its symbolic operand on the right.
    return expr.getRHS().isSymbolicOrConstant() &&
           collectStrides(expr.getLHS(), factor * expr.getRHS(), strides, offset);
  default:
    return false;
  }
}

void getRowMajorStrides(MemRefType type, std::vector<AffineExpr> &strides) {
  Context &context = type.getContext();
  auto symbol = static_cast<unsigned>(type.getNumDynamicDims());
  AffineExpr stride = AffineExpr::getConstant(context, 1);
  for (size_t index = type.getRank(); index-- > 0;) {
    strides[index] = stride;
    stride = type.isDynamicDim(index) ? stride * AffineExpr::getSymbol(context, --symbol)
                                      : stride * type.getDimSize(index);
  }
}

/// Arithmetic on constants alone is left unfolded only if it has no 64-bit value.
bool isRepresentable(AffineExpr expr) {
  return expr.usesSymbols() ||
         expr.getConstantValue().value_or(ShapedType::kDynamic) != ShapedType::kDynamic;
}

int64_t toNumber(AffineExpr expr) { return expr.getConstantValue().value_or(ShapedType::kDynamic); }

bool hasIdentityStrides(MemRefType type) {
  std::vector<int64_t> strides, rowMajor;
  int64_t offset = 0, zero = 0;
  const MemRefType plain = MemRefType::get(type.getShape(), type.getElementType());
  // Two dynamic strides need not be equal.
  return getStridesAndOffset(type, strides, offset) && getStridesAndOffset(plain, rowMajor, zero) &&
         offset == 0 && strides == rowMajor &&
         std::none_of(strides.begin(), strides.end(), ShapedType::isDynamic);
}

} // namespace

constinit const TermDef StridedLayoutAttr::def = {
    .name = "builtin.strided_layout",
    .summary = "A memref's layout as strides and an offset: `strided<[?, 1], offset: 4>`.",
    .params = {{"offset", ParamKind::Integer}, {"strides", ParamKind::IntegerList}},
};

StridedLayoutAttr StridedLayoutAttr::get(Context &context, int64_t offset, List<int64_t> strides) {
  SmallVector<int64_t> integers = {offset};
  integers.insert(integers.end(), strides.begin(), strides.end());
  return make(context, {.integers = integers});
}

bool getStridesAndOffset(MemRefType type, std::vector<AffineExpr> &strides, AffineExpr &offset) {
  Context &context = type.getContext();
  offset = AffineExpr::getConstant(context, 0);
  strides.assign(type.getRank(), offset);
  if (type.getLayout()) {
    const AffineMap map = type.getLayoutMap();
    if (map.getNumResults() != 1 ||
        !collectStrides(simplifyAffineExpr(map.getResult(0)), AffineExpr::getConstant(context, 1),
                        strides, offset))
      return false;
    offset = simplifyAffineExpr(offset);
    std::transform(strides.begin(), strides.end(), strides.begin(), simplifyAffineExpr);
  } else {
    getRowMajorStrides(type, strides);
  }
  return isRepresentable(offset) && std::all_of(strides.begin(), strides.end(), isRepresentable);
}

bool getStridesAndOffset(MemRefType type, std::vector<int64_t> &strides, int64_t &offset) {
  if (const auto strided = dyn_cast<StridedLayoutAttr>(type.getLayout())) {
    strides = strided.getStrides().toVector();
    offset = strided.getOffset();
    return true;
  }
  std::vector<AffineExpr> strideExprs;
  AffineExpr offsetExpr;
  if (!getStridesAndOffset(type, strideExprs, offsetExpr))
    return false;
  strides.resize(strideExprs.size());
  std::transform(strideExprs.begin(), strideExprs.end(), strides.begin(), toNumber);
  offset = toNumber(offsetExpr);
  return true;
}

bool isStrided(MemRefType type) {
  std::vector<int64_t> strides;
  int64_t offset = 0;
  return getStridesAndOffset(type, strides, offset);
}

AffineMap makeStridedLinearLayoutMap(List<int64_t> strides, int64_t offset, Context &context) {
  unsigned numDims = 0, numSymbols = 0;
  const auto toExpr = [&](int64_t value) {
    return ShapedType::isDynamicStrideOrOffset(value) ? AffineExpr::getSymbol(context, numSymbols++)
                                                      : AffineExpr::getConstant(context, value);
  };
  AffineExpr address = toExpr(offset);
  for (const int64_t stride : strides)
    address = address + AffineExpr::getDim(context, numDims++) * toExpr(stride);
  return AffineMap::get(context, numDims, numSymbols, {address});
}

MemRefType canonicalizeStridedLayout(MemRefType type) {
  Attribute layout = type.getLayout();
  if (hasIdentityStrides(type))
    layout = {};
  else if (const auto map = dyn_cast<AffineMap>(layout))
    layout = simplifyAffineMap(map);
  return MemRefType::get(type.getShape(), type.getElementType(), layout, type.getMemorySpace());
}

} // namespace abies
