#include <glib-unix.h>

#include "cli/command.h"
#include "output/render.h"

#define MAX_THREADS 1024
#define PROGRESS_INTERVAL_MS 100

typedef struct {
    char *output, *size, *samples, *threads, *engine, *region, *camera, *bits, *turntable, *frames;
    char *pass, *shading, *normals, *density;
    GStrv settings;
    gboolean wireframe, affine, transparent, stats;
} Options;

static void options_clear(Options *options)
{
    char *texts[] = {options->output, options->size,    options->samples, options->threads,   options->engine,
                     options->region, options->camera,  options->bits,    options->turntable, options->frames,
                     options->pass,   options->shading, options->normals, options->density};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_strfreev(options->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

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

static const BtChoice *viewport_choices(const char *name)
{
    return bt_schema_find(&bt_viewport_schema, name)->choices;
}

static bool read_look(const Options *options, BtRenderJob *job, GError **error)
{
    static const BtChoice depths[] = {{"8"}, {"16"}, {NULL}};
    int engine, pass, shading, normals, depth;
    if (!bt_call_read_choice("--engine", options->engine, bt_engine_choices, &engine, error) ||
        !bt_call_read_choice("--pass", options->pass, viewport_choices("pass"), &pass, error) ||
        !bt_call_read_choice("--shading", options->shading, viewport_choices("shading"), &shading, error) ||
        !bt_call_read_choice("--normals", options->normals, viewport_choices("normals"), &normals, error) ||
        !bt_call_read_choice("--bits", options->bits, depths, &depth, error))
        return false;
    job->engine = engine;
    job->display = (BtDisplay){pass, shading, .averaged = normals, .wireframe = options->wireframe,
                               .affine = options->affine};
    if (options->affine && engine < BT_ENGINE_ZBUFFER)
        return bt_misuse(error, _("--affine needs --engine zbuffer or painter"));
    job->format = (BtPixelFormat){options->transparent, depth};
    return bt_call_read_count("--mesh-density", options->density, BT_MAX_MESH_DENSITY, &job->display.density,
                              error);
}

static bool read_frames(const Options *options, BtRenderJob *job, GError **error)
{
    if (!bt_call_read_count("--turntable", options->turntable, BT_MAX_FRAMES, &job->n_frames, error))
        return false;
    int range[] = {1, job->n_frames};
    const char *text = options->frames;
    if (text && !options->turntable)
        return bt_misuse(error,
                         _("--frames needs --turntable, which says how many frames the whole turn has"));
    if (text && bt_call_read_integers(text, "-", 1, job->n_frames, range, 1))
        range[1] = range[0];
    else if (text && !(bt_call_read_integers(text, "-", 1, job->n_frames, range, 2) && range[0] <= range[1]))
        return bt_misuse(error, _("--frames must be one frame or FIRST-LAST, from 1 to %d, but is “%s”"),
                         job->n_frames, text);
    job->first_frame = range[0];
    job->last_frame = range[1];
    return true;
}

/* What the options leave open stays zero. */
static bool read_options(const Options *options, BtRenderJob *job, GError **error)
{
    if (!options->output)
        return bt_misuse(error, _("name the picture to write with -o"));
    return read_size(options->size, job, error) && read_region(options->region, &job->region, error) &&
           bt_call_read_count("--samples", options->samples, BT_MAX_SAMPLES, &job->samples, error) &&
           bt_call_read_count("--threads", options->threads, MAX_THREADS, &job->threads, error) &&
           read_look(options, job, error) && read_frames(options, job, error);
}

static bool choose_camera(BtRenderJob *job, const char *name, GError **error)
{
    const BtDocument *document = job->scene->document;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < document->n_views; i++) {
        BtView view = bt_named_view_get(document->views[i]);
        const char *id = bt_record_word(document->views[i], "id");
        if (view.is_camera && g_str_equal(id, name)) {
            job->views = (BtViews){.has_camera = true, .camera = view.camera};
            return true;
        }
        if (view.is_camera)
            bt_words_append(names, id);
    }
    if (names->len == 0)
        return bt_fail(error, _("there is no camera “%s”; the model has no named cameras"), name);
    return bt_fail(error, _("there is no camera “%s”; the cameras are %s"), name, names->str);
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
    const BtDisplay *display = &job->display;
    if (job->engine == BT_ENGINE_TRACE && (display->shading != BT_SHADING_PHONG || display->density > 0 ||
                                           display->averaged || display->wireframe))
        g_ptr_array_add(
            job->warnings,
            g_strdup(
                _("the ray tracer has no triangles to shade; for that, add --engine preview or zbuffer")));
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
    g_autofree char *text = bt_progress_text(data);
    g_printerr("\r\033[K");
    g_printerr(_("Rendering: %s"), text);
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
        return bt_fail(
            error, _("%s: the rendering was interrupted, and the unfinished picture was not written"), path);
    }
    g_propagate_error(error, rendering.error);
    return false;
}

