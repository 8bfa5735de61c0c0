/* Random gestures and operations in any order. The harness checks the editor at each change, and the
 * sanitizers the rest. */
#include "ops/line.h"
#include "tools/monkey.h"
#include "tools/operation-tool.h"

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
    "{'id': 'through', 'type': 'interpolate', 'points': [[-9,0,8], [-4,0,9], [2,0,7], [8,0,9]]}," \
    "{'id': 'zigzag', 'type': 'curve', 'degree': 1, 'points': [[-3,0,2], [-1,0,0], [1,0,2], [2,0,0]]}," \
    "{'id': 'wave', 'type': 'curve', 'degree': 3, 'points': [[-9,0,-9], [-8,0,-3], [-7,0,-8], [-6,0,-4], " \
    "[-5,0,-9]]}," \
    "{'id': 'strip', 'type': 'surface', 'degree': [2,2], 'points': [[[6,0,-2], [6,0,-1], [6,0,0]]," \
    "[[7,1,-2], [7,2,-1], [7,1,0]], [[8,0,-2], [8,0,-1], [8,0,0]]]}," \
    "{'id': 'sail', 'type': 'surface', 'degree': [1,1], 'points': [[[-9,0,-1], [-9,0,1]], [[-7,0,-1], " \
    "[-7,0,1]]]," \
    "'trims': [[{'degree': 1, 'points': [[0,0], [1,0], [0,1], [0,0]]}]]}," \
    "{'id': 'shy', 'type': 'sphere', 'center': [0,0,0], 'radius': 1, 'hidden': true, 'locked': true}"

static GBytes *saved(const BtDocument *document)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = bt_formats(NULL)->write(document, NULL, &error);
    g_assert_no_error(error);
    return bytes;
}

/* Reading checks the whole document afresh. */
static void assert_opens_again(const BtDocument *document)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = saved(document);
    g_autoptr(BtLoaded) loaded = bt_formats_load_bytes("monkey.batten", bytes, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) again = saved(loaded->document);
    g_assert_true(g_bytes_equal(bytes, again));
    g_assert_true(bt_document_equal(loaded->document, document));
}

/* Behind the editor's back, as its own undo would step back in a tool's work. */
static void assert_undoes_to(BtHistory *history, const BtDocument *before, GBytes *as_it_was)
{
    int steps = 0;
    for (; bt_history_current(history) != before; steps++)
        g_assert_true(bt_history_undo(history));
    g_autoptr(GBytes) bytes = saved(bt_history_current(history));
    g_assert_true(g_bytes_equal(bytes, as_it_was));
    while (steps-- > 0)
        bt_history_redo(history);
}

static void move_and_check(BtUser *user, void (*move)(BtUser *, GRand *), GRand *random)
{
    BtEditor *editor = user->editor;
    g_autoptr(BtDocument) before = bt_document_ref(editor->committed->document);
    g_autoptr(GBytes) as_it_was = saved(before);
    bool may_redraw =
        editor->tool->class == &bt_freehand_tool; /* its last step, when the tolerance changes */
    bt_editor_end_merge(editor);
    move(user, random);
    g_assert_true(editor->tool->busy || !bt_user_sees_preview(user));
    if (editor->committed->document == before)
        return;
    assert_opens_again(editor->committed->document);
    /* Else the move was itself an undo. */
    if (!bt_history_redo_label(editor->history) && !may_redraw)
        assert_undoes_to(editor->history, before, as_it_was);
}

/* Returns the number of undo steps back to the `original`. */
static int wind_up(BtUser *user, const BtDocument *original)
{
    bt_editor_use_tool(user->editor, &bt_select_tool);
    assert_opens_again(user->editor->scene->document);
    int steps = bt_user_undo_all(user);
    g_assert_true(user->editor->scene->document == original);
    return steps;
}

