/* Meson links a program that has both C and Fortran with the C compiler, and adds the libraries of
   whichever flang it takes Abies for. Under each of their names, this script is Abies's runtime. */
INPUT(-labies_runtime -lm)
