#include "tools/baking-offer.h"

#include <glib/gi18n-lib.h>

#include "tools/curve-form.h"
#include "tools/tool.h"

bool bt_result_can_be_baked(const BtResult *result)
{
    return !result->object->type->plain && result->n_shapes > 0 && result->shapes[0].kind != BT_SHAPE_PLANE;
}

static const BtObject *selected_recipe(const BtEditor *editor)
{
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        const BtResult *result =
            bt_scene_find(editor->committed, bt_selection_get(editor->selection, i)->id)->result;
        if (bt_result_can_be_baked(result) && result->shapes[0].surface)
            return result->object;
    }
    return NULL;
}

bool bt_editor_offer_baking(BtEditor *editor, const char *then)
{
    const BtObject *object = selected_recipe(editor);
    if (!object)
        return false;
    g_autofree char *text = g_strdup_printf(
        object->n_inputs > 0 ? _("“%s” follows its inputs, so it has no net of its own to edit")
                             : _("“%s” is made from its parameters, so it has no net to edit"),
        object->id);
    if (editor->listener.offer_baking)
        editor->listener.offer_baking(text, then, editor->listener.user_data);
    else
        bt_editor_say(editor, text);
    return true;
}

bool bt_editor_offer_baking_for(BtEditor *editor, const BtOpCall *call)
{
    const BtOperation *operation = call->operation;
    bool on_nets = operation->menu == BT_MENU_SURFACE || operation->menu == BT_MENU_SHAPE ||
                   g_str_equal(operation->name, "fair") || bt_curve_operation_takes_surfaces(operation->name);
    if (!on_nets || operation->adds || !selected_recipe(editor))
        return false;
    g_autoptr(BtOutcome) outcome = bt_operation_apply(operation, editor->committed, call->args, NULL);
    return !outcome && bt_editor_offer_baking(editor, operation->name);
}

bool bt_editor_bake(BtEditor *editor)
{
    bt_editor_use_tool(editor, &bt_select_tool);
    if (bt_selection_count(editor->selection) == 0) {
        bt_editor_say(editor, _("Select the construction to make editable"));
        return false;
    }
    g_auto(BtOpCall) call = bt_op_call("bake", editor->selection);
    bt_op_call_set_number(&call, "hide-inputs", true);
    return bt_editor_commit(editor, &call, NULL);
}
