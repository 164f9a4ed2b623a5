// The syntax and the verifiers of FIR's loops and conditionals.
#include "abies/dialects/FIRControlOps.h"
#include "dialects/common/Declaring.h"

namespace abies::fir {
namespace {

using Arguments = SmallVector<RegionArgument, 4>;

bool parseArgumentInto(AsmParser &parser, Arguments &arguments, Type type = {}) {
  RegionArgument &argument = arguments.emplace_back();
  if (!parser.parseArgument(argument, /*withType=*/false, /*withAttributes=*/false))
    return false;
  argument.type = type;
  return true;
}

/// `%i = %lower to %upper step %step`.
bool parseLoopControl(AsmParser &parser, OpState &state, Arguments &arguments) {
  const Type index = IndexType::get(parser.getContext());
  if (!parseArgumentInto(parser, arguments, index))
    return false;
  for (const std::string_view keyword : {"=", "to", "step"})
    if (!parser.expect(keyword) || !parseOperandOfType(parser, index, state.operands))
      return false;
  return true;
}

template <typename Loop> void printLoopControl(AsmPrinter &printer, Loop loop) {
  printer << loop.getInductionVar() << " = " << loop.operand("lowerBound") << " to "
          << loop.operand("upperBound") << " step " << loop.operand("step");
}

/// `(%argument = %initial, ...)`.
bool parseAssignments(AsmParser &parser, Arguments &arguments, OperandNames &initial) {
  return parser.parseDelimited("(", ")", [&] {
    return parseArgumentInto(parser, arguments) && parser.expect("=") &&
           parseOperandInto(parser, initial);
  });
}

void printAssignments(AsmPrinter &printer, ValueRange arguments, ValueRange initial) {
  printer << '(';
  printSeparated(printer, initial.size(),
                 [&](size_t index) { printer << arguments[index] << " = " << initial[index]; });
  printer << ')';
}

/// Gives the last `operands.size()` arguments, and those operands, the last of `types`.
bool bindLast(AsmParser &parser, OpState &state, Arguments &arguments, const OperandNames &operands,
              List<Type> types) {
  for (size_t remaining = operands.size(); remaining > 0; --remaining) {
    const Type type = types[types.size() - remaining];
    arguments[arguments.size() - remaining].type = type;
    if (!parser.resolve(operands[operands.size() - remaining], type, state.operands))
      return false;
  }
  return true;
}

bool parseBody(AsmParser &parser, OpState &state, List<RegionArgument> arguments = {}) {
  Region &body = state.addRegion();
  if (!parser.parseRegion(body, arguments))
    return false;
  parser.ensureTerminator(body, state);
  return true;
}

void printResultTypes(AsmPrinter &printer, ValueRange results) {
  printer << " -> (";
  printer.printTypesOf(results);
  printer << ')';
}

/// `(#fir.reduce_attr<add> -> %variable : type, ...)`.
bool parseReductions(AsmParser &parser, OpState &state) {
  SmallVector<Attribute> operations;
  const auto parseReduction = [&] {
    UnresolvedOperand variable;
    if (!operations.emplace_back(parser.parseAttribute()) || !parser.expect("->") ||
        !parser.parseOperand(variable) || !parser.expect(":"))
      return false;
    const Type type = parser.parseType();
    return type && parser.resolve(variable, type, state.operands);
  };
  if (!parser.parseDelimited("(", ")", parseReduction))
    return false;
  state.addAttribute("reduceAttrs", ArrayAttr::get(parser.getContext(), operations));
  return true;
}

size_t sizeOf(ArrayAttr array) { return array ? array.size() : 0; }

bool verifyInductionVar(Operation *op) {
  const ValueRange arguments = op->getRegion().front()->getArguments();
  return (!arguments.empty() && isa<IndexType>(arguments[0].getType())) ||
         op->emitOpError()
             << "expected body first argument to be an index argument for the induction variable";
}

bool verifyCarriedValues(Operation *op, ValueRange initial, ValueRange arguments,
                         ValueRange results) {
  if (initial.size() != results.size())
    return op->emitOpError() << "mismatch in number of loop-carried values and defined values";
  if (arguments.size() != results.size())
    return op->emitOpError() << "mismatch in number of basic block args and defined values";
  for (size_t index = 0; index < results.size(); ++index) {
    if (initial[index].getType() != results[index].getType())
      return op->emitOpError() << "types mismatch between " << index
                               << "th iter operand and defined value";
    if (arguments[index].getType() != results[index].getType())
      return op->emitOpError() << "types mismatch between " << index
                               << "th iter region arg and defined value";
  }
  return true;
}

bool hasIndexResult(Operation *op) {
  return (!op->getResults().empty() && isa<IndexType>(op->getResult().getType())) ||
         op->emitOpError() << "result #0 expected to be index";
}

/// The `local(...)` or `reduce(...)` of a DO CONCURRENT: `@symbol %variable -> %argument, ... :
/// types`.
bool parseLocalityClause(AsmParser &parser, OpState &state, Arguments &arguments,
                         bool isReduction) {
  Context &context = parser.getContext();
  OperandNames variables;
  SmallVector<Attribute> symbols, operations;
  SmallVector<int64_t> byReference;
  const auto parseEntry = [&] {
    byReference.push_back(isReduction && parser.accept("byref"));
    return symbols.emplace_back(parser.parseAttribute()) &&
           (!isReduction || operations.emplace_back(parser.parseAttribute())) &&
           parseOperandInto(parser, variables) && parser.expect("->") &&
           parseArgumentInto(parser, arguments);
  };
  std::vector<Type> types;
  const TextPosition start = parser.getPosition();
  if (!parser.expect("(") || !parser.parseCommaSeparated(parseEntry) || !parser.expect(":") ||
      !parser.parseTypeList(types) || !parser.expect(")"))
    return false;
  if (types.size() != variables.size())
    return parser.emitError(start) << "mismatch in number of local arg and types";
  state.groupSizes.back() = static_cast<uint32_t>(variables.size());
  state.addAttribute(isReduction ? "reduce_syms" : "local_syms", ArrayAttr::get(context, symbols));
  if (isReduction) {
    state.addAttribute("reduce_attrs", ArrayAttr::get(context, operations));
    state.addAttribute("reduce_byref", DenseArrayAttr::get(makeInteger<1>(context), byReference));
  }
  return bindLast(parser, state, arguments, variables, types);
}

void printLocalityClause(AsmPrinter &printer, std::string_view keyword, ValueRange variables,
                         ValueRange arguments, FunctionRef<void(size_t)> printSpecifier) {
  if (variables.empty())
    return;
  printer << ' ' << keyword << '(';
  printSeparated(printer, variables.size(), [&](size_t index) {
    printSpecifier(index);
    printer << ' ' << variables[index] << " -> " << arguments[index];
  });
  printer << " : ";
  printer.printTypesOf(variables);
  printer << ')';
}

} // namespace

bool ResultOp::verify() const {
  const ValueRange values = op->getOperands(), results = op->getParentOp()->getResults();
  if (values.size() != results.size())
    return op->emitOpError() << "parent of result must have same arity";
  for (size_t index = 0; index < values.size(); ++index)
    if (values[index].getType() != results[index].getType())
      return op->emitOpError() << "types mismatch between result op and its parent";
  return true;
}

bool DoLoopOp::parse(AsmParser &parser, OpState &state) {
  const TextPosition start = parser.getPosition();
  Arguments arguments;
  if (!parseLoopControl(parser, state, arguments))
    return false;
  acceptFlag(parser, state, "unordered", "unordered");
  if (parser.accept("reduce") && !parseReductions(parser, state))
    return false;
  const auto numReductions = static_cast<uint32_t>(state.operands.size() - 3);

  OperandNames initial;
  if ((parser.accept("iter_args") && !parseAssignments(parser, arguments, initial)) ||
      !parser.parseOptionalArrowTypes(state.resultTypes))
    return false;
  if (state.resultTypes.size() == initial.size() + 1)
    state.addAttribute("finalValue", UnitAttr::get(parser.getContext()));
  else if (state.resultTypes.size() != initial.size())
    return parser.emitError(start)
           << "mismatch in number of loop-carried values and defined values";
  state.groupSizes = {1, 1, 1, numReductions, static_cast<uint32_t>(initial.size())};
  return bindLast(parser, state, arguments, initial, state.resultTypes) &&
         parser.parseOptionalAttrDictWithKeyword(state.attributes) &&
         parseBody(parser, state, arguments);
}

void DoLoopOp::print(AsmPrinter &printer) const {
  printer << ' ';
  printLoopControl(printer, *this);
  if (hasAttr("unordered"))
    printer << " unordered";
  const ValueRange reduced = operands("reduceOperands");
  if (!reduced.empty()) {
    printer << " reduce(";
    printSeparated(printer, reduced.size(), [&](size_t index) {
      printer << attr<ArrayAttr>("reduceAttrs")[index] << " -> " << reduced[index] << " : "
              << reduced[index].getType();
    });
    printer << ')';
  }
  if (!operands("initArgs").empty()) {
    printer << " iter_args";
    printAssignments(printer, getRegionIterArgs(), operands("initArgs"));
    printResultTypes(printer, op->getResults());
  } else if (hasAttr("finalValue")) {
    printer << " -> " << result().getType();
  }
  printer.printAttrDict(op, {"unordered", "finalValue", "reduceAttrs", "operandSegmentSizes"},
                        /*withKeyword=*/true);
  printer << ' ';
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false,
                      /*withTerminators=*/!reduced.empty() || !op->getResults().empty());
}

