/* What an operation's form starts with. */
#pragma once

#include "tools/editor.h"

/* Places and lengths suit the view; any other value that is required starts as its fallback. May be NULL. */
BtValue *bt_suggest(const BtEditor *editor, const BtOperation *operation, const BtParam *param,
                    const BtProjection *view);

/* Gives a new construction or primitive the values that suit its inputs. Those that differ from `*suggested`
 * are the user's and stay; `*suggested` is then replaced. */
void bt_suggest_for_inputs(const BtEditor *editor, const BtOperation *operation, const BtProjection *view,
                           BtRecord **suggested, BtRecord *fields);
