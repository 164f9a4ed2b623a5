/* What the loader calls in the WebAssembly module. */
#include "abies_bind_host.h"

#include <stddef.h>
#include <stdlib.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((__export_name__(name), __used__))
ABIES_STATIC_ASSERT(offsetof(abies_bind_view, extents) == 48, "the loader has this offset");
#else
#define EXPORT(name)
#endif

EXPORT("allocate") void *abies_js_allocate(size_t bytes) { return malloc(bytes); }

EXPORT("free") void abies_js_free(void *memory) { free(memory); }

/* The names of the last `named` values follow the values. */
static abies_bind_actuals unpack(const abies_value *values, size_t count, size_t named) {
  return (abies_bind_actuals){values, count, (const char *const *)(values + count), named};
}

EXPORT("call")
abies_value abies_js_call(int function, const abies_value *values, size_t count, size_t named) {
  const abies_bind_actuals actuals = unpack(values, count, named);
  return abies_bind_call(function, &actuals);
}

EXPORT("construct")
bool abies_js_construct(int type, const abies_value *values, size_t count, size_t named,
                        abies_value shell) {
  const abies_bind_actuals actuals = unpack(values, count, named);
  return abies_bind_construct(type, shell, &actuals);
}

EXPORT("get") abies_value abies_js_get(int variable, abies_value instance) {
  return abies_bind_get(variable, instance);
}

EXPORT("set") bool abies_js_set(int variable, abies_value instance, abies_value value) {
  return abies_bind_set(variable, instance, value);
}

EXPORT("close") bool abies_js_close(abies_value instance) { return abies_bind_close(instance); }

EXPORT("delete") bool abies_js_delete(abies_bind_object *object, abies_value ghost) {
  return abies_bind_delete(object, ghost);
}

bool abies_host_is_calling_thread(void) { return true; }

/* JavaScript cannot be asked to. */
void abies_host_collect(void) {}

/* An array over the module's memory would be emptied whenever that grows. */
bool abies_host_share(void *elements, int type, int rank, const int64_t *extents, abies_value owner,
                      abies_value *array) {
  (void)elements, (void)type, (void)rank, (void)extents, (void)owner, (void)array;
  return true;
}

/* An array needs no closing. */
void abies_host_close(abies_bind_view *view) { (void)view; }
