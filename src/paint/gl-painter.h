/* Paints a scene with OpenGL 3.3 or GLES 3.0: lit surfaces, then lines, anti-aliased. The viewport and the
 * `preview` engine both use it. Every call needs the painter's context to be current. */
#pragma once

#include "image/image.h"
#include "shade/stage.h"
#include "view/display-list.h"
#include "view/theme.h"

/* Point and directional lights past this many are left out: their table fills the least uniform block that
 * OpenGL promises. */
#define BT_GL_MAX_LIGHTS 512

typedef struct BtGlPainter BtGlPainter;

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
    const bool *selected; /* per item, whether to tint its surfaces as selected; may be NULL */
    bool tints_inside;    /* the inner side of every surface gets a warning colour */
    bool coarse;          /* the view is moving: keep meshes that a still view would refine */
    /* To paint a picture in tiles, the part of it that the framebuffer holds; all zero for the whole. */
    BtRegion tile;
} BtGlFrame;

BtGlPainter *bt_gl_painter_new(GError **error);
void bt_gl_painter_free(BtGlPainter *painter);
/* Paints into the framebuffer that is bound for drawing. */
void bt_gl_painter_paint(BtGlPainter *painter, const BtGlFrame *frame);
/* The least and greatest depth that the frame's tile sees through its pixels' centres. */
BtInterval bt_gl_painter_measure(BtGlPainter *painter, const BtGlFrame *frame);
/* The scene with its pictures, good until another scene is painted. */
const BtStage *bt_gl_painter_stage(BtGlPainter *painter, const BtScene *scene);
