// The vocabulary that every other header uses: casts and a non-owning callable.
//
// Throughout Abies, a function that can fail returns true or a non-null handle on success, and has
// reported the cause before it returns false or null.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace abies {

/// Whether a type, attribute or operation is one of `Kinds`. A null handle is none of them.
template <typename... Kinds, typename Handle> bool isa(const Handle &handle) {
  return handle && (Kinds::classof(handle) || ...);
}

template <typename Kind, typename Handle> Kind cast(const Handle &handle) {
  assert(isa<Kind>(handle) && "cast to the wrong kind");
  Kind result;
  result.adopt(handle);
  return result;
}

/// The handle as a `Kind`, or null if it is null or of another kind.
template <typename Kind, typename Handle> Kind dyn_cast(const Handle &handle) {
  Kind result;
  if (isa<Kind>(handle))
    result.adopt(handle);
  return result;
}

/// A reference to a callable that outlives it. For parameters only.
template <typename Signature> class FunctionRef;

template <typename Result, typename... Arguments> class FunctionRef<Result(Arguments...)> {
public:
  FunctionRef() = default;

  template <typename Callable>
    requires(!std::is_same_v<Callable, FunctionRef> && std::is_class_v<Callable>)
  FunctionRef(const Callable &callable) : callable(&callable), thunk(&call<Callable>) {}

  Result operator()(Arguments... arguments) const {
    return thunk(callable, std::forward<Arguments>(arguments)...);
  }
  explicit operator bool() const { return thunk != nullptr; }

private:
  template <typename Callable> static Result call(const void *callable, Arguments... arguments) {
    return (*static_cast<const Callable *>(callable))(std::forward<Arguments>(arguments)...);
  }

  const void *callable = nullptr;
  Result (*thunk)(const void *, Arguments...) = nullptr;
};

/// A read-only view of a container or of a braced list. Like a span, it owns nothing, so a List of
/// a braced list is good only as an argument.
template <typename T> class List {
public:
  constexpr List() = default;
  constexpr List(const T *items, size_t count) : items(items), count(count) {}
  constexpr List(const std::initializer_list<T> &list) : List(list.begin(), list.size()) {}
  template <size_t length> constexpr List(const T (&array)[length]) : List(array, length) {}
  template <typename Container>
    requires std::is_same_v<typename Container::value_type, T>
  constexpr List(const Container &container) : List(container.data(), container.size()) {}

  constexpr const T *data() const { return items; }
  constexpr size_t size() const { return count; }
  constexpr bool empty() const { return count == 0; }
  constexpr const T *begin() const { return items; }
  constexpr const T *end() const { return items + count; }
  constexpr const T &operator[](size_t index) const {
    assert(index < count);
    return items[index];
  }
  constexpr const T &front() const { return (*this)[0]; }
  constexpr const T &back() const { return (*this)[count - 1]; }

  constexpr List slice(size_t start, size_t length) const {
    assert(start + length <= count);
    return {items + start, length};
  }
  constexpr List dropFront(size_t dropped = 1) const { return slice(dropped, count - dropped); }
  std::vector<T> toVector() const { return {begin(), end()}; }

  friend bool operator==(List left, List right) {
    return left.size() == right.size() && std::equal(left.begin(), left.end(), right.begin());
  }

private:
  const T *items = nullptr;
  size_t count = 0;
};

} // namespace abies
