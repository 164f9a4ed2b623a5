// The attributes by which passes tell the lowering what they have found.
#pragma once

#include <string_view>

namespace abies {

/// On a fir.do_loop: the name for its counter.
inline constexpr std::string_view kCounterNameAttr = "abies.counter";
/// On a loop: the name for what it carries. An index that it carries is where that was found.
inline constexpr std::string_view kCarriedNameAttr = "abies.carried";
/// On a fir.do_loop: no iteration touches an element that another one writes.
inline constexpr std::string_view kIndependentAttr = "abies.independent";
/// On a fir.convert to a narrower integer that loses nothing.
inline constexpr std::string_view kExactAttr = "abies.exact";
/// On a fir.array_coor of a descriptor: the elements along its first dimension are adjacent.
inline constexpr std::string_view kUnitStrideAttr = "abies.unit_stride";
/// On a fir.emboxchar of a literal: the callee gets a copy, since a VALUE argument may be changed.
inline constexpr std::string_view kCopiesLiteralAttr = "abies.copies_literal";
/// On a fir.rebox of a load: its one call may be given the address that was loaded from.
inline constexpr std::string_view kLendsDescriptorAttr = "abies.lends_descriptor";
/// On a function: it is worth compiling once more for wider vectors.
inline constexpr std::string_view kVectorLoopAttr = "abies.has_vector_loop";
/// On a public function: no other file needs it, so it is static under the name that it would have.
inline constexpr std::string_view kFileLocalAttr = "abies.file_local";
/// On a WHERE, a FORALL or an hlfir.region_assign: its arrays' shapes are checked at run time.
inline constexpr std::string_view kChecksShapesAttr = "abies.checks_shapes";
/// On an OpenMP construct or a function that a pass made: the name of what it stands for.
inline constexpr std::string_view kOriginAttr = "abies.origin";
/// On a global of which each thread has its own: the THREADPRIVATE one that it belongs to.
inline constexpr std::string_view kThreadCopyAttr = "abies.thread_copy";

} // namespace abies
