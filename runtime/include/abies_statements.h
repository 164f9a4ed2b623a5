/* The statements and intrinsics that generated C leaves to the runtime, with only the arguments
   that they use. Variables, objects and pointers are passed as descriptors. */
#ifndef ABIES_STATEMENTS_H
#define ABIES_STATEMENTS_H

#include "abies.h"

/* The entry points, under the names that flang gives them. */
void _FortranAAllocatableSetBounds(void *variable, int32_t dimension, int64_t lower, int64_t upper);
void _FortranAAllocatableApplyMold(void *variable, const void *mold, int32_t rank);
void _FortranAAllocatableInitDerivedForAllocate(void *variable, const void *type, int32_t rank,
                                                int32_t corank);
void _FortranAAllocatableInitCharacterForAllocate(void *variable, int64_t length, int32_t kind,
                                                  int32_t rank, int32_t corank);
void _FortranAPointerSetBounds(void *pointer, int32_t dimension, int64_t lower, int64_t upper);
void _FortranAPointerApplyMold(void *pointer, const void *mold, int32_t rank);
void _FortranAPointerNullifyDerived(void *pointer, const void *type, int32_t rank, int32_t corank);
void _FortranAPointerNullifyCharacter(void *pointer, int64_t length, int32_t kind, int32_t rank,
                                      int32_t corank);
int32_t _FortranAAllocatableAllocate(void *variable, void *stream, bool has_stat,
                                     const void *message, const char *file, int32_t line,
                                     void *copier);
int32_t _FortranAAllocatableAllocateSource(void *variable, const void *source, bool has_stat,
                                           const void *message, const char *file, int32_t line);
int32_t _FortranAPointerAllocate(void *pointer, bool has_stat, const void *message,
                                 const char *file, int32_t line, void *copier);
int32_t _FortranAPointerAllocateSource(void *pointer, const void *source, bool has_stat,
                                       const void *message, const char *file, int32_t line);
int32_t _FortranAAllocatableDeallocate(void *variable, bool has_stat, const void *message,
                                       const char *file, int32_t line);
int32_t _FortranAAllocatableDeallocatePolymorphic(void *variable, const void *declared,
                                                  bool has_stat, const void *message,
                                                  const char *file, int32_t line);
int32_t _FortranAPointerDeallocate(void *pointer, bool has_stat, const void *message,
                                   const char *file, int32_t line);
int32_t _FortranAPointerDeallocatePolymorphic(void *pointer, const void *declared, bool has_stat,
                                              const void *message, const char *file, int32_t line);
int32_t _FortranAMoveAlloc(void *to, void *from, const void *declared, bool has_stat,
                           const void *message, const char *file, int32_t line);
void _FortranAInitialize(const void *object, const char *file, int32_t line);
void _FortranADestroy(const void *object);
void _FortranADestroyWithoutFinalization(const void *object);
void _FortranAAssign(void *to, const void *from, const char *file, int32_t line);
void _FortranAAssignPolymorphic(void *to, const void *from, const char *file, int32_t line);
void _FortranAAssignExplicitLengthCharacter(void *to, const void *from, const char *file,
                                            int32_t line);
void _FortranAAssignTemporary(void *to, const void *from, const char *file, int32_t line);
void _FortranAPointerAssociate(void *pointer, const void *target);
void _FortranAPointerAssociateLowerBounds(void *pointer, const void *target,
                                          const void *lower_bounds);
void _FortranAPointerAssociateRemapping(void *pointer, const void *target, const void *bounds,
                                        const char *file, int32_t line);
bool _FortranAPointerIsAssociatedWith(const void *pointer, const void *target);
void _FortranAAdjustl(void *result, const void *string, const char *file, int32_t line);
void _FortranAAdjustr(void *result, const void *string, const char *file, int32_t line);
void _FortranARepeat(void *result, const void *string, int64_t copies, const char *file,
                     int32_t line);
int64_t _FortranAIndex1(const void *text, int64_t length, const void *part, int64_t part_length,
                        bool back);
int64_t _FortranAScan1(const void *text, int64_t length, const void *set, int64_t set_length,
                       bool back);
int64_t _FortranAVerify1(const void *text, int64_t length, const void *set, int64_t set_length,
                         bool back);
void _FortranAProgramStart(int32_t argc, const void *argv, const void *environment,
                           const void *defaults);
