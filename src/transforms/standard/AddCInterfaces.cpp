// Gives `llvm.emit_c_interface` MLIR's meaning. A function that has it is paired with one named
// `_mlir_ciface_NAME`, which takes each memref by address and returns anything but one scalar
// through a first argument. Whichever of the two the module does not define calls the other.
#include "abies/dialects/Func.h"
#include "abies/ir/Analysis.h"
#include "support/Containers.h"
#include "transforms/standard/Passes.h"
#include "transforms/standard/ScfBuilder.h"

namespace abies {
namespace {

constexpr std::string_view kRequestAttr = "llvm.emit_c_interface";

class InterfaceBuilder {
public:
  explicit InterfaceBuilder(ModuleOp module) : module(module), b(module->getContext()) {}

  bool add(func::FuncOp function);

private:
  Type getStoredType(Type type);
  Type getResultStorage(List<Type> results);
  FunctionType getInterfaceType(FunctionType type);
  Value allocate(Type type);
  Value getResultAddress(Value storage, List<Type> results, size_t index);
  void callRuntime(std::string_view name, Value to, Value from, Value storage);
  void write(Value value, Value address, bool isResult);
  Value read(Type type, Value address, bool isResult);
  void defineInterface(func::FuncOp function, func::FuncOp interface);
  void defineFunction(func::FuncOp function, func::FuncOp interface);

