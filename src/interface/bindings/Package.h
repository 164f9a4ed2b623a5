// What a library looks like from Python or JavaScript: its namespaces, classes, functions and
// variables. The writers for each language, and that of the engine's tables, read this.
#pragma once

#include "abies/conversion/Translation.h"
#include "interface/bindings/Signature.h"

namespace abies::interface {

/// Functions and variables are numbered whether or not they can be used, so that the numbers are
/// the same on every target.
struct Package {
  struct Procedure {
    std::string name;
    HostSignature signature;
    /// Its name in C, or empty for a binding.
    std::string symbol;
    size_t slot = 0;
  };
  struct Function {
    std::string name;
    std::vector<size_t> procedures;
  };
  struct Variable {
    /// Nothing if it cannot be used.
    std::optional<HostData> data;
    /// Its name in C, or empty for a component.
    std::string symbol;
  };
  struct Member {
    enum class What : uint8_t { Function, Variable, Class };
    What what;
    std::string name;
    /// Among the functions, the variables or the classes.
    size_t index;
    std::string documentation;
  };
  struct Namespace {
    std::string name, documentation;
    std::vector<Member> members;
  };
  struct Class : Namespace {
    std::string module;
    /// The name in C of its description.
    std::string symbol;
    /// A parent comes before its children.
    std::optional<size_t> parent, constructor;
    std::vector<size_t> components;
    bool isAbstract = false;
  };

  /// Whether arrays of numbers cross the interface.
  bool hasArrays() const;

  std::vector<Procedure> procedures;
  std::vector<Function> functions;
  std::vector<Variable> variables;
  std::vector<Class> classes;
  std::vector<Namespace> modules;
  /// The external procedures.
  Namespace top;
  /// One line for each public thing that is left out, with its place and the reason.
  std::vector<std::string> omissions;
};

/// `modules` are from lowerToEmitC.
Package describePackage(const Library &library, const Usage &usage, Context &context,
                        List<ModuleOp> modules, const TranslationOptions &options);

/// The C file that describes the package to the engine. It includes the library's header.
std::string writeTables(const Package &package, std::string_view header);

/// A file of a package, by its path within the bundle.
struct PackageFile {
  std::string name, text;
};

/// UTF-8 with no control characters but line ends. Bytes that are not UTF-8 count as Latin-1.
std::string toPlainText(std::string_view text);
/// That, as a string literal of JSON or JavaScript.
std::string quoteJson(std::string_view text);
std::string join(List<std::string> items, std::string_view separator = ", ");
/// Adds an underscore to a name that is among the blank-separated `keywords`.
std::string avoidKeyword(std::string name, std::string_view keywords);

} // namespace abies::interface
