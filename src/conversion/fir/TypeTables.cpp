#include "conversion/fir/TypeTables.h"

#include "conversion/fir/Aggregates.h"
#include "conversion/lowering/Names.h"
#include "target/c/Printer.h"

namespace abies::lowering {
namespace {

/// The items between one pair of braces, or the arguments of one macro.
class Row {
public:
  Row(FunctionLowering &lowering, fir::RecordType type, const Lowered &value)
      : lowering(lowering), b(lowering.b), type(type), value(value) {}

  /// Leaves out a null value.
  void add(std::string_view member, Value item) {
    if (!item)
      return;
    members.push_back(b.text(member));
    items.push_back(item);
  }
  void addNumber(std::string_view member, std::string_view field) {
    add(member, getNumber(field) ? b.index(getNumber(field)) : Value());
  }
  Value finish(Type result, std::string_view macro = "") {
    const Value row = macro.empty() ? b.aggregate(result, items) : callMacro(macro, items, result);
    row.getDefiningOp()->setAttr(c::kDesignatorsAttr, ArrayAttr::get(b.getContext(), members));
    return row;
  }

  // These read a field of flang's record. One that is missing counts as zero.

  int64_t getNumber(std::string_view field) const {
    const Value number = get(field).value;
    return number ? constantOf(number).value_or(0) : 0;
  }
  /// The enumerator that a field holds. `names` start at `first`.
  Value getEnumerator(std::string_view field, List<std::string_view> names, int64_t first) const {
    const auto index = static_cast<size_t>(getNumber(field) - first);
    return index < names.size() ? spell(names[index]) : b.index(getNumber(field));
  }
  Row getRecord(std::string_view field) const {
    const int index = type ? type.findField(field) : -1;
    return {lowering, dyn_cast<fir::RecordType>(index < 0 ? Type() : type.getFieldType(index)),
            get(field)};
  }
  /// What a pointer, a C_PTR or a C_FUNPTR points to, or null.
  Value getTarget(std::string_view field) const {
    const Box *box = get(field).box;
    const Value target = stripCasts(box ? box->base : getRecord(field).get("__address").value);
    return isa<emitc::LiteralOp, emitc::ConstantOp>(target.getDefiningOp()) ? Value() : target;
  }
  /// The macro applied to a pointer's target, or null if it has none.
  Value getLink(std::string_view field, std::string_view macro = "ABIES_LINK") const {
    const Value target = getTarget(field);
    return target ? callMacro(macro, {target}, b.types.voidPointer) : target;
  }
  Value getName() const { return getLink("name", "ABIES_NAME_OF"); }
  Value getList(std::string_view field) const {
    const Value target = getTarget(field);
    const Box *box = get(field).box;
    if (!target || !box || box->rank != 1)
      return spell("ABIES_NO_LIST");
    return callMacro("ABIES_LIST", {target, box->dimensions[0].extent}, b.types.voidPointer);
  }

  Value spell(std::string_view text) const { return b.literal(text, b.types.i32); }

private:
  Lowered get(std::string_view field) const {
    const int index = type && value.aggregate ? type.findField(field) : -1;
    return index < 0 ? Lowered() : extractMember(lowering, type, value, index);
  }
  Value callMacro(std::string_view macro, ValueRange arguments, Type result) const {
    return b.macro(macro, result, arguments);
  }

