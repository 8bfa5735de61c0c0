/* The commands that select and move by the lines of a net, and show which side is outside. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/net-panel.h"
#include "tools/every-nth.h"
#include "tools/net-selection.h"
#include "tools/transform-tool.h"

BT_WINDOW_ACTION(select_lines)
{
    bt_editor_select_lines(editor_of(window),
                           g_str_equal(g_variant_get_string(target, NULL), "row") ? BT_U : BT_V);
}

BT_WINDOW_ACTION(select_every_nth)
{
    gtk_widget_activate_action(window, "win.reveal-inspector", NULL);
    bt_editor_start_every_nth(bt_main_window_take_keys(window));
}

BT_WINDOW_ACTION(grow_selection)
{
    bt_editor_grow_selection(editor_of(window));
}

BT_WINDOW_ACTION(shrink_selection)
{
    bt_editor_shrink_selection(editor_of(window));
}

BT_WINDOW_ACTION(select_points)
{
    bt_editor_select_every_point(editor_of(window));
}

BT_WINDOW_ACTION(invert_selection)
{
    bt_editor_invert_selection(editor_of(window));
}

BT_WINDOW_ACTION(move_along)
{
    for (BtAlong along = BT_ALONG_NORMAL; along <= BT_ALONG_V; along++)
        if (g_str_equal(bt_along_choices[along].word, g_variant_get_string(target, NULL)))
            bt_editor_start_move_along(bt_main_window_take_keys(window), along);
}

BT_WINDOW_ACTION(scale_about_axis)
{
    bt_editor_start_scale_about_axis(bt_main_window_take_keys(window));
}

BT_WINDOW_ACTION(toggle_outside)
{
    BtEditor *editor = editor_of(window);
    editor->aids.shows_outside = !editor->aids.shows_outside;
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY | BT_CHANGED_CAMERA);
}

static void init(BtMainWindow *self)
{
    bt_main_window_add_panel(self, self->sections, BT_TYPE_NET_PANEL);
}

static void update(BtMainWindow *self)
{
    bt_main_window_set_state(self, "show-outside", g_variant_new_boolean(self->editor->aids.shows_outside));
}

static const BtCommand commands[] = {
    {BT_SECTION_SELECT, "win.select-lines", "row", N_("Select Row"), "<Alt>r",
     N_("Select the rows of the net through the selected points; or double-click a line"),
     .starts_group = true},
    {BT_SECTION_SELECT, "win.select-lines", "column", N_("Select Column"), "<Alt>c",
     N_("Select the columns of the net through the selected points; or double-click a line")},
    {BT_SECTION_SELECT, "win.select-every-nth", NULL, N_("Select Every Nth"), "<Alt>n",
     N_("Select rows or columns at even steps, as for flutes and ribs")},
    {BT_SECTION_SELECT, "win.grow-selection", NULL, N_("Grow Selection"), "plus|equal|<Shift>plus|KP_Add",
     N_("Add the points next to the selected ones"), .starts_group = true},
    {BT_SECTION_SELECT, "win.shrink-selection", NULL, N_("Shrink Selection"), "minus|KP_Subtract",
     N_("Drop the outermost of the selected points")},
    {BT_SECTION_SELECT, "win.select-points", NULL, N_("Select All Points"), "<Control><Shift>a",
     N_("Select every control point of the selected objects"), .starts_group = true},
    {BT_SECTION_SELECT, "win.invert-selection", NULL, N_("Invert Selection"), "<Control>i",
     N_("Select the other points of the objects being edited, or the other objects")},
    {BT_SECTION_SURFACE, "win.move-along", "normal", N_("Move Along Normal"), "n",
     N_("Move the selected points out of the surface or into it; a typed distance is exact"),
     .starts_group = true},
    {BT_SECTION_SURFACE, "win.move-along", "u", N_("Move Along U"), "u",
     N_("Slide the selected points along the net, toward the next row")},
    {BT_SECTION_SURFACE, "win.move-along", "v", N_("Move Along V"), "<Shift>v",
     N_("Slide the selected points along the net, toward the next column")},
    {BT_SECTION_SURFACE, "win.scale-about-axis", NULL, N_("Scale About Axis"), NULL,
     N_("Move the selected points toward the line that the surface runs round, or away from it")},
    {BT_SECTION_VIEW, "win.show-outside", NULL, N_("Show Outside"), "<Shift>n",
     N_("Tint the inner side of surfaces, and draw the selection’s normals"), .starts_group = true},
};

static const GActionEntry actions[] = {
    {"select-lines", select_lines, "s"},
    {"select-every-nth", select_every_nth},
    {"grow-selection", grow_selection},
    {"shrink-selection", shrink_selection},
    {"select-points", select_points},
    {"invert-selection", invert_selection},
    {"scale-about-axis", scale_about_axis},
    {"move-along", move_along, "s"},
    {"show-outside", toggle_outside, NULL, "false"},
};

const BtFeature bt_net_feature = {BT_FEATURE(commands, actions), .init = init, .update = update};
