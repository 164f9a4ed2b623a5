// FIR's operations that define symbols or refer to them: globals, type tables and calls.
#pragma once

#include "abies/dialects/Arith.h"
#include "abies/dialects/FIRTypes.h"
#include "abies/dialects/LLVM.h"

namespace abies::fir {

inline constexpr OpDef globalDef = {
    .name = "fir.global",
    .summary =
        "A variable or constant with static storage. With no initializer it is a declaration.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", stringAttr},
                   {"symref", symbolRefAttr},
                   {"type", typeAttr},
                   {"initVal", anyAttr, Arity::Optional},
                   {"constant", unitAttr, Arity::Optional},
                   {"target", unitAttr, Arity::Optional},
                   {"linkName", stringAttr, Arity::Optional},
                   {"data_attr", anyAttr, Arity::Optional},
                   {"alignment", i64Attr, Arity::Optional}},
    .regions = {{"region", 0, 1}},
};
struct GlobalOp : Op<globalDef> {
  std::string_view getName() const { return attr<StringAttr>("sym_name").getValue(); }
  Type getType() const { return attr<TypeAttr>("type").getValue(); }
  /// "internal", "common", "weak", "linkonce", "linkonce_odr", or empty for external.
  std::string_view getLinkage() const {
    const auto linkage = attr<StringAttr>("linkName");
    return linkage ? linkage.getValue() : std::string_view();
  }
  /// The block that computes the initial value, or null.
  Block *getBody() const { return op->getRegion().front(); }
  bool isInitialized() const { return hasAttr("initVal") || getBody(); }
  bool verify() const;
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef hasValueDef = {
    .name = "fir.has_value",
    .summary = "Gives a global its initial value.",
    .traits = Trait::Terminator,
    .operands = {{"resval", anyType}},
    .format = "$resval attr-dict `:` type($resval)",
    .parents = {"fir.global"},
};
using HasValueOp = Op<hasValueDef>;

inline constexpr OpDef globalLenDef = {
    .name = "fir.global_len",
    .summary = "Gives a length parameter of a global its value.",
    .attributes = {{"lenparam", stringAttr}, {"intval", anyIntegerAttr}},
};
struct GlobalLenOp : Op<globalLenDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef addrOfDef = {
    .name = "fir.address_of",
    .summary = "The address of a global or a function.",
    .traits = Trait::Pure,
    .results = {{"resTy", addressable}},
    .attributes = {{"symbol", symbolRefAttr}},
    .format = "`(` $symbol `)` attr-dict `:` type($resTy)",
};
struct AddrOfOp : Op<addrOfDef> {
  StringAttr getSymbol() const { return attr<SymbolRefAttr>("symbol").getLeaf(); }
};

inline constexpr OpDef callDef = {
    .name = "fir.call",
    .summary = "Calls a function by name, or through its first operand.",
    .operands = {{"args", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"callee", symbolRefAttr, Arity::Optional},
                   {"arg_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"res_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"procedure_attrs", procedureFlagsAttr, Arity::Optional},
                   {"inline_attr", inlineFlagsAttr, Arity::Optional},
                   {"accessGroups", llvm::accessGroupArrayAttr, Arity::Optional},
                   {"fastmath", arith::fastMathAttr, Arity::One, arith::getNoFastMath}},
};
struct CallOp : Op<callDef> {
  /// Null for an indirect call.
  StringAttr getCallee() const {
    const auto callee = attr<SymbolRefAttr>("callee");
    return callee ? callee.getLeaf() : StringAttr();
  }
  /// Null for a direct call.
  Value getIndirectCallee() const { return hasAttr("callee") ? Value() : op->getOperand(0); }
  ValueRange getArguments() const { return op->getOperands().dropFront(hasAttr("callee") ? 0 : 1); }
  CallParts getCallParts() const { return {true, getCallee(), getArguments()}; }
  bool has(ProcedureFlags flags) const {
    return attr<FortranProcedureFlagsAttr>("procedure_attrs").has(flags);
  }
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
  bool verify() const;
};

inline constexpr OpDef dispatchDef = {
    .name = "fir.dispatch",
    .summary = "Calls a binding of an object's dynamic type. `args` holds the passed object too.",
    .operands = {{"object", classType}, {"args", anyType, Arity::Variadic}},
    .results = {{"results", anyType, Arity::Variadic}},
    .attributes = {{"method", stringAttr},
                   {"pass_arg_pos", i32Attr, Arity::Optional},
                   {"arg_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"res_attrs", dictionaryArrayAttr, Arity::Optional},
                   {"procedure_attrs", procedureFlagsAttr, Arity::Optional}},
    .format = "$method `(` $object `:` qualified(type($object)) `)` (`(` $args^ `:` type($args) "
              "`)`)? (`->` type($results)^)? (`proc_attrs` $procedure_attrs^)? attr-dict",
};
struct DispatchOp : Op<dispatchDef> {
  std::string_view getMethod() const { return attr<StringAttr>("method").getValue(); }
  CallParts getCallParts() const { return {true, {}, operands("args")}; }
  bool verify() const;
};

inline constexpr OpDef typeInfoDef = {
    .name = "fir.type_info",
    .summary = "The parent, bindings and component details of a derived type.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"type", typeAttr},
                   {"parent_type", typeAttr, Arity::Optional},
                   {"abstract", unitAttr, Arity::Optional},
                   {"no_init", unitAttr, Arity::Optional},
                   {"no_destroy", unitAttr, Arity::Optional},
                   {"no_final", unitAttr, Arity::Optional}},
    .regions = {{"dispatch_table", 0, 1}, {"component_info", 0, 1}},
    .format = "$sym_name (`abstract` $abstract^)? (`noinit` $no_init^)? (`nodestroy` "
              "$no_destroy^)? (`nofinal` $no_final^)? (`extends` $parent_type^)? attr-dict `:` "
              "$type (`dispatch_table` $dispatch_table^)? (`component_info` $component_info^)?",
    .implicitTerminator = "fir.end",
};
struct TypeInfoOp : Op<typeInfoDef> {
  RecordType getRecordType() const { return cast<RecordType>(attr<TypeAttr>("type").getValue()); }
  /// Null unless the type extends another.
  RecordType getParentType() const {
    const auto parent = attr<TypeAttr>("parent_type");
    return parent ? cast<RecordType>(parent.getValue()) : RecordType();
  }
  bool verify() const;
};

inline constexpr OpDef dtEntryDef = {
    .name = "fir.dt_entry",
    .summary = "One binding of a derived type. Its position is its index in the binding table.",
    .attributes = {{"method", stringAttr},
                   {"proc", symbolRefAttr},
                   {"deferred", unitAttr, Arity::Optional}},
    .parents = {"fir.type_info"},
};
struct DTEntryOp : Op<dtEntryDef> {
  static bool parse(AsmParser &parser, OpState &state);
  void print(AsmPrinter &printer) const;
};

inline constexpr OpDef dtComponentDef = {
    .name = "fir.dt_component",
    .summary = "The lower bounds and the default value of a component.",
    .attributes = {{"name", stringAttr},
                   {"lower_bounds", denseI64ArrayAttr, Arity::Optional},
                   {"init_val", flatSymbolRefAttr, Arity::Optional}},
    .format = "$name (`lbs` $lower_bounds^)? (`init` $init_val^)? attr-dict",
    .parents = {"fir.type_info"},
};
using DTComponentOp = Op<dtComponentDef>;

inline constexpr OpDef firEndDef = {
    .name = "fir.end",
    .summary = "Ends a region that gives no value.",
    .traits = Trait::Terminator | Trait::Pure,
};
using FirEndOp = Op<firEndDef>;

inline constexpr OpDef useStmtDef = {
    .name = "fir.use_stmt",
    .summary = "Records a USE statement for debug information.",
    .attributes = {{"module_name", stringAttr},
                   {"only_symbols", arrayAttr, Arity::Optional},
                   {"renames", arrayAttr, Arity::Optional}},
    .format = "$module_name (`only_symbols` `[` $only_symbols^ `]`)? (`renames` `[` $renames^ "
              "`]`)? attr-dict",
};
using UseStmtOp = Op<useStmtDef>;

inline constexpr OpDef localitySpecifierDef = {
    .name = "fir.local",
    .summary = "How to set up and release a LOCAL or LOCAL_INIT variable of DO CONCURRENT.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"type", typeAttr},
                   {"locality_specifier_type", localityAttr}},
    .regions = {{"init_region"}, {"copy_region"}, {"dealloc_region"}},
    .format = "$locality_specifier_type $sym_name `:` $type (`init` $init_region^)? (`copy` "
              "$copy_region^)? (`dealloc` $dealloc_region^)? attr-dict",
};
struct LocalitySpecifierOp : Op<localitySpecifierDef> {
  Type getType() const { return attr<TypeAttr>("type").getValue(); }
  Locality getLocality() const {
    return attr<LocalitySpecifierTypeAttr>("locality_specifier_type").getValue();
  }
  bool verifyRegions() const;
};

