// The syntax and the rule of lists that mix constants and values.
#pragma once

#include "abies/dialects/MixedValues.h"
#include "abies/ir/Syntax.h"

namespace abies {

/// `[%a, 4]`. Appends the values as an operand group, and sets the attribute to the constants.
bool parseMixedList(AsmParser &parser, OpState &state, std::string_view attribute,
                    std::string_view brackets = "[]");
void printMixedList(AsmPrinter &printer, const MixedValues &list, std::string_view brackets = "[]");
bool verifyMixedList(Operation *op, DenseArrayAttr constants, ValueRange values);

} // namespace abies
