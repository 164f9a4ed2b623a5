// The syntax and the verifiers of the operations in FIRSymbolOps.h.
#include "abies/dialects/FIRSymbolOps.h"
#include "dialects/common/Declaring.h"

namespace abies::fir {
namespace {

constexpr std::string_view kLinkages[] = {"common", "internal", "linkonce", "linkonce_odr", "weak"};

bool isLinkage(std::string_view name) {
  return std::find(std::begin(kLinkages), std::end(kLinkages), name) != std::end(kLinkages);
}

/// A name that is written as a keyword or in quotes.
bool parseName(AsmParser &parser, OpState &state, std::string_view attribute) {
  if (parser.peek() == '"')
    return parseNamedAttribute(parser, state, attribute);
  std::string_view name;
  if (!parser.parseKeyword(name))
    return false;
  state.addAttribute(attribute, StringAttr::get(parser.getContext(), name));
  return true;
}

/// `keyword<...>`, if the keyword is next.
template <typename Flags>
bool parseOptionalFlags(AsmParser &parser, OpState &state, std::string_view keyword,
                        std::string_view name) {
  if (!parser.accept(keyword))
    return true;
  const auto flags = dyn_cast<Flags>(parser.parseStripped(Flags::def));
  if (flags)
    state.addAttribute(name, flags);
  return static_cast<bool>(flags);
}

void printFlags(AsmPrinter &printer, std::string_view keyword, Attribute flags) {
  if (!flags || flags.integerParams()[0] == 0)
    return;
  printer << keyword;
  printer.printStripped(flags);
}

/// `(type {attributes}, ...)`. The attributes go under `name` if there are any.
bool parseAnnotatedTypes(AsmParser &parser, OpState &state, std::vector<Type> &types,
                         std::string_view name) {
  Context &context = parser.getContext();
  SmallVector<Attribute> dictionaries;
  const auto parseElement = [&] {
    if (!types.emplace_back(parser.parseType()))
      return false;
    if (parser.peek() != '{')
      return true;
    dictionaries.resize(types.size() - 1, DictionaryAttr::get(context, {}));
    return static_cast<bool>(dictionaries.emplace_back(parser.parseAttribute()));
  };
  if (!parser.parseDelimited("(", ")", parseElement))
    return false;
  if (!dictionaries.empty()) {
    dictionaries.resize(types.size(), DictionaryAttr::get(context, {}));
    state.addAttribute(name, ArrayAttr::get(context, dictionaries));
  }
  return true;
}

void printAnnotatedTypes(AsmPrinter &printer, ValueRange values, ArrayAttr dictionaries) {
  printSeparated(printer, values.size(), [&](size_t index) {
    printer << values[index].getType();
    if (dictionaries && cast<DictionaryAttr>(dictionaries[index]).size() != 0)
      printer << ' ' << dictionaries[index];
  });
}

/// Checks the operation that ends each exit of `region`, which yields one `type` or else nothing.
bool verifyLocalityExits(Region &region, Type type) {
  for (Block *block : region) {
    Operation *exit = block->back();
    if (!exit->getSuccessors().empty())
      continue;
    if (!isa<YieldOp>(exit))
      return exit->emitError() << "expected exit block terminator to be an `fir.yield` op.";
    const std::vector<Type> yielded = exit->getOperands().getTypes();
    if (!type && !yielded.empty())
      return exit->emitError() << "Did not expect any values to be yielded.";
    if (type && yielded != std::vector<Type>{type})
      return exit->emitError() << "Invalid yielded value. Expected type: " << type
                               << ", got: " << List<Type>(yielded)
                               << (yielded.empty() ? "None" : "");
  }
  return true;
}

bool verifyLocalityRegion(Region &region, std::string_view name, size_t numArguments,
                          Type yielded) {
  if (region.empty())
    return true;
  const size_t actual = region.front()->getArguments().size();
  if (actual != numArguments)
    return region.getParentOp()->emitError()
           << '`' << name << "`: expected " << numArguments << " region arguments, got: " << actual;
  return verifyLocalityExits(region, yielded);
}

bool takes(const Region &region, List<Type> types) {
  return List<Type>(region.front()->getArguments().getTypes()) == types;
}

bool alwaysYields(const Region &region, Type type) {
  for (Block *block : region)
    if (isa<YieldOp>(block->back()) &&
        block->back()->getOperands().getTypes() != std::vector<Type>{type})
      return false;
  return true;
}

} // namespace

bool GlobalOp::parse(AsmParser &parser, OpState &state) {
  if (const std::string_view linkage = parser.peekKeyword(); !linkage.empty()) {
    if (!isLinkage(linkage))
      return parser.emitError() << "unknown linkage '" << linkage << "'";
    parseName(parser, state, "linkName");
  }
  const StringAttr name = parser.parseSymbolName();
  if (!name)
    return false;
  state.addAttribute("sym_name", name);
  state.addAttribute("symref", SymbolRefAttr::get(name));
  const bool hasValue = parser.accept("(");
  if ((hasValue && !(parseNamedAttribute(parser, state, "initVal") && parser.expect(")"))) ||
      !parser.parseOptionalAttrDict(state.attributes))
    return false;
  acceptFlag(parser, state, "constant", "constant");
  acceptFlag(parser, state, "target", "target");
  const Type type = parser.expect(":") ? parser.parseType() : Type();
  if (!type)
    return false;
  state.addAttribute("type", TypeAttr::get(type));
  Region &body = state.addRegion();
  return hasValue || parser.peek() != '{' || parser.parseRegion(body);
}

bool GlobalOp::verify() const {
  if (hasAttr("linkName") && !isLinkage(getLinkage()))
    return op->emitOpError() << "has the unknown linkage " << attr("linkName");
  return !hasAttr("initVal") || !getBody() ||
         op->emitOpError() << "cannot have both an initial value and a body";
}

void GlobalOp::print(AsmPrinter &printer) const {
  if (hasAttr("linkName"))
    printer << ' ' << getLinkage();
  printer << ' ';
  printer.printSymbolName(getName());
  if (hasAttr("initVal"))
    printer << '(' << attr("initVal") << ')';
  printer.printAttrDict(
      op, {"sym_name", "symref", "type", "initVal", "constant", "target", "linkName"});
  printer << (hasAttr("constant") ? " constant" : "") << (hasAttr("target") ? " target" : "")
          << " : " << getType();
  if (getBody()) {
    printer << ' ';
    printer.printRegion(op->getRegion(), /*withEntryArguments=*/false);
  }
}

bool GlobalLenOp::parse(AsmParser &parser, OpState &state) {
  return parseName(parser, state, "lenparam") && parser.expect(",") &&
         parseNamedAttribute(parser, state, "intval");
}

void GlobalLenOp::print(AsmPrinter &printer) const {
  printer << ' ' << attr("lenparam") << ", " << attr("intval");
}

bool CallOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand callee;
  const bool isIndirect = parser.peek() == '%';
  OperandNames arguments;
  std::vector<Type> inputs;
  if (!(isIndirect ? parser.parseOperand(callee) : parseNamedAttribute(parser, state, "callee")) ||
      !parser.parseDelimited("(", ")", [&] { return parseOperandInto(parser, arguments); }) ||
      !parseOptionalFlags<FortranProcedureFlagsAttr>(parser, state, "proc_attrs",
                                                     "procedure_attrs") ||
      !parseOptionalFlags<arith::FastMathFlagsAttr>(parser, state, "fastmath", "fastmath") ||
      !parser.parseOptionalAttrDict(state.attributes) || !parser.expect(":"))
    return false;
  inputs.reserve(arguments.size());
  if (!parseAnnotatedTypes(parser, state, inputs, "arg_attrs") || !parser.expect("->"))
    return false;
  if (parser.peek() == '(' ? !parseAnnotatedTypes(parser, state, state.resultTypes, "res_attrs")
                           : !state.resultTypes.emplace_back(parser.parseType()))
    return false;
  if (isIndirect &&
      !parser.resolve(callee, FunctionType::get(parser.getContext(), inputs, state.resultTypes),
                      state.operands))
    return false;
  return parser.resolve(arguments, inputs, state.operands);
}

