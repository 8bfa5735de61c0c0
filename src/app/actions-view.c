/* The commands of the View menu. */
#include "app/explain-panel.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/pane.h"
#include "tools/view-commands.h"
#include "view/camera-moves.h"

static BtPane last_pane(const BtMainWindow *self)
{
    return self->editor->pointer.pane;
}

/* A view action names its pane, or with "" means the one last pointed at. */
static BtPane pane_of(const BtMainWindow *self, GVariant *target)
{
    for (BtPane pane = 0; pane < BT_N_PANES; pane++)
        if (g_str_equal(bt_pane_word(pane), g_variant_get_string(target, NULL)))
            return pane;
    return last_pane(self);
}

BT_WINDOW_ACTION(frame)
{
    BtPane pane = pane_of(window, target);
    bt_editor_frame_all(editor_of(window), pane, bt_main_window_pane_size(window, pane));
}

void bt_main_window_frame_every_pane(BtMainWindow *self,
                                     void (*fit)(BtEditor *editor, BtPane pane, BtVec2 size))
{
    for (BtPane pane = 0; pane < BT_N_PANES; pane++)
        if (pane != BT_PANE_RENDER && bt_views_are_set(&self->editor->views, pane))
            fit(self->editor, pane, bt_main_window_pane_size(self, pane));
}

BT_WINDOW_ACTION(frame_everywhere)
{
    bt_main_window_frame_every_pane(window, bt_editor_frame_all);
}

BT_WINDOW_ACTION(frame_selection)
{
    BtPane pane = last_pane(window);
    bt_editor_frame_selection(editor_of(window), pane, bt_main_window_pane_size(window, pane));
}

BT_WINDOW_ACTION(zoom_box)
{
    bt_editor_start_zoom_box(editor_of(window));
}

BT_WINDOW_ACTION(zoom)
{
    BtPane pane = last_pane(window);
    bt_editor_zoom(editor_of(window), pane, bt_main_window_pane_size(window, pane),
                   g_str_equal(g_variant_get_string(target, NULL), "in") ? G_SQRT2 : 1 / G_SQRT2);
}

BT_WINDOW_ACTION(view_back)
{
    bt_editor_step_view(editor_of(window), last_pane(window), BT_TRAIL_BACK);
}

BT_WINDOW_ACTION(view_forward)
{
    bt_editor_step_view(editor_of(window), last_pane(window), BT_TRAIL_FORWARD);
}

BT_WINDOW_ACTION(named_view)
{
    bt_editor_recall_view(editor_of(window), bt_main_window_canvas(window),
                          g_variant_get_string(target, NULL));
}

BT_WINDOW_ACTION(view_menu)
{
    BtMainWindow *self = window;
    if (bt_pane_is_canvas(last_pane(self)))
        bt_canvas_open_menu(BT_CANVAS(self->panes[last_pane(self)]));
    else
        bt_viewport_open_menu(BT_VIEWPORT(self->panes[BT_PANE_VIEWPORT]));
}

BT_WINDOW_ACTION(maximize)
{
    bt_main_window_toggle_maximized(window, pane_of(window, target));
}

BT_WINDOW_ACTION(choose_layout)
{
    bt_main_window_set_four_panes(window, g_str_equal(g_variant_get_string(target, NULL), "four"));
}

BT_WINDOW_ACTION(toggle_layout)
{
    bt_main_window_set_four_panes(window, !BT_MAIN_WINDOW(window)->four_panes);
}

static void face_plane(BtMainWindow *self, BtPane pane, GVariant *target)
{
    BtView view;
    if (bt_view_find_standard(g_variant_get_string(target, NULL), &view) && !view.is_camera)
        bt_editor_face(self->editor, pane, bt_main_window_pane_size(self, pane), view.plane);
}

BT_WINDOW_ACTION(face)
{
    face_plane(window, last_pane(window), target);
}

BT_WINDOW_ACTION(camera_face)
{
    face_plane(window, BT_PANE_VIEWPORT, target);
}

static BtView view_of(BtMainWindow *self, BtPane pane)
{
    bt_editor_projection(self->editor, pane, bt_main_window_pane_size(self, pane));
    return bt_views_get(&self->editor->views, pane);
}

BT_WINDOW_ACTION(toggle_parallel)
{
    BtView view = view_of(window, BT_PANE_VIEWPORT);
    bt_camera_set_parallel(&view.camera, view.camera.height == 0);
    bt_editor_go_to(editor_of(window), BT_PANE_VIEWPORT, &view);
}

BT_WINDOW_ACTION(toggle_coordinates)
{
    BtMainWindow *self = window;
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(action));
    bool shown = !g_variant_get_boolean(state);
    g_simple_action_set_state(action, g_variant_new_boolean(shown));
    for (BtPane pane = 0; pane < BT_N_PANES; pane++)
        if (bt_pane_is_canvas(pane))
            bt_canvas_show_coordinates(BT_CANVAS(self->panes[pane]), shown);
}

