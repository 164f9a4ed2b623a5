// The assembly-format language, on a dialect that uses each of its features.
#include "../../tools/Registry.h"
#include "abies/ir/Syntax.h"
#include "abies/text/Text.h"

#include <gtest/gtest.h>

namespace abies {
namespace {

constexpr EnumDef colors = {{{"red", 0}, {"green", 1}, {"sky blue", 2}}};
constexpr EnumDef rights = {{{"none", 0}, {"r", 1}, {"w", 2}, {"x", 4}, {"rw", 3}}, "|"};

constexpr TermDef cellDef = {
    .name = "f.cell",
    .params = {{"element", ParamKind::Type}, {"sizes", ParamKind::IntegerList, true}},
    .format = "`<` $element (`,` $sizes^)? `>`",
};
constexpr TermDef rightsDef = {
    .name = "f.rights",
    .params = {{"value", ParamKind::Enum, false, &rights}},
    .format = "`<` $value `>`",
};
constexpr TermDef tagDef = {
    .name = "f.tag",
    .params = {{"name", ParamKind::String}, {"parent", ParamKind::Attribute, true}},
    .format = "`<` struct(params) `>`",
};
constexpr TermDef shadeDef = {
    .name = "f.shade",
    .params = {{"value", ParamKind::Enum, false, &colors}},
    .format = "$value",
};

Type getElement(Type cell) { return &cell.getDef() == &cellDef ? cell.typeParams()[0] : Type(); }
Attribute getNoRights(Context &context) {
  return Attribute(getTerm(context, rightsDef, {.integers = {0}}).getStorage());
}

constexpr TypeConstraint cellType = {[](Type type) { return &type.getDef() == &cellDef; }, "cell",
                                     nullptr, &cellDef};
constexpr AttrConstraint colorAttr = {
    .accepts = isOneOf<IntegerAttr>, .summary = "color", .enumeration = &colors};
constexpr AttrConstraint rightsAttr = {
    [](Attribute value) { return &value.getDef() == &rightsDef; }, "rights", nullptr, &rightsDef};

constexpr OpDef makeDef = {
    .name = "f.make",
    .results = {{"values", anyType, Arity::Variadic}},
    .format = "attr-dict `:` type($values)",
};
constexpr OpDef loadDef = {
    .name = "f.load",
    .operands = {{"cell", cellType}, {"indices", indexType, Arity::Variadic}},
    .results = {{"value", anyType, Arity::One, "cell", getElement}},
    .attributes = {{"rights", rightsAttr, Arity::Optional, getNoRights}},
    .format = "$cell `[` $indices `]` (`with` `` $rights^)? attr-dict `:` type($cell)",
};
constexpr OpDef peekDef = {
    .name = "f.peek",
    .operands = {{"cell", cellType}},
    .results = {{"value", anyType, Arity::One, "cell", getElement}},
    .format = "$cell attr-dict `:` qualified(type($cell))",
};
constexpr OpDef addDef = {
    .name = "f.add",
    .traits = Trait::SameOperandsAndResultType,
    .operands = {{"left", anyType}, {"right", anyType}},
    .results = {{"sum", anyType}},
    .attributes = {{"color", colorAttr}, {"exact", unitAttr, Arity::Optional}},
    .format = "$color $left `+` $right (`exact` $exact^):(`rough`)? attr-dict `->` type($sum)",
    .formerName = "plus",
};
constexpr OpDef clausesDef = {
    .name = "f.clauses",
    .operands = {{"low", anyType, Arity::Optional}, {"high", anyType, Arity::Variadic}},
    .attributes = {{"steps", denseI64ArrayAttr, Arity::Optional},
                   {"quick", unitAttr, Arity::Optional}},
    .format = "oilist(`low` `(` $low `)` | `high` `(` $high `)` | `steps` $steps | `quick` $quick)"
              "attr-dict `:` functional-type(operands, results)",
};
constexpr OpDef endDef = {.name = "f.end", .traits = Trait::Terminator, .format = "attr-dict"};
constexpr OpDef bodiesDef = {
    .name = "f.bodies",
    .regions = {{"first"}, {"others", 0, 1, Arity::Variadic}},
    .format = "attr-dict-with-keyword $first (`\\n` `else` $others^)?",
    .implicitTerminator = "f.end",
};
constexpr OpDef literalDef = {
    .name = "f.literal",
    .results = {{"result", anyType, Arity::One, "value"}},
    .attributes = {{"value", anyAttr}},
    .format = "$value attr-dict",
};
constexpr OpDef genericOnlyDef = {.name = "f.generic_only"};
constexpr OpDef brokenDef = {.name = "f.broken", .format = "$nothing attr-dict"};

constexpr Dialect formatDialect = {
    .name = "f",
    .ops = opEntries<Op<makeDef>, Op<loadDef>, Op<peekDef>, Op<addDef>, Op<clausesDef>, Op<endDef>,
                     Op<bodiesDef>, Op<literalDef>, Op<genericOnlyDef>, Op<brokenDef>>,
    .types = {&cellDef},
    .attributes = {&rightsDef, &tagDef, &shadeDef},
};

class FormatTest : public testing::Test {
protected:
  FormatTest() { context.load(formatDialect); }

