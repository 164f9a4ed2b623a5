// The syntax of constructs. An operation takes each clause of the table whose operands or attribute
// it declares: first the plain ones, in any order, then those that name arguments of its region.
#include "abies/ir/Syntax.h"
#include "abies/ir/BuiltinTypes.h"
#include "dialects/omp/Attributes.h"

namespace abies::omp {
namespace {

enum class Form : uint8_t {
  /// `nowait`
  Flag,
  /// `safelen(4)`, `proc_bind(close)`, `mapper(@name)`
  Integer,
  Keyword,
  Symbol,
  /// `if(%a)`, `bounds(%a, %b)`
  Untyped,
  /// `nontemporal(%a, %b : t, u)`, `grainsize(strict, %a : t)`
  Typed,
  /// `depend(taskdependin -> %a : t, ...)`, `copyprivate(%a -> @copy : t, ...)`
  Depend,
  Copyprivate,
  /// `linear(%a = %step : t, ...)`, `aligned(%a : t -> 32 : i64, ...)`, `allocate(%a : t -> %b : u,
  /// ...)`
  Linear,
  Aligned,
  Allocate,
  /// `num_teams(%a : t to %b : t)`, `order(reproducible:concurrent)`
  Range,
  Order,
  /// `schedule(dynamic = %a : t, monotonic, simd)`
  Schedule,
  /// `var_ptr(%a : t, u)`, `members(%a, %b : [0], [1, 0] : t, u)`
  Variable,
  Members,
};

/// `group` names operands and `attribute` an attribute; `other` is a second of either.
struct Clause {
  std::string_view keyword;
  Form form;
  std::string_view group, attribute = {}, other = {};
};

constexpr Clause clauses[] = {
    {"var_ptr", Form::Variable, "var_ptr", "var_type"},
    {"map_clauses", Form::Keyword, {}, "map_type"},
    {"capture", Form::Keyword, {}, "map_capture_type"},
    {"var_ptr_ptr", Form::Typed, "var_ptr_ptr"},
    {"mapper", Form::Symbol, {}, "mapper_id"},
    {"members", Form::Members, "members", "members_index"},
    {"bounds", Form::Untyped, "bounds"},
    {"lower_bound", Form::Typed, "lower_bound"},
    {"upper_bound", Form::Typed, "upper_bound"},
    {"extent", Form::Typed, "extent"},
    {"stride", Form::Typed, "stride"},
    {"start_idx", Form::Typed, "start_idx"},

    {"cancellation_construct_type", Form::Keyword, {}, "cancel_directive"},
    {"aligned", Form::Aligned, "aligned_vars", "alignments"},
    {"allocate", Form::Allocate, "allocate_vars", {}, "allocator_vars"},
    {"ompx_bare", Form::Flag, {}, "bare"},
    {"bind", Form::Keyword, {}, "bind_kind"},
    {"copyprivate", Form::Copyprivate, "copyprivate_vars", "copyprivate_syms"},
    {"depend", Form::Depend, "depend_vars", "depend_kinds"},
    {"device", Form::Typed, "device"},
    {"dist_schedule_static", Form::Flag, {}, "dist_schedule_static"},
    {"dist_schedule_chunk_size", Form::Typed, "dist_schedule_chunk_size"},
    {"inclusive", Form::Typed, "inclusive_vars"},
    {"exclusive", Form::Typed, "exclusive_vars"},
    {"filter", Form::Typed, "filtered_thread_id"},
    {"final", Form::Untyped, "final"},
    {"grainsize", Form::Typed, "grainsize", "grainsize_mod"},
    {"if", Form::Untyped, "if_expr"},
    {"is_device_ptr", Form::Typed, "is_device_ptr_vars"},
    {"linear", Form::Linear, "linear_vars", {}, "linear_step_vars"},
    {"map_entries", Form::Typed, "map_vars"},
    {"mergeable", Form::Flag, {}, "mergeable"},
    {"nogroup", Form::Flag, {}, "nogroup"},
    {"nontemporal", Form::Typed, "nontemporal_vars"},
    {"nowait", Form::Flag, {}, "nowait"},
    {"num_tasks", Form::Typed, "num_tasks", "num_tasks_mod"},
    {"num_teams", Form::Range, "num_teams_upper", {}, "num_teams_lower"},
    {"num_threads", Form::Typed, "num_threads"},
    {"order", Form::Order, {}, "order", "order_mod"},
    {"ordered", Form::Integer, {}, "ordered"},
    {"par_level_simd", Form::Flag, {}, "par_level_simd"},
    {"priority", Form::Typed, "priority"},
    {"proc_bind", Form::Keyword, {}, "proc_bind_kind"},
    {"safelen", Form::Integer, {}, "safelen"},
    {"schedule", Form::Schedule, "schedule_chunk", "schedule_kind", "schedule_mod"},
    {"simdlen", Form::Integer, {}, "simdlen"},
    {"thread_limit", Form::Typed, "thread_limit"},
    {"untied", Form::Flag, {}, "untied"},
    {"detach", Form::Typed, "event_handle"},
};

const AttrSpec *findAttribute(const OpDef &def, std::string_view name) {
  const auto *found = std::ranges::find(def.attributes, name, &AttrSpec::name);
  return found == def.attributes.end() ? nullptr : found;
}

bool takes(const OpDef &def, const Clause &clause) {
  if (clause.group.empty())
    return findAttribute(def, clause.attribute) != nullptr;
  return findGroup(def, clause.group) >= 0 && (clause.group != "map_vars" || &def != &targetDef);
}

const EnumDef &getSpellings(const TermDef &def) {
  return &def == &mapFlagsDef ? mapClauses : getCases(def);
}

//===-- Parsing ---------------------------------------------------------------------------------//

class ConstructParser {
public:
  ConstructParser(AsmParser &parser, OpState &state)
      : parser(parser), state(state), def(*state.info->def), context(parser.getContext()),
        groups(def.operands.size()) {}