static void choose_a_point(BtEditor *editor)
{
    g_autoptr(BtSelection) all = bt_editor_all_points(editor);
    if (all->n_points == 0)
        return;
    BtSelection *one = bt_selection_new();
    bt_selection_add_point(one, bt_selection_get(all, 0)->id, 0);
    bt_editor_select(editor, one);
}

/* Keeps taking up `tool`, or starts `operation` and stops with it; either may be NULL. Returns the number of
 * undo steps that the run made. */
static int play(int seed, void (*move)(BtUser *, GRand *), int n_moves, const BtToolClass *tool,
                const BtOperation *operation)
{
    g_test_message("run %d", seed);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(BtUser) user = bt_user_new(seed % 2 ? BT_PANE_VIEWPORT : BT_PANE_CANVAS, MODEL);
    const BtDocument *original = user->editor->committed->document;
    if (operation) {
        bt_monkey_choose(user->editor, random);
        if (seed % 5 == 4)
            choose_a_point(user->editor);
        bt_user_start(user, operation->name);
    }
    for (int i = 0; i < n_moves && (!operation || bt_tool_operation(user->editor->tool)); i++) {
        if (tool && user->editor->tool->class != tool && !user->editor->tool->busy)
            bt_editor_use_tool(user->editor, tool);
        move_and_check(user, move, random);
    }
    return wind_up(user, original);
}

static int runs(int quick)
{
    return g_test_thorough() ? 80 * quick : quick;
}

static void test_gestures(void)
{
    int steps = 0;
    for (int run = 0; run < runs(12); run++)
        steps += play(run, bt_monkey_act, 250, NULL, NULL);
    g_assert_cmpint(steps, >, 20);
}

/* It tries a few lines for one operation, until one is taken. */
static void apply_any_line(BtUser *user, GRand *random)
{
    int count = 1;
    while (bt_operations()[count])
        count++;
    const BtOperation *operation = bt_operations()[g_rand_int_range(random, 0, count)];
    for (int tries = 0; tries < 12; tries++) {
        g_autofree char *line = bt_monkey_line(operation, user->editor->committed->document, random);
        if (g_test_verbose())
            g_test_message("%s", line);
        g_autoptr(BtRecord) args = bt_line_parse(line, &operation, NULL);
        if (args && bt_editor_commit(user->editor, &(BtOpCall){operation, args}, NULL))
            return;
    }
}

static void test_lines(void)
{
    int steps = 0;
    for (int run = 0; run < runs(50); run++)
        steps += play(run, apply_any_line, 40, NULL, NULL);
    g_test_message("%d steps", steps);
    g_assert_cmpint(steps, >, 1000);
}

static void test_tool(gconstpointer tool)
{
    int steps[2] = {0};
    for (int run = 0; run < runs(2); run++)
        steps[run % 2] += play(run, bt_monkey_work, 40, tool, NULL);
    g_assert_cmpint(MIN(steps[0], steps[1]), >, 0);
}

/* Most selections do not suit it, so it goes on until one has. */
static void test_operation(gconstpointer operation)
{
    int steps = 0;
    for (int run = 0; run < runs(6) || (steps == 0 && run < 1000); run++)
        steps += play(run, bt_monkey_work, run % 4 * 2, NULL, operation);
    g_assert_cmpint(steps, >, 0);
}

static void add_test(const char *kind, const char *name, gconstpointer data, GTestDataFunc test)
{
    g_autofree char *path = g_strjoin("/", "/monkey", kind, name, NULL);
    g_test_add_data_func(path, data, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/monkey/gestures", test_gestures);
    g_test_add_func("/monkey/lines", test_lines);
    for (const BtToolClass *const *tool = bt_tools(); *tool; tool++)
        add_test("tool", (*tool)->name, *tool, test_tool);
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++)
        if ((*operation)->menu != BT_MENU_NONE)
            add_test("operation", (*operation)->name, *operation, test_operation);
    return g_test_run();
}
