# Written by abies --bundle.
cmake_minimum_required(VERSION 3.16)
project(@NAME@ C)

add_executable(@NAME@@SOURCES@)
target_compile_features(@NAME@ PRIVATE c_std_11)
if(NOT MSVC)
  target_compile_options(@NAME@ PRIVATE -fno-math-errno)
  target_link_libraries(@NAME@ PRIVATE m)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "WASI" OR CMAKE_C_COMPILER_TARGET MATCHES "^wasm")
  # WebAssembly's usual stack is only 64 kB.
  target_link_options(@NAME@ PRIVATE LINKER:-z,stack-size=8388608)
elseif(MSVC)
  # That of Windows is 1 or 2 MB.
  target_link_options(@NAME@ PRIVATE /STACK:8388608)
elseif(MINGW)
  target_link_options(@NAME@ PRIVATE LINKER:--stack,8388608)
endif()
