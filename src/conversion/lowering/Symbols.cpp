#include "conversion/lowering/Symbols.h"

#include "abies/dialects/MemRef.h"
#include "abies/dialects/OpenMP.h"
#include "abies/dialects/Vector.h"
#include "abies/ir/Analysis.h"
#include "analysis/Values.h"
#include "conversion/fir/TypeTables.h"
#include "conversion/lowering/Families.h"
#include "conversion/lowering/Names.h"
#include "target/c/Spelling.h"
#include "transforms/Attributes.h"
#include "transforms/standard/Passes.h"

namespace abies::lowering {
namespace {

using emitc::Linkage;
using flang::SymbolKind;

Language languageOf(func::FuncOp function) {
  if (function->getAttr("fir.runtime"))
    return Language::Runtime;
  if (function->getAttr(flang::kBindingLabelAttr))
    return Language::BindC;
  return flang::getSymbolKind(function) == SymbolKind::Foreign ? Language::C : Language::Fortran;
}

bool isStatic(func::FuncOp function) {
  return !function.isDeclaration() && (function.isPrivate() || function->getAttr("llvm.linkage") ||
                                       function->getAttr(kFileLocalAttr));
}

Linkage linkageOf(fir::GlobalOp global) {
  const std::string_view linkage = global.getLinkage();
  if (!global.isInitialized() && linkage != "internal" && linkage != "common")
    return Linkage::Extern;
  if (linkage == "common")
    return Linkage::Common;
  if (linkage.empty())
    return Linkage::Public;
  // Of the things that each file has a copy of, only a type's description has an identity.
  const SymbolKind kind = flang::getSymbolKind(global);
  const bool isTypeInfo =
      kind == SymbolKind::TypeDescription && !flang::getModuleName(global.getName()).empty();
  const bool isForeignVariable = kind == SymbolKind::Foreign && !global.hasAttr("constant");
  const bool isShared =
      linkage != "internal" && (isTypeInfo || linkage == "weak" || isForeignVariable);
  return isShared ? Linkage::Shared : Linkage::Static;
}

StringAttr findLiteral(fir::GlobalOp global) {
  constexpr size_t longestRepeated = 1000;
  std::string_view owner = getSourceName(global.getName());
  const bool isName = flang::takeTypeTable(owner) == flang::TypeTable::Name;
  if ((flang::getSymbolKind(global) != SymbolKind::StringLiteral && !isName) || !global.getBody())
    return {};
  const auto literal = global.getBody()->back()->getOperand(0).getDefiningOp<fir::StringLitOp>();
  const auto type = dyn_cast<fir::CharacterType>(global.getType());
  const StringAttr text =
      literal && type && type.getKind() == 1 ? literal.getString() : StringAttr();
  return text && text.getValue().size() <= longestRepeated ? text : StringAttr();
}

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
    : options(options), types(context, options.modulePrefix), rules(context) {
  types.indexBits = options.indexBits;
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
      procedure.isStatic =
          isStatic(function) || flang::getSymbolKind(op) == SymbolKind::MainProgram;
      procedure.definedType = type;
      procedure.neverReturns = static_cast<bool>(op->getAttr(flang::kNoReturnAttr));
      procedure.isSignatureCertain = !function.isDeclaration();
      if (function.isDeclaration())
        procedure.substitute = findLibrarySubstitute(function);
      else
        describeParameters(procedure.signature, function, convention, types, program.types.common);
      if (function.getName() == "main")
        fixMain(procedure.signature, program.types.common);
      isFortran |= procedure.language == Language::Fortran || op->getAttr(flang::kBindingLabelAttr);
    } else if (const auto global = dyn_cast<fir::GlobalOp>(op)) {
      variablesByName[global.attr("sym_name")] =
          &variables.emplace_back(Variable{global,
                                           {},
                                           linkageOf(global),
                                           global.getType(),
                                           findLiteral(global),
                                           findTableStruct(global)});
    } else if (isa<fir::TypeInfoOp, fir::LocalitySpecifierOp, fir::DeclareReductionOp,
                   omp::CriticalDeclareOp>(op)) {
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
  nameTypes(program.types);
  nameHostVariables(program);
  findClosures();
  module->walk([&](Operation *op) {
    if (isa<fir::AddrOfOp>(op) && isa<FunctionType>(op->getResult().getType()))
      noteAddress(cast<fir::AddrOfOp>(op));
  });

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
  const auto spell = [&](Operation *symbol) {
    // `x.THREAD` is linked as the name of `x` and then `_THREAD`.
    const auto owner = symbol->getAttr<SymbolRefAttr>(kThreadCopyAttr);
    if (const Variable *original = owner ? findVariable(owner.getLeaf()) : nullptr) {
      const std::string_view name = getSymbolName(symbol).getValue();
      return getLinkName(original->op, options) + "_" +
             std::string(name.substr(name.rfind('.') + 1));
    }
    return mayRespell && flang::getSymbolKind(symbol) == SymbolKind::Foreign
               ? getPortableName(getSymbolName(symbol).getValue())
               : getLinkName(symbol, options);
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
    const std::string name = spell(procedure.op);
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
  for (Variable &variable : variables)
    if (variable.linkage != Linkage::Static &&
        !claim(variable.op, spell(variable.op), variable.name))
      return false;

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
      procedure.name = choose(procedure.op, procedure.op->getAttr(kFileLocalAttr)
                                                ? c::toIdentifier(spell(procedure.op))
                                                : getPrivateName(procedure.op));
  for (Variable &variable : variables)
    if (variable.linkage == Linkage::Static && !variable.literal)
      variable.name = choose(variable.op, getPrivateName(variable.op));
  return true;
}

void ModuleSymbols::nameTypes(TypeTable &types) {
  HashMap<std::string, int> claims;
  for (const auto &[name, other] : others) {
    const auto info = dyn_cast<fir::TypeInfoOp>(other);
    const std::string_view record = info ? info.getRecordType().getName() : "";
    const Variable *description =
        findVariable(StringAttr::get(types.context, flang::getTypeDescriptionName(record)));
    if (!info || !description || !description->name)
      continue;
    const CType &layout = types.get(info.getRecordType());
    const std::string shortName = c::toIdentifier(flang::getTypeName(record));
    describedTypes[description->name] = {shortName, layout.unsupported ? -1 : layout.getSize()};
    ++claims[shortName];
  }
  for (auto &[description, type] : describedTypes)
    if (claims[type.shortName] > 1)
      type.shortName = std::string(description.textParam()) + "_T";
}

void ModuleSymbols::nameHostVariables(Program &program) {
  for (Procedure &internal : procedures) {
    const auto symbol = internal.op->getAttr<SymbolRefAttr>("fir.host_symbol");
    const auto found = proceduresByName.find(symbol ? symbol.getLeaf() : StringAttr());
    if (found == proceduresByName.end() || internal.op.isDeclaration())
      continue;
    const HostVariables named = lowering::nameHostVariables(found->second->op, internal.op);
    if (!named.record)
      continue;
    const Type address = program.types.get(fir::ReferenceType::get(named.record)).cell;
    found->second->hostVariables = named;
    for (Parameter &parameter : internal.signature.parameters)
      if (parameter.argument + 1 == internal.op.getArguments().size())
        parameter.type = address;
  }
  // One that uses none of them may still call one that does.
  for (Procedure &internal : procedures)
    if (const auto symbol = internal.op->getAttr<SymbolRefAttr>("fir.host_symbol"))
      if (const Procedure *host = findProcedure(symbol.getLeaf()))
        internal.hostVariables = host->hostVariables;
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
      viewsBytes |= isa<memref::ViewOp, vector::TypeCastOp>(op) && !op->getAttr(kExclusiveAttr);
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
    const Procedure *hosting = host ? findProcedure(host.getLeaf()) : nullptr;
    const bool isOnce = hosting && flang::getSymbolKind(hosting->op) == SymbolKind::MainProgram;
    closure->poolSize = isOnce ? 4 : !host || mentioned.contains(host.getLeaf()) ? 1024 : 256;
  }
}

void ModuleSymbols::noteAddress(fir::AddrOfOp address) {
  const auto found = proceduresByName.find(address.getSymbol());
  if (found == proceduresByName.end() || !found->second->name)
    return;
  Procedure &procedure = *found->second;
  if (!address->getAttr(flang::kCalledByRuntimeAttr)) {
    const auto table = address->getParentOfType<fir::GlobalOp>();
    std::string_view owner = table ? getSourceName(table.getName()) : "";
    if (flang::takeTypeTable(owner) != flang::TypeTable::Bindings)
      pointedTo.insert(&procedure);
  } else if (!procedure.adapterName) {
    const std::string name = makeUnique(getPrivateName(procedure.op) + "_for_runtime");
    procedure.adapterName = StringAttr::get(address->getContext(), name);
  }
}

void ModuleSymbols::noteIndirectTargets(Program &program) {
  TypeLowering types(program.types);
  const auto add = [&](StringAttr method, const Procedure *target) {
    if (!target || !target->isSignatureCertain)
      return;
    const FunctionType type = target->definedType;
    Signature plain = lowerSignature(type.getInputs(), type.getResults(), target->language,
                                     program.options.convention, types, program.types.common);
    Signature defined = target->signature;
    if (plain.parameters.size() != defined.parameters.size())
      return;
    // The functions of a closure pool supply the host themselves.
    for (Signature *signature : {&plain, &defined})
      std::erase_if(signature->parameters, [&](const Parameter &parameter) {
        return target->poolName && parameter.argument + 1 == type.getInputs().size();
      });
    program.indirectCalls.addTarget(method, plain, defined, program.types.context);
  };
  for (const Procedure *target : pointedTo)
    add({}, target);
  for (const auto &[name, other] : others)
    other->walk([&](Operation *entry) {
      if (isa<fir::DTEntryOp>(entry))
        add(entry->getAttr<StringAttr>("method"),
            findProcedure(entry->getAttr<SymbolRefAttr>("proc").getLeaf()));
    });
}

void ModuleSymbols::reconcileProcedures(Program &program) {
  const TranslationOptions &options = program.options;
  for (Procedure &procedure : procedures) {
    if (!procedure.name || procedure.isStatic)
      continue;
    const auto definition = program.definitions.find(procedure.name);
    if (!procedure.isSignatureCertain && definition != program.definitions.end()) {
      procedure.language = definition->second->language;
      procedure.signature = definition->second->signature;
      procedure.definedType = definition->second->definedType;
      procedure.isSignatureCertain = true;
    }
    // A file that is compiled apart cannot tell whose function its interface stands for.
    const bool mayBeOwn = procedure.isSignatureCertain || (isFortran && !options.wholeProgram);
    if (!mayBeOwn || procedure.language == Language::Runtime ||
        !isBuiltinName(procedure.name.getValue()))
      continue;
    // Where nothing else could call it, it leaves the name to the C library.
    if (options.wholeProgram && !options.isBundle)
      procedure.name =
          StringAttr::get(program.types.context, std::string(procedure.name.getValue()) + "_OWN");
    else
      procedure.mayBeBuiltin = true;
  }
}

void ModuleSymbols::reconcile(Program &program) {
  reconcileProcedures(program);
  noteIndirectTargets(program);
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
    if (missing > 0 || flang::hasCommonLayout(variable.op))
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

std::string_view ModuleSymbols::getShortName(StringAttr description) const {
  const auto found = describedTypes.find(description);
  return found == describedTypes.end() ? std::string_view() : found->second.shortName;
}

std::string_view ModuleSymbols::getShortName(fir::RecordType type) const {
  const Variable *description = findVariable(
      StringAttr::get(type.getContext(), flang::getTypeDescriptionName(type.getName())));
  return description ? getShortName(description->name) : "";
}

int64_t ModuleSymbols::getDescribedSize(StringAttr description) const {
  const auto found = describedTypes.find(description);
  return found == describedTypes.end() ? -1 : found->second.size;
}

Operation *ModuleSymbols::findOther(StringAttr name) const {
  const auto found = others.find(name);
  return found == others.end() ? nullptr : found->second;
}

} // namespace abies::lowering
