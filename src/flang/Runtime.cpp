#include "flang/Runtime.h"

#include "abies/dialects/FIR.h"
#include "support/Containers.h"

namespace abies::flang {
namespace {

using enum Slot;
using enum CallEffect;

constexpr bool isFamily = true;

// clang-format off
const RuntimeFunction table[] = {
    // Assignment, allocation and derived types.
    {"_FortranAAssign", CallsBindings, {DescriptorAddress, Descriptor, File, Line}},
    {"_FortranAAssignExplicitLengthCharacter", WritesFirstArgument,
     {DescriptorAddress, Descriptor, File, Line}},
    {"_FortranAAssignPolymorphic", CallsBindings, {DescriptorAddress, Descriptor, File, Line}},
    {"_FortranAAssignTemporary", WritesFirstArgument, {DescriptorAddress, Descriptor, File, Line}},
    {"_FortranAInitialize", WritesFirstArgument, {Descriptor, File, Line}},
    {"_FortranADestroy", CallsBindings, {Descriptor}},
    {"_FortranADestroyWithoutFinalization", WritesFirstArgument, {Descriptor}},
    {"abies_check_allocate", ReadsArguments, {Bool, File, Line}},
    {"abies_check_deallocate", ReadsArguments, {Bool, File, Line}},
    {"abies_allocate_like", WritesFirstArgument, {Address, Descriptor, Int64List}},
    {"abies_storage_for", ReadsArguments, {ConstAddress, Int64List}, Address},
    {"abies_adopt", WritesArguments, {Address, Address, Int64List}},
    {"abies_assign_moved", WritesArguments, {Address, Descriptor}},
    {"abies_buffer_or_heap", ReadsArguments, {Address, Int64, Int64}, Address},
    {"abies_release_unless_buffer", WritesArguments, {Address, Address}},
    {"abies_copy_in", WritesFirstArgument, {Address, Descriptor}, Bool},
    {"abies_copy_out", WritesArguments, {Address, Descriptor}},
    {"abies_append", WritesFirstArgument, {Address, Descriptor}},
    {"abies_set_dynamic_type", WritesFirstArgument, {Address, ConstAddress}},
    {"abies_allocate_variable", WritesFirstArgument, {Address, File, Line, Int64List}},
    {"abies_allocate_pointer", WritesFirstArgument, {Address, Int64List}},
    {"abies_deallocate_variable", WritesFirstArgument, {Address, File, Line}},
    {"abies_deallocate_pointer", WritesFirstArgument, {Address, File, Line}},
    {"abies_detach_variable", WritesFirstArgument, {Address, File, Line}},
    {"abies_detach_pointer", WritesFirstArgument, {Address, File, Line}},
    {"abies_move_allocation", CallsBindings, {Address, Address, ConstAddress, File, Line}},
    {"abies_move_object", CallsBindings, {Address, Address, ConstAddress, File, Line}},
    {"abies_release", WritesFirstArgument, {Address}},
    {"abies_duplicate", WritesFirstArgument, {Address}},
    {"abies_assign_allocation", WritesFirstArgument, {Address, ConstAddress}},

    // Run-time checks, and the other aids to debugging.
    {"abies_check_subscript", ReadsArguments, {Int64, Int64, Int64, Int32, Text, File, Line}},
    {"abies_check_section", ReadsArguments,
     {Int64, Int64, Int64, Int64, Int64, Int32, Text, File, Line}},
    {"abies_check_substring", ReadsArguments, {Int64, Int64, Int64, Text, File, Line}},
    {"abies_check_extent", ReadsArguments, {Int64, Int64, Int32, Text, File, Line}},
    {"abies_check_length", ReadsArguments, {Int64, Int64, Text, File, Line}},
    {"abies_check_argument_length", ReadsArguments, {Int64, Int64, Text, File, Line}},
    {"abies_check_described_length", ReadsArguments, {Descriptor, Int32, Int64, Text, File, Line}},
    {"abies_check_size", ReadsArguments, {Int64, Int64, Text, File, Line}},
    {"abies_check_allocated", ReadsArguments, {ConstAddress, Text, File, Line}},
    {"abies_check_associated", ReadsArguments, {ConstAddress, Text, File, Line}},
    {"abies_check_step", ReadsArguments, {Int64, File, Line}},
    {"abies_check_counter", ReadsArguments, {Int64, Int64, Text, File, Line}},
    {"abies_zero_text", WritesFirstArgument, {Address, Int64}},
    {"abies_trap_exceptions", Unknown, {Int32}},

    // What a guarded call frees.
    {"abies_hold_storage", WritesFirstArgument, {Address}},
    {"abies_hold_unless", WritesFirstArgument, {Address, ConstAddress}},
    {"abies_hold_variable", WritesFirstArgument, {Address, Bool}},
    {"abies_hold_records", WritesFirstArgument, {Descriptor}},
    {"abies_clear_records", WritesFirstArgument, {Descriptor}},
    {"abies_disown", WritesFirstArgument, {Address, ConstAddress}},
    {"abies_locate_stop", ReadsArguments, {File, Line}},
    {"abies_let_go", WritesFirstArgument, {ConstAddress}},

    // What FORALL and WHERE evaluate before they assign.
    {"_FortranACreateValueStack", ReadsArguments, {File, Line}, Address},
    {"_FortranAPushValue", WritesFirstArgument, {Address, Descriptor}},
    {"_FortranAValueAt", WritesArguments, {Address, Int64, DescriptorAddress}},
    {"_FortranADestroyValueStack", WritesFirstArgument, {Address}},
    {"_FortranACreateDescriptorStack", ReadsArguments, {File, Line}, Address},
    {"_FortranAPushDescriptor", WritesFirstArgument, {Address, Descriptor}},
    {"_FortranADescriptorAt", WritesArguments, {Address, Int64, DescriptorAddress}},
    {"_FortranADestroyDescriptorStack", WritesFirstArgument, {Address}},
    {"abies_grow_list", WritesFirstArgument, {Address, Int64, Int64}, Address},

    // Strings. A length counts bytes unless the function's name ends in a kind.
    {"abies_move", WritesFirstArgument, {Address, ConstAddress, Int64}},
    {"abies_assign_text", WritesFirstArgument, {Address, Int64, ConstAddress, Int64}},
    {"abies_assign_wide_text", WritesFirstArgument, {Address, Int64, ConstAddress, Int64, Int32}},
    {"abies_join2", WritesFirstArgument, {Address, ConstAddress, Int64, ConstAddress, Int64}},
    {"abies_join3", WritesFirstArgument,
     {Address, ConstAddress, Int64, ConstAddress, Int64, ConstAddress, Int64}},
    {"abies_set_text", WritesFirstArgument, {Address, ConstAddress, Int64}},
    {"abies_append_text", WritesFirstArgument, {Address, ConstAddress, Int64}},
    {"abies_compare_text", ReadsArguments, {ConstAddress, Int64, ConstAddress, Int64}, Int8},
    {"abies_trimmed_length", ReadsArguments, {ConstAddress, Int64}, Int64},
    {"abies_leading_blanks", ReadsArguments, {ConstAddress, Int64}, Int64},
    {"abies_trimmed_wide_length", ReadsArguments, {ConstAddress, Int64, Int32}, Int64},
    {"_FortranACharacterCompareScalar", ReadsArguments,
     {ConstAddress, ConstAddress, Int64, Int64}, Int32, isFamily},
    {"_FortranAIndex", WritesFirstArgument},
    {"_FortranAIndex", ReadsArguments,
     {ConstAddress, Int64, ConstAddress, Int64, Bool}, Int64, isFamily},
    {"_FortranAScan", WritesFirstArgument},
    {"_FortranAScan", ReadsArguments,
     {ConstAddress, Int64, ConstAddress, Int64, Bool}, Int64, isFamily},
    {"_FortranAVerify", WritesFirstArgument},
    {"_FortranAVerify", ReadsArguments,
     {ConstAddress, Int64, ConstAddress, Int64, Bool}, Int64, isFamily},
    {"_FortranAAdjustl", WritesFirstArgument},
    {"_FortranAAdjustr", WritesFirstArgument},
    {"_FortranARepeat", WritesFirstArgument},
    {"_FortranATrim", WritesFirstArgument},

    // Reductions.
    {"abies_larger_", ReadsArguments, {Number, Number}, Number, isFamily},
    {"abies_smaller_", ReadsArguments, {Number, Number}, Number, isFamily},
    {"abies_is_above_", ReadsArguments, {Number, Number}, Bool, isFamily},
    {"abies_is_below_", ReadsArguments, {Number, Number}, Bool, isFamily},
    {"_FortranAAllDim", WritesFirstArgument, {DescriptorAddress, Descriptor, Int32, File, Line}},
    {"_FortranAAnyDim", WritesFirstArgument, {DescriptorAddress, Descriptor, Int32, File, Line}},
    {"_FortranACountDim", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, Int32, File, Line}},
    {"_FortranASumDim", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, File, Line, Descriptor}, None, isFamily},
    {"_FortranAProductDim", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, File, Line, Descriptor}, None, isFamily},
    {"_FortranAMaxvalDim", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, File, Line, Descriptor}, None, isFamily},
    {"_FortranAMinvalDim", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, File, Line, Descriptor}, None, isFamily},
    {"_FortranAMaxvalCharacter", WritesFirstArgument,
     {DescriptorAddress, Descriptor, File, Line, Descriptor}},
    {"_FortranAMinvalCharacter", WritesFirstArgument,
     {DescriptorAddress, Descriptor, File, Line, Descriptor}},
    {"_FortranAMaxlocDim", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, Int32, File, Line, Descriptor, Bool}, None, isFamily},
    {"_FortranAMinlocDim", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, Int32, File, Line, Descriptor, Bool}, None, isFamily},
    {"_FortranAMaxloc", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, File, Line, Descriptor, Bool}, None, isFamily},
    {"_FortranAMinloc", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int32, File, Line, Descriptor, Bool}, None, isFamily},
    {"_FortranAFindloc", WritesFirstArgument, {}, None, isFamily},

    // Functions with array results.
    {"abies_matmul_into", WritesFirstArgument, {Descriptor, Descriptor, Descriptor, Bool}},
    {"_FortranAMatmul", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Descriptor, File, Line}, None, isFamily},
    {"_FortranACshift", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Descriptor, Int32, File, Line}},
    {"_FortranACshiftVector", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int64, File, Line}},
    {"_FortranAEoshift", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Descriptor, Descriptor, Int32, File, Line}},
    {"_FortranAEoshiftVector", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Int64, Descriptor, File, Line}},
    {"_FortranAReshape", WritesFirstArgument,
     {DescriptorAddress, Descriptor, Descriptor, Descriptor, Descriptor, File, Line}},
    {"_FortranASpread", WritesFirstArgument},
    {"_FortranAPack", WritesFirstArgument},
    {"_FortranAUnpack", WritesFirstArgument},
    {"_FortranATransfer", WritesFirstArgument, {}, None, isFamily},

    // Inquiries.
    {"_FortranASize", ReadsArguments, {}, None, isFamily},
    {"_FortranALboundDim", ReadsArguments},
    {"_FortranAPointerIsAssociated", ReadsArguments, {}, None, isFamily},

    // GNU's procedures to which flang passes no length.
    {"abies_chdir", ReadsArguments, {ConstAddress, Int64}, Int32},
    {"abies_perror", ReadsArguments, {ConstAddress, Int64}},

    // A namelist reaches its variables through a table.
    {"_FortranAioInputNamelist", Unknown},
    {"_FortranAioOutputNamelist", Unknown},
    {"_FortranAioOutputDerivedType", Unknown},
    {"_FortranAioOutput", ReadsArguments, {}, None, isFamily},

    // OpenMP's team.
    {"abies_thread_number", Unknown, {}, Int32},
    {"abies_team_size", Unknown, {}, Int32},
    {"abies_most_threads", Unknown, {}, Int32},

    // Keeps arithmetic on its side of a change or a query of the floating-point environment.
    {"abies_pin_", Unknown, {Number}, Number, isFamily},
    {"abies_keep_scalar", Unknown, {}},
};
// clang-format on

