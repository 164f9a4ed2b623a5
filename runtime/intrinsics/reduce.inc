/* REDUCE for one numeric or logical type, whose category is in CATEGORY and whose C type is VALUE.
   The operation takes its arguments by reference or by value. */

#define TYPED(prefix, suffix) PASTE(KINDED(PASTE(prefix, CATEGORY)), suffix)

static void TYPED(combine, Ref)(const folder *f, void *result, const void *x, const void *y) {
  *(VALUE *)result = ((VALUE (*)(const VALUE *, const VALUE *))f->operation)(x, y);
}

static void TYPED(combine, Value)(const folder *f, void *result, const void *x, const void *y) {
  *(VALUE *)result = ((VALUE (*)(VALUE, VALUE))f->operation)(*(const VALUE *)x, *(const VALUE *)y);
}

#ifdef RESULT
RESULT TYPED(_FortranAReduce, Ref)(PARAMETERS) {
  VALUE result;
  abies_fold_all(TYPED(combine, Ref), &result, ARGUMENTS);
  return (RESULT)result;
}

RESULT TYPED(_FortranAReduce, Value)(PARAMETERS) {
  VALUE result;
  abies_fold_all(TYPED(combine, Value), &result, ARGUMENTS);
  return (RESULT)result;
}
#define PREFIX _FortranAReduce
#else
void TYPED(_FortranACppReduce, Ref)(VALUE *result, PARAMETERS) {
  abies_fold_all(TYPED(combine, Ref), result, ARGUMENTS);
}

void TYPED(_FortranACppReduce, Value)(VALUE *result, PARAMETERS) {
  abies_fold_all(TYPED(combine, Value), result, ARGUMENTS);
}
#define PREFIX _FortranACppReduce
#endif

void TYPED(PREFIX, DimRef)(abies_descriptor *result, PARAMETERS) {
  abies_fold_dim(TYPED(combine, Ref), result, ARGUMENTS);
}

void TYPED(PREFIX, DimValue)(abies_descriptor *result, PARAMETERS) {
  abies_fold_dim(TYPED(combine, Value), result, ARGUMENTS);
}

#undef PREFIX
#undef TYPED
#undef KIND