  bool run();

private:
  bool parseClause(const Clause &clause);
  bool parseContents(const Clause &clause);
  bool parseItem(const Clause &clause, std::vector<Attribute> &entries);
  bool parseSchedule(const Clause &clause);
  bool parseMembers(const Clause &clause);
  bool parseMapping(const MappingClause &clause);

  Attribute parseKeyword(const TermDef &kind);
  bool parseKeywordInto(std::string_view attribute) {
    return add(attribute, parseKeyword(*findAttribute(def, attribute)->constraint.kind));
  }
  /// `%a, %b : t, u`, or the part from the colon on.
  bool parseTyped(std::string_view group);
  bool parseTypes(List<UnresolvedOperand> operands, std::string_view group);
  bool parseOneTyped(std::string_view group);

  bool add(std::string_view name, Attribute value) {
    if (value)
      state.addAttribute(name, value);
    return static_cast<bool>(value);
  }
  std::vector<Value> &valuesOf(std::string_view group) { return groups[findGroup(def, group)]; }
  Type getBoundsType() { return Type(getTerm(context, **dialect.types.begin()).getStorage()); }

  AsmParser &parser;
  OpState &state;
  const OpDef &def;
  Context &context;
  std::vector<std::vector<Value>> groups;
  std::vector<RegionArgument> arguments;
};

Attribute ConstructParser::parseKeyword(const TermDef &kind) {
  int64_t value = 0;
  if (!parser.parseEnum(getSpellings(kind), value))
    return {};
  return Attribute(getTerm(context, kind, {.integers = {value}}).getStorage());
}

bool ConstructParser::parseTypes(List<UnresolvedOperand> operands, std::string_view group) {
  std::vector<Type> types;
  return parser.expect(":") && parser.parseTypeList(types) &&
         parser.resolve(operands, types, valuesOf(group));
}

bool ConstructParser::parseTyped(std::string_view group) {
  std::vector<UnresolvedOperand> operands;
  return parser.parseOperandList(operands) && parseTypes(operands, group);
}

bool ConstructParser::parseOneTyped(std::string_view group) {
  UnresolvedOperand operand;
  const Type type =
      parser.parseOperand(operand) && parser.expect(":") ? parser.parseType() : Type();
  return type && parser.resolve(operand, type, valuesOf(group));
}

bool ConstructParser::parseItem(const Clause &clause, std::vector<Attribute> &entries) {
  if (clause.form == Form::Depend)
    return entries.emplace_back(parseKeyword(dependKindDef)) && parser.expect("->") &&
           parseOneTyped(clause.group);
  if (clause.form == Form::Aligned)
    return parseOneTyped(clause.group) && parser.expect("->") &&
           entries.emplace_back(parser.parseAttribute());
  if (clause.form == Form::Allocate)
    return parseOneTyped(clause.other) && parser.expect("->") && parseOneTyped(clause.group);

  UnresolvedOperand variable, step;
  if (!parser.parseOperand(variable))
    return false;
  if (clause.form == Form::Linear) {
    if (!parser.expect("=") || !parser.parseOperand(step) ||
        !parser.resolve(step, IntegerType::get(context, 32), valuesOf(clause.other)))
      return false;
  } else if (parser.accept("->")) {
    const StringAttr name = parser.parseSymbolName();
    if (!name)
      return false;
    entries.push_back(SymbolRefAttr::get(name));
  }
  const Type type = parser.expect(":") ? parser.parseType() : Type();
  return type && parser.resolve(variable, type, valuesOf(clause.group));
}

bool ConstructParser::parseSchedule(const Clause &clause) {
  if (!parseKeywordInto(clause.attribute) || (parser.accept("=") && !parseOneTyped(clause.group)))
    return false;
  if (!parser.accept(","))
    return true;
  if (parser.peekKeyword() != "simd") {
    if (!parseKeywordInto(clause.other))
      return false;
    if (!parser.accept(","))
      return true;
  }
  return parser.expect("simd") && add("schedule_simd", UnitAttr::get(context));
}

bool ConstructParser::parseMembers(const Clause &clause) {
  std::vector<UnresolvedOperand> operands;
  std::vector<Attribute> paths;
  const auto parsePath = [&] {
    return static_cast<bool>(paths.emplace_back(parser.parseAttribute()));
  };
  return parser.parseOperandList(operands) && parser.expect(":") &&
         parser.parseCommaSeparated(parsePath) &&
         add(clause.attribute, ArrayAttr::get(context, paths)) &&
         parseTypes(operands, clause.group);
}

bool ConstructParser::parseContents(const Clause &clause) {
  switch (clause.form) {
  case Form::Integer:
    return add(clause.attribute, parser.parseAttribute(IntegerType::get(context, 64)));
  case Form::Keyword:
    return parseKeywordInto(clause.attribute);
  case Form::Symbol:
    return add(clause.attribute, parser.parseAttribute());
  case Form::Untyped: {
    std::vector<UnresolvedOperand> operands;
    const Type type = clause.group == "bounds" ? getBoundsType() : IntegerType::get(context, 1);
    return parser.parseOperandList(operands) &&
           parser.resolve(operands, std::vector<Type>(operands.size(), type),
                          valuesOf(clause.group));
  }
  case Form::Typed:
    if (!clause.attribute.empty() && parser.peek() != '%' &&
        !(parseKeywordInto(clause.attribute) && parser.expect(",")))
      return false;
    return parseTyped(clause.group);
  case Form::Range:
    return (parser.peek() != '%' || parseOneTyped(clause.other)) && parser.expect("to") &&
           parseOneTyped(clause.group);
  case Form::Order:
    return (parser.peekKeyword() == "concurrent" ||
            (parseKeywordInto(clause.other) && parser.expect(":"))) &&
           parseKeywordInto(clause.attribute);
  case Form::Schedule:
    return parseSchedule(clause);
  case Form::Variable: {
    const Type type =
        parseOneTyped(clause.group) && parser.expect(",") ? parser.parseType() : Type();
    return type && add(clause.attribute, TypeAttr::get(type));
  }
  case Form::Members:
    return parseMembers(clause);
  default:
    std::vector<Attribute> entries;
    return parser.parseCommaSeparated([&] { return parseItem(clause, entries); }) &&
           (entries.empty() || add(clause.attribute, ArrayAttr::get(context, entries)));
  }
}

bool ConstructParser::parseClause(const Clause &clause) {
  if (clause.form == Form::Flag)
    return add(clause.attribute, UnitAttr::get(context));
  return parser.expect("(") && parseContents(clause) && parser.expect(")");
}

// `(` (`mod` `:` keyword `,`)? (`byref`? symbol? operand `->` argument (`[` `map_idx` `=` n `]`)?)+
// `:` types `)`
bool ConstructParser::parseMapping(const MappingClause &clause) {
  std::vector<UnresolvedOperand> operands;
  std::vector<Attribute> symbols;
  std::vector<int64_t> byReference, maps;
  const size_t first = arguments.size();
  const auto parseEntry = [&] {
    byReference.push_back(!clause.byReference.empty() && parser.accept("byref"));
    if (!clause.symbols.empty() && !symbols.emplace_back(parser.parseAttribute()))
      return false;
    maps.push_back(-1);
    return parser.parseOperand(operands.emplace_back()) && parser.expect("->") &&
           parser.parseArgument(arguments.emplace_back(), false, false) &&
           (!parser.accept("[") || (parser.expect("map_idx") && parser.expect("=") &&
                                    parser.parseInteger(maps.back()) && parser.expect("]")));
  };
  if (!parser.expect("("))
    return false;
  if (clause.keyword == "reduction" && parser.accept("mod") &&
      !(parser.expect(":") && parseKeywordInto("reduction_mod") && parser.expect(",")))
    return false;
  if (!parser.parseCommaSeparated(parseEntry) || !parseTypes(operands, clause.group) ||
      !parser.expect(")"))
    return false;

  for (size_t index = 0; index < operands.size(); ++index)
    arguments[first + index].type = valuesOf(clause.group)[index].getType();
  if (!symbols.empty())
    add(clause.symbols, ArrayAttr::get(context, symbols));
  if (!clause.byReference.empty())
    add(clause.byReference, DenseArrayAttr::get(IntegerType::get(context, 1), byReference));
  if (std::ranges::max(maps) >= 0)
    add("private_maps", DenseArrayAttr::get(IntegerType::get(context, 64), maps));
  if (clause.keyword == "private" && parser.accept("private_barrier"))
    add("private_needs_barrier", UnitAttr::get(context));
  return true;
}

bool ConstructParser::run() {
  std::vector<const Clause *> seen;
  while (true) {
    const Clause *clause = std::ranges::find(clauses, parser.peekKeyword(), &Clause::keyword);
    if (clause == std::end(clauses) || !takes(def, *clause))
      break;
    if (std::ranges::count(seen, clause))
      return parser.emitError() << "the clause '" << clause->keyword << "' is given twice";
    seen.push_back(clause);
    if (!parser.expect(clause->keyword) || !parseClause(*clause))
      return false;
  }
  for (const MappingClause &clause : mappingClauses)
    if (hasMappingClause(def, clause) && parser.accept(clause.keyword) && !parseMapping(clause))
      return false;
  for (const std::vector<Value> &group : groups) {
    state.operands.insert(state.operands.end(), group.begin(), group.end());
    state.groupSizes.push_back(static_cast<uint32_t>(group.size()));
  }

  if (&def == &mapBoundsDef)
    state.resultTypes = {getBoundsType()};
  if (&def == &mapInfoDef &&
      !(parser.expect("->") && state.resultTypes.emplace_back(parser.parseType())))
    return false;
  return (def.regions.size() == 0 || parser.parseRegion(state.addRegion(), arguments)) &&
         parser.parseOptionalAttrDict(state.attributes);
}

//===-- Printing --------------------------------------------------------------------------------//

void printKeyword(AsmPrinter &printer, Attribute keyword) {
  printer.printEnum(getSpellings(keyword.getDef()), keyword.integerParams()[0]);
}

void printTyped(AsmPrinter &printer, ValueRange values) {
  printer << values << " : ";
  printer.printTypesOf(values);
}

void printItem(AsmPrinter &printer, Operation *op, const Clause &clause, size_t index) {
  const Value variable = getClause(op, clause.group)[index];
  const ArrayAttr entries =
      clause.attribute.empty() ? ArrayAttr() : op->getAttr<ArrayAttr>(clause.attribute);
  if (clause.form == Form::Depend)
    printer << getKeyword(entries[index]) << " -> ";
  if (clause.form == Form::Allocate) {
    printTyped(printer, {getClause(op, clause.other)[index]});
    printer << " -> ";
  }
  printer << variable;
  if (clause.form == Form::Linear)
    printer << " = " << getClause(op, clause.other)[index];
  if (clause.form == Form::Copyprivate && entries)
    printer << " -> " << entries[index];
  printer << " : " << variable.getType();
  if (clause.form == Form::Aligned)
    printer << " -> " << entries[index];
}

void printSchedule(AsmPrinter &printer, Operation *op, const Clause &clause) {
  printer << getKeyword(op->getAttr(clause.attribute));
  if (const ValueRange chunk = getClause(op, clause.group); !chunk.empty())
    printTyped(printer << " = ", chunk);
  if (const Attribute modifier = op->getAttr(clause.other))
    printer << ", " << getKeyword(modifier);
  printer << (op->getAttr("schedule_simd") ? ", simd" : "");
}

void printContents(AsmPrinter &printer, Operation *op, const Clause &clause, Attribute attribute) {
  const ValueRange values = getClause(op, clause.group);
  switch (clause.form) {
  case Form::Integer:
  case Form::Symbol:
    return printer.printWithoutType(attribute);
  case Form::Order:
    if (const Attribute modifier = op->getAttr(clause.other))
      printer << getKeyword(modifier) << ':';
    [[fallthrough]];
  case Form::Keyword:
    return printKeyword(printer, attribute);
  case Form::Untyped:
    return printer.print(values);
  case Form::Typed:
    if (attribute)
      printer << getKeyword(attribute) << ", ";
    return printTyped(printer, values);
  case Form::Range:
    if (!getClause(op, clause.other).empty())
      printTyped(printer, getClause(op, clause.other));
    return printTyped(printer << " to ", values);
  case Form::Schedule:
    return printSchedule(printer, op, clause);
  case Form::Variable:
    printTyped(printer, values);
    printer << ", " << attribute;
    return;
  case Form::Members:
    printer << values << " : ";
    for (size_t index = 0; attribute && index < cast<ArrayAttr>(attribute).size(); ++index)
      printer << (index > 0 ? ", " : "") << cast<ArrayAttr>(attribute)[index];
    printer << (attribute ? " : " : "[] : ");
    return printer.printTypesOf(values);
  default:
    for (size_t index = 0; index < values.size(); ++index)
      printItem(printer << (index > 0 ? ", " : ""), op, clause, index);
  }
}

void printMapping(AsmPrinter &printer, Operation *op, const MappingClause &clause) {
  const ValueRange values = getClause(op, clause.group),
                   arguments = getClauseArguments(op, clause.group);
  const auto entryOf = [&](std::string_view list, size_t index, int64_t otherwise) {
    const auto entries = list.empty() ? DenseArrayAttr() : op->getAttr<DenseArrayAttr>(list);
    return entries ? entries.getValues()[index] : otherwise;
  };
  const bool isPrivate = clause.keyword == "private";
  printer << ' ' << clause.keyword << '(';
  if (const Attribute modifier = op->getAttr("reduction_mod");
      modifier && clause.keyword == "reduction")
    printer << "mod: " << getKeyword(modifier) << ", ";
  for (size_t index = 0; index < values.size(); ++index) {
    printer << (index > 0 ? ", " : "") << (entryOf(clause.byReference, index, 0) ? "byref " : "");
    if (!clause.symbols.empty())
      printer << op->getAttr<ArrayAttr>(clause.symbols)[index] << ' ';
    printer << values[index] << " -> " << arguments[index];
    if (const int64_t map =
            entryOf(isPrivate && isa<TargetOp>(op) ? "private_maps" : "", index, -1);
        map >= 0)
      printer << " [map_idx=" << map << ']';
  }
  printer << " : ";
  printer.printTypesOf(values);
  printer << (isPrivate && op->getAttr("private_needs_barrier") ? ") private_barrier" : ")");
}

} // namespace

bool parseConstruct(AsmParser &parser, OpState &state) {
  return ConstructParser(parser, state).run();
}

void printConstruct(AsmPrinter &printer, Operation *op) {
  std::vector<std::string_view> elided = {"operandSegmentSizes"};
  for (const Clause &clause : clauses) {
    if (!takes(op->getDef(), clause))
      continue;
    const Attribute attribute =
        clause.attribute.empty() ? Attribute() : op->getAttr(clause.attribute);
    const bool goesByAttribute = clause.group.empty() || clause.form == Form::Schedule;
    if (goesByAttribute ? !attribute : getClause(op, clause.group).empty())
      continue;
    elided.insert(elided.end(), {clause.attribute, clause.other});
    if (clause.form == Form::Schedule)
      elided.emplace_back("schedule_simd");
    printer << ' ' << clause.keyword;
    if (clause.form == Form::Flag)
      continue;
    printContents(printer << '(', op, clause, attribute);
    printer << ')';
  }
  for (const MappingClause &clause : mappingClauses) {
    if (!hasMappingClause(op->getDef(), clause) || getClause(op, clause.group).empty())
      continue;
    printMapping(printer, op, clause);
    elided.insert(elided.end(), {clause.symbols, clause.byReference});
    if (clause.keyword == "private")
      elided.insert(elided.end(), {"private_maps", "private_needs_barrier"});
    if (clause.keyword == "reduction")
      elided.emplace_back("reduction_mod");
  }
  if (isa<MapInfoOp>(op))
    printer << " -> " << op->getResult().getType();
  if (!op->getRegions().empty()) {
    printer << ' ';
    printer.printRegion(op->getRegion(), isa<SectionOp>(op));
  }
  printer.printAttrDict(op, elided);
}

//===-- Loop nests ------------------------------------------------------------------------------//

bool LoopNestOp::parse(AsmParser &parser, OpState &state) {
  Context &context = parser.getContext();
  std::vector<RegionArgument> counters;
  const auto parseCounter = [&] {
    return parser.parseArgument(counters.emplace_back(), false, false);
  };
  const Type type = parser.parseDelimited("(", ")", parseCounter) && parser.expect(":")
                        ? parser.parseType()
                        : Type();
  const auto parseBounds = [&](std::string_view lead) {
    std::vector<UnresolvedOperand> bounds;
    return parser.expect(lead) && parser.expect("(") && parser.parseOperandList(bounds) &&
           parser.expect(")") &&
           parser.resolve(bounds, std::vector(counters.size(), type), state.operands);
  };
  if (!type || !parseBounds("=") || !parseBounds("to"))
    return false;
  if (parser.accept("inclusive"))
    state.addAttribute("loop_inclusive", UnitAttr::get(context));
  if (!parseBounds("step"))
    return false;

  const Type i64 = IntegerType::get(context, 64);
  std::vector<int64_t> tiles;
  if (int64_t depth = 0; parser.accept("collapse")) {
    if (!parser.expect("(") || !parser.parseInteger(depth) || !parser.expect(")"))
      return false;
    state.addAttribute("collapse_num_loops", IntegerAttr::get(i64, depth));
  }
  if (parser.accept("tiles")) {
    if (!parser.parseDelimited("(", ")", [&] { return parser.parseInteger(tiles.emplace_back()); }))
      return false;
    state.addAttribute("tile_sizes", DenseArrayAttr::get(i64, tiles));
  }
  for (RegionArgument &counter : counters)
    counter.type = type;
  return parser.parseRegion(state.addRegion(), counters) &&
         parser.parseOptionalAttrDict(state.attributes);
}

void LoopNestOp::print(AsmPrinter &printer) const {
  printer << " (" << getCounters() << ") : " << getCounters()[0].getType() << " = (" << getFirsts()
          << ") to (" << getLimits() << (hasAttr("loop_inclusive") ? ") inclusive" : ")")
          << " step (" << getSteps() << ") ";
  if (const auto depth = attr<IntegerAttr>("collapse_num_loops"))
    printer << "collapse(" << depth.getInt() << ") ";
  printer.printRegion(op->getRegion(), false);
  printer.printAttrDict(op, {"collapse_num_loops", "loop_inclusive"});
}

} // namespace abies::omp
