/* Little-endian numbers, as STL and glTF hold them. Private to this layer. */
#pragma once

#include "geom/vec.h"

static inline void bt_append_uint32(GString *out, guint32 number)
{
    guint32 ordered = GUINT32_TO_LE(number);
    g_string_append_len(out, (const char *)&ordered, sizeof ordered);
}

static inline BtVec3 bt_vec3_as_floats(BtVec3 vector)
{
    /* GCC 12's vectoriser drops a plain cast to float and back. */
    volatile float x = (float)vector.x, y = (float)vector.y, z = (float)vector.z;
    return bt_vec3(x, y, z);
}

static inline void bt_append_floats(GString *out, BtVec3 vector)
{
    for (int axis = 0; axis < 3; axis++) {
        /* Adding zero turns −0 into 0, for readers that compare bits. */
        union {
            float number;
            guint32 bits;
        } value = {(float)bt_vec3_get(vector, axis) + 0.0F};
        bt_append_uint32(out, value.bits);
    }
}
