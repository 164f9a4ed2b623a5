// Class hierarchy analysis: which procedures a type-bound call can reach in a whole program.
#pragma once

#include "transforms/program/Files.h"

namespace abies {

class TypeHierarchy {
public:
  explicit TypeHierarchy(const ProgramFiles &program);

  /// False if some type's bindings are not listed, so that a call may reach any of them.
  bool isComplete() const { return isEveryTypeListed; }

  /// The names of the procedures, each once. `dynamicType` narrows them to one, and may be null.
  SmallVector<StringAttr> findTargets(fir::DispatchOp call, Type dynamicType = {}) const;

private:
  struct Node {
    fir::TypeInfoOp info;
    SmallVector<Type> extensions;
  };

  HashMap<Type, Node> nodes;
  bool isEveryTypeListed = true;
};

} // namespace abies
