/* One frame, worked out for the parts of the OpenGL painter. */
#pragma once

#include <epoxy/gl.h>

#include "paint/gl-depth.h"
#include "paint/gl-painter.h"

typedef struct {
    const BtGlFrame *frame;
    const BtStage *stage;
    bool measuring;          /* each pixel gets the bytes of its depth, as a float */
    BtInterval depths;       /* for the depth pass */
    const BtTheme *theme;    /* never NULL */
    BtFrustum frustum;       /* its region is the framebuffer */
    const GPtrArray *blocks; /* BtMeshBlock */
    const GArray *planes;    /* BtSeenPlane */
    BtInterval range;        /* from bt_depth_range() */
} BtGlPass;

static inline bool bt_gl_pass_is_lit(const BtGlPass *pass)
{
    return !pass->measuring && pass->frame->display.channel == BT_CHANNEL_COLOR;
}

/* Whether what lies behind the material is blended in. */
static inline bool bt_gl_pass_is_clear(const BtGlPass *pass, const BtMaterial *material)
{
    const BtRenderSettings *settings = &pass->frame->scene->render;
    return material->transparency > 0 && settings->bounces > 0 && settings->terms.refraction &&
           bt_gl_pass_is_lit(pass);
}
