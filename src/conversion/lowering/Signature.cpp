#include "conversion/lowering/Signature.h"

#include "abies/dialects/FIR.h"
#include "analysis/Aliasing.h"
#include "conversion/fir/SourceText.h"
#include "conversion/lowering/Names.h"
#include "target/c/Printer.h"

namespace abies::lowering {
namespace {

using Role = Parameter::Role;
using fir::VariableFlags;

/// The `fir.declare` that gives an argument its Fortran attributes, or null.
fir::DeclareOp findDeclaration(Value argument) {
  for (const Use *use : argument.getUses()) {
    Operation *user = use->getOwner();
    if (isa<fir::DeclareOp>(user) && use->getOperandIndex() == 0)
      return cast<fir::DeclareOp>(user);
    if (isa<fir::UnboxCharOp, fir::ConvertOp, fir::VolatileCastOp, fir::BoxAddrOp>(user))
      if (const fir::DeclareOp found = findDeclaration(user->getResult()))
        return found;
  }
  return {};
}

/// A call of a dummy procedure, or null.
fir::CallOp findCall(Value procedure) {
  for (const Use *use : procedure.getUses()) {
    Operation *user = use->getOwner();
    if (const auto call = dyn_cast<fir::CallOp>(user);
        call && call.getIndirectCallee() == procedure)
      return call;
    if (isa<fir::BoxAddrOp, fir::ConvertOp>(user))
      if (const fir::CallOp found = findCall(user->getResult()))
        return found;
  }
  return {};
}

std::string nameDummyProcedure(func::FuncOp function, size_t argument) {
  const std::vector<std::string> names =
      findArgumentNames(function, getSourceName(function.getName()));
  // A result may come before the arguments, and a host's variables after them.
  size_t count = function.getArguments().size();
  count -= static_cast<bool>(function.getArgAttrs(count - 1).lookup("fir.host_assoc"));
  const size_t fromEnd = count - argument;
  return fromEnd <= names.size() && !names[names.size() - fromEnd].empty()
             ? names[names.size() - fromEnd]
             : "procedure";
}

} // namespace

FunctionType Signature::getType(Context &context) const {
  SmallVector<Type> inputs;
  for (const Parameter &parameter : parameters)
    inputs.push_back(parameter.type);
  return FunctionType::get(context, inputs, List<Type>(&result, result ? 1 : 0));
}

bool hasTrailingLength(Type type) {
  const auto pair = dyn_cast<TupleType>(type);
  return isa<fir::BoxCharType>(type) ||
         (pair && pair.size() == 2 && isa<fir::BoxProcType>(pair.getType(0)) &&
          isInteger(pair.getType(1), 64));
}

bool isNumeric(Type type) {
  type = fir::unwrapSequence(type);
  return isa<IntegerType, IndexType, FloatType, ComplexType, fir::LogicalType>(type) &&
         !isInteger(type, 8);
}

Signature lowerSignature(List<Type> inputs, List<Type> results, Language language,
                         CallingConvention convention, TypeLowering &types,
                         const CommonTypes &common) {
  const bool isF2c = language == Language::Fortran && convention == CallingConvention::F2c;
  const Type length = isF2c ? common.i32 : common.size;
  // A character function fills the buffer that its first two arguments describe.
  const bool returnsString = results.size() == 1 && isa<fir::BoxCharType>(results[0]);

  Signature signature;
  if (results.size() > 1)
    signature.result = types.cell(TupleType::get(results[0].getContext(), results));
  else if (!results.empty() && !returnsString && !isa<NoneType>(results[0]))
    signature.result = types.value(results[0]);
  if (isF2c && signature.result && isa<ComplexType>(results[0]))
    signature.parameters.push_back(
        {emitc::PointerType::get(std::exchange(signature.result, {})), Role::Result, 0});
  else if (isF2c && (results.empty() || isa<IndexType>(results[0])))
    signature.result = common.i32;
  else if (isF2c && signature.result == common.f32)
    signature.result = common.f64;
  if (const std::string_view name = signature.result ? signature.result.textParam() : "";
      (language == Language::C || language == Language::BindC) &&
      (name == "abies_complex4" || name == "abies_complex10"))
    signature.result = emitc::OpaqueType::get(
        signature.result.getContext(), "abies_c_" + std::string(name.substr(name.find("complex"))));
  if (language == Language::Runtime && isa<emitc::PointerType>(signature.result))
    signature.result = common.voidPointer;

  for (uint32_t index = 0; index < inputs.size(); ++index) {
    // A type that C lacks has no fields, and is refused later.
    if (hasTrailingLength(inputs[index]) && !types.get(inputs[index]).fields.empty()) {
      const Type address = types.cell(types.get(inputs[index]).fields[0].type);
      signature.parameters.push_back({address, Role::Address, index});
      continue;
    }
    Type type = returnsString && index == 1 ? length : types.value(inputs[index]);
    if (const auto pointer = dyn_cast<emitc::PointerType>(type);
        pointer && language == Language::Runtime)
      type = emitc::PointerType::get(common.voidType, pointer.getQualifiers());
    signature.parameters.push_back({type, Role::Whole, index});
  }
  for (uint32_t index = 0; index < inputs.size(); ++index)
    if (hasTrailingLength(inputs[index]) && language != Language::BindC)
      signature.parameters.push_back({length, Role::Length, index});
  return signature;
}

Value convertResult(CBuilder &b, Value value, Type type) {
  constexpr std::string_view prefix = "abies_", native = "abies_c_complex";
  const std::string_view from = value.getType().textParam(), to = type.textParam();
  if (from.starts_with(native) == to.starts_with(native))
    return b.cast(value, type);
  const std::string callee = to.starts_with(native)
                                 ? "abies_to_" + std::string(to.substr(prefix.size()))
                                 : "abies_from_" + std::string(from.substr(prefix.size()));
  return b.compute(callee, type, {value});
}

void describeParameters(Signature &signature, func::FuncOp function, CallingConvention convention,
                        TypeLowering &types, const CommonTypes &common) {
  Context &context = function->getContext();
  const List<Type> results = function.getFunctionType().getResults();
  const bool returnsString = results.size() == 1 && isa<fir::BoxCharType>(results[0]);
  for (Parameter &parameter : signature.parameters) {
    SmallVector<NamedAttribute> attributes;
    const auto add = [&](std::string_view name, Attribute value) {
      attributes.push_back({StringAttr::get(context, name), value});
    };
    const Attribute unit = UnitAttr::get(context);
    if (parameter.role == Role::Result) {
      add(emitc::kNameAttr, StringAttr::get(context, "result"));
      parameter.attributes = DictionaryAttr::get(context, attributes);
      continue;
    }

    const Value argument = function.getArguments()[parameter.argument];
    const DictionaryAttr given = function.getArgAttrs(parameter.argument);
    const fir::DeclareOp declared = findDeclaration(argument);
    std::string name;
    if (const auto label = dyn_cast<StringAttr>(given.lookup("fir.bindc_name")))
      name = label.getValue();
    else if (returnsString && parameter.argument < 2)
      name = parameter.argument == 0 ? "result" : "result_len";
    else if (declared)
      name = getSourceName(declared.getUniqName());
    else if (given.lookup("fir.host_assoc"))
      name = "host";
    else if (isa<fir::BoxProcType, TupleType>(argument.getType()))
      name = nameDummyProcedure(function, parameter.argument);
    else if (parameter.argument == 0 &&
             flang::getSymbolKind(function) != flang::SymbolKind::Foreign)
      name = "result";
    if (!name.empty())
      add(emitc::kNameAttr,
          StringAttr::get(context, parameter.role == Role::Length ? name + "_len" : name));

    const auto pointer = dyn_cast<emitc::PointerType>(parameter.type);
    if (const fir::CallOp call = pointer ? fir::CallOp() : findCall(argument)) {
      const auto called = cast<FunctionType>(call.getIndirectCallee().getType());
      const bool isBindC = call.has(fir::ProcedureFlags::BindC);
      const Signature callee =
          lowerSignature(called.getInputs(), called.getResults(),
                         isBindC ? Language::BindC : Language::Fortran, convention, types, common);
      add(emitc::kCallbackAttr, TypeAttr::get(callee.getType(context)));
    }
    if (pointer && (isa<fir::BaseBoxType>(argument.getType()) || given.lookup("fir.host_assoc"))) {
      add(emitc::kConstantAttr, unit);
    } else if (pointer && declared) {
      const bool mayOverlap = !hasOneName(Declaration(declared)) || given.lookup("fir.target");
      const bool isShared = static_cast<bool>(function->getAttr(kSynchronizesAttr));
      // A function's result is a fresh temporary of the caller's.
      const bool isResult =
          parameter.argument == 0 && flang::getSymbolKind(function) != flang::SymbolKind::Foreign &&
          name == getSourceName(declared.getUniqName()) && !given.lookup("fir.bindc_name");
      if (!mayOverlap && (declared.operand("dummy_scope") || isResult))
        add(isShared ? c::kRestrictInThreadAttr : emitc::kRestrictAttr, unit);
      if (!mayOverlap && !isShared && isNumeric(fir::unwrapAddress(argument.getType())))
        add(emitc::kUnaliasedAttr, unit);
      if (declared.has(VariableFlags::IntentIn))
        parameter.type = emitc::PointerType::get(pointer.getPointee(), Qualifiers::Const);
    }
    parameter.attributes = DictionaryAttr::get(context, attributes);
  }
}

} // namespace abies::lowering
