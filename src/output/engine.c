#include "output/engine.h"

/* Lines keep their share of a picture that is taller than this. */
#define LOGICAL_HEIGHT 720.0

int bt_renderer_threads(const BtRenderer *renderer)
{
    return renderer->job->threads > 0 ? renderer->job->threads : (int)g_get_num_processors();
}

static BtDisplayList *list_free_curves(const BtScene *scene)
{
    BtDisplayList *list = bt_display_list_new();
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        for (int s = 0; !item->hidden && !item->feeds_surface && s < item->result->n_shapes; s++)
            if (item->result->shapes[s].kind == BT_SHAPE_CURVE)
                bt_display_list_add_curve(list, BT_STYLE_CURVE, item->result->shapes[s].curve);
    }
    return list;
}

BtFrame bt_renderer_frame(const BtRenderer *renderer, BtDisplayList **lines)
{
    const BtRenderJob *job = renderer->job;
    *lines = *lines ?: list_free_curves(job->scene);
    return (BtFrame){
        .scene = renderer->scene,
        .projection = renderer->projection,
        .scale = fmax(1, job->height / LOGICAL_HEIGHT),
        .display = job->display,
        .deep = job->format.deep,
        .lines = *lines,
    };
}
