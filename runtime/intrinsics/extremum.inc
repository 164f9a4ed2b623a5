/* MAXVAL, MINVAL, MAXLOC and MINLOC for one numeric type, whose category is in CATEGORY. */

#define TYPED(name) KINDED(PASTE(name, CATEGORY))
#define ELEMENT(i) (*(const VALUE *)(first + (i) * stride))

/* A NaN is the answer only until a number is seen. */
static bool TYPED(search)(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  search *s = (search *)r;
  int64_t i = 0, found = -1;
  VALUE best = s->best ? *(const VALUE *)s->best : ELEMENT(found = i++);
  for (; IS_NAN(best) && i < count; ++i)
    if (s->back || !IS_NAN(ELEMENT(i)))
      best = ELEMENT(found = i);
  const bool back = s->back;
  if (s->largest) {
    for (; i < count; ++i)
      if (ELEMENT(i) >= best && (back || ELEMENT(i) > best))
        best = ELEMENT(found = i);
  } else {
    for (; i < count; ++i)
      if (ELEMENT(i) <= best && (back || ELEMENT(i) < best))
        best = ELEMENT(found = i);
  }
  if (found >= 0) {
    s->best = first + found * stride;
    s->best_position = r->position + found;
  }
  return true;
}

static void TYPED(store_limit)(void *result, bool lowest) {
  *(VALUE *)result = lowest ? LOWEST : HIGHEST;
}

static const searcher TYPED(searcher) = {TYPED(search), TYPED(store_limit)};

RESULT TYPED(_FortranAMaxval)(const abies_descriptor *array, const char *file, int32_t line,
                              int32_t dim, const abies_descriptor *mask) {
  RESULT result;
  value_of_all(&TYPED(searcher), true, &result, array, dim, mask, file, line);
  return result;
}

RESULT TYPED(_FortranAMinval)(const abies_descriptor *array, const char *file, int32_t line,
                              int32_t dim, const abies_descriptor *mask) {
  RESULT result;
  value_of_all(&TYPED(searcher), false, &result, array, dim, mask, file, line);
  return result;
}

void TYPED(_FortranAMaxloc)(abies_descriptor *result, const abies_descriptor *array, int32_t kind,
                            const char *file, int32_t line, const abies_descriptor *mask,
                            bool back) {
  locate(&TYPED(searcher), true, result, kind, array, NULL, mask, back, file, line);
}

void TYPED(_FortranAMinloc)(abies_descriptor *result, const abies_descriptor *array, int32_t kind,
                            const char *file, int32_t line, const abies_descriptor *mask,
                            bool back) {
  locate(&TYPED(searcher), false, result, kind, array, NULL, mask, back, file, line);
}

#undef TYPED
#undef ELEMENT
#undef KIND
