// `fir.coordinate_of`, whose steps are a mix of operands and named fields.
#include "abies/dialects/FIRMemoryOps.h"
#include "abies/dialects/FIRValueOps.h"
#include "dialects/common/Declaring.h"
#include "dialects/fir/Shared.h"

namespace abies::fir {
namespace {

/// Calls `visit` with each step until it returns false.
template <typename Visitor> bool forEachStep(CoordinateOp op, Visitor visit) {
  const ValueRange values = op.operands("coor");
  const auto fields = op.attr<DenseArrayAttr>("field_indices");
  const size_t count = fields ? fields.getValues().size() : values.size();
  for (size_t index = 0, next = 0; index < count; ++index) {
    const auto field =
        static_cast<int32_t>(fields ? fields.getValues()[index] : CoordinateOp::kDynamicIndex);
    if (!visit(field == CoordinateOp::kDynamicIndex ? Coordinate{values[next++]}
                                                    : Coordinate{{}, field}))
      return false;
  }
  return true;
}

/// The fields of a path are looked up from one record to the next, past any subscripts.
bool verifyFields(CoordinateOp op) {
  const auto fields = op.attr<DenseArrayAttr>("field_indices");
  if (!fields)
    return true;
  size_t numValues = 0;
  Type type = op.operand("ref").getType();
  for (const int64_t field : fields.getValues()) {
    if (field == CoordinateOp::kDynamicIndex) {
      ++numValues;
      continue;
    }
    const auto record = dyn_cast<RecordType>(getScalarType(type));
    if (!record || static_cast<size_t>(field) >= record.getNumFields())
      return op->emitOpError() << "field index " << field << " names no component";
    type = record.getFieldType(field);
  }
  return numValues == op.operands("coor").size() ||
         op->emitOpError() << "field_indices does not match the operands";
}

/// Without a descriptor, the type alone must give the position of each part.
bool verifyPointee(CoordinateOp op, Type pointee) {
  if (const auto array = dyn_cast<SequenceType>(pointee)) {
    if (array.isAssumedRank())
      return op->emitOpError() << "cannot find coordinate in unknown shape";
    const List<int64_t> leading = array.getShape().slice(0, array.getRank() - 1);
    if (!leading.empty() &&
        (hasDynamicSize(array.getElementType()) ||
         std::count(leading.begin(), leading.end(), SequenceType::kUnknownExtent) != 0))
      return op->emitOpError() << "cannot find coordinate with unknown extents";
    return true;
  }
  const auto character = dyn_cast<CharacterType>(pointee);
  return isa<RecordType, TupleType>(pointee) || isComplex(pointee) ||
         (character && character.getLength() != 1) ||
         op->emitOpError() << "cannot apply to this element type";
}

/// Follows the steps through the type for as long as the type of each part is certain.
class PathChecker {
public:
  explicit PathChecker(CoordinateOp op)
      : op(op), type(getReferencedType(op.operand("ref").getType())) {}

  bool step(Coordinate coordinate) {
    if (!type)
      return true;
    if (const auto length = coordinate.value.getDefiningOp<LenParamIndexOp>())
      return stepToLength(length);
    if (const auto field = coordinate.value.getDefiningOp<FieldIndexOp>())
      return stepToField(field);
    if (const auto array = dyn_cast<SequenceType>(type)) {
      if (array.isAssumedRank())
        return op->emitOpError() << "cannot apply to array of unknown rank";
      if (++subscripts == array.getRank()) {
        subscripts = 0;
        type = array.getElementType();
      }
    } else if (const auto character = dyn_cast<CharacterType>(type)) {
      return stepToCharacter(character);
    } else if (isComplex(type)) {
      type = cast<ComplexType>(type).getElementType();
    } else if (isa<RecordType, TupleType>(type)) {
      const auto record = dyn_cast<RecordType>(type);
      const bool isKnown = record && !coordinate.value &&
                           static_cast<size_t>(coordinate.field) < record.getNumFields();
      type = isKnown ? record.getFieldType(coordinate.field) : Type();
    } else {
      return op->emitOpError() << "invalid parameters (too many)";
    }
    return true;
  }

private:
  bool stepToLength(LenParamIndexOp length) {
    if (op->getOperands().back() != length.result())
      return op->emitOpError() << "len_param_index must be last argument";
    if (op->getOperands().size() != 2)
      return op->emitOpError() << "too many operands for len_param_index case";
    return length.attr("on_type") == TypeAttr::get(type) ||
           op->emitOpError() << "len_param_index type not compatible with reference type";
  }