inline constexpr OpDef declareReductionDef = {
    .name = "fir.declare_reduction",
    .summary = "How to start and combine a REDUCE variable of DO CONCURRENT.",
    .traits = Trait::IsolatedFromAbove | Trait::Symbol,
    .attributes = {{"sym_name", symbolNameAttr},
                   {"type", typeAttr},
                   {"byref_element_type", typeAttr, Arity::Optional}},
    .regions = {{"allocRegion", 0, 1},
                {"initializerRegion"},
                {"reductionRegion"},
                {"atomicReductionRegion"},
                {"cleanupRegion"},
                {"dataPtrPtrRegion"}},
    .format = "$sym_name `:` $type attr-dict-with-keyword (`alloc` $allocRegion^)? `init` "
              "$initializerRegion `combiner` $reductionRegion (`atomic` $atomicReductionRegion^)? "
              "(`cleanup` $cleanupRegion^)? (`data_ptr_ptr` $dataPtrPtrRegion^)?",
};
struct DeclareReductionOp : Op<declareReductionDef> {
  bool verifyRegions() const;
};

inline constexpr OpDef yieldDef = {
    .name = "fir.yield",
    .summary = "Ends a region of `fir.local` or `fir.declare_reduction`.",
    .traits = Trait::Terminator | Trait::Pure,
    .operands = {{"results", anyType, Arity::Variadic}},
    .format = "(`(` $results^ `:` type($results) `)`)? attr-dict",
    .parents = {"fir.local", "fir.declare_reduction"},
};
using YieldOp = Op<yieldDef>;

} // namespace abies::fir
