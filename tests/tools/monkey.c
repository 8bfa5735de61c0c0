#include "tools/monkey.h"

#include "tools/clipboard.h"
#include "tools/every-nth.h"
#include "tools/handles.h"
#include "tools/line-transforms.h"
#include "tools/net-selection.h"
#include "tools/nudge.h"
#include "tools/operation-tool.h"
#include "tools/picture-commands.h"
#include "tools/reshaping.h"
#include "tools/soft.h"
#include "tools/transform-stack.h"
#include "tools/transform-tool.h"
#include "tools/transforming.h"
#include "tools/view-commands.h"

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

/* Values that a form could send: of the right shape, but not always in range. */
static void set_any_option(BtEditor *editor, GRand *random)
{
    static const double numbers[] = {0, 1, 1, 2, 3, 5, -1, 0.5, 0.01, 1e-9, 33};
    const BtSchema *schema = editor->tool->options ? bt_record_schema(editor->tool->options) : NULL;
    if (!schema || bt_schema_count(schema) == 0)
        return;
    const BtParam *param = bt_schema_param(schema, pick(random, bt_schema_count(schema)));
    if (!bt_tool_asks_for(editor->tool, param) || param->layout != BT_LAYOUT_ONE)
        return;
    double some[3];
    for (int i = 0; i < 3; i++)
        some[i] = numbers[pick(random, G_N_ELEMENTS(numbers))];
    g_autoptr(BtValue) value = NULL;
    if (param->element == BT_ELEMENT_CHOICE) {
        int count = 1;
        while (param->choices[count].word)
            count++;
        value = bt_value_new_word(param->choices[pick(random, count)].word);
    } else if (param->element == BT_ELEMENT_FLAG) {
        value = bt_value_new_number(pick(random, 2));
    } else if (bt_param_width(param) == 3) {
        value = bt_value_new_vector(bt_vec3(some[0], some[1], some[2]));
    } else if (bt_param_width(param) == 1) {
        value = bt_value_new_number(param->element == BT_ELEMENT_INTEGER ? round(some[0]) : some[0]);
    }
    if (value || param->presence == BT_PRESENCE_OPTIONAL)
        bt_editor_set_tool_option(editor, param->name, value);
}

static void type_anything(BtEditor *editor, GRand *random)
{
    static const char characters[] = "0012,,.-@<xyz";
    static const char *const entries[] = {"0,0", "@3,1", "@2<120", "4<30,1", "5<10<20",
                                          "3",   "-90",  "@0,0",   "1e9,0"};
    if (pick(random, 2)) {
        for (int i = pick(random, 4); i >= 0; i--)
            bt_editor_type(editor, characters[pick(random, sizeof characters - 1)]);
        return;
    }
    for (const char *at = entries[pick(random, G_N_ELEMENTS(entries))]; *at; at++)
        bt_editor_type(editor, *at);
    bt_editor_key(editor, BT_KEY_ENTER);
}

static void copy_and_paste(BtEditor *editor, GRand *random)
{
    g_autofree char *text = (pick(random, 2) ? bt_editor_copy : bt_editor_cut)(editor);
    bt_editor_paste(editor, text);
}

static void transform_anyhow(BtEditor *editor, const BtProjection *view, GRand *random)
{
    static void (*const commands[])(BtEditor *) = {bt_editor_mirror_in_line, bt_editor_rotate_about_line,
                                                   bt_editor_repeat_transform, bt_editor_scale_by_two_points,
                                                   bt_editor_start_zoom_box};
    switch (pick(random, 5)) {
    case 0:
        commands[pick(random, G_N_ELEMENTS(commands))](editor);
        break;
    case 1:
        bt_stack_add(editor, pick(random, BT_N_TRANSFORMS), view);
        break;
    case 2:
        bt_editor_flip(editor, view->right);
        break;
    default:
        bt_editor_start_gesture(editor, pick(random, BT_GESTURE_SCALE + 1));
    }
}

static void work_on_net(BtEditor *editor, GRand *random)
{
    static void (*const commands[])(BtEditor *) = {
        bt_editor_grow_selection,     bt_editor_shrink_selection, bt_editor_invert_selection,
        bt_editor_select_every_point, bt_editor_start_every_nth,  bt_editor_start_scale_about_axis};
    if (pick(random, 2))
        commands[pick(random, G_N_ELEMENTS(commands))](editor);
    else if (pick(random, 2))
        bt_editor_select_lines(editor, pick(random, 2));
    else
        bt_editor_start_move_along(editor, pick(random, BT_ALONG_V + 1));
}

void bt_monkey_choose(BtEditor *editor, GRand *random)
{
    bt_editor_finish_tool(editor);
    const BtScene *scene = editor->committed;
    BtSelection *selection = bt_selection_new();
    for (int i = pick(random, 2) ? 1 : 2 + pick(random, 2); i > 0 && scene->n_items > 0; i--)
        bt_selection_add(selection, scene->document->objects[pick(random, scene->n_items)]->id);
    bt_editor_choose(editor, selection);
}

static void click(BtEditor *editor, const BtPointer *pointer)
{
    bt_editor_motion(editor, pointer);
    bt_editor_press(editor, pointer);
    bt_editor_release(editor, pointer);
}

static void drag(BtUser *user, GRand *random)
{
    BtPointer pointer = aim(user, random);
    bt_editor_motion(user->editor, &pointer);
    bt_editor_press(user->editor, &pointer);
    for (int i = pick(random, 4); i >= 0; i--) {
        pointer = aim(user, random);
        bt_editor_motion(user->editor, &pointer);
    }
    bt_editor_release(user->editor, &pointer);
}

void bt_monkey_work(BtUser *user, GRand *random)
{
    BtPointer pointer = aim(user, random);
    switch (pick(random, 7)) {
    case 0:
    case 1:
        set_any_option(user->editor, random);
        break;
    case 2:
        type_anything(user->editor, random);
        break;
    case 3:
    case 4:
        drag(user, random);
        break;
    default:
        click(user->editor, &pointer);
    }
}

void bt_monkey_act(BtUser *user, GRand *random)
{
    static void (*const gestures[])(BtEditor *, const BtPointer *) = {bt_editor_press, bt_editor_motion,
                                                                      bt_editor_release};
    static void (*const commands[])(BtEditor *) = {bt_editor_undo, bt_editor_redo, bt_editor_delete,
                                                   bt_editor_select_all, bt_editor_leave};
    static const BtPane panes[] = {BT_PANE_CANVAS, BT_PANE_CANVAS, BT_PANE_VIEWPORT, BT_PANE_VIEWPORT,
                                   BT_PANE_TOP};
    BtPointer pointer = aim(user, random);
    switch (pick(random, 27)) {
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
        (pick(random, 4) ? type_anything : copy_and_paste)(user->editor, random);
        break;
    case 7:
        for (pointer.clicks = 1; pointer.clicks <= 2; pointer.clicks++)
            click(user->editor, &pointer);
        break;
    case 8:
        bt_monkey_choose(user->editor, random);
        break;
    case 9:
        transform_anyhow(user->editor, &pointer.projection, random);
        break;
    case 10:
    case 11:
    case 12:
        bt_monkey_work(user, random);
        break;
    case 13:
        work_on_net(user->editor, random);
        break;
    default:
        gestures[pick(random, G_N_ELEMENTS(gestures))](user->editor, &pointer);
    }
}
