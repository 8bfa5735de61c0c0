/* Renders pictures to files. Both programs call this, and get the same bytes. */
#pragma once

#include <gio/gio.h>

#include "image/image.h"
#include "model/scene.h"
#include "model/views.h"

#define BT_MAX_FRAMES 9999

typedef enum {
    BT_ENGINE_TRACE,
    BT_ENGINE_PREVIEW,
    BT_ENGINE_ZBUFFER,
    BT_ENGINE_PAINTER,
} BtEngine;

/* By BtEngine, ending with a NULL word. */
extern const BtChoice bt_engine_choices[];

typedef struct {
    const BtScene *scene;
    BtViews views; /* with no camera, the model is framed. Its display is not used. */
    BtEngine engine;
    BtDisplay display;
    BtPixelFormat format;
    int width, height, samples;
    BtRegion region; /* the crop to write; all zero for the whole picture */
    int threads;     /* 0 for every core */
    /* The frames of one turn of a turntable, or 0 for a single picture; and which to write, counting from 1.
     */
    int n_frames, first_frame, last_frame;
    GPtrArray *warnings; /* gets translated strings; may be NULL */
} BtRenderJob;

/* Shared with the thread that runs a job; any thread may read it. It starts as all zero. */
typedef struct {
    _Atomic gint64 pixels_done, n_pixels;
    _Atomic gint64 started; /* the monotonic time of the first pixel */
} BtProgress;

typedef struct {
    double build_seconds, render_seconds, write_seconds;
    guint64 rays;
    int patches, threads;
} BtRenderStats;

double bt_progress_fraction(const BtProgress *progress);
/* Such as "40%, about 2 minutes left", translated. */
char *bt_progress_text(const BtProgress *progress);

/* A job with the scene's own size and samples. */
BtRenderJob bt_render_job_new(const BtScene *scene, const BtViews *views);

/* Blocks until the pictures are written; the ending of `path` picks PNG, JPEG or PPM, and a turntable's
 * frames are named by bt_turntable_path(). An unwritable path fails before the rendering starts, and a
 * picture that fails or is cancelled leaves an existing file as it was. `progress`, `stats` and `cancellable`
 * may be NULL. */
bool bt_render_to_file(const BtRenderJob *job, const char *path, BtProgress *progress, BtRenderStats *stats,
                       GCancellable *cancellable, GError **error);

/* The same picture, or the first of the frames, in memory. */
BtImage *bt_render_to_image(const BtRenderJob *job, GCancellable *cancellable, GError **error);
BtImage *bt_render_to_image_with_progress(const BtRenderJob *job, BtProgress *progress,
                                          GCancellable *cancellable, GError **error);
