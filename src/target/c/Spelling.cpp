#include "target/c/Spelling.h"

#include "support/Containers.h"
#include "support/Numbers.h"
#include "target/c/RealKinds.h"

#include <charconv>
#include <cinttypes>

namespace abies::c {
namespace {

using emitc::Qualifiers;

/// The indentation of a statement's later lines.
constexpr size_t continuation = 4;

void appendNumber(std::string &out, auto value) {
  char digits[24];
  out.append(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
}

void appendPointer(std::string &out, emitc::PointerType type) {
  const Type pointee = type.getPointee();
  std::string qualifiers;
  if (type.has(Qualifiers::Const))
    qualifiers += "const ";
  if (type.has(Qualifiers::Volatile))
    qualifiers += "volatile ";
  if (type.has(Qualifiers::MayAlias) && hasAliasingTypedef(pointee)) {
    // "abies.h" has a typedef for each scalar type, named after it.
    std::string name;
    appendType(name, pointee);
    if (name.starts_with("abies_"))
      name.erase(0, std::string_view("abies_").size());
    if (name.ends_with("_t"))
      name.resize(name.size() - 2);
    out += qualifiers + "abies_any_" + name + " *";
  } else if (isa<emitc::PointerType>(pointee)) {
    appendType(out, pointee);
    out += qualifiers + "*";
  } else {
    out += qualifiers;
    appendType(out, pointee);
    out += " *";
  }
}

bool isAlphanumeric(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
         (character >= '0' && character <= '9');
}

struct Break {
  /// The length of the first part, or 0 if there is nowhere to break.
  size_t length = 0;
  /// How many more brackets that part opens than it closes.
  int opened = 0;
};

/// Where to break a line that is too long: at the least nested comma or operator that leaves
/// enough on the line, and failing that after the bracket that opens a list.
Break findBreak(std::string_view line, size_t room) {
  constexpr std::string_view loosestFirst = ";,?:|&=<>+-*/%";
  constexpr int levelCost = 8, listCost = 2 * levelCost, shortLineCost = 1000;
  Break best;
  int bestCost = INT32_MAX, opened = 0, subscripts = 0;
  char quote = 0;
  for (size_t at = 0; at + 3 < line.size() && (at < room || best.length == 0); ++at) {
    const char character = line[at];
    if (quote) {
      if (character == '\\')
        ++at;
      else if (character == quote)
        quote = 0;
      continue;
    }
    if (character == '"' || character == '\'')
      quote = character;
    subscripts += (character == '[') - (character == ']');
    opened += (character == '(' || character == '{') - (character == ')' || character == '}');

    const size_t rank = line[at + 1] == ' ' ? loosestFirst.find(character) : loosestFirst.npos;
    const bool opensList = at > 0 && ((character == '(' && isAlphanumeric(line[at - 1])) ||
                                      (character == '{' && line[at - 1] == ')'));
    if (rank == loosestFirst.npos && !opensList)
      continue;
    const bool restFits = character == '=' && line.size() - at + continuation < room;
    const int cost = levelCost * (opened + 3 * subscripts) +
                     (opensList ? listCost : static_cast<int>(rank / 2)) +
                     (at < room / 3 && !restFits ? shortLineCost : 0);
    if (cost <= bestCost) {
      best = {at + 1, opened + subscripts};
      bestCost = cost;
    }
  }
  return best;
}

/// The length of the well-formed UTF-8 character that `text` starts with, or 0.
size_t measureCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<size_t>(std::countl_one(lead));
  if (length == 0)
    return 1;
  if (length == 1 || length > 4 || length > text.size())
    return 0;
  uint32_t code = lead & (0x7FU >> length);
  for (const unsigned char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80)
      return 0;
    code = code << 6 | (byte & 0x3FU);
  }
  constexpr uint32_t leastCodes[] = {0x80, 0x800, 0x10000};
  const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= leastCodes[length - 2] && code <= 0x10FFFF && !isSurrogate ? length : 0;
}

/// C compilers warn of other bytes. In old sources those are most likely Latin-1.
std::string toUtf8(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const size_t length = measureCharacter(text);
    result += text.substr(0, length);
    if (length == 0) {
      const auto byte = static_cast<unsigned char>(text.front());
      result += {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
    }
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return result;
}

} // namespace

bool hasAliasingTypedef(Type type) {
  if (const auto integer = dyn_cast<IntegerType>(type))
    return integer.getWidth() > 8;
  return findRealKind(type) || isOpaque(type, "abies_int128") || isOpaque(type, "abies_uint128");
}

void appendType(std::string &out, Type type) {
  if (const auto integer = dyn_cast<IntegerType>(type)) {
    if (integer.getWidth() == 1) {
      out += "bool";
      return;
    }
    out += integer.isUnsigned() ? "uint" : "int";
    appendNumber(out, integer.getWidth());
    out += "_t";
  } else if (const auto real = dyn_cast<FloatType>(type)) {
    constexpr std::string_view names[] = {"__bf16", "_Float16", "float", "double"};
    out += names[static_cast<size_t>(real.getKind())];
  } else if (const auto pointer = dyn_cast<emitc::PointerType>(type)) {
    appendPointer(out, pointer);
  } else if (const auto opaque = dyn_cast<emitc::OpaqueType>(type)) {
    out += opaque.getValue();
  } else if (const auto array = dyn_cast<emitc::ArrayType>(type)) {
    appendDeclaration(out, array.getElementType(), "", array.getShape().front());
  } else {
    out += !type ? "void" : isa<emitc::SizeTType, IndexType>(type) ? "size_t" : "ptrdiff_t";
  }
}

void appendDeclaration(std::string &out, Type type, std::string_view name, int64_t count) {
  appendType(out, type);
  if (out.back() != '*' && !name.empty())
    out += ' ';
  out += name;
  if (count == 0)
    return;
  out += '[';
  appendNumber(out, count);
  out += ']';
}

void appendFunctionPointer(std::string &out, List<Type> inputs, Type result,
                           std::string_view name) {
  appendDeclaration(out, result, "(*" + std::string(name) + ")(");
  std::string_view separator;
  for (const Type input : inputs) {
    out += std::exchange(separator, ", ");
    appendType(out, input);
  }
  out += inputs.empty() ? "void)" : ")";
}

void appendInteger(std::string &out, int64_t value, IntegerType type) {
  const unsigned width = type.getWidth();
  if (width == 1) {
    out += value ? "true" : "false";
  } else if (type.isUnsigned()) {
    appendNumber(out, static_cast<uint64_t>(value) & (UINT64_MAX >> (64 - width)));
    out += width >= 32 ? "u" : "";
  } else if (value == INT64_MIN || (width == 32 && value == INT32_MIN)) {
    out += width == 32 ? "INT32_MIN" : "INT64_MIN";
  } else {
    appendNumber(out, value);
  }
}

void appendFloat(std::string &out, FloatKind format, FloatBits bits, bool inInitializer) {
  const FloatClass category = classify(format, bits);
  const RealKind &kind = *findRealKind(format);
  const std::string number(kind.number);
  if (category == FloatClass::Zero || category == FloatClass::Finite) {
    std::string digits;
    appendShortestFloat(digits, format, bits);
    // The sign stays in front of a macro, where the printer looks for it.
    out += digits.insert(digits.starts_with('-'), kind.literalPrefix);
    out += kind.literalSuffix;
    return;
  }
  // C has no constant expression for a NaN with a given payload.
  if (category == FloatClass::NaN && !inInitializer) {
    const auto spellWord = [](uint64_t word) {
      char digits[16];
      return "0x" + std::string(digits, std::to_chars(digits, std::end(digits), word, 16).ptr) +
             "u";
    };
    const std::string words =
        (kind.size > 8 ? spellWord(bits.high) + ", " : "") + spellWord(bits.low);
    out += "abies_real" + number + "_from_bits(";
    out += (format == FloatKind::F128 ? "(abies_uint128)ABIES_INT128(" + words + ")" : words) + ")";
    return;
  }
  const bool isNegative = hasSignBit(format, bits);
  if (category == FloatClass::Infinity) {
    out += (isNegative ? "ABIES_MINUS_INFINITY" : "ABIES_INFINITY") + number;
    return;
  }
  // The quiet bit and the payload below it may reach into the high word.
  const bool isWide = format == FloatKind::F128;
  const uint64_t quietBit = uint64_t{1} << (getSemantics(format).precision - 2) % 64;
  const uint64_t top = isWide ? bits.high : bits.low;
  if (!isNegative && (top & (2 * quietBit - 1)) == quietBit && !(isWide && bits.low)) {
    out += "ABIES_PLAIN_NAN" + number;
    return;
  }
  char payload[40];
  if (isWide)
    std::snprintf(payload, sizeof payload, "%" PRIx64 "%016" PRIx64, top & (quietBit - 1),
                  bits.low);
  else
    std::snprintf(payload, sizeof payload, "%" PRIx64, top & (quietBit - 1));
  out += isNegative ? "ABIES_MINUS(" : "";
  out += (top & quietBit ? "ABIES_NAN" : "ABIES_SIGNALLING_NAN") + number + "(\"0x" + payload;
  out += isNegative ? "\"))" : "\")";
}

void appendString(std::string &out, std::string_view bytes) {
  // Pieces keep lines short, and stay within MSVC's limit on one literal.
  constexpr size_t pieceLength = 400;
  out += '"';
  for (size_t at = 0; at < bytes.size(); ++at) {
    if (at > 0 && at % pieceLength == 0)
      out += "\" \"";
    const auto byte = static_cast<unsigned char>(bytes[at]);
    if (byte == '"' || byte == '\\' || (byte == '?' && out.back() == '?')) {
      out += {'\\', bytes[at]};
    } else if (byte == '\n') {
      out += "\\n";
    } else if (byte < ' ' || byte > '~') {
      const auto digit = [&](int shift) { return static_cast<char>('0' + (byte >> shift & 7)); };
      out += {'\\', digit(6), digit(3), digit(0)};
    } else {
      out += bytes[at];
    }
  }
  out += '"';
}

void appendCharacter(std::string &out, char character) {
  std::string quoted;
  appendString(quoted, std::string_view(&character, 1));
  out += character == '\'' ? "'\\''" : "'" + quoted.substr(1, quoted.size() - 2) + "'";
}

void appendComment(std::string &out, std::string_view text, size_t indent) {
  out.append(indent, ' ');
  out += "/* ";
  for (const char character : toUtf8(text)) {
    const char previous = out.back();
    if (character == '\n') {
      while (out.back() == ' ')
        out.pop_back();
      // A backslash at the end of a line would join it to the next.
      out += out.back() == '\\' ? ".\n" : "\n";
      out.append(indent + 3, ' ');
      continue;
    }
    if ((previous == '*' && character == '/') || (previous == '/' && character == '*') ||
        (previous == '?' && character == '?'))
      out += ' ';
    out += static_cast<unsigned char>(character) < ' ' ? ' ' : character;
  }
  out += " */\n";
}

void appendWrapped(std::string &out, std::string_view line, size_t indent) {
  constexpr size_t columns = 100, leastRoom = 50;
  constexpr int deepestShown = 6;
  int depth = 0, hanging = 0;
  for (size_t margin = indent;;) {
    const size_t room = std::max(columns - std::min(margin, columns), leastRoom);
    const Break cut = line.size() > room ? findBreak(line, room) : Break();
    out.append(margin, ' ');
    out += cut.length ? line.substr(0, cut.length) : line;
    out += '\n';
    if (!cut.length)
      return;
    line.remove_prefix(cut.length + (line[cut.length] == ' '));
    // What is inside more brackets stands further in.
    depth += cut.opened;
    const bool followsEquals = out.ends_with(" =\n");
    hanging += followsEquals && depth == 0 ? 1 : 0;
    margin = indent + continuation + 2 * std::clamp(depth - 1 + hanging, 0, deepestShown);
  }
}

bool isKeyword(std::string_view name) {
  static const HashSet<std::string_view> keywords = {
      "alignas",       "alignof",      "asm",      "auto",          "bool",
      "break",         "case",         "char",     "const",         "constexpr",
      "continue",      "default",      "do",       "double",        "else",
      "enum",          "extern",       "false",    "float",         "for",
      "goto",          "if",           "inline",   "int",           "long",
      "nullptr",       "register",     "restrict", "return",        "short",
      "signed",        "sizeof",       "static",   "static_assert", "struct",
      "switch",        "thread_local", "true",     "typedef",       "typeof",
      "typeof_unqual", "union",        "unsigned", "void",          "volatile",
      "while"};
  return keywords.contains(name);
}

bool isReserved(std::string_view name) {
  static const HashSet<std::string_view> reserved = {
      // C++, which reads the headers.
      "and", "and_eq", "bitand", "bitor", "catch", "class", "co_await", "co_return", "co_yield",
      "compl", "concept", "const_cast", "consteval", "constinit", "decltype", "delete",
      "dynamic_cast", "explicit", "export", "friend", "mutable", "namespace", "new", "noexcept",
      "not", "not_eq", "operator", "or", "or_eq", "private", "protected", "public",
      "reinterpret_cast", "requires", "static_cast", "template", "this", "throw", "try", "typeid",
      "typename", "using", "virtual", "xor", "xor_eq",
      // Macros of compilers and of the headers that callers include.
      "assert", "complex", "errno", "far", "i386", "imaginary", "linux", "main", "mips", "near",
      "noreturn", "NULL", "offsetof", "sparc", "stderr", "stdin", "stdout", "sun", "unix",
      "unreachable", "I",
      // tcc copies and clears structs through whatever has these names.
      "memcpy", "memmove", "memset"};
  constexpr std::string_view typePrefixes[] = {"int",     "uint",  "size",    "ssize",
                                               "ptrdiff", "wchar", "max_a",   "char",
                                               "wint",    "rsize", "nullptr", "errno"};
  const auto startsName = [&](std::string_view prefix) { return name.starts_with(prefix); };
  return isKeyword(name) || reserved.contains(name) ||
         (name.starts_with("abies_") && !name.ends_with('_')) ||
         (name.ends_with("_t") && std::ranges::any_of(typePrefixes, startsName));
}

std::string toIdentifier(std::string_view name) {
  std::string identifier;
  for (const char character : name) {
    if (isAlphanumeric(character))
      identifier += character;
    else if (character == '$')
      identifier += 'S';
    else if (!identifier.empty())
      identifier += '_';
  }
  if (identifier.empty() || identifier.front() <= '9')
    identifier.insert(0, 1, 'v');
  if (isReserved(identifier))
    identifier += '_';
  return identifier;
}

IntegerAttr getIntegerConstant(Value value) {
  const auto constant = value.getDefiningOp<emitc::ConstantOp>();
  return constant ? constant.attr<IntegerAttr>("value") : IntegerAttr();
}

} // namespace abies::c
