// The affine operations that compute indices or address memory, and the list of the dialect.
#include "abies/dialects/SCF.h"
#include "dialects/affine/Shared.h"
#include "dialects/memref/Layout.h"

namespace abies::affine {
namespace {

bool parseApplication(AsmParser &parser, OpState &state) {
  state.resultTypes.push_back(IndexType::get(parser.getContext()));
  return parseMapAndInputs(parser, state, "map") && parser.parseOptionalAttrDict(state.attributes);
}

void printApplication(AsmPrinter &printer, Operation *op) {
  const auto map = op->getAttr<AffineMap>("map");
  printInputs(printer << ' ' << map, op->getOperands(), map.getNumDims());
  printer.printAttrDict(op, {"map"});
}

bool verifyApplication(Operation *op) {
  const auto map = op->getAttr<AffineMap>("map");
  if (map.getNumResults() == 0 || (isa<ApplyOp>(op) && map.getNumResults() > 1))
    return op->emitOpError() << "cannot take its value from a map of " << map.getNumResults()
                             << " results";
  return verifyInputs(op, countInputs(map), op->getOperands().size());
}

template <typename Conversion> bool verifyBasis(Conversion op, size_t numDigits) {
  const auto basis = op.template attr<DenseArrayAttr>("static_basis");
  if (!verifyMixedList(op, basis, op.operands("dynamic_basis")))
    return false;
  const size_t numSizes = basis.getValues().size();
  const auto isValid = [](int64_t size) { return size > 0 || size == ShapedType::kDynamic; };
  return (numDigits > 0 && (numDigits == numSizes || numDigits == numSizes + 1) &&
          std::ranges::all_of(basis.getValues(), isValid)) ||
         op->emitOpError()
             << "expects a positive size in its basis for each index but perhaps the first";
}

/// `%memref[%i + 1, %j]`. The memref is left for when its type is known.
bool parsePlace(AsmParser &parser, OpState &state, UnresolvedOperand &memref,
                std::string_view name = "map") {
  MapOfValues map;
  return parser.parseOperand(memref) &&
         parser.parseDelimited("[", "]", [&] { return map.parseResult(parser); }) &&
         map.finish(parser, state, name);
}

void printPlace(AsmPrinter &printer, Value memref, Attribute map, ValueRange inputs) {
  printMapOfValues(printer << ' ' << memref << '[', cast<AffineMap>(map), inputs);
  printer << ']';
}

bool parseAccess(AsmParser &parser, OpState &state, bool isStore, bool isOfVector) {
  UnresolvedOperand value, memref;
  if ((isStore && !(parser.parseOperand(value) && parser.expect(","))) ||
      !parsePlace(parser, state, memref))
    return false;
  const Type type = parseAttrDictAndType(parser, state);
  if (!type || !insertOperand(parser, state, 0, memref, type))
    return false;
  // If it is no memref, the verifier will say so.
  Type accessed = isa<MemRefType>(type) ? memref::getElementTypeOf(type) : type;
  if (isOfVector && !(parser.expect(",") && (accessed = parser.parseType())))
    return false;
  if (isStore)
    return insertOperand(parser, state, 0, value, accessed);
  state.resultTypes.push_back(accessed);
  return true;
}

template <typename Access> Value getAccessed(Access op) {
  return op->getResults().empty() ? op->getOperand(0) : op->getResult();
}

template <typename Access> void printAccess(AsmPrinter &printer, Access op) {
  if (op->getResults().empty())
    printer << ' ' << getAccessed(op) << ',';
  printPlace(printer, op.operand("memref"), op.attr("map"), op.operands("indices"));
  printer.printAttrDict(op, {"map"});
  printer << " : " << op.operand("memref").getType();
  if (isa<VectorLoadOp, VectorStoreOp>(op))
    printer << ", " << getAccessed(op).getType();
}

template <typename Access> bool verifyAccess(Access op) {
  const auto map = op.template attr<AffineMap>("map");
  return memref::verifyIndices(op, op.operand("memref"), map.getNumResults()) &&
         verifyInputs(op, countInputs(map), op.operands("indices").size());
}

template <typename Access> bool verifyVectorAccess(Access op) {
  const auto base = cast<MemRefType>(op.operand("memref").getType());
  const auto vector = cast<VectorType>(getAccessed(op).getType());
  if (base.getElementType() != vector.getElementType() || vector.getRank() > base.getRank())
    return op->emitOpError()
           << "requires a vector of the memref's elements, with no more dimensions";
  return verifyAccess(op);
}

constexpr std::string_view kDmaMaps[] = {"src_map", "dst_map", "tag_map"};

List<std::string_view> getDmaMapNames(const OpDef &def) {
  return List<std::string_view>(kDmaMaps, 3).dropFront(&def == &dmaWaitDef ? 2 : 0);
}

bool parseDma(AsmParser &parser, OpState &state) {
  SmallVector<memref::PendingMemRef> memrefs;
  for (const std::string_view map : getDmaMapNames(*state.info->def)) {
    memrefs.push_back({{}, state.operands.size()});
    if ((memrefs.size() > 1 && !parser.expect(",")) ||
        !parsePlace(parser, state, memrefs.back().name, map))
      return false;
  }
  return memref::parseDmaTail(parser, state, memrefs);
}

void printDma(AsmPrinter &printer, Operation *op) {
  const auto [maps, places, rest] = splitDmaOperands(op);
  SmallVector<Value> memrefs;
  for (const memref::Place &place : places) {
    printPlace(printer, place.memref, maps[memrefs.size()], place.indices);
    printer << ',';
    memrefs.push_back(place.memref);
  }
  printer << ' ' << rest;
  printer.printAttrDict(op, getDmaMapNames(op->getDef()));
  printer << " : ";
  printer.printTypesOf(memrefs);
}

bool verifyDma(Operation *op) {
  const auto [maps, places, rest] = splitDmaOperands(op);
  const bool isWellFormed = places.size() == getDmaMapNames(op->getDef()).size() &&
                            (rest.size() == 1 || (rest.size() == 3 && isa<DmaStartOp>(op)));
  return memref::verifyDmaTypes(op, isWellFormed, places);
}

} // namespace

bool parseInputs(AsmParser &parser, OpState &state, unsigned numDims, unsigned numSymbols) {
  const TextPosition position = parser.getPosition();
  const size_t start = state.operands.size();
  if (!parseIndices(parser, "()", state.operands))
    return false;
  const size_t dimsEnd = state.operands.size();
  if (parser.peek() == '[' && !parseIndices(parser, "[]", state.operands))
    return false;
  return (dimsEnd - start == numDims && state.operands.size() - dimsEnd == numSymbols) ||
         parser.emitError(position) << "expects operands for " << numDims << " dimensions and for "
                                    << numSymbols << " symbols";
}

void printInputs(AsmPrinter &printer, ValueRange inputs, unsigned numDims) {
  printer << '(' << inputs.slice(0, numDims) << ')';
  if (inputs.size() > numDims)
    printer << '[' << inputs.dropFront(numDims) << ']';
}

bool parseMapAndInputs(AsmParser &parser, OpState &state, std::string_view name) {
  const TextPosition position = parser.getPosition();
  if (!parseNamedAttribute(parser, state, name))
    return false;
  const auto map = dyn_cast<AffineMap>(state.attributes.back().value);
  if (!map)
    return parser.emitError(position) << "expected an affine map before the operands";
  return parseInputs(parser, state, map.getNumDims(), map.getNumSymbols());
}

bool MapOfValues::parseResult(AsmParser &parser) {
  return static_cast<bool>(
      results.emplace_back(dyn_cast<AffineExpr>(parser.parseAffineExprOfValues(dims, symbols))));
}

bool MapOfValues::finish(AsmParser &parser, OpState &state, std::string_view name) const {
  Context &context = parser.getContext();
  state.addAttribute(name, AffineMap::get(context, dims.size(), symbols.size(), results));
  const auto resolve = [&](const UnresolvedOperand &input) {
    return parser.resolve(input, IndexType::get(context), state.operands);
  };
  return std::ranges::all_of(dims, resolve) && std::ranges::all_of(symbols, resolve);
}

void printMapOfValues(AsmPrinter &printer, AffineMap map, ValueRange inputs) {
  printSeparated(printer, map.getNumResults(), [&](size_t index) {
    printer.printAffineExprOfValues(map.getResult(index), inputs.slice(0, map.getNumDims()),
                                    inputs.dropFront(map.getNumDims()));
  });
}

bool verifyInputs(Operation *op, size_t expected, size_t count) {
  return count == expected ||
         op->emitOpError() << "must have one operand for each dimension and symbol, which makes "
                           << expected;
}

bool ApplyOp::parse(AsmParser &parser, OpState &state) { return parseApplication(parser, state); }
void ApplyOp::print(AsmPrinter &printer) const { printApplication(printer, op); }
bool ApplyOp::verify() const { return verifyApplication(op); }

bool MinOp::parse(AsmParser &parser, OpState &state) { return parseApplication(parser, state); }
void MinOp::print(AsmPrinter &printer) const { printApplication(printer, op); }
bool MinOp::verify() const { return verifyApplication(op); }

bool MaxOp::parse(AsmParser &parser, OpState &state) { return parseApplication(parser, state); }
void MaxOp::print(AsmPrinter &printer) const { printApplication(printer, op); }
bool MaxOp::verify() const { return verifyApplication(op); }

bool DelinearizeIndexOp::parse(AsmParser &parser, OpState &state) {
  state.groupSizes.push_back(1);
  return parseOperandOfType(parser, IndexType::get(parser.getContext()), state.operands) &&
         parser.expect("into") && parseMixedList(parser, state, "static_basis", "()") &&
         parser.parseOptionalAttrDict(state.attributes) && parser.expect(":") &&
         parser.parseTypeList(state.resultTypes);
}

void DelinearizeIndexOp::print(AsmPrinter &printer) const {
  printMixedList(printer << ' ' << operand("linear_index") << " into ", getBasis(), "()");
  printer.printAttrDict(op, {"static_basis"});
  printer << " : ";
  printer.printTypesOf(op->getResults());
}

bool DelinearizeIndexOp::verify() const { return verifyBasis(*this, op->getResults().size()); }

bool LinearizeIndexOp::parse(AsmParser &parser, OpState &state) {
  acceptFlag(parser, state, "disjoint", "disjoint");
  if (!parseIndices(parser, "[]", state.operands))
    return false;
  state.groupSizes.push_back(state.operands.size());
  return parser.expect("by") && parseMixedList(parser, state, "static_basis", "()") &&
         state.resultTypes.emplace_back(parseAttrDictAndType(parser, state));
}

void LinearizeIndexOp::print(AsmPrinter &printer) const {
  printer << (isa<UnitAttr>(attr("disjoint")) ? " disjoint [" : " [") << operands("multi_index")
          << "] by ";
  printMixedList(printer, getBasis(), "()");
  printer.printAttrDict(op, {"operandSegmentSizes", "static_basis", "disjoint"});
  printer << " : " << result().getType();
}

bool LinearizeIndexOp::verify() const { return verifyBasis(*this, operands("multi_index").size()); }

bool LoadOp::parse(AsmParser &parser, OpState &state) {
  return parseAccess(parser, state, /*isStore=*/false, /*isOfVector=*/false);
}
void LoadOp::print(AsmPrinter &printer) const { printAccess(printer, *this); }
bool LoadOp::verify() const { return verifyAccess(*this); }

bool StoreOp::parse(AsmParser &parser, OpState &state) {
  return parseAccess(parser, state, /*isStore=*/true, /*isOfVector=*/false);
}
void StoreOp::print(AsmPrinter &printer) const { printAccess(printer, *this); }
bool StoreOp::verify() const { return verifyAccess(*this); }

bool VectorLoadOp::parse(AsmParser &parser, OpState &state) {
  return parseAccess(parser, state, /*isStore=*/false, /*isOfVector=*/true);
}
void VectorLoadOp::print(AsmPrinter &printer) const { printAccess(printer, *this); }
bool VectorLoadOp::verify() const { return verifyVectorAccess(*this); }

bool VectorStoreOp::parse(AsmParser &parser, OpState &state) {
  return parseAccess(parser, state, /*isStore=*/true, /*isOfVector=*/true);
}
void VectorStoreOp::print(AsmPrinter &printer) const { printAccess(printer, *this); }
bool VectorStoreOp::verify() const { return verifyVectorAccess(*this); }

bool PrefetchOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand memref;
  if (!parsePlace(parser, state, memref) || !memref::parsePrefetchHints(parser, state))
    return false;
  const Type type = parseAttrDictAndType(parser, state);
  return type && insertOperand(parser, state, 0, memref, type);
}

