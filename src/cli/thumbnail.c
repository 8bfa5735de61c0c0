#include "cli/command.h"
#include "image/image-file.h"
#include "output/render.h"

#define DEFAULT_SIDE 256
#define SAMPLES 4

static BtRenderJob job_within(const BtModel *model, int side)
{
    BtRenderJob job = bt_render_job_new(model->scene, &model->views);
    double scale = (double)side / MAX(job.width, job.height);
    job.width = MAX(1, (int)lround(job.width * scale));
    job.height = MAX(1, (int)lround(job.height * scale));
    job.samples = SAMPLES;
    return job;
}

static bool thumbnail(const BtCall *call, GError **error)
{
    g_autofree char *side_text = NULL;
    const GOptionEntry entries[] = {
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &side_text, N_("Its longer side in pixels; by default 256"),
         "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    int side = DEFAULT_SIDE;
    g_auto(BtModel) model = {0};
    if (!arguments || !bt_call_read_count("--size", side_text, BT_MAX_PICTURE_SIDE, &side, error) ||
        !bt_model_load(&model, arguments[0], error))
        return false;

    BtRenderJob job = job_within(&model, side);
    g_autoptr(BtImage) image = bt_render_to_image(&job, NULL, error);
    return image && bt_image_write_png(image, arguments[1], error);
}

const BtCliCommand bt_thumbnail_command = {
    .name = "thumbnail",
    .usage = "IN OUT",
    .summary = N_("Render a small picture for a file manager"),
    .details = N_("OUT is a PNG, whatever its name. Objects that cannot be built are left out.\n\n"
                  "Example:\n  batten-cli thumbnail teapot.batten teapot.png --size 128\n"),
    .min_arguments = 2,
    .max_arguments = 2,
    .run = thumbnail,
};
