// Lines, indentation, names, and the choice of how each operation is emitted.
#include "target/cpp/Emitter.h"

#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/EmitCExtensions.h"
#include "abies/dialects/Func.h"

namespace abies {

bool emitCpp(Operation *op, const CppOptions &options, std::string &text) {
  Operation *extension = nullptr;
  op->walkPreOrder([&](Operation *nested) {
    if (!extension && emitc::isExtension(nested))
      extension = nested;
    return !extension;
  });
  if (extension)
    return extension->emitOpError()
           << "can be printed only in a module with the '" << emitc::kC11Attr << "' attribute";
  return cpp::Emitter(options, text).emitLine(op);
}

namespace cpp {

using namespace emitc;

namespace {

bool needsSemicolon(Operation *op) {
  // At file scope, a call with no result is taken to be a macro that is complete in itself.
  if (op->getParentOp() && op->getParentOp()->has(Trait::SymbolTable) && isa<CallOpaqueOp>(op))
    return !op->getResults().empty();
  return !isa<ModuleOp, FileOp, FuncOp, func::FuncOp, IncludeOp, VerbatimOp, ForOp, DoOp, IfOp,
              SwitchOp, cf::CondBranchOp>(op);
}

} // namespace

void Emitter::write(std::string_view text) {
  while (!text.empty()) {
    const size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
    if (text.front() != '\n' && (out.empty() || out.back() == '\n'))
      out.append(size_t{2} * indentation, ' ');
    out += text.substr(0, length);
    text.remove_prefix(length);
  }
}

Emitter::Spelling Emitter::getSpelling(Value value) {
  // The entry comes first, so that places at file scope that refer to each other cannot loop.
  const auto [entry, isNew] = spellings.try_emplace(value);
  if (!isNew)
    return entry->second;
  Operation *source = value.getDefiningOp();
  const Spelling spelling = isDeferred(source) ? spellDeferred(source) : Spelling{makeName()};
  return spellings[value] = spelling;
}

bool Emitter::emitLine(Operation *op) {
  current = op;
  if (isa<YieldOp>(op) || isInlined(op) || isDeferred(op))
    return true;
  if (!emitOperation(op))
    return false;
  write(needsSemicolon(op) ? ";\n" : "\n");
  return true;
}

bool Emitter::emitBlock(Block *block) {
  for (Operation *op : *block)
    if (!emitLine(op))
      return false;
  return true;
}

bool Emitter::emitBraced(Region &region, std::string_view lastLine) {
  write("{\n");
  ++indentation;
  if (!emitBlock(region.front()))
    return false;
  write(lastLine);
  --indentation;
  write("}");
  return true;
}

bool Emitter::emitOperation(Operation *op) {
  if (isa<ConstantOp, VariableOp>(op))
    return emitDefinition(op, op->getAttr("value"));
  if (isExpressionPart(op) || isa<ExpressionOp, func::CallOp>(op))
    return emitResultPrefix(op) && emitComputation(op);
  if (const auto assign = dyn_cast<AssignOp>(op)) {
    write(getSpelling(assign.operand("var")).text, " = ");
    return emitOperand(assign.operand("value"));
  }
  if (isa<ReturnOp, func::ReturnOp>(op))
    return emitReturn(op);
  if (const auto verbatim = dyn_cast<VerbatimOp>(op))
    return emitVerbatim(verbatim);
  if (const auto loop = dyn_cast<ForOp>(op))
    return emitFor(loop);
  if (const auto loop = dyn_cast<DoOp>(op))
    return emitDo(loop);
  if (const auto branch = dyn_cast<IfOp>(op))
    return emitIf(branch);
  if (const auto branch = dyn_cast<SwitchOp>(op))
    return emitSwitch(branch);
  if (isa<cf::BranchOp>(op))
    return emitJump(op, 0);
  if (isa<cf::CondBranchOp>(op))
    return emitConditionalJump(op);

  if (isa<FuncOp, func::FuncOp>(op))
    return emitFunction(op);
  if (const auto declaration = dyn_cast<DeclareFuncOp>(op))
    return emitPrototype(declaration);
  if (isa<GlobalOp, FieldOp>(op))
    return emitVariable(op);
  if (const auto record = dyn_cast<ClassOp>(op))
    return emitClass(record);
  if (const auto include = dyn_cast<IncludeOp>(op)) {
    const bool isStandard = include.hasAttr("is_standard_include");
    write("#include ", isStandard ? "<" : "\"", include.attr<StringAttr>("include").getValue(),
          isStandard ? ">" : "\"");
    return true;
  }
  if (const auto file = dyn_cast<FileOp>(op))
    return options.fileId.empty() || file.attr<StringAttr>("id").getValue() != options.fileId ||
           emitBlock(op->getRegion().front());
  if (const auto module = dyn_cast<ModuleOp>(op))
    return emitBlock(module.getBody());
  return op->emitOpError() << "unable to find printer for op";
}

} // namespace cpp

} // namespace abies