bool DoLoopOp::verify() const {
  if (!verifyInductionVar(op))
    return false;
  if (hasAttr("finalValue") && hasAttr("unordered"))
    return op->emitOpError() << "unordered loop has no final value";
  if (hasAttr("finalValue") && !hasIndexResult(op))
    return false;
  if (operands("reduceOperands").size() != sizeOf(attr<ArrayAttr>("reduceAttrs")))
    return op->emitOpError()
           << "mismatch in number of reduction variables and reduction attributes";
  return verifyCarriedValues(op, operands("initArgs"), getRegionIterArgs(), getIterResults());
}

bool IterWhileOp::parse(AsmParser &parser, OpState &state) {
  const TextPosition start = parser.getPosition();
  const Type i1 = makeInteger<1>(parser.getContext());
  Arguments arguments;
  OperandNames initial;
  std::vector<Type> &types = state.resultTypes;
  if (!parser.expect("(") || !parseLoopControl(parser, state, arguments) || !parser.expect(")") ||
      !parser.expect("and") || !parser.expect("(") || !parseArgumentInto(parser, arguments, i1) ||
      !parser.expect("=") || !parseOperandOfType(parser, i1, state.operands) ||
      !parser.expect(")") ||
      (parser.accept("iter_args") && !parseAssignments(parser, arguments, initial)) ||
      !parser.parseOptionalArrowTypes(types))
    return false;
  // The types of the index and the flag are written only if the index is a result.
  if (types.size() == initial.size() + 2) {
    state.addAttribute("finalValue", UnitAttr::get(parser.getContext()));
    arguments[0].type = types[0];
    arguments[1].type = types[1];
  } else if (types.size() == initial.size()) {
    types.insert(types.begin(), i1);
  } else {
    return parser.emitError(start)
           << "mismatch in number of loop-carried values and defined values";
  }
  return bindLast(parser, state, arguments, initial, types) &&
         parser.parseOptionalAttrDictWithKeyword(state.attributes) &&
         parseBody(parser, state, arguments);
}

