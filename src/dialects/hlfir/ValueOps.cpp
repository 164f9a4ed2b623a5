// The verifiers and the folds of the operations in HLFIRValueOps.h.
#include "abies/dialects/FIRArrayOps.h"
#include "abies/dialects/HLFIRValueOps.h"
#include "abies/rewrite/Pattern.h"
#include "dialects/hlfir/Shared.h"

namespace abies::hlfir {
namespace {

fir::CharacterType getCharacterType(Value string) {
  return cast<fir::CharacterType>(getFortranElementType(string.getType()));
}

bool verifyStringList(Operation *op, ValueRange strings) {
  if (strings.size() < 2)
    return op->emitOpError() << "must be provided at least two string operands";
  for (const Value string : strings)
    if (getCharacterType(string).getKind() != getCharacterType(op->getResult()).getKind())
      return op->emitOpError() << "strings must have the same KIND as the result type";
  return true;
}

bool verifySameKind(Operation *op, Value left, Value right) {
  return getCharacterType(left).getKind() == getCharacterType(right).getKind() ||
         op->emitOpError() << "character arguments must have the same KIND";
}

} // namespace

bool verifyIndexArguments(Operation *op, const Block *body, Value shape) {
  if (body->getArguments().size() != fir::getShapeRank(shape.getType()))
    return op->emitOpError() << "body number of indices must match shape rank";
  for (const Value index : body->getArguments())
    if (!isa<IndexType>(index.getType()))
      return op->emitOpError() << "body must take indices of type 'index'";
  return true;
}

bool ElementalOp::verify() const {
  const auto type = cast<ExprType>(result().getType());
  if (static_cast<bool>(operand("mold")) != type.isPolymorphic())
    return op->emitOpError() << "result must be polymorphic when mold is present and vice versa";
  if (fir::getShapeRank(operand("shape").getType()) != type.getRank())
    return op->emitOpError() << "`shape` rank must match the result rank";
  return verifyIndexArguments(op, getBody(), operand("shape"));
}

bool ElementalOp::verifyRegions() const {
  return isa<YieldElementOp>(getBody()->back()) ||
         op->emitOpError() << "body region must be terminated by an hlfir.yield_element";
}

bool ApplyOp::verify() const {
  return operands("indices").size() == cast<ExprType>(operand("expr").getType()).getRank() ||
         op->emitOpError() << "must have one index for each dimension of the expression";
}

bool EvaluateInMemoryOp::verify() const {
  const auto type = cast<ExprType>(result().getType());
  const Value shape = operand("shape");
  if ((shape ? fir::getShapeRank(shape.getType()) : 0) != type.getRank())
    return op->emitOpError() << "`shape` rank must match the result rank";
  const ValueRange arguments = region("body").front()->getArguments();
  if (arguments.size() != 1 || !fir::isAddress(arguments.front().getType()))
    return op->emitOpError() << "body must take the address of the result";
  return verifyLengthCount(op, type.getElementType(), operands("typeparams").size());
}

bool DestroyOp::verify() const {
  return !hasAttr("finalize") ||
         isa<fir::RecordType>(getFortranElementType(operand("expr").getType())) ||
         op->emitOpError() << "the element type must be finalizable, when 'finalize' is set";
}

bool ShapeOfOp::verify() const {
  const unsigned rank = cast<ExprType>(operand("expr").getType()).getRank();
  if (rank == 0)
    return op->emitOpError() << "cannot get the shape of a shape-less expression";
  return rank == fir::getShapeRank(result().getType()) ||
         op->emitOpError() << "result rank and expr rank do not match";
}

FoldResult ShapeOfOp::fold(List<Attribute> /*operands*/) const {
  const auto elemental = operand("expr").getDefiningOp<ElementalOp>();
  if (elemental && elemental.operand("shape").getType() == result().getType())
    return elemental.operand("shape");
  return {};
}

bool ShapeOfOp::simplify(Rewriter &rewriter) const {
  const List<int64_t> shape = getFortranShape(operand("expr").getType());
  if (std::ranges::count(shape, ExprType::kUnknownExtent) != 0)
    return false;
  const Type index = IndexType::get(op->getContext());
  std::vector<Value> extents;
  for (const int64_t extent : shape)
    extents.push_back(
        rewriter.create<arith::ConstantOp>({index}, {}, {IntegerAttr::get(index, extent)})
            .result());
  rewriter.replaceWith<fir::ShapeOp>(op, {result().getType()}, {extents});
  return true;
}

bool GetExtentOp::verify() const {
  return attr<IntegerAttr>("dim").getUInt() < fir::getShapeRank(operand("shape").getType()) ||
         op->emitOpError() << "dimension index out of bounds";
}

bool ConcatOp::verify() const { return verifyStringList(op, operands("strings")); }

bool CharExtremumOp::verify() const { return verifyStringList(op, operands("strings")); }

FoldResult GetLengthOp::fold(List<Attribute> /*operands*/) const {
  const fir::CharacterType type = getCharacterType(operand("expr"));
  if (type.hasDynamicLength())
    return {};
  return IntegerAttr::get(result().getType(), type.getLength());
}

bool CmpCharOp::verify() const {
  constexpr int64_t kFirstUnsignedPredicate = 6;
  if (attr<IntegerAttr>("predicate").getInt() >= kFirstUnsignedPredicate)
    return op->emitOpError() << "expected signed predicate";
  return verifySameKind(op, operand("lchr"), operand("rchr"));
}

bool IndexOp::verify() const { return verifySameKind(op, operand("substr"), operand("str")); }

} // namespace abies::hlfir
