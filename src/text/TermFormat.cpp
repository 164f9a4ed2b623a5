// Parses and prints the parameters of a type or attribute by interpreting its compiled format.
#include "text/Parser.h"
#include "text/Printer.h"

namespace abies {
namespace {

using Elements = std::vector<FormatElement>;

enum class ParamClass : uint8_t { Types, Attributes, Integers, Text };

ParamClass getClass(ParamKind kind) {
  switch (kind) {
  case ParamKind::Type:
  case ParamKind::TypeList:
    return ParamClass::Types;
  case ParamKind::Attribute:
  case ParamKind::AttributeList:
    return ParamClass::Attributes;
  case ParamKind::String:
    return ParamClass::Text;
  default:
    return ParamClass::Integers;
  }
}

bool isList(ParamKind kind) {
  return kind == ParamKind::TypeList || kind == ParamKind::AttributeList ||
         kind == ParamKind::IntegerList;
}

/// How many single parameters of this class come before the parameter at `index`.
size_t countBefore(const TermDef &def, size_t index, ParamClass wanted) {
  return std::count_if(def.params.begin(), def.params.begin() + index, [&](const ParamSpec &spec) {
    return getClass(spec.kind) == wanted && !isList(spec.kind);
  });
}

class TermParser {
public:
  TermParser(Parser &parser, const TermDef &def)
      : parser(parser), def(def), types(countBefore(def, def.params.size(), ParamClass::Types)),
        attributes(countBefore(def, def.params.size(), ParamClass::Attributes)),
        integers(countBefore(def, def.params.size(), ParamClass::Integers)) {}

  Term run() {
    const TextPosition start = parser.getPosition();
    const Format &format = getFormat(def);
    if (!format.error.empty() || (def.format.empty() && def.params.size() > 0)) {
      parser.emitError() << "'" << def.name << "' has an invalid format: " << format.error;
      return {};
    }
    if (!parse(format.elements))
      return {};
    return getTermChecked(parser.getContext(), def, {types, attributes, integers, text},
                          [&] { return parser.emitError(start); });
  }

private:
  bool parse(const Elements &elements) {
    for (const FormatElement &element : elements)
      if (!parse(element))
        return false;
    return true;
  }

  bool parse(const FormatElement &element) {
    switch (element.kind) {
    case ElementKind::Literal:
      return parser.expect(element.text);
    case ElementKind::Optional:
      return parse(startsHere(element.children[element.index]) ? element.children
                                                               : element.alternative);
    case ElementKind::Parameter:
      return (getSpec(element).optional && !element.isAnchor && !startsHere(element)) ||
             parseParameter(element);
    case ElementKind::Struct:
      return parseStruct(element.children);
    default:
      return true;
    }
  }

  const ParamSpec &getSpec(const FormatElement &element) const {
    return def.params.begin()[element.index];
  }

  bool startsHere(const FormatElement &element) const {
    const Token &token = parser.getToken();
    if (element.kind == ElementKind::Literal)
      return token.text == element.text;
    if (element.kind == ElementKind::Struct)
      return token.is(TokenKind::Keyword);
    const ParamSpec &spec = getSpec(element);
    if (spec.kind == ParamKind::Enum)
      return parser.atEnumCase(*spec.enumeration);
    switch (getClass(spec.kind)) {
    case ParamClass::Types:
      return parser.atType();
    case ParamClass::Attributes:
      return parser.atAttribute();
    case ParamClass::Integers:
      return token.is(TokenKind::Integer) || token.is('-');
    default:
      return token.is(TokenKind::String);
    }
  }

  bool parseParameter(const FormatElement &element) {
    const ParamSpec &spec = getSpec(element);
    const size_t slot = countBefore(def, element.index, getClass(spec.kind));
    switch (spec.kind) {
    case ParamKind::Type:
      return static_cast<bool>(types[slot] = parser.parseType());
    case ParamKind::TypeList:
      return parser.parseCommaSeparated(
          [&] { return static_cast<bool>(types.emplace_back(parser.parseType())); });
    case ParamKind::Attribute:
      return static_cast<bool>(attributes[slot] = parser.parseAttribute());
    case ParamKind::AttributeList:
      return parser.parseCommaSeparated(
          [&] { return static_cast<bool>(attributes.emplace_back(parser.parseAttribute())); });
    case ParamKind::Integer:
      return parser.parseInteger(integers[slot]);
    case ParamKind::IntegerList:
      return parser.parseCommaSeparated(
          [&] { return parser.parseInteger(integers.emplace_back()); });
    case ParamKind::Enum:
      return parser.parseEnum(*spec.enumeration, integers[slot]);
    case ParamKind::String:
      return parser.parseString(text);
    }
    return false;
  }

