// Has each public function take its memrefs of a static shape as pointers to packed elements, and
// write such results through more pointers:
//
//   func.func @f(%x: memref<4xf32>) -> memref<2xf32>
//   void f(const float *restrict input0, float *restrict output0);
//
// The function stays as a private one, for the module's own calls. A new one of its name gets a
// copy of its body.
#include "abies/ir/Analysis.h"
#include "transforms/common/FirBuilder.h"
#include "transforms/general/Inlining.h"
#include "transforms/standard/Passes.h"
#include "transforms/standard/ScfBuilder.h"

namespace abies {
namespace {

MemRefType getPackedType(Type type) {
  const auto memref = cast<MemRefType>(type);
  return MemRefType::get(memref.getShape(), memref.getElementType());
}

bool hasStaticShape(Type type) {
  const auto memref = dyn_cast<MemRefType>(type);
  return memref && memref.hasStaticShape() && memref.getNumElements() && !memref.getMemorySpace() &&
         isa<IntegerType, IndexType, FloatType, ComplexType>(memref.getElementType());
}

/// Whether packed elements are one of the things that an argument of this type may be.
bool acceptsPacked(Type type) {
  std::vector<int64_t> strides, packed;
  int64_t offset = 0, start = 0;
  if (!hasStaticShape(type) || !getStridesAndOffset(cast<MemRefType>(type), strides, offset) ||
      !getStridesAndOffset(getPackedType(type), packed, start))
    return false;
  const auto allows = [](int64_t given, int64_t wanted) {
    return given == wanted || ShapedType::isDynamicStrideOrOffset(given);
  };
  return allows(offset, start) && std::ranges::equal(strides, packed, allows);
}

bool isOnlyRead(Value memref) {
  for (const Use *use : memref.getUses()) {
    Operation *user = use->getOwner();
    const bool isCopied = isa<memref::CopyOp>(user) && use->getOperandIndex() == 0;
    if (!isCopied && (!user->has(Trait::Pure | Trait::ReadsOnly) || user->has(Trait::Terminator)))
      return false;
    for (const Value result : user->getResults())
      if (isa<BaseMemRefType>(result.getType()) && !isOnlyRead(result))
        return false;
  }
  return true;
}

/// The name that a front end gave an argument or a result, or empty.
std::string findName(Attribute all, size_t index) {
  const auto given = all ? cast<DictionaryAttr>(cast<ArrayAttr>(all)[index]) : DictionaryAttr();
  for (const char *key : {"ml_program.identifier", "onnx.name", "iree.abi.name"})
    if (const auto name = dyn_cast<StringAttr>(given.lookup(key)))
      return std::string(name.getValue());
  return {};
}

class WrapperBuilder {
public:
  explicit WrapperBuilder(func::FuncOp function) : function(function), b(function) {}

  void build(StringAttr name);

private:
  Value addParameter(Type type, const std::string &name);
  Value addBuffer(Type type, const std::string &name);
  void deliver(Value result, Value output);

