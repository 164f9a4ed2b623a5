
# The C has the constants of one MPI. Build it with that one's compiler: make CC=mpicc
LDLIBS += -l@LIBRARY@
