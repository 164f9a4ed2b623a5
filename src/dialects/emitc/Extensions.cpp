// The verifiers of the operations that Abies adds to EmitC.
#include "abies/dialects/EmitCExtensions.h"
#include "abies/ir/Analysis.h"
#include "abies/ir/ShapedTypes.h"

namespace abies::emitc {
namespace {

constexpr EnumDef linkages = {
    {{"extern", 0}, {"static", 1}, {"public", 2}, {"shared", 3}, {"common", 4}}};

bool isLinkage(Attribute attribute) {
  return i64Attr.accepts(attribute) &&
         cast<IntegerAttr>(attribute).getUInt() < linkages.cases.size();
}

bool isMemberArray(Attribute attribute) {
  const auto array = dyn_cast<ArrayAttr>(attribute);
  const auto isMember = [](Attribute element) { return isa<MemberAttr>(element); };
  return array && array.size() > 0 &&
         std::all_of(array.getValue().begin(), array.getValue().end(), isMember);
}

} // namespace

constinit const TermDef MemberAttr::def = {
    .name = "emitc.member",
    .summary = "A member of an `emitc.struct`: its name, type, element count and alignment.",
    .params = {{"name", ParamKind::String},
               {"type", ParamKind::Type},
               {"count", ParamKind::Integer},
               {"alignment", ParamKind::Integer}},
    .format = "`<` $name `,` $type `,` $count `,` $alignment `>`",
};

constinit const AttrConstraint linkageAttr = {
    .accepts = isLinkage,
    .summary = "linkage",
    .valueType = [](Context &context) -> Type { return IntegerType::get(context, 64); },
    .enumeration = &linkages,
};
constinit const AttrConstraint memberArrayAttr = {isMemberArray, "non-empty array of members"};

bool isExtension(Operation *op) {
  return isa<LocalOp, TemporaryOp, DataAddressOp, MemberAddressOp, LetOp, MemberValueOp, StringOp,
             AggregateOp, ElementsOp, ComputeOp, FunctionAddressOp, CallIndirectOp, LoopOp,
             PragmaOp, ConditionOp, UnreachableOp, CommentOp, StructOp, DataOp, InitializerOp,
             ClosurePoolOp, RequireOp>(op);
}

bool TemporaryOp::verify() const {
  const Type type = operand("value").getType();
  if (cast<PointerType>(result().getType()).getPointee() !=
      (isa<ArrayType>(type) ? type.typeParams()[0] : type))
    return op->emitOpError() << "result must point to the type of its operand";
  return true;
}

bool DataAddressOp::verifySymbolUses(SymbolTables &symbols) const {
  Operation *target = symbols.lookupNearest(op, attr<SymbolRefAttr>("symbol"));
  if (!isa<DataOp, ClosurePoolOp>(target))
    return op->emitOpError() << attr("symbol") << " does not name data";
  if (hasAttr("array") != static_cast<bool>(target->getAttr("count")))
    return op->emitOpError() << "must be marked 'array' exactly when its data has a count";
  return true;
}

bool FunctionAddressOp::verifySymbolUses(SymbolTables &symbols) const {
  if (!isa<FuncOp>(symbols.lookupNearest(op, attr<SymbolRefAttr>("symbol"))))
    return op->emitOpError() << attr("symbol") << " does not name a function";
  return true;
}

bool AggregateOp::verify() const {
  const size_t count = operands("elements").size();
  if (hasAttr("member") && count != 1)
    return op->emitOpError() << "takes one element for a member of a union";
  const auto runs = attr<DenseArrayAttr>("runs");
  if (runs && runs.getValues().size() != 2 * count)
    return op->emitOpError() << "needs a first index and a count for each element";
  return true;
}

bool ElementsOp::verify() const {
  if (!isa<DenseElementsAttr>(attr("values")) || !isa<ArrayType>(result().getType()))
    return op->emitOpError() << "must make an array from dense elements";
  return true;
}

bool LoopOp::verifyRegions() const {
  if (!isa<ConditionOp>(region("condition").front()->back()))
    return op->emitOpError() << "test must end with 'emitc.condition'";
  if (region("body").front()->getTerminator() || region("step").front()->getTerminator())
    return op->emitOpError() << "body and step take no terminator";
  for (Operation *nested : *region("step").front())
    if (!nested->getRegions().empty())
      return op->emitOpError() << "step must be an expression";
  return true;
}

bool PragmaOp::verify() const {
  size_t count = 0;
  for (const Attribute part : op->getProperties()) {
    const std::string_view text = part ? part.textParam() : "";
    for (size_t at = text.find("{}"); at != text.npos; at = text.find("{}", at + 1))
      ++count;
  }
  if (count != op->getOperands().size())
    return op->emitOpError() << "needs one operand for each pair of braces";
  return true;
}

bool DataOp::verifyRegions() const {
  if (region("initializer").empty())
    return true;
  if (getLinkage() == Linkage::Extern || getLinkage() == Linkage::Common)
    return op->emitOpError() << "cannot have an initializer with this linkage";
  for (Operation *nested : *region("initializer").front())
    if (isa<LoadOp, AssignOp, CallOp, CallOpaqueOp, CallIndirectOp, ComputeOp, TemporaryOp>(nested))
      return nested->emitOpError() << "is not a constant expression";
  return true;
}

bool ClosurePoolOp::verifySymbolUses(SymbolTables &symbols) const {
  const auto target = dyn_cast<FuncOp>(symbols.lookupNearest(op, attr<SymbolRefAttr>("target")));
  const uint64_t position = attr<IntegerAttr>("position").getUInt();
  if (!target || position >= target.getFunctionType().getInputs().size())
    return op->emitOpError() << "target must be a function with an argument at that position";
  const int64_t size = attr<IntegerAttr>("size").getInt();
  if (size != 4 && size != 256 && size != 1024)
    return op->emitOpError() << "size must be 4, 256 or 1024";
  return true;
}

} // namespace abies::emitc
