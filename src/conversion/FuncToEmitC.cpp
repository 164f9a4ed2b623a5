// Functions, calls and returns to EmitC. Several results travel in a struct that is named after
// their types, such as `struct return_i32_f64` with the fields `field0` and `field1`.
#include "conversion/FuncToEmitC.h"

#include "abies/dialects/EmitC.h"
#include "abies/dialects/Func.h"
#include "abies/ir/Analysis.h"
#include "abies/rewrite/Conversion.h"

#include <cctype>

namespace abies {

namespace {

std::string getStructName(List<Type> types) {
  std::string name = "return";
  for (const Type type : types) {
    name += '_';
    for (const char character : type.str())
      name += std::isalnum(static_cast<unsigned char>(character)) != 0 ? character : '_';
  }
  return name;
}

StringAttr getFieldName(Context &context, size_t index) {
  return StringAttr::get(context, "field" + std::to_string(index));
}

/// Checks that a symbol which has the struct's name is that very struct.
bool checkExistingStruct(Operation *user, Operation *symbol, List<Type> types) {
  const std::string_view name = getSymbolName(symbol).getValue();
  const auto record = dyn_cast<emitc::ClassOp>(symbol);
  if (!record)
    return user->emitError() << "symbol '" << name << "' exists but is not an emitc.class";
  const auto fail = [&] { return user->emitError() << "existing class '" << name << "'"; };
  if (record.getClassType() != emitc::ClassType::Struct)
    return fail() << " is not a struct";

  std::vector<emitc::FieldOp> fields;
  for (Operation *member : *record.region("body").front()) {
    if (isa<emitc::FuncOp, func::FuncOp>(member))
      return fail() << " has methods; expected a plain struct";
    if (const auto field = dyn_cast<emitc::FieldOp>(member))
      fields.push_back(field);
  }
  if (fields.size() != types.size())
    return fail() << " has wrong number of fields";
  for (size_t i = 0; i < fields.size(); ++i) {
    if (fields[i].attr("sym_name") != getFieldName(user->getContext(), i))
      return fail() << ": unexpected field name at index " << i;
    if (fields[i].getType() != types[i])
      return fail() << ": wrong type for field " << i;
  }
  return true;
}

Value createVariable(Builder &builder, Type type) {
  const Attribute none = emitc::OpaqueAttr::get(builder.getContext(), "");
  return builder.create<emitc::VariableOp>({emitc::LValueType::get(type)}, {}, {none}).result();
}

Value createField(Builder &builder, Value variable, size_t index, Type type) {
  const Attribute name = getFieldName(builder.getContext(), index);
  return builder.create<emitc::MemberOp>({emitc::LValueType::get(type)}, {variable}, {name})
      .result();
}

class FunctionConverter {
public:
  bool convertFunction(func::FuncOp function, ConversionRewriter &rewriter);
  bool convertCall(func::CallOp call, ConversionRewriter &rewriter);
  bool convertReturn(func::ReturnOp op, ConversionRewriter &rewriter);

private:
  bool packResults(Operation *user, List<Type> types, std::vector<Type> &packed);
  Type getStruct(Operation *user, List<Type> types);

