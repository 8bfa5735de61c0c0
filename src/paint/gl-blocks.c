#include "paint/gl-blocks.h"

#include "shade/gauge.h"
#include "shade/lighting.h"

static BtFloat4 float4(BtVec3 xyz, double w)
{
    return (BtFloat4){(float)xyz.x, (float)xyz.y, (float)xyz.z, (float)w};
}

int bt_gl_lights_fill(BtGlLight lights[BT_GL_MAX_LIGHTS], const BtFramePass *pass)
{
    const BtScene *scene = pass->frame->scene;
    int count = 0;
    /* GLSL has no empty arrays. */
    lights[0] = (BtGlLight){.place.z = 1};
    for (const BtLight *light = scene->lights;
         light < scene->lights + scene->n_lights && count < BT_GL_MAX_LIGHTS; light++)
        if (light->kind != BT_LIGHT_AMBIENT)
            lights[count++] = (BtGlLight){
                light->kind == BT_LIGHT_POINT
                    ? float4(bt_vec3_sub(light->position, pass->frame->projection.eye), 1 + light->falloff)
                    : float4(bt_vec3_scale(light->direction, -1), 0),
                float4(light->energy, light->radius)};
    return MAX(count, 1);
}

BtGlFrameBlock bt_gl_frame_block(const BtFramePass *pass)
{
    const BtProjection *view = &pass->frame->projection;
    const BtRenderSettings *settings = &pass->frame->scene->render;
    const BtDisplay *display = &pass->frame->display;
    double spread = view->parallel ? 0 : view->pixel,
           bottom = pass->frustum.region.y + pass->frustum.region.height;
    BtVec3 corner =
        bt_vec3_add_scaled(view->ahead, view->right, (pass->frustum.region.x - view->width / 2) * spread);
    corner = bt_vec3_add_scaled(corner, view->up, (view->height / 2 - bottom) * spread);
    return (BtGlFrameBlock){
        .eye = view->parallel ? float4(bt_vec3_scale(view->ahead, -1), 0) : (BtFloat4){.w = 1},
        .ahead = float4(view->ahead, 0),
        .corner = float4(corner, 1 - bottom / view->height),
        .step_right = float4(bt_vec3_scale(view->right, spread), 0),
        .step_up = float4(bt_vec3_scale(view->up, spread), 1 / view->height),
        .ambient_light =
            float4(bt_vec3_scale(bt_lighting_ambient(pass->frame->scene), settings->terms.ambient), 0),
        .background = float4(settings->background, 0),
        .background_top = float4(settings->background_top, 0),
        .gauge = float4(bt_gauge_axis(display, view),
                        display->channel == BT_CHANNEL_ZEBRA ? display->gauge.stripes : display->gauge.range),
        .turn = {(float)pass->stage->turn.x, (float)pass->stage->turn.y},
        .environment_intensity =
            (float)(settings->environment.intensity *
                    (pass->stage->environment ? pass->stage->environment->panorama->gain : 1)),
        .spread = (float)spread,
        .gain = (float)settings->gain,
        .line_width = (float)pass->frame->scale,
        .farthest = (float)pass->depths.max,
        .depth_scale = bt_depth_grey(pass->depths, pass->depths.max) == 0
                           ? (float)(1 / bt_interval_width(pass->depths))
                           : 0,
    };
}

static void set_coat(BtGlDrawBlock *block, const BtCoat *coat, const BtShape *shape, BtVec3 eye)
{
    BtVec3 at_eye = bt_affine_point(&coat->to_pattern, eye);
    for (int i = 0; i < 3; i++) {
        const double *row = coat->to_pattern.m[i];
        double start = bt_vec3_get(at_eye, i);
        block->to_pattern[i] =
            float4(bt_vec3(row[0], row[1], row[2]),
                   coat->material->pattern.kind == BT_PATTERN_CHECKER ? fmod(start, 2) : start);
    }
    BtSpot spot = {eye, .gradients = {{1, 0, 0}, {0, 1, 0}}};
    if (shape->kind == BT_SHAPE_PLANE)
        bt_spot_place_on_plane(&spot, shape, coat->material->texture_size);
    for (int i = 0; i < 2; i++) {
        BtVec3 row = coat->to_picture[i];
        /* Pictures repeat, so the floats can be spared the whole part. */
        block->to_picture[i] = float4(
            bt_vec3_add_scaled(bt_vec3_scale(spot.gradients[BT_U], row.x), spot.gradients[BT_V], row.y),
            fmod(bt_vec3_dot(row, bt_vec3(spot.uv.x, spot.uv.y, 1)), 1));
    }
}