/// Only the prefix of a name tells whether to search the table at all.
bool hasRuntimePrefix(std::string_view name) {
  return name.starts_with("_Fortran") || name.starts_with("abies_");
}

std::string_view getCalleeName(Operation *op) {
  const auto call = dyn_cast<fir::CallOp>(op);
  return call && call.getCallee() ? call.getCallee().getValue() : std::string_view();
}

bool usesFloatingPointEnvironment(Operation *op) {
  std::string_view name = getCalleeName(op);
  if (name.empty() || name.starts_with("_Q"))
    return false;
  if (name.starts_with("_FortranA"))
    name.remove_prefix(std::string_view("_FortranA").size());
  const bool isFromLibc =
      name.starts_with("fe") && (name.ends_with("except") || name.ends_with("env") ||
                                 name.ends_with("mode") || name.ends_with("round"));
  return isFromLibc || name == "llvm.get.rounding" || name == "llvm.set.rounding" ||
         name == "SetUnderflowMode";
}

struct Index {
  Index() {
    for (const RuntimeFunction &function : table) {
      if (function.isFamily)
        families.push_back(&function);
      else
        exact.emplace(function.name, &function);
    }
  }

  HashMap<std::string_view, const RuntimeFunction *> exact;
  std::vector<const RuntimeFunction *> families;
};

} // namespace

