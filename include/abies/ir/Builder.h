// Creating operations, and the builtin operations.
#pragma once

#include "abies/ir/Operation.h"

namespace abies {

/// One declared group of operands: a value, a null value for an absent one, or a list.
class OperandGroup {
public:
  OperandGroup() = default;
  OperandGroup(Value value) : single(value) {}
  template <typename Values>
    requires std::is_convertible_v<const Values &, ValueRange>
  OperandGroup(const Values &values) : several(values) {}

  ValueRange values() const { return single ? ValueRange(&single, 1) : several; }

private:
  Value single;
  ValueRange several;
};

/// Creates operations at an insertion point, with a current location.
class Builder {
public:
  /// With no insertion point, operations are left detached.
  explicit Builder(Context &context) : context(&context) {}
  /// Inserts before `op`, with its location.
  explicit Builder(Operation *op) : location(op->getLocation()), context(&op->getContext()) {
    setInsertionPoint(op);
  }

  Context &getContext() const { return *context; }
  Block *getBlock() const { return block; }
  /// The operation before which new ones go, or null at the end of the block.
  Operation *getInsertionPoint() const { return position; }

  void setInsertionPoint(Block *newBlock, Operation *before) {
    block = newBlock;
    position = before;
  }
  void setInsertionPoint(Operation *before) { setInsertionPoint(before->getBlock(), before); }
  void setInsertionPointAfter(Operation *op) { setInsertionPoint(op->getBlock(), op->getNext()); }
  void setInsertionPointToStart(Block *newBlock) { setInsertionPoint(newBlock, newBlock->front()); }
  void setInsertionPointToEnd(Block *newBlock) { setInsertionPoint(newBlock, nullptr); }

  Operation *insert(Operation *op) {
    if (block)
      block->insert(position, op);
    if (journal)
      journal->push_back(op);
    return op;
  }

  /// Operands and attributes are in the order of the declaration; trailing ones may be left out.
  /// With no `resultTypes`, the results get the types that the declaration gives them, if it does.
  /// The declared regions are made empty; `extraRegions` is the count of a variadic one.
  template <typename View>
  View create(List<Type> resultTypes = {}, List<OperandGroup> operands = {},
              List<Attribute> attributes = {}, List<Block *> successors = {},
              uint32_t extraRegions = 0) {
    return cast<View>(
        create(View::def, resultTypes, operands, attributes, successors, extraRegions));
  }
  Operation *create(const OpDef &def, List<Type> resultTypes, List<OperandGroup> operands,
                    List<Attribute> attributes = {}, List<Block *> successors = {},
                    uint32_t extraRegions = 0);

  /// Appends a block to `region` and moves the insertion point into it.
  Block *createBlock(Region &region, List<Type> argumentTypes = {});

  Location location;

protected:
  /// If set, it collects the operations that are inserted.
  std::vector<Operation *> *journal = nullptr;

private:
  Context *context;
  Block *block = nullptr;
  Operation *position = nullptr;
};

inline constexpr OpDef moduleDef = {
    .name = "builtin.module",
    .summary = "A symbol table of functions, globals and other modules.",
    .traits = Trait::IsolatedFromAbove | Trait::SymbolTable | Trait::Symbol | Trait::NoTerminator |
              Trait::GraphRegions | Trait::NoRegionArguments,
    .attributes = {{"sym_name", symbolNameAttr, Arity::Optional},
                   {"sym_visibility", stringAttr, Arity::Optional}},
    .regions = {{"bodyRegion", 1, 1}},
    .format = "($sym_name^)? attr-dict-with-keyword $bodyRegion",
    .defaultDialect = "builtin",
};
struct ModuleOp : Op<moduleDef> {
  /// A detached, empty module.
  static ModuleOp create(Context &context, Location location = {});
  Block *getBody() const { return op->getRegion().front(); }
  bool verify() const;
};

inline constexpr OpDef unrealizedConversionCastDef = {
    .name = "builtin.unrealized_conversion_cast",
    .summary = "Stands between converted and unconverted code during a partial conversion.",
    .traits = Trait::Pure,
    .operands = {{"inputs", anyType, Arity::Variadic}},
    .results = {{"outputs", anyType, Arity::Variadic}},
    .format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict",
};
using UnrealizedConversionCastOp = Op<unrealizedConversionCastDef>;

extern const Dialect builtinDialect;

} // namespace abies
