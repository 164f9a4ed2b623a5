// Compiles the text of an assembly format, and checks it against its declaration.
#include "abies/text/Text.h"
#include "support/Containers.h"
#include "text/Format.h"
#include "text/Lexer.h"

#include <cctype>
#include <memory>
#include <mutex>
#include <optional>

namespace abies {
namespace {

using Elements = std::vector<FormatElement>;

template <typename Spec>
std::optional<uint32_t> findName(std::initializer_list<Spec> specs, std::string_view name) {
  for (const Spec &spec : specs)
    if (spec.name == name)
      return static_cast<uint32_t>(&spec - specs.begin());
  return std::nullopt;
}

bool isOneOfCharacters(std::string_view token, std::string_view characters) {
  return token.size() == 1 && characters.find(token.front()) != std::string_view::npos;
}

/// Decides where spaces go. As in MLIR, that depends on the element before in the format, whether
/// or not it was printed.
class Spacer {
public:
  void visit(Elements &elements) {
    for (FormatElement &element : elements)
      visit(element);
  }

private:
  void visit(FormatElement &element) {
    switch (element.kind) {
    case ElementKind::Literal:
    case ElementKind::Clause:
      visitLiteral(element);
      visit(element.children);
      break;
    case ElementKind::Space:
      afterPunctuation = element.text.empty();
      wantsSpace = false;
      break;
    case ElementKind::Optional:
    case ElementKind::Clauses:
      visit(element.children);
      visit(element.alternative);
      break;
    case ElementKind::AttrDict:
    case ElementKind::AttrDictWithKeyword:
      afterPunctuation = false;
      break;
    case ElementKind::Newline:
    case ElementKind::Flag:
      break;
    default:
      element.spaceBefore = wantsSpace || !afterPunctuation;
      wantsSpace = true;
      afterPunctuation = false;
    }
  }

  void visitLiteral(FormatElement &element) {
    const std::string_view token = element.text;
    const bool clings = isOneOfCharacters(token, afterPunctuation ? ">)}]," : "<>(){}[],");
    if (wantsSpace && !clings)
      element.spelling += ' ';
    element.spelling += token;
    wantsSpace = !isOneOfCharacters(token, "<({[");
    afterPunctuation = !isBareIdentifier(token);
  }

  bool wantsSpace = true, afterPunctuation = false;
};

/// Exactly one of `op` and `term` is set.
class FormatCompiler {
public:
  FormatCompiler(const OpDef *op, const TermDef *term)
      : op(op), term(term), rest(op ? op->format : term->format) {}

  Format compile() && {
    if (op)
      for (const AttrSpec &spec : op->attributes)
        format.attributeNames.emplace_back(spec.name);
    if (!rest.empty() && parseElements(format.elements)) {
      if (!rest.empty())
        fail("unexpected '", rest.substr(0, 1), "'");
      else if (op)
        checkOperation();
      else
        checkAllUsed(term->params, ElementKind::Parameter, "parameter");
    }
    Spacer().visit(format.elements);
    return std::move(format);
  }

private:
  template <typename... Parts> bool fail(const Parts &...parts) {
    if (format.error.empty())
      (format.error.append(parts), ...);
    return false;
  }

  char peek() {
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t\n")));
    return rest.empty() ? '\0' : rest.front();
  }
  bool accept(char mark) {
    if (peek() != mark)
      return false;
    rest.remove_prefix(1);
    return true;
  }
  bool expect(char mark) { return accept(mark) || fail("expected '", std::string(1, mark), "'"); }
  std::string_view take(size_t length) {
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(taken.size());
    return taken;
  }
  std::string_view takeWord() {
    peek();
    const auto end = std::find_if(rest.begin(), rest.end(), [](unsigned char next) {
      return !std::isalnum(next) && next != '_' && next != '-';
    });
    return take(end - rest.begin());
  }

  bool isUsed(ElementKind kind, uint32_t index) const { return used.contains({kind, index}); }
  bool markUsed(ElementKind kind, uint32_t index, std::string_view name) {
    return used.insert({kind, index}).second || fail("'", name, "' is bound twice");
  }
  bool bind(FormatElement &element, ElementKind kind, uint32_t index, std::string_view name) {
    element.kind = kind;
    element.index = index;
    return markUsed(kind, index, name);
  }

  /// `anchor` receives the position of the element marked with `^`; it is null outside a group.
  bool parseElements(Elements &elements, std::optional<size_t> *anchor = nullptr) {
    while (peek() != '\0' && peek() != ')' && peek() != '|') {
      if (!parseElement(elements.emplace_back()))
        return false;
      if (!accept('^'))
        continue;
      if (!anchor || *anchor)
        return fail("'^' marks one element of an optional group");
      *anchor = elements.size() - 1;
    }
    return true;
  }

