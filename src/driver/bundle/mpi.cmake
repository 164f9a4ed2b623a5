
# The C has the constants of one MPI, which must be the one that is found.
find_package(MPI REQUIRED COMPONENTS C)
target_link_libraries(@NAME@ PRIVATE @LIBRARY@ MPI::MPI_C)
