// The families of operations that have a lowering. Each is one file under standard/, fir/ or
// openmp/.
#pragma once

#include "conversion/lowering/Symbols.h"

namespace abies::lowering {

void addIntegerRules(Rules &rules);
void addFloatRules(Rules &rules);
void addComplexRules(Rules &rules);
void addBranchRules(Rules &rules);
void addCallRules(Rules &rules);
void addStructuredControlRules(Rules &rules);
void addMemRefAccessRules(Rules &rules);
void addMemRefStorageRules(Rules &rules);
void addMemRefViewRules(Rules &rules);
void addVectorRules(Rules &rules);

void addMemoryRules(Rules &rules);
void addAddressingRules(Rules &rules);
void addAggregateRules(Rules &rules);
void addConversionRules(Rules &rules);
void addBoxRules(Rules &rules);
void addBoxInquiryRules(Rules &rules);
void addConditionalRules(Rules &rules);
void addLoopRules(Rules &rules);
void addSelectRules(Rules &rules);
void addProcedureRules(Rules &rules);

void addOpenMPRules(Rules &rules);
void addAtomicRules(Rules &rules);

inline void addAllRules(Rules &rules) {
  for (const auto add : {addIntegerRules,      addFloatRules,         addComplexRules,
                         addBranchRules,       addCallRules,          addStructuredControlRules,
                         addMemRefAccessRules, addMemRefStorageRules, addMemRefViewRules,
                         addVectorRules,       addMemoryRules,        addAddressingRules,
                         addAggregateRules,    addConversionRules,    addBoxRules,
                         addBoxInquiryRules,   addConditionalRules,   addLoopRules,
                         addSelectRules,       addProcedureRules,     addOpenMPRules,
                         addAtomicRules})
    add(rules);
}

/// The rule for calls of a function that flang expects of LLVM, libgcc or glibc; or null.
Rule findLibrarySubstitute(func::FuncOp declaration);

/// The rule for calls of a helper that "flang/Runtime.h" lists.
void lowerHelperCall(FunctionLowering &lowering, Operation *call);

/// The functions of the C library that lowered code may call.
List<std::string_view> getLibraryNames();

} // namespace abies::lowering
