#include "transforms/hlfir/Designators.h"

namespace abies::hlfir {
namespace {

/// An array as FIR's operations take it.
struct Array {
  /// An address or a descriptor.
  Value memory;
  /// For an address, its extents and bounds. For a descriptor, its bounds or null.
  Value shape = {};
  /// For an address of strings whose type gives no length.
  Value length = {};

  bool isBox() const { return isa<fir::BaseBoxType>(memory.getType()); }
};

/// Looks through the descriptor of a variable that is really an address.
Array getArray(FirBuilder &b, Value variable) {
  const auto declaration = variable.getDefiningOp<DeclareOp>();
  const bool isAddress = fir::isAddress(variable.getType()) ||
                         (declaration && fir::isAddress(declaration.operand("memref").getType()));
  if (!isAddress)
    return {variable, b.shift(getLowerBounds(b, variable))};
  const Value memory = getAddress(b, variable);
  const Value shape = declaration && declaration.operand("shape")
                          ? declaration.operand("shape")
                          : b.shape(getExtents(b, variable));
  return {memory, shape, getDynamicLength(b, variable, fir::getPointeeType(memory.getType()))};
}

Type getReference(Value memory, Type type) {
  return fir::ReferenceType::get(type, fir::isVolatile(memory.getType()));
}

Value selectElement(FirBuilder &b, const Array &array, List<Subscript> subscripts) {
  Values indices;
  for (const Subscript &subscript : subscripts)
    indices.push_back(isSignlessOrIndex(subscript.first.getType()) ? subscript.first
                                                                   : b.toIndex(subscript.first));
  const Type element = getReference(array.memory, getElementType(array.memory));
  return b
      .create<fir::ArrayCoorOp>({element}, {array.memory, array.shape, {}, indices, array.length})
      .result();
}

Value offsetBy(FirBuilder &b, Value address, Type part, Value position) {
  return b
      .create<fir::CoordinateOp>({getReference(address, part)}, {address, position},
                                 {TypeAttr::get(address.getType())})
      .result();
}

/// The address at which a substring, or a part of a complex number, starts.
Value selectWithinElement(FirBuilder &b, DesignateOp op, Value address) {
  if (const auto part = op.attr<IntegerAttr>("complex_part"))
    return offsetBy(b, address, getElementType(op.result()), b.index(part.getInt() != 0));
  if (op.operands("substring").empty())
    return address;
  const unsigned kind = cast<fir::CharacterType>(getElementType(op.result())).getKind();
  const Type character = fir::CharacterType::get(b.getContext(), kind, 1);
  const Type array = fir::SequenceType::get({fir::SequenceType::kUnknownExtent}, character);
  const Value position = b.sub(op.operands("substring")[0], b.index(1));
  return offsetBy(b, b.convert(address, getReference(address, array)), character, position);
}

int32_t findField(DesignateOp op) {
  return cast<fir::RecordType>(getElementType(op.operand("memref")))
      .findField(op.attr<StringAttr>("component").getValue());
}

Value selectComponent(FirBuilder &b, DesignateOp op, Value record) {
  return b.component(getAddress(b, record), findField(op));
}

/// The address of the first element of what is designated.
Value selectFirst(FirBuilder &b, DesignateOp op, Value base) {
  const std::vector<Subscript> subscripts = op.getSubscripts();
  const auto getFirstElement = [&] {
    const Value address = getAddress(b, base);
    return getRank(base) == 0 ? address
                              : b.convert(address, getReference(address, getElementType(base)));
  };
  Value address;
  if (op.hasAttr("component")) {
    // The components of an array have no descriptor if there is just one, or if each fills its
    // record. C must not reach them all through the first record's member.
    const bool isWhole =
        subscripts.empty() && op.operands("substring").empty() && !op.hasAttr("complex_part");
    if (getRank(base) != 0 && findField(op) == 0 && isWhole)
      return getAddress(b, base);
    address = b.component(getFirstElement(), findField(op));
    if (!subscripts.empty())
      address = selectElement(b, {address, op.operand("component_shape")}, subscripts);
  } else if (!subscripts.empty()) {
    address = selectElement(b, getArray(b, base), subscripts);
  } else {
    address = op.hasAttr("complex_part") ? getFirstElement() : getAddress(b, base);
  }
  return selectWithinElement(b, op, address);
}

/// The steps from each element of an array to its component, with subscripts counted from zero.
Values getPathToComponent(FirBuilder &b, DesignateOp op) {
  const Attribute record = TypeAttr::get(getElementType(op.operand("memref")));
  Values path = {b.create<fir::FieldIndexOp>({fir::FieldType::get(b.getContext())}, {},
                                             {op.attr("component"), record})
                     .result()};
  const Values lowers = getShapeLowerBounds(op.operand("component_shape"));
  for (const Value subscript : op.operands("indices"))
    path.push_back(b.sub(subscript, lowers.empty() ? b.index(1) : lowers[path.size() - 1]));
  return path;
}

Values getTriplets(FirBuilder &b, List<Subscript> subscripts) {
  Values triplets;
  for (const Subscript &subscript : subscripts) {
    triplets.push_back(b.toIndex(subscript.first));
    for (const Value part : {subscript.last, subscript.step})
      triplets.push_back(part ? b.toIndex(part)
                              : b.create<fir::UndefOp>({b.getIndexType()}).result());
  }
  return triplets;
}

std::vector<Subscript> getWholeSubscripts(FirBuilder &b, Value shapeLowers, ValueRange extents) {
  const Values lowers = getShapeLowerBounds(shapeLowers);
  std::vector<Subscript> subscripts;
  const Value one = b.index(1);
  for (const Value extent : extents) {
    const Value lower = lowers.empty() ? one : lowers[subscripts.size()];
    subscripts.push_back({lower, b.add(extent, b.sub(lower, one)), one});
  }
  return subscripts;
}

/// The descriptor of a section, or of a part of each element of an array.
Value selectSection(FirBuilder &b, DesignateOp op, Value base) {
  std::vector<Subscript> subscripts = op.getSubscripts();
  Values path, substring;
  Array array;
  if (op.hasAttr("component") && getRank(base) == 0) {
    const Value shape = op.operand("component_shape");
    array = {selectComponent(b, op, base), shape ? shape : op.operand("shape")};
  } else {
    array = getArray(b, base);
    if (op.hasAttr("component")) {
      path = getPathToComponent(b, op);
      subscripts.clear();
    }
  }
  if (const auto part = op.attr<IntegerAttr>("complex_part"))
    path.push_back(b.index(part.getInt() != 0));
  if (!op.operands("substring").empty())
    substring = {b.sub(op.operands("substring")[0], b.index(1)), getLength(b, op.result())};

  Value slice;
  if (subscripts.empty() && (!path.empty() || !substring.empty()))
    subscripts = getWholeSubscripts(b, array.shape, getShapeExtents(b, op.operand("shape")));
  if (!subscripts.empty()) {
    const Type type = fir::SliceType::get(b.getContext(), static_cast<unsigned>(subscripts.size()));
    slice = b.create<fir::SliceOp>({type}, {getTriplets(b, subscripts), path, substring}).result();
  }
  const Type type = op.result().getType();
  if (array.isBox())
    return b.create<fir::ReboxOp>({type}, {array.memory, array.shape, slice}).result();
  return b.create<fir::EmboxOp>({type}, {array.memory, array.shape, slice, array.length}).result();
}

} // namespace

Value lowerDesignator(FirBuilder &b, DesignateOp op) {
  const Value base = dereference(b, op.operand("memref"));
  const Type type = op.result().getType();
  const bool isBox = isa<fir::BaseBoxType>(type);
  if (isBox && getRank(op.result()) != 0)
    return selectSection(b, op, base);

  const Value address = selectFirst(b, op, base);
  if (isBox) {
    const bool keepsType = isa<fir::ClassType>(type) && !op.hasAttr("component") &&
                           isa<fir::BaseBoxType>(base.getType());
    const Value length = getDynamicLength(b, op.result(), getElementType(address));
    return b.create<fir::EmboxOp>({type}, {address, {}, {}, length, keepsType ? base : Value()})
        .result();
  }
  if (!isa<fir::BoxCharType>(type))
    return b.convert(address, type);
  const Value start = b.convert(address, fir::ReferenceType::get(getElementType(op.result())));
  return b.create<fir::EmboxCharOp>({type}, {start, getLength(b, op.result())}).result();
}

} // namespace abies::hlfir
