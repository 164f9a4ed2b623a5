// The syntax and rules of affine.for, affine.if and affine.parallel.
#include "dialects/affine/Shared.h"
#include "dialects/common/Structured.h"

namespace abies::affine {
namespace {

/// `4`, `%n`, `#map(%i)[%n]`, or the last after `keyword` if it has several results.
bool parseBound(AsmParser &parser, OpState &state, std::string_view name,
                std::string_view keyword) {
  Context &context = parser.getContext();
  const size_t start = state.operands.size();
  parser.accept(keyword);
  const char next = parser.peek();
  if (next == '%') {
    state.addAttribute(name, AffineMap::get(context, 0, 1, {AffineExpr::getSymbol(context, 0)}));
    if (!parseOperandOfType(parser, IndexType::get(context), state.operands))
      return false;
  } else if (next == '-' || (next >= '0' && next <= '9')) {
    int64_t constant = 0;
    if (!parser.parseInteger(constant))
      return false;
    state.addAttribute(name,
                       AffineMap::get(context, 0, 0, {AffineExpr::getConstant(context, constant)}));
  } else if (!parseMapAndInputs(parser, state, name)) {
    return false;
  }
  state.groupSizes.push_back(state.operands.size() - start);
  return true;
}

void printBound(AsmPrinter &printer, AffineMap map, ValueRange inputs, std::string_view keyword) {
  const AffineKind kind = map.getResult(0).getKind();
  if (map.getNumResults() == 1 && inputs.empty() && kind == AffineKind::Constant) {
    printer << map.getResult(0).getConstantValue().value_or(0);
  } else if (map.getNumResults() == 1 && inputs.size() == 1 && kind == AffineKind::Symbol) {
    printer << inputs;
  } else {
    if (map.getNumResults() > 1)
      printer << keyword << ' ';
    printInputs(printer << map, inputs, map.getNumDims());
  }
}

bool parseBody(AsmParser &parser, OpState &state, List<RegionArgument> arguments) {
  Region &body = state.addRegion();
  if (!parser.parseRegion(body, arguments))
    return false;
  parser.ensureTerminator(body, state);
  return parser.parseOptionalAttrDict(state.attributes);
}

void printBody(AsmPrinter &printer, Operation *op) {
  printResultTypes(printer, op, /*alwaysInParentheses=*/true);
  printer << ' ';
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false,
                      /*withTerminators=*/!op->getResults().empty());
  std::vector<std::string_view> elided = {"operandSegmentSizes"};
  for (const AttrSpec &spec : op->getDef().attributes)
    elided.emplace_back(spec.name);
  printer.printAttrDict(op, elided);
}

/// `(%i, max(%j, 0))`: the bounds of each loop of an affine.parallel, on one side.
bool parseBounds(AsmParser &parser, OpState &state, const std::string &stem,
                 std::string_view keyword) {
  const Type i32 = IntegerType::get(parser.getContext(), 32);
  MapOfValues map;
  std::vector<Attribute> groups;
  const auto parseGroup = [&] {
    int64_t size = 0;
    const auto parseResult = [&] {
      ++size;
      return map.parseResult(parser);
    };
    const bool parsed =
        parser.accept(keyword) ? parser.parseDelimited("(", ")", parseResult) : parseResult();
    groups.push_back(IntegerAttr::get(i32, size));
    return parsed;
  };
  if (!parser.parseDelimited("(", ")", parseGroup))
    return false;
  state.addAttribute(
      stem + "Groups",
      DenseElementsAttr::get(RankedTensorType::get({std::ssize(groups)}, i32), groups));
  return map.finish(parser, state, stem + "Map");
}

bool parseReduction(AsmParser &parser, std::vector<Attribute> &kinds) {
  int64_t kind = 0;
  if (!parser.parseEnum(*memref::atomicKindAttr.enumeration, kind))
    return false;
  kinds.push_back(IntegerAttr::get(IntegerType::get(parser.getContext(), 64), kind));
  return true;
}

/// Whether the groups share the results of the map among `count` loops, with some for each.
bool areValidGroups(AffineMap map, DenseElementsAttr groups, size_t count) {
  if (groups.getNumElements() != static_cast<int64_t>(count))
    return false;
  std::vector<int64_t> sizes;
  for (int64_t loop = 0; loop < groups.getNumElements(); ++loop)
    sizes.push_back(groups.getInt(loop));
  return std::ranges::count(sizes, 0) == 0 && isPartitionOf(sizes, map.getNumResults());
}

} // namespace

constinit const AttrConstraint integerSetAttr = {isOneOf<IntegerSet>, "IntegerSet attribute"};
constinit const AttrConstraint reductionsAttr = {
    [](Attribute value) { return isArrayOf(value, memref::atomicKindAttr.accepts); },
    "Reduction ops"};
