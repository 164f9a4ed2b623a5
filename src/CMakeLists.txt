abies_library(abies_core FOLDERS support ir text rewrite USES abies_dependencies)
abies_library(abies_dialects FOLDERS dialects USES abies_core)
abies_library(abies_translation FOLDERS transforms conversion target USES abies_dialects)
abies_library(abies_driver FOLDERS driver USES abies_translation)

set_source_files_properties(rewrite/tool/CommandLine.cpp PROPERTIES
  COMPILE_DEFINITIONS ABIES_VERSION="${PROJECT_VERSION}")
target_compile_definitions(abies_driver PRIVATE ABIES_VERSION="${PROJECT_VERSION}")
