// From branches to structured statements.
//
// Blocks stay in their order, which is the source's. A construct is a range of consecutive blocks:
// a loop runs from the target of a backward branch to the last block that branches there, and the
// arms of a conditional lie between its branch and the block where they meet. A branch that fits no
// construct becomes a goto, which C allows into and out of any of them, so a poor choice of ranges
// costs only readability.
#include "abies/dialects/ControlFlow.h"
#include "target/c/Statement.h"

namespace abies::c {
namespace {

using Kind = Statement::Kind;
constexpr uint32_t none = UINT32_MAX;

/// Consecutive blocks, and where control goes from them without a goto.
struct Range {
  uint32_t begin, end;
  /// The block that falling off the end reaches.
  uint32_t follow;
  uint32_t breakTarget = none, continueTarget = none;
  uint32_t depth = 0;

  Range inner(uint32_t newBegin, uint32_t newEnd, uint32_t newFollow) const {
    return {newBegin, newEnd, newFollow, breakTarget, continueTarget, depth + 1};
  }
  /// What running off the end of the blocks before `position` reaches.
  uint32_t at(uint32_t position) const { return position == end ? follow : position; }
};

void addOperations(Block *block, Statements &out);

Statements statementsOf(Region &region) {
  Statements statements;
  if (!region.empty())
    addOperations(region.front(), statements);
  return statements;
}

/// Adds all but a terminator that only passes control on.
void addOperations(Block *block, Statements &out) {
  for (Operation *op : *block) {
    if (!op->getSuccessors().empty() || isa<emitc::YieldOp, emitc::ConditionOp>(op))
      continue;
    Statement statement = {.kind = Kind::Operation, .op = op};
    if (isa<emitc::IfOp>(op)) {
      statement.kind = Kind::If;
      statement.condition = op->getOperand(0);
    } else if (isa<emitc::LoopOp>(op)) {
      statement.kind = Kind::Loop;
      statement.condition = op->getRegion().front()->back()->getOperand(0);
    }
    for (Region &region : op->getRegions())
      statement.parts.push_back(statementsOf(region));
    out.push_back(std::move(statement));
  }
}

/// Whether a block does nothing but `x = x + step` before it branches.
bool isStep(Block *block) {
  const auto branch = dyn_cast<cf::BranchOp>(block->back());
  const auto assign = branch ? dyn_cast<emitc::AssignOp>(branch->getPrevious()) : emitc::AssignOp();
  if (!assign || !isa<emitc::AddOp, emitc::SubOp>(assign.operand("value").getDefiningOp()))
    return false;
  for (Operation *op : *block)
    if (op != assign && op != branch &&
        !isa<emitc::DereferenceOp, emitc::LoadOp, emitc::ConstantOp, emitc::CastOp, emitc::AddOp,
             emitc::SubOp>(op))
      return false;
  return true;
}

bool onlyTests(Block *block) {
  for (Operation *op : *block)
    if (op->getResults().empty() && op != block->back())
      return false;
  return true;
}

class Structurer {
public:
  explicit Structurer(Region &body);
  Statements run();

private:
  void addRange(Range range, Statements &out, bool startsLoopBody = false);
  /// These return the first block that they did not use.
  uint32_t addLoop(uint32_t header, const Range &range, Statements &out);
  uint32_t addBranch(uint32_t index, const Range &range, Statements &out);
  uint32_t addConditional(uint32_t index, const Range &range, Statements &out);
  uint32_t addSwitch(uint32_t index, const Range &range, Statements &out);
  void addJump(uint32_t target, uint32_t fallsTo, const Range &range, Statements &out);
  uint32_t findMeeting(uint32_t begin, uint32_t end, uint32_t after, const Range &range) const;
  void removeUnusedLabels(Statements &statements) const;

  uint32_t successor(uint32_t index, size_t which) const {
    return blocks[index]->getSuccessors()[which]->getNumber();
  }
  /// The position in `range` at which `target` is reached by going forward, or none.
  static uint32_t positionOf(uint32_t target, uint32_t from, const Range &range) {
    if (target > from && target < range.end)
      return target;
    return target == range.follow ? range.end : none;
  }

