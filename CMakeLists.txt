cmake_minimum_required(VERSION 3.25)
project(Abies VERSION 0.1.0 DESCRIPTION "Modern Fortran to portable C" LANGUAGES C CXX)

option(ABIES_WERROR "Treat compiler warnings as errors" OFF)
option(ABIES_BUILD_TESTS "Build the unit tests" OFF)
option(ABIES_UNITY_BUILD "Compile the sources of each folder together" ON)
set(ABIES_SANITIZE "" CACHE STRING "Sanitizers for the C++ code, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
if(ABIES_MISSING_DEPENDENCIES)
  message(FATAL_ERROR "Missing libraries: ${ABIES_MISSING_DEPENDENCIES}. "
                      "On Debian, run: scripts/install-packages build")
endif()
include(cmake/Targets.cmake)

add_subdirectory(src)
add_subdirectory(runtime)
add_subdirectory(tools)
add_subdirectory(examples/dialect)
add_subdirectory(tests)
include(cmake/DriverFiles.cmake)
add_subdirectory(plugin)
include(cmake/Install.cmake)
