#include "geom/border-curve.h"
#include "geom/compatible.h"
#include "geom/net.h"
#include "geom/offset-surface.h"

/* Appends the faces at one distance, turned if they are the wall's back. */
static void add_skin(GArray *wall, const BtJoins *joins, const GArray *offsets, bool is_back)
{
    for (int i = 0; i < joins->n_faces; i++) {
        const BtNewFace *offset = offsets ? &g_array_index(offsets, BtNewFace, i) : NULL;
        BtFace face = offset ? (BtFace){offset->surface, offset->flipped, offset->trim} : joins->faces[i];
        g_array_append_vals(wall,
                            &(BtNewFace){bt_surface_ref(face.surface), face.flipped != is_back,
                                         bt_trim_ref(face.trim), offset ? offset->deviation : 0},
                            1);
    }
}

/* It is ruled from the back to the front, and its u runs along the side. */
static BtSurface *rim_of(const BtJoins *joins, const BtSide *side, const GArray *wall)
{
    g_autoptr(GPtrArray) borders = bt_curves_new();
    for (int face = side->face + joins->n_faces; face >= 0; face -= joins->n_faces)
        g_ptr_array_add(borders, bt_border_curve(g_array_index(wall, BtNewFace, face).surface, side->path,
                                                 side->part, joins->tolerance / 10, NULL));
    g_autoptr(GPtrArray) rows = bt_curves_compatible(borders);
    return bt_net_with_rows(&(BtSurface){{{0}, {1, 2}}}, BT_U, rows);
}

GArray *bt_faces_thicken(const BtJoins *joins, BtInterval distances, double tolerance, bool insists,
                         GError **error)
{
    g_autoptr(GArray) wall = bt_new_faces_new();
    for (int is_back = 0; is_back < 2; is_back++) {
        double distance = is_back ? distances.min : distances.max;
        g_autoptr(GArray) offsets =
            distance != 0 ? bt_faces_offset(joins, distance, tolerance, insists, error) : NULL;
        if (distance != 0 && !offsets)
            return NULL;
        add_skin(wall, joins, offsets, is_back);
    }
    for (const BtSide *side = joins->sides; side < joins->sides + joins->n_sides; side++)
        if (bt_joint_is_open(&joins->joints[side->joint]))
            g_array_append_vals(wall,
                                &(BtNewFace){rim_of(joins, side, wall), joins->faces[side->face].flipped}, 1);
    return g_steal_pointer(&wall);
}
