#include "paint/frame-pass.h"

#include "geom/srgb.h"

/* In triangles. */
#define MOST_LIVE_RELIEF 100000
#define INSIDE_TINT 0.6
#define SELECTED_TINT 0.11

BtScenery bt_scenery(void)
{
    return (BtScenery){NULL, bt_mesh_cache_new(), bt_relief_blocks_new()};
}

void bt_scenery_clear(BtScenery *scenery)
{
    bt_mesh_cache_free(scenery->meshes);
    bt_relief_blocks_free(scenery->reliefs);
    g_clear_pointer(&scenery->stage, bt_stage_unref);
}

const BtStage *bt_scenery_stage(BtScenery *scenery, const BtScene *scene)
{
    if (!scenery->stage || scenery->stage->scene != scene) {
        g_autoptr(BtStage) previous = scenery->stage;
        scenery->stage = bt_stage_new(scene, previous);
    }
    return scenery->stage;
}

BtVec3 bt_frame_background(const BtFrame *frame)
{
    BtVec3 linear = frame->scene->render.background;
    return bt_vec3(bt_srgb_encode(fmin(linear.x, 1)), bt_srgb_encode(fmin(linear.y, 1)),
                   bt_srgb_encode(fmin(linear.z, 1)));
}

BtVec3 bt_frame_sky(const BtFrame *frame, double row)
{
    return bt_vec3_lerp(bt_color_vector(frame->theme->sky_top), bt_color_vector(frame->theme->sky_bottom),
                        row / frame->projection.height);
}

/* The theme whose pens stand out against the scene's background. */
static const BtTheme *contrasting_theme(const BtFrame *frame)
{
    return bt_theme_get(bt_vec3_dot(bt_frame_background(frame), bt_vec3(0.3, 0.6, 0.1)) < 0.5);
}

static int relief_budget(const BtFrame *frame)
{
    int budget = bt_relief_budget(frame->coarse ? 0 : frame->projection.width, frame->projection.height);
    return frame->theme ? MIN(budget, MOST_LIVE_RELIEF) : budget;
}

bool bt_frame_pass_init(BtFramePass *pass, BtScenery *scenery, const BtFrame *frame)
{
    BtFrustum whole = bt_frustum_new_whole(&frame->projection);
    *pass = (BtFramePass){
        .frame = frame,
        .stage = bt_scenery_stage(scenery, frame->scene),
        .theme = frame->theme ? frame->theme : contrasting_theme(frame),
        .frustum = frame->tile.width > 0 ? bt_frustum_new(&frame->projection, frame->tile, 0) : whole,
    };
    if (pass->frustum.region.width <= 0 || pass->frustum.region.height <= 0)
        return false;

    /* Averaged normals and a wireframe show the mesh, which must not change with every move of the view. */
    bt_mesh_cache_set_meshing(scenery->meshes,
                              (BtMeshing){frame->display.density,
                                          frame->display.averaged || frame->display.wireframe, frame->draft,
                                          frame->cancellable});
    /* An averaged normal needs all the triangles round its vertex, whichever tile they are in. */
    GPtrArray *blocks = bt_mesh_cache_update(
        scenery->meshes, frame->scene, frame->display.averaged ? &whole : &pass->frustum, frame->coarse);
    if (g_cancellable_is_cancelled(frame->cancellable)) {
        g_ptr_array_unref(blocks);
        return false;
    }
    bt_relief_blocks_swap_in(scenery->reliefs, pass->stage, relief_budget(frame), blocks);
    pass->blocks = blocks;
    pass->planes = bt_seen_planes(frame->scene, &frame->projection);
    pass->range = bt_depth_range(&pass->frustum, blocks, pass->planes);
    return true;
}

void bt_frame_pass_clear(BtFramePass *pass)
{
    if (!pass->blocks)
        return;
    g_ptr_array_unref((GPtrArray *)pass->blocks);
    g_array_unref((GArray *)pass->planes);
    pass->blocks = NULL;
}

BtColor bt_frame_pass_tint(const BtFramePass *pass, int item)
{
    const bool *selected = pass->frame->selected;
    return bt_color_faded(pass->theme->pens[BT_STYLE_SELECTED].color,
                          selected && selected[item] ? SELECTED_TINT : 0);
}

BtColor bt_frame_pass_inside_tint(const BtFramePass *pass, const BtShape *shape)
{
    return bt_color_faded(pass->theme->pens[BT_STYLE_SNAP].color,
                          shape->surface && pass->frame->tints_inside ? INSIDE_TINT : 0);
}
