// The printer. TermPrinter.cpp prints types and attributes, and OperationPrinter.cpp the rest.
#pragma once

#include "abies/ir/Syntax.h"
#include "abies/text/Text.h"
#include "support/SmallVector.h"
#include "text/AliasTable.h"
#include "text/Format.h"
#include "text/TextBuffer.h"
#include "text/ValueNamer.h"

namespace abies {

class Printer final : public AsmPrinter {
public:
  explicit Printer(const PrintOptions &options = {}) : options(options) {}

  /// Hands the text of `root` to `write`.
  bool printRoot(Operation *root, FunctionRef<void(std::string_view)> write);
  /// The text of one term, without aliases.
  std::string spell(Term term);

  /// As AsmPrinter's, but with no virtual call.
  template <typename Item> Printer &operator<<(const Item &item) {
    if constexpr (std::is_same_v<Item, char>)
      out.append(item);
    else if constexpr (std::is_integral_v<Item>)
      printInteger(static_cast<int64_t>(item));
    else
      print(item);
    return *this;
  }

  /// Leaves out a type that the parser would assume (i64, f64), as in a memref's memory space.
  void printWithoutDefaultType(Attribute attribute);

  /// In quotes unless it is an identifier.
  void printKey(std::string_view name);
  const PrintOptions &getOptions() const { return options; }

  // See AsmPrinter.
  void print(std::string_view text) override { out.append(text); }
  void print(Type type) override;
  void print(List<Type> types) override;
  void print(Attribute attribute) override;
  void print(Value value) override;
  void print(ValueRange values) override;
  void print(Block *successor) override;
  void printInteger(int64_t value) override { out.appendDecimal(value); }
  void printString(std::string_view text) override;
  void printSymbolName(std::string_view name) override;
  void printEnum(const EnumDef &enumeration, int64_t value) override;
  void printWithoutType(Attribute attribute) override;
  void printStripped(Term term) override;
  bool isPrintingBodyOf(Term term) override;
  void printAffineExprOfValues(Attribute expr, ValueRange dims, ValueRange symbols) override;
  void printTypesOf(ValueRange values) override;
  void printArrowTypes(List<Type> types) override;
  void printFunctionalType(ValueRange inputs, ValueRange results) override;
  void printAttrDict(Operation *op, List<std::string_view> elided = {},
                     bool withKeyword = false) override;
  void printArgument(Value argument, bool withType, DictionaryAttr attributes = {}) override;
  void printRegion(Region &region, bool withEntryArguments = true, bool withTerminators = true,
                   bool withEmptyEntry = false) override;
  void printInline(Operation *op) override;
  void shadowRegionArguments(Region &region, ValueRange values) override;
  void printSuccessorAndOperands(Block *successor, ValueRange operands) override;
  void printNewline() override;

  /// As printAttrDict, leaving out what the format spells elsewhere.
  void printFormatAttrDict(Operation *op, const Format &format, bool withKeyword);

private:
  /// How a term is to be printed. An attribute's type may be left out always, or when it is the one
  /// that the parser assumes.
  enum class Form : uint8_t { Type, Attribute, WithoutDefaultType, WithoutType };

  struct DictionaryEntry {
    std::string_view name;
    /// Null for the operation's group sizes.
    Attribute value;
  };
  using Dictionary = SmallVector<DictionaryEntry>;

  // TermPrinter.cpp
  void printTerm(Term term, Form form);
  bool printCachedSpelling(Term term);
  void cacheSpelling(Term term, size_t start, bool holdsEverywhere);
  bool isPastLimits(Term term);
  void printDefinition(Term term, Form form);
  void printBuiltinType(Type type);
  /// These two return false if the attribute's type must not follow.
  bool printBuiltinAttribute(Attribute attribute, Form form);
  bool printNumber(Attribute attribute, Form form);
  void printDistinct(Attribute attribute);
  void printOpaque(char sigil, std::string_view dialect, std::string_view data);
  void printDialectTerm(Term term, char sigil);
  void printTermBody(Term term);
  void printEntry(std::string_view name, Attribute value);
  /// Without the `loc(...)` around it.
  void printLocation(Attribute location);

  // OperationPrinter.cpp
  void printAliasDefinitions(List<const AliasTable::Entry *> definitions, bool deferred);
  void printOperation(Operation *op);
  void printCustomOperation(Operation *op, const Format &format);
  void printGenericOperation(Operation *op);
  void printGenericRegions(Operation *op);
  void addDiscardable(Dictionary &entries, Operation *op, List<std::string_view> elided);
  void printDictionary(Dictionary &entries, Operation *op);
  void printTrailingLocation(Location location, bool allowAlias);
  void printBlockHeader(Block *block, List<std::pair<uint32_t, uint32_t>> edges);
  void finishAttrDict(Dictionary &entries, Operation *op, List<std::string_view> elided,
                      bool withKeyword);
  void flush();
  void reportLimit(Operation *op);

  // Resources.cpp
  void printResources(Operation *root);

  // ParallelPrinting.cpp
  /// Prints the root's operations from `op` on, as far as threads can. Returns the first one left.
  Operation *printInParallel(Operation *op);
  std::unique_ptr<Printer> makeHelper() const;

  PrintOptions options;
  TextBuffer out;
  FunctionRef<void(std::string_view)> write;
  size_t indent = 0;
  std::string_view defaultDialect = "builtin";
  Context *context = nullptr;
  /// Only for printing operations.
  std::unique_ptr<ValueNamer> namer;
  FormatCache formats;

  AliasTable aliases;
  /// Another printer's, if this one helps it.
  const AliasTable *aliasNames = &aliases;
  /// This is the first pass, which only fills `aliases`.
  bool isCollecting = false;
  HashMap<Term, uint32_t> distinctNumbers;

  /// The recursive terms whose bodies are being printed, outermost first.
  std::vector<Term> openTerms;
  uint32_t termDepth = 0;
  size_t outermostTermStart = 0;
  /// How often something was printed that may read otherwise in another file or at a later time,
  /// and how often a recursive term was cut short. Text with neither may be reused anywhere.
  size_t numUnrepeatable = 0, numBackReferences = 0;
  bool hitLimit = false, reportedLimit = false;
};

/// These print what follows the name or the mnemonic.
void printWithFormat(Printer &printer, const Format &format, Operation *op);
void printWithFormat(Printer &printer, Term term);

} // namespace abies
