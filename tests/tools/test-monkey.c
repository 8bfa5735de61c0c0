/* Random gestures in any order. The harness checks the editor at each change, and the sanitizers the rest. */
#include "tools/gestures.h"
#include "tools/handles.h"
#include "tools/line-transforms.h"
#include "tools/nudge.h"
#include "tools/reshaping.h"
#include "tools/soft.h"
#include "tools/transform-stack.h"
#include "tools/transform-tool.h"
#include "tools/transforming.h"

#define MODEL \
    BT_TEST_MODEL \
    ",{'id': 'set', 'type': 'group', 'transform': [0,0,1,0, 0,1,0,0, -1,0,0,0]}," \
    "{'id': 'path', 'type': 'curve', 'degree': 3, 'knots': [0,0,0,0,1,1,1,2,2,2,2], 'parent': 'set'," \
    "'points': [[0,0,1], [0,0,1], [-3,0,8], [0,0,8], [3,0,8], [4,0,2], [0,0,1]]," \
    "'nodes': ['corner', 'symmetric', 'corner']}," \
    "{'id': 'ring', 'type': 'circle', 'parent': 'set', 'center': [5,0,-6], 'radius': 3, 'normal': " \
    "[0,1,0]}," \
    "{'id': 'loop', 'type': 'curve', 'degree': 2, 'periodic': true, 'weights': [1,2,1,3]," \
    "'points': [[5,0,-8], [9,0,-8], [9,1,-3], [5,0,-3]]}," \
    "{'id': 'through', 'type': 'interpolate', 'points': [[-9,0,8], [-4,0,9], [2,0,7], [8,0,9]]}"

static int pick(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count);
}

/* Mostly on a control point, a curve or a handle, where there is something to take hold of. */
static BtPointer aim(const BtUser *user, GRand *random)
{
    BtPointer pointer = {user->pane,           bt_user_view(user),   {pick(random, 600), pick(random, 400)},
                         pick(random, 5) == 0, pick(random, 8) == 0, 1 + (pick(random, 8) == 0)};
    const BtScene *scene = user->editor->scene;
    const BtResult *result = scene->n_items ? scene->items[pick(random, scene->n_items)].result : NULL;
    const BtCurve *curve = result && result->n_shapes > 0 ? result->shapes[0].curve : NULL;
    int target = pick(random, 8);
    if (target < 3 && result && result->handles) {
        BtVec3 point = bt_value_vectors(result->handles)[pick(random, result->handles->count)];
        bt_projection_to_pixel(&pointer.projection, point, &pointer.pixel);
    } else if (target < 5 && curve) {
        double t = bt_interval_at(bt_basis_domain(&curve->basis), g_rand_double(random));
        bt_projection_to_pixel(&pointer.projection, bt_curve_point(curve, t), &pointer.pixel);
    }
    for (int tries = 0; target == 5 && tries < 200 && !bt_handles_find(user->editor, &pointer); tries++)
        pointer.pixel = bt_vec2(pick(random, 600), pick(random, 400));
    return pointer;
}

static void start_any_operation(BtUser *user, GRand *random)
{
    int count = 1;
    while (bt_operations()[count])
        count++;
    const BtOperation *operation = bt_operations()[pick(random, count)];
    if (operation->menu != BT_MENU_NONE)
        bt_user_start(user, operation->name);
}

static void use_any_tool(BtUser *user, GRand *random)
{
    int count = 1;
    while (bt_tools()[count])
        count++;
    bt_editor_use_tool(user->editor, pick(random, 2) ? &bt_select_tool : bt_tools()[pick(random, count)]);
}

static void use_any_aid(BtEditor *editor, const BtPointer *pointer, GRand *random)
{
    switch (pick(random, 5)) {
    case 0:
        editor->aids.snaps[pick(random, BT_N_SNAP_KINDS)] ^= true;
        break;
    case 1:
        bt_editor_toggle_falloff(editor);
        break;
    case 2:
        bt_editor_wheel_falloff(editor, pick(random, 9) - 4);
        break;
    case 3:
        bt_editor_set_nodes(editor, pick(random, 3));
        break;
    default:
        bt_editor_nudge(editor, pointer, bt_vec2(pick(random, 3) - 1, 1));
    }
}

