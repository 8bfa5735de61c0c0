/* Random gestures in any order. The harness checks the editor at each change, and the sanitizers the rest. */
#include "tools/gestures.h"

static int pick(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count);
}

/* Mostly on a control point, where there is something to take hold of. */
static BtPointer aim(const BtUser *user, GRand *random)
{
    BtPointer pointer = {user->pane,           bt_user_view(user),   {pick(random, 600), pick(random, 400)},
                         pick(random, 5) == 0, pick(random, 8) == 0, 1 + (pick(random, 8) == 0)};
    const BtScene *scene = user->editor->scene;
    const BtValue *handles =
        scene->n_items ? scene->items[pick(random, scene->n_items)].result->handles : NULL;
    if (handles && pick(random, 3) > 0)
        bt_projection_to_pixel(&pointer.projection, bt_value_vectors(handles)[pick(random, handles->count)],
                               &pointer.pixel);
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

static void act(BtUser *user, GRand *random)
{
    static void (*const gestures[])(BtEditor *, const BtPointer *) = {bt_editor_press, bt_editor_motion,
                                                                      bt_editor_release};
    static void (*const commands[])(BtEditor *) = {bt_editor_undo, bt_editor_redo, bt_editor_delete,
                                                   bt_editor_select_all, bt_editor_leave};
    BtPointer pointer = aim(user, random);
    switch (pick(random, 16)) {
    case 0:
        bt_editor_key(user->editor, pick(random, 3));
        break;
    case 1:
        bt_editor_use_tool(user->editor, bt_tools()[pick(random, 3)]);
        break;
    case 2:
        start_any_operation(user, random);
        break;
    case 3:
        commands[pick(random, G_N_ELEMENTS(commands))](user->editor);
        break;
    case 4:
        user->pane = pick(random, 2);
        bt_views_zoom(&user->editor->views, user->pane, bt_vec3(0, 0, 0), pow(2, pick(random, 3) - 1));
        break;
    default:
        gestures[pick(random, G_N_ELEMENTS(gestures))](user->editor, &pointer);
    }
}

static void test_monkey(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int steps = 0;
    for (int run = 0; run < (g_test_thorough() ? 100 : 8); run++) {
        g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_MODEL);
        const BtDocument *original = user->editor->committed->document;
        for (int i = 0; i < 250; i++) {
            act(user, random);
            g_assert_true(user->editor->tool->busy || !bt_user_sees_preview(user));
        }
        bt_editor_finish_tool(user->editor);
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
