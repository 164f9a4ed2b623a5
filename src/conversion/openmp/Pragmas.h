// Builds an `emitc.pragma` of OpenMP's from its clauses.
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

class Pragma {
public:
  Pragma(CBuilder &b, std::string_view directive) : b(b), text("omp " + std::string(directive)) {}

  /// Appends a clause. Each `{}` in it stands for one of the values.
  void add(std::string_view clause, ValueRange values = {});

  /// Emits a pragma that stands alone.
  void emit();
  /// Emits a pragma that applies to what the callback emits.
  void emit(FunctionRef<void()> body);
  /// Emits a pragma that applies to a statement which must keep exactly this form.
  void emit(std::string_view statement, ValueRange values);

private:
  Operation *create(Attribute statement);

  CBuilder &b;
  std::string text;
  SmallVector<Value> operands;
};

/// What a pointer points to, as an operand of a pragma.
Value getPlace(CBuilder &b, Value pointer);

} // namespace abies::lowering
