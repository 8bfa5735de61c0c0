#include "tools/commands.h"

#include <glib/gi18n-lib.h>

#include "tools/backlog.h"
#include "tools/grouping.h"
#include "tools/hit.h"
#include "tools/look-commands.h"
#include "tools/view-commands.h"

GArray *bt_selection_point_refs(const BtSelection *selection, const BtScene *scene)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(BtPointRef));
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        BtPointRef point = {.item = bt_document_find(scene->document, selected->id)};
        for (guint k = 0; k < selected->points->len; k++) {
            point.point = bt_selected_point(selected, k);
            g_array_append_val(points, point);
        }
    }
    return points;
}

BtPointRef bt_editor_nearest_point(const BtEditor *editor, const BtPointer *pointer)
{
    const BtSelection *selection = editor->selection;
    BtPointRef best = {-1, -1};
    double least = INFINITY;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        int item = bt_document_find(editor->committed->document, selected->id);
        const BtValue *handles = editor->committed->items[item].result->handles;
        if (!handles)
            continue;
        int count = selection->n_points > 0 ? (int)selected->points->len : handles->count;
        for (int k = 0; k < count; k++) {
            int point = selection->n_points > 0 ? bt_selected_point(selected, k) : k;
            double distance = bt_pointer_distance(pointer, bt_value_vectors(handles)[point]);
            if (distance < least) {
                least = distance;
                best = (BtPointRef){item, point};
            }
        }
    }
    return best;
}

void bt_editor_weld(const BtEditor *editor, BtSelection *selection)
{
    if (!editor->weld)
        return;
    const BtDocument *document = editor->committed->document;
    g_autoptr(GArray) points = bt_selection_point_refs(selection, editor->committed);
    bt_weld_extend(editor->committed, points);
    for (guint i = 0; i < points->len; i++) {
        BtPointRef point = g_array_index(points, BtPointRef, i);
        bt_selection_add_point(selection, document->objects[point.item]->id, point.point);
    }
}

void bt_editor_heed_seams(const BtEditor *editor, BtRecord *args)
{
    bt_record_take(args, "weld", bt_value_new_number(editor->weld));
    bt_record_take(args, "keep-smooth", bt_value_new_number(editor->weld && editor->aids.keeps_smooth));
}

BtSelection *bt_editor_all_points(const BtEditor *editor)
{
    BtSelection *points = bt_selection_new();
    for (int i = 0; i < editor->committed->n_items; i++) {
        const BtResult *result = editor->committed->items[i].result;
        if (!result->handles || !bt_selection_covers(editor->selection, editor->committed, result->object))
            continue;
        for (int k = 0; k < result->handles->count; k++)
            bt_selection_add_point(points, result->object->id, k);
    }
    return points;
}

BtOpCall bt_editor_move_call(const BtEditor *editor)
{
    if (editor->selection->n_points > 0) {
        BtOpCall call = bt_op_call("move-points", editor->selection);
        bt_editor_heed_seams(editor, call.args);
        bt_op_call_set_number(&call, "falloff", editor->aids.falloff);
        return call;
    }
    g_autoptr(BtSelection) points = bt_editor_all_points(editor);
    int own = points->n_points;
    bt_editor_weld(editor, points);
    if (points->n_points == own)
        return bt_op_call("translate", editor->selection);
    BtOpCall call = bt_op_call("move-points", points);
    bt_editor_heed_seams(editor, call.args);
    return call;
}

BtSelection *bt_editor_all_objects(const BtEditor *editor)
{
    BtSelection *selection = bt_selection_new();
    for (int i = 0; i < editor->committed->n_items; i++) {
        const BtItem *item = &editor->committed->items[i];
        if (!item->hidden && !item->locked && !item->result->object->parent)
            bt_selection_add(selection, item->result->object->id);
    }
    return selection;
}

void bt_editor_select_all(BtEditor *editor)
{
    bt_editor_finish_tool(editor);
    bt_editor_select(
        editor, (editor->selection->n_points > 0 ? bt_editor_all_points : bt_editor_all_objects)(editor));
}

void bt_editor_delete(BtEditor *editor)
{
    if (editor->tool->busy) {
        editor->tool->class->step_back(editor->tool);
    } else if (editor->selection->light >= 0) {
        bt_editor_delete_light(editor);
    } else if (editor->selection->camera && bt_editor_named_camera(editor) >= 0) {
        bt_editor_delete_view(
            editor, bt_record_word(editor->committed->document->views[bt_editor_named_camera(editor)], "id"));
    } else if (bt_selection_count(editor->selection) == 0) {
        bt_editor_say(editor, _("Select the objects or control points to delete"));
    } else {
        g_auto(BtOpCall) call =
            bt_op_call(editor->selection->n_points > 0 ? "delete-points" : "delete", editor->selection);
        bt_editor_commit_soon(editor, &call, NULL);
    }
}

void bt_editor_rename(BtEditor *editor, const char *id, const char *new_id)
{
    if (g_str_equal(id, new_id))
        return;
    g_auto(BtOpCall) call = bt_op_call_on("rename", id);
    bt_op_call_set_word(&call, "id", new_id);
    bt_editor_finish_tool(editor);
    if (bt_editor_commit(editor, &call, NULL)) {
        BtSelection *selection = bt_selection_new();
        bt_selection_add(selection, bt_record_word(call.args, "id"));
        bt_editor_select(editor, selection);
    }
}

void bt_editor_select_for_menu(BtEditor *editor, const BtPointer *pointer)
{
    BtHit hit = bt_hit_find(editor, pointer, NULL);
    if (hit.kind == BT_HIT_NOTHING || hit.kind == BT_HIT_PLANE)
        return;
    const BtObject *object = editor->scene->document->objects[hit.item];
    if (bt_selection_covers(editor->selection, editor->scene, object))
        return;
    BtSelection *selection = bt_selection_new();
    bt_selection_add(selection, bt_selection_unit(editor->selection, editor->scene, object)->id);
    bt_editor_select(editor, selection);
}

void bt_editor_choose(BtEditor *editor, BtSelection *selection)
{
    if (editor->tool->class != &bt_select_tool)
        bt_editor_use_tool(editor, &bt_select_tool);
    bt_editor_finish_tool(editor);
    bt_editor_select(editor, selection);
}
