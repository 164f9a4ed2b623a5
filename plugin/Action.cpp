// The action that flang runs for `-plugin abies`. This file takes minutes to compile, so it only
// passes calls on.
#include "FrontEnd.h"
#include "OpenMP.h"

#include "flang/Frontend/CompilerInstance.h"
#include "flang/Frontend/FrontendPluginRegistry.h"
#include "flang/Lower/Bridge.h"
#include "flang/Parser/parsing.h"
#include "llvm/Support/FileSystem.h"

namespace abies::plugin {
namespace {

using namespace Fortran;

/// flang looks for a module in the current folder before any other, where there may be one for
/// another target. While this object lives, the current folder is that of -module-dir.
class ModuleFolderVisit {
public:
  explicit ModuleFolderVisit(semantics::SemanticsContext &context) : home(makeAbsolute({"."})[0]) {
    std::vector<std::string> folders = makeAbsolute(context.searchDirectories());
    folders.insert(folders.begin(), home);
    context.set_searchDirectories(folders);
    context.set_intrinsicModuleDirectories(makeAbsolute(context.intrinsicModuleDirectories()));
    context.set_moduleDirectory(makeAbsolute({context.moduleDirectory()})[0]);
    enter(context.moduleDirectory());
  }
  ~ModuleFolderVisit() { enter(home); }

private:
  static std::vector<std::string> makeAbsolute(std::vector<std::string> folders) {
    for (std::string &folder : folders) {
      llvm::SmallString<128> path(folder);
      llvm::sys::fs::make_absolute(path);
      folder = path.str();
    }
    return folders;
  }

  static void enter(const std::string &folder) {
    if (const std::error_code error = llvm::sys::fs::set_current_path(folder))
      llvm::reportFatalUsageError(llvm::Twine("cannot enter '") + folder + "': " + error.message());
  }

  std::string home;
};

class Action final : public frontend::PluginParseTreeAction, public FrontEnd {
  bool beginSourceFileAction() override {
    if (!runPrescan())
      return false;
    prescanMessages.Copy(getParsing().messages());
    return compile(*this);
  }

  void executeAction() override {}

  parser::CookedSource &getSource() override {
    return const_cast<parser::CookedSource &>(getParsing().cooked());
  }

  parser::AllCookedSources &getAllSources() override { return getInstance().getAllCookedSources(); }

  bool parse() override {
    getParsing().messages().clear();
    getParsing().messages().Copy(prescanMessages);
    return runParse(/*emitMessages=*/false);
  }

  bool check(const CheckSetup &setup) override {
    frontend::CompilerInstance &instance = getInstance();
    semantics::SemanticsContext &context = instance.createNewSemanticsContext();
    setup.describeTarget(context.targetCharacteristics());
    std::vector<std::string> folders = context.intrinsicModuleDirectories();
    folders.insert(folders.begin(), setup.intrinsicFolder);
    context.set_intrinsicModuleDirectories(folders);
    folders = context.searchDirectories();
    folders.push_back(setup.extensionFolder);
    context.set_searchDirectories(folders);
    std::optional<ModuleFolderVisit> visit;
    if (setup.prefersOwnModules)
      visit.emplace(context);
    if (!setup.preloaded.empty())
      context.UseFortranBuiltinsModule();
    for (const char *name : setup.preloaded)
      context.GetBuiltinModule(name);

    context.messages().Annex(std::move(getParsing().messages()));
    instance.setSemantics(
        std::make_unique<semantics::Semantics>(context, *getParsing().parseTree()));
    instance.getSemantics().set_hermeticModuleFileOutput(
        instance.getInvocation().getHermeticModuleFileOutput());
    instance.getSemantics().Perform();
    return !context.AnyFatalError();
  }

  semantics::Scope &getGlobalScope() override {
    return getInstance().getSemanticsContext().globalScope();
  }

  parser::Messages &getMessages() override {
    return getInstance().getSemanticsContext().messages();
  }

  bool report() override {
    if (reportFatalSemanticErrors())
      return false;
    getInstance().getSemantics().EmitMessages(getInstance().getSemaOutputStream());
    return true;
  }

  mlir::Operation *lower(mlir::MLIRContext &mlirContext) override {
    if (!generateRtTypeTables())
      return nullptr;
    frontend::CompilerInstance &instance = getInstance();
    frontend::CompilerInvocation &flags = instance.getInvocation();
    semantics::SemanticsContext &context = instance.getSemanticsContext();

    const common::IntrinsicTypeDefaultKinds &kinds = context.defaultKinds();
    const auto kindOf = [&](common::TypeCategory category) -> fir::KindTy {
      return kinds.GetDefaultKind(category);
    };
    using Category = common::TypeCategory;
    const fir::KindTy defaults[] = {kindOf(Category::Character),
                                    kindOf(Category::Complex),
                                    static_cast<fir::KindTy>(kinds.doublePrecisionKind()),
                                    kindOf(Category::Integer),
                                    kindOf(Category::Logical),
                                    kindOf(Category::Real)};
    fir::KindMapping kindMap(&mlirContext, llvm::ArrayRef(defaults));

    Fortran::lower::LoweringBridge bridge = Fortran::lower::LoweringBridge::create(
        mlirContext, context, kinds, context.intrinsics(), context.targetCharacteristics(),
        getAllSources(), flags.getTargetOpts().triple, kindMap, flags.getLoweringOpts(),
        flags.getFrontendOpts().envDefaults, flags.getFrontendOpts().features,
        instance.getTargetMachine(), flags.getTargetOpts(), flags.getCodeGenOpts());
    const bool hasOpenMP = context.IsEnabled(common::LanguageFeature::OpenMP);
    if (hasOpenMP)
      prepareForOpenMP(bridge.getModule(), flags.getLangOpts());
    frontend::parseAndLowerTree(instance, bridge);
    mlir::Operation *module = bridge.getModuleAndRelease();
    return !hasOpenMP || finishOpenMP(module, flags.getCodeGenOpts()) ? module : nullptr;
  }

  std::unique_ptr<llvm::raw_pwrite_stream> openOutput() override {
    return getInstance().createDefaultOutputFile(/*binary=*/false, getCurrentFileOrBufferName(),
                                                 "mlir");
  }

  parser::Messages prescanMessages;
};

const frontend::FrontendPluginRegistry::Add<Action> registration("abies", "Fortran to HLFIR");

} // namespace
} // namespace abies::plugin
