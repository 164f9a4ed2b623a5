// The syntax and the verifier of `hlfir.designate`:
//
//   %base{"component"} <%its_shape> (%i, %first:%last:%step) substr %from, %to  shape %s typeparams
//   %n
#include "abies/dialects/HLFIRVariableOps.h"
#include "dialects/common/Declaring.h"
#include "dialects/hlfir/Shared.h"

namespace abies::hlfir {
namespace {

bool parseSubscripts(AsmParser &parser, OperandNames &operands, SmallVector<int64_t> &isTriplet) {
  const auto parseSubscript = [&] {
    if (!parseOperandInto(parser, operands))
      return false;
    isTriplet.push_back(parser.accept(":"));
    return isTriplet.back() == 0 || (parseOperandInto(parser, operands) && parser.expect(":") &&
                                     parseOperandInto(parser, operands));
  };
  return parser.parseCommaSeparated(parseSubscript) && parser.expect(")");
}

/// What the steps of a designator have selected so far.
struct Part {
  Type element;
  size_t rank;
  bool isDescriptor = false;
};

bool isShapeOfRank(Value shape, size_t rank) {
  return fir::shapeLike.accepts(shape.getType()) && fir::getShapeRank(shape.getType()) == rank;
}

bool selectComponent(DesignateOp op, size_t numSubscripts, size_t numTriplets, Part &part) {
  const std::string_view name = op.attr<StringAttr>("component").getValue();
  const auto record = dyn_cast<fir::RecordType>(part.element);
  if (!record)
    return op->emitOpError() << "component must be provided only when the memref is a derived type";
  const int position = record.findField(name);
  if (position < 0)
    return op->emitOpError() << "component " << name
                             << " is not a component of memref element type " << record;
  const Type field = record.getFieldType(position);
  const size_t fieldRank = getFortranShape(field).size();
  if (fieldRank != 0 && part.rank != 0 && (numSubscripts == 0 || numTriplets != 0))
    return op->emitOpError() << "indices must be provided and must not contain triplets when both "
                                "memref and component are arrays";
  if (numSubscripts != 0) {
    const Value shape = op.operand("component_shape");
    if (fieldRank == 0)
      return op->emitOpError()
             << "indices must not be provided if component appears and is not an array component";
    if (!shape)
      return op->emitOpError() << "component_shape must be provided when indexing a component";
    if (!isShapeOfRank(shape, fieldRank))
      return op->emitOpError() << "component_shape must be a fir.shape or fir.shapeshift with the "
                                  "rank of the component";
    if (numSubscripts != fieldRank)
      return op->emitOpError() << "indices number must match array component rank";
  }
  if (part.rank == 0)
    part.rank = numSubscripts != 0 ? numTriplets : fieldRank;
  part.element = getFortranElementType(field);
  part.isDescriptor = isa<fir::BaseBoxType>(field) && numSubscripts == 0;
  return true;
}

bool selectElements(DesignateOp op, Part &part) {
  const List<int64_t> isTriplet = op.attr<DenseArrayAttr>("is_triplet").getValues();
  const size_t numTriplets = isTriplet.size() - std::ranges::count(isTriplet, 0);
  if (op.operands("indices").size() != isTriplet.size() + 2 * numTriplets)
    return op->emitOpError() << "must have three indices for each triplet and one for each other "
                                "subscript";
  if (op.hasAttr("component"))
    return selectComponent(op, isTriplet.size(), numTriplets, part);
  if (isTriplet.empty())
    return true;
  if (isTriplet.size() != part.rank)
    return op->emitOpError() << "indices number must match memref rank";
  part.rank = numTriplets;
  return true;
}

bool selectWithinElement(DesignateOp op, Part &part) {
  if (const size_t count = op.operands("substring").size(); count != 0) {
    if (!isa<fir::CharacterType>(part.element))
      return op->emitOpError()
             << "memref or component must have character type if substring indices are provided";
    if (count != 2)
      return op->emitOpError() << "substring must contain 2 indices when provided";
    part.isDescriptor = false;
  }
  if (op.hasAttr("complex_part")) {
    if (!fir::isComplex(part.element))
      return op->emitOpError()
             << "memref or component must have complex type if complex_part is provided";
    part = {cast<ComplexType>(part.element).getElementType(), part.rank};
  }
  return true;
}

bool verifyResult(DesignateOp op, const Part &part) {
  const Type type = op.result().getType(), element = getFortranElementType(type);
  if (getFortranShape(type).size() != part.rank)
    return op->emitOpError() << "result type rank is not consistent with operands, expected rank "
                             << part.rank;
  const bool areStrings = isa<fir::CharacterType>(element) && isa<fir::CharacterType>(part.element);
  if (element != part.element && !areStrings)
    return op->emitOpError() << "result element type is not consistent with operands, expected "
                             << part.element;
  if (isBoxAddressType(type))
    return part.isDescriptor ||
           op->emitOpError() << "result type must only be a box address type if it designates a "
                                "component that is a fir.box or fir.class and if there are no "
                                "indices, substrings, and complex part";
  const Value shape = op.operand("shape");
  if (static_cast<bool>(shape) != (part.rank != 0))
    return op->emitOpError() << "shape must be provided if and only if the result is an array that "
                                "is not a box address";
  if (shape && !isShapeOfRank(shape, part.rank))
    return op->emitOpError()
           << "shape must be a fir.shape or fir.shapeshift with the rank of the result";
  return verifyLengthCount(op, part.element, op.operands("typeparams").size());
}

} // namespace

std::vector<Subscript> DesignateOp::getSubscripts() const {
  const ValueRange indices = operands("indices");
  std::vector<Subscript> subscripts;
  size_t next = 0;
  for (const int64_t isTriplet : attr<DenseArrayAttr>("is_triplet").getValues()) {
    Subscript &subscript = subscripts.emplace_back(Subscript{indices[next++]});
    if (isTriplet != 0) {
      subscript.last = indices[next++];
      subscript.step = indices[next++];
    }
  }
  return subscripts;
}

bool DesignateOp::parse(AsmParser &parser, OpState &state) {
  Context &context = parser.getContext();
  OperandNames operands;
  SmallVector<int64_t> isTriplet;
  size_t counted = 0;
  const auto endGroup = [&](bool parsed) {
    state.groupSizes.push_back(operands.size() - std::exchange(counted, operands.size()));
    return parsed;
  };
  if (!endGroup(parseOperandInto(parser, operands)) ||
      (parser.accept("{") &&
       !(parseNamedAttribute(parser, state, "component") && parser.expect("}"))) ||
      !endGroup(!parser.accept("<") ||
                (parseOperandInto(parser, operands) && parser.expect(">"))) ||
      !endGroup(!parser.accept("(") || parseSubscripts(parser, operands, isTriplet)) ||
      !endGroup(!parser.accept("substr") || parseOperandsInto(parser, operands)))
    return false;
  state.addAttribute("is_triplet", DenseArrayAttr::get(IntegerType::get(context, 1), isTriplet));
  if (const bool isImaginary = parser.accept("imag"); isImaginary || parser.accept("real"))
    state.addAttribute("complex_part", IntegerAttr::getBool(context, isImaginary));
  return endGroup(!parser.accept("shape") || parseOperandInto(parser, operands)) &&
         endGroup(!parser.accept("typeparams") || parseOperandsInto(parser, operands)) &&
         parseFunctionalTail(parser, operands, state);
}

void DesignateOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("memref");
  if (hasAttr("component"))
    printer << '{' << attr("component") << '}';
  if (const Value shape = operand("component_shape"))
    printer << " <" << shape << '>';
  printer << ' ';
  if (const std::vector<Subscript> subscripts = getSubscripts(); !subscripts.empty()) {
    printer << '(';
    printSeparated(printer, subscripts.size(), [&](size_t index) {
      const Subscript &subscript = subscripts[index];
      printer << subscript.first;
      if (subscript.isTriplet())
        printer << ':' << subscript.last << ':' << subscript.step;
    });
    printer << ')';
  }
  if (!operands("substring").empty())
    printer << " substr " << operands("substring");
  printer << ' ';
  if (const auto part = attr<IntegerAttr>("complex_part"))
    printer << (part.getInt() != 0 ? "imag" : "real");
  if (const Value shape = operand("shape"))
    printer << " shape " << shape;
  if (!operands("typeparams").empty())
    printer << " typeparams " << operands("typeparams");
  printFunctionalTail(printer, op,
                      {"operandSegmentSizes", "component", "is_triplet", "complex_part"});
}

bool DesignateOp::verify() const {
  const Type base = operand("memref").getType();
  Part part = {getFortranElementType(base), getFortranShape(base).size()};
  return selectElements(*this, part) && selectWithinElement(*this, part) &&
         verifyResult(*this, part);
}

} // namespace abies::hlfir
