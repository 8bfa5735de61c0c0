/* Highlighting the edges that meet no other. */
#pragma once

#include "tools/editor.h"

void bt_editor_show_open_edges(BtEditor *editor, bool shown);
void bt_open_edges_free(BtOpenEdges *edges);
/* Adds those of the scene on show, if they are asked for. */
void bt_open_edges_draw(const BtEditor *editor, BtDisplayList *list);
