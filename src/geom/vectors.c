#include "geom/vectors.h"

#include <glib.h>

const char *const bt_vectors_names[] = {"portable", "avx2", "avx512"};

static BtVectors widest(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl"))
        return BT_VECTORS_AVX512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return BT_VECTORS_AVX2;
#endif
    return BT_VECTORS_PORTABLE;
}

BtVectors bt_vectors(void)
{
    const char *wanted = g_getenv("BATTEN_VECTORS");
    BtVectors vectors = BT_VECTORS_PORTABLE;
    while (vectors < widest() && g_strcmp0(wanted, bt_vectors_names[vectors]) != 0)
        vectors++;
    return vectors;
}
