# Defines the target abies_plugin, if LLVM's headers are there. The plugin is compiled by Clang, as
# flang is. MLIR tells types apart by names that GCC spells differently, and GCC takes three times
# as long over these headers, which do not compile as C++20.
find_program(ABIES_CLANG clang++-22)
find_path(ABIES_LLVM_HEADERS flang/Frontend/FrontendPluginRegistry.h HINTS /usr/lib/llvm-22/include)
set(missing "")
if(NOT ABIES_CLANG)
  list(APPEND missing clang++-22)
endif()
foreach(header flang/Lower/Bridge.h mlir/IR/Operation.h clang/Basic/Diagnostic.h llvm/IR/Module.h)
  if(NOT EXISTS ${ABIES_LLVM_HEADERS}/${header})
    list(APPEND missing ${header})
  endif()
endforeach()
if(missing)
  list(JOIN missing ", " missing)
  set(level FATAL_ERROR)
  if(ABIES_BUILD_PLUGIN STREQUAL "AUTO")
    set(level WARNING)
  endif()
  message(${level} "The flang plugin is not built, for lack of ${missing}. "
                   "On Debian, run: scripts/install-packages build")
  return()
endif()

# scripts/tidy reads the flags that decide what the sources mean.
set(headers -DNDEBUG -DFLANG_LITTLE_ENDIAN -isystem ${ABIES_LLVM_HEADERS})
list(JOIN headers "\n" lines)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/compile_flags.txt "-std=c++17\n${lines}\n")

# These include most of flang's headers, and their own code takes no time to run. So they are one
# translation unit, and are not optimized.
set(heavy Interface.cpp Symbols.cpp OpenMP.cpp Action.cpp)
list(TRANSFORM heavy PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
list(JOIN heavy "\"\n#include \"" includes)
set(unit ${CMAKE_CURRENT_BINARY_DIR}/Unity/Flang.cpp)
file(CONFIGURE OUTPUT ${unit} CONTENT "#include \"${includes}\"\n" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${heavy})
set(objects "")
foreach(path IN LISTS unit sources)
  cmake_path(GET path FILENAME source)
  set(level -O1)
  if(path STREQUAL unit)
    set(level -O0)
  endif()
  add_custom_command(
    OUTPUT ${source}.o
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${ABIES_CLANG} -std=c++17 ${level} -fPIC -fno-exceptions
            -fvisibility-inlines-hidden ${headers}
            -Wall -Wextra -Wno-deprecated-declarations $<$<BOOL:${ABIES_WERROR}>:-Werror>
            -MD -MF ${source}.d -c ${path} -o ${source}.o
    DEPENDS ${path}
    DEPFILE ${source}.d
    COMMENT "Building the plugin's ${source}"
    COMMAND_EXPAND_LISTS VERBATIM)
  list(APPEND objects ${source}.o)
endforeach()

# flang supplies every symbol. Binding them at once makes a flang that lacks one refuse the plugin.
add_custom_command(
  OUTPUT ${plugin}
  COMMAND ${ABIES_CLANG} -shared -s -Wl,-z,now ${objects} -o ${plugin}
  DEPENDS ${objects}
  COMMENT "Linking the plugin"
  VERBATIM)

add_custom_target(abies_plugin ALL DEPENDS ${plugin})
