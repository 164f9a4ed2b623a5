// The headers that nearly every source needs, which the build compiles once. No source includes
// this file, and each must compile without it.
#pragma once

#include "abies/ir/Builder.h"
#include "abies/ir/Syntax.h"
#include "support/Containers.h"
#include "support/SmallVector.h"

#include <deque>
#include <mutex>
#include <optional>
