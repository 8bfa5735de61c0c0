#include "tools/view-commands.h"

#include "view/camera-moves.h"

#include <glib/gi18n-lib.h>

void bt_editor_go_to(BtEditor *editor, BtPane pane, const BtView *view)
{
    BtView present = bt_views_get(&editor->views, pane);
    if (bt_view_equal(&present, view))
        return;
    bt_view_trail_mark(&editor->trail, &editor->views, pane);
    bt_views_set(&editor->views, pane, view);
    bt_editor_view_changed(editor, pane);
}

void bt_editor_step_view(BtEditor *editor, BtPane pane, BtTrailWay way)
{
    if (bt_view_trail_step(&editor->trail, &editor->views, pane, way))
        bt_editor_view_changed(editor, pane);
    else
        bt_editor_say(editor, way == BT_TRAIL_BACK ? _("This pane has no earlier view")
                                                   : _("This pane has no later view"));
}

/* A copy to change, in which the pane's view is set. */
static BtViews draft(BtEditor *editor, BtPane pane, BtVec2 size)
{
    bt_editor_projection(editor, pane, size);
    return editor->views;
}

static void adopt(BtEditor *editor, BtPane pane, const BtViews *views)
{
    BtView view = bt_views_get(views, pane);
    bt_editor_go_to(editor, pane, &view);
}

void bt_editor_zoom(BtEditor *editor, BtPane pane, BtVec2 size, double factor)
{
    BtProjection view = bt_editor_projection(editor, pane, size);
    bt_view_trail_mark(&editor->trail, &editor->views, pane);
    bt_views_zoom(&editor->views, pane, bt_pane_is_canvas(pane) ? view.eye : editor->views.camera.target,
                  factor);
    bt_editor_view_changed(editor, pane);
}

void bt_editor_frame_all(BtEditor *editor, BtPane pane, BtVec2 size)
{
    BtViews views = draft(editor, pane, size);
    bt_views_frame(&views, pane, editor->scene, size);
    adopt(editor, pane, &views);
}

void bt_editor_frame_unaimed_camera(BtEditor *editor)
{
    /* The panes' shapes are not known here, and a little room is wanted for handles. */
    BtVec2 size = {3, 4};
    g_autoptr(BtDocument) document = bt_document_new();
    g_autoptr(BtScene) empty = bt_scene_new(document, NULL);
    BtViews views = {0};
    bt_views_frame(&views, BT_PANE_VIEWPORT, empty, size);
    BtView unaimed = bt_views_get(&views, BT_PANE_VIEWPORT);
    BtView present = bt_views_get(&editor->views, BT_PANE_VIEWPORT);
    if (editor->views.has_camera && bt_view_equal(&present, &unaimed))
        bt_editor_frame_all(editor, BT_PANE_VIEWPORT, size);
}

static bool is_within_selection(const BtEditor *editor, const BtItem *item)
{
    for (const char *id = item->result->object->id; id;
         id = bt_scene_find(editor->committed, id)->result->object->parent)
        if (bt_selection_find(editor->selection, id))
            return true;
    return false;
}

/* With the members of selected groups. */
static BtBox selected_box(const BtEditor *editor)
{
    const BtScene *scene = editor->committed;
    if (editor->selection->n_points > 0)
        return bt_selection_box(editor->selection, scene);
    BtBox box = bt_box_empty();
    for (int i = 0; i < scene->n_items; i++)
        if (is_within_selection(editor, &scene->items[i]))
            box = bt_box_union(box, scene->items[i].result->hull);
    return box;
}

void bt_editor_frame_selection(BtEditor *editor, BtPane pane, BtVec2 size)
{
    BtBox box = selected_box(editor);
    if (bt_box_is_empty(box)) {
        bt_editor_say(editor, _("Select curves, surfaces or points to frame"));
        return;
    }
    BtViews views = draft(editor, pane, size);
    bt_views_frame_box(&views, pane, box, size);
    adopt(editor, pane, &views);
}

/* Its middle is in the pane, and no corner far outside: a box is larger than what it holds. */
static bool is_in_view(BtBox box, const BtProjection *view)
{
    BtVec2 size = {view->width, view->height}, pixel;
    BtRect pane = {{0, 0}, size}, around = {bt_vec2_scale(size, -0.25), bt_vec2_scale(size, 1.25)};
    bool seen = bt_projection_to_pixel(view, bt_box_center(box), &pixel) && bt_rect_contains(pane, pixel);
    for (int i = 0; seen && i < 8; i++)
        seen = bt_projection_to_pixel(view, bt_box_corner(box, i), &pixel) && bt_rect_contains(around, pixel);
    return seen;
}

void bt_editor_bring_selection_into_view(BtEditor *editor, BtPane pane, BtVec2 size)
{
    BtBox box = selected_box(editor);
    BtProjection view = bt_editor_projection(editor, pane, size);
    if (bt_box_is_empty(box) || !is_in_view(box, &view))
        bt_editor_frame_all(editor, pane, size);
}

void bt_editor_face(BtEditor *editor, BtPane pane, BtVec2 size, BtPlane plane)
{
    BtViews views = draft(editor, pane, size);
    if (!bt_pane_is_canvas(pane))
        bt_camera_face(&views.camera, plane);
    else if (plane != bt_views_get(&views, pane).plane)
        bt_views_set_plane(&views, pane, plane, editor->scene);
    adopt(editor, pane, &views);
}

bool bt_editor_save_view(BtEditor *editor, BtPane pane, const char *name)
{
    BtView view = bt_views_get(&editor->views, pane);
    g_autoptr(BtRecord) record = bt_named_view_new(name, &view);
    g_auto(BtOpCall) call = bt_op_call("save-view", NULL);
    for (int i = 0; i < bt_schema_count(&bt_named_view_schema); i++) {
        const char *key = bt_schema_param(&bt_named_view_schema, i)->name;
        if (bt_record_value(record, key))
            bt_record_take(call.args, key, bt_value_ref(bt_record_value(record, key)));
    }
    return bt_editor_commit(editor, &call, NULL);
}

bool bt_editor_rename_view(BtEditor *editor, const char *name, const char *new_name)
{
    g_auto(BtOpCall) call = bt_op_call("rename-view", NULL);
    bt_op_call_set_word(&call, "view", name);
    bt_op_call_set_word(&call, "id", new_name);
    return bt_editor_commit(editor, &call, NULL);
}

bool bt_editor_delete_view(BtEditor *editor, const char *name)
{
    g_auto(BtOpCall) call = bt_op_call("delete-view", NULL);
    bt_op_call_set_word(&call, "view", name);
    return bt_editor_commit(editor, &call, NULL);
}

void bt_editor_recall_view(BtEditor *editor, BtPane canvas, const char *name)
{
    const BtDocument *document = editor->committed->document;
    int index = bt_document_find_view(document, name);
    if (index < 0)
        return;
    BtView view = bt_named_view_get(document->views[index]);
    bt_editor_go_to(editor, view.is_camera ? BT_PANE_VIEWPORT : canvas, &view);
}
