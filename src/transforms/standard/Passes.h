// The passes between what mlir-opt gives after bufferization and the lowering to EmitC.
#pragma once

#include "abies/transforms/Passes.h"

namespace abies {

/// On a memref.view: nothing else uses its bytes from here to its own last use.
inline constexpr std::string_view kExclusiveAttr = "abies.exclusive";
/// On a function: the size of the arena that it takes, and the comment that describes its buffers.
inline constexpr std::string_view kArenaBytesAttr = "abies.arena_bytes";
inline constexpr std::string_view kBuffersAttr = "abies.buffers";

extern const Pass lowerIndexPass, lowerParallelPass, lowerVectorsPass, expandMemRefsPass,
    passPlainPointersPass, raiseMemRefLoopsPass, planArenaPass, addCInterfacesPass;

} // namespace abies
