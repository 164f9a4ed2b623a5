// Rewrite patterns, and the driver that applies them until none fits.
//
//   Patterns patterns;
//   patterns.add<NegOp>([](NegOp op, Rewriter &rewriter) {
//     const auto inner = op.operand("input").getDefiningOp<NegOp>();
//     if (!inner)
//       return false;
//     rewriter.replace(op, {inner.operand("input")});
//     return true;
//   });
//   applyGreedily(function, patterns);
//
// Nothing is ever undone, so a pattern decides before it changes anything: it returns false with
// the IR as it found it, or true.
#pragma once

#include "abies/ir/Builder.h"

#include <functional>

namespace abies {

/// The builder through which a pattern changes the IR, so that its driver learns what to look at
/// again. It starts just before the matched operation, with that operation's location.
class Rewriter : public Builder {
public:
  /// Gives the uses of `op`'s results to `values`, and erases it.
  virtual void replace(Operation *op, ValueRange values) = 0;
  /// Erases an operation whose results are unused.
  virtual void erase(Operation *op) = 0;

  /// Creates a `View`, as Builder::create does, and replaces `op` with its results.
  template <typename View>
  View replaceWith(Operation *op, List<Type> resultTypes = {}, List<OperandGroup> operands = {},
                   List<Attribute> attributes = {}, List<Block *> successors = {}) {
    const View replacement = create<View>(resultTypes, operands, attributes, successors);
    replace(op, replacement->getResults());
    return replacement;
  }

protected:
  using Builder::Builder;
  ~Rewriter() = default;
};

/// Patterns by the operation that they match. Those for one operation are tried in the order in
/// which they were added. They may run on several threads at once.
template <typename RewriterKind> class PatternSet {
public:
  using Function = std::function<bool(Operation *, RewriterKind &)>;
  struct Entry {
    const OpDef *root;
    Function rewrite;
  };

  /// `rewrite` is callable as `bool(View, RewriterKind &)`.
  template <typename View, typename Callable> void add(Callable rewrite) {
    add(View::def, [rewrite](Operation *op, RewriterKind &rewriter) -> bool {
      return rewrite(cast<View>(op), rewriter);
    });
  }
  void add(const OpDef &root, Function rewrite) { entries.push_back({&root, std::move(rewrite)}); }

  List<Entry> getEntries() const { return entries; }

private:
  std::vector<Entry> entries;
};

using Patterns = PatternSet<Rewriter>;

/// Applies the patterns to all that is inside `root` until nothing changes. Along the way it folds
/// operations, gathers constants at the start of each isolated region, and removes dead operations.
/// Fails if the patterns keep undoing each other.
bool applyGreedily(Operation *root, const Patterns &patterns = {});

} // namespace abies
