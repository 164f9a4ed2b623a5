// ATOMIC. A number of up to eight bytes gets C's pragma where that has a form for the statement,
// and otherwise a loop that compares and exchanges. Anything larger is only touched in one
// critical region.
#include "abies/dialects/Arith.h"
#include "abies/dialects/OpenMP.h"
#include "conversion/lowering/Families.h"
#include "conversion/openmp/Pragmas.h"
#include "conversion/standard/Branches.h"

namespace abies::lowering {
namespace {

class Atomic {
public:
  /// `change` is a write, an update or null, and `read` may be null.
  Atomic(FunctionLowering &lowering, Operation *op, omp::AtomicReadOp read, Operation *change)
      : lowering(lowering), b(lowering.b), op(op), read(read), change(change),
        source((change ? change : read)->getOperand(0)),
        type(fir::getPointeeType(source.getType())),
        readsOld(read && (!change || read->getNext() == change)) {}

  void lower();

private:
  Pragma startPragma(std::string_view kind);
  Value computeNew(Value old);
  bool lowerAsStatement();
  void lowerAsExchange();
  void lowerAsCritical();

  FunctionLowering &lowering;
  CBuilder &b;
  Operation *op;
  omp::AtomicReadOp read;
  Operation *change;
  Value source;
  Type type;
  bool readsOld;
  /// The address of the atomic variable, and of the one that takes what is read.
  Value pointer, captured;
};

Pragma Atomic::startPragma(std::string_view kind) {
  Pragma pragma(b, "atomic " + std::string(kind));
  // Not every compiler takes `acq_rel` on each kind, and `seq_cst` promises all that it does.
  const std::string_view order = omp::getKeyword(op->getAttr("memory_order"));
  if (!order.empty() && order != "relaxed")
    pragma.add(order == (kind == "read" ? "acquire" : "release") && !(read && change) ? order
                                                                                      : "seq_cst");
  return pragma;
}

Value Atomic::computeNew(Value old) {
  const auto update = dyn_cast<omp::AtomicUpdateOp>(change);
  if (!update)
    return lowering.get(change->getOperand(1));
  lowering[update.getBody()->getArgument(0)] = {old};
  lowering.lowerOperations(update.getBody());
  return lowering.hasFailed() ? old : lowering.get(update.getBody()->back()->getOperand(0));
}

/// C's compound assignment for an update, with its right side; or nothing.
std::string_view findOperator(omp::AtomicUpdateOp update, Value &right) {
  constexpr std::pair<const OpDef *, std::string_view> operators[] = {
      {&arith::addIDef, "+="}, {&arith::subIDef, "-="}, {&arith::andIDef, "&="},
      {&arith::orIDef, "|="},  {&arith::xOrIDef, "^="}, {&arith::addFDef, "+="},
      {&arith::subFDef, "-="}, {&arith::mulFDef, "*="}, {&arith::divFDef, "/="}};
  Block *body = update.getBody();
  Operation *op = body->front();
  const Value old = body->getArgument(0);
  const auto *found = std::ranges::find(operators, &op->getDef(),
                                        &std::pair<const OpDef *, std::string_view>::first);
  if (found == std::end(operators) || op->getNext() != body->back() || !old.hasOneUse() ||
      body->back()->getOperand(0) != op->getResult() ||
      (op->getOperand(0) != old && !op->has(Trait::Commutative)))
    return {};
  right = op->getOperand(op->getOperand(0) == old ? 1 : 0);
  return found->second;
}

bool Atomic::lowerAsStatement() {
  const Value place = getPlace(b, pointer);
  if (!change) {
    startPragma("read").emit("{} = {};", {getPlace(b, captured), place});
    return true;
  }
  const auto update = dyn_cast<omp::AtomicUpdateOp>(change);
  Value right = update ? Value() : change->getOperand(1);
  const std::string_view assignment = update ? findOperator(update, right) : "=";
  if (assignment.empty())
    return false;
  right = b.cast(lowering.get(right), pointeeOf(pointer));
  const std::string statement = "{} " + std::string(assignment) + " {};";
  if (!read)
    startPragma(update ? "update" : "write").emit(statement, {place, right});
  else if (readsOld)
    startPragma("capture").emit("{ {} = {}; " + statement + " }",
                                {getPlace(b, captured), place, place, right});
  else
    startPragma("capture").emit("{} = " + statement, {getPlace(b, captured), place, right});
  return true;
}

void Atomic::lowerAsExchange() {
  const Value old = b.local(".expected", pointeeOf(pointer)),
              next = b.local(".desired", pointeeOf(pointer));
  Pragma(b, "atomic read").emit("{} = {};", {getPlace(b, old), getPlace(b, pointer)});
  const auto hasLost = [&] {
    b.store(computeNew(b.load(old)), next);
    const auto untyped = [&](Value address) { return b.cast(address, b.types.voidPointer); };
    return b.logicalNot(b.callHelper("abies_compare_exchange", b.types.boolean,
                                     {untyped(pointer), untyped(old), untyped(next),
                                      b.index(lowering.types.get(type).getSize())}));
  };
  emitLoop(b, hasLost, [] {}, {});
  if (read)
    b.store(b.load(readsOld ? old : next), captured);
}

void Atomic::lowerAsCritical() {
  Pragma(b, "critical(ABIES_ATOMIC)").emit([&] {
    if (readsOld)
      b.store(lowering.loadCell(pointer), captured);
    if (change)
      lowering.storeCell(computeNew(lowering.loadCell(pointer)), pointer);
    if (read && !readsOld)
      b.store(lowering.loadCell(pointer), captured);
  });
}

void Atomic::lower() {
  if (!type || !isa<IntegerType, FloatType, ComplexType, fir::LogicalType>(type) ||
      (read && fir::getPointeeType(read.operand("v").getType()) != type))
    return void(lowering.refuse(op) << ": it needs numbers or logicals of one type");
  const CType &layout = lowering.types.get(type);
  pointer = lowering.address(source);
  if (read)
    captured = b.local(".captured", layout.cell);
  if (layout.getSize() > 8 || isa<ComplexType>(type)) {
    lowerAsCritical();
  } else {
    // A type that may lie anywhere would need a library's locks.
    pointer = b.cast(pointer, emitc::PointerType::get(layout.cell));
    if (!lowerAsStatement())
      lowerAsExchange();
  }
  if (read)
    lowering.storeCell(b.load(captured), lowering.address(read.operand("v")));
}

void lowerRead(FunctionLowering &lowering, omp::AtomicReadOp op) {
  Atomic(lowering, op, op, nullptr).lower();
}

void lowerChange(FunctionLowering &lowering, Operation *op) {
  Atomic(lowering, op, {}, op).lower();
}

void lowerCapture(FunctionLowering &lowering, omp::AtomicCaptureOp op) {
  Operation *read = op.getBody()->front(), *change = read->getNext();
  if (!isa<omp::AtomicReadOp>(read))
    std::swap(read, change);
  Atomic(lowering, op, cast<omp::AtomicReadOp>(read), change).lower();
}

} // namespace

void addAtomicRules(Rules &rules) {
  rules.add<omp::AtomicReadOp, lowerRead>();
  rules.add(omp::atomicWriteDef, lowerChange);
  rules.add(omp::atomicUpdateDef, lowerChange);
  rules.add<omp::AtomicCaptureOp, lowerCapture>();
}

} // namespace abies::lowering
