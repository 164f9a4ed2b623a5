// Merging and splitting dimensions.
#include "dialects/memref/Layout.h"

namespace abies::memref {

namespace {

bool verifyGroup(Operation *op, size_t index, int64_t collapsed, List<int64_t> sizes) {
  const bool isDynamic = std::ranges::count(sizes, kDynamic) > 0;
  if ((collapsed == kDynamic) != isDynamic)
    return op->emitOpError() << "collapsed dim (" << index
                             << ") must be dynamic if and only if reassociation group is dynamic";
  int64_t product = 1;
  for (const int64_t size : sizes)
    product = multiply(product, size);
  if (!isDynamic && product != collapsed)
    return op->emitOpError() << "collapsed dim size (" << collapsed
                             << ") must equal reassociation group size (" << product << ")";
  return true;
}

bool verifyReassociation(Operation *op, List<int64_t> collapsed, List<int64_t> expanded) {
  const auto groups = op->getAttr<ArrayAttr>("reassociation");
  if (groups.size() != collapsed.size())
    return op->emitOpError() << "invalid number of reassociation groups: found " << groups.size()
                             << ", expected " << collapsed.size();

  size_t next = 0;
  for (size_t i = 0; i < groups.size(); ++i) {
    const size_t start = next;
    for (const Attribute dim : cast<ArrayAttr>(groups[i]).getValue()) {
      if (cast<IntegerAttr>(dim).getUInt() != next)
        return op->emitOpError() << "reassociation indices must be contiguous";
      if (next++ == expanded.size())
        return op->emitOpError() << "reassociation index " << expanded.size()
                                 << " is out of bounds";
    }
    if (next == start)
      return op->emitOpError() << "reassociation group " << i << " is empty";
    if (!verifyGroup(op, i, collapsed[i], expanded.slice(start, next - start)))
      return false;
  }
  if (collapsed.empty() && std::ranges::any_of(expanded, [](int64_t size) { return size != 1; }))
    return op->emitOpError() << "rank 0 memrefs can only be extended/collapsed with/from ones";
  if (!collapsed.empty() && next != expanded.size())
    return op->emitOpError() << "expanded rank (" << expanded.size()
                             << ") inconsistent with number of reassociation indices (" << next
                             << ")";
  return true;
}

MemRefType getContiguousType(List<int64_t> shape, MemRefType like) {
  return MemRefType::get(shape, like.getElementType(), Attribute(), like.getMemorySpace());
}

/// Null if a group is known not to be contiguous.
MemRefType inferCollapsedType(MemRefType source, List<size_t> groups, List<int64_t> shape) {
  if (hasIdentityLayout(source))
    return getContiguousType(shape, source);
  Layout from, to;
  from.read(source);
  to.offset = from.offset;
  size_t start = 0;
  for (const size_t count : groups) {
    // The innermost dimension that is not of size one gives the stride. A dynamic one may be.
    size_t inner = start + count - 1;
    while (inner > start && source.getDimSize(inner) == 1)
      --inner;
    int64_t stride = source.isDynamicDim(inner) && inner > start ? kDynamic : from.strides[inner];
    to.strides.push_back(stride);
    for (size_t dim = start + count - 1; dim > start; --dim) {
      stride = multiply(stride, source.getDimSize(dim));
      if (source.getDimSize(dim - 1) != 1 && !mayEqual(stride, from.strides[dim - 1]))
        return {};
    }
    start += count;
  }
  return to.getType(shape, source);
}

MemRefType inferExpandedType(MemRefType source, List<size_t> groups, List<int64_t> shape) {
  if (hasIdentityLayout(source))
    return getContiguousType(shape, source);
  Layout from;
  from.read(source);
  Layout to = {std::vector<int64_t>(shape.size(), 1), from.offset};
  size_t start = 0;
  for (size_t i = 0; i < groups.size(); start += groups[i++]) {
    int64_t stride = from.strides[i];
    for (size_t dim = start + groups[i]; dim-- > start;) {
      to.strides[dim] = stride;
      stride = multiply(stride, shape[dim]);
    }
  }
  return to.getType(shape, source);
}

} // namespace

std::vector<size_t> getGroupSizes(ArrayAttr reassociation) {
  std::vector<size_t> sizes;
  for (const Attribute group : reassociation.getValue())
    sizes.push_back(cast<ArrayAttr>(group).size());
  return sizes;
}

bool CollapseShapeOp::verify() const {
  const auto source = cast<MemRefType>(operand("src").getType());
  const auto type = cast<MemRefType>(result().getType());
  if (source.getRank() < type.getRank())
    return op->emitOpError() << "has source rank " << source.getRank() << " and result rank "
                             << type.getRank() << ". This is not a collapse (" << source.getRank()
                             << " < " << type.getRank() << ").";
  if (!verifyReassociation(op, type.getShape(), source.getShape()))
    return false;
  const MemRefType wanted = inferCollapsedType(source, getGroupSizes(), type.getShape());
  if (!wanted)
    return op->emitOpError() << "invalid source layout map or collapsing non-contiguous dims";
  if (wanted != type)
    return op->emitOpError() << "expected collapsed type to be " << wanted << " but found " << type;
  return true;
}

bool ExpandShapeOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand source;
  if (!parser.parseOperand(source))
    return false;
  const Attribute reassociation = parser.parseAttribute();
  if (!reassociation)
    return false;
  state.addAttribute("reassociation", reassociation);
  return parser.expect("output_shape") && parseMixedList(parser, state, "static_output_shape") &&
         parseViewTypes(parser, state, source, "into");
}

void ExpandShapeOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("src") << ' ' << attr("reassociation") << " output_shape ";
  printMixedList(printer, getMixedOutputShape());
  printViewTypes(printer, op, "into");
}

bool ExpandShapeOp::verify() const {
  const auto source = cast<MemRefType>(operand("src").getType());
  const auto type = cast<MemRefType>(result().getType());
  if (source.getRank() > type.getRank())
    return op->emitOpError() << "has source rank " << source.getRank() << " and result rank "
                             << type.getRank() << ". This is not an expansion (" << source.getRank()
                             << " > " << type.getRank() << ").";
  if (!verifyReassociation(op, source.getShape(), type.getShape()))
    return false;
  const MemRefType wanted = inferExpandedType(source, getGroupSizes(), type.getShape());
  if (wanted != type)
    return op->emitOpError() << "expected expanded type to be " << wanted << " but found " << type;

  const List<int64_t> shape = attr<DenseArrayAttr>("static_output_shape").getValues();
  if (shape.size() != type.getRank())
    return op->emitOpError()
           << "expected number of static shape bounds to be equal to the output rank ("
           << type.getRank() << ") but found " << shape.size() << " inputs instead";
  const auto numDynamic = static_cast<size_t>(std::ranges::count(shape, kDynamic));
  if (numDynamic != operands("output_shape").size())
    return op->emitOpError() << "mismatch in dynamic dims in output_shape and static_output_shape: "
                                "static_output_shape has "
                             << numDynamic << " dynamic dims while output_shape has "
                             << operands("output_shape").size() << " values";
  for (size_t i = 0; i < shape.size(); ++i)
    if (!type.isDynamicDim(i) && shape[i] != type.getDimSize(i))
      return op->emitOpError() << "invalid output shape provided at pos " << i;
  return true;
}

} // namespace abies::memref