  bool parseElement(FormatElement &element) {
    if (accept('`'))
      return parseLiteral(element);
    if (accept('$'))
      return parseVariable(element, takeWord());
    if (accept('('))
      return parseOptionalGroup(element);
    const std::string_view word = takeWord();
    if (word == "qualified") {
      element.qualified = true;
      return expect('(') && parseElement(element) && expect(')');
    }
    return op ? parseOperationDirective(element, word) : parseTermDirective(element, word);
  }

  bool parseLiteral(FormatElement &element) {
    const size_t length = rest.find('`');
    if (length == std::string_view::npos)
      return fail("a literal has no closing '`'");
    const std::string_view text = element.text = take(length);
    take(1);
    element.kind = ElementKind::Literal;
    if (text.empty() || text == " ")
      element.kind = ElementKind::Space;
    else if (text == "\n" || text == "\\n")
      element.kind = ElementKind::Newline;
    else if (isOneOfCharacters(text, "()[]{}<>,:=+-*/?|"))
      element.mark = text.front();
    else if (text != "->" && text != "..." && !isBareIdentifier(text))
      return fail("the literal '", text, "' is neither a keyword nor punctuation");
    return true;
  }

  bool parseVariable(FormatElement &element, std::string_view name) {
    if (term) {
      const auto index = findName(term->params, name);
      return index ? bind(element, ElementKind::Parameter, *index, name)
                   : fail("no parameter is named '", name, "'");
    }
    if (const auto index = findName(op->operands, name))
      return bind(element, ElementKind::Operands, *index, name);
    if (const auto index = findName(op->attributes, name))
      return bind(element, ElementKind::Attribute, *index, name);
    if (const auto index = findName(op->regions, name))
      return bind(element, ElementKind::Regions, *index, name);
    if (const auto index = findName(op->successors, name))
      return bind(element, ElementKind::Successors, *index, name);
    return fail("no operand, attribute, region or successor is named '", name, "'");
  }

  bool isUnitAttribute(const FormatElement &element) const {
    return element.kind == ElementKind::Attribute &&
           op->attributes.begin()[element.index].constraint.kind == &UnitAttr::def;
  }

  static bool canBeAbsent(ElementKind kind) {
    return kind == ElementKind::Operands || kind == ElementKind::Attribute ||
           kind == ElementKind::Regions || kind == ElementKind::Successors ||
           kind == ElementKind::Types || kind == ElementKind::FunctionalType ||
           kind == ElementKind::Parameter || kind == ElementKind::Struct;
  }

  bool parseOptionalGroup(FormatElement &group) {
    group.kind = ElementKind::Optional;
    std::optional<size_t> anchor;
    if (!parseElements(group.children, &anchor) || !expect(')'))
      return false;
    group.inverted = !anchor;
    if (accept(':') && !(expect('(') && parseElements(group.alternative, &anchor) && expect(')')))
      return false;
    if (!expect('?'))
      return false;
    if (!anchor)
      return fail("an optional group has no anchor");
    FormatElement &anchored = (group.inverted ? group.alternative : group.children)[*anchor];
    if (!canBeAbsent(anchored.kind))
      return fail("an anchor must be a variable or a type directive");
    anchored.isAnchor = true;
    group.anchor = {anchored};

    const auto first = std::find_if(group.children.begin(), group.children.end(), [](auto &child) {
      return child.kind != ElementKind::Space && child.kind != ElementKind::Newline;
    });
    if (first == group.children.end() ||
        (first->kind != ElementKind::Literal && !canBeAbsent(first->kind)))
      return fail("an optional group must start with a literal, a variable or a type directive");
    group.index = static_cast<uint32_t>(first - group.children.begin());
    if (isUnitAttribute(anchored) && &anchored != &*first)
      anchored.kind = ElementKind::Flag;
    return true;
  }

  bool parseClauses(FormatElement &list) {
    list.kind = ElementKind::Clauses;
    do {
      FormatElement &clause = list.children.emplace_back();
      if (!expect('`') || !parseLiteral(clause) || !parseElements(clause.children))
        return false;
      if (clause.kind != ElementKind::Literal)
        return fail("a clause of oilist must start with a keyword");
      clause.kind = ElementKind::Clause;
      if (clause.children.size() == 1 && isUnitAttribute(clause.children.front()))
        clause.children.front().kind = ElementKind::Flag;
    } while (accept('|'));
    return list.children.size() <= 64 || fail("oilist has more than 64 clauses");
  }

  bool parseTypedGroup(uint32_t &group) {
    const bool isVariable = accept('$');
    const std::string_view name = takeWord();
    if (!isVariable && (name == "operands" || name == "results"))
      group = name == "operands" ? kAll : kAllResults;
    else if (const auto operand = findName(op->operands, name); operand && isVariable)
      group = *operand;
    else if (const auto result = findName(op->results, name); result && isVariable)
      group = static_cast<uint32_t>(op->operands.size()) + *result;
    else
      return fail("no operand or result is named '", name, "'");
    return markUsed(ElementKind::Types, group, name);
  }

