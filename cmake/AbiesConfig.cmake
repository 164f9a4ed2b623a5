# find_package(Abies) gives the libraries Abies::core, Abies::dialects, Abies::translation and
# Abies::runtime, the program ABIES_EXECUTABLE, and abies_add_library().
get_filename_component(ABIES_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(ABIES_EXECUTABLE "${ABIES_PREFIX}/bin/abies")

# A project that only translates Fortran needs none of the C++ libraries' dependencies.
if(CMAKE_CXX_COMPILER_LOADED)
  include("${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake")
  if(ABIES_MISSING_DEPENDENCIES AND NOT Abies_FIND_QUIETLY)
    message(STATUS "Abies' C++ libraries cannot be linked without ${ABIES_MISSING_DEPENDENCIES}")
  endif()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/AbiesTargets.cmake")

# Sets `result` to the runtime for the target: the installed one is for the build machine only.
function(_abies_get_runtime prefix result)
  if(NOT CMAKE_CROSSCOMPILING)
    set(${result} Abies::runtime PARENT_SCOPE)
    return()
  endif()
  if(NOT TARGET abies_cross_runtime)
    set(folder "${prefix}/share/abies/runtime")
    file(GLOB sources "${folder}/*/*.c")
    add_library(abies_cross_runtime STATIC ${sources})
    target_include_directories(abies_cross_runtime PRIVATE "${folder}" PUBLIC "${folder}/include")
    target_compile_features(abies_cross_runtime PRIVATE c_std_11)
    target_link_libraries(abies_cross_runtime INTERFACE $<$<NOT:$<C_COMPILER_ID:MSVC>>:m>)
    set_target_properties(abies_cross_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  set(${result} abies_cross_runtime PARENT_SCOPE)
endfunction()

# abies_add_library(NAME [STATIC | SHARED] SOURCES file... [OPTIONS flag...])
#
# A C library made from Fortran, with no Fortran language enabled in CMake. What links it can include
# NAME.h. OPTIONS go to abies.
function(abies_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STATIC;SHARED" "" "SOURCES;OPTIONS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "Usage: abies_add_library(NAME [STATIC|SHARED] SOURCES ... [OPTIONS ...])")
  endif()
  get_filename_component(prefix "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.." ABSOLUTE)
  set(abies "${prefix}/bin/abies")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}_abies")
  file(MAKE_DIRECTORY "${folder}")

  set(sources "")
  set(outputs "${folder}/${name}.h")
  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(stem "${source}" NAME_WLE)
    list(APPEND sources "${source}")
    list(APPEND outputs "${folder}/${stem}.c")
  endforeach()

  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${abies}" ${arg_OPTIONS} --emit=c ${sources}
    COMMAND "${abies}" ${arg_OPTIONS} -w --emit=header ${sources} -o "${folder}/${name}.h"
            -MD -MF "${folder}/${name}.d"
    DEPENDS ${sources} "${abies}"
    DEPFILE "${folder}/${name}.d"
    WORKING_DIRECTORY "${folder}"
    COMMENT "Translating ${name} to C"
    VERBATIM)

  set(kind "")
  if(arg_SHARED)
    set(kind SHARED)
  elseif(arg_STATIC)
    set(kind STATIC)
  endif()
  _abies_get_runtime("${prefix}" runtime)
  add_library(${name} ${kind} ${outputs})
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")
  target_compile_features(${name} PRIVATE c_std_11)
  target_compile_options(${name} PRIVATE $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-fno-math-errno>)
  target_link_libraries(${name} PUBLIC ${runtime})
endfunction()
