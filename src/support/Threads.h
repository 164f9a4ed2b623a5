// Threads with stacks deep enough for the most deeply nested IR that the parser accepts.
#pragma once

#include "abies/support/Basics.h"

namespace abies {

/// Runs `task` to its end on a large stack. Each tool's main function starts with this.
void runOnLargeStack(FunctionRef<void()> task);

/// Runs `task` on the calling thread and on `count - 1` others, and waits for all. If threads
/// cannot be started, fewer run.
void runOnThreads(unsigned count, FunctionRef<void()> task);

unsigned countProcessors();

} // namespace abies
