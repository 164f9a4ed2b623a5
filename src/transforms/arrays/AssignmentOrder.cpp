#include "transforms/arrays/AssignmentOrder.h"

namespace abies {

std::optional<SmallVector<Direction>>
findSafeDirections(List<Operation *> loops, const Effects &effects, ElementStore store) {
  const Access write(store.target, false, true, true);
  if (effects.callsMayRead(write))
    return std::nullopt;
  SmallVector<Direction> directions(loops.size(), Direction::Any);
  LoopNest nest(loops, effects);
  for (const Access &read : effects.getAccesses()) {
    if (!read.reads || read.address == store.target ||
        (store.isDistinct && nest.areEqual(read.address, store.target)))
      continue;
    const std::optional<Dependence> dependence = nest.findDependence(read, write);
    if (!dependence)
      continue;
    // The outermost loop that separates the two must reach the read first.
    const auto carrier = std::ranges::find_if(
        dependence->distances, [](std::optional<int64_t> distance) { return distance != 0; });
    if (carrier == dependence->distances.end())
      continue;
    Direction &direction = directions[carrier - dependence->distances.begin()];
    const Direction needed = *carrier > 0 ? Direction::Forward : Direction::Backward;
    if (!*carrier || (direction != Direction::Any && direction != needed))
      return std::nullopt;
    direction = needed;
  }
  return directions;
}

} // namespace abies
