# One GoogleTest program from unit/, and the configuration that points lit at this build.
if(ABIES_BUILD_TESTS)
  file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
  if(unit_sources)
    find_package(GTest REQUIRED)
    add_executable(abies-unit-tests ${unit_sources})
    abies_configure(abies-unit-tests)
    # Test bodies gain nothing from optimization, and GoogleTest's macros are slow to optimize.
    target_compile_options(abies-unit-tests PRIVATE -O0)
    target_include_directories(abies-unit-tests PRIVATE ${PROJECT_SOURCE_DIR}/runtime
                                                        ${PROJECT_SOURCE_DIR}/runtime/include)
    target_link_libraries(abies-unit-tests PRIVATE abies_driver abies_runtime GTest::gtest_main)
    set_target_properties(abies-unit-tests PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  endif()
endif()

# See scripts/fuzz. Other builds compile the targets without linking them, so that they do not rot.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source ${fuzz_sources})
  get_filename_component(name ${source} NAME_WE)
  if(ABIES_SANITIZE MATCHES fuzzer)
    add_executable(fuzz-${name} ${source})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz-${name} PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  elseif(ABIES_BUILD_TESTS)
    add_library(fuzz-${name} OBJECT ${source})
    target_compile_options(fuzz-${name} PRIVATE -O0)
  else()
    continue()
  endif()
  abies_configure(fuzz-${name})
  target_link_libraries(fuzz-${name} PRIVATE abies_translation)
endforeach()

find_path(ABIES_LLVM_TOOLS FileCheck HINTS /usr/lib/llvm-22/bin
          DOC "The folder that holds lit, FileCheck, not and split-file")
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/build.json CONTENT "{
  \"source\": \"${PROJECT_SOURCE_DIR}\",
  \"llvm_tools\": \"${ABIES_LLVM_TOOLS}\",
  \"runtime_library\": \"$<TARGET_FILE:abies_runtime>\",
  \"sanitizers\": \"${ABIES_SANITIZE}\"
}
")
