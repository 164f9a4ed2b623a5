#include "driver/Plan.h"

#include "driver/FrontEnd.h"
#include "support/Files.h"

#include <cstring>
#include <map>
#include <sys/stat.h>
#include <unistd.h>

namespace abies::driver {
namespace {

/// Empty for a goal that has no file for each source.
std::string_view getOutputSuffix(Goal goal) {
  switch (goal) {
  case Goal::Interface:
    return ".interface.mlir";
  case Goal::Hlfir:
    return ".hlfir.mlir";
  case Goal::Fir:
    return ".fir";
  case Goal::EmitC:
    return ".emitc.mlir";
  case Goal::C:
    return ".c";
  case Goal::Assembly:
    return ".s";
  case Goal::Object:
    return ".o";
  default:
    return "";
  }
}

bool isUsedFor(InputKind kind, Goal goal) {
  switch (kind) {
  case InputKind::Fortran:
    return true;
  case InputKind::Mlir:
    return goal >= Goal::EmitC;
  case InputKind::C:
    return goal >= Goal::Bundle || goal == Goal::Preprocessed || goal == Goal::Dependencies;
  default:
    return goal == Goal::Program;
  }
}

bool checkInput(const Input &input, Goal goal) {
  struct stat status = {};
  if (stat(input.text.c_str(), &status) != 0 || access(input.text.c_str(), R_OK) != 0)
    return fail("cannot open input file '" + input.text + "': " + std::strerror(errno));
  if (!S_ISREG(status.st_mode))
    return fail("input '" + input.text + "' is not a regular file");
  if (isUsedFor(input.kind, goal))
    return true;
  if (input.kind == InputKind::LinkerFile)
    return fail("'" + input.text + "' has no known source suffix, and nothing is being linked");
  return fail("'" + input.text + "' is already past the requested form");
}

bool nameOutputs(const Options &options, Plan &plan) {
  const bool named = !options.output.empty();
  if (options.goal == Goal::Program)
    plan.output = named ? options.output : "a.out";
  if (options.goal == Goal::Header)
    plan.output = named ? options.output : stemOf(plan.units.front().getSource()) + ".h";

  const std::string suffix(getOutputSuffix(options.goal));
  if (suffix.empty() && options.goal != Goal::Preprocessed)
    return true;
  if (named && options.output != "-" && plan.units.size() > 1)
    return fail("'-o' names one file, but each of the " + std::to_string(plan.units.size()) +
                " sources makes its own");
  std::map<std::string, const Unit *> makers;
  for (Unit &unit : plan.units) {
    const std::string usual = suffix.empty() ? "-" : stemOf(unit.getSource()) + suffix;
    unit.output = named ? options.output : usual;
    const auto [maker, isNew] = makers.emplace(unit.output, &unit);
    if (!isNew && unit.output != "-")
      return fail("'" + maker->second->getSource() + "' and '" + unit.getSource() +
                  "' would both make '" + unit.output + "'");
  }
  return true;
}

bool checkOutputs(const Options &options, const Plan &plan) {
  Words inputs, outputs = {plan.output};
  for (const Input &input : options.inputs) {
    if (input.kind != InputKind::LinkerFlag)
      inputs.push_back(input.text);
  }
  for (const Unit &unit : plan.units) {
    append(inputs, unit.facts.included);
    outputs.push_back(unit.output);
    if (options.dependencies.enabled)
      outputs.push_back(getDependencyFile(options, plan, unit));
  }
  for (const std::string &output : outputs) {
    struct stat status = {};
    if (output.ends_with('/') || (stat(output.c_str(), &status) == 0 && S_ISDIR(status.st_mode)))
      return fail("output '" + output + "' is a folder");
    if (std::string error; !checkOutputIsNotInput(output, inputs, error))
      return fail(error);
  }
  // As in `abies -o *.f90`, where the program's name was forgotten.
  const Input likeOutput = {classifyFile(options.output), options.output};
  if (options.goal >= Goal::Object && likeOutput.isSource() && isFile(options.output))
    return fail("refusing to overwrite the source file '" + options.output + "'");
  return true;
}

} // namespace

std::optional<Plan> makePlan(const Options &options) {
  Plan plan;
  for (const Input &input : options.inputs) {
    if (input.kind != InputKind::LinkerFlag && !checkInput(input, options.goal))
      return std::nullopt;
    if (input.isSource())
      plan.units.push_back({.input = &input, .current = input.text});
  }
  const bool onlyLinks = options.goal == Goal::Program && !options.inputs.empty();
  if (plan.units.empty() && !onlyLinks) {
    fail("no input files; try 'abies --help'");
    return std::nullopt;
  }
  if (!scanFortran(options, plan.units) || !nameOutputs(options, plan) ||
      !checkOutputs(options, plan))
    return std::nullopt;
  return plan;
}

std::string getDependencyTarget(const Options &options, const Plan &plan, const Unit &unit) {
  const std::string &output = unit.output.empty() ? plan.output : unit.output;
  const bool hasNone = output.empty() || output == "-" || options.goal == Goal::Preprocessed;
  return hasNone ? stemOf(unit.getSource()) + ".o" : output;
}

std::string getDependencyFile(const Options &options, const Plan &plan, const Unit &unit) {
  if (!options.dependencies.file.empty())
    return options.dependencies.file;
  if (options.goal == Goal::Dependencies)
    return options.output.empty() ? "-" : options.output;
  const std::string target = getDependencyTarget(options, plan, unit);
  return target.substr(0, target.size() - suffixOf(target).size()) + ".d";
}

} // namespace abies::driver
