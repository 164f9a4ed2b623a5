#include "conversion/lowering/FunctionLowering.h"

#include "abies/dialects/ControlFlow.h"
#include "abies/ir/Analysis.h"
#include "conversion/fir/Aggregates.h"
#include "conversion/fir/Descriptor.h"
#include "conversion/fir/Preconditions.h"
#include "conversion/fir/SourceText.h"
#include "conversion/lowering/Names.h"
#include "target/c/Printer.h"
#include "transforms/Attributes.h"
#include "transforms/standard/Passes.h"

namespace abies::lowering {

namespace {

using Role = Parameter::Role;

/// IEEE_QUIET_LT and its kin are ordinary comparisons in FIR, known only by the call beside them
/// that raises an exception for a signalling NaN.
bool raisesExceptions(const Procedure &procedure, const ModuleSymbols &symbols) {
  const StringAttr raise = StringAttr::get(procedure.op->getContext(), "_FortranAferaiseexcept");
  bool raises = false;
  if (symbols.findProcedure(raise))
    procedure.op->walk([&](Operation *op) {
      raises |= isa<fir::CallOp>(op) && cast<fir::CallOp>(op).getCallee() == raise;
    });
  return raises;
}

} // namespace

FunctionLowering::FunctionLowering(Program &program, const ModuleSymbols &symbols)
    : program(program), symbols(symbols), common(program.types.common), types(program.types),
      b(program.types.context, common) {}

Diagnostic FunctionLowering::refuse(Operation *op) {
  failed = true;
  // Constants have no location of their own.
  Operation *located = op;
  while (located->getLocation().isUnknown() && located->getParentOp())
    located = located->getParentOp();
  return located->emitError() << "cannot translate '" << op->getName() << "' to C";
}

emitc::FuncOp declareFunction(const Procedure &procedure, CBuilder &b) {
  Context &context = b.getContext();
  SmallVector<Attribute> attributes;
  for (const Parameter &parameter : procedure.signature.parameters)
    if (parameter.attributes && !procedure.op.isDeclaration())
      attributes.push_back(parameter.attributes);
  b.location = procedure.op->getLocation();
  const auto function = b.create<emitc::FuncOp>(
      {}, {},
      {procedure.name, TypeAttr::get(procedure.signature.getType(context)),
       procedure.isStatic ? ArrayAttr::get(context, {b.text("static")}) : Attribute(),
       attributes.empty() ? Attribute() : ArrayAttr::get(context, attributes)});
  if (procedure.neverReturns)
    function->setAttr(emitc::kNoReturnAttr, b.flag(true));
  if (procedure.op.getName() == "main")
    function->setAttr(emitc::kHiddenAttr, b.flag(true));
  return function;
}

emitc::FuncOp FunctionLowering::lowerFunction(const Procedure &procedure) {
  current = &procedure;
  types.nameTuple(procedure.hostVariables.tuple, procedure.hostVariables.record);
  values.resize(numberValues(procedure.op));
  comparesQuietly = raisesExceptions(procedure, symbols);
  const emitc::FuncOp function = declareFunction(procedure, b);
  if (const std::string comment = findLeadingComment(procedure.op);
      !comment.empty() && !procedure.op->getAttr(kOriginAttr))
    function->setAttr(emitc::kCommentAttr, b.text(comment));
  if (const Attribute buffers = procedure.op->getAttr(kBuffersAttr))
    function->setAttr(emitc::kCommentAttr, buffers);
  function->setAttr(kArenaBytesAttr, procedure.op->getAttr(kArenaBytesAttr));

  entryBlock = b.createBlock(function.getBody(), function.getFunctionType().getInputs());
  b.localsEnd = mark();
  bindParameters(procedure, entryBlock);
  lowerBody(procedure.op.getBody(), function.getBody());
  if (failed)
    return {};
  releaseBeforeReturns();
  if (procedure.op->getAttr(kVectorLoopAttr))
    function->setAttr(c::kWideVectorsAttr, b.flag(true));
  return function;
}

void FunctionLowering::bindParameters(const Procedure &procedure, Block *entry) {
  const ValueRange arguments = procedure.op.getArguments();
  const auto setLength = [&](Lowered &lowered, Type type, Value length) {
    if (!isa<TupleType>(type)) {
      lowered.length = length;
      return;
    }
    lowered.aggregate = newAggregate();
    lowered.aggregate->entries = {{0, 1, {lowered.value}}, {1, 1, {length}}};
  };
  for (const Value parameter : entry->getArguments()) {
    const Parameter &passing = procedure.signature.parameters[parameter.getIndex()];
    if (passing.role == Role::Result)
      continue;
    const Value argument = arguments[passing.argument];
    const Type type = argument.getType();
    Lowered &lowered = (*this)[argument];
    if (passing.role == Role::Length) {
      setLength(lowered, type, b.toIndex(parameter));
    } else if (passing.role == Role::Address || fir::isAddress(type)) {
      lowered.value = parameter;
      // BIND(C) allows no other length.
      if (passing.role == Role::Address && procedure.language == Language::BindC)
        setLength(lowered, type, b.index(1));
    } else {
      lowered = fromValue(type, b.cast(parameter, types.value(type)));
    }
    if (lowered.box && !procedure.op.getArgAttrs(passing.argument).lookup("fir.optional"))
      lowered.box->readPoint = mark();
  }
  // `main` has no third parameter in C.
  for (const Value argument : arguments) {
    const Type type = argument.getType();
    if (const Lowered &lowered = (*this)[argument]; lowered.value || lowered.box)
      continue;
    if (fir::isAddress(type) || isa<llvm::LLVMPointerType>(type))
      (*this)[argument] = {b.zero(types.value(type))};
    else if (!failed)
      refuse(procedure.op) << ": C gives 'main' no argument of type " << type;
  }
}

void FunctionLowering::lowerBody(Region &source, Region &target) {
  // Blocks keep their source order, but definitions must be lowered before their uses.
  const DominatorTree dominators(source);
  for (Block *block : source) {
    const bool isKept = !block->isEntry() && dominators.isReachable(block);
    blocks.push_back(isKept ? target.append(Block::create(b.getContext())) : entryBlock);
    std::vector<Join> &joins = blockJoins.emplace_back();
    for (const Value argument : isKept ? block->getArguments() : ValueRange())
      joins.push_back(makeJoin(argument.getType(), ".carried"));
  }
  for (Block *block : dominators.getReversePostOrder()) {
    b.setInsertionPointToEnd(blocks[block->getNumber()]);
    for (size_t index = 0; index < blockJoins[block->getNumber()].size(); ++index)
      (*this)[block->getArgument(index)] = read(blockJoins[block->getNumber()][index]);
    lowerOperations(block);
  }
}

void FunctionLowering::lowerOperations(Block *block) {
  for (Operation *op : *block) {
    const bool onlyYields = op->has(Trait::Terminator) && op->getRegions().empty() &&
                            !isa<func::FuncOp>(op->getParentOp());
    if (failed || onlyYields)
      return;
    lowerOperation(op);
  }
}

void FunctionLowering::lowerOperation(Operation *op) {
  if (!op->getLocation().isUnknown())
    b.location = op->getLocation();
  if (program.options.sourceComments && b.localsEnd)
    quoteSource(op);
  const Rule rule = program.rules.find(op);
  if (!rule) {
    refuse(op);
    return;
  }
  // A rule may count on its operands' and results' types having C equivalents.
  for (const Value result : op->getResults())
    if (!isCompileTimeType(result.getType()))
      types.get(result.getType());
  if (!types.unsupported && checkPreconditions(*this, op))
    rule(*this, op);
  if (types.unsupported && !failed)
    refuse(op) << explainUnsupported(types.unsupported);
}

void FunctionLowering::quoteSource(Operation *op) {
  if (op->has(Trait::ConstantLike) || isa<fir::AllocaOp, fir::DeclareOp, fir::DummyScopeOp>(op))
    return;
  const FilePosition position = op->getLocation().getPosition(b.getContext());
  if (position.line <= quotedLine)
    return;
  const std::string text = findStatement(op, quotedLine);
  if (!text.empty())
    b.create<emitc::CommentOp>({}, {}, {b.text(text)});
}

//===-- Values ----------------------------------------------------------------------------------//

Value FunctionLowering::materialize(Type type, const Lowered &lowered) {
  if (lowered.box)
    return b.cast(Descriptor(*this, lowered.box).getAddress(), types.value(type));
  if (lowered.aggregate)
    return materializeAggregate(*this, type, lowered);
  if (lowered.length) {
    const CType &pair = types.get(type);
    const Value start = b.cast(lowered.value, types.cell(pair.fields[0].type));
    return b.aggregate(pair.cell, {start, lowered.length});
  }
  return lowered.value;
}

Lowered FunctionLowering::fromValue(Type type, Value value) {
  if (const auto box = dyn_cast<fir::BaseBoxType>(type))
    return {.box = Descriptor::inMemory(*this, box, value, true)};
  if (!isa<fir::BoxCharType>(type))
    return {value};
  const std::vector<Field> &fields = types.get(type).fields;
  return {b.memberValue(value, fields[0].name, types.cell(fields[0].type)),
          b.memberValue(value, fields[1].name, common.i64)};
}

Value FunctionLowering::viewAs(Value pointer, Type storedType) {
  if (!isa<emitc::PointerType>(pointer.getType()))
    pointer = b.cast(pointer, common.voidPointer);
  const Type wanted = types.pointee(storedType), actual = pointeeOf(pointer);
  const bool isPun = wanted != actual && actual != common.voidType && wanted != common.voidType &&
                     wanted != common.character && !isa<fir::BaseBoxType>(storedType);
  return b.repoint(pointer, wanted, isPun ? Qualifiers::MayAlias : Qualifiers::None);
}

Value FunctionLowering::address(Value source) {
  const Value pointer = viewAs((*this)[source].value, fir::getPointeeType(source.getType()));
  if (!fir::isVolatile(source.getType()) ||
      isa<fir::BaseBoxType>(fir::getPointeeType(source.getType())))
    return pointer;
  return b.repoint(pointer, pointeeOf(pointer), Qualifiers::Volatile);
}

//===-- Control flow ----------------------------------------------------------------------------//

Join FunctionLowering::makeJoin(Type type, std::string_view name) {
  if (!isa<fir::BoxCharType>(type) || types.get(type).fields.empty())
    return {type, b.local(name, types.value(type))};
  return {type, b.local(name, types.cell(types.get(type).fields[0].type)),
          b.local(std::string(name) + "_len", common.i64)};
}

void FunctionLowering::offerJoin(Value source, const Block *block, const Join &join) {
  if (source.getDefiningOp<fir::IfOp>() && source.getParentBlock() == block && source.hasOneUse())
    offeredJoins[source] = join;
}

Join FunctionLowering::takeJoin(Value source, std::string_view name) {
  const auto offered = offeredJoins.find(source);
  return offered == offeredJoins.end() ? makeJoin(source.getType(), name) : offered->second;
}

void FunctionLowering::assign(List<Join> joins, ValueRange sources) {
  // The values were all read before this, so the order of the stores does not matter.
  for (size_t index = 0; index < joins.size(); ++index) {
    const Lowered &lowered = (*this)[sources[index]];
    const Value value = joins[index].second ? lowered.value : get(sources[index]);
    // What was read from a join is still there, since each pass assigns it once.
    const auto load = value.getDefiningOp<emitc::LoadOp>();
    const auto place =
        load ? load->getOperand(0).getDefiningOp<emitc::DereferenceOp>() : emitc::DereferenceOp();
    if (!place || place->getOperand(0) != joins[index].first)
      b.store(value, joins[index].first);
    if (joins[index].second)
      b.store(lowered.length, joins[index].second);
  }
}

Lowered FunctionLowering::read(const Join &join) {
  if (join.second)
    return {b.load(join.first), b.load(join.second)};
  return fromValue(join.type, b.load(join.first));
}

Block *FunctionLowering::addBlock(const Block *before) {
  Block *block = Block::create(b.getContext());
  b.getBlock()->getParent()->insert(before ? blocks[before->getNumber()] : b.getBlock()->getNext(),
                                    block);
  return block;
}

Block *FunctionLowering::getEdge(Block *successor, ValueRange arguments) {
  Block *target = blocks[successor->getNumber()], *origin = b.getBlock();
  if (arguments.empty())
    return target;
  Block *edge = addBlock();
  b.setInsertionPointToEnd(edge);
  assign(blockJoins[successor->getNumber()], arguments);
  b.create<cf::BranchOp>({}, {}, {}, {target});
  b.setInsertionPointToEnd(origin);
  return edge;
}

void FunctionLowering::emitReturn(ValueRange results) {
  const Signature &signature = current->signature;
  Value returned;
  if (!signature.parameters.empty() && signature.parameters[0].role == Role::Result) {
    b.store(get(results[0]), entryBlock->getArgument(0));
  } else if (results.size() > 1) {
    SmallVector<Value> members;
    for (const Value result : results)
      members.push_back(b.cast(get(result), types.cell(result.getType())));
    returned = b.aggregate(signature.result, members);
  } else if (signature.result) {
    returned = results.empty() ? b.zero(signature.result)
                               : convertResult(b, get(results[0]), signature.result);
  }
  returns.push_back(b.create<emitc::ReturnOp>({}, {returned}));
}

//===-- The function ----------------------------------------------------------------------------//

Value FunctionLowering::getScratch() {
  if (!scratch) {
    scratch = b.local(".scratch", b.opaque("abies_scratch"));
    CBuilder atEntry = b;
    atEntry.setInsertionPointAfter(b.localsEnd);
    atEntry.callHelper("abies_scratch_begin", {}, {scratch});
  }
  return scratch;
}

void FunctionLowering::noteHostVariables(Value tuple) {
  for (const Procedure *closure : symbols.closures)
    if (std::ranges::count(closure->op.getFunctionType().getInputs(), tuple.getType()))
      closureHosts.emplace_back(closure, (*this)[tuple].value);
}

Value FunctionLowering::getClosurePool(const Procedure &closure) {
  const Type type = emitc::PointerType::get(b.opaque("abies_closure_pool"), Qualifiers::Const);
  return b.create<emitc::DataAddressOp>({type}, {}, {SymbolRefAttr::get(closure.poolName)})
      .result();
}

void FunctionLowering::releaseBeforeReturns() {
  for (Operation *exit : returns) {
    b.setInsertionPoint(exit);
    b.location = exit->getLocation();
    for (const auto &[closure, host] : closureHosts)
      b.callHelper("abies_closure_release", {},
                   {getClosurePool(*closure), b.cast(host, common.voidPointer)});
    if (scratch)
      b.callHelper(symbols.isFortran ? "abies_scratch_end" : "abies_alloca_end", {}, {scratch});
  }
}

Value FunctionLowering::getDataAddress(const Variable &variable) {
  if (variable.literal)
    return b.string(variable.literal.getValue());
  const CType &type = types.get(variable.type);
  const Qualifiers qualifiers =
      variable.op.hasAttr("constant") ? Qualifiers::Const : Qualifiers::None;
  const Type cell = variable.tableStruct ? variable.tableStruct : type.cell;
  const auto address =
      b.create<emitc::DataAddressOp>({emitc::PointerType::get(cell, qualifiers)}, {},
                                     {SymbolRefAttr::get(variable.name), b.flag(type.isArray)});
  return b.repoint(address.result(), type.cell);
}

Value FunctionLowering::getTypeInfo(Type type) {
  const auto record = dyn_cast<fir::RecordType>(fir::getScalarType(type));
  const Variable *description =
      record ? symbols.findVariable(b.text(flang::getTypeDescriptionName(record.getName())))
             : nullptr;
  return description ? b.cast(getDataAddress(*description), common.typeInfoPointer)
                     : b.zero(common.typeInfoPointer);
}

emitc::DataOp FunctionLowering::lowerVariable(const Variable &variable, emitc::Linkage linkage) {
  const fir::GlobalOp global = variable.op;
  const CType &type = types.get(variable.type);
  if (types.unsupported || (type.cells < 0 && linkage != emitc::Linkage::Extern)) {
    refuse(global) << ": it has no type like " << variable.type;
    return {};
  }
  // COMMON and EQUIVALENCE storage is declared as bytes but holds anything.
  const bool isShared = type.cell == common.i8 || isa<TupleType>(variable.type);
  const auto given = global.attr<IntegerAttr>("alignment");
  const int64_t alignment =
      std::max<int64_t>(given ? given.getInt() : 0, isShared && type.getSize() >= 8 ? 16 : 0);
  b.location = global->getLocation();
  const auto data = b.create<emitc::DataOp>(
      {}, {},
      {variable.name, IntegerAttr::get(common.i64, static_cast<int64_t>(linkage)),
       TypeAttr::get(variable.tableStruct ? variable.tableStruct : type.cell),
       b.countAttr(type.isArray ? std::max<int64_t>(type.cells, 1) : 0),
       b.countAttr(alignment > type.alignment ? alignment : 0),
       b.flag(global.hasAttr("constant"))});
  // The tables that describe types to the runtime are no part of a module's interface.
  const flang::SymbolKind kind = flang::getSymbolKind(global);
  if (kind == flang::SymbolKind::TypeDescription || kind == flang::SymbolKind::TypeTable)
    data->setAttr(emitc::kHiddenAttr, b.flag(true));
  if (global->getAttr(kThreadCopyAttr))
    for (const std::string_view mark : {emitc::kHiddenAttr, c::kThreadLocalAttr})
      data->setAttr(mark, b.flag(true));
  if (linkage == emitc::Linkage::Extern || global.getLinkage() == "common" || type.getSize() == 0)
    return data;

  values.resize(numberValues(global));
  Block *block = b.createBlock(data.region("initializer"));
  std::vector<int64_t> repeats;
  Value initial =
      lowerInitialValue(*this, global, linkage == emitc::Linkage::Shared ? nullptr : &repeats);
  // A few words of IR can stand for any amount of data. See docs/limits.md.
  if (initial && type.getSize() > int64_t{16} << 30)
    refuse(global) << ": an initial value other than zero is limited to 16 GiB";
  if (failed)
    return {};
  if (!repeats.empty()) {
    data->setAttr(c::kRepeatsAttr, DenseArrayAttr::get(common.i64, repeats));
    data.setAttr("constant", {});
  }
  if (initial && variable.type != global.getType())
    initial = b.aggregate(type.cell, {initial});
  if (initial)
    b.create<emitc::InitializerOp>({}, {initial});
  else
    block->erase();
  return data;
}

} // namespace abies::lowering
