#include "draft-probe.h"

#include "app/viewport-frame.h"
#include "app/window-private.h"
#include "clock.h"
#include "paint/block-vertices.h"

static void prepare(BtDraftProbe *probe)
{
    BtMainWindow *window = probe->window;
    g_auto(BtViewportFrame) shown = bt_viewport_frame(
        window->editor, bt_main_window_pane_size(window, BT_PANE_VIEWPORT), 1, BT_QUALITY_DRAFT);
    g_auto(BtFramePass) pass = {0};
    bt_frame_pass_init(&pass, &probe->scenery, &shown.frame);
    guint64 before = probe->packed;
    for (guint i = 0; i < pass.blocks->len; i++) {
        const BtMeshBlock *block = pass.blocks->pdata[i];
        if (block->serial <= before)
            continue;
        g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(BtBlockVertex));
        g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint32));
        bt_block_vertices(block, &shown.frame.display, NULL, vertices, indices);
        probe->packed = MAX(probe->packed, block->serial);
    }
    bt_line_plot_update(probe->plot, &pass);
}

BtDraftProbe bt_draft_probe(BtMainWindow *window)
{
    BtDraftProbe probe = {window, bt_scenery(), bt_line_plot_new()};
    prepare(&probe);
    return probe;
}

void bt_draft_probe_clear(BtDraftProbe *probe)
{
    bt_line_plot_free(probe->plot);
    bt_scenery_clear(&probe->scenery);
}

double bt_draft_probe_run(BtDraftProbe *probe)
{
    double start = bt_thread_milliseconds();
    prepare(probe);
    return bt_thread_milliseconds() - start;
}