const RuntimeFunction *findRuntimeFunction(std::string_view name) {
  if (!hasRuntimePrefix(name))
    return nullptr;
  static const Index index;
  if (const auto found = index.exact.find(name.substr(0, name.find('.')));
      found != index.exact.end())
    return found->second;
  const auto family = std::ranges::find_if(
      index.families, [&](const RuntimeFunction *entry) { return name.starts_with(entry->name); });
  return family == index.families.end() ? nullptr : *family;
}

const RuntimeFunction *findRuntimeCallee(Operation *op) {
  return findRuntimeFunction(getCalleeName(op));
}

bool callsRuntime(Operation *op, std::string_view name) { return getCalleeName(op) == name; }

bool isLibraryCall(Operation *op) {
  // A program's own procedures have mangled names, unless they have binding labels.
  const std::string_view name = getCalleeName(op);
  return !name.empty() && !name.starts_with("_Q") &&
         !cast<fir::CallOp>(op).has(fir::ProcedureFlags::BindC);
}

CallEffect getLibraryEffect(Operation *call) {
  if (const RuntimeFunction *function = findRuntimeCallee(call))
    return function->effect;
  return usesFloatingPointEnvironment(call) ? Unknown : CallsBindings;
}

bool observesFloatingPointEnvironment(Operation *function) {
  // NEAREST and its kin raise flags in procedures that never look at them.
  bool observes = false;
  function->walk([&](Operation *op) {
    observes |= usesFloatingPointEnvironment(op) && !getCalleeName(op).ends_with("raiseexcept");
  });
  return observes;
}

