// FIR's counted loops, as C's `for`, and fir.if.
#include "conversion/fir/CharacterIdioms.h"
#include "conversion/fir/LoopVersions.h"
#include "conversion/lowering/Families.h"
#include "conversion/standard/Branches.h"
#include "conversion/standard/Numbers.h"
#include "transforms/ArrayLoops.h"
#include "transforms/Independence.h"
#include "transforms/PrepareFortran.h"

namespace abies::lowering {
namespace {

/// A variable that runs from a first value by a step, and when it stops.
class Counter {
public:
  /// `limit` and `step` are 64 bits wide. The variable is assigned here.
  Counter(FunctionLowering &lowering, Value variable, Value first, Value limit, Value step,
          std::string_view name, bool excludesLimit = false)
      : lowering(lowering), b(lowering.b), variable(variable), step(step),
        excludesLimit(excludesLimit) {
    if (canTestVariable(limit)) {
      this->limit = b.toIndex(b.let(std::string(name) + "_end", b.stripWidening(limit)));
    } else {
      remaining = b.local("." + std::string(name) + "_trips", b.types.i64);
      b.store(b.div(b.add(b.sub(limit, b.toIndex(first)), step), step), remaining);
      this->step = b.let(std::string(name) + "_step", step);
    }
    lowering.storeCell(first, variable);
  }

  Value test() {
    if (remaining)
      return b.compare(CmpPredicate::Gt, b.load(remaining), b.index(0));
    const CmpPredicate order = excludesLimit           ? CmpPredicate::Lt
                               : *constantOf(step) > 0 ? CmpPredicate::Le
                                                       : CmpPredicate::Ge;
    return b.compare(order, b.toIndex(b.load(variable)), limit);
  }

  void advance() {
    if (remaining)
      b.store(b.sub(b.load(remaining), b.index(1)), remaining);
    const Value current = b.load(variable), change = b.cast(step, current.getType());
    const bool mayOverflow = remaining && (constantOf(step) || isWrapping());
    b.store(mayOverflow ? wrapping(b, emitc::addDef, current, change) : b.add(current, change),
            variable);
  }

private:
  bool isWrapping() const {
    return lowering.program.options.wrapOnOverflow || b.shapeOf(pointeeOf(variable)).width < 32;
  }

  /// Comparing the variable with the limit never ends if the last step overflows.
  bool canTestVariable(Value last) const {
    const std::optional<int64_t> stride = constantOf(step);
    const unsigned width = b.shapeOf(pointeeOf(variable)).width;
    if (!stride || *stride == 0 || width > 64 || (isWrapping() && !excludesLimit))
      return false;
    return !constantOf(last) || canStepPast(*constantOf(last), *stride, width);
  }

