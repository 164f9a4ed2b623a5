#include "conversion/lowering/ModuleAssembly.h"

#include "conversion/lowering/BindingTables.h"
#include "conversion/lowering/FunctionLowering.h"
#include "conversion/lowering/NamedConstants.h"
#include "conversion/lowering/Names.h"
#include "conversion/standard/Calls.h"
#include "target/c/Printer.h"
#include "target/c/RealKinds.h"
#include "transforms/TidyEmitC.h"

namespace abies::lowering {
namespace {

using emitc::Linkage;

/// What a lowered function or variable refers to, in order of first mention.
struct References {
  void collect(Operation *root);
  void note(Type type);

  std::vector<StringAttr> symbols;
  std::vector<emitc::ComputeOp> libraryCalls;
  std::vector<Operation *> bindingCalls;
  std::vector<Type> namedTypes;
  HashSet<Term> seen;
};

void References::note(Type type) {
  if (isa<IntegerType, FloatType, emitc::LValueType>(type) || !seen.insert(type).second)
    return;
  for (const Type inner : type.typeParams())
    note(inner);
  if (isa<emitc::OpaqueType>(type))
    namedTypes.push_back(type);
}

void References::collect(Operation *root) {
  if (const auto function = dyn_cast<emitc::FuncOp>(root))
    note(function.getFunctionType());
  if (const auto data = dyn_cast<emitc::DataOp>(root))
    note(data.attr<TypeAttr>("type").getValue());
  root->walk([&](Operation *op) {
    for (const Value result : op->getResults())
      note(result.getType());
    if (isa<emitc::CallOp, emitc::DataAddressOp, emitc::FunctionAddressOp>(op)) {
      const StringAttr name = cast<SymbolRefAttr>(op->getProperties().front()).getRoot();
      if (seen.insert(name).second)
        symbols.push_back(name);
    } else if (const auto call = dyn_cast<emitc::ComputeOp>(op)) {
      if (!call.attr("callee").textParam().starts_with("abies_"))
        libraryCalls.push_back(call);
    } else if (isBindingCall(op)) {
      bindingCalls.push_back(op);
    }
  });
  // A module may have a great many functions, and each keeps its references to the end.
  seen = HashSet<Term>();
}

class ModuleAssembler {
public:
  ModuleAssembler(const ModuleSymbols &symbols, Program &program)
      : symbols(symbols), program(program), b(program.types.context, program.types.common) {}

  ModuleOp run(ModuleOp source);

private:
  struct Entry {
    const Procedure *procedure = nullptr;
    const Variable *variable = nullptr;
    /// The procedure that it adapts to the runtime.
    const Procedure *adapted = nullptr;
    Operation *lowered = nullptr;
    References references = {};
    bool isUsed = false;
  };

  void makeEntries();
  bool lowerDefinitions();
  bool use(Entry &root);
  bool lowerOnDemand(Entry &entry);
  void defineType(Type type);
  bool checkLibraryCalls();
  void addLibraryPrototypes(Block *body);
  void markLinkage(const Entry &entry);
  bool dependsOnWordSize(Type type);
  void warnOfWideInterfaces();

