# Libraries are linked statically where possible: each shared one adds to the tools' start-up time.
find_package(Threads REQUIRED)
find_path(ABSL_INCLUDE_DIR absl/container/flat_hash_map.h REQUIRED)

add_library(abies_dependencies INTERFACE)
target_include_directories(abies_dependencies SYSTEM INTERFACE ${ABSL_INCLUDE_DIR})
foreach(name absl_raw_hash_set absl_hash absl_city absl_low_level_hash absl_throw_delegate mpfr gmp)
  find_library(ABIES_${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  target_link_libraries(abies_dependencies INTERFACE ${ABIES_${name}_LIBRARY})
endforeach()
target_link_libraries(abies_dependencies INTERFACE Threads::Threads)
