/* One frame, worked out for the parts of the OpenGL or the software painter. */
#pragma once

#include "paint/frame.h"
#include "paint/relief-blocks.h"
#include "paint/remoteness.h"

/* What a painter keeps from frame to frame. */
typedef struct {
    BtStage *stage; /* of the last scene */
    BtMeshCache *meshes;
    BtReliefBlocks *reliefs;
} BtScenery;

BtScenery bt_scenery(void);
void bt_scenery_clear(BtScenery *scenery);
/* The scene with its pictures, good until another scene is painted. */
const BtStage *bt_scenery_stage(BtScenery *scenery, const BtScene *scene);

typedef struct {
    const BtFrame *frame;
    const BtStage *stage;
    bool measuring;          /* each pixel gets the bytes of its depth, as a float */
    BtInterval depths;       /* for the depth pass */
    const BtTheme *theme;    /* never NULL */
    BtFrustum frustum;       /* its region is the framebuffer */
    const GPtrArray *blocks; /* BtMeshBlock */
    const GArray *planes;    /* BtSeenPlane */
    BtInterval range;        /* from bt_depth_range() */
} BtFramePass;

/* False if the frame has no pixels, or is cancelled. The pass is good until the scenery's next. */
bool bt_frame_pass_init(BtFramePass *pass, BtScenery *scenery, const BtFrame *frame);
void bt_frame_pass_clear(BtFramePass *pass);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtFramePass, bt_frame_pass_clear)

/* Both are sRGB-encoded: the scene's background, and the theme's at a row of the picture. */
BtVec3 bt_frame_background(const BtFrame *frame);
BtVec3 bt_frame_sky(const BtFrame *frame, double row);

/* The colours to mix into an item's surfaces, and into the inner side of a shape, with their shares as alpha.
 */
BtColor bt_frame_pass_tint(const BtFramePass *pass, int item);
BtColor bt_frame_pass_inside_tint(const BtFramePass *pass, const BtShape *shape);

static inline bool bt_frame_pass_is_lit(const BtFramePass *pass)
{
    return !pass->measuring && pass->frame->display.channel == BT_CHANNEL_COLOR;
}

/* Whether it has a background and lines, and its pixels are colours. */
static inline bool bt_frame_pass_is_picture(const BtFramePass *pass)
{
    return !pass->measuring && !bt_channel_is_data(pass->frame->display.channel);
}

/* Whether it is a gauge's picture for export, which has a plain background. */
static inline bool bt_frame_is_plate(const BtFrame *frame)
{
    return bt_channel_is_gauge(frame->display.channel) && !frame->theme;
}

/* Whether what lies behind the material is blended in. */
static inline bool bt_frame_pass_is_clear(const BtFramePass *pass, const BtMaterial *material)
{
    const BtRenderSettings *settings = &pass->frame->scene->render;
    return material->transparency > 0 && settings->bounces > 0 && settings->terms.refraction &&
           bt_frame_pass_is_lit(pass);
}