bool isInputOutput(Operation *op) { return getCalleeName(op).starts_with("_FortranAio"); }

std::optional<AllocationCall> matchAllocationCall(Operation *op) {
  const std::string_view name = getCalleeName(op);
  const ValueRange arguments = op->getOperands();
  if (arguments.size() < 5)
    return std::nullopt;
  if (name == "_FortranAAllocatableAllocate")
    return AllocationCall{false, arguments[2]};
  if (name == "_FortranAPointerAllocate")
    return AllocationCall{false, arguments[1]};
  if (name == "_FortranAAllocatableAllocateSource" || name == "_FortranAPointerAllocateSource")
    return AllocationCall{false, arguments[2], arguments[1]};
  if (name == "_FortranAAllocatableDeallocate" || name == "_FortranAPointerDeallocate")
    return AllocationCall{true, arguments[1]};
  return std::nullopt;
}

bool setsAllocationBounds(Operation *op) {
  return op->getOperands().size() == 4 && (callsRuntime(op, "_FortranAAllocatableSetBounds") ||
                                           callsRuntime(op, "_FortranAPointerSetBounds"));
}

bool setsAllocationType(Operation *op) {
  const std::string_view name = getCalleeName(op);
  return name.starts_with("_FortranAAllocatableInit") ||
         name.starts_with("_FortranAPointerNullify") ||
         (name.starts_with("_FortranA") && name.ends_with("ApplyMold"));
}

std::string_view getQuadSuffix(Type element) {
  const auto complex = dyn_cast<ComplexType>(element);
  const auto real = dyn_cast<FloatType>(complex ? complex.getElementType() : element);
  return real && real.getKind() == FloatKind::F128 ? "Real16" : "";
}

std::string getTypeSuffix(Type element) {
  const auto getKind = [](Type real) {
    const auto type = cast<FloatType>(real);
    return std::to_string(type.getKind() == FloatKind::BF16 ? 3 : type.getWidth() / 8);
  };
  if (const auto integer = dyn_cast<IntegerType>(element))
    return (integer.isUnsigned() ? "Unsigned" : "Integer") + std::to_string(integer.getWidth() / 8);
  if (const auto complex = dyn_cast<ComplexType>(element))
    return "Complex" + getKind(complex.getElementType());
  if (const auto logical = dyn_cast<fir::LogicalType>(element))
    return "Logical" + std::to_string(logical.getKind());
  return isa<FloatType>(element) ? "Real" + getKind(element) : "Character";
}

} // namespace abies::flang
