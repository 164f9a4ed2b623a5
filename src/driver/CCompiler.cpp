#include "driver/CCompiler.h"

#include "driver/Installation.h"
#include "driver/Process.h"

#include <sys/stat.h>

namespace abies::driver {
namespace {

constexpr std::string_view launchers[] = {"ccache", "sccache", "distcc", "icecc"};

bool isLauncher(const std::string &path) { return contains(launchers, fileNameOf(path)); }

/// Going by the name saves starting the compiler once more in every run.
bool hasGnuLikeName(const std::string &path) {
  const std::string name = fileNameOf(path);
  for (const std::string_view part : {"gcc", "clang", "emcc", "icx", "zig"}) {
    if (name.find(part) != name.npos)
      return true;
  }
  return name == "cc";
}

/// Whether the compiler's name or its --target flag holds this part of a triple.
bool isForTarget(const Words &command, std::string_view part) {
  return std::any_of(command.begin(), command.end(), [&](const std::string &word) {
    const bool isTriple = word.starts_with("--target=") || !word.starts_with('-');
    return isTriple && fileNameOf(word).find(part) != word.npos;
  });
}

bool changesAbi(const std::string &flag) {
  constexpr std::string_view starts[] = {
      "-fsanitize=", "--target=", "--sysroot=",  "-m16",          "-m32",          "-mx32",
      "-mabi=",      "-mcmodel=", "-mfloat-abi", "-mlong-double", "-mms-bitfields"};
  return std::any_of(std::begin(starts), std::end(starts),
                     [&](std::string_view start) { return flag.starts_with(start); });
}

/// Whether a -fsanitize flag holds this word.
bool sanitizes(const Words &command, std::string_view check = "") {
  return std::any_of(command.begin(), command.end(), [&](const std::string &flag) {
    return flag.starts_with("-fsanitize=") && flag.find(check) != flag.npos;
  });
}

/// The last -O flag, which is the one that counts.
std::string_view findLevel(const Words &flags) {
  const auto last = std::find_if(flags.rbegin(), flags.rend(),
                                 [](const std::string &flag) { return flag.starts_with("-O"); });
  return last == flags.rend() ? std::string_view() : *last;
}

} // namespace

CCompiler::CCompiler(const Options &options) : options(options) {
  const Words &cc = options.cc;
  while (position + 1 < cc.size() && isLauncher(cc[position]))
    ++position;
  program = resolve(findProgram(cc[position]));
  // A link that leads to a launcher says more by its own name.
  isGnuLike = hasGnuLikeName(isLauncher(program) ? cc[position] : program);
}

bool CCompiler::check() const {
  const std::string &missing =
      findProgram(options.cc.front()).empty() ? options.cc.front() : options.cc[position];
  return !findProgram(missing).empty() || fail("cannot find the C compiler '" + missing +
                                               "'; install one, or name it with --cc= or ABIES_CC");
}

Words CCompiler::getBaseCommand() const {
  Words command = options.cc;
  append(command, options.targetFlags);
  // A call through a pointer may differ from the definition in what its pointers point to.
  if (fileNameOf(program).find("clang") != std::string::npos && sanitizes(command, "undefined") &&
      !sanitizes(command, "function"))
    command.emplace_back("-fno-sanitize=function");
  return command;
}

Words CCompiler::getTranslatedCommand() const {
  Words command = getBaseCommand();
  // Fortran cannot see errno, and without this sqrt is never one instruction.
  if (isGnuLike)
    command.emplace_back("-fno-math-errno");
  // flang's objects can go into a shared library, so CMake does not ask it for -fPIC.
  const bool mayBeShared = options.shared || options.goal != Goal::Program;
  if (isGnuLike && mayBeShared && !isForTarget(command, "wasm") && !isForTarget(command, "windows"))
    append(command, {"-fPIC", "-fno-semantic-interposition"});
  if (options.fastMath)
    command.emplace_back("-ffast-math");
  // flang and Clang unroll loops at this level, but GCC only when asked.
  const std::string_view level = findLevel(options.compileFlags);
  if (isGnuLike && level == "-O3")
    command.emplace_back("-funroll-loops");
  // A vectorized loop beats memmove on short arrays, and on AMD processors glibc's is many times
  // slower between arrays that lie just over a multiple of 4 kB apart, as equal allocations do.
  const bool isGcc = fileNameOf(program).find("gcc") != std::string::npos;
  if (isGcc && level == "-O3")
    command.emplace_back("-fno-tree-loop-distribute-patterns");
  // At this level loops stay short, and one that straddles two cache lines runs far slower.
  if (isGcc && level == "-O2")
    command.emplace_back("-falign-loops=32");
  if (options.quiet)
    command.emplace_back("-w");
  append(command, options.compileFlags);
  command.push_back("-I" + getRuntimeFolder() + "/include");
  return command;
}

Words CCompiler::getHandwrittenCommand() const {
  Words command = getBaseCommand();
  if (options.quiet)
    command.emplace_back("-w");
  append(command, options.compileFlags);
  append(command, options.macros);
  for (const std::string &folder : options.includeFolders)
    command.push_back("-I" + folder);
  command.push_back("-I" + getRuntimeFolder() + "/include");
  return command;
}

Words CCompiler::getRuntimeCommand() const {
  Words command = getBaseCommand();
  append(command, sanitizes(command) ? Words{"-O1", "-g"} : Words{"-O2"});
  if (isGnuLike)
    append(command, {"-w", "-ffunction-sections", "-fdata-sections"});
  if (options.shared)
    command.emplace_back("-fPIC");
  return command;
}

Words CCompiler::getLinkCommand() const {
  Words command = getBaseCommand();
  if (isGnuLike && !options.shared)
    command.emplace_back("-Wl,--gc-sections");
  // The usual stack, 64 kB on WebAssembly and 2 MB with MinGW, is less than programs expect.
  if (isForTarget(command, "wasm") && joinWords(command).find("stack-size=") == std::string::npos)
    command.emplace_back("-Wl,-z,stack-size=8388608");
  if (isForTarget(command, "mingw") && joinWords(command).find("--stack") == std::string::npos)
    command.emplace_back("-Wl,--stack,8388608");
  // CMake learns from the linker's command line which libraries a Fortran program needs.
  if (options.verbose)
    command.emplace_back("-v");
  return command;
}

bool CCompiler::canUsePrebuiltRuntime() const {
  return position + 1 == options.cc.size() && program == resolve(findProgram("cc")) &&
         std::none_of(options.targetFlags.begin(), options.targetFlags.end(), changesAbi);
}

std::string CCompiler::getIdentity() const {
  struct stat status = {};
  stat(program.c_str(), &status);
  const Words command = getRuntimeCommand();
  Words identity(command.begin() + static_cast<ptrdiff_t>(position), command.end());
  append(identity, {program, std::to_string(status.st_size), std::to_string(status.st_mtime)});
  return joinWords(identity);
}

} // namespace abies::driver
