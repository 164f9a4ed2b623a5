// The syntax of the builtin types and attributes that have shapes or affine expressions.
#pragma once

#include "text/Parser.h"
#include "text/Printer.h"

namespace abies {

// Each of these starts with its keyword as the current token.
Type parseVectorType(Parser &parser);
Type parseTensorType(Parser &parser);
Type parseMemRefType(Parser &parser);
/// If `type` is given, no `: type` follows.
Attribute parseDenseElementsAttr(Parser &parser, Type type);
Attribute parseSparseElementsAttr(Parser &parser, Type type);
Attribute parseDenseArrayAttr(Parser &parser);
Attribute parseAffineMapAttr(Parser &parser);
Attribute parseAffineSetAttr(Parser &parser);
Attribute parseStridedLayoutAttr(Parser &parser);

// These print any of the above, and return false, having printed nothing, for another kind.
bool printShapedType(Printer &printer, Type type);
/// The caller has already looked for an alias, and adds `: type` if getAttributeType gives one.
bool printShapedAttribute(Printer &printer, Attribute attribute);

// Parts of the above.
/// `(d0)[s0] -> (results)`, without `affine_map<>`.
Attribute parseBareAffineMap(Parser &parser);
/// `0x` and two digits for each byte. The printer adds quotes.
bool decodeHex(std::string_view digits, std::string &bytes);
void printHex(Printer &printer, std::string_view bytes);
bool printAffineAttribute(Printer &printer, Attribute attribute);
bool printElementsAttribute(Printer &printer, Attribute attribute);

} // namespace abies