  std::vector<Block *> blocks;
  /// In ascending order.
  std::vector<std::vector<uint32_t>> predecessors;
  std::vector<bool> needsLabel;
};

Structurer::Structurer(Region &body)
    : predecessors(body.numberBlocks()), needsLabel(predecessors.size()) {
  for (Block *block : body) {
    blocks.push_back(block);
    for (const Block *target : block->getSuccessors())
      predecessors[target->getNumber()].push_back(block->getNumber());
  }
}

Statements Structurer::run() {
  Statements statements;
  addRange({0, static_cast<uint32_t>(blocks.size()), none}, statements);
  if (blocks.size() > 1)
    removeUnusedLabels(statements);
  return statements;
}

void Structurer::removeUnusedLabels(Statements &statements) const {
  std::erase_if(statements, [&](const Statement &statement) {
    return statement.kind == Kind::Label && !needsLabel[statement.block->getNumber()];
  });
  for (Statement &statement : statements)
    for (Statements &part : statement.parts)
      removeUnusedLabels(part);
}

void Structurer::addJump(uint32_t target, uint32_t fallsTo, const Range &range, Statements &out) {
  if (target == fallsTo)
    return;
  if (target == range.breakTarget) {
    out.push_back({.kind = Kind::Break});
  } else if (target == range.continueTarget) {
    out.push_back({.kind = Kind::Continue});
  } else {
    needsLabel[target] = true;
    out.push_back({.kind = Kind::Goto, .block = blocks[target]});
  }
}

void Structurer::addRange(Range range, Statements &out, bool startsLoopBody) {
  for (uint32_t index = range.begin; index < range.end; startsLoopBody = false) {
    if (!startsLoopBody && index > 0) {
      out.push_back({.kind = Kind::Label, .block = blocks[index]});
      const auto &sources = predecessors[index];
      const auto backward = std::ranges::lower_bound(sources, index);
      if (backward != sources.end() && *backward < range.end && range.depth < deepestNesting) {
        index = addLoop(index, range, out);
        continue;
      }
    }
    addOperations(blocks[index], out);
    index = addBranch(index, range, out);
  }
}

uint32_t Structurer::addLoop(uint32_t header, const Range &range, Statements &out) {
  const auto &sources = predecessors[header];
  const uint32_t latch = *(std::ranges::lower_bound(sources, range.end) - 1);
  uint32_t end = latch + 1;
  Statement loop = {.kind = Kind::Loop, .op = blocks[header]->back(), .parts = {{}, {}, {}}};
  Range body = range.inner(header, end, header);
  body.continueTarget = header;
  body.breakTarget = range.at(end);

  const bool testsFirst =
      latch > header && isa<cf::CondBranchOp>(loop.op) &&
      (successor(header, 0) == header + 1 || successor(header, 1) == header + 1);
  if (testsFirst) {
    loop.negated = successor(header, 0) != header + 1;
    const uint32_t exit = successor(header, loop.negated ? 0 : 1);
    const uint32_t exitPosition = positionOf(exit, latch, range);
    // An early way out of several loops is not this one's test, and should not take its `break`.
    if ((exit < header || exit > latch) && (exitPosition != none || onlyTests(blocks[header]))) {
      // Blocks between the last one that repeats and the exit are ways out of the body.
      const auto isEnteredFromBody = [&](const std::vector<uint32_t> &from) {
        return from.empty() || (from.front() > header && from.back() < exitPosition);
      };
      if (exitPosition != none &&
          std::all_of(&predecessors[0] + end, &predecessors[0] + exitPosition, isEnteredFromBody))
        body.end = end = exitPosition;
      loop.condition = loop.op->getOperand(0);
      addOperations(blocks[header], loop.parts[0]);
      body.begin = header + 1;
      body.breakTarget = exit;
    }
  }
  const bool hasStep = loop.condition && end == latch + 1 && latch > body.begin &&
                       isStep(blocks[latch]) && predecessors[latch].size() > 1 &&
                       predecessors[latch].front() > header && predecessors[latch].back() < latch;
  if (hasStep) {
    addOperations(blocks[latch], loop.parts[2]);
    body.end = body.follow = body.continueTarget = latch;
  }
  addRange(body, loop.parts[1], !loop.condition);
  if (hasStep)
    loop.parts[1].push_back({.kind = Kind::Label, .block = blocks[latch]});
  out.push_back(std::move(loop));
  addJump(body.breakTarget, range.at(end), range, out);
  return end;
}

uint32_t Structurer::addBranch(uint32_t index, const Range &range, Statements &out) {
  const Operation *terminator = blocks[index]->back();
  if (isa<cf::CondBranchOp>(terminator))
    return addConditional(index, range, out);
  if (isa<cf::SwitchOp>(terminator))
    return addSwitch(index, range, out);
  if (isa<cf::BranchOp>(terminator))
    addJump(successor(index, 0), range.at(index + 1), range, out);
  return index + 1;
}

/// The first position past `after` that the blocks from `begin` to `end` branch to, or none.
uint32_t Structurer::findMeeting(uint32_t begin, uint32_t end, uint32_t after,
                                 const Range &range) const {
  uint32_t meeting = none;
  for (uint32_t index = begin; index < end; ++index)
    for (const Block *target : blocks[index]->getSuccessors())
      if (target->getNumber() < begin || target->getNumber() > after)
        meeting = std::min(meeting, positionOf(target->getNumber(), after, range));
  return meeting;
}

uint32_t Structurer::addConditional(uint32_t index, const Range &range, Statements &out) {
  Operation *branch = blocks[index]->back();
  const uint32_t next = range.at(index + 1);
  uint32_t near = successor(index, 0), far = successor(index, 1);
  Statement conditional = {.kind = Kind::If,
                           .negated = far == next,
                           .op = branch,
                           .condition = branch->getOperand(0),
                           .parts = {{}, {}}};
  if (conditional.negated)
    std::swap(near, far);

  const uint32_t split = positionOf(far, index + 1, range);
  const bool leavesLoop =
      split == range.end && range.follow == range.continueTarget && predecessors[near].size() > 1;
  if (near != index + 1 || near == range.end || split == none || leavesLoop ||
      range.depth >= deepestNesting) {
    conditional.negated = !conditional.negated;
    addJump(far, none, range, conditional.parts[0]);
    out.push_back(std::move(conditional));
    addJump(near, next, range, out);
    return index + 1;
  }

  // There is an else part if only this branch leads to it, loops that start there apart.
  uint32_t meeting = none;
  if (split < range.end && predecessors[split].front() == index &&
      (predecessors[split].size() == 1 || predecessors[split][1] >= split))
    meeting = findMeeting(index + 1, split, split, range);
  const uint32_t end = meeting == none ? split : meeting;
  addRange(range.inner(index + 1, split, range.at(end)), conditional.parts[0]);
  addRange(range.inner(split, end, range.at(end)), conditional.parts[1]);
  out.push_back(std::move(conditional));
  return end;
}

uint32_t Structurer::addSwitch(uint32_t index, const Range &range, Statements &out) {
  Operation *branch = blocks[index]->back();
  const auto count = static_cast<uint32_t>(branch->getSuccessors().size());
  // The cases by target, with the default last among its equals.
  std::vector<std::pair<uint32_t, uint32_t>> cases;
  for (uint32_t which = 1; which <= count; ++which)
    cases.emplace_back(successor(index, which % count), which);
  std::ranges::sort(cases);

  // The body runs to where the earlier cases meet; failing that, to the last case.
  uint32_t last = index + 1;
  bool entersNext = false;
  for (const auto &[target, which] : cases) {
    entersNext |= target == index + 1;
    if (target > index && target < range.end)
      last = target;
  }
  uint32_t end = index + 1;
  if (entersNext && index + 1 < range.end && range.depth < deepestNesting) {
    const uint32_t meeting = findMeeting(index + 1, last, last, range);
    const bool lastIsMeeting = std::ranges::any_of(
        predecessors[last], [&](uint32_t from) { return from > index && from < last; });
    end = meeting == none || lastIsMeeting ? last : meeting;
  }
  Range inside = range.inner(index + 1, end, range.at(end));
  inside.breakTarget = range.at(end);

  Statement choice = {.kind = Kind::Switch, .op = branch, .condition = branch->getOperand(0)};
  for (const bool hasBody : {false, true}) {
    for (size_t first = 0, past = 0; first < cases.size(); first = past) {
      const uint32_t target = cases[first].first;
      while (past < cases.size() && cases[past].first == target)
        ++past;
      if (hasBody != (target > index && target < end))
        continue;
      Statements &part = choice.parts.emplace_back();
      for (size_t at = first; at < past; ++at)
        part.push_back({.kind = Kind::Case, .successor = cases[at].second % count, .op = branch});
      if (!hasBody) {
        addJump(target, none, inside, part);
        continue;
      }
      // No case falls into the next: it ends in a break or a goto.
      const uint32_t stop = past < cases.size() ? std::min(cases[past].first, end) : end;
      addRange(inside.inner(target, stop, none), part);
    }
  }
  out.push_back(std::move(choice));
  return end;
}

} // namespace

Statements structure(emitc::FuncOp function) { return Structurer(function.getBody()).run(); }

} // namespace abies::c
