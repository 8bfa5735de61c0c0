/* What editing large models costs in the real window. With a word as its argument, it runs only the measures
 * whose titles hold that word. */
#include "clock.h"
#include "draft-probe.h"
#include "geom/sorting.h"
#include "models.h"
#include "ops/line.h"
#include "tools/backlog.h"
#include "tools/tool.h"
#include "window-harness.h"

#define N_STEPS 21
#define REST_MILLISECONDS 600

static void report_figure(const char *work, double figure, double target)
{
    g_autofree char *aim = target > 0 ? g_strdup_printf("target %2g", target) : g_strdup("");
    g_print("  %-34s %8.2f ms  %-9s  ", work, figure, aim);
}

static void report(const char *work, BtBenchCost cost, double figure, double target)
{
    report_figure(work, figure, target);
    g_print("(event %.2f, painting %.2f, main thread %.1f, process %.1f)\n", cost.event, cost.drawing,
            cost.event + cost.frame, cost.process);
}

static void report_whole(const char *work, BtBenchCost cost, double target)
{
    report(work, cost, cost.event + cost.frame, target);
}

static void report_memory(void)
{
    g_print("  %-34s %8.0f MB\n", "peak memory", bt_peak_megabytes());
}

/* Takes over the document. The pane is alone in the window, or with BT_N_PANES they all show. */
static BtMainWindow *open_in(BtDocument *document, BtPane pane)
{
    g_autoptr(BtDocument) empty = bt_document_new();
    BtMainWindow *window = bt_bench_window_open(empty, NULL);
    if (pane < BT_N_PANES)
        bt_main_window_toggle_maximized(window, pane);
    bt_bench_wait(REST_MILLISECONDS);
    report_whole("first frame", bt_bench_show(window, document), 0);
    bt_document_unref(document);
    bt_bench_wait(REST_MILLISECONDS);
    return window;
}

/* Of a control point near the middle of the model. */
static BtVec2 find_grip(BtMainWindow *window, BtPane pane)
{
    const BtScene *scene = window->editor->scene;
    BtVec3 middle = bt_box_center(scene->hull), best = scene->hull.min;
    for (int i = 0; i < scene->n_items; i++) {
        const BtValue *handles = scene->items[i].result->handles;
        for (const BtVec3 *point = bt_value_vectors(handles);
             point < bt_value_vectors(handles) + handles->count; point++)
            if (bt_vec3_distance(*point, middle) < bt_vec3_distance(best, middle))
                best = *point;
    }
    return bt_bench_pixel_of(window, pane, best);
}

static BtBenchCost sweep(BtMainWindow *window, BtPane pane, BtVec2 from, BtVec2 step)
{
    BtBenchCost costs[N_STEPS];
    for (int i = 0; i < N_STEPS; i++)
        costs[i] =
            bt_bench_point(window, bt_editor_motion, pane, bt_vec2_add(from, bt_vec2_scale(step, i + 1)));
    return bt_bench_median(costs, N_STEPS);
}

static BtBenchCost drag(BtMainWindow *window, BtPane pane, BtVec2 from, BtVec2 step)
{
    bt_bench_point(window, bt_editor_motion, pane, from);
    bt_bench_point(window, bt_editor_press, pane, from);
    BtBenchCost cost = sweep(window, pane, from, step);
    bt_bench_point(window, bt_editor_release, pane, bt_vec2_add(from, bt_vec2_scale(step, N_STEPS)));
    return cost;
}

static void take_back_drag(BtEditor *editor)
{
    bt_editor_catch_up(editor);
    if (editor->selection->n_points == 0 || !bt_history_is_modified(editor->history))
        g_error("The drag moved no point");
    bt_editor_undo(editor);
    bt_editor_select(editor, bt_selection_new());
}

static BtBenchCost drag_point(BtMainWindow *window, BtPane pane)
{
    BtBenchCost cost = drag(window, pane, find_grip(window, pane), bt_vec2(2, -1));
    bt_bench_wait(REST_MILLISECONDS);
    take_back_drag(window->editor);
    return cost;
}

