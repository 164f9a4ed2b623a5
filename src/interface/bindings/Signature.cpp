#include "interface/bindings/Signature.h"

#include "flang/Names.h"

namespace abies::interface {
namespace {

using What = Declaration::What;
using enum HostData::Flag;

constexpr uint32_t kDeferred = Allocatable | Pointer;

bool isSupported(const DataType &type) {
  if (type.category == "real" || type.category == "complex")
    return type.kind == 4 || type.kind == 8;
  if (type.category == "integer" || type.category == "logical")
    return type.kind <= 8;
  return type.category == "character" && type.kind == 1;
}

std::string spell(const DataType &type) {
  if (type.kind > 0)
    return type.category + "(kind=" + std::to_string(type.kind) + ")";
  std::string_view name = type.record.empty() ? "*" : flang::getTypeName(type.record);
  name.remove_prefix(name.starts_with("__builtin_") ? std::string_view("__builtin_").size() : 0);
  return type.category + "(" + std::string(name) + ")";
}

bool hasAllExtents(const HostData &data) {
  return std::none_of(data.formulas.begin(), data.formulas.end() - 1,
                      [](const Formula &formula) { return formula.steps.empty(); });
}

/// Whether a string's length is neither passed with it nor one that the engine can find.
bool lacksLength(const HostData &data) {
  return data.isText() && data.type.length != "*" && data.type.length != ":" &&
         data.formulas.back().steps.empty();
}

/// A bound can read the arguments that are given, or all of them in a callback.
void addFormulas(const Declaration &declaration, List<HostData> all, bool isCallback,
                 HostData &data) {
  const auto findArgument = [&](std::string_view step, std::string_view name) {
    const auto found = std::ranges::find(all, name, &HostData::name);
    const bool isKnown = found != all.end() && !found->has(Optional | Procedure | kDeferred) &&
                         (found->has(Read) || (isCallback && found->has(Described)) ||
                          (step == "SIZE" && found->has(Described)));
    const bool fits =
        isKnown && (step != "VALUE" || (found->type.category == "integer" && found->rank == 0));
    return fits ? std::optional<size_t>(found - all.begin()) : std::nullopt;
  };
  data.formulas.clear();
  for (const Declaration::Bounds &bounds : declaration.shape)
    data.formulas.push_back(parseExtent(bounds, findArgument));
  if (data.has(AssumedSize))
    data.formulas.back() = {};
  data.formulas.push_back(data.isText() ? parseFormula(data.type.length, findArgument) : Formula());
}

/// `use` decides where there is no INTENT.
void addIntent(const Declaration &argument, bool mayBeWritten, HostData &data) {
  const bool isOut = argument.has("intent(out)");
  const bool isIn = argument.has("intent(in)") || argument.has("value");
  data.flags |= isOut ? 0u : Read;
  if (isOut || argument.has("intent(inout)") || (!isIn && mayBeWritten))
    data.flags |= Written;
}

void addKeeping(const ArgumentUse &use, HostData &data) {
  if (use.keeping == ArgumentUse::Keeping::None)
    return;
  data.flags |= Kept;
  data.flags |= use.keeping == ArgumentUse::Keeping::InOnePlace ? Replaces : 0u;
  data.flags |= use.isKeptGlobally ? Global : 0u;
}

/// Decides whether the caller must give an argument, and whether it comes back.
void chooseRole(bool isAbstract, HostData &data) {
  const bool isScalarValue = data.rank == 0 && !data.isObject();
  const bool canBeMade = data.has(kDeferred) || (hasAllExtents(data) && !isAbstract);
  if (!data.has(Read) && !canBeMade)
    data.flags |= Read;
  if (data.has(Written) && (!data.has(Read) || isScalarValue || data.has(kDeferred)))
    data.flags |= Returned;
  if (data.has(Read) && !data.has(Optional))
    data.flags |= Required;
}

/// An integer may be left out if an array that must be given has it as an extent.
void findExtents(std::vector<HostData> &all) {
  for (const HostData &array : all) {
    for (size_t dimension = 0; dimension < array.rank && array.has(Required); ++dimension) {
      const std::optional<size_t> index = array.formulas[dimension].getSimpleArgument();
      if (index && !all[*index].has(Written))
        all[*index].flags = (all[*index].flags & ~Required) | Extent;
    }
  }
}

} // namespace

std::vector<const HostData *> HostSignature::select(uint32_t any) const {
  std::vector<const HostData *> selected;
  for (const HostData &item : data)
    if (item.has(any))
      selected.push_back(&item);
  return selected;
}

std::string SignatureMaker::describeData(const Declaration &declaration, bool isBindC,
                                         HostData &data) const {
  const DataType &type = declaration.type;
  const std::string quoted = "'" + declaration.name + "'";
  const std::string_view last =
      declaration.shape.empty() ? "" : std::string_view(declaration.shape.back().upper);
  data.name = declaration.name;
  data.type = type;
  data.rank = declaration.shape.size();
  data.formulas.resize(data.rank + 1);
  constexpr std::pair<const char *, HostData::Flag> attributes[] = {{"optional", Optional},
                                                                    {"allocatable", Allocatable},
                                                                    {"pointer", Pointer},
                                                                    {"contiguous", Contiguous}};
  for (const auto &[attribute, flag] : attributes)
    data.flags |= declaration.has(attribute) ? flag : 0u;
  data.flags |= type.category == "class" ? Class : 0u;
  if (data.has(Class | kDeferred) || last == ":" || last == ".." || (isBindC && type.length == "*"))
    data.flags |= Described;
  data.flags |= data.has(Described) && last != ":" ? Contiguous : 0u;
  data.hasLength = data.isText() && !data.has(Described) && !isBindC;
  data.isByValue = declaration.has("value") && !data.has(Optional) && data.rank == 0 &&
                   (data.isNumber() || isBindC);

  if (declaration.what == What::Other)
    return "it has an alternate return";
  if (declaration.what == What::Procedure)
    return quoted + " is a procedure" + (data.has(Pointer) ? " pointer" : "");
  if (last == "..")
    return quoted + " has an assumed rank";
  const auto found = classes.find(type.record);
  if (found == classes.end() && !isSupported(type))
    return quoted + " is " + spell(type);
  data.classIndex = found == classes.end() ? 0 : found->second;
  if (declaration.has("value") && (data.isObject() || data.rank > 0))
    return quoted + " is an array or an object with VALUE";
  // Old code writes x(1) for x(*).
  const bool hasIntent = std::ranges::any_of(
      declaration.attributes, [](const std::string &name) { return name.starts_with("intent"); });
  if (last == "*" || (last == "1" && !hasIntent && declaration.symbol.empty() && !data.has(Result)))
    data.flags |= AssumedSize;
  return {};
}

HostSignature SignatureMaker::describeCallback(const Declaration &interface) const {
  HostSignature signature;
  std::vector<const Declaration *> sources;
  for (const auto *parts : {&interface.result, &interface.arguments}) {
    for (const Declaration &part : *parts) {
      HostData data = {.flags = parts == &interface.result ? Result | Written : 0u,
                       .position = sources.size()};
      std::string obstacle = describeData(part, interface.has("bind(c)"), data);
      if (!data.has(Result))
        addIntent(part, /*mayBeWritten=*/true, data);
      if (obstacle.empty() && data.has(kDeferred) && data.has(Written))
        obstacle = "'" + part.name + "' is an allocatable or a pointer that it may change";
      if (obstacle.empty() && data.has(Result) && !data.isNumber() && interface.has("bind(c)"))
        obstacle = "its BIND(C) result is not a number";
      if (!obstacle.empty())
        return {.obstacle = obstacle};
      // It returns its scalar outputs, and is given all else.
      if (!data.has(Result) && (data.has(Read) || data.rank > 0 || data.isObject()))
        data.flags |= Required;
      signature.data.push_back(std::move(data));
      sources.push_back(&part);
    }
  }
  for (size_t index = 0; index < sources.size(); ++index) {
    HostData &data = signature.data[index];
    addFormulas(*sources[index], signature.data, /*isCallback=*/true, data);
    if (!data.has(Described) && (!hasAllExtents(data) || (lacksLength(data) && !data.hasLength)))
      return {.obstacle = "the size of '" + data.name + "' is not known"};
  }
  return signature;
}

std::string SignatureMaker::describeDummyProcedure(const Declaration &dummy, const ArgumentUse &use,
                                                   HostData &data) const {
  data.name = dummy.name;
  data.flags |= Procedure | Read | (dummy.has("optional") ? Optional : 0u);
  data.formulas.resize(1);
  const DataType &result = dummy.result.empty() ? dummy.type : dummy.result[0].type;
  data.hasLength = result.category == "character" && !dummy.has("pointer");
  if (dummy.has("pointer"))
    return "'" + dummy.name + "' is a procedure pointer";
  if (data.hasLength)
    return "'" + dummy.name + "' is a function that returns a string";

  HostSignature callback = {.obstacle = "it has no interface, and no call shows one"};
  if (!dummy.hasImplicitInterface)
    callback = describeCallback(dummy);
  for (size_t next = 0;
       dummy.hasImplicitInterface && next < use.calls.size() && !callback.obstacle.empty(); ++next)
    callback = describeCallback(use.calls[next]);
  if (!callback.obstacle.empty())
    return "in the callback '" + dummy.name + "', " + callback.obstacle;
  data.callback = std::make_shared<HostSignature>(std::move(callback));
  addKeeping(use, data);
  return {};
}

HostSignature SignatureMaker::describeProcedure(const Declaration &procedure,
                                                const Declaration *binding,
                                                const std::string &record) const {
  if (procedure.hasImplicitInterface)
    return {.obstacle = "it has no interface"};
  const bool isBindC = procedure.has("bind(c)");
  std::vector<std::pair<HostData, const Declaration *>> all;
  for (const Declaration &result : procedure.result) {
    HostData data = {.flags = Result | Written | Returned, .position = 0};
    if (std::string obstacle = describeData(result, isBindC, data); !obstacle.empty())
      return {.obstacle = "its result " + obstacle};
    if (isBindC && !data.isNumber())
      return {.obstacle = "its BIND(C) result is not a number"};
    all.emplace_back(std::move(data), &result);
  }

  const size_t first = all.size();
  for (size_t index = 0; index < procedure.arguments.size(); ++index) {
    const Declaration &argument = procedure.arguments[index];
    const ArgumentUse use = usage.find(procedure, index);
    HostData data = {.position = first + index};
    const std::string obstacle = argument.what == What::Procedure
                                     ? describeDummyProcedure(argument, use, data)
                                     : describeData(argument, isBindC, data);
    if (!obstacle.empty() && !data.has(Optional))
      return {.obstacle = obstacle};
    if (!obstacle.empty()) {
      data = {.name = data.name,
              .type = {"integer", 4},
              .flags = Optional | Omitted | Read,
              .formulas = {{}},
              .position = data.position,
              .hasLength = data.hasLength};
    } else if (!data.has(Procedure)) {
      addIntent(argument, use.isWritten, data);
      if (argument.has("target") && !data.has(kDeferred))
        addKeeping(use, data);
      if (data.has(Kept) && data.rank == 0 && !data.isObject())
        return {.obstacle = "it goes on pointing to the scalar '" + data.name + "'"};
    }
    all.emplace_back(std::move(data), &argument);
    const bool isPassed =
        binding && !binding->has("nopass") &&
        (binding->passedArgument.empty() ? index == 0 : binding->passedArgument == argument.name);
    if (isPassed) {
      all.back().first.flags = (all.back().first.flags & ~Optional) | Read;
      std::rotate(all.begin() + static_cast<ptrdiff_t>(first), all.end() - 1, all.end());
    }
  }
  if (binding && binding->has("nopass")) {
    const HostData object = {.name = "SELF",
                             .type = {.category = "class", .record = record},
                             .flags = Read | Class | Described,
                             .classIndex = classes.at(record),
                             .formulas = {{}}};
    all.emplace(all.begin() + static_cast<ptrdiff_t>(first), object, nullptr);
  }

  HostSignature signature;
  for (const auto &[data, source] : all)
    signature.data.push_back(data);
  for (size_t index = 0; index < all.size(); ++index) {
    HostData &data = signature.data[index];
    if (all[index].second && !data.has(Procedure | Omitted))
      addFormulas(*all[index].second, signature.data, /*isCallback=*/false, data);
    if (lacksLength(data))
      return {.obstacle = "the length of '" + data.name + "' cannot be found before the call"};
    if (data.has(Result) && !data.has(kDeferred) && !hasAllExtents(data))
      return {.obstacle = "the shape of its result cannot be found before the call"};
  }
  for (HostData &data : signature.data)
    chooseRole(data.isObject() && library.records.at(data.type.record).isAbstract, data);
  findExtents(signature.data);
  return signature;
}

HostSignature SignatureMaker::describeVariable(const Declaration &variable) const {
  const bool isFixed = variable.what == What::Constant || variable.has("protected");
  HostData data = {.flags = isFixed ? Read : Read | Written};
  if (std::string obstacle = describeData(variable, false, data); !obstacle.empty())
    return {.obstacle = obstacle};
  if (isFixed && data.isObject())
    return {.obstacle = "it is an object that may not be changed"};
  data.flags &= ~AssumedSize;
  addFormulas(variable, {}, /*isCallback=*/false, data);
  if (!data.has(kDeferred) &&
      (!hasAllExtents(data) || (data.isText() && data.formulas.back().steps.empty())))
    return {.obstacle = "its size is not known"};
  return {{data}};
}

} // namespace abies::interface
