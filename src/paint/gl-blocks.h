/* The uniform blocks and texture units of the lit programs; data/shaders/blocks.glsl explains the members. */
#pragma once

#include "paint/frame-pass.h"
#include "paint/gl-painter.h"

enum {
    BT_GL_LIGHTS_BLOCK,
    BT_GL_FRAME_BLOCK,
    BT_GL_DRAW_BLOCK,
    BT_GL_N_BLOCKS,
};

/* The maps that the shaders read come first, by BtMap. */
enum {
    BT_GL_PANORAMA_UNIT = BT_MAP_DISPLACEMENT,
    BT_GL_DIFFUSED_UNIT,
};

typedef struct {
    float x, y, z, w;
} BtFloat4;

typedef struct {
    BtFloat4 place, energy;
} BtGlLight;

typedef struct {
    BtFloat4 eye, ahead, corner, step_right, step_up, ambient_light, background, background_top, gauge;
    float turn[2], environment_intensity, spread, gain, line_width, farthest, depth_scale;
} BtGlFrameBlock;

typedef struct {
    BtFloat4 to_clip[4], ambient, diffuse, specular, pattern_color, to_pattern[3], to_picture[2], tint,
        inside_tint;
    float reflectivity, transparency, ior, bump_height, outward, mirrors, unused[2];
} BtGlDrawBlock;

/* Returns their number, which is at least 1. */
int bt_gl_lights_fill(BtGlLight lights[BT_GL_MAX_LIGHTS], const BtFramePass *pass);
BtGlFrameBlock bt_gl_frame_block(const BtFramePass *pass);

/* Sets all but `to_clip` for one of the item's shapes. */
void bt_gl_draw_block_set_shape(BtGlDrawBlock *block, const BtFramePass *pass, int item,
                                const BtShape *shape);

/* From places relative to the eye to clip coordinates. */
typedef struct {
    BtVec4 rows[4];
} BtGlClip;

/* The depth buffer gets base + gain × remoteness. */
BtGlClip bt_gl_clip(const BtFramePass *pass, double base, double gain);
void bt_gl_draw_block_set_clip(BtGlDrawBlock *block, const BtGlClip *clip);
