/* The editor's state as display lists, so that selection and hover look the same in every pane. */
#pragma once

#include "model/nodes.h"
#include "tools/depict-wires.h"
#include "tools/tool.h"

/* What is drawn over everything: the selection's control points, and what the tool shows. */
void bt_depict_overlay(const BtEditor *editor, BtPane pane, const BtProjection *projection,
                       BtDisplayList *list);

/* The object under the pointer, with its points; `point` is the one under the pointer, or −1. */
void bt_depict_hover(const BtEditor *editor, const char *id, int point, const BtProjection *projection,
                     BtDisplayList *list);
/* One point, in the shape of its kind of node if it has one. */
void bt_depict_point(const BtResult *result, const BtNodes *nodes, int point, BtStyle style,
                     BtDisplayList *list);
/* An object's control net and points, or of very many an even share. */
void bt_depict_handles(const BtEditor *editor, const BtResult *result, const BtProjection *projection,
                       BtDisplayList *list);