  bool parseStruct(const Elements &fields) {
    const TextPosition start = parser.getPosition();
    std::vector<bool> seen(fields.size());
    const auto parseField = [&]() -> bool {
      const std::string_view name = parser.peekKeyword();
      for (size_t index = 0; index < fields.size(); ++index) {
        if (seen[index] || getSpec(fields[index]).name != name)
          continue;
        seen[index] = true;
        parser.advance();
        return parser.expect("=") && parseParameter(fields[index]);
      }
      return parser.emitError() << "duplicate or unknown struct parameter name: " << name;
    };
    if (!parser.peekKeyword().empty() && !parser.parseCommaSeparated(parseField))
      return false;
    for (size_t index = 0; index < fields.size(); ++index)
      if (!seen[index] && !getSpec(fields[index]).optional)
        return parser.emitError(start)
               << "struct is missing required parameter: " << getSpec(fields[index]).name;
    return true;
  }

  Parser &parser;
  const TermDef &def;
  SmallVector<Type, 4> types;
  SmallVector<Attribute, 4> attributes;
  SmallVector<int64_t, 4> integers;
  std::string text;
};

class TermPrinter {
public:
  TermPrinter(Printer &printer, Term term) : printer(printer), term(term), def(term.getDef()) {}

  void print(const Elements &elements) {
    for (const FormatElement &element : elements)
      print(element);
  }

private:
  void print(const FormatElement &element) {
    if (element.kind == ElementKind::Literal) {
      printer << element.spelling;
    } else if (element.kind == ElementKind::Space) {
      printer << element.text;
    } else if (element.kind == ElementKind::Optional) {
      print(isPresent(element.anchor.front()) != element.inverted ? element.children
                                                                  : element.alternative);
    } else if (element.kind == ElementKind::Struct) {
      printStruct(element);
    } else if (element.kind == ElementKind::Parameter && isPrinted(element)) {
      printer << (element.spaceBefore ? " " : "");
      printParameter(element);
    }
  }

  const ParamSpec &getSpec(const FormatElement &element) const {
    return def.params.begin()[element.index];
  }

  /// The one value of a single parameter, or all those of a list.
  template <typename Item> List<Item> select(List<Item> all, const FormatElement &element) const {
    const ParamKind kind = getSpec(element).kind;
    const List<Item> rest =
        all.dropFront(std::min(all.size(), countBefore(def, element.index, getClass(kind))));
    return isList(kind) || rest.empty() ? rest : rest.slice(0, 1);
  }

  bool isPresent(const FormatElement &element) const {
    if (element.kind == ElementKind::Struct)
      return std::any_of(element.children.begin(), element.children.end(),
                         [&](const FormatElement &field) { return isPrinted(field); });
    const ParamKind kind = getSpec(element).kind;
    const auto holdsAny = [&](auto all) {
      const auto items = select(all, element);
      return !items.empty() && (isList(kind) || static_cast<bool>(items.front()));
    };
    switch (getClass(kind)) {
    case ParamClass::Types:
      return holdsAny(term.typeParams());
    case ParamClass::Attributes:
      return holdsAny(term.attributeParams());
    case ParamClass::Integers:
      return holdsAny(term.integerParams());
    default:
      return !term.textParam().empty();
    }
  }

  bool isPrinted(const FormatElement &element) const {
    return !getSpec(element).optional || isPresent(element);
  }

  void printParameter(const FormatElement &element) {
    const ParamSpec &spec = getSpec(element);
    const auto printAll = [&](auto all) {
      std::string_view separator;
      for (const auto item : select(all, element))
        printer << std::exchange(separator, ", ") << item;
    };
    if (spec.kind == ParamKind::Enum)
      printer.printEnum(*spec.enumeration, select(term.integerParams(), element).front());
    else if (spec.kind == ParamKind::String)
      printer.printString(term.textParam());
    else if (getClass(spec.kind) == ParamClass::Types)
      printAll(term.typeParams());
    else if (getClass(spec.kind) == ParamClass::Attributes)
      printAll(term.attributeParams());
    else
      printAll(term.integerParams());
  }

  void printStruct(const FormatElement &element) {
    std::string_view separator = element.spaceBefore ? " " : "";
    for (const FormatElement &field : element.children) {
      if (!isPrinted(field))
        continue;
      printer << std::exchange(separator, ", ") << getSpec(field).name << " = ";
      printParameter(field);
    }
  }

  Printer &printer;
  Term term;
  const TermDef &def;
};

} // namespace

Term parseWithFormat(Parser &parser, const TermDef &def) { return TermParser(parser, def).run(); }

void printWithFormat(Printer &printer, Term term) {
  const Format &format = getFormat(term.getDef());
  if (format.error.empty())
    TermPrinter(printer, term).print(format.elements);
}

} // namespace abies
