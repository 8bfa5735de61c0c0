/* One frame, worked out for the parts of the OpenGL painter. */
#pragma once

#include <epoxy/gl.h>

#include "paint/gl-depth.h"
#include "paint/gl-painter.h"

typedef struct {
    const BtGlFrame *frame;
    const BtTheme *theme;    /* never NULL */
    BtFrustum frustum;       /* its region is the framebuffer */
    const GPtrArray *blocks; /* BtMeshBlock */
    const GArray *planes;    /* BtSeenPlane */
    BtInterval range;        /* from bt_depth_range() */
} BtGlPass;
