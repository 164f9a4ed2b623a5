// Writes one function's statements.
#include "abies/dialects/ControlFlow.h"
#include "target/c/Abbreviations.h"
#include "target/c/ExpressionPrinter.h"
#include "target/c/Naming.h"
#include "target/c/Printer.h"
#include "target/c/Spelling.h"

namespace abies::c {
namespace {

using namespace emitc;
using Kind = Statement::Kind;
using Printed = std::vector<const Statement *>;

void appendCaseValue(std::string &out, cf::SwitchOp choice, size_t index) {
  const std::vector<std::string_view> spellings = listSpellings(choice);
  if (index < spellings.size() && !spellings[index].empty())
    out += spellings[index];
  else
    appendInteger(out, choice.getCaseValue(index).getInt(),
                  cast<IntegerType>(choice->getOperand(0).getType()));
}

class FunctionPrinter {
public:
  FunctionPrinter(FuncOp function, const PrintOptions &options, std::string &out)
      : function(function), options(options), out(out), body(structure(function)),
        placement(function, body), names(function, placement),
        expressions(line, placement, names.getAll()),
        labels(function.getBody().back()->getNumber() + 1) {
    expressions.abbreviations = options.abbreviations;
  }

  bool print();

private:
  void declareAtTop(const std::vector<Value> &values);
  void appendLocal(LocalOp local);
  std::string declareTypedCallee(Value parameter);

  Printed findPrinted(const Statements &statements) const;
  void printScope(const Printed &statements);
  bool takesLabel(const Statement *statement) const;
  void printList(const Printed &statements);
  void printStatement(const Statement &statement, const Statement *previous);
  void appendSimple(const Statement &statement);
  bool printAsChoice(const Statement &statement, const Printed &then, const Printed &otherwise);
  void printIf(const Statement &statement);
  void printLoop(const Statement &loop, const Statement *start);
  void printSwitch(const Statement &statement);
  void printPragma(const Statement &statement);
  void appendBlock(const Printed &statements, bool needsBraces);
  bool isLoopStart(const Statement &statement, const Statement &loop) const;
  Value getAssignedPointer(const Statement &statement) const;
  bool tests(Value condition, Value pointer) const;
  std::string_view getLabel(const Block *block);
  void flush(const Operation *source = nullptr);

  FuncOp function;
  const PrintOptions &options;
  std::string &out;
  /// The line that is being put together.
  std::string line;
  size_t indent = 0, nesting = 0;

