// Replaces each operation of the index dialect with its like in the arith dialect.
#include "abies/dialects/Index.h"
#include "transforms/common/FirBuilder.h"
#include "transforms/standard/Passes.h"
#include "transforms/standard/ScfBuilder.h"

namespace abies {
namespace {

struct Equivalent {
  const OpDef *ofIndex, *ofArith;
};

constexpr Equivalent equivalents[] = {
    {&index::addDef, &arith::addIDef},
    {&index::subDef, &arith::subIDef},
    {&index::mulDef, &arith::mulIDef},
    {&index::divSDef, &arith::divSIDef},
    {&index::divUDef, &arith::divUIDef},
    {&index::ceilDivSDef, &arith::ceilDivSIDef},
    {&index::ceilDivUDef, &arith::ceilDivUIDef},
    {&index::floorDivSDef, &arith::floorDivSIDef},
    {&index::remSDef, &arith::remSIDef},
    {&index::remUDef, &arith::remUIDef},
    {&index::maxSDef, &arith::maxSIDef},
    {&index::maxUDef, &arith::maxUIDef},
    {&index::minSDef, &arith::minSIDef},
    {&index::minUDef, &arith::minUIDef},
    {&index::shlDef, &arith::shLIDef},
    {&index::shrSDef, &arith::shRSIDef},
    {&index::shrUDef, &arith::shRUIDef},
    {&index::andDef, &arith::andIDef},
    {&index::orDef, &arith::orIDef},
    {&index::xOrDef, &arith::xOrIDef},
};

/// Unlike arith's, these casts take integers that have a signedness.
Value lowerCast(ScfBuilder &b, Operation *op) {
  const auto withoutSign = [&](Type type) {
    return isa<IntegerType>(type) ? b.getIntegerType(getBitWidth(type)) : type;
  };
  const Type type = op->getResult().getType();
  Value value = op->getOperand(0);
  value = b.convert(unrealizedConversionCastDef, value, withoutSign(value.getType()));
  value = b.convert(isa<index::CastSOp>(op) ? arith::indexCastDef : arith::indexCastUIDef, value,
                    withoutSign(type));
  return b.convert(unrealizedConversionCastDef, value, type);
}

Value lower(Operation *op, int64_t indexBits) {
  ScfBuilder b(op);
  if (op->has(Trait::ConstantLike))
    return b.constant(op->getProperties().front());
  if (isa<index::SizeOfOp>(op))
    return b.index(indexBits);
  if (isa<index::CastSOp, index::CastUOp>(op))
    return lowerCast(b, op);
  if (const auto test = dyn_cast<index::CmpOp>(op))
    return b.compare(test.attr<index::CmpPredicateAttr>("pred").getValue(), op->getOperand(0),
                     op->getOperand(1));
  const Equivalent *found = std::ranges::find(equivalents, &op->getDef(), &Equivalent::ofIndex);
  return b.binary(*found->ofArith, op->getOperand(0), op->getOperand(1));
}

bool lowerIndex(Operation *root, const PassOptions &options) {
  const int64_t indexBits = options.getInteger("index-bits");
  root->walk([&](Operation *op) {
    if (op->getInfo().dialect == &index::dialect)
      replace(op, {lower(op, indexBits)});
  });
  return true;
}

} // namespace

constinit const Pass lowerIndexPass = {
    .name = "lower-index",
    .summary = "Replaces the index dialect with arith.",
    .anchor = {},
    .options = {{"index-bits", "What index.sizeof gives.", PassOption::Kind::Integer, "64"}},
    .run = lowerIndex,
};

} // namespace abies
