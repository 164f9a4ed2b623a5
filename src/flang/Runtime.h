// The functions of the runtime that passes call or must understand: their parameters and effects.
//
// Those named `_FortranA...` have the signatures that flang expects. The others are Abies's own
// helpers, which "abies.h" declares.
#pragma once

#include "abies/ir/Operation.h"

#include <optional>

namespace abies::flang {

/// The type of a parameter or a result.
enum class Slot : uint8_t {
  None,
  Bool,
  Int8,
  Int32,
  Int64,
  /// Any number, passed as it is. As a result, it has the type of the first argument.
  Number,
  Address,
  ConstAddress,
  /// A string for C, from FirBuilder::terminatedText.
  Text,
  Descriptor,
  /// The address of a descriptor that the function may change.
  DescriptorAddress,
  /// The position of the statement, for messages. The caller does not give these two.
  File,
  Line,
  /// All the remaining arguments. C gets their number and then an array of them.
  Int64List,
};

/// Beyond its arguments, a function touches only the runtime's own state unless this says so.
enum class CallEffect : uint8_t {
  ReadsArguments,
  WritesFirstArgument,
  WritesArguments,
  /// As WritesArguments, and it may call the procedures that a derived type names.
  CallsBindings,
  Unknown,
};

struct RuntimeFunction {
  bool isHelper() const { return name.starts_with("abies_"); }
  bool takesList() const {
    return parameters.size() > 0 && *(parameters.end() - 1) == Slot::Int64List;
  }

  std::string_view name;
  CallEffect effect;
  /// Given only for the functions that passes call.
  std::initializer_list<Slot> parameters = {};
  Slot result = Slot::None;
  /// Whether the entry stands for every function whose name starts so, such as one for each kind.
  bool isFamily = false;
};

/// Null if the table has no entry. A helper's name may end in `.N`, which tells declarations with
/// lists of different lengths apart.
const RuntimeFunction *findRuntimeFunction(std::string_view name);

/// The table's entry for what an operation calls, or null.
const RuntimeFunction *findRuntimeCallee(Operation *op);

/// Whether an operation calls the runtime function of this name.
bool callsRuntime(Operation *op, std::string_view name);

/// Whether an operation calls the runtime or the C library on flang's behalf, rather than a
/// procedure that the program names.
bool isLibraryCall(Operation *op);

/// The effects of a call for which isLibraryCall holds.
CallEffect getLibraryEffect(Operation *call);

/// Whether a function tests or clears the floating-point flags, or reads or sets the modes.
bool observesFloatingPointEnvironment(Operation *function);

/// Whether a call is part of an I/O statement.
bool isInputOutput(Operation *op);

/// The call that ends an ALLOCATE or a DEALLOCATE of one object, which is its first argument.
struct AllocationCall {
  bool deallocates;
  Value hasStat;
  /// Null without SOURCE=.
  Value source = {};
};
std::optional<AllocationCall> matchAllocationCall(Operation *op);

/// Whether a call gives the object of an ALLOCATE the bounds of one dimension, or its type.
bool setsAllocationBounds(Operation *op);
bool setsAllocationType(Operation *op);

/// `Real8`, as the names of the runtime's typed functions spell a type.
std::string getTypeSuffix(Type element);
/// What follows the name of a function that serves all other types. Kind 16 has its own, so that
/// other programs link none of its arithmetic.
std::string_view getQuadSuffix(Type element);

} // namespace abies::flang
