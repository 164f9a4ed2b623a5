#include "conversion/lowering/TypeLowering.h"

#include "abies/dialects/LLVM.h"
#include "abies/ir/ShapedTypes.h"
#include "conversion/lowering/Names.h"
#include "target/c/Printer.h"
#include "target/c/RealKinds.h"
#include "target/c/Spelling.h"

#include <bit>

namespace abies::lowering {
namespace {

constexpr int64_t pointerSize = 8, headerSize = 24, dimensionSize = 24, addendumSize = 16;
constexpr int maxRank = 15;
/// Keeps all sizes and offsets far from overflow.
constexpr int64_t largestObject = int64_t{1} << 48;

int64_t roundUp(int64_t value, int64_t multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

CType scalar(Type cell, int64_t size) {
  return {.cell = cell, .cellSize = size, .alignment = size};
}

/// The same in every file and on every run, unlike an address.
std::string digestOf(Type type) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char character : type.str())
    hash = (hash ^ static_cast<unsigned char>(character)) * 0x100000001B3;
  std::string digits;
  for (int shift = 60; shift >= 16; shift -= 4)
    digits += "0123456789ABCDEF"[hash >> shift & 15];
  return digits;
}

/// `memref2_f64`. Sizes, layouts and memory spaces do not change the struct.
std::string spellMemRef(Type type) {
  if (const auto complex = dyn_cast<ComplexType>(type))
    return "complex_" + complex.getElementType().str();
  if (const auto vector = dyn_cast<VectorType>(type)) {
    std::string sizes;
    for (const int64_t size : vector.getShape())
      sizes += (sizes.empty() ? "" : "x") + std::to_string(size);
    return "vector" + sizes + "_" + spellMemRef(vector.getElementType());
  }
  const auto memref = dyn_cast<BaseMemRefType>(type);
  if (!memref)
    return isa<IntegerType, IndexType, FloatType>(type) ? type.str() : digestOf(type);
  return "memref" + (memref.hasRank() ? std::to_string(memref.getRank()) : "N") + "_" +
         spellMemRef(memref.getElementType());
}

constexpr std::string_view memRefMemberNames[] = {"allocated", "aligned", "offset",
                                                  "sizes",     "strides", "rank"};

std::vector<Type> getMemRefMembers(BaseMemRefType type, const CommonTypes &common) {
  const int64_t room = type.hasRank() ? std::ssize(type.getShape()) : kMaxUnrankedDimensions;
  const Type array = fir::SequenceType::get({room}, common.i64);
  std::vector<Type> members = {fir::ReferenceType::get(NoneType::get(type.getContext())),
                               fir::ReferenceType::get(type.getElementType()), common.i64, array,
                               array};
  if (!type.hasRank())
    members.push_back(common.i64);
  return members;
}

bool isShortCPointer(Type type) {
  const List<Type> fields = cast<fir::RecordType>(type).getFieldTypes();
  return fields.size() == 1 && isInteger(fields[0], 32);
}

bool isUnstrided(Type type) {
  const auto box = dyn_cast<fir::BaseBoxType>(type);
  if (const auto map = box ? dyn_cast<AffineMap>(box.getLayoutMap()) : AffineMap()) {
    const std::vector<int64_t> shape(map.getNumDims(), ShapedType::kDynamic);
    type = MemRefType::get(shape, IndexType::get(type.getContext()), map);
  }
  const auto memref = dyn_cast<MemRefType>(type);
  if (!memref || isStrided(memref))
    return false;
  // A memref's struct has no room for the symbols of any other layout.
  const AffineMap layout = memref.getLayoutMap();
  return box || std::ranges::any_of(layout.getResults(), [](AffineExpr result) {
           return result.usesSymbols() || !result.isPureAffine();
         });
}

} // namespace

std::string explainUnsupported(Type type) {
  return isUnstrided(type) ? ": the layout of '" + type.str() + "' is not strided"
                           : ": it has no type like '" + type.str() + "'";
}

bool hasAddendum(fir::BaseBoxType type) {
  return isa<fir::RecordType, NoneType>(fir::unwrapSequence(type.getDescribedType()));
}

