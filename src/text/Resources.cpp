// `dense_resource<name>`, and the section at the end of a file that holds the data:
//
//   {-# dialect_resources: { builtin: { name: "0x04000000..." } } #-}
//
// The first four bytes of each string give its alignment.
#include "abies/ir/ShapedTypes.h"
#include "ir/ContextImpl.h"
#include "text/ShapedSyntax.h"

namespace abies {
namespace {

constexpr size_t kAlignmentBytes = 4;

void collectResources(Attribute attribute, HashSet<Term> &seen, std::vector<ResourceAttr> &found) {
  if (!attribute || !attribute.getStorage()->holdsRecursive || !seen.insert(attribute).second)
    return;
  if (const auto resource = dyn_cast<ResourceAttr>(attribute))
    found.push_back(resource);
  for (const Attribute inner : attribute.attributeParams())
    collectResources(inner, seen, found);
}

} // namespace

// The name may be in quotes.
bool Parser::parseResourceName(std::string &name) {
  if (token.is(TokenKind::String))
    return parseString(name);
  name = peekKeyword();
  if (name.empty())
    return complain("expected the name of a resource");
  advance();
  return true;
}

Attribute Parser::parseDenseResource(Type type) {
  const TextPosition start = getPosition();
  advance();
  std::string name;
  if (!expect("<") || !parseResourceName(name) || !expect(">") ||
      (!type && !(expect(":") && (type = parseType()))))
    return {};
  if (!isa<ShapedType>(type)) {
    emitError(start) << "`dense_resource` expected a shaped type";
    return {};
  }
  return DenseResourceElementsAttr::get(cast<ShapedType>(type),
                                        ResourceAttr::get(context, name, resourceScope));
}

bool Parser::parseResourceData(std::string_view name) {
  const TextPosition start = getPosition();
  std::string bytes;
  if (!token.is(TokenKind::String) || !decodeHex(decodeString(token.text, scratch), bytes) ||
      bytes.size() < kAlignmentBytes)
    return emitError(start)
           << "expected a hex string that starts with an alignment for the resource '" << name
           << "'";
  advance();
  return ResourceAttr::get(context, name, resourceScope).setBody(StringAttr::get(context, bytes)) ||
         emitError(start) << "the resource '" << name << "' is given twice, with other data";
}

bool Parser::parseFileMetadata() {
  const auto parseEntries = [&](FunctionRef<bool(const std::string &)> parseValue) {
    return parseDelimited('{', '}', [&] {
      std::string name;
      return parseResourceName(name) && expect(":") && parseValue(name);
    });
  };
  const auto parseSection = [&]() -> bool {
    const bool isOfDialects = acceptKeyword("dialect_resources");
    if (!isOfDialects && !acceptKeyword("external_resources"))
      return emitError() << "expected 'dialect_resources' or 'external_resources' in file metadata";
    return expect(":") && parseEntries([&](const std::string &owner) {
             // The rest, such as the pipeline of a crash reproducer, is for other tools.
             return parseEntries([&](const std::string &name) {
               return isOfDialects && owner == "builtin" ? parseResourceData(name)
                                                         : static_cast<bool>(parseAttribute());
             });
           });
  };
  const auto isAtEnd = [&] {
    return std::string_view(token.begin(), lexer.getText().end()).starts_with("#-}");
  };
  advance();
  if (!isAtEnd() && !parseCommaSeparated(parseSection))
    return false;
  if (!isAtEnd())
    return complain("expected '#-}' at the end of file metadata");
  resumeAt(token.begin() + std::string_view("#-}").size());
  return true;
}

void Printer::printResources(Operation *root) {
  if (!context->getImpl().hasResources)
    return;
  HashSet<Term> seen;
  std::vector<ResourceAttr> resources;
  root->walkPreOrder([&](Operation *op) {
    for (const Attribute property : op->getProperties())
      collectResources(property, seen, resources);
    collectResources(op->getDiscardableAttrs(), seen, resources);
    return true;
  });
  std::erase_if(resources, [&](ResourceAttr resource) {
    const std::optional<size_t> limit = options.elideResourcesAbove;
    const std::string_view quotes = "\"0x\"";
    return !resource.getBody() ||
           (limit && 2 * resource.getBody().textParam().size() + quotes.size() > *limit);
  });
  if (resources.empty())
    return;
  std::string_view separator = "\n{-#\n  dialect_resources: {\n    builtin: {\n      ";
  for (const ResourceAttr resource : resources) {
    *this << std::exchange(separator, ",\n      ");
    printKey(resource.getName());
    *this << ": ";
    printHex(*this, resource.getBody().textParam());
    flush();
  }
  *this << "\n    }\n  }\n#-}\n";
}

} // namespace abies
