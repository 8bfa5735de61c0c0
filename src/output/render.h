/* Renders a picture to a file. Both programs call this, and get the same bytes. */
#pragma once

#include <gio/gio.h>

#include "image/image.h"
#include "model/scene.h"
#include "model/views.h"

typedef enum {
    BT_ENGINE_TRACE,
    BT_ENGINE_PREVIEW,
} BtEngine;

/* By BtEngine, ending with a NULL word. */
extern const BtChoice bt_engine_choices[];

typedef struct {
    const BtScene *scene;
    BtViews views; /* with no camera, the model is framed */
    BtEngine engine;
    int width, height, samples;
    BtRegion region; /* the crop to write; all zero for the whole picture */
    int threads;     /* 0 for every core */
} BtRenderJob;

/* Shared with the thread that runs a job; any thread may read it. */
typedef struct {
    gint thousandths; /* atomic */
} BtProgress;

typedef struct {
    double build_seconds, render_seconds, write_seconds;
    guint64 rays;
    int patches, threads;
} BtRenderStats;

/* A job with the scene's own size and samples. */
BtRenderJob bt_render_job_new(const BtScene *scene, const BtViews *views);

/* Blocks until the picture is written; the ending of `path` picks PNG, JPEG or PPM. An unwritable path fails
 * before the rendering starts, and a failed or cancelled job leaves an existing file as it was.
 * `progress`, `stats` and `cancellable` may be NULL. */
bool bt_render_to_file(const BtRenderJob *job, const char *path, BtProgress *progress, BtRenderStats *stats,
                       GCancellable *cancellable, GError **error);

/* The same picture in memory. */
BtImage *bt_render_to_image(const BtRenderJob *job, GCancellable *cancellable, GError **error);
