// An interface becomes the FIR types that flang would give it, and from there C's as usual.
#include "interface/c/Prototypes.h"

#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::interface {
namespace {

using What = Declaration::What;
using Role = lowering::Parameter::Role;

Type getRealType(Context &context, int kind) {
  constexpr std::pair<int, FloatKind> kinds[] = {{2, FloatKind::F16},  {3, FloatKind::BF16},
                                                 {4, FloatKind::F32},  {8, FloatKind::F64},
                                                 {10, FloatKind::F80}, {16, FloatKind::F128}};
  const auto *found = std::ranges::find(kinds, kind, &std::pair<int, FloatKind>::first);
  return FloatType::get(context, found == std::end(kinds) ? FloatKind::F32 : found->second);
}

Type getScalarType(Context &context, const DataType &type) {
  if (type.category == "real")
    return getRealType(context, type.kind);
  if (type.category == "complex")
    return ComplexType::get(getRealType(context, type.kind));
  if (type.category == "character")
    return fir::CharacterType::get(context, type.kind, 1);
  if (type.kind > 0)
    return IntegerType::get(context, 8 * type.kind,
                            type.category == "unsigned" ? Signedness::Unsigned
                                                        : Signedness::Signless);
  return type.record.empty() ? Type(NoneType::get(context))
                             : fir::RecordType::get(context, type.record);
}

/// The type of its descriptor, or null if it needs none.
Type getDescriptorType(Context &context, const Declaration &data, bool isBindC) {
  const std::string_view bound = data.shape.empty() ? "" : std::string_view(data.shape[0].upper);
  const bool isClass = data.type.category == "class";
  if (!isClass && !data.has("allocatable") && !data.has("pointer") && bound != ":" &&
      bound != ".." && !(isBindC && data.type.length == "*"))
    return {};
  Type described = getScalarType(context, data.type);
  const std::vector<int64_t> shape(bound == ".." ? 0 : data.shape.size(),
                                   fir::SequenceType::kUnknownExtent);
  // A sequence with no extents has an assumed rank.
  if (!data.shape.empty())
    described = fir::SequenceType::get(shape, described);
  return isClass ? Type(fir::ClassType::get(described)) : fir::BoxType::get(described);
}

const DataType &getResultType(const Declaration &procedure) {
  return procedure.result.empty() ? procedure.type : procedure.result[0].type;
}

Type getArgumentType(Context &context, const Declaration &argument, bool isBindC) {
  if (argument.what == What::Procedure) {
    const Type procedure = fir::BoxProcType::get(FunctionType::get(context, {}, {}));
    if (argument.has("pointer"))
      return fir::ReferenceType::get(procedure);
    const bool hasLength = getResultType(argument).category == "character";
    return hasLength ? TupleType::get(context, {procedure, IntegerType::get(context, 64)})
                     : procedure;
  }
  if (const Type descriptor = getDescriptorType(context, argument, isBindC))
    return argument.has("allocatable") || argument.has("pointer")
               ? fir::ReferenceType::get(descriptor)
               : descriptor;
  const Type scalar = getScalarType(context, argument.type);
  const bool isValue = argument.has("value") && !argument.has("optional") && argument.shape.empty();
  if (isValue && fir::isCPointer(scalar))
    return fir::ReferenceType::get(IntegerType::get(context, 64));
  if (isValue && (isBindC || !isa<fir::CharacterType, fir::RecordType>(scalar)))
    return scalar;
  if (isa<fir::CharacterType>(scalar))
    return fir::BoxCharType::get(context, argument.type.kind);
  return fir::ReferenceType::get(scalar);
}

/// Adds the inputs through which a function gives its result, and returns what it returns itself.
Type passResult(Context &context, const Declaration &result, bool isBindC,
                std::vector<Type> &inputs) {
  if (result.what == What::Procedure)
    return fir::BoxProcType::get(FunctionType::get(context, {}, {}));
  const Type scalar = getScalarType(context, result.type);
  const Type descriptor = getDescriptorType(context, result, false);
  const bool isScalar = !descriptor && result.shape.empty();
  if (isScalar && fir::isCPointer(scalar))
    return fir::ReferenceType::get(NoneType::get(context));
  if (isScalar && (isBindC || !isa<fir::CharacterType, fir::RecordType>(scalar)))
    return scalar;
  inputs.push_back(fir::ReferenceType::get(descriptor ? descriptor : scalar));
  if (!isScalar || !isa<fir::CharacterType>(scalar))
    return {};
  inputs.push_back(IndexType::get(context));
  return fir::BoxCharType::get(context, result.type.kind);
}

/// Gives a parameter a name that C allows and that the others lack.
void add(Prototype &prototype, std::string_view name, Type type) {
  std::string unique = c::toIdentifier(name);
  while (std::ranges::count(prototype.parameters, unique, &Prototype::Parameter::name))
    unique += '_';
  prototype.parameters.push_back({unique, type});
}

} // namespace

