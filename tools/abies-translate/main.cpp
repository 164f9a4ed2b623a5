// abies-translate: the counterpart of mlir-translate.
#include "../Registry.h"
#include "rewrite/tool/Tool.h"
#include "target/c/Printer.h"
#include "target/cpp/EmitCpp.h"

using namespace abies;

int main(int argc, char **argv) {
  Tool tool(argc, argv, "Translates EmitC in MLIR's text format to C or C++.");
  bool toCpp = false;
  CppOptions options;
  tool.addSwitch("mlir-to-cpp", "Translate to C or C++.", toCpp);
  tool.addSwitch("declare-variables-at-top",
                 "Declare a function's variables before its first statement.",
                 options.declareVariablesAtTop);
  tool.addString("file-id", "ID", "Emit the emitc.file operations that have this id.",
                 options.fileId);
  tool.outputSeparator = "\n";
  if (const std::optional<int> status = tool.parseCommandLine())
    return *status;
  if (!toCpp) {
    tool.fail("no translation was chosen: give --mlir-to-cpp");
    return 1;
  }

  return tool.run(allDialects, [&](ModuleOp module, OutputFile &output) {
    std::string text;
    const bool isC11 = static_cast<bool>(module->getAttr(emitc::kC11Attr));
    if (isC11 ? !c::printModule(module, {}, text) : !emitCpp(module, options, text))
      return false;
    output.write(text);
    return true;
  });
}
