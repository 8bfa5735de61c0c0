#include "window-harness.h"

#include "app/application.h"
#include "app/pane.h"
#include "clock.h"
#include "geom/sorting.h"

#include <sys/wait.h>

typedef struct {
    double thread, process;
} Start;

static Start start_now(void)
{
    return (Start){bt_thread_milliseconds(), bt_cpu_milliseconds()};
}

static void raise_flag(gpointer flag)
{
    *(bool *)flag = true;
}

/* The linker sends the program's calls of gtk_drawing_area_set_draw_func() through this file, so that its
 * draw functions can be timed apart from GTK's work. Their sum is kept with the application. */
typedef struct {
    GtkDrawingAreaDrawFunc draw;
    gpointer data;
} Drawer;

static double *drawing_clock(void)
{
    GObject *application = G_OBJECT(g_application_get_default());
    if (!g_object_get_data(application, "drawing"))
        g_object_set_data_full(application, "drawing", g_new0(double, 1), g_free);
    return g_object_get_data(application, "drawing");
}

static void draw_timed(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Drawer *drawer = data;
    double start = bt_thread_milliseconds();
    drawer->draw(area, cr, width, height, drawer->data);
    *drawing_clock() += bt_thread_milliseconds() - start;
}

typeof(gtk_drawing_area_set_draw_func) set_draw_func __asm__("__real_gtk_drawing_area_set_draw_func"),
    set_timed_draw_func __asm__("__wrap_gtk_drawing_area_set_draw_func");

void set_timed_draw_func(GtkDrawingArea *area, GtkDrawingAreaDrawFunc draw, gpointer data,
                         GDestroyNotify destroy)
{
    g_assert(!destroy);
    set_draw_func(area, draw_timed, g_memdup2(&(Drawer){draw, data}, sizeof(Drawer)), g_free);
}

static BtBenchCost cost_until(const bool *is_done, Start start)
{
    double handled = bt_thread_milliseconds(), drawn = *drawing_clock();
    while (!*is_done)
        g_main_context_iteration(NULL, TRUE);
    return (BtBenchCost){handled - start.thread, bt_thread_milliseconds() - handled, *drawing_clock() - drawn,
                         bt_cpu_milliseconds() - start.process};
}

static BtBenchCost finish_frame(BtMainWindow *window, Start start)
{
    bool is_painted = false;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(raise_flag), &is_painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    BtBenchCost cost = cost_until(&is_painted, start);
    g_signal_handler_disconnect(clock, handler);
    return cost;
}

BtBenchCost bt_bench_wait(int milliseconds)
{
    bool is_over = false;
    g_timeout_add_once(milliseconds, raise_flag, &is_over);
    return cost_until(&is_over, start_now());
}

BtBenchCost bt_bench_show(BtMainWindow *window, const BtDocument *document)
{
    Start start = start_now();
    bt_editor_open(window->editor, document, NULL);
    return finish_frame(window, start);
}

BtMainWindow *bt_bench_window_open(const BtDocument *document, BtBenchCost *first)
{
    GApplication *application = g_application_get_default() ?: bt_application_new();
    if (!g_application_register(application, NULL, NULL))
        g_error("The application did not start");
    BtMainWindow *window = bt_main_window_new(GTK_APPLICATION(application));
    window->name = g_strdup("benchmark");
    bt_main_window_show_editor(window, true);
    gtk_window_set_default_size(GTK_WINDOW(window), 1280, 800);
    gtk_window_present(GTK_WINDOW(window));
    bt_bench_wait(500);

    BtBenchCost cost = bt_bench_show(window, document);
    if (first)
        *first = cost;
    return window;
}

static BtProjection projection_of(BtMainWindow *window, BtPane pane)
{
    return bt_editor_projection(window->editor, pane, bt_main_window_pane_size(window, pane));
}

