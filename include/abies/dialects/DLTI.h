// The dlti dialect: the attributes that record a target's data layout.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::dlti {

extern const Dialect dialect;

struct DataLayoutEntryAttr : AttributeOf<DataLayoutEntryAttr> {
  static const TermDef def;
  static DataLayoutEntryAttr get(Attribute key, Attribute value) {
    return make(key.getContext(), {.attributes = {key, value}});
  }

  /// A TypeAttr or a StringAttr.
  Attribute getKey() const { return attributeParams()[0]; }
  Attribute getValue() const { return attributeParams()[1]; }
};

struct DataLayoutSpecAttr : AttributeOf<DataLayoutSpecAttr> {
  static const TermDef def;

  /// Each is a DataLayoutEntryAttr.
  List<Attribute> getEntries() const { return attributeParams(); }
};

} // namespace abies::dlti