  Statements body;
  Placement placement;
  VariableNames names;
  ExpressionPrinter expressions;
  /// By block number.
  std::vector<std::string> labels;
  unsigned numLabels = 0, numEndLabels = 0;
};

std::string_view FunctionPrinter::getLabel(const Block *block) {
  std::string &label = labels[block->getNumber()];
  if (label.empty())
    label = isa<ReturnOp>(block->back()) && !block->getNext()
                ? "done"
                : "label" + std::to_string(++numLabels);
  return label;
}

//===-- Declarations ----------------------------------------------------------------------------//

void FunctionPrinter::appendLocal(LocalOp local) {
  const auto type = cast<PointerType>(local.result().getType());
  const auto count = local.attr<IntegerAttr>("count");
  if (const auto alignment = local.attr<IntegerAttr>("alignment"))
    line += "ABIES_ALIGNED(" + std::to_string(alignment.getInt()) + ") ";
  const bool isPointer = isa<PointerType>(type.getPointee()),
             isVolatile = type.has(Qualifiers::Volatile);
  line += isVolatile && !isPointer ? "volatile " : "";
  appendDeclaration(line, type.getPointee(),
                    (isVolatile && isPointer ? "volatile " : "") + names[local.result()],
                    count ? count.getInt() : 0);
}

/// Plain variables of one type share a declaration.
void FunctionPrinter::declareAtTop(const std::vector<Value> &values) {
  std::vector<std::pair<Type, std::string>> declarations;
  for (const Value value : values) {
    const auto local = value.getDefiningOp<LocalOp>();
    const Type type = local ? cast<PointerType>(value.getType()).getPointee() : value.getType();
    const bool isPlain =
        !isa<PointerType>(type) &&
        (!local || (!local.hasAttr("count") && !local.hasAttr("alignment") &&
                    !cast<PointerType>(value.getType()).has(Qualifiers::Volatile)));
    const auto shared = std::ranges::find(declarations, type, &std::pair<Type, std::string>::first);
    if (isPlain && shared != declarations.end()) {
      shared->second += ", " + names[value];
      continue;
    }
    if (local)
      appendLocal(local);
    else
      appendDeclaration(line, type, names[value]);
    declarations.emplace_back(isPlain ? type : Type(), std::exchange(line, {}));
  }
  for (const auto &[type, text] : declarations) {
    line = text + ";";
    flush();
  }
}

/// A procedure argument that is called gets its real type once, and gives its name to that
/// variable. Returns the declaration, or nothing.
std::string FunctionPrinter::declareTypedCallee(Value parameter) {
  const std::string name = names[parameter];
  const auto resultOf = [](Operation *call) {
    return call->getResults().empty() ? Type() : call->getResult().getType();
  };
  Operation *model = nullptr;
  for (const Use *use : parameter.getUses()) {
    Operation *call = use->getOwner();
    if (!isa<CallIndirectOp>(call) || use->getOperandIndex() != 0 || call->getAttr(kBindingAttr))
      continue;
    model = model ? model : call;
    if (call->getOperands().getTypes() == model->getOperands().getTypes() &&
        resultOf(call) == resultOf(model))
      expressions.typedCallees[call] = name;
  }
  if (!model)
    return {};
  const std::string &untyped = names.rename(parameter, name + "_procedure");
  const std::vector<Type> inputs = model->getOperands().dropFront().getTypes();
  std::string declaration;
  appendFunctionPointer(declaration, inputs, resultOf(model), name);
  declaration += " = (";
  appendFunctionPointer(declaration, inputs, resultOf(model), "");
  return declaration + ")" + untyped + ";";
}

bool FunctionPrinter::print() {
  std::vector<Value> locals, atTop;
  function->walkPreOrder([&](Operation *op) {
    names.reserveMentioned(op);
    const Form form = op->getResults().empty() ? Form::Unused : placement.getForm(op->getResult());
    if (form == Form::DeclaredAtTop)
      atTop.push_back(op->getResult());
    if (form != Form::Unused && isa<LocalOp>(op) && textOf(op, "name").front() != '.')
      locals.push_back(op->getResult());
    return true;
  });

  // The source's own names are chosen first. A name that starts with a dot is the translator's.
  std::vector<std::string> parameterNames;
  const ValueRange parameters = function.getBody().front()->getArguments();
  for (const Value parameter : parameters)
    names.assign(parameter);
  for (const Value local : locals)
    names.assign(local);
  for (const Value value : atTop)
    if (names[value].empty())
      names.assign(value);

  std::vector<std::string> callees;
  for (const Value parameter : parameters) {
    callees.push_back(declareTypedCallee(parameter));
    parameterNames.push_back(names[parameter]);
  }

  if (const auto comment = function->getAttr<StringAttr>(kCommentAttr))
    appendComment(out, comment.getValue(), 0);
  appendSignature(line, function, parameterNames, SignatureStyle::Definition);
  line += " {";
  flush(function);
  indent += 2;
  for (const std::string &callee : callees)
    if (!(line = callee).empty())
      flush();
  declareAtTop(atTop);
  for (const Value parameter : parameters)
    if (placement.getForm(parameter) == Form::Unused)
      line += (line.empty() ? "(void)" : ", (void)") + names[parameter];
  if (!line.empty()) {
    line += ';';
    flush();
  }
  Printed statements = findPrinted(body);
  const Operation *last = statements.empty() ? nullptr : statements.back()->op;
  if (isa<ReturnOp>(last) && last->getOperands().empty())
    statements.pop_back();
  printList(statements);
  out += "}\n";

  const Operation *unprintable = expressions.getUnprintable();
  return !unprintable || unprintable->emitOpError() << "cannot be printed as part of C11 output";
}

//===-- Statements ------------------------------------------------------------------------------//

void FunctionPrinter::flush(const Operation *source) {
  if (options.abbreviations)
    options.abbreviations->shorten(line);
  if (options.lineDirectives && source) {
    if (const FilePosition at = source->getLocation().getPosition(source->getContext()); at.line) {
      out += "#line " + std::to_string(at.line) + " ";
      appendString(out, at.file);
      // On one line, all of the statement belongs to that line of the source.
      out += '\n' + std::string(indent, ' ') + std::exchange(line, {}) + '\n';
      return;
    }
  }
  appendWrapped(out, line, indent);
  line.clear();
}

Printed FunctionPrinter::findPrinted(const Statements &statements) const {
  Printed printed;
  for (const Statement &statement : statements) {
    const Operation *previous = printed.empty() ? nullptr : printed.back()->op;
    const bool followsExit =
        isa<CallOp, CallOpaqueOp>(previous) && previous->getAttr(kNoReturnAttr);
    if (placement.isPrinted(statement) && !(followsExit && isa<UnreachableOp>(statement.op)))
      printed.push_back(&statement);
  }
  return printed;
}

void FunctionPrinter::printScope(const Printed &statements) {
  const size_t scope = names.openScope();
  indent += 2;
  ++nesting;
  printList(statements);
  --nesting;
  indent -= 2;
  names.closeScope(scope);
}

/// Before C23, a label cannot stand before a declaration, a pragma or a closing brace.
bool FunctionPrinter::takesLabel(const Statement *statement) const {
  if (!statement || isa<CommentOp, LoopOp, PragmaOp>(statement->op))
    return false;
  return statement->kind != Kind::Operation ||
         (statement->op->getResults().empty() && !placement.getDeclaredBy(statement->position));
}

void FunctionPrinter::printList(const Printed &statements) {
  const Statement *start = nullptr;
  for (size_t index = 0; index < statements.size(); ++index) {
    const Statement &statement = *statements[index];
    const Statement *next = index + 1 < statements.size() ? statements[index + 1] : nullptr;
    if (statement.kind == Kind::Label)
      out += std::string(getLabel(statement.block)) + (takesLabel(next) ? ":\n" : ":;\n");
    else if (next && isLoopStart(statement, *next))
      start = &statement;
    else
      printStatement(statement, std::exchange(start, nullptr));
  }
}

/// Appends an assignment, a definition or a call, without its semicolon.
void FunctionPrinter::appendSimple(const Statement &statement) {
  Operation *op = statement.op;
  if (const auto assign = dyn_cast<AssignOp>(op)) {
    const Value declared = placement.getDeclaredBy(statement.position);
    if (!declared)
      return expressions.printAssignment(assign);
    if (names[declared].empty())
      names.assign(declared);
    appendLocal(declared.getDefiningOp<LocalOp>());
    line += " = ";
    return expressions.printInitializer(assign.operand("value"));
  }
  const Form form = op->getResults().empty() ? Form::Unused : placement.getForm(op->getResult());
  if (form == Form::Unused) {
    line += isa<LoadOp>(op) ? "(void)" : "";
    return expressions.printDefinition(op);
  }
  const Value result = op->getResult();
  if (form == Form::DeclaredAtTop) {
    line += names[result] + " = ";
    return expressions.printConvertedDefinition(op);
  }
  line += isa<PointerType>(result.getType()) ? "" : "const ";
  appendDeclaration(line, result.getType(), names.assign(result));
  line += " = ";
  expressions.printInitializerDefinition(op);
}

void FunctionPrinter::printStatement(const Statement &statement, const Statement *loopStart) {
  Operation *op = statement.op;
  switch (statement.kind) {
  case Kind::If:
    return printIf(statement);
  case Kind::Loop:
    return printLoop(statement, loopStart);
  case Kind::Switch:
    return printSwitch(statement);
  case Kind::Case:
  case Kind::Label:
    return;
  case Kind::Break:
    line += "break";
    break;
  case Kind::Continue:
    line += "continue";
    break;
  case Kind::Goto:
    line += "goto " + std::string(getLabel(statement.block));
    break;
  case Kind::Operation:
    if (isa<CommentOp>(op))
      return appendComment(out, textOf(op, "text"), indent);
    if (isa<PragmaOp>(op))
      return printPragma(statement);
    if (isa<UnreachableOp>(op)) {
      line += "abies_unreachable()";
    } else if (isa<ReturnOp>(op)) {
      line += op->getOperands().empty() ? "return" : "return ";
      for (const Value value : op->getOperands())
        expressions.printConverted(value);
    } else {
      appendSimple(statement);
    }
  }
  line += ';';
  flush(op);
}

/// Ends the line that opens a construct and writes its body. A closing brace is left in `line`.
void FunctionPrinter::appendBlock(const Printed &statements, bool needsBraces) {
  printScope(statements);
  if (needsBraces)
    line = "}";
}

/// Writes an `if` whose arms only assign to one variable as `?:`, if that fits on a line.
bool FunctionPrinter::printAsChoice(const Statement &statement, const Printed &then,
                                    const Printed &otherwise) {
  constexpr size_t columns = 100;
  if (then.size() != 1 || otherwise.size() != 1 || !line.empty() || options.lineDirectives)
    return false;
  const Value first = getAssignedPointer(*then[0]), second = getAssignedPointer(*otherwise[0]);
  // A subscript might be evaluated before a call in the condition or in an arm.
  if (!first || !second || !expressions.isSameExpression(first, second) ||
      placement.hasEffects(statement.condition) || placement.getDeclaredBy(then[0]->position) ||
      placement.getDeclaredBy(otherwise[0]->position))
    return false;
  expressions.printChoice(statement.condition, statement.negated, cast<AssignOp>(then[0]->op),
                          cast<AssignOp>(otherwise[0]->op));
  if (indent + line.size() >= columns) {
    line.clear();
    return false;
  }
  line += ';';
  flush();
  return true;
}

void FunctionPrinter::printIf(const Statement &statement) {
  const auto isOneLine = [&](const Printed &list) {
    if (list.size() != 1 || !list[0]->parts.empty() || list[0]->kind == Kind::Label)
      return false;
    const Operation *op = list[0]->op;
    return !op || (!isa<CommentOp>(op) && !placement.getDeclaredBy(list[0]->position) &&
                   (op->getResults().empty() ||
                    placement.getForm(op->getResult()) != Form::DeclaredInPlace));
  };
  Printed then = findPrinted(statement.parts[0]), otherwise = findPrinted(statement.parts[1]);
  if (printAsChoice(statement, then, otherwise))
    return;
  const bool swaps = then.empty() && !otherwise.empty();
  if (swaps)
    std::swap(then, otherwise);
  const bool needsBraces = !line.empty() || !otherwise.empty() || !isOneLine(then);
  line += "if (";
  expressions.printCondition(statement.condition, statement.negated != swaps);
  line += needsBraces ? ") {" : ")";
  flush(statement.op);
  appendBlock(then, needsBraces);

  if (!otherwise.empty() && nesting >= deepestNesting) {
    const std::string end = "end_if" + std::to_string(++numEndLabels);
    out += std::string(indent + 2, ' ') + "goto " + end + ";\n";
    flush();
    printList(otherwise);
    out += end + ":;\n";
  } else if (otherwise.size() == 1 && otherwise[0]->kind == Kind::If &&
             nesting + 1 < deepestNesting) {
    line += " else ";
    ++nesting;
    printIf(*otherwise[0]);
    --nesting;
  } else if (!otherwise.empty()) {
    line += " else {";
    flush();
    appendBlock(otherwise, true);
  }
  if (!line.empty())
    flush();
}

Value FunctionPrinter::getAssignedPointer(const Statement &statement) const {
  const auto assign =
      statement.kind == Kind::Operation ? dyn_cast<AssignOp>(statement.op) : AssignOp();
  const auto place =
      assign ? assign.operand("var").getDefiningOp<DereferenceOp>() : DereferenceOp();
  return place ? place->getOperand(0) : Value();
}

/// Whether the condition compares what the pointer points to with something.
bool FunctionPrinter::tests(Value condition, Value pointer) const {
  Operation *op = condition && pointer ? expressions.getFolded(condition) : nullptr;
  while (isa<LogicalAndOp, CmpOp, CastOp, LoadOp>(op))
    op = expressions.getFolded(op->getOperand(0));
  return isa<DereferenceOp>(op) && op->getOperand(0) == pointer;
}

/// Whether a statement can be the first clause of a `for`.
bool FunctionPrinter::isLoopStart(const Statement &statement, const Statement &loop) const {
  if (loop.kind != Kind::Loop || !tests(loop.condition, getAssignedPointer(statement)))
    return false;
  const Value declared = placement.getDeclaredBy(statement.position);
  return !declared || !placement.outlives(declared, loop);
}

void FunctionPrinter::printLoop(const Statement &loop, const Statement *start) {
  const Printed test = findPrinted(loop.parts[0]);
  Printed inside = findPrinted(loop.parts[1]), step = findPrinted(loop.parts[2]);
  const size_t scope = names.openScope();

  // A last statement that advances the tested variable is the step, if nothing skips it.
  const auto continues = [](const auto &self, const Statements &list) -> bool {
    return std::ranges::any_of(list, [&](const Statement &statement) {
      const auto inPart = [&](const Statements &part) { return self(self, part); };
      return statement.kind == Kind::Continue ||
             (statement.kind != Kind::Loop && std::ranges::any_of(statement.parts, inPart));
    });
  };
  if (step.empty() && !inside.empty() &&
      tests(loop.condition, getAssignedPointer(*inside.back()))) {
    Operation *change = expressions.getFolded(inside.back()->op->getOperand(1));
    const auto isVisible = [&](const Use &use) {
      Operation *part = expressions.getFolded(use.get());
      return isa<ConstantOp>(part) ||
             (isa<LoadOp>(part) && tests(use.get(), getAssignedPointer(*inside.back())));
    };
    if (isa<AddOp, SubOp>(change) && std::ranges::all_of(change->getUses(), isVisible) &&
        !continues(continues, loop.parts[1])) {
      step.push_back(inside.back());
      inside.pop_back();
    }
  }

  if (isa<LoopOp>(loop.op) && cast<LoopOp>(loop.op).hasAttr("independent"))
    out += std::string(indent, ' ') + "ABIES_INDEPENDENT\n";
  const bool testsInHead = loop.condition && test.empty();
  const bool isWhile = testsInHead && !start && step.empty();
  line += isWhile ? "while (" : "for (";
  if (start)
    appendSimple(*start);
  line += isWhile ? "" : testsInHead ? "; " : ";";
  if (testsInHead)
    expressions.printCondition(loop.condition, loop.negated);
  line += isWhile ? "" : ";";
  for (const Statement *part : step) {
    line += part == step.front() ? " " : ", ";
    appendSimple(*part);
  }
  line += ") {";
  flush(loop.op);

  const Statement leave = {.kind = Kind::If,
                           .negated = !loop.negated,
                           .op = loop.op,
                           .condition = loop.condition,
                           .parts = {{{.kind = Kind::Break}}, {}}};
  if (loop.condition && !testsInHead) {
    inside.insert(inside.begin(), &leave);
    inside.insert(inside.begin(), test.begin(), test.end());
  }
  appendBlock(inside, true);
  flush();
  names.closeScope(scope);
}

void FunctionPrinter::printSwitch(const Statement &statement) {
  const auto choice = cast<cf::SwitchOp>(statement.op);
  line += "switch (";
  expressions.print(statement.condition);
  line += ") {";
  flush(statement.op);
  for (const Statements &part : statement.parts) {
    const Printed statements = findPrinted(part);
    // A first part cannot be fallen into, so one that only leaves says nothing.
    if (&part == &statement.parts.front() && statements.size() == 2 &&
        statements[0]->kind == Kind::Case && statements[0]->successor == 0 &&
        statements[1]->kind == Kind::Break)
      continue;
    for (const Statement *label : statements) {
      if (label->kind != Kind::Case)
        break;
      if (!line.empty())
        flush();
      line = label->successor == 0 ? "default" : "case ";
      if (label->successor > 0)
        appendCaseValue(line, choice, label->successor - 1);
      line += ':';
    }
    const bool needsBraces = std::ranges::any_of(statements, [&](const Statement *inner) {
      return inner->kind == Kind::Operation &&
             (placement.getDeclaredBy(inner->position) || isa<PragmaOp>(inner->op) ||
              !inner->op->getResults().empty());
    });
    line += needsBraces ? " {" : "";
    flush();
    appendBlock(statements, needsBraces);
    if (needsBraces)
      flush();
  }
  line = "}";
  flush();
}

void FunctionPrinter::printPragma(const Statement &statement) {
  const auto pragma = cast<PragmaOp>(statement.op);
  ValueRange values = pragma->getOperands();
  line = "#pragma ";
  expressions.printFormat(textOf(pragma, "text"), values);
  out += std::string(indent, ' ') + std::exchange(line, {}) + '\n';
  if (pragma.hasAttr("statement")) {
    expressions.printFormat(textOf(pragma, "statement"), values);
    return flush(pragma);
  }
  if (pragma.region("body").empty())
    return;
  const Printed inside = findPrinted(statement.parts[0]);
  if (inside.size() == 2 && isLoopStart(*inside[0], *inside[1]))
    return printList(inside);
  const bool isOneCall =
      inside.size() == 1 && isa<CallOp>(inside[0]->op) && inside[0]->op->getResults().empty();
  if (isOneCall)
    return printList(inside);
  line = "{";
  flush();
  appendBlock(inside, true);
  flush();
}

} // namespace

bool printFunction(FuncOp function, const PrintOptions &options, std::string &out) {
  // The statements hold only what the extensions' own lowering makes.
  Operation *foreign = nullptr;
  function->walk([&](Operation *op) {
    const bool hasOwnRegions =
        !op->getRegions().empty() && !isa<FuncOp, IfOp, LoopOp, PragmaOp>(op);
    const bool passesValues =
        !op->getSuccessors().empty() && op->getOperands().size() > (isa<cf::BranchOp>(op) ? 0 : 1);
    if (hasOwnRegions || passesValues || op->getResults().size() > 1)
      foreign = op;
  });
  if (foreign)
    return foreign->emitOpError() << "cannot be printed as part of C11 output";
  return FunctionPrinter(function, options, out).print();
}

} // namespace abies::c
