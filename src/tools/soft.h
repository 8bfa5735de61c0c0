/* Soft selection: the points round the selected ones follow in part. */
#pragma once

#include "tools/editor.h"

/* 0 turns it off. A drag in progress follows at once. */
void bt_editor_set_falloff(BtEditor *editor, double falloff);
/* It comes on with its last radius if that suits the view that the pointer was last in. */
void bt_editor_toggle_falloff(BtEditor *editor);
/* Grows the radius by so many notches, or shrinks it. */
void bt_editor_step_falloff(BtEditor *editor, double notches);
/* The same for the wheel, which it takes only while points are being dragged softly. */
bool bt_editor_wheel_falloff(BtEditor *editor, double notches);

/* The radius, and the points that follow, tinted by their shares. */
void bt_soft_draw(const BtEditor *editor, const BtProjection *projection, BtDisplayList *list);
