/* The objects behind the host's instances, what they keep alive, and variables and components. */
#include "abies_bind_engine.h"
#include "memory/derived.h"

#include <stdlib.h>
#include <string.h>

/* ---- Leases ---- */

static abies_bind_lease *library_leases;

static abies_bind_object *get_object(abies_value instance) {
  abies_bind_view view;
  abies_bind_check(abies_host_inspect(instance, ABIES_DERIVED, &view));
  if (view.kind == ABIES_VALUE_ARRAY)
    abies_host_close(&view);
  return view.kind == ABIES_VALUE_OBJECT ? view.object : NULL;
}

/* A part lasts as long as its whole, so that is what keeps things for it. */
static abies_bind_lease **find_leases(abies_value *owner) {
  abies_bind_object *object = *owner ? get_object(*owner) : NULL;
  while (object && object->whole_instance) {
    *owner = object->whole_instance;
    object = object->whole;
  }
  if (object && !object->variable && !object->whole)
    return &object->leases;
  *owner = NULL;
  return &library_leases;
}

static abies_bind_lease *add_lease(abies_bind_lease **leases, abies_value owner, abies_value value,
                                   const abies_bind_data *source, abies_bind_slot *slot) {
  const abies_value kept = abies_host_keep(owner, value);
  abies_bind_check(kept);
  for (abies_bind_lease *lease = *leases; lease; lease = lease->next) {
    if (lease->kept == kept && lease->source == source) {
      abies_host_drop(owner, kept);
      return lease;
    }
  }
  abies_bind_lease *lease = abies_malloc(sizeof *lease, NULL, 0);
  *lease = (abies_bind_lease){*leases, kept, source, slot};
  if (slot)
    ++slot->users;
  return *leases = lease;
}

abies_bind_lease *abies_bind_keep(abies_value owner, abies_value value,
                                  const abies_bind_data *source, abies_bind_slot *slot) {
  abies_bind_lease **leases = find_leases(&owner);
  return add_lease(leases, owner, value, source, slot);
}

static void end_lease(abies_value owner, abies_bind_lease **link) {
  const abies_bind_lease lease = **link;
  free(*link);
  *link = lease.next;
  if (lease.slot)
    --lease.slot->users;
  abies_host_drop(owner, lease.kept);
}

void abies_bind_forget(abies_value owner, const abies_bind_data *source, abies_value except) {
  /* One whole has many parts, and each may hold its own. */
  if (owner && (get_object(owner)->variable || get_object(owner)->whole))
    return;
  /* Fortran may have saved the last few, to put them back later. */
  enum { SPARED = 8 };
  abies_bind_lease **const first = find_leases(&owner), **link = first;
  for (int seen = 0; *link;) {
    if ((*link)->source != source || (*link)->kept == except || ++seen <= SPARED) {
      link = &(*link)->next;
    } else {
      /* Dropping a value can run any code, which may change the list. */
      end_lease(owner, link);
      link = first;
      seen = 0;
    }
  }
}

void abies_bind_inherit(abies_value heir, const abies_bind_object *object) {
  while (object->whole)
    object = object->whole;
  for (const abies_bind_lease *lease = object->leases; lease; lease = lease->next)
    abies_bind_keep(heir, lease->kept, lease->source, lease->slot);
}

int abies_bind_visit(const abies_bind_object *object, int (*visit)(abies_value, void *),
                     void *context) {
  int status = object->whole_instance ? visit(object->whole_instance, context) : 0;
  for (const abies_bind_lease *lease = object->leases; lease && !status; lease = lease->next)
    status = visit(lease->kept, context);
  return status;
}

/* ---- Where things are ---- */

