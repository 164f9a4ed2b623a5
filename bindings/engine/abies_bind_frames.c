/* The operands of one call, and the formulas that give their extents and lengths. */
#include "abies_bind_engine.h"
#include "memory/derived.h"

#include <math.h>
#include <stdlib.h>

abies_bind_frame *abies_bind_current;

/* Frames are too large for the stack of a deep recursion, so they are reused instead. */
static abies_bind_frame *spare;

static abies_bind_frame *take_frame(int count) {
  abies_bind_frame *frame = spare;
  if (frame)
    spare = frame->outer;
  if (frame && frame->capacity >= count)
    return frame;
  free(frame);
  const size_t each = sizeof(abies_bind_operand) + sizeof(abies_bind_argument) +
                      sizeof(abies_value) + sizeof(const char *);
  frame = abies_malloc(sizeof *frame + (size_t)count * each, NULL, 0);
  frame->capacity = count;
  frame->arguments = (abies_bind_argument *)(void *)(frame->operands + count);
  frame->values = (abies_value *)(void *)(frame->arguments + count);
  frame->names = (const char **)(void *)(frame->values + count);
  return frame;
}

static void clean_up(abies_bind_frame *frame) {
  for (int k = 0; k < frame->count; ++k) {
    abies_bind_operand *operand = &frame->operands[k];
    abies_descriptor *d = abies_bind_descriptor(operand);
    if (operand->is_allocated && d->base) {
      if (abies_bind_is_object(operand->data))
        abies_release_components(d);
      free(d->base);
    }
    if (operand->temporary)
      free(operand->temporary);
    if (operand->slot) {
      --operand->slot->users;
      abies_host_drop(NULL, operand->slot->function);
    }
    if (operand->loan)
      abies_bind_end_loan(operand->loan);
    if (operand->is_open)
      abies_host_close(&operand->view);
    if (operand->owned)
      abies_host_release(operand->owned);
  }
  frame->outer = spare;
  spare = frame;
}

static void release_frame(const abies_held *held) { clean_up(held->object); }

abies_bind_frame *abies_bind_open_frame(const abies_bind_data *data, int count) {
  abies_bind_frame *frame = take_frame(count);
  frame->count = count;
  for (int k = 0; k < count; ++k) {
    abies_bind_operand *operand = &frame->operands[k];
    operand->data = data + k;
    operand->value = operand->owned = NULL;
    operand->temporary = NULL;
    operand->slot = NULL;
    operand->loan = NULL;
    operand->is_open = operand->is_inferred = operand->is_allocated = false;
    frame->arguments[k] = (abies_bind_argument){.address = NULL};
  }
  abies_hold((abies_held){.release = release_frame, .object = frame});
  return frame;
}

void abies_bind_close_frame(abies_bind_frame *frame) {
  abies_let_go(frame);
  clean_up(frame);
}

static int count_words(int32_t step) {
  if (step == ABIES_BIND_SIZE)
    return 3;
  return step == ABIES_BIND_NUMBER || step == ABIES_BIND_VALUE || step == ABIES_BIND_LEN ? 2 : 1;
}

const int32_t *abies_bind_formula(const abies_bind_data *data, int dimension) {
  const int32_t *at = data->formulas;
  if (!at)
    return NULL;
  for (; dimension > 0; at += count_words(*at))
    dimension -= *at == ABIES_BIND_END;
  return *at == ABIES_BIND_END ? NULL : at;
}

bool abies_bind_is_simple(const int32_t *formula, int *argument, int64_t *offset) {
  if (!formula || formula[0] != ABIES_BIND_VALUE)
    return false;
  const bool adds = formula[2] == ABIES_BIND_NUMBER && formula[4] == ABIES_BIND_ADD;
  *argument = formula[1];
  *offset = adds ? formula[3] : 0;
  return formula[adds ? 5 : 2] == ABIES_BIND_END;
}

bool abies_bind_reads_argument(const int32_t *formula) {
  while (*formula != ABIES_BIND_END && *formula != ABIES_BIND_VALUE)
    formula += count_words(*formula);
  return *formula == ABIES_BIND_VALUE;
}

static double read_leaf(const int32_t *step, abies_bind_frame *frame) {
  if (*step == ABIES_BIND_NUMBER)
    return step[1];
  abies_bind_operand *operand = &frame->operands[step[1]];
  const abies_descriptor *d = abies_bind_descriptor(operand);
  if (*step == ABIES_BIND_VALUE)
    return (double)abies_load_integer(d->base, d->elem_len);
  if (*step == ABIES_BIND_LEN)
    return (double)d->elem_len;
  return (double)(step[2] ? d->dim[step[2] - 1].extent : abies_element_count(d));
}

static double raise_to(double base, double exponent) {
  if (exponent < 0 && fabs(base) != 1)
    return 0;
  double result = 1;
  for (exponent = fabs(exponent); exponent >= 1 && isfinite(exponent); base *= base) {
    const double half = trunc(exponent / 2);
    result *= exponent > 2 * half ? base : 1;
    exponent = half;
  }
  return result;
}

static double combine(int32_t step, double a, double b) {
  switch (step) {
  case ABIES_BIND_ADD:
    return a + b;
  case ABIES_BIND_SUBTRACT:
    return a - b;
  case ABIES_BIND_MULTIPLY:
    return a * b;
  case ABIES_BIND_DIVIDE:
    return trunc(a / b);
  case ABIES_BIND_POWER:
    return raise_to(a, b);
  case ABIES_BIND_MAX:
    return a > b ? a : b;
  case ABIES_BIND_MIN:
    return a < b ? a : b;
  default:
    return a - trunc(a / b) * b;
  }
}

/* Doubles hold every extent that fits in memory exactly, and do not wrap around beyond that. */
int64_t abies_bind_evaluate(const int32_t *formula, abies_bind_frame *frame) {
  double stack[ABIES_BIND_FORMULA_DEPTH];
  stack[0] = 0;
  int depth = 0;
  for (; *formula != ABIES_BIND_END; formula += count_words(*formula)) {
    if (count_words(*formula) > 1) {
      stack[depth++] = read_leaf(formula, frame);
    } else {
      --depth;
      stack[depth - 1] = combine(*formula, stack[depth - 1], stack[depth]);
    }
  }
  if (!(stack[0] < 0x1p53)) {
    abies_bind_reject(ABIES_VALUE_ERROR, NULL, "these arguments give an array no possible extent");
    abies_bind_fail();
  }
  return stack[0] > 0 ? (int64_t)stack[0] : 0;
}

void abies_bind_describe_declared(abies_bind_operand *operand, abies_bind_frame *frame,
                                  int64_t length) {
  const abies_bind_data *data = operand->data;
  int64_t extents[ABIES_MAX_RANK];
  for (int k = 0; k < data->rank; ++k) {
    const int32_t *formula = abies_bind_formula(data, k);
    extents[k] = formula ? abies_bind_evaluate(formula, frame) : 0;
  }
  const int32_t *formula = abies_bind_formula(data, data->rank);
  abies_bind_describe(operand, extents, formula ? abies_bind_evaluate(formula, frame) : length);
}
