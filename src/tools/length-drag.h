/* Giving an offset its distance, an extension its length or a corner its radius by dragging in a pane. */
#pragma once

#include "tools/editor.h"

/* What the status line says, or NULL if the operation has no such length. */
const char *bt_length_drag_hint(const BtOperation *operation);

/* Sets the arguments so that the result, for the nearest of `targets` (BtResult), comes to the pointer. */
void bt_length_drag(const BtOperation *operation, const GPtrArray *targets, const BtPointer *pointer,
                    BtRecord *args);
