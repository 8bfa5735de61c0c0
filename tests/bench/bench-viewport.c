/* What the viewport and the render pane cost in the real window. Usage: bench-viewport TEAPOT.batten */
#include "app/application.h"
#include "clock.h"
#include "draft-probe.h"
#include "geom/sorting.h"
#include "models.h"
#include "tools/tool.h"
#include "window-harness.h"

#include <sys/resource.h>

#define N_STEPS 15

#define N_EDITS 7
#define N_STARTS 5
#define REST_MILLISECONDS 400
#define IDLE_MILLISECONDS 3000

static double median(double *values, int count)
{
    qsort(values, count, sizeof *values, bt_compare_numbers);
    return values[count / 2];
}

static GtkWidget *find_picture(GtkWidget *widget)
{
    GtkWidget *found = GTK_IS_PICTURE(widget) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_picture(child);
    return found;
}

/* Counts the pictures that workers have delivered to a pane, and those of them that have reached the screen.
 */
typedef struct {
    int delivered, shown;
    gint64 delivered_at, shown_at; /* the first since they were zeroed */
    double shown_cpu;
} Tally;

static void on_delivered(Tally *tally)
{
    if (tally->delivered++ == 0)
        tally->delivered_at = g_get_monotonic_time();
}

static void on_painted(Tally *tally)
{
    if (tally->shown == 0) {
        tally->shown_at = g_get_monotonic_time();
        tally->shown_cpu = bt_cpu_milliseconds();
    }
    tally->shown = tally->delivered;
}

static void keep_tally(Tally *tally, BtMainWindow *window, BtPane pane)
{
    g_signal_connect_swapped(find_picture(window->panes[pane]), "notify::paintable", G_CALLBACK(on_delivered),
                             tally);
    g_signal_connect_swapped(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                             G_CALLBACK(on_painted), tally);
}

static void await_picture(const Tally *tally)
{
    while (tally->shown == 0)
        g_main_context_iteration(NULL, TRUE);
}

static void await_rest(void)
{
    while (bt_bench_wait(REST_MILLISECONDS).process > 2)
        continue;
}

/* The viewport fills the window, and the render pane's tracing is not counted with it. */
static BtMainWindow *open_in_viewport(const BtDocument *document, Tally *tally)
{
    BtMainWindow *window = bt_bench_window_open(NULL, NULL);
    bt_main_window_toggle_maximized(window, BT_PANE_VIEWPORT);
    gtk_widget_set_visible(window->side_bar, FALSE);
    gtk_widget_set_visible(window->inspector, FALSE);
    await_rest();
    keep_tally(tally, window, BT_PANE_VIEWPORT);
    bt_editor_open(window->editor, document, NULL);
    await_picture(tally);
    await_rest();
    return window;
}

static void measure_orbit(const char *name, const BtDocument *document)
{
    Tally tally = {0};
    BtMainWindow *window = open_in_viewport(document, &tally);
    double frames[N_STEPS];
    for (int i = 0; i < N_STEPS; i++) {
        tally = (Tally){0};
        double start = bt_cpu_milliseconds();
        bt_bench_navigate(window, BT_PANE_VIEWPORT, bt_vec2(4, 1), 1);
        await_picture(&tally);
        frames[i] = tally.shown_cpu - start;
    }
    double start = bt_cpu_milliseconds(), main_start = bt_thread_milliseconds();
    await_rest();
    g_print("Orbiting %s: %.0f ms a frame (target 100); then %.0f ms to refine, %.0f on the main thread; "
            "%.0f MB\n",
            name, median(frames, N_STEPS), bt_cpu_milliseconds() - start,
            bt_thread_milliseconds() - main_start, bt_peak_megabytes());
}

/* Moves a control point of a spline in the middle of the list. */
static BtOpCall point_move(const BtScene *scene, double height)
{
    int index = scene->n_items / 2;
    while (!scene->items[index].result->object->type->plain)
        index--;
    const BtResult *result = scene->items[index].result;
    g_autoptr(BtSelection) selection = bt_selection_new();
    bt_selection_add_point(selection, result->object->id, result->handles->count * 5 / 16);
    BtOpCall call = bt_op_call("move-points", selection);
    bt_op_call_set_vector(&call, "by", bt_vec3(0, 0, height * bt_box_size(scene->hull)));
    return call;
}