static void print_stats(const BtRenderJob *job, const BtRenderStats *stats)
{
    g_print("size: %dx%d\nsamples: %d\nthreads: %d\npatches: %d\nrays: %.0f\n", job->width, job->height,
            job->samples, stats->threads, stats->patches, (double)stats->rays);
    g_print("build: %.3f s\nrender: %.3f s\nwrite: %.3f s\n", stats->build_seconds, stats->render_seconds,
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
         N_("The ray tracer (default), the viewport’s OpenGL, a depth buffer in software, or the painter’s "
            "algorithm"),
         "trace|preview|zbuffer|painter"},
        {"region", 0, 0, G_OPTION_ARG_FILENAME, &options.region,
         N_("Write only this crop, in pixels from the top left"), "X,Y,W,H"},
        {"camera", 0, 0, G_OPTION_ARG_FILENAME, &options.camera, N_("Look through this named camera"),
         "NAME"},
        {"pass", 0, 0, G_OPTION_ARG_FILENAME, &options.pass, N_("What the picture shows; by default colours"),
         "color|depth|normal|zebra|gaussian|mean|draft"},
        {"shading", 0, 0, G_OPTION_ARG_FILENAME, &options.shading,
         N_("How triangles are shaded; by default phong"), "flat|gouraud|phong"},
        {"normals", 0, 0, G_OPTION_ARG_FILENAME, &options.normals,
         N_("Their vertex normals; by default exact"), "exact|averaged"},
        {"mesh-density", 0, 0, G_OPTION_ARG_FILENAME, &options.density,
         N_("Cells along each side of a knot span"), "N"},
        {"wireframe", 0, 0, G_OPTION_ARG_NONE, &options.wireframe, N_("Draw the triangles’ edges over them"),
         NULL},
        {"affine", 0, 0, G_OPTION_ARG_NONE, &options.affine,
         N_("Interpolate with no correction for perspective"), NULL},
        {"bits", 0, 0, G_OPTION_ARG_FILENAME, &options.bits, N_("Bits a channel of a PNG; by default 8"),
         "8|16"},
        {"transparent", 0, 0, G_OPTION_ARG_NONE, &options.transparent, N_("Leave a PNG’s background out"),
         NULL},
        {"turntable", 0, 0, G_OPTION_ARG_FILENAME, &options.turntable,
         N_("Write one turn of the model as N frames, numbered at the #### in OUT"), "N"},
        {"frames", 0, 0, G_OPTION_ARG_FILENAME, &options.frames,
         N_("Write only these frames, counting from 1"), "FIRST[-LAST]"},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.settings,
         N_("Set a key of “analysis”, as in stripes=20; may be repeated"), "KEY=VALUE"},
        {"stats", 0, 0, G_OPTION_ARG_NONE, &options.stats, N_("Print counts and times"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    BtRenderJob job = {.warnings = warnings};
    g_auto(BtModel) model = {0};
    if (!arguments || !read_options(&options, &job, error) ||
        !bt_model_load_whole(&model, arguments[0], error) ||
        !bt_model_apply_settings(&model, options.settings, error))
        return false;

    complete_job(&job, &model);
    BtRenderStats stats = {0};
    if ((options.camera && !choose_camera(&job, options.camera, error)) ||
        !render_to_file(&job, options.output, &stats, error))
        return false;
    bt_print_warnings(warnings);
    if (options.stats)
        print_stats(&job, &stats);
    return true;
}

const BtCliCommand bt_render_command = {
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
