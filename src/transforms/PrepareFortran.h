// Rewrites of flang's FIR that recover what the Fortran said, before it is lowered to C.
#pragma once

#include "abies/dialects/FIR.h"
#include "abies/dialects/Func.h"

namespace abies {

struct PreparationOptions {
  bool optimize = true, favoursSpeed = false;
  bool wrapOnOverflow = false;
};

/// Runs all of the below that the options allow. It changes nothing outside the function.
void prepareFortran(func::FuncOp function, const PreparationOptions &options);

/// A DO loop with a branch in it arrives as blocks that count a hidden variable down to zero. This
/// makes it compare its own variable with its limit.
void recoverDoLoops(func::FuncOp function);

/// Puts the variables that a DO CONCURRENT's LOCAL and LOCAL_INIT ask for into its body.
void expandLocality(fir::DoConcurrentLoopOp loop);

/// flang copies a literal to a variable before it passes it, since a VALUE argument may be changed.
/// This leaves the copying to the fir.emboxchar, which it marks, so that C needs no variable.
void passLiteralDirectly(fir::DeclareOp copy);
inline constexpr std::string_view kCopiesLiteralAttr = "abies.copies_literal";

/// Where a function compares the key of a binary tree's node, fetches the node's children early.
void prefetchChildren(func::FuncOp function);

/// Releases, at the end of a block that may repeat, the temporaries of run-time size that it made.
void reclaimStack(Block *block);

/// flang widens the arguments of REAL(10) intrinsics to f128, which C does not have. Where that is
/// a function's only use of f128, this computes them in f80.
void narrowQuadIntrinsics(func::FuncOp function);

/// Whether a counter of `width` bits can take one more step from `limit` without overflow.
inline bool canStepPast(int64_t limit, int64_t step, unsigned width) {
  const auto largest = static_cast<int64_t>(UINT64_MAX >> (65 - width));
  return step > 0 ? limit <= largest - step : limit >= -largest - 1 - step;
}

} // namespace abies
