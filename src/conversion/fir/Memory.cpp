// Making, naming, reading and writing storage.
#include "analysis/Aliasing.h"
#include "conversion/fir/Aggregates.h"
#include "conversion/fir/Descriptor.h"
#include "conversion/fir/SourceNames.h"
#include "conversion/fir/Subscripts.h"
#include "conversion/lowering/Families.h"
#include "conversion/lowering/Names.h"
#include "conversion/standard/Calls.h"
#include "target/c/Spelling.h"

namespace abies::lowering {
namespace {

using fir::VariableFlags;

/// The number of cells that a fir.alloca or fir.allocmem asks for.
Value countCells(FunctionLowering &lowering, Operation *op, Type type) {
  CBuilder &b = lowering.b;
  const auto array = dyn_cast<fir::SequenceType>(type);
  Value cells = getCellCount(lowering, fir::unwrapSequence(type),
                             getLength(lowering, op->getOperandGroup(0)));
  for (const int64_t extent : array ? array.getShape() : List<int64_t>())
    if (extent >= 0)
      cells = b.mul(cells, b.index(extent));
  for (const Value extent : op->getOperandGroup(1))
    cells = b.mul(cells, lowering.getIndex(extent));
  return cells;
}

fir::DeclareOp findDeclaration(Value address) {
  for (const Use *use : address.getUses()) {
    if (isa<fir::DeclareOp>(use->getOwner()))
      return cast<fir::DeclareOp>(use->getOwner());
    if (isa<fir::VolatileCastOp>(use->getOwner()))
      return findDeclaration(use->getOwner()->getResult());
  }
  return {};
}

/// A name that starts with a dot is not the program's own.
std::string nameOf(Operation *allocation) {
  const auto given = allocation->getAttr<StringAttr>("bindc_name");
  const auto unique = allocation->getAttr<StringAttr>("uniq_name");
  const std::string_view name = given    ? given.getValue()
                                : unique ? getSourceName(unique.getValue())
                                         : "";
  if (isa<TupleType>(fir::getPointeeType(allocation->getResult().getType())))
    return ".host";
  if (name.empty() || name.starts_with(".tmp") || name == ".temporary" || name == ".result")
    return "." + nameTemporary(allocation->getResult());
  return std::string(name) + (given || name.starts_with('.') ? "" : "_storage");
}

void lowerAlloca(FunctionLowering &lowering, fir::AllocaOp op) {
  CBuilder &b = lowering.b;
  const CType &type = lowering.types.get(op.getInType());
  const Value cells = countCells(lowering, op, op.getInType());
  if (!b.localsEnd) {
    lowering.refuse(op) << " in an initializer";
    return;
  }
  if (const std::optional<int64_t> count = constantOf(cells)) {
    const fir::DeclareOp declared = findDeclaration(op.result());
    const bool mayBeKept = declared && !hasOneName(Declaration(declared));
    // An array of bytes stands for EQUIVALENCE storage or for the runtime's private state.
    const bool isRaw = type.isArray && type.cell == b.types.i8;
    lowering.define(op, b.local(nameOf(op), type.cell,
                                type.isArray || *count != 1 ? std::max<int64_t>(*count, 1) : 0,
                                isNumeric(op.getInType()) && !mayBeKept, isRaw ? 16 : 0));
    const Value variable = lowering[op.result()].value;
    if (declared && declared.has(VariableFlags::Volatile) && isNumeric(op.getInType()))
      variable.setType(emitc::PointerType::get(type.cell, Qualifiers::Volatile));
    if (isa<TupleType>(op.getInType()))
      lowering.noteHostVariables(op.result());
    return;
  }
  const Value storage = b.callHelper("abies_scratch_take", b.types.voidPointer,
                                     {lowering.getScratch(), b.mul(cells, b.index(type.cellSize))});
  lowering.define(op, b.let(nameOf(op), b.repoint(storage, type.cell)));
}

void lowerAllocMem(FunctionLowering &lowering, fir::AllocMemOp op) {
  CBuilder &b = lowering.b;
  const CType &type = lowering.types.get(op.getInType());
  const Value bytes = b.mul(countCells(lowering, op, op.getInType()), b.index(type.cellSize));
  const Value storage = b.callHelper("abies_heap_take", b.types.voidPointer, {bytes});
  const auto unique = op.attr<StringAttr>("uniq_name");
  const bool isNamed = unique && flang::isMangled(unique.getValue());
  lowering.define(op, b.let(isNamed ? std::string(getSourceName(unique.getValue())) : nameOf(op),
                            b.repoint(storage, type.cell)));
}

void lowerFreeMem(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  b.callHelper("abies_heap_release", {},
               {b.cast(lowering[op->getOperand(0)].value, b.types.voidPointer)});
}

void lowerStackSave(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  if (!b.localsEnd)
    lowering.refuse(op) << " in an initializer";
  else
    lowering.define(op, b.let("mark", b.callHelper("abies_scratch_mark", b.types.i64,
                                                   {lowering.getScratch()})));
}

void lowerStackRestore(FunctionLowering &lowering, Operation *op) {
  lowering.b.callHelper(
      "abies_scratch_release", {},
      {lowering.getScratch(), lowering.b.toIndex(lowering[op->getOperand(0)].value)});
}

/// Names the bounds of an array after it, so that subscripts read `a[i + j * a_dim1]`.
void nameBounds(FunctionLowering &lowering, fir::DeclareOp op, std::string_view name) {
  const auto rename = [&](Value source, const std::string &suffix) {
    Lowered &lowered = lowering[source];
    if (source.getParentBlock() == op->getBlock() && lowered.value)
      lowered.value = lowering.b.let(std::string(name) + suffix, lowered.value);
  };
  Operation *shape = op.operand("shape").getDefiningOp();
  for (const Use &use : shape ? shape->getUses() : std::span<Use>()) {
    const bool isPaired = isa<fir::ShapeShiftOp>(shape);
    const bool isLower = isa<fir::ShiftOp>(shape) || (isPaired && use.getOperandIndex() % 2 == 0);
    rename(use.get(),
           (isLower ? "_lower" : "_dim") + std::to_string((use.getOperandIndex() >> isPaired) + 1));
  }
  for (const Value length : op.operands("typeparams"))
    rename(length, "_length");
}

void lowerDeclare(FunctionLowering &lowering, fir::DeclareOp op) {
  const Value memory = op.operand("memref");
  const std::string_view name = getSourceName(op.getUniqName());
  const bool isNamed = flang::isMangled(op.getUniqName());
  Lowered &result = lowering[op.result()] = lowering[memory];
  if (!isNamed) {
    // A temporary's address is typed once, not at each use.
    if (result.value && result.value.getType() == lowering.common.voidPointer)
      result.value = lowering.b.let(
          name.starts_with(".tmp") || name == ".temporary" ? nameTemporary(op.result())
                                                           : std::string(name),
          lowering.viewAs(result.value, fir::getPointeeType(memory.getType())));
    return;
  }
  nameBounds(lowering, op, name);
  if (result.box) {
    // A view under an associate name may share its descriptor with the variable itself.
    if (result.box->name.empty())
      result.box->name = name;
    if (op.has(VariableFlags::Contiguous) && result.box->memory)
      result.box->isContiguous = true;
    return;
  }
  result.value = lowering.viewAs(result.value, fir::getPointeeType(memory.getType()));
  if (sharesStorage(Declaration(op)))
    result.value = lowering.b.repoint(result.value, pointeeOf(result.value), Qualifiers::MayAlias);
  result.value = lowering.b.let(name, result.value);
}

void lowerLoad(FunctionLowering &lowering, fir::LoadOp op) {
  const Value memory = op.operand("memref");
  Lowered &result = lowering[op.result()];
  if (fir::hasDynamicSize(op.result().getType()) && !isa<fir::BaseBoxType>(op.result().getType())) {
    lowering.refuse(op) << " of a value whose size is not known";
    return;
  }
  result = lowering.load(op.result().getType(), lowering.address(memory));
  if (!result.box)
    return;
  const auto declared = memory.getDefiningOp<fir::DeclareOp>();
  result.box->name = declared ? getSourceName(declared.getUniqName()) : "";
  result.box->isContiguous =
      result.box->type.isAllocatable() || (declared && declared.has(VariableFlags::Contiguous));
}

/// Whether it is a local scalar pointer, whose descriptor keeps the type and size that it began
/// with.
bool changesOnlyItsAddress(Value address) {
  const auto declared = address.getDefiningOp<fir::DeclareOp>();
  const auto box = dyn_cast<fir::BoxType>(fir::getPointeeType(address.getType()));
  const bool isFixed =
      box && (isNumeric(box.getDescribedType()) || isa<fir::RecordType>(box.getDescribedType()));
  if (!declared || !isFixed || !box.isPointer() || isa<fir::SequenceType>(box.getDescribedType()) ||
      !declared.operand("memref").getDefiningOp<fir::AllocaOp>())
    return false;
  const auto beginning = dyn_cast<fir::StoreOp>(declared->getPrevious());
  return beginning && beginning.operand("memref") == declared.operand("memref");
}

void lowerStore(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Value value = op->getOperand(0);
  if (lowering[value].box && changesOnlyItsAddress(op->getOperand(1)))
    return b.store(b.cast(Descriptor(lowering, value).getBase(), b.types.voidPointer),
                   b.member(lowering.address(op->getOperand(1)), "base", b.types.voidPointer));
  lowering.store(value.getType(), lowering[value], lowering.address(op->getOperand(1)));
}

void lowerCopy(FunctionLowering &lowering, fir::CopyOp op) {
  const CType &type = lowering.types.get(fir::getPointeeType(op.operand("source").getType()));
  const Value from = lowering.address(op.operand("source")),
              to = lowering.address(op.operand("destination"));
  if (type.isArray || type.getSize() == 0 || !op.hasAttr("no_overlap"))
    lowering.b.move(to, from, lowering.b.index(type.getSize()));
  else
    lowering.storeCell(lowering.loadCell(from), to);
}

void lowerMove(FunctionLowering &lowering, Operation *op) {
  lowering.b.move(lowering[op->getOperand(0)].value, lowering[op->getOperand(1)].value,
                  lowering.get(op->getOperand(2)));
}

void lowerFill(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  b.callHelper("abies_fill", {},
               {b.cast(lowering[op->getOperand(0)].value, b.types.voidPointer),
                b.cast(lowering.get(op->getOperand(1)), b.types.character),
                lowering.getIndex(op->getOperand(2))});
}

void lowerPrefetch(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const Type anything = emitc::PointerType::get(b.types.voidType, Qualifiers::Const);
  if (const Value address = lowering[op->getOperand(0)].value)
    b.callHelper("abies_prefetch", {}, {b.cast(address, anything)});
}

void lowerCharConvert(FunctionLowering &lowering, fir::CharConvertOp op) {
  CBuilder &b = lowering.b;
  const auto kindOf = [&](Value source) {
    return b.integer(b.types.i32,
                     lowering.types.get(fir::getScalarType(source.getType())).cellSize);
  };
  const Value from = op.operand("from"), to = op.operand("to");
  b.callHelper("abies_convert_characters", {},
               {b.cast(lowering[to].value, b.types.voidPointer), kindOf(to),
                b.cast(lowering[from].value,
                       emitc::PointerType::get(lowering.common.voidType, Qualifiers::Const)),
                kindOf(from), lowering.getIndex(op.operand("count"))});
}

void lowerAddressOf(FunctionLowering &lowering, fir::AddrOfOp op) {
  if (const Variable *variable = lowering.symbols.findVariable(op.getSymbol()))
    lowering.define(op, lowering.getDataAddress(*variable));
  else
    lowering.define(op, getProcedureAddress(lowering, op, op.getSymbol()));
}

/// Whether a cell must be copied as bytes to be safe from type-based alias analysis.
bool needsByteCopy(const CBuilder &b, Value pointer) {
  const Type cell = pointeeOf(pointer);
  return pointerTypeOf(pointer).has(Qualifiers::MayAlias) && !c::hasAliasingTypedef(cell) &&
         !b.shapeOf(cell) && cell != b.types.character;
}

Value sizeOf(CBuilder &b, Type cell) {
  std::string spelling = "sizeof(";
  c::appendType(spelling, cell);
  return b.literal(spelling + ")", b.types.i64);
}

} // namespace

Value FunctionLowering::loadCell(Value pointer) {
  if (!needsByteCopy(b, pointer))
    return b.load(pointer);
  const Value copy = b.local(".bytes", pointeeOf(pointer));
  b.move(copy, pointer, sizeOf(b, pointeeOf(pointer)));
  return b.load(copy);
}

void FunctionLowering::storeCell(Value value, Value pointer) {
  if (needsByteCopy(b, pointer))
    b.move(pointer, b.temporary(b.cast(value, pointeeOf(pointer))), sizeOf(b, pointeeOf(pointer)));
  else
    b.store(value, pointer);
}

Lowered FunctionLowering::load(Type type, Value pointer) {
  if (const auto described = dyn_cast<fir::BaseBoxType>(type)) {
    Box *box = Descriptor::inMemory(*this, described, pointer, false);
    box->readPoint = mark();
    return {.box = box};
  }
  const CType &layout = types.get(type);
  if (!layout.isArray)
    return fromValue(type, layout.getSize() == 0 ? b.zero(layout.cell) : loadCell(pointer));
  if (pointer.getDefiningOp<emitc::StringOp>())
    return {pointer};
  const Value copy = b.local(".copy", layout.cell, std::max<int64_t>(layout.cells, 1));
  b.move(copy, pointer, b.index(layout.getSize()));
  return {copy};
}

void FunctionLowering::store(Type type, const Lowered &lowered, Value pointer) {
  const CType &layout = types.get(type);
  if (lowered.box)
    Descriptor(*this, lowered.box).storeTo(pointer, cast<fir::BaseBoxType>(type));
  else if (lowered.aggregate)
    storeAggregate(*this, type, lowered, pointer);
  else if (layout.isArray)
    b.move(pointer, lowered.value, b.index(layout.getSize()));
  else if (layout.getSize() > 0)
    storeCell(materialize(type, lowered), pointer);
}

void addMemoryRules(Rules &rules) {
  rules.add<fir::AllocaOp, lowerAlloca>();
  rules.add<fir::AllocMemOp, lowerAllocMem>();
  rules.add(fir::freeMemDef, lowerFreeMem);
  rules.add(llvm::stackSaveDef, lowerStackSave);
  rules.add(llvm::stackRestoreDef, lowerStackRestore);
  rules.add<fir::DeclareOp, lowerDeclare>();
  rules.add<fir::LoadOp, lowerLoad>();
  rules.add(fir::storeDef, lowerStore);
  rules.add(fir::saveResultDef, lowerStore);
  rules.add<fir::CopyOp, lowerCopy>();
  rules.add(llvm::memmoveDef, lowerMove);
  rules.add(llvm::memcpyDef, lowerMove);
  rules.add(llvm::memsetDef, lowerFill);
  rules.add<fir::CharConvertOp, lowerCharConvert>();
  rules.add<fir::AddrOfOp, lowerAddressOf>();
  rules.add(fir::prefetchDef, lowerPrefetch);
  // Hints, with no meaning of their own.
  for (const OpDef *def : {&llvm::lifetimeStartDef, &llvm::lifetimeEndDef})
    rules.add(*def, [](FunctionLowering &, Operation *) {});
}

} // namespace abies::lowering