void _FortranAProgramEndStatement(void);
ABIES_NORETURN void _FortranAStopStatement(int32_t code, bool is_error, bool quiet);
ABIES_NORETURN void _FortranAStopStatementText(const void *text, int64_t length, bool is_error,
                                               bool quiet);

/* ---- ALLOCATE, DEALLOCATE and MOVE_ALLOC, where the runtime must look at the type ---- */

/* These come first, and say what is to be allocated. Dimensions count from 0. */
#define abies_request_bounds _FortranAAllocatableSetBounds
#define abies_request_mold _FortranAAllocatableApplyMold
static inline void abies_request_type(void *variable, const void *type, int32_t rank) {
  _FortranAAllocatableInitDerivedForAllocate(variable, type, rank, 0);
}
static inline void abies_request_length(void *variable, int64_t length, int32_t kind,
                                        int32_t rank) {
  _FortranAAllocatableInitCharacterForAllocate(variable, length, kind, rank, 0);
}
#define abies_request_pointer_bounds _FortranAPointerSetBounds
#define abies_request_pointer_mold _FortranAPointerApplyMold
static inline void abies_request_pointer_type(void *pointer, const void *type, int32_t rank) {
  _FortranAPointerNullifyDerived(pointer, type, rank, 0);
}
static inline void abies_request_pointer_length(void *pointer, int64_t length, int32_t kind,
                                                int32_t rank) {
  _FortranAPointerNullifyCharacter(pointer, length, kind, rank, 0);
}

/* The `try` forms return STAT=, and set ERRMSG= through the descriptor `message` unless it is null.
   The others stop the program on failure. */
static inline int32_t abies_allocate_default(void *variable, const char *file, int32_t line) {
  return _FortranAAllocatableAllocate(variable, NULL, false, NULL, file, line, NULL);
}
static inline int32_t abies_try_allocate_default(void *variable, const void *message,
                                                 const char *file, int32_t line) {
  return _FortranAAllocatableAllocate(variable, NULL, true, message, file, line, NULL);
}
static inline int32_t abies_allocate_copy(void *variable, const void *source, const char *file,
                                          int32_t line) {
  return _FortranAAllocatableAllocateSource(variable, source, false, NULL, file, line);
}
static inline int32_t abies_try_allocate_copy(void *variable, const void *source,
                                              const void *message, const char *file, int32_t line) {
  return _FortranAAllocatableAllocateSource(variable, source, true, message, file, line);
}
static inline int32_t abies_new_target(void *pointer, const char *file, int32_t line) {
  return _FortranAPointerAllocate(pointer, false, NULL, file, line, NULL);
}
static inline int32_t abies_try_new_target(void *pointer, const void *message, const char *file,
                                           int32_t line) {
  return _FortranAPointerAllocate(pointer, true, message, file, line, NULL);
}
static inline int32_t abies_new_target_copy(void *pointer, const void *source, const char *file,
                                            int32_t line) {
  return _FortranAPointerAllocateSource(pointer, source, false, NULL, file, line);
}
static inline int32_t abies_try_new_target_copy(void *pointer, const void *source,
                                                const void *message, const char *file,
                                                int32_t line) {
  return _FortranAPointerAllocateSource(pointer, source, true, message, file, line);
}

/* These finalize the value first. `declared` is the type that a polymorphic variable returns to. */
static inline int32_t abies_deallocate_value(void *variable, const char *file, int32_t line) {
  return _FortranAAllocatableDeallocate(variable, false, NULL, file, line);
}
static inline int32_t abies_try_deallocate_value(void *variable, const void *message,
                                                 const char *file, int32_t line) {
  return _FortranAAllocatableDeallocate(variable, true, message, file, line);
}
static inline int32_t abies_deallocate_class(void *variable, const void *declared, const char *file,
                                             int32_t line) {
  return _FortranAAllocatableDeallocatePolymorphic(variable, declared, false, NULL, file, line);
}
static inline int32_t abies_try_deallocate_class(void *variable, const void *declared,
                                                 const void *message, const char *file,
                                                 int32_t line) {
  return _FortranAAllocatableDeallocatePolymorphic(variable, declared, true, message, file, line);
}
static inline int32_t abies_delete_target(void *pointer, const char *file, int32_t line) {
  return _FortranAPointerDeallocate(pointer, false, NULL, file, line);
}
static inline int32_t abies_try_delete_target(void *pointer, const void *message, const char *file,
                                              int32_t line) {
  return _FortranAPointerDeallocate(pointer, true, message, file, line);
}
static inline int32_t abies_delete_class_target(void *pointer, const void *declared,
                                                const char *file, int32_t line) {
  return _FortranAPointerDeallocatePolymorphic(pointer, declared, false, NULL, file, line);
}
static inline int32_t abies_try_delete_class_target(void *pointer, const void *declared,
                                                    const void *message, const char *file,
                                                    int32_t line) {
  return _FortranAPointerDeallocatePolymorphic(pointer, declared, true, message, file, line);
}
static inline int32_t abies_move_alloc(void *to, void *from, const void *declared, const char *file,
                                       int32_t line) {
  return _FortranAMoveAlloc(to, from, declared, false, NULL, file, line);
}
static inline int32_t abies_try_move_alloc(void *to, void *from, const void *declared,
                                           const void *message, const char *file, int32_t line) {
  return _FortranAMoveAlloc(to, from, declared, true, message, file, line);
}

