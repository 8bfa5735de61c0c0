/* Text as lines of numbers, however they are separated. Private to this layer. */
#pragma once

#include <glib.h>

typedef struct {
    int line;  /* in the file, from 1 */
    int first; /* in BtNumberTable.numbers */
    int count; /* at least 1 */
} BtNumberRow;

typedef struct {
    double *numbers;
    BtNumberRow *rows;
    int n_numbers, n_rows;
} BtNumberTable;

/* Comments and empty lines are left out. So are titles and other lines of words, which `warnings` is told. */
BtNumberTable *bt_number_table_read(const char *text, size_t length, GPtrArray *warnings, GError **error);
void bt_number_table_free(BtNumberTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtNumberTable, bt_number_table_free)
