#include "model/value.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(BtVec3) == 3 * sizeof(double));

/* One block holds the value, then its numbers, then its row starts. */
static BtValue *value_new(const double *numbers, int width, const int *row_lengths, int n_rows)
{
    int count = 0;
    for (int row = 0; row < n_rows; row++)
        count += row_lengths[row];

    size_t n_numbers = (size_t)count * width;
    BtValue *value =
        g_atomic_rc_box_alloc(sizeof(BtValue) + n_numbers * sizeof(double) + (n_rows + 1) * sizeof(int));
    double *own_numbers = (double *)(value + 1);
    int *row_starts = (int *)(own_numbers + n_numbers);

    if (n_numbers > 0)
        memcpy(own_numbers, numbers, n_numbers * sizeof(double));
    row_starts[0] = 0;
    for (int row = 0; row < n_rows; row++)
        row_starts[row + 1] = row_starts[row] + row_lengths[row];

    *value = (BtValue){count, width, n_rows, row_starts, width > 0 ? own_numbers : NULL};
    return value;
}

BtValue *bt_value_new_number(double number)
{
    return bt_value_new_numbers(&number, 1);
}

BtValue *bt_value_new_numbers(const double *numbers, int count)
{
    return value_new(numbers, 1, &count, 1);
}

BtValue *bt_value_new_vector(BtVec3 vector)
{
    return bt_value_new_vectors(&vector, 1);
}

BtValue *bt_value_new_vectors(const BtVec3 *vectors, int count)
{
    return value_new((const double *)vectors, 3, &count, 1);
}

BtValue *bt_value_new_affine(const BtAffine *map)
{
    return bt_value_new_numbers((const double *)map->m, 12);
}

BtValue *bt_value_new_word(const char *word)
{
    return bt_value_new_words(&word, 1);
}

BtValue *bt_value_new_words(const char *const *words, int count)
{
    char **copies = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        copies[i] = g_strdup(words[i]);

    BtValue *value = value_new(NULL, 0, &count, 1);
    value->words = (const char *const *)copies;
    return value;
}

BtValue *bt_value_new_references(const BtReference *references, int count)
{
    g_autofree const char **ids = g_new(const char *, count);
    bool whole = true;
    for (int i = 0; i < count; i++) {
        ids[i] = references[i].id;
        whole = whole && references[i].part == 0 && references[i].edge == BT_EDGE_NONE;
    }
    BtValue *value = bt_value_new_words(ids, count);
    BtReference *own = whole ? NULL : g_memdup2(references, count * sizeof *references);
    for (int i = 0; own && i < count; i++)
        own[i].id = value->words[i];
    value->references = own;
    return value;
}

BtValue *bt_value_new_trim(const BtTrim *trim)
{
    BtValue *value = bt_value_new_words(NULL, 0);
    value->trim = bt_trim_ref(trim);
    return value;
}

BtValue *bt_value_new_rows(const double *numbers, int width, const int *row_lengths, int n_rows)
{
    g_assert(width == 1 || width == 3);
    return value_new(numbers, width, row_lengths, n_rows);
}

BtValue *bt_value_new_grid(const double *numbers, int width, int n_rows, int n_columns)
{
    int *lengths = g_new(int, n_rows);
    for (int row = 0; row < n_rows; row++)
        lengths[row] = n_columns;
    BtValue *value = bt_value_new_rows(numbers, width, lengths, n_rows);
    g_free(lengths);
    return value;
}

BtValue *bt_value_new_like(const BtValue *like, const double *numbers)
{
    int n_rows = like->n_rows;
    int *lengths = g_new(int, n_rows);
    for (int row = 0; row < n_rows; row++)
        lengths[row] = bt_value_row_length(like, row);
    BtValue *value = bt_value_new_rows(numbers, like->width, lengths, n_rows);
    g_free(lengths);
    return value;
}

BtValue *bt_value_ref(const BtValue *value)
{
    return g_atomic_rc_box_acquire((BtValue *)value);
}

static void value_clear(BtValue *value)
{
    g_strfreev((char **)value->words);
    g_free((BtReference *)value->references);
    if (value->trim)
        bt_trim_unref((BtTrim *)value->trim);
}

void bt_value_unref(BtValue *value)
{
    g_atomic_rc_box_release_full(value, (GDestroyNotify)value_clear);
}

static bool words_equal(const BtValue *a, const BtValue *b)
{
    for (int i = 0; i < a->count; i++) {
        BtReference first = bt_value_reference(a, i), second = bt_value_reference(b, i);
        if (!g_str_equal(first.id, second.id) || first.part != second.part || first.edge != second.edge)
            return false;
    }
    return true;
}

bool bt_value_equal(const BtValue *a, const BtValue *b)
{
    if (a == b)
        return true;
    if (!a || !b || a->width != b->width || a->n_rows != b->n_rows ||
        memcmp(a->row_starts, b->row_starts, (a->n_rows + 1) * sizeof(int)) != 0)
        return false;
    if (a->width == 0)
        return words_equal(a, b) && bt_trim_equal(a->trim, b->trim);

    for (int i = 0; i < a->count * a->width; i++)
        if (a->numbers[i] != b->numbers[i])
            return false;
    return true;
}