/* Returns null if the object that has this component no longer exists. */
static abies_descriptor *describe_variable(abies_bind_operand *room,
                                           const abies_bind_variable *variable,
                                           const abies_bind_object *whole) {
  char *address = (char *)(uintptr_t)variable->address;
  if (!address) {
    address = whole ? abies_bind_locate(whole) : NULL;
    const char *name = variable->data.name;
    const abies_component *component =
        address ? abies_find_component(whole->type, name, strlen(name)) : NULL;
    if (!component)
      return NULL;
    address += component->offset;
  }
  if (abies_bind_has(&variable->data, ABIES_BIND_DESCRIBED))
    return (abies_descriptor *)(void *)address;
  room->data = &variable->data;
  abies_bind_describe_declared(room, NULL, 0);
  room->storage.base = address;
  return abies_bind_descriptor(room);
}

void *abies_bind_locate(const abies_bind_object *object) {
  if (!object->variable)
    return !object->whole || object->whole->address ? object->address : NULL;
  abies_bind_operand room;
  const abies_descriptor *d = describe_variable(&room, object->variable, object->whole);
  if (!d || !d->base || object->element >= abies_element_count(d) ||
      !abies_same_type(abies_type_info_of(d), object->type))
    return NULL;
  return abies_element_at(d, object->element);
}

abies_value abies_bind_find_instance(const void *address, const abies_type_info *type) {
  for (const abies_bind_frame *call = abies_bind_current; call; call = call->outer) {
    for (int k = 0; k < call->count; ++k) {
      const abies_bind_operand *operand = &call->operands[k];
      if (operand->value && operand->view.kind == ABIES_VALUE_OBJECT &&
          abies_bind_locate(operand->view.object) == address &&
          abies_same_type(operand->view.object->type, type))
        return operand->value;
    }
  }
  return NULL;
}

/* ---- Making and ending objects ---- */

/* The nearest ancestor that has a class. */
static int find_class(const abies_type_info *type) {
  for (; type; type = abies_parent_type(type))
    for (int k = 0; k < abies_bound_library.type_count; ++k)
      if (abies_same_type(type, abies_bound_library.types[k].info))
        return k;
  abies_crash(NULL, 0, "an object has a type that the library does not describe");
}

static abies_bind_object *new_object(abies_bind_object model) {
  abies_bind_object *object = abies_malloc(sizeof *object, NULL, 0);
  *object = model;
  object->references = 1;
  object->whole_instance = NULL;
  if (object->whole)
    ++object->whole->references;
  return object;
}

static void unreference(abies_bind_object *object) {
  while (object && --object->references == 0) {
    abies_bind_object *whole = object->whole;
    free(object->remains);
    free(object);
    object = whole;
  }
}

abies_value abies_bind_wrap(abies_bind_object model, abies_value shell) {
  const int type = find_class(model.type);
  abies_bind_object *object = new_object(model);
  const abies_value instance = abies_host_wrap(object, type, shell);
  abies_bind_check(instance);
  if (model.whole_instance)
    object->whole_instance = abies_host_keep(instance, model.whole_instance);
  return instance;
}

abies_bind_object *abies_bind_new_loan(void) {
  abies_bind_object *loan = new_object((abies_bind_object){.type = NULL});
  loan->address = loan;
  return loan;
}

void abies_bind_end_loan(abies_bind_object *loan) {
  loan->address = NULL;
  unreference(loan);
}

static void finalize(void *data) {
  abies_bind_object *object = data;
  void *address = object->address;
  object->address = NULL;
  object->variable = NULL;
  if (abies_bound_library.type_count == 0 || !object->is_owner || !address)
    return;
  /* Its memory outlasts it, for the sake of arrays that the host may still have. */
  object->remains = address;
  abies_object0 view = abies_as_class(address, object->type);
  abies_finalize((abies_descriptor *)&view);
  abies_release_components((abies_descriptor *)&view);
}

static void end_leases(abies_bind_object *object, abies_value instance) {
  while (object->leases)
    end_lease(instance, &object->leases);
  const abies_value whole = object->whole_instance;
  object->whole_instance = NULL;
  if (whole)
    abies_host_drop(instance, whole);
}

bool abies_bind_delete(abies_bind_object *object, abies_value ghost) {
  const bool succeeded = abies_bind_enter("final", finalize, object);
  end_leases(object, ghost);
  unreference(object);
  return succeeded;
}

