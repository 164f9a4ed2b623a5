abies_library(abies_core FOLDERS support ir text rewrite USES Abies::dependencies)
abies_library(abies_dialects FOLDERS dialects USES abies_core)
abies_library(abies_translation FOLDERS flang analysis transforms conversion interface target USES abies_dialects)
abies_library(abies_driver FOLDERS driver USES abies_translation)

set_source_files_properties(rewrite/tool/CommandLine.cpp PROPERTIES
  COMPILE_DEFINITIONS ABIES_VERSION="${PROJECT_VERSION}")
set_source_files_properties(driver/Target.cpp PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/runtime/include)
target_compile_definitions(abies_driver PRIVATE ABIES_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE layered_files CONFIGURE_DEPENDS *.h *.cpp ${PROJECT_SOURCE_DIR}/include/*.h)
add_custom_command(
  OUTPUT layers.checked
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake
  COMMAND ${CMAKE_COMMAND} -E touch layers.checked
  DEPENDS ${layered_files}
  COMMENT "Checking that each layer includes only earlier ones"
  VERBATIM)
add_custom_target(abies_layers ALL DEPENDS layers.checked)
