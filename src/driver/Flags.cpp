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

bool refuse(FlagUse &use) {
  return fail("'" + use.getSpelling() + "' is not supported, and ignoring it could change results");
}

bool refuseFeature(const FlagUse &use, const std::string &feature) {
  return fail(feature + " not supported ('" + use.getSpelling() + "')");
}

bool setEmit(FlagUse &use) {
  constexpr Goal goals[] = {Goal::C, Goal::Header, Goal::Fir, Goal::EmitC};
  const auto choice = choose(use, {"c", "header", "fir", "emitc"});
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

bool setCompiler(FlagUse &use) {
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
  const bool isPrefix = use.name == "--symbol-prefix=";
  const bool startsWithDigit = use.value[0] >= '0' && use.value[0] <= '9';
  if (!std::all_of(use.value.begin(), use.value.end(), isNameCharacter) ||
      (isPrefix && startsWithDigit))
    return fail("'" + use.getSpelling() + "' would not give C identifiers");
  TranslationOptions &translation = use.options.translation;
  (isPrefix ? translation.symbolPrefix : translation.symbolSuffix) = use.value;
  return true;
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
  use.options.translation.optimize = use.value != "0";
  use.options.translation.favoursSpeed = use.value == "3" || use.value == "fast";
  use.options.fastMath |= use.value == "fast";
  use.options.compileFlags.push_back(use.value == "fast" ? "-O3" : use.getSpelling());
  return true;
}

bool setDebugging(FlagUse &use) {
  use.options.translation.lineDirectives = use.name != "-g0";
  return passToCompiler(use);
}

bool setWrapping(FlagUse &use) {
  use.options.translation.wrapOnOverflow = use.name == "-fwrapv";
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
    {Plain, "-E", setGoal<Goal::Preprocessed>},
    {Plain, "-fsyntax-only", setGoal<Goal::SyntaxCheck>},
    {Plain, "-S", setGoal<Goal::Assembly>},
    {Plain, "-c", setGoal<Goal::Object>},
    {Joined, "--emit=", setEmit},
    {Joined, "--bundle=", setBundle},
    {Either, "-o", setOutput},
    {Plain, "-M -MM -MD -MMD -MP", setDependencies},
    {Either, "-MF -MT -MQ", setDependencies},

    // The driver itself.
    {Joined, "--cc=", setCompiler},
    {Joined, "--flang=", setText<&Options::flang>},
    {Joined, "--runtime=", setRuntime},
    {Joined, "--jobs=", setJobs},
    {Either, "-x", setLanguage},
    {Plain, "-v", setOption<&Options::verbose>},
    {Plain, "-w", setOption<&Options::quiet>},
    {Separate, "-Xflang", addValue<&Options::flangFlags>},
    {Separate, "-Xcc", addValue<&Options::compileFlags>},

    // Translation.
    {Joined, "--abi=", setAbi},
    {Joined, "--symbol-prefix= --symbol-suffix=", setSymbolAffix},
    {Plain, "--source-comments",
     [](FlagUse &use) { return use.options.translation.sourceComments = true; }},
    {Plain, "-fwrapv -fno-wrapv", setWrapping},
    {Plain, "-funderscoring -fno-underscoring", setUnderscoring},
    {Plain, "-O", passToCompiler},
    {Joined, "-O", setOptimization},
    {Plain,
     "-g -g0 -g1 -g2 -g3 -ggdb -ggdb3 -gdwarf -gdwarf-2 -gdwarf-3 -gdwarf-4 -gdwarf-5 "
     "-gline-tables-only",
     setDebugging},

    // The front end.
    {Either, "-I", addValue<&Options::includeFolders>},
    {Separate, "-isystem", addValue<&Options::includeFolders>},
    {Either, "-D -U", addFlag<&Options::macros>},
    {Either, "-J -module-dir", setText<&Options::moduleFolder>},
    {Separate, "-module", setText<&Options::moduleFolder>},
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
    {Joined, "-W -fcomplex-arithmetic= -fconvert= -finput-charset= -frepack-arrays-contiguity=",
     passToFlang},

    // Floating point, which both compilers must hear of.
    {Plain, "-ffast-math", setOption<&Options::fastMath, true>},
    {Plain, "-fno-fast-math", setOption<&Options::fastMath, false>},
    {Plain, "-fno-signed-zeros -freciprocal-math", passToBoth},
    {Joined, "-ffp-contract=", passToBoth},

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
     "-fdollar-ok -fno-f2c -fno-openmp -fno-openacc -fno-range-check -fno-second-underscore "
     "-fprotect-parens -frecord-marker=4 -frecursive -fsign-zero -std=gnu -std=legacy "
     "-static-libgfortran -static-libflangrt -fvectorize -fslp-vectorize -Wno-error "
     "-fversion-loops-for-stride -fno-color-diagnostics -Qunused-arguments",
     accept},
    {Joined, "-ffree-line-length- -fdiagnostics-color -Minform=", accept},

    {Separate, "-mllvm", ignore},

    // gfortran's diagnostics and tuning, which leave a valid program's results alone.
    {Plain,
     "-W -Wall -Wextra -Wpedantic -pedantic-errors -Waliasing -Wampersand -Wargument-mismatch "
     "-Warray-bounds -Warray-temporaries -Wcharacter-truncation -Wcompare-reals -Wconversion "
     "-Wconversion-extra -Wdo-subscript -Wimplicit-interface -Wimplicit-procedure "
     "-Wintrinsic-shadow -Wintrinsics-std -Wline-truncation -Wmaybe-uninitialized -Wrealloc-lhs "
     "-Wsurprising -Wtabs -Wunderflow -Wuninitialized -Wunused -Wunused-dummy-argument "
     "-Wunused-function -Wunused-label -Wunused-parameter -Wunused-value -Wuse-without-only "
     "-Wno-argument-mismatch -Wno-compare-reals -Wno-conversion -Wno-do-subscript "
     "-Wno-maybe-uninitialized -Wno-surprising -Wno-tabs -Wno-uninitialized -Wno-unused "
     "-Wno-unused-dummy-argument -Wno-unused-function -Wno-unused-label -Wno-unused-parameter "
     "-fall-intrinsics -fbacktrace -fno-backtrace -fbounds-check -fcheck-array-temporaries "
     "-fexternal-blas -ffrontend-optimize -fno-frontend-optimize -fno-protect-parens "
     "-frange-check -fopenmp-simd -floop-interchange -fno-vectorize -fno-slp-vectorize",
     ignore},
    {Joined,
     "-std= -Werror= -Wno-error= -fcheck= -ffpe-summary= -fmax-array-constructor= -fmax-errors= "
     "-fmax-identifier-length= -fmax-stack-var-size= -finline-matmul-limit= -fveclib=",
     ignore},

    // Refusals.
    {Joined, "-fopenmp", [](FlagUse &use) { return refuseFeature(use, "OpenMP is"); }},
    {Joined, "-fopenacc", [](FlagUse &use) { return refuseFeature(use, "OpenACC is"); }},
    {Joined, "-fcoarray", [](FlagUse &use) { return refuseFeature(use, "coarrays are"); }},
    {Joined, "-fcuda -cuda -xcuda",
     [](FlagUse &use) { return refuseFeature(use, "CUDA Fortran is"); }},
    {Plain, "-ff2c",
     [](FlagUse &) { return fail("'-ff2c' is not supported; see '--abi=f2c' instead"); }},
    {Joined,
     "-fdec -fdefault-real-10 -fdefault-real-16 -ffpe-trap= -finit- -finteger-4- -freal-4- "
     "-freal-8- -fmax-subrecord-length= -fno-align-commons -fno-sign-zero -fpack-derived "
     "-frecord-marker= -fsecond-underscore -fshort-enums -ftrapv",
     refuse},
};

} // namespace

List<FlagGroup> getFlagGroups() { return groups; }

} // namespace abies::driver
