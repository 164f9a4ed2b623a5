// Keeps small temporaries off the heap. One of a fixed size becomes a local variable. One whose
// size is known only at run time uses a buffer in the frame if it fits; temporaries that are never
// live together share their buffer.
#include "transforms/Passes.h"
#include "transforms/common/FirBuilder.h"

namespace abies {
namespace {

constexpr int64_t bufferBytes = 256;

void findReleases(Value value, SmallVector<Operation *> &releases) {
  for (const Use *use : value.getUses()) {
    Operation *user = use->getOwner();
    if (isa<fir::FreeMemOp>(user))
      releases.push_back(user);
    else if (use->getOperandIndex() == 0 &&
             isa<fir::DeclareOp, fir::ConvertOp, fir::BoxAddrOp, fir::EmboxOp>(user))
      findReleases(user->getResult(), releases);
  }
}

/// The one fir.freemem of a temporary, if it is in the same block.
Operation *findRelease(fir::AllocMemOp allocation) {
  SmallVector<Operation *> releases;
  if (const Attribute name = allocation.attr("uniq_name"); !name || name.textParam().empty())
    findReleases(allocation.result(), releases);
  return releases.size() == 1 && releases[0]->getBlock() == allocation->getBlock() ? releases[0]
                                                                                   : nullptr;
}

class Promoter {
public:
  explicit Promoter(FunctionScope &scope) : scope(scope) {}

  void visit(Operation *op);

private:
  void promote(fir::AllocMemOp allocation, Operation *release);
  Value takeBuffer(FirBuilder &b, Type element, int64_t count);

  FunctionScope &scope;
  std::vector<Value> freeBuffers;
  /// The buffer that each call of the runtime gives back.
  HashMap<Operation *, Value> releases;
};

Value Promoter::takeBuffer(FirBuilder &b, Type element, int64_t count) {
  const Type type = fir::SequenceType::get({count}, element);
  const auto found = std::ranges::find(freeBuffers, fir::ReferenceType::get(type), &Value::getType);
  if (found == freeBuffers.end())
    return b.temporary(type, ".buffer");
  const Value buffer = *found;
  freeBuffers.erase(found);
  return buffer;
}

void Promoter::promote(fir::AllocMemOp allocation, Operation *release) {
  FirBuilder b(scope, allocation);
  const Type type = allocation.getInType();
  const Attribute name = allocation.attr("bindc_name");
  if (const std::optional<int64_t> size = scope.types.estimateSize(type)) {
    if (*size > bufferBytes || !scope.allows("keep a temporary on the stack", allocation))
      return;
    const Value local = b.temporary(type, name ? name.textParam() : "");
    release->erase();
    return replace(allocation, {b.convert(local, allocation.result().getType())});
  }

  Type element = fir::unwrapSequence(type);
  if (const auto string = dyn_cast<fir::CharacterType>(element);
      string && string.hasDynamicLength())
    element = fir::CharacterType::get(b.getContext(), string.getKind(), 1);
  const int64_t size = getIntrinsicSize(element).value_or(0);
  if (size == 0 || size > bufferBytes || !scope.allows("give a temporary a buffer", allocation))
    return;
  Value bytes = b.index(1);
  for (const int64_t extent : hlfir::getFortranShape(allocation.result().getType()))
    bytes = extent < 0 ? bytes : b.mul(bytes, b.index(extent));
  for (const Value factor : allocation->getOperands())
    bytes = b.mul(bytes, factor);
  const Value buffer = takeBuffer(b, element, bufferBytes / size);
  const Value storage = b.call("abies_buffer_or_heap", {buffer, b.index(bufferBytes / size * size),
                                                        b.mul(bytes, b.index(size))});
  replace(allocation, {b.convert(storage, allocation.result().getType())});
  b.setInsertionPoint(release);
  b.call("abies_release_unless_buffer", {release->getOperand(0), buffer});
  releases[release] = buffer;
}

void Promoter::visit(Operation *root) {
  for (Operation *op : collectAny<fir::AllocMemOp, fir::FreeMemOp>(root)) {
    if (const auto allocation = dyn_cast<fir::AllocMemOp>(op)) {
      if (Operation *release = findRelease(allocation))
        promote(allocation, release);
    } else if (const auto found = releases.find(op); found != releases.end()) {
      freeBuffers.push_back(found->second);
      op->erase();
    }
  }
}

void promoteToStack(FunctionScope &scope) { Promoter(scope).visit(scope.function); }

} // namespace

constinit const Pass promoteToStackPass = {
    .name = "promote-to-stack",
    .summary = "Keeps small temporaries in the frame instead of on the heap.",
    .run = runOnFunctions<promoteToStack>,
};

} // namespace abies
