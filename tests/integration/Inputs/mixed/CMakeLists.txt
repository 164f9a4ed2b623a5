cmake_minimum_required(VERSION 3.25)
project(Mixed C Fortran)

add_library(numbers twice.f90 scale.f greet.F90)
target_compile_definitions(numbers PRIVATE LEVEL=3)
set_target_properties(numbers PROPERTIES Fortran_MODULE_DIRECTORY modules)
target_include_directories(numbers INTERFACE ${PROJECT_BINARY_DIR}/modules)
add_executable(use_twice use_twice.f90)
target_link_libraries(use_twice numbers)

# The C compiler links this one, with the libraries that CMake found Fortran to need.
add_executable(caller caller.c)
target_include_directories(caller PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(caller numbers)
set_target_properties(caller PROPERTIES LINKER_LANGUAGE C)

if(DETECT_MANGLING)
  include(FortranCInterface)
  FortranCInterface_HEADER(mangling.h MACRO_NAMESPACE FC_)
  FortranCInterface_VERIFY()
else()
  file(WRITE ${PROJECT_BINARY_DIR}/mangling.h "#define FC_GLOBAL(name, NAME) name##_\n")
endif()
