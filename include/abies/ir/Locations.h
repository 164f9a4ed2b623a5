// Locations as attributes. An operation holds a Location, which converts to and from these.
#pragma once

#include "abies/ir/BuiltinAttributes.h"

namespace abies {

/// Any of the kinds below.
struct LocationAttr : Attribute {
  static bool classof(Term term);
};

struct UnknownLoc : TermOf<UnknownLoc, LocationAttr> {
  static const TermDef def;
  static UnknownLoc get(Context &context) { return make(context); }
};

/// A position in a file, or a range that starts there.
struct FileLineColLoc : TermOf<FileLineColLoc, LocationAttr> {
  static const TermDef def;
  static FileLineColLoc get(StringAttr file, uint32_t line, uint32_t column) {
    return get(file, line, column, line, column);
  }
  static FileLineColLoc get(StringAttr file, uint32_t line, uint32_t column, uint32_t endLine,
                            uint32_t endColumn) {
    return make(file.getContext(),
                {.attributes = {file}, .integers = {line, column, endLine, endColumn}});
  }

  StringAttr getFile() const { return cast<StringAttr>(attributeParams()[0]); }
  uint32_t getLine() const { return static_cast<uint32_t>(integerParams()[0]); }
  uint32_t getColumn() const { return static_cast<uint32_t>(integerParams()[1]); }
  uint32_t getEndLine() const { return static_cast<uint32_t>(integerParams()[2]); }
  uint32_t getEndColumn() const { return static_cast<uint32_t>(integerParams()[3]); }
  bool isRange() const { return getEndLine() != getLine() || getEndColumn() != getColumn(); }
};

struct NameLoc : TermOf<NameLoc, LocationAttr> {
  static const TermDef def;
  /// A null child stands for the unknown location.
  static NameLoc get(StringAttr name, LocationAttr child = {});

  StringAttr getName() const { return cast<StringAttr>(attributeParams()[0]); }
  LocationAttr getChild() const { return cast<LocationAttr>(attributeParams()[1]); }
};

struct CallSiteLoc : TermOf<CallSiteLoc, LocationAttr> {
  static const TermDef def;
  static CallSiteLoc get(LocationAttr callee, LocationAttr caller) {
    return make(callee.getContext(), {.attributes = {callee, caller}});
  }

  LocationAttr getCallee() const { return cast<LocationAttr>(attributeParams()[0]); }
  LocationAttr getCaller() const { return cast<LocationAttr>(attributeParams()[1]); }
};

struct FusedLoc : TermOf<FusedLoc, LocationAttr> {
  static const TermDef def;
  /// `locations` holds LocationAttrs. Unknown and repeated ones are dropped and fused ones with the
  /// same metadata are flattened, so the result may be of another kind.
  static LocationAttr get(Context &context, List<Attribute> locations, Attribute metadata = {});

  /// Null if there is none.
  Attribute getMetadata() const { return attributeParams()[0]; }
  List<Attribute> getLocations() const { return attributeParams().dropFront(); }
};

} // namespace abies