  bool parseOperationDirective(FormatElement &element, std::string_view word) {
    if (word == "attr-dict" || word == "attr-dict-with-keyword") {
      element.kind = word == "attr-dict" ? ElementKind::AttrDict : ElementKind::AttrDictWithKeyword;
      return markUsed(ElementKind::AttrDict, 0, word);
    }
    if (word == "operands")
      return bind(element, ElementKind::Operands, kAll, word);
    if (word == "regions")
      return bind(element, ElementKind::Regions, kAll, word);
    if (word == "successors")
      return bind(element, ElementKind::Successors, kAll, word);
    if (word == "type") {
      element.kind = ElementKind::Types;
      return expect('(') && parseTypedGroup(element.index) && expect(')');
    }
    if (word == "functional-type") {
      element.kind = ElementKind::FunctionalType;
      return expect('(') && parseTypedGroup(element.index) && expect(',') &&
             parseTypedGroup(element.secondIndex) && expect(')');
    }
    if (word == "oilist")
      return expect('(') && parseClauses(element) && expect(')');
    return fail("unknown directive '", word, "'");
  }

  bool parseTermDirective(FormatElement &element, std::string_view word) {
    if (word != "struct")
      return fail("unknown directive '", word, "'");
    element.kind = ElementKind::Struct;
    if (!expect('('))
      return false;
    if (peek() == '$') {
      do {
        if (!expect('$') || !parseVariable(element.children.emplace_back(), takeWord()))
          return false;
      } while (accept(','));
    } else if (takeWord() == "params") {
      for (const ParamSpec &spec : term->params)
        if (!parseVariable(element.children.emplace_back(), spec.name))
          return false;
    }
    return expect(')');
  }

  template <typename Spec>
  bool checkAllUsed(std::initializer_list<Spec> specs, ElementKind kind, std::string_view noun) {
    for (uint32_t index = 0; index < specs.size(); ++index)
      if (isUsed(kind, index) == isUsed(kind, kAll))
        return fail("the ", noun, " '", specs.begin()[index].name, "' must appear exactly once");
    return true;
  }

  void checkOperation() {
    if (!isUsed(ElementKind::AttrDict, 0))
      fail("attr-dict is missing");
    checkAllUsed(op->operands, ElementKind::Operands, "operand");
    checkAllUsed(op->regions, ElementKind::Regions, "region");
    checkAllUsed(op->successors, ElementKind::Successors, "successor");
    format.hasAllOperands = isUsed(ElementKind::Operands, kAll);
    format.hasAllOperandTypes = isUsed(ElementKind::Types, kAll);
    format.hasAllResultTypes = isUsed(ElementKind::Types, kAllResults);

    if (!format.hasAllOperands)
      format.elided.push_back(kSegmentSizesName);
    for (uint32_t index = 0; index < op->attributes.size(); ++index) {
      if (isUsed(ElementKind::Attribute, index))
        format.elided.push_back(format.attributeNames[index]);
      else
        format.unspelledAttributes.push_back(index);
    }

    std::vector<bool> known(op->operands.size() + op->results.size());
    for (uint32_t group = 0; group < known.size(); ++group) {
      const bool amongAll =
          group < op->operands.size() ? format.hasAllOperandTypes : format.hasAllResultTypes;
      if (amongAll && isUsed(ElementKind::Types, group))
        fail("the type of '", getGroupSpec(*op, group).name, "' is bound twice");
      known[group] = amongAll || isUsed(ElementKind::Types, group);
    }
    if (format.error.empty())
      planTypeInference(*op, std::move(known), format);
  }

  const OpDef *op;
  const TermDef *term;
  std::string_view rest;
  Format format;
  HashSet<std::pair<ElementKind, uint32_t>> used;
};

const Format &findOrCompile(const OpDef *op, const TermDef *term) {
  static std::mutex mutex;
  static HashMap<const void *, std::unique_ptr<Format>> formats;
  const std::lock_guard lock(mutex);
  std::unique_ptr<Format> &format = formats[op ? static_cast<const void *>(op) : term];
  if (!format)
    format = std::make_unique<Format>(FormatCompiler(op, term).compile());
  return *format;
}

} // namespace

const Format &getFormat(const OpDef &def) { return findOrCompile(&def, nullptr); }
const Format &getFormat(const TermDef &def) { return findOrCompile(nullptr, &def); }

const Format &FormatCache::add(const OpInfo &info) {
  // The definition of an unregistered operation dies with its context, so it cannot be a key.
  static const Format none;
  if (!info.dialect)
    return none;
  if (info.index >= formats.size())
    formats.resize(info.context->getNumOps());
  return *(formats[info.index] = &getFormat(*info.def));
}

std::string checkFormat(const OpDef &def) { return FormatCompiler(&def, nullptr).compile().error; }

std::string checkFormat(const TermDef &def) {
  return FormatCompiler(nullptr, &def).compile().error;
}

} // namespace abies