/* The viewport's buffers are made on a worker, so the probe makes them again where they can be timed. */
static void report_drag_step(BtMainWindow *window, BtPane pane, double target)
{
    g_auto(BtDraftProbe) probe = bt_draft_probe(window);
    BtVec2 pixel = find_grip(window, pane);
    bt_bench_point(window, bt_editor_motion, pane, pixel);
    bt_bench_point(window, bt_editor_press, pane, pixel);
    double parts[4][N_STEPS];
    for (int i = 0; i < N_STEPS; i++) {
        pixel = bt_vec2_add(pixel, bt_vec2(2, -1));
        BtPointer pointer = bt_bench_pointer(window, pane, pixel);
        double start = bt_thread_milliseconds();
        bt_editor_motion(window->editor, &pointer);
        parts[1][i] = bt_thread_milliseconds() - start;
        parts[2][i] = bt_draft_probe_run(&probe);
        parts[3][i] = bt_bench_frame(window).drawing;
        parts[0][i] = parts[1][i] + parts[2][i] + parts[3][i];
    }
    bt_bench_point(window, bt_editor_release, pane, pixel);
    bt_bench_wait(REST_MILLISECONDS);
    take_back_drag(window->editor);
    for (gsize part = 0; part < G_N_ELEMENTS(parts); part++)
        qsort(parts[part], N_STEPS, sizeof(double), bt_compare_numbers);
    report_figure(pane == BT_PANE_CANVAS ? "drag step in the canvas" : "drag step in the viewport",
                  parts[0][N_STEPS / 2], target);
    g_print("(event %.2f, viewport's buffers %.2f, painting %.2f)\n", parts[1][N_STEPS / 2],
            parts[2][N_STEPS / 2], parts[3][N_STEPS / 2]);
}

static void measure_drag_step(BtDocument *document, double target)
{
    BtMainWindow *window = open_in(document, BT_N_PANES);
    report_drag_step(window, BT_PANE_CANVAS, target);
    report_drag_step(window, BT_PANE_VIEWPORT, target);
    report_memory();
}

static void measure_canvas(BtDocument *document, bool has_targets)
{
    BtMainWindow *window = open_in(document, BT_PANE_CANVAS);
    report_whole("frame, dragging a point", drag_point(window, BT_PANE_CANVAS), has_targets ? 8 : 0);
    report_whole("frame, panning", bt_bench_navigate(window, BT_PANE_CANVAS, bt_vec2(4, 3), N_STEPS),
                 has_targets ? 30 : 0);
    report_whole("frame, panning by parts of pixels",
                 bt_bench_navigate(window, BT_PANE_CANVAS, bt_vec2(-3.7, -2.9), N_STEPS),
                 has_targets ? 30 : 0);
    BtBenchCost costs[N_STEPS], rests[N_STEPS];
    for (int i = 0; i < N_STEPS; i++) {
        costs[i] = bt_bench_zoom(window, BT_PANE_CANVAS, i % 2 ? 1 : -1);
        rests[i] = bt_bench_wait(REST_MILLISECONDS / 2);
    }
    report_whole("frame, zooming", bt_bench_median(costs, N_STEPS), 0);
    report_whole("further frames to finish it", bt_bench_median(rests, N_STEPS), 0);
    report_memory();
}

static void report_hover(const char *work, BtMainWindow *window, BtPane pane, double target)
{
    BtBenchCost cost = sweep(window, pane, find_grip(window, pane), bt_vec2(-4.3, 2.1));
    report(work, cost, cost.event, target);
}

static void measure_pointing(BtDocument *document, double target)
{
    BtMainWindow *window = open_in(document, BT_N_PANES);
    report_hover("hover in the canvas", window, BT_PANE_CANVAS, target);
    report_hover("hover in the viewport", window, BT_PANE_VIEWPORT, target);
    bt_editor_use_tool(window->editor, &bt_line_tool);
    report_hover("snapping in the canvas", window, BT_PANE_CANVAS, target);
    report_hover("snapping in the viewport", window, BT_PANE_VIEWPORT, target);
    bt_editor_use_tool(window->editor, &bt_select_tool);

    bt_main_window_toggle_maximized(window, BT_PANE_CANVAS);
    bt_bench_wait(REST_MILLISECONDS);
    BtVec2 size = bt_main_window_pane_size(window, BT_PANE_CANVAS);
    report_whole("box selection, a step",
                 drag(window, BT_PANE_CANVAS, bt_vec2(2, 2), bt_vec2_scale(size, 0.9 / N_STEPS)), 0);
    report_hover("hover among the selected points", window, BT_PANE_CANVAS, target);
    bt_editor_select(window->editor, bt_selection_new());
    report_whole("Select All", bt_bench_activate(window, "win.select-all"), 0);
    report_hover("hover with all selected", window, BT_PANE_CANVAS, target);
    report_memory();
}

