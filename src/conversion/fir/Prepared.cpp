// The operations that the rewrites of array expressions leave.
#include "conversion/fir/Descriptor.h"
#include "conversion/lowering/Families.h"
#include "transforms/PreparedOps.h"

namespace abies::lowering {
namespace {

void lowerProduct(FunctionLowering &lowering, prepared::ProductOp op) {
  CBuilder &b = lowering.b;
  const List<int64_t> dimensions = op.attr("dimensions").integerParams();
  SmallVector<Value, 8> arguments = {
      getTypeCode(b, fir::getScalarType(op.operand("product").getType())),
      lowering.getIndex(op.operand("m")), lowering.getIndex(op.operand("n")),
      lowering.getIndex(op.operand("k"))};
  for (size_t index = 0; index < 3; ++index) {
    Descriptor matrix(lowering, op->getOperand(index));
    const auto getStride = [&](int64_t dimension) {
      return dimension < 0 ? b.index(0) : matrix.getStride(static_cast<int>(dimension));
    };
    arguments.push_back(
        b.aggregate(b.opaque("abies_strided_matrix"),
                    {b.cast(matrix.getBase(), b.types.voidPointer),
                     getStride(dimensions[2 * index]), getStride(dimensions[2 * index + 1])}));
  }
  b.callHelper("abies_multiply_matrices", {}, arguments);
}

void lowerStorage(FunctionLowering &lowering, prepared::StorageOp op) {
  CBuilder &b = lowering.b;
  const Value variable = op.operand("variable");
  const CType &element = lowering.types.get(fir::getScalarType(variable.getType()));
  Descriptor old(
      lowering,
      lowering.load(fir::getPointeeType(variable.getType()), lowering.address(variable)).box);
  Value conforms = b.boolean(true), count = b.index(1);
  int dimension = 0;
  for (const Value source : op.operands("extents")) {
    const Value extent = lowering.getIndex(source);
    conforms =
        b.logicalAnd(conforms, b.compare(CmpPredicate::Eq, old.getExtent(dimension++), extent));
    count = b.mul(count, extent);
  }
  const Value storage = b.callHelper("abies_reuse_or_take", b.types.voidPointer,
                                     {b.cast(old.getBase(), b.types.voidPointer), conforms,
                                      b.mul(count, b.index(element.cellSize))});
  lowering.define(op, b.let("assigned", b.repoint(storage, element.cell)));
}

} // namespace

void addPreparedRules(Rules &rules) {
  rules.add<prepared::ProductOp, lowerProduct>();
  rules.add<prepared::StorageOp, lowerStorage>();
}

} // namespace abies::lowering