  SymbolTables symbols;
};

/// Defines the struct, or moves it up, so that it comes before `user`. Null if its name is taken.
Type FunctionConverter::getStruct(Operation *user, List<Type> types) {
  Operation *position = user;
  while (!position->getParentOp()->has(Trait::SymbolTable))
    position = position->getParentOp();
  Context &context = user->getContext();
  const std::string name = getStructName(types);
  const StringAttr symbolName = StringAttr::get(context, name);

  if (Operation *symbol = symbols.lookup(position->getParentOp(), symbolName)) {
    if (!checkExistingStruct(user, symbol, types))
      return {};
    if (position->isBefore(symbol))
      symbol->moveBefore(position);
  } else {
    Builder builder(position);
    builder.location = user->getLocation();
    const auto record = builder.create<emitc::ClassOp>(
        {}, {},
        {symbolName, Attribute(), emitc::getClassTypeAttr(context, emitc::ClassType::Struct)});
    builder.createBlock(record.region("body"));
    for (size_t i = 0; i < types.size(); ++i)
      builder.create<emitc::FieldOp>({}, {}, {getFieldName(context, i), TypeAttr::get(types[i])});
    symbols.noteInserted(record);
  }
  return emitc::OpaqueType::get(context, "struct " + name);
}

/// Gives the one type, if any, that a C function returns in place of `types`.
bool FunctionConverter::packResults(Operation *user, List<Type> types, std::vector<Type> &packed) {
  for (const Type type : types)
    if (!emitc::isSupportedType(type) || isa<emitc::ArrayType>(type))
      return false;
  if (types.empty())
    return true;
  packed = {types.size() == 1 ? types[0] : getStruct(user, types)};
  return static_cast<bool>(packed[0]);
}

bool FunctionConverter::convertFunction(func::FuncOp function, ConversionRewriter &rewriter) {
  Context &context = rewriter.getContext();
  const FunctionType type = function.getFunctionType();
  std::vector<Type> results;
  if (!std::ranges::all_of(type.getInputs(), emitc::isSupportedType) ||
      !packResults(function, type.getResults(), results))
    return false;

  Attribute specifiers;
  if (function.isDeclaration() || function.isPrivate())
    specifiers = ArrayAttr::get(
        context, {StringAttr::get(context, function.isDeclaration() ? "extern" : "static")});
  const auto converted = rewriter.create<emitc::FuncOp>(
      {}, {},
      {function.attr("sym_name"),
       TypeAttr::get(FunctionType::get(context, type.getInputs(), results)), specifiers,
       function.attr("arg_attrs"),
       type.getResults().size() == 1 ? function.attr("res_attrs") : Attribute()});
  converted->setDiscardableAttrs(function->getDiscardableAttrs());
  converted->setAttr("sym_visibility", function.attr("sym_visibility"));
  converted->setAttr("no_inline", function.attr("no_inline"));
  converted.getBody().takeBlocks(function.getBody());
  rewriter.erase(function);
  return true;
}

bool FunctionConverter::convertCall(func::CallOp call, ConversionRewriter &rewriter) {
  const ValueRange results = call->getResults();
  std::vector<Type> packed;
  if (!std::ranges::all_of(call->getOperands().getTypes(), emitc::isSupportedType) ||
      !packResults(call, results.getTypes(), packed))
    return false;
  const auto converted =
      rewriter.create<emitc::CallOp>(packed, {call->getOperands()},
                                     {call.attr("callee"), call.attr("arg_attrs"),
                                      results.size() == 1 ? call.attr("res_attrs") : Attribute()});
  converted->setDiscardableAttrs(call->getDiscardableAttrs());
  if (results.size() <= 1) {
    rewriter.replace(call, converted->getResults());
    return true;
  }

  const Value variable = createVariable(rewriter, packed[0]);
  rewriter.create<emitc::AssignOp>({}, {variable, converted.result()});
  for (const Value result : results) {
    if (result.isUnused())
      continue;
    const Value field = createField(rewriter, variable, result.getIndex(), result.getType());
    rewriter.replaceUses(result,
                         rewriter.create<emitc::LoadOp>({result.getType()}, {field}).result());
  }
  rewriter.erase(call);
  return true;
}

bool FunctionConverter::convertReturn(func::ReturnOp op, ConversionRewriter &rewriter) {
  const ValueRange values = op->getOperands();
  std::vector<Type> packed;
  if (!packResults(op, values.getTypes(), packed))
    return false;
  Value returned = values.empty() ? Value() : values[0];
  if (values.size() > 1) {
    const Value variable = createVariable(rewriter, packed[0]);
    for (size_t i = 0; i < values.size(); ++i) {
      const Value field = createField(rewriter, variable, i, values[i].getType());
      rewriter.create<emitc::AssignOp>({}, {field, values[i]});
    }
    returned = rewriter.create<emitc::LoadOp>(packed, {variable}).result();
  }
  rewriter.replaceWith<emitc::ReturnOp>(op, {}, {returned});
  return true;
}

bool convertFuncToEmitC(Operation *module, const PassOptions &) {
  module->getContext().load(emitc::dialect);
  FunctionConverter converter;
  ConversionPatterns patterns;
  patterns.add<func::FuncOp>(std::bind_front(&FunctionConverter::convertFunction, &converter));
  patterns.add<func::CallOp>(std::bind_front(&FunctionConverter::convertCall, &converter));
  patterns.add<func::ReturnOp>(std::bind_front(&FunctionConverter::convertReturn, &converter));

  ConversionTarget target;
  target.set(emitc::dialect, Legality::Legal);
  target.addIllegal<func::FuncOp, func::CallOp, func::ReturnOp>();
  return applyPartialConversion(module, target, patterns);
}

} // namespace

constinit const Pass convertFuncToEmitCPass = {
    .name = "convert-func-to-emitc",
    .summary = "Converts functions, calls and returns to EmitC, with several results in a struct.",
    .run = convertFuncToEmitC,
};

} // namespace abies
