// What passes need to know of Fortran's types: how large they are, and what assignment and
// destruction must do for them.
#pragma once

#include "abies/dialects/FIR.h"
#include "support/Containers.h"

#include <mutex>
#include <optional>

namespace abies {

/// The bytes that a number, a logical, a string or an array of those takes. Nothing for another
/// type, or where the type does not give the size.
std::optional<int64_t> getIntrinsicSize(Type type);

/// Whether the global that describes a derived type to the runtime has one of its flags set.
bool hasDescriptionFlag(fir::GlobalOp description, std::string_view name);

/// The derived types of one module. It may be asked from several threads.
class TypeFacts {
public:
  struct Record {
    /// Whether it holds allocatable components, at any depth.
    bool ownsStorage = false;
    /// These two include what the dynamic types of its components might do.
    bool hasFinalizer = false;
    bool hasDefinedAssignment = false;
    /// Leaves padding out, and stops growing at a size that no stack has.
    int64_t size = 0;

    /// Whether assignment only copies its bytes.
    bool isPlain() const { return !ownsStorage && !hasFinalizer && !hasDefinedAssignment; }
  };

  explicit TypeFacts(ModuleOp module) : module(module) {}

  /// For the element type of any entity. A polymorphic one may have every property.
  Record describe(Type entity);
  /// About how many bytes a variable takes; nothing if the type does not give its size.
  std::optional<int64_t> estimateSize(Type type);

private:
  Record describeRecord(fir::RecordType record);
  int64_t estimateFixedSize(Type type);
  void readDescription(fir::RecordType record, Record &facts);

  ModuleOp module;
  std::mutex mutex;
  HashMap<std::string_view, fir::GlobalOp> globals;
  HashMap<Type, Record> records;
};

} // namespace abies
