#include "tools/editor.h"

#include <glib/gi18n-lib.h>

#include "tools/backlog.h"
#include "tools/describe.h"
#include "tools/open-edges.h"
#include "tools/selection-notes.h"
#include "tools/tool.h"

BtEditor *bt_editor_new(BtListener listener)
{
    BtEditor *editor = g_new0(BtEditor, 1);
    editor->weld = true;
    editor->backlog = bt_backlog_new();
    editor->aids = bt_aids_default();
    editor->preferences = (BtPreferences){.shows_grid = true, .nudge_factor = 10};
    editor->transform = g_new(BtTransformState, 1);
    editor->wires = bt_wire_cache_new();
    editor->finder = bt_finder_new();
    editor->notes = g_new0(BtSelectionNotes, 1);
    editor->bitmaps = bt_bitmap_cache_new();
    bt_editor_open(editor, NULL, NULL);
    editor->listener = listener;
    return editor;
}

static void close_document(BtEditor *editor)
{
    g_clear_pointer(&editor->tool, bt_tool_free);
    bt_backlog_forget(editor->backlog);
    bt_bitmap_cache_empty(editor->bitmaps);
    g_clear_pointer(&editor->history, bt_history_free);
    g_clear_pointer(&editor->committed, bt_scene_unref);
    g_clear_pointer(&editor->scene, bt_scene_unref);
    g_clear_pointer(&editor->selection, bt_selection_free);
    g_clear_pointer(&editor->lesson, bt_lesson_free);
    g_clear_pointer(&editor->inspection, bt_lesson_free);
    g_clear_pointer(&editor->earlier, bt_scene_unref);
    bt_editor_end_merge(editor);
}

void bt_editor_free(BtEditor *editor)
{
    close_document(editor);
    g_clear_pointer(&editor->open_edges, bt_open_edges_free);
    bt_wire_cache_free(editor->wires);
    bt_finder_free(editor->finder);
    bt_selection_notes_clear(editor->notes);
    g_free(editor->notes);
    bt_bitmap_cache_free(editor->bitmaps);
    bt_backlog_free(editor->backlog);
    g_free(editor->transform);
    g_free(editor);
}

static BtDocument *new_document(BtUnits units)
{
    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    g_autoptr(BtRecord) material = bt_starter_material();
    bt_edit_put_material(edit, material);
    bt_edit_set_units(edit, units);
    return bt_edit_finish(edit, NULL);
}

/* `before` is the scene that a preview has replaced, or NULL. */
static void prune_caches(BtEditor *editor, const BtScene *before)
{
    if (before)
        bt_wire_cache_follow(editor->wires, before, editor->scene);
    else
        bt_wire_cache_prune(editor->wires, editor->scene);
    bt_finder_follow(editor->finder, editor->committed, editor->scene);
    bt_selection_notes_clear(editor->notes);
}

void bt_editor_open(BtEditor *editor, const BtDocument *document, const BtViews *views)
{
    g_autoptr(BtDocument) opened =
        document ? bt_document_ref(document) : new_document(editor->preferences.units);
    g_autoptr(BtScene) scene = bt_scene_new(opened, NULL);
    bt_editor_open_scene(editor, scene, views);
}

void bt_editor_open_scene(BtEditor *editor, const BtScene *scene, const BtViews *views)
{
    close_document(editor);
    editor->history = bt_history_new(scene->document);
    editor->committed = bt_scene_ref(scene);
    editor->scene = bt_scene_ref(editor->committed);
    editor->selection = bt_selection_new();
    *editor->transform = (BtTransformState){0};
    editor->trail = (BtViewTrail){0};
    editor->views = views ? *views : (BtViews){0};
    if (!editor->views.has_plane)
        editor->views.plane = editor->views.has_window ? BT_PLANE_TOP : bt_plane_for_scene(editor->scene);
    editor->views.has_plane = true;
    editor->first_views = editor->views;
    if (bt_analysis_get(&editor->views.analysis, BT_ANALYSIS_DEVIATION) == BT_DEVIATION_EARLIER)
        editor->earlier = bt_scene_ref(editor->committed);
    editor->tool = bt_tool_new(&bt_select_tool, editor);
    prune_caches(editor, NULL);
    bt_editor_changed(editor, BT_CHANGED_ALL);
}

