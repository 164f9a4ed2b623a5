# The settings that every C++ target of the project shares.
function(abies_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                                           $<$<BOOL:${ABIES_WERROR}>:-Werror>)
  # Clang reports libstdc++ 12's own use of a deprecated function in std::stable_sort.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # When it optimizes, GCC 12 reports these inside std::string and Abseil's inlined vectors.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Wno-array-bounds -Wno-restrict -Wno-stringop-overflow
                                             -Wno-stringop-overread -Wno-maybe-uninitialized)
  endif()
  if(ABIES_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${ABIES_SANITIZE} -fno-sanitize-recover=all)
    # Tracing comparisons takes a third of the time, and the fuzzers change whole tokens anyway.
    if(ABIES_SANITIZE MATCHES fuzzer)
      target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp)
    endif()
    target_link_options(${target} PUBLIC -fsanitize=${ABIES_SANITIZE})
  endif()
endfunction()

# A library made of all the sources in some folders of src/.
function(abies_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${target} STATIC ${sources})
  string(REPLACE abies_ Abies:: installed_name ${target})
  add_library(${installed_name} ALIAS ${target})
  abies_configure(${target})
  target_compile_options(${target} PRIVATE -fno-exceptions)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # This halves the time of a clean build.
  if(target STREQUAL "abies_core")
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src/Precompiled.h)
  else()
    target_precompile_headers(${target} REUSE_FROM abies_core)
  endif()
  target_link_libraries(${target} PUBLIC ${arg_USES})

  # Each folder is one translation unit. Its files instantiate the same templates, so that takes a
  # third of the time, and the inner loops of parsing and printing inline across files.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ABIES_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