std::string Prototype::spell(std::string_view name) const {
  std::string text;
  c::appendDeclaration(text, result, std::string(name) + "(");
  std::string_view separator;
  for (const Parameter &parameter : parameters) {
    text += std::exchange(separator, ", ");
    if (const FunctionType called = parameter.callback)
      c::appendFunctionPointer(text, called.getInputs(),
                               called.getResults().empty() ? Type() : called.getResults()[0],
                               parameter.name);
    else
      c::appendDeclaration(text, parameter.type, parameter.name);
  }
  return text + (parameters.empty() ? "void)" : ")");
}

std::vector<Type> Prototype::getTypes() const {
  std::vector<Type> all = {result};
  for (const Parameter &parameter : parameters)
    all.push_back(parameter.callback ? parameter.callback : parameter.type);
  std::erase(all, Type());
  return all;
}

lowering::Signature PrototypeMaker::lower(const Declaration &procedure,
                                          std::vector<const Declaration *> &sources) {
  Context &context = table.context;
  const bool isBindC = procedure.has("bind(c)");
  std::vector<Type> inputs;
  Type result;
  if (!procedure.result.empty())
    result = passResult(context, procedure.result[0], isBindC, inputs);
  sources.assign(inputs.size(), nullptr);
  for (const Declaration &argument : procedure.arguments) {
    // The number of an alternate return is the result.
    if (argument.what == What::Other) {
      result = IndexType::get(context);
      continue;
    }
    inputs.push_back(getArgumentType(context, argument, isBindC));
    sources.push_back(&argument);
  }
  return lowerSignature(inputs, List<Type>(&result, result ? 1 : 0),
                        isBindC ? lowering::Language::BindC : lowering::Language::Fortran,
                        convention, types, table.common);
}

void PrototypeMaker::addCallbacks(Prototype &prototype, const Declaration &procedure) {
  std::vector<const Declaration *> dummies, unused;
  for (const Declaration &argument : procedure.arguments)
    if (argument.what == What::Procedure && !argument.has("pointer"))
      dummies.push_back(&argument);
  auto next = dummies.begin();
  for (Prototype::Parameter &parameter : prototype.parameters) {
    if (parameter.type != table.common.procedure || next == dummies.end())
      continue;
    const Declaration &dummy = **next++;
    if (!dummy.hasImplicitInterface)
      parameter.callback = lower(dummy, unused).getType(table.context);
  }
}

Prototype PrototypeMaker::fromFunction(emitc::FuncOp function, const Declaration *declaration) {
  const FunctionType type = function.getFunctionType();
  Prototype prototype = {type.getResults().empty() ? Type() : type.getResults()[0]};
  const Prototype declared = declaration ? fromInterface(*declaration) : Prototype();
  for (size_t index = 0; index < type.getInputs().size(); ++index) {
    const DictionaryAttr attributes = c::getParameterAttributes(function, index);
    const auto given = dyn_cast<StringAttr>(attributes.lookup(emitc::kNameAttr));
    if (declared.parameters.size() == type.getInputs().size())
      add(prototype, declared.parameters[index].name, type.getInputs()[index]);
    else if (given)
      add(prototype, given.getValue(), type.getInputs()[index]);
    else
      prototype.parameters.push_back({"", type.getInputs()[index]});
    if (const auto called = dyn_cast<TypeAttr>(attributes.lookup(emitc::kCallbackAttr)))
      prototype.parameters.back().callback = dyn_cast<FunctionType>(called.getValue());
  }
  if (declaration)
    addCallbacks(prototype, *declaration);
  return prototype;
}

Prototype PrototypeMaker::fromInterface(const Declaration &procedure) {
  std::vector<const Declaration *> sources;
  const lowering::Signature signature = lower(procedure, sources);
  Prototype prototype = {signature.result};
  for (const lowering::Parameter &parameter : signature.parameters) {
    const Declaration *source =
        parameter.role == Role::Result ? nullptr : sources[parameter.argument];
    const auto pointer = dyn_cast<emitc::PointerType>(parameter.type);
    const bool isLength = parameter.role == Role::Length || (!source && !pointer);
    const bool isConst = pointer && source && source->has("intent(in)");
    add(prototype, (source ? source->name : "result") + (isLength ? "_len" : ""),
        isConst ? emitc::PointerType::get(pointer.getPointee(), emitc::Qualifiers::Const)
                : parameter.type);
  }
  addCallbacks(prototype, procedure);
  return prototype;
}

} // namespace abies::interface
