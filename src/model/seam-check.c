#include "model/seam-check.h"

#include "model/inputs.h"
#include "model/skin.h"

#include <glib/gi18n.h>

/* In joining tolerances. */
#define DEFAULT_REACH 100

static void add_graded(GArray *graded, const GArray *seams, const GArray *owners, double tolerance)
{
    for (guint i = 0; i < seams->len; i++) {
        BtSceneSeam each = {g_array_index(seams, BtSeam, i)};
        for (int side = 0; side < 2; side++) {
            each.sides[side] = g_array_index(owners, BtReference, each.seam.owners[side]);
            each.sides[side].edge = each.seam.edges[side];
        }
        each.grade = bt_mismatch_grade(each.seam.worst, (BtMismatch){tolerance, BT_G1_DEGREES, BT_G2_SHARE});
        g_array_append_val(graded, each);
    }
}

GArray *bt_scene_seams(const BtScene *scene, double reach)
{
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(BtFace));
    g_autoptr(GPtrArray) curves = g_ptr_array_new();
    g_autoptr(GArray) of_faces = g_array_new(FALSE, FALSE, sizeof(BtReference)),
                      of_curves = g_array_new(FALSE, FALSE, sizeof(BtReference));
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        const BtResult *result = item->result;
        for (int k = 0; k < result->n_shapes && !item->hidden; k++) {
            BtReference owner = {result->object->id, result->n_shapes > 1 ? k + 1 : 0};
            if (result->shapes[k].surface) {
                g_array_append_vals(faces, (BtFace[]){bt_shape_face(&result->shapes[k])}, 1);
                g_array_append_val(of_faces, owner);
            } else if (result->shapes[k].curve && !item->feeds_surface) {
                g_ptr_array_add(curves, result->shapes[k].curve);
                g_array_append_val(of_curves, owner);
            }
        }
    }
    GArray *graded = g_array_new(FALSE, FALSE, sizeof(BtSceneSeam));
    g_autoptr(GArray) seams = g_array_new(FALSE, FALSE, sizeof(BtSeam));
    double tolerance = bt_scene_tolerance(scene);
    g_autoptr(BtJoins) joins = bt_joins_new((const BtFace *)faces->data, (int)faces->len,
                                            reach > 0 ? fmax(reach, tolerance) : DEFAULT_REACH * tolerance);
    bt_joins_add_seams(joins, seams);
    add_graded(graded, seams, of_faces, tolerance);

    g_array_set_size(seams, 0);
    tolerance = bt_joining_tolerance(scene->hull);
    bt_curves_add_seams(curves, reach > 0 ? fmax(reach, tolerance) : DEFAULT_REACH * tolerance, seams);
    add_graded(graded, seams, of_curves, tolerance);
    return graded;
}

const char *bt_grade_text(int grade)
{
    static const char *const texts[] = {"G0", "G1", "G2"};
    return grade < 0 ? _("gap") : texts[grade];
}

char *bt_seam_side_text(const BtSceneSeam *graded, int side)
{
    BtReference reference = graded->sides[side];
    GString *text = g_string_new(reference.id);
    if (reference.part > 0)
        g_string_append_printf(text, ".%d", reference.part);
    if (reference.edge != BT_EDGE_NONE)
        g_string_append_printf(text, " %s",
                               graded->seam.n_samples > 1        ? bt_edge_choices[reference.edge - 1].word
                               : bt_edge_is_last(reference.edge) ? _("end")
                                                                 : _("start"));
    return g_string_free(text, FALSE);
}
