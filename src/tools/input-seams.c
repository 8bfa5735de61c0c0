#include "tools/input-seams.h"

#include "geom/corners.h"
#include "model/face-types.h"
#include "tools/lineage.h"

/* As a share of the curve's size. */
#define NEAR 1e-7

static const BtCurve *only_curve(const BtResult *result)
{
    return result->n_shapes == 1 ? result->shapes[0].curve : NULL;
}

void bt_editor_select_joined(BtEditor *editor, int item, int point)
{
    const BtScene *scene = editor->committed;
    const BtResult *held = scene->items[item].result;
    if (!editor->weld || !only_curve(held))
        return;
    BtVec3 place = bt_value_vectors(held->handles)[point];
    g_autoptr(BtSelection) fellows = bt_selection_sources(editor->selection, scene);
    BtSelection *selection = bt_selection_copy(editor->selection);
    for (int i = 0; i < bt_selection_count(fellows); i++) {
        const BtResult *fellow = bt_scene_find(scene, bt_selection_get(fellows, i)->id)->result;
        int last = only_curve(fellow) ? fellow->handles->count - 1 : -1;
        for (int k = 0; k <= last; k++) {
            /* Of the held curve itself, only the ends that close it. */
            bool may_join = fellow != held || (k == last - point && (k == 0 || point == 0));
            if (may_join && bt_vec3_distance(bt_value_vectors(fellow->handles)[k], place) <=
                                NEAR * bt_box_size(held->hull))
                bt_selection_add_point(selection, fellow->object->id, k);
        }
    }
    bt_editor_select(editor, selection);
}

static BtVec3 mirror_through(const BtResult *symmetry, BtVec3 place, double near)
{
    BtAffine map = bt_result_input_map(symmetry);
    const BtRecord *fields = symmetry->object->fields;
    BtVec3 normal = bt_vec3_unit(bt_affine_normal(&map, bt_record_vector(fields, "normal")));
    BtVec3 gap = bt_vec3_sub(place, bt_affine_point(&map, bt_record_vector(fields, "origin")));
    return fabs(bt_vec3_dot(gap, normal)) <= near ? normal : bt_vec3(0, 0, 0);
}

/* A curve that moves as a whole stays flat by itself. */
static BtVec3 plane_of_outline(const BtEditor *editor, const BtResult *result)
{
    const BtCurve *curve = only_curve(result);
    const BtSelected *selected = bt_selection_find(editor->selection, result->object->id);
    BtVec3 normal;
    return curve && selected && (int)selected->points->len < result->handles->count &&
                   bt_curve_is_closed(curve) && bt_curve_flatness(curve, &normal) == BT_FLATNESS_FLAT
               ? bt_round_to_pixel(normal, 1e-14)
               : bt_vec3(0, 0, 0);
}

BtVec3 bt_editor_plane_to_keep(const BtEditor *editor, int item, int point)
{
    const BtScene *scene = editor->committed;
    const BtResult *held = scene->items[item].result;
    BtVec3 place = bt_value_vectors(held->handles)[point];
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) mirrors = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; editor->weld && i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        const BtObjectType *type = result->object->type;
        if (type == &bt_cap_type || type == &bt_face_type)
            g_array_append_val(faces, i);
        if (type != &bt_symmetry_type)
            continue;
        BtVec3 normal = mirror_through(result, place, NEAR * bt_box_size(held->hull));
        if (bt_vec3_length(normal) > 0 && bt_scene_feeds(scene, item, g_array_append_val(mirrors, i)))
            return normal;
    }
    return bt_scene_feeds(scene, item, faces) ? plane_of_outline(editor, held) : bt_vec3(0, 0, 0);
}
