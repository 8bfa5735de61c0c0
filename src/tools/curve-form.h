/* The forms of the operations on curves, rows, knots and degrees: what they ask, and what they start with. */
#pragma once

#include "tools/editor.h"

static inline bool bt_operation_is_on_splines(const BtOperation *operation)
{
    return !operation->adds &&
           (operation->menu == BT_MENU_CURVE || operation->menu == BT_MENU_SHAPE ||
            operation->menu == BT_MENU_FAIR || g_str_has_suffix(operation->name, "-rows"));
}

static inline bool bt_curve_operation_takes_surfaces(const char *name)
{
    return g_strv_contains((const char *const[]){"split", "extend", "make-periodic", "rebuild", NULL}, name);
}

/* The results (BtResult) of the committed scene that `objects` names or holds, and that have one spline. */
GPtrArray *bt_curve_form_targets(const BtEditor *editor, const BtRecord *args);

/* Sets values in `args` that suit its objects and the view. False if they leave nothing to ask. */
bool bt_curve_form_start(const BtEditor *editor, const BtOperation *operation, BtRecord *args,
                         const BtProjection *view);
/* False for a parameter that means nothing for these targets, such as a curve's direction. */
bool bt_curve_form_asks_for(const BtOperation *operation, const GPtrArray *targets, const BtParam *param);
/* Where two values exclude each other, the one just given clears the other. */
void bt_curve_form_settle(const BtRecord *before, BtRecord *after);
