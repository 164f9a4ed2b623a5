/* The life of objects of derived type. Each function takes the type from the descriptor, and does
   nothing if that is intrinsic or does not need it. */
#ifndef ABIES_MEMORY_DERIVED_H
#define ABIES_MEMORY_DERIVED_H

#include "core/type_info.h"

/* Applies default initialization to undefined storage. */
void abies_initialize(const abies_descriptor *d);

/* Calls the final procedures of the object, its components and its parent, and frees nothing. */
void abies_finalize(const abies_descriptor *d);

/* Deallocates allocatable components at every depth, without finalization. */
void abies_release_components(const abies_descriptor *d);

/* Turns a copy of an object's bytes into a value of its own, by copying what its allocatable
   components hold at every depth. Returns whether any component has a defined assignment. */
bool abies_clone_components(const abies_descriptor *d, const char *file, int line);

/* Releases the components and frees the storage of an allocated object. */
void abies_deallocate(abies_descriptor *d, bool finalize);

/* Has a guarded call deallocate the variable, until abies_let_go. */
void abies_hold_allocation(abies_descriptor *variable);

/* The type-bound assignment that intrinsic assignment uses for this component, or null.
   `dynamic` is the type that the component has now. */
const abies_special_binding *abies_component_assignment(const abies_component *component,
                                                        const abies_type_info *dynamic);

#endif
