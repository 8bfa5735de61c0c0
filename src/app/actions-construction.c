/* What the inspector's buttons and the toasts do with constructions. */
#include "app/window-private.h"

#include "tools/baking-offer.h"
#include "tools/commands.h"
#include "tools/construction-tool.h"

/* The target is the operation to go on with, or empty. */
BT_WINDOW_ACTION(make_editable)
{
    const char *then = g_variant_get_string(target, NULL);
    if (bt_editor_bake(editor_of(window)) && *then)
        gtk_widget_activate_action(window, "win.operation", "s", then);
}

BT_WINDOW_ACTION(pick_input)
{
    bt_editor_pick_input(editor_of(window), g_variant_get_string(target, NULL));
    bt_main_window_focus_pane(window);
}

BT_WINDOW_ACTION(go_to_object)
{
    BtSelection *selection = bt_selection_new();
    bt_selection_add(selection, g_variant_get_string(target, NULL));
    bt_editor_choose(editor_of(window), selection);
}

static const GActionEntry actions[] = {
    {"make-editable", make_editable, "s"},
    {"pick-input", pick_input, "s"},
    {"go-to-object", go_to_object, "s"},
};

const BtFeature bt_construction_feature = {.actions = actions, .n_actions = G_N_ELEMENTS(actions)};