BT_WINDOW_ACTION(show_mapping)
{
    BtMainWindow *self = window;
    bt_main_window_finish_edits(self);
    bt_explain_panel_pause(BT_EXPLAIN_PANEL(bt_main_window_panel(self, BT_TYPE_EXPLAIN_PANEL)));
    BtView view = view_of(self, bt_main_window_canvas(self));
    if (!self->mapping)
        g_set_weak_pointer(&self->mapping, bt_mapping_window_new(window, self->editor, &view));
    g_autofree char *stem = bt_main_window_stem(self);
    bt_mapping_window_present(self->mapping, &view, self->folder, stem);
}

static void add_visibility_action(BtMainWindow *self, const char *name, GtkWidget *widget)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, widget, "visible");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void init(BtMainWindow *self)
{
    add_visibility_action(self, "show-objects", self->side_bar);
    add_visibility_action(self, "show-inspector", self->inspector);
}

static void update(BtMainWindow *self)
{
    const BtViews *views = &self->editor->views;
    bt_main_window_set_state(self, "parallel",
                             g_variant_new_boolean(views->has_camera && views->camera.height > 0));
    bt_main_window_set_state(self, "layout", g_variant_new_string(self->four_panes ? "four" : "standard"));
    bt_main_window_set_state(self, "four-panes", g_variant_new_boolean(self->four_panes));
    if (self->mapping)
        bt_mapping_window_follow(self->mapping);
}

static const BtCommand commands[] = {
    {BT_SECTION_FILE, "win.export-drawing", NULL, N_("Export Drawing…"), "<Control><Shift>e",
     N_("Write an SVG, PDF or PNG line drawing, true to scale if you wish")},
    {BT_SECTION_VIEW, "win.frame", "", N_("Frame All"), "Home|KP_Home", N_("Fit the model into the pane")},
    {BT_SECTION_VIEW, "win.frame-everywhere", NULL, N_("Frame All in Every Pane"), "<Shift>Home"},
    {BT_SECTION_VIEW, "win.frame-selection", NULL, N_("Frame Selection"), "period|KP_Decimal",
     N_("Zoom to the selected objects or points")},
    {BT_SECTION_VIEW, "win.zoom-box", NULL, N_("Zoom to Box"), "z", N_("Drag a box round what to enlarge")},
    {BT_SECTION_VIEW, "win.zoom", "in", N_("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add"},
    {BT_SECTION_VIEW, "win.zoom", "out", N_("Zoom Out"), "<Control>minus|<Control>KP_Subtract"},
    {BT_SECTION_VIEW, "win.view-back", NULL, N_("Previous View"), "<Alt>Left",
     N_("Step back through the pane’s views")},
    {BT_SECTION_VIEW, "win.view-forward", NULL, N_("Next View"), "<Alt>Right"},
    {BT_SECTION_VIEW, "win.view-menu", NULL, N_("Bounds and Named Views…"), NULL,
     N_("Type the canvas’s window, or save and recall a view")},
    {BT_SECTION_VIEW, "win.face", "front", N_("Look from the Front"), "1|KP_1", .starts_group = true},
    {BT_SECTION_VIEW, "win.face", "right", N_("Look from the Right"), "3|KP_3"},
    {BT_SECTION_VIEW, "win.face", "top", N_("Look from the Top"), "7|KP_7"},
    {BT_SECTION_VIEW, "win.parallel", NULL, N_("Parallel Projection"), "5|KP_5",
     N_("Switch the camera between perspective and parallel")},
    {BT_SECTION_VIEW, "win.maximize", "", N_("Maximize Pane"), "m",
     N_("Let one pane fill the window, or bring the others back"), .starts_group = true},
    {BT_SECTION_VIEW, "win.four-panes", NULL, N_("Four Panes"), "F4",
     N_("Switch to the layout with top, front, right and perspective, or back")},
    {BT_SECTION_VIEW, "win.mapping", NULL, N_("Window and Viewport…"), "<Shift>F4",
     N_("Map a window of the model onto a page, and see the clipping and the matrix")},
    {BT_SECTION_VIEW, "win.show-coordinates", NULL, N_("Pointer Coordinates"), NULL,
     N_("Show the pointer in world, normalised and device coordinates"), .starts_group = true},
    {BT_SECTION_VIEW, "win.show-objects", NULL, N_("Object List"), "F9"},
    {BT_SECTION_VIEW, "win.show-inspector", NULL, N_("Inspector"), "<Shift>F9"},
};

static const GActionEntry actions[] = {
    {"frame", frame, "s"},
    {"frame-everywhere", frame_everywhere},
    {"frame-selection", frame_selection},
    {"zoom-box", zoom_box},
    {"zoom", zoom, "s"},
    {"view-back", view_back},
    {"view-forward", view_forward},
    {"named-view", named_view, "s"},
    {"view-menu", view_menu},
    {"maximize", maximize, "s"},
    {"layout", choose_layout, "s", "''"},
    {"four-panes", toggle_layout, NULL, "false"},
    {"face", face, "s"},
    {"camera-face", camera_face, "s"},
    {"parallel", toggle_parallel, NULL, "false"},
    {"show-coordinates", toggle_coordinates, NULL, "false"},
    {"mapping", show_mapping},
    {"export-drawing", show_mapping},
};

const BtFeature bt_view_feature = {BT_FEATURE(commands, actions), .init = init, .update = update};
