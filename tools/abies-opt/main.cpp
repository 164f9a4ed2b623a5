// abies-opt: the counterpart of mlir-opt and fir-opt.
#include "../Registry.h"

int main(int argc, char **argv) {
  return abies::optMain(argc, argv, abies::allDialects, abies::allPasses);
}
