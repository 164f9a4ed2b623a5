// `distinct[n]<attribute>`: an attribute that equals no other. Only the text gives it a number.
#pragma once

#include "abies/ir/BuiltinAttributes.h"

#include <atomic>

namespace abies {

struct DistinctAttr : AttributeOf<DistinctAttr> {
  static const TermDef def;

  static DistinctAttr create(Attribute referenced) {
    static std::atomic<int64_t> count = 0;
    return make(referenced.getContext(), {.attributes = {referenced}, .integers = {count++}});
  }

  Attribute getReferenced() const { return attributeParams()[0]; }
};

} // namespace abies
