/* SRAND: seeds IRAND and RAND. */
#include "legacy/legacy.h"

void srand_(const int32_t *seed) { abies_seed_rand(*seed); }
