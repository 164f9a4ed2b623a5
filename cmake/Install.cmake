# The installed tree, its CMake package and the .deb and tarball. The driver finds lib/ and share/
# from its own path, so these folder names are fixed and the tree can be moved.
include(CMakePackageConfigHelpers)

get_directory_property(tools DIRECTORY tools BUILDSYSTEM_TARGETS)
install(TARGETS ${tools} DESTINATION bin)

foreach(name core dialects translation runtime)
  set_target_properties(abies_${name} PROPERTIES EXPORT_NAME ${name})
endforeach()
target_link_libraries(abies_runtime INTERFACE m)
install(TARGETS abies_core abies_dialects abies_translation EXPORT AbiesTargets
        ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
install(TARGETS abies_runtime EXPORT AbiesTargets
        ARCHIVE DESTINATION lib INCLUDES DESTINATION share/abies/runtime/include)

install(DIRECTORY include/abies DESTINATION include)
install(DIRECTORY bindings runtime src/driver/bundle src/driver/mpi DESTINATION share/abies
        PATTERN CMakeLists.txt EXCLUDE)
install(FILES LICENSE ${shared_folder}/runtime-symbols.txt DESTINATION share/abies)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/abies/aliases DESTINATION lib/abies)
install(DIRECTORY docs/ DESTINATION share/doc/abies OPTIONAL)

write_basic_package_version_file(AbiesConfigVersion.cmake COMPATIBILITY SameMinorVersion
                                 ARCH_INDEPENDENT)
install(EXPORT AbiesTargets NAMESPACE Abies:: DESTINATION lib/cmake/Abies)
install(FILES cmake/AbiesConfig.cmake cmake/Dependencies.cmake
              ${PROJECT_BINARY_DIR}/AbiesConfigVersion.cmake
        DESTINATION lib/cmake/Abies)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME abies)
set(CPACK_PACKAGE_VENDOR "The Abies project")
set(CPACK_PACKAGE_CONTACT "The Abies project")
set(CPACK_PACKAGE_DESCRIPTION "Translates Fortran to portable C, and reads and writes MLIR's text.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "flang-22, gcc | c-compiler, libc6-dev, binutils")
# For linking the C++ libraries.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libabsl-dev, libgmp-dev, libmpfr-dev")
include(CPack)