void PrefetchOp::print(AsmPrinter &printer) const {
  printPlace(printer, operand("memref"), attr("map"), operands("indices"));
  memref::printPrefetchHints(printer, op);
}

bool PrefetchOp::verify() const { return verifyAccess(*this); }

DmaOperands splitDmaOperands(Operation *op) {
  DmaOperands operands = {{}, {}, op->getOperands()};
  for (const std::string_view name : getDmaMapNames(op->getDef())) {
    const auto map = op->getAttr<AffineMap>(name);
    ValueRange &rest = operands.rest;
    const auto type = dyn_cast<MemRefType>(
        map && rest.size() > countInputs(map) ? rest.front().getType() : Type());
    if (!type || type.getRank() != map.getNumResults())
      break;
    operands.maps.push_back(map);
    operands.places.push_back({rest.front(), rest.slice(1, countInputs(map))});
    rest = rest.dropFront(1 + countInputs(map));
  }
  return operands;
}

bool DmaStartOp::parse(AsmParser &parser, OpState &state) { return parseDma(parser, state); }
void DmaStartOp::print(AsmPrinter &printer) const { printDma(printer, op); }
bool DmaStartOp::verify() const { return verifyDma(op); }

bool DmaWaitOp::parse(AsmParser &parser, OpState &state) { return parseDma(parser, state); }
void DmaWaitOp::print(AsmPrinter &printer) const { printDma(printer, op); }
bool DmaWaitOp::verify() const { return verifyDma(op); }

constinit const AttrConstraint flagAttr = {[](Attribute value) {
                                             return isa<UnitAttr>(value) ||
                                                    value == getUnsetFlag(value.getContext());
                                           },
                                           "unit attribute or false"};

constinit const Dialect dialect = {
    .name = "affine",
    .summary = "Loops, conditions and subscripts that are affine maps.",
    .ops = opEntries<ApplyOp, MinOp, MaxOp, DelinearizeIndexOp, LinearizeIndexOp, LoadOp, StoreOp,
                     VectorLoadOp, VectorStoreOp, PrefetchOp, DmaStartOp, DmaWaitOp, ForOp, IfOp,
                     ParallelOp, YieldOp>,
    .dependencies = {&vector::dialect, &scf::dialect},
};

} // namespace abies::affine
