// The plugin's steps, from preprocessed source to its outputs. docs/front-end.md describes them.
#include "Hlfir.h"
#include "Intrinsics.h"
#include "Symbols.h"
#include "Target.h"

#include "flang/Parser/message.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

namespace abies::plugin {
namespace {

namespace cl = llvm::cl;

cl::opt<std::string> moduleFolder("abies-modules", cl::desc("The folder of the intrinsic modules"));
cl::opt<std::string> interfacePath("abies-interface", cl::desc("Where to write the interface"));
cl::opt<std::string> definedPath("abies-defined",
                                 cl::desc("A file that lists the procedures of other sources"));
cl::opt<bool> ownFirst("abies-own-modules-first", cl::desc("Search -module-dir first"));
cl::opt<bool> checkOnly("abies-check-only", cl::desc("Stop after the semantic checks"));
cl::opt<bool> sameAsFlang("abies-accept-flang-modules",
                          cl::desc("The target's kinds are those of flang's intrinsic modules"));

constexpr const char *standardModules[] = {"iso_c_binding",   "iso_fortran_env",
                                           "ieee_arithmetic", "ieee_exceptions",
                                           "ieee_features",   "__fortran_ieee_exceptions"};

bool hasErrorAbout(FrontEnd &frontEnd, llvm::StringRef words) {
  return llvm::any_of(frontEnd.getMessages().messages(), [&](const auto &message) {
    return message.IsFatal() && llvm::StringRef(message.ToString()).contains(words);
  });
}

bool isDefinedElsewhere(const std::string &name) {
  static const auto list = llvm::MemoryBuffer::getFile(definedPath);
  return list && (*list)->getBuffer().contains("\n" + name + "\n");
}

/// Runs the semantic checks, and again for as long as their result shows something to change. Most
/// sources need one run. False after a syntax error.
bool analyze(FrontEnd &frontEnd, SourceEditor &editor) {
  CheckSetup setup = {describeTarget, moduleFolder, moduleFolder + "/gnu", ownFirst, {}};
  bool isValid = false;
  const auto run = [&] {
    const bool parsed = frontEnd.parse();
    isValid = parsed && frontEnd.check(setup);
    return parsed;
  };
  if (!run())
    return false;
  // A module file that flang wrote by itself asks for flang's intrinsic modules by checksum.
  if (sameAsFlang && hasErrorAbout(frontEnd, "not the right module file")) {
    setup.preloaded = standardModules;
    run();
  }

  const bool wasValid = isValid;
  const std::vector<Edit> forTarget =
      findTargetIntrinsics(frontEnd.getGlobalScope(), editor.getOriginal());
  auto forGnu = findGnuIntrinsics(frontEnd.getGlobalScope(), editor.getOriginal());
  llvm::erase_if(forGnu, [](const auto &entry) { return isDefinedElsewhere(entry.first); });
  if (forTarget.empty() && forGnu.empty())
    return true;
  while (true) {
    std::vector<Edit> edits = forTarget;
    for (const auto &[name, list] : forGnu)
      llvm::append_range(edits, list);
    editor.apply(std::move(edits));
    if (!run())
      return false;
    if (isValid || forGnu.empty())
      return true;
    // A reference that does not fit the GNU intrinsic is to the program's own procedure.
    const size_t count = forGnu.size();
    llvm::erase_if(forGnu, [&](const auto &entry) {
      const std::string alias = "'" + getGnuAlias(entry.first);
      return hasErrorAbout(frontEnd, alias + "'") || hasErrorAbout(frontEnd, alias + "_");
    });
    if (forGnu.size() == count && !wasValid)
      return true;
    if (forGnu.size() == count)
      forGnu.clear();
  }
}

void printFacts(llvm::StringRef subject, const FactNames &facts, llvm::raw_ostream &out) {
  out << "// " << subject << " depends on:";
  for (const std::string_view fact : facts)
    out << ' ' << fact;
  out << '\n';
}

void printDependence(const Fortran::semantics::Scope &global, std::string_view text,
                     llvm::raw_ostream &out) {
  FactNames facts = findMentionedFacts(text);
  const InteroperableTypes types = surveyInteroperableTypes(global);
  if (types.hasPadding || (types.alignment >= 8 && !facts.empty()))
    facts.insert("INT64_ALIGNMENT");
  printFacts("This source", facts, out);
  for (const ModuleFile &file : listModuleFiles(global)) {
    if (const FactNames its = findMentionedFacts(file.text); !its.empty())
      printFacts("Module " + file.name, its, out);
  }
}

void writeInterface(FrontEnd &frontEnd) {
  std::error_code error;
  llvm::raw_fd_ostream out(interfacePath, error);
  if (!error) {
    printInterface(frontEnd.getGlobalScope(), frontEnd.getAllSources(), out);
    out.close();
    error = out.error();
    out.clear_error();
  }
  if (error)
    llvm::reportFatalUsageError(llvm::Twine("cannot write '") + interfacePath +
                                "': " + error.message());
}

} // namespace

bool compile(FrontEnd &frontEnd) {
  SourceEditor editor(frontEnd);
  if (!analyze(frontEnd, editor) || !frontEnd.report())
    return false;
  if (!interfacePath.empty())
    writeInterface(frontEnd);
  if (checkOnly)
    return true;

  mlir::Operation *module = frontEnd.lower(makeContext());
  const std::unique_ptr<llvm::raw_pwrite_stream> out = module ? frontEnd.openOutput() : nullptr;
  if (!out)
    return false;
  dropUnusedDeclarations(module);
  setInt64Alignment(module, getFact("INT64_ALIGNMENT"));
  setNamedConstants(module, findNamedConstants(frontEnd, editor.getCurrent()));
  printDependence(frontEnd.getGlobalScope(), editor.getOriginal(), *out);
  printModule(module, *out);
  return true;
}

} // namespace abies::plugin