static void preview_step(BtEditor *editor, int step)
{
    g_auto(BtOpCall) call = point_move(editor->committed, 1e-4 * (step + 1));
    g_autoptr(GError) error = NULL;
    g_autoptr(BtOutcome) outcome = bt_editor_preview(editor, &call, &error);
    if (!outcome)
        g_error("%s", error->message);
}

static void measure_drag(const char *name, const BtDocument *document)
{
    Tally tally = {0};
    BtMainWindow *window = open_in_viewport(document, &tally);
    g_auto(BtDraftProbe) probe = bt_draft_probe(window);
    double own[N_STEPS], whole[N_STEPS];
    for (int i = 0; i < N_STEPS; i++) {
        tally = (Tally){0};
        double start = bt_cpu_milliseconds();
        preview_step(window->editor, i);
        await_picture(&tally);
        whole[i] = tally.shown_cpu - start;
        own[i] = bt_draft_probe_run(&probe);
    }
    g_print("Dragging in %s: the viewport's meshes and buffers %.2f ms a step (of 4 in all); with OpenGL and "
            "GTK %.0f ms\n",
            name, median(own, N_STEPS), median(whole, N_STEPS));
}

static long count_wakeups(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw;
}

static BtMainWindow *open_file(const char *path)
{
    BtMainWindow *window = bt_bench_window_open(NULL, NULL);
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(path);
    bt_main_window_open(window, file);
    await_rest();
    return window;
}

static void measure_first_pictures(BtMainWindow *window, Tally *tally, const char *layout)
{
    double delivered = INFINITY, shown = INFINITY, cpu = INFINITY;
    for (int i = 0; i < N_EDITS; i++) {
        await_rest();
        *tally = (Tally){0};
        gint64 start = g_get_monotonic_time();
        double cpu_start = bt_cpu_milliseconds();
        preview_step(window->editor, i);
        await_picture(tally);
        delivered = fmin(delivered, 1e-3 * (double)(tally->delivered_at - start));
        shown = fmin(shown, 1e-3 * (double)(tally->shown_at - start));
        cpu = fmin(cpu, tally->shown_cpu - cpu_start);
    }
    g_print(
        "From an edit to the render pane's first picture, %s: in the pane after %.1f ms and on the screen "
        "after %.1f by the wall clock, %.1f ms of CPU on all threads (target 30)\n",
        layout, delivered, shown, cpu);
}

static void measure_render_pane(const char *path)
{
    Tally tally = {0};
    BtMainWindow *window = open_file(path);
    keep_tally(&tally, window, BT_PANE_RENDER);
    measure_first_pictures(window, &tally, "with all panes");
    gtk_widget_set_visible(window->panes[BT_PANE_VIEWPORT], FALSE);
    measure_first_pictures(window, &tally, "with the viewport hidden");
    gtk_widget_set_visible(window->panes[BT_PANE_VIEWPORT], TRUE);
    await_rest();

    long wakeups = count_wakeups();
    double idle = bt_bench_wait(IDLE_MILLISECONDS).process;
    g_print("Idle for %d ms: %.2f ms of CPU, %ld wakeups (the wait itself is one)\n", IDLE_MILLISECONDS, idle,
            count_wakeups() - wakeups);
}

static void measure_hidden(const char *name, const BtDocument *document)
{
    BtMainWindow *window = bt_bench_window_open(document, NULL);
    bt_main_window_toggle_maximized(window, BT_PANE_CANVAS);
    await_rest();
    double start = bt_cpu_milliseconds() - bt_thread_milliseconds();
    for (int i = 0; i < N_STEPS; i++) {
        preview_step(window->editor, i);
        bt_bench_wait(20);
    }
    await_rest();
    g_print("Dragging in %s with only the canvas showing: %.2f ms on all other threads\n", name,
            fabs(bt_cpu_milliseconds() - bt_thread_milliseconds() - start));
}

