// The syntax, verifiers and folders of the operations in FIRBoxOps.h.
#include "abies/dialects/FIRArrayOps.h"
#include "abies/dialects/FIRBoxOps.h"
#include "dialects/common/Declaring.h"

namespace abies::fir {
namespace {

bool verifyEmboxLengths(EmboxOp op, Type element) {
  const size_t count = op.operands("typeparams").size();
  if (count == 0)
    return true;
  if (const auto record = dyn_cast<RecordType>(element))
    return count == record.getNumLenParams() ||
           op->emitOpError() << "number of LEN params does not correspond to the !fir.type type";
  if (const auto character = dyn_cast<CharacterType>(element))
    return character.hasDynamicLength() || op->emitOpError() << "CHARACTER already has static LEN";
  return op->emitOpError() << "LEN parameters require CHARACTER or derived type";
}

bool verifySlicedRanks(ReboxOp op, unsigned inputRank, unsigned resultRank) {
  const Value shape = op.operand("shape"), slice = op.operand("slice");
  if (getShapeRank(slice.getType()) != inputRank)
    return op->emitOpError() << "slice operand rank must match box operand rank";
  if (shape && !isa<ShiftType>(shape.getType()))
    return op->emitOpError() << "shape operand must absent or be a fir.shift when there is a slice";
  if (shape && getShapeRank(shape.getType()) != inputRank)
    return op->emitOpError()
           << "shape operand and input box ranks must match when there is a slice";
  const auto definition = slice.getDefiningOp<SliceOp>();
  if (!definition)
    return true;
  unsigned rank = 0;
  for (size_t dimension = 0; dimension < definition.operands("triples").size() / 3; ++dimension)
    rank += definition.isScalarSubscript(dimension) ? 0 : 1;
  return rank == resultRank ||
         op->emitOpError() << "result type rank and rank after applying slice operand must match";
}

bool verifyReshapedRanks(ReboxOp op, unsigned inputRank, unsigned resultRank) {
  const Value shape = op.operand("shape");
  const unsigned rank = shape ? getShapeRank(shape.getType()) : inputRank;
  if (shape && isa<ShiftType>(shape.getType()) && rank != inputRank)
    return op->emitOpError()
           << "shape operand and input box ranks must match when the shape is a fir.shift";
  return rank == resultRank || op->emitOpError()
                                   << "result type and shape operand ranks must match";
}

/// Whether a new descriptor may call elements of type `from` by type `to`.
bool canRetype(Type from, Type to) {
  if (from == to || isa<RecordType>(from) || isa<NoneType>(to))
    return true;
  const auto left = dyn_cast<CharacterType>(from), right = dyn_cast<CharacterType>(to);
  if (left && right)
    return left.getKind() == right.getKind() &&
           (left.hasDynamicLength() || right.hasDynamicLength());
  return isa<NoneType>(from) && isa<RecordType>(to);
}

bool isHostTuple(Value host) { return isa<TupleType>(getPointeeType(host.getType())); }

} // namespace

bool EmboxOp::parse(AsmParser &parser, OpState &state) {
  OperandNames operands;
  size_t grouped = 0;
  const auto endGroup = [&] {
    state.groupSizes.push_back(
        static_cast<uint32_t>(operands.size() - std::exchange(grouped, operands.size())));
  };
  const auto parseBracketed = [&](std::string_view open, std::string_view close) {
    endGroup();
    return !parser.accept(open) || (parseOperandInto(parser, operands) && parser.expect(close));
  };
  if (!parseOperandInto(parser, operands) || !parseBracketed("(", ")") || !parseBracketed("[", "]"))
    return false;
  endGroup();
  if (parser.accept("typeparams") && !parseOperandsInto(parser, operands))
    return false;
  endGroup();
  const bool hasTdesc = parser.accept("tdesc");
  const bool hasSource = hasTdesc || parser.accept("source_box");
  if (hasSource && !parseOperandInto(parser, operands))
    return false;
  endGroup();
  if ((parser.accept("map") && !parseNamedAttribute(parser, state, "accessMap")) ||
      !parseFunctionalTail(parser, operands, state))
    return false;
  if (hasSource && hasTdesc != isa<TypeDescType>(state.operands.back().getType()))
    return parser.emitError(operands.back().position())
           << (hasTdesc ? "tdesc must be a !fir.tdesc" : "source_box must be a box or class");
  return true;
}

void EmboxOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("memref");
  if (const Value shape = operand("shape"))
    printer << '(' << shape << ')';
  if (const Value slice = operand("slice"))
    printer << " [" << slice << ']';
  if (!operands("typeparams").empty())
    printer << " typeparams " << operands("typeparams");
  if (const Value source = operand("sourceBox"))
    printer << (getTdesc() ? " tdesc " : " source_box ") << source;
  if (hasAttr("accessMap"))
    printer << " map " << attr("accessMap");
  printFunctionalTail(printer, op, {"accessMap", "operandSegmentSizes"});
}

