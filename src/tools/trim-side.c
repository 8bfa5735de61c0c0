#include "tools/trim-side.h"

#include <glib/gi18n-lib.h>

#include "model/face-types.h"
#include "view/pick.h"

/* Two picks of one place differ in depth by less than this many pixels. */
#define SAME_DEPTH 2

BtTrimSide bt_trim_side_at(const BtEditor *editor, const BtInputPicker *picker, const BtRecord *fields,
                           const char *made, const BtPointer *pointer)
{
    if (!pointer || pointer->shift || picker->asked || picker->param != bt_trim_type.schema.params ||
        !bt_input_picker_would_drop(picker, fields))
        return BT_TRIM_SIDE_NONE;
    BtPickQuery query = {&pointer->projection, pointer->pixel, INFINITY};
    double whole = bt_pick_surface(&query, bt_scene_find(editor->committed, picker->aimed.id)->result);
    const BtItem *item = made ? bt_scene_find(editor->scene, made) : NULL;
    double left = item ? bt_pick_surface(&query, item->result) : INFINITY;
    /* A surface that is seen edge-on, or only just missed, shows no side. */
    return isinf(whole) || left - whole <= SAME_DEPTH * bt_projection_pixel_size(query.projection, whole)
               ? BT_TRIM_SIDE_KEPT
               : BT_TRIM_SIDE_LOST;
}

void bt_trim_side_keep(BtTrimSide side, BtRecord *fields)
{
    if (side == BT_TRIM_SIDE_LOST)
        bt_record_take(fields, "keep", bt_record_choice(fields, "keep") ? NULL : bt_value_new_word("inside"));
}

const char *bt_trim_side_hint(BtTrimSide side)
{
    return side == BT_TRIM_SIDE_LOST   ? _("Click to keep this side instead · Enter applies · Esc cancels")
           : side == BT_TRIM_SIDE_KEPT ? _("This side stays · Click a curve to cut with it · Enter applies")
                                       : NULL;
}

bool bt_field_takes_effect(const BtRecord *fields, const BtParam *param)
{
    if (bt_record_schema(fields)->params != bt_trim_type.schema.params)
        return true;
    if (!bt_record_value(fields, "curves"))
        return !g_str_equal(param->name, "along");
    /* Only a straight line without “along” heeds the normal, and then “along” does the same. */
    return !g_str_equal(param->name, "origin") && !g_str_equal(param->name, "normal");
}
