/* Sorting numbers, and searching among sorted ones. */
#pragma once

#include <glib.h>

/* Of doubles, rising, for g_array_sort(). */
static inline int bt_compare_numbers(gconstpointer a, gconstpointer b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The last of `count` intervals between rising `limits` that starts at or before `at`, or else the first. */
static inline int bt_find_interval(const double *limits, int count, double at)
{
    int low = 0;
    /* It compiles to no branch that depends on `at`. */
    for (int left = count; left > 1; left -= left / 2)
        low = limits[low + left / 2] <= at ? low + left / 2 : low;
    return low;
}
