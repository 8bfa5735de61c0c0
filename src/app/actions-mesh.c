/* The commands that lead to a printable mesh. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/mesh-dialog.h"
#include "tools/open-edges.h"

BT_WINDOW_ACTION(export_mesh)
{
    BtMainWindow *self = window;
    g_autofree char *stem = bt_main_window_stem(self);
    bt_main_window_finish_edits(self);
    bt_mesh_dialog_show(window, self->editor, self->folder, stem);
}

BT_WINDOW_ACTION(show_open_edges)
{
    bt_editor_show_open_edges(editor_of(window), g_variant_get_boolean(target));
    g_simple_action_set_state(action, target);
}

static const BtCommand commands[] = {
    {BT_SECTION_FILE, "win.export-mesh", NULL, N_("Export Mesh…"), "<Control>m",
     N_("Write STL for a 3D printer, or OBJ or glTF for other programs")},
    {BT_SECTION_VIEW, "win.show-open-edges", NULL, N_("Open Edges"), NULL,
     N_("Highlight the edges that meet no other, and so keep a model from being watertight"),
     .starts_group = true},
};

static const GActionEntry actions[] = {
    {"export-mesh", export_mesh},
    {"show-open-edges", NULL, NULL, "false", show_open_edges},
};

const BtFeature bt_mesh_feature = {BT_FEATURE(commands, actions)};
