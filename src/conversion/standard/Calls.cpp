#include "conversion/standard/Calls.h"

#include "analysis/Aliasing.h"
#include "conversion/fir/Aggregates.h"
#include "conversion/fir/Descriptor.h"
#include "conversion/fir/RuntimeCalls.h"
#include "conversion/lowering/Families.h"
#include "flang/Import.h"
#include "target/c/Printer.h"

namespace abies::lowering {
namespace {

using Role = Parameter::Role;

/// The one store to a temporary that exists only to pass a value by reference; or null.
fir::StoreOp findOnlyStore(Value address, Operation *call) {
  const auto storage = address.getDefiningOp<fir::AllocaOp>();
  if (!storage || !storage->getAttr("adapt.valuebyref") || !isNumeric(storage.getInType()) ||
      isa<fir::SequenceType>(storage.getInType()))
    return {};
  fir::StoreOp store;
  size_t count = 0;
  for (const Use *use : address.getUses()) {
    ++count;
    if (use->getOwner() != call)
      store = dyn_cast<fir::StoreOp>(use->getOwner());
  }
  const bool precedes = store && store->getBlock() == call->getBlock() && store->isBefore(call);
  return count == 2 && precedes && store.operand("memref") == address ? store : fir::StoreOp();
}

Value lowerArgument(FunctionLowering &lowering, Operation *call, Value source, Role role,
                    Language language) {
  const Type type = source.getType();
  const Lowered &lowered = lowering[source];
  if (role != Role::Whole && isa<TupleType>(type))
    return extractMember(lowering, type, lowered, role == Role::Length).value;
  if (role == Role::Length)
    return lowered.length;
  if (lowered.box)
    return Descriptor(lowering, lowered.box).getAddressForCall(call, language == Language::Runtime);
  if (const fir::StoreOp store = findOnlyStore(source, call))
    return lowering.b.temporary(lowering.get(store.operand("value")));
  return role == Role::Address || fir::isAddress(type) ? lowered.value : lowering.get(source);
}

bool isPointerLike(const CBuilder &b, Type type) {
  return isa<emitc::PointerType>(type) || type == b.types.procedure;
}

/// Whether a cast from one to the other does what passing the same registers would.
bool areAlike(const CBuilder &b, Type first, Type second) {
  const auto isWord = [&](Type type) {
    return isPointerLike(b, type) || type == b.types.size || b.shapeOf(type);
  };
  return first == second || (first && second && isWord(first) && isWord(second));
}

/// Legacy code calls a procedure with other arguments than it has. Where its definition is known,
/// the call is fitted to that, since WebAssembly traps on any mismatch.
bool canCallDirectly(const CBuilder &b, const Procedure &callee, const Signature &used) {
  const std::vector<Parameter> &wanted = callee.signature.parameters;
  if (!callee.isSignatureCertain && wanted.size() != used.parameters.size())
    return false;
  for (size_t index = 0; index < std::min(wanted.size(), used.parameters.size()); ++index)
    if (!areAlike(b, wanted[index].type, used.parameters[index].type))
      return false;
  return areAlike(b, callee.signature.result, used.result) ||
         (callee.isSignatureCertain && (!used.result || !callee.signature.result));
}

/// The literal that an argument is a copy of, if the callee cannot change it; or the argument.
Value skipNeedlessCopy(CBuilder &b, Value argument, Type parameter) {
  const auto copy = argument.getDefiningOp<emitc::TemporaryOp>();
  const auto literal =
      copy ? copy.operand("value").getDefiningOp<emitc::StringOp>() : emitc::StringOp();
  const auto pointer = dyn_cast<emitc::PointerType>(parameter);
  return literal && pointer && pointer.has(Qualifiers::Const)
             ? b.string(literal.attr("bytes").textParam())
             : argument;
}

/// Whether the callee will see the argument's storage as another type than others do.
bool isPunned(const CBuilder &b, Value argument, Type parameter) {
  const auto from = dyn_cast<emitc::PointerType>(argument.getType());
  const auto to = dyn_cast<emitc::PointerType>(parameter);
  const auto isBytes = [&](Type type) {
    return type == b.types.voidType || type == b.types.character ||
           type.textParam() == "abies_descriptor";
  };
  return from && to && !isBytes(to.getPointee()) &&
         (from.has(Qualifiers::MayAlias) ||
          (from.getPointee() != to.getPointee() && !isBytes(from.getPointee())));
}

/// Whether an address or a descriptor may lead to storage that also has a name of another type.
bool mayShareStorage(Value value, HashSet<Value> &seen) {
  Operation *source = value.getDefiningOp();
  const Type type = value.getType();
  if (!source || !(fir::isAddress(type) || isa<fir::BaseBoxType>(type)) ||
      !seen.insert(value).second)
    return false;
  if (isa<fir::DeclareOp>(source) && sharesStorage(Declaration(source)))
    return true;
  SmallVector<Value> origins;
  for (const Value operand : source->getOperands())
    origins.push_back(operand);
  for (Region &region : source->getRegions())
    for (Block *block : region)
      for (const Value yielded : block->back() ? block->back()->getOperands() : ValueRange())
        origins.push_back(yielded);
  // A descriptor in memory is whatever was stored there.
  if (isa<fir::BaseBoxType>(fir::getPointeeType(type)))
    for (const Use *use : value.getUses())
      if (isa<fir::StoreOp>(use->getOwner()))
        origins.push_back(use->getOwner()->getOperand(0));
  return std::ranges::any_of(origins, [&](Value origin) { return mayShareStorage(origin, seen); });
}

/// If the callee reads through this descriptor what others see as another type, an address from
/// which that storage can be reached; otherwise null.
Value findPunnedData(FunctionLowering &lowering, Value source) {
  const Type type = source.getType();
  const auto described = dyn_cast<fir::BaseBoxType>(fir::unwrapAddress(type));
  if (!described)
    return {};
  Box *box = lowering[source].box;
  const Value base = box && !box->memory ? box->base : Value();
  const bool isForged = base ? pointerTypeOf(base).has(Qualifiers::MayAlias)
                             : lowering.symbols.forgesPointers && described.isPointer();
  HashSet<Value> seen;
  if (!isForged && !mayShareStorage(source, seen))
    return {};
  return base ? base : box ? box->memory : lowering[source].value;
}

void defineResults(FunctionLowering &lowering, Operation *op, ValueRange arguments,
                   Value returned) {
  CBuilder &b = lowering.b;
  const ValueRange results = op->getResults();
  for (const Value result : results) {
    const Type type = result.getType();
    if (results.size() > 1) {
      const std::string field = "field" + std::to_string(result.getIndex());
      lowering[result] =
          lowering.fromValue(type, b.memberValue(returned, field, lowering.types.cell(type)));
    } else if (isa<fir::BoxCharType>(type) && arguments.size() >= 2) {
      lowering[result] = {lowering[arguments[0]].value, lowering.getIndex(arguments[1])};
    } else if (!isa<NoneType>(type)) {
      const Type wanted = lowering.types.value(type);
      lowering[result] =
          lowering.fromValue(type, returned ? convertResult(b, returned, wanted) : b.zero(wanted));
    }
  }
}

/// A definition has the last word. Short of one, a procedure may have both a BIND(C) interface and
/// another, and each call follows its own.
Language chooseLanguage(const Procedure &callee, StringAttr name, Language ofCall) {
  const bool isOwnDeclaration = callee.op.getName() == name.getValue();
  return callee.isSignatureCertain || (isOwnDeclaration && ofCall != Language::BindC)
             ? callee.language
             : ofCall;
}

void callByName(FunctionLowering &lowering, Operation *op, StringAttr name, Language language) {
  const Procedure *callee = lowering.symbols.findProcedure(name);
  if (!callee)
    lowering.refuse(op) << ": '" << name.getValue() << "' is not declared";
  else if (callee->substitute)
    callee->substitute(lowering, op);
  else
    emitCall(lowering, op, callee, {}, chooseLanguage(*callee, name, language), op->getOperands());
}

void lowerFirCall(FunctionLowering &lowering, fir::CallOp op) {
  const Language language =
      op.has(fir::ProcedureFlags::BindC) ? Language::BindC : Language::Fortran;
  if (op.getCallee())
    return callByName(lowering, op, op.getCallee(), language);
  // A call whose arguments differ from the declaration's goes through a converted address.
  Value callee = op.getIndirectCallee();
  while (isa<fir::ConvertOp, fir::BoxAddrOp>(callee.getDefiningOp()))
    callee = callee.getDefiningOp()->getOperand(0);
  const auto address = callee.getDefiningOp<fir::AddrOfOp>();
  const Procedure *known = address ? lowering.symbols.findProcedure(address.getSymbol()) : nullptr;
  emitCall(lowering, op, known, lowering.get(op.getIndirectCallee()),
           known ? chooseLanguage(*known, address.getSymbol(), language) : language,
           op.getArguments());
}

void lowerFuncCall(FunctionLowering &lowering, func::CallOp op) {
  callByName(lowering, op, op.getCallee(), Language::Fortran);
}

void lowerIndirectCall(FunctionLowering &lowering, func::CallIndirectOp op) {
  emitCall(lowering, op, nullptr, lowering.get(op.operand("callee")), Language::C,
           op.operands("callee_operands"));
}

void lowerFunctionConstant(FunctionLowering &lowering, func::ConstantOp op) {
  lowering.define(op, getProcedureAddress(lowering, op, op.attr<SymbolRefAttr>("value").getLeaf()));
}

void lowerReturn(FunctionLowering &lowering, Operation *op) {
  lowering.emitReturn(op->getOperands());
}

} // namespace

Value getProcedureAddress(FunctionLowering &lowering, Operation *user, StringAttr symbol) {
  const Procedure *procedure = lowering.symbols.findProcedure(symbol);
  if (!procedure || !procedure->name) {
    lowering.refuse(user) << ": '" << symbol.getValue() << "' has no address there";
    return {};
  }
  CBuilder &b = lowering.b;
  const bool isAdapted = procedure->adapterName && user->getAttr(flang::kCalledByRuntimeAttr);
  const auto name = SymbolRefAttr::get(isAdapted ? procedure->adapterName : procedure->name);
  const Value address =
      b.create<emitc::FunctionAddressOp>({b.types.procedure}, {}, {name}).result();
  return procedure->mayBeBuiltin && b.localsEnd
             ? b.compute("abies_any_procedure", b.types.procedure, {address})
             : address;
}

Operation *emitCall(FunctionLowering &lowering, Operation *op, const Procedure *procedure,
                    Value pointer, Language language, ValueRange arguments) {
  CBuilder &b = lowering.b;
  for (const ValueRange values : {arguments, op->getResults()})
    for (const Value value : values)
      if (isCompileTimeType(value.getType()) || lowering.types.get(value.getType()).isArray) {
        lowering.refuse(op) << ": it passes " << value.getType() << " by value";
        return nullptr;
      }
  Signature used =
      lowerSignature(arguments.getTypes(), op->getResults().getTypes(), language,
                     lowering.program.options.convention, lowering.types, lowering.common);
  if (!procedure)
    lowering.program.indirectCalls.refine(op->getAttr<StringAttr>("method"), used, b.getContext());
  // The C compiler cannot inline what it calls through a pointer that it cannot see into.
  const bool isOpaque =
      op->getAttr<fir::FortranInlineAttr>("inline_attr").has(fir::InlineFlags::NoInline);
  const bool isDirect = procedure && canCallDirectly(b, *procedure, used);
  const Signature &signature = isDirect ? procedure->signature : used;

  // Type-based alias analysis must not look across a call that the C compiler can see into.
  const bool mayInline =
      language != Language::Runtime && (!procedure || !procedure->op.isDeclaration());
  SmallVector<Value> values, punned;
  Value resultStorage;
  for (size_t index = 0; index < signature.parameters.size(); ++index) {
    const Type type = signature.parameters[index].type;
    const Parameter *given = index < used.parameters.size() ? &used.parameters[index] : nullptr;
    Value value;
    if (!given)
      value = b.zero(type);
    else if (given->role == Role::Result)
      value = resultStorage =
          b.local(".result", cast<emitc::PointerType>(given->type).getPointee());
    else
      value = lowerArgument(lowering, op, arguments[given->argument], given->role, language);
    if (mayInline && isPunned(b, value, type)) {
      if (const auto copy = value.getDefiningOp<emitc::TemporaryOp>();
          copy && !isa<emitc::ArrayType>(copy.operand("value").getType())) {
        value = b.local(".argument", pointeeOf(value));
        b.store(copy.operand("value"), value);
      }
      punned.push_back(b.cast(value, emitc::PointerType::get(b.types.voidType, Qualifiers::Const)));
    }
    if (const Value data = mayInline && given && given->role == Role::Whole
                               ? findPunnedData(lowering, arguments[given->argument])
                               : Value())
      punned.push_back(b.cast(data, emitc::PointerType::get(b.types.voidType, Qualifiers::Const)));
    values.push_back(b.cast(skipNeedlessCopy(b, value, type), type));
  }
  for (const Value storage : punned)
    b.callHelper("abies_retype", {}, {storage});

  const List<Type> resultTypes(&signature.result, signature.result ? 1 : 0);
  const bool callsRuntime = isDirect && procedure->op.isDeclaration();
  Operation *call = callsRuntime
                        ? callRuntimeHelper(b, procedure->name.getValue(), signature.result, values)
                        : nullptr;
  if (call) {
    call->setAttr(emitc::kNoReturnAttr, b.flag(procedure->neverReturns));
  } else if (isDirect && !(isOpaque && !procedure->op.isDeclaration())) {
    call = b.create<emitc::CallOp>(resultTypes, {values}, {SymbolRefAttr::get(procedure->name)});
    if (procedure->neverReturns)
      call->setAttr(emitc::kNoReturnAttr, b.flag(true));
    if (procedure->mayBeBuiltin)
      call->setAttr(c::kNoBuiltinAttr, b.flag(true));
    if (callsRuntime)
      respellRuntimeCall(cast<emitc::CallOp>(call));
  } else {
    if (procedure && !pointer)
      pointer = getProcedureAddress(lowering, op, procedure->op.attr<StringAttr>("sym_name"));
    if (pointer.getDefiningOp<emitc::FunctionAddressOp>())
      pointer = b.compute("abies_any_procedure", b.types.procedure, {pointer});
    if (!isa<fir::DispatchOp>(op))
      pointer = b.cast(pointer, b.types.procedure);
    call = b.create<emitc::CallIndirectOp>(resultTypes, {pointer, values});
  }
  if (!punned.empty())
    b.callHelper("abies_retype", {}, {punned.front()});
  Value returned = signature.result ? call->getResult() : Value();
  if (returned && isDirect && procedure->name.getValue().starts_with("_FortranAioBegin"))
    returned = b.let("io", returned);
  defineResults(lowering, op, arguments, resultStorage ? b.load(resultStorage) : returned);
  return call;
}

emitc::FuncOp makeRuntimeAdapter(const Procedure &procedure, CBuilder &b) {
  Context &context = b.getContext();
  const Signature &signature = procedure.signature;
  SmallVector<Type> inputs;
  SmallVector<Attribute> names;
  for (const Parameter &parameter : signature.parameters) {
    const bool isAddress = isa<emitc::PointerType>(parameter.type);
    // With f2c's convention a length is an `int`.
    const bool isLength = parameter.type == b.types.i32;
    inputs.push_back(isAddress ? b.types.voidPointer : isLength ? b.types.size : parameter.type);
    const Attribute name = parameter.attributes.lookup(emitc::kNameAttr);
    names.push_back(DictionaryAttr::get(
        context, {{b.text(emitc::kNameAttr), name ? name : Attribute(b.text("argument"))}}));
  }
  b.location = procedure.op->getLocation();
  const auto adapter = b.create<emitc::FuncOp>(
      {}, {},
      {procedure.adapterName, TypeAttr::get(FunctionType::get(context, inputs, {})),
       ArrayAttr::get(context, {b.text("static")}),
       names.empty() ? Attribute() : ArrayAttr::get(context, names)});

  CBuilder body = b;
  SmallVector<Value> arguments;
  for (const Value given : body.createBlock(adapter.getBody(), inputs)->getArguments())
    arguments.push_back(body.cast(given, signature.parameters[given.getIndex()].type));
  body.create<emitc::CallOp>(List<Type>(&signature.result, signature.result ? 1 : 0), {arguments},
                             {SymbolRefAttr::get(procedure.name)});
  body.create<emitc::ReturnOp>({}, {Value()});
  return adapter;
}

void addCallRules(Rules &rules) {
  rules.add<fir::CallOp, lowerFirCall>();
  rules.add<func::CallOp, lowerFuncCall>();
  rules.add<func::CallIndirectOp, lowerIndirectCall>();
  rules.add<func::ConstantOp, lowerFunctionConstant>();
  rules.add(func::returnDef, lowerReturn);
}

} // namespace abies::lowering
