// Casts, slices and transposes.
#include "dialects/memref/Layout.h"

namespace abies::memref {

namespace {

constexpr std::string_view listNames[] = {"offset", "size", "stride"};

List<int64_t> getConstants(Operation *op, size_t list) {
  return cast<DenseArrayAttr>(op->getProperties()[list]).getValues();
}

std::string spell(int64_t value) { return value == kDynamic ? "dynamic" : std::to_string(value); }

bool areCastCompatible(BaseMemRefType from, BaseMemRefType to) {
  if (from.getElementType() != to.getElementType() || from.getMemorySpace() != to.getMemorySpace())
    return false;
  if (!from.hasRank() || !to.hasRank())
    return from.hasRank() || to.hasRank();
  if (cast<MemRefType>(from).getLayout() == cast<MemRefType>(to).getLayout())
    return true;

  Layout left, right;
  if (!left.read(cast<MemRefType>(from)) || !right.read(cast<MemRefType>(to)))
    return false;
  // The stride of a dimension of size one is never used.
  for (size_t i = 0; i < from.getRank(); ++i)
    if (from.getDimSize(i) != 1 && to.getDimSize(i) != 1 &&
        !mayEqual(left.strides[i], right.strides[i]))
      return false;
  return mayEqual(left.offset, right.offset);
}

/// Checks the lengths and signs of the offsets, sizes and strides.
bool verifyLists(Operation *op, size_t numOffsets, size_t rank) {
  for (size_t list = 0; list < 3; ++list) {
    const List<int64_t> constants = getConstants(op, list);
    const std::string_view name = listNames[list];
    const size_t wanted = list == 0 ? numOffsets : rank;
    if (constants.size() != wanted)
      return op->emitError() << "expected " << wanted << ' ' << name << " values, got "
                             << constants.size();
    const auto numDynamic = static_cast<size_t>(std::ranges::count(constants, kDynamic));
    if (numDynamic != op->getOperandGroup(list + 1).size())
      return op->emitError() << "expected the number of '" << name
                             << "s' to match the number of dynamic entries in 'static_" << name
                             << "s' (" << op->getOperandGroup(list + 1).size() << " vs "
                             << numDynamic << ")";
    for (const int64_t constant : constants)
      if (name != "stride" && constant < 0 && constant != kDynamic)
        return op->emitError() << "expected " << name << "s to be non-negative, but got "
                               << constant;
  }
  return true;
}

/// Finds dimensions of size one to drop from `full` so that the rest have the result's sizes and,
/// if asked, its strides. Of two that would serve, the first is kept.
std::vector<bool> findDroppedDims(MemRefType full, MemRefType result, bool matchStrides) {
  Layout from, to;
  if (matchStrides && !(from.read(full) && to.read(result)))
    return {};
  std::vector<bool> dropped;
  size_t kept = 0;
  for (size_t i = 0; i < full.getRank(); ++i) {
    const bool matches = kept < result.getRank() && full.getDimSize(i) == result.getDimSize(kept) &&
                         (!matchStrides || from.strides[i] == to.strides[kept]);
    if (!matches && full.getDimSize(i) != 1)
      return {};
    dropped.push_back(!matches);
    kept += matches ? 1 : 0;
  }
  return kept == result.getRank() ? dropped : std::vector<bool>();
}

MemRefType inferFullType(SubViewOp op) {
  return SubViewOp::inferResultType(cast<MemRefType>(op.operand("source").getType()),
                                    getConstants(op, 0), getConstants(op, 1), getConstants(op, 2));
}

bool verifyInBounds(SubViewOp op, MemRefType source) {
  for (size_t i = 0; i < source.getRank(); ++i) {
    const int64_t extent = source.getDimSize(i), offset = getConstants(op, 0)[i];
    const int64_t size = getConstants(op, 1)[i], stride = getConstants(op, 2)[i];
    if (extent == kDynamic || offset == kDynamic || size == 0)
      continue;
    if (offset >= extent)
      return op->emitError() << "offset " << i << " is out-of-bounds: " << offset
                             << " >= " << extent;
    const int64_t last = add(offset, multiply(add(size, -1), stride));
    if (last != kDynamic && last >= extent)
      return op->emitError() << "slice along dimension " << i << " runs out-of-bounds: " << last
                             << " >= " << extent;
  }
  return true;
}

} // namespace

bool CastOp::verify() const {
  const auto from = cast<BaseMemRefType>(operand("source").getType());
  const auto to = cast<BaseMemRefType>(result().getType());
  if (!haveCompatibleShapes(from, to) || !areCastCompatible(from, to))
    return op->emitOpError() << "operand type " << from << " and result type " << to
                             << " are cast incompatible";
  return true;
}

MemRefType SubViewOp::inferResultType(MemRefType source, List<int64_t> offsets, List<int64_t> sizes,
                                      List<int64_t> strides) {
  Layout layout;
  layout.read(source);
  for (size_t i = 0; i < source.getRank(); ++i) {
    layout.offset = add(layout.offset, multiply(offsets[i], layout.strides[i]));
    layout.strides[i] = multiply(layout.strides[i], strides[i]);
  }
  return layout.getType(sizes, source);
}

std::vector<bool> SubViewOp::getDroppedDims() const {
  return findDroppedDims(inferFullType(*this), getType(), /*matchStrides=*/true);
}

bool SubViewOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand source;
  return parser.parseOperand(source) && parseMixedList(parser, state, "static_offsets") &&
         parseMixedList(parser, state, "static_sizes") &&
         parseMixedList(parser, state, "static_strides") &&
         parseViewTypes(parser, state, source, "to");
}

void SubViewOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("source");
  printMixedList(printer, getMixedOffsets());
  printer << ' ';
  printMixedList(printer, getMixedSizes());
  printer << ' ';
  printMixedList(printer, getMixedStrides());
  printViewTypes(printer, op, "to");
}

bool SubViewOp::verify() const {
  const auto source = cast<MemRefType>(operand("source").getType());
  const MemRefType type = getType();
  if (!verifyLists(op, source.getRank(), source.getRank()))
    return false;
  if (source.getMemorySpace() != type.getMemorySpace())
    return op->emitError() << "different memory spaces specified for base memref type " << source
                           << " and subview memref type " << type;
  if (!isStrided(source))
    return op->emitError() << "base type " << source << " is not strided";
  if (type.getRank() > source.getRank())
    return op->emitError()
           << "expected result rank to be smaller or equal to the source rank, but got " << type;

  const MemRefType full = inferFullType(*this);
  const auto fail = [&](std::string_view part) -> bool {
    return op->emitError() << "expected result type to be " << full
                           << " or a rank-reduced version. (mismatch of result " << part
                           << "), but got " << type;
  };
  if (findDroppedDims(full, type, /*matchStrides=*/false).size() != source.getRank())
    return fail("sizes");
  if (type.getElementType() != source.getElementType())
    return op->emitError() << "expected result element type to be " << source.getElementType()
                           << ", but got " << type;
  Layout wanted, given;
  if (!wanted.read(full) || !given.read(type) || wanted.offset != given.offset ||
      getDroppedDims().size() != source.getRank())
    return fail("layout");
  return verifyInBounds(*this, source);
}

bool ReinterpretCastOp::parse(AsmParser &parser, OpState &state) {
  const auto parseList = [&](std::string_view before, std::string_view keyword,
                             std::string_view attribute) {
    return parser.expect(before) && parser.expect(keyword) && parser.expect(":") &&
           parseMixedList(parser, state, attribute);
  };
  UnresolvedOperand source;
  return parser.parseOperand(source) && parseList("to", "offset", "static_offsets") &&
         parseList(",", "sizes", "static_sizes") && parseList(",", "strides", "static_strides") &&
         parseViewTypes(parser, state, source, "to");
}

void ReinterpretCastOp::print(AsmPrinter &printer) const {
  printer << ' ' << operand("source") << " to offset: ";
  printMixedList(printer, getMixedOffsets());
  printer << ", sizes: ";
  printMixedList(printer, getMixedSizes());
  printer << ", strides: ";
  printMixedList(printer, getMixedStrides());
  printViewTypes(printer, op, "to");
}

