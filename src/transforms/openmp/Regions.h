// What the OpenMP passes share. They leave only constructs that C has a pragma for, with no
// data-sharing clauses: see docs/parallel.md.
#pragma once

#include "abies/dialects/OpenMP.h"
#include "abies/ir/Analysis.h"
#include "transforms/Attributes.h"
#include "transforms/common/FirBuilder.h"

namespace abies::omp {

/// The construct's name as a directive spells it, in lower case.
std::string_view getDirectiveName(const Operation *op);

/// The operations of the dialect inside a function, each before those that it holds.
std::vector<Operation *> collectConstructs(Operation *function);

/// Whether another thread may run its region.
inline bool isFork(const Operation *op) { return isa<ParallelOp, TaskOp>(op); }

/// The terminators by which control leaves a construct's region.
SmallVector<Operation *> getExits(Operation *op);

/// Makes a construct with an empty region, and moves the insertion point into that.
Operation *openConstruct(Builder &b, const OpDef &def, List<Type> argumentTypes = {});

/// Puts a construct of another kind, with no clauses, in place of one. It takes over the region.
Operation *changeKind(Operation *op, const OpDef &def);

/// The thread's copy of a variable that a value is computed from, or null.
ThreadprivateOp findThreadprivate(Value value);

/// Whether the thread has this number in its team, as an i1.
Value isThread(FirBuilder &b, Value number);

/// Starts the error for something of OpenMP's that has no translation.
Diagnostic refuse(FunctionScope &scope, Operation *op);

} // namespace abies::omp
