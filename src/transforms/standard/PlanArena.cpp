// Places all the buffers of a function in one arena, which becomes its last argument.
//
// Operations are numbered in order. A buffer lives from the first to the last use of it or of any
// value made from it, and through the whole of a loop that it was made outside of. The largest
// buffers are placed first, each in the lowest gap that those living at the same time leave.
#include "abies/ir/Analysis.h"
#include "transforms/common/FirBuilder.h"
#include "transforms/standard/Passes.h"
#include "transforms/standard/ScfBuilder.h"

namespace abies {
namespace {

/// A smaller memref.alloca stays on the stack, where the C compiler may keep it in registers.
constexpr int64_t largestOnStack = 64;
constexpr int64_t alignment = 16;

struct Buffer {
  Operation *allocation;
  int64_t bytes;
  size_t first = SIZE_MAX, last = 0;
  int64_t offset = 0;
};

/// Nothing if its size is not a constant.
std::optional<int64_t> getBytes(Operation *allocation) {
  const auto type = cast<MemRefType>(allocation->getResult().getType());
  const auto vector = dyn_cast<VectorType>(type.getElementType());
  const std::optional<int64_t> count = type.getNumElements();
  const std::optional<int64_t> size =
      getIntrinsicSize(vector ? vector.getElementType() : type.getElementType());
  int64_t bytes = 0;
  if (type.getLayout() || !count || !size ||
      __builtin_mul_overflow(*count, *size * (vector ? *vector.getNumElements() : 1), &bytes) ||
      bytes > INT32_MAX)
    return std::nullopt;
  return bytes;
}

bool refersToStorage(Value value) {
  return isa<BaseMemRefType>(value.getType()) || fir::isAddress(value.getType());
}

bool repeats(Operation *op) {
  return !isa<scf::IfOp, scf::IndexSwitchOp, fir::IfOp, memref::AllocaScopeOp>(op);
}

class Planner {
public:
  explicit Planner(func::FuncOp function) : function(function) {}

  bool run();

private:
  void number(Operation *op);
  bool findLifetime(Buffer &buffer);
  void extend(Buffer &buffer, Operation *user);
  int64_t place();
  Value addArena(int64_t bytes);
  void replaceBuffer(const Buffer &buffer, Value arena);

