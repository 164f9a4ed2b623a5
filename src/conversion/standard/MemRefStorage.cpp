// Where the elements of a memref live: on the heap, in a function's frame or in a global.
#include "abies/dialects/SCF.h"
#include "analysis/Values.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/MemRef.h"

namespace abies::lowering {
namespace {

/// An array of bytes may be viewed as elements of any type.
constexpr int64_t byteArrayAlignment = 16;

/// A product that stops the program if it overflows or a factor is negative.
Value multiplySizes(CBuilder &b, Value left, Value right) {
  const std::optional<int64_t> first = constantOf(left), second = constantOf(right);
  int64_t product = 0;
  if (first >= 0 && second >= 0 && !__builtin_mul_overflow(*first, *second, &product))
    return b.index(product);
  if (first == 1 || second == 1)
    return first == 1 ? right : left;
  return b.callHelper("abies_multiply_sizes", b.types.i64, {left, right});
}

/// Fills in the dimensions of an alloc or alloca, and returns how many elements its storage needs.
/// Null, with an error, on failure.
Value layOut(FunctionLowering &lowering, Operation *op, MemRefParts &parts) {
  CBuilder &b = lowering.b;
  const auto type = cast<MemRefType>(op->getResult().getType());
  parts.sizes = getSizes(lowering, type, op->getOperandGroup(0));
  Value count = b.index(1);
  if (!type.getLayout()) {
    parts.offset = b.index(0);
    parts.strides.resize(type.getRank());
    for (size_t dimension = type.getRank(); dimension-- > 0;) {
      parts.strides[dimension] = count;
      count = multiplySizes(b, parts.sizes[dimension], count);
    }
    return count;
  }

  if (!isStrided(type)) {
    parts.offset = b.index(0);
    parts.strides.assign(type.getRank(), parts.offset);
    for (const Value side : getMappedSizes(b, type.getLayoutMap(), parts.sizes))
      count = multiplySizes(b, side, count);
    return count;
  }

  std::vector<AffineExpr> strides;
  AffineExpr offset;
  SmallVector<Value, 4> symbols;
  for (const Value symbol : op->getOperandGroup(1))
    symbols.push_back(lowering.get(symbol));
  getStridesAndOffset(type, strides, offset);
  parts.offset = evaluate(b, offset, {}, symbols);
  for (const AffineExpr stride : strides)
    parts.strides.push_back(evaluate(b, stride, {}, symbols));
  Value lowest = parts.offset;
  count = b.add(parts.offset, count);
  for (size_t dimension = 0; dimension < type.getRank(); ++dimension) {
    const Value last = b.max(b.sub(parts.sizes[dimension], b.index(1)), b.index(0));
    const Value reach = b.mul(last, parts.strides[dimension]);
    count = b.add(count, b.max(reach, b.index(0)));
    lowest = b.add(lowest, b.min(reach, b.index(0)));
  }
  if (constantOf(lowest).value_or(0) < 0) {
    lowering.refuse(op) << ": its layout reaches before the start of its storage";
    return {};
  }
  return count;
}

int64_t getAlignment(Operation *op) {
  const auto given = op->getAttr<IntegerAttr>("alignment");
  return given ? given.getInt() : 0;
}

/// Gives a memref storage whose size is known at run time. `take` is given a count of bytes.
void allocate(FunctionLowering &lowering, Operation *op, MemRefParts parts, Value count,
              FunctionRef<Value(Value)> take) {
  CBuilder &b = lowering.b;
  const CType &element = getElement(lowering, op->getResult());
  const Value bytes = multiplySizes(b, count, b.index(element.cellSize));
  const int64_t alignment = getAlignment(op);
  if (alignment > element.alignment) {
    parts.allocated = b.let("allocated", take(b.add(bytes, b.index(alignment - 1))));
    const Value aligned =
        b.callHelper("abies_align", b.types.voidPointer, {parts.allocated, b.index(alignment)});
    parts.aligned = b.let("buffer", b.repoint(aligned, element.cell));
  } else {
    parts.allocated = parts.aligned = b.let("buffer", b.repoint(take(bytes), element.cell));
  }
  defineMemRef(lowering, op->getResult(), parts);
}

void lowerAlloc(FunctionLowering &lowering, Operation *op) {
  MemRefParts parts;
  if (const Value count = layOut(lowering, op, parts))
    allocate(lowering, op, parts, count, [&](Value bytes) {
      return lowering.b.callHelper("abies_alloc", lowering.common.voidPointer, {bytes});
    });
}

void lowerDealloc(FunctionLowering &lowering, Operation *op) {
  lowering.b.callHelper("abies_heap_release", {},
                        {readMemRef(lowering, op->getOperand(0)).allocated});
}

/// Whether a memref or a view of it is passed on by a terminator or stored.
bool mayBeKept(Value memref) {
  for (const Use *use : memref.getUses()) {
    Operation *user = use->getOwner();
    if (user->has(Trait::Terminator) || !user->getRegions().empty() ||
        (isa<memref::StoreOp>(user) && use->getOperandIndex() == 0))
      return true;
    for (const Value result : user->getResults())
      if (isa<BaseMemRefType>(result.getType()) && mayBeKept(result))
        return true;
  }
  return false;
}

bool mayRepeat(Operation *op) {
  for (; !isa<func::FuncOp, memref::AllocaScopeOp>(op); op = op->getParentOp())
    if (!op->getBlock()->isEntry() ||
        !isa<func::FuncOp, memref::AllocaScopeOp, scf::IfOp, scf::IndexSwitchOp,
             scf::ExecuteRegionOp>(op->getParentOp()))
      return true;
  return false;
}

/// One C variable will do unless the storage of an earlier pass of a loop may still be in use.
bool needsScratch(memref::AllocaOp op) {
  return !op->getOperands().empty() || (mayRepeat(op) && mayBeKept(op.result()));
}

void lowerAlloca(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  MemRefParts parts;
  const Value count = layOut(lowering, op, parts);
  if (!count)
    return;
  if (!constantOf(count) || needsScratch(cast<memref::AllocaOp>(op)))
    return allocate(lowering, op, parts, count, [&](Value bytes) {
      return b.callHelper(lowering.symbols.isFortran ? "abies_scratch_take" : "abies_alloca",
                          b.types.voidPointer, {lowering.getScratch(), bytes});
    });
  const CType &element = getElement(lowering, op->getResult());
  const int64_t alignment =
      std::max(getAlignment(op), element.cell == b.types.i8 ? byteArrayAlignment : 0);
  parts.allocated = parts.aligned =
      b.local(".buffer", element.cell, std::max<int64_t>(*constantOf(count), 1), false,
              alignment > element.alignment ? alignment : 0);
  defineMemRef(lowering, op->getResult(), parts);
}

void lowerAllocaScope(FunctionLowering &lowering, Operation *op) {
  CBuilder &b = lowering.b;
  const bool takes = std::ranges::any_of(collect<memref::AllocaOp>(op), needsScratch);
  const Value mark =
      takes ? b.callHelper("abies_scratch_mark", b.types.i64, {lowering.getScratch()}) : Value();
  Block *body = op->getRegion().front();
  lowering.lowerOperations(body);
  if (takes)
    b.callHelper(lowering.symbols.isFortran ? "abies_scratch_release" : "abies_alloca_release", {},
                 {lowering.getScratch(), mark});
  for (const Value result : op->getResults())
    lowering[result] = lowering[body->back()->getOperand(result.getIndex())];
}

void lowerGetGlobal(FunctionLowering &lowering, memref::GetGlobalOp op) {
  const Variable *variable =
      lowering.symbols.findVariable(op.attr<SymbolRefAttr>("name").getRoot());
  definePacked(lowering, op.result(), lowering.getDataAddress(*variable));
}

/// Null unless the resource has just the bytes that its type needs.
Attribute readResource(DenseResourceElementsAttr values) {
  const ShapedType type = values.getType();
  const Type element = type.getElementType();
  const std::string_view bytes = *values.getResource().getData();
  if (!DenseElementsAttr::isValidElementType(element) || !type.getNumElements())
    return {};
  const size_t size = DenseElementsAttr::getScalarSize(element) << isa<ComplexType>(element);
  if (bytes.size() % size != 0 || std::cmp_not_equal(bytes.size() / size, *type.getNumElements()))
    return {};
  return DenseElementsAttr::getFromRawData(type, bytes);
}

/// Integers that are narrower than the 128 bits that hold them, with their signs extended.
DenseElementsAttr extendWideIntegers(DenseElementsAttr values) {
  constexpr unsigned held = 128;
  const auto element = dyn_cast<IntegerType>(values.getElementType());
  if (!element || element.isUnsigned() || element.getWidth() <= 64 || element.getWidth() == held)
    return values;
  const Type wide = IntegerType::get(values.getContext(), held);
  std::vector<Attribute> scalars;
  for (int64_t index = 0; index < (values.isSplat() ? 1 : values.getNumElements()); ++index)
    scalars.push_back(
        IntegerAttr::getWide(wide, cast<IntegerAttr>(values.getScalar(index)).getWords()));
  return DenseElementsAttr::get(RankedTensorType::get(values.getType().getShape(), wide), scalars);
}

bool lowerGlobal(memref::GlobalOp global, TypeTable &types) {
  const auto refuse = [&] {
    return global->emitError() << "cannot translate '" << global->getName() << "' to C";
  };
  const MemRefType type = global.getType();
  const std::optional<int64_t> count = type.getNumElements();
  const Type storage = fir::SequenceType::get({count.value_or(0)}, type.getElementType());
  if (!count || types.get(type).unsupported || types.get(storage).unsupported)
    return refuse() << explainUnsupported(type);
  if (canonicalizeStridedLayout(type).getLayout())
    return refuse() << ": its layout is not the identity";
  Attribute initial = global.attr("initial_value");
  if (const auto resource = dyn_cast<DenseResourceElementsAttr>(initial)) {
    const std::string_view key = resource.getResource().getName();
    if (!resource.getResource().getData())
      return refuse() << ": the file has no data for the resource '" << key << "'";
    initial = readResource(resource);
    if (!initial)
      return refuse() << ": the resource '" << key << "' does not have the size of its type";
  }
  if (initial && !isa<UnitAttr, DenseElementsAttr>(initial))
    return refuse() << ": its initial value is not dense numbers";
  if (const auto values = dyn_cast<DenseElementsAttr>(initial))
    initial = extendWideIntegers(values);

  Builder b(global);
  const auto name = global.attr<StringAttr>("sym_name");
  const auto visibility = global.attr<StringAttr>("sym_visibility");
  const auto variable = b.create<fir::GlobalOp>(
      {}, {},
      {name, SymbolRefAttr::get(name), TypeAttr::get(storage), {}, global.attr("constant")});
  if (isa<UnitAttr>(initial)) {
    b.createBlock(variable->getRegion());
    b.create<fir::HasValueOp>({}, {b.create(fir::zeroDef, {storage}, {})->getResult()});
  } else if (initial) {
    variable->setAttr("initVal", initial);
  }
  if (initial && visibility && visibility.getValue() != "public")
    variable->setAttr("linkName", StringAttr::get(b.getContext(), "internal"));
  if (const Attribute alignment = global.attr("alignment"))
    variable->setAttr("alignment", alignment);
  global->erase();
  return true;
}

} // namespace

bool lowerMemRefGlobals(ModuleOp module, TypeTable &types) {
  for (Operation *op : *module.getBody())
    if (const auto global = dyn_cast<memref::GlobalOp>(op); global && !lowerGlobal(global, types))
      return false;
  return true;
}

void addMemRefStorageRules(Rules &rules) {
  rules.add(memref::allocDef, lowerAlloc);
  rules.add(memref::allocaDef, lowerAlloca);
  rules.add(memref::allocaScopeDef, lowerAllocaScope);
  rules.add(memref::deallocDef, lowerDealloc);
  rules.add<memref::GetGlobalOp, lowerGetGlobal>();
}

} // namespace abies::lowering
