abies_library(abies_core FOLDERS support ir text rewrite USES abies_dependencies)
abies_library(abies_dialects FOLDERS dialects USES abies_core)
abies_library(abies_translation FOLDERS transforms conversion target USES abies_dialects)
abies_library(abies_driver FOLDERS driver USES abies_translation)