  bool stepToField(FieldIndexOp field) {
    const auto record = dyn_cast<RecordType>(type);
    if (!record)
      return op->emitOpError() << "field_index not applied to !fir.type";
    if (field.attr("on_type") != TypeAttr::get(type))
      return op->emitOpError() << "field_index type not compatible with reference type";
    const auto name = field.attr<StringAttr>("field_id");
    const int index = name ? record.findField(name.getValue()) : -1;
    type = index < 0 ? Type() : record.getFieldType(index);
    return true;
  }

  bool stepToCharacter(CharacterType character) {
    if (character.getLength() == 1)
      return op->emitOpError() << "cannot apply to character singleton";
    type = CharacterType::get(op->getContext(), character.getKind(), 1);
    return getPointeeType(op.result().getType()) == type || op->emitOpError()
                                                                << "character type mismatch";
  }

  CoordinateOp op;
  Type type;
  unsigned subscripts = 0;
};

} // namespace

std::vector<Coordinate> CoordinateOp::getIndices() const {
  std::vector<Coordinate> indices;
  forEachStep(*this, [&](Coordinate coordinate) {
    indices.push_back(coordinate);
    return true;
  });
  return indices;
}

bool CoordinateOp::parse(AsmParser &parser, OpState &state) {
  OperandNames operands;
  // Empty for a step that is an operand.
  SmallVector<std::string_view> names;
  // flang numbers the fields of a record that it prints without members, as its plugin has it do.
  SmallVector<int64_t> numbers;
  const auto parseStep = [&] {
    std::string_view &name = names.emplace_back();
    int64_t &number = numbers.emplace_back(-1);
    if (std::isdigit(static_cast<unsigned char>(parser.peek()))) {
      name = {parser.getPosition(), 1};
      return parser.parseInteger(number) && parser.expect(":") && parser.parseType();
    }
    return parser.peek() == '%' ? parseOperandInto(parser, operands)
                                : parseRecordName(parser, name);
  };
  if (!parseOperandInto(parser, operands) ||
      (parser.accept(",") && !parser.parseCommaSeparated(parseStep)) ||
      !parseFunctionalTail(parser, operands, state))
    return false;
  Type type = state.operands.front().getType();
  state.addAttribute("baseType", TypeAttr::get(type));
  if (names.size() + 1 == operands.size())
    return true;

  SmallVector<int64_t> fields;
  for (const std::string_view name : names) {
    const int64_t number = numbers[fields.size()];
    int64_t &field = fields.emplace_back(kDynamicIndex);
    if (name.empty())
      continue;
    const auto record = dyn_cast<RecordType>(getScalarType(type));
    if (!record)
      return parser.emitError(name.data()) << "base must be a derived type when field name appears";
    field = number < 0 ? record.findField(name) : number;
    if (field < 0 || field >= std::ssize(record.getFieldTypes()))
      return parser.emitError(name.data())
             << "field '" << name << "' does not belong to " << record;
    type = record.getFieldType(field);
  }
  state.addAttribute("field_indices", getI32Array(parser.getContext(), fields));
  return true;
}

void CoordinateOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("ref");
  Type type = operand("ref").getType();
  forEachStep(*this, [&](Coordinate coordinate) {
    printer << ", ";
    if (coordinate.value) {
      printer << coordinate.value;
    } else {
      const auto record = cast<RecordType>(getScalarType(type));
      printer << record.getFieldName(coordinate.field);
      type = record.getFieldType(coordinate.field);
    }
    return true;
  });
  printFunctionalTail(printer, op, {"baseType", "field_indices"});
}

bool CoordinateOp::verify() const {
  const Type pointee = getPointeeType(operand("ref").getType());
  if ((pointee && !verifyPointee(*this, pointee)) || !verifyFields(*this))
    return false;
  PathChecker checker(*this);
  return forEachStep(*this, [&](Coordinate coordinate) { return checker.step(coordinate); });
}

} // namespace abies::fir
