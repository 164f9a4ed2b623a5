// The syntax of data layout attributes.
#include "abies/dialects/DLTI.h"

#include "dialects/common/Declaring.h"

namespace abies::dlti {
namespace {

/// A key, `separator` and a value. Null on failure.
DataLayoutEntryAttr parseKeyAndValue(AsmParser &parser, std::string_view separator) {
  const TextPosition start = parser.getPosition();
  const Attribute key = parser.parseAttribute();
  if (key && !isa<TypeAttr, StringAttr>(key)) {
    parser.emitError(start) << "expected a type or a quoted string";
    return {};
  }
  const Attribute value = key && parser.expect(separator) ? parser.parseAttribute() : Attribute();
  return value ? DataLayoutEntryAttr::get(key, value) : DataLayoutEntryAttr();
}

Term parseEntry(AsmParser &parser) {
  const Term entry = parser.expect("<") ? parseKeyAndValue(parser, ",") : Term();
  return entry && parser.expect(">") ? entry : Term();
}

void printEntry(AsmPrinter &printer, Term term) {
  const auto entry = cast<DataLayoutEntryAttr>(term);
  printer << '<' << entry.getKey() << ", " << entry.getValue() << '>';
}

Term parseSpec(AsmParser &parser) {
  std::vector<Attribute> entries;
  const auto parseElement = [&]() -> bool {
    const TextPosition start = parser.getPosition();
    const Attribute element =
        parser.peek() == '#' ? parser.parseAttribute() : parseKeyAndValue(parser, "=");
    const auto entry = dyn_cast<DataLayoutEntryAttr>(element);
    if (!entry)
      return element && parser.emitError(start) << "expected a data layout entry";
    for (const Attribute earlier : entries)
      if (cast<DataLayoutEntryAttr>(earlier).getKey() == entry.getKey())
        return parser.emitError(start) << "repeated DLTI key: " << entry.getKey();
    entries.push_back(entry);
    return true;
  };
  if (!parser.parseDelimited("<", ">", parseElement))
    return {};
  return getTerm(parser.getContext(), DataLayoutSpecAttr::def, {.attributes = entries});
}

void printSpec(AsmPrinter &printer, Term term) {
  const List<Attribute> entries = cast<DataLayoutSpecAttr>(term).getEntries();
  printer << '<';
  printSeparated(printer, entries.size(), [&](size_t index) {
    const auto entry = cast<DataLayoutEntryAttr>(entries[index]);
    printer << entry.getKey() << " = " << entry.getValue();
  });
  printer << '>';
}

} // namespace

constinit const TermDef DataLayoutEntryAttr::def = {
    .name = "dlti.dl_entry",
    .summary = "The layout of one type, or one named property of the target.",
    .params = {{"key", ParamKind::Attribute}, {"value", ParamKind::Attribute}},
    .parse = parseEntry,
    .print = printEntry,
};

constinit const TermDef DataLayoutSpecAttr::def = {
    .name = "dlti.dl_spec",
    .summary = "A target's data layout.",
    .params = {{"entries", ParamKind::AttributeList}},
    .parse = parseSpec,
    .print = printSpec,
};

constinit const Dialect dialect = {
    .name = "dlti",
    .summary = "Data layouts.",
    .attributes = {&DataLayoutEntryAttr::def, &DataLayoutSpecAttr::def},
};

} // namespace abies::dlti
