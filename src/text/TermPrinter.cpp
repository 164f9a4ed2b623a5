// Prints types, attributes and locations. A term's text is kept with it and reused where it holds.
#include "abies/ir/Locations.h"
#include "support/Numbers.h"
#include "text/Distinct.h"
#include "text/Lexer.h"
#include "text/Printer.h"
#include "text/ShapedSyntax.h"

#include <atomic>
#include <cctype>

namespace abies {
namespace {

/// What TermStorage::spelling points at. The characters follow.
struct SpellingHeader {
  uint32_t size;
  /// Otherwise it holds only outside the body of every recursive term.
  bool holdsEverywhere;

  std::string_view getText() const { return {reinterpret_cast<const char *>(this + 1), size}; }
};

std::atomic_ref<const char *> getSpellingSlot(Term term) {
  return std::atomic_ref(const_cast<TermStorage *>(term.getStorage())->spelling);
}

const SpellingHeader *findSpelling(Term term) {
  const char *memory = getSpellingSlot(term).load(std::memory_order_acquire);
  return reinterpret_cast<const SpellingHeader *>(memory);
}

/// Whether `!dialect.text` would be read back; if not, it is printed as `!dialect<text>`.
bool suitsPrettyForm(std::string_view text) {
  if (text.empty() || !std::isalpha(static_cast<unsigned char>(text.front())))
    return false;
  const auto end = std::find_if(text.begin(), text.end(), [](unsigned char character) {
    return !std::isalnum(character) && character != '.' && character != '_';
  });
  return end == text.end() || (*end == '<' && text.back() == '>');
}

bool isType(Term term) {
  const TermDef &def = term.getDef();
  const Dialect *dialect = term.getContext().findDialect(def.name.substr(0, def.name.find('.')));
  return dialect && std::count(dialect->types.begin(), dialect->types.end(), &def) > 0;
}

} // namespace

std::string Term::str() const { return Printer().spell(*this); }

std::string Printer::spell(Term term) {
  printTerm(term, isType(term) ? Form::Type : Form::Attribute);
  return hitLimit ? std::string(out.view().substr(0, 200)) + "..." : std::string(out.view());
}

void Printer::print(Type type) {
  const SpellingHeader *cached = type && termDepth == 0 ? findSpelling(type) : nullptr;
  if (cached && !isCollecting)
    out.append(cached->getText());
  else
    printTerm(type, Form::Type);
}

void Printer::print(Attribute attribute) { printTerm(attribute, Form::Attribute); }
void Printer::printWithoutType(Attribute attribute) { printTerm(attribute, Form::WithoutType); }
void Printer::printWithoutDefaultType(Attribute attribute) {
  printTerm(attribute, Form::WithoutDefaultType);
}

void Printer::print(List<Type> types) {
  for (size_t index = 0; index < types.size(); ++index) {
    if (index > 0)
      out.append(", ");
    print(types[index]);
  }
}

void Printer::printTerm(Term term, Form form) {
  if (!term)
    return out.append(form == Form::Type ? "<<NULL TYPE>>" : "<<NULL ATTRIBUTE>>");
  const TermStorage &storage = *term.getStorage();
  // A string is as quick to print as to copy, and few are printed twice.
  const bool cacheable =
      (form == Form::Type || (form == Form::Attribute && !isa<StringAttr>(term))) &&
      !options.elideElementsAbove && options.hexElementsAbove == PrintOptions().hexElementsAbove;
  if (isCollecting && !storage.holdsAliased && !storage.holdsRecursive)
    return;
  if ((cacheable && printCachedSpelling(term)) || isPastLimits(term))
    return;
  if (isCollecting)
    return aliases.visit(term, form == Form::Type, [&] { printDefinition(term, form); });

  if (storage.holdsAliased && !getAliasStem(term).empty()) {
    ++numUnrepeatable;
    if (const std::string_view alias = aliasNames->find(term); !alias.empty())
      return out.append(alias);
    return printDefinition(term, form);
  }
  const size_t start = out.size();
  const size_t unrepeatableBefore = numUnrepeatable, backReferencesBefore = numBackReferences;
  printDefinition(term, form);
  // Keeping the text of every level of a deep term would take quadratic memory.
  const bool isWorthKeeping = termDepth == 0 || out.size() - start <= 256 ||
                              (storage.def->recursive && openTerms.size() < 4);
  const bool holdsEverywhere = numBackReferences == backReferencesBefore;
  if (cacheable && isWorthKeeping && numUnrepeatable == unrepeatableBefore &&
      (holdsEverywhere || openTerms.empty()))
    cacheSpelling(term, start, holdsEverywhere);
}

bool Printer::printCachedSpelling(Term term) {
  const SpellingHeader *cached = findSpelling(term);
  if (!cached)
    return false;
  if (!cached->holdsEverywhere) {
    if (!openTerms.empty())
      return false;
    ++numBackReferences;
  }
  if (!isCollecting && !(termDepth > 0 && isPastLimits(term)))
    out.append(cached->getText());
  return true;
}

void Printer::cacheSpelling(Term term, size_t start, bool holdsEverywhere) {
  const std::string_view text = out.view(start);
  if (text.size() > TextLimits::kSpellingBytes)
    return;
  auto *memory =
      static_cast<char *>(term.getContext().allocate(sizeof(SpellingHeader) + text.size()));
  new (memory) SpellingHeader{static_cast<uint32_t>(text.size()), holdsEverywhere};
  text.copy(memory + sizeof(SpellingHeader), text.size());
  getSpellingSlot(term).store(memory, std::memory_order_release);
}

// A recursive term is written by name once it is known, but printed in full each time, so its text
// can be exponentially longer, and far deeper, than anything that the parser saw.
bool Printer::isPastLimits(Term term) {
  if (termDepth > 0 && term.getStorage()->holdsRecursive &&
      (termDepth > 2 * TextLimits::kTermDepth ||
       out.size() - outermostTermStart > TextLimits::kSpellingBytes))
    hitLimit = true;
  numUnrepeatable += hitLimit;
  return hitLimit;
}

void Printer::printDefinition(Term term, Form form) {
  if (termDepth++ == 0)
    outermostTermStart = out.size();
  if (!term.getDef().name.starts_with("builtin.")) {
    printDialectTerm(term, form == Form::Type ? '!' : '#');
  } else if (form == Form::Type) {
    printBuiltinType(Type(term.getStorage()));
  } else if (!printBuiltinAttribute(Attribute(term.getStorage()), form)) {
    form = Form::WithoutType;
  }
  if (form == Form::Attribute || form == Form::WithoutDefaultType) {
    const Type type = getAttributeType(Attribute(term.getStorage()));
    if (type && !isa<NoneType>(type))
      *this << " : " << type;
  }
  --termDepth;
}

void Printer::printBuiltinType(Type type) {
  if (const auto integer = dyn_cast<IntegerType>(type)) {
    if (!integer.isSignless())
      *this << (integer.isSigned() ? 's' : 'u');
    *this << 'i' << integer.getWidth();
  } else if (const auto floatType = dyn_cast<FloatType>(type)) {
    *this << floatType.getFloatSemantics().name;
  } else if (isa<IndexType, NoneType>(type)) {
    *this << (isa<IndexType>(type) ? "index" : "none");
  } else if (const auto complex = dyn_cast<ComplexType>(type)) {
    *this << "complex<" << complex.getElementType() << '>';
  } else if (const auto tuple = dyn_cast<TupleType>(type)) {
    *this << "tuple<" << tuple.getTypes() << '>';
  } else if (const auto function = dyn_cast<FunctionType>(type)) {
    *this << '(' << function.getInputs() << ')';
    printArrowTypes(function.getResults());
  } else if (const auto opaque = dyn_cast<OpaqueType>(type)) {
    printOpaque('!', opaque.getDialectNamespace(), opaque.getTypeData());
  } else {
    printShapedType(*this, type);
  }
}

bool Printer::printBuiltinAttribute(Attribute attribute, Form form) {
  if (const auto string = dyn_cast<StringAttr>(attribute)) {
    printString(string.getValue());
  } else if (isa<IntegerAttr, FloatAttr>(attribute)) {
    return printNumber(attribute, form);
  } else if (const auto type = dyn_cast<TypeAttr>(attribute)) {
    print(type.getValue());
    return false;
  } else if (const auto reference = dyn_cast<SymbolRefAttr>(attribute)) {
    std::string_view separator;
    for (const Attribute name : reference.getPath()) {
      out.append(std::exchange(separator, "::"));
      printSymbolName(name.textParam());
    }
  } else if (const auto array = dyn_cast<ArrayAttr>(attribute)) {
    out.append('[');
    std::string_view separator;
    for (const Attribute element : array.getValue()) {
      out.append(std::exchange(separator, ", "));
      printWithoutDefaultType(element);
    }
    out.append(']');
  } else if (const auto dictionary = dyn_cast<DictionaryAttr>(attribute)) {
    out.append('{');
    for (size_t index = 0; index < dictionary.size(); ++index) {
      out.append(index > 0 ? ", " : "");
      printEntry(dictionary.getEntry(index).name.getValue(), dictionary.getEntry(index).value);
    }
    out.append('}');
  } else if (isa<UnitAttr>(attribute)) {
    out.append("unit");
  } else if (isa<LocationAttr>(attribute)) {
    out.append("loc(");
    printLocation(attribute);
    out.append(')');
  } else if (const auto opaque = dyn_cast<OpaqueAttr>(attribute)) {
    printOpaque('#', opaque.getDialectNamespace(), opaque.getAttrData());
  } else if (isa<DistinctAttr>(attribute)) {
    printDistinct(attribute);
  } else {
    printShapedAttribute(*this, attribute);
  }
  return true;
}

bool Printer::printNumber(Attribute attribute, Form form) {
  const bool mayOmitType = form == Form::WithoutDefaultType;
  std::string text;
  if (const auto real = dyn_cast<FloatAttr>(attribute)) {
    const FloatKind kind = real.getType().getKind();
    const bool isHexadecimal = appendFloat(text, kind, real.getBits());
    out.append(text);
    return !mayOmitType || kind != FloatKind::F64 || isHexadecimal;
  }
  const auto integer = cast<IntegerAttr>(attribute);
  if (isInteger(integer.getType(), 1)) {
    out.append(integer.getInt() != 0 ? "true" : "false");
    return false;
  }
  const auto type = dyn_cast<IntegerType>(integer.getType());
  if (type && type.isUnsigned())
    appendDecimal(text, wrapUnsigned(integer.getWords(), type.getWidth()));
  else if (integer.getWords().size() > 1)
    appendDecimal(text, integer.getWords());
  else
    out.appendDecimal(integer.getInt());
  out.append(text);
  return !mayOmitType || !isInteger(type, 64);
}

void Printer::printDistinct(Attribute attribute) {
  ++numUnrepeatable;
  const auto next = static_cast<uint32_t>(distinctNumbers.size());
  const uint32_t number = isCollecting ? 0 : distinctNumbers.emplace(attribute, next).first->second;
  *this << "distinct[" << number << "]<";
  if (const Attribute inner = cast<DistinctAttr>(attribute).getReferenced(); !isa<UnitAttr>(inner))
    print(inner);
  out.append('>');
}

void Printer::printLocation(Attribute location) {
  const auto printInner = [&](Attribute inner) {
    if (isCollecting)
      print(inner);
    else if (const std::string_view alias = aliasNames->find(inner); !alias.empty())
      out.append(alias);
    else
      printLocation(inner);
  };
  if (const auto file = dyn_cast<FileLineColLoc>(location)) {
    printString(file.getFile().getValue());
    *this << ':' << file.getLine() << ':' << file.getColumn();
    if (file.isRange()) {
      out.append(" to ");
      if (file.getEndLine() != file.getLine())
        *this << file.getEndLine();
      *this << ':' << file.getEndColumn();
    }
  } else if (const auto name = dyn_cast<NameLoc>(location)) {
    printString(name.getName().getValue());
    if (!isa<UnknownLoc>(name.getChild())) {
      out.append('(');
      printInner(name.getChild());
      out.append(')');
    }
  } else if (const auto call = dyn_cast<CallSiteLoc>(location)) {
    out.append("callsite(");
    printInner(call.getCallee());
    out.append(" at ");
    printInner(call.getCaller());
    out.append(')');
  } else if (const auto fused = dyn_cast<FusedLoc>(location)) {
    out.append("fused");
    if (fused.getMetadata())
      *this << '<' << fused.getMetadata() << '>';
    out.append('[');
    std::string_view separator;
    for (const Attribute part : fused.getLocations()) {
      out.append(std::exchange(separator, ", "));
      printInner(part);
    }
    out.append(']');
  } else {
    out.append("unknown");
  }
}

void Printer::printOpaque(char sigil, std::string_view dialect, std::string_view data) {
  const bool isPretty = suitsPrettyForm(data);
  *this << sigil << dialect << (isPretty ? '.' : '<') << data << (isPretty ? "" : ">");
}

void Printer::printDialectTerm(Term term, char sigil) {
  const std::string_view name = term.getDef().name;
  const size_t dot = out.size() + 1 + name.find('.');
  *this << sigil << name;
  printTermBody(term);
  if (!suitsPrettyForm(out.view(dot + 1))) {
    out[dot] = '<';
    out.append('>');
  }
}

void Printer::printTermBody(Term term) {
  const TermDef &def = term.getDef();
  if (def.recursive) {
    openTerms.push_back(term);
    numUnrepeatable += !term.getBody();
  }
  if (def.print)
    def.print(*this, term);
  else
    printWithFormat(*this, term);
  if (def.recursive)
    openTerms.pop_back();
}

bool Printer::isPrintingBodyOf(Term term) {
  // The innermost entry is for the hook that is asking.
  const auto end = openTerms.end() - (!openTerms.empty() && openTerms.back() == term);
  const bool found = std::find(openTerms.begin(), end, term) != end;
  numBackReferences += found;
  return found;
}

void Printer::printStripped(Term term) {
  const size_t start = out.size();
  if (!printCachedSpelling(term))
    printTerm(term, isType(term) ? Form::Type : Form::Attribute);
  const std::string_view name = term.getDef().name;
  std::string_view text = out.view(start);
  if (!isStrippable(&term.getDef()) || text.size() <= name.size() + 1 ||
      (!getAliasStem(term).empty() && !aliasNames->find(term).empty()))
    return;
  if (text[1 + name.find('.')] == '<')
    text.remove_suffix(1);
  text.remove_prefix(1 + name.size());
  std::memmove(&out[start], text.data(), text.size());
  out.truncate(start + text.size());
}

void Printer::printArrowTypes(List<Type> types) {
  if (types.size() == 1 && !isa<FunctionType>(types.front()))
    *this << " -> " << types.front();
  else
    *this << " -> (" << types << ')';
}

void Printer::printString(std::string_view text) {
  out.append('"');
  const char *plain = text.data();
  for (const char &character : text) {
    if (character >= ' ' && character <= '~' && character != '"' && character != '\\')
      continue;
    out.append({plain, static_cast<size_t>(&character - plain)});
    plain = &character + 1;
    constexpr std::string_view digits = "0123456789ABCDEF";
    const auto code = static_cast<unsigned char>(character);
    if (character == '\\')
      out.append("\\\\");
    else
      *this << '\\' << digits[code / 16] << digits[code % 16];
  }
  out.append(text.substr(plain - text.data()));
  out.append('"');
}

void Printer::printKey(std::string_view name) {
  if (isBareIdentifier(name))
    out.append(name);
  else
    printString(name);
}

void Printer::printSymbolName(std::string_view name) {
  out.append('@');
  printKey(name);
}

void Printer::printEntry(std::string_view name, Attribute value) {
  printKey(name);
  if (!isa<UnitAttr>(value))
    *this << " = " << value;
}

void Printer::printEnum(const EnumDef &enumeration, int64_t value) {
  for (const EnumCase &candidate : enumeration.cases)
    if (candidate.value == value)
      return printKey(candidate.keyword);
  if (enumeration.separator.empty())
    return printInteger(value);
  // Cases that cover several bits come first.
  std::string_view separator;
  for (const bool wantsGroups : {true, false}) {
    for (const EnumCase &candidate : enumeration.cases) {
      const auto bits = static_cast<uint64_t>(candidate.value);
      const bool isGroup = (bits & (bits - 1)) != 0;
      if (bits == 0 || isGroup != wantsGroups || (value & candidate.value) != candidate.value)
        continue;
      *this << std::exchange(separator, enumeration.separator) << candidate.keyword;
      value &= ~candidate.value;
    }
  }
}

} // namespace abies
