
# Threads, if the compiler has OpenMP. For one thread: make OPENMP=
OPENMP := $(shell echo 'int omp_get_level(void); int main(void) { return omp_get_level(); }' | \
  $(CC) $(CFLAGS) -fopenmp -x c - -o openmp.probe 2>/dev/null && echo -fopenmp; rm -f openmp.probe*)
override CFLAGS += $(OPENMP)
