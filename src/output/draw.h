/* Writes a line drawing to a file. Both programs call this, and get the same bytes. */
#pragma once

#include "view/sheet.h"

/* The ending of `path` picks SVG, PDF or PNG. On failure an existing file is as it was. */
bool bt_draw_to_file(const BtScene *scene, const BtSheetPlan *plan, const char *path, GError **error);
