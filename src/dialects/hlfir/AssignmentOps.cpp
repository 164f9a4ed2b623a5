// The syntax and the verifiers of the operations in HLFIRAssignmentOps.h.
#include "abies/dialects/FIRSymbolOps.h"
#include "abies/dialects/HLFIRAssignmentOps.h"
#include "dialects/common/Declaring.h"
#include "dialects/hlfir/Shared.h"

namespace abies::hlfir {
namespace {

/// A region whose `fir.end` may be left out. Other regions of the same operation end otherwise, so
/// this is not the declared implicit terminator.
bool parseBody(AsmParser &parser, Region &region, List<RegionArgument> arguments = {}) {
  if (!parser.parseRegion(region, arguments))
    return false;
  if (region.empty())
    region.append(Block::create(parser.getContext()));
  if (!region.back()->getTerminator()) {
    Builder builder(parser.getContext());
    builder.setInsertionPointToEnd(region.back());
    builder.create<fir::FirEndOp>();
  }
  return true;
}

void printBody(AsmPrinter &printer, Region &region) {
  printer.printRegion(region, false, !isa<fir::FirEndOp>(region.back()->back()));
}

/// `keyword { ... }`, or else an empty region.
bool parseOptionalRegion(AsmParser &parser, OpState &state, std::string_view keyword) {
  Region &region = state.addRegion();
  return !parser.accept(keyword) || parser.parseRegion(region);
}

void printOptionalRegion(AsmPrinter &printer, Region &region, std::string_view keyword) {
  if (region.empty())
    return;
  printer << ' ' << keyword << ' ';
  printer.printRegion(region);
}

bool parseCleanup(AsmParser &parser, OpState &state) {
  Region &cleanup = state.addRegion();
  return !parser.accept("cleanup") || parseBody(parser, cleanup);
}

void printCleanup(AsmPrinter &printer, Region &cleanup) {
  printer << (cleanup.empty() ? " " : " cleanup ");
  if (!cleanup.empty())
    printBody(printer, cleanup);
}

/// `(%name: type)`.
bool parseEnclosedArgument(AsmParser &parser, RegionArgument &argument) {
  return parser.expect("(") && parser.parseArgument(argument, true, false) && parser.expect(")");
}

void printEnclosedArgument(AsmPrinter &printer, Value argument) {
  printer << " (" << argument << ": " << argument.getType() << ") ";
}

/// `attr-dict do { ... }`.
bool parseMaskedBody(AsmParser &parser, OpState &state) {
  return parser.parseOptionalAttrDict(state.attributes) && parser.expect("do") &&
         parseBody(parser, state.addRegion());
}

template <typename Masked> void printMasked(AsmPrinter &printer, Masked op) {
  if (isa<ElseWhereOp>(op)) {
    printOptionalRegion(printer, op.region("mask_region"), "mask");
  } else {
    printer << ' ';
    printer.printRegion(op.region("mask_region"));
  }
  printer.printAttrDict(op);
  printer << " do ";
  printBody(printer, op.region("body"));
}

Type getYieldedType(const Region &region) {
  const YieldOp yield = getYield(region);
  return yield ? yield.operand("entity").getType() : Type();
}

bool yieldsLogicalArray(const Region &region) {
  const Type type = getYieldedType(region);
  return type && maskArgument.accepts(type) && !getFortranShape(type).empty();
}

/// Checks that only the last region has arguments, and that it has `count` if it is there.
bool verifyArgumentCounts(Operation *op, size_t count) {
  for (const Region &region : op->getRegions()) {
    const size_t expected = &region == &op->getRegions().back() ? count : 0;
    if (!region.empty() && region.front()->getArguments().size() != expected)
      return op->emitOpError() << "region #" << &region - op->getRegions().data() << " must have "
                               << expected << " arguments";
  }
  return true;
}

bool verifyTree(Operation *op, const Region &body) {
  for (Operation *child : *body.front())
    if (!isa<RegionAssignOp, ForallOp, ForallIndexOp, ForallMaskOp, WhereOp, ElseWhereOp,
             fir::FirEndOp>(child))
      return op->emitOpError() << "body region must only contain OrderedAssignmentTreeOpInterface "
                                  "operations or fir.end";
  return verifyArgumentCounts(op, isa<ForallOp>(op) ? 1 : 0);
}

bool verifyWhereBody(Operation *op, const Region &body) {
  for (Operation *child : *body.front())
    if (isa<ForallOp>(child))
      return op->emitOpError() << "body region must not contain hlfir.forall";
  return verifyTree(op, body);
}

} // namespace

bool AssignOp::verify() const {
  const Type type = operand("lhs").getType();
  const auto box = dyn_cast<fir::BaseBoxType>(fir::getPointeeType(type));
  if (hasAttr("realloc") && !(box && box.isAllocatable()))
    return op->emitOpError() << "lhs must be an allocatable when `realloc` is set";
  return !hasAttr("keep_lhs_length_if_realloc") ||
         (hasAttr("realloc") && isa<fir::CharacterType>(getFortranElementType(type))) ||
         op->emitOpError() << "`realloc` must be set and lhs must be a character allocatable when "
                              "`keep_lhs_length_if_realloc` is set";
}

bool RegionAssignOp::parse(AsmParser &parser, OpState &state) {
  if (!parser.parseRegion(state.addRegion()) || !parser.expect("to") ||
      !parser.parseRegion(state.addRegion()))
    return false;
  Region &assignment = state.addRegion();
  RegionArgument rhs, lhs;
  if (parser.accept("user_defined_assign") &&
      !(parseEnclosedArgument(parser, rhs) && parser.expect("to") &&
        parseEnclosedArgument(parser, lhs) && parseBody(parser, assignment, {rhs, lhs})))
    return false;
  return parser.parseOptionalAttrDictWithKeyword(state.attributes);
}

void RegionAssignOp::print(AsmPrinter &printer) const {
  printer << ' ';
  printer.printRegion(region("rhs_region"));
  printOptionalRegion(printer, region("lhs_region"), "to");
  if (Region &assignment = region("user_defined_assignment"); !assignment.empty()) {
    printer << " user_defined_assign ";
    printEnclosedArgument(printer, assignment.front()->getArgument(0));
    printer << "to";
    printEnclosedArgument(printer, assignment.front()->getArgument(1));
    printBody(printer, assignment);
  }
  printer.printAttrDict(op, {}, true);
}

bool RegionAssignOp::verify() const {
  if (!getYield(region("rhs_region")))
    return op->emitOpError() << "right-hand side region must be terminated by an hlfir.yield";
  if (!isa<YieldOp, ElementalAddrOp>(region("lhs_region").back()->back()))
    return op->emitOpError()
           << "left-hand side region must be terminated by an hlfir.yield or hlfir.elemental_addr";
  return verifyArgumentCounts(op, 2);
}

bool YieldOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand entity;
  const Type type = parser.parseOperand(entity) ? parseAttrDictAndType(parser, state) : Type();
  return type && parser.resolve(entity, type, state.operands) && parseCleanup(parser, state);
}

void YieldOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("entity");
  printer.printAttrDict(op);
  printer << " : " << operand("entity").getType();
  printCleanup(printer, region("cleanup"));
}

bool ElementalAddrOp::parse(AsmParser &parser, OpState &state) {
  OperandNames operands;
  if (!parseOperandInto(parser, operands) ||
      (parser.accept("mold") && !parseOperandInto(parser, operands)))
    return false;
  const auto numLeading = static_cast<uint32_t>(operands.size());
  if (parser.accept("typeparams") && !parseOperandsInto(parser, operands))
    return false;
  state.groupSizes = {1, numLeading - 1, static_cast<uint32_t>(operands.size()) - numLeading};
  acceptFlag(parser, state, "unordered", "unordered");
  std::vector<Type> types;
  return parser.parseOptionalAttrDict(state.attributes) && parser.expect(":") &&
         parser.parseTypeList(types) && parser.resolve(operands, types, state.operands) &&
         parser.parseRegion(state.addRegion()) && parseCleanup(parser, state);
}

void ElementalAddrOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("shape");
  if (const Value mold = operand("mold"))
    printer << " mold " << mold;
  if (!operands("typeparams").empty())
    printer << " typeparams " << operands("typeparams");
  if (!isOrdered())
    printer << " unordered";
  printer.printAttrDict(op, {"operandSegmentSizes", "unordered"});
  printer << " : ";
  printer.printTypesOf(op->getOperands());
  printer << ' ';
  printer.printRegion(region("body"));
  printCleanup(printer, region("cleanup"));
}

