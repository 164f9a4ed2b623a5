// A growing buffer of characters, with appends that inline to a check and a copy.
#pragma once

#include <charconv>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

namespace abies {

class TextBuffer {
public:
  size_t size() const { return cursor - storage.get(); }
  /// The text from `start` on. It holds until the next append.
  std::string_view view(size_t start = 0) const { return {storage.get() + start, size() - start}; }
  char &operator[](size_t index) { return storage[index]; }
  void truncate(size_t length) { cursor = storage.get() + length; }

  void append(char character) {
    reserve(1);
    *cursor++ = character;
  }
  void append(std::string_view text) {
    const size_t size = text.size();
    reserve(size);
    char *const destination = cursor;
    cursor += size;
    // Most pieces are a few characters, for which two overlapping moves beat a call.
    if (size > 16) {
      std::memcpy(destination, text.data(), size);
    } else if (size >= 8) {
      copyEnds<8>(destination, text);
    } else if (size >= 4) {
      copyEnds<4>(destination, text);
    } else if (size >= 2) {
      copyEnds<2>(destination, text);
    } else if (size == 1) {
      *destination = text.front();
    }
  }
  void appendSpaces(size_t count) {
    reserve(count);
    cursor = std::fill_n(cursor, count, ' ');
  }
  template <typename Integer> void appendDecimal(Integer value) {
    constexpr size_t longest = 20;
    reserve(longest);
    cursor = std::to_chars(cursor, cursor + longest, value).ptr;
  }

private:
  template <size_t width> static void copyEnds(char *destination, std::string_view text) {
    std::memcpy(destination, text.data(), width);
    std::memcpy(destination + text.size() - width, text.data() + text.size() - width, width);
  }
  void reserve(size_t extra) {
    if (extra > static_cast<size_t>(end - cursor)) [[unlikely]]
      grow(extra);
  }
  [[gnu::noinline]] void grow(size_t extra) {
    const size_t length = size(), capacity = 2 * (length + extra) + 256;
    auto larger = std::make_unique_for_overwrite<char[]>(capacity);
    cursor = std::copy_n(storage.get(), length, larger.get());
    storage = std::move(larger);
    end = storage.get() + capacity;
  }

  std::unique_ptr<char[]> storage;
  char *cursor = nullptr, *end = nullptr;
};

} // namespace abies
