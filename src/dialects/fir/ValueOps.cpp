// The syntax, verifiers and folders of the operations in FIRValueOps.h, apart from conversions.
#include "abies/dialects/FIRValueOps.h"
#include "abies/ir/ShapedTypes.h"
#include "dialects/common/Declaring.h"
#include "dialects/fir/Shared.h"

namespace abies::fir {
namespace {

/// `name, type(lengths) : types`.
bool parseMemberIndex(AsmParser &parser, OpState &state, Type resultType) {
  std::string_view name;
  if (!parseRecordName(parser, name) || !parser.expect(","))
    return false;
  const TextPosition start = parser.getPosition();
  const Type record = parser.parseType();
  if (!record)
    return false;
  if (!isa<RecordType>(record))
    return parser.emitError(start) << "expected a derived type";
  state.addAttribute("field_id", StringAttr::get(parser.getContext(), name));
  state.addAttribute("on_type", TypeAttr::get(record));
  state.resultTypes.push_back(resultType);
  if (!parser.accept("("))
    return true;
  // flang reads the types inside the parentheses but prints them outside, so both are taken.
  OperandNames lengths;
  std::vector<Type> types;
  if (!parseOperandsInto(parser, lengths))
    return false;
  const bool closed = parser.accept(")");
  return parser.expect(":") && parser.parseTypeList(types) && (closed || parser.expect(")")) &&
         parser.resolve(lengths, types, state.operands);
}

template <typename MemberIndex> void printMemberIndex(AsmPrinter &printer, MemberIndex op) {
  printer << ' ' << op.attr("field_id").textParam() << ", " << op.attr("on_type");
  if (op->getOperands().empty())
    return;
  printer << '(' << op->getOperands() << ") : ";
  printer.printTypesOf(op->getOperands());
}

/// The generic form can say things that the custom form has no place for.
bool verifyMemberIndex(Operation *op, Type resultType) {
  const auto name = op->getAttr<StringAttr>("field_id");
  const auto record = op->getAttr<TypeAttr>("on_type");
  if (!isRecordName(name.getValue()))
    return op->emitOpError() << "field_id " << name << " cannot be the name of a member";
  if (!isa<RecordType>(record.getValue()))
    return op->emitOpError() << "on_type must be a derived type";
  return op->getResult().getType() == resultType ||
         op->emitOpError() << "must have a result of type " << resultType;
}

bool parseIntegerTuple(AsmParser &parser, SmallVector<int64_t> &values) {
  return parser.parseDelimited("(", ")",
                               [&] { return parser.parseInteger(values.emplace_back()); });
}

/// The characters of a `fir.string_lit`, as a string or as a list of codes.
Attribute getCharacters(Operation *op) {
  const Attribute text = op->getAttr("value");
  return text ? text : op->getAttr("xlist");
}

/// The type of a part of a record, tuple, string, vector or complex number; null if there is none.
Type getPartType(Type type, int64_t position) {
  const auto inRange = [&](int64_t count) { return position >= 0 && position < count; };
  if (const auto record = dyn_cast<RecordType>(type))
    return inRange(static_cast<int64_t>(record.getNumFields())) ? record.getFieldType(position)
                                                                : Type();
  if (const auto tuple = dyn_cast<TupleType>(type))
    return inRange(static_cast<int64_t>(tuple.size())) ? tuple.getType(position) : Type();
  if (const auto character = dyn_cast<CharacterType>(type))
    return inRange(character.getLength())
               ? CharacterType::get(type.getContext(), character.getKind(), 1)
               : Type();
  if (const auto vector = dyn_cast<VectorType>(type))
    return inRange(vector.getLength()) ? vector.getElementType() : Type();
  return isComplex(type) && inRange(2) ? cast<ComplexType>(type).getElementType() : Type();
}

} // namespace

bool resolveAggregatePath(Type aggregate, ArrayAttr coor, std::vector<int64_t> &path) {
  size_t dimension = 0;
  for (const Attribute step : coor.getValue()) {
    if (isa<TypeAttr>(step))
      continue;
    int64_t position = -1;
    if (const auto integer = dyn_cast<IntegerAttr>(step))
      position = integer.getInt();
    else if (isa<StringAttr>(step) && isa<RecordType>(aggregate))
      position = cast<RecordType>(aggregate).findField(step.textParam());
    path.push_back(position);

    const auto array = dyn_cast<SequenceType>(aggregate);
    if (!array) {
      aggregate = getPartType(aggregate, position);
    } else if (array.isAssumedRank() || position < 0 || position >= array.getShape()[dimension]) {
      return false;
    } else if (++dimension == array.getRank()) {
      dimension = 0;
      aggregate = array.getElementType();
    }
    if (!aggregate)
      return false;
  }
  return dimension == 0;
}

std::vector<uint32_t> StringLitOp::getCodes() const {
  std::vector<uint32_t> codes;
  const Attribute characters = getCharacters(op);
  if (const auto elements = dyn_cast<DenseElementsAttr>(characters)) {
    for (int64_t index = 0; index < elements.getNumElements(); ++index)
      codes.push_back(static_cast<uint32_t>(elements.getBits(index).low));
  } else if (const auto array = dyn_cast<ArrayAttr>(characters)) {
    for (const Attribute code : array.getValue())
      codes.push_back(static_cast<uint32_t>(cast<IntegerAttr>(code).getUInt()));
  } else {
    for (const char byte : characters.textParam())
      codes.push_back(static_cast<unsigned char>(byte));
  }
  return codes;
}

bool StringLitOp::parse(AsmParser &parser, OpState &state) {
  Context &context = parser.getContext();
  const TextPosition start = parser.getPosition();
  const Attribute characters = parser.parseAttribute();
  if (!characters)
    return false;
  if (!isa<StringAttr, ArrayAttr, DenseElementsAttr>(characters))
    return parser.emitError(start) << "found an invalid constant";
  int64_t size = 0;
  if (!parser.expect("(") || !parser.parseInteger(size) || !parser.expect(")") ||
      !parser.expect(":"))
    return false;
  const TextPosition typeStart = parser.getPosition();
  const Type type = parser.parseType();
  if (!type)
    return false;
  if (!isa<CharacterType>(type))
    return parser.emitError(typeStart) << "must have character type";
  state.addAttribute(isa<StringAttr>(characters) ? "value" : "xlist", characters);
  state.addAttribute("size", IntegerAttr::get(makeInteger<64>(context), size));
  state.resultTypes.push_back(
      CharacterType::get(context, cast<CharacterType>(type).getKind(), size));
  return true;
}

void StringLitOp::print(AsmPrinter &printer) const {
  printer << ' ' << getCharacters(op) << '(' << op->getAttr<IntegerAttr>("size").getInt()
          << ") : " << result().getType();
}

bool StringLitOp::verify() const {
  const auto size = op->getAttr<IntegerAttr>("size");
  if (!size || size.getInt() < 0)
    return op->emitOpError() << "size must be non-negative";
  const Attribute characters = getCharacters(op);
  if (!isa<StringAttr, ArrayAttr, DenseElementsAttr>(characters))
    return op->emitOpError() << "has unexpected attribute";
  const auto type = cast<CharacterType>(result().getType());
  if (type != CharacterType::get(op->getContext(), type.getKind(), size.getInt()))
    return op->emitOpError() << "size must be the length of the result";
  const auto elements = dyn_cast<DenseElementsAttr>(characters);
  return isa<StringAttr>(characters) || isArrayOf<IntegerAttr>(characters) ||
         (elements && isAnyInteger(elements.getElementType())) ||
         op->emitOpError() << "values in initializer must be integers";
}

FoldResult ExtractValueOp::fold(List<Attribute>) const {
  const auto insertion = operand("adt").getDefiningOp<InsertValueOp>();
  if (!insertion || insertion.attr("coor") != attr("coor") ||
      insertion.operand("val").getType() != result().getType())
    return {};
  return insertion.operand("val");
}

std::vector<int64_t> InsertOnRangeOp::getBounds() const {
  const auto elements = attr<DenseElementsAttr>("coor");
  std::vector<int64_t> bounds(elements.getNumElements());
  for (size_t index = 0; index < bounds.size(); ++index)
    bounds[index] = elements.getInt(static_cast<int64_t>(index));
  return bounds;
}

bool InsertOnRangeOp::parse(AsmParser &parser, OpState &state) {
  OperandNames operands;
  SmallVector<int64_t> first, last;
  if (!parseOperandInto(parser, operands) || !parser.expect(",") ||
      !parseOperandInto(parser, operands) || !parser.expect("from") ||
      !parseIntegerTuple(parser, first) || !parser.expect("to") || !parseIntegerTuple(parser, last))
    return false;
  if (first.size() != last.size() || first.empty())
    return parser.emitError(operands.front().position())
           << "both ends of the range need a subscript for each dimension";
  const Type index = IndexType::get(parser.getContext());
  SmallVector<Attribute> bounds;
  for (size_t dimension = 0; dimension < first.size(); ++dimension) {
    bounds.push_back(IntegerAttr::get(index, first[dimension]));
    bounds.push_back(IntegerAttr::get(index, last[dimension]));
  }
  state.addAttribute(
      "coor", DenseElementsAttr::get(
                  RankedTensorType::get({static_cast<int64_t>(bounds.size())}, index), bounds));
  return parseFunctionalTail(parser, operands, state);
}

void InsertOnRangeOp::print(AsmPrinter &printer) const {
  const std::vector<int64_t> bounds = getBounds();
  printer << ' ' << op->getOperands() << " from (";
  printSeparated(printer, bounds.size() / 2, [&](size_t index) { printer << bounds[2 * index]; });
  printer << ") to (";
  printSeparated(printer, bounds.size() / 2,
                 [&](size_t index) { printer << bounds[2 * index + 1]; });
  printer << ')';
  printFunctionalTail(printer, op, {"coor"});
}

bool InsertOnRangeOp::verify() const {
  if (hasDynamicSize(operand("seq").getType()))
    return op->emitOpError() << "must have constant shape and size";
  const auto bounds = attr<DenseElementsAttr>("coor");
  const int64_t count = bounds.getNumElements();
  if (count < 2 || count % 2 != 0)
    return op->emitOpError() << "has uneven number of values in ranges";
  if (count / 2 > cast<SequenceType>(operand("seq").getType()).getRank())
    return op->emitOpError() << "has more ranges than the array has dimensions";
  // The last dimension is the most significant.
  bool isOrdered = false;
  for (int64_t index = count - 2; index >= 0; index -= 2) {
    const int64_t first = bounds.getInt(index), last = bounds.getInt(index + 1);
    if (first < 0 || last < 0)
      return op->emitOpError() << "negative range bound";
    if (!isOrdered && first > last)
      return op->emitOpError() << "empty range";
    isOrdered = isOrdered || first < last;
  }
  return true;
}

bool FieldIndexOp::verify() const {
  return verifyMemberIndex(op, FieldType::get(op->getContext()));
}
bool FieldIndexOp::parse(AsmParser &parser, OpState &state) {
  return parseMemberIndex(parser, state, FieldType::get(parser.getContext()));
}
void FieldIndexOp::print(AsmPrinter &printer) const { printMemberIndex(printer, *this); }

bool LenParamIndexOp::verify() const {
  return verifyMemberIndex(op, LenType::get(op->getContext()));
}
bool LenParamIndexOp::parse(AsmParser &parser, OpState &state) {
  return parseMemberIndex(parser, state, LenType::get(parser.getContext()));
}
void LenParamIndexOp::print(AsmPrinter &printer) const { printMemberIndex(printer, *this); }

bool TypeDescOp::parse(AsmParser &parser, OpState &state) {
  const Type type = parser.parseType();
  if (!type)
    return false;
  state.addAttribute("in_type", TypeAttr::get(type));
  state.resultTypes.push_back(TypeDescType::get(type));
  return parser.parseOptionalAttrDict(state.attributes);
}

void TypeDescOp::print(AsmPrinter &printer) const {
  printer << ' ' << getInType();
  printer.printAttrDict(op, {"in_type"});
}

bool TypeDescOp::verify() const {
  const auto type = dyn_cast<TypeDescType>(result().getType());
  if (!type)
    return op->emitOpError() << "must be !fir.tdesc type";
  return type.getElementType() == getInType() || op->emitOpError() << "wrapped type mismatched";
}

bool CmpcOp::parse(AsmParser &parser, OpState &state) {
  Context &context = parser.getContext();
  const TextPosition start = parser.getPosition();
  std::string keyword;
  if (!parser.parseString(keyword))
    return false;
  const std::initializer_list<EnumCase> &cases = arith::cmpFPredicateAttr.enumeration->cases;
  const auto *predicate = std::find_if(
      cases.begin(), cases.end(), [&](const EnumCase &known) { return known.keyword == keyword; });
  if (predicate == cases.end())
    return parser.emitError(start) << "unknown comparison predicate \"" << keyword << '"';
  state.addAttribute("predicate", IntegerAttr::get(makeInteger<64>(context), predicate->value));
  state.resultTypes.push_back(makeInteger<1>(context));

  OperandNames operands;
  const Type type = parser.expect(",") && parseOperandsInto(parser, operands)
                        ? parseAttrDictAndType(parser, state)
                        : Type();
  return type && parser.resolve(operands, {type, type}, state.operands);
}

void CmpcOp::print(AsmPrinter &printer) const {
  const EnumCase *cases = arith::cmpFPredicateAttr.enumeration->cases.begin();
  printer << " \"" << cases[static_cast<size_t>(getPredicate())].keyword << "\", "
          << op->getOperands();
  // flang prints this one attribute even when it has its default value.
  if (attr("fastmath") == arith::getNoFastMath(op->getContext()) &&
      op->getDiscardableAttrs().size() == 1)
    printer << " {fastmath = " << attr("fastmath") << '}';
  else
    printer.printAttrDict(op, {"predicate"});
  printer << " : " << operand("lhs").getType();
}

bool CmpcOp::verify() const {
  return arith::cmpFPredicateAttr.accepts(op->getAttr("predicate")) ||
         op->emitOpError() << "requires a comparison predicate";
}

} // namespace abies::fir
