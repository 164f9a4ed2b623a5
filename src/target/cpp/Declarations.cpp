// What stands at file scope: functions, globals and classes.
#include "abies/dialects/Func.h"
#include "target/cpp/Emitter.h"

namespace abies::cpp {

using namespace emitc;

namespace {

std::vector<bool> findJumpTargets(Region &body) {
  std::vector<bool> isTarget(body.numberBlocks());
  for (Block *block : body)
    for (Block *successor : block->getSuccessors())
      isTarget[successor->getNumber()] = true;
  return isTarget;
}

} // namespace

bool Emitter::emitSignature(Operation *function) {
  const auto type = cast<FunctionType>(function->getAttr<TypeAttr>("function_type").getValue());
  const List<Type> inputs = type.getInputs(), results = type.getResults();
  if (std::ranges::any_of(inputs, [](Type input) { return isa<LValueType>(input); }))
    return function->emitOpError() << "cannot emit lvalue type as argument type";
  if (std::ranges::any_of(results, [](Type result) { return isa<ArrayType>(result); }))
    return function->emitOpError() << "cannot emit array type as result type";

  if (const auto specifiers =
          isa<FuncOp>(function) ? function->getAttr<ArrayAttr>("specifiers") : ArrayAttr())
    for (const Attribute specifier : specifiers.getValue())
      write(cast<StringAttr>(specifier).getValue(), " ");
  if (results.empty())
    write("void");
  else if (!(results.size() == 1 ? emitType(results[0]) : emitTupleType(results)))
    return false;
  write(" ", getSymbolName(function).getValue(), "(");

  numNames = 0;
  Block *entry = function->getRegion().front();
  for (size_t i = 0; i < inputs.size(); ++i) {
    write(i == 0 ? "" : ", ");
    const std::string name = entry ? makeName() : "";
    if (entry)
      spellings[entry->getArgument(i)] = {name};
    if (!emitDeclarator(inputs[i], name))
      return false;
  }
  write(")");
  return true;
}

bool Emitter::emitPrototype(DeclareFuncOp declaration) {
  return emitSignature(
      symbols.lookupNearest(declaration, declaration.attr<SymbolRefAttr>("sym_name")));
}

bool Emitter::emitFunction(Operation *function) {
  Region &body = function->getRegion();
  if (!body.empty() && !body.hasOneBlock() && !options.declareVariablesAtTop)
    return function->emitOpError() << "with multiple blocks needs variables declared at top";
  const unsigned outerNames = numNames;
  if (!emitSignature(function))
    return false;
  if (body.empty()) {
    write(";");
    numNames = outerNames;
    return true;
  }

  write(" {\n");
  ++indentation;
  declaredAtTop = options.declareVariablesAtTop;
  if (declaredAtTop && !declareVariables(body))
    return false;
  const std::vector<bool> isTarget = findJumpTargets(body);
  for (Block *block : body) {
    if (isTarget[block->getNumber()])
      out += "label" + std::to_string(block->getNumber() + 1) + ":\n";
    if (!emitBlock(block))
      return false;
  }
  declaredAtTop = false;
  numNames = outerNames;
  --indentation;
  write("}");
  return true;
}

bool Emitter::declare(Value value) {
  if (!emitDeclarator(value.getType(), getSpelling(value).text))
    return false;
  write(";\n");
  return true;
}

bool Emitter::declareVariables(Region &body) {
  Operation *function = body.getParentOp();
  std::vector<Value> results;
  function->walkPreOrder([&](Operation *op) {
    if (!isDeferred(op) && !isInlined(op))
      for (const Value result : op->getResults())
        results.push_back(result);
    return !isa<ExpressionOp>(op);
  });
  for (const Value result : results) {
    current = result.getDefiningOp();
    if (!declare(result))
      return emitError() << "unable to declare result variable for op";
  }

  current = function;
  for (Block *block = body.front()->getNext(); block; block = block->getNext()) {
    for (const Value argument : block->getArguments()) {
      if (isa<ArrayType, LValueType>(argument.getType()))
        return function->emitOpError() << "cannot emit block argument #" << argument.getIndex()
                                       << " with type " << argument.getType();
      if (!declare(argument))
        return false;
    }
  }
  return true;
}

bool Emitter::emitVariable(Operation *op) {
  if (op->getAttr("extern_specifier"))
    write("extern ");
  if (op->getAttr("static_specifier"))
    write("static ");
  if (op->getAttr("const_specifier"))
    write("const ");
  if (!emitDeclarator(op->getAttr<TypeAttr>("type").getValue(), getSymbolName(op).getValue()))
    return false;
  const Attribute value = op->getAttr("initial_value");
  if (!value)
    return true;
  write(" = ");
  return emitAttribute(value);
}

bool Emitter::emitClass(ClassOp record) {
  const ClassType type = record.getClassType();
  write(classTypeAttr.enumeration->cases.begin()[static_cast<size_t>(type)].keyword, " ",
        record.getName(), record.hasAttr("final_specifier") ? " final" : "", " {\n",
        type == ClassType::Class ? " public:\n" : "");
  ++indentation;
  if (!emitBlock(record.region("body").front()))
    return false;
  --indentation;
  write("}");
  return true;
}

} // namespace abies::cpp
