/* Points in vectors of doubles, one to a lane, for sample.h. The file that includes this defines LANES, which
 * is 2 or 4, and TARGET, the attribute that allows its instructions. */
#pragma once

#include "geom/sample-kernels.h"

#include <string.h>

#define INLINE G_ALWAYS_INLINE TARGET static inline
#define MAX_TERMS (BT_MAX_DEGREE + 1)

typedef double Lanes __attribute__((vector_size(LANES * sizeof(double))));
typedef gint64 Mask __attribute__((vector_size(sizeof(Lanes))));

/* The vector of an expression's values for each `lane`. */
#define IN_LANE(number, expression) \
    ({ \
        const int lane = (number); \
        (expression); \
    })
#if LANES == 4
#define EACH_LANE(expression) \
    ((Lanes){IN_LANE(0, expression), IN_LANE(1, expression), IN_LANE(2, expression), IN_LANE(3, expression)})
#else
#define EACH_LANE(expression) ((Lanes){IN_LANE(0, expression), IN_LANE(1, expression)})
#endif

typedef struct {
    Lanes x, y, z, w;
} Points;

/* A basis function, with its derivative. */
typedef struct {
    Lanes value, slope;
} Term;

INLINE Lanes spread(double number)
{
    return number - (Lanes){0};
}

INLINE bool all_lanes(Mask mask)
{
    return (mask[0] & mask[1] & mask[LANES - 2] & mask[LANES - 1]) != 0;
}

/* Term `index` of a sum, which the first one starts. */
INLINE Points add_term(Points sum, int index, Points point, Lanes share)
{
    if (index == 0)
        return (Points){point.x * share, point.y * share, point.z * share, point.w * share};
    return (Points){sum.x + point.x * share, sum.y + point.y * share, sum.z + point.z * share,
                    sum.w + point.w * share};
}

/* It keeps the weight. */
INLINE Points project(Points weighted)
{
    Lanes scale = 1 / weighted.w;
    return (Points){weighted.x * scale, weighted.y * scale, weighted.z * scale, weighted.w};
}

INLINE Lanes square_length(Points a)
{
    return a.x * a.x + a.y * a.y + a.z * a.z;
}

/* A cross product that is not yet of unit length. */
typedef struct {
    Points normal; /* its w is the square of its length */
    Mask trusted;  /* by the rule of bt_site_normal_of_slopes() */
} Areas;

/* From a projected point, and the weighted point's derivatives by fractions of the span. */
INLINE Areas find_areas(Points point, Points by_s, Points by_t, double noise)
{
    Points a = {by_s.x - point.x * by_s.w, by_s.y - point.y * by_s.w, by_s.z - point.z * by_s.w};
    Points b = {by_t.x - point.x * by_t.w, by_t.y - point.y * by_t.w, by_t.z - point.z * by_t.w};
    Points normal = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    Lanes least = BT_TRUSTED_SLOPE * noise * point.w;
    normal.w = square_length(normal);
    return (Areas){normal, (Mask)(normal.w > least * least * (square_length(a) + square_length(b)))};
}

INLINE Points unit_normals(const Areas *areas)
{
    Points normal = areas->normal;
    normal.w = EACH_LANE(sqrt(normal.w[lane]));
    return project(normal);
}

/* The first `count` lanes, or all. */
INLINE void store(BtVec3 *to, Points from, int count)
{
#if LANES == 4
    Lanes xy = __builtin_shufflevector(from.x, from.y, 0, 4, 2, 6),
          zx = __builtin_shufflevector(from.z, from.x, 0, 5, 2, 7),
          yz = __builtin_shufflevector(from.y, from.z, 1, 5, 3, 7);
    const Lanes parts[] = {__builtin_shufflevector(xy, zx, 0, 1, 4, 5),
                           __builtin_shufflevector(yz, xy, 0, 1, 6, 7),
                           __builtin_shufflevector(zx, yz, 2, 3, 6, 7)};
#else
    const Lanes parts[] = {{from.x[0], from.y[0]}, {from.z[0], from.x[1]}, {from.y[1], from.z[1]}};
#endif
    BtVec3 spare[LANES];
    char *place = (char *)(count < LANES ? spare : to);
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++)
        memcpy(place + k * sizeof(Lanes), &parts[k], sizeof(Lanes));
#pragma GCC unroll 3
    for (int k = 0; count < LANES && k < LANES - 1; k++)
        if (k < count)
            to[k] = spare[k];
}
