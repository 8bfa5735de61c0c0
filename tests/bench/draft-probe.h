/* Does all that the viewport and its worker do for a moving frame, short of calling OpenGL, on the calling
 * thread, where it can be timed. */
#pragma once

#include "app/window.h"
#include "paint/line-plotter.h"

typedef struct {
    BtMainWindow *window;
    BtScenery scenery;
    BtLinePlot *plot;
    guint64 packed; /* the newest serial of a block whose buffers are ready */
} BtDraftProbe;

/* It has prepared the window's present scene. */
BtDraftProbe bt_draft_probe(BtMainWindow *window);
void bt_draft_probe_clear(BtDraftProbe *probe);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtDraftProbe, bt_draft_probe_clear)
/* The CPU milliseconds that it takes to prepare what has changed. */
double bt_draft_probe_run(BtDraftProbe *probe);