void IterWhileOp::print(AsmPrinter &printer) const {
  printer << " (";
  printLoopControl(printer, *this);
  printer << ") and (" << getIterateVar() << " = " << operand("iterateIn") << ')';
  if (!operands("initArgs").empty()) {
    printer << " iter_args";
    printAssignments(printer, getRegionIterArgs().dropFront(), operands("initArgs"));
  }
  if (const ValueRange written = op->getResults().dropFront(hasAttr("finalValue") ? 0 : 1);
      !written.empty())
    printResultTypes(printer, written);
  printer.printAttrDict(op, {"finalValue"}, /*withKeyword=*/true);
  printer << ' ';
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false);
}

bool IterWhileOp::verify() const {
  if (getBody()->getArguments().size() < 2 || !isInteger(getIterateVar().getType(), 1))
    return op->emitOpError()
           << "expected body second argument to be an index argument for the induction variable";
  if (!verifyInductionVar(op) || (hasAttr("finalValue") && !hasIndexResult(op)))
    return false;
  if (getIterResults().empty() || !isInteger(getIterResults().front().getType(), 1))
    return op->emitOpError() << "result #" << (hasAttr("finalValue") ? 1 : 0)
                             << " expected to be i1";
  return verifyCarriedValues(op, getIterOperands(), getRegionIterArgs(), getIterResults());
}

bool IfOp::parse(AsmParser &parser, OpState &state) {
  if (!parseOperandOfType(parser, makeInteger<1>(parser.getContext()), state.operands))
    return false;
  if (parser.accept("weights")) {
    SmallVector<int64_t> weights;
    if (!parser.expect("(") ||
        !parser.parseDelimited("[", "]",
                               [&] { return parser.parseInteger(weights.emplace_back()); }) ||
        !parser.expect(")"))
      return false;
    state.addAttribute("region_weights", getI32Array(parser.getContext(), weights));
  }
  if (!parser.parseOptionalArrowTypes(state.resultTypes) || !parseBody(parser, state))
    return false;
  if (!parser.accept("else"))
    state.addRegion();
  else if (!parseBody(parser, state))
    return false;
  return parser.parseOptionalAttrDict(state.attributes);
}

void IfOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("condition");
  if (const auto weights = attr<DenseArrayAttr>("region_weights"))
    printer << " weights([" << weights.getValues()[0] << ", " << weights.getValues()[1] << "])";
  const bool hasResults = !op->getResults().empty();
  if (hasResults)
    printResultTypes(printer, op->getResults());
  printer << ' ';
  printer.printRegion(region("thenRegion"), /*withEntryArguments=*/false, hasResults);
  if (getElseBlock()) {
    printer << " else ";
    printer.printRegion(region("elseRegion"), /*withEntryArguments=*/false, hasResults);
  }
  printer.printAttrDict(op, {"region_weights"});
}

