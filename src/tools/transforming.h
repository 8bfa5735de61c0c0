/* Commands that transform and arrange the selection, and what they share with the handles, keys and panel. */
#pragma once

#include "tools/tool.h"

/* Of the committed scene, in the axes that the user has chosen. */
const BtExtent *bt_editor_extent(const BtEditor *editor);
const BtExtent *bt_editor_extent_in(const BtEditor *editor, bool own_axes);
BtVec3 bt_editor_pivot(const BtEditor *editor);
/* With NULL it goes back to the middle. */
void bt_editor_place_pivot(BtEditor *editor, const BtVec3 *place);
void bt_editor_use_own_axes(BtEditor *editor, bool own_axes);

/* A call that applies a map of the world to the selection, heeding seams and soft selection. */
BtOpCall bt_editor_map_call(const BtEditor *editor, const BtAffine *map, const char *label);
/* Takes up the select tool. False, after telling the user, if nothing is selected or some of it is locked. */
bool bt_editor_prepare_transform(BtEditor *editor);

void bt_editor_repeat_transform(BtEditor *editor);
void bt_editor_shift(BtEditor *editor, BtVec3 by);
/* Scales along one of the extent's axes, or all alike, about a placed pivot or else the extent's corner. */
void bt_editor_resize(BtEditor *editor, int axis, double size, bool in_proportion);

/* These take the world's axis that runs most nearly along `way`, such as a view's right or up. */
void bt_editor_flip(BtEditor *editor, BtVec3 way);
/* Lines up the sides that lie farthest that way, or else the centres. */
void bt_editor_align(BtEditor *editor, BtVec3 way, bool centers);

/* What a form for a transform or an array starts with, to suit the selection and the view; NULL if the
 * parameter's usual start serves. */
BtValue *bt_transform_suggest(const BtEditor *editor, const BtOperation *operation, const BtParam *param,
                              const BtProjection *view);