  const ModuleSymbols &symbols;
  Program &program;
  CBuilder b;
  /// In the module's order.
  std::vector<Entry, BlockAllocator<Entry>> entries;
  /// By C name.
  HashMap<Attribute, Entry *> entriesByName;
  std::vector<Entry *> used;
  HashSet<Type> definedTypes;
  std::vector<Operation *> requirements, structs;
};

bool ModuleAssembler::lowerDefinitions() {
  std::vector<Entry *> definitions;
  for (Entry &entry : entries)
    if (entry.procedure && !entry.procedure->op.isDeclaration())
      definitions.push_back(&entry);
  return b.getContext().parallelFor(definitions.size(), [&](size_t index) {
    Entry &entry = *definitions[index];
    const emitc::FuncOp function =
        FunctionLowering(program, symbols).lowerFunction(*entry.procedure);
    if (!function)
      return false;
    tidyEmitC(function);
    entry.lowered = function;
    entry.references.collect(function);
    return true;
  });
}

bool ModuleAssembler::lowerOnDemand(Entry &entry) {
  if (entry.variable) {
    Linkage linkage = entry.variable->linkage;
    // Any two libraries may both describe a type of an intrinsic module.
    if (linkage == Linkage::Shared && program.options.wholeProgram &&
        !flang::isIntrinsicModule(flang::getModuleName(entry.variable->op.getName())))
      linkage = program.claimed.emplace(entry.variable->name.getValue()).second ? Linkage::Public
                                                                                : Linkage::Extern;
    entry.lowered = FunctionLowering(program, symbols).lowerVariable(*entry.variable, linkage);
    if (!entry.lowered)
      return false;
    tidyEmitC(entry.lowered);
    // Some conversions are calls in C, which an initializer cannot hold.
    if (!cast<emitc::DataOp>(entry.lowered).verifyRegions())
      return false;
  } else if (entry.adapted) {
    entry.lowered = makeRuntimeAdapter(*entry.adapted, b);
  } else {
    entry.lowered = declareFunction(*entry.procedure, b);
  }
  entry.references.collect(entry.lowered);
  return true;
}

bool ModuleAssembler::use(Entry &root) {
  SmallVector<Entry *> pending = {&root};
  while (!pending.empty()) {
    Entry &entry = *pending.back();
    pending.pop_back();
    if (std::exchange(entry.isUsed, true))
      continue;
    if (!entry.lowered && !lowerOnDemand(entry))
      return false;
    used.push_back(&entry);
    for (const StringAttr name : entry.references.symbols)
      pending.push_back(entriesByName.at(name));
  }
  return true;
}

/// Defines a struct after those that it holds, or asks for what a type needs of the C compiler.
void ModuleAssembler::defineType(Type type) {
  const CommonTypes &common = program.types.common;
  for (const c::RealKind &kind : c::realKinds) {
    if (type.textParam().starts_with("abies_") &&
        type.textParam().ends_with("_complex" + std::string(kind.number)))
      type = c::getRealType(b.getContext(), kind);
  }
  type = type == common.u128 ? common.i128 : type;
  if (!definedTypes.insert(type).second)
    return;
  const auto require = [&](std::string_view macro, std::string_view message) {
    requirements.push_back(b.create<emitc::RequireOp>({}, {}, {b.text(macro), b.text(message)}));
  };
  if (const c::RealKind *kind = c::findRealKind(type); kind && !kind->condition.empty())
    require(kind->condition, "this Fortran uses REAL(" + std::string(kind->number) +
                                 "), which needs " + std::string(kind->requirement));
  if (type == common.i128)
    require("ABIES_HAS_INTEGER16",
            "this Fortran uses 128-bit integers, which this C compiler lacks");
  const Type source = program.types.findSource(type);
  if (!source)
    return;
  const emitc::StructOp definition = program.types.defineStruct(source);
  References members;
  for (const Attribute member : definition.attr<ArrayAttr>("members").getValue())
    members.note(cast<emitc::MemberAttr>(member).getType());
  for (const Type member : members.namedTypes)
    defineType(member);
  structs.push_back(definition);
}

/// Whether C may lay a BIND(C) argument out differently on a 32-bit target. flang gives C_LONG,
/// C_SIZE_T, C_INTPTR_T and C_PTR eight bytes, and aligns REAL(8) to eight.
bool ModuleAssembler::dependsOnWordSize(Type type) {
  type = fir::unwrapSequence(fir::unwrapAddress(type));
  if (!isa<fir::RecordType>(type) || fir::isCPointer(type))
    return isInteger(type, 64) || fir::isCPointer(type);
  const CType &layout = program.types.get(type);
  int64_t size = 0;
  for (const Field &field : layout.fields) {
    if (!fir::isAddress(field.type) && dependsOnWordSize(field.type))
      return true;
    size += program.types.get(field.type).getSize();
  }
  return layout.alignment > 4 && layout.cellSize - size >= 4;
}

void ModuleAssembler::warnOfWideInterfaces() {
  std::string names;
  for (const Entry *entry : used) {
    const Procedure *procedure = entry->procedure;
    if (!procedure || procedure->language != Language::BindC)
      continue;

    const auto differs = [&](Type type) { return dependsOnWordSize(type); };
    if (std::ranges::any_of(procedure->op.getFunctionType().typeParams(), differs))
      names += " " + std::string(procedure->name.getValue());
  }
  if (!names.empty())
    requirements.push_back(b.create<emitc::RequireOp>(
        {}, {},
        {b.text("ABIES_HAS_64_BIT_POINTERS"),
         b.text("warning: these BIND(C) procedures keep their 64-bit layout, which C's long, "
                "size_t, pointers and structs may not have here:" +
                names),
         b.flag(true)}));
}

/// A linker would send an intrinsic's call of libm to the program's procedure of that name.
bool ModuleAssembler::checkLibraryCalls() {
  for (const Entry *entry : used) {
    for (const emitc::ComputeOp call : entry->references.libraryCalls) {
      const auto own = program.definitions.find(call.attr("callee"));
      if (own != program.definitions.end() && own->second->mayBeBuiltin && symbols.isFortran)
        return call->emitError() << "cannot translate to C: this needs '"
                                 << own->second->name.getValue()
                                 << "' of the C library, but the program defines that name itself";
    }
  }
  return true;
}

void ModuleAssembler::markLinkage(const Entry &entry) {
  const TranslationOptions &options = program.options;
  const auto data = dyn_cast<emitc::DataOp>(entry.lowered);
  const bool isPublic = data && data.getLinkage() == Linkage::Public;
  const flang::SymbolKind kind =
      entry.variable ? flang::getSymbolKind(entry.variable->op) : flang::SymbolKind::Generated;
  // COMMON blocks and BIND(C) variables are meant to be one throughout a program.
  const bool isGlobal = kind == flang::SymbolKind::External || kind == flang::SymbolKind::Foreign;
  const bool isOwnProcedure =
      entry.procedure && !entry.procedure->isStatic && !entry.procedure->op.isDeclaration();
  if (options.isBundle && !program.definitions.contains(b.text("main")) &&
      (isOwnProcedure || (isPublic && !isGlobal)))
    entry.lowered->setAttr(c::kProtectedAttr, b.flag(true));

  const bool isBlock = data && isGlobal && data.getLinkage() != Linkage::Extern &&
                       flang::hasCommonLayout(entry.variable->op);
  if (isBlock && !options.wholeProgram)
    data->setAttr(c::kSharedSizeAttr,
                  IntegerAttr::get(b.types.i64, program.types.get(entry.variable->type).getSize()));
}

/// Declaring these here keeps the C library's headers, and all their names, out of the file.
void ModuleAssembler::addLibraryPrototypes(Block *body) {
  HashSet<Attribute> declared;
  for (const Entry *entry : used) {
    for (const emitc::ComputeOp call : entry->references.libraryCalls) {
      const auto same = entriesByName.find(call.attr("callee"));
      if ((same != entriesByName.end() && same->second->isUsed) ||
          !declared.insert(call.attr("callee")).second)
        continue;
      Type result = call.result().getType();
      const auto type = FunctionType::get(b.getContext(), call->getOperands().getTypes(), {result});
      body->append(b.create<emitc::FuncOp>({}, {}, {call.attr("callee"), TypeAttr::get(type)}));
    }
  }
}

void ModuleAssembler::makeEntries() {
  entries.reserve(symbols.variables.size() + 2 * symbols.procedures.size() +
                  symbols.closures.size());
  entriesByName.reserve(entries.capacity());
  const auto add = [&](StringAttr name) -> Entry & {
    return *(entriesByName[name] = &entries.emplace_back());
  };
  for (const Variable &variable : symbols.variables)
    if (variable.name)
      add(variable.name).variable = &variable;
  for (const Procedure &procedure : symbols.procedures) {
    if (procedure.name)
      add(procedure.name).procedure = &procedure;
    if (procedure.adapterName)
      add(procedure.adapterName).adapted = &procedure;
    if (!procedure.poolName)
      continue;
    // The host is the last argument, and only lengths come after it.
    const auto &parameters = procedure.signature.parameters;
    const auto host = std::ranges::max_element(parameters, {}, &Parameter::argument);
    Entry &pool = add(procedure.poolName);
    pool.lowered =
        b.create<emitc::ClosurePoolOp>({}, {},
                                       {procedure.poolName, SymbolRefAttr::get(procedure.name),
                                        IntegerAttr::get(b.types.i64, host - parameters.begin()),
                                        b.countAttr(procedure.poolSize)});
    pool.references.symbols = {procedure.name};
  }
}

ModuleOp ModuleAssembler::run(ModuleOp source) {
  makeEntries();
  if (!lowerDefinitions())
    return {};
  for (Entry &entry : entries)
    if (entry.procedure && !entry.procedure->isStatic && !entry.procedure->op.isDeclaration() &&
        !use(entry))
      return {};
  for (Entry &entry : entries) {
    const Linkage linkage = entry.variable ? entry.variable->linkage : Linkage::Static;
    const bool isExported = entry.variable && entry.variable->op->getAttr(flang::kExportedAttr);
    if ((linkage == Linkage::Public || linkage == Linkage::Common || isExported) && !use(entry))
      return {};
  }
  if (!checkLibraryCalls())
    return {};
  BindingTables bindings;
  for (const Entry *entry : used) {
    markLinkage(*entry);
    for (Operation *call : entry->references.bindingCalls)
      bindings.add(call);
    for (const Type type : entry->references.namedTypes)
      defineType(type);
  }
  bindings.define(b, structs);

  if (!source->getAttr(kInt64AlignmentAttr))
    warnOfWideInterfaces();

  const ModuleOp module = ModuleOp::create(b.getContext(), source->getLocation());
  module->setAttr(emitc::kC11Attr, b.flag(true));
  Block *body = module.getBody();
  for (const std::vector<Operation *> *part : {&requirements, &structs})
    for (Operation *op : *part)
      body->append(op);
  addLibraryPrototypes(body);
  for (const Entry &entry : entries)
    if (entry.isUsed)
      body->append(entry.lowered);
  nameConstants(source, module, b);
  return module;
}

} // namespace

ModuleOp lowerModule(ModuleOp source, const ModuleSymbols &symbols, Program &program) {
  return ModuleAssembler(symbols, program).run(source);
}

} // namespace abies::lowering