static void start_any_transform(BtUser *user, GRand *random)
{
    static void (*const commands[])(BtEditor *) = {bt_editor_mirror_in_line, bt_editor_rotate_about_line,
                                                   bt_editor_repeat_transform};
    BtProjection view = bt_user_view(user);
    switch (pick(random, 3)) {
    case 0:
        bt_editor_start_gesture(user->editor, pick(random, BT_GESTURE_SCALE + 1));
        break;
    case 1:
        bt_stack_add(user->editor, pick(random, BT_N_TRANSFORMS), &view);
        break;
    default:
        commands[pick(random, G_N_ELEMENTS(commands))](user->editor);
    }
}

static void act(BtUser *user, GRand *random)
{
    static void (*const gestures[])(BtEditor *, const BtPointer *) = {bt_editor_press, bt_editor_motion,
                                                                      bt_editor_release};
    static void (*const commands[])(BtEditor *) = {bt_editor_undo, bt_editor_redo, bt_editor_delete,
                                                   bt_editor_select_all, bt_editor_leave};
    static const BtPane panes[] = {BT_PANE_CANVAS, BT_PANE_CANVAS, BT_PANE_VIEWPORT, BT_PANE_VIEWPORT,
                                   BT_PANE_TOP};
    static const char characters[] = "0012,,.-@<xyz";
    BtPointer pointer = aim(user, random);
    switch (pick(random, 22)) {
    case 0:
        bt_editor_key(user->editor, pick(random, 3));
        break;
    case 1:
        use_any_tool(user, random);
        break;
    case 2:
        start_any_operation(user, random);
        break;
    case 3:
        commands[pick(random, G_N_ELEMENTS(commands))](user->editor);
        break;
    case 4:
        user->pane = panes[pick(random, G_N_ELEMENTS(panes))];
        bt_user_view(user);
        bt_views_zoom(&user->editor->views, user->pane, bt_vec3(0, 0, 0), pow(2, pick(random, 3) - 1));
        break;
    case 5:
        use_any_aid(user->editor, &pointer, random);
        break;
    case 6:
        for (int i = pick(random, 4); i >= 0; i--)
            bt_editor_type(user->editor, characters[pick(random, sizeof characters - 1)]);
        break;
    case 7:
        for (pointer.clicks = 1; pointer.clicks <= 2; pointer.clicks++) {
            bt_editor_press(user->editor, &pointer);
            bt_editor_release(user->editor, &pointer);
        }
        break;
    case 8:
        if (user->editor->committed->n_items > 0)
            bt_user_choose(user, user->editor->committed->document
                                     ->objects[pick(random, user->editor->committed->n_items)]
                                     ->id);
        break;
    case 9:
        start_any_transform(user, random);
        break;
    default:
        gestures[pick(random, G_N_ELEMENTS(gestures))](user->editor, &pointer);
    }
}

static void test_monkey(void)
{
    int steps = 0;
    for (int run = 0; run < (g_test_thorough() ? 1000 : 12); run++) {
        g_test_message("run %d", run);
        g_autoptr(GRand) random = g_rand_new_with_seed(run);
        g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, MODEL);
        const BtDocument *original = user->editor->committed->document;
        for (int i = 0; i < 250; i++) {
            act(user, random);
            g_assert_true(user->editor->tool->busy || !bt_user_sees_preview(user));
        }
        bt_editor_use_tool(user->editor, &bt_select_tool);
        steps += bt_user_undo_all(user);
        g_assert_true(user->editor->scene->document == original);
    }
    g_assert_cmpint(steps, >, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/monkey/gestures", test_monkey);
    return g_test_run();
}