void CallOp::print(AsmPrinter &printer) const {
  if (hasAttr("callee"))
    printer << ' ' << attr("callee");
  else
    printer << ' ' << getIndirectCallee();
  printer << '(' << getArguments() << ')';
  printFlags(printer, " proc_attrs", attr("procedure_attrs"));
  printFlags(printer, " fastmath", attr("fastmath"));
  printer.printAttrDict(op, {"callee", "fastmath", "procedure_attrs", "arg_attrs", "res_attrs"});
  printer << " : (";
  printAnnotatedTypes(printer, getArguments(), attr<ArrayAttr>("arg_attrs"));

  const auto resultAttrs = attr<ArrayAttr>("res_attrs");
  const bool isBare = op->getResults().size() == 1 && !isa<FunctionType>(result().getType()) &&
                      (!resultAttrs || cast<DictionaryAttr>(resultAttrs[0]).size() == 0);
  printer << (isBare ? ") -> " : ") -> (");
  printAnnotatedTypes(printer, op->getResults(), resultAttrs);
  if (!isBare)
    printer << ')';
}

bool CallOp::verify() const {
  if (!hasAttr("callee") &&
      (op->getOperands().empty() || !isa<FunctionType>(op->getOperand(0).getType())))
    return op->emitOpError() << "requires a callee or a first operand of function type";
  if (!hasAttr("callee") && getIndirectCallee().getType() !=
                                FunctionType::get(op->getContext(), getArguments().getTypes(),
                                                  op->getResults().getTypes()))
    return op->emitOpError() << "arguments and results must match the type of the callee";
  const auto argumentAttrs = attr<ArrayAttr>("arg_attrs"),
             resultAttrs = attr<ArrayAttr>("res_attrs");
  if ((argumentAttrs && argumentAttrs.size() != getArguments().size()) ||
      (resultAttrs && resultAttrs.size() != op->getResults().size()))
    return op->emitOpError() << "requires one dictionary of attributes for each argument or result";
  return true;
}

