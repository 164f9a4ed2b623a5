# Lays out the driver's files in the build tree as they are when installed: lib/ and share/abies/.
set(shared_folder ${PROJECT_BINARY_DIR}/share/abies)
file(MAKE_DIRECTORY ${shared_folder})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/runtime ${shared_folder}/runtime SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/driver/bundle ${shared_folder}/bundle SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/driver/mpi ${shared_folder}/mpi SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/bindings ${shared_folder}/bindings SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/LICENSE ${shared_folder}/LICENSE SYMBOLIC)
set_target_properties(abies_runtime PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

foreach(name flang pgmath FortranRuntime FortranDecimal)
  configure_file(${PROJECT_SOURCE_DIR}/src/driver/runtime-alias.ld
                 ${PROJECT_BINARY_DIR}/lib/abies/aliases/lib${name}.a COPYONLY)
endforeach()

set(symbol_script ${PROJECT_SOURCE_DIR}/cmake/ListRuntimeSymbols.cmake)
add_custom_command(
  OUTPUT ${shared_folder}/runtime-symbols.txt
  COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DOBJECTS=$<TARGET_OBJECTS:abies_runtime>"
          -DOUTPUT=${shared_folder}/runtime-symbols.txt -P ${symbol_script}
  DEPENDS abies_runtime ${symbol_script}
  COMMENT "Listing the runtime's symbols"
  VERBATIM)
add_custom_target(abies_runtime_symbols ALL DEPENDS ${shared_folder}/runtime-symbols.txt)
add_dependencies(abies abies_runtime_symbols)