static bool is_in_use(const abies_bind_object *object) {
  for (const abies_bind_frame *call = abies_bind_current; call; call = call->outer) {
    for (int k = 0; k < call->count; ++k) {
      const abies_bind_operand *operand = &call->operands[k];
      const bool is_instance = operand->value && operand->view.kind == ABIES_VALUE_OBJECT;
      for (const abies_bind_object *used = is_instance ? operand->view.object : NULL; used;
           used = used->whole)
        if (used == object)
          return true;
    }
  }
  return false;
}

static void close_instance(void *instance) {
  abies_bind_object *object = get_object(instance);
  if (!object)
    return;
  if (is_in_use(object)) {
    abies_bind_reject(ABIES_VALUE_ERROR, NULL, "a call in progress is using the object");
    abies_bind_fail();
  }
  finalize(object);
  end_leases(object, instance);
}

bool abies_bind_close(abies_value instance) {
  return abies_bind_enter("close", close_instance, instance);
}

/* ---- Variables ---- */

typedef struct access {
  const abies_bind_variable *variable;
  abies_value instance, value;
} access;

static abies_descriptor *find_variable(const access *a, abies_bind_operand *room) {
  if (a->variable->data.flags == 0) {
    abies_bind_reject(ABIES_TYPE_ERROR, NULL, "this variable is not available on this target");
    abies_bind_fail();
  }
  abies_descriptor *d =
      describe_variable(room, a->variable, a->instance ? get_object(a->instance) : NULL);
  if (!d) {
    abies_bind_reject(ABIES_VALUE_ERROR, NULL, "the object no longer exists");
    abies_bind_fail();
  }
  return d;
}

/* Only storage that cannot move or go away is shared with the host. */
static abies_value share(const access *a, const abies_descriptor *d) {
  const abies_bind_data *data = &a->variable->data;
  bool is_stable = data->type == abies_bind_host_type(data) && abies_bind_is_number(data) &&
                   abies_bind_has(data, ABIES_BIND_WRITTEN) &&
                   !abies_bind_has(data, ABIES_BIND_DESCRIBED);
  abies_bind_object *object = a->instance ? get_object(a->instance) : NULL;
  for (; object && object->variable; object = object->whole)
    is_stable &= !abies_bind_has(&object->variable->data, ABIES_BIND_DESCRIBED);
  if (!is_stable || (object && !object->is_owner))
    return NULL;
  int64_t extents[ABIES_MAX_RANK];
  abies_get_extents(extents, d);
  abies_value array = NULL;
  abies_bind_check(abies_host_share(d->base, data->type, d->rank, extents, a->instance, &array));
  return array;
}

static void get_variable(void *data) {
  access *a = data;
  abies_bind_operand room;
  const abies_descriptor *d = find_variable(a, &room);
  a->value = d->rank > 0 ? share(a, d) : NULL;
  if (a->value)
    return;
  const abies_bind_object part = {.variable = a->variable,
                                  .whole = a->instance ? get_object(a->instance) : NULL,
                                  .whole_instance = a->instance};
  a->value = abies_bind_load(&a->variable->data, d, &part);
  if (d->rank > 0 && d->base) {
    /* A change to a copy would be lost. */
    const abies_value copy = a->value;
    a->value = abies_host_freeze(copy, a->variable->data.type);
    abies_host_release(copy);
  }
  abies_bind_check(a->value);
}

abies_value abies_bind_get(int variable, abies_value instance) {
  access a = {&abies_bound_library.variables[variable], instance, NULL};
  return abies_bind_enter(a.variable->data.name, get_variable, &a) ? a.value : NULL;
}

/* The new value is complete before the old one goes. */
static void reallocate(abies_bind_operand *operand, abies_descriptor *to) {
  abies_descriptor *from = abies_bind_descriptor(operand);
  const int32_t *length = abies_bind_formula(operand->data, operand->data->rank);
  if (length)
    abies_bind_set_length(from, abies_bind_evaluate(length, NULL));
  abies_bind_fill(operand);
  abies_free(to);
  operand->is_allocated = false;
  const bool had_addendum = abies_has_addendum(to);
  const uint8_t extra = to->extra;
  memcpy(to, from, abies_descriptor_bytes(from->rank, had_addendum && abies_has_addendum(from)));
  to->extra = extra;
}

