#include "tools/gestures.h"

#include "tools/construction-tool.h"
#include "tools/depict.h"
#include "tools/operation-tool.h"

BtProjection bt_user_view(const BtUser *user)
{
    return bt_editor_projection(user->editor, user->pane, bt_vec2(600, 400));
}

int bt_user_count_markers(const BtUser *user, BtStyle style)
{
    BtProjection view = bt_user_view(user);
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_depict_wires(user->editor, &view, false, list);
    bt_depict_overlay(user->editor, user->pane, &view, list);
    int count = 0;
    for (guint i = 0; i < list->marks->len; i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        count += mark->kind == BT_MARK_MARKERS && mark->style == style ? mark->count : 0;
    }
    return count;
}

/* A window may read anything whenever it hears of a change, so the editor must be whole at each. */
static void on_changed(G_GNUC_UNUSED BtChange change, gpointer user_data)
{
    const BtUser *user = user_data;
    const BtEditor *editor = user->editor;
    g_autoptr(BtSelection) valid = bt_selection_within(editor->selection, editor->committed);
    g_assert_true(bt_selection_equal(valid, editor->selection));
    g_assert_true(editor->committed->document == bt_history_current(editor->history));
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT_HOVERED), <=, 1);
    g_assert_nonnull(editor->tool->class->hint(editor->tool));
    if (bt_tool_operation(editor->tool)) {
        bool failed;
        const char *note = bt_tool_operation_note(editor->tool, &failed);
        g_assert_true(note || !failed || bt_tool_next_input(editor->tool));
    }
}

static void on_message(const char *text, gpointer user_data)
{
    BtUser *user = user_data;
    g_free(user->message);
    user->message = g_strdup(text);
}

BtUser *bt_user_new(BtPane pane, const char *objects)
{
    static const BtViews views = {
        .has_camera = true,
        .camera = {.eye = {10, -36, 6}, .up = {0, 0, 1}, .fov = 30},
        .has_plane = true,
        .plane = BT_PLANE_FRONT,
        .has_window = true,
        .window = {-10, -10, 10, 10},
    };
    g_autofree char *json = g_strdup_printf("{'batten': 1, 'objects': [%s]}", objects);
    g_autoptr(BtLoaded) loaded = bt_test_load(json);
    BtUser *user = g_new0(BtUser, 1);
    user->pane = pane;
    user->editor = bt_editor_new((BtListener){on_changed, on_message, user});
    bt_editor_open(user->editor, loaded->document, &views);
    return user;
}

void bt_user_free(BtUser *user)
{
    bt_editor_free(user->editor);
    g_free(user->message);
    g_free(user);
}

typedef struct {
    BtPane pane;
    const char *objects;
    void (*test)(BtUser *user);
} Case;

static void run_case(gconstpointer data)
{
    const Case *test_case = data;
    g_autoptr(BtUser) user = bt_user_new(test_case->pane, test_case->objects);
    test_case->test(user);
}

void bt_test_add_in_panes(const char *path, const char *objects, void (*test)(BtUser *user))
{
    for (BtPane pane = BT_PANE_CANVAS; pane <= BT_PANE_VIEWPORT; pane++) {
        g_autofree char *full = g_strconcat(path, pane == BT_PANE_CANVAS ? "/canvas" : "/viewport", NULL);
        Case test_case = {pane, objects, test};
        g_test_add_data_func_full(full, g_memdup2(&test_case, sizeof test_case), run_case, g_free);
    }
}

BtPointer bt_user_pointer(const BtUser *user, BtVec3 place)
{
    BtPointer pointer = {user->pane, bt_user_view(user), .shift = user->shift, .control = user->control,
                         .clicks = 1};
    g_assert_true(bt_projection_to_pixel(&pointer.projection, place, &pointer.pixel));
    return pointer;
}

void bt_user_hover(BtUser *user, BtVec3 place)
{
    BtPointer pointer = bt_user_pointer(user, place);
    bt_editor_motion(user->editor, &pointer);
}

void bt_user_press(BtUser *user, BtVec3 place)
{
    BtPointer pointer = bt_user_pointer(user, place);
    bt_editor_motion(user->editor, &pointer);
    bt_editor_press(user->editor, &pointer);
}

void bt_user_release(BtUser *user, BtVec3 place)
{
    BtPointer pointer = bt_user_pointer(user, place);
    bt_editor_release(user->editor, &pointer);
}

void bt_user_click(BtUser *user, BtVec3 place)
{
    bt_user_press(user, place);
    bt_user_release(user, place);
}

void bt_user_double_click(BtUser *user, BtVec3 place)
{
    bt_user_click(user, place);
    BtPointer pointer = bt_user_pointer(user, place);
    pointer.clicks = 2;
    bt_editor_press(user->editor, &pointer);
    bt_editor_release(user->editor, &pointer);
}

void bt_user_drag(BtUser *user, BtVec3 from, BtVec3 to)
{
    bt_user_press(user, from);
    for (int step = 1; step <= 3; step++)
        bt_user_hover(user, bt_vec3_lerp(from, to, step / 3.0));
    bt_user_release(user, to);
}

void bt_user_key(BtUser *user, BtKey key)
{
    g_assert_true(bt_editor_key(user->editor, key));
}

void bt_user_start(BtUser *user, const char *operation)
{
    BtProjection view = bt_user_view(user);
    bt_editor_start_operation(user->editor, bt_operation_find(operation), &view);
}

void bt_user_choose(BtUser *user, const char *id)
{
    BtSelection *selection = bt_selection_new();
    bt_selection_add(selection, id);
    bt_editor_choose(user->editor, selection);
}

BtVec3 bt_user_handle(const BtUser *user, const char *id, int point)
{
    const BtValue *handles = bt_scene_find(user->editor->scene, id)->result->handles;
    g_assert_cmpint(point, <, handles->count);
    return bt_value_vectors(handles)[point];
}

bool bt_user_sees_preview(const BtUser *user)
{
    return user->editor->scene != user->editor->committed;
}

int bt_user_undo_all(BtUser *user)
{
    int steps = 0;
    for (; bt_history_undo_label(user->editor->history); steps++)
        bt_editor_undo(user->editor);
    return steps;
}

const char *bt_user_selection(const BtUser *user)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < bt_selection_count(user->editor->selection); i++) {
        const BtSelected *selected = bt_selection_get(user->editor->selection, i);
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", selected->id);
        for (guint k = 0; k < selected->points->len; k++)
            g_string_append_printf(text, "%c%d", k > 0 ? ',' : ':', bt_selected_point(selected, k));
    }
    char *result = g_string_free(text, FALSE);
    g_test_queue_free(result);
    return result;
}
