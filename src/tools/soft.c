#include "tools/soft.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "ops/shares.h"
#include "tools/commands.h"
#include "tools/depict.h"
#include "view/grid.h"

#define GROWTH_PER_NOTCH 1.15
#define LEAST_FALLOFF 1e-12
#define MOST_CIRCLES 4
#define CIRCLE_SIDES 96

void bt_editor_set_falloff(BtEditor *editor, double falloff)
{
    editor->aids.falloff = falloff > 0 ? fmin(fmax(falloff, LEAST_FALLOFF), BT_MAX_NUMBER) : 0;
    if (falloff > 0)
        editor->aids.last_falloff = editor->aids.falloff;
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
    BtPointer pointer = editor->pointer;
    if (editor->tool->busy && editor->has_pointer && bt_editor_is_selecting(editor))
        bt_editor_motion(editor, &pointer);
}

void bt_editor_toggle_falloff(BtEditor *editor)
{
    const BtProjection *view = &editor->pointer.projection;
    double depth = bt_projection_depth(view, editor->views.camera.target);
    double height = MIN(view->width, view->height) * bt_projection_pixel_size(view, depth);
    if (!(height > 0))
        height = fmax(bt_box_size(editor->scene->hull), 1);
    double last = editor->aids.last_falloff;
    if (editor->aids.falloff > 0)
        bt_editor_set_falloff(editor, 0);
    else
        bt_editor_set_falloff(editor,
                              last > height / 30 && last < height ? last : bt_grid_spacing(height / 6).step);
}

void bt_editor_step_falloff(BtEditor *editor, double notches)
{
    if (editor->aids.falloff == 0) {
        bt_editor_say(editor, _("Turn on soft selection first"));
        return;
    }
    double falloff = editor->aids.falloff * pow(GROWTH_PER_NOTCH, CLAMP(notches, -10, 10));
    bt_editor_set_falloff(editor, bt_number_round(falloff, 3));
}

bool bt_editor_wheel_falloff(BtEditor *editor, double notches)
{
    bool takes = editor->aids.falloff > 0 && editor->selection->n_points > 0 && editor->tool->busy &&
                 bt_editor_is_selecting(editor);
    if (takes)
        bt_editor_step_falloff(editor, notches);
    return takes;
}

static void add_circle(BtDisplayList *list, const BtProjection *projection, BtVec3 center, double radius)
{
    BtVec3 points[CIRCLE_SIDES + 1];
    for (int i = 0; i <= CIRCLE_SIDES; i++) {
        double angle = 2 * G_PI * i / CIRCLE_SIDES;
        points[i] = bt_vec3_add_scaled(bt_vec3_add_scaled(center, projection->right, radius * cos(angle)),
                                       projection->up, radius * sin(angle));
    }
    bt_display_list_add_polyline(list, BT_STYLE_FALLOFF, points, G_N_ELEMENTS(points));
}

/* The object as the panes show it, or NULL if a preview has changed what its points are. */
static const BtResult *shown_result(const BtEditor *editor, int item)
{
    const BtResult *committed = editor->committed->items[item].result;
    const BtItem *shown = bt_scene_find(editor->scene, committed->object->id);
    return shown && shown->result->handles && shown->result->handles->count == committed->handles->count
               ? shown->result
               : NULL;
}

static void add_tints(BtDisplayList *list, const BtResult *result, double *shares)
{
    bt_shares_follow_nodes(result->object, shares);
    BtNodes nodes = bt_nodes_of(result->object);
    for (int i = 0; i < result->handles->count; i++) {
        int level = MIN((int)(shares[i] * BT_N_SOFT_STYLES), BT_N_SOFT_STYLES - 1);
        if (shares[i] > 0)
            bt_depict_point(result, &nodes, i, (BtStyle)(BT_STYLE_POINT_SOFT + level), list);
    }
}

void bt_soft_draw(const BtEditor *editor, const BtProjection *projection, BtDisplayList *list)
{
    double falloff = editor->aids.falloff;
    if (falloff == 0 || editor->selection->n_points == 0)
        return;
    g_autoptr(GArray) chosen = bt_selection_point_refs(editor->selection, editor->committed);
    /* Round every one of many points, the circles would hide the model. */
    for (guint i = 0; i < chosen->len; i += (chosen->len + MOST_CIRCLES - 1) / MOST_CIRCLES) {
        BtPointRef ref = g_array_index(chosen, BtPointRef, i);
        const BtResult *result = shown_result(editor, ref.item);
        if (result)
            add_circle(list, projection, bt_value_vectors(result->handles)[ref.point], falloff);
    }
    g_auto(BtShares) shares = bt_shares_find(editor->committed, chosen, editor->weld, falloff);
    for (int item = 0; item < shares.n_items; item++) {
        const BtResult *result = shares.by_item[item] ? shown_result(editor, item) : NULL;
        if (result)
            add_tints(list, result, shares.by_item[item]);
    }
}
