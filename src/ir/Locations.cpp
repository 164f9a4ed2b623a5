// The location attributes, and the packing of a Location into 64 bits.
//
// A Location is 0 if unknown, a packed file position if its low bit is set, and otherwise the
// address of an attribute. Each location has just one of these forms, so equality is of bits.
#include "abies/ir/Locations.h"

#include "abies/ir/Context.h"
#include "support/Containers.h"
#include "support/SmallVector.h"

#include <bit>

namespace abies {
namespace {

// Lines of FIR can be very long, so the column gets almost as many bits as the line.
constexpr unsigned kFileBits = 16, kLineBits = 26, kColumnBits = 21;
constexpr unsigned kColumnShift = 1;
constexpr unsigned kLineShift = kColumnShift + kColumnBits;
constexpr unsigned kFileShift = kLineShift + kLineBits;
static_assert(kFileShift + kFileBits == 64);

bool isPacked(uint64_t bits) { return (bits & 1) != 0; }

uint32_t getField(uint64_t bits, unsigned shift, unsigned width) {
  return static_cast<uint32_t>(bits >> shift) & ((1U << width) - 1);
}

FilePosition unpack(Context &context, uint64_t bits) {
  return {context.getFileName(getField(bits, kFileShift, kFileBits)),
          getField(bits, kLineShift, kLineBits), getField(bits, kColumnShift, kColumnBits)};
}

uint64_t toBits(Attribute attribute) { return std::bit_cast<uintptr_t>(attribute.getStorage()); }

Attribute fromBits(uint64_t bits) {
  return Attribute(std::bit_cast<const TermStorage *>(static_cast<uintptr_t>(bits)));
}

/// Aliases can share one location many times over, hence `seen`.
FilePosition findPosition(Attribute location, HashSet<Attribute> &seen) {
  if (const auto position = dyn_cast<FileLineColLoc>(location))
    return {position.getFile().getValue(), position.getLine(), position.getColumn()};
  if (!seen.insert(location).second)
    return {};
  const auto fused = dyn_cast<FusedLoc>(location);
  for (const Attribute inner : fused ? fused.getLocations() : location.attributeParams())
    if (isa<LocationAttr>(inner))
      if (const FilePosition position = findPosition(inner, seen))
        return position;
  return {};
}

std::string_view aliasLocation(Term) { return "loc"; }

} // namespace

Location Location::get(Context &context, std::string_view file, uint32_t line, uint32_t column) {
  return get(context, context.internFile(file), line, column);
}

Location Location::get(Context &context, uint32_t file, uint32_t line, uint32_t column) {
  if ((file >> kFileBits | line >> kLineBits | column >> kColumnBits) == 0)
    return Location(uint64_t{file} << kFileShift | uint64_t{line} << kLineShift |
                    uint64_t{column} << kColumnShift | 1);
  const StringAttr name = StringAttr::get(context, context.getFileName(file));
  return Location(toBits(FileLineColLoc::get(name, line, column)));
}

Location Location::fromAttribute(Attribute attribute) {
  assert(isa<LocationAttr>(attribute));
  if (isa<UnknownLoc>(attribute))
    return {};
  if (const auto position = dyn_cast<FileLineColLoc>(attribute); position && !position.isRange())
    return get(attribute.getContext(), position.getFile().getValue(), position.getLine(),
               position.getColumn());
  return Location(toBits(attribute));
}

Attribute Location::toAttribute(Context &context) const {
  if (isUnknown())
    return UnknownLoc::get(context);
  if (!isPacked(bits))
    return fromBits(bits);
  const auto [file, line, column] = unpack(context, bits);
  return FileLineColLoc::get(StringAttr::get(context, file), line, column);
}

FilePosition Location::getPosition(Context &context) const {
  if (isUnknown())
    return {};
  if (isPacked(bits))
    return unpack(context, bits);
  HashSet<Attribute> seen;
  return findPosition(fromBits(bits), seen);
}

bool LocationAttr::classof(Term term) {
  return isa<FileLineColLoc, UnknownLoc, NameLoc, CallSiteLoc, FusedLoc>(term);
}

constinit const TermDef UnknownLoc::def = {
    .name = "builtin.unknown_loc",
    .summary = "No known place: `loc(unknown)`.",
    .aliasStem = aliasLocation,
};

constinit const TermDef FileLineColLoc::def = {
    .name = "builtin.file_line_range",
    .summary = "A position or a range in a file: `loc(\"a.f90\":3:7 to 4:1)`.",
    .params = {{"file", ParamKind::Attribute},
               {"line", ParamKind::Integer},
               {"column", ParamKind::Integer},
               {"endLine", ParamKind::Integer},
               {"endColumn", ParamKind::Integer}},
    .aliasStem = aliasLocation,
};

constinit const TermDef NameLoc::def = {
    .name = "builtin.name_loc",
    .summary = "A name for another location: `loc(\"name\"(child))`.",
    .params = {{"name", ParamKind::Attribute}, {"child", ParamKind::Attribute}},
    .aliasStem = aliasLocation,
};

NameLoc NameLoc::get(StringAttr name, LocationAttr child) {
  Context &context = name.getContext();
  return make(context, {.attributes = {name, child ? child : UnknownLoc::get(context)}});
}

constinit const TermDef CallSiteLoc::def = {
    .name = "builtin.call_site_loc",
    .summary = "A place in a callee, and the call: `loc(callsite(callee at caller))`.",
    .params = {{"callee", ParamKind::Attribute}, {"caller", ParamKind::Attribute}},
    .aliasStem = aliasLocation,
};

constinit const TermDef FusedLoc::def = {
    .name = "builtin.fused_loc",
    .summary = "Several places as one: `loc(fused<metadata>[first, second])`.",
    .params = {{"metadata", ParamKind::Attribute, true}, {"locations", ParamKind::AttributeList}},
    .aliasStem = aliasLocation,
};

LocationAttr FusedLoc::get(Context &context, List<Attribute> locations, Attribute metadata) {
  SmallVector<Attribute> params = {metadata};
  HashSet<Attribute> seen;
  const auto add = [&](Attribute location) {
    if (seen.insert(location).second)
      params.push_back(location);
  };
  for (const Attribute location : locations) {
    const auto fused = dyn_cast<FusedLoc>(location);
    if (fused && fused.getMetadata() == metadata)
      std::for_each(fused.getLocations().begin(), fused.getLocations().end(), add);
    else if (!isa<UnknownLoc>(location))
      add(location);
  }

  if (params.size() == 1)
    params.push_back(UnknownLoc::get(context));
  if (params.size() == 2 && !metadata)
    return cast<LocationAttr>(params[1]);
  return make(context, {.attributes = params});
}

} // namespace abies
