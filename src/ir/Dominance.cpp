// Dominators by Lengauer and Tarjan's method, which stays near linear however the blocks branch.
#include "abies/ir/Analysis.h"

namespace abies {
namespace {

constexpr uint32_t noVertex = UINT32_MAX;

/// A block, at its place in the preorder of a depth-first search. All fields are such places.
struct Vertex {
  uint32_t semidominator, least;
  uint32_t ancestor = noVertex, dominator = noVertex;
  /// A list of the vertices whose semidominator this is.
  uint32_t firstWaiting = noVertex, nextWaiting = noVertex;
};

/// The vertex with the least semidominator on the linked path above `start`, which this shortens.
uint32_t findLeast(std::vector<Vertex> &vertices, uint32_t start, std::vector<uint32_t> &path) {
  for (uint32_t at = start;
       vertices[at].ancestor != noVertex && vertices[vertices[at].ancestor].ancestor != noVertex;
       at = vertices[at].ancestor)
    path.push_back(at);
  for (; !path.empty(); path.pop_back()) {
    Vertex &vertex = vertices[path.back()];
    const Vertex &above = vertices[vertex.ancestor];
    if (vertices[above.least].semidominator < vertices[vertex.least].semidominator)
      vertex.least = above.least;
    vertex.ancestor = above.ancestor;
  }
  return vertices[start].least;
}

} // namespace

DominatorTree::DominatorTree(const Region &region) : nodes(region.numberBlocks()) {
  if (region.empty())
    return;
  findOrder(region.front());
  findDominators();
  findIntervals();
}

void DominatorTree::findOrder(Block *entry) {
  // Later successors are visited first, which puts the first successor first in the result.
  std::vector<std::pair<Block *, size_t>> stack = {{entry, entry->getSuccessors().size()}};
  node(entry).reachable = true;
  uint32_t position = 0;
  while (!stack.empty()) {
    auto &[block, remaining] = stack.back();
    if (remaining == 0) {
      order.push_back(block);
      stack.pop_back();
      continue;
    }
    Block *successor = block->getSuccessors()[--remaining];
    if (std::exchange(node(successor).reachable, true))
      continue;
    node(successor).position = ++position;
    node(successor).parent = node(block).position;
    stack.emplace_back(successor, successor->getSuccessors().size());
  }
  std::reverse(order.begin(), order.end());
  for (Block *block : order) {
    for (const Block *successor : block->getSuccessors())
      node(successor).predecessors.push_back(block);
  }
}

void DominatorTree::findDominators() {
  const auto count = static_cast<uint32_t>(order.size());
  std::vector<Block *> blocks(count);
  std::vector<Vertex> vertices(count);
  for (Block *block : order) {
    const uint32_t position = node(block).position;
    blocks[position] = block;
    vertices[position] = {.semidominator = position, .least = position};
  }

  std::vector<uint32_t> path;
  for (uint32_t position = count - 1; position > 0; --position) {
    Vertex &vertex = vertices[position];
    for (const Block *predecessor : node(blocks[position]).predecessors) {
      const Vertex &least = vertices[findLeast(vertices, node(predecessor).position, path)];
      vertex.semidominator = std::min(vertex.semidominator, least.semidominator);
    }
    vertex.nextWaiting = std::exchange(vertices[vertex.semidominator].firstWaiting, position);
    const uint32_t parent = vertex.ancestor = node(blocks[position]).parent;
    for (uint32_t waiting = std::exchange(vertices[parent].firstWaiting, noVertex);
         waiting != noVertex; waiting = vertices[waiting].nextWaiting) {
      const uint32_t least = findLeast(vertices, waiting, path);
      vertices[waiting].dominator = vertices[least].semidominator < parent ? least : parent;
    }
  }

  for (uint32_t position = 1; position < count; ++position) {
    Vertex &vertex = vertices[position];
    if (vertex.dominator != vertex.semidominator)
      vertex.dominator = vertices[vertex.dominator].dominator;
    node(blocks[position]).dominator = blocks[vertex.dominator];
  }
}

void DominatorTree::findIntervals() {
  for (size_t position = order.size() - 1; position > 0; --position)
    node(node(order[position]).dominator).size += node(order[position]).size;
  std::vector<uint32_t> used(nodes.size(), 1);
  for (const Block *block : getReversePostOrder().dropFront()) {
    const Block *parent = node(block).dominator;
    node(block).first = node(parent).first + used[parent->getNumber()];
    used[parent->getNumber()] += node(block).size;
  }
}

bool DominatorTree::dominates(const Block *dominator, const Block *block) const {
  const Node &outer = nodes[dominator->getNumber()], &inner = nodes[block->getNumber()];
  return !inner.reachable || (outer.reachable && inner.first - outer.first < outer.size);
}

} // namespace abies
