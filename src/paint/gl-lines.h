/* Draws the curves and polylines of a display list over the surfaces. They are clipped and projected in
 * doubles, and lifted toward the eye so that those that lie on a surface show whole. The grid and the axes
 * fade toward the rim of the grid. */
#pragma once

#include "paint/gl-pass.h"

typedef struct BtGlLines BtGlLines;

BtGlLines *bt_gl_lines_new(GError **error);
void bt_gl_lines_free(BtGlLines *lines);
void bt_gl_lines_draw(BtGlLines *lines, const BtGlPass *pass);
