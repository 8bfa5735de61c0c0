#include "tools/explaining.h"

#include "tools/view-commands.h"
#include "tools/wording.h"
#include "view/camera-moves.h"
#include "view/lesson-window.h"
#include "view/ray-view.h"

/* In pixels of a drag that orbits. */
#define TURN_ASIDE ((BtVec2){-150, 15})

/* Left out, the window would follow every edit of the model. */
static void pin_window(BtEditor *editor)
{
    BtViews *views = &editor->views;
    int key = bt_topic_window_key(bt_editor_topic(editor));
    if (key < 0)
        return;
    BtWindow window =
        bt_lesson_window(&views->explain, bt_editor_topic(editor), editor->committed, views->plane);
    bt_explain_set_numbers(&views->explain, key,
                           (const double[]){window.left, window.bottom, window.right, window.top});
}

static void select_first_spline(BtEditor *editor)
{
    const BtScene *scene = editor->committed;
    for (int i = 0; i < scene->n_items && bt_selection_count(editor->selection) == 0; i++) {
        const BtResult *result = scene->items[i].result;
        if (scene->items[i].hidden || result->n_shapes == 0 || result->shapes[0].kind == BT_SHAPE_PLANE)
            continue;
        BtSelection *selection = bt_selection_new();
        bt_selection_add(selection, result->object->id);
        bt_editor_select(editor, selection);
    }
}

static void turn_aside(BtEditor *editor)
{
    BtViews *views = &editor->views;
    if (!views->has_camera || bt_explain_numbers(&views->explain, BT_EXPLAIN_EYE) ||
        !bt_explain_numbers(&views->explain, BT_EXPLAIN_PIXEL))
        return;
    BtView aside = {.is_camera = true, .camera = views->camera};
    bt_ray_set_camera(&views->explain, &views->camera);
    bt_camera_orbit(&aside.camera, TURN_ASIDE);
    bt_editor_go_to(editor, BT_PANE_VIEWPORT, &aside);
}

void bt_editor_set_topic(BtEditor *editor, BtTopic topic)
{
    if (topic != bt_editor_topic(editor)) {
        /* The net of the spline that was explained would clutter the next topic. */
        if (bt_editor_topic(editor) == BT_TOPIC_SPLINES && topic != BT_TOPIC_NONE)
            bt_editor_select(editor, bt_selection_new());
        bt_editor_forget_ray(editor);
        bt_explain_set(&editor->views.explain, BT_EXPLAIN_STEP, 0);
        g_clear_pointer(&editor->lesson, bt_lesson_free);
    }
    bt_explain_set(&editor->views.explain, BT_EXPLAIN_TOPIC, topic);
    pin_window(editor);
    if (topic == BT_TOPIC_SPLINES)
        select_first_spline(editor);
    if (topic == BT_TOPIC_RAY)
        turn_aside(editor);
    bt_editor_changed(editor,
                      BT_CHANGED_EXPLAIN | BT_CHANGED_LESSON | BT_CHANGED_OVERLAY | BT_CHANGED_CAMERA);
}

void bt_editor_set_explain(BtEditor *editor, const BtParam *param, const BtValue *value)
{
    g_autoptr(BtRecord) record = bt_explain_record(&editor->views.explain);
    g_autoptr(GError) error = NULL;
    bt_record_take(record, param->name, value ? bt_value_ref(value) : NULL);
    if (!bt_explain_read(&editor->views.explain, record, &error))
        bt_editor_say_error(editor, error, &bt_explain_schema);
    pin_window(editor);
    bt_editor_changed(editor, BT_CHANGED_EXPLAIN);
}

void bt_editor_set_explain_number(BtEditor *editor, BtExplainKey key, double number)
{
    bt_explain_set(&editor->views.explain, key, number);
    bt_editor_changed(editor, BT_CHANGED_EXPLAIN);
}

void bt_editor_fit_lesson_window(BtEditor *editor)
{
    int key = bt_topic_window_key(bt_editor_topic(editor));
    if (key >= 0)
        bt_editor_set_explain(editor, bt_schema_param(&bt_explain_schema, key), NULL);
}

void bt_editor_set_lesson(BtEditor *editor, BtLesson *lesson)
{
    g_autoptr(BtLesson) old = editor->lesson;
    editor->lesson = lesson;
    bt_editor_changed(editor, old || lesson ? BT_CHANGED_LESSON : 0);
}

const BtLesson *bt_editor_lesson_in(const BtEditor *editor, BtPane pane)
{
    const BtLesson *lesson = editor->lesson;
    bool is_on_plane =
        lesson && bt_pane_is_canvas(pane) && bt_views_get(&editor->views, pane).plane == lesson->plane;
    return lesson && (is_on_plane || !lesson->is_flat) ? lesson : NULL;
}

void bt_editor_pick_ray(BtEditor *editor, const BtPointer *pointer)
{
    BtViews *views = &editor->views;
    BtVec2 pane = {pointer->projection.width, pointer->projection.height},
           size = bt_views_frame_size(views, BT_PANE_RENDER, pane);
    size = bt_vec2(round(size.x), round(size.y));
    double x = floor(pointer->pixel.x - (pane.x - size.x) / 2),
           y = floor(pointer->pixel.y - (pane.y - size.y) / 2);
    if (x < 0 || y < 0 || x >= size.x || y >= size.y)
        return;

    bt_explain_set_numbers(&views->explain, BT_EXPLAIN_PIXEL, (const double[]){x, y});
    bt_explain_set_numbers(&views->explain, BT_EXPLAIN_PICTURE, (const double[]){size.x, size.y});
    bt_explain_set(&views->explain, BT_EXPLAIN_STEP, 0);
    turn_aside(editor);
    bt_editor_changed(editor, BT_CHANGED_EXPLAIN);
}

void bt_editor_forget_ray(BtEditor *editor)
{
    BtExplain *explain = &editor->views.explain;
    BtView view = {.is_camera = true};
    if (bt_editor_topic(editor) != BT_TOPIC_RAY)
        return;

    bool has_camera = bt_ray_camera(explain, &view.camera);
    bt_ray_set_camera(explain, NULL);
    bt_explain_set_numbers(explain, BT_EXPLAIN_PIXEL, NULL);
    bt_explain_set_numbers(explain, BT_EXPLAIN_PICTURE, NULL);
    if (has_camera)
        bt_editor_go_to(editor, BT_PANE_VIEWPORT, &view);
    bt_editor_changed(editor, BT_CHANGED_EXPLAIN);
}
