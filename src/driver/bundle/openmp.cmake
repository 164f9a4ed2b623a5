
# Threads, if the compiler has OpenMP. For one thread: -DCMAKE_DISABLE_FIND_PACKAGE_OpenMP=ON
find_package(OpenMP COMPONENTS C)
if(OpenMP_C_FOUND AND NOT MSVC)
  target_link_libraries(@NAME@ PRIVATE OpenMP::OpenMP_C)
endif()
