/* Opens the real window at 1280×800, feeds its panes pointer events, and reads the CPU clock. Run the program
 * through `on-xvfb`. */
#pragma once

#include "apart.h"
#include "app/window-private.h"

/* CPU milliseconds of one event and of the frame that follows it. */
typedef struct {
    double event;   /* the tool, the operation, the scene and every panel that listens */
    double frame;   /* the rest of the main thread's work until the frame is on the screen, GTK's included */
    double drawing; /* the part of `frame` in which we paint the canvas, its rulers and the panes' overlays */
    double process; /* both, with every other thread: workers and software OpenGL */
} BtBenchCost;

/* Returns once the document's first frame is on the screen. `first`, which may be NULL, gets its cost. */
BtMainWindow *bt_bench_window_open(const BtDocument *document, BtBenchCost *first);
/* Opens another document in it. */
BtBenchCost bt_bench_show(BtMainWindow *window, const BtDocument *document);
/* Runs the main loop for this long by the wall clock, and gives what that cost. */
BtBenchCost bt_bench_wait(int milliseconds);

/* Where a point of the model shows in a pane. */
BtVec2 bt_bench_pixel_of(BtMainWindow *window, BtPane pane, BtVec3 point);
BtPointer bt_bench_pointer(BtMainWindow *window, BtPane pane, BtVec2 pixel);
/* Runs the main loop until the next frame is on the screen. */
BtBenchCost bt_bench_frame(BtMainWindow *window);
/* `send` is bt_editor_motion(), bt_editor_press() or bt_editor_release(). */
BtBenchCost bt_bench_point(BtMainWindow *window, void (*send)(BtEditor *editor, const BtPointer *pointer),
                           BtPane pane, BtVec2 pixel);
/* Drags with the middle button, which pans a canvas and orbits the camera. Gives the median step. */
BtBenchCost bt_bench_navigate(BtMainWindow *window, BtPane pane, BtVec2 step, int n_steps);
/* Turns the wheel in the middle of the pane. Positive notches zoom in. */
BtBenchCost bt_bench_zoom(BtMainWindow *window, BtPane pane, double notches);
/* Activates an action such as "win.select-all". */
BtBenchCost bt_bench_activate(BtMainWindow *window, const char *action);

/* Of each field by itself. */
BtBenchCost bt_bench_median(const BtBenchCost *costs, int count);
