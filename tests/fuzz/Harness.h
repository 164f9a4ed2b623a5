// What the libFuzzer targets for IR share.
#pragma once

#include "../../tools/Registry.h"
#include "text/Lexer.h"

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <random>

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

namespace abies {

inline void require(bool holds, const char *what, const std::string &text) {
  if (holds)
    return;
  std::fprintf(stderr, "%s:\n%s\n", what, text.c_str());
  std::abort();
}

/// A context for the text, valid until the next call. Loading the dialects takes longer than most
/// inputs do, so a context serves many, unless they name a record: that name would stay taken.
inline Context &getContextFor(const std::string &text) {
  static std::optional<Context> shared, own;
  static unsigned uses = 0;
  const bool namesRecord = text.find("fir.type") != text.npos;
  std::optional<Context> &context = namesRecord ? own : shared;
  if (namesRecord || uses++ % 200 == 0) {
    context.emplace();
    context->threadLimit = 1;
    for (const Dialect *dialect : allDialects)
      context->load(*dialect);
  }
  return *context;
}

/// Puts one token of the text in place of another of its kind, which often leaves valid syntax.
inline void swapToken(std::string &text, std::minstd_rand &random) {
  std::vector<Token> tokens;
  Lexer lexer(text, 1);
  do
    lexer.next(tokens.emplace_back());
  while (!tokens.back().is(TokenKind::End) && !tokens.back().is(TokenKind::Error));
  const Token target = tokens[random() % tokens.size()];
  std::erase_if(tokens, [&](const Token &token) { return token.kind != target.kind; });
  const std::string replacement(tokens[random() % tokens.size()].text);
  text.replace(target.begin() - text.data(), target.text.size(), replacement);
}

} // namespace abies
