#include "geom/faces.h"

#include "geom/known-splines.h"
#include "geom/net.h"

static void face_clear(BtFace *face)
{
    bt_surface_unref((BtSurface *)face->surface);
    if (face->trim)
        bt_trim_unref((BtTrim *)face->trim);
}

GArray *faces_new(void)
{
    GArray *faces = g_array_new(false, false, sizeof(BtFace));
    g_array_set_clear_func(faces, (GDestroyNotify)face_clear);
    return faces;
}

void faces_add(GArray *faces, BtSurface *surface, bool flipped)
{
    g_array_append_vals(faces, &(BtFace){surface, flipped}, 1);
}

void faces_add_trimmed(GArray *faces, BtSurface *surface, BtTrim *trim)
{
    g_array_append_vals(faces, &(BtFace){surface, false, trim}, 1);
}

BtSurface *known_rectangle(BtVec3 corner, BtVec3 u, BtVec3 v)
{
    BtVec3 next = bt_vec3_add(corner, u);
    return known_patch(2, 2, (BtVec3[]){corner, bt_vec3_add(corner, v), next, bt_vec3_add(next, v)});
}

void faces_add_cube(GArray *faces, BtVec3 corner, double size, bool inward)
{
    for (int side = 0; side < 6; side++) {
        int axis = side / 2;
        faces_add(faces,
                  known_rectangle(bt_vec3_add_scaled(corner, bt_vec3_axis(axis), side % 2 * size),
                                  bt_vec3_scale(bt_vec3_axis((axis + 1) % 3), size),
                                  bt_vec3_scale(bt_vec3_axis((axis + 2) % 3), size)),
                  (side % 2 == 0) != inward);
    }
}

GArray *faces_placed(const GArray *faces, const BtAffine *map)
{
    GArray *placed = faces_new();
    for (guint k = 0; k < faces->len; k++) {
        BtFace face = g_array_index(faces, BtFace, k);
        g_array_append_vals(
            placed, &(BtFace){bt_surface_transform(face.surface, map), face.flipped, bt_trim_ref(face.trim)},
            1);
    }
    return placed;
}

BtTrim *trim_of(BtCurve *first, ...)
{
    g_autoptr(GPtrArray) loops = bt_loops_new();
    va_list rest;
    va_start(rest, first);
    for (BtCurve *curve = first; curve; curve = va_arg(rest, BtCurve *)) {
        GPtrArray *loop = bt_curves_new();
        g_ptr_array_add(loop, curve);
        g_ptr_array_add(loops, loop);
    }
    va_end(rest);
    return bt_trim_new(loops);
}
