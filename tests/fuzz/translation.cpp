// A libFuzzer target: IR that verifies is either translated, through EmitC that verifies too, or
// refused at a location. scripts/fuzz builds and runs it.
#include "abies/conversion/Translation.h"
#include "Harness.h"
#include "abies/ir/Analysis.h"
#include "abies/text/Text.h"
#include "interface/c/Header.h"

namespace {

using namespace abies;

struct Input {
  explicit Input(const std::string &text)
      : context(getContextFor(text)), module(parseModule(context, text)) {}

  Context &context;
  DiagnosticHandler handler{context};
  ModuleOp module;
};

/// The length of the text chooses them, so that a finding is a plain IR file.
TranslationOptions chooseOptions(size_t bits) {
  return {.convention = bits % 7 == 0 ? CallingConvention::F2c : CallingConvention::Unix,
          .wrapOnOverflow = bits % 5 == 0,
          .level = static_cast<int>(bits % 4),
          .wholeProgram = bits % 2 == 0,
          .sourceComments = bits % 11 == 0,
          .lineDirectives = bits % 11 == 0,
          .verifyEach = true};
}

/// Whether the text was valid IR.
bool check(const std::string &text) {
  Input input(text);
  if (!input.module)
    return false;
  const TranslationOptions options = chooseOptions(text.size());
  const std::vector<ModuleOp> lowered = lowerToEmitC({input.module}, options);
  const std::vector<Message> &messages = input.handler.messages;
  if (!lowered.empty() && !verify(lowered.front()))
    require(false, messages.back().text.c_str(), "in the EmitC that was made");

  std::string output;
  if (!lowered.empty() && printC(lowered.front(), options, output) &&
      !interface::writeHeader({}, input.context, lowered, options, "fuzz.h").empty())
    return true;
  require(!messages.empty(), "refused without a message", text);
  const bool mayLackPositions = text.find("loc") != text.npos;
  require(mayLackPositions || !messages.back().location.isUnknown(), "refused without a location",
          messages.back().text);
  return true;
}

/// Changes that often leave IR that verifies, which changes to bytes seldom do.
class Mutator {
public:
  Mutator(ModuleOp module, std::minstd_rand &random) : module(module), random(random) {
    module->walk([&](Operation *op) {
      if (op != module)
        ops.push_back(op);
      for (const ValueRange range : {op->getOperands(), op->getResults()})
        for (const Value value : range)
          values.push_back(value);
      for (const Attribute attribute : op->getProperties())
        if (attribute)
          attributes.push_back(attribute);
    });
  }

  /// Gives one operand, type or attribute another that the module has, if that verifies.
  bool tryChange() {
    if (values.empty())
      return false;
    Operation *op = pick(ops);
    const unsigned choice = random() % 4;
    if (choice < 2 && !op->getUses().empty()) {
      Use &use = pick(op->getUses());
      return tryToSet(use.get(), pick(values), [&](Value value) { use.set(value); });
    }
    if (choice == 2 && !op->getProperties().empty()) {
      Attribute &slot = pick(op->getProperties());
      return tryToSet(slot, pick(attributes), [&](Attribute value) { slot = value; });
    }
    const Value value = pick(values);
    return tryToSet(value.getType(), pickType(), [&](Type type) { value.setType(type); });
  }

  /// Copies one operation, with another type for a result or for an operand, if that verifies.
  bool tryCopy() {
    Operation *op = ops.empty() ? nullptr : pick(ops);
    const auto function = op ? op->getParentOfType<func::FuncOp>() : func::FuncOp();
    if (!function || values.empty() || op->has(Trait::Terminator) || !op->getRegions().empty())
      return false;
    Operation *copy = op->clone();
    op->getBlock()->insert(op, copy);
    Block *entry = function.getBody().front();
    const Value argument = entry->addArgument(pickType());
    if (!copy->getUses().empty() && random() % 3 != 0)
      pick(copy->getUses()).set(argument);
    if (!copy->getResults().empty() && (argument.isUnused() || random() % 4 == 0))
      pick(copy->getResults()).setType(argument.getType());
    if (!verify(copy)) {
      copy->erase();
      entry->eraseArgument(argument.getIndex());
      return false;
    }
    const FunctionType type = FunctionType::get(op->getContext(), entry->getArguments().getTypes(),
                                                function.getFunctionType().getResults());
    function->setAttr("function_type", TypeAttr::get(type));
    function->setAttr("arg_attrs", {});
    return true;
  }

  /// The text with one type in place of every use of another.
  std::string replaceType() {
    std::string text = toString(module);
    if (values.empty())
      return text;
    const std::string from = pick(values).getType().str(), to = pickType().str();
    for (size_t at = 0; (at = text.find(from, at)) != text.npos; at += to.size())
      text.replace(at, from.size(), to);
    return text;
  }

private:
  template <typename Range> auto pick(const Range &all) -> decltype(all[0]) {
    return all[random() % all.size()];
  }

  Type pickType() {
    static const std::vector<std::string> unusual = {"i1",
                                                     "i3",
                                                     "i128",
                                                     "ui8",
                                                     "index",
                                                     "f16",
                                                     "f80",
                                                     "none",
                                                     "complex<f32>",
                                                     "tuple<>",
                                                     "tuple<i8, f64>",
                                                     "vector<2xi32>",
                                                     "memref<?xf32>",
                                                     "() -> ()",
                                                     "!fir.logical<1>",
                                                     "!fir.char<2,3>",
                                                     "!fir.char<1,?>",
                                                     "!fir.boxchar<1>",
                                                     "!fir.array<0xi32>",
                                                     "!fir.array<?xf32>",
                                                     "!fir.array<4000000000xi8>",
                                                     "!fir.box<none>",
                                                     "!fir.ref<none>",
                                                     "!fir.box<!fir.array<*:f32>>",
                                                     "!fir.boxproc<() -> ()>",
                                                     "!fir.shape<1>",
                                                     "!llvm.ptr",
                                                     "!emitc.size_t"};
    return random() % 2 ? pick(values).getType() : parseType(module->getContext(), pick(unusual));
  }

  template <typename Thing, typename Setter> bool tryToSet(Thing old, Thing other, Setter set) {
    set(other);
    if (other != old && verify(module))
      return true;
    set(old);
    return false;
  }

  ModuleOp module;
  std::minstd_rand &random;
  std::vector<Operation *> ops;
  std::vector<Value> values;
  std::vector<Attribute> attributes = {Attribute()};
};

std::string mutateIR(ModuleOp module, std::minstd_rand &random) {
  constexpr int attempts = 12;
  Mutator mutator(module, random);
  const unsigned choice = random() % 5;
  if (choice == 0)
    return mutator.replaceType();
  for (int attempt = 0; attempt < attempts; ++attempt)
    if (choice <= 2 ? mutator.tryCopy() : mutator.tryChange())
      break;
  return verify(module) ? toString(module) : "";
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize,
                                          unsigned seed) {
  std::minstd_rand random(seed);
  const unsigned choice = random() % 8;
  if (choice == 0)
    return LLVMFuzzerMutate(data, size, maxSize);
  std::string text(reinterpret_cast<const char *>(data), size);
  if (choice <= 2) {
    swapToken(text, random);
  } else {
    const std::string original = text;
    if (const Input input(original); input.module)
      text = mutateIR(input.module, random);
  }
  return text.copy(reinterpret_cast<char *>(data), maxSize);
}

// What does not verify stays out of the corpus.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return check(std::string(reinterpret_cast<const char *>(data), size)) ? 0 : -1;
}
