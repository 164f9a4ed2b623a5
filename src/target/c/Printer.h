// Readable C11 from a module that uses the EmitC extensions.
#pragma once

#include "abies/dialects/EmitCExtensions.h"

#include <functional>

namespace abies::c {

/// On a function that is worth compiling once more for wider vectors.
inline constexpr std::string_view kWideVectorsAttr = "abies.wide_vectors";

/// On a call that the C compiler must not take for one of the C library's function of that name.
inline constexpr std::string_view kNoBuiltinAttr = "abies.no_builtin";
/// On a struct whose objects may also be reached as another struct.
inline constexpr std::string_view kMayAliasAttr = "abies.may_alias";
/// On a definition that no other shared library's may replace.
inline constexpr std::string_view kProtectedAttr = "abies.protected";
/// On data of which each of OpenMP's threads has its own.
inline constexpr std::string_view kThreadLocalAttr = "abies.thread_local";
/// On a parameter that would be `restrict`, but that other threads may write through too.
inline constexpr std::string_view kRestrictInThreadAttr = "abies.restrict_in_thread";
/// On data that other files define too: its size here, in bytes.
inline constexpr std::string_view kSharedSizeAttr = "abies.shared_size";
/// On data that is completed when the program is loaded. Each three numbers are the offset of an
/// element, its size, and how many such elements there are to be from there on.
inline constexpr std::string_view kRepeatsAttr = "abies.repeats";

/// On an aggregate: the macro whose arguments its elements are, instead of standing in braces.
inline constexpr std::string_view kMacroAttr = "abies.macro";
/// On such an aggregate: how many of its last elements are used by the macro, but not written.
inline constexpr std::string_view kUnwrittenAttr = "abies.unwritten";
/// On any operation: what it needs at the top of its file, with one definition on each line.
inline constexpr std::string_view kDefinitionAttr = "abies.definition";
/// On a call: the macro to write for the callee's name. On a constant: its name. On a switch: an
/// array with the name of each case's value, or "".
inline constexpr std::string_view kSpellingAttr = "abies.spelling";
/// On an aggregate: the member that each element is for, or "" where its position says.
inline constexpr std::string_view kDesignatorsAttr = "abies.designators";
/// On an indirect call whose callee is a type's description or a descriptor: the `t` of
/// ABIES_BINDINGS, and the member of its struct.
inline constexpr std::string_view kBindingTableAttr = "abies.binding_table",
                                  kBindingAttr = "abies.binding";

class Abbreviations;

struct PrintOptions {
  /// Write `#line` directives from the operations' locations.
  bool lineDirectives = false;
  /// As in TranslationOptions.
  std::function<std::string(std::string_view)> storeBytes = {};
  /// Set by printModule.
  const Abbreviations *abbreviations = nullptr;
};

bool printModule(ModuleOp module, const PrintOptions &options, std::string &out);

// The parts of that, some of which a header shares.

void printStruct(emitc::StructOp definition, std::string &out, std::string_view typedefName = {});

/// Whether a value is a pointer to an `abies_type_info`.
bool isTypeDescription(Value value);

/// `extern const double name[3]`, or the same for its definition.
void appendData(std::string &out, emitc::DataOp data, bool isDefinition);

/// Has the assembler read a large array from a file. False if it must be printed as text.
bool printIncludedData(emitc::DataOp data, const PrintOptions &options, std::string &out);

bool printFunction(emitc::FuncOp function, const PrintOptions &options, std::string &out);

enum class SignatureStyle : uint8_t { Prototype, Definition };

/// `static void name(int32_t *n)`. `names` has one for each parameter, or is empty.
void appendSignature(std::string &out, emitc::FuncOp function, List<std::string> names,
                     SignatureStyle style);

/// The attributes of a parameter, or null.
DictionaryAttr getParameterAttributes(emitc::FuncOp function, size_t index);

} // namespace abies::c
