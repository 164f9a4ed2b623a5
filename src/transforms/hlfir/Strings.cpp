#include "transforms/hlfir/Strings.h"

namespace abies::hlfir {
namespace {

using arith::CmpIPredicate;

unsigned getKind(Value string) {
  return cast<fir::CharacterType>(getElementType(string)).getKind();
}

Type getCharacterType(Value string) {
  return fir::CharacterType::get(string.getContext(), getKind(string), 1);
}

Value getFirstCharacter(FirBuilder &b, Value string) {
  const Value address = getAddress(b, string);
  return b.convert(address, fir::ReferenceType::get(getCharacterType(string),
                                                    fir::isVolatile(address.getType())));
}

Value getCode(FirBuilder &b, Value character) {
  const Attribute first = ArrayAttr::get(b.getContext(), {IntegerAttr::get(b.getIndexType(), 0)});
  const Value value = b.load(getFirstCharacter(b, character));
  return b.create<fir::ExtractValueOp>({b.getIntegerType(8 * getKind(character))}, {value}, {first})
      .result();
}

CmpIPredicate makeUnsigned(CmpIPredicate predicate) {
  constexpr int distance =
      static_cast<int>(CmpIPredicate::ult) - static_cast<int>(CmpIPredicate::slt);
  const bool isSigned = predicate >= CmpIPredicate::slt && predicate <= CmpIPredicate::sge;
  return isSigned ? static_cast<CmpIPredicate>(static_cast<int>(predicate) + distance) : predicate;
}

} // namespace

Value countBytes(FirBuilder &b, Value string) {
  const Value length = getLength(b, string);
  return b.mul(length, b.index(getKind(string)));
}

void assignString(FirBuilder &b, Value to, Value from) {
  const Value toLength = getLength(b, to), fromLength = getLength(b, from);
  const std::optional<int64_t> room = getConstantInteger(toLength);
  const bool fills = toLength == fromLength || (room && getConstantInteger(fromLength) >= room);
  if (fills && room == 1) {
    const Value character = b.load(getFirstCharacter(b, from));
    b.store(character, getFirstCharacter(b, to));
  } else if (fills) {
    b.call("abies_move", {getAddress(b, to), getAddress(b, from), countBytes(b, to)});
  } else if (getKind(to) == 1) {
    b.call("abies_assign_text", {getAddress(b, to), toLength, getAddress(b, from), fromLength});
  } else {
    b.call("abies_assign_wide_text", {getAddress(b, to), countBytes(b, to), getAddress(b, from),
                                      countBytes(b, from), b.index(getKind(to))});
  }
}

void joinStrings(FirBuilder &b, Value to, ValueRange parts) {
  const Type character = getCharacterType(to);
  const Type array = fir::ReferenceType::get(
      fir::SequenceType::get({fir::SequenceType::kUnknownExtent}, character));
  const Value start = b.convert(getAddress(b, to), array);
  Value position = b.index(0);
  // The helpers take two or three parts.
  while (!parts.empty()) {
    const size_t count = parts.size() == 4 ? 2 : std::min<size_t>(parts.size(), 3);
    const Value place = b.create<fir::CoordinateOp>({fir::ReferenceType::get(character)},
                                                    {start, position}, {TypeAttr::get(array)})
                            .result();
    SmallVector<Value> arguments = {getConstantInteger(position) == 0 ? getAddress(b, to) : place};
    for (const Value part : parts.slice(0, count)) {
      arguments.push_back(getAddress(b, part));
      arguments.push_back(countBytes(b, part));
      position = b.add(position, getLength(b, part));
    }
    b.call(count == 1 ? "abies_move" : "abies_join" + std::to_string(count), arguments);
    parts = parts.dropFront(count);
  }
}

Value compareStrings(FirBuilder &b, CmpIPredicate predicate, Value left, Value right) {
  const Value leftLength = getLength(b, left), rightLength = getLength(b, right);
  if (getConstantInteger(leftLength) == 1 && getConstantInteger(rightLength) == 1) {
    const Value code = getCode(b, left);
    return b.compare(makeUnsigned(predicate), code, getCode(b, right));
  }
  const Value first = getAddress(b, left), second = getAddress(b, right);
  const Value order =
      getKind(left) == 1 ? b.call("abies_compare_text", {first, leftLength, second, rightLength})
                         : b.call("_FortranACharacterCompareScalar" + std::to_string(getKind(left)),
                                  {first, second, leftLength, rightLength});
  return b.compare(predicate, order, b.integer(order.getType(), 0));
}

Value getTrimmedLength(FirBuilder &b, Value string) {
  const Value address = getAddress(b, string), length = getLength(b, string);
  if (getKind(string) == 1)
    return b.toIndex(b.call("abies_trimmed_length", {address, length}));
  return b.toIndex(
      b.call("abies_trimmed_wide_length", {address, length, b.index(getKind(string))}));
}

Value findSubstring(FirBuilder &b, Value string, Value part, Value back) {
  return b.call("_FortranAIndex" + std::to_string(getKind(string)),
                {getAddress(b, string), getLength(b, string), getAddress(b, part),
                 getLength(b, part), back ? loadIfScalar(b, back) : b.boolean(false)});
}

} // namespace abies::hlfir
