// Decides, for each value of a function, whether it is written out at its uses or held in a
// variable, and where each variable is declared.
//
// Statements are numbered in order. A value that is folded into its uses is evaluated at their
// positions, its sites. That is safe for a load if nothing between its own position and its last
// site can write what it reads; loops and labels widen that interval.
#pragma once

#include "support/Containers.h"
#include "target/c/Statement.h"

namespace abies::c {

enum class Form : uint8_t {
  /// Nothing uses it.
  Unused,
  /// Written out at each use.
  Folded,
  /// Declared by the statement that computes or first assigns it.
  DeclaredInPlace,
  /// Declared at the top of the function.
  DeclaredAtTop
};

class Placement {
public:
  Placement(emitc::FuncOp function, Statements &body);

  Form getForm(Value value) const { return values[value.getNumber()].form; }
  bool isFolded(Value value) const { return getForm(value) == Form::Folded; }
  /// Whether evaluating it in place calls a function or touches volatile memory.
  bool hasEffects(Value value) const;
  /// Whether the statement puts any text in the output.
  bool isPrinted(const Statement &statement) const;
  /// The local that the assignment at this position declares, or null.
  Value getDeclaredBy(uint32_t position) const { return declaredBy[position]; }
  /// Whether a local is mentioned after the statement that follows its first assignment.
  bool outlives(Value local, const Statement &loop) const;
  size_t getNumValues() const { return values.size(); }

private:
  struct ValueFacts {
    Form form = Form::Unused;
    bool isPlaced = false;
    /// Used before its own position, which only a goto can arrange.
    bool isUsedEarly = false;
    bool entersLoop = false;
    /// Roughly its length when written out, and how much floating-point work that is.
    uint16_t size = 0, flops = 0;
    uint32_t position = 0, numSites = 0, firstSite = UINT32_MAX, lastSite = 0;
    /// The position of the statement that holds its last site.
    uint32_t lastStatement = 0;
    /// For a pointer or a place: the index of the object it is in, or 0 if that is unknown.
    uint32_t object = 0;
  };

  /// A local or the target of a restrict parameter.
  struct Object {
    Value address;
    bool isUnaliased = false, isConstant = false, escapes = false, isPassed = false;
    uint32_t firstRead = UINT32_MAX;
    std::vector<uint32_t> writes = {};
  };

  /// A list of statements or a loop.
  struct Interval {
    uint32_t begin, end, parent;
  };

  struct Site {
    uint32_t position, statement, count;
    bool entersLoop;
  };

  ValueFacts &facts(Value value) { return values[value.getNumber()]; }
  const ValueFacts &facts(Value value) const { return values[value.getNumber()]; }

  void number(Statements &statements, uint32_t scope, uint32_t loop);
  void numberLoop(Statement &statement, uint32_t scope, uint32_t loop);
  uint32_t assignPosition(const Statement *statement, uint32_t scope, uint32_t loop);
  void noteOperation(Operation *op, uint32_t position);
  void notePragma(uint32_t position);
  void notePointerUse(Operation *op, Value pointer, uint32_t position);
  void measure(Operation *op);

  void place(uint32_t position);
  void addSite(Value value, const Site &site);
  Form chooseForm(Operation *op);
  bool canFoldEffect(Operation *op) const;
  bool canFoldRead(Operation *op) const;
  bool mayWrite(Operation *reader, uint32_t begin, uint32_t end) const;
  uint32_t findReach(const ValueFacts &value) const;
  void declareLocal(const Object &object);

  std::vector<ValueFacts> values;
  std::vector<Object> objects = {{}};
  std::vector<Interval> scopes, loops = {{0, UINT32_MAX, 0}};

  // By position.
  std::vector<const Statement *> statements;
  std::vector<uint32_t> scopeAt, loopAt;
  std::vector<Value> declaredBy;

  // Positions, in order.
  std::vector<uint32_t> labels, calls, pragmas, memoryWrites;
};

/// Whether it calls a function that may write, or reads volatile memory.
bool isEffect(Operation *op);

} // namespace abies::c
