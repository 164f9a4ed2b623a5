// IR from text, and the diagnostics about it, for the tests of patterns, conversion and passes.
#pragma once

#include "abies/dialects/Arith.h"
#include "abies/dialects/ControlFlow.h"
#include "abies/dialects/Func.h"
#include "abies/ir/Analysis.h"
#include "abies/text/Text.h"

#include <gtest/gtest.h>

namespace abies {

class RewriteFixture : public testing::Test {
protected:
  RewriteFixture() {
    for (const Dialect *dialect : {&arith::dialect, &cf::dialect, &func::dialect})
      context.load(*dialect);
    context.allowUnregisteredDialects = true;
  }

  ModuleOp parse(const std::string &text) {
    const ModuleOp module = parseModule(context, text);
    EXPECT_TRUE(module) << getMessages();
    return module ? module : ModuleOp::create(context);
  }

  /// Names and layout do not matter.
  void expectIR(ModuleOp module, const std::string &expected) {
    ASSERT_TRUE(verify(module)) << getMessages();
    EXPECT_EQ(toString(module), toString(parse(expected)));
  }

  std::string getMessages() const {
    std::string text;
    for (const Message &message : handler.messages)
      text += (text.empty() ? "" : "\n") + message.text;
    return text;
  }

  Context context;
  DiagnosticHandler handler{context};
};

} // namespace abies
