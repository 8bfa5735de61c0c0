#include "output/render.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "image/image-file.h"
#include "output/preview.h"
#include "trace/pass.h"

const BtChoice bt_engine_choices[] = {
    [BT_ENGINE_TRACE] = {"trace", N_("Ray tracer")},
    [BT_ENGINE_PREVIEW] = {"preview", N_("OpenGL preview")},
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
    return bt_camera_frame(&camera, job->scene, (double)job->width / job->height);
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
    return true;
}

/* The seconds since `since`, which becomes now. */
static double lap(gint64 *since)
{
    gint64 start = *since;
    *since = g_get_monotonic_time();
    return (double)(*since - start) / G_USEC_PER_SEC;
}

/* NULL if cancelled. */
static BtImage *trace(const BtRenderJob *job, const BtCamera *camera, BtProgress *progress,
                      BtRenderStats *stats, GCancellable *cancellable)
{
    gint64 clock = g_get_monotonic_time();
    stats->threads = job->threads > 0 ? job->threads : (int)g_get_num_processors();
    g_autoptr(BtWorld) world = bt_world_new(job->scene, NULL, stats->threads, cancellable);
    if (!world)
        return NULL;
    stats->patches = world->n_patches;
    stats->build_seconds = lap(&clock);

    BtRegion region = job_region(job);
    g_autoptr(BtImage) image = bt_image_new(region.width, region.height);
    BtPass pass = {
        .world = world,
        .projection = bt_projection_new(camera, job->width, job->height),
        .region = region,
        .n_samples = job->samples,
        .last = job->samples,
        .image = image,
        .threads = stats->threads,
        .thousandths = progress ? &progress->thousandths : NULL,
    };
    return bt_pass_run(&pass, &stats->rays, cancellable) ? g_steal_pointer(&image) : NULL;
}

static BtImage *render(const BtRenderJob *job, BtProgress *progress, BtRenderStats *stats,
                       GCancellable *cancellable, GError **error)
{
    if (!job_check(job, error))
        return NULL;
    if (progress)
        g_atomic_int_set(&progress->thousandths, 0);

    BtCamera camera = job_camera(job);
    gint64 clock = g_get_monotonic_time();
    BtImage *image;
    if (job->engine == BT_ENGINE_PREVIEW) {
        image = bt_preview_render(job->scene, &camera, job->width, job->height, job_region(job), cancellable,
                                  error);
    } else {
        image = trace(job, &camera, progress, stats, cancellable);
        if (!image)
            g_cancellable_set_error_if_cancelled(cancellable, error);
    }
    stats->render_seconds = lap(&clock) - stats->build_seconds;
    if (image && progress)
        g_atomic_int_set(&progress->thousandths, 1000);
    return image;
}

bool bt_render_to_file(const BtRenderJob *job, const char *path, BtProgress *progress, BtRenderStats *stats,
                       GCancellable *cancellable, GError **error)
{
    if (!bt_image_check_path(path, error))
        return false;
    BtRenderStats figures = {.threads = 1};
    g_autoptr(BtImage) image = render(job, progress, &figures, cancellable, error);
    gint64 clock = g_get_monotonic_time();
    if (!image || !bt_image_write(image, path, cancellable, error))
        return false;
    figures.write_seconds = lap(&clock);
    if (stats)
        *stats = figures;
    return true;
}

BtImage *bt_render_to_image(const BtRenderJob *job, GCancellable *cancellable, GError **error)
{
    return render(job, NULL, &(BtRenderStats){0}, cancellable, error);
}