constinit const AttrConstraint groupsAttr = {
    [](Attribute value) {
      return isa<DenseElementsAttr>(value) &&
             isInteger(cast<DenseElementsAttr>(value).getElementType(), 32);
    },
    "32-bit signless integer elements attribute"};

bool ForOp::parse(AsmParser &parser, OpState &state) {
  const Type index = IndexType::get(parser.getContext());
  std::vector<RegionArgument> arguments = {{.name = {}, .type = index}};
  std::vector<UnresolvedOperand> initials;
  int64_t step = 1;
  if (!parser.parseArgument(arguments[0], /*withType=*/false, /*withAttributes=*/false) ||
      !parser.expect("=") || !parseBound(parser, state, "lowerBoundMap", "max") ||
      !parser.expect("to") || !parseBound(parser, state, "upperBoundMap", "min") ||
      (parser.accept("step") && !parser.parseInteger(step)) ||
      (parser.accept("iter_args") && !(parseAssignments(parser, arguments, initials) &&
                                       parser.parseOptionalArrowTypes(state.resultTypes))) ||
      !parser.resolve(initials, state.resultTypes, state.operands))
    return false;
  state.groupSizes.push_back(initials.size());
  state.addAttribute("step", IntegerAttr::get(index, step));
  for (size_t position = 0; position < initials.size(); ++position)
    arguments[position + 1].type = state.resultTypes[position];
  return parseBody(parser, state, arguments);
}

void ForOp::print(AsmPrinter &printer) const {
  printer << ' ';
  printer.printArgument(getBody()->getArgument(0), /*withType=*/false);
  printBound(printer << " = ", attr<AffineMap>("lowerBoundMap"), operands("lowerBoundOperands"),
             "max");
  printBound(printer << " to ", attr<AffineMap>("upperBoundMap"), operands("upperBoundOperands"),
             "min");
  if (const int64_t step = attr<IntegerAttr>("step").getInt(); step != 1)
    printer << " step " << step;
  if (!operands("inits").empty())
    printAssignments(printer << " iter_args", getBody()->getArguments().dropFront(),
                     operands("inits"));
  printBody(printer, op);
}

bool ForOp::verifyRegions() const {
  const auto lower = attr<AffineMap>("lowerBoundMap"), upper = attr<AffineMap>("upperBoundMap");
  if (lower.getNumResults() == 0 || upper.getNumResults() == 0 ||
      attr<IntegerAttr>("step").getInt() <= 0)
    return op->emitOpError()
           << "expects each loop to have a lower bound, an upper bound and a positive step";
  std::vector<Type> types = op->getResults().getTypes();
  const bool carriesResults = operands("inits").getTypes() == types;
  types.insert(types.begin(), IndexType::get(op->getContext()));
  if (!carriesResults || getBody()->getArguments().getTypes() != types)
    return op->emitOpError() << "expects its body to take an index and the values that it carries";
  return verifyInputs(op, countInputs(lower), operands("lowerBoundOperands").size()) &&
         verifyInputs(op, countInputs(upper), operands("upperBoundOperands").size()) &&
         verifyYieldedTypes(op);
}

bool IfOp::parse(AsmParser &parser, OpState &state) {
  const TextPosition position = parser.getPosition();
  if (!parseNamedAttribute(parser, state, "condition"))
    return false;
  const auto set = dyn_cast<IntegerSet>(state.attributes.back().value);
  if (!set)
    return parser.emitError(position) << "expected an integer set as the condition";
  return parseInputs(parser, state, set.getNumDims(), set.getNumSymbols()) &&
         parser.parseOptionalArrowTypes(state.resultTypes) && parseIfRegions(parser, state);
}

void IfOp::print(AsmPrinter &printer) const {
  printInputs(printer << ' ' << attr("condition"), op->getOperands(),
              attr<IntegerSet>("condition").getNumDims());
  printResultTypes(printer, op, /*alwaysInParentheses=*/false);
  printIfRegions(printer, op, {"condition"});
}

bool IfOp::verifyRegions() const {
  const auto set = attr<IntegerSet>("condition");
  if (!op->getResults().empty() && region("elseRegion").empty())
    return op->emitOpError() << "must have an else block if defining values";
  return verifyInputs(op, set.getNumDims() + set.getNumSymbols(), op->getOperands().size()) &&
         verifyYieldedTypes(op);
}

