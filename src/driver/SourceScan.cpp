#include "driver/SourceScan.h"

#include <map>

namespace abies::driver {
namespace {

constexpr std::string_view intrinsicModules[] = {
    "iso_c_binding", "iso_fortran_env", "ieee_arithmetic", "ieee_exceptions", "ieee_features"};

bool consume(std::string_view &text, std::string_view start) {
  if (!text.starts_with(start))
    return false;
  text.remove_prefix(start.size());
  return true;
}

std::string takeName(std::string_view &text) {
  const auto end = std::find_if_not(text.begin(), text.end(), isNameCharacter);
  std::string name(text.begin(), end);
  text.remove_prefix(name.size());
  return name;
}

std::string_view skipBlanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\r"), text.size()));
}

void addOnce(Words &words, const std::string &word) {
  if (!word.empty() && !contains(words, word))
    words.push_back(word);
}

/// Gathers statements without their blanks, comments and strings, which makes both forms alike.
class Scanner {
public:
  Scanner(bool fixedForm, const Words &includeFolders)
      : fixedForm(fixedForm), includeFolders(includeFolders) {}

  void scanFile(const std::string &path, std::string_view text) {
    consume(text, "\xEF\xBB\xBF");
    for (const std::string_view line : splitAt(text, '\n')) {
      const std::string_view code = skipBlanks(line);
      if (code.empty() || scanInclude(path, code) || line.starts_with('#'))
        continue;
      if (fixedForm)
        scanFixedLine(line);
      else if (!code.starts_with('!') && !code.starts_with('#'))
        scanFreeLine(code);
    }
    endStatement();
  }

  SourceFacts facts;

private:
  bool scanInclude(const std::string &includer, std::string_view line) {
    if (consume(line, "#"))
      line = skipBlanks(line);
    if (toLower(takeName(line)) != "include")
      return false;
    line = skipBlanks(line);
    if (line.empty() || !contains(std::string_view("'\"<"), line[0]))
      return false;
    const size_t end = line.find(line[0] == '<' ? '>' : line[0], 1);
    include(includer, std::string(line.substr(1, end - 1)));
    return true;
  }

  void include(const std::string &includer, const std::string &name) {
    Words folders = {folderOf(includer), "."};
    append(folders, includeFolders);
    for (const std::string &folder : folders) {
      const std::string path = name.starts_with('/') || folder == "." ? name : folder + "/" + name;
      const std::optional<std::string> text = readIfPossible(path);
      if (!text)
        continue;
      if (const std::string identity = resolve(path); !contains(visited, identity)) {
        visited.push_back(identity);
        facts.included.push_back(path);
        endStatement();
        scanFile(path, *text);
      }
      return;
    }
  }

  void scanFixedLine(std::string_view line) {
    constexpr size_t kMarkColumn = 5, kFieldWidth = 66;
    const size_t first = line.size() - skipBlanks(line).size();
    if (contains(std::string_view("cC*"), line[0]) || (line[first] == '!' && first != kMarkColumn))
      return;
    size_t start = kMarkColumn + 1;
    bool continues = first == kMarkColumn && line[first] != '0';
    if (const size_t tab = line.find('\t'); tab <= kMarkColumn) {
      continues = tab + 1 < line.size() && line[tab + 1] >= '1' && line[tab + 1] <= '9';
      start = tab + (continues ? 2 : 1);
    }
    if (!continues)
      endStatement();
    scanCode(line.substr(std::min(start, line.size()), kFieldWidth));
  }

  void scanFreeLine(std::string_view line) {
    consume(line, "&");
    scanCode(line);
    if (statement.ends_with('&'))
      statement.pop_back();
    else
      endStatement();
  }

  void scanCode(std::string_view code) {
    for (const char character : code) {
      if (quote)
        quote = character == quote ? '\0' : quote;
      else if (character == '"' || character == '\'')
        quote = character;
      else if (character == '!')
        break;
      else if (character == ';')
        endStatement();
      else if (character > ' ')
        statement += character;
    }
    if (quote && !fixedForm)
      statement += '&';
  }

