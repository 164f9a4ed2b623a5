#include "rewrite/tool/Reference.h"

#include "support/Files.h"

#include <sys/stat.h>

namespace abies {
namespace {

constexpr std::string_view kNotice =
    "<!-- Written from the declarations by --write-dialect-reference. Do not edit. -->\n";

struct TraitName {
  Trait trait;
  std::string_view name, meaning;
};

constexpr TraitName kTraitNames[] = {
    {Trait::Terminator, "terminator", "Ends a block."},
    {Trait::Pure, "pure", "Touches no memory."},
    {Trait::ReadsOnly, "reads only", "Only reads memory."},
    {Trait::Allocates, "allocates", "Only makes new storage."},
    {Trait::RecursiveEffects, "recursive effects", "Has the effects of the operations inside it."},
    {Trait::ConstantLike, "constant", "Its result is its first attribute."},
    {Trait::Commutative, "commutative", "The order of its operands does not matter."},
    {Trait::IsolatedFromAbove, "isolated", "Its regions use no value defined outside it."},
    {Trait::Symbol, "symbol", "`sym_name` names it in the enclosing symbol table."},
    {Trait::SymbolTable, "symbol table", "Holds symbols."},
    {Trait::NoTerminator, "no terminator", "Its blocks need no terminator."},
    {Trait::GraphRegions, "graph regions", "In its regions a use may precede the definition."},
    {Trait::NoRegionArguments, "no region arguments", "Its entry blocks have no arguments."},
    {Trait::SameOperandsAndResultType, "one type", "All operands and results have one type."},
    {Trait::SameTypeOperands, "one operand type", "All operands have one type."},
};

/// In the order of ParamKind.
constexpr std::string_view kParamKindNames[] = {"type",    "types",    "attribute", "attributes",
                                                "integer", "integers", "keyword",   "string"};

std::string code(std::string_view text) { return "`" + std::string(text) + "`"; }

void appendItem(std::string &list, std::string_view item) {
  list.append(list.empty() ? "" : ", ").append(item);
}

/// Keeps Markdown from reading a type such as `!fir.ref<T>` as a tag, or `|` as a table's rule.
std::string escape(std::string_view text) {
  std::string escaped;
  bool inCode = false;
  for (const char character : text) {
    inCode = inCode != (character == '`');
    if (character == '|' || (!inCode && (character == '<' || character == '*')))
      escaped += '\\';
    escaped += character;
  }
  return escaped;
}

std::string_view describeArity(Arity arity) {
  if (arity == Arity::One)
    return "";
  return arity == Arity::Optional ? ", optional" : ", variadic";
}

std::string describeEnum(const EnumDef &enumeration) {
  std::string keywords;
  for (const EnumCase &each : enumeration.cases)
    appendItem(keywords, code(each.keyword));
  return (enumeration.separator.empty() ? "one of " : "any of ") + keywords;
}

std::string describeBlocks(const RegionSpec &region) {
  if (region.maxBlocks == UINT32_MAX)
    return region.minBlocks == 0 ? "any blocks"
                                 : std::to_string(region.minBlocks) + " or more blocks";
  const std::string most =
      std::to_string(region.maxBlocks) + (region.maxBlocks == 1 ? " block" : " blocks");
  return region.minBlocks == region.maxBlocks ? most
                                              : std::to_string(region.minBlocks) + " to " + most;
}

/// The page of one dialect.
class Page {
public:
  Page(Context &context, const Dialect &dialect);

  std::string text;

private:
  void addTerms(std::string_view heading, char sigil, std::initializer_list<const TermDef *> defs);
  void addOp(const OpEntry &entry);
  void addFacts(const OpEntry &entry);
  void addValues(std::string_view role, std::initializer_list<ValueSpec> specs);
  void addEntry(std::string_view name, std::string_view summary, std::string_view format);
  void addRow(std::string_view name, std::string_view role, Arity arity, std::string_view accepts);

