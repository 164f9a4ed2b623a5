/* Calls that flang would make only for an invalid program that it did not catch. The argument
   chooses one, and each must stop the program. */
#include "core/descriptor.h"
#include "core/error.h"
#include "include/abies.h"
#include "include/abies_objects.h"

#include <stdlib.h>

typedef abies_descriptor array;
typedef struct abies_io abies_io;

void _FortranAAssign(array *, const array *, const char *, int32_t);
void _FortranAPointerAssociateRemappingMonomorphic(array *, const array *, const array *,
                                                   const char *, int32_t);
void _FortranAReshape(array *, const array *, const array *, const array *, const array *,
                      const char *, int32_t);
void _FortranAUnpack(array *, const array *, const array *, const array *, const char *, int32_t);
void *_FortranARaggedArrayAllocate(void *, bool, int64_t, int64_t, int64_t *);
void *_FortranACreateDescriptorStack(const char *, int32_t);
void _FortranADescriptorAt(void *, int64_t, array *);
void _FortranAInitArrayConstructorVector(void *, array *, bool, const char *, int32_t);
void _FortranAPushArrayConstructorValue(void *, const array *);
abies_io *_FortranAioBeginExternalListOutput(int32_t, const char *, int32_t);
bool _FortranAioOutputDescriptor(abies_io *, const array *);
int32_t _FortranAioEndIoStatement(abies_io *);

static int64_t numbers[16] = {1, 2, 1, 2};

static array *describe(int type, void *base, int rank, int64_t extent) {
  const int64_t extents[] = {extent, extent};
  array *result = abies_view(malloc(sizeof(abies_descriptor_storage)));
  abies_establish(result, type, sizeof *numbers, base, rank, extents, ABIES_OTHER);
  return result;
}

static void print(const array *item) {
  abies_io *io = _FortranAioBeginExternalListOutput(6, NULL, 0);
  _FortranAioOutputDescriptor(io, item);
  _FortranAioEndIoStatement(io);
}

int main(int argc, char **argv) {
  const int type = ABIES_INTEGER8;
  array *vector = describe(type, numbers, 1, 3), *matrix = describe(type, numbers, 2, 2);
  array *absent = describe(type, NULL, 1, 3);
  int64_t vast = INT64_MAX / 16, header[3] = {0};
  switch (argc == 2 ? atoi(argv[1]) : 0) {
  case 1: // CHECK: assignment to a variable that is not allocated or not associated
    _FortranAAssign(absent, vector, NULL, 0);
    break;
  case 2: // CHECK: assignment from a variable that is not allocated or not associated
    _FortranAAssign(vector, absent, NULL, 0);
    break;
  case 3: // CHECK: a pointer is remapped to 4 elements, but its target has 3
    _FortranAPointerAssociateRemappingMonomorphic(describe(type, NULL, 2, 0), vector, matrix, NULL,
                                                  0);
    break;
  case 4: // CHECK: RESHAPE: SHAPE= has more than 15 elements
    _FortranAReshape(absent, vector, describe(type, numbers, 1, 16), NULL, NULL, NULL, 0);
    break;
  case 5: // CHECK: UNPACK: FIELD= has rank 2, but needs 1
    _FortranAUnpack(absent, vector, vector, matrix, NULL, 0);
    break;
  case 6: // CHECK: out of memory for the temporaries of a FORALL
    _FortranARaggedArrayAllocate(header, false, 1, 8, &vast);
    break;
  case 7: // CHECK: FORALL or WHERE uses more values than it evaluated
    _FortranADescriptorAt(_FortranACreateDescriptorStack(NULL, 0), 0, absent);
    break;
  case 8: // CHECK: An I/O item is not allocated or associated
    print(absent);
    break;
  case 9: // CHECK: An I/O item has no type that can be edited
    print(describe(ABIES_TYPE_OTHER, numbers, 1, 3));
    break;
  case 10: // CHECK: out of memory: 576460752303423487 bytes are needed
    abies_malloc((size_t)vast, NULL, 0);
    break;
  case 11: // CHECK: out of memory: 576460752303423487 bytes are needed
    abies_realloc(NULL, (size_t)vast, NULL, 0);
    break;
  case 12: // CHECK: an array constructor is too large for memory
    _FortranAInitArrayConstructorVector(numbers, absent, false, NULL, 0);
    _FortranAPushArrayConstructorValue(numbers, describe(type, numbers, 1, 4 * vast));
    break;
  case 13: // CHECK: ALLOCATE of a variable that is already allocated
    abies_check_allocate(true, NULL, 0);
    break;
  case 14: // CHECK: DEALLOCATE of a variable that is not allocated
    abies_check_deallocate(false, NULL, 0);
    break;
  case 15: // CHECK: abies_array_element: the array has no element 3
    abies_array_element(describe(type, numbers, 1, 3), 3);
    break;
  }
  return 0;
}
