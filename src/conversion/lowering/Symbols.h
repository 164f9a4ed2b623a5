// What lowering knows of the functions and globals of each module, and of all modules together.
#pragma once

#include "abies/dialects/FIR.h"
#include "conversion/lowering/HostVariables.h"
#include "conversion/lowering/IndirectCalls.h"

namespace abies::lowering {

class FunctionLowering;

/// Lowers one operation at the insertion point and records what its results became.
using Rule = void (*)(FunctionLowering &, Operation *);

/// The rule for each kind of operation.
class Rules {
public:
  explicit Rules(Context &context) : context(context), rules(context.getNumOps()) {}

  void add(const OpDef &def, Rule rule) { rules[context.getOp(def).index] = rule; }
  /// For a rule that takes a typed view.
  template <typename View, void (*rule)(FunctionLowering &, View)> void add() {
    add(View::def,
        [](FunctionLowering &lowering, Operation *op) { rule(lowering, cast<View>(op)); });
  }
  Rule find(const Operation *op) const { return rules[op->getInfo().index]; }

private:
  Context &context;
  std::vector<Rule> rules;
};

struct Procedure {
  func::FuncOp op;
  StringAttr name;
  Language language;
  Signature signature = {};
  /// The type in the IR that the signature was made from.
  FunctionType definedType = {};
  /// Whether the signature is a definition's, and not just a guess from the first call.
  bool isSignatureCertain = false;
  bool isStatic = false, neverReturns = false;
  /// Whether a C compiler could mistake it for the function of that name in the C library.
  bool mayBeBuiltin = false;
  /// A library function that calls are rewritten for, or null.
  Rule substitute = nullptr;
  /// For an internal procedure that is passed as an argument: its emitc.closure_pool.
  StringAttr poolName = {};
  int64_t poolSize = 0;
  /// For a procedure that the runtime calls: the function that takes its addresses as `void *`.
  StringAttr adapterName = {};
  /// Of a host, and of its internal procedures.
  HostVariables hostVariables = {};
};

struct Variable {
  fir::GlobalOp op;
  StringAttr name;
  emitc::Linkage linkage;
  /// The type of its definition, which for a COMMON block may be larger than this module's view.
  Type type;
  /// The text of a string that is written out at each use, or null.
  StringAttr literal = {};
  /// For a table that describes a type: the runtime's struct, which C declares it with.
  Type tableStruct = {};
};

/// What is shared by the modules that are translated together.
struct Program {
  Program(Context &context, const TranslationOptions &options);

  const TranslationOptions &options;
  TypeTable types;
  Rules rules;
  /// By link name.
  HashMap<Attribute, const Procedure *> definitions;
  IndirectCallTypes indirectCalls;
  HashMap<std::string, int64_t> commonSizes;
  HashSet<std::string> initializedCommons, claimed;
};

struct ModuleSymbols {
  /// Names the module's symbols. False, with an error, if one cannot be named or typed in C.
  bool collect(ModuleOp module, Program &program);
  /// Takes the signatures and sizes that the other modules have settled.
  void reconcile(Program &program);

  const Procedure *findProcedure(StringAttr name) const;
  const Variable *findVariable(StringAttr name) const;
  /// The fir.type_info of a derived type, or the fir.local with this name; or null.
  Operation *findOther(StringAttr name) const;
  /// From the C name of a description: a name for its type that no other type here has, and the
  /// size of that type. Empty and -1 if it is not known.
  std::string_view getShortName(StringAttr description) const;
  int64_t getDescribedSize(StringAttr description) const;
  /// The same name, from the type.
  std::string_view getShortName(fir::RecordType type) const;

  /// In the module's order.
  std::deque<Procedure> procedures;
  std::deque<Variable> variables;
  /// The procedures that have a pool.
  std::vector<Procedure *> closures;
  bool isFortran = false;
  /// Whether integers become addresses, so that a Fortran pointer's target may have any type.
  bool forgesPointers = false;
  /// Whether there is a memref.view, so that a memref's storage may hold any type.
  bool viewsBytes = false;

private:
  bool nameSymbols(const TranslationOptions &options, bool mayRespell);
  std::string makeUnique(const std::string &stem);
  void nameTypes(TypeTable &types);
  void nameHostVariables(Program &program);
  void findClosures();
  void noteAddress(fir::AddrOfOp address);
  void reconcileProcedures(Program &program);
  void noteIndirectTargets(Program &program);

  HashMap<Attribute, Procedure *> proceduresByName;
  HashMap<Attribute, Variable *> variablesByName;
  HashMap<Attribute, Operation *> others;
  struct DescribedType {
    std::string shortName;
    int64_t size;
  };
  /// By the C name of the description.
  HashMap<Attribute, DescribedType> describedTypes;
  HashMap<std::string, unsigned> takenNames;
  /// The procedures that are passed as arguments or are the targets of pointers.
  HashSet<const Procedure *> pointedTo;
};

} // namespace abies::lowering
