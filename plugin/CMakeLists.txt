# The plugin for flang, and the intrinsic modules: see docs/front-end.md.
set(ABIES_BUILD_PLUGIN AUTO CACHE STRING "Build the flang plugin: ON, OFF, or AUTO if possible")
set(ABIES_PREBUILT_PLUGIN "" CACHE FILEPATH "A plugin from another build, to use in place")

set(folder ${PROJECT_BINARY_DIR}/lib/abies)
set(plugin ${folder}/plugin.so)
file(MAKE_DIRECTORY ${folder})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/modules ${PROJECT_BINARY_DIR}/share/abies/modules SYMBOLIC)
install(DIRECTORY modules DESTINATION share/abies)

if(ABIES_PREBUILT_PLUGIN)
  if(NOT EXISTS ${ABIES_PREBUILT_PLUGIN})
    message(WARNING "There is no flang plugin at ${ABIES_PREBUILT_PLUGIN}. Run make first.")
    return()
  endif()
  file(CREATE_LINK ${ABIES_PREBUILT_PLUGIN} ${plugin} SYMBOLIC)
elseif(ABIES_BUILD_PLUGIN)
  include(Compile.cmake)
  if(NOT TARGET abies_plugin)
    return()
  endif()
else()
  return()
endif()

# The driver compiles the intrinsic modules into its cache. Those for this machine are installed.
file(GLOB_RECURSE modules CONFIGURE_DEPENDS modules/*)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/empty.f90 "")
add_custom_command(
  OUTPUT modules.built
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}/cache
  COMMAND ${CMAKE_COMMAND} -E env ABIES_CACHE_DIR=${folder}/cache $<TARGET_FILE:abies> -fsyntax-only empty.f90
  COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}/cache
  COMMAND ${CMAKE_COMMAND} -E touch modules.built
  DEPENDS ${plugin} ${modules}
  COMMENT "Compiling the intrinsic modules"
  VERBATIM)
add_custom_target(abies_modules ALL DEPENDS modules.built)
add_dependencies(abies_modules abies)
if(TARGET abies_plugin)
  add_dependencies(abies_modules abies_plugin)
endif()

file(REAL_PATH ${plugin} installed)
install(FILES ${installed} DESTINATION lib/abies RENAME plugin.so)
install(DIRECTORY ${folder}/cache DESTINATION lib/abies)