  Context &context;
  bool inTable = false;
};

Page::Page(Context &context, const Dialect &dialect) : context(context) {
  text.append(kNotice).append("# The " + code(dialect.name) + " dialect\n\n");
  text.append(escape(dialect.summary)).append(" See the [key](README.md#key).\n");
  addTerms("Types", '!', dialect.types);
  addTerms("Attributes", '#', dialect.attributes);

  std::vector<OpEntry> ops(dialect.ops.begin(), dialect.ops.end());
  std::ranges::sort(ops, {}, [](const OpEntry &entry) { return entry.def->name; });
  if (!ops.empty())
    text += "\n## Operations\n";
  for (const OpEntry &entry : ops)
    addOp(entry);
}

void Page::addEntry(std::string_view name, std::string_view summary, std::string_view format) {
  text += "\n### " + code(name) + "\n\n" + escape(summary) + "\n";
  if (!format.empty())
    text.append("\n    ").append(name).append(" ").append(format).append("\n");
  inTable = false;
}

void Page::addRow(std::string_view name, std::string_view role, Arity arity,
                  std::string_view accepts) {
  if (!std::exchange(inTable, true))
    text += "\n| Name | Role | Accepts |\n| --- | --- | --- |\n";
  text.append("| " + code(name) + " | ").append(role).append(describeArity(arity));
  text.append(" | " + escape(accepts) + " |\n");
}

void Page::addTerms(std::string_view heading, char sigil,
                    std::initializer_list<const TermDef *> defs) {
  std::vector<const TermDef *> sorted = defs;
  std::ranges::sort(sorted, {}, &TermDef::name);
  if (!sorted.empty())
    text.append("\n## ").append(heading).append("\n");
  for (const TermDef *def : sorted) {
    // Builtin terms have syntax of their own, with no sigil.
    const std::string prefix = def->name.starts_with("builtin.") ? "" : std::string(1, sigil);
    addEntry(prefix + std::string(def->name), def->summary, def->format);
    for (const ParamSpec &param : def->params) {
      addRow(param.name, "parameter", param.optional ? Arity::Optional : Arity::One,
             param.enumeration ? describeEnum(*param.enumeration)
                               : std::string(kParamKindNames[static_cast<size_t>(param.kind)]));
    }
  }
}

void Page::addValues(std::string_view role, std::initializer_list<ValueSpec> specs) {
  for (const ValueSpec &spec : specs) {
    std::string accepts(spec.constraint.summary);
    if (spec.typeFrom)
      accepts += (spec.transform ? "; follows from " : "; the type of ") + code(spec.typeFrom);
    addRow(spec.name, role, spec.arity, accepts);
  }
}

void Page::addFacts(const OpEntry &entry) {
  const OpDef &def = *entry.def;
  std::string facts;
  for (const TraitName &known : kTraitNames) {
    if (hasAny(def.traits, known.trait))
      appendItem(facts, known.name);
  }
  if (entry.hooks.fold)
    appendItem(facts, "folds");
  if (def.format.empty())
    appendItem(facts, entry.hooks.parse ? "hand-written syntax" : "generic form only");
  std::string parents;
  for (const char *parent : def.parents)
    parents += (parents.empty() ? "only inside " : " or ") + code(parent);
  if (!parents.empty())
    appendItem(facts, parents);
  if (!def.implicitTerminator.empty())
    appendItem(facts, "implicit " + code(def.implicitTerminator));
  if (!def.formerName.empty())
    appendItem(facts, "also read as " + code(def.formerName));
  if (!facts.empty())
    text += "\nTraits: " + facts + ".\n";
}

void Page::addOp(const OpEntry &entry) {
  const OpDef &def = *entry.def;
  addEntry(def.name, def.summary, def.format);
  addFacts(entry);
  addValues("operand", def.operands);
  addValues("result", def.results);
  for (const AttrSpec &spec : def.attributes) {
    const AttrConstraint &constraint = spec.constraint;
    std::string accepts = constraint.enumeration ? describeEnum(*constraint.enumeration)
                                                 : std::string(constraint.summary);
    if (spec.defaultValue)
      accepts += "; by default " + code(spec.defaultValue(context).str());
    addRow(spec.name, "attribute", spec.arity, accepts);
  }
  for (const RegionSpec &spec : def.regions)
    addRow(spec.name, "region", spec.arity, describeBlocks(spec));
  for (const SuccessorSpec &spec : def.successors)
    addRow(spec.name, "successor", spec.arity,
           spec.operands ? "a block that receives " + code(spec.operands) : "a block");
}

std::string writeIndex(List<const Dialect *> dialects) {
  std::string text(kNotice);
  text += "# Dialects\n\n| Dialect | Operations | Types | Attributes | Summary |\n"
          "| --- | --- | --- | --- | --- |\n";
  for (const Dialect *dialect : dialects) {
    const std::string name(dialect->name);
    text += "| [" + name + "](" + name + ".md) | ";
    for (const size_t count :
         {dialect->ops.size(), dialect->types.size(), dialect->attributes.size()})
      text += std::to_string(count) + " | ";
    text += escape(dialect->summary) + " |\n";
  }
  text += "\n## Key\n\nSyntax is shown in MLIR's assembly format. Every operation also has the "
          "generic form.\n\n| Trait | Meaning |\n| --- | --- |\n";
  for (const TraitName &known : kTraitNames)
    text.append("| ").append(known.name).append(" | ").append(known.meaning).append(" |\n");
  return text + "| folds | `--canonicalize` may replace it with a constant or another value. |\n";
}

} // namespace

bool writeReference(Context &context, List<const Dialect *> dialects, const std::string &folder,
                    std::string &error) {
  // If this fails and the folder is not there already, the first write says so.
  mkdir(folder.c_str(), 0777);
  for (const Dialect *dialect : dialects) {
    const std::string path = folder + "/" + std::string(dialect->name) + ".md";
    if (!writeFile(path, Page(context, *dialect).text, error))
      return false;
  }
  return writeFile(folder + "/README.md", writeIndex(dialects), error);
}

} // namespace abies
