#include "tools/picture-commands.h"

#include <glib/gi18n-lib.h>

#include "tools/transforming.h"

/* The share of the view that a new picture takes. */
#define FILL 0.86

/* Height over width, or 0 if the file cannot be read. */
static double read_proportion(BtEditor *editor, const char *path, GError **error)
{
    g_autoptr(BtBitmap) bitmap = bt_bitmap_cache_get(editor->bitmaps, path, error);
    return bitmap ? (double)bitmap->levels[0].height / bitmap->levels[0].width : 0;
}

bool bt_editor_add_picture(BtEditor *editor, const char *path, const BtProjection *view, GError **error)
{
    double proportion = read_proportion(editor, path, error);
    if (proportion == 0)
        return false;
    bt_editor_use_tool(editor, &bt_select_tool);
    double width = FILL * view->pixel * MIN(view->width, view->height / proportion);
    BtVec3 across = bt_round_to_pixel(bt_vec3_scale(view->right, width), view->pixel);
    BtVec3 up = bt_vec3_scale(view->up, bt_vec3_length(across) * proportion);
    BtVec3 middle = bt_vec3_across(view->eye, view->ahead);

    g_auto(BtOpCall) call = bt_op_call("picture", NULL);
    bt_op_call_set_word(&call, "file", path);
    bt_op_call_set_vector(
        &call, "origin",
        bt_round_to_pixel(bt_vec3_add_scaled(middle, bt_vec3_add(across, up), -0.5), view->pixel));
    bt_op_call_set_vector(&call, "across", across);
    bt_op_call_set_vector(&call, "up", up);
    if (bt_editor_commit(editor, &call, NULL))
        bt_editor_scale_by_two_points(editor);
    return true;
}

const BtObject *bt_editor_selected_picture(const BtEditor *editor)
{
    if (bt_selection_count(editor->selection) != 1)
        return NULL;
    const BtObject *object =
        bt_scene_find(editor->committed, bt_selection_get(editor->selection, 0)->id)->result->object;
    return object->type == &bt_picture_type ? object : NULL;
}

bool bt_editor_replace_picture(BtEditor *editor, const char *path, GError **error)
{
    double proportion = read_proportion(editor, path, error);
    if (proportion == 0)
        return false;
    const BtRecord *fields = bt_editor_selected_picture(editor)->fields;
    double height = bt_vec3_length(bt_record_vector(fields, "across")) * proportion;
    g_autoptr(BtValue) file = bt_value_new_word(path);
    g_autoptr(BtValue) up =
        bt_value_new_vector(bt_vec3_scale(bt_vec3_unit(bt_record_vector(fields, "up")), height));
    g_auto(BtOpCall) call = bt_op_call("set", editor->selection);
    bt_op_call_add_field(&call, bt_schema_find(&bt_picture_type.schema, "file"), file);
    bt_op_call_add_field(&call, bt_schema_find(&bt_picture_type.schema, "up"), up);
    bt_editor_commit(editor, &call, NULL);
    return true;
}

void bt_editor_scale_by_two_points(BtEditor *editor)
{
    if (bt_editor_prepare_transform(editor))
        bt_editor_use_tool(editor, &bt_two_point_scale_tool);
}