static void raise_point(BtEditor *editor)
{
    g_autofree char *line = g_strdup_printf("move-points objects=%s points=0 by=0,0,1",
                                            editor->committed->document->objects[0]->id);
    g_auto(BtOpCall) call = {0};
    call.args = bt_line_parse(line, &call.operation, NULL);
    if (!bt_editor_commit(editor, &call, NULL))
        g_error("%s failed", line);
}

/* Most of it is waiting, so the figure is by the wall clock. */
static void report_drafting(const char *work, BtMainWindow *window)
{
    raise_point(window->editor);
    gint64 edited_at = g_get_monotonic_time();
    double start = bt_cpu_milliseconds();
    while (window->drafts.errand || window->drafts.held != window->editor->committed->document)
        g_main_context_iteration(NULL, TRUE);
    if (window->drafts.is_failing)
        g_error("The draft could not be written");
    report_figure(work, (double)(g_get_monotonic_time() - edited_at) / 1000, 3000);
    g_print("(wall clock; process %.0f)\n", bt_cpu_milliseconds() - start);
}

static void measure_drafting(BtDocument *document)
{
    BtMainWindow *window = open_in(document, BT_PANE_CANVAS);
    for (int round = 0; round < 2; round++) {
        report_drafting(round == 0 ? "edit to draft, canvas alone" : "edit to draft, all panes", window);
        raise_point(window->editor);
        while (!window->drafts.errand)
            g_main_context_iteration(NULL, TRUE);
        report_drafting("the same, just after one began", window);
        bt_main_window_toggle_maximized(window, BT_PANE_CANVAS);
        bt_bench_wait(REST_MILLISECONDS);
    }
    report_memory();
}

/* Each takes how many times the target's size the model is to be. */

static void drag_patches(int times)
{
    measure_drag_step(bt_bench_patches(3200 * times), times == 1 ? 4 : 0);
}

static void drag_net(int times)
{
    measure_drag_step(bt_bench_net((int)(200 * sqrt(times))), times == 1 ? 4 : 0);
}

static void draw_curves(int times)
{
    measure_canvas(bt_bench_curves(10000 * times, 4), times == 1);
}

static void draw_long_curve(int times)
{
    measure_canvas(bt_bench_long_curve(500000 * times), false);
}

static void point_at_net(int times)
{
    measure_pointing(bt_bench_net((int)(316.3 * sqrt(times))), 1);
}

static void point_at_patches(int times)
{
    measure_pointing(bt_bench_patches(6250 * times), 1);
}

static void point_at_curves(int times)
{
    measure_pointing(bt_bench_curves(1000 * times, 100), 1);
}

static void point_at_cloud(int times)
{
    measure_pointing(bt_bench_cloud(100000 * times), 1);
}

static void draft_net(int times)
{
    measure_drafting(bt_bench_net((int)(316.3 * sqrt(times))));
}

static void draft_patches(int times)
{
    measure_drafting(bt_bench_patches(6250 * times));
}

int main(int argc, char **argv)
{
    static const struct {
        void (*measure)(int times);
        const char *titles[2];
    } measures[] = {
        {drag_patches, {"Dragging among 3,200 patches", "Dragging among 32,000 patches"}},
        {drag_net, {"Dragging on a 200×200 net", "Dragging on a 632×632 net"}},
        {draw_curves, {"Canvas of 10,000 curves", "Canvas of 100,000 curves"}},
        {draw_long_curve,
         {"Canvas of one curve of 500,000 points", "Canvas of one curve of 5,000,000 points"}},
        {point_at_net, {"Pointing at a net of 100,000 points", "Pointing at a net of 1,000,000 points"}},
        {point_at_patches,
         {"Pointing at patches of 100,000 points", "Pointing at patches of 1,000,000 points"}},
        {point_at_curves, {"Pointing at curves of 100,000 points", "Pointing at curves of 1,000,000 points"}},
        {point_at_cloud, {"Pointing at 100,000 loose points", "Pointing at 1,000,000 loose points"}},
        {draft_net, {"Drafts of a net of 100,000 points", "Drafts of a net of 1,000,000 points"}},
        {draft_patches, {"Drafts of patches of 100,000 points", "Drafts of patches of 1,000,000 points"}},
    };
    bool has_failed = false;
    for (gsize i = 0; i < G_N_ELEMENTS(measures); i++) {
        for (int larger = 0; larger < 2; larger++) {
            if (argc > 1 && !strstr(measures[i].titles[larger], argv[1]))
                continue;
            printf("%s\n", measures[i].titles[larger]);
            has_failed |= !bt_bench_apart(measures[i].measure, larger ? 10 : 1);
        }
    }
    return has_failed;
}