  func::FuncOp function;
  ScfBuilder b;
  Block *entry = nullptr;
  Value dummyScope;
  std::vector<Attribute> parameterAttributes;
  /// Each declaration, with the memref that is made of it.
  std::vector<std::pair<Declaration, Value>> buffers;
  std::string comment;
};

Value WrapperBuilder::addParameter(Type type, const std::string &name) {
  Context &context = b.getContext();
  parameterAttributes.push_back(DictionaryAttr::get(
      context, {{StringAttr::get(context, "fir.bindc_name"), StringAttr::get(context, name)}}));
  return entry->addArgument(type, function->getLocation());
}

/// A declaration in a scope is how FIR says `restrict` and `const`.
Value WrapperBuilder::addBuffer(Type type, const std::string &name) {
  const MemRefType packed = getPackedType(type);
  const Type address = fir::ReferenceType::get(packed.getElementType());
  const auto declared =
      b.create<fir::DeclareOp>({address}, {addParameter(address, name), {}, {}, dummyScope},
                               {{}, StringAttr::get(b.getContext(), name)});
  buffers.emplace_back(Declaration(declared),
                       b.convert(unrealizedConversionCastDef, declared.result(), packed));
  comment += (comment.empty() ? "" : "\n") + name;
  for (const int64_t size : packed.getShape())
    comment += "[" + std::to_string(size) + "]";
  return buffers.back().second;
}

/// A result that the body allocates is computed in the caller's storage instead.
void WrapperBuilder::deliver(Value result, Value output) {
  Value source = result;
  while (source.getDefiningOp<memref::CastOp>())
    source = source.getDefiningOp()->getOperand(0);
  if (source.getDefiningOp<memref::AllocOp>() && source.getType() == output.getType() &&
      source.getParentBlock() == entry) {
    replace(source.getDefiningOp(), {output});
    return;
  }
  b.create<memref::CopyOp>({}, {result, output});
  // The caller owns any other result, as MLIR has it.
  const Value root = findViewedMemRef(result);
  if (!isa<memref::GetGlobalOp, UnrealizedConversionCastOp>(root.getDefiningOp()) &&
      !(root.isArgument() && root.getParentBlock() == entry))
    b.create<memref::DeallocOp>({}, {result});
}

void WrapperBuilder::build(StringAttr name) {
  Context &context = b.getContext();
  const FunctionType type = function.getFunctionType();
  const auto wrapper = b.create<func::FuncOp>({}, {}, {name, TypeAttr::get(type)});
  entry = b.createBlock(wrapper.getBody());
  dummyScope = b.create<fir::DummyScopeOp>({fir::DummyScopeType::get(context)}).result();
  const auto choose = [](const std::string &given, const char *stem, size_t index) {
    return given.empty() ? stem + std::to_string(index) : given;
  };

  Values arguments, outputs, returned;
  for (const Type input : type.getInputs()) {
    const std::string label =
        choose(findName(function.attr("arg_attrs"), arguments.size()), "input", arguments.size());
    arguments.push_back(acceptsPacked(input) ? b.cast(addBuffer(input, label), input)
                                             : addParameter(input, label));
  }
  for (const Type result : type.getResults()) {
    const std::string label =
        choose(findName(function.attr("res_attrs"), outputs.size()), "output", outputs.size());
    outputs.push_back(hasStaticShape(result) ? addBuffer(result, label) : Value());
  }
  const auto call = b.create<func::CallOp>(type.getResults(), {arguments},
                                           {SymbolRefAttr::get(getSymbolName(function))});
  const auto exit = b.create<func::ReturnOp>({}, {call->getResults()});
  if (canInline(call, function))
    inlineCall(call, function);
  b.setInsertionPoint(exit);
  for (size_t index = 0; index < outputs.size(); ++index) {
    if (outputs[index])
      deliver(exit->getOperand(index), outputs[index]);
    else
      returned.push_back(exit->getOperand(index));
  }
  exit->setOperandGroup(0, returned);

  for (const auto &[declared, memref] : buffers)
    if (!std::ranges::count(outputs, memref) && isOnlyRead(memref))
      declared.add(fir::VariableFlags::IntentIn);
  wrapper.setAttr("function_type",
                  TypeAttr::get(FunctionType::get(context, entry->getArguments().getTypes(),
                                                  ValueRange(returned).getTypes())));
  wrapper.setAttr("arg_attrs", ArrayAttr::get(context, parameterAttributes));
  wrapper->setAttr(kBuffersAttr, StringAttr::get(context, comment));
}

bool passPlainPointers(Operation *root, const PassOptions &) {
  Context &context = root->getContext();
  SymbolTables symbols;
  for (const func::FuncOp function : collect<func::FuncOp>(root)) {
    const FunctionType type = function.getFunctionType();
    if (function.isDeclaration() || function.isPrivate() || function.getName() == "main" ||
        (std::ranges::none_of(type.getInputs(), acceptsPacked) &&
         std::ranges::none_of(type.getResults(), hasStaticShape)))
      continue;
    const StringAttr name = getSymbolName(function);
    std::string hidden = std::string(name.getValue()) + "_body";
    while (symbols.lookup(root, StringAttr::get(context, hidden)))
      hidden += '_';
    const Attribute reference = SymbolRefAttr::get(StringAttr::get(context, hidden));
    for (Operation *user : collectAny<func::CallOp, func::ConstantOp>(root))
      if (user->getProperties().front() == SymbolRefAttr::get(name))
        user->getProperties().front() = reference;
    function.setAttr("sym_name", StringAttr::get(context, hidden));
    function.setAttr("sym_visibility", StringAttr::get(context, "private"));
    function->setAttr("llvm.emit_c_interface", {});
    WrapperBuilder(function).build(name);
  }
  return eliminateDeadSymbols(root);
}

} // namespace

constinit const Pass passPlainPointersPass = {
    .name = "pass-plain-pointers",
    .summary = "Has public functions take and give statically shaped memrefs as pointers.",
    .run = passPlainPointers,
};

} // namespace abies
