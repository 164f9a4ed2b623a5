// How a host language calls a procedure, or is called as one: what the caller gives for each
// argument, and what comes back. The terms are those of bindings/engine/abies_bind.h.
#pragma once

#include "interface/Usage.h"
#include "interface/bindings/Formula.h"

#include <memory>

namespace abies::interface {

struct HostSignature;

/// An argument, a result, a component or a variable.
struct HostData {
  /// As abies_bind_flag.
  enum Flag : uint32_t {
    Required = 1 << 0,
    Extent = 1 << 1,
    Optional = 1 << 2,
    Omitted = 1 << 3,
    Read = 1 << 4,
    Written = 1 << 5,
    Returned = 1 << 6,
    Kept = 1 << 7,
    Replaces = 1 << 8,
    Global = 1 << 9,
    Described = 1 << 10,
    Allocatable = 1 << 11,
    Pointer = 1 << 12,
    Contiguous = 1 << 13,
    Class = 1 << 14,
    Procedure = 1 << 15,
    Result = 1 << 16,
    AssumedSize = 1 << 17
  };

  bool has(uint32_t any) const { return (flags & any) != 0; }
  bool isObject() const { return !type.record.empty(); }
  bool isText() const { return type.category == "character"; }
  bool isNumber() const { return !isObject() && !isText() && !has(Procedure); }
  /// Whether None, or null, may stand for it.
  bool isNullable() const { return has(Optional | Allocatable | Pointer); }

  std::string name;
  DataType type;
  size_t rank = 0;
  uint32_t flags = 0;
  /// Of an object, among the package's classes.
  size_t classIndex = 0;
  /// One for each extent, and then one for the length.
  std::vector<Formula> formulas;
  std::shared_ptr<const HostSignature> callback;

  /// Where it comes among Fortran's arguments. The result comes first, and the object of a NOPASS
  /// binding nowhere.
  std::optional<size_t> position;
  bool isByValue = false;
  /// Whether its length is passed after the other arguments.
  bool hasLength = false;
};

struct HostSignature {
  std::vector<const HostData *> select(uint32_t any) const;

  /// The result, the object of a binding, and then the other arguments.
  std::vector<HostData> data;
  /// Why it cannot be called, or empty.
  std::string obstacle;
};

class SignatureMaker {
public:
  /// `classes` numbers the derived types that can be passed, by their records.
  SignatureMaker(const Usage &usage, const Library &library,
                 const std::map<std::string, size_t> &classes)
      : usage(usage), library(library), classes(classes) {}

  /// `binding` is null, or one of the type `record` that stands for the procedure.
  HostSignature describeProcedure(const Declaration &procedure,
                                  const Declaration *binding = nullptr,
                                  const std::string &record = {}) const;
  /// A signature with the variable or the component alone.
  HostSignature describeVariable(const Declaration &variable) const;

private:
  /// These return an obstacle, or nothing.
  std::string describeData(const Declaration &declaration, bool isBindC, HostData &data) const;
  std::string describeDummyProcedure(const Declaration &dummy, const ArgumentUse &use,
                                     HostData &data) const;
  HostSignature describeCallback(const Declaration &interface) const;

  const Usage &usage;
  const Library &library;
  const std::map<std::string, size_t> &classes;
};

} // namespace abies::interface
