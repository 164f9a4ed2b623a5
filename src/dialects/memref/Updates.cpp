// Atomic updates, prefetches and DMA transfers.
#include "dialects/common/Declaring.h"
#include "dialects/memref/Layout.h"

namespace abies::memref {
namespace {

constexpr EnumDef atomicKinds = {{{"addf", 0},
                                  {"addi", 1},
                                  {"andi", 2},
                                  {"assign", 3},
                                  {"maximumf", 4},
                                  {"maxnumf", 5},
                                  {"maxs", 6},
                                  {"maxu", 7},
                                  {"minimumf", 8},
                                  {"minnumf", 9},
                                  {"mins", 10},
                                  {"minu", 11},
                                  {"mulf", 12},
                                  {"muli", 13},
                                  {"ori", 14},
                                  {"xori", 15}}};

/// One of two keywords, as the boolean attribute `name`.
bool parseChoice(AsmParser &parser, OpState &state, std::string_view name, std::string_view ifTrue,
                 std::string_view ifFalse) {
  const bool value = parser.accept(ifTrue);
  state.addAttribute(name, IntegerAttr::getBool(parser.getContext(), value));
  return value || parser.expect(ifFalse);
}

/// Takes a memref and an index for each of its dimensions from the front. False if they are not
/// there.
bool takePlace(ValueRange &values, Place &place) {
  const auto type = dyn_cast<MemRefType>(values.empty() ? Type() : values.front().getType());
  if (!type || values.size() <= type.getRank())
    return false;
  place = {values.front(), values.slice(1, type.getRank())};
  values = values.dropFront(1 + type.getRank());
  return true;
}

bool split(ValueRange values, DmaStartOp::Parts &parts) {
  if (!takePlace(values, parts.source) || !takePlace(values, parts.target) || values.empty())
    return false;
  parts.count = values.front();
  parts.runs = values.dropFront();
  return takePlace(parts.runs, parts.tag) && (parts.runs.empty() || parts.runs.size() == 2);
}

} // namespace

constinit const AttrConstraint atomicKindAttr =
    keywordAttr<atomicKinds, 64>("a kind of atomic update");

bool verifyIndices(Operation *op, Value memref, size_t count) {
  const size_t rank = cast<MemRefType>(memref.getType()).getRank();
  return count == rank || op->emitOpError() << "requires " << rank
                                            << " indices, one for each dimension of its memref";
}

bool suits(AtomicKind kind, Type type) {
  const bool isOfFloats =
      std::string_view(atomicKinds.cases.begin()[static_cast<size_t>(kind)].keyword).ends_with('f');
  return kind == AtomicKind::Assign ||
         (isOfFloats ? isa<FloatType>(type)
                     : anySignlessInteger.accepts(type) || isa<IndexType>(type));
}

bool AtomicRMWOp::verify() const {
  if (!suits(getKind(), result().getType()))
    return op->emitOpError() << "has a kind of update that does not apply to "
                             << result().getType();
  return verifyIndices(op, operand("memref"), operands("indices").size());
}

bool GenericAtomicRMWOp::verifyRegions() const {
  const Block *body = op->getRegion().front();
  const Type type = result().getType();
  if (body->getArguments().getTypes() != std::vector{type} ||
      body->back()->getOperand(0).getType() != type)
    return op->emitOpError() << "expects its region to take and to yield one value of type "
                             << type;
  return verifyIndices(op, operand("memref"), operands("indices").size());
}

bool parsePrefetchHints(AsmParser &parser, OpState &state) {
  return parser.expect(",") && parseChoice(parser, state, "isWrite", "write", "read") &&
         parser.expect(",") && parser.expect("locality") && parser.expect("<") &&
         parseNamedAttribute(parser, state, "localityHint",
                             IntegerType::get(parser.getContext(), 32)) &&
         parser.expect(">") && parser.expect(",") &&
         parseChoice(parser, state, "isDataCache", "data", "instr");
}

void printPrefetchHints(AsmPrinter &printer, Operation *op) {
  const auto get = [&](std::string_view name) { return op->getAttr<IntegerAttr>(name).getInt(); };
  printer << (get("isWrite") != 0 ? ", write" : ", read") << ", locality<" << get("localityHint")
          << (get("isDataCache") != 0 ? ">, data" : ">, instr");
  printer.printAttrDict(op, {"map", "isWrite", "localityHint", "isDataCache"});
  printer << " : " << op->getOperand(0).getType();
}

bool PrefetchOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand memref;
  if (!parser.parseOperand(memref) || !parseIndices(parser, "[]", state.operands) ||
      !parsePrefetchHints(parser, state))
    return false;
  const Type type = parseAttrDictAndType(parser, state);
  return type && insertOperand(parser, state, 0, memref, type);
}

void PrefetchOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("memref") << '[' << operands("indices") << ']';
  printPrefetchHints(printer, op);
}

bool PrefetchOp::verify() const {
  return verifyIndices(op, operand("memref"), operands("indices").size());
}

bool parseDmaTail(AsmParser &parser, OpState &state, List<PendingMemRef> memrefs) {
  while (parser.accept(","))
    if (!parseOperandOfType(parser, IndexType::get(parser.getContext()), state.operands))
      return false;
  if (!parser.parseOptionalAttrDict(state.attributes))
    return false;
  for (size_t index = 0; index < memrefs.size(); ++index) {
    const Type type = parser.expect(index == 0 ? ":" : ",") ? parser.parseType() : Type();
    if (!type ||
        !insertOperand(parser, state, memrefs[index].position + index, memrefs[index].name, type))
      return false;
  }
  return true;
}

bool verifyDmaTypes(Operation *op, bool isWellFormed, List<Place> places) {
  const auto isIndex = [](Type type) { return isa<IndexType>(type); };
  if (isWellFormed &&
      std::ranges::count_if(op->getOperands().getTypes(), isIndex) + places.size() ==
          op->getOperands().size() &&
      (places.size() == 1 || getElementTypeOf(places[0].memref.getType()) ==
                                 getElementTypeOf(places[1].memref.getType())))
    return true;
  return op->emitOpError() << "expects memrefs of one element type, a tag, their subscripts, a "
                              "count, and two or no stride operands";
}

DmaStartOp::Parts DmaStartOp::getParts() const {
  Parts parts;
  split(op->getOperands(), parts);
  return parts;
}

bool DmaStartOp::parse(AsmParser &parser, OpState &state) {
  SmallVector<PendingMemRef> memrefs;
  const auto parsePlace = [&] {
    memrefs.push_back({{}, state.operands.size()});
    return parser.parseOperand(memrefs.back().name) && parseIndices(parser, "[]", state.operands);
  };
  return parsePlace() && parser.expect(",") && parsePlace() && parser.expect(",") &&
         parseOperandOfType(parser, IndexType::get(parser.getContext()), state.operands) &&
         parser.expect(",") && parsePlace() && parseDmaTail(parser, state, memrefs);
}

void DmaStartOp::print(AsmPrinter &printer) const {
  const auto [source, target, count, tag, runs] = getParts();
  printer << ' ' << source.memref << '[' << source.indices << "], " << target.memref << '['
          << target.indices << "], " << count << ", " << tag.memref << '[' << tag.indices
          << (runs.empty() ? "]" : "], ") << runs;
  printer.printAttrDict(op);
  printer << " : ";
  printer.printTypesOf({source.memref, target.memref, tag.memref});
}

bool DmaStartOp::verify() const {
  Parts parts;
  const bool isWellFormed = split(op->getOperands(), parts);
  return verifyDmaTypes(op, isWellFormed, {parts.source, parts.target, parts.tag});
}

} // namespace abies::memref
