// The driver's small parsers: words, file names and the scan for modules.
#include "driver/Dependencies.h"
#include "driver/SourceScan.h"

#include <gtest/gtest.h>

namespace abies::driver {
namespace {

using Order = std::vector<std::vector<size_t>>;

SourceFacts scanFree(std::string_view text) { return scanSource("a.f90", text, false, {}); }
SourceFacts scanFixed(std::string_view text) { return scanSource("a.f", text, true, {}); }

TEST(DriverWords, SplitsLikeAShellWithoutExpanding) {
  EXPECT_EQ(splitWords(R"( a "b c"d 'e\f' g\ h "" $X *)"),
            (Words{"a", "b cd", "e\\f", "g h", "", "$X", "*"}));
  EXPECT_EQ(splitWords("a 'b"), std::nullopt);
}

TEST(DriverWords, JoiningIsUndoneBySplitting) {
  const Words words = {"cc", "", "it's", "a\nb", "\\", "\"$(x)\""};
  EXPECT_EQ(splitWords(joinWords(words)), words);
}

TEST(DriverNames, AreSafeAndDistinct) {
  FileNames names;
  EXPECT_EQ(names.claim("a-b", ".c"), "a-b.c");
  EXPECT_EQ(names.claim("A-B", ".c"), "A-B_2.c");
  EXPECT_EQ(names.claim("-o $x", ".c"), "_o__x.c");
  EXPECT_EQ(names.claim("", ".c"), "_.c");
  EXPECT_EQ(quoteForMake("a $b#\nc"), "a\\ $$b\\#?c");
}

TEST(SourceScan, ReadsFreeForm) {
  const SourceFacts facts = scanFree("\xEF\xBB\xBFModule A ! use comment\r\n"
                                     "use b; USE :: c, only: x => y\n"
                                     "use, intrinsic :: d\n"
                                     "us&\n\n  &e e\n"
                                     "user = 1; print *, 'x; use f &\n&; use g'\n"
                                     "module subroutine s(x)\n"
                                     "submodule (a:child) grandchild");
  EXPECT_EQ(facts.defined, (Words{"a", "a-grandchild"}));
  EXPECT_EQ(facts.used, (Words{"b", "c", "e", "a-child"}));
}

TEST(SourceScan, ReadsFixedForm) {
  const SourceFacts facts = scanFixed("C     USE A\n"
                                      "      MODULE\n"
                                      "*     a comment\n"
                                      "     !  M\n"
                                      "\tUSE\n\t1B\n"
                                      "      USE C" +
                                      std::string(61, ' ') + "SEQ00010\n");
  EXPECT_EQ(facts.defined, Words{"m"});
  EXPECT_EQ(facts.used, (Words{"b", "c"}));
}

TEST(ModuleOrder, FollowsUsesAndLeavesTheRestFree) {
  EXPECT_EQ(orderByModules({{.used = {"a", "iso_c_binding"}}, {.defined = {"a"}}, {}}),
            (Order{{1}, {}, {}}));
}

TEST(ModuleOrder, BreaksACycleInFavourOfTheCommandLine) {
  EXPECT_EQ(orderByModules({{{"a"}, {"b"}}, {{"b"}, {"a", "b"}}}), (Order{{}, {0}}));
}

TEST(ModuleOrder, WaitsForEarlierModulesWhenANameIsUnknown) {
  EXPECT_EQ(orderByModules({{.defined = {"a"}}, {}, {.used = {"macro"}}}), (Order{{}, {}, {0}}));
  EXPECT_EQ(orderByModules({{{"a"}, {"b"}}, {{"b"}, {"macro"}}}), (Order{{1}, {}}));
}

TEST(ModuleOrder, KeepsTheGivenOrderWhenAModuleIsDefinedTwice) {
  EXPECT_EQ(orderByModules({{.defined = {"a"}}, {.used = {"a"}}, {.defined = {"a"}}}),
            (Order{{}, {0}, {1}}));
}

} // namespace
} // namespace abies::driver
