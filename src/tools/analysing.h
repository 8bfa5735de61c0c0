/* Showing a shape's quality in the editor. */
#pragma once

#include "tools/editor.h"
#include "tools/tool.h"

/* NULL leaves the key out. */
void bt_editor_set_analysis(BtEditor *editor, const char *name, const BtValue *value);
/* Takes over the overlays, which may be NULL. */
void bt_editor_set_inspection(BtEditor *editor, BtLesson *inspection);
/* The colour map's value under the pointer, or NAN. */
double bt_editor_gauge_reading(const BtEditor *editor, const BtDisplay *display, const BtPointer *pointer);

/* Distances and angles between places that are clicked. */
extern const BtToolClass bt_measure_tool;
