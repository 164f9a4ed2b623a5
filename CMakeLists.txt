cmake_minimum_required(VERSION 3.25)
project(Abies VERSION 0.1.0 DESCRIPTION "Modern Fortran to portable C" LANGUAGES C CXX)

option(ABIES_WERROR "Treat compiler warnings as errors" OFF)
option(ABIES_BUILD_TESTS "Build the unit tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(src)
foreach(folder runtime tools tests)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
include(cmake/DriverFiles.cmake)
