// The func dialect: functions, calls and returns.
#pragma once

#include "abies/ir/Builder.h"

namespace abies::func {

extern const Dialect dialect;
extern const TypeConstraint functionType;

inline constexpr OpDef funcDef = {
    .name = "func.func",
    .summary = "A function. With no body it is a declaration.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"function_type", functionTypeAttr},
                   {"sym_visibility", stringAttr, Arity::Optional},
                   {"arg_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"res_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"no_inline", unitAttr, Arity::Optional}},
    .regions = {{"body"}},
    .defaultDialect = "func",
    .formerName = "func",
};
struct FuncOp : Op<funcDef> {
  std::string_view getName() const { return attr<StringAttr>("sym_name").getValue(); }
  FunctionType getFunctionType() const {
    return cast<FunctionType>(attr<TypeAttr>("function_type").getValue());
  }
  Region &getBody() const { return op->getRegion(); }
  bool isDeclaration() const { return getBody().empty(); }
  bool isPrivate() const {
    const auto visibility = attr<StringAttr>("sym_visibility");
    return visibility && visibility.getValue() == "private";
  }
  /// For a definition only.
  ValueRange getArguments() const { return getBody().front()->getArguments(); }
  /// Null if the function has no argument attributes at all.
  DictionaryAttr getArgAttrs(size_t index) const {
    const auto all = attr<ArrayAttr>("arg_attrs");
    return all ? cast<DictionaryAttr>(all[index]) : DictionaryAttr();
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef returnDef = {
    .name = "func.return",
    .summary = "Leaves a function with its results.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"operands", anyType, Arity::Variadic}},
    .format = "attr-dict ($operands^ `:` type($operands))?",
    .parents = {"func.func"},
};
struct ReturnOp : Op<returnDef> {
  bool verify() const;
};

inline constexpr OpDef callDef = {
    .name = "func.call",
    .summary = "Calls a function by name.",
    .operands = {{"operands", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"callee", flatSymbolRefAttr},
                   {"arg_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"res_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"no_inline", unitAttr, Arity::Optional}},
    .format = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
};
struct CallOp : Op<callDef> {
  StringAttr getCallee() const { return attr<SymbolRefAttr>("callee").getLeaf(); }
  CallParts getCallParts() const { return {true, getCallee(), op->getOperands()}; }
  bool verifySymbolUses(SymbolTables &symbols) const;
};

inline constexpr OpDef callIndirectDef = {
    .name = "func.call_indirect",
    .summary = "Calls a function value.",
    .operands = {{"callee", functionType}, {"callee_operands", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"arg_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"res_attrs", dictionaryArrayAttr, Arity::Optional}},
};
struct CallIndirectOp : Op<callIndirectDef> {
  CallParts getCallParts() const { return {true, {}, operands("callee_operands")}; }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef constantDef = {
    .name = "func.constant",
    .summary = "A function as a value.",
    .traits = Trait::ConstantLike | Trait::Pure,
    .results = {{"result", anyType}},
    .attributes = {{"value", flatSymbolRefAttr}},
    .format = "attr-dict $value `:` type(results)",
};
struct ConstantOp : Op<constantDef> {
  bool verifySymbolUses(SymbolTables &symbols) const;
  void nameResult(size_t, std::string &name) const { name += 'f'; }
};

} // namespace abies::func
