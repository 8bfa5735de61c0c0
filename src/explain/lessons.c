#include "explain/lessons.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "view/navigate.h"

static bool is_within(const BtScene *scene, const BtObject *object, const BtObject *group)
{
    while (object != group && object->parent)
        object = bt_scene_find(scene, object->parent)->result->object;
    return object == group;
}

static void add_result(GArray *specimens, const BtResult *result, const GArray *points)
{
    if (result->n_shapes > 0 && result->shapes->kind != BT_SHAPE_PLANE)
        g_array_append_vals(specimens,
                            &(BtSpecimen){result->object->id, result->shapes,
                                          result->object->type->plain ? points : NULL, result->n_shapes},
                            1);
}

void bt_specimens_add(GArray *specimens, const BtScene *scene, const BtItem *item, const GArray *points)
{
    const BtObject *object = item->result->object;
    add_result(specimens, item->result, points);
    for (int i = 0; object->type == &bt_group_type && i < scene->n_items; i++)
        if (!scene->items[i].hidden && is_within(scene, scene->items[i].result->object, object))
            add_result(specimens, scene->items[i].result, NULL);
}

GArray *bt_specimens_find(const BtScene *scene, const char *const *ids, GError **error)
{
    g_autoptr(GArray) specimens = g_array_new(FALSE, FALSE, sizeof(BtSpecimen));
    for (int i = 0; !(ids && *ids) && i < scene->n_items; i++)
        if (!scene->items[i].hidden)
            add_result(specimens, scene->items[i].result, NULL);
    for (; ids && *ids; ids++) {
        const BtItem *item = bt_scene_find(scene, *ids);
        if (!item) {
            g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("there is no object “%s”"), *ids);
            return NULL;
        }
        bt_specimens_add(specimens, scene, item, NULL);
    }
    return g_steal_pointer(&specimens);
}

BtLesson *bt_visibility_lesson(const BtExplain *explain)
{
    BtLesson *lesson = bt_lesson_new();
    BtVisibility method = bt_explain_get(explain, BT_EXPLAIN_VISIBILITY);
    if (method == BT_VISIBILITY_PAINTER)
        bt_lesson_add_note(
            lesson, _("The Painter’s Algorithm"),
            g_strdup(_("The triangles are sorted by the depth of their middles, and painted from the "
                       "farthest to the nearest. No order is right for triangles that cross, or that overlap "
                       "in a cycle. Compare the render pane, which is exact.")));
    else
        bt_lesson_add_note(
            lesson, _("The Depth Buffer"),
            g_strdup(
                _("Each pixel keeps the depth of what it shows, and a triangle takes only the pixels where "
                  "it is nearer. The order does not matter, and surfaces may pass through each other.")));

    bool affine = method != BT_VISIBILITY_OPENGL && bt_explain_get(explain, BT_EXPLAIN_AFFINE);
    BtNote *note = bt_lesson_add_note(
        lesson, _("Interpolation"),
        g_strdup(affine ? _("A pixel’s barycentric coordinates λ blend the corners’ values a as they are. "
                            "Equal steps in the picture are not equal steps in space, so textures bend at "
                            "the triangles’ edges.")
                        : _("A pixel’s barycentric coordinates λ blend the corners’ values a. Only a/z and "
                            "1/z are linear across the picture, where z is the depth, so those are blended "
                            "and then divided.")));
    bt_note_add_row(note, "%s", affine ? "a = Σ λᵢ·aᵢ" : "a = Σ(λᵢ·aᵢ/zᵢ) / Σ(λᵢ/zᵢ)");
    return lesson;
}

BtLesson *bt_lesson_of(BtTopic topic, const BtScene *scene, const BtViews *views, const GArray *specimens,
                       BtWorld **world, GCancellable *cancellable, GError **error)
{
    BtPlane plane = views->has_plane || views->has_window ? views->plane : bt_plane_for_scene(scene);
    switch (topic) {
    case BT_TOPIC_SPLINES:
        return bt_splines_lesson(specimens, &views->explain);
    case BT_TOPIC_PIXELS:
        return bt_pixels_lesson(scene, &views->explain, plane);
    case BT_TOPIC_CLIPPING:
        return bt_clipping_lesson(scene, &views->explain, plane);
    case BT_TOPIC_VISIBILITY:
        return bt_visibility_lesson(&views->explain);
    case BT_TOPIC_RAY:
        return bt_ray_lesson(scene, views, world, cancellable, error);
    default:
        return bt_lesson_new();
    }
}
