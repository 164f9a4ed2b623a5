#include "conversion/fir/RuntimeCalls.h"

#include "support/Containers.h"
#include "target/c/Printer.h"

namespace abies::lowering {
namespace {

constexpr std::string_view runtimePrefix = "_FortranA";

/// One way to write the calls of a function. The first that fits is taken.
struct Form {
  /// Without the prefix.
  std::string_view function;
  /// A letter for each argument:
  ///   v  passed           c  passed as the address of something constant
  ///   0  must be zero     1  must be true     -  ignored
  ///   h  a flag of abies_handle               k  the key of a specifier of INQUIRE
  std::string_view arguments;
  std::string_view helper;
};

// clang-format off
constexpr Form forms[] = {
    {"AllocatableSetBounds", "vvvv", "abies_request_bounds"},
    {"AllocatableApplyMold", "vcv", "abies_request_mold"},
    {"AllocatableInitDerivedForAllocate", "vcv0", "abies_request_type"},
    {"AllocatableInitCharacterForAllocate", "vvvv0", "abies_request_length"},
    {"PointerSetBounds", "vvvv", "abies_request_pointer_bounds"},
    {"PointerApplyMold", "vcv", "abies_request_pointer_mold"},
    {"PointerNullifyDerived", "vcv0", "abies_request_pointer_type"},
    {"PointerNullifyCharacter", "vvvv0", "abies_request_pointer_length"},
    {"AllocatableAllocate", "v-0-cv0", "abies_allocate_default"},
    {"AllocatableAllocate", "v-1ccv0", "abies_try_allocate_default"},
    {"AllocatableAllocateSource", "vc0-cv", "abies_allocate_copy"},
    {"AllocatableAllocateSource", "vc1ccv", "abies_try_allocate_copy"},
    {"PointerAllocate", "v0-cv0", "abies_new_target"},
    {"PointerAllocate", "v1ccv0", "abies_try_new_target"},
    {"PointerAllocateSource", "vc0-cv", "abies_new_target_copy"},
    {"PointerAllocateSource", "vc1ccv", "abies_try_new_target_copy"},
    {"AllocatableDeallocate", "v0-cv", "abies_deallocate_value"},
    {"AllocatableDeallocate", "v1ccv", "abies_try_deallocate_value"},
    {"AllocatableDeallocatePolymorphic", "vc0-cv", "abies_deallocate_class"},
    {"AllocatableDeallocatePolymorphic", "vc1ccv", "abies_try_deallocate_class"},
    {"PointerDeallocate", "v0-cv", "abies_delete_target"},
    {"PointerDeallocate", "v1ccv", "abies_try_delete_target"},
    {"PointerDeallocatePolymorphic", "vc0-cv", "abies_delete_class_target"},
    {"PointerDeallocatePolymorphic", "vc1ccv", "abies_try_delete_class_target"},
    {"MoveAlloc", "vvc0-cv", "abies_move_alloc"},
    {"MoveAlloc", "vvc1ccv", "abies_try_move_alloc"},
    {"Initialize", "ccv", "abies_set_defaults"},
    {"Destroy", "c", "abies_destroy"},
    {"DestroyWithoutFinalization", "c", "abies_free_components"},
    {"Assign", "vccv", "abies_assign_value"},
    {"AssignPolymorphic", "vccv", "abies_assign_class"},
    {"AssignExplicitLengthCharacter", "vccv", "abies_assign_strings"},
    {"AssignTemporary", "vccv", "abies_assign_fresh"},
    {"PointerAssociate", "vc", "abies_point_to"},
    {"PointerAssociateLowerBounds", "vcc", "abies_point_with_bounds"},
    {"PointerAssociateRemapping", "vcccv", "abies_remap_pointer"},
    {"PointerIsAssociatedWith", "cc", "abies_is_associated_with"},
    {"Adjustl", "vccv", "abies_adjust_left"},
    {"Adjustr", "vccv", "abies_adjust_right"},
    {"Repeat", "vcvcv", "abies_repeat_text"},
    {"Index1", "cvcv0", "abies_index"},
    {"Index1", "cvcv1", "abies_index_back"},
    {"Index1", "cvcvv", "abies_index_either_way"},
    {"Scan1", "cvcv0", "abies_scan"},
    {"Scan1", "cvcv1", "abies_scan_back"},
    {"Scan1", "cvcvv", "abies_scan_either_way"},
    {"Verify1", "cvcv0", "abies_verify"},
    {"Verify1", "cvcv1", "abies_verify_back"},
    {"Verify1", "cvcvv", "abies_verify_either_way"},
    {"ProgramStart", "vc00", "abies_start_program"},
    {"ProgramEndStatement", "", "abies_end_program"},
    {"StopStatement", "v00", "abies_stop"},
    {"StopStatement", "v10", "abies_error_stop"},
    {"StopStatement", "vvv", "abies_stop_as"},
    {"StopStatementText", "cv00", "abies_stop_saying"},
    {"StopStatementText", "cv10", "abies_error_stop_saying"},
    {"StopStatementText", "cvvv", "abies_stop_saying_as"},

    {"ioBeginExternalFormattedOutput", "cv0vcv", "abies_write"},
    {"ioBeginExternalFormattedOutput", "--cvcv", "abies_write_with_array"},
    {"ioBeginExternalListOutput", "vcv", "abies_write_list"},
    {"ioBeginUnformattedOutput", "vcv", "abies_write_unformatted"},
    {"ioBeginInternalFormattedOutput", "vvcv000cv", "abies_write_string"},
    {"ioBeginInternalListOutput", "vv00cv", "abies_write_string_list"},
    {"ioBeginExternalFormattedInput", "cv0vcv", "abies_read"},
    {"ioBeginExternalFormattedInput", "--cvcv", "abies_read_with_array"},
    {"ioBeginExternalListInput", "vcv", "abies_read_list"},
    {"ioBeginUnformattedInput", "vcv", "abies_read_unformatted"},
    {"ioBeginInternalFormattedInput", "cvcv000cv", "abies_read_string"},
    {"ioBeginInternalListInput", "cv00cv", "abies_read_string_list"},
    {"ioBeginOpenUnit", "vcv", "abies_open"},
    {"ioBeginClose", "vcv", "abies_close"},
    {"ioBeginBackspace", "vcv", "abies_backspace"},
    {"ioBeginEndfile", "vcv", "abies_endfile"},
    {"ioBeginRewind", "vcv", "abies_rewind"},
    {"ioBeginFlush", "vcv", "abies_flush"},
    {"ioBeginInquireUnit", "vcv", "abies_inquire_unit"},
    {"ioBeginOpenNewUnit", "cv", "abies_open_new"},
    {"ioBeginInquireFile", "cvcv", "abies_inquire_file"},
    {"ioSetAccess", "vcv", "abies_specify_access"},
    {"ioSetAction", "vcv", "abies_specify_action"},
    {"ioSetAdvance", "vcv", "abies_specify_advance"},
    {"ioSetAsynchronous", "vcv", "abies_specify_asynchronous"},
    {"ioSetBlank", "vcv", "abies_specify_blank"},
    {"ioSetCarriagecontrol", "vcv", "abies_specify_carriagecontrol"},
    {"ioSetConvert", "vcv", "abies_specify_convert"},
    {"ioSetDecimal", "vcv", "abies_specify_decimal"},
    {"ioSetDelim", "vcv", "abies_specify_delim"},
    {"ioSetEncoding", "vcv", "abies_specify_encoding"},
    {"ioSetFile", "vcv", "abies_specify_file"},
    {"ioSetForm", "vcv", "abies_specify_form"},
    {"ioSetPad", "vcv", "abies_specify_pad"},
    {"ioSetPosition", "vcv", "abies_specify_position"},
    {"ioSetRound", "vcv", "abies_specify_round"},
    {"ioSetSign", "vcv", "abies_specify_sign"},
    {"ioSetStatus", "vcv", "abies_specify_status"},
    {"ioSetPos", "vv", "abies_specify_pos"},
    {"ioSetRec", "vv", "abies_specify_rec"},
    {"ioSetRecl", "vv", "abies_specify_recl"},
    {"ioEnableHandlers", "vhhhhh", "abies_handle"},
    {"ioOutputInteger8", "vv", "abies_output_i8"},
    {"ioOutputInteger16", "vv", "abies_output_i16"},
    {"ioOutputInteger32", "vv", "abies_output_i32"},
    {"ioOutputInteger64", "vv", "abies_output_i64"},
    {"ioOutputReal32", "vv", "abies_output_f32"},
    {"ioOutputComplex32", "vvv", "abies_output_complex4"},
    {"ioOutputReal64", "vv", "abies_output_f64"},
    {"ioOutputComplex64", "vvv", "abies_output_complex8"},
    {"ioOutputLogical", "vv", "abies_output_logical"},
    {"ioOutputAscii", "vcv", "abies_output_text"},
    {"ioOutputDescriptor", "vc", "abies_output"},
    {"ioInputInteger", "vvv", "abies_input_integer"},
    {"ioInputReal32", "vv", "abies_input_f32"},
    {"ioInputComplex32", "vv", "abies_input_complex4"},
    {"ioInputReal64", "vv", "abies_input_f64"},
    {"ioInputComplex64", "vv", "abies_input_complex8"},
    {"ioInputLogical", "vv", "abies_input_logical"},
    {"ioInputAscii", "vvv", "abies_input_text"},
    {"ioInputDescriptor", "vc", "abies_input"},
    {"ioInquireCharacter", "vkvv", "abies_inquire_text"},
    {"ioInquireLogical", "vkv", "abies_inquire_logical"},
    {"ioInquireInteger64", "vkvv", "abies_inquire_integer"},
    {"ioGetNewUnit", "vvv", "abies_get_newunit"},
    {"ioGetSize", "v", "abies_get_size"},
    {"ioGetIoMsg", "vvv", "abies_get_iomsg"},
    {"ioEndIoStatement", "v", "abies_end_io"},
};
// clang-format on

List<Form> findForms(std::string_view function) {
  static const HashMap<std::string_view, List<Form>> index = [] {
    HashMap<std::string_view, List<Form>> made;
    for (const Form &form : forms) {
      List<Form> &same = made[form.function];
      same = List<Form>(&form - same.size(), same.size() + 1);
    }
    return made;
  }();
  const auto found = index.find(function.substr(runtimePrefix.size()));
  return found == index.end() ? List<Form>() : found->second;
}

/// The name that abies_inquiry_key turns into this number, or empty.
std::string_view findSpecifier(std::optional<int64_t> key) {
  constexpr std::string_view names[] = {
      "ACCESS",      "ACTION",     "ASYNCHRONOUS", "BLANK",     "CARRIAGECONTROL",
      "CONVERT",     "DECIMAL",    "DELIM",        "DIRECT",    "ENCODING",
      "EXIST",       "FORM",       "FORMATTED",    "NAME",      "NAMED",
      "NEXTREC",     "NUMBER",     "OPENED",       "PAD",       "PENDING",
      "POS",         "POSITION",   "READ",         "READWRITE", "RECL",
      "ROUND",       "SEQUENTIAL", "SIGN",         "SIZE",      "STREAM",
      "UNFORMATTED", "WRITE"};
  for (const std::string_view name : names) {
    uint64_t number = 1;
    for (const char letter : name)
      number = 26 * number + static_cast<uint64_t>(letter - 'A');
    if (key == static_cast<int64_t>(number))
      return name;
  }
  return {};
}

bool fits(char letter, Value argument) {
  const auto literal = stripCasts(argument).getDefiningOp<emitc::LiteralOp>();
  switch (letter) {
  case '0':
    return constantOf(argument) == 0 || (literal && literal.getValue() == "NULL");
  case '1':
    return constantOf(argument) == 1;
  case 'h':
    return constantOf(argument).has_value();
  case 'k':
    return !findSpecifier(constantOf(argument)).empty();
  case 'c':
    return isa<emitc::PointerType>(argument.getType());
  default:
    return true;
  }
}

bool fitsAll(const Form &form, ValueRange arguments) {
  for (size_t index = 0; index < arguments.size(); ++index)
    if (!fits(form.arguments[index], arguments[index]))
      return false;
  return true;
}

SmallVector<Value> selectArguments(CBuilder &b, const Form &form, ValueRange arguments) {
  constexpr const char *conditions[] = {"IOSTAT", "ERR", "END", "EOR", "IOMSG"};
  const Type constant = emitc::PointerType::get(b.types.voidType, Qualifiers::Const);
  SmallVector<Value> kept;
  std::string flags;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const Value argument = arguments[index];
    const char letter = form.arguments[index];
    if (letter == 'v')
      kept.push_back(argument);
    else if (letter == 'c')
      kept.push_back(b.cast(argument, constant));
    else if (letter == 'k')
      kept.push_back(b.string(findSpecifier(constantOf(argument))));
    else if (letter == 'h' && constantOf(argument) != 0)
      flags +=
          (flags.empty() ? "ABIES_HAS_" : " | ABIES_HAS_") + std::string(conditions[index - 1]);
  }
  if (form.arguments.ends_with('h'))
    kept.push_back(b.literal(flags.empty() ? "0" : flags, b.types.i32));
  return kept;
}

} // namespace

