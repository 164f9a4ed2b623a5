#include "conversion/fir/Aggregates.h"

#include "abies/ir/ShapedTypes.h"
#include "conversion/fir/Descriptor.h"
#include "conversion/fir/Preconditions.h"
#include "conversion/fir/Subscripts.h"
#include "conversion/fir/TypeTables.h"
#include "conversion/lowering/Families.h"

#include <map>

namespace abies::lowering {
namespace {

using Entry = Aggregate::Entry;

// A few words of IR can stand for any amount of data. See docs/limits.md.
constexpr int64_t kLongestText = int64_t{1} << 27;

Type getMemberType(FunctionLowering &lowering, Type type, int64_t position) {
  if (const auto array = dyn_cast<fir::SequenceType>(type))
    return array.getElementType();
  if (const auto string = dyn_cast<fir::CharacterType>(type))
    return fir::CharacterType::get(type.getContext(), string.getKind(), 1);
  return lowering.types.get(type).fields[position].type;
}

bool isAggregate(FunctionLowering &lowering, Type type) {
  return lowering.types.get(type).isArray || isa<fir::RecordType, TupleType, ComplexType>(type);
}

Lowered makeZero(FunctionLowering &lowering, Type type) {
  CBuilder &b = lowering.b;
  if (isCompileTimeType(type) || isa<NoneType>(type))
    return {};
  if (isAggregate(lowering, type))
    return {.aggregate = lowering.newAggregate()};
  if (isa<fir::BoxCharType>(type))
    return {b.zero(b.types.voidPointer), b.index(0)};
  return lowering.fromValue(type, b.zero(lowering.types.value(type)));
}

/// The entries in order of position, with what later ones override cut out of earlier ones.
std::vector<Entry> resolve(const Aggregate &aggregate) {
  const auto overlaps = [](const Entry &left, const Entry &right) {
    return left.first + left.count > right.first;
  };
  if (std::ranges::adjacent_find(aggregate.entries, overlaps) == aggregate.entries.end())
    return aggregate.entries;
  std::map<int64_t, Entry> runs;
  const auto splitAt = [&](int64_t position) {
    const auto after = runs.lower_bound(position);
    if (after == runs.begin())
      return;
    Entry &before = std::prev(after)->second;
    const int64_t beyond = before.first + before.count - position;
    if (beyond > 0) {
      before.count -= beyond;
      runs[position] = {position, beyond, before.value};
    }
  };
  for (const Entry &entry : aggregate.entries) {
    splitAt(entry.first);
    splitAt(entry.first + entry.count);
    runs.erase(runs.lower_bound(entry.first), runs.lower_bound(entry.first + entry.count));
    runs[entry.first] = entry;
  }
  std::vector<Entry> entries;
  for (const auto &[first, entry] : runs)
    entries.push_back(entry);
  return entries;
}

Value getMemberAddress(FunctionLowering &lowering, Type type, Value pointer, int64_t position) {
  if (!lowering.types.get(type).isArray)
    return getFieldAddress(lowering, pointer, type, position);
  const int64_t cells = lowering.types.get(getMemberType(lowering, type, position)).cells;
  return lowering.b.offset(pointer, lowering.b.index(position * cells));
}

//===-- As braced initializers ------------------------------------------------------------------//

bool isZero(const Lowered &lowered) {
  if (lowered.aggregate)
    return std::ranges::all_of(lowered.aggregate->codes, [](uint32_t code) { return code == 0; }) &&
           std::ranges::all_of(lowered.aggregate->entries,
                               [](const Entry &entry) { return isZero(entry.value); });
  Value value = lowered.box ? lowered.box->memory : lowered.value;
  while (value.getDefiningOp<emitc::CastOp>())
    value = value.getDefiningOp()->getOperand(0);
  const Attribute constant = getConstant(value);
  const auto real = dyn_cast<FloatAttr>(constant);
  const auto literal = value.getDefiningOp<emitc::LiteralOp>();
  return !lowered.length && ((real && real.getLowBits() == 0) || constantOf(value) == 0 ||
                             (literal && literal.getValue() == "NULL"));
}

Value makeInitializer(FunctionLowering &lowering, Type type, const Lowered &lowered);

/// Writes the characters of a string, or of an array of strings, starting at `codes[start]`.
void collectCodes(FunctionLowering &lowering, Type type, const Lowered &lowered,
                  std::vector<uint32_t> &codes, size_t start) {
  if (!lowered.aggregate) {
    Value value = lowered.value;
    while (value.getDefiningOp<emitc::CastOp>())
      value = value.getDefiningOp()->getOperand(0);
    codes[start] = static_cast<uint32_t>(constantOf(value).value_or(0));
    return;
  }
  std::ranges::copy(lowered.aggregate->codes, codes.begin() + static_cast<int64_t>(start));
  const Type member = getMemberType(lowering, type, 0);
  const auto cells = static_cast<size_t>(lowering.types.get(member).cells);
  for (const Entry &entry : lowered.aggregate->entries)
    for (int64_t position = entry.first; position < entry.first + entry.count; ++position)
      collectCodes(lowering, member, entry.value, codes, start + position * cells);
}

Value makeTextInitializer(FunctionLowering &lowering, Type type, const Lowered &lowered) {
  CBuilder &b = lowering.b;
  const CType &layout = lowering.types.get(type);
  const Type array = emitc::ArrayType::get({layout.cells}, layout.cell);
  if (layout.cells > kLongestText) {
    const Value empty = b.aggregate(array, {});
    lowering.refuse(empty.getDefiningOp())
        << ": a constant is limited to " << kLongestText << " characters";
    return empty;
  }
  std::vector<uint32_t> codes(layout.cells);
  collectCodes(lowering, type, lowered, codes, 0);
  if (layout.cellSize == 1)
    return b.create<emitc::StringOp>({array}, {}, {b.text(std::string(codes.begin(), codes.end()))})
        .result();
  std::vector<Value> elements;
  std::vector<int64_t> runs;
  for (size_t first = 0, end = 0; first < codes.size(); first = end) {
    while (end < codes.size() && codes[end] == codes[first])
      ++end;
    if (codes[first] == 0 && first > 0)
      continue;
    elements.push_back(b.integer(layout.cell, codes[first]));
    runs.insert(runs.end(), {static_cast<int64_t>(first), static_cast<int64_t>(end - first)});
  }
  return b
      .create<emitc::AggregateOp>({array}, {elements}, {{}, DenseArrayAttr::get(b.types.i64, runs)})
      .result();
}

Value makeArrayInitializer(FunctionLowering &lowering, Type type, const Lowered &lowered) {
  CBuilder &b = lowering.b;
  const CType &layout = lowering.types.get(type);
  const Type array = emitc::ArrayType::get({layout.cells}, layout.cell);
  if (isZero(lowered))
    return b.aggregate(array, {});
  if (isa<fir::CharacterType>(fir::unwrapSequence(type)))
    return makeTextInitializer(lowering, type, lowered);
  std::vector<Value> elements;
  std::vector<int64_t> runs;
  for (const Entry &entry : resolve(*lowered.aggregate)) {
    if (entry.count > 1 && isZero(entry.value))
      continue;
    elements.push_back(makeInitializer(lowering, fir::unwrapSequence(type), entry.value));
    runs.insert(runs.end(), {entry.first, entry.count});
  }
  return b
      .create<emitc::AggregateOp>({array}, {elements}, {{}, DenseArrayAttr::get(b.types.i64, runs)})
      .result();
}

/// An address is a constant expression only while it is still an address.
Value makeCPointer(CBuilder &b, Type type, Value address) {
  Value source = address;
  while (!b.localsEnd && source.getDefiningOp<emitc::CastOp>() &&
         !isa<emitc::PointerType>(source.getType()))
    source = source.getDefiningOp()->getOperand(0);
  const char *member = "address";
  if (source.getType() == b.types.procedure)
    member = "code";
  else if (isa<emitc::PointerType>(source.getType()))
    member = "data";
  else
    source = address;
  return b.create<emitc::AggregateOp>({type}, {source}, {b.text(member)}).result();
}

Value makeInitializer(FunctionLowering &lowering, Type type, const Lowered &lowered) {
  CBuilder &b = lowering.b;
  const CType &layout = lowering.types.get(type);
  if (lowered.box) {
    const auto target = cast<fir::BaseBoxType>(type);
    return isZero(lowered) ? b.zero(layout.cell)
                           : Descriptor(lowering, lowered.box).getStruct(target);
  }
  if (!lowered.aggregate)
    return b.cast(lowering.materialize(type, lowered), layout.cell);
  if (layout.isArray)
    return makeArrayInitializer(lowering, type, lowered);
  SmallVector<Value> members;
  for (size_t index = 0; index < layout.fields.size(); ++index) {
    const Type field = layout.fields[index].type;
    if (lowering.types.get(field).getSize() > 0)
      members.push_back(makeInitializer(
          lowering, field, extractMember(lowering, type, lowered, static_cast<int64_t>(index))));
  }
  return fir::isCPointer(type) ? makeCPointer(b, layout.cell, members[0])
                               : b.aggregate(layout.cell, members);
}

/// Whether every array inside it is symbolic, so that braces can hold all of it.
bool fitsBraces(FunctionLowering &lowering, Type type, const Lowered &lowered) {
  const bool isArray = lowering.types.get(type).isArray;
  if (!lowered.aggregate)
    return !isArray && !(lowered.box && isGenericBox(type));
  return std::ranges::all_of(lowered.aggregate->entries, [&](const Entry &entry) {
    const Type member = getMemberType(lowering, type, entry.first);
    const bool isText = isArray && isa<fir::CharacterType>(member) && !entry.value.aggregate;
    return !isText && fitsBraces(lowering, member, entry.value);
  });
}

//===-- Long runs -------------------------------------------------------------------------------//

/// A C compiler takes microseconds and a hundred bytes for each element of an initializer.
constexpr int64_t kLongRunBytes = int64_t{256} << 10;

/// Zeroes all but the first element of each long run. An element takes `width` bytes here, and
/// `size` bytes in the program.
void cutEqualElements(std::string &elements, size_t width, int64_t offset, int64_t size,
                      std::vector<int64_t> &repeats) {
  const std::string_view all = elements;
  for (size_t first = 0, end = 0; first < all.size(); first = end) {
    const std::string_view value = all.substr(first, width);
    while (end < all.size() && all.substr(end, width) == value)
      end += width;
    const auto count = static_cast<int64_t>((end - first) / width);
    if (count * size < kLongRunBytes || value.find_first_not_of('\0') == value.npos)
      continue;
    repeats.insert(repeats.end(),
                   {offset + static_cast<int64_t>(first / width) * size, size, count});
    std::fill(elements.data() + first + width, elements.data() + end, '\0');
  }
}

DenseElementsAttr cutLongRuns(DenseElementsAttr values, int64_t size,
                              std::vector<int64_t> &repeats) {
  if (values.getNumElements() * size < kLongRunBytes)
    return values;
  std::string bytes(values.getRawData());
  if (values.isSplat()) {
    repeats.insert(repeats.end(), {0, size, values.getNumElements()});
    return DenseElementsAttr::getFromRawData(RankedTensorType::get({1}, values.getElementType()),
                                             bytes);
  }
  cutEqualElements(bytes, bytes.size() / values.getNumElements(), 0, size, repeats);
  return DenseElementsAttr::getFromRawData(values.getType(), bytes);
}

/// A run inside an element comes before the run that copies that element.
Lowered cutLongRuns(FunctionLowering &lowering, Type type, const Lowered &whole, int64_t offset,
                    std::vector<int64_t> &repeats) {
  const CType &layout = lowering.types.get(type);
  if (!whole.aggregate || layout.getSize() < kLongRunBytes)
    return whole;
  Aggregate *cut = lowering.newAggregate();
  cut->codes = whole.aggregate->codes;
  if (layout.cellSize == 1 && !cut->codes.empty()) {
    std::string text(cut->codes.begin(), cut->codes.end());
    cutEqualElements(text, 1, offset, 1, repeats);
    std::ranges::transform(text, cut->codes.begin(), [](unsigned char code) { return code; });
  }
  for (Entry entry : resolve(*whole.aggregate)) {
    const Type member = getMemberType(lowering, type, entry.first);
    const int64_t size = lowering.types.get(member).getSize();
    const int64_t start =
        offset + (layout.isArray ? entry.first * size : layout.fields[entry.first].offset);
    entry.value = cutLongRuns(lowering, member, entry.value, start, repeats);
    if (entry.count > 1 && entry.count * size >= kLongRunBytes && !isZero(entry.value))
      repeats.insert(repeats.end(), {start, size, std::exchange(entry.count, 1)});
    cut->entries.push_back(entry);
  }
  return {.aggregate = cut};
}

//===-- The operations --------------------------------------------------------------------------//

/// The position of the member that the start of `path` names, which is taken off it.
int64_t takePosition(Type type, List<int64_t> &path) {
  const auto array = dyn_cast<fir::SequenceType>(type);
  const size_t count = array ? std::min<size_t>(array.getRank(), path.size()) : 1;
  int64_t position = 0;
  for (size_t dimension = count; dimension-- > 0;)
    position = (array ? position * array.getShape()[dimension] : 0) + path[dimension];
  path = path.dropFront(count);
  return position;
}

/// A symbolic form of the value that may be changed. `isOwned` says that nothing else sees it.
Aggregate *makeWritable(FunctionLowering &lowering, Type type, const Lowered &lowered,
                        bool isOwned) {
  if (lowered.aggregate && isOwned)
    return lowered.aggregate;
  Aggregate *copy = lowering.newAggregate();
  if (lowered.aggregate)
    return &(*copy = *lowered.aggregate);
  const CType &layout = lowering.types.get(type);
  const int64_t each =
      layout.isArray ? lowering.types.get(getMemberType(lowering, type, 0)).cells : 0;
  const auto count = static_cast<int64_t>(layout.isArray ? layout.cells / std::max<int64_t>(each, 1)
                                                         : layout.fields.size());
  for (int64_t position = 0; position < count; ++position)
    copy->entries.push_back({position, 1, extractMember(lowering, type, lowered, position)});
  return copy;
}

Lowered insert(FunctionLowering &lowering, Type type, const Lowered &whole, bool isOwned,
               List<int64_t> path, Lowered value) {
  if (path.empty() || !isAggregate(lowering, type)) {
    if (isa<fir::CharacterType>(type) && !path.empty())
      value.value = lowering.b.cast(value.value, lowering.types.cell(type));
    return value;
  }
  Aggregate *result = makeWritable(lowering, type, whole, isOwned);
  const int64_t position = takePosition(type, path);
  const Type member = getMemberType(lowering, type, position);
  if (!path.empty())
    value = insert(lowering, member, extractMember(lowering, type, {.aggregate = result}, position),
                   false, path, value);
  result->entries.push_back({position, 1, value});
  return {.aggregate = result};
}

/// Whether the operation is the only one to see its first operand's symbolic form.
bool ownsOperand(Operation *op) {
  const Value operand = op->getOperand(0);
  return operand.hasOneUse() &&
         isa<fir::InsertValueOp, fir::InsertOnRangeOp>(operand.getDefiningOp());
}

/// `part` is the value that goes in or comes out at the end of the path.
bool getPath(FunctionLowering &lowering, Operation *op, Value part, std::vector<int64_t> &path) {
  Type type = op->getOperand(0).getType();
  if (fir::hasDynamicSize(type) ||
      !fir::resolveAggregatePath(type, op->getAttr<ArrayAttr>("coor"), path))
    return lowering.refuse(op) << ": its path into " << type << " cannot be followed";
  for (List<int64_t> rest = path; !rest.empty() && isAggregate(lowering, type);)
    type = getMemberType(lowering, type, takePosition(type, rest));
  return checkFits(lowering, op, part.getType(), type);
}

void lowerInsert(FunctionLowering &lowering, fir::InsertValueOp op) {
  std::vector<int64_t> path;
  if (getPath(lowering, op, op.operand("val"), path))
    lowering[op.result()] = insert(lowering, op.result().getType(), lowering[op.operand("adt")],
                                   ownsOperand(op), path, lowering[op.operand("val")]);
}

void lowerInsertOnRange(FunctionLowering &lowering, fir::InsertOnRangeOp op) {
  const Type type = op.result().getType();
  std::vector<int64_t> ends[2];
  const std::vector<int64_t> bounds = op.getBounds();
  const auto array = cast<fir::SequenceType>(op.operand("seq").getType());
  for (size_t index = 0; index < bounds.size(); ++index) {
    if (bounds[index] >= array.getShape()[index / 2]) {
      lowering.refuse(op) << ": its range goes past the end of the array";
      return;
    }
    ends[index % 2].push_back(bounds[index]);
  }
  if (!checkFits(lowering, op, op.operand("val").getType(), array.getElementType()))
    return;
  List<int64_t> from = ends[0], to = ends[1];
  const int64_t first = takePosition(type, from), last = takePosition(type, to);
  Aggregate *result = makeWritable(lowering, type, lowering[op.operand("seq")], ownsOperand(op));
  result->entries.push_back({first, last - first + 1, lowering[op.operand("val")]});
  lowering[op.result()] = {.aggregate = result};
}

void lowerExtract(FunctionLowering &lowering, fir::ExtractValueOp op) {
  std::vector<int64_t> positions;
  if (!getPath(lowering, op, op.result(), positions))
    return;
  Type type = op.operand("adt").getType();
  Lowered result = lowering[op.operand("adt")];
  for (List<int64_t> path = positions; !path.empty() && isAggregate(lowering, type);) {
    const int64_t position = takePosition(type, path);
    result = extractMember(lowering, type, result, position);
    type = getMemberType(lowering, type, position);
  }
  if (isa<fir::CharacterType>(type) && type != op.result().getType())
    result.value = lowering.b.cast(result.value, lowering.types.cell(op.result().getType()));
  lowering[op.result()] = result;
}

void lowerZero(FunctionLowering &lowering, Operation *op) {
  lowering[op->getResult()] = makeZero(lowering, op->getResult().getType());
}

void lowerStringLiteral(FunctionLowering &lowering, fir::StringLitOp op) {
  const CType &layout = lowering.types.get(op.result().getType());
  if (layout.cells > kLongestText) {
    lowering.refuse(op) << ": a constant is limited to " << kLongestText << " characters";
    return;
  }
  std::vector<uint32_t> codes = op.getCodes();
  codes.resize(layout.cells < 0 ? codes.size() : layout.cells);
  if (!layout.isArray)
    return lowering.define(op, lowering.b.integer(layout.cell, layout.cellSize == 1
                                                                   ? static_cast<int8_t>(codes[0])
                                                                   : codes[0]));
  Aggregate *text = lowering.newAggregate();
  text->codes = std::move(codes);
  lowering[op.result()] = {.aggregate = text};
}

} // namespace

Lowered extractMember(FunctionLowering &lowering, Type type, const Lowered &whole,
                      int64_t position) {
  CBuilder &b = lowering.b;
  const Type member = getMemberType(lowering, type, position);
  const CType &layout = lowering.types.get(member);
  if (const Aggregate *aggregate = whole.aggregate) {
    for (auto entry = aggregate->entries.rbegin(); entry != aggregate->entries.rend(); ++entry)
      if (position >= entry->first && position < entry->first + entry->count)
        return entry->value;
    if (static_cast<size_t>(position) < aggregate->codes.size())
      return {b.integer(layout.cell, aggregate->codes[position])};
    return makeZero(lowering, member);
  }
  if (layout.getSize() == 0)
    return makeZero(lowering, member);
  if (lowering.types.get(type).isArray)
    return lowering.load(member, getMemberAddress(lowering, type, whole.value, position));
  if (!layout.isArray && !isa<fir::BaseBoxType>(member)) {
    const std::string_view name =
        fir::isCPointer(type) ? "address"
                              : std::string_view(lowering.types.get(type).fields[position].name);
    return lowering.fromValue(member, b.memberValue(whole.value, name, layout.cell));
  }
  const Value copy = b.local(".record", whole.value.getType());
  b.store(whole.value, copy);
  return lowering.load(member, getMemberAddress(lowering, type, copy, position));
}

Value materializeAggregate(FunctionLowering &lowering, Type type, const Lowered &lowered) {
  const CType &layout = lowering.types.get(type);
  if (!layout.isArray && fitsBraces(lowering, type, lowered))
    return makeInitializer(lowering, type, lowered);
  const Value storage = lowering.b.local(".value", layout.cell,
                                         layout.isArray ? std::max<int64_t>(layout.cells, 1) : 0);
  storeAggregate(lowering, type, lowered, storage);
  return layout.isArray ? storage : lowering.b.load(storage);
}

void storeAggregate(FunctionLowering &lowering, Type type, const Lowered &lowered, Value pointer) {
  CBuilder &b = lowering.b;
  const CType &layout = lowering.types.get(type);
  if (layout.getSize() == 0)
    return;
  if (!layout.isArray && fitsBraces(lowering, type, lowered))
    return lowering.storeCell(makeInitializer(lowering, type, lowered), pointer);

  const std::vector<uint32_t> &codes = lowered.aggregate->codes;
  if (!codes.empty() && layout.cellSize == 1 && codes.size() <= 1000)
    b.move(pointer, b.string(std::string(codes.begin(), codes.end())), b.index(layout.getSize()));
  else if (codes.empty())
    b.callHelper(
        "abies_fill", {},
        {b.cast(pointer, b.types.voidPointer), b.zero(b.types.i8), b.index(layout.getSize())});
  else
    for (size_t position = 0; position < codes.size(); ++position)
      b.store(b.integer(layout.cell, codes[position]),
              b.offset(pointer, b.index(static_cast<int64_t>(position))));
  for (const Entry &entry : resolve(*lowered.aggregate)) {
    const Type member = getMemberType(lowering, type, entry.first);
    const Value start = getMemberAddress(lowering, type, pointer, entry.first);
    lowering.store(member, entry.value, start);
    if (entry.count > 1)
      b.callHelper("abies_repeat", {},
                   {b.cast(start, b.types.voidPointer),
                    b.index(lowering.types.get(member).getSize()), b.index(entry.count)});
  }
}

Value lowerInitialValue(FunctionLowering &lowering, fir::GlobalOp global,
                        std::vector<int64_t> *repeats) {
  CBuilder &b = lowering.b;
  const Type type = global.getType();
  const CType &layout = lowering.types.get(type);
  if (Block *body = global.getBody()) {
    // Nothing here may need a variable or a statement.
    for (Operation *op : *body)
      if (!op->has(Trait::Pure | Trait::ConstantLike | Trait::Terminator) &&
          !isa<fir::DeclareOp, fir::EmboxOp, fir::ReboxOp, fir::EmboxProcOp, fir::BoxAddrOp,
               fir::ConvertOp, fir::BoxDimsOp, fir::BoxEleSizeOp, fir::VolatileCastOp,
               fir::NoReassocOp>(op)) {
        lowering.refuse(op) << " in an initializer";
        return {};
      }
    lowering.lowerOperations(body);
    Operation *last = body->back();
    if (lowering.hasFailed() || !checkFits(lowering, last, last->getOperand(0).getType(), type))
      return {};
    Lowered value = lowering[last->getOperand(0)];
    if (findTableStruct(global))
      return makeTableInitializer(lowering, global, value);
    if (repeats)
      value = cutLongRuns(lowering, type, value, 0, *repeats);
    return isZero(value) ? Value() : makeInitializer(lowering, type, value);
  }

  const Attribute value = global.attr("initVal");
  const auto elements = dyn_cast<DenseElementsAttr>(value);
  if (elements && layout.isArray && elements.getNumElements() == layout.cells) {
    if (elements.getRawData().find_first_not_of('\0') == std::string_view::npos)
      return {};
    return b
        .create<emitc::ElementsOp>(
            {emitc::ArrayType::get({layout.cells}, layout.cell)}, {},
            {repeats ? cutLongRuns(elements, layout.cellSize, *repeats) : elements})
        .result();
  }
  if (const auto integer = dyn_cast<IntegerAttr>(value);
      integer && b.shapeOf(layout.cell) && !layout.isArray)
    return b.integer(layout.cell, integer.getInt());
  if (const auto real = dyn_cast<FloatAttr>(value); real && real.getType() == type)
    return b.real(real);
  if (value)
    lowering.refuse(global) << ": its initial value does not have its type";
  return {};
}

void addAggregateRules(Rules &rules) {
  rules.add<fir::InsertValueOp, lowerInsert>();
  rules.add<fir::InsertOnRangeOp, lowerInsertOnRange>();
  rules.add<fir::ExtractValueOp, lowerExtract>();
  rules.add<fir::StringLitOp, lowerStringLiteral>();
  for (const OpDef *def : {&fir::undefDef, &fir::zeroDef, &fir::absentDef, &llvm::zeroDef})
    rules.add(*def, lowerZero);
}

} // namespace abies::lowering