bool EmboxOp::verify() const {
  const Type pointee = getPointeeType(operand("memref").getType());
  if (!verifyEmboxLengths(*this, unwrapSequence(pointee)))
    return false;
  if (operand("shape") && !isa<SequenceType>(pointee))
    return op->emitOpError() << "shape must not be provided for a scalar";
  if (operand("slice") && !isa<SequenceType>(pointee))
    return op->emitOpError() << "slice must not be provided for a scalar";
  if (operand("sourceBox") && !isa<ClassType>(result().getType()))
    return op->emitOpError() << (getTdesc() ? "tdesc" : "source_box")
                             << " must be used with fir.class result type";
  return true;
}

bool ReboxOp::verify() const {
  const auto input = cast<BaseBoxType>(operand("box").getType());
  const auto output = cast<BaseBoxType>(result().getType());
  if (input.isAssumedRank())
    return op->emitOpError() << "box operand must not have unknown rank or type";
  if (output.isAssumedRank())
    return op->emitOpError() << "result type must not have unknown rank or type";
  const bool isSliced = static_cast<bool>(operand("slice"));
  if (!(isSliced ? verifySlicedRanks : verifyReshapedRanks)(*this, input.getRank(),
                                                            output.getRank()))
    return false;
  const Type from = unwrapSequence(input.getDescribedType()),
             to = unwrapSequence(output.getDescribedType());
  const bool selectsPart =
      isSliced && (isa<CharacterType>(from) || (isComplex(from) && isa<FloatType>(to)));
  return selectsPart || canRetype(from, to) ||
         op->emitOpError() << "input and output element types must match for intrinsic types";
}

bool ReboxAssumedRankOp::verify() const {
  const Type input = operand("box").getType();
  if (!isa<BaseBoxType>(unwrapAddress(input)))
    return op->emitOpError() << "input must be a box or box address";
  const Type from = getScalarType(input), to = getScalarType(result().getType());
  return canRetype(from, to) || op->emitOpError()
                                    << "input and output element types are incompatible";
}

bool EmboxCharOp::verify() const {
  return isa<CharacterType>(getPointeeType(operand("memref").getType())) ||
         op->emitOpError() << "operand #0 must be a reference to a character";
}

bool EmboxProcOp::verify() const {
  return !operand("host") || isHostTuple(operand("host")) ||
         op->emitOpError() << "host must be a reference to a tuple";
}

bool UnboxProcOp::verify() const {
  return isHostTuple(result("refTuple")) || op->emitOpError()
                                                << "second output argument has bad type";
}

bool BoxOffsetOp::verify() const {
  const Type pointee = getPointeeType(operand("box_ref").getType());
  if (!isa<BaseBoxType, BoxCharType>(pointee))
    return op->emitOpError()
           << "box_ref operand must have !fir.ref<!fir.box<T>> or !fir.ref<!fir.boxchar<k>> type";
  if (getField() != BoxField::DerivedType)
    return true;
  if (isa<BoxCharType>(pointee))
    return op->emitOpError() << "cannot address derived_type field of a fir.boxchar";
  return isa<RecordType, NoneType>(getScalarType(pointee)) ||
         op->emitOpError() << "can only address derived_type field of derived type or unlimited "
                              "polymorphic fir.box";
}

FoldResult BoxAddrOp::fold(List<Attribute>) const {
  Value address;
  if (const auto embox = operand("val").getDefiningOp<EmboxOp>(); embox && !embox.operand("slice"))
    address = embox.operand("memref");
  else if (const auto pair = operand("val").getDefiningOp<EmboxCharOp>())
    address = pair.operand("memref");
  return address && address.getType() == result().getType() ? address : Value();
}

FoldResult BoxCharLenOp::fold(List<Attribute>) const {
  const auto pair = operand("val").getDefiningOp<EmboxCharOp>();
  return pair && pair.operand("len").getType() == result().getType() ? pair.operand("len")
                                                                     : Value();
}

} // namespace abies::fir
