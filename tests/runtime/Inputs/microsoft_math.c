/* Calls fabsf and hypotf as generated C does, with a stand-in for Microsoft's _hypotf. */
#include "abies.h"

float fabsf(float);
float hypotf(float, float);

float _hypotf(float x, float y) { return 10 * x + y; }

int main(void) {
  const bool is_right = fabsf(-2.5f) == 2.5f && fabsf(3) == 3 &&
                        abies_bits_of_f32(fabsf(-0.0f)) == 0 && hypotf(3, 4) == 34;
  return is_right ? 0 : 1;
}
