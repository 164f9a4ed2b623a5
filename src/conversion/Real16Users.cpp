#include "conversion/Real16Users.h"

#include "abies/dialects/EmitCExtensions.h"
#include "abies/ir/Analysis.h"

#include <map>
#include <set>

namespace abies {
namespace {

using namespace emitc;

/// The names of C functions, variables and types.
using Names = std::set<std::string>;

const Names quadTypes = {"abies_real16", "abies_complex16"};
const Names wideIntegers = {"abies_int128", "abies_uint128"};
const Names specialFunctions = {"abies_erf_f128",      "abies_erfc_f128",   "_FortranAErfcScaled16",
                                "abies_tgamma_f128",   "abies_lgamma_f128", "abies_j016",
                                "abies_j116",          "abies_jn16",        "abies_y016",
                                "abies_y116",          "abies_yn16",        "_FortranABesselJn_16",
                                "_FortranABesselYn_16"};

struct Declaration {
  Operation *op;
  size_t module;
  std::string name;
  /// Whether other modules cannot refer to it.
  bool isLocal;
  Names mentioned = {};
};

void noteType(Type type, Names &names) {
  if (isa<emitc::OpaqueType>(type))
    names.emplace(type.textParam());
  for (const Type inner : type.typeParams())
    noteType(inner, names);
}

Declaration describe(Operation *op, size_t module) {
  const StringAttr symbol = getSymbolName(op);
  Declaration found = {op, module, symbol ? std::string(symbol.getValue()) : "", true};
  if (const auto definition = dyn_cast<StructOp>(op)) {
    found.name = "struct " + std::string(definition.attr<StringAttr>("tag").getValue());
    for (const Attribute member : definition.attr<ArrayAttr>("members").getValue())
      noteType(cast<MemberAttr>(member).getType(), found.mentioned);
  } else if (const auto function = dyn_cast<FuncOp>(op)) {
    found.isLocal = function.hasAttr("specifiers");
    noteType(function.getFunctionType(), found.mentioned);
  } else if (const auto data = dyn_cast<DataOp>(op)) {
    found.isLocal = data.getLinkage() == Linkage::Static;
    noteType(data.attr<TypeAttr>("type").getValue(), found.mentioned);
  }
  op->walk([&](Operation *inner) {
    for (const Value result : inner->getResults())
      noteType(result.getType(), found.mentioned);
    if (isa<ComputeOp>(inner))
      found.mentioned.emplace(inner->getAttr("callee").textParam());
    for (const Attribute property : inner->getProperties()) {
      if (const auto reference = dyn_cast<SymbolRefAttr>(property))
        found.mentioned.emplace(reference.getRoot().getValue());
    }
  });
  return found;
}

std::vector<Declaration> listDeclarations(List<ModuleOp> modules) {
  std::vector<Declaration> declarations;
  for (size_t index = 0; index < modules.size(); ++index) {
    for (Operation *op : *modules[index].getBody())
      declarations.push_back(describe(op, index));
  }
  return declarations;
}

bool mentionsAny(const Declaration &declaration, const Names &names) {
  return std::ranges::any_of(
      names, [&](const auto &name) { return declaration.mentioned.contains(name); });
}

bool isRequirement(Operation *op, std::string_view macro) {
  return isa<RequireOp>(op) && op->getAttr("macro").textParam() == macro;
}

/// Spreads the marks along the edges, each from a declaration to others.
void spread(std::vector<bool> &marks, const std::vector<std::vector<size_t>> &edges) {
  std::vector<size_t> pending;
  for (size_t index = 0; index < marks.size(); ++index) {
    if (marks[index])
      pending.push_back(index);
  }
  while (!pending.empty()) {
    const size_t from = pending.back();
    pending.pop_back();
    for (const size_t to : edges[from]) {
      if (!marks[to])
        pending.push_back(to);
      marks[to] = true;
    }
  }
}

/// For each declaration, those that it refers to. A prototype refers to its definition.
std::vector<std::vector<size_t>> findUses(List<Declaration> declarations) {
  std::map<std::pair<size_t, std::string_view>, size_t> byModule;
  std::multimap<std::string_view, size_t> shared;
  for (size_t index = 0; index < declarations.size(); ++index) {
    byModule[{declarations[index].module, declarations[index].name}] = index;
    if (!declarations[index].isLocal && !declarations[index].op->getRegion(0).empty())
      shared.emplace(declarations[index].name, index);
  }
  std::vector<std::vector<size_t>> uses(declarations.size());
  for (size_t index = 0; index < declarations.size(); ++index) {
    const Declaration &user = declarations[index];
    for (const std::string &name : user.mentioned) {
      if (const auto found = byModule.find({user.module, name}); found != byModule.end())
        uses[index].push_back(found->second);
    }
    for (auto [same, end] = shared.equal_range(user.name); same != end && !user.isLocal; ++same)
      uses[index].push_back(same->second);
  }
  return uses;
}

} // namespace

bool usesReal16(List<ModuleOp> modules, bool onlySpecialFunctions) {
  const auto requiresIt = [](ModuleOp module) {
    for (Operation *op : *module.getBody()) {
      if (isRequirement(op, "ABIES_HAS_REAL16"))
        return true;
    }
    return false;
  };
  const auto isSpecial = [](const Declaration &user) {
    return mentionsAny(user, specialFunctions);
  };
  return std::ranges::any_of(modules, requiresIt) &&
         (!onlySpecialFunctions || std::ranges::any_of(listDeclarations(modules), isSpecial));
}

void dropUsersOfReal16(List<ModuleOp> modules, bool onlySpecialFunctions) {
  const std::vector<Declaration> declarations = listDeclarations(modules);
  const size_t count = declarations.size();
  const std::vector<std::vector<size_t>> uses = findUses(declarations);
  std::vector<std::vector<size_t>> users(count);
  std::vector<bool> needsIt(count), isKept(count);
  for (size_t index = 0; index < count; ++index) {
    for (const size_t used : uses[index])
      users[used].push_back(index);
    needsIt[index] =
        mentionsAny(declarations[index], onlySpecialFunctions ? specialFunctions : quadTypes);
  }
  spread(needsIt, users);

  for (size_t index = 0; index < count; ++index) {
    if (needsIt[index] && declarations[index].name == "main")
      return;
    // C compilers warn of what is static and unused, but not of a struct.
    const Declaration &declaration = declarations[index];
    isKept[index] = !needsIt[index] && (!declaration.isLocal || isa<StructOp>(declaration.op));
  }
  spread(isKept, uses);

  std::set<size_t> withWideIntegers;
  for (size_t index = 0; index < count; ++index) {
    if (isKept[index] && mentionsAny(declarations[index], wideIntegers))
      withWideIntegers.insert(declarations[index].module);
  }
  for (size_t index = 0; index < count; ++index) {
    Operation *op = declarations[index].op;
    const bool isMet = (isRequirement(op, "ABIES_HAS_REAL16") && !onlySpecialFunctions) ||
                       (isRequirement(op, "ABIES_HAS_INTEGER16") &&
                        !withWideIntegers.contains(declarations[index].module));
    if (isa<RequireOp>(op) ? isMet : !isKept[index])
      op->erase();
  }
}

} // namespace abies
