/* Sections for the workshop: flat, side by side and labelled, or as a table of offsets. */
#pragma once

#include "model/scene.h"

/* How closely a DXF's polylines follow them. */
#define BT_SECTION_MILLIMETRES 0.01

/* Writes the objects of sections that are flagged in `chosen`, or with NULL the visible ones. The ending
 * picks SVG, PDF or DXF at true scale, or CSV. `step` is that between a table's columns, or 0 for a round
 * one. */
bool bt_sections_to_file(const BtScene *scene, const bool *chosen, double step, const char *path,
                         GError **error);
