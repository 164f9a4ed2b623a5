#include "ir/TermTable.h"

#include "ir/ContextImpl.h"

#include <cstring>
#include <memory>

namespace abies {
namespace {

class Hasher {
public:
  void add(uint64_t word) {
    state = (state ^ word) * 0x9E3779B97F4A7C15;
    state ^= state >> 29;
  }
  void add(const void *pointer) { add(reinterpret_cast<uintptr_t>(pointer)); }
  void add(std::string_view text) {
    uint64_t word = 0;
    for (; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
      std::memcpy(&word, text.data(), sizeof word);
      add(word);
    }
    word = text.size();
    for (const char character : text)
      word = word << 8 | static_cast<unsigned char>(character);
    add(word);
  }
  uint32_t finish() const { return static_cast<uint32_t>((state * 0x9E3779B97F4A7C15) >> 32); }

private:
  uint64_t state = 0;
};

uint32_t hashOf(const TermDef &def, const Params &params) {
  Hasher hasher;
  hasher.add(&def);
  for (const Type type : params.types)
    hasher.add(type.getStorage());
  for (const Attribute attribute : params.attributes)
    hasher.add(attribute.getStorage());
  for (const int64_t integer : params.integers)
    hasher.add(static_cast<uint64_t>(integer));
  if (!params.text.empty())
    hasher.add(params.text);
  return hasher.finish();
}

bool matches(Term term, const TermDef &def, const Params &params) {
  return &term.getDef() == &def && term.typeParams() == params.types &&
         term.attributeParams() == params.attributes && term.integerParams() == params.integers &&
         term.textParam() == params.text;
}

void inherit(TermStorage &outer, Term inner) {
  if (!inner)
    return;
  const TermStorage &storage = *inner.getStorage();
  const int depth = std::min<int>(storage.depth + 1, UINT16_MAX);
  outer.depth = std::max(outer.depth, static_cast<uint16_t>(depth));
  outer.holdsRecursive |= storage.holdsRecursive;
  outer.holdsAliased |= storage.holdsAliased;
}

template <typename T> char *copyTo(char *destination, const T *items, size_t count) {
  return reinterpret_cast<char *>(
      std::uninitialized_copy_n(items, count, reinterpret_cast<T *>(destination)));
}

} // namespace

const TermStorage *TermTable::get(const TermDef &def, const Params &params) {
  const uint32_t hash = hashOf(def, params);
  size_t index = 0;
  const auto find = [&](const Slots *slots) -> const TermStorage * {
    for (index = hash & slots->mask;; index = (index + 1) & slots->mask) {
      const TermStorage *entry = slots->entries[index].load(std::memory_order_acquire);
      if (!entry || (slots->hashes[index] == hash && matches(Term(entry), def, params)))
        return entry;
    }
  };
  const Slots *slots = current.load(std::memory_order_acquire);
  if (const TermStorage *found = slots ? find(slots) : nullptr)
    return found;

  const std::scoped_lock lock(insertion);
  slots = current.load(std::memory_order_relaxed);
  if (!slots || 2 * count > slots->mask)
    slots = grow(slots);
  if (const TermStorage *found = find(slots))
    return found;
  const TermStorage *created = create(def, params);
  slots->hashes[index] = hash;
  slots->entries[index].store(created, std::memory_order_release);
  ++count;
  return created;
}

const TermTable::Slots *TermTable::grow(const Slots *old) {
  using Entry = std::atomic<const TermStorage *>;
  const size_t size = old ? 4 * (old->mask + 1) : 1024;
  auto *entries = static_cast<Entry *>(context.allocate(size * sizeof(Entry)));
  std::uninitialized_value_construct_n(entries, size);
  auto *hashes = static_cast<uint32_t *>(context.allocate(size * sizeof(uint32_t)));
  for (size_t from = 0; old && from <= old->mask; ++from) {
    const TermStorage *entry = old->entries[from].load(std::memory_order_relaxed);
    if (!entry)
      continue;
    size_t index = old->hashes[from] & (size - 1);
    while (entries[index].load(std::memory_order_relaxed))
      index = (index + 1) & (size - 1);
    hashes[index] = old->hashes[from];
    entries[index].store(entry, std::memory_order_relaxed);
  }
  const Slots *slots = new (context.allocate(sizeof(Slots))) Slots{size - 1, entries, hashes};
  current.store(slots, std::memory_order_release);
  return slots;
}

TermStorage *TermTable::create(const TermDef &def, const Params &params) {
  const size_t words = params.integers.size() + params.types.size() + params.attributes.size();
  void *memory = context.allocate(sizeof(TermStorage) + 8 * words + params.text.size());
  auto *storage = new (memory) TermStorage{
      .def = &def,
      .context = &context,
      .numTypes = static_cast<uint32_t>(params.types.size()),
      .numAttributes = static_cast<uint32_t>(params.attributes.size()),
      .numIntegers = static_cast<uint32_t>(params.integers.size()),
      .textSize = static_cast<uint32_t>(params.text.size()),
      .depth = 1,
      .holdsRecursive = def.recursive,
  };
  char *cursor = reinterpret_cast<char *>(storage + 1);
  cursor = copyTo(cursor, params.integers.data(), params.integers.size());
  cursor = copyTo(cursor, params.types.data(), params.types.size());
  cursor = copyTo(cursor, params.attributes.data(), params.attributes.size());
  copyTo(cursor, params.text.data(), params.text.size());

  for (const Type type : params.types)
    inherit(*storage, type);
  for (const Attribute attribute : params.attributes)
    inherit(*storage, attribute);
  if (def.aliasStem && !def.aliasStem(Term(storage)).empty()) {
    storage->holdsAliased = true;
    hasAliasedTerms.store(true, std::memory_order_relaxed);
  }
  return storage;
}

Term getTerm(Context &context, const TermDef &def, const Params &params) {
  return Term(context.getImpl().terms.get(def, params));
}

Term getTermChecked(Context &context, const TermDef &def, const Params &params, EmitError error) {
  if (def.verify && !def.verify(params, error))
    return {};
  return getTerm(context, def, params);
}

Attribute Term::getBody() const {
  const std::atomic_ref body(const_cast<TermStorage *>(storage)->body);
  return Attribute(body.load(std::memory_order_acquire));
}

bool Term::setBody(Attribute newBody) const {
  assert(getDef().recursive);
  const std::atomic_ref body(const_cast<TermStorage *>(storage)->body);
  const TermStorage *previous = nullptr;
  return body.compare_exchange_strong(previous, newBody.getStorage()) ||
         previous == newBody.getStorage();
}

} // namespace abies
