/* The clipping lesson: the window, and the curves as the lines and polygons to clip. */
#include "explain/clipping.h"

#include <glib/gi18n-lib.h>

#include "geom/corners.h"
#include "geom/mesh.h"

/* Of a curve's size: few enough chords to step through. */
#define CHORD_TOLERANCE 0.006
/* In sizes of the window. */
#define SIDE_REACH 100

const char *bt_clip_side_name(BtClipSide side)
{
    const char *const names[] = {_("left"), _("right"), _("bottom"), _("top")};
    return names[side];
}

char *bt_clipping_place(const BtClipping *clipping, BtVec2 at)
{
    return g_strdup_printf("(%s, %s)", bt_note_number(at.x, clipping->size).text,
                           bt_note_number(at.y, clipping->size).text);
}

void bt_clipping_add_side(const BtClipping *clipping, BtClipSide side, BtSignBrush brush)
{
    BtVec2 corner =
        side == BT_CLIP_LEFT || side == BT_CLIP_BOTTOM ? clipping->window.min : clipping->window.max;
    BtVec2 reach =
        bt_vec2_scale(side <= BT_CLIP_RIGHT ? bt_vec2(0, 1) : bt_vec2(1, 0), SIDE_REACH * clipping->size);
    bt_signs_add_line(clipping->lesson->under, brush, bt_clipping_point(clipping, bt_vec2_sub(corner, reach)),
                      bt_clipping_point(clipping, bt_vec2_add(corner, reach)));
}

static void clear_chain(BtFlatChain *chain)
{
    g_array_unref(chain->points);
}

static GArray *list_chains(const BtScene *scene, BtPlane plane)
{
    GArray *chains = g_array_new(FALSE, FALSE, sizeof(BtFlatChain));
    g_array_set_clear_func(chains, (GDestroyNotify)clear_chain);
    g_autoptr(GArray) specimens = bt_specimens_find(scene, NULL, NULL);
    for (guint i = 0; i < specimens->len; i++) {
        const BtSpecimen *specimen = &g_array_index(specimens, BtSpecimen, i);
        const BtCurve *curve = specimen->shape->curve;
        if (!curve || bt_box_size(curve->hull) == 0)
            continue;
        g_autoptr(GArray) samples = bt_curve_flatten(curve, CHORD_TOLERANCE * bt_box_size(curve->hull));
        BtFlatChain chain = {specimen->id, g_array_new(FALSE, FALSE, sizeof(BtVec2)),
                             bt_curve_is_closed(curve)};
        for (guint k = 0; k < samples->len; k++)
            g_array_append_vals(
                chain.points,
                (BtVec2[]){bt_plane_place(plane, g_array_index(samples, BtCurveSample, k).point)}, 1);
        g_array_append_val(chains, chain);
    }
    return chains;
}

BtLesson *bt_clipping_lesson(const BtScene *scene, const BtExplain *explain, BtPlane plane)
{
    BtLesson *lesson = bt_lesson_new();
    lesson->is_flat = true;
    lesson->plane = plane;
    g_autoptr(GArray) chains = list_chains(scene, plane);
    BtRect window = bt_window_rect(bt_lesson_window(explain, BT_TOPIC_CLIPPING, scene, plane));
    const BtClipping clipping = {lesson, window, bt_vec2_distance(window.min, window.max),
                                 bt_explain_get(explain, BT_EXPLAIN_STEP) ?: G_MAXINT, chains};

    BtVec3 corners[5];
    bt_plane_outline(plane, window, corners);
    bt_signs_add(lesson->under, BT_SIGN_AREA, (BtSignBrush){BT_HUE_SELECTED, .fade = 0.94}, corners, 4);
    for (BtClipSide side = 0; side < BT_N_CLIP_SIDES; side++)
        bt_clipping_add_side(&clipping, side, (BtSignBrush){BT_HUE_SELECTED, 1, 0.5, true});
    bt_signs_add(lesson->under, BT_SIGN_LINE, (BtSignBrush){BT_HUE_SELECTED, 1.6}, corners, 5);

    BtClipper clipper = bt_explain_get(explain, BT_EXPLAIN_CLIPPER);
    if (clipper == BT_CLIPPER_SUTHERLAND_HODGMAN)
        bt_clipping_add_polygons(&clipping);
    else
        bt_clipping_add_lines(&clipping, clipper);
    return lesson;
}
