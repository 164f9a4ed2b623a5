// Writing messages, and finding the source lines that they quote.
#include "ir/ContextImpl.h"

#include "support/DiagnosticLog.h"

#include <cstdio>
#include <sys/stat.h>

namespace abies {
namespace {

/// A location may name any path, so only a regular file of a plausible size is read.
std::string readSourceFile(const std::string &path) {
  constexpr off_t largest = off_t{256} << 20;
  struct stat status;
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > largest)
    return {};
  std::FILE *file = std::fopen(path.c_str(), "rb");
  if (!file)
    return {};
  std::string contents(static_cast<size_t>(status.st_size), '\0');
  contents.resize(std::fread(contents.data(), 1, contents.size(), file));
  std::fclose(file);
  return contents;
}

void indexLines(SourceFile &file) {
  if (!file.hasText) {
    file.contents = readSourceFile(file.name);
    file.text = file.contents;
    file.hasText = true;
  }
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  file.lineStarts = {file.text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0};
  for (size_t end = 0; (end = file.text.find('\n', end)) != std::string_view::npos;)
    file.lineStarts.push_back(++end);
}

std::string_view nameOf(Severity severity) {
  constexpr std::string_view names[] = {"error", "warning", "note", "remark"};
  return names[static_cast<size_t>(severity)];
}

/// Lines of FIR run to 100 kB, so a long one is cut to the part around the column.
void appendQuote(std::string &text, std::string_view line, size_t column) {
  constexpr size_t window = 240;
  size_t caret = std::min(column > 0 ? column - 1 : 0, line.size());
  const size_t start = line.size() > window && caret > window / 2 ? caret - window / 2 : 0;
  std::string shown(start > 0 ? "..." : "");
  caret = caret - start + shown.size();
  shown += line.substr(start, window);
  if (line.size() - start > window)
    shown += "...";

  for (char &character : shown)
    if (static_cast<unsigned char>(character) < ' ' && character != '\t')
      character = '?';
  text += shown;
  text += '\n';
  for (const char character : std::string_view(shown).substr(0, caret))
    if ((character & 0xC0) != 0x80) // One space for each UTF-8 character.
      text += character == '\t' ? '\t' : ' ';
  text += "^\n";
}

} // namespace

uint32_t Context::internFile(std::string_view name) {
  const std::scoped_lock lock(impl->mutex);
  if (const auto found = impl->fileNumbers.find(name); found != impl->fileNumbers.end())
    return found->second;
  const auto number = static_cast<uint32_t>(impl->files.size());
  SourceFile &file = impl->files.emplace_back();
  file.name = name;
  impl->fileNumbers.emplace(file.name, number);
  return number;
}

std::string_view Context::getFileName(uint32_t file) const {
  const std::scoped_lock lock(impl->mutex);
  return impl->files[file].name;
}

void Context::setSourceText(std::string_view name, std::string_view text) {
  const uint32_t number = internFile(name);
  const std::scoped_lock lock(impl->mutex);
  SourceFile &file = impl->files[number];
  file.text = text;
  file.hasText = true;
  file.lineStarts.clear();
}

std::string Context::getSourceLine(std::string_view name, uint32_t line) {
  const uint32_t number = internFile(name);
  const std::scoped_lock lock(impl->mutex);
  SourceFile &file = impl->files[number];
  if (file.lineStarts.empty())
    indexLines(file);
  if (line == 0 || line > file.lineStarts.size())
    return {};
  std::string_view text = file.text.substr(file.lineStarts[line - 1]);
  text = text.substr(0, text.find('\n'));
  if (text.ends_with('\r'))
    text.remove_suffix(1);
  return std::string(text);
}

Diagnostic::~Diagnostic() {
  if (context)
    context->report(std::move(message));
}

Diagnostic &Diagnostic::attachNote(Location location) {
  message.notes.push_back({Severity::Note, location, {}, {}});
  return *this;
}

void Diagnostic::append(std::string_view text) {
  (message.notes.empty() ? message : message.notes.back()).text += text;
}

void Diagnostic::append(char character) { append(std::string_view(&character, 1)); }

void Diagnostic::append(Type type) {
  append('\'');
  append(type ? type.str() : "<<NULL TYPE>>");
  append('\'');
}

void Diagnostic::append(List<Type> types) {
  std::string_view separator;
  for (const Type type : types) {
    append(std::exchange(separator, ", "));
    append(type);
  }
}

void Diagnostic::append(Attribute attribute) {
  append(attribute ? attribute.str() : "<<NULL ATTRIBUTE>>");
}

void reportMisuse(std::string_view message) {
  logDiagnostic(message);
  std::fprintf(stderr, "error: %s\n", std::string(message).c_str());
  std::abort();
}

std::string render(Context &context, const Message &message) {
  std::string text;
  const FilePosition position = message.location.getPosition(context);
  if (position) {
    text += position.file;
    text += ':' + std::to_string(position.line) + ':' + std::to_string(position.column) + ": ";
  }
  text += nameOf(message.severity);
  text += ": " + message.text + '\n';
  if (position) {
    const std::string line = context.getSourceLine(position.file, position.line);
    if (!line.empty())
      appendQuote(text, line, position.column);
  }
  for (const Message &note : message.notes)
    text += render(context, note);
  return text;
}

} // namespace abies