  ModuleOp module;
  ScfBuilder b;
  SymbolTables symbols;
};

/// C sees an unranked memref as its rank and the address of a ranked descriptor.
Type InterfaceBuilder::getStoredType(Type type) {
  if (!isa<UnrankedMemRefType>(type))
    return type;
  const Type pointer = fir::ReferenceType::get(NoneType::get(b.getContext()));
  return TupleType::get(b.getContext(), {b.getIntegerType(64), pointer});
}

/// Null if the results are returned as C returns them.
Type InterfaceBuilder::getResultStorage(List<Type> results) {
  if (results.size() == 1 && isa<BaseMemRefType, ComplexType>(results[0]))
    return getStoredType(results[0]);
  SmallVector<Type> members;
  for (const Type result : results)
    members.push_back(getStoredType(result));
  return members.size() > 1 ? TupleType::get(b.getContext(), members) : Type();
}

FunctionType InterfaceBuilder::getInterfaceType(FunctionType type) {
  const Type storage = getResultStorage(type.getResults());
  SmallVector<Type> inputs;
  if (storage)
    inputs.push_back(fir::ReferenceType::get(storage));
  for (const Type input : type.getInputs())
    inputs.push_back(isa<BaseMemRefType>(input) ? fir::ReferenceType::get(getStoredType(input))
                                                : input);
  return FunctionType::get(b.getContext(), inputs, storage ? List<Type>() : type.getResults());
}

Value InterfaceBuilder::allocate(Type type) {
  return b.create<fir::AllocaOp>({fir::ReferenceType::get(type)}, {}, {TypeAttr::get(type)})
      .result();
}

Value InterfaceBuilder::getResultAddress(Value storage, List<Type> results, size_t index) {
  if (results.size() == 1)
    return storage;
  const Value field = b.integer(b.getIntegerType(32), static_cast<int64_t>(index));
  return b
      .create<fir::CoordinateOp>({fir::ReferenceType::get(getStoredType(results[index]))},
                                 {storage, field}, {TypeAttr::get(storage.getType())})
      .result();
}

void InterfaceBuilder::callRuntime(std::string_view callee, Value to, Value from, Value last) {
  Context &context = b.getContext();
  const Type pointer = fir::ReferenceType::get(NoneType::get(context));
  const Values arguments = {b.convert(fir::convertDef, to, pointer),
                            b.convert(fir::convertDef, from, pointer), last};
  const StringAttr name = StringAttr::get(context, callee);
  if (!symbols.lookup(module, name)) {
    const auto type = FunctionType::get(context, ValueRange(arguments).getTypes(), {});
    const auto declaration =
        Builder(module.getBody()->front())
            .create<func::FuncOp>({}, {},
                                  {name, TypeAttr::get(type), StringAttr::get(context, "private")});
    symbols.noteInserted(declaration);
  }
  b.create<func::CallOp>({}, {arguments}, {SymbolRefAttr::get(name)});
}

/// The descriptor of an unranked result is on the heap, and its reader frees it.
void InterfaceBuilder::write(Value value, Value address, bool isResult) {
  const bool isUnranked = isa<UnrankedMemRefType>(value.getType());
  const Value target = isUnranked ? allocate(value.getType()) : address;
  b.create<fir::StoreOp>({}, {value, target});
  if (isUnranked)
    callRuntime("abies_export_unranked", address, target, b.boolean(isResult));
}

Value InterfaceBuilder::read(Type type, Value address, bool isResult) {
  const bool isUnranked = isa<UnrankedMemRefType>(type);
  const Value source = isUnranked ? allocate(type) : address;
  if (isUnranked)
    callRuntime("abies_import_unranked", source, address, b.boolean(isResult));
  return b.create<fir::LoadOp>({type}, {source}).result();
}

void InterfaceBuilder::defineInterface(func::FuncOp function, func::FuncOp interface) {
  const FunctionType type = function.getFunctionType();
  ValueRange given =
      b.createBlock(interface.getBody(), interface.getFunctionType().getInputs())->getArguments();
  const Value storage = getResultStorage(type.getResults()) ? given.front() : Value();
  given = given.dropFront(storage ? 1 : 0);
  Values arguments;
  for (const Type input : type.getInputs()) {
    const Value argument = given[arguments.size()];
    arguments.push_back(isa<BaseMemRefType>(input) ? read(input, argument, false) : argument);
  }
  const ValueRange results = b.create<func::CallOp>(type.getResults(), {arguments},
                                                    {SymbolRefAttr::get(getSymbolName(function))})
                                 ->getResults();
  for (const Value result : storage ? results : ValueRange())
    write(result, getResultAddress(storage, type.getResults(), result.getIndex()), true);
  b.create<func::ReturnOp>({}, {storage ? ValueRange() : results});
}

void InterfaceBuilder::defineFunction(func::FuncOp function, func::FuncOp interface) {
  const FunctionType type = function.getFunctionType();
  const ValueRange given = b.createBlock(function.getBody(), type.getInputs())->getArguments();
  const Type stored = getResultStorage(type.getResults());
  Values arguments;
  if (stored)
    arguments.push_back(allocate(stored));
  for (const Value argument : given) {
    const bool isMemRef = isa<BaseMemRefType>(argument.getType());
    arguments.push_back(isMemRef ? allocate(getStoredType(argument.getType())) : argument);
    if (isMemRef)
      write(argument, arguments.back(), false);
  }
  const auto call = b.create<func::CallOp>(interface.getFunctionType().getResults(), {arguments},
                                           {SymbolRefAttr::get(getSymbolName(interface))});
  Values results = toValues(call->getResults());
  for (const Type result : stored ? type.getResults() : List<Type>())
    results.push_back(
        read(result, getResultAddress(arguments.front(), type.getResults(), results.size()), true));
  b.create<func::ReturnOp>({}, {results});
}

bool InterfaceBuilder::add(func::FuncOp function) {
  const auto name =
      StringAttr::get(b.getContext(), "_mlir_ciface_" + std::string(function.getName()));
  if (symbols.lookup(module, name))
    return function->emitError() << "cannot translate to C: two symbols would be named '"
                                 << name.getValue() << "'";
  b.moveTo(function);
  b.setInsertionPointAfter(function);
  const auto interface = b.create<func::FuncOp>(
      {}, {},
      {name, TypeAttr::get(getInterfaceType(function.getFunctionType())),
       function.isDeclaration() ? function.attr("sym_visibility") : Attribute()});
  function->setAttr(kRequestAttr, {});
  if (function.isDeclaration())
    defineFunction(function, interface);
  else
    defineInterface(function, interface);
  return true;
}

bool addCInterfaces(Operation *root, const PassOptions &) {
  const auto module = cast<ModuleOp>(root);
  InterfaceBuilder builder(module);
  for (Operation *op : *module.getBody())
    if (isa<func::FuncOp>(op) && op->getAttr(kRequestAttr) && !builder.add(cast<func::FuncOp>(op)))
      return false;
  return true;
}

} // namespace

constinit const Pass addCInterfacesPass = {
    .name = "add-c-interfaces",
    .summary = "Pairs each function that has llvm.emit_c_interface with _mlir_ciface_NAME.",
    .run = addCInterfaces,
};

} // namespace abies
