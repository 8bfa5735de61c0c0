/* Marks that show which way the selected curves and surfaces run, and which side is outside. */
#pragma once

#include "tools/editor.h"

void bt_directions_draw(const BtEditor *editor, const BtProjection *projection, BtDisplayList *list);
