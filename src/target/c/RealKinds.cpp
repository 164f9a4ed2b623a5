#include "target/c/RealKinds.h"

#include "abies/dialects/EmitCTypes.h"

namespace abies::c {

const RealKind *findRealKind(FloatKind format) {
  const RealKind *found = std::ranges::find(realKinds, format, &RealKind::format);
  return found == std::end(realKinds) ? nullptr : found;
}

const RealKind *findRealKind(Type type) {
  if (const auto real = dyn_cast<FloatType>(type))
    return findRealKind(real.getKind());
  if (!isa<emitc::OpaqueType>(type) || type.textParam().empty())
    return nullptr;
  const RealKind *found = std::ranges::find(realKinds, type.textParam(), &RealKind::typeName);
  return found == std::end(realKinds) ? nullptr : found;
}

Type getRealType(Context &context, const RealKind &kind) {
  if (kind.typeName.empty())
    return FloatType::get(context, kind.format);
  return emitc::OpaqueType::get(context, kind.typeName);
}

} // namespace abies::c
