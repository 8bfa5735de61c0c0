/* The commands that say how points move: snapping, welding, soft selection and the kinds of nodes. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "tools/reshaping.h"
#include "tools/selection-notes.h"
#include "tools/soft.h"

static const char *const snap_actions[BT_N_SNAP_KINDS] = {
    [BT_SNAP_ENDS] = "snap-to-ends",
    [BT_SNAP_CENTERS] = "snap-to-centers",
    [BT_SNAP_POINTS] = "snap-to-points",
    [BT_SNAP_NETS] = "snap-to-nets",
    [BT_SNAP_INTERSECTIONS] = "snap-to-intersections",
    [BT_SNAP_MIDPOINTS] = "snap-to-midpoints",
    [BT_SNAP_CURVES] = "snap-to-curves",
    [BT_SNAP_AXES] = "snap-to-axes",
    [BT_SNAP_ANGLES] = "snap-to-angles",
    [BT_SNAP_GRID] = "snap-to-grid",
};

static void toggle(BtEditor *editor, bool *setting)
{
    *setting = !*setting;
    bt_editor_changed(editor, BT_CHANGED_TOOL);
}

BT_WINDOW_ACTION(toggle_weld)
{
    toggle(editor_of(window), &editor_of(window)->weld);
}

BT_WINDOW_ACTION(toggle_smooth)
{
    BtEditor *editor = editor_of(window);
    editor->aids.keeps_smooth &= editor->weld;
    editor->weld = true;
    toggle(editor, &editor->aids.keeps_smooth);
}

BT_WINDOW_ACTION(toggle_snapping)
{
    toggle(editor_of(window), &editor_of(window)->aids.snapping);
}

BT_WINDOW_ACTION(toggle_snap_kind)
{
    BtEditor *editor = editor_of(window);
    for (int kind = 0; kind < BT_N_SNAP_KINDS; kind++) {
        if (g_str_equal(snap_actions[kind], g_action_get_name(G_ACTION(action)))) {
            editor->aids.snapping |= !editor->aids.snaps[kind];
            toggle(editor, &editor->aids.snaps[kind]);
        }
    }
}

BT_WINDOW_ACTION(toggle_soft_selection)
{
    bt_editor_toggle_falloff(editor_of(window));
}

BT_WINDOW_ACTION(grow_falloff)
{
    bt_editor_step_falloff(editor_of(window), 1);
}

BT_WINDOW_ACTION(shrink_falloff)
{
    bt_editor_step_falloff(editor_of(window), -1);
}

BT_WINDOW_ACTION(set_node_kind)
{
    for (BtNode kind = BT_NODE_CORNER; kind <= BT_NODE_SYMMETRIC; kind++)
        if (g_str_equal(bt_node_choices[kind].word, g_variant_get_string(target, NULL)))
            bt_editor_set_nodes(editor_of(window), kind);
}

static const char *shared_node_kind(const BtEditor *editor)
{
    unsigned kinds = bt_editor_notes(editor)->node_kinds;
    for (BtNode kind = BT_NODE_CORNER; kind <= BT_NODE_SYMMETRIC; kind++)
        if (kinds == 1U << kind)
            return bt_node_choices[kind].word;
    return "";
}

static void update(BtMainWindow *self)
{
    const BtAids *aids = &self->editor->aids;
    bt_main_window_set_state(self, "weld", g_variant_new_boolean(self->editor->weld));
    bt_main_window_set_state(self, "keep-smooth",
                             g_variant_new_boolean(self->editor->weld && aids->keeps_smooth));
    bt_main_window_set_state(self, "snapping", g_variant_new_boolean(aids->snapping));
    for (int kind = 0; kind < BT_N_SNAP_KINDS; kind++)
        bt_main_window_set_state(self, snap_actions[kind], g_variant_new_boolean(aids->snaps[kind]));
    bt_main_window_set_state(self, "soft-selection", g_variant_new_boolean(aids->falloff > 0));
    bt_main_window_set_state(self, "node-kind", g_variant_new_string(shared_node_kind(self->editor)));
}

static const BtCommand commands[] = {
    {BT_SECTION_SNAP, "win.snapping", NULL, N_("Snapping"), "percent|<Shift>percent",
     N_("Turn all snapping on or off; holding Ctrl suspends it")},
    {BT_SECTION_SNAP, "win.snap-to-grid", NULL, N_("Grid"), NULL, N_("Snap to the grid’s crossings"),
     .starts_group = true},
    {BT_SECTION_SNAP, "win.snap-to-points", NULL, N_("Control Points"), NULL,
     N_("Snap to the points of curves and of selected surfaces")},
    {BT_SECTION_SNAP, "win.snap-to-nets", NULL, N_("Surface Nets"), NULL,
     N_("Snap to the points of every surface")},
    {BT_SECTION_SNAP, "win.snap-to-ends", NULL, N_("Ends and Nodes"), NULL,
     N_("Snap to the ends and joints of curves, and the corners of surfaces")},
    {BT_SECTION_SNAP, "win.snap-to-midpoints", NULL, N_("Midpoints"), NULL,
     N_("Snap half way along a curve, or between two of its nodes")},
    {BT_SECTION_SNAP, "win.snap-to-centers", NULL, N_("Centres"), NULL,
     N_("Snap to the centres of circles, arcs, ellipses and spheres")},
    {BT_SECTION_SNAP, "win.snap-to-intersections", NULL, N_("Intersections"), NULL,
     N_("Snap to where curves cross")},
    {BT_SECTION_SNAP, "win.snap-to-curves", NULL, N_("On Curves"), NULL,
     N_("Snap to any place on a curve or on the edge of a surface")},
    {BT_SECTION_SNAP, "win.snap-to-axes", NULL, N_("Axes"), NULL,
     N_("Snap to the world’s axes, and along them from the previous point")},
    {BT_SECTION_SNAP, "win.snap-to-angles", NULL, N_("Angle Steps"), NULL,
     N_("Snap to angle steps always, and not only while Shift is held")},
    {BT_SECTION_SNAP, "win.weld", NULL, N_("Keep Seams Closed"), NULL,
     N_("Move coincident edge points of neighbouring patches together"), .starts_group = true},
    {BT_SECTION_SNAP, "win.keep-smooth", NULL, N_("Keep Seams Smooth"), NULL,
     N_("Keep the points that are in line across a seam in line")},
    {BT_SECTION_SNAP, "win.soft-selection", NULL, N_("Soft Selection"), "w",
     N_("Let the points round the selected ones follow, the less the farther they are")},
    {BT_SECTION_SNAP, "win.grow-falloff", NULL, N_("Larger Soft Radius"), "bracketright"},
    {BT_SECTION_SNAP, "win.shrink-falloff", NULL, N_("Smaller Soft Radius"), "bracketleft"},
    {BT_SECTION_CURVE, "win.node-kind", "corner", N_("Corner Node"), "<Shift>c",
     N_("Let the handles of the selected nodes move freely")},
    {BT_SECTION_CURVE, "win.node-kind", "smooth", N_("Smooth Node"), "<Shift>s",
     N_("Keep the handles of the selected nodes in line")},
    {BT_SECTION_CURVE, "win.node-kind", "symmetric", N_("Symmetric Node"), "<Shift>y",
     N_("Keep the handles of the selected nodes in line and equally long")},
};

static const GActionEntry actions[] = {
    {"weld", toggle_weld, NULL, "true"},
    {"keep-smooth", toggle_smooth, NULL, "true"},
    {"snapping", toggle_snapping, NULL, "true"},
    {"snap-to-ends", toggle_snap_kind, NULL, "false"},
    {"snap-to-centers", toggle_snap_kind, NULL, "false"},
    {"snap-to-points", toggle_snap_kind, NULL, "false"},
    {"snap-to-nets", toggle_snap_kind, NULL, "false"},
    {"snap-to-intersections", toggle_snap_kind, NULL, "false"},
    {"snap-to-midpoints", toggle_snap_kind, NULL, "false"},
    {"snap-to-curves", toggle_snap_kind, NULL, "false"},
    {"snap-to-axes", toggle_snap_kind, NULL, "false"},
    {"snap-to-angles", toggle_snap_kind, NULL, "false"},
    {"snap-to-grid", toggle_snap_kind, NULL, "false"},
    {"soft-selection", toggle_soft_selection, NULL, "false"},
    {"grow-falloff", grow_falloff},
    {"shrink-falloff", shrink_falloff},
    {"node-kind", set_node_kind, "s", "''"},
};

const BtFeature bt_aids_feature = {BT_FEATURE(commands, actions), .update = update};
