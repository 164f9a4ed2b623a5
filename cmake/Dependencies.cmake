# Defines Abies::dependencies, for the project's own build and for find_package(Abies). If something
# is missing, it lists that in ABIES_MISSING_DEPENDENCIES instead.
find_package(Threads REQUIRED)
set(ABIES_MISSING_DEPENDENCIES "")
find_path(ABIES_ABSL_INCLUDE_DIR absl/container/flat_hash_map.h)

# Libraries are linked statically where possible: each shared one adds to the tools' start-up time.
set(abies_libraries "")
foreach(name absl_raw_hash_set absl_hash absl_city absl_low_level_hash absl_throw_delegate
             absl_raw_logging_internal mpfr gmp)
  find_library(ABIES_${name}_LIBRARY NAMES lib${name}.a ${name})
  list(APPEND abies_libraries ${ABIES_${name}_LIBRARY})
  if(NOT ABIES_${name}_LIBRARY)
    list(APPEND ABIES_MISSING_DEPENDENCIES ${name})
  endif()
endforeach()

if(NOT ABIES_MISSING_DEPENDENCIES AND NOT TARGET Abies::dependencies)
  add_library(Abies::dependencies INTERFACE IMPORTED)
  target_include_directories(Abies::dependencies INTERFACE ${ABIES_ABSL_INCLUDE_DIR})
  target_link_libraries(Abies::dependencies INTERFACE ${abies_libraries} Threads::Threads)
endif()