bool ReinterpretCastOp::verify() const {
  const auto source = cast<BaseMemRefType>(operand("source").getType());
  const MemRefType type = getType();
  if (!verifyLists(op, 1, type.getRank()))
    return false;
  if (source.getMemorySpace() != type.getMemorySpace())
    return op->emitError() << "different memory spaces specified for source type " << source
                           << " and result memref type " << type;
  if (source.getElementType() != type.getElementType())
    return op->emitError() << "different element types specified for source type " << source
                           << " and result memref type " << type;

  Layout layout;
  layout.read(type);
  const List<int64_t> promised[] = {{&layout.offset, 1}, type.getShape(), layout.strides};
  for (const size_t list : {1, 0, 2}) {
    for (size_t i = 0; i < promised[list].size(); ++i) {
      const int64_t given = getConstants(op, list)[i];
      if (promised[list][i] != kDynamic && promised[list][i] != given)
        return op->emitError() << "expected result type with " << listNames[list] << " = "
                               << spell(given) << " instead of " << promised[list][i]
                               << (list == 0 ? "" : " in dim = " + std::to_string(i));
    }
  }
  return true;
}

bool TransposeOp::parse(AsmParser &parser, OpState &state) {
  UnresolvedOperand source;
  std::vector<std::string_view> dims;
  if (!parser.parseOperand(source) ||
      !parser.parseDelimited("(", ")", [&] { return parser.parseKeyword(dims.emplace_back()); }) ||
      !parser.expect("->"))
    return false;

  Context &context = parser.getContext();
  std::vector<AffineExpr> results;
  const bool parsed = parser.parseDelimited("(", ")", [&]() -> bool {
    const auto dim = std::ranges::find(dims, parser.peekKeyword());
    if (dim == dims.end())
      return parser.emitError() << "expected a permutation map";
    results.push_back(AffineExpr::getDim(context, static_cast<unsigned>(dim - dims.begin())));
    return parser.expect(*dim);
  });
  state.addAttribute("permutation",
                     AffineMap::get(context, static_cast<unsigned>(dims.size()), 0, results));
  return parsed && parseViewTypes(parser, state, source, "to");
}

void TransposeOp::print(AsmPrinter &printer) const {
  const auto permutation = attr<AffineMap>("permutation");
  printer << ' ' << operand("in") << " (";
  for (unsigned i = 0; i < permutation.getNumDims(); ++i)
    printer << (i == 0 ? "d" : ", d") << i;
  printer << ") -> (";
  for (unsigned i = 0; i < permutation.getNumDims(); ++i)
    printer << (i == 0 ? "d" : ", d") << permutation.getResult(i).getPosition();
  printer << ')';
  printViewTypes(printer, op, "to");
}

bool TransposeOp::verify() const {
  const auto permutation = attr<AffineMap>("permutation");
  const auto source = cast<MemRefType>(operand("in").getType());
  if (!permutation.isPermutation())
    return op->emitOpError() << "expected a permutation map";
  if (permutation.getNumDims() != source.getRank())
    return op->emitOpError() << "expected a permutation map of same rank as the input";

  Layout from, to, given;
  from.read(source);
  to.offset = from.offset;
  std::vector<int64_t> shape;
  for (const AffineExpr dim : permutation.getResults()) {
    shape.push_back(source.getDimSize(dim.getPosition()));
    to.strides.push_back(from.strides[dim.getPosition()]);
  }
  const auto type = cast<MemRefType>(result().getType());
  const MemRefType wanted = to.getType(shape, source);
  given.read(type);
  if (given.getType(type.getShape(), type) != wanted)
    return op->emitOpError() << "result type " << type
                             << " is not equivalent to the canonical transposed input type "
                             << canonicalizeStridedLayout(wanted);
  return true;
}

bool ViewOp::verify() const {
  const auto source = cast<MemRefType>(operand("source").getType());
  const auto type = cast<MemRefType>(result().getType());
  if (!hasIdentityLayout(source))
    return op->emitError() << "unsupported map for base memref type " << source;
  if (!hasIdentityLayout(type))
    return op->emitError() << "unsupported map for result memref type " << type;
  if (source.getMemorySpace() != type.getMemorySpace())
    return op->emitError() << "different memory spaces specified for base memref type " << source
                           << " and view memref type " << type;
  return verifyDynamicSizes(op, operands("sizes"));
}

} // namespace abies::memref
