// The statements of a function: definitions, loops, branches and returns.
#include "target/cpp/Emitter.h"

namespace abies::cpp {

using namespace emitc;

namespace {

bool isEmptyInitializer(Attribute value) {
  const auto opaque = dyn_cast<emitc::OpaqueAttr>(value);
  return opaque && opaque.getValue().empty();
}

/// Whether the text that stands for `value` reads one of `variables`.
bool mentions(Value value, const HashSet<Value> &variables) {
  Operation *source = value.getDefiningOp();
  if (!source)
    return variables.contains(value);
  if (isInlined(source) || isDeferred(source))
    for (const Value operand : source->getOperands())
      if (mentions(operand, variables))
        return true;
  return false;
}

/// Whether assigning in order would overwrite a variable that a later value reads.
bool overwritesSource(ValueRange variables, ValueRange values) {
  HashSet<Value> assigned;
  for (size_t i = 0; i < values.size(); ++i) {
    if (mentions(values[i], assigned))
      return true;
    if (variables[i] != values[i])
      assigned.insert(variables[i]);
  }
  return false;
}

} // namespace

bool Emitter::emitResultPrefix(Operation *op) {
  const ValueRange results = op->getResults();
  if (results.empty())
    return true;
  if (results.size() == 1) {
    const std::string name = getSpelling(results[0]).text;
    if (declaredAtTop)
      write(name);
    else if (!emitDeclarator(results[0].getType(), name))
      return false;
    write(" = ");
    return true;
  }

  if (!declaredAtTop)
    for (const Value result : results)
      if (!declare(result))
        return false;
  if (!emitCall("std::tie", results))
    return false;
  write(" = ");
  return true;
}

bool Emitter::emitDefinition(Operation *op, Attribute value) {
  const Value result = op->getResult();
  if (isEmptyInitializer(value))
    return declaredAtTop || emitDeclarator(result.getType(), getSpelling(result).text);
  if (declaredAtTop && isa<ArrayType>(result.getType()))
    return emitArrayCopy(result, value);
  return emitResultPrefix(op) && emitAttribute(value);
}

// An array cannot be assigned, so one that is already declared is filled from another.
bool Emitter::emitArrayCopy(Value array, Attribute value) {
  const std::string name = getSpelling(array).text, source = name + "_value";
  write("{ ");
  if (!emitDeclarator(array.getType(), source))
    return false;
  write(" = ");
  if (!emitAttribute(value))
    return false;
  write("; ");

  std::string subscripts;
  const List<int64_t> shape = cast<ArrayType>(array.getType()).getShape();
  for (size_t i = 0; i < shape.size(); ++i) {
    const std::string index = name + "_" + std::to_string(i);
    write("for (long long ", index, " = 0; ", index, " < ", std::to_string(shape[i]), "; ++", index,
          ") ");
    subscripts += '[' + index + ']';
  }
  write(name, subscripts, " = ", source, subscripts, "; }");
  return true;
}

bool Emitter::emitReturn(Operation *op) {
  const ValueRange values = op->getOperands();
  write(values.empty() ? "return" : "return ");
  return values.size() > 1 ? emitCall("std::make_tuple", values) : emitOperands(values);
}

bool Emitter::emitVerbatim(VerbatimOp verbatim) {
  std::vector<std::string> pieces;
  if (!verbatim.splitText(pieces))
    return false;
  write(pieces.front());
  for (size_t i = 1; i < pieces.size(); ++i) {
    if (!emitOperand(verbatim->getOperand(i - 1)))
      return false;
    write(pieces[i]);
  }
  return true;
}

bool Emitter::emitFor(ForOp loop) {
  // Loops count in i to t from the outside in, and then all in u.
  const std::string name =
      makeName(static_cast<char>('i' + std::min<unsigned>(loopDepth, 'u' - 'i')));
  spellings[loop.getInductionVar()] = {name};
  write("for (");
  if (!emitDeclarator(loop.getInductionVar().getType(), name))
    return false;
  write(" = ");
  if (!emitOperand(loop.operand("lowerBound")))
    return false;
  write("; ", name, " < ");
  const Value bound = loop.operand("upperBound");
  if (!emitOperand(bound,
                   isInlined(bound.getDefiningOp()) ? Precedence::Postfix : Precedence::Relational))
    return false;
  write("; ", name, " += ");
  if (!emitOperand(loop.operand("step")))
    return false;
  write(") ");

  ++loopDepth;
  const bool emitted = emitBraced(loop->getRegion());
  --loopDepth;
  return emitted;
}

bool Emitter::emitDo(DoOp loop) {
  write("do ");
  if (!emitBraced(loop.region("bodyRegion")))
    return false;
  write(" while (");
  current = loop.region("conditionRegion").front()->front();
  if (!emitComputation(current))
    return false;
  write(");");
  return true;
}

bool Emitter::emitIf(IfOp branch) {
  if (!emitCall("if ", branch->getOperands()))
    return false;
  write(" ");
  if (!emitBraced(branch.region("thenRegion")))
    return false;
  if (branch.region("elseRegion").empty())
    return true;
  write(" else ");
  return emitBraced(branch.region("elseRegion"));
}

bool Emitter::emitSwitch(SwitchOp branch) {
  if (!emitCall("switch ", branch->getOperands()))
    return false;
  write(" {\n");
  for (size_t i = 0; i < branch.getCases().size(); ++i) {
    write("case ", std::to_string(branch.getCases()[i]), ": ");
    if (!emitBraced(branch.getCaseRegion(i), "break;\n"))
      return false;
    write("\n");
  }
  write("default: ");
  if (!emitBraced(branch.region("defaultRegion"), "break;\n"))
    return false;
  write("\n}");
  return true;
}

bool Emitter::emitJump(Operation *branch, size_t successor) {
  Block *target = branch->getSuccessors()[successor];
  const ValueRange variables = target->getArguments(),
                   values = branch->getSuccessorOperands(successor);

  // Block arguments are assigned all at once.
  const bool throughCopies = overwritesSource(variables, values);
  const auto getName = [&](size_t i) { return getSpelling(variables[i]).text; };
  if (throughCopies) {
    write("{\n");
    ++indentation;
  }
  for (size_t i = 0; i < values.size(); ++i) {
    if (!throughCopies)
      write(getName(i));
    else if (!emitDeclarator(variables[i].getType(), getName(i) + "_next"))
      return false;
    write(" = ");
    if (!emitOperand(values[i]))
      return false;
    write(";\n");
  }
  if (throughCopies) {
    for (size_t i = 0; i < values.size(); ++i)
      write(getName(i), " = ", getName(i), "_next;\n");
    --indentation;
    write("}\n");
  }
  write("goto label", std::to_string(target->getNumber() + 1));
  return true;
}

bool Emitter::emitConditionalJump(Operation *branch) {
  if (!emitCall("if ", {branch->getOperand(0)}))
    return false;
  for (size_t successor = 0; successor < 2; ++successor) {
    write(successor == 0 ? " {\n" : " else {\n");
    ++indentation;
    if (!emitJump(branch, successor))
      return false;
    write(";\n");
    --indentation;
    write("}");
  }
  return true;
}

} // namespace abies::cpp
