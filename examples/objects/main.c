/* Makes a Fortran object, calls its bindings, reads a string and an array, and frees them all. */
#include "catalog.h"

#include <stdio.h>

int main(void) {
  struct catalog_MOD_table *table = catalog_table_new();
  const abies_object0 self = catalog_table_as_class(table);
  catalog_table_add(&self, "ends: 0, 1", 10);
  catalog_table_add(&self, "primes: 2, 3, 5", 15);

  abies_array0 name = abies_unallocated_text();
  abies_array1 values = abies_unallocated_vector(ABIES_REAL8, sizeof(double));
  catalog_table_longest(&self, &name, &values);
  const double *last = abies_array_element(&values, abies_array_size(&values) - 1);
  printf("%.*s end with %g\n", (int)name.elem_len, (const char *)name.base, *last);

  abies_free(&name);
  abies_free(&values);
  catalog_table_delete(table);
  return 0;
}
