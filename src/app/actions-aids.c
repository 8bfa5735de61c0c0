/* The commands that say how points move: snapping, welding, soft selection and nudging. */
#include "app/window-private.h"

#include <glib/gi18n.h>

BT_WINDOW_ACTION(toggle_weld)
{
    BtEditor *editor = editor_of(window);
    editor->weld = !editor->weld;
    bt_editor_changed(editor, BT_CHANGED_TOOL);
}

static void update(BtMainWindow *self)
{
    bt_main_window_set_state(self, "weld", g_variant_new_boolean(self->editor->weld));
}

static const BtCommand commands[] = {
    {BT_SECTION_SNAP, "win.weld", NULL, N_("Keep Seams Closed"), NULL,
     N_("Move coincident edge points of neighbouring patches together")},
};

static const GActionEntry actions[] = {
    {"weld", toggle_weld, NULL, "true"},
};

const BtFeature bt_aids_feature = {BT_FEATURE(commands, actions), .update = update};
