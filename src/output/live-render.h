/* A ray-traced picture that follows the editor: coarse at once, then refined, on worker threads.
 * Only bt_live_render_free() ever waits for them. */
#pragma once

#include "image/image.h"
#include "model/scene.h"
#include "model/views.h"

typedef struct BtLiveRender BtLiveRender;

typedef struct {
    BtImage *image; /* smaller than asked while coarse; never written again once delivered */
    int samples;    /* finished so far; 0 while coarse */
    int total;      /* the scene's sample count, after which the workers sleep */
    char *warning;  /* on a picture file that cannot be used, or NULL */
} BtLiveFrame;

/* Called in the main context of the thread that made the renderer, with the newest frame only. */
typedef void (*BtLiveFrameFunc)(const BtLiveFrame *frame, gpointer user_data);

BtLiveRender *bt_live_render_new(BtLiveFrameFunc on_frame, gpointer user_data);
/* No frame is delivered after this. */
void bt_live_render_free(BtLiveRender *live);

/* Starts again with this scene and camera. However quickly restarts come, coarse frames keep arriving. */
void bt_live_render_restart(BtLiveRender *live, const BtScene *scene, const BtCamera *camera,
                            const BtDisplay *display, int width, int height);
/* Stops work until the next restart, as for a hidden pane. */
void bt_live_render_stop(BtLiveRender *live);
