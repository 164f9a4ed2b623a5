// Input at and past the stated limits, and files as people save them.
#include "abies/dialects/FIR.h"
#include "abies/text/Text.h"
#include "support/Threads.h"

#include <gtest/gtest.h>
#include <sys/mman.h>

namespace abies {
namespace {

using namespace std::string_literals;

std::string repeat(std::string_view text, size_t count) {
  std::string result;
  while (count-- > 0)
    result += text;
  return result;
}

/// Fills in each `$` with the number of the line and each `~` with the number before.
std::string chain(std::string_view line, size_t count) {
  std::string result;
  for (size_t number = 1; number <= count; ++number)
    for (const char character : line)
      result += character == '$'   ? std::to_string(number)
                : character == '~' ? std::to_string(number - 1)
                                   : std::string(1, character);
  return result;
}

/// The printed module, or else `line:column: ` and the first error.
std::string reprint(const std::string &text, const PrintOptions &options = {}) {
  std::string result;
  runOnLargeStack([&] {
    Context context;
    context.load(fir::dialect);
    context.allowUnregisteredDialects = true;
    DiagnosticHandler handler(context);
    const ModuleOp module = parseModule(context, text);
    if (module && print(module, [&](std::string_view piece) { result += piece; }, options))
      return;
    const Message &error = handler.messages.at(0);
    const FilePosition at = error.location.getPosition(context);
    result = std::to_string(at.line) + ":" + std::to_string(at.column) + ": " + error.text;
  });
  return result;
}

std::string nestRegions(size_t depth) {
  return repeat("\"t.op\"() ({\n", depth) + repeat("}) : () -> ()\n", depth);
}

TEST(TextLimits, InputSize) {
  constexpr size_t size = TextLimits::kInputBytes + 1;
  void *zeros = mmap(nullptr, size + 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ASSERT_NE(zeros, MAP_FAILED);
  Context context;
  DiagnosticHandler handler(context);
  EXPECT_FALSE(parseModule(context, {static_cast<const char *>(zeros), size}));
  munmap(zeros, size + 1);
  ASSERT_EQ(handler.messages.size(), 1U);
  EXPECT_EQ(handler.messages.front().text, "the input is larger than the limit of 2 GiB");
}

TEST(TextLimits, Regions) {
  EXPECT_TRUE(reprint(nestRegions(TextLimits::kRegionDepth)).starts_with("module {"));
  EXPECT_EQ(reprint(nestRegions(100000)),
            "5001:11: regions are nested deeper than the limit of 5000");
}

TEST(TextLimits, TypesAttributesAndLocations) {
  constexpr size_t depth = TextLimits::kTermDepth - 10;
  const std::string deep = repeat("!fir.box<tuple<", depth / 2) + "i1" + repeat(">", depth);
  EXPECT_NE(reprint("\"t.op\"() : () -> " + deep).find(deep), std::string::npos);

  const std::string complaint = "types and attributes are nested deeper than the limit of 2000";
  for (const char *opener : {"tuple<", "!fir.ref<", "(", "() -> (", "[", "{a = ", "distinct[0]<",
                             "loc(fused<", "memref<1x"})
    EXPECT_TRUE(reprint("#a = " + repeat(opener, 100000)).ends_with(complaint)) << opener;
  EXPECT_TRUE(reprint("#a = loc(" + repeat("callsite(", 100000)).ends_with(complaint));
  EXPECT_EQ(reprint("!t0 = i1\n" + chain("!t$ = tuple<!t~>\n", 2000)), "2001:10: " + complaint);
  EXPECT_TRUE(reprint("#l0 = loc(unknown)\n" + chain("#l$ = loc(\"n\"(#l~))\n", 2100))
                  .ends_with(complaint));
}

TEST(TextLimits, ExponentialAliases) {
  for (const std::string &text :
       {"!t0 = i1\n" + chain("!t$ = tuple<!t~, !t~>\n", 100),
        "#a0 = 1\n" + chain("#a$ = [#a~, #a~]\n", 100),
        "#l0 = loc(unknown)\n" + chain("#l$ = loc(callsite(#l~ at #l~))\n", 100)})
    EXPECT_NE(reprint(text).find(": aliases expand to more than the limit of"), std::string::npos);
}

TEST(TextLimits, RecordsThatPrintExponentiallyOrDeeply) {
  const std::string complaint =
      "1:1: 't.op' op has a type or attribute that is too long or too deep to print";
  EXPECT_EQ(reprint("\"t.op\"() : () -> !fir.type<r60>\n!r0 = !fir.type<r0{a:i1}>\n" +
                    chain("!r$ = !fir.type<r${a:!fir.type<r~>,b:!fir.type<r~>}>\n", 60)),
            complaint);
  EXPECT_EQ(reprint("\"t.op\"() : () -> !fir.type<r5000>\n!r0 = !fir.type<r0{a:i1}>\n" +
                    chain("!r$ = !fir.type<r${a:!fir.type<r~>}>\n", 5000)),
            complaint);
}

TEST(TextInput, RecursiveRecordsPrintAlikeFromEitherEnd) {
  const std::string a = "!fir.type<a{p:!fir.ptr<!fir.type<b{q:!fir.ptr<!fir.type<a>>}>>}>";
  const std::string b = "!fir.type<b{q:!fir.ptr<!fir.type<a{p:!fir.ptr<!fir.type<b>>}>>}>";
  const std::string types = "(" + a + ", " + b + ", !fir.ptr<" + a + ">, !fir.ptr<" + b + ">)";
  EXPECT_EQ(reprint("\"t.op\"() : () -> " + types),
            "module {\n  %0:4 = \"t.op\"() : () -> " + types + "\n}\n");
}

TEST(TextInput, LineEndsTabsAndByteOrderMark) {
  const PrintOptions located = {.locations = true};
  const std::string clean = reprint("// é\n\"t.a\"() : () -> ()\n \"t.b\"() : () -> ()\n", located);
  EXPECT_NE(clean.find(":3:2)"), std::string::npos);
  EXPECT_EQ(
      reprint("\xEF\xBB\xBF// é\r\n\"t.a\"()\t:\t() -> ()\r\n\t\"t.b\"() : () -> ()", located),
      clean);
  EXPECT_EQ(reprint("// Nothing."), "module {\n}\n");
}

TEST(TextInput, RepeatedSpellingsKeepTheLineCount) {
  const std::string line = "\"t.a\"() : () -> tuple<i1,\n!other.x<\n>>\n";
  EXPECT_EQ(reprint(line + line + ";"), "7:1: unexpected character");
}

TEST(TextInput, NamesWhatIsNotText) {
  EXPECT_TRUE(
      reprint("module\u00A0{}").starts_with("1:7: unexpected character: one outside ASCII"));
  EXPECT_TRUE(reprint("\033[1mmodule {}").starts_with("1:1: unexpected character: a control code"));
  EXPECT_EQ(reprint("\xFF\xFEm\0o\0"s), "0:0: the input is encoded as UTF-16; save it as UTF-8");
  EXPECT_EQ(reprint("\0m\0o\0d"s), "0:0: the input is encoded as UTF-16; save it as UTF-8");
  EXPECT_EQ(reprint("\177ELF\2\1\1\0"s),
            "0:0: the input is binary data, not MLIR text: it holds a zero byte");
  EXPECT_TRUE(reprint("ML\xEFR\x0D").starts_with("0:0: the input is MLIR bytecode"));
}

} // namespace
} // namespace abies