Type getDescriptorStruct(Context &context, int rank, bool withAddendum) {
  return emitc::OpaqueType::get(context, (withAddendum ? "abies_object" : "abies_array") +
                                             std::to_string(rank));
}

bool isGenericBox(Type type) {
  const auto box = dyn_cast<fir::BaseBoxType>(type);
  return box && (box.isAssumedRank() ||
                 (isa<fir::BoxType>(box) && isa<NoneType>(fir::getScalarType(box))));
}

const CType &TypeTable::get(Type type) {
  const std::scoped_lock lock(mutex);
  if (const auto found = known.find(type); found != known.end())
    return *found->second;
  // A record that holds itself by value meets this placeholder.
  CType &entry = storage.emplace_back(CType{common.i8, 1, 1, 1, false, type});
  known[type] = &entry;
  CType described = describe(type);
  if (described.cell)
    entry = std::move(described);
  return entry;
}

Type TypeTable::nameStruct(Type type) {
  if (fir::isCPointer(type))
    return emitc::OpaqueType::get(context, isShortCPointer(type) ? "abies_c_ptr32" : "abies_c_ptr");
  const auto record = dyn_cast<fir::RecordType>(type);
  const std::string tag = record                  ? getStructTag(record.getName(), modulePrefix)
                          : isa<ShapedType>(type) ? "abies_" + spellMemRef(type)
                                                  : "TUPLE_" + digestOf(type);
  const Type name = emitc::OpaqueType::get(context, "struct " + tag);
  if (sources.emplace(name, type).second && record)
    records[flang::getTypeName(record.getName())].push_back(record);
  return name;
}

/// Two definitions of a SEQUENCE or BIND(C) type with the same name and components are one type in
/// Fortran, but two structs in C. FIR does not mark such types, so any two that look alike count.
bool TypeTable::hasTwin(Type source) {
  const auto record = dyn_cast<fir::RecordType>(source);
  if (!record)
    return false;
  const auto isTwin = [&](fir::RecordType other) {
    const auto offsetOf = &Field::offset;
    return other != record &&
           std::ranges::equal(get(other).fields, get(record).fields, {}, offsetOf, offsetOf);
  };
  // Laying a record out may name more of them.
  const std::vector<fir::RecordType> namesakes = records[flang::getTypeName(record.getName())];
  return std::ranges::any_of(namesakes, isTwin);
}

/// Names a record without laying it out, since it may be the one that holds this pointer.
Type TypeTable::getPointeeCell(Type type) {
  type = fir::unwrapSequence(type);
  if (isGenericBox(type))
    return emitc::OpaqueType::get(context, "abies_descriptor");
  if (isa<NoneType, fir::VoidType>(type))
    return common.voidType;
  if (isa<fir::RecordType>(type))
    return nameStruct(type);
  const CType &pointee = get(type);
  return pointee.unsupported ? Type() : pointee.cell;
}

CType TypeTable::describeStruct(Type type) {
  const auto record = dyn_cast<fir::RecordType>(type);
  if (record && record.getNumLenParams() > 0)
    return {};
  CType result = {.cell = nameStruct(type)};
  const auto memref = dyn_cast<BaseMemRefType>(type);
  std::vector<Type> parts = memref ? getMemRefMembers(memref, common) : std::vector<Type>();
  const auto vector = dyn_cast<VectorType>(type);
  if (vector && !vector.getNumElements())
    return {};
  if (vector)
    parts = {fir::SequenceType::get({*vector.getNumElements()}, vector.getElementType())};
  const List<Type> members = record           ? record.getFieldTypes()
                             : !parts.empty() ? List<Type>(parts)
                                              : type.typeParams();
  HashSet<std::string> names;
  for (size_t index = 0; index < members.size(); ++index) {
    const CType &member = get(members[index]);
    if (member.unsupported || member.cells < 0 || result.cellSize > largestObject)
      return {};
    const std::string_view given = record ? record.getFieldName(index) : "";
    std::string name = record   ? c::toIdentifier(flang::getBindingName(given))
                       : memref ? std::string(memRefMemberNames[index])
                       : vector ? "lanes"
                                : "field" + std::to_string(index);
    while (!names.insert(name).second)
      name += '_';
    const bool isNumber = isa<IntegerType, FloatType, ComplexType, fir::LogicalType>(
        fir::unwrapSequence(members[index]));
    int64_t alignment = record && record.isPacked() ? 1 : member.alignment;
    if (record && isNumber && alignment == 8)
      alignment = int64Alignment;
    result.fields.push_back({name, members[index], roundUp(result.cellSize, alignment)});
    result.cellSize = result.fields.back().offset + member.getSize();
    result.alignment = std::max(result.alignment, alignment);
  }
  result.cellSize = roundUp(result.cellSize, result.alignment);
  return result;
}

