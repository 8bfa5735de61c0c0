/* Orders for g_array_sort(). */
#pragma once

#include <glib.h>

/* Of doubles, rising. */
static inline int bt_compare_numbers(gconstpointer a, gconstpointer b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}
