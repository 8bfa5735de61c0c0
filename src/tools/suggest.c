#include "tools/suggest.h"

#include "tools/transforming.h"
#include "view/grid.h"

static BtValue *fill_value(const BtParam *param, double number)
{
    int count = param->layout == BT_LAYOUT_LIST ? param->length : 1;
    g_autofree double *numbers = g_new(double, count);
    for (int i = 0; i < count; i++)
        numbers[i] = number;
    return bt_value_new_numbers(numbers, count);
}

static BtVec3 round_to_step(BtVec3 point, double step)
{
    return bt_round_to_pixel(
        bt_vec3(round(point.x / step) * step, round(point.y / step) * step, round(point.z / step) * step),
        step);
}

static BtVec3 suggest_position(const BtEditor *editor, const BtOperation *operation, const BtProjection *view)
{
    if (operation->adds == &bt_plane_type) {
        BtBox bounds = bt_scene_bounds(editor->committed);
        return bt_vec3(0, 0, bt_box_is_empty(bounds) ? 0 : bounds.min.z);
    }
    BtBox selected = bt_selection_box(editor->selection, editor->committed);
    if (!operation->adds && !bt_box_is_empty(selected))
        return bt_box_center(selected);
    BtGridSpacing grid = bt_grid_spacing_for_pixel(view->pixel, 0);
    return round_to_step(view->eye, grid.step * grid.major);
}

BtValue *bt_suggest(const BtEditor *editor, const BtOperation *operation, const BtParam *param,
                    const BtProjection *view)
{
    BtValue *suited = bt_transform_suggest(editor, operation, param, view);
    if (suited)
        return suited;
    bool required = param->presence == BT_PRESENCE_REQUIRED;
    if (param->quantity == BT_QUANTITY_POSITION && param->element == BT_ELEMENT_VECTOR)
        return bt_value_new_vector(suggest_position(editor, operation, view));
    if (param->quantity == BT_QUANTITY_LENGTH && required && param->element == BT_ELEMENT_VECTOR)
        return bt_value_new_vector(bt_vec3(0, 0, 0));
    if (param->quantity == BT_QUANTITY_LENGTH && required && operation->adds) {
        double share = param->layout == BT_LAYOUT_LIST ? 0.3 : 0.1;
        return fill_value(param, bt_grid_spacing(share * view->pixel * MIN(view->width, view->height)).step);
    }
    if (param->choices == bt_plane_choices)
        return bt_value_new_word(bt_plane_choices[bt_projection_plane(view)].word);
    if (!required)
        return NULL;
    if (param->length == 12) {
        BtAffine identity = bt_affine_identity();
        return bt_value_new_affine(&identity);
    }
    BtParam defaulted = *param;
    defaulted.presence = BT_PRESENCE_DEFAULTED;
    return bt_param_default(&defaulted);
}