/* ---- Values of derived type, and assignments that may allocate ---- */

#define abies_set_defaults _FortranAInitialize
/* Finalizes a value and frees its allocatable components; or only frees them. */
#define abies_destroy _FortranADestroy
#define abies_free_components _FortranADestroyWithoutFinalization
/* `to = from`. The others let the dynamic type change, keep a length, or find `to` undefined. */
#define abies_assign_value _FortranAAssign
#define abies_assign_class _FortranAAssignPolymorphic
#define abies_assign_strings _FortranAAssignExplicitLengthCharacter
#define abies_assign_fresh _FortranAAssignTemporary

/* ---- Pointer assignment, and ASSOCIATED with a target ---- */

#define abies_point_to _FortranAPointerAssociate
#define abies_point_with_bounds _FortranAPointerAssociateLowerBounds
#define abies_remap_pointer _FortranAPointerAssociateRemapping
#define abies_is_associated_with _FortranAPointerIsAssociatedWith

/* ---- Strings ---- */

/* Each allocates the variable `result`. */
#define abies_adjust_left _FortranAAdjustl
#define abies_adjust_right _FortranAAdjustr
#define abies_repeat_text _FortranARepeat

/* INDEX, SCAN and VERIFY. They count from 1, and give 0 if they find nothing. */
static inline int64_t abies_index(const void *text, int64_t length, const void *part,
                                  int64_t part_length) {
  return _FortranAIndex1(text, length, part, part_length, false);
}
static inline int64_t abies_index_back(const void *text, int64_t length, const void *part,
                                       int64_t part_length) {
  return _FortranAIndex1(text, length, part, part_length, true);
}
#define abies_index_either_way _FortranAIndex1
static inline int64_t abies_scan(const void *text, int64_t length, const void *set,
                                 int64_t set_length) {
  return _FortranAScan1(text, length, set, set_length, false);
}
static inline int64_t abies_scan_back(const void *text, int64_t length, const void *set,
                                      int64_t set_length) {
  return _FortranAScan1(text, length, set, set_length, true);
}
#define abies_scan_either_way _FortranAScan1
static inline int64_t abies_verify(const void *text, int64_t length, const void *set,
                                   int64_t set_length) {
  return _FortranAVerify1(text, length, set, set_length, false);
}
static inline int64_t abies_verify_back(const void *text, int64_t length, const void *set,
                                        int64_t set_length) {
  return _FortranAVerify1(text, length, set, set_length, true);
}
#define abies_verify_either_way _FortranAVerify1

/* ---- The start and the end of a program ---- */

static inline void abies_start_program(int32_t argc, const void *argv) {
  abies_start_heap();
  _FortranAProgramStart(argc, argv, NULL, NULL);
}
#define abies_end_program _FortranAProgramEndStatement
static inline ABIES_NORETURN void abies_stop(int32_t code) {
  _FortranAStopStatement(code, false, false);
}
static inline ABIES_NORETURN void abies_error_stop(int32_t code) {
  _FortranAStopStatement(code, true, false);
}
#define abies_stop_as _FortranAStopStatement
static inline ABIES_NORETURN void abies_stop_saying(const void *text, int64_t length) {
  _FortranAStopStatementText(text, length, false, false);
}
static inline ABIES_NORETURN void abies_error_stop_saying(const void *text, int64_t length) {
  _FortranAStopStatementText(text, length, true, false);
}
#define abies_stop_saying_as _FortranAStopStatementText

#endif
