#include "tools/transforming.h"

#include <glib/gi18n-lib.h>

#include "ops/targets.h"
#include "tools/backlog.h"
#include "tools/commands.h"
#include "tools/wording.h"

const BtExtent *bt_editor_extent_in(const BtEditor *editor, bool own_axes)
{
    return bt_transform_state_extent(editor->transform, editor->selection, editor->committed, own_axes);
}

const BtExtent *bt_editor_extent(const BtEditor *editor)
{
    return bt_editor_extent_in(editor, editor->transform->own_axes);
}

BtVec3 bt_editor_pivot(const BtEditor *editor)
{
    return bt_transform_state_pivot(editor->transform, editor->selection, editor->committed);
}

void bt_editor_place_pivot(BtEditor *editor, const BtVec3 *place)
{
    editor->transform->pivot_kind = place ? BT_PIVOT_PLACED : BT_PIVOT_CENTER;
    if (place)
        editor->transform->pivot = *place;
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

void bt_editor_use_own_axes(BtEditor *editor, bool own_axes)
{
    editor->transform->own_axes = own_axes;
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

BtOpCall bt_editor_map_call(const BtEditor *editor, const BtAffine *map, const char *label)
{
    BtOpCall call = bt_op_call("transform", editor->selection);
    bool by_points = editor->selection->n_points > 0;
    call.label = label;
    bt_record_take(call.args, "matrix", bt_value_new_affine(map));
    /* A patch that is turned inside out cannot stay joined to its neighbours. */
    if (by_points || bt_affine_determinant(map) >= 0)
        bt_editor_heed_seams(editor, call.args);
    if (by_points)
        bt_op_call_set_number(&call, "falloff", editor->aids.falloff);
    return call;
}

bool bt_editor_prepare_transform(BtEditor *editor)
{
    if (editor->tool->class != &bt_select_tool || editor->tool->busy)
        bt_editor_use_tool(editor, &bt_select_tool);
    if (bt_selection_count(editor->selection) == 0) {
        bt_editor_say(editor, _("Select the objects or control points to transform"));
        return false;
    }
    for (int i = 0; editor->selection->n_points == 0 && i < bt_selection_count(editor->selection); i++) {
        g_autoptr(GError) error = NULL;
        if (bt_target_find(editor->committed, bt_selection_get(editor->selection, i)->id, BT_LOCKS_REFUSE,
                           &error) < 0) {
            bt_editor_say_error(editor, error, NULL);
            return false;
        }
    }
    return true;
}

static void commit_map(BtEditor *editor, BtAffine map, const char *label)
{
    g_auto(BtOpCall) call = bt_editor_map_call(editor, &map, label);
    bt_editor_commit_soon(editor, &call, NULL);
}

void bt_editor_repeat_transform(BtEditor *editor)
{
    if (!bt_editor_prepare_transform(editor))
        return;
    BtTransformState *state = editor->transform;
    if (!state->last.label) {
        bt_editor_say(editor, _("Move, rotate or scale something first; this then does the same again"));
        return;
    }
    BtAffine map = state->last.map;
    bool is_relative = state->last.is_relative;
    if (is_relative && (!state->last.same_selection || state->pivot_kind == BT_PIVOT_PLACED)) {
        BtAffine frame = bt_affine_translation(bt_vec3_sub(bt_editor_pivot(editor), state->last.pivot));
        map = bt_affine_in_frame(&map, &frame);
    }
    commit_map(editor, map, state->last.label);
    state->last.is_relative = is_relative;
}

void bt_editor_shift(BtEditor *editor, BtVec3 by)
{
    if (bt_editor_prepare_transform(editor))
        commit_map(editor, bt_affine_translation(by), N_("Move"));
}

static BtAffine frame_at(const BtAffine *axes, BtVec3 origin)
{
    BtAffine to_origin = bt_affine_translation(origin);
    return bt_affine_then(axes, &to_origin);
}

void bt_editor_resize(BtEditor *editor, int axis, double size, bool in_proportion)
{
    if (!bt_editor_prepare_transform(editor))
        return;
    const BtExtent *extent = bt_editor_extent(editor);
    double before = bt_vec3_get(bt_extent_size(extent), axis);
    if (size == before)
        return;
    if (before == 0 || size < 0) {
        bt_editor_say(editor, size < 0
                                  ? _("A size cannot be negative")
                                  : _("The selection is flat along this axis, so no scale gives it a size"));
        return;
    }
    double factors[3];
    for (int i = 0; i < 3; i++)
        factors[i] = in_proportion || i == axis ? size / before : 1;
    BtAffine scaling = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(factors[0], factors[1], factors[2]));
    BtAffine frame = frame_at(&extent->axes, bt_transform_state_has_placed_pivot(editor->transform)
                                                 ? bt_editor_pivot(editor)
                                                 : bt_extent_corner(extent));
    commit_map(editor, bt_affine_in_frame(&scaling, &frame), N_("Resize"));
}

static int nearest_axis(BtVec3 way)
{
    int axis = fabs(way.y) > fabs(way.x);
    return fabs(way.z) > fabs(bt_vec3_get(way, axis)) ? 2 : axis;
}

void bt_editor_flip(BtEditor *editor, BtVec3 way)
{
    if (bt_editor_prepare_transform(editor))
        commit_map(editor, bt_affine_reflection(bt_editor_pivot(editor), bt_vec3_axis(nearest_axis(way))),
                   N_("Flip"));
}

/* Points have no size, so lining them up gives them one coordinate. */
static BtOpCall align_points(const BtEditor *editor, int axis, int side)
{
    BtBox box = bt_editor_extent_in(editor, false)->box;
    BtOpCall call = bt_op_call("place-points", editor->selection);
    call.label = N_("Align");
    bt_op_call_set_number(&call, (const char[]){(char)('x' + axis), '\0'},
                          bt_vec3_get((const BtVec3[]){box.min, bt_box_center(box), box.max}[side], axis));
    bt_editor_heed_seams(editor, call.args);
    return call;
}

void bt_editor_align(BtEditor *editor, BtVec3 way, bool centers)
{
    if (!bt_editor_prepare_transform(editor))
        return;
    int axis = nearest_axis(way), side = centers ? 1 : 2 * (bt_vec3_get(way, axis) > 0);
    bool by_points = editor->selection->n_points > 0;
    g_auto(BtOpCall) call =
        by_points ? align_points(editor, axis, side) : bt_op_call("align", editor->selection);
    if (!by_points)
        bt_op_call_set_word(&call, (const char[]){(char)('x' + axis), '\0'},
                            (const char *const[]){"min", "center", "max"}[side]);
    bt_editor_commit_soon(editor, &call, NULL);
}

static BtVec3 signed_axis(BtVec3 way)
{
    int axis = nearest_axis(way);
    return bt_vec3_add_scaled(bt_vec3(0, 0, 0), bt_vec3_axis(axis), bt_vec3_get(way, axis) < 0 ? -1 : 1);
}

/* A round step a little longer than the selection, so that the copies stand side by side. */
static BtVec3 suggest_step(const BtEditor *editor, const BtProjection *view)
{
    double width = bt_vec3_get(bt_extent_size(bt_editor_extent_in(editor, false)), nearest_axis(view->right));
    double step = fmax(1.2 * width, 30 * view->pixel);
    return bt_round_to_pixel(bt_vec3_scale(signed_axis(view->right), step), step / 10);
}

BtValue *bt_transform_suggest(const BtEditor *editor, const BtOperation *operation, const BtParam *param,
                              const BtProjection *view)
{
    if (operation->menu != BT_MENU_TRANSFORM && operation->menu != BT_MENU_ARRANGE)
        return NULL;
    if (param->element == BT_ELEMENT_CHOICE && g_str_equal(param->name, "along"))
        return bt_value_new_word(param->choices[nearest_axis(view->right)].word);
    if (param->element == BT_ELEMENT_CHOICE && param->name[0] == 'x' + nearest_axis(view->right))
        return bt_value_new_word("center");
    if (param->element != BT_ELEMENT_VECTOR)
        return NULL;
    if (g_str_equal(param->name, "origin")) {
        /* Copies that circle their own middle would only pile up. */
        bool piles_up =
            operation->menu == BT_MENU_ARRANGE && !bt_transform_state_has_placed_pivot(editor->transform);
        return bt_value_new_vector(piles_up ? bt_vec3(0, 0, 0) : bt_editor_pivot(editor));
    }
    if (g_str_equal(param->name, "axis"))
        return bt_value_new_vector(signed_axis(bt_vec3_scale(view->ahead, -1)));
    if (g_str_equal(param->name, "normal") || g_str_equal(param->name, "along"))
        return bt_value_new_vector(signed_axis(view->right));
    if (g_str_equal(param->name, "across"))
        return bt_value_new_vector(signed_axis(view->up));
    return operation->menu == BT_MENU_ARRANGE ? bt_value_new_vector(suggest_step(editor, view)) : NULL;
}
