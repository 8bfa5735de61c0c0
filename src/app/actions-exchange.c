/* The commands that bring other programs' files in, and write meshes and exact shapes for them. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/model-dialog.h"
#include "tools/open-edges.h"

static void on_chosen_to_import(GtkWindow *window, GFile *file)
{
    bt_main_window_import(BT_MAIN_WINDOW(window), &(GSList){file}, false);
}

static void on_points_chosen(GtkWindow *window, GFile *file)
{
    bt_main_window_import(BT_MAIN_WINDOW(window), &(GSList){file}, true);
}

BT_WINDOW_ACTION(import)
{
    bt_main_window_choose_model(window, _("Import"), on_chosen_to_import);
}

BT_WINDOW_ACTION(import_points)
{
    bt_main_window_choose_model(window, _("Import as Points"), on_points_chosen);
}

BT_WINDOW_ACTION(import_file)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(target, NULL));
    on_chosen_to_import(window, file);
}

BT_WINDOW_ACTION(export_model)
{
    BtMainWindow *self = window;
    g_autofree char *stem = bt_main_window_stem(self);
    bt_main_window_finish_edits(self);
    bt_model_dialog_show(window, self->editor,
                         g_str_equal(g_action_get_name(G_ACTION(action)), "export-mesh"), self->folder, stem);
}

BT_WINDOW_ACTION(show_open_edges)
{
    bt_editor_show_open_edges(editor_of(window), g_variant_get_boolean(target));
    g_simple_action_set_state(action, target);
}

static const BtCommand commands[] = {
    {BT_SECTION_FILE, "win.export-mesh", NULL, N_("Export Mesh…"), "<Control>m",
     N_("Write STL for a 3D printer, or OBJ or glTF for other programs")},
    {BT_SECTION_FILE, "win.export-geometry", NULL, N_("Export Geometry…"), "<Control><Shift>x",
     N_("Write the exact shapes as IGES, STEP, OBJ, DXF or SVG, or as patches or points")},
    {BT_SECTION_FILE, "win.import", NULL, N_("Import…"), "<Control><Shift>o",
     N_("Add a model, or IGES, OBJ, DXF, SVG, patches, an airfoil or a table"), .starts_group = true},
    {BT_SECTION_FILE, "win.import-points", NULL, N_("Import as Points…"), NULL,
     N_("Add a table or an airfoil as points, with no curve through them")},
    {BT_SECTION_VIEW, "win.show-open-edges", NULL, N_("Show Open Edges"), NULL,
     N_("Highlight the edges that meet no other, and so keep a model from being watertight")},
};

static const GActionEntry actions[] = {
    {"export-mesh", export_model},
    {"export-geometry", export_model},
    {"import", import},
    {"import-points", import_points},
    {"import-file", import_file, "s"},
    {"show-open-edges", NULL, NULL, "false", show_open_edges},
};

const BtFeature bt_exchange_feature = {BT_FEATURE(commands, actions)};
