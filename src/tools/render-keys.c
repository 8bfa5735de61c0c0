#include "tools/render-keys.h"

#include <glib/gi18n-lib.h>

#include "tools/choosing.h"
#include "tools/explaining.h"
#include "tools/view-commands.h"
#include "view/camera-moves.h"

/* Of the distance to the target, and of the field of view. */
#define STRIDE 0.04
#define GLANCE 0.06

static BtCamera *move_camera(BtEditor *editor)
{
    bt_view_trail_mark_burst(&editor->trail, &editor->views, BT_PANE_RENDER,
                             (double)g_get_monotonic_time() / G_USEC_PER_SEC);
    return &editor->views.camera;
}

static void walk(BtEditor *editor, double right, double ahead)
{
    bt_camera_walk(move_camera(editor), bt_vec2(STRIDE * right, STRIDE * ahead));
    bt_editor_view_changed(editor, BT_PANE_RENDER);
}

void bt_render_pane_look(BtEditor *editor, BtVec2 way)
{
    BtCamera *camera = move_camera(editor);
    bt_camera_look(camera, bt_vec2_scale(way, GLANCE * (camera->height > 0 ? BT_DEFAULT_FOV : camera->fov)));
    bt_editor_view_changed(editor, BT_PANE_RENDER);
}

static void reset(BtEditor *editor, BtVec2 size)
{
    BtViews first = editor->first_views;
    first.frame_aspect = editor->views.frame_aspect;
    if (!first.has_camera)
        bt_views_frame(&first, BT_PANE_RENDER, editor->scene, size);
    bt_editor_go_to(editor, BT_PANE_RENDER, &(BtView){.is_camera = true, .camera = first.camera});
}

static void set_samples(BtEditor *editor, int samples)
{
    g_auto(BtOpCall) call = bt_op_call("set-render", NULL);
    g_autoptr(BtValue) value = bt_value_new_number(CLAMP(samples, 1, BT_MAX_SAMPLES));
    bt_op_call_add_field(&call, bt_schema_find(&bt_render_schema, "samples"), value);
    bt_editor_commit(editor, &call, "samples");
}

bool bt_render_pane_type(BtEditor *editor, gunichar character, BtVec2 size)
{
    gunichar key = g_unichar_tolower(character);
    if (key == 'w' || key == 'a' || key == 's' || key == 'd')
        walk(editor, (key == 'd') - (key == 'a'), (key == 'w') - (key == 's'));
    else if (key == '+' || key == '=')
        set_samples(editor, 2 * editor->committed->render.samples);
    else if (key == '-')
        set_samples(editor, editor->committed->render.samples / 2);
    else if (key == ' ')
        reset(editor, size);
    else if (key == 'r')
        bt_editor_read_pictures_again(editor);
    else
        return false;
    return true;
}

void bt_render_pane_click(BtEditor *editor, const BtPointer *pointer)
{
    if (editor->tool->busy)
        return;
    if (bt_editor_topic(editor) == BT_TOPIC_RAY) {
        bt_editor_pick_ray(editor, pointer);
        return;
    }
    if (editor->tool->class != &bt_select_tool)
        bt_editor_use_tool(editor, &bt_select_tool);
    BtChoosing how = pointer->shift ? BT_CHOOSE_ADD : BT_CHOOSE_DEEPER;
    bt_editor_choose_hit(editor, bt_hit_find_rendered(editor, pointer),
                         pointer->control ? BT_CHOOSE_REMOVE : how);
}

const char *bt_render_pane_hint(const BtEditor *editor)
{
    if (bt_editor_topic(editor) == BT_TOPIC_RAY)
        return bt_explain_numbers(&editor->views.explain, BT_EXPLAIN_EYE)
                   ? _("Click another pixel to follow its ray · This picture keeps its view while the "
                       "viewport turns")
                   : _("Click a pixel to follow its ray · Drag orbits");
    return _(
        "Drag orbits · Click selects · W A S D move · Arrows look · Space resets · + − samples · R restarts");
}
