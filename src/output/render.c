#include "output/render.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "image/image-file.h"
#include "output/engine.h"
#include "output/legend.h"
#include "output/turntable.h"
#include "shade/gauge.h"

const BtChoice bt_engine_choices[] = {
    [BT_ENGINE_TRACE] = {"trace", N_("Ray Tracer")},
    [BT_ENGINE_PREVIEW] = {"preview", N_("OpenGL Preview")},
    [BT_ENGINE_ZBUFFER] = {"zbuffer", N_("Depth Buffer")},
    [BT_ENGINE_PAINTER] = {"painter", N_("Painter’s Algorithm")},
    {NULL, NULL},
};

BtRenderJob bt_render_job_new(const BtScene *scene, const BtViews *views)
{
    return (BtRenderJob){
        .scene = scene,
        .views = *views,
        .engine = BT_ENGINE_TRACE,
        .width = scene->render.width,
        .height = scene->render.height,
        .samples = scene->render.samples,
    };
}

static BtRegion job_region(const BtRenderJob *job)
{
    BtRegion region = job->region;
    bool whole = region.x == 0 && region.y == 0 && region.width == 0 && region.height == 0;
    return whole ? (BtRegion){0, 0, job->width, job->height} : region;
}

static BtCamera job_camera(const BtRenderJob *job)
{
    if (job->views.has_camera)
        return job->views.camera;
    BtCamera camera = bt_camera_default();
    double aspect = (double)job->width / job->height;
    return job->n_frames > 0 ? bt_turntable_camera(job->scene, aspect)
                             : bt_camera_frame(&camera, job->scene, aspect);
}

static bool job_check(const BtRenderJob *job, GError **error)
{
    if (MIN(job->width, job->height) < 1 || MAX(job->width, job->height) > BT_MAX_PICTURE_SIDE)
        return bt_fail(error, _("the picture’s size is %d×%d, but each side must be from 1 to %d pixels"),
                       job->width, job->height, BT_MAX_PICTURE_SIDE);
    if (job->samples < 1 || job->samples > BT_MAX_SAMPLES)
        return bt_fail(error, _("the number of samples is %d, but must be from 1 to %d"), job->samples,
                       BT_MAX_SAMPLES);
    BtRegion region = job_region(job);
    if (region.x < 0 || region.y < 0 || region.width < 1 || region.height < 1 ||
        region.width > job->width - region.x || region.height > job->height - region.y)
        return bt_fail(error, _("the region %d,%d,%d,%d must hold a pixel and lie within the %d×%d picture"),
                       region.x, region.y, region.width, region.height, job->width, job->height);
    if (job->n_frames > 0 &&
        (job->first_frame < 1 || job->first_frame > job->last_frame || job->last_frame > job->n_frames))
        return bt_fail(error, _("the frames %d to %d must lie within the turn’s 1 to %d"), job->first_frame,
                       job->last_frame, job->n_frames);
    return true;
}

/* The seconds since `since`, which becomes now. */
static double lap(gint64 *since)
{
    gint64 start = *since;
    *since = g_get_monotonic_time();
    return (double)(*since - start) / G_USEC_PER_SEC;
}

/* A job under way. Its strips go to the writer, or else into the image. */
typedef struct {
    BtRenderer *renderer;
    BtCamera camera;
    BtScene *scene; /* of the current frame */
    BtImageWriter *writer;
    BtImage *image;
    BtProgress unwatched;
    bool has_begun;
    BtRenderJob job; /* with its gauge set */
    BtImage *legend; /* may be NULL */
} Run;

