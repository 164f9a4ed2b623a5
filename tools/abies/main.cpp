// The compiler driver. All of it is in src/driver.
#include "driver/Driver.h"

int main(int argc, char **argv) { return abies::driver::runDriver({argv + 1, argv + argc}); }
