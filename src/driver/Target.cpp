#include "driver/Target.h"

#include "driver/Installation.h"
#include "driver/Process.h"

#include "abies_platform.h"

#include <charconv>

namespace abies::driver {
namespace {

constexpr Target knownTargets[] = {
    {8, 8, 8, 10, 8, 8, 1, 1, 1, 1, 1, 1, 1}, // x86-64 with glibc
    {8, 8, 8, 10, 8, 8, 0, 1, 0, 0, 1, 1, 0}, // the same with tcc
    {8, 8, 8, 10, 4, 4, 1, 1, 1, 1, 1, 0, 1}, // x86-64 with musl, or a BSD
    {8, 8, 8, 10, 2, 4, 1, 1, 0, 0, 1, 0, 1}, // macOS on x86-64
    {8, 8, 8, 8, 2, 4, 1, 0, 0, 0, 1, 0, 1},  // macOS and iOS on AArch64
    {8, 8, 8, 16, 8, 8, 1, 0, 1, 1, 1, 0, 1}, // AArch64 with glibc
    {8, 8, 8, 16, 8, 8, 1, 0, 1, 0, 1, 0, 1}, // 64-bit Android
    {8, 8, 8, 16, 4, 4, 1, 0, 1, 0, 1, 0, 1}, // AArch64 with musl
    {8, 8, 8, 16, 8, 8, 1, 0, 1, 1, 1, 0, 0}, // RISC-V and LoongArch with glibc
    {8, 4, 8, 10, 2, 4, 1, 1, 1, 1, 1, 0, 1}, // MinGW-w64 on x86-64
    {8, 4, 8, 8, 2, 4, 1, 0, 0, 0, 1, 0, 1},  // MinGW-w64 on AArch64
    {8, 4, 8, 8, 4, 4, 0, 0, 0, 0, 1, 0, 0},  // 64-bit MSVC
    {8, 4, 8, 8, 4, 4, 1, 0, 0, 0, 1, 0, 0},  // 64-bit clang-cl
    {4, 4, 4, -1, 4, 4, 0, 0, 0, 0, 1, 1, 0}, // 32-bit x86 with glibc
    {4, 4, 4, -1, 4, 4, 0, 0, 0, 0, 1, 0, 0}, // 32-bit x86 with musl
    {4, 4, 4, 8, 4, 4, 0, 0, 0, 0, 1, 0, 0},  // Android on 32-bit x86
    {4, 4, 8, -1, 2, 4, 0, 0, 0, 0, 1, 0, 0}, // MinGW-w64 on 32-bit x86
    {4, 4, 8, 8, 4, 4, 0, 0, 0, 0, 1, 0, 0},  // 32-bit ARM, and 32-bit MSVC
    {4, 4, 8, 16, 2, 4, 1, 0, 1, 0, 0, 0, 0}, // WASI
    {4, 4, 8, 16, 4, 4, 1, 0, 1, 0, 0, 0, 0}, // Emscripten
};

/// The driver and the prebuilt runtime were compiled for the same machine.
constexpr Target hostTarget = {
    ABIES_POINTER_SIZE,          ABIES_LONG_SIZE,      ABIES_INT64_ALIGNMENT,
    ABIES_LONG_DOUBLE_KIND,      ABIES_FAST16_SIZE,    ABIES_FAST32_SIZE,
    ABIES_HAS_INTEGER16,         ABIES_HAS_REAL10,     ABIES_HAS_REAL16,
    ABIES_HAS_FULL_QUAD_LIBRARY, ABIES_HAS_IEEE_FLAGS, ABIES_HAS_IEEE_HALTING,
    ABIES_HAS_UNDERFLOW_CONTROL};

/// Has the compiler's preprocessor expand each macro.
std::optional<Target> askCompiler(const Options &options, const CCompiler &compiler,
                                  Workspace &workspace) {
  constexpr std::string_view marker = "\nfact ";
  std::string question = "#include \"abies_platform.h\"";
  for (const std::string_view name : factNames)
    question += std::string(marker) + "ABIES_" + std::string(name);
  const std::string path = workspace.makePath("target", ".c");
  Job job{.command = compiler.getRuntimeCommand(), .log = path + ".log"};
  append(job.command, {"-I" + getRuntimeFolder() + "/include", "-E", path});
  if (findProgram(options.cc.front()).empty() || !write(path, question + "\n") ||
      !runJobs({&job, 1}, {}))
    return std::nullopt;

  const std::string answer = readIfPossible(job.log).value_or("");
  Target target = {};
  size_t at = 0;
  for (int &value : target.values) {
    at = answer.find_first_of("-0123456789", answer.find(marker, at));
    if (at == answer.npos)
      return std::nullopt;
    std::from_chars(answer.data() + at, answer.data() + answer.size(), value);
  }
  return target;
}

} // namespace

Words Target::spell() const {
  Words words;
  for (size_t index = 0; index < values.size(); ++index)
    words.push_back(std::string(factNames[index]) + "=" + std::to_string(values[index]));
  return words;
}

Target Target::keepOnly(const Facts &facts) const {
  Target kept = getReferenceTarget();
  for (const Fact fact : facts)
    kept[fact] = (*this)[fact];
  return kept;
}

List<Target> listKnownTargets() { return knownTargets; }

std::optional<Target> chooseTarget(const Options &options, const CCompiler &compiler,
                                   Workspace &workspace) {
  if (options.goal == Goal::Bundle || options.goal == Goal::Preprocessed)
    return std::nullopt;
  if (!compiler.canUsePrebuiltRuntime())
    return askCompiler(options, compiler, workspace);
  const bool endsAtC = options.goal == Goal::C || options.goal == Goal::Header;
  return endsAtC && !options.isCompilerNamed ? std::nullopt : std::optional(hostTarget);
}

} // namespace abies::driver
