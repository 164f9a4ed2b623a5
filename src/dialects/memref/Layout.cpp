// Layouts in which any number may be unknown, and the types at the end of a view.
#include "dialects/memref/Layout.h"

namespace abies::memref {

int64_t multiply(int64_t left, int64_t right) {
  int64_t product = 0;
  if (left == 0 || right == 0)
    return 0;
  return left == kDynamic || right == kDynamic || __builtin_mul_overflow(left, right, &product)
             ? kDynamic
             : product;
}

int64_t add(int64_t left, int64_t right) {
  int64_t sum = 0;
  return left == kDynamic || right == kDynamic || __builtin_add_overflow(left, right, &sum)
             ? kDynamic
             : sum;
}

bool haveCompatibleShapes(ShapedType left, ShapedType right) {
  return !left.hasRank() || !right.hasRank() ||
         std::ranges::equal(left.getShape(), right.getShape(), mayEqual);
}

bool hasIdentityLayout(MemRefType type) {
  return !type.getLayout() || type.getLayoutMap().isIdentity();
}

bool verifyDynamicSizes(Operation *op, ValueRange sizes) {
  const size_t wanted = cast<MemRefType>(op->getResult().getType()).getNumDynamicDims();
  if (sizes.size() != wanted)
    return op->emitOpError() << "incorrect number of dynamic sizes, has " << sizes.size()
                             << ", expected " << wanted;
  return true;
}

MemRefType Layout::getType(List<int64_t> shape, BaseMemRefType like) const {
  return MemRefType::get(shape, like.getElementType(),
                         StridedLayoutAttr::get(like.getContext(), offset, strides),
                         like.getMemorySpace());
}

bool parseViewTypes(AsmParser &parser, OpState &state, const UnresolvedOperand &source,
                    std::string_view keyword) {
  if (!parser.parseOptionalAttrDict(state.attributes) || !parser.expect(":"))
    return false;
  const Type sourceType = parser.parseType();
  if (!sourceType || !parser.resolve(source, sourceType, state.operands) || !parser.expect(keyword))
    return false;
  std::rotate(state.operands.begin(), state.operands.end() - 1, state.operands.end());
  state.groupSizes.insert(state.groupSizes.begin(), 1);
  return static_cast<bool>(state.resultTypes.emplace_back(parser.parseType()));
}

void printViewTypes(AsmPrinter &printer, Operation *op, std::string_view keyword) {
  std::vector<std::string_view> elided = {"operandSegmentSizes"};
  for (const AttrSpec &spec : op->getDef().attributes)
    elided.emplace_back(spec.name);
  printer.printAttrDict(op, elided);
  printer << " : " << op->getOperand(0).getType() << ' ' << keyword << ' '
          << op->getResult().getType();
}

} // namespace abies::memref
