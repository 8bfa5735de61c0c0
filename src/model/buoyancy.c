#include "model/buoyancy.h"

#include "geom/border-curve.h"
#include "geom/cut.h"
#include "geom/measure.h"
#include "model/skin.h"

#define PROBES 5

/* An array of BtShape, facing as the skin says. */
static GArray *cut_below(const BtSkin *skin, double level, GError **error)
{
    g_autoptr(GArray) wet = bt_shapes_new();
    for (int i = 0; i < skin->joins->n_faces; i++) {
        const BtFace *face = &skin->joins->faces[i];
        BtBox hull = face->surface->hull;
        /* A deck that lies in the surface of the water is dry. */
        if (hull.min.z >= level - skin->joins->tolerance)
            continue;
        g_autoptr(BtCutter) cutter = bt_cutter_new_plane(bt_vec3(0, 0, level), bt_vec3_axis(2), hull);
        g_autoptr(BtTrim) trim = hull.max.z <= level ? bt_trim_ref(face->trim) : NULL;
        cutter->keeps_inside = true;
        if (hull.max.z > level && !bt_face_cut(face, cutter, &trim, &(double){0}, error))
            return NULL;
        if (!trim || trim->n_loops > 0)
            g_array_append_vals(wet,
                                &(BtShape){BT_SHAPE_SURFACE, .surface = bt_surface_ref(face->surface),
                                           skin->flipped[i], .trim = g_steal_pointer(&trim)},
                                1);
    }
    return g_steal_pointer(&wet);
}

static void study_openings(const BtJoins *joins, double level, BtBuoyancy *buoyancy, GPtrArray *waterline)
{
    for (const BtJoint *joint = joins->joints; joint != joins->joints + joins->n_joints; joint++) {
        if (!bt_joint_is_open(joint))
            continue;
        const BtSide *side = &joins->sides[joint->sides[0]];
        BtVec3 lowest = {0, 0, INFINITY};
        for (int i = 0; i < PROBES; i++) {
            BtVec3 point =
                bt_joins_point(joins, joint->sides[0], bt_interval_at(side->part, (i + 0.5) / PROBES));
            lowest = point.z < lowest.z ? point : lowest;
        }
        if (lowest.z < level - 2 * joins->tolerance) {
            buoyancy->n_leaks++;
            buoyancy->leak = lowest;
        } else if (waterline) {
            g_ptr_array_add(waterline, bt_border_curve(joins->faces[side->face].surface, side->path,
                                                       side->part, 10 * joins->tolerance, NULL));
        }
    }
}

bool bt_scene_float(const BtScene *scene, double level, BtBuoyancy *buoyancy, GPtrArray *waterline,
                    GError **error)
{
    *buoyancy = (BtBuoyancy){0};
    g_autoptr(BtSkin) skin = bt_skin_new(scene, NULL);
    g_autoptr(GArray) wet = cut_below(skin, level, error);
    if (!wet || wet->len == 0)
        return wet;
    g_autofree BtFace *faces = g_new0(BtFace, wet->len);
    g_autofree bool *flipped = g_new0(bool, wet->len);
    for (guint i = 0; i < wet->len; i++) {
        faces[i] = bt_shape_face(&g_array_index(wet, BtShape, i));
        flipped[i] = faces[i].flipped;
        buoyancy->wetted_area += bt_face_area(&faces[i]);
    }
    g_autoptr(BtJoins) joins = bt_joins_new(faces, (int)wet->len, skin->joins->tolerance);
    study_openings(joins, level, buoyancy, waterline);
    if (buoyancy->n_leaks == 0)
        buoyancy->solid = bt_joins_solid_below(joins, flipped, level, !skin->closed);
    return true;
}
