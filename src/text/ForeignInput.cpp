// The signatures of input that is not MLIR text, and the advice for each.
#include "text/ForeignInput.h"

namespace abies {
namespace {

/// Without a byte-order mark, UTF-16 shows as a zero beside each ASCII character.
bool looksLikeUtf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return true;
  const std::string_view head = bytes.substr(0, 16);
  for (size_t index = 1; index < head.size(); ++index)
    if ((head[index] == '\0') == (head[index - 1] == '\0'))
      return false;
  return head.size() >= 4;
}

} // namespace

std::string_view explainForeignBytes(std::string_view bytes) {
  if (bytes.starts_with("ML\xEFR"))
    return "the input is MLIR bytecode, and only text is read; convert it with "
           "'mlir-opt FILE -o TEXT', or with fir-opt if flang wrote it";
  if (looksLikeUtf16(bytes))
    return "the input is encoded as UTF-16; save it as UTF-8";
  if (bytes.find('\0') != std::string_view::npos)
    return "the input is binary data, not MLIR text: it holds a zero byte";
  return {};
}

std::string_view explainMissingDialect(std::string_view dialect) {
  if (dialect == "tosa")
    return "; lower it first: mlir-opt --pass-pipeline='builtin.module(func.func("
           "tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-"
           "tensor),"
           "one-shot-bufferize{bufferize-function-boundaries},buffer-deallocation-pipeline,"
           "convert-linalg-to-loops)'";
  if (dialect == "linalg" || dialect == "tensor" || dialect == "bufferization")
    return "; lower it first: mlir-opt --convert-elementwise-to-linalg "
           "--one-shot-bufferize=bufferize-function-boundaries --buffer-deallocation-pipeline "
           "--convert-linalg-to-loops";
  return {};
}

} // namespace abies
