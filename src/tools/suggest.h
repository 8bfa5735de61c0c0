/* What an operation's form starts with. */
#pragma once

#include "tools/editor.h"

/* Places and lengths suit the view; any other value that is required starts as its fallback. May be NULL. */
BtValue *bt_suggest(const BtEditor *editor, const BtOperation *operation, const BtParam *param,
                    const BtProjection *view);
