// Affine maps and integer sets.
#include "abies/ir/Affine.h"
#include "support/SmallVector.h"

namespace abies {
namespace {

List<Attribute> asAttributes(List<AffineExpr> exprs) { return {exprs.data(), exprs.size()}; }

std::string_view aliasMap(Term) { return "map"; }
std::string_view aliasSet(Term) { return "set"; }

} // namespace

constinit const TermDef AffineMap::def = {
    .name = "builtin.affine_map",
    .summary = "Affine functions of dimensions and symbols: `affine_map<(d0)[s0] -> (d0 + s0)>`.",
    .params = {{"numDims", ParamKind::Integer},
               {"numSymbols", ParamKind::Integer},
               {"results", ParamKind::AttributeList}},
    .aliasStem = aliasMap,
};

AffineMap AffineMap::get(Context &context, unsigned numDims, unsigned numSymbols,
                         List<AffineExpr> results) {
  return make(context, {.attributes = asAttributes(results), .integers = {numDims, numSymbols}});
}

AffineMap AffineMap::getMultiDimIdentityMap(Context &context, unsigned numDims) {
  SmallVector<AffineExpr> dims;
  for (unsigned position = 0; position < numDims; ++position)
    dims.push_back(AffineExpr::getDim(context, position));
  return get(context, numDims, 0, dims);
}

bool AffineMap::isIdentity() const {
  unsigned position = 0;
  for (const AffineExpr result : getResults())
    if (result.getKind() != AffineKind::Dim || result.getPosition() != position++)
      return false;
  return position == getNumDims();
}

bool AffineMap::isPermutation() const {
  SmallVector<bool> seen(getNumDims(), false);
  for (const AffineExpr result : getResults())
    if (result.getKind() != AffineKind::Dim || std::exchange(seen[result.getPosition()], true))
      return false;
  return getNumResults() == getNumDims();
}

AffineMap AffineMap::compose(AffineMap inner) const {
  assert(getNumDims() == inner.getNumResults());
  Context &context = getContext();
  SmallVector<AffineExpr> innerSymbols, dims, results;
  for (unsigned position = 0; position < inner.getNumSymbols(); ++position)
    innerSymbols.push_back(AffineExpr::getSymbol(context, getNumSymbols() + position));
  for (const AffineExpr result : inner.getResults())
    dims.push_back(result.replaceDimsAndSymbols({}, innerSymbols));
  for (const AffineExpr result : getResults())
    results.push_back(result.replaceDimsAndSymbols(dims, {}));
  return get(context, inner.getNumDims(), getNumSymbols() + inner.getNumSymbols(), results);
}

std::optional<std::vector<int64_t>> AffineMap::evaluate(List<int64_t> dims,
                                                        List<int64_t> symbols) const {
  std::vector<int64_t> values;
  for (const AffineExpr result : getResults()) {
    const std::optional<int64_t> value = result.evaluate(dims, symbols);
    if (!value)
      return std::nullopt;
    values.push_back(*value);
  }
  return values;
}

constinit const TermDef IntegerSet::def = {
    .name = "builtin.integer_set",
    .summary = "The points that meet affine constraints: `affine_set<(d0) : (d0 - 1 >= 0)>`.",
    .params = {{"numDims", ParamKind::Integer},
               {"numSymbols", ParamKind::Integer},
               {"constraints", ParamKind::AttributeList},
               {"equalities", ParamKind::IntegerList}},
    .aliasStem = aliasSet,
};

IntegerSet IntegerSet::get(Context &context, unsigned numDims, unsigned numSymbols,
                           List<AffineExpr> constraints, List<bool> equalities) {
  assert(constraints.size() == equalities.size());
  if (constraints.empty())
    return get(context, numDims, numSymbols, {AffineExpr::getConstant(context, 0)}, {true});
  std::vector<int64_t> integers = {numDims, numSymbols};
  integers.insert(integers.end(), equalities.begin(), equalities.end());
  return make(context, {.attributes = asAttributes(constraints), .integers = integers});
}

std::optional<bool> IntegerSet::contains(List<int64_t> dims, List<int64_t> symbols) const {
  for (size_t index = 0; index < getConstraints().size(); ++index) {
    const std::optional<int64_t> value = getConstraints()[index].evaluate(dims, symbols);
    if (!value)
      return std::nullopt;
    if (isEquality(index) ? *value != 0 : *value < 0)
      return false;
  }
  return true;
}

} // namespace abies