CType TypeTable::describe(Type type) {
  if (isUnstrided(type))
    return {};
  const auto integer = [&](unsigned width, bool isUnsigned) -> CType {
    if (width == 0 || width > 128)
      return {};
    const unsigned held = width == 1 ? 1 : std::bit_ceil(std::max(width, 8U));
    return scalar(CBuilder(context, common).integerType(held, isUnsigned), (held + 7) / 8);
  };
  if (const auto builtin = dyn_cast<IntegerType>(type))
    return integer(builtin.getWidth(), builtin.isUnsigned());
  if (isa<IndexType>(type))
    return integer(indexBits, false);
  if (isa<fir::IntegerType, fir::UnsignedType, fir::LogicalType>(type))
    return integer(8 * type.integerParams()[0], isa<fir::UnsignedType>(type));
  if (const auto real = dyn_cast<FloatType>(type)) {
    if (const c::RealKind *kind = c::findRealKind(real))
      return scalar(c::getRealType(context, *kind), kind->size);
    // C has no arithmetic for the short ones, which are held as their bits.
    return real.getWidth() % 8 == 0 ? integer(real.getWidth(), true) : CType();
  }
  if (const auto complex = dyn_cast<ComplexType>(type)) {
    const auto part = dyn_cast<FloatType>(complex.getElementType());
    if (!part || part.getWidth() < 16 || get(part).unsupported)
      return {};
    const unsigned kind = part.getKind() == FloatKind::BF16 ? 3 : part.getWidth() / 8;
    const int64_t size = get(part).cellSize;
    return {.cell = emitc::OpaqueType::get(context, "abies_complex" + std::to_string(kind)),
            .cellSize = 2 * size,
            .alignment = size,
            .fields = {{"re", part, 0}, {"im", part, size}}};
  }
  if (const auto character = dyn_cast<fir::CharacterType>(type)) {
    CType result = character.getKind() == 1 ? scalar(common.character, 1)
                                            : integer(8 * character.getKind(), true);
    result.cells = character.hasDynamicLength() ? -1 : character.getLength();
    result.isArray = result.cells != 1;
    return result.cells > largestObject ? CType() : result;
  }
  if (const auto array = dyn_cast<fir::SequenceType>(type)) {
    CType result = get(array.getElementType());
    result.isArray = true;
    result.fields.clear();
    if (result.cells < 0 || array.hasDynamicExtents())
      result.cells = -1;
    for (size_t dimension = 0; result.cells >= 0 && dimension < array.getRank(); ++dimension)
      if (__builtin_mul_overflow(result.cells, array.getShape()[dimension], &result.cells) ||
          result.cells > largestObject / std::max<int64_t>(result.cellSize, 1))
        return {};
    return array.getLayoutMap() ? CType() : result;
  }
  if (isa<fir::RecordType, TupleType, BaseMemRefType, VectorType>(type))
    return describeStruct(type);
  if (const auto box = dyn_cast<fir::BaseBoxType>(type)) {
    const int rank = box.isAssumedRank() ? maxRank : static_cast<int>(box.getRank());
    if (rank > maxRank || !getPointeeCell(box.getDescribedType()))
      return {};
    const bool addendum = hasAddendum(box) || box.isAssumedRank();
    return {.cell = getDescriptorStruct(context, rank, addendum),
            .cellSize = headerSize + rank * dimensionSize + (addendum ? addendumSize : 0),
            .alignment = pointerSize};
  }
  if (const auto pair = dyn_cast<fir::BoxCharType>(type)) {
    const Type address =
        fir::ReferenceType::get(fir::CharacterType::get(context, pair.getKind(), 1));
    return get(TupleType::get(context, {address, common.i64}));
  }
  if (fir::isAddress(type)) {
    const Type pointee = getPointeeCell(fir::getPointeeType(type));
    return pointee ? scalar(emitc::PointerType::get(pointee), pointerSize) : CType();
  }
  if (isa<llvm::LLVMPointerType>(type))
    return scalar(common.voidPointer, pointerSize);
  if (isa<fir::BoxProcType, FunctionType>(type))
    return scalar(common.procedure, pointerSize);
  if (isa<fir::TypeDescType>(type))
    return scalar(common.typeInfoPointer, pointerSize);
  if (isa<NoneType, fir::VoidType>(type))
    return {.cell = common.character};
  return {};
}

