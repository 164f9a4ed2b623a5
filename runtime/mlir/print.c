/* vector.print, in the formats of MLIR's runner. */
#include "include/abies.h"

#include <stdio.h>

void abies_print_text(const char *text) { fputs(text, stdout); }

void abies_print_signed(int64_t value) { printf("%lld", (long long)value); }

void abies_print_unsigned(uint64_t value) { printf("%llu", (unsigned long long)value); }

void abies_print_float(double value) {
  if (value != value)
    fputs(abies_bits_of_f64(value) < 0 ? "-nan" : "nan", stdout);
  else
    printf("%g", value);
}
