// Derived types. The members live in the term's body, so that they can refer back to the type.
#include "abies/dialects/FIRTypes.h"
#include "dialects/common/Declaring.h"
#include "dialects/fir/Shared.h"
#include "support/Containers.h"

namespace abies::fir {
namespace {

using Members = SmallVector<RecordType::Member>;

/// The length parameters and then the fields.
struct Body : AttributeOf<Body> {
  static const TermDef def;

  size_t getNumLenParams() const { return integerParams()[0]; }
  bool isPacked() const { return integerParams()[1] != 0; }
  RecordType::Member getMember(size_t index) const {
    return {cast<StringAttr>(attributeParams()[index]), typeParams()[index]};
  }
};

constinit const TermDef Body::def = {
    .name = "fir.members",
    .summary = "The members of a derived type.",
    .params = {{"types", ParamKind::TypeList},
               {"names", ParamKind::AttributeList},
               {"numLenParams", ParamKind::Integer},
               {"packed", ParamKind::Integer}},
};

/// Null for a type that has been given no members.
Body bodyOf(RecordType type) { return dyn_cast<Body>(type.getBody()); }

bool parseMembers(AsmParser &parser, Members &members) {
  return parser.parseCommaSeparated([&] {
    std::string_view name;
    const Type type =
        parseRecordName(parser, name) && parser.expect(":") ? parser.parseType() : Type();
    if (type)
      members.push_back({StringAttr::get(parser.getContext(), name), type});
    return static_cast<bool>(type);
  });
}

/// What is wrong with these members, or null.
const char *findFault(const Members &lenParams, const Members &fields) {
  HashSet<StringAttr> names;
  for (const RecordType::Member &param : lenParams) {
    if (!isa<abies::IntegerType, IntegerType>(param.type))
      return "LEN parameter must be integral type";
    if (!names.insert(param.name).second)
      return "LEN parameter cannot have duplicate name";
  }
  for (const RecordType::Member &field : fields) {
    if (isa<BoxCharType, ShapeType, ShapeShiftType, ShiftType, SliceType, FieldType, LenType,
            ReferenceType, TypeDescType>(field.type))
      return "field parameter has invalid type";
    if (!names.insert(field.name).second)
      return "field cannot have duplicate name";
  }
  return nullptr;
}

/// `<name(lenParams){fields}>`, with the fields inside `<` and `>` if they are packed.
Term parseRecord(AsmParser &parser) {
  const TextPosition start = parser.getPosition();
  std::string_view name;
  Members lenParams, fields;
  if (!parser.expect("<") || !parseRecordName(parser, name))
    return {};
  if (parser.accept("(") && !(parseMembers(parser, lenParams) && parser.expect(")")))
    return {};
  const bool packed = parser.accept("<");
  if (parser.accept("{") && !(parseMembers(parser, fields) && parser.expect("}")))
    return {};
  if ((packed && !parser.expect(">")) || !parser.expect(">"))
    return {};

  const RecordType type = RecordType::get(parser.getContext(), name);
  if (lenParams.empty() && fields.empty())
    return type;
  const char *fault = type.getBody() ? nullptr : findFault(lenParams, fields);
  if (!fault && !type.finalize(lenParams, fields, packed))
    fault = "cannot redefine record type members";
  if (!fault)
    return type;
  parser.emitError(start) << fault;
  return {};
}

void printMembers(AsmPrinter &printer, Body body, size_t begin, size_t end, std::string_view open,
                  std::string_view close) {
  if (begin == end)
    return;
  for (size_t index = begin; index < end; ++index) {
    const RecordType::Member member = body.getMember(index);
    printer << (index == begin ? open : ",") << member.name.getValue() << ':' << member.type;
  }
  printer << close;
}

void printRecord(AsmPrinter &printer, Term term) {
  const auto type = cast<RecordType>(term);
  printer << '<' << type.getName();
  if (const Body body = bodyOf(type); body && !printer.isPrintingBodyOf(type)) {
    printMembers(printer, body, 0, body.getNumLenParams(), "(", ")");
    printMembers(printer, body, body.getNumLenParams(), body.typeParams().size(),
                 body.isPacked() ? "<{" : "{", body.isPacked() ? "}>" : "}");
  }
  printer << '>';
}

} // namespace

bool parseRecordName(AsmParser &parser, std::string_view &name) {
  name = {parser.getPosition(), 0};
  while (parser.getPosition() == name.data() + name.size()) {
    const bool isMark = parser.peek() == '/' || parser.peek() == '.';
    const std::string_view piece =
        isMark ? std::string_view(parser.getPosition(), 1) : parser.peekKeyword();
    if (piece.empty() || !parser.accept(piece))
      break;
    name = {name.data(), name.size() + piece.size()};
  }
  return !name.empty() || parser.parseKeyword(name);
}

bool isRecordName(std::string_view name) {
  // Marks and keywords alternate, and two slashes would start a comment.
  bool isInKeyword = false;
  for (const unsigned char character : name) {
    if (character == '/')
      isInKeyword = false;
    else if (character < 0x80 && (std::isalpha(character) || character == '_'))
      isInKeyword = true;
    else if (character != '.' && !(isInKeyword && (std::isdigit(character) || character == '$')))
      return false;
  }
  return !name.empty() && name.find("//") == name.npos && !name.starts_with("..") &&
         name.find("/..") == name.npos;
}

constinit const TermDef RecordType::def = {
    .name = "fir.type",
    .summary = "A derived type, with its length parameters and components.",
    .params = {{"name", ParamKind::String}},
    .parse = parseRecord,
    .print = printRecord,
    .recursive = true,
};

bool RecordType::finalize(List<Member> lenParams, List<Member> fields, bool packed) const {
  SmallVector<Type, 16> types;
  SmallVector<Attribute, 16> names;
  for (const List<Member> members : {lenParams, fields}) {
    for (const Member &member : members) {
      types.push_back(member.type);
      names.push_back(member.name);
    }
  }
  const int64_t integers[] = {static_cast<int64_t>(lenParams.size()), packed};
  return setBody(cast<Body>(getTerm(getContext(), Body::def,
                                    {.types = types, .attributes = names, .integers = integers})));
}

bool RecordType::isPacked() const {
  const Body body = bodyOf(*this);
  return body && body.isPacked();
}

List<Type> RecordType::getFieldTypes() const {
  const Body body = bodyOf(*this);
  return body ? body.typeParams().dropFront(body.getNumLenParams()) : List<Type>();
}

std::string_view RecordType::getFieldName(size_t index) const {
  const Body body = bodyOf(*this);
  return body.getMember(body.getNumLenParams() + index).name.getValue();
}

int RecordType::findField(std::string_view name) const {
  const Body body = bodyOf(*this);
  if (!body)
    return -1;
  const List<Attribute> names = body.attributeParams().dropFront(body.getNumLenParams());
  for (size_t index = 0; index < names.size(); ++index)
    if (names[index].textParam() == name)
      return static_cast<int>(index);
  return -1;
}

size_t RecordType::getNumLenParams() const {
  const Body body = bodyOf(*this);
  return body ? body.getNumLenParams() : 0;
}

RecordType::Member RecordType::getLenParam(size_t index) const {
  return bodyOf(*this).getMember(index);
}

} // namespace abies::fir
