/* Random polygons, and the independent answer to what they hold. */
#pragma once

#include "geom/vec.h"

/* It crosses itself more often than not. */
static inline GArray *bt_test_polygon(GRand *random, double least, double most)
{
    GArray *polygon = g_array_new(FALSE, FALSE, sizeof(BtVec2));
    for (int count = g_rand_int_range(random, 3, 12); count > 0; count--) {
        BtVec2 point = {g_rand_double_range(random, least, most), g_rand_double_range(random, least, most)};
        g_array_append_val(polygon, point);
    }
    return polygon;
}

/* By the angles that its edges sweep. */
static inline int bt_test_winding(const GArray *polygon, BtVec2 point)
{
    double angle = 0;
    for (guint i = 0; i < polygon->len; i++) {
        BtVec2 a = bt_vec2_sub(g_array_index(polygon, BtVec2, i), point),
               b = bt_vec2_sub(g_array_index(polygon, BtVec2, (i + 1) % polygon->len), point);
        angle += atan2(a.x * b.y - a.y * b.x, bt_vec2_dot(a, b));
    }
    return (int)lround(angle / (2 * G_PI));
}
