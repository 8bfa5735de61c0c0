/* What the tools for flat figures share. They work in offsets from their first point, in its drawing plane.
 */
#pragma once

#include "tools/sketch.h"

BtVec3 bt_figure_origin(const BtSketch *sketch);
BtVec2 bt_figure_offset_to(const BtSketch *sketch, BtVec3 place);
BtVec3 bt_figure_place_at(const BtSketch *sketch, BtVec2 offset);

/* Drops the noise of getting from a typed 25 to a place and back. The other two give tidy numbers. */
double bt_figure_tidy(double number);
double bt_figure_length(BtVec2 offset);
double bt_figure_angle(BtVec2 offset);

/* An operation with its `center`, and the directions of the drawing plane. */
BtOpCall bt_figure_round_call(const BtSketch *sketch, const char *operation, BtVec3 center);
bool bt_figure_read(const BtSketch *sketch, const char *text, BtQuantity quantity, double *number,
                    GError **error);

/* For a BtSketchKind. A rounded radius has no more digits than the pointer can mean. */
void bt_figure_round_radius(BtSketch *sketch, const BtPointer *pointer, BtVec3 *place);
void bt_figure_draw_spokes(const BtSketch *sketch, BtDisplayList *list);
const char *bt_figure_center_prompt(void);
