#include "tools/clipboard.h"

#include <glib/gi18n-lib.h>

#include "formats/formats.h"
#include "formats/point-table.h"
#include "ops/excerpt.h"
#include "tools/tool.h"
#include "tools/wording.h"

char *bt_points_as_table(const BtSelection *points, const BtScene *scene)
{
    g_autofree BtVec3 *places = g_new(BtVec3, points->n_points);
    g_autofree double *weights = g_new(double, points->n_points);
    bool weighted = true;
    int count = 0;
    for (int i = 0; i < bt_selection_count(points); i++) {
        const BtSelected *selected = bt_selection_get(points, i);
        const BtResult *result = bt_scene_find(scene, selected->id)->result;
        bool plain = result->object->type->plain;
        const BtValue *own = plain ? bt_record_value(result->object->fields, "weights") : NULL;
        for (guint k = 0; k < selected->points->len; k++, count++) {
            int point = bt_selected_point(selected, k);
            places[count] = bt_value_vectors(result->handles)[point];
            weights[count] = own ? own->numbers[point] : 1;
            weighted &= plain;
        }
    }
    return bt_point_table_write(places, weighted ? weights : NULL, count, scene->document->units);
}

static char *objects_as_model(const BtSelection *selection, const BtScene *scene, GError **error)
{
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < bt_selection_count(selection); i++) {
        int index = bt_document_find(scene->document, bt_selection_get(selection, i)->id);
        g_array_append_val(targets, index);
    }
    g_autoptr(BtDocument) excerpt = bt_excerpt_new(scene, targets, error);
    g_autoptr(GBytes) bytes = excerpt ? bt_formats(NULL)->write(excerpt, NULL, error) : NULL;
    return bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

char *bt_editor_copy(BtEditor *editor)
{
    bt_editor_finish_tool(editor);
    if (bt_selection_count(editor->selection) == 0) {
        bt_editor_say(editor, _("Select the objects or control points to copy"));
        return NULL;
    }
    if (editor->selection->n_points > 0)
        return bt_points_as_table(editor->selection, editor->committed);
    g_autoptr(GError) error = NULL;
    char *text = objects_as_model(editor->selection, editor->committed, &error);
    if (!text)
        bt_editor_say_error(editor, error, NULL);
    return text;
}

char *bt_editor_cut(BtEditor *editor)
{
    g_autofree char *text = bt_editor_copy(editor);
    if (!text)
        return NULL;
    g_auto(BtOpCall) call =
        bt_op_call(editor->selection->n_points > 0 ? "delete-points" : "delete", editor->selection);
    return bt_editor_commit(editor, &call, NULL) ? g_steal_pointer(&text) : NULL;
}

bool bt_editor_commit_paste(BtEditor *editor, BtOpCall *call, const char *text)
{
    if (!text || !g_regex_match_simple("\\d", text, 0, 0)) {
        bt_editor_say(editor, _("The clipboard holds neither objects nor a table of numbers"));
        return false;
    }
    BtPane pane = bt_pane_is_canvas(editor->pointer.pane) ? editor->pointer.pane : BT_PANE_CANVAS;
    bt_op_call_set_word(call, "plane", bt_plane_choices[bt_views_get(&editor->views, pane).plane].word);
    bt_op_call_set_word(call, "text", text);
    bt_editor_use_tool(editor, &bt_select_tool);
    return bt_editor_commit(editor, call, NULL);
}

void bt_editor_paste(BtEditor *editor, const char *text)
{
    g_auto(BtOpCall) call = bt_op_call("paste", NULL);
    bool untouched = editor->committed->n_items == 0 && !bt_history_undo_label(editor->history);
    if (!bt_editor_commit_paste(editor, &call, text) || !untouched)
        return;
    editor->views = (BtViews){.has_plane = true, .plane = bt_plane_for_scene(editor->committed)};
    bt_editor_changed(editor, BT_CHANGED_CAMERA | BT_CHANGED_WINDOW);
}
