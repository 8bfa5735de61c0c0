/* A drawing as SVG. Cairo's own would turn text into outlines and lose the objects' names. */
#pragma once

#include "view/drawing.h"

GBytes *bt_svg_write(const BtDrawing *drawing);
