// A libFuzzer target: whatever parses and verifies must print, in custom and in generic form, as
// text that reads back as the same IR. scripts/fuzz builds and runs it.
#include "Harness.h"
#include "abies/text/Text.h"

#include <optional>

namespace {

using namespace abies;

/// The module in custom form and in generic form, or nothing if the text is refused.
std::optional<std::pair<std::string, std::string>> reprint(const std::string &text,
                                                           std::string &complaint) {
  Context &context = getContextFor(text);
  context.allowUnregisteredDialects = true;
  DiagnosticHandler handler(context);
  std::string custom, generic;
  const ModuleOp module = parseModule(context, text);
  if (module && print(module, [&](std::string_view piece) { custom += piece; }) &&
      print(module, [&](std::string_view piece) { generic += piece; }, {.generic = true})) {
    toString(module, {.locations = true});
    return {{custom, generic}};
  }
  require(!handler.messages.empty(), "refused without a message", text);
  complaint = handler.messages.front().text;
  return std::nullopt;
}

void check(const std::string &text) {
  std::string complaint;
  const auto first = reprint(text, complaint);
  if (!first)
    return;
  for (const std::string &printed : {first->second, first->first}) {
    const auto second = reprint(printed, complaint);
    require(second.has_value(), complaint.c_str(), printed);
    require(second->first == first->first, "this reads back differently", printed);
  }
}

} // namespace

// Changing bytes seldom gets past the parser. The generic form lets the verifier see operations
// that no custom form can spell.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize,
                                          unsigned seed) {
  std::minstd_rand random(seed);
  if (random() % 2 == 0)
    return LLVMFuzzerMutate(data, size, maxSize);
  std::string text(reinterpret_cast<const char *>(data), size), complaint;
  if (const auto printed = random() % 4 == 0 ? reprint(text, complaint) : std::nullopt)
    text = printed->second;
  swapToken(text, random);
  return text.copy(reinterpret_cast<char *>(data), maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  check(std::string(reinterpret_cast<const char *>(data), size));
  return 0;
}