  /// How the last operation is printed, or the error. `%0#0` is a cell and `%0#1` an index.
  std::string reprint(const std::string &line) {
    DiagnosticHandler handler(context);
    const std::string text = "%0:2 = f.make : !f.cell<i8>, index\n" + line;
    const ModuleOp module = parseModule(context, text);
    if (!module)
      return handler.messages.at(0).text;
    const std::string generic = toString(module, {.generic = true});
    EXPECT_EQ(toString(parseModule(context, generic)), toString(module));
    std::string printed = toString(module.getBody()->back());
    printed.pop_back();
    return printed;
  }

  std::string reprintAttribute(const std::string &text) {
    DiagnosticHandler handler(context);
    const Attribute attribute = parseAttribute(context, text);
    return attribute ? attribute.str() : handler.messages.at(0).text;
  }

  Context context;
};

TEST_F(FormatTest, PrintsWhatItReads) {
  for (const char *line : {
           "%1 = f.load %0#0[%0#1, %0#1] with<rw|x> {a} : <i8>",
           "%1 = f.load %0#0[] : <i8>",
           "%1 = f.peek %0#0 : !f.cell<i8>",
           "%1 = f.add green %0#1 + %0#1 exact -> index",
           "%1 = f.add \"sky blue\" %0#1 + %0#1 rough -> index",
           "f.clauses low(%0#0) high(%0#1) steps [1, -2] quick : (!f.cell<i8>, index) -> ()",
           "f.clauses : () -> ()",
           "f.bodies attributes {a} {\n}\n else {\n  f.end {b}\n}, {\n}",
           "%1 = f.literal 2.500000e+00 : f32",
           "\"f.generic_only\"() : () -> ()",
       })
    EXPECT_EQ(reprint(line), line);
}

TEST_F(FormatTest, ReadsOtherSpellings) {
  EXPECT_EQ(reprint("%v = f.load %0[] with #f.rights<none> : !f.cell<i8>"),
            "%1 = f.load %0#0[] : <i8>");
  EXPECT_EQ(reprint("f.clauses high(%0#1) low(%0#0) : (!f.cell<i8>, index) -> ()"),
            "f.clauses low(%0#0) high(%0#1) : (!f.cell<i8>, index) -> ()");
  EXPECT_EQ(reprint("%v = plus red %0#1 + %0#1 rough -> index"),
            "%1 = f.add red %0#1 + %0#1 rough -> index");
}

TEST_F(FormatTest, ReportsTextThatDoesNotFit) {
  EXPECT_EQ(reprint("f.clauses quick quick : () -> ()"),
            "custom op 'f.clauses' `quick` clause can appear at most once in the expansion of the "
            "oilist directive");
  EXPECT_EQ(reprint("f.clauses steps [\"a\"] : () -> ()"),
            "custom op 'f.clauses' expected integer value");
  EXPECT_EQ(reprint("%v = f.load %0[] : i8"),
            "custom op 'f.load' invalid kind of type specified: expected f.cell, but found 'i8'");
  EXPECT_EQ(reprint("%v = f.peek %0 : i8"), "custom op 'f.peek' 'cell' must be cell, but got 'i8'");
  EXPECT_EQ(reprint("%v = f.load %0[] with #f<shade red> : <i8>"),
            "custom op 'f.load' invalid kind of attribute specified");
  EXPECT_EQ(reprint("%v = f.literal unit"),
            "custom op 'f.literal' cannot infer the type of 'result'");
  EXPECT_EQ(reprint("f.generic_only"), "custom op 'f.generic_only' has no custom assembly form");
  EXPECT_EQ(reprint("f.broken"), "custom op 'f.broken' has an invalid format: no operand, "
                                 "attribute, region or successor is named 'nothing'");
}

TEST_F(FormatTest, DrivesTypesAndAttributes) {
  for (const char *text : {"!f.cell<!f.cell<i1>, 4, -5>", "#f.rights<r|x>", "#f<shade green>",
                           "#f.tag<name = \"a\", parent = #f.tag<name = \"b\">>"})
    EXPECT_EQ(reprintAttribute(text), text);
  EXPECT_EQ(reprintAttribute("#f.tag<parent = 1, name = \"a\">"),
            "#f.tag<name = \"a\", parent = 1 : i64>");
  EXPECT_EQ(reprintAttribute("#f.tag<parent = 1>"), "struct is missing required parameter: name");
  EXPECT_EQ(reprintAttribute("#f.tag<age = 1>"), "duplicate or unknown struct parameter name: age");
  EXPECT_EQ(reprintAttribute("!f.cell<i1, x>"), "expected integer value");
  EXPECT_EQ(reprintAttribute("!f.cell<i1, 18446744073709551616>"), "integer value too large");
  EXPECT_EQ(reprintAttribute("unit unit"), "found trailing characters: 'unit'");
}

TEST(FormatCheck, NamesEachMistake) {
  const std::pair<const char *, const char *> cases[] = {
      {"$left $right type($sum)", "attr-dict is missing"},
      {"$left attr-dict type($sum)", "the operand 'right' must appear exactly once"},
      {"$left $left", "'left' is bound twice"},
      {"operands attr-dict", "the type of 'left' is neither spelt nor inferable"},
      {"operands attr-dict type($sum) type(results)", "the type of 'sum' is bound twice"},
      {"type($color)", "no operand or result is named 'color'"},
      {"(`a` $left)?", "an optional group has no anchor"},
      {"(`a`^)?", "an anchor must be a variable or a type directive"},
      {"(attr-dict $left^)?",
       "an optional group must start with a literal, a variable or a type directive"},
      {"$left^", "'^' marks one element of an optional group"},
      {"($left^)", "expected '?'"},
      {"`a b`", "the literal 'a b' is neither a keyword nor punctuation"},
      {"`a", "a literal has no closing '`'"},
      {"oilist(`` $left)", "a clause of oilist must start with a keyword"},
      {"custom<Thing>()", "unknown directive 'custom'"},
      {"attr-dict)", "unexpected ')'"},
  };
  for (const auto &[format, error] : cases) {
    OpDef def = addDef;
    def.format = format;
    EXPECT_EQ(checkFormat(def), error) << format;
  }
  TermDef def = cellDef;
  def.format = "`<` $element `>`";
  EXPECT_EQ(checkFormat(def), "the parameter 'sizes' must appear exactly once");
  def.format = "$absent";
  EXPECT_EQ(checkFormat(def), "no parameter is named 'absent'");

  std::string clauses = "oilist(`a`";
  for (int clause = 0; clause < 64; ++clause)
    clauses += " | `a`";
  clauses += ')';
  OpDef crowded = addDef;
  crowded.format = clauses;
  EXPECT_EQ(checkFormat(crowded), "oilist has more than 64 clauses");
}

TEST(FormatCheck, AcceptsEveryRegisteredFormat) {
  for (const Dialect *dialect : allDialects) {
    for (const OpEntry &entry : dialect->ops)
      EXPECT_EQ(checkFormat(*entry.def), "") << entry.def->name;
    for (const auto &terms : {dialect->types, dialect->attributes})
      for (const TermDef *def : terms)
        EXPECT_EQ(checkFormat(*def), "") << def->name;
  }
}

} // namespace
} // namespace abies