Type TypeTable::findSource(Type cType) {
  const std::scoped_lock lock(mutex);
  const auto found = sources.find(cType);
  return found == sources.end() ? Type() : found->second;
}

emitc::StructOp TypeTable::defineStruct(Type source) {
  const CType &layout = get(source);
  const bool isPacked = isa<fir::RecordType>(source) && cast<fir::RecordType>(source).isPacked();
  std::vector<Attribute> members;
  int64_t end = 0;
  for (const Field &field : layout.fields) {
    const CType &member = get(field.type);
    if (member.getSize() == 0)
      continue;
    // Some 32-bit targets align eight-byte numbers to four, and an omitted member may have padded.
    int64_t forced = 0;
    if (field.offset > roundUp(end, std::min<int64_t>(member.alignment, 4)))
      forced = std::max<int64_t>(member.alignment, std::bit_ceil<uint64_t>(field.offset - end + 1));
    if (members.empty() && layout.alignment > std::min<int64_t>(member.alignment, 4))
      forced = layout.alignment;
    members.push_back(emitc::MemberAttr::get(
        field.name, member.cell, member.isArray ? member.cells : 0, isPacked ? 0 : forced));
    end = field.offset + member.getSize();
  }
  const bool isEmpty = members.empty();
  if (isEmpty)
    members.push_back(emitc::MemberAttr::get("unused", common.character, 0, 0));
  CBuilder builder(context, common);
  const std::string_view name = nameStruct(source).textParam();
  const auto definition = builder.create<emitc::StructOp>(
      {}, {},
      {builder.text(name.substr(name.find(' ') + 1)), ArrayAttr::get(context, members),
       builder.countAttr(isEmpty ? 0 : layout.cellSize), builder.flag(isPacked)});
  if (hasTwin(source))
    definition->setAttr(c::kMayAliasAttr, builder.flag(true));
  return definition;
}

const CType &TypeLowering::get(Type type) {
  const CType *&entry = cache[type];
  if (!entry)
    entry = &table.get(type);
  if (!unsupported)
    unsupported = entry->unsupported;
  return *entry;
}

void TypeLowering::nameTuple(Type tuple, Type record) {
  if (!record)
    return;
  cache[tuple] = &table.get(record);
  cache[fir::ReferenceType::get(tuple)] = &table.get(fir::ReferenceType::get(record));
}

Type TypeLowering::pointee(Type type) {
  const Type element = fir::unwrapSequence(type);
  if (isGenericBox(element))
    return emitc::OpaqueType::get(table.context, "abies_descriptor");
  return isa<NoneType, fir::VoidType>(element) ? table.common.voidType : cell(type);
}

Type TypeLowering::value(Type type) {
  if (isa<fir::BaseBoxType>(type))
    return emitc::PointerType::get(pointee(type), Qualifiers::Const);
  const CType &lowered = get(type);
  return lowered.isArray ? emitc::PointerType::get(lowered.cell) : lowered.cell;
}

} // namespace abies::lowering
