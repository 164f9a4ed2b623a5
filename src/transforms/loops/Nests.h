// What the passes that reorder loops ask of a nest.
#pragma once

#include "analysis/Dependence.h"
#include "transforms/common/FirBuilder.h"

namespace abies {

/// On a loop that was merged: how many iterations of the loops around it it runs at once.
inline constexpr std::string_view kCopiesAttr = "abies.copies";

/// Whether it holds only computations, loads, stores, fir.if and fir.do_loop, so that the
/// dependences between its loads and stores tell all that may not be reordered.
bool isPlainLoop(fir::DoLoopOp loop);

/// Whether there is a fir.do_loop anywhere inside.
bool holdsLoop(Operation *op);

/// Whether it is a scalar variable that only loads and stores use. The C compiler keeps such a
/// variable in a register, and follows its value itself.
bool isRegister(Value address);

/// Whether each iteration could have a copy of a register: no iteration reads what another wrote,
/// and whatever reads it after the loop sees what the last iteration wrote.
bool isPrivateTo(fir::DoLoopOp loop, Value variable);

/// The address that a fir.load or a fir.store uses.
inline Value getAddressOf(Operation *access) { return access->getOperands().back(); }
Access getAccessOf(Operation *access);

/// Whether it computes in REAL(10) or REAL(16), which have no vectors. Copies of it gain nothing.
bool hasWideReals(fir::DoLoopOp loop);

/// Its step, if that is 1 or -1.
std::optional<int64_t> getUnitStep(fir::DoLoopOp loop);

/// Whether none of `others` touches what `write` writes in another iteration.
bool staysWithinIteration(LoopNest &nest, const Access &write, List<Access> others);

/// Whether its bounds are constants that give fewer trips than this.
bool isShorterThan(fir::DoLoopOp loop, int64_t trips);

/// Puts `op`, which has no results, in a fir.if that runs it only if `loop` makes a trip. The step
/// must be a constant.
void guardByFirstTrip(FunctionScope &scope, Operation *op, fir::DoLoopOp loop);

/// Moves what computes a value out of a loop, to just before it. The value must be invariant.
void hoist(Value value, Operation *loop);

/// Computes a value of a loop's body again at the insertion point, for the counter that `map`
/// gives. It must follow from that and from invariants.
Value recompute(FirBuilder &b, Value value, Operation *loop, ValueMap &map);

} // namespace abies
