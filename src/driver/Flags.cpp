// Every flag that the driver knows. Where several match a word, the longest name wins.
#include "driver/Flags.h"

#include "driver/Dependencies.h"
#include "support/Spelling.h"

#include <charconv>

namespace abies::driver {
namespace {

using enum FlagForm;

/// The position of the flag's value among `choices`, or nothing after an error.
std::optional<size_t> choose(const FlagUse &use, List<std::string_view> choices) {
  const auto *found = std::find(choices.begin(), choices.end(), use.value);
  if (found != choices.end())
    return found - choices.begin();
  std::string listed;
  for (const std::string_view choice : choices)
    listed += (listed.empty() ? "" : ", ") + std::string(choice);
  fail("'" + use.name + "' takes one of " + listed + ", not '" + use.value + "'" +
       didYouMean(use.value, choices));
  return std::nullopt;
}

template <Goal goal> bool setGoal(FlagUse &use) {
  // As with other compilers, the earliest stop wins: -E -c only preprocesses.
  use.options.goal = std::min(use.options.goal, goal);
  return true;
}

template <auto member, bool value = true> bool setOption(FlagUse &use) {
  use.options.*member = value;
  return true;
}

template <std::string Options::*member> bool setText(FlagUse &use) {
  use.options.*member = use.value;
  return !use.value.empty() || fail("'" + use.name + "' needs a value");
}

template <Words Options::*member> bool addFlag(FlagUse &use) {
  (use.options.*member).push_back(use.getSpelling());
  return true;
}

template <Words Options::*member> bool addValue(FlagUse &use) {
  (use.options.*member).push_back(use.value);
  return true;
}

constexpr auto passToFlang = addFlag<&Options::flangFlags>;
constexpr auto passToCompiler = addFlag<&Options::compileFlags>;
constexpr auto passToEveryCompilation = addFlag<&Options::targetFlags>;

bool passToBoth(FlagUse &use) { return passToFlang(use) && passToCompiler(use); }

bool passToFlangAs(FlagUse &use, const char *flag) {
  use.options.flangFlags.emplace_back(flag);
  return true;
}

bool passPairToFlang(FlagUse &use) {
  append(use.options.flangFlags, {use.name, use.value});
  return true;
}

bool passToLinker(FlagUse &use) {
  use.options.inputs.push_back({InputKind::LinkerFlag, use.getSpelling()});
  return true;
}

bool passPairToLinker(FlagUse &use) {
  use.options.inputs.push_back({InputKind::LinkerFlag, use.name});
  use.options.inputs.push_back({InputKind::LinkerFlag, use.value});
  return true;
}

bool accept(FlagUse &) { return true; }

bool ignore(FlagUse &use) {
  use.ignored.push_back(use.getSpelling());
  return true;
}

bool setWarning(FlagUse &use) {
  return use.value == "error" || isFlangWarning(use.value) ? passToFlang(use) : ignore(use);
}

bool refuse(FlagUse &use) {
  return fail("'" + use.getSpelling() + "' is not supported, and ignoring it could change results");
}

bool refuseFeature(const FlagUse &use, const std::string &feature) {
  return fail(feature + " not supported ('" + use.getSpelling() + "')");
}

bool setEmit(FlagUse &use) {
  constexpr Goal goals[] = {Goal::C,     Goal::Header, Goal::Interface,
                            Goal::Hlfir, Goal::Fir,    Goal::EmitC};
  const auto choice = choose(use, {"c", "header", "interface", "hlfir", "fir", "emitc"});
  if (choice)
    use.options.goal = std::min(use.options.goal, goals[*choice]);
  return choice.has_value();
}

bool setOutput(FlagUse &use) {
  if (!use.options.output.empty() && use.options.output != use.value)
    return fail("two outputs are named: '" + use.options.output + "' and '" + use.value + "'");
  return setText<&Options::output>(use);
}

bool setBundle(FlagUse &use) { return setGoal<Goal::Bundle>(use) && setOutput(use); }

bool addBindings(FlagUse &use) {
  for (const std::string_view part : splitAt(use.value, ',')) {
    const std::string language(part);
    if (language != "python" && language != "js")
      return fail("there are no bindings for '" + language + "'; choose python or js");
    if (!contains(use.options.bindings, language))
      use.options.bindings.push_back(language);
  }
  return !use.options.bindings.empty() || fail("'--bindings=' needs a value");
}

bool setCompiler(FlagUse &use) {
  use.options.isCompilerNamed = true;
  use.options.cc = splitWords(use.value).value_or(Words());
  return !use.options.cc.empty() || fail("'" + use.value + "' is not a C compiler command");
}

bool setRuntime(FlagUse &use) {
  const auto choice = choose(use, {"c", "flang"});
  use.options.flangRuntime = choice == 1;
  return choice.has_value();
}

bool setAbi(FlagUse &use) {
  const auto choice = choose(use, {"unix", "f2c"});
  use.options.translation.convention =
      choice == 1 ? CallingConvention::F2c : CallingConvention::Unix;
  return choice.has_value();
}

bool setSymbolAffix(FlagUse &use) {
  const bool isPrefix = use.name != "--symbol-suffix=";
  const bool startsWithDigit = use.value[0] >= '0' && use.value[0] <= '9';
  if (!std::all_of(use.value.begin(), use.value.end(), isNameCharacter) ||
      (isPrefix && startsWithDigit))
    return fail("'" + use.getSpelling() + "' would not give C identifiers");
  TranslationOptions &translation = use.options.translation;
  if (use.name == "--module-prefix=")
    translation.modulePrefix = use.value;
  else
    (isPrefix ? translation.symbolPrefix : translation.symbolSuffix) = use.value;
  return true;
}

bool setIndexBits(FlagUse &use) {
  const auto choice = choose(use, {"32", "64"});
  use.options.translation.indexBits = choice == 0 ? 32 : 64;
  return choice.has_value();
}

bool setJobs(FlagUse &use) {
  const char *end = use.value.data() + use.value.size();
  const auto [stop, error] = std::from_chars(use.value.data(), end, use.options.jobs);
  return (error == std::errc() && stop == end && use.options.jobs > 0) ||
         fail("'--jobs=' takes a positive number, not '" + use.value + "'");
}

bool setLanguage(FlagUse &use) {
  const auto choice =
      choose(use, {"f95", "f95-cpp-input", "f77", "f77-cpp-input", "c", "mlir", "none"});
  if (use.value.ends_with("-cpp-input"))
    use.options.flangFlags.emplace_back("-cpp");
  if (use.value.starts_with("f77"))
    use.options.fixedForm = true;
  if (use.value == "none")
    use.language.reset();
  else if (use.value == "c")
    use.language = InputKind::C;
  else
    use.language = use.value == "mlir" ? InputKind::Mlir : InputKind::Fortran;
  return choice.has_value();
}

bool setOptimization(FlagUse &use) {
  if (!choose(use, {"0", "1", "2", "3", "s", "z", "g", "fast"}))
    return false;
  const bool isNumber = use.value[0] >= '0' && use.value[0] <= '3';
  use.options.translation.level = isNumber ? use.value[0] - '0' : use.value == "fast" ? 3 : 1;
  use.options.fastMath |= use.value == "fast";
  use.options.compileFlags.push_back(use.value == "fast" ? "-O3" : use.getSpelling());
  return true;
}

bool setDump(FlagUse &use) {
  return use.options.translation.dumps.acceptFlag(use.getSpelling()) ||
         fail("'" + use.getSpelling() +
              "' should end in -all or in =PASS, after 'before' or 'after'");
}

bool setRewriteLimit(FlagUse &use) {
  return parseCount(use.value, use.options.rewriteLimit) ||
         fail("'--rewrite-limit=' takes a number, not '" + use.value + "'");
}

bool setDebugging(FlagUse &use) {
  use.options.translation.lineDirectives = use.name != "-g0";
  return passToCompiler(use);
}

bool setWrapping(FlagUse &use) {
  use.options.translation.wrapOnOverflow = use.name == "-fwrapv";
  return true;
}

void setPassOption(FlagUse &use, const std::string &name, const std::string &value) {
  use.options.translation.passOptions += " " + name + "=" + value;
}

bool setOpenMP(FlagUse &use) {
  use.options.openmp = use.name == "-fno-openmp" ? "" : use.name;
  return true;
}

bool setConcurrency(FlagUse &use) {
  const auto choice = choose(use, {"none", "host"});
  setPassOption(use, "concurrent", choice == 1 ? "true" : "false");
  if (choice == 1 && use.options.openmp.empty())
    use.options.openmp = "-fopenmp";
  return choice.has_value();
}

/// Failed allocations are always reported, so `mem` asks for nothing more.
bool setChecks(FlagUse &use) {
  constexpr std::pair<std::string_view, const char *> checks[] = {
      {"bounds", "check-bounds"}, {"pointer", "check-pointers"}, {"do", "check-loops"}};
  const std::string list = use.name == "-fbounds-check" ? "bounds" : use.value;
  for (const std::string_view part : splitAt(list, ',')) {
    const bool isOn = !part.starts_with("no-");
    use.value = part.substr(isOn ? 0 : 3);
    if (!choose(use, {"all", "bounds", "pointer", "do", "mem", "array-temps", "bits", "recursion"}))
      return false;
    for (const auto &[word, option] : checks)
      if (use.value == word || use.value == "all")
        setPassOption(use, option, isOn ? "true" : "false");
    if (isOn && (use.value == "array-temps" || use.value == "bits" || use.value == "recursion"))
      ignore(use);
  }
  return true;
}

bool setInitialValue(FlagUse &use) {
  if (use.name == "-finit-local-zero") {
    setPassOption(use, "init-zero", "true");
    return true;
  }
  use.value = toLower(use.value);
  int64_t number = 0;
  const char *end = use.value.data() + use.value.size();
  const auto [stop, error] = std::from_chars(use.value.data(), end, number);
  if (use.name == "-finit-integer=" && (error != std::errc() || stop != end))
    return fail("'-finit-integer=' takes a whole number, not '" + use.value + "'");
  if ((use.name == "-finit-real=" && !choose(use, {"zero", "nan", "snan", "inf", "-inf"})) ||
      (use.name == "-finit-logical=" && !choose(use, {"true", "false"})))
    return false;
  setPassOption(use, use.name.substr(2, use.name.size() - 3), use.value);
  return true;
}

bool setTraps(FlagUse &use) {
  const std::string list = use.value;
  for (const std::string_view part : splitAt(list, ',')) {
    use.value = part;
    // In the order of their bits.
    const auto bit =
        choose(use, {"invalid", "denormal", "zero", "overflow", "underflow", "inexact", "none"});
    if (!bit)
      return false;
    use.options.traps = part == "none" ? 0 : use.options.traps | 1U << *bit;
  }
  setPassOption(use, "traps", std::to_string(use.options.traps));
  // Clang otherwise computes ahead of the test that guards an operation.
  use.options.compileFlags.emplace_back("-ftrapping-math");
  return true;
}

bool setUnderscoring(FlagUse &use) {
  use.options.translation.underscoring = use.name == "-funderscoring";
  return true;
}

bool setLineLength(FlagUse &use) {
  use.options.flangFlags.push_back("-ffixed-line-length=" + use.value);
  return true;
}

bool setDependencies(FlagUse &use) {
  DependencyOptions &dependencies = use.options.dependencies;
  if (use.name == "-MF")
    dependencies.file = use.value;
  else if (use.name == "-MT" || use.name == "-MQ")
    dependencies.targets.push_back(use.name == "-MQ" ? quoteForMake(use.value) : use.value);
  else if (use.name == "-MP")
    dependencies.phonyTargets = true;
  else
    dependencies.enabled = true;
  return (use.name != "-M" && use.name != "-MM") || setGoal<Goal::Dependencies>(use);
}

constexpr FlagGroup groups[] = {
    // What to make.
    {Plain, "--help -help -h", setGoal<Goal::Help>},
    {Plain, "--version", setGoal<Goal::Version>},
    {Plain, "-dumpversion", setGoal<Goal::VersionNumber>},
    {Plain, "-print-search-dirs --print-search-dirs", setGoal<Goal::LibraryFolders>},
    {Plain, "-E", setGoal<Goal::Preprocessed>},
    {Plain, "-fsyntax-only", setGoal<Goal::SyntaxCheck>},
    {Plain, "-S", setGoal<Goal::Assembly>},
    {Plain, "-c", setGoal<Goal::Object>},
    {Joined, "--emit=", setEmit},
    {Joined, "--bundle=", setBundle},
    {Joined, "--bindings=", addBindings},
    {Either, "-o", setOutput},
    {Plain, "-M -MM -MD -MMD -MP", setDependencies},
    {Either, "-MF -MT -MQ", setDependencies},

    // The driver itself.
    {Joined, "--cc=", setCompiler},
    {Joined, "--flang=", setText<&Options::flang>},
    {Plain, "--no-plugin", setOption<&Options::usePlugin, false>},
    {Joined, "--runtime=", setRuntime},
    {Joined, "--jobs=", setJobs},
    {Either, "-x", setLanguage},
    {Plain, "-v", setOption<&Options::verbose>},
    {Plain, "-w", setOption<&Options::quiet>},
    {Separate, "-Xflang", addValue<&Options::flangFlags>},
    {Separate, "-Xcc", addValue<&Options::compileFlags>},

    // Translation.
    {Joined, "--abi=", setAbi},
    {Joined, "--symbol-prefix= --symbol-suffix= --module-prefix=", setSymbolAffix},
    {Plain, "--source-comments",
     [](FlagUse &use) { return use.options.translation.sourceComments = true; }},
    {Plain, "--guarded", [](FlagUse &use) { return use.options.translation.isGuarded = true; }},
    {Plain, "-fwrapv -fno-wrapv", setWrapping},
    {Plain, "-funderscoring -fno-underscoring", setUnderscoring},
    {Plain, "-O", passToCompiler},
    {Joined, "-O", setOptimization},
    {Plain,
     "-g -g0 -g1 -g2 -g3 -ggdb -ggdb3 -gdwarf -gdwarf-2 -gdwarf-3 -gdwarf-4 -gdwarf-5 "
     "-gline-tables-only",
     setDebugging},

    // MLIR's standard dialects.
    {Joined, "--index-bits=", setIndexBits},
    {Plain, "--plain-pointers",
     [](FlagUse &use) { return use.options.translation.plainPointers = true; }},
    {Plain, "--arena", [](FlagUse &use) { return use.options.translation.usesArena = true; }},

    // Looking into the passes.
    {Joined, "--mlir-print-ir-", setDump},
    {Joined, "--rewrite-limit=", setRewriteLimit},
    {Plain, "--verify-each",
     [](FlagUse &use) { return use.options.translation.verifyEach = true; }},

    // The front end.
    {Either, "-I", addValue<&Options::includeFolders>},
    {Separate, "-isystem", addValue<&Options::includeFolders>},
    {Either, "-D -U", addFlag<&Options::macros>},
    {Either, "-J -module-dir", setText<&Options::moduleFolder>},
    {Separate, "-fintrinsic-modules-path -mmlir", passPairToFlang},
    {Plain, "-ffixed-form", setOption<&Options::fixedForm, true>},
    {Plain, "-ffree-form", setOption<&Options::fixedForm, false>},
    {Joined, "-ffixed-line-length- -ffixed-line-length=", setLineLength},
    {Plain,
     "-cpp -nocpp -P -dM -pedantic -std=f2018 -falternative-parameter-statement -fbackslash "
     "-fno-backslash -fcolor-diagnostics -fd-lines-as-code -fd-lines-as-comments "
     "-fdefault-double-8 -fdefault-integer-4 -fdefault-integer-8 -fdefault-real-4 -fdefault-real-8 "
     "-fhermetic-module-files -fimplicit-none -fno-implicit-none -fimplicit-none-ext "
     "-finit-global-zero -fno-init-global-zero -flarge-sizes -flogical-abbreviations "
     "-fno-automatic -fpreprocess-include-lines -frealloc-lhs -fno-realloc-lhs -frepack-arrays "
     "-fno-repack-arrays -fsave-main-program -fno-save-main-program -fstack-arrays "
     "-fno-stack-arrays -fstack-repack-arrays -fno-stack-repack-arrays -funsafe-cray-pointers "
     "-funsigned -fxor-operator",
     passToFlang},
    {Joined, "-W", setWarning},
    {Joined,
     "-fcomplex-arithmetic= -fconvert= -finput-charset= -frepack-arrays-contiguity=", passToFlang},

    // Floating point, which both compilers must hear of.
    {Plain, "-ffast-math", setOption<&Options::fastMath, true>},
    {Plain, "-fno-fast-math", setOption<&Options::fastMath, false>},
    {Plain, "-fno-signed-zeros -freciprocal-math", passToBoth},
    {Joined, "-ffp-contract=", passToBoth},

    // OpenMP.
    {Plain, "-fopenmp -fopenmp=libomp -fopenmp=libgomp -fno-openmp", setOpenMP},
    {Joined, "-fopenmp-version=", passToFlang},
    {Joined, "-fdo-concurrent-to-openmp=", setConcurrency},

    // Finding faults at run time.
    {Joined, "-fcheck=", setChecks},
    {Plain, "-fbounds-check", setChecks},
    {Joined, "-finit-real= -finit-integer= -finit-logical=", setInitialValue},
    {Plain, "-finit-local-zero", setInitialValue},
    {Joined, "-ffpe-trap=", setTraps},

    // The C compiler.
    {Plain,
     "-fPIC -fpic -fPIE -fpie -fno-PIC -fno-pic -fno-PIE -fno-pie -pipe -fdata-sections "
     "-ffunction-sections -finline-functions -fno-inline -fomit-frame-pointer "
     "-fno-omit-frame-pointer -fno-optimize-sibling-calls -fno-strict-aliasing -frounding-math "
     "-fstack-protector -fstack-protector-all -fstack-protector-strong -fno-stack-protector "
     "-fstack-clash-protection -ftree-vectorize -fno-tree-vectorize -funroll-loops "
     "-fno-unroll-loops -fno-plt -fno-math-errno -fno-trapping-math -fassociative-math "
     "-ffinite-math-only -fno-finite-math-only -funsafe-math-optimizations -fverbose-asm",
     passToCompiler},
    {Joined, "-fdebug-prefix-map= -ffile-prefix-map= -fvisibility= -fcf-protection -Wa,",
     passToCompiler},
    {Joined, "-m -fsanitize -fno-sanitize --sysroot= --target=", passToEveryCompilation},
    {Plain, "-pthread", passToEveryCompilation},
    {Joined, "-flto -fno-lto",
     [](FlagUse &use) { return passToCompiler(use) && passToLinker(use); }},

    // The linker.
    {Plain, "-shared",
     [](FlagUse &use) { return setOption<&Options::shared>(use) && passToLinker(use); }},
    {Plain, "-static -static-pie -pie -no-pie -rdynamic -s -static-libgcc", passToLinker},
    {Either, "-l -L", passToLinker},
    {Joined, "-Wl, -fuse-ld=", passToLinker},
    {Separate, "-Xlinker", passPairToLinker},

    // Requests for what happens anyway.
    {Plain,
     "-fallow-argument-mismatch -fallow-invalid-boz -fautomatic -fcoarray=none -fcray-pointer "
     "-fdollar-ok -fno-f2c -fno-openacc -fno-range-check -fno-second-underscore "
     "-fprotect-parens -frecord-marker=4 -frecursive -fsign-zero -std=gnu -std=legacy "
     "-static-libgfortran -static-libflangrt -fvectorize -fslp-vectorize -Wno-error "
     "-fversion-loops-for-stride -fno-color-diagnostics -Qunused-arguments",
     accept},
    {Joined, "-ffree-line-length- -fdiagnostics-color", accept},

    // Classic Flang's spellings, which Meson and its projects give to any compiler called flang.
    {Separate, "-module", setText<&Options::moduleFolder>},
    {Plain, "-Mfixed", setOption<&Options::fixedForm, true>},
    {Plain, "-Mfree -Mfreeform", setOption<&Options::fixedForm, false>},
    {Plain, "-Mbackslash", [](FlagUse &use) { return passToFlangAs(use, "-fno-backslash"); }},
    {Plain, "-Mnobackslash", [](FlagUse &use) { return passToFlangAs(use, "-fbackslash"); }},
    {Plain, "-Mpreprocess", [](FlagUse &use) { return passToFlangAs(use, "-cpp"); }},
    {Plain, "-Mallocatable=03 -Mrecursive -Mreentrant", accept},
    {Joined, "-Minform=", accept},

    {Separate, "-mllvm", ignore},

    // gfortran's diagnostics and tuning, which leave a valid program's results alone.
    {Plain,
     "-pedantic-errors "
     "-fall-intrinsics -fbacktrace -fno-backtrace -fcheck-array-temporaries "
     "-fexternal-blas -ffrontend-optimize -fno-frontend-optimize -fno-protect-parens "
     "-frange-check -fopenmp-simd -floop-interchange -fno-vectorize -fno-slp-vectorize",
     ignore},
    {Joined,
     "-std= -ffpe-summary= -fmax-array-constructor= -fmax-errors= "
     "-fmax-identifier-length= -fmax-stack-var-size= -finline-matmul-limit= -fveclib=",
     ignore},

    // Refusals.
    {Joined, "-fopenmp-targets= --offload-arch=",
     [](FlagUse &use) { return refuseFeature(use, "offloading is"); }},
    {Joined, "-fopenacc", [](FlagUse &use) { return refuseFeature(use, "OpenACC is"); }},
    {Joined, "-fcoarray", [](FlagUse &use) { return refuseFeature(use, "coarrays are"); }},
    {Joined, "-fcuda -cuda -xcuda",
     [](FlagUse &use) { return refuseFeature(use, "CUDA Fortran is"); }},
    {Plain, "-ff2c",
     [](FlagUse &) { return fail("'-ff2c' is not supported; see '--abi=f2c' instead"); }},
    {Joined,
     "-fdec -fdefault-real-10 -fdefault-real-16 -finit- -finteger-4- -freal-4- "
     "-freal-8- -fmax-subrecord-length= -fno-align-commons -fno-sign-zero -fpack-derived "
     "-frecord-marker= -fsecond-underscore -fshort-enums -ftrapv",
     refuse},
};

} // namespace

List<FlagGroup> getFlagGroups() { return groups; }

} // namespace abies::driver
