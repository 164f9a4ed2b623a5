// Input at the sizes where mapping ends, output under signals, and spelling suggestions.
#include "support/Files.h"
#include "support/Spelling.h"

#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <unistd.h>

namespace abies {
namespace {

class FilesTest : public testing::Test {
protected:
  FilesTest() { std::filesystem::create_directory(folder); }
  ~FilesTest() override { std::filesystem::remove_all(folder); }

  std::string folder = testing::TempDir() + "abies-files-" + std::to_string(getpid());
  std::string path = folder + "/file";
  std::string error;
};

TEST_F(FilesTest, InputEndsInAZeroByteAtAnySize) {
  for (const size_t size : {0, 1, 65535, 65536, 65537, 131072}) {
    const std::string text(size, 'x');
    ASSERT_TRUE(writeFile(path, text, error)) << error;
    InputFile input;
    ASSERT_TRUE(input.open(path, error)) << error;
    EXPECT_EQ(input.getText(), text);
    EXPECT_EQ(*(input.getText().data() + size), '\0');
  }
}

TEST_F(FilesTest, OutputKeepsTheOrderOfSmallAndLargePieces) {
  OutputFile output;
  ASSERT_TRUE(output.open(path, error));
  std::string expected;
  char letter = 'a';
  for (const size_t size : {10, 40000, 40000, 5, 200000, 1}) {
    const std::string piece(size, letter++);
    output.write(piece);
    expected += piece;
  }
  EXPECT_FALSE(std::filesystem::exists(path));
  ASSERT_TRUE(output.commit(error));
  InputFile input;
  ASSERT_TRUE(input.open(path, error));
  EXPECT_TRUE(input.getText() == expected);
}

TEST_F(FilesTest, ASignalRemovesUnfinishedOutput) {
  const auto writeUntilSignal = [&] {
    OutputFile output;
    if (output.open(path, error) && !std::filesystem::is_empty(folder))
      std::raise(SIGTERM);
  };
  EXPECT_EXIT(writeUntilSignal(), testing::KilledBySignal(SIGTERM), "");
  EXPECT_TRUE(std::filesystem::is_empty(folder));
}

TEST(SpellingTest, SuggestsOnlyLikelySlips) {
  const std::vector<std::string_view> names = {"cse", "canonicalize", "symbol-dce"};
  EXPECT_EQ(suggestSpelling("ces", names), "cse");
  EXPECT_EQ(suggestSpelling("symbol_dse", names), "symbol-dce");
  EXPECT_EQ(suggestSpelling("inline", names), "");
  EXPECT_EQ(suggestSpelling("", names), "");
}

} // namespace
} // namespace abies
