# The Fortran runtime: plain C11 that needs no definitions and no generated files.
file(GLOB runtime_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*/*.c")

add_library(abies_runtime STATIC ${runtime_sources})
target_include_directories(abies_runtime PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(abies_runtime PROPERTIES
  C_STANDARD 11
  C_STANDARD_REQUIRED ON
  C_EXTENSIONS OFF
  POSITION_INDEPENDENT_CODE ON)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # A section for each function lets the linker drop what a program does not call.
  target_compile_options(abies_runtime PRIVATE
    -Wall -Wextra -Wvla -pedantic -ffunction-sections -fdata-sections -fno-semantic-interposition)
endif()
