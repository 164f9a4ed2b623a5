# A program from the sources in the folder of its name.
function(abies_tool name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${sources})
  abies_configure(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
  # Loading the shared C++ library would take longer than a small input does.
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT ABIES_SANITIZE)
    target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()

abies_tool(abies-opt abies_translation)
abies_tool(abies abies_driver)
abies_tool(abies-translate abies_translation)