static void on_first_frame(BtMainWindow *window)
{
    if (!window->name)
        return;
    g_print("%f\n", bt_cpu_milliseconds());
    _exit(fflush(stdout));
}

static void on_realize(GtkWidget *window)
{
    g_signal_connect_swapped(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(on_first_frame),
                             window);
}

static void on_window_added(G_GNUC_UNUSED GtkApplication *application, GtkWindow *window)
{
    g_signal_connect_after(window, "realize", G_CALLBACK(on_realize), NULL);
}

/* Runs as the program does, until the model is on the screen. */
static int start_once(char **argv)
{
    g_autoptr(GApplication) application = bt_application_new();
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
    return g_application_run(application, 2, (char *[]){argv[0], argv[2], NULL});
}

static bool measure_start(char *program, char *path)
{
    double first = 0, best = INFINITY;
    for (int i = 0; i < N_STARTS; i++) {
        g_autofree char *output = NULL;
        int status = 1;
        if (!g_spawn_sync(NULL, (char *[]){program, (char[]){"start"}, path, NULL}, NULL, 0, NULL, NULL,
                          &output, NULL, &status, NULL) ||
            status != 0)
            return false;
        best = fmin(best, g_ascii_strtod(output, NULL));
        first = i == 0 ? best : first;
    }
    g_print("Start to the teapot's first frame: %.0f ms (target 600); %.0f ms with no shaders cached\n", best,
            first);
    return true;
}

typedef enum {
    MODEL_PATCHES,
    MODEL_NET,
    MODEL_CURVES,
    MODEL_LONG_CURVE,
} Model;

static const struct {
    const char *word;
    void (*measure)(const char *name, const BtDocument *document);
    Model model;
    int size;
} cases[] = {
    {"orbit", measure_orbit, MODEL_PATCHES, 3200},   {"orbit", measure_orbit, MODEL_PATCHES, 32000},
    {"orbit", measure_orbit, MODEL_NET, 200},        {"orbit", measure_orbit, MODEL_NET, 632},
    {"orbit", measure_orbit, MODEL_CURVES, 10000},   {"orbit", measure_orbit, MODEL_LONG_CURVE, 500000},
    {"drag", measure_drag, MODEL_PATCHES, 3200},     {"drag", measure_drag, MODEL_PATCHES, 32000},
    {"drag", measure_drag, MODEL_NET, 200},          {"drag", measure_drag, MODEL_NET, 632},
    {"hidden", measure_hidden, MODEL_PATCHES, 3200},
};

static void measure_case(int index)
{
    int size = cases[index].size;
    Model model = cases[index].model;
    g_autoptr(BtDocument) document = model == MODEL_PATCHES  ? bt_bench_pots(size)
                                     : model == MODEL_NET    ? bt_bench_net(size)
                                     : model == MODEL_CURVES ? bt_bench_curves(size, 4)
                                                             : bt_bench_long_curve(size);
    g_autofree char *name = model == MODEL_PATCHES  ? g_strdup_printf("%d patches", size)
                            : model == MODEL_NET    ? g_strdup_printf("a %d×%d net", size, size)
                            : model == MODEL_CURVES ? g_strdup_printf("%d curves", size)
                                                    : g_strdup_printf("a curve of %d points", size);
    cases[index].measure(name, document);
}

static bool is_wanted(char **words, const char *word, int size)
{
    return !words[0] || (g_str_equal(words[0], word) && (!words[1] || strtol(words[1], NULL, 10) == size));
}

/* A further word, and then a size, picks cases: start, orbit, drag, hidden or render. */
int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    if (argc == 3 && g_str_equal(argv[1], "start"))
        return start_once(argv);
    bool passed = !is_wanted(argv + 2, "start", 0) || measure_start(argv[0], argv[1]);
    for (int i = 0; i < (int)G_N_ELEMENTS(cases); i++)
        if (is_wanted(argv + 2, cases[i].word, cases[i].size))
            passed &= bt_bench_apart(measure_case, i);
    if (is_wanted(argv + 2, "render", 0))
        measure_render_pane(argv[1]);
    return !passed;
}