bool IfOp::verify() const {
  const auto weights = attr<DenseArrayAttr>("region_weights");
  if (weights && weights.getValues().size() != 2)
    return op->emitError() << "expects number of region weights to match number of regions: "
                           << weights.getValues().size() << " vs 2";
  return op->getResults().empty() || getElseBlock() ||
         op->emitOpError() << "must have an else block if defining values";
}

bool DoConcurrentOp::verify() const {
  if (getBody()->empty())
    return op->emitOpError() << "expects a non-empty block";
  return isa<DoConcurrentLoopOp>(getBody()->back()) ||
         op->emitOpError() << "must be terminated by 'fir.do_concurrent.loop'";
}

bool DoConcurrentLoopOp::parse(AsmParser &parser, OpState &state) {
  const Type index = IndexType::get(parser.getContext());
  Arguments arguments;
  if (!parser.parseDelimited("(", ")", [&] { return parseArgumentInto(parser, arguments, index); }))
    return false;
  for (const std::string_view keyword : {"=", "to", "step"}) {
    const size_t before = state.operands.size();
    if (!parser.expect(keyword) || !parser.parseDelimited("(", ")", [&] {
          return parseOperandOfType(parser, index, state.operands);
        }))
      return false;
    state.groupSizes.push_back(static_cast<uint32_t>(state.operands.size() - before));
  }
  for (const std::string_view keyword : {"local", "reduce"}) {
    state.groupSizes.push_back(0);
    if (parser.accept(keyword) &&
        !parseLocalityClause(parser, state, arguments, keyword == "reduce"))
      return false;
  }
  Region &body = state.addRegion();
  if (!parser.parseRegion(body, arguments))
    return false;
  if (body.empty())
    body.append(Block::create(parser.getContext()));
  return parser.parseOptionalAttrDict(state.attributes);
}

void DoConcurrentLoopOp::print(AsmPrinter &printer) const {
  printer << " (" << getInductionVars() << ") = (" << operands("lowerBound") << ") to ("
          << operands("upperBound") << ") step (" << operands("step") << ')';
  printLocalityClause(printer, "local", operands("local_vars"), getLocalArgs(),
                      [&](size_t index) { printer << attr<ArrayAttr>("local_syms")[index]; });
  printLocalityClause(printer, "reduce", operands("reduce_vars"), getReduceArgs(),
                      [&](size_t index) {
                        const auto byReference = attr<DenseArrayAttr>("reduce_byref");
                        printer << (byReference && byReference.getValues()[index] ? "byref " : "")
                                << attr<ArrayAttr>("reduce_syms")[index] << ' '
                                << attr<ArrayAttr>("reduce_attrs")[index];
                      });
  printer << ' ';
  printer.printRegion(op->getRegion(), /*withEntryArguments=*/false);
  printer.printAttrDict(
      op, {"operandSegmentSizes", "local_syms", "reduce_syms", "reduce_attrs", "reduce_byref"});
}

bool DoConcurrentLoopOp::verify() const {
  const size_t rank = operands("lowerBound").size();
  if (rank == 0)
    return op->emitOpError()
           << "needs at least one tuple element for lowerBound, upperBound and step";
  if (operands("upperBound").size() != rank || operands("step").size() != rank)
    return op->emitOpError()
           << "different number of tuple elements for lowerBound, upperBound or step";
  const size_t numLocal = operands("local_vars").size(),
               numReduced = operands("reduce_vars").size();
  if (const size_t numArguments = getBody()->getArguments().size();
      numArguments != rank + numLocal + numReduced)
    return op->emitOpError() << "expects the same number of induction variables: "
                             << static_cast<int64_t>(numArguments - numLocal - numReduced)
                             << " as bound and step values: " << rank;
  for (const Value variable : getInductionVars())
    if (!isa<IndexType>(variable.getType()))
      return op->emitOpError()
             << "expects arguments for the induction variable to be of index type";
  const auto byReference = attr<DenseArrayAttr>("reduce_byref");
  if (sizeOf(attr<ArrayAttr>("reduce_attrs")) != numReduced ||
      sizeOf(attr<ArrayAttr>("reduce_syms")) != numReduced ||
      (byReference && byReference.getValues().size() != numReduced))
    return op->emitOpError()
           << "mismatch in number of reduction variables and reduction attributes";
  return sizeOf(attr<ArrayAttr>("local_syms")) == numLocal ||
         op->emitOpError() << "mismatch in number of local variables and their symbols";
}

} // namespace abies::fir
