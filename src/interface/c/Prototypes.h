// The C prototypes of a header, from lowered functions and from Fortran interfaces.
#pragma once

#include "conversion/lowering/Signature.h"
#include "interface/Model.h"

namespace abies::interface {

struct Prototype {
  struct Parameter {
    std::string name;
    Type type;
    /// For an `abies_procedure`: the type that it is called with, or null if that is not known.
    FunctionType callback = {};
  };

  /// `float name(int32_t *n, void (*report)(float *))`.
  std::string spell(std::string_view name) const;
  /// Every type that it mentions.
  std::vector<Type> getTypes() const;

  /// Null for `void`.
  Type result;
  std::vector<Parameter> parameters;
};

class PrototypeMaker {
public:
  PrototypeMaker(lowering::TypeTable &table, CallingConvention convention)
      : table(table), types(table), convention(convention) {}

  /// `declaration` may be null. Without it, a callback has the type that the function calls it by.
  Prototype fromFunction(emitc::FuncOp function, const Declaration *declaration);
  /// For an interface that has no function here, as that of a deferred binding.
  Prototype fromInterface(const Declaration &procedure);

private:
  /// `sources` gets the argument behind each input of the signature, or null for a result's.
  lowering::Signature lower(const Declaration &procedure,
                            std::vector<const Declaration *> &sources);
  void addCallbacks(Prototype &prototype, const Declaration &procedure);

  lowering::TypeTable &table;
  lowering::TypeLowering types;
  CallingConvention convention;
};

} // namespace abies::interface
