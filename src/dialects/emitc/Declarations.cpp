// The syntax and rules of what stands at file scope in EmitC.
#include "abies/dialects/EmitC.h"
#include "abies/ir/Analysis.h"
#include "abies/ir/ShapedTypes.h"
#include "abies/ir/Syntax.h"
#include "dialects/common/Functions.h"

namespace abies::emitc {

namespace {

struct Specifier {
  std::string_view keyword, attribute;
};
constexpr Specifier globalSpecifiers[] = {
    {"extern", "extern_specifier"}, {"static", "static_specifier"}, {"const", "const_specifier"}};

bool isElements(Attribute value) {
  return isa<DenseElementsAttr, DenseStringElementsAttr, SparseElementsAttr>(value);
}
bool isInitialValue(Attribute value) {
  return isa<IntegerAttr, FloatAttr, OpaqueAttr>(value) || isElements(value);
}

/// An array's initial value is a tensor.
Type getInitialValueType(Type type) {
  const auto array = dyn_cast<ArrayType>(type);
  return array ? RankedTensorType::get(array.getShape(), array.getElementType()) : type;
}

bool parseName(AsmParser &parser, OpState &state) {
  const StringAttr name = parser.parseSymbolName();
  if (name)
    state.addAttribute("sym_name", name);
  return static_cast<bool>(name);
}

/// `@name : type = value {attributes}`, for a global or a field.
bool parseVariable(AsmParser &parser, OpState &state) {
  if (!parseName(parser, state) || !parser.expect(":"))
    return false;
  const Type type = parser.parseType();
  if (!type)
    return false;
  state.addAttribute("type", TypeAttr::get(type));
  if (parser.accept("=")) {
    const TextPosition position = parser.getPosition();
    const Attribute value = parser.parseAttribute(getInitialValueType(type));
    if (!value)
      return false;
    if (!isInitialValue(value))
      return parser.emitError(position)
             << "initial value should be a integer, float, elements or opaque attribute";
    state.addAttribute("initial_value", value);
  }
  return parser.parseOptionalAttrDict(state.attributes);
}

template <typename View> void printVariable(AsmPrinter &printer, View variable) {
  printer << ' ';
  printer.printSymbolName(variable.getName());
  printer << " : " << variable.getType();
  if (const Attribute value = variable.attr("initial_value")) {
    printer << " = ";
    printer.printWithoutType(value);
  }
  printer.printAttrDict(variable, {"sym_name", "type", "initial_value", "extern_specifier",
                                   "static_specifier", "const_specifier"});
}

bool verifyVariable(Operation *op, Type type, Attribute value) {
  if (!isSupportedType(type))
    return op->emitOpError() << "expected valid emitc type";
  if (!value || isa<OpaqueAttr>(value))
    return true;
  if (!isInitialValue(value))
    return op->emitOpError()
           << "initial value should be a integer, float, elements or opaque attribute, but got "
           << value;
  if (isElements(value) && !isa<ArrayType>(type))
    return op->emitOpError() << "expected array type, but got " << type;
  if (getAttributeType(value) != getInitialValueType(type))
    return op->emitOpError() << "initial value expected to be of type " << type
                             << ", but was of type " << getAttributeType(value);
  return true;
}

} // namespace

bool FuncOp::parse(AsmParser &parser, OpState &state) { return parseFunctionLike(parser, state); }

void FuncOp::print(AsmPrinter &printer) const { printFunctionLike(printer, op); }

bool FuncOp::verify() const {
  const FunctionType type = getFunctionType();
  if (!verifyFunctionLike(op))
    return false;
  if (std::ranges::any_of(type.getInputs(), [](Type input) { return isa<LValueType>(input); }))
    return op->emitOpError() << "cannot have lvalue type as argument";
  if (type.getResults().size() > 1)
    return op->emitOpError() << "requires zero or exactly one result, but has "
                             << type.getResults().size();
  if (!type.getResults().empty() && isa<ArrayType>(type.getResults()[0]))
    return op->emitOpError() << "cannot return array type";
  return true;
}

bool DeclareFuncOp::verifySymbolUses(SymbolTables &symbols) const {
  const auto name = attr<SymbolRefAttr>("sym_name");
  if (!isa<FuncOp>(symbols.lookupNearest(op, name)))
    return op->emitOpError() << "'" << name.getRoot().getValue()
                             << "' does not reference a valid function";
  return true;
}

bool GlobalOp::parse(AsmParser &parser, OpState &state) {
  for (const Specifier &specifier : globalSpecifiers)
    if (parser.accept(specifier.keyword))
      state.addAttribute(specifier.attribute, UnitAttr::get(parser.getContext()));
  return parseVariable(parser, state);
}

void GlobalOp::print(AsmPrinter &printer) const {
  for (const Specifier &specifier : globalSpecifiers)
    if (op->getAttr(specifier.attribute))
      printer << ' ' << specifier.keyword;
  printVariable(printer, *this);
}

bool GlobalOp::verify() const {
  if (hasAttr("static_specifier") && hasAttr("extern_specifier"))
    return op->emitOpError() << "cannot have both static and extern specifiers";
  return verifyVariable(op, getType(), attr("initial_value"));
}

bool ClassOp::parse(AsmParser &parser, OpState &state) {
  Context &context = parser.getContext();
  for (const EnumCase &type : classTypeAttr.enumeration->cases) {
    if (parser.accept(type.keyword)) {
      state.addAttribute("class_type",
                         getClassTypeAttr(context, static_cast<ClassType>(type.value)));
      break;
    }
  }
  if (parser.accept("final"))
    state.addAttribute("final_specifier", UnitAttr::get(context));
  Region &body = state.addRegion();
  if (!parseName(parser, state) || !parser.parseOptionalAttrDictWithKeyword(state.attributes) ||
      !parser.parseRegion(body))
    return false;
  if (body.empty())
    body.append(Block::create(context));
  return true;
}

void ClassOp::print(AsmPrinter &printer) const {
  printer << ' ';
  if (getClassType() != ClassType::Class) {
    printer.printEnum(*classTypeAttr.enumeration, static_cast<int64_t>(getClassType()));
    printer << ' ';
  }
  if (hasAttr("final_specifier"))
    printer << "final ";
  printer.printSymbolName(getName());
  printer.printAttrDict(op, {"sym_name", "final_specifier", "class_type"}, /*withKeyword=*/true);
  printer << ' ';
  printer.printRegion(region("body"));
}

bool FieldOp::parse(AsmParser &parser, OpState &state) { return parseVariable(parser, state); }

void FieldOp::print(AsmPrinter &printer) const { printVariable(printer, *this); }

bool FieldOp::verify() const {
  if (!isa<ClassOp>(op->getParentOp()))
    return op->emitOpError() << "field must be nested within an emitc.class operation";
  if (getName().empty())
    return op->emitOpError() << "field must have a non-empty symbol name";
  return verifyVariable(op, getType(), attr("initial_value"));
}

bool IncludeOp::parse(AsmParser &parser, OpState &state) {
  const bool isStandard = parser.accept("<");
  std::string file;
  if (parser.peek() != '"')
    return parser.emitError() << "expected string attribute";
  if (!parser.parseString(file))
    return false;
  if (isStandard && !parser.accept(">"))
    return parser.emitError() << "expected trailing '>' for standard include";
  state.addAttribute("include", StringAttr::get(parser.getContext(), file));
  if (isStandard)
    state.addAttribute("is_standard_include", UnitAttr::get(parser.getContext()));
  return parser.parseOptionalAttrDict(state.attributes);
}

void IncludeOp::print(AsmPrinter &printer) const {
  const bool isStandard = hasAttr("is_standard_include");
  printer << (isStandard ? " <" : " ") << attr("include") << (isStandard ? ">" : "");
  printer.printAttrDict(op, {"include", "is_standard_include"});
}

bool VerbatimOp::splitText(std::vector<std::string> &pieces) const {
  const std::string_view text = attr<StringAttr>("value").getValue();
  if (op->getOperands().empty()) {
    pieces.emplace_back(text);
    return true;
  }
  pieces.emplace_back();
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '{')
      pieces.back() += text[i];
    else if (++i == text.size())
      return op->emitOpError() << "expected '}' after unescaped '{' at end of string";
    else if (text[i] == '{')
      pieces.back() += '{';
    else if (text[i] == '}')
      pieces.emplace_back();
    else
      return op->emitOpError() << "expected '}' after unescaped '{'";
  }
  return true;
}

bool VerbatimOp::verify() const {
  std::vector<std::string> pieces;
  if (!splitText(pieces))
    return false;
  if (pieces.size() != op->getOperands().size() + 1)
    return op->emitOpError() << "requires operands for each placeholder in the format string";
  return true;
}

} // namespace abies::emitc