  func::FuncOp function;
  /// The numbers of an operation and of the last one inside it.
  HashMap<Operation *, std::pair<size_t, size_t>> spans;
  std::vector<Buffer> buffers;
};

void Planner::number(Operation *op) {
  const size_t first = spans.size();
  spans[op] = {};
  for (const Region &region : op->getRegions())
    for (const Block *block : region)
      for (Operation *inner : *block)
        number(inner);
  spans[op] = {first, spans.size() - 1};
}

void Planner::extend(Buffer &buffer, Operation *user) {
  Operation *widest = user;
  for (Operation *outer = user; outer != function; outer = outer->getParentOp()) {
    if (!outer->contains(buffer.allocation) && repeats(outer))
      widest = outer;
    // Branches may run the blocks of a region in any order.
    if (!outer->getBlock()->getParent()->hasOneBlock())
      widest = outer->getParentOp();
  }
  buffer.first = std::min(buffer.first, spans.at(widest).first);
  buffer.last = std::max(buffer.last, spans.at(widest).second);
}

bool Planner::findLifetime(Buffer &buffer) {
  Values aliases = {buffer.allocation->getResult()};
  const auto addAliases = [&](ValueRange values) {
    for (const Value value : values)
      if (refersToStorage(value) && !std::ranges::count(aliases, value))
        aliases.push_back(value);
  };
  extend(buffer, buffer.allocation);
  for (size_t next = 0; next < aliases.size(); ++next) {
    for (const Use *use : aliases[next].getUses()) {
      Operation *user = use->getOwner(), *parent = user->getParentOp();
      const bool leavesRegion = user->has(Trait::Terminator);
      if ((leavesRegion && repeats(parent) && parent->contains(buffer.allocation)) ||
          (isa<memref::StoreOp>(user) && use->getOperandIndex() == 0))
        return buffer.allocation->emitError()
               << "cannot place this buffer in an arena: it outlives the code that makes it";
      Operation *receiver = leavesRegion ? parent : user;
      extend(buffer, receiver);
      addAliases(receiver->getResults());
      for (const Region &region : receiver->getRegions())
        for (const Block *block : region)
          addAliases(block->getArguments());
    }
  }
  return true;
}

int64_t Planner::place() {
  std::ranges::stable_sort(buffers, std::greater(), &Buffer::bytes);
  const auto getEnd = [](const Buffer &buffer) {
    return (buffer.offset + buffer.bytes + alignment - 1) / alignment * alignment;
  };
  std::vector<const Buffer *> byOffset;
  int64_t total = 0;
  for (Buffer &buffer : buffers) {
    for (const Buffer *other : byOffset)
      if (other->first <= buffer.last && buffer.first <= other->last &&
          other->offset < buffer.offset + buffer.bytes)
        buffer.offset = std::max(buffer.offset, getEnd(*other));
    byOffset.insert(std::ranges::upper_bound(byOffset, buffer.offset, {}, &Buffer::offset),
                    &buffer);
    total = std::max(total, getEnd(buffer));
  }
  return total;
}

/// `main` has no caller to give it one, so it gets a global.
Value Planner::addArena(int64_t bytes) {
  Context &context = function->getContext();
  ScfBuilder b(function);
  const Type type = MemRefType::get({bytes}, b.getIntegerType(8));
  Block *entry = function.getBody().front();
  if (function.getName() == "main") {
    const auto name = StringAttr::get(context, "main.arena");
    b.create<memref::GlobalOp>({}, {},
                               {name,
                                StringAttr::get(context, "private"),
                                TypeAttr::get(type),
                                UnitAttr::get(context),
                                {},
                                IntegerAttr::get(b.getIntegerType(64), alignment)});
    b.setInsertionPointToStart(entry);
    return b.create<memref::GetGlobalOp>({type}, {}, {SymbolRefAttr::get(name)}).result();
  }

  const auto given = function.attr<ArrayAttr>("arg_attrs");
  std::vector<Attribute> attributes(entry->getArguments().size(), DictionaryAttr::get(context, {}));
  if (given)
    std::ranges::copy(given.getValue(), attributes.begin());
  attributes.push_back(DictionaryAttr::get(
      context, {{StringAttr::get(context, "fir.bindc_name"), StringAttr::get(context, "arena")}}));
  const Value address =
      entry->addArgument(fir::ReferenceType::get(NoneType::get(context)), b.location);
  function.setAttr("arg_attrs", ArrayAttr::get(context, attributes));
  function.setAttr("function_type",
                   TypeAttr::get(FunctionType::get(context, entry->getArguments().getTypes(),
                                                   function.getFunctionType().getResults())));
  function->setAttr(kArenaBytesAttr, IntegerAttr::get(b.getIndexType(), bytes));
  b.setInsertionPointToStart(entry);
  return b.convert(unrealizedConversionCastDef, address, type);
}

void Planner::replaceBuffer(const Buffer &buffer, Value arena) {
  ScfBuilder b(buffer.allocation);
  const auto view = b.create<memref::ViewOp>({buffer.allocation->getResult().getType()},
                                             {arena, b.index(buffer.offset)});
  view->setAttr(kExclusiveAttr, UnitAttr::get(b.getContext()));
  replace(buffer.allocation, {view.result()});
}

/// Moves an allocation down to its first use, if that is in its own block.
void sink(Operation *allocation) {
  Operation *first = nullptr;
  for (Operation *user : getUsers(allocation->getResult())) {
    Operation *holder = findAncestorIn(user, allocation->getBlock());
    if (!holder)
      return;
    if (!first || holder->isBefore(first))
      first = holder;
  }
  if (first)
    allocation->moveBefore(first);
}

bool Planner::run() {
  // What another function allocated is still freed.
  for (const memref::DeallocOp release : collect<memref::DeallocOp>(function))
    if (Operation *source = findViewedMemRef(release->getOperand(0)).getDefiningOp();
        !source || !asCall(source))
      release->erase();
  if (!canonicalize(function))
    return false;
  for (Operation *op : collectAny<memref::AllocOp, memref::AllocaOp>(function)) {
    const std::optional<int64_t> bytes = getBytes(op);
    if (!bytes)
      return op->emitError() << "cannot place this buffer in an arena: it needs a static shape of "
                                "less than 2 GiB, and no layout";
    if (isa<memref::AllocOp>(op) || *bytes > largestOnStack) {
      sink(op);
      buffers.push_back({op, *bytes});
    }
  }
  if (function.isPrivate() && !buffers.empty())
    return function->emitError() << "cannot give an arena to a function that is not inlined";
  if (function.isPrivate())
    return true;
  number(function);
  if (!std::ranges::all_of(buffers, [&](Buffer &buffer) { return findLifetime(buffer); }))
    return false;
  const Value arena = addArena(std::max(place(), alignment));
  for (const Buffer &buffer : buffers)
    replaceBuffer(buffer, arena);
  return true;
}

bool planArenas(Operation *root, const PassOptions &) {
  SymbolTables symbols;
  for (Operation *user : collectAny<func::CallOp, func::ConstantOp>(root)) {
    const auto target = cast<func::FuncOp>(
        symbols.lookupNearest(user, cast<SymbolRefAttr>(user->getProperties().front())));
    if (!target.isPrivate())
      return target->emitError() << "cannot give an arena to a function that is not inlined";
  }
  return std::ranges::all_of(collect<func::FuncOp>(root), [](func::FuncOp function) {
    return function.isDeclaration() || Planner(function).run();
  });
}

} // namespace

constinit const Pass planArenaPass = {
    .name = "plan-arena",
    .summary = "Places each public function's buffers in one arena that its caller gives.",
    .run = planArenas,
};

} // namespace abies
