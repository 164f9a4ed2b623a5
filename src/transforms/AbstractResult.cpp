// Turns the array, descriptor and record results of functions into arguments. How a result is
// passed follows from its type and from BIND(C) alone, so each function is rewritten by itself.
#include "transforms/AbstractResult.h"

#include "abies/dialects/FIR.h"
#include "abies/dialects/Func.h"
#include "support/Containers.h"

namespace abies {
namespace {

enum class Passing : uint8_t { Unchanged, AsArgument, AsPointer };

Passing classify(Type result, bool isBindC) {
  if (fir::isCPointer(result))
    return Passing::AsPointer;
  if (isa<fir::RecordType>(result))
    return isBindC ? Passing::Unchanged : Passing::AsArgument;
  return isa<fir::SequenceType, fir::BaseBoxType>(result) ? Passing::AsArgument
                                                          : Passing::Unchanged;
}

Passing classifyFunction(FunctionType type, bool isBindC) {
  return type && type.getResults().size() == 1 ? classify(type.getResults()[0], isBindC)
                                               : Passing::Unchanged;
}

/// Whether a function, call or dispatch has the BIND(C) attribute.
bool hasBindC(Operation *op) {
  const std::string_view name = isa<func::FuncOp>(op) ? "fir.proc_attrs" : "procedure_attrs";
  return op->getAttr<fir::FortranProcedureFlagsAttr>(name).has(fir::ProcedureFlags::BindC);
}

Type getVoidPointer(Context &context) { return fir::ReferenceType::get(NoneType::get(context)); }

FunctionType convertSignature(FunctionType type, Passing passing) {
  Context &context = type.getContext();
  if (passing == Passing::AsPointer)
    return FunctionType::get(context, type.getInputs(), {getVoidPointer(context)});
  std::vector<Type> inputs = {fir::ReferenceType::get(type.getResults()[0])};
  inputs.insert(inputs.end(), type.getInputs().begin(), type.getInputs().end());
  return FunctionType::get(context, inputs, {});
}

/// Makes the `arg_attrs` and `res_attrs` of a function or call fit a result that became an
/// argument.
void shiftAnnotations(Operation *op) {
  op->setAttr("res_attrs", {});
  const auto annotations = op->getAttr<ArrayAttr>("arg_attrs");
  if (!annotations)
    return;
  std::vector<Attribute> shifted = {DictionaryAttr::get(op->getContext(), {})};
  shifted.insert(shifted.end(), annotations.getValue().begin(), annotations.getValue().end());
  op->setAttr("arg_attrs", ArrayAttr::get(op->getContext(), shifted));
}

Value convert(Builder &builder, Value value, Type type) {
  return value.getType() == type ? value : builder.create<fir::ConvertOp>({type}, {value}).result();
}

/// The integer in a `C_PTR` is its only field. Null if the type is not like that.
Type getAddressFieldType(Operation *op, Type pointer) {
  const List<Type> fields = cast<fir::RecordType>(pointer).getFieldTypes();
  if (fields.size() == 1 && fir::isAnyInteger(fields[0]))
    return fields[0];
  op->emitError() << pointer << " must have one component, an integer";
  return {};
}

//===-- Callers ---------------------------------------------------------------------------------//

/// Replaces `call` with one of the converted signature. `buffer` is null for a pointer result.
Operation *recreateCall(Builder &builder, Operation *call, Passing passing, Value buffer) {
  std::vector<Value> operands = call->getOperands().toVector();
  // An indirect call starts with its callee, and a dispatch with its object.
  const bool isDirect = static_cast<bool>(call->getAttr("callee"));
  if (!isDirect && isa<fir::CallOp>(call))
    operands[0] = convert(builder, operands[0],
                          convertSignature(cast<FunctionType>(operands[0].getType()), passing));
  if (buffer)
    operands.insert(operands.begin() + (isDirect ? 0 : 1), buffer);
  const Type pointer = getVoidPointer(call->getContext());
  return builder.insert(
      Operation::create({.info = &call->getInfo(),
                         .location = call->getLocation(),
                         .resultTypes = {&pointer, buffer ? 0U : 1U},
                         .operands = operands,
                         .properties = {call->getProperties().data(), call->getProperties().size()},
                         .discardable = call->getDiscardableAttrs()}));
}

bool passBuffer(Operation *call, fir::SaveResultOp save) {
  const Value buffer = save.operand("memref");
  const Operation *definition = buffer.getDefiningOp();
  if (definition && definition->getBlock() == call->getBlock() && call->isBefore(definition))
    return save->emitOpError() << "must name storage that exists before the call";
  Builder builder(call);
  const Type type = fir::ReferenceType::get(call->getResult().getType());
  Operation *converted =
      recreateCall(builder, call, Passing::AsArgument, convert(builder, buffer, type));
  shiftAnnotations(converted);
  if (const auto position = converted->getAttr<IntegerAttr>("pass_arg_pos"))
    converted->setAttr("pass_arg_pos", IntegerAttr::get(position.getType(), position.getInt() + 1));
  return true;
}

bool storePointer(Operation *call, fir::SaveResultOp save) {
  const Type integer = getAddressFieldType(call, call->getResult().getType());
  if (!integer)
    return false;
  Builder builder(call);
  const Value pointer = recreateCall(builder, call, Passing::AsPointer, {})->getResult();
  builder.setInsertionPoint(save);
  const Value buffer = save.operand("memref");
  const Attribute firstField = DenseArrayAttr::get(IntegerType::get(call->getContext(), 32), {0});
  const auto field = builder.create<fir::CoordinateOp>(
      {fir::ReferenceType::get(integer)}, {buffer}, {TypeAttr::get(buffer.getType()), firstField});
  builder.create<fir::StoreOp>({}, {convert(builder, pointer, integer), field.result()});
  return true;
}

Passing classifyCall(Operation *call) {
  return call->getResults().size() == 1 ? classify(call->getResult().getType(), hasBindC(call))
                                        : Passing::Unchanged;
}

/// A call is converted when its `fir.save_result` is reached, so this only checks that it has one.
bool checkCall(Operation *call) {
  if (classifyCall(call) == Passing::Unchanged)
    return true;
  if (!isa<fir::CallOp, fir::DispatchOp>(call))
    return call->emitOpError() << "cannot have an abstract result; use fir.call";
  if (!call->getResult().hasOneUse())
    return call->emitError() << "calls with abstract result must have exactly one user";
  return isa<fir::SaveResultOp>(call->getResult().getFirstUse()->getOwner()) ||
         call->emitError() << "calls with abstract result must be used in fir.save_result";
}

bool convertSavedCall(fir::SaveResultOp save) {
  Operation *call = save.operand("value").getDefiningOp();
  if (!isa<fir::CallOp, fir::DispatchOp>(call) || call->getBlock() != save->getBlock())
    return save->emitOpError() << "must save the result of a call in the same block";
  const Passing passing = classifyCall(call);
  if (passing == Passing::Unchanged)
    Builder(save).create<fir::StoreOp>({}, {save.operand("value"), save.operand("memref")});
  else if (!(passing == Passing::AsArgument ? passBuffer(call, save) : storePointer(call, save)))
    return false;
  save->erase();
  if (passing != Passing::Unchanged)
    call->erase();
  return true;
}

/// A function value keeps its old type wherever it goes, and is converted again where it is called.
void convertFunctionValue(Operation *op, const HashSet<StringAttr> &bindCFunctions) {
  const Value value = op->getResult();
  const auto type = dyn_cast<FunctionType>(value.getType());
  const StringAttr name = cast<SymbolRefAttr>(op->getProperties()[0]).getLeaf();
  const Passing passing =
      type ? classifyFunction(type, bindCFunctions.contains(name)) : Passing::Unchanged;
  if (passing == Passing::Unchanged)
    return;
  Builder builder(op);
  Operation *converted = builder.insert(op->clone());
  converted->getResult().setType(convertSignature(type, passing));
  value.replaceAllUsesWith(convert(builder, converted->getResult(), type));
  op->erase();
}

//===-- Callees ---------------------------------------------------------------------------------//

/// The local variable that `address` is another name for, or null.
fir::AllocaOp findVariable(Value address) {
  while (isa<fir::DeclareOp, fir::ConvertOp, fir::VolatileCastOp>(address.getDefiningOp()))
    address = address.getDefiningOp()->getOperand(0);
  return address.getDefiningOp<fir::AllocaOp>();
}

/// The local variable whose last value `exit` returns, or null.
fir::AllocaOp findReturnedVariable(Operation *exit) {
  const auto load = exit->getOperand(0).getDefiningOp<fir::LoadOp>();
  const fir::AllocaOp variable = load ? findVariable(load.operand("memref")) : fir::AllocaOp();
  if (!variable || load->getBlock() != exit->getBlock())
    return {};
  for (const Operation *later = load->getNext(); later != exit; later = later->getNext())
    for (const Value operand : later->getOperands())
      if (findVariable(operand) == variable)
        return {};
  return variable;
}

/// If every exit returns one variable, that variable can live in the caller's storage.
fir::AllocaOp findResultVariable(List<Operation *> exits, Type argumentType) {
  const fir::AllocaOp variable =
      exits.empty() ? fir::AllocaOp() : findReturnedVariable(exits.front());
  const auto agrees = [&](Operation *exit) { return findReturnedVariable(exit) == variable; };
  const bool fits = variable && variable.result().getType() == argumentType;
  return fits && std::all_of(exits.begin(), exits.end(), agrees) ? variable : fir::AllocaOp();
}

void returnThroughArgument(func::FuncOp function, List<Operation *> exits) {
  const Type type = function.getFunctionType().getInputs()[0];
  const Value argument =
      function.getBody().front()->insertArgument(0, type, function->getLocation());
  const fir::AllocaOp variable = findResultVariable(exits, type);
  for (Operation *exit : exits) {
    const Value result = exit->getOperand(0);
    if (!variable)
      Builder(exit).create<fir::StoreOp>({}, {result, argument});
    exit->setOperandGroup(0, {});
    if (variable && result.isUnused())
      result.getDefiningOp()->erase();
  }
  if (variable) {
    variable.result().replaceAllUsesWith(argument);
    variable->erase();
  }
}

bool returnAsPointer(Operation *exit) {
  Context &context = exit->getContext();
  const Value record = exit->getOperand(0);
  const Type integer = getAddressFieldType(exit, record.getType());
  if (!integer)
    return false;
  Builder builder(exit);
  const Attribute firstField =
      ArrayAttr::get(context, {IntegerAttr::get(IndexType::get(context), 0)});
  const Value address =
      builder.create<fir::ExtractValueOp>({integer}, {record}, {firstField}).result();
  exit->setOperand(0, convert(builder, address, getVoidPointer(context)));
  return true;
}

bool convertFunction(func::FuncOp function) {
  const Passing passing = classifyFunction(function.getFunctionType(), hasBindC(function));
  if (passing == Passing::Unchanged)
    return true;
  function.setAttr("function_type",
                   TypeAttr::get(convertSignature(function.getFunctionType(), passing)));
  std::vector<Operation *> exits;
  for (const Block *block : function.getBody())
    if (isa<func::ReturnOp>(block->back()))
      exits.push_back(block->back());
  if (passing == Passing::AsPointer)
    return std::all_of(exits.begin(), exits.end(), returnAsPointer);
  shiftAnnotations(function);
  if (!function.isDeclaration())
    returnThroughArgument(function, exits);
  return true;
}

bool convertInside(Operation *root, const HashSet<StringAttr> &bindCFunctions) {
  bool succeeded = true;
  root->walk([&](Operation *op) {
    if (!succeeded)
      return;
    if (isa<fir::CallOp, fir::DispatchOp, func::CallOp, func::CallIndirectOp>(op))
      succeeded = checkCall(op);
    else if (const auto save = dyn_cast<fir::SaveResultOp>(op))
      succeeded = convertSavedCall(save);
    else if (isa<fir::AddrOfOp, func::ConstantOp>(op))
      convertFunctionValue(op, bindCFunctions);
    else if (const auto function = dyn_cast<func::FuncOp>(op))
      succeeded = convertFunction(function);
  });
  return succeeded;
}

} // namespace

bool lowerAbstractResults(ModuleOp module) {
  HashSet<StringAttr> bindCFunctions;
  std::vector<Operation *> isolated, others;
  for (Operation *op : *module.getBody()) {
    if (const auto function = dyn_cast<func::FuncOp>(op); function && hasBindC(op))
      bindCFunctions.insert(function.attr<StringAttr>("sym_name"));
    (op->has(Trait::IsolatedFromAbove) ? isolated : others).push_back(op);
  }
  const auto convertOne = [&](Operation *op) {
    return isa<ModuleOp>(op) ? lowerAbstractResults(cast<ModuleOp>(op))
                             : convertInside(op, bindCFunctions);
  };
  return std::all_of(others.begin(), others.end(), convertOne) &&
         module->getContext().parallelFor(
             isolated.size(), [&](size_t index) { return convertOne(isolated[index]); });
}

constexpr Pass abstractResultPass = {
    .name = "abstract-result",
    .summary = "Turns the array, descriptor and record results of functions into arguments.",
    .run = [](Operation *module,
              const PassOptions &) { return lowerAbstractResults(cast<ModuleOp>(module)); },
};

} // namespace abies