  FunctionLowering &lowering;
  CBuilder &b;
  fir::RecordType type;
  Lowered value;
  SmallVector<Attribute> members;
  SmallVector<Value> items;
};

std::string nameSpecial(int64_t which) {
  constexpr const char *names[] = {
      "ABIES_SCALAR_ASSIGNMENT", "ABIES_ELEMENTAL_ASSIGNMENT", "ABIES_READ_FORMATTED",
      "ABIES_READ_UNFORMATTED",  "ABIES_WRITE_FORMATTED",      "ABIES_WRITE_UNFORMATTED",
      "ABIES_ELEMENTAL_FINAL",   "ABIES_ASSUMED_RANK_FINAL",   "ABIES_SCALAR_FINAL"};
  const int64_t last = std::ssize(names);
  if (which > last)
    return "(ABIES_SCALAR_FINAL + " + std::to_string(which - last) + ")";
  return which > 0 ? names[which - 1] : "0";
}

Value writeValue(Row &row, Type result) {
  constexpr std::string_view genres[] = {"ABIES_VALUE_DEFERRED", "ABIES_VALUE_EXPLICIT",
                                         "ABIES_VALUE_LEN_PARAMETER"};
  row.add("", row.getEnumerator("genre", genres, 1));
  row.add("", row.spell(std::to_string(row.getNumber("value"))));
  return row.finish(result);
}

Value writeComponent(Row &row, Type result) {
  constexpr std::string_view genres[] = {"ABIES_COMPONENT_DATA", "ABIES_COMPONENT_POINTER",
                                         "ABIES_COMPONENT_ALLOCATABLE"};
  constexpr std::string_view categories[] = {"ABIES_CATEGORY_INTEGER",   "ABIES_CATEGORY_UNSIGNED",
                                             "ABIES_CATEGORY_REAL",      "ABIES_CATEGORY_COMPLEX",
                                             "ABIES_CATEGORY_CHARACTER", "ABIES_CATEGORY_LOGICAL",
                                             "ABIES_CATEGORY_DERIVED"};
  row.add("", row.getName());
  row.add("", row.getEnumerator("genre", genres, 1));
  row.add("", row.getEnumerator("category", categories, 0));
  for (const char *name : {"kind", "rank", "offset"})
    row.addNumber(name, name);
  if (Row length = row.getRecord("characterlen"); length.getNumber("genre") > 1)
    row.add("character_length", writeValue(length, result));
  row.add("derived", row.getLink("derived"));
  row.add("length_values", row.getLink("lenvalue"));
  row.add("bounds", row.getLink("bounds"));
  row.add("initialization", row.getTarget("initialization"));
  return row.finish(result);
}

Value writeProcedureComponent(Row &row, Type result) {
  row.add("", row.getName());
  row.addNumber("offset", "offset");
  row.add("initialization", row.getTarget("initialization"));
  return row.finish(result);
}

Value writeBinding(Row &row, Type result) {
  const Value procedure = row.getTarget("proc");
  // Nothing reads a binding's name.
  row.add("", procedure ? procedure : row.spell("NULL"));
  return row.finish(result);
}

Value writeSpecial(Row &row, Type result) {
  row.add("", row.spell(nameSpecial(row.getNumber("which"))));
  row.addNumber("descriptor_arguments", "isargdescriptorset");
  row.addNumber("type_bound", "istypebound");
  row.addNumber("special_case", "specialcaseflag");
  row.add("procedure", row.getTarget("proc"));
  return row.finish(result);
}

Value writeType(Row &row, Type result) {
  for (const char *list : {"component", "procptr", "binding", "special"})
    row.add("", row.getList(list));
  row.add("name", row.getName());
  row.add("size", row.spell(std::to_string(row.getNumber("sizeinbytes"))));
  row.add("uninstantiated", row.getLink("uninstantiated"));
  if (row.getTarget("kindparameter"))
    row.add("kind_parameters", row.getList("kindparameter"));
  std::string specials;
  for (int which = 1; which < 32; ++which)
    if (row.getNumber("specialbitset") >> which & 1)
      specials += (specials.empty() ? "1u << " : " | 1u << ") + nameSpecial(which);
  if (!specials.empty())
    row.add("special_set", row.spell(specials));
  row.addNumber("has_parent", "hasparent");
  row.addNumber("no_initialization", "noinitializationneeded");
  row.addNumber("no_destruction", "nodestructionneeded");
  row.addNumber("no_finalization", "nofinalizationneeded");
  row.addNumber("no_defined_assignment", "nodefinedassignment");
  return row.finish(result, "ABIES_TYPE");
}

struct TableForm {
  /// The names of flang's record and of the runtime's struct.
  std::string_view record, cType;
  Value (*write)(Row &, Type);
};

constexpr TableForm tableForms[] = {
    {"derivedtype", "abies_type_info", writeType},
    {"component", "abies_component", writeComponent},
    {"procptrcomponent", "abies_procedure_component", writeProcedureComponent},
    {"binding", "abies_binding", writeBinding},
    {"specialbinding", "abies_special_binding", writeSpecial},
    {"value", "abies_type_value", writeValue},
};

int64_t countRows(Type type) {
  const auto array = dyn_cast<fir::SequenceType>(type);
  // Each row is written out, so a few words of IR must not stand for very many.
  constexpr int64_t most = 100'000;
  int64_t count = 1;
  for (const int64_t extent : array ? array.getShape() : List<int64_t>())
    count = extent > 0 && extent <= most && count * extent <= most ? count * extent : 0;
  return count;
}

const TableForm *findForm(fir::GlobalOp global) {
  const auto record = dyn_cast<fir::RecordType>(fir::unwrapSequence(global.getType()));
  if (!record || !flang::isTypeInfoRecord(record.getName()) || countRows(global.getType()) == 0)
    return nullptr;
  const auto *found =
      std::ranges::find(tableForms, getSourceName(record.getName()), &TableForm::record);
  return found == std::end(tableForms) ? nullptr : found;
}

} // namespace

Type findTableStruct(fir::GlobalOp global) {
  const TableForm *form = findForm(global);
  return form ? emitc::OpaqueType::get(global->getContext(), form->cType) : Type();
}

Value makeTableInitializer(FunctionLowering &lowering, fir::GlobalOp global, const Lowered &value) {
  const Type type = global.getType(), cType = findTableStruct(global);
  const bool isArray = isa<fir::SequenceType>(type);
  std::vector<Value> rows;
  for (int64_t index = 0; index < countRows(type); ++index) {
    Row row(lowering, cast<fir::RecordType>(fir::unwrapSequence(type)),
            isArray ? extractMember(lowering, type, value, index) : value);
    rows.push_back(findForm(global)->write(row, cType));
  }
  return isArray ? lowering.b.aggregate(emitc::ArrayType::get({std::ssize(rows)}, cType), rows)
                 : rows.front();
}

} // namespace abies::lowering