void bt_editor_changed(BtEditor *editor, BtChange change)
{
    /* In a new view the pointer is over another place, even if it has not moved. */
    BtProjection *seen = &editor->pointer.projection;
    if (editor->has_pointer && change & (BT_CHANGED_WINDOW | BT_CHANGED_CAMERA))
        *seen = bt_editor_projection(editor, editor->pointer.pane, bt_vec2(seen->width, seen->height));
    if (editor->listener.changed && change)
        editor->listener.changed(change, editor->listener.user_data);
}

void bt_editor_say(BtEditor *editor, const char *text)
{
    if (editor->listener.message)
        editor->listener.message(text, editor->listener.user_data);
}

BtProjection bt_editor_projection(BtEditor *editor, BtPane pane, BtVec2 size)
{
    const BtRenderSettings *render = &editor->scene->render;
    editor->views.frame_aspect = editor->views.shows_frame ? (double)render->width / render->height : 0;
    if (!bt_views_are_set(&editor->views, pane))
        bt_views_frame(&editor->views, pane, editor->scene, size);
    return bt_views_projection(&editor->views, pane, size);
}

void bt_editor_view_changed(BtEditor *editor, BtPane pane)
{
    bt_editor_changed(editor, bt_pane_is_canvas(pane) ? BT_CHANGED_WINDOW : BT_CHANGED_CAMERA);
}

static BtChange replace_selection(BtEditor *editor, BtSelection *selection)
{
    g_autoptr(BtSelection) wanted = selection;
    g_autoptr(BtSelection) old = editor->selection;
    editor->selection = bt_selection_within(wanted, editor->committed);
    if (bt_selection_equal(old, editor->selection))
        return 0;
    bt_selection_notes_clear(editor->notes);
    bt_transform_state_selected(editor->transform);
    return BT_CHANGED_SELECTION;
}

void bt_editor_select(BtEditor *editor, BtSelection *selection)
{
    BtChange change = replace_selection(editor, selection);
    if (change)
        bt_editor_end_merge(editor);
    bt_editor_changed(editor, change);
}

static BtChange show(BtEditor *editor, const BtScene *scene)
{
    if (scene == editor->scene)
        return 0;
    g_autoptr(BtScene) before = editor->scene;
    editor->scene = bt_scene_ref(scene);
    prune_caches(editor, scene == editor->committed ? NULL : before);
    return BT_CHANGED_SCENE;
}

void bt_editor_read_pictures_again(BtEditor *editor)
{
    if (editor->scene != editor->committed || bt_editor_awaited(editor))
        return;
    g_autoptr(BtScene) before = editor->committed;
    editor->committed = bt_scene_new(before->document, before);
    bt_editor_changed(editor, show(editor, editor->committed));
}

BtOutcome *bt_editor_preview(BtEditor *editor, const BtOpCall *call, GError **error)
{
    BtOutcome *outcome = bt_backlog_apply(editor, call, error);
    bt_editor_changed(editor, show(editor, outcome ? outcome->scene : editor->committed));
    return outcome;
}

void bt_editor_end_preview(BtEditor *editor)
{
    bool was_waiting = bt_editor_awaited(editor);
    bt_backlog_end_preview(editor->backlog);
    bt_editor_changed(editor, show(editor, editor->committed) | (was_waiting ? BT_CHANGED_OVERLAY : 0));
}

/* Point numbers mean nothing once an object has gained or lost points. */
static BtSelection *carry_selection(const BtSelection *selection, const BtScene *before, const BtScene *after)
{
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtItem *was = bt_scene_find(before, selected->id), *is = bt_scene_find(after, selected->id);
        if (selected->points->len > 0 && is && is->result->handles &&
            is->result->handles->count != was->result->handles->count)
            return bt_selection_objects(selection);
    }
    return bt_selection_copy(selection);
}

