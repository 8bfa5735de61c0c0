/* Choosing the side that a trim keeps by pointing at it. */
#pragma once

#include "tools/input-picker.h"

typedef enum {
    BT_TRIM_SIDE_NONE, /* the pointer is not on a surface that is being trimmed */
    BT_TRIM_SIDE_KEPT,
    BT_TRIM_SIDE_LOST,
} BtTrimSide;

/* `made` is the id of what the preview shows for these fields, or NULL. */
BtTrimSide bt_trim_side_at(const BtEditor *editor, const BtInputPicker *picker, const BtRecord *fields,
                           const char *made, const BtPointer *pointer);
/* Makes the fields keep that side. */
void bt_trim_side_keep(BtTrimSide side, BtRecord *fields);
/* False for a trim's plane while curves cut in its place, and for the curves' direction while it has none. */
bool bt_field_takes_effect(const BtRecord *fields, const BtParam *param);
/* NULL for none. */
const char *bt_trim_side_hint(BtTrimSide side);