Operation *callRuntimeHelper(CBuilder &b, std::string_view function, Type result,
                             ValueRange arguments) {
  const List<Form> known = function.starts_with(runtimePrefix) ? findForms(function) : List<Form>();
  if (known.empty() || known.front().arguments.size() != arguments.size())
    return nullptr;
  if (result && function.starts_with("_FortranAioBegin"))
    result = emitc::PointerType::get(b.opaque("abies_io"));
  // "abies.h" leaves these out, since stored EmitC has its own prototypes for the entry points.
  const Attribute include =
      b.text(function.starts_with("_FortranAio") ? "#include \"abies_input_output.h\""
                                                 : "#include \"abies_statements.h\"");
  const auto call = [&](std::string_view callee, ValueRange passed) {
    Operation *op = b.create<emitc::CallOpaqueOp>(List<Type>(&result, result ? 1 : 0), {passed},
                                                  {b.text(callee)});
    op->setAttr(c::kDefinitionAttr, include);
    return op;
  };
  for (const Form &form : known)
    if (fitsAll(form, arguments))
      return call(form.helper, selectArguments(b, form, arguments));
  return call(function, arguments);
}

void respellRuntimeCall(emitc::CallOp call) {
  const std::string_view function = call.getCallee().getValue();
  if (!function.starts_with(runtimePrefix))
    return;
  std::string name = "abies_rt_";
  bool followsSmall = false;
  for (const unsigned char letter : function.substr(runtimePrefix.size())) {
    name += followsSmall && std::isupper(letter) ? "_" : "";
    name += static_cast<char>(std::tolower(letter));
    followsSmall = !std::isupper(letter) && letter != '_';
  }
  Context &context = call->getContext();
  call->setAttr(c::kSpellingAttr, StringAttr::get(context, name));
  call->setAttr(c::kDefinitionAttr,
                StringAttr::get(context, "#define " + name + " " + std::string(function)));
}

} // namespace abies::lowering