/* Makes `scene`, which is of the history's current document, the committed one. */
static void settle(BtEditor *editor, const BtScene *scene, const GPtrArray *created)
{
    g_autoptr(BtScene) before = editor->committed;
    editor->committed = bt_scene_ref(scene);
    bt_finder_follow(editor->finder, scene, scene);
    bt_selection_notes_clear(editor->notes);
    bt_backlog_forget(editor->backlog);
    bool has_created = created && created->len > 0;
    BtSelection *selection =
        has_created ? bt_selection_new() : carry_selection(editor->selection, before, scene);
    for (guint i = 0; has_created && i < created->len; i++)
        bt_selection_add(selection, created->pdata[i]);
    bt_editor_changed(editor,
                      show(editor, scene) | replace_selection(editor, selection) | BT_CHANGED_HISTORY);
}

/* What a tool previews, or has found under the pointer, belongs to the scene that it last saw. */
static void refresh_tool(BtTool *tool)
{
    if (tool->busy && tool->class->options_changed)
        tool->class->options_changed(tool);
    else if (!tool->busy && tool->class->leave)
        tool->class->leave(tool);
}

bool bt_editor_commit(BtEditor *editor, const BtOpCall *call, const char *merge_key)
{
    bt_editor_catch_up(editor);
    g_autoptr(GError) error = NULL;
    g_autoptr(BtOutcome) outcome = bt_backlog_apply(editor, call, &error);
    if (!outcome) {
        bt_editor_end_preview(editor);
        refresh_tool(editor->tool);
        bt_editor_say(editor, error->message);
        return false;
    }
    bt_editor_commit_outcome(editor, call, outcome, merge_key);
    return true;
}

void bt_editor_commit_outcome(BtEditor *editor, const BtOpCall *call, const BtOutcome *outcome,
                              const char *merge_key)
{
    const BtDocument *document = outcome->scene->document;
    g_autofree char *breakage = bt_describe_breakage(editor->committed, outcome->scene);
    if (bt_document_equal(document, editor->committed->document)) {
        bt_editor_end_preview(editor);
    } else {
        if (merge_key && g_strcmp0(merge_key, editor->merge_key) == 0)
            bt_history_amend(editor->history, document);
        else
            bt_history_push(editor->history, document, _(bt_op_call_label(call)));
        g_free(editor->merge_key);
        editor->merge_key = g_strdup(merge_key);
        bt_transform_state_edited(editor->transform, call, editor->selection, editor->committed);
        settle(editor, outcome->scene, outcome->created);
    }
    refresh_tool(editor->tool);
    if (breakage || outcome->note)
        bt_editor_say(editor, breakage ?: outcome->note);
}

void bt_editor_end_merge(BtEditor *editor)
{
    g_clear_pointer(&editor->merge_key, g_free);
}

static void follow_history(BtEditor *editor)
{
    g_autoptr(BtScene) scene = bt_backlog_evaluate(editor, bt_history_current(editor->history));
    bt_editor_end_merge(editor);
    bt_transform_state_undone(editor->transform);
    settle(editor, scene, NULL);
    refresh_tool(editor->tool);
}

void bt_editor_undo(BtEditor *editor)
{
    bt_editor_catch_up(editor);
    if (editor->tool->busy)
        editor->tool->class->step_back(editor->tool);
    else if (bt_history_undo(editor->history))
        follow_history(editor);
}

void bt_editor_redo(BtEditor *editor)
{
    bt_editor_catch_up(editor);
    if (!editor->tool->busy && bt_history_redo(editor->history))
        follow_history(editor);
}

void bt_editor_reload(BtEditor *editor, const BtScene *scene, const char *label)
{
    bt_editor_use_tool(editor, &bt_select_tool);
    if (!bt_document_equal(scene->document, editor->committed->document)) {
        bt_history_push(editor->history, scene->document, label);
        bt_transform_state_undone(editor->transform);
        settle(editor, scene, NULL);
        refresh_tool(editor->tool);
    }
    bt_editor_mark_saved(editor, editor->committed->document);
}

void bt_editor_mark_saved(BtEditor *editor, const BtDocument *saved)
{
    bt_editor_end_merge(editor);
    bt_history_mark_saved(editor->history, saved);
    bt_editor_changed(editor, BT_CHANGED_HISTORY);
}