bool DispatchOp::verify() const {
  const auto position = attr<IntegerAttr>("pass_arg_pos");
  if (!position)
    return true;
  if (position.getUInt() >= operands("args").size())
    return op->emitOpError() << "pass_arg_pos must be smaller than the number of operands";
  return isPolymorphic(operands("args")[position.getUInt()].getType()) ||
         op->emitOpError() << "pass_arg_pos must be a polymorphic operand";
}

bool TypeInfoOp::verify() const {
  if (Block *table = region("dispatch_table").front())
    for (Operation *entry : *table)
      if (!isa<DTEntryOp, FirEndOp>(entry))
        return entry->emitOpError() << "dispatch table must contain dt_entry";
  if (!isa<RecordType>(attr<TypeAttr>("type").getValue()))
    return op->emitOpError() << "type must be a fir.type";
  const auto parent = attr<TypeAttr>("parent_type");
  return !parent || isa<RecordType>(parent.getValue()) ||
         op->emitOpError() << "parent_type must be a fir.type";
}

bool DTEntryOp::parse(AsmParser &parser, OpState &state) {
  if (!parseName(parser, state, "method") || !parser.expect(",") ||
      !parseNamedAttribute(parser, state, "proc"))
    return false;
  acceptFlag(parser, state, "deferred", "deferred");
  return true;
}

void DTEntryOp::print(AsmPrinter &printer) const {
  printer << ' ' << attr("method") << ", " << attr("proc")
          << (hasAttr("deferred") ? " deferred" : "");
}

bool LocalitySpecifierOp::verifyRegions() const {
  const Type type = getType();
  Type argumentType;
  for (const Region &body : op->getRegions()) {
    for (const Value argument : body.empty() ? ValueRange() : body.front()->getArguments()) {
      argumentType = argumentType ? argumentType : argument.getType();
      if (argument.getType() != argumentType)
        return op->emitError() << "Region argument type mismatch: got " << argument.getType()
                               << " expected " << argumentType << '.';
    }
  }
  const Type yielded = argumentType ? argumentType : type;
  if (!verifyLocalityRegion(region("init_region"), "init", 2, yielded))
    return false;
  if (getLocality() == Locality::Local && !region("copy_region").empty())
    return op->emitError() << "`local` specifiers do not require a `copy` region.";
  if (getLocality() == Locality::LocalInit && region("copy_region").empty())
    return op->emitError() << "`local_init` specifiers require at least a `copy` region.";
  return verifyLocalityRegion(region("copy_region"), "copy", 2, yielded) &&
         verifyLocalityRegion(region("dealloc_region"), "dealloc", 1, Type());
}

bool DeclareReductionOp::verifyRegions() const {
  const Type type = attr<TypeAttr>("type").getValue();
  const Region &alloc = region("allocRegion"), &init = region("initializerRegion");
  const Region &combiner = region("reductionRegion"), &cleanup = region("cleanupRegion");
  if (!alwaysYields(alloc, type))
    return op->emitOpError() << "expects alloc region to yield a value of the reduction type";
  if (init.empty() || !(alloc.empty() ? takes(init, {type}) : takes(init, {type, type})))
    return op->emitOpError() << "expects initializer region with one argument of the reduction "
                                "type, or two if there is an alloc region";
  if (!alwaysYields(init, type))
    return op->emitOpError() << "expects initializer region to yield a value of the reduction type";
  if (combiner.empty() || !takes(combiner, {type, type}))
    return op->emitOpError() << "expects reduction region with two arguments of the reduction type";
  if (!alwaysYields(combiner, type))
    return op->emitOpError() << "expects reduction region to yield a value of the reduction type";
  return cleanup.empty() || takes(cleanup, {type}) ||
         op->emitOpError() << "expects cleanup region with one argument of the reduction type";
}

} // namespace abies::fir
