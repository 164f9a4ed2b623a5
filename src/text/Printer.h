// The printer. TermPrinter.cpp prints types and attributes, and OperationPrinter.cpp the rest.
#pragma once

#include "abies/ir/Syntax.h"
#include "abies/text/Text.h"

namespace abies {

class Printer final : public AsmPrinter {
public:
  /// As AsmPrinter's, but with no virtual call.
  template <typename Item> Printer &operator<<(const Item &item) {
    if constexpr (std::is_same_v<Item, char>)
      print(std::string_view(&item, 1));
    else if constexpr (std::is_integral_v<Item>)
      printInteger(static_cast<int64_t>(item));
    else
      print(item);
    return *this;
  }

  /// Leaves out a type that the parser would assume (i64, f64), as in a memref's memory space.
  void printWithoutDefaultType(Attribute attribute);

  // See AsmPrinter.
  void print(std::string_view text) override;
  void print(Type type) override;
  void print(List<Type> types) override;
  void print(Attribute attribute) override;
  void print(Value value) override;
  void print(ValueRange values) override;
  void print(Block *successor) override;
  void printInteger(int64_t value) override;
  void printString(std::string_view text) override;
  void printSymbolName(std::string_view name) override;
  void printEnum(const EnumDef &enumeration, int64_t value) override;
  void printWithoutType(Attribute attribute) override;
  void printStripped(Term term) override;
  bool isPrintingBodyOf(Term term) override;
  void printTypesOf(ValueRange values) override;
  void printArrowTypes(List<Type> types) override;
  void printFunctionalType(ValueRange inputs, ValueRange results) override;
  void printAttrDict(Operation *op, List<std::string_view> elided = {},
                     bool withKeyword = false) override;
  void printArgument(Value argument, bool withType, DictionaryAttr attributes = {}) override;
  void printRegion(Region &region, bool withEntryArguments = true, bool withTerminators = true,
                   bool withEmptyEntry = false) override;
  void shadowRegionArguments(Region &region, ValueRange values) override;
  void printSuccessorAndOperands(Block *successor, ValueRange operands) override;
  void printNewline() override;
};

} // namespace abies