static void set_variable(void *data) {
  const access *a = data;
  abies_bind_data declared = a->variable->data;
  declared.flags &= ~(uint32_t)ABIES_BIND_WRITTEN;
  abies_bind_frame *frame = abies_bind_open_frame(&declared, 1);
  abies_bind_operand *operand = frame->operands, room;
  operand->value = a->value;
  if (abies_bind_measure(operand) < 0)
    abies_bind_fail();
  abies_descriptor *d = find_variable(a, &room);
  const bool is_none = operand->view.kind == ABIES_VALUE_NONE;
  if (abies_bind_has(&declared, ABIES_BIND_ALLOCATABLE) && is_none) {
    abies_free(d);
  } else if (abies_bind_has(&declared, ABIES_BIND_ALLOCATABLE)) {
    reallocate(operand, d);
  } else if (is_none) {
    d->base = NULL;
  } else if (d->base) {
    abies_bind_store(operand, d);
  } else {
    abies_bind_reject(ABIES_VALUE_ERROR, &declared, "is a pointer that has no target");
    abies_bind_fail();
  }
  if (operand->view.kind == ABIES_VALUE_OBJECT)
    abies_bind_inherit(a->instance, operand->view.object);
  abies_bind_close_frame(frame);
}

bool abies_bind_set(int variable, abies_value instance, abies_value value) {
  access a = {&abies_bound_library.variables[variable], instance, value};
  return abies_bind_enter(a.variable->data.name, set_variable, &a);
}

/* ---- Constructors ---- */

typedef struct construction {
  const abies_bind_type *type;
  abies_value shell;
  const abies_bind_actuals *actuals;
} construction;

/* The component that an argument of a structure constructor is for, or null. */
static const abies_bind_variable *find_component(const construction *c, size_t argument) {
  const size_t positional = c->actuals->count - c->actuals->named;
  for (size_t k = 0; k < c->type->component_count; ++k) {
    const abies_bind_variable *component = &abies_bound_library.variables[c->type->components[k]];
    if (argument < positional
            ? k == argument
            : abies_bind_is_named(component->data.name, c->actuals->names[argument - positional]))
      return component;
  }
  return NULL;
}

/* As in Fortran, a generic function of the type's name comes before its components. */
static void construct(void *data) {
  const construction *c = data;
  const abies_bind_type *type = c->type;
  const bool has_function = type->constructor >= 0;
  const abies_value made = has_function
                               ? abies_bind_apply(&abies_bound_library.functions[type->constructor],
                                                  c->actuals, c->shell)
                               : NULL;
  if (made) {
    abies_host_release(made);
    return;
  }
  for (size_t k = 0; k < c->actuals->count; ++k) {
    if (find_component(c, k))
      continue;
    const size_t positional = c->actuals->count - c->actuals->named;
    if (!has_function && k < positional)
      abies_bind_reject(ABIES_TYPE_ERROR, NULL, "has %d components", type->component_count);
    else if (!has_function)
      abies_bind_reject(ABIES_TYPE_ERROR, NULL, "has no component '%s'",
                        c->actuals->names[k - positional]);
    abies_bind_fail();
  }
  if (type->is_abstract) {
    abies_bind_reject(ABIES_TYPE_ERROR, NULL, "is an abstract type");
    abies_bind_fail();
  }
  const abies_bind_object model = {
      .type = type->info, .address = abies_new_object(type->info), .is_owner = true};
  abies_host_release(abies_bind_wrap(model, c->shell));
  for (size_t k = 0; k < c->actuals->count; ++k)
    set_variable(&(access){find_component(c, k), c->shell, c->actuals->values[k]});
}

bool abies_bind_construct(int type, abies_value shell, const abies_bind_actuals *actuals) {
  construction c = {&abies_bound_library.types[type], shell, actuals};
  return abies_bound_library.type_count > 0 && abies_bind_enter(c.type->name, construct, &c);
}