static void run_clear(Run *run)
{
    if (run->renderer)
        run->renderer->class->clear(run->renderer);
    g_free(run->renderer);
    g_clear_pointer(&run->scene, bt_scene_unref);
    g_clear_pointer(&run->writer, bt_image_writer_free);
    g_clear_pointer(&run->image, bt_image_unref);
    g_clear_pointer(&run->legend, bt_image_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static bool run_init(Run *run, const BtRenderJob *job, int n_pictures, BtProgress *progress,
                     GCancellable *cancellable, GError **error)
{
    if (!job_check(job, error))
        return false;
    static const BtEngineClass *const classes[] = {[BT_ENGINE_TRACE] = &bt_trace_engine,
                                                   [BT_ENGINE_PREVIEW] = &bt_preview_engine,
                                                   [BT_ENGINE_ZBUFFER] = &bt_soft_engine,
                                                   [BT_ENGINE_PAINTER] = &bt_soft_engine};
    const BtEngineClass *class = classes[job->engine];
    run->job = *job;
    run->job.display = bt_display_gauged(job->display, &job->views.analysis, job->scene);
    run->legend = bt_legend_image(&run->job.display, job->scene->document->units, job->width, job->height);
    run->camera = job_camera(job);
    run->renderer = g_malloc0(class->size);
    *run->renderer = (BtRenderer){class, &run->job, .progress = progress ?: &run->unwatched,
                                  .stats.threads = 1, .cancellable = cancellable};
    run->renderer->progress->n_pixels = (gint64)job_region(job).width * job_region(job).height * n_pictures;
    return true;
}

static bool prepare_frame(Run *run, int frame, GError **error)
{
    BtRenderer *renderer = run->renderer;
    const BtRenderJob *job = renderer->job;
    BtCamera camera = run->camera;
    g_clear_pointer(&run->scene, bt_scene_unref);
    renderer->scene = run->scene = bt_turntable_turn(
        job->scene, &camera, job->n_frames > 0 ? 360.0 * (frame - 1) / job->n_frames : 0, error);
    renderer->projection = bt_projection_new(&camera, job->width, job->height);
    if (!run->scene || !renderer->class->prepare(renderer, error))
        return false;
    if (!run->has_begun) {
        renderer->progress->started = g_get_monotonic_time();
        if (job->warnings)
            bt_stage_warn(renderer->stage, job->warnings);
    }
    run->has_begun = true;
    return true;
}

static bool render_frame(Run *run, int frame, GError **error)
{
    BtRenderer *renderer = run->renderer;
    gint64 clock = g_get_monotonic_time();
    if (!prepare_frame(run, frame, error))
        return false;
    renderer->stats.build_seconds += lap(&clock);

    BtRegion region = job_region(renderer->job), part = region;
    for (int rows = renderer->class->strip_rows; part.y < region.y + region.height; part.y += part.height) {
        part.height = MIN(rows - part.y % rows, region.y + region.height - part.y);
        g_autoptr(BtImage) strip = bt_image_new_as(part.width, part.height, renderer->job->format);
        if (!renderer->class->render(renderer, part, strip, error))
            return false;
        if (run->legend)
            bt_legend_stamp(run->legend, renderer->job->height, part, strip);
        renderer->stats.render_seconds += lap(&clock);
        if (run->image)
            bt_image_put_rows(run->image, part.y - region.y, strip);
        else if (!bt_image_writer_add(run->writer, strip, error))
            return false;
        renderer->stats.write_seconds += lap(&clock);
    }
    bool finished = run->image || bt_image_writer_finish(run->writer, renderer->cancellable, error);
    renderer->stats.write_seconds += lap(&clock);
    return finished;
}

bool bt_render_to_file(const BtRenderJob *job, const char *path, BtProgress *progress, BtRenderStats *stats,
                       GCancellable *cancellable, GError **error)
{
    int n_pictures = job->n_frames > 0 ? job->last_frame - job->first_frame + 1 : 1;
    g_auto(Run) run = {0};
    if (!run_init(&run, job, n_pictures, progress, cancellable, error))
        return false;
    for (int frame = job->first_frame; frame < job->first_frame + n_pictures; frame++) {
        g_autofree char *name = job->n_frames > 0 ? bt_turntable_path(path, frame) : g_strdup(path);
        g_clear_pointer(&run.writer, bt_image_writer_free);
        run.writer = bt_image_writer_new(name, job_region(job).width, job_region(job).height, job->format,
                                         bt_channel_is_data(job->display.channel), error);
        if (!run.writer || !render_frame(&run, frame, error))
            return false;
    }
    if (stats)
        *stats = run.renderer->stats;
    return true;
}

BtImage *bt_render_to_image_with_progress(const BtRenderJob *job, BtProgress *progress,
                                          GCancellable *cancellable, GError **error)
{
    g_auto(Run) run = {0};
    if (!run_init(&run, job, 1, progress, cancellable, error))
        return NULL;
    run.image = bt_image_new_as(job_region(job).width, job_region(job).height, job->format);
    return render_frame(&run, job->first_frame, error) ? g_steal_pointer(&run.image) : NULL;
}

BtImage *bt_render_to_image(const BtRenderJob *job, GCancellable *cancellable, GError **error)
{
    return bt_render_to_image_with_progress(job, NULL, cancellable, error);
}
