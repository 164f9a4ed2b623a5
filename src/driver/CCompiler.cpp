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

bool isForApple(const Words &command) {
  return std::ranges::any_of(List<std::string_view>{"-apple-", "-darwin", "-macos", "-ios"},
                             [&](std::string_view part) { return isForTarget(command, part); });
}

bool changesAbi(const std::string &flag) {
  constexpr std::string_view starts[] = {
      "-fsanitize=", "--target=", "--sysroot=",  "-m16",          "-m32",          "-mx32",
      "-mabi=",      "-mcmodel=", "-mfloat-abi", "-mlong-double", "-mms-bitfields"};
  return std::any_of(std::begin(starts), std::end(starts),
                     [&](std::string_view start) { return flag.starts_with(start); });
}

bool hasFlag(const Words &command, std::string_view start) {
  return std::any_of(command.begin(), command.end(),
                     [&](const std::string &flag) { return flag.starts_with(start); });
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
  isGnuLike = hasGnuLikeName(isLauncher(program) ? cc[position] : program) || isEmscripten();
}

bool CCompiler::isEmscripten() const {
  return fileNameOf(options.cc[position]).starts_with("emcc");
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
  return command;
}

Words CCompiler::getOpenMPFlags() const {
  // Without them the same C runs on one thread.
  const bool hasThreads = isGnuLike && !isEmscripten() && !isForTarget(getBaseCommand(), "wasm");
  return hasThreads && !options.openmp.empty() ? Words{options.openmp} : Words();
}

Words CCompiler::getTranslatedCommand() const {
  Words command = getBaseCommand();
  append(command, getOpenMPFlags());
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
  // Abies carries the elements that are worth it from one iteration to the next. GCC would carry
  // dozens, through the stack.
  if (isGcc && level == "-O3")
    append(command, {"-fno-tree-loop-distribute-patterns", "-fno-predictive-commoning"});
  // At this level too, flang and Clang vectorize and unroll a loop whose count they do not know. A
  // short loop that straddles two cache lines runs far slower.
  if (isGcc && level == "-O2")
    append(command, {"-ftree-vectorize", "-fvect-cost-model=dynamic", "-funroll-loops",
                     "--param=max-unroll-times=4", "-falign-loops=32"});
  // Link-time optimization looks across calls whose two sides see their arguments as different
  // types, and takes the marks of one COMMON block's size in two files for a clash.
  const bool optimizesAtLink = hasFlag(command, "-flto") || hasFlag(options.compileFlags, "-flto");
  if (isGnuLike && optimizesAtLink)
    append(command, {"-fno-strict-aliasing", "-DABIES_NO_COMMON_CHECK"});
  if (options.quiet)
    command.emplace_back("-w");
  append(command, options.compileFlags);
  command.push_back("-I" + getRuntimeFolder() + "/include");
  return command;
}

Words CCompiler::findTuningFlags(Workspace &workspace) const {
  const std::string_view level = findLevel(options.compileFlags);
  Job job{.command = getTranslatedCommand()};
  if (fileNameOf(program).find("clang") == std::string::npos ||
      (level != "-O2" && level != "-O3") ||
      !(hasFlag(job.command, "-march=") || hasFlag(job.command, "-mavx")))
    return {};
  // On x86 Clang gathers the elements of a row, which is several times slower than loading each.
  const Words flags = {"-mno-gather", "-mno-scatter"};
  const std::string path = workspace.makePath("tuning", ".c");
  job.log = path + ".log";
  append(job.command, flags);
  append(job.command, {"-E", path});
  return write(path, "#ifndef __AVX2__\n#error\n#endif\n") && runJobs({&job, 1}, {}) ? flags
                                                                                     : Words();
}

Words CCompiler::getHandwrittenCommand() const {
  Words command = getBaseCommand();
  append(command, getOpenMPFlags());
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
  append(command, hasFlag(command, "-fsanitize=") ? Words{"-O1", "-g"} : Words{"-O2"});
  if (isGnuLike)
    append(command, {"-w", "-ffunction-sections", "-fdata-sections"});
  if (options.shared)
    command.emplace_back("-fPIC");
  return command;
}

Words CCompiler::getLinkCommand() const {
  Words command = getBaseCommand();
  // The library's own omp_lib would not make the linker keep the OpenMP runtime.
  if (const Words flags = getOpenMPFlags(); !flags.empty()) {
    append(command, flags);
    append(command,
           {"-O2", "-fPIC", "-I" + getRuntimeFolder(), getRuntimeFolder() + "/openmp/library.c"});
  }
  if (isGnuLike && !options.shared)
    command.emplace_back(isForApple(command) ? "-Wl,-dead_strip" : "-Wl,--gc-sections");
  // These come first, so that the user's own settings replace them.
  if (isEmscripten())
    command.insert(command.begin() + static_cast<ptrdiff_t>(position) + 1,
                   {"-sTOTAL_STACK=8388608", "-sALLOW_MEMORY_GROWTH", "-sEXIT_RUNTIME"});
  // The usual stack, 64 kB on WebAssembly and 2 MB with MinGW, is less than programs expect.
  if (isForTarget(command, "wasm") && joinWords(command).find("stack-size=") == std::string::npos)
    command.emplace_back("-Wl,-z,stack-size=8388608");
  // The linker only warns of a call that does not match its procedure, and then makes it trap.
  if (isForTarget(command, "wasm"))
    command.emplace_back("-Wl,--fatal-warnings");
  if (isForTarget(command, "mingw") && joinWords(command).find("--stack") == std::string::npos)
    command.emplace_back("-Wl,--stack,8388608");
  // CMake learns from the linker's command line which libraries a Fortran program needs.
  if (options.verbose)
    command.emplace_back("-v");
  return command;
}

Words CCompiler::getSystemLibraries() const {
  // MinGW has the functions of REAL(16) in libquadmath. Unlike its DLL, the archive need not be
  // shipped.
  if (isForTarget(options.cc, "mingw") && fileNameOf(program).find("gcc") != std::string::npos)
    return {"-l:libquadmath.a", "-lm"};
  return {"-lm"};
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
