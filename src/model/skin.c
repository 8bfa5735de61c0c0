#include "model/skin.h"

#include "geom/volume.h"

/* Of the visible surfaces, and those flagged in `also`, which may be NULL. */
static double tolerance_of(const BtScene *scene, const bool *also)
{
    BtBox hull = bt_box_empty();
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        for (int k = 0; k < result->n_shapes && (!scene->items[i].hidden || (also && also[i])); k++)
            if (result->shapes[k].kind == BT_SHAPE_SURFACE)
                hull = bt_box_union(hull, result->shapes[k].surface->hull);
    }
    return bt_joining_tolerance(hull);
}

double bt_scene_tolerance(const BtScene *scene)
{
    return tolerance_of(scene, NULL);
}

BtSkin *bt_skin_new(const BtScene *scene, const bool *chosen)
{
    GArray *faces = g_array_new(FALSE, FALSE, sizeof(BtFace)),
           *items = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        for (int k = 0; k < result->n_shapes && (chosen ? chosen[i] : !scene->items[i].hidden); k++) {
            if (result->shapes[k].kind != BT_SHAPE_SURFACE)
                continue;
            BtFace face = bt_shape_face(&result->shapes[k]);
            g_array_append_val(faces, face);
            g_array_append_val(items, i);
        }
    }
    int n_faces = (int)faces->len;
    bool *flipped = g_new0(bool, n_faces);
    BtSkin *skin = g_new(BtSkin, 1);
    *skin = (BtSkin){bt_scene_ref(scene), .items = (int *)g_array_free(items, FALSE), .flipped = flipped};
    skin->joins = bt_joins_new_of_bodies((BtFace *)g_array_free(faces, FALSE), skin->items, n_faces,
                                         tolerance_of(scene, chosen));
    skin->closed = bt_joins_orient(skin->joins, flipped);
    return skin;
}

void bt_skin_free(BtSkin *skin)
{
    g_free((BtFace *)skin->joins->faces);
    bt_joins_free((BtJoins *)skin->joins);
    g_free((int *)skin->items);
    g_free((bool *)skin->flipped);
    bt_scene_unref((BtScene *)skin->scene);
    g_free(skin);
}
