// Parses the functions of a large module on several threads.
//
// Where a function starts is a guess from how the printer lays text out. A guess is right if the
// parser of the stretch before it arrives there. After a wrong one, an error, or anything else that
// ties the stretches together, their work is dropped and one thread parses the module.
#include "ir/ContextImpl.h"
#include "text/Parser.h"

namespace abies {
namespace {

constexpr size_t shortestStretch = size_t{128} << 10;

/// `start`, and then the starts of functions that cut the rest of the module about evenly.
std::vector<TextPosition> guessBoundaries(std::string_view text, size_t count) {
  constexpr std::string_view indent = "\n  ", marker = "\n  func.func ";
  std::vector<TextPosition> boundaries = {text.data()};
  const size_t last = text.rfind(marker);
  for (size_t index = 1; last != text.npos && last >= count * shortestStretch && index <= count;
       ++index) {
    const TextPosition next = &text[text.find(marker, last / count * index)] + indent.size();
    if (next != boundaries.back())
      boundaries.push_back(next);
  }
  return boundaries;
}

} // namespace

bool Parser::parseStretch(const Parser &parent, TextPosition start, TextPosition end,
                          Block *block) {
  lexer = parent.lexer;
  token = parent.token;
  previousEnd = parent.previousEnd;
  file = parent.file;
  resourceScope = parent.resourceScope;
  regionDepth = parent.regionDepth;
  defaultDialect = parent.defaultDialect;
  aliases = parent.aliases;
  if (start != token.begin()) {
    lexer.skipTo(start);
    advance();
  }
  scopes.enterRegion(true);
  while (token.begin() < end)
    if (!parseOperation(block) || !block->back()->getResults().empty())
      return false;
  // Aliases that expand this far are left for one count of the whole file.
  return token.begin() == end && scopes.leaveRegion() && distinctAttributes.empty() &&
         expansion <= static_cast<size_t>(end - start);
}

void Parser::parseInParallel(Block *body) {
  const std::string_view text = lexer.getText();
  const std::string_view rest = text.substr(token.begin() - text.data());
  const size_t threads =
      rest.size() < 4 * shortestStretch ? 1 : std::min<size_t>(countAvailableThreads(context), 8);
  const std::vector<TextPosition> boundaries =
      threads > 1 ? guessBoundaries(rest, 2 * threads) : std::vector<TextPosition>();
  if (boundaries.size() < 3)
    return;

  std::vector<std::unique_ptr<Parser>> helpers;
  std::vector<Block *> blocks;
  for (size_t index = 0; index + 1 < boundaries.size(); ++index) {
    helpers.push_back(std::make_unique<Parser>(context, text, ParseOptions()));
    blocks.push_back(Block::create(context));
  }
  DiagnosticHandler handler(context);
  const bool succeeded = context.parallelFor(helpers.size(), [&](size_t index) {
    return helpers[index]->parseStretch(*this, boundaries[index], boundaries[index + 1],
                                        blocks[index]);
  });
  if (!succeeded || !handler.messages.empty())
    return;

  for (size_t index = 0; index < helpers.size(); ++index) {
    const Parser &helper = *helpers[index];
    for (Operation *op : *blocks[index])
      op->moveToEnd(body);
    std::ranges::copy(helper.pendingOpLocations, std::back_inserter(pendingOpLocations));
    std::ranges::copy(helper.pendingArgumentLocations,
                      std::back_inserter(pendingArgumentLocations));
    expansion += helper.expansion;
  }
  lexer = helpers.back()->lexer;
  token = helpers.back()->token;
  previousEnd = helpers.back()->previousEnd;
}

} // namespace abies
