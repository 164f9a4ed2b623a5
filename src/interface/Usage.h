// What procedures do with their arguments, where the declarations do not say: whether one with no
// INTENT is changed, whether a callback or a TARGET is kept, and how an EXTERNAL one is called.
#pragma once

#include "interface/Model.h"

namespace abies::interface {

struct ArgumentUse {
  /// Where a pointer to it may outlive the call. Each allows more than the one before.
  enum class Keeping : uint8_t { None, InOnePlace, Anywhere };

  bool isWritten = false;
  Keeping keeping = Keeping::None;
  /// Whether it may be kept outside the procedure's own arguments and result.
  bool isKeptGlobally = false;
  /// For a dummy procedure, the interface that each of its calls implies.
  std::vector<Declaration> calls;
};

class Usage {
public:
  /// Notes what each function of one source does itself. `module` is HLFIR, and `library` already
  /// has the source's declarations.
  void add(ModuleOp module, const Library &library);

  /// The use of one of a procedure's `arguments`, also by the procedures that it is passed on to.
  /// The worst is assumed of a procedure that is not in the library.
  ArgumentUse find(const Declaration &procedure, size_t argument) const;

  /// An argument of a function, counted from the last, since a result may come before the first.
  using Position = std::pair<std::string, size_t>;
  struct Summary : ArgumentUse {
    std::vector<Position> passedTo;
    bool isIntentIn = false;
  };

private:
  std::map<Position, Summary> summaries;
};

} // namespace abies::interface
