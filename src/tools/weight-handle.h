/* The slider beside the one selected control point, which sets its weight. */
#pragma once

#include "tools/tool.h"

bool bt_weight_handle_is_at(const BtEditor *editor, const BtPointer *pointer);
void bt_weight_handle_draw(const BtEditor *editor, const BtProjection *projection, bool hovered,
                           BtDisplayList *list);