bool ElementalAddrOp::verifyRegions() const {
  const Type type = getYieldedType(region("body"));
  if (!type)
    return op->emitOpError() << "body region must be terminated by an hlfir.yield";
  if (!isFortranVariableType(type) || isa<fir::SequenceType>(getFortranElementOrSequenceType(type)))
    return op->emitOpError() << "body must compute the address of a scalar entity";
  return verifyIndexArguments(op, region("body").front(), operand("shape"));
}

bool ForallOp::parse(AsmParser &parser, OpState &state) {
  RegionArgument index;
  return parser.parseOptionalAttrDict(state.attributes) && parser.expect("lb") &&
         parser.parseRegion(state.addRegion()) && parser.expect("ub") &&
         parser.parseRegion(state.addRegion()) && parseOptionalRegion(parser, state, "step") &&
         parseEnclosedArgument(parser, index) && parseBody(parser, state.addRegion(), {index});
}

void ForallOp::print(AsmPrinter &printer) const {
  printer.printAttrDict(op);
  printOptionalRegion(printer, region("lb_region"), "lb");
  printOptionalRegion(printer, region("ub_region"), "ub");
  printOptionalRegion(printer, region("step_region"), "step");
  printer << ' ';
  printEnclosedArgument(printer, getIndex());
  printBody(printer, region("body"));
}

bool ForallOp::verifyRegions() const {
  for (size_t index = 0; index < 3; ++index) {
    const Region &bound = op->getRegion(index);
    if (!bound.empty() && !fir::isAnyInteger(getYieldedType(bound)))
      return op->emitOpError() << "region #" << index << " ('" << def.regions.begin()[index].name
                               << "') failed to verify constraint: single block region that yields "
                                  "an integer scalar value";
  }
  return verifyTree(op, region("body"));
}

bool ForallMaskOp::parse(AsmParser &parser, OpState &state) {
  return WhereOp::parse(parser, state);
}

void ForallMaskOp::print(AsmPrinter &printer) const { printMasked(printer, *this); }

bool ForallMaskOp::verifyRegions() const {
  if (!isInteger(getYieldedType(region("mask_region")), 1))
    return op->emitOpError() << "mask region must yield a scalar i1";
  const auto forall = dyn_cast<ForallOp>(op->getParentOp());
  if (!forall || op->getBlock() != forall.region("body").front())
    return op->emitOpError() << "must be inside the body region of an hlfir.forall";
  return verifyTree(op, region("body"));
}

bool WhereOp::parse(AsmParser &parser, OpState &state) {
  return parser.parseRegion(state.addRegion()) && parseMaskedBody(parser, state);
}

void WhereOp::print(AsmPrinter &printer) const { printMasked(printer, *this); }

bool WhereOp::verifyRegions() const {
  if (!yieldsLogicalArray(region("mask_region")))
    return op->emitOpError() << "mask region must yield a logical array";
  return verifyWhereBody(op, region("body"));
}

bool ElseWhereOp::parse(AsmParser &parser, OpState &state) {
  return parseOptionalRegion(parser, state, "mask") && parseMaskedBody(parser, state);
}

void ElseWhereOp::print(AsmPrinter &printer) const { printMasked(printer, *this); }

bool ElseWhereOp::verifyRegions() const {
  if (!region("mask_region").empty() && !yieldsLogicalArray(region("mask_region")))
    return op->emitOpError() << "mask region must yield a logical array when provided";
  return verifyWhereBody(op, region("body"));
}

bool ExactlyOnceOp::verifyRegions() const {
  return getYieldedType(region("body")) == result().getType() ||
         op->emitOpError() << "body region must yield an entity of the result type";
}

} // namespace abies::hlfir
