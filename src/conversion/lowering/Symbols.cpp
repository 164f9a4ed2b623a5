#include "conversion/lowering/Symbols.h"

#include "abies/dialects/MemRef.h"
#include "abies/ir/Analysis.h"
#include "conversion/lowering/Families.h"
#include "conversion/lowering/Names.h"
#include "target/c/Spelling.h"
#include "transforms/ArrayLoops.h"

namespace abies::lowering {
namespace {

using emitc::Linkage;

Language languageOf(func::FuncOp function) {
  const std::string_view name = function.getName();
  if (function->getAttr("fir.runtime") || name.starts_with("_FortranA"))
    return Language::Runtime;
  return name.starts_with("_Q") || name.starts_with("fir.") ? Language::Fortran : Language::C;
}

bool isStatic(func::FuncOp function) {
  return !function.isDeclaration() && (function.isPrivate() || function->getAttr("llvm.linkage"));
}

bool neverReturns(std::string_view name) {
  constexpr std::string_view exits[] = {"_FortranAStopStatement", "_FortranAStopStatementText",
                                        "_FortranAReportFatalUserError", "_FortranAAbort",
                                        "_FortranAExit"};
  return std::ranges::count(exits, name) > 0;
}

Linkage linkageOf(fir::GlobalOp global) {
  const std::string_view linkage = global.getLinkage(), name = global.getName();
  if (!global.isInitialized() && linkage != "internal" && linkage != "common")
    return Linkage::Extern;
  if (linkage == "common")
    return Linkage::Common;
  if (linkage.empty())
    return Linkage::Public;
  // Of the things that each file has a copy of, only a type's description has an identity.
  const bool isTypeInfo = name.starts_with("_QM") && name.find("E.dt.") != std::string_view::npos;
  const bool isShared =
      linkage != "internal" &&
      (isTypeInfo || linkage == "weak" || (!global.hasAttr("constant") && !name.starts_with("_Q")));
  return isShared ? Linkage::Shared : Linkage::Static;
}

StringAttr findLiteral(fir::GlobalOp global) {
  constexpr size_t longestRepeated = 1000;
  if (!global.getName().starts_with("_QQcl") || !global.getBody())
    return {};
  const auto literal = global.getBody()->back()->getOperand(0).getDefiningOp<fir::StringLitOp>();
  const auto type = dyn_cast<fir::CharacterType>(global.getType());
  const StringAttr text =
      literal && type && type.getKind() == 1 ? literal.getString() : StringAttr();
  return text && text.getValue().size() <= longestRepeated ? text : StringAttr();
}

/// flang has already given a COMMON block its external name.
bool isCommonBlock(std::string_view name) { return !name.starts_with('_') && name.ends_with('_'); }

bool isIdentifier(std::string_view name) {
  const auto isAllowed = [](unsigned char character) {
    return std::isalnum(character) || character == '_' || character == '$';
  };
  return !name.empty() && !std::isdigit(static_cast<unsigned char>(name.front())) &&
         std::ranges::all_of(name, isAllowed) && !c::isKeyword(name);
}

/// The C library's `main` takes an `int` and a `char **`, and returns an `int`.
void fixMain(Signature &signature, const CommonTypes &common) {
  if (!signature.result || isa<IntegerType>(signature.result))
    signature.result = common.i32;
  if (signature.parameters.size() < 2)
    return;
  Context &context = common.i32.getContext();
  signature.parameters.resize(2);
  signature.parameters[1].type = emitc::PointerType::get(emitc::PointerType::get(common.character));
  for (Parameter &parameter : signature.parameters)
    parameter.attributes = DictionaryAttr::get(
        context, {{StringAttr::get(context, emitc::kNameAttr),
                   StringAttr::get(context, parameter.argument == 0 ? "argc" : "argv")}});
}

} // namespace

Program::Program(Context &context, const TranslationOptions &options)
    : options(options), types(context), rules(context) {
  addAllRules(rules);
}

bool ModuleSymbols::collect(ModuleOp module, Program &program) {
  TypeLowering types(program.types);
  const CallingConvention convention = program.options.convention;
  for (Operation *op : *module.getBody()) {
    if (const auto function = dyn_cast<func::FuncOp>(op)) {
      Procedure &procedure = procedures.emplace_back(Procedure{function, {}, languageOf(function)});
      proceduresByName[getSymbolName(op)] = &procedure;
      const FunctionType type = function.getFunctionType();
      procedure.signature = lowerSignature(type.getInputs(), type.getResults(), procedure.language,
                                           convention, types, program.types.common);
      procedure.isStatic = isStatic(function) || function.getName() == "_QQmain";
      procedure.neverReturns = neverReturns(function.getName());
      procedure.isSignatureCertain = !function.isDeclaration();
      if (function.isDeclaration())
        procedure.substitute = findLibrarySubstitute(function);
      else
        describeParameters(procedure.signature, function, convention, types, program.types.common);
      if (function.getName() == "main")
        fixMain(procedure.signature, program.types.common);
      isFortran |= procedure.language == Language::Fortran || function->getAttr("fir.bindc_name");
    } else if (const auto global = dyn_cast<fir::GlobalOp>(op)) {
      variablesByName[global.attr("sym_name")] = &variables.emplace_back(
          Variable{global, {}, linkageOf(global), global.getType(), findLiteral(global)});
    } else if (isa<fir::TypeInfoOp, fir::LocalitySpecifierOp, fir::DeclareReductionOp>(op)) {
      others[op->getAttr("sym_name")] = op;
    } else {
      return op->emitError() << "cannot translate '" << op->getName() << "' to C";
    }
    if (const Type type = std::exchange(types.unsupported, {});
        type && !cast<func::FuncOp>(op).isDeclaration())
      return op->emitError() << "cannot translate '" << op->getName() << "' to C"
                             << explainUnsupported(type);
  }
  if (!nameSymbols(program.options, !isFortran && !module->getAttr("fir.kindmap")))
    return false;
  findClosures();

  for (const Procedure &procedure : procedures)
    if (procedure.isSignatureCertain && !procedure.isStatic)
      program.definitions.emplace(procedure.name, &procedure);
  for (const Variable &variable : variables) {
    if (variable.linkage != Linkage::Common && variable.linkage != Linkage::Public)
      continue;
    int64_t &size = program.commonSizes[std::string(variable.name.getValue())];
    size = std::max(size, program.types.get(variable.type).getSize());
    if (variable.linkage == Linkage::Public)
      program.initializedCommons.emplace(variable.name.getValue());
  }
  return true;
}

std::string ModuleSymbols::makeUnique(const std::string &stem) {
  std::string name = stem;
  while (!takenNames.try_emplace(name, 1).second)
    name = stem + "_" + std::to_string(++takenNames[stem]);
  return name;
}

bool ModuleSymbols::nameSymbols(const TranslationOptions &options, bool mayRespell) {
  // MLIR allows any name. A binding label that C does not allow is the Fortran's fault.
  const auto spell = [&](std::string_view name) {
    return mayRespell && !name.starts_with("_Q") ? getPortableName(name)
                                                 : getLinkName(name, options);
  };
  // Link names are fixed, so private ones are chosen afterwards to avoid them.
  const auto claim = [&](Operation *op, const std::string &name, StringAttr &slot) -> bool {
    slot = StringAttr::get(op->getContext(), name);
    if (!isIdentifier(name))
      return op->emitError() << "cannot translate to C: '" << name << "' cannot be a name there";
    return takenNames.try_emplace(name, 1).second ||
           op->emitError() << "cannot translate to C: two symbols would be named '" << name << "'";
  };
  for (Procedure &procedure : procedures) {
    const std::string name = spell(procedure.op.getName());
    if (procedure.isStatic || procedure.substitute)
      continue;
    // An external procedure and a binding label may be two spellings of one symbol.
    const auto same =
        takenNames.contains(name)
            ? std::ranges::find(procedures, StringAttr::get(procedure.op->getContext(), name),
                                &Procedure::name)
            : procedures.end();
    if (same != procedures.end() && (same->op.isDeclaration() || procedure.op.isDeclaration())) {
      Procedure &kept = procedure.op.isDeclaration() ? *same : procedure;
      Procedure &dropped = procedure.op.isDeclaration() ? procedure : *same;
      kept.name = same->name;
      dropped.name = {};
      proceduresByName[getSymbolName(dropped.op)] = &kept;
    } else if (!claim(procedure.op, name, procedure.name)) {
      return false;
    }
  }
  for (Variable &variable : variables) {
    std::string name(variable.op.getName());
    if (isCommonBlock(name))
      name = "_QC" + name.substr(0, name.size() - 1);
    if (variable.linkage != Linkage::Static && !claim(variable.op, spell(name), variable.name))
      return false;
  }

  for (const std::string_view name : getLibraryNames())
    takenNames.try_emplace(std::string(name), 1);
  // C compilers call these of their own accord, and a static name would capture the call.
  for (const char *name :
       {"abort",   "bcmp",   "bzero",   "calloc",  "cexp",    "cexpf",  "cexpl",
        "exp10",   "exp10f", "exp10l",  "free",    "ldexp",   "ldexpf", "ldexpl",
        "malloc",  "memchr", "memcmp",  "memcpy",  "memmove", "memset", "rawmemchr",
        "realloc", "sincos", "sincosf", "sincosl", "strlen",  "wcslen"})
    takenNames.try_emplace(std::string(name), 1);
  const auto choose = [&](Operation *op, const std::string &stem) {
    return StringAttr::get(op->getContext(), makeUnique(stem));
  };
  for (Procedure &procedure : procedures)
    if (procedure.isStatic)
      procedure.name = choose(procedure.op, procedure.op.getName() == "_QQmain"
                                                ? "main_program"
                                                : getPrivateName(procedure.op.getName()));
  for (Variable &variable : variables)
    if (variable.linkage == Linkage::Static && !variable.literal)
      variable.name = choose(variable.op, getPrivateName(variable.op.getName()));
  return true;
}

void ModuleSymbols::findClosures() {
  HashSet<Attribute> mentioned;
  for (const Procedure &user : procedures) {
    user.op->walk([&](Operation *op) {
      if (isa<fir::CallOp, fir::AddrOfOp>(op) && op->getProperties().front())
        mentioned.insert(cast<SymbolRefAttr>(op->getProperties().front()).getLeaf());
      if (const auto convert = dyn_cast<fir::ConvertOp>(op))
        forgesPointers |= fir::isAnyInteger(op->getOperand(0).getType()) &&
                          !getConstant(op->getOperand(0)) &&
                          fir::isAddress(convert.result().getType());
      viewsBytes |= isa<memref::ViewOp>(op);
      // That is how a Cray pointer is given its address.
      if (const auto call = dyn_cast<fir::CallOp>(op); call && call.getCallee())
        forgesPointers |= call.getCallee().getValue() == "_FortranAPointerAssociateScalar";
      const auto embox = dyn_cast<fir::EmboxProcOp>(op);
      if (!embox || !embox.operand("host"))
        return;
      const auto address = stripConversions(embox.operand("func")).getDefiningOp<fir::AddrOfOp>();
      const auto target = proceduresByName.find(address ? address.getSymbol() : StringAttr());
      if (target == proceduresByName.end() || !target->second->isSignatureCertain)
        return;

      Procedure &closure = *target->second;
      if (closure.poolName)
        return;
      closures.push_back(&closure);
      closure.poolName = StringAttr::get(
          op->getContext(), makeUnique(std::string(closure.name.getValue()) + "_CLOSURES"));
    });
  }
  // Each live call of the host needs a function of its own, and those take time to compile. A host
  // that its own file never mentions is unlikely to recurse deeply.
  for (Procedure *closure : closures) {
    const auto host = closure->op->getAttr<SymbolRefAttr>("fir.host_symbol");
    const bool isOnce = host && host.getLeaf().getValue() == "_QQmain";
    closure->poolSize = isOnce ? 4 : !host || mentioned.contains(host.getLeaf()) ? 1024 : 256;
  }
}

void ModuleSymbols::reconcile(Program &program) {
  for (Procedure &procedure : procedures) {
    if (procedure.isSignatureCertain || !procedure.name)
      continue;
    const auto definition = program.definitions.find(procedure.name);
    if (definition == program.definitions.end())
      continue;
    procedure.signature = definition->second->signature;
    procedure.isSignatureCertain = true;
  }
  for (Variable &variable : variables) {
    if (variable.linkage != Linkage::Common && variable.linkage != Linkage::Public)
      continue;
    const std::string name(variable.name.getValue());
    const int64_t size = program.commonSizes[name];
    const int64_t missing = size - program.types.get(variable.type).getSize();
    const Type byte = program.types.common.i8;
    if (variable.linkage == Linkage::Public) {
      if (missing > 0)
        variable.type = TupleType::get(byte.getContext(),
                                       {variable.type, fir::SequenceType::get({missing}, byte)});
      continue;
    }
    variable.type = fir::SequenceType::get({size}, byte);
    if (program.initializedCommons.contains(name))
      variable.linkage = Linkage::Extern;
    else if (program.options.wholeProgram)
      variable.linkage = program.claimed.insert(name).second ? Linkage::Public : Linkage::Extern;
  }
}

const Procedure *ModuleSymbols::findProcedure(StringAttr name) const {
  const auto found = proceduresByName.find(name);
  return found == proceduresByName.end() ? nullptr : found->second;
}

const Variable *ModuleSymbols::findVariable(StringAttr name) const {
  const auto found = variablesByName.find(name);
  return found == variablesByName.end() ? nullptr : found->second;
}

Operation *ModuleSymbols::findOther(StringAttr name) const {
  const auto found = others.find(name);
  return found == others.end() ? nullptr : found->second;
}

} // namespace abies::lowering