  FunctionLowering &lowering;
  CBuilder &b;
  Value variable, step, limit, remaining;
  bool excludesLimit;
};

bool isSameNumber(FunctionLowering &lowering, Value first, Value second) {
  const std::optional<int64_t> constant =
      lowering[first].value ? constantOf(lowering.get(first)) : std::nullopt;
  return stripConversions(first) == stripConversions(second) ||
         (constant && constant == constantOf(lowering.get(second)));
}

/// A DO statement carries its variable's value from one iteration to the next, and stores it at the
/// start of each and after the last. Returns the first of those stores, or null for another loop.
fir::StoreOp findDoVariable(FunctionLowering &lowering, fir::DoLoopOp loop) {
  if (loop.getRegionIterArgs().size() != 1 || loop.hasAttr("finalValue") ||
      !loop.getInductionVar().isUnused())
    return {};
  const Value carried = loop.getRegionIterArgs()[0];
  const auto first = dyn_cast<fir::StoreOp>(loop.getBody()->front());
  const auto next = loop.getBody()->back()->getOperand(0).getDefiningOp<arith::AddIOp>();
  const auto current = next ? next.operand("lhs").getDefiningOp<fir::LoadOp>() : fir::LoadOp();
  const bool matches =
      first && first.operand("value") == carried && carried.hasOneUse() && current &&
      current.operand("memref") == first.operand("memref") &&
      isSameNumber(lowering, loop.operands("initArgs")[0], loop.operand("lowerBound")) &&
      isSameNumber(lowering, next.operand("rhs"), loop.operand("step"));
  return matches ? first : fir::StoreOp();
}

void lowerDoStatement(FunctionLowering &lowering, fir::DoLoopOp loop, fir::StoreOp first) {
  const Value address = first.operand("memref"), variable = lowering.address(address);
  const auto declared = address.getDefiningOp<fir::DeclareOp>();
  const std::string_view unique = declared ? declared.getUniqName() : "do";
  Counter counter(lowering, variable, lowering.get(loop.operands("initArgs")[0]),
                  lowering.getIndex(loop.operand("upperBound")),
                  lowering.getIndex(loop.operand("step")), unique.substr(unique.rfind('E') + 1));
  const emitc::LoopOp lowered = emitLoop(
      lowering.b, [&] { return counter.test(); },
      [&] { lowering.lowerOperations(loop.getBody(), first); }, [&] { counter.advance(); });
  // `restrict` says as much of arrays that are not reached through descriptors.
  const auto usesDescriptor = [](Operation *op) {
    return isa<fir::BoxAddrOp>(op) ||
           (isa<fir::ArrayCoorOp>(op) && isa<fir::BaseBoxType>(op->getOperand(0).getType()));
  };
  bool needsPromise = false;
  for (Operation *op : *loop.getBody())
    needsPromise |= usesDescriptor(op);
  if (needsPromise && hasIndependentIterations(loop, address))
    lowered.setAttr("independent", lowering.b.flag(true));
}

/// The variable of an outer loop that only passes its value through this one, as in a reduction
/// over several dimensions; or none.
Join findOuterJoin(FunctionLowering &lowering, Value initial, Value result) {
  Block *outer = result.getParentBlock();
  const bool passesThrough = initial.isArgument() && initial.getParentBlock() == outer &&
                             initial.getIndex() > 0 && initial.hasOneUse() &&
                             isa<fir::DoLoopOp>(outer->getParentOp()) &&
                             isa<IntegerType, FloatType, ComplexType>(initial.getType());
  const auto read =
      passesThrough ? lowering[initial].value.getDefiningOp<emitc::LoadOp>() : emitc::LoadOp();
  return {initial.getType(), read ? read->getOperand(0).getDefiningOp()->getOperand(0) : Value()};
}

/// For fir.do_loop and fir.iterate_while. The first carried value of the latter says whether to go
/// on.
void lowerCountedLoop(FunctionLowering &lowering, Operation *op, ValueRange initial) {
  CBuilder &b = lowering.b;
  Block *body = op->getRegion().front();
  const bool givesFinalValue = static_cast<bool>(op->getAttr("finalValue"));
  std::vector<Join> joins;
  for (const Value value : initial) {
    const bool isFlag = isa<fir::IterWhileOp>(op) && joins.empty();
    joins.push_back(findOuterJoin(lowering, value, op->getResult(joins.size() + givesFinalValue)));
    if (!joins.back().first)
      joins.back() = lowering.makeJoin(value.getType(), isFlag ? ".goes_on" : ".partial");
  }
  lowering.assign(joins, initial);

  // Counting from zero makes the subscripts of an array expression plain.
  const Value first = lowering.getIndex(op->getOperand(0)),
              step = lowering.getIndex(op->getOperand(2));
  const bool fromZero = constantOf(first) == 1 && constantOf(step) == 1;
  const Value variable = b.local(".i", b.types.i64);
  const auto getIndex = [&] { return b.add(b.load(variable), b.index(fromZero)); };
  Counter counter(lowering, variable, fromZero ? b.index(0) : first,
                  lowering.getIndex(op->getOperand(1)), step, "i", fromZero);
  const auto test = [&] {
    return isa<fir::IterWhileOp>(op) ? b.logicalAnd(counter.test(), b.load(joins[0].first))
                                     : counter.test();
  };
  const auto lowerBody = [&] {
    lowering[body->getArgument(0)] = {getIndex()};
    for (size_t index = 0; index < joins.size(); ++index)
      lowering[body->getArgument(index + 1)] = lowering.read(joins[index]);
    lowering.lowerOperations(body);
    if (!lowering.hasFailed())
      lowering.assign(joins, body->back()->getOperands().dropFront(givesFinalValue));
  };
  const emitc::LoopOp loop = emitLoop(b, test, lowerBody, [&] { counter.advance(); });
  if (isa<fir::DoLoopOp>(op) && hasIndependentIterations(cast<fir::DoLoopOp>(op), {}))
    loop.setAttr("independent", b.flag(true));

  if (givesFinalValue)
    lowering.define(op, getIndex());
  for (size_t index = 0; index < joins.size(); ++index)
    lowering[op->getResult(index + givesFinalValue)] = lowering.read(joins[index]);
}

void lowerDoLoop(FunctionLowering &lowering, fir::DoLoopOp loop) {
  if (lowerCharacterLoop(lowering, loop))
    return;
  const fir::StoreOp first = findDoVariable(lowering, loop);
  if (first) {
    const Value variable = first.operand("memref");
    lowerVersions(lowering, loop, variable, [&] { lowerDoStatement(lowering, loop, first); });
    lowering.define(loop, lowering.b.load(lowering.address(variable)));
  } else if (loop->getResults().empty()) {
    lowerVersions(lowering, loop, {}, [&] { lowerCountedLoop(lowering, loop, {}); });
  } else {
    lowerCountedLoop(lowering, loop, loop.operands("initArgs"));
  }
}

void lowerIf(FunctionLowering &lowering, fir::IfOp op) {
  if (!lowerPaddedComparison(lowering, op))
    lowerConditional(lowering, op);
}

void lowerIterateWhile(FunctionLowering &lowering, fir::IterWhileOp loop) {
  lowerCountedLoop(lowering, loop, loop.getIterOperands());
}

/// The locality specifiers have been expanded in the body, and a reduction runs in order.
void lowerConcurrentLoop(FunctionLowering &lowering, fir::DoConcurrentLoopOp loop,
                         size_t dimension) {
  CBuilder &b = lowering.b;
  if (dimension == loop.getInductionVars().size())
    return lowering.lowerOperations(loop.getBody());
  const Value variable = b.local(".i", b.types.i64);
  Counter counter(lowering, variable, lowering.getIndex(loop.operands("lowerBound")[dimension]),
                  lowering.getIndex(loop.operands("upperBound")[dimension]),
                  lowering.getIndex(loop.operands("step")[dimension]), "i");
  const auto lowerBody = [&] {
    lowering[loop.getInductionVars()[dimension]] = {b.load(variable)};
    lowerConcurrentLoop(lowering, loop, dimension + 1);
  };
  emitLoop(b, [&] { return counter.test(); }, lowerBody, [&] { counter.advance(); });
}

void lowerDoConcurrent(FunctionLowering &lowering, fir::DoConcurrentOp op) {
  const fir::DoConcurrentLoopOp loop = op.getLoop();
  for (const Value local : loop.getLocalArgs())
    if (!local.isUnused()) {
      lowering.refuse(op) << " with a locality specifier that has branches";
      return;
    }
  lowering.lowerOperations(op.getBody(), loop);
  for (size_t index = 0; index < loop.getReduceArgs().size(); ++index)
    lowering[loop.getReduceArgs()[index]] = lowering[loop.operands("reduce_vars")[index]];
  if (!lowering.hasFailed())
    lowerConcurrentLoop(lowering, loop, 0);
}

} // namespace

void addLoopRules(Rules &rules) {
  rules.add<fir::IfOp, lowerIf>();
  rules.add<fir::DoLoopOp, lowerDoLoop>();
  rules.add<fir::IterWhileOp, lowerIterateWhile>();
  rules.add<fir::DoConcurrentOp, lowerDoConcurrent>();
}

} // namespace abies::lowering
