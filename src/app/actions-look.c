/* The commands for lights, cameras and shading. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/look-panel.h"
#include "tools/commands.h"
#include "tools/look-commands.h"

static BtProjection viewport_of(BtMainWindow *self)
{
    bt_main_window_finish_edits(self);
    return bt_editor_projection(self->editor, BT_PANE_VIEWPORT,
                                bt_main_window_pane_size(self, BT_PANE_VIEWPORT));
}

BT_WINDOW_ACTION(add_light)
{
    BtProjection view = viewport_of(window);
    for (BtLightKind kind = 0; kind < BT_N_LIGHT_TYPES; kind++)
        if (g_str_equal(bt_light_choices[kind].word, g_variant_get_string(target, NULL)))
            bt_editor_add_light(editor_of(window), kind, &view);
}

BT_WINDOW_ACTION(add_camera)
{
    viewport_of(window);
    bt_editor_add_camera(editor_of(window));
}

BT_WINDOW_ACTION(set_lighting)
{
    bt_editor_set_lighting(editor_of(window), g_variant_get_string(target, NULL));
}

/* The action is named for its key of the viewport. */
BT_WINDOW_ACTION(choose)
{
    g_autoptr(BtValue) word = bt_value_new_word(g_variant_get_string(target, NULL));
    bt_editor_set_viewport(editor_of(window), g_action_get_name(G_ACTION(action)), word);
}

static void toggle(BtEditor *editor, const char *name, bool is_on)
{
    g_autoptr(BtValue) flag = bt_value_new_number(!is_on);
    bt_editor_set_viewport(editor, name, flag);
}

BT_WINDOW_ACTION(toggle_wireframe)
{
    toggle(editor_of(window), "wireframe", editor_of(window)->views.display.wireframe);
}

BT_WINDOW_ACTION(toggle_frame)
{
    toggle(editor_of(window), "frame", editor_of(window)->views.shows_frame);
}

BT_WINDOW_ACTION(toggle_lights)
{
    editor_of(window)->aids.shows_lights ^= true;
    bt_editor_changed(editor_of(window), BT_CHANGED_OVERLAY);
}

BT_WINDOW_ACTION(open_shading)
{
    BtMainWindow *self = window;
    bt_editor_choose(self->editor, bt_selection_new());
    gtk_widget_set_visible(self->inspector, TRUE);
    bt_look_panel_open_shading(BT_LOOK_PANEL(bt_main_window_panel(self, BT_TYPE_LOOK_PANEL)));
}

static void init(BtMainWindow *self)
{
    bt_main_window_add_panel(self, self->sections, BT_TYPE_LOOK_PANEL);
}

static void update(BtMainWindow *self)
{
    const BtViews *views = &self->editor->views;
    g_autoptr(BtRecord) viewport = bt_views_viewport_record(views);
    bt_main_window_set_state(self, "shading", g_variant_new_string(bt_record_word(viewport, "shading")));
    bt_main_window_set_state(self, "pass", g_variant_new_string(bt_record_word(viewport, "pass")));
    bt_main_window_set_state(self, "wireframe", g_variant_new_boolean(views->display.wireframe));
    bt_main_window_set_state(self, "export-frame", g_variant_new_boolean(views->shows_frame));
    bt_main_window_set_state(self, "show-lights", g_variant_new_boolean(self->editor->aids.shows_lights));
}

static const BtCommand commands[] = {
    {BT_SECTION_LOOK, "win.add-light", "point", N_("Add Point Light"), NULL,
     N_("A lamp that shines from one place")},
    {BT_SECTION_LOOK, "win.add-light", "directional", N_("Add Directional Light"), NULL,
     N_("Parallel light, as from the sun")},
    {BT_SECTION_LOOK, "win.add-light", "ambient", N_("Add Ambient Light"), NULL,
     N_("Light that reaches every point")},
    {BT_SECTION_LOOK, "win.add-camera", NULL, N_("Add Camera"), NULL,
     N_("Keep the present view under a name")},
    {BT_SECTION_LOOK, "win.show-lights", NULL, N_("Show Lights"), NULL,
     N_("Show every light in the panes, to be dragged"), .starts_group = true},
    {BT_SECTION_LOOK, "win.export-frame", NULL, N_("Show Export Frame"), "0|KP_0",
     N_("Show just what an exported picture will hold")},
    {BT_SECTION_LOOK, "win.shading", "phong", N_("Phong Shading"), NULL, N_("Light each pixel"),
     .starts_group = true},
    {BT_SECTION_LOOK, "win.shading", "gouraud", N_("Gouraud Shading"), NULL,
     N_("Light each vertex, and blend between them")},
    {BT_SECTION_LOOK, "win.shading", "flat", N_("Flat Shading"), NULL, N_("Light each triangle once")},
    {BT_SECTION_LOOK, "win.wireframe", NULL, N_("Wireframe Overlay"), NULL,
     N_("Draw the triangles’ edges over them")},
    {BT_SECTION_LOOK, "win.pass", "color", N_("Colour View"), .starts_group = true},
    {BT_SECTION_LOOK, "win.pass", "depth", N_("Depth View"), NULL,
     N_("Show what is near as white, and what is far as black")},
    {BT_SECTION_LOOK, "win.pass", "normal", N_("Normal View"), NULL,
     N_("Show the normals’ x, y and z as red, green and blue")},
    {BT_SECTION_LOOK, "win.open-shading", NULL, N_("Lighting Model and Mesh…"), NULL,
     N_("Switch the terms of the lighting equation, and set the mesh’s density and normals"),
     .starts_group = true},
};

static const GActionEntry actions[] = {
    {"add-light", add_light, "s"},
    {"add-camera", add_camera},
    {"lighting", set_lighting, "s"},
    {"show-lights", toggle_lights, NULL, "false"},
    {"export-frame", toggle_frame, NULL, "false"},
    {"shading", choose, "s", "''"},
    {"pass", choose, "s", "''"},
    {"wireframe", toggle_wireframe, NULL, "false"},
    {"open-shading", open_shading},
};

const BtFeature bt_look_feature = {BT_FEATURE(commands, actions), .init = init, .update = update};
