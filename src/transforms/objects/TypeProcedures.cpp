#include "transforms/objects/TypeProcedures.h"

#include "flang/Names.h"
#include "transforms/hlfir/Entities.h"

namespace abies {
namespace {

using namespace hlfir;

bool isAllocatable(Type field) {
  const auto box = dyn_cast<fir::BaseBoxType>(field);
  return box && box.isAllocatable();
}

Value toInteger(FirBuilder &b, Value address) { return b.convert(address, b.getIntegerType(64)); }

void copyBytes(FirBuilder &b, Value to, Value from) {
  const Type type = fir::getPointeeType(to.getType());
  if (isa<fir::RecordType, fir::SequenceType, fir::CharacterType>(type))
    b.create<fir::CopyOp>({}, {from, to}, {b.flag(true)});
  else
    b.store(b.load(from), to);
}

} // namespace

void ifAllocated(FirBuilder &b, Value entity, FunctionRef<void()> then) {
  const Value address = toInteger(b, getAddress(b, entity));
  b.branch(b.compare(arith::CmpIPredicate::ne, address, b.integer(address.getType(), 0)), then);
}

bool TypeProcedures::isClosed(fir::RecordType type) {
  // A type that is met again on the way down holds itself.
  if (const auto [known, isNew] = closedTypes.try_emplace(type, false); !isNew)
    return known->second;
  const auto isClosedField = [&](Type field) {
    if (isa<fir::BaseBoxType>(field) && !isAllocatable(field))
      return true;
    const auto inner = dyn_cast<fir::RecordType>(fir::getScalarType(field));
    return !isa<fir::ClassType>(field) && (!inner || isClosed(inner));
  };
  const bool closed = flang::isMangled(type.getName()) && type.getNumLenParams() == 0 &&
                      !flang::getTypeDescriptionName(type.getName()).empty() &&
                      std::ranges::all_of(type.getFieldTypes(), isClosedField);
  return closedTypes[type] = closed;
}

void TypeProcedures::apply(FirBuilder &b, Action action, Values objects) {
  const auto type = cast<fir::RecordType>(getElementType(objects.front()));
  const StringAttr function = getFunction(type, action);
  FirBuilder inside = b;
  Values indices;
  for (Value &object : objects)
    object = dereference(inside, object);
  if (getRank(objects.front()) > 0)
    inside.openLoops(getExtents(inside, objects.front()), indices);
  for (Value &object : objects)
    object = inside.convert(getAddress(inside, getElement(inside, object, indices)),
                            fir::ReferenceType::get(type));
  const Attribute isPure =
      fir::FortranProcedureFlagsAttr::get(b.getContext(), fir::ProcedureFlags::Pure);
  inside.create<fir::CallOp>({}, {objects}, {SymbolRefAttr::get(function), {}, {}, isPure});
}

StringAttr TypeProcedures::getFunction(fir::RecordType type, Action action) {
  constexpr std::string_view verbs[] = {"destroy", "copy", "assign"};
  Context &context = type.getContext();
  const StringAttr name = StringAttr::get(
      context, flang::getTypeProcedureName(type.getName(), verbs[static_cast<size_t>(action)]));
  if (!defined.insert(name).second)
    return name;

  const auto label = [&](std::string_view text) -> Attribute {
    return DictionaryAttr::get(
        context, {{StringAttr::get(context, "fir.bindc_name"), StringAttr::get(context, text)}});
  };
  const std::vector<Attribute> labels = action == Action::Destroy
                                            ? std::vector{label("self")}
                                            : std::vector{label("to"), label("from")};
  const std::vector<Type> inputs(labels.size(), fir::ReferenceType::get(type));
  Builder builder(context);
  builder.setInsertionPointToEnd(module.getBody());
  const auto function = builder.create<func::FuncOp>(
      {}, {},
      {name, TypeAttr::get(FunctionType::get(context, inputs, {})),
       StringAttr::get(context, "private"), ArrayAttr::get(context, labels)});
  builder.createBlock(function.getBody(), inputs);
  FirBuilder b(scopes.emplace_back(FunctionScope{function, types}),
               builder.create<func::ReturnOp>());
  const ValueRange arguments = function.getArguments();
  if (action == Action::Destroy)
    defineDestroy(b, arguments[0]);
  else if (action == Action::Copy)
    defineCopy(b, arguments[0], arguments[1]);
  else
    defineAssign(b, arguments[0], arguments[1]);
  return name;
}

void TypeProcedures::destroyAllocation(FirBuilder &b, Value variable) {
  if (ownsStorage(variable))
    ifAllocated(b, variable, [&] { destroy(b, variable); });
  b.call("abies_release", {variable});
}

/// `to` has a copy of the descriptor of `from`.
void TypeProcedures::duplicateAllocation(FirBuilder &b, Value to, Value from) {
  b.call("abies_duplicate", {to});
  if (ownsStorage(to))
    ifAllocated(b, to, [&] { copy(b, to, from); });
}

void TypeProcedures::defineDestroy(FirBuilder &b, Value object) {
  int32_t field = 0;
  for (const Type type : cast<fir::RecordType>(getElementType(object)).getFieldTypes()) {
    if (isAllocatable(type))
      destroyAllocation(b, b.component(object, field));
    else if (!isa<fir::BaseBoxType>(type) && types.describe(type).ownsStorage)
      destroy(b, b.component(object, field));
    ++field;
  }
}

void TypeProcedures::defineCopy(FirBuilder &b, Value to, Value from) {
  copyBytes(b, to, from);
  int32_t field = 0;
  for (const Type type : cast<fir::RecordType>(getElementType(to)).getFieldTypes()) {
    if (isAllocatable(type))
      duplicateAllocation(b, b.component(to, field), b.component(from, field));
    else if (!isa<fir::BaseBoxType>(type) && types.describe(type).ownsStorage)
      copy(b, b.component(to, field), b.component(from, field));
    ++field;
  }
}

void TypeProcedures::defineAssign(FirBuilder &b, Value to, Value from) {
  b.branch(b.compare(arith::CmpIPredicate::ne, toInteger(b, to), toInteger(b, from)), [&] {
    int32_t field = 0;
    for (const Type type : cast<fir::RecordType>(getElementType(to)).getFieldTypes()) {
      const Value target = b.component(to, field), source = b.component(from, field);
      if (isAllocatable(type) && ownsStorage(target)) {
        destroyAllocation(b, target);
        copyBytes(b, target, source);
        duplicateAllocation(b, target, source);
      } else if (isAllocatable(type)) {
        b.call("abies_assign_allocation", {target, source});
      } else if (!isa<fir::BaseBoxType>(type) && ownsStorage(target)) {
        assign(b, target, source);
      } else {
        copyBytes(b, target, source);
      }
      ++field;
    }
  });
}

} // namespace abies
