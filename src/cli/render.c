#include <glib-unix.h>

#include "cli/command.h"
#include "output/render.h"

#define MAX_THREADS 1024
#define PROGRESS_INTERVAL_MS 100

typedef struct {
    char *output, *size, *samples, *threads, *engine, *region;
    gboolean stats;
} Options;

static void options_clear(Options *options)
{
    g_free(options->output);
    g_free(options->size);
    g_free(options->samples);
    g_free(options->threads);
    g_free(options->engine);
    g_free(options->region);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static bool read_count(const char *option, const char *text, int max, int *count, GError **error)
{
    return !text || bt_call_read_integers(text, ",", 1, max, count, 1) ||
           bt_misuse(error, _("%s must be a whole number from 1 to %d, but is “%s”"), option, max, text);
}

static bool read_size(const char *text, BtRenderJob *job, GError **error)
{
    int sides[2] = {0};
    if (text && !bt_call_read_integers(text, "xX", 1, BT_MAX_PICTURE_SIDE, sides, 2))
        return bt_misuse(error,
                         _("--size must be WxH, such as 1280x720, with sides from 1 to %d, but is “%s”"),
                         BT_MAX_PICTURE_SIDE, text);
    job->width = sides[0];
    job->height = sides[1];
    return true;
}

static bool read_region(const char *text, BtRegion *region, GError **error)
{
    int numbers[4] = {0};
    if (text &&
        !(bt_call_read_integers(text, ",", 0, BT_MAX_PICTURE_SIDE, numbers, 4) && numbers[2] && numbers[3]))
        return bt_misuse(error, _("--region must be X,Y,W,H in pixels, such as 0,0,640,360, but is “%s”"),
                         text);
    *region = (BtRegion){numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

static bool read_engine(const char *text, BtEngine *engine, GError **error)
{
    int choice = text ? bt_choices_find(bt_engine_choices, text) : (int)*engine;
    if (choice < 0) {
        g_autofree char *engines = bt_choices_list(bt_engine_choices);
        return bt_misuse(error, _("--engine must be one of %s, but is “%s”"), engines, text);
    }
    *engine = choice;
    return true;
}

/* What the options leave open stays zero. */
static bool read_options(const Options *options, BtRenderJob *job, GError **error)
{
    if (!options->output)
        return bt_misuse(error, _("name the picture to write with -o"));
    return read_size(options->size, job, error) && read_region(options->region, &job->region, error) &&
           read_count("--samples", options->samples, BT_MAX_SAMPLES, &job->samples, error) &&
           read_count("--threads", options->threads, MAX_THREADS, &job->threads, error) &&
           read_engine(options->engine, &job->engine, error);
}

static void complete_job(BtRenderJob *job, const BtModel *model)
{
    BtRenderJob own = bt_render_job_new(model->scene, &model->views);
    job->scene = own.scene;
    job->views = own.views;
    if (job->width == 0) {
        job->width = own.width;
        job->height = own.height;
    }
    if (job->samples == 0)
        job->samples = own.samples;
}

/* A job on a thread of its own, while the main thread shows progress and listens for Ctrl+C. */
typedef struct {
    const BtRenderJob *job;
    const char *path;
    BtRenderStats *stats;
    BtProgress progress;
    GCancellable *cancellable;
    GError *error;
    gint finished; /* atomic */
} Rendering;

static gpointer work(gpointer data)
{
    Rendering *rendering = data;
    bt_render_to_file(rendering->job, rendering->path, &rendering->progress, rendering->stats,
                      rendering->cancellable, &rendering->error);
    g_atomic_int_set(&rendering->finished, TRUE);
    g_main_context_wakeup(NULL);
    return NULL;
}

static gboolean interrupt(gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
    return G_SOURCE_CONTINUE;
}

static gboolean show_progress(gpointer data)
{
    BtProgress *progress = data;
    g_printerr("\r");
    g_printerr(_("Rendering: %d%%"), g_atomic_int_get(&progress->thousandths) / 10);
    return G_SOURCE_CONTINUE;
}

static bool render_to_file(const BtRenderJob *job, const char *path, BtRenderStats *stats, GError **error)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Rendering rendering = {job, path, stats, .cancellable = cancellable};
    guint on_interrupt = g_unix_signal_add(SIGINT, interrupt, cancellable);
    guint on_terminate = g_unix_signal_add(SIGTERM, interrupt, cancellable);
    guint ticker =
        isatty(STDERR_FILENO) ? g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, &rendering.progress) : 0;

    GThread *thread = g_thread_new("render", work, &rendering);
    while (!g_atomic_int_get(&rendering.finished))
        g_main_context_iteration(NULL, TRUE);
    g_thread_join(thread);

    g_source_remove(on_interrupt);
    g_source_remove(on_terminate);
    if (ticker) {
        g_source_remove(ticker);
        g_printerr("\r\033[K");
    }
    if (!rendering.error)
        return true;
    if (g_error_matches(rendering.error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        g_error_free(rendering.error);
        return bt_fail(error, _("%s: the rendering was interrupted, and nothing was written"), path);
    }
    g_propagate_error(error, rendering.error);
    return false;
}

static void print_stats(const BtRenderJob *job, const BtRenderStats *stats)
{
    g_print(_("size: %dx%d\nsamples: %d\nthreads: %d\npatches: %d\nrays: %.0f\n"), job->width, job->height,
            job->samples, stats->threads, stats->patches, (double)stats->rays);
    g_print(_("build: %.3f s\nrender: %.3f s\nwrite: %.3f s\n"), stats->build_seconds, stats->render_seconds,
            stats->write_seconds);
}

static bool render(const BtCall *call, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
         N_("The picture to write: .png, .jpg or .ppm"), "OUT"},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &options.size,
         N_("Its size in pixels; by default the model’s own"), "WxH"},
        {"samples", 0, 0, G_OPTION_ARG_FILENAME, &options.samples,
         N_("Samples a pixel; by default the model’s own"), "N"},
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &options.threads,
         N_("Threads to use; by default one a core"), "N"},
        {"engine", 0, 0, G_OPTION_ARG_FILENAME, &options.engine,
         N_("The ray tracer (default), or the viewport’s OpenGL"), "trace|preview"},
        {"region", 0, 0, G_OPTION_ARG_FILENAME, &options.region,
         N_("Write only this crop, in pixels from the top left"), "X,Y,W,H"},
        {"stats", 0, 0, G_OPTION_ARG_NONE, &options.stats, N_("Print counts and times"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    BtRenderJob job = {.engine = BT_ENGINE_TRACE};
    g_auto(BtModel) model = {0};
    if (!arguments || !read_options(&options, &job, error) || !bt_model_load(&model, arguments[0], error) ||
        !bt_model_check(&model, arguments[0], error))
        return false;

    complete_job(&job, &model);
    BtRenderStats stats = {0};
    if (!render_to_file(&job, options.output, &stats, error))
        return false;
    if (options.stats)
        print_stats(&job, &stats);
    return true;
}

const BtCommand bt_render_command = {
    .name = "render",
    .usage = "IN -o OUT",
    .summary = N_("Render a picture of a model"),
    .details =
        N_("The picture is seen through the model’s camera; a model with none is framed.\n"
           "Ctrl+C stops the rendering and leaves an existing picture as it was.\n\n"
           "Example:\n  batten-cli render teapot.batten -o teapot.png --size 1920x1080 --samples 64\n"),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = render,
};
