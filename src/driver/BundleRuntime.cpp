// Works out which runtime files some C needs, without compiling it, as a linker would by symbols.
//
// The build lists what each runtime source defines and uses in runtime-symbols.txt. To that are
// added the definitions and names in the text itself, which cover code for other targets, and the
// names behind each macro and inline function of a public header.
//
// In the copies, each external function is marked ABIES_MERGED. So a program may hold any number of
// bundles: its linker keeps one of each function, and with it one table of I/O units.
#include "driver/Bundle.h"
#include "driver/Installation.h"

#include <map>
#include <set>

namespace abies::driver {
namespace {

/// Takes a name or one other character, passing over comments, literals and joined lines. Gives an
/// empty token at the end.
std::string_view takeToken(std::string_view &text) {
  const auto skipPast = [&](std::string_view end, size_t from) {
    const size_t found = text.find(end, from);
    text.remove_prefix(found == text.npos ? text.size() : found + end.size());
  };
  while (!text.empty()) {
    if (text.starts_with("/*")) {
      skipPast("*/", 2);
    } else if (text.starts_with("//")) {
      text.remove_prefix(std::min(text.find('\n'), text.size()));
    } else if (text.starts_with("\\\n")) {
      text.remove_prefix(2);
    } else if (text[0] == '"' || text[0] == '\'') {
      size_t end = 1;
      while (end < text.size() && text[end] != text[0] && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
      text.remove_prefix(std::min(end + 1, text.size()));
    } else if (text[0] == ' ') {
      text.remove_prefix(1);
    } else {
      break;
    }
  }
  const size_t length = std::find_if_not(text.begin(), text.end(), isNameCharacter) - text.begin();
  const std::string_view token = text.substr(0, std::max<size_t>(length, 1));
  text.remove_prefix(token.size());
  return token;
}

/// The name in an #include line, or empty.
std::string_view getIncludedName(std::string_view line) {
  const size_t start = line.find_first_of("\"<");
  if (!line.starts_with("#include") || start == line.npos)
    return {};
  return line.substr(start + 1, line.find_first_of("\">", start + 1) - start - 1);
}

/// A macro or a function, and the names in its body.
struct Definition {
  /// In a template, where a macro adds the kind, this is the name without it.
  std::string_view name;
  bool isExternal = false;
  Words names;
  /// Where a function's first line starts.
  const char *start = nullptr;
};

void takeDirective(std::string_view &text, std::vector<Definition> &definitions) {
  const bool isMacro = takeToken(text) == "define";
  if (isMacro)
    definitions.push_back({takeToken(text)});
  for (std::string_view token; !(token = takeToken(text)).empty() && token != "\n";) {
    if (isMacro && isNameCharacter(token[0]))
      definitions.back().names.emplace_back(token);
  }
}

/// Finds the definitions in every branch of the file's conditionals.
std::vector<Definition> findDefinitions(std::string_view text) {
  std::vector<Definition> definitions;
  Definition function = {.isExternal = true};
  const char *const begin = text.data();
  std::string_view previous, latestName;
  int braces = 0, parentheses = 0;
  for (std::string_view token; !(token = takeToken(text)).empty();) {
    if (token == "#") {
      takeDirective(text, definitions);
      continue;
    }
    const bool startsLine = token.data() == begin || token.data()[-1] == '\n';
    if (braces == 0 && startsLine && isNameCharacter(token[0]))
      function.start = token.data();
    if (braces > 0 || (token == "{" && previous == ")")) {
      braces += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
      if (isNameCharacter(token[0]))
        function.names.emplace_back(token);
      if (braces == 0)
        definitions.push_back(std::exchange(function, {.isExternal = true}));
    } else if (token == "static" || token == ";") {
      function.isExternal = token == ";";
    } else if (token == "(" && parentheses++ == 0) {
      function.name = latestName;
    } else if (token == ")") {
      --parentheses;
    }
    previous = token;
    latestName = isNameCharacter(token[0]) ? token : latestName;
  }
  return definitions;
}

std::string markMerged(std::string_view text) {
  std::string marked;
  for (const Definition &definition : findDefinitions(text)) {
    if (!definition.isExternal || !definition.start)
      continue;
    const auto before = static_cast<size_t>(definition.start - text.data());
    marked += std::string(text.substr(0, before)) + "ABIES_MERGED ";
    text.remove_prefix(before);
  }
  return marked + std::string(text);
}

/// Puts the line after the comment that opens the file.
std::string withFirstLine(std::string text, std::string_view line) {
  const size_t end = text.starts_with("/*") ? text.find("*/\n") : text.npos;
  return text.insert(end == text.npos ? 0 : end + 3, line);
}

bool isPublicName(std::string_view name) {
  return name.starts_with("abies_") || name.starts_with("_Fortran");
}

class RuntimeSelection {
public:
  bool loadSymbols() {
    const std::optional<std::string> table = read(getSharedFile("runtime-symbols.txt"));
    if (!table)
      return false;
    for (const std::string_view line : splitAt(*table, '\n')) {
      const std::vector<std::string_view> fields = splitAt(line, ' ');
      if (fields.size() == 3 && fields[1] == "defines")
        definers.emplace(fields[2], fields[0]);
      else if (fields.size() == 3)
        references[std::string(fields[0])].emplace_back(fields[2]);
    }
    for (const std::string &file : available) {
      const std::string text = readIfPossible(getRuntimeFolder() + "/" + file).value_or("");
      for (const Definition &definition : findDefinitions(text)) {
        const std::string name(definition.name);
        if (file.starts_with("include/") && file.ends_with(".inc"))
          addInstances(name, definition.names);
        else if (file.starts_with("include/"))
          append(references[name], definition.names);
        else if (file.ends_with(".c") && definition.isExternal && isPublicName(name))
          definers.emplace(name, file);
      }
    }
    return true;
  }

  /// A program's own GETARG or STAT takes the place of the runtime's.
  void leaveOutDefinedIn(std::string_view text) {
    for (const Definition &definition : findDefinitions(text))
      if (definition.isExternal && !isPublicName(definition.name))
        definers.erase(std::string(definition.name));
  }

  bool addUser(std::string_view text) {
    addIncludes(text, "include");
    // A COMMON block may have the name of such a procedure, but no parenthesis follows it.
    std::string_view previous;
    for (std::string_view token; !(token = takeToken(text)).empty(); previous = token) {
      if (token == "(")
        addName(previous);
      else if (!token.ends_with('_'))
        addName(token);
    }
    while (!pending.empty()) {
      const std::string file = std::move(pending.back());
      pending.pop_back();
      const std::optional<std::string> source = read(getRuntimeFolder() + "/" + file);
      if (!source)
        return false;
      const bool hasDefinitions = !file.starts_with("include/") && !file.ends_with(".h");
      std::string &copy = chosen[file];
      copy = addIncludes(hasDefinitions ? markMerged(*source) : *source, folderOf(file));
      if (file.ends_with(".c")) {
        copy = withFirstLine(copy, "#define ABIES_IN_BUNDLE\n");
        addNames(*source);
        addName(file);
      } else if (file == "include/abies_objects.h") {
        // These functions are for callers that the bundle does not hold.
        addNames(*source);
      }
    }
    return true;
  }

  /// The rewritten text of each file that is needed.
  std::map<std::string, std::string> chosen;

private:
  /// A function of a template may call any name in its body, as it stands or for its own kind.
  void addInstances(const std::string &stem, const Words &names) {
    const std::vector<Words> kinds = {{"4", "_f32"}, {"8", "_f64"}, {"10", "_f80"}, {"16", "_f128"},
                                      {"_i32"},      {"_i64"},      {"_i128"}};
    for (const Words &suffixes : kinds) {
      Words called = names;
      for (const std::string &name : names)
        for (const std::string &suffix : suffixes)
          if (isPublicName(name))
            called.push_back(name + suffix);
      for (const std::string &suffix : suffixes)
        append(references[stem + suffix], called);
    }
  }

  void addNames(std::string_view text) {
    for (std::string_view token; !(token = takeToken(text)).empty();)
      addName(token);
  }

  void addName(std::string_view name) {
    for (auto [definer, end] = definers.equal_range(name); definer != end; ++definer)
      addFile(definer->second);
    if (const auto found = references.find(name); found != references.end()) {
      const Words names = std::move(references.extract(found).mapped());
      for (const std::string &other : names)
        addName(other);
    }
  }

  void addFile(const std::string &file) {
    if (chosen.emplace(file, "").second)
      pending.push_back(file);
  }

  /// Returns the text with its includes rewritten for a flat folder.
  std::string addIncludes(std::string_view text, const std::string &folder) {
    std::string rewritten;
    for (const std::string_view line : splitAt(text, '\n')) {
      const std::string file = findIncluded(std::string(getIncludedName(line)), folder);
      if (!file.empty())
        addFile(file);
      rewritten += file.empty() ? std::string(line) : "#include \"" + getBundledName(file) + "\"";
      rewritten += '\n';
    }
    return rewritten;
  }

  std::string findIncluded(const std::string &name, const std::string &folder) const {
    if (name.empty())
      return "";
    for (const std::string &file : {folder + "/" + name, name, "include/" + name}) {
      if (contains(available, file))
        return file;
    }
    return "";
  }

  const Words available = listRuntimeFiles();
  std::multimap<std::string, std::string, std::less<>> definers;
  /// What a source file, macro or inline function refers to. An entry goes once it is followed.
  std::map<std::string, Words, std::less<>> references;
  Words pending;
};

} // namespace

std::string getBundledName(std::string_view runtimeFile) {
  const std::string part = folderOf(runtimeFile);
  return (part == "include" ? "" : "abies_" + part + "_") + fileNameOf(runtimeFile);
}

std::optional<std::vector<BundleFile>> collectRuntime(List<BundleFile> users) {
  RuntimeSelection selection;
  if (!selection.loadSymbols())
    return std::nullopt;
  for (const BundleFile &user : users)
    selection.leaveOutDefinedIn(user.text);
  for (const BundleFile &user : users) {
    if (!selection.addUser(user.text))
      return std::nullopt;
  }
  std::vector<BundleFile> files;
  for (auto &[file, text] : selection.chosen)
    files.push_back({getBundledName(file), std::move(text)});
  return files;
}

} // namespace abies::driver
