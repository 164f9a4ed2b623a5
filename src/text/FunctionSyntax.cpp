// The syntax that function-like operations share:
//   visibility? @name `(` arguments `)` (`->` results)? (`attributes` dictionary)? body?
#include "text/Parser.h"

namespace abies {
namespace {

constexpr std::string_view kInferredNames[] = {"sym_visibility", "sym_name", "function_type",
                                               "arg_attrs", "res_attrs"};

/// A type with no name: `type dictionary?`.
bool parseUnnamed(Parser &parser, RegionArgument &entry) {
  if (!(entry.type = parser.parseType()))
    return false;
  return !parser.getToken().is('{') ||
         (entry.attributes = dyn_cast<DictionaryAttr>(parser.parseAttribute()));
}

bool parseArguments(Parser &parser, std::vector<RegionArgument> &arguments) {
  return parser.parseDelimited('(', ')', [&]() -> bool {
    const bool isNamed = parser.getToken().is(TokenKind::PercentName);
    if (!arguments.empty() && arguments.back().name.name.empty() == isNamed)
      return parser.emitError() << (isNamed ? "expected type instead of SSA identifier"
                                            : "expected SSA identifier");
    RegionArgument &argument = arguments.emplace_back();
    if (isNamed)
      return parser.parseArgument(argument, true, true);
    return parseUnnamed(parser, argument) && parser.parseArgumentLocation(argument.locationToken);
  });
}

bool parseResults(Parser &parser, std::vector<RegionArgument> &results) {
  if (!parser.acceptArrow())
    return true;
  if (!parser.getToken().is('('))
    return static_cast<bool>(results.emplace_back().type = parser.parseType());
  return parser.parseDelimited('(', ')',
                               [&] { return parseUnnamed(parser, results.emplace_back()); });
}

std::vector<Type> getTypes(List<RegionArgument> entries) {
  std::vector<Type> types;
  types.reserve(entries.size());
  for (const RegionArgument &entry : entries)
    types.push_back(entry.type);
  return types;
}

void addDictionaries(OpState &state, std::string_view name, List<RegionArgument> entries) {
  const auto hasAny = [](const RegionArgument &entry) {
    return entry.attributes && entry.attributes.size() > 0;
  };
  if (std::none_of(entries.begin(), entries.end(), hasAny))
    return;
  Context &context = *state.info->context;
  std::vector<Attribute> dictionaries;
  for (const RegionArgument &entry : entries)
    dictionaries.push_back(entry.attributes ? entry.attributes : DictionaryAttr::get(context, {}));
  state.addAttribute(name, ArrayAttr::get(context, dictionaries));
}

/// Null if that argument or result has no attributes.
DictionaryAttr getDictionary(ArrayAttr dictionaries, size_t index) {
  if (!dictionaries || index >= dictionaries.size())
    return {};
  const auto dictionary = dyn_cast<DictionaryAttr>(dictionaries[index]);
  return dictionary && dictionary.size() > 0 ? dictionary : DictionaryAttr();
}

void printUnnamed(AsmPrinter &printer, List<Type> types, ArrayAttr dictionaries) {
  for (size_t index = 0; index < types.size(); ++index) {
    printer << (index > 0 ? ", " : "") << types[index];
    if (const DictionaryAttr dictionary = getDictionary(dictionaries, index))
      printer << ' ' << dictionary;
  }
}

} // namespace

bool parseFunctionLike(AsmParser &asmParser, OpState &state) {
  auto &parser = static_cast<Parser &>(asmParser);
  Context &context = parser.getContext();
  const std::string_view word = parser.peekKeyword();
  if (word == "public" || word == "private" || word == "nested") {
    state.addAttribute("sym_visibility", StringAttr::get(context, word));
    parser.advance();
  }
  const StringAttr name = parser.parseSymbolName();
  std::vector<RegionArgument> arguments, results;
  if (!name || !parseArguments(parser, arguments) || !parseResults(parser, results))
    return false;

  const TextPosition dictionaryStart = parser.getPosition();
  const size_t firstExplicit = state.attributes.size();
  if (!parser.parseOptionalAttrDictWithKeyword(state.attributes))
    return false;
  for (const NamedAttribute &entry :
       List<NamedAttribute>(state.attributes).dropFront(firstExplicit))
    if (std::count(kInferredNames, kInferredNames + 3, entry.name.getValue()) > 0)
      return parser.emitError(dictionaryStart)
             << "'" << entry.name.getValue() << "' is an inferred attribute and should not be "
             << "specified in the explicit attribute dictionary";
  state.addAttribute("sym_name", name);
  state.addAttribute("function_type", TypeAttr::get(FunctionType::get(context, getTypes(arguments),
                                                                      getTypes(results))));
  addDictionaries(state, "arg_attrs", arguments);
  addDictionaries(state, "res_attrs", results);

  Region &body = state.addRegion();
  const TextPosition bodyStart = parser.getPosition();
  if (!parser.getToken().is('{'))
    return true;
  return parser.parseRegion(body, arguments) &&
         (!body.empty() || (parser.emitError(bodyStart) << "expected non-empty function body"));
}

void printFunctionLike(AsmPrinter &printer, Operation *op) {
  printer << ' ';
  if (const auto visibility = op->getAttr<StringAttr>("sym_visibility"))
    printer << visibility.getValue() << ' ';
  printer.printSymbolName(op->getAttr<StringAttr>("sym_name").getValue());

  const auto type = cast<FunctionType>(op->getAttr<TypeAttr>("function_type").getValue());
  const auto argumentAttributes = op->getAttr<ArrayAttr>("arg_attrs");
  Region &body = op->getRegion();
  printer << '(';
  if (body.empty()) {
    printUnnamed(printer, type.getInputs(), argumentAttributes);
  } else {
    for (const Value argument : body.front()->getArguments()) {
      printer << (argument.getIndex() > 0 ? ", " : "");
      printer.printArgument(argument, true, getDictionary(argumentAttributes, argument.getIndex()));
    }
  }
  printer << ')';

  if (const List<Type> results = type.getResults(); !results.empty()) {
    const auto resultAttributes = op->getAttr<ArrayAttr>("res_attrs");
    const bool wrapped = results.size() > 1 || isa<FunctionType>(results.front()) ||
                         getDictionary(resultAttributes, 0);
    printer << (wrapped ? " -> (" : " -> ");
    printUnnamed(printer, results, resultAttributes);
    printer << (wrapped ? ")" : "");
  }
  printer.printAttrDict(op, kInferredNames, true);
  if (!body.empty()) {
    printer << ' ';
    printer.printRegion(body, false);
  }
}

} // namespace abies