  void endStatement() {
    const std::string lower = toLower(statement);
    statement.clear();
    quote = 0;
    std::string_view rest = lower;
    if (consume(rest, "module")) {
      // MODULE PROCEDURE X passes for a module that nothing uses, which does no harm.
      const std::string name = takeName(rest);
      if (rest.empty())
        addOnce(facts.defined, name);
    } else if (consume(rest, "submodule(")) {
      const std::string ancestor = takeName(rest);
      const std::string parent = consume(rest, ":") ? ancestor + "-" + takeName(rest) : ancestor;
      if (consume(rest, ")") && !rest.empty() && isNameCharacter(rest[0])) {
        addOnce(facts.used, parent);
        addOnce(facts.defined, ancestor + "-" + takeName(rest));
      }
    } else if (consume(rest, "use")) {
      consume(rest, ",non_intrinsic");
      consume(rest, "::");
      const std::string name = takeName(rest);
      if (rest.empty() || rest.starts_with(','))
        addOnce(facts.used, name);
    } else {
      scanProcedure(rest);
    }
  }

  void scanProcedure(std::string_view text) {
    if (text.find('=') == text.npos &&
        (text.starts_with("interface") || text == "abstractinterface"))
      ++interfaceDepth;
    else if (text.starts_with("endinterface"))
      --interfaceDepth;
    for (const std::string_view keyword : {"subroutine", "function"}) {
      if (const size_t at = text.find(keyword);
          at != text.npos && interfaceDepth <= 0 && !text.starts_with("end")) {
        std::string_view rest = text.substr(at + keyword.size());
        facts.procedures.push_back(takeName(rest));
      }
    }
  }

  const bool fixedForm;
  const Words &includeFolders;
  Words visited;
  std::string statement;
  char quote = 0;
  int interfaceDepth = 0;
};

using Graph = std::vector<std::vector<size_t>>;

/// Drops the edges that close a cycle, which only a false USE or an invalid program can make.
void breakCycles(Graph &graph) {
  enum class State : uint8_t { New, Open, Closed };
  std::vector<State> states(graph.size(), State::New);
  const auto visit = [&](const auto &self, size_t node) -> void {
    states[node] = State::Open;
    std::erase_if(graph[node], [&](size_t other) { return states[other] == State::Open; });
    for (const size_t other : graph[node]) {
      if (states[other] == State::New)
        self(self, other);
    }
    states[node] = State::Closed;
  };
  // From the last file back, so that the edges that stay agree with the command line's order.
  for (size_t node = graph.size(); node-- > 0;) {
    if (states[node] == State::New)
      visit(visit, node);
  }
}

Graph orderAsGiven(size_t count) {
  Graph graph(count);
  for (size_t index = 1; index < count; ++index)
    graph[index] = {index - 1};
  return graph;
}

} // namespace

SourceFacts scanSource(const std::string &path, std::string_view text, bool fixedForm,
                       const Words &includeFolders) {
  Scanner scanner(fixedForm, includeFolders);
  scanner.scanFile(path, text);
  scanner.facts.isFixedForm = fixedForm;
  return std::move(scanner.facts);
}

Graph orderByModules(List<SourceFacts> sources) {
  std::map<std::string, std::vector<size_t>> definers;
  for (size_t index = 0; index < sources.size(); ++index) {
    for (const std::string &name : sources[index].defined)
      definers[name].push_back(index);
  }

  Graph graph(sources.size());
  std::vector<bool> hasUnknownUse(sources.size());
  for (size_t index = 0; index < sources.size(); ++index) {
    for (const std::string &name : sources[index].used) {
      const auto found = definers.find(name);
      if (found == definers.end())
        hasUnknownUse[index] = hasUnknownUse[index] || !contains(intrinsicModules, name);
      else if (found->second.size() > 1)
        return orderAsGiven(sources.size());
      else
        graph[index].push_back(found->second.front());
    }
  }
  breakCycles(graph);

  // A name that no file defines may be a macro, so its user waits for the modules before it on the
  // command line, unless that would put them after something they need.
  const auto needsNothingFrom = [&](size_t start, size_t first) {
    std::vector<size_t> pending = {start};
    std::vector<bool> seen(graph.size());
    while (!pending.empty() && pending.back() < first) {
      const size_t node = pending.back();
      pending.pop_back();
      if (!seen[node])
        pending.insert(pending.end(), graph[node].begin(), graph[node].end());
      seen[node] = true;
    }
    return pending.empty();
  };
  std::vector<size_t> earlierModules;
  for (size_t index = 0; index < sources.size(); ++index) {
    if (hasUnknownUse[index])
      graph[index].insert(graph[index].end(), earlierModules.begin(), earlierModules.end());
    if (!sources[index].defined.empty() && needsNothingFrom(index, index + 1))
      earlierModules.push_back(index);
  }
  return graph;
}

} // namespace abies::driver