AffineMap ParallelOp::getBound(bool isUpper, size_t loop) const {
  const auto map = isUpper ? attr<AffineMap>("upperBoundsMap") : attr<AffineMap>("lowerBoundsMap");
  const auto groups =
      cast<DenseElementsAttr>(isUpper ? attr("upperBoundsGroups") : attr("lowerBoundsGroups"));
  const auto position = static_cast<int64_t>(loop);
  size_t start = 0;
  for (int64_t earlier = 0; earlier < position; ++earlier)
    start += groups.getInt(earlier);
  return AffineMap::get(op->getContext(), map.getNumDims(), map.getNumSymbols(),
                        map.getResults().slice(start, groups.getInt(position)));
}

ValueRange ParallelOp::getBoundOperands(bool isUpper) const {
  const size_t numLower = countInputs(attr<AffineMap>("lowerBoundsMap"));
  return isUpper ? op->getOperands().dropFront(numLower) : op->getOperands().slice(0, numLower);
}

bool ParallelOp::parse(AsmParser &parser, OpState &state) {
  Context &context = parser.getContext();
  const Type i64 = IntegerType::get(context, 64);
  std::vector<RegionArgument> indices;
  std::vector<Attribute> steps, kinds;
  if (!parseInductionVariables(parser, indices) || !parser.expect("=") ||
      !parseBounds(parser, state, "lowerBounds", "max") || !parser.expect("to") ||
      !parseBounds(parser, state, "upperBounds", "min"))
    return false;
  if (!parser.accept("step"))
    steps.assign(indices.size(), IntegerAttr::get(i64, 1));
  else if (!parser.parseDelimited("(", ")", [&] {
             return static_cast<bool>(steps.emplace_back(parser.parseAttribute(i64)));
           }))
    return false;
  if (parser.accept("reduce") &&
      !parser.parseDelimited("(", ")", [&] { return parseReduction(parser, kinds); }))
    return false;
  state.addAttribute("steps", ArrayAttr::get(context, steps));
  state.addAttribute("reductions", ArrayAttr::get(context, kinds));
  return parser.parseOptionalArrowTypes(state.resultTypes) && parseBody(parser, state, indices);
}

void ParallelOp::print(AsmPrinter &printer) const {
  const std::vector<int64_t> steps = vector::getIntegers(attr("steps")),
                             kinds = vector::getIntegers(attr("reductions"));
  printer << " (" << getBody()->getArguments();
  for (const bool isUpper : {false, true}) {
    printer << (isUpper ? ") to (" : ") = (");
    printSeparated(printer, steps.size(), [&](size_t loop) {
      const AffineMap bound = getBound(isUpper, loop);
      const bool isGroup = bound.getNumResults() > 1;
      if (isGroup)
        printer << (isUpper ? "min(" : "max(");
      printMapOfValues(printer, bound, getBoundOperands(isUpper));
      printer << (isGroup ? ")" : "");
    });
  }
  if (std::ranges::count(steps, 1) != std::ssize(steps))
    printSeparated(printer << ") step (", steps.size(),
                   [&](size_t loop) { printer << steps[loop]; });
  if (!kinds.empty())
    printSeparated(printer << ") reduce (", kinds.size(), [&](size_t index) {
      printer.printString(memref::atomicKindAttr.enumeration->cases.begin()[kinds[index]].keyword);
    });
  printBody(printer << ')', op);
}

bool ParallelOp::verifyRegions() const {
  const auto lower = attr<AffineMap>("lowerBoundsMap"), upper = attr<AffineMap>("upperBoundsMap");
  const std::vector<int64_t> steps = vector::getIntegers(attr("steps"));
  if (steps.empty() || std::ranges::min(steps) <= 0 ||
      !areValidGroups(lower, attr<DenseElementsAttr>("lowerBoundsGroups"), steps.size()) ||
      !areValidGroups(upper, attr<DenseElementsAttr>("upperBoundsGroups"), steps.size()))
    return op->emitOpError()
           << "expects each loop to have a lower bound, an upper bound and a positive step";
  const auto reduces = [](int64_t number, Type type) {
    const auto kind = static_cast<memref::AtomicKind>(number);
    // Unlike an atomic update, a reduction may be of integers that have a signedness.
    if (isa<IntegerType>(type))
      type = IntegerType::get(type.getContext(), getBitWidth(type));
    return kind != memref::AtomicKind::Assign && memref::suits(kind, type);
  };
  if (!std::ranges::equal(vector::getIntegers(attr("reductions")), op->getResults().getTypes(),
                          reduces))
    return op->emitOpError() << "expects a reduction that suits the type of each result";
  return verifyInputs(op, countInputs(lower) + countInputs(upper), op->getOperands().size()) &&
         verifyInductionVariables(op, steps.size()) && verifyYieldedTypes(op);
}

} // namespace abies::affine
