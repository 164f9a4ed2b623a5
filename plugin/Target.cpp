#include "Target.h"

#include "Text.h"

#include "flang/Evaluate/target.h"
#include "llvm/Support/CommandLine.h"

namespace abies::plugin {
namespace {

using Fortran::common::TypeCategory;
using Fortran::evaluate::IeeeFeature;

llvm::cl::list<std::string> facts("abies-target", llvm::cl::CommaSeparated,
                                  llvm::cl::desc("The target's facts, each as NAME=VALUE"));

struct Mention {
  std::string_view name, fact;
};

constexpr Mention mentions[] = {{"c_ptr", "POINTER_SIZE"},
                                {"c_funptr", "POINTER_SIZE"},
                                {"c_size_t", "POINTER_SIZE"},
                                {"c_sizeof", "POINTER_SIZE"},
                                {"c_intptr_t", "POINTER_SIZE"},
                                {"c_ptrdiff_t", "POINTER_SIZE"},
                                {"c_long", "LONG_SIZE"},
                                {"c_unsigned_long", "LONG_SIZE"},
                                {"c_int_fast16_t", "FAST16_SIZE"},
                                {"c_uint_fast16_t", "FAST16_SIZE"},
                                {"c_int_fast32_t", "FAST32_SIZE"},
                                {"c_uint_fast32_t", "FAST32_SIZE"},
                                {"c_long_double", "LONG_DOUBLE_KIND"},
                                {"c_long_double_complex", "LONG_DOUBLE_KIND"},
                                {"integer_kinds", "HAS_INTEGER16"},
                                {"int128", "HAS_INTEGER16"},
                                {"c_int128_t", "HAS_INTEGER16"},
                                {"real_kinds", "HAS_REAL10"},
                                {"real80", "HAS_REAL10"},
                                {"real_kinds", "HAS_REAL16"},
                                {"real128", "HAS_REAL16"},
                                {"c_float128", "HAS_REAL16"},
                                {"c_float128_complex", "HAS_REAL16"},
                                {"ieee_support_flag", "HAS_IEEE_FLAGS"},
                                {"ieee_support_rounding", "HAS_IEEE_FLAGS"},
                                {"ieee_support_standard", "HAS_IEEE_FLAGS"},
                                {"ieee_support_standard", "HAS_IEEE_HALTING"},
                                {"ieee_support_halting", "HAS_IEEE_HALTING"},
                                {"ieee_support_underflow_control", "HAS_UNDERFLOW_CONTROL"}};

/// Whether the arguments are literal numbers, each at most the limit of its position or keyword.
bool asksAtMost(llvm::StringRef arguments, int precision, int range) {
  llvm::SmallVector<llvm::StringRef> parts;
  arguments.split(parts, ',');
  for (auto [position, part] : llvm::enumerate(parts)) {
    const auto [keyword, afterKeyword] = part.split('=');
    const bool isRange = afterKeyword.empty() ? position == 1 : keyword.trim() == "r";
    int value = 0;
    if ((afterKeyword.empty() ? part : afterKeyword).trim().getAsInteger(10, value) ||
        value > (isRange ? range : precision))
      return false;
  }
  return true;
}

/// Whether a call of this function may select a kind that some targets lack.
bool maySelectMore(std::string_view text, std::string_view function, int precision, int range) {
  return llvm::any_of(findWords(text, function), [&](std::string_view word) {
    const std::string_view list = findArgumentList(text, word);
    return list.empty() || !asksAtMost(list.substr(1, list.size() - 2), precision, range);
  });
}

} // namespace

int getFact(llvm::StringRef name) {
  for (const llvm::StringRef fact : facts) {
    if (int value = 0;
        fact.split('=').first == name && !fact.split('=').second.getAsInteger(10, value))
      return value;
  }
  llvm::reportFatalUsageError("-abies-target does not give " + name);
}

void describeTarget(Fortran::evaluate::TargetCharacteristics &target) {
  for (const int kind : {10, 16}) {
    if (getFact("HAS_REAL" + std::to_string(kind))) {
      target.EnableType(TypeCategory::Real, kind, 16, 16);
      target.EnableType(TypeCategory::Complex, kind, 32, 16);
    } else {
      target.DisableType(TypeCategory::Real, kind);
      target.DisableType(TypeCategory::Complex, kind);
    }
  }
  if (!getFact("HAS_INTEGER16")) {
    target.DisableType(TypeCategory::Integer, 16);
    target.DisableType(TypeCategory::Unsigned, 16);
  }
  for (const TypeCategory category :
       {TypeCategory::Integer, TypeCategory::Unsigned, TypeCategory::Logical, TypeCategory::Real,
        TypeCategory::Complex})
    target.EnableType(category, 8, target.GetByteSize(category, 8), getFact("INT64_ALIGNMENT"));

  const bool flags = getFact("HAS_IEEE_FLAGS"), halting = getFact("HAS_IEEE_HALTING");
  const bool underflow = getFact("HAS_UNDERFLOW_CONTROL");
  target.set_ieeeFeature(IeeeFeature::Flags, flags);
  target.set_ieeeFeature(IeeeFeature::Rounding, flags);
  target.set_ieeeFeature(IeeeFeature::Halting, halting);
  target.set_ieeeFeature(IeeeFeature::Standard, flags && halting);
  target.set_ieeeFeature(IeeeFeature::UnderflowControl, underflow);
  for (const int kind : {3, 4, 8})
    target.set_hasSubnormalFlushingControl(kind, underflow);
}

FactNames findMentionedFacts(std::string_view text) {
  FactNames names;
  for (const auto &[name, fact] : mentions) {
    if (!findWords(text, name).empty())
      names.insert(fact);
  }
  if (maySelectMore(text, "selected_real_kind", 15, 307) ||
      maySelectMore(text, "ieee_selected_real_kind", 15, 307))
    names.insert({"HAS_REAL10", "HAS_REAL16"});
  if (maySelectMore(text, "selected_int_kind", 18, 18))
    names.insert("HAS_INTEGER16");
  return names;
}

} // namespace abies::plugin