BtVec2 bt_bench_pixel_of(BtMainWindow *window, BtPane pane, BtVec3 point)
{
    BtProjection projection = projection_of(window, pane);
    BtVec2 pixel = {-1, -1};
    bt_projection_to_pixel(&projection, point, &pixel);
    return pixel;
}

BtPointer bt_bench_pointer(BtMainWindow *window, BtPane pane, BtVec2 pixel)
{
    return (BtPointer){pane, projection_of(window, pane), pixel, .clicks = 1};
}

BtBenchCost bt_bench_frame(BtMainWindow *window)
{
    return finish_frame(window, start_now());
}

BtBenchCost bt_bench_point(BtMainWindow *window, void (*send)(BtEditor *editor, const BtPointer *pointer),
                           BtPane pane, BtVec2 pixel)
{
    Start start = start_now();
    BtPointer pointer = bt_bench_pointer(window, pane, pixel);
    send(window->editor, &pointer);
    return finish_frame(window, start);
}

/* Of the pane's area, which is what takes the focus. */
static GtkEventController *controller_of(BtMainWindow *window, BtPane pane, GType type)
{
    gtk_widget_grab_focus(window->panes[pane]);
    g_autoptr(GListModel) controllers =
        gtk_widget_observe_controllers(gtk_window_get_focus(GTK_WINDOW(window)));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (G_OBJECT_TYPE(controller) == type)
            return controller;
    }
    g_error("The %s pane has no %s", bt_pane_word(pane), g_type_name(type));
}

BtBenchCost bt_bench_navigate(BtMainWindow *window, BtPane pane, BtVec2 step, int n_steps)
{
    GtkEventController *drag = controller_of(window, pane, GTK_TYPE_GESTURE_DRAG);
    BtVec2 size = bt_main_window_pane_size(window, pane);
    g_autofree BtBenchCost *costs = g_new(BtBenchCost, n_steps);
    g_signal_emit_by_name(drag, "drag-begin", size.x / 2, size.y / 2);
    for (int i = 1; i <= n_steps; i++) {
        Start start = start_now();
        g_signal_emit_by_name(drag, "drag-update", i * step.x, i * step.y);
        costs[i - 1] = finish_frame(window, start);
    }
    g_signal_emit_by_name(drag, "drag-end", n_steps * step.x, n_steps * step.y);
    return bt_bench_median(costs, n_steps);
}

BtBenchCost bt_bench_zoom(BtMainWindow *window, BtPane pane, double notches)
{
    GtkEventController *scroll = controller_of(window, pane, GTK_TYPE_EVENT_CONTROLLER_SCROLL);
    BtVec2 size = bt_main_window_pane_size(window, pane);
    g_signal_emit_by_name(controller_of(window, pane, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion", size.x / 2,
                          size.y / 2);
    gboolean is_handled = FALSE;
    Start start = start_now();
    g_signal_emit_by_name(scroll, "scroll", 0.0, -notches, &is_handled);
    return finish_frame(window, start);
}

BtBenchCost bt_bench_activate(BtMainWindow *window, const char *action)
{
    Start start = start_now();
    if (!gtk_widget_activate_action_variant(GTK_WIDGET(window), action, NULL))
        g_error("There is no action %s", action);
    return finish_frame(window, start);
}

static double median_of(const BtBenchCost *costs, int count, glong field)
{
    g_autofree double *values = g_new(double, count);
    for (int i = 0; i < count; i++)
        values[i] = G_STRUCT_MEMBER(double, &costs[i], field);
    qsort(values, count, sizeof *values, bt_compare_numbers);
    return values[count / 2];
}

BtBenchCost bt_bench_median(const BtBenchCost *costs, int count)
{
    return (BtBenchCost){median_of(costs, count, G_STRUCT_OFFSET(BtBenchCost, event)),
                         median_of(costs, count, G_STRUCT_OFFSET(BtBenchCost, frame)),
                         median_of(costs, count, G_STRUCT_OFFSET(BtBenchCost, drawing)),
                         median_of(costs, count, G_STRUCT_OFFSET(BtBenchCost, process))};
}
