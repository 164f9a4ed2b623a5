// The types and attributes of the llvm dialect that flang's FIR uses.
#include "abies/dialects/LLVM.h"

#include "dialects/common/Declaring.h"

namespace abies::llvm {
namespace {

Term parsePointer(AsmParser &parser) {
  int64_t space = 0;
  const TextPosition start = parser.getPosition();
  if (parser.accept("<") && !(parser.parseInteger(space) && parser.expect(">")))
    return {};
  if (space < 0 || space > UINT32_MAX) {
    parser.emitError(start) << "address space is out of range";
    return {};
  }
  return LLVMPointerType::get(parser.getContext(), static_cast<unsigned>(space));
}

void printPointer(AsmPrinter &printer, Term term) {
  if (const unsigned space = cast<LLVMPointerType>(term).getAddressSpace())
    printer << '<' << space << '>';
}

//===-- Attributes that are written `<name = value, ...>` ---------------------------------------//

/// The kind of a field's value, if it may be written without its mnemonic.
const TermDef *getFieldKind(std::string_view name);

Attribute parseFieldValue(AsmParser &parser, std::string_view name) {
  const TermDef *kind = getFieldKind(name);
  return kind ? Attribute(parser.parseStripped(*kind).getStorage()) : parser.parseAttribute();
}

/// A list has no brackets, so it takes every element up to the next name.
bool parseField(AsmParser &parser, const TermDef &def, SmallVector<Attribute, 16> &values) {
  const ParamSpec *last = def.params.end() - 1;
  const bool isInList =
      last->kind == ParamKind::AttributeList && values.size() >= def.params.size();
  if (isInList && parser.peekKeyword().empty())
    return static_cast<bool>(values.emplace_back(parseFieldValue(parser, last->name)));

  const TextPosition start = parser.getPosition();
  std::string_view name;
  if (!parser.parseKeyword(name) || !parser.expect("="))
    return false;
  const ParamSpec *spec = std::find_if(def.params.begin(), def.params.end(),
                                       [&](const ParamSpec &known) { return known.name == name; });
  const auto index = static_cast<size_t>(spec - def.params.begin());
  if (spec == def.params.end() || (index < values.size() && values[index]))
    return parser.emitError(start) << "duplicate or unknown struct parameter name: " << name;
  values.resize(std::max(values.size(), index + 1));
  values[index] = parseFieldValue(parser, name);
  return static_cast<bool>(values[index]);
}

Term parseStruct(AsmParser &parser, const TermDef &def) {
  const bool endsInList = (def.params.end() - 1)->kind == ParamKind::AttributeList;
  SmallVector<Attribute, 16> values(def.params.size() - (endsInList ? 1 : 0));
  if (!parser.parseDelimited("<", ">", [&] { return parseField(parser, def, values); }))
    return {};
  return getTerm(parser.getContext(), def, {.attributes = values});
}

void printStruct(AsmPrinter &printer, Term term) {
  const std::initializer_list<ParamSpec> &specs = term.getDef().params;
  const List<Attribute> values = term.attributeParams();
  std::string_view separator;
  printer << '<';
  for (size_t index = 0; index < values.size(); ++index) {
    if (!values[index])
      continue;
    const std::string_view name = specs.begin()[std::min(index, specs.size() - 1)].name;
    printer << std::exchange(separator, ", ");
    if (index < specs.size())
      printer << name << " = ";
    if (getFieldKind(name))
      printer.printStripped(values[index]);
    else
      printer << values[index];
  }
  printer << '>';
}

std::string_view getMnemonic(Term term) {
  return term.getDef().name.substr(dialect.name.size() + 1);
}

constexpr ParamSpec field(const char *name) { return {name, ParamKind::Attribute, true}; }

template <const TermDef &def> Term parseStructOf(AsmParser &parser) {
  return parseStruct(parser, def);
}

constexpr TermDef loopVectorizeDef = {
    .name = "llvm.loop_vectorize",
    .summary = "A hint about vectorizing a loop.",
    .params = {field("disable"), field("predicateEnable"), field("scalableEnable"), field("width"),
               field("followupVectorized"), field("followupEpilogue"), field("followupAll")},
    .parse = parseStructOf<loopVectorizeDef>,
    .print = printStruct,
    .aliasStem = getMnemonic,
};

constexpr TermDef loopInterleaveDef = {
    .name = "llvm.loop_interleave",
    .summary = "A hint about interleaving the iterations of a loop.",
    .params = {field("count")},
    .parse = parseStructOf<loopInterleaveDef>,
    .print = printStruct,
    .aliasStem = getMnemonic,
};

constexpr TermDef loopUnrollDef = {
    .name = "llvm.loop_unroll",
    .summary = "A hint about unrolling a loop.",
    .params = {field("disable"), field("count"), field("runtimeDisable"), field("full"),
               field("followupUnrolled"), field("followupRemainder"), field("followupAll")},
    .parse = parseStructOf<loopUnrollDef>,
    .print = printStruct,
    .aliasStem = getMnemonic,
};

constexpr TermDef loopUnrollAndJamDef = {
    .name = "llvm.loop_unroll_and_jam",
    .summary = "A hint about unrolling an outer loop and fusing the inner ones.",
    .params = {field("disable"), field("count"), field("followupOuter"), field("followupInner"),
               field("followupRemainderOuter"), field("followupRemainderInner"),
               field("followupAll")},
    .parse = parseStructOf<loopUnrollAndJamDef>,
    .print = printStruct,
    .aliasStem = getMnemonic,
};

constexpr TermDef loopAnnotationDef = {
    .name = "llvm.loop_annotation",
    .summary = "The hints that directives give a loop.",
    .params = {field("disableNonforced"),
               field("vectorize"),
               field("interleave"),
               field("unroll"),
               field("unrollAndJam"),
               field("mustProgress"),
               field("isVectorized"),
               field("startLoc"),
               field("endLoc"),
               {"parallelAccesses", ParamKind::AttributeList, true}},
    .parse = parseStructOf<loopAnnotationDef>,
    .print = printStruct,
    .aliasStem = getMnemonic,
};

constexpr TermDef vscaleRangeDef = {
    .name = "llvm.vscale_range",
    .summary = "The possible lengths of scalable vectors.",
    .params = {field("minRange"), field("maxRange")},
    .parse = parseStructOf<vscaleRangeDef>,
    .print = printStruct,
};

constexpr TermDef accessGroupDef = {
    .name = "llvm.access_group",
    .summary = "Names a set of memory accesses that a loop says are independent.",
    .params = {field("id")},
    .parse = parseStructOf<accessGroupDef>,
    .print = printStruct,
    .aliasStem = getMnemonic,
};

const TermDef *getFieldKind(std::string_view name) {
  static constexpr std::pair<std::string_view, const TermDef *> kinds[] = {
      {"vectorize", &loopVectorizeDef},
      {"interleave", &loopInterleaveDef},
      {"unroll", &loopUnrollDef},
      {"unrollAndJam", &loopUnrollAndJamDef},
      {"parallelAccesses", &accessGroupDef}};
  for (const auto &[known, kind] : kinds)
    if (known == name)
      return kind;
  return name.starts_with("followup") ? &loopAnnotationDef : nullptr;
}

//===-- Type-based alias analysis ---------------------------------------------------------------//

constexpr TermDef tbaaRootDef = {
    .name = "llvm.tbaa_root",
    .summary = "The root of a tree of access types.",
    .params = {field("id")},
    .format = "(`<` `id` `=` $id^ `>`)?",
    .aliasStem = getMnemonic,
};

constexpr TermDef tbaaMemberDef = {
    .name = "llvm.tbaa_member",
    .summary = "An access type at an offset inside another.",
    .params = {{"typeDesc", ParamKind::Attribute}, {"offset", ParamKind::Integer}},
    .format = "`<` $typeDesc `,` $offset `>`",
};

template <const TermDef &def> Term parseTypeDescriptor(AsmParser &parser) {
  std::string id;
  SmallVector<Attribute> members;
  const auto parseMember = [&] {
    return static_cast<bool>(
        members.emplace_back(parser.parseStripped(tbaaMemberDef).getStorage()));
  };
  if (!parser.expect("<") || !parser.expect("id") || !parser.expect("=") ||
      !parser.parseString(id) || !parser.expect(",") || !parser.expect("members") ||
      !parser.expect("=") || !parser.parseDelimited("{", "}", parseMember) || !parser.expect(">"))
    return {};
  return getTerm(parser.getContext(), def, {.attributes = members, .text = id});
}

void printTypeDescriptor(AsmPrinter &printer, Term term) {
  const List<Attribute> members = term.attributeParams();
  printer << "<id = ";
  printer.printString(term.textParam());
  printer << ", members = {";
  printSeparated(printer, members.size(),
                 [&](size_t index) { printer.printStripped(members[index]); });
  printer << "}>";
}

constexpr TermDef tbaaTypeDescDef = {
    .name = "llvm.tbaa_type_desc",
    .summary = "An access type.",
    .params = {{"id", ParamKind::String}, {"members", ParamKind::AttributeList}},
    .parse = parseTypeDescriptor<tbaaTypeDescDef>,
    .print = printTypeDescriptor,
    .aliasStem = getMnemonic,
};

constexpr TermDef tbaaTagDef = {
    .name = "llvm.tbaa_tag",
    .summary = "The type of one memory access.",
    .params = {{"base", ParamKind::Attribute},
               {"access", ParamKind::Attribute},
               {"offset", ParamKind::Integer},
               field("constant")},
    .format = "`<` `base_type` `=` $base `,` `access_type` `=` $access `,` `offset` `=` $offset "
              "(`,` `constant` `=` $constant^)? `>`",
    .aliasStem = getMnemonic,
};

//===-- Other attributes ------------------------------------------------------------------------//

bool verifyTargetFeatures(const Params &params, EmitError error) {
  const auto isFeature = [](Attribute feature) {
    return isa<StringAttr>(feature) &&
           (feature.textParam().starts_with('+') || feature.textParam().starts_with('-'));
  };
  return isArrayOf(params.attributes[0], isFeature) ||
         error() << "target features must start with '+' or '-'";
}

constexpr TermDef targetFeaturesDef = {
    .name = "llvm.target_features",
    .summary = "The processor features that are on and off.",
    .params = {{"features", ParamKind::Attribute}},
    .format = "`<` $features `>`",
    .verify = verifyTargetFeatures,
};

constexpr EnumDef linkages = {{{"external", 0},
                               {"available_externally", 1},
                               {"linkonce", 2},
                               {"linkonce_odr", 3},
                               {"weak", 4},
                               {"weak_odr", 5},
                               {"appending", 6},
                               {"internal", 7},
                               {"private", 8},
                               {"extern_weak", 9},
                               {"common", 10}}};
constexpr EnumDef fastmathFlags = {{{"none", 0},
                                    {"nnan", 1},
                                    {"ninf", 2},
                                    {"nsz", 4},
                                    {"arcp", 8},
                                    {"contract", 16},
                                    {"afn", 32},
                                    {"reassoc", 64},
                                    {"fast", 127}},
                                   ", "};
constexpr EnumDef tailCallKinds = {{{"none", 0}, {"tail", 1}, {"musttail", 2}, {"notail", 3}}};
constexpr EnumDef asmDialects = {{{"att", 0}, {"intel", 1}}};

constexpr TermDef fastmathDef =
    enumAttrDef<fastmathFlags>("llvm.fastmath", "The liberties that a float operation allows.");
constexpr TermDef tailCallKindDef =
    enumAttrDef<tailCallKinds>("llvm.tailcallkind", "Whether a call may or must be a tail call.");

template <const TermDef &def> bool isOfKind(Attribute attribute) {
  return attribute && &attribute.getDef() == &def;
}

} // namespace

Attribute getField(Attribute attribute, std::string_view name) {
  if (!attribute || attribute.getDef().print != printStruct)
    return {};
  const List<Attribute> values = attribute.attributeParams();
  const std::initializer_list<ParamSpec> &specs = attribute.getDef().params;
  for (size_t index = 0; index < std::min(values.size(), specs.size()); ++index)
    if (specs.begin()[index].name == name)
      return values[index];
  return {};
}

Attribute getNoFastmathFlags(Context &context) {
  return Attribute(getTerm(context, fastmathDef, {.integers = {0}}).getStorage());
}
Attribute getNoTailCall(Context &context) {
  return Attribute(getTerm(context, tailCallKindDef, {.integers = {0}}).getStorage());
}

constinit const TermDef LLVMPointerType::def = {
    .name = "llvm.ptr",
    .summary = "An address of anything.",
    .params = {{"addressSpace", ParamKind::Integer, true}},
    .parse = parsePointer,
    .print = printPointer,
};

constinit const TermDef LinkageAttr::def =
    enumAttrDef<linkages>("llvm.linkage", "How a symbol is linked.");

constinit const TypeConstraint pointerType = {isOneOf<LLVMPointerType>, "LLVM pointer type"};
constinit const AttrConstraint loopAnnotationAttr = {isOfKind<loopAnnotationDef>,
                                                     "loop annotation"};
constinit const AttrConstraint accessGroupArrayAttr = {
    [](Attribute array) { return isArrayOf(array, isOfKind<accessGroupDef>); },
    "LLVM dialect access group metadata array"};
constinit const AttrConstraint tbaaTagArrayAttr = {
    [](Attribute array) { return isArrayOf(array, isOfKind<tbaaTagDef>); },
    "LLVM dialect TBAA tag metadata array"};
constinit const AttrConstraint fastmathFlagsAttr = {isOfKind<fastmathDef>, "LLVM fastmath flags"};
constinit const AttrConstraint tailCallKindAttr = {isOfKind<tailCallKindDef>, "tail call kind",
                                                   nullptr, &tailCallKindDef};
constinit const AttrConstraint asmDialectAttr =
    keywordAttr<asmDialects, 64>("ATT (0) or Intel (1) asm dialect");

constinit const Dialect dialect = {
    .name = "llvm",
    .summary = "The pointers, hints and intrinsics of LLVM that flang's FIR uses.",
    .ops = opEntries<MemmoveOp, MemcpyOp, MemsetOp, StackSaveOp, StackRestoreOp, LifetimeStartOp,
                     LifetimeEndOp, TrapOp, ZeroOp, IsFPClassOp, RoundOp, RoundEvenOp, FTruncOp,
                     NearbyintOp, RintOp, InlineAsmOp>,
    .types = {&LLVMPointerType::def},
    .attributes = {&LinkageAttr::def, &fastmathDef, &tailCallKindDef, &targetFeaturesDef,
                   &accessGroupDef, &loopAnnotationDef, &loopVectorizeDef, &loopInterleaveDef,
                   &loopUnrollDef, &loopUnrollAndJamDef, &vscaleRangeDef, &tbaaRootDef,
                   &tbaaMemberDef, &tbaaTypeDescDef, &tbaaTagDef},
};

} // namespace abies::llvm
