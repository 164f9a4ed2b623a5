// The names of flang's warnings. It refuses any other -W flag, and builds pass many of gfortran's.
#include "driver/Flags.h"

namespace abies::driver {
namespace {

constexpr std::string_view names =
    "abbreviated-edit-descriptor actual-integer-converted-to-smaller-kind additional-formats "
    "additional-intrinsics allocate-to-other-length alternative-ne anonymous-parents "
    "arithmetic-if assign assigned-goto assumed-rank-passed-to-non-assumed-rank "
    "automatic-in-main-program backslash-escapes bad-branch-target bad-value-in-dead-code "
    "benign-name-clash benign-redundancy big-int-literals bind-c-char-length binding-as-procedure "
    "bounds boz-as-default-integer boz-extensions branch-into-construct byte carriagecontrol "
    "case-overflow character-interoperability classic-c-comments coarray common-block-padding "
    "compatible-declarations-from-distinct-modules complex-constructor constant-is-contiguous "
    "contiguous-ok-for-seq-association convert cray-pointer cruft-after-ampersand cuda "
    "cuda-managed cuda-unified cuda-usage cuda-warp-match-function data-length "
    "data-stmt-extensions dec-structures default-save defined-operator-args dispose "
    "distinct-array-constructor-lengths distinct-common-sizes distinguishable-specifics "
    "do-concurrent-offload double-complex empty-bind-c-derived-type empty-case "
    "empty-sequence-type empty-source-file empty-statement equivalence-non-default-numeric "
    "equivalence-numeric-with-character equivalence-same-non-sequence execution-part-namelist "
    "exponent-matching-kind-param external-interface-mismatch external-name-conflict "
    "f202-x-allocatable-breaking-change file-name final "
    "fixed-form-continuation-with-column1-ampersand folding-avoids-runtime-crash "
    "folding-exception folding-failure folding-limit folding-value-checks "
    "forward-ref-explicit-type-dummy forward-ref-implicit-none forward-ref-implicit-none-data "
    "hollerith hollerith-or-character-as-boz hollerith-polymorphic homonymous-result "
    "homonymous-specific host-associated-intent-out-in-spec-expr ignore-irrelevant-attributes "
    "ignore-tkr-usage ignored-directive ignored-intrinsic-function-type implicit-interface-actual "
    "implicit-none-external implicit-none-type-always implicit-none-type-never implicit-shared "
    "implied-do-index-scope inaccessible-deferred-override incompatible-implicit-interfaces "
    "index-var-redefinition indistinguishable-specifics init-blank-common interoperability "
    "intrinsic-as-specific io-list-leading-comma known-bad-implicit-interface list-directed-size "
    "logical-abbreviations logical-integer-assignment logical-vs-c-bool long-names "
    "misc-source-extensions misc-use-extensions mismatching-dummy-procedure missing-colons "
    "non-bind-c-interoperability non-character-format non-sequence-cray-pointee "
    "non-target-passed-to-target non-volatile-pointer-to-volatile nopass-scalar-base "
    "null-actual-for-allocatable null-actual-for-default-intent-allocatable "
    "null-mold-allocatable-component-value odd-index-variable-restrictions old-debug-lines "
    "old-label-do-end-statements old-style-parameter omit-function-dummies open-acc "
    "open-acc-usage open-access-append open-mp open-mp-usage optional-free-form-space "
    "optional-must-be-present pause percent-loc percent-ref-and-val "
    "pointer-component-transfer-arg pointer-in-seq-type pointer-pass-object "
    "pointer-to-possible-noncontiguous pointer-to-undefinable "
    "polymorphic-actual-allocatable-or-pointer-to-monomorphic-dummy polymorphic-transfer-arg "
    "portability ppc-vector preprocessing previous-scalar-use print-cptr print-namelist "
    "proc-dummy-arg-shapes proc-pointer-compatibility program-parentheses program-return "
    "punctuation-in-names quad-precision real-constant-widening real-do-controls "
    "redeclared-inaccessible-component redundant-attribute redundant-contiguous "
    "relaxed-intent-in-checking relaxed-pure-dummy save-big-main-program-variables "
    "save-main-program saved-local-in-spec-expr scanning short-array-actual "
    "short-character-actual signed-complex-literal signed-mult-operand slash-initialization "
    "star-kind statement-function-extensions subroutine-and-function-specifics "
    "subscripted-empty-array transfer-boz transfer-size-presence triplet-in-array-constructor "
    "undefinable-asynchronous-or-volatile-actual undefined-function-result unsigned "
    "unsigned-literal-truncation unused-forall-index unused-variable "
    "use-association-into-same-name-subprogram use-generic-intrinsic-when-specific-doesnt-match "
    "used-undefined-variable useless-iomsg vector-subscript-finalization void-mold "
    "volatile-or-asynchronous-temporary xor-operator zero-do-step";

} // namespace

bool isFlangWarning(std::string_view name) {
  if (name.starts_with("no-"))
    name.remove_prefix(3);
  return contains(splitAt(names, ' '), name);
}

} // namespace abies::driver
