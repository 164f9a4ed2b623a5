// The C type and the layout of each source type.
//
// Storage is a flat run of cells. An array of any rank is a run of its elements' cells and a string
// is a run of characters, so the address of either is a pointer to one cell. Layouts are flang's on
// x86-64, on every target, because FIR has them folded into its constants.
#pragma once

#include "abies/dialects/FIRTypes.h"
#include "conversion/lowering/CBuilder.h"
#include "support/Containers.h"

#include <deque>
#include <mutex>

namespace abies::lowering {

struct Field {
  std::string name;
  Type type;
  int64_t offset;
};

struct CType {
  /// The C type of one cell.
  Type cell;
  /// How many cells it has, or -1 if the type does not say.
  int64_t cells = 1;
  int64_t cellSize = 0, alignment = 1;
  /// Whether C declares it as an array, and its values are therefore held in memory.
  bool isArray = false;
  /// The type, or one inside it, that C has no equivalent for. Then the rest is a placeholder.
  Type unsupported = {};
  /// Of a record, a tuple or a complex number. Those of size zero have no member in C.
  std::vector<Field> fields = {};

  int64_t getSize() const { return std::max<int64_t>(cells, 0) * cellSize; }
};

/// A module has this if flang's plugin has given it the kinds of its target.
inline constexpr std::string_view kInt64AlignmentAttr = "abies.int64_alignment";

/// Shared by all threads.
class TypeTable {
public:
  TypeTable(Context &context, std::string modulePrefix)
      : context(context), common(context), modulePrefix(std::move(modulePrefix)) {}

  const CType &get(Type type);
  /// The record or tuple that a C type stands for, or null.
  Type findSource(Type cType);
  /// Defines the struct for a type from findSource.
  emitc::StructOp defineStruct(Type source);

  Context &context;
  const CommonTypes common;
  /// Set before any type is asked for.
  unsigned indexBits = 64;
  /// How the front end has aligned eight-byte numbers in records. Set before any type is laid out.
  int64_t int64Alignment = 8;

private:
  CType describe(Type type);
  CType describeStruct(Type type);
  Type getPointeeCell(Type type);
  Type nameStruct(Type type);
  bool hasTwin(Type source);

  std::string modulePrefix;
  std::recursive_mutex mutex;
  std::deque<CType> storage;
  HashMap<Type, const CType *> known;
  HashMap<Type, Type> sources;
  /// By the name that the source gives them.
  HashMap<std::string_view, std::vector<fir::RecordType>> records;
};

/// One thread's view of the table. It notes the first type that cannot be translated, so that
/// lowering can go on to the end of an operation and refuse it there.
class TypeLowering {
public:
  explicit TypeLowering(TypeTable &table) : table(table) {}

  const CType &get(Type type);
  Type cell(Type type) { return get(type).cell; }
  /// What a pointer to storage of this type points to.
  Type pointee(Type type);
  /// The C type that holds a value: a pointer for a descriptor, an array or a string.
  Type value(Type type);

  /// From now on, gives a tuple the struct of a record with the same members. That may be null.
  void nameTuple(Type tuple, Type record);

  Type unsupported;

private:
  TypeTable &table;
  HashMap<Type, const CType *> cache;
};

/// How many dimensions the struct for an unranked memref has room for.
inline constexpr int64_t kMaxUnrankedDimensions = 15;

/// The end of the error for a type that C has no equivalent for.
std::string explainUnsupported(Type type);

/// Whether values of this type are only ever read through the operations that make them.
inline bool isCompileTimeType(Type type) {
  return isa<fir::ShapeType, fir::ShapeShiftType, fir::ShiftType, fir::SliceType, fir::FieldType,
             fir::DummyScopeType>(type);
}

/// Whether a descriptor of this type has room for a dynamic type.
bool hasAddendum(fir::BaseBoxType type);
/// `abies_array2` or `abies_object0`.
Type getDescriptorStruct(Context &context, int rank, bool withAddendum);
/// Whether its rank or its addendum is unknown, so that it is seen through `abies_descriptor`.
bool isGenericBox(Type type);

} // namespace abies::lowering