static BtFloat4 color4(BtColor color)
{
    return float4(bt_color_vector(color), color.alpha);
}

/* A plane is drawn with its normal toward the eye. */
static bool faces_inward(const BtShape *shape, const BtProjection *view)
{
    if (shape->kind != BT_SHAPE_PLANE)
        return shape->flipped;
    return bt_vec3_dot(shape->normal, view->parallel ? view->ahead : bt_vec3_sub(shape->origin, view->eye)) >
           0;
}

void bt_gl_draw_block_set_shape(BtGlDrawBlock *block, const BtFramePass *pass, int item, const BtShape *shape)
{
    const BtFrame *frame = pass->frame;
    const BtRenderSettings *settings = &frame->scene->render;
    const BtMaterial *material = frame->scene->items[item].material;
    block->ambient =
        material->ambient_follows ? (BtFloat4){.w = (float)BT_AMBIENT_SHARE} : float4(material->ambient, 0);
    block->diffuse = float4(material->diffuse, settings->terms.diffuse);
    block->specular =
        float4(bt_vec3_scale(material->specular, settings->terms.specular), material->shininess);
    block->pattern_color = float4(material->pattern.color, 0);
    block->tint = color4(bt_frame_pass_tint(pass, item));
    block->inside_tint = color4(bt_frame_pass_inside_tint(pass, shape));
    block->reflectivity = (float)material->reflectivity;
    block->transparency = (float)material->transparency;
    block->ior = (float)material->ior;
    block->bump_height = (float)material->bump_height;
    block->outward = faces_inward(shape, &frame->projection) ? -1 : 1;
    block->mirrors = settings->bounces > 0 && settings->terms.reflection;
    const BtCoat *coat = bt_stage_coat(pass->stage, material);
    if (coat)
        set_coat(block, coat, shape, frame->projection.eye);
}

/* The row of a matrix that gives gain × (axis, constant) + shift × w. */
static BtVec4 clip_row(BtVec3 axis, double constant, double gain, BtVec4 w, double shift)
{
    return bt_vec4_add_scaled((BtVec4){axis.x * gain, axis.y * gain, axis.z * gain, constant * gain}, w,
                              shift);
}

BtGlClip bt_gl_clip(const BtFramePass *pass, double base, double gain)
{
    const BtProjection *view = &pass->frame->projection;
    BtRegion tile = pass->frustum.region;
    BtVec3 none = {0};
    BtVec4 w = view->parallel ? (BtVec4){.w = 1} : (BtVec4){view->ahead.x, view->ahead.y, view->ahead.z, 0};
    return (BtGlClip){{
        clip_row(view->right, 0, 2 / (view->pixel * tile.width), w,
                 (view->width - 2 * tile.x) / tile.width - 1),
        clip_row(view->up, 0, 2 / (view->pixel * tile.height), w,
                 1 - (view->height - 2 * tile.y) / tile.height),
        clip_row(view->parallel ? view->ahead : none, view->parallel ? 0 : -1, 2 * gain, w, 2 * base - 1),
        w,
    }};
}

void bt_gl_draw_block_set_clip(BtGlDrawBlock *block, const BtGlClip *clip)
{
    for (int i = 0; i < 4; i++)
        block->to_clip[i] = float4(bt_vec4_xyz(clip->rows[i]), clip->rows[i].w);
}
