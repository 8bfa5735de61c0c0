/* One picture of a scene, as the OpenGL and the software painter take it. */
#pragma once

#include <gio/gio.h>

#include "image/image.h"
#include "model/views.h"
#include "shade/projection.h"
#include "shade/stage.h"
#include "view/display-list.h"

typedef struct {
    const BtScene *scene;
    BtProjection projection; /* its size is the framebuffer's, in device pixels */
    double scale;            /* device pixels to a logical one, for line widths */
    /* With a theme the background is its gradient, unless an environment shows; with NULL it is the scene's.
     */
    const BtTheme *theme;
    const double *matte; /* a grey, as stored, to stand in place of any background; may be NULL */
    BtDisplay display;
    /* Those that the depth pass shows as white and black. With NULL they are the least and greatest in view.
     */
    const BtInterval *depths;
    bool deep; /* the framebuffer has 16 bits a channel */
    /* Lines that surfaces can hide, in the theme's styles. Markers and labels are ignored. May be NULL. */
    const BtDisplayList *lines;
    const bool *selected;      /* per item, whether to tint its surfaces as selected; may be NULL */
    bool tints_inside;         /* the inner side of every surface gets a warning colour */
    bool coarse;               /* the view is moving: keep meshes that a still view would refine */
    bool draft;                /* few triangles, however large the model; it goes with `coarse` */
    GCancellable *cancellable; /* may be NULL; a cancelled picture is unfinished */
    /* To paint a picture in tiles, the part of it that the framebuffer holds; all zero for the whole. */
    BtRegion tile;
} BtFrame;
