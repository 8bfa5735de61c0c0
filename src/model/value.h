/* The value of one parameter: immutable, atomically counted, and packed so that a million points stay small.
 */
#pragma once

#include "geom/face.h"

/* An input of a construction. */
typedef struct {
    const char *id;
    int part;    /* one of the object's shapes, from 1; 0 for all */
    BtEdge edge; /* an edge of that surface, as a curve; or none */
} BtReference;

/* Every value is `n_rows` rows of elements, stored one after another; a single element or a flat list is one
 * row. An element is `width` numbers (a flag is 0 or 1), or one word. */
typedef struct {
    int count; /* elements in all rows */
    int width; /* 1 or 3; 0 for words */
    int n_rows;
    const int *row_starts; /* n_rows + 1 element indices */
    const double *numbers;
    const char *const *words;      /* NULL-terminated */
    const BtReference *references; /* by word, if any names a part or an edge; else NULL */
    const BtTrim *trim;            /* all of a BT_ELEMENT_TRIM */
} BtValue;

/* All constructors copy. */
BtValue *bt_value_new_number(double number);
BtValue *bt_value_new_numbers(const double *numbers, int count);
BtValue *bt_value_new_vector(BtVec3 vector);
BtValue *bt_value_new_vectors(const BtVec3 *vectors, int count);
BtValue *bt_value_new_affine(const BtAffine *map);
BtValue *bt_value_new_word(const char *word);
BtValue *bt_value_new_words(const char *const *words, int count);
BtValue *bt_value_new_references(const BtReference *references, int count);
/* This one shares the trim. */
BtValue *bt_value_new_trim(const BtTrim *trim);
BtValue *bt_value_new_rows(const double *numbers, int width, const int *row_lengths, int n_rows);
BtValue *bt_value_new_grid(const double *numbers, int width, int n_rows, int n_columns);
/* The same rows and width with other numbers. */
BtValue *bt_value_new_like(const BtValue *like, const double *numbers);

BtValue *bt_value_ref(const BtValue *value);
void bt_value_unref(BtValue *value);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtValue, bt_value_unref)

/* Either may be NULL. */
bool bt_value_equal(const BtValue *a, const BtValue *b);

static inline const BtVec3 *bt_value_vectors(const BtValue *value)
{
    g_assert(value->width == 3);
    return (const BtVec3 *)value->numbers;
}

static inline BtReference bt_value_reference(const BtValue *value, int index)
{
    return value->references ? value->references[index] : (BtReference){value->words[index]};
}

static inline int bt_value_row_length(const BtValue *value, int row)
{
    return value->row_starts[row + 1] - value->row_starts[row];
}
