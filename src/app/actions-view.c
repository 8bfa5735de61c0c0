/* The commands of the View menu. */
#include "app/window-private.h"

#include <glib/gi18n.h>

/* A view action names its pane, or with "" means the one last pointed at. */
static BtPane pane_of(const BtMainWindow *self, GVariant *target)
{
    static const char *const names[] = {
        [BT_PANE_CANVAS] = "canvas", [BT_PANE_VIEWPORT] = "viewport", [BT_PANE_RENDER] = "render"};
    for (BtPane pane = 0; pane < G_N_ELEMENTS(names); pane++)
        if (g_str_equal(names[pane], g_variant_get_string(target, NULL)))
            return pane;
    return self->editor->pointer.pane;
}

static BtVec2 pane_size(const BtMainWindow *self, BtPane pane)
{
    if (pane == BT_PANE_CANVAS)
        return bt_canvas_size(self->canvas);
    return pane == BT_PANE_VIEWPORT ? bt_viewport_size(self->viewport)
                                    : bt_render_pane_size(self->render_pane);
}

static void frame_pane(BtMainWindow *self, BtPane pane)
{
    bt_views_frame(&self->editor->views, pane, self->editor->scene, pane_size(self, pane));
    bt_editor_view_changed(self->editor, pane);
}

BT_WINDOW_ACTION(frame)
{
    frame_pane(window, pane_of(window, target));
}

BT_WINDOW_ACTION(maximize)
{
    BtMainWindow *self = window;
    GtkWidget *panes[] = {GTK_WIDGET(self->canvas), GTK_WIDGET(self->viewport),
                          GTK_WIDGET(self->render_pane)};
    bool restores = !gtk_widget_get_visible(panes[0]) || !gtk_widget_get_visible(panes[1]);
    BtPane chosen = pane_of(self, target);
    for (BtPane pane = 0; pane < G_N_ELEMENTS(panes); pane++)
        gtk_widget_set_visible(panes[pane], restores || pane == chosen);
    gtk_widget_set_visible(self->camera_panes, restores || chosen != BT_PANE_CANVAS);
    (restores ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(GTK_WIDGET(self->pages), "one-pane");
    self->editor->pointer.pane = chosen;
}

static BtCamera *camera_of(BtMainWindow *self)
{
    bt_editor_projection(self->editor, BT_PANE_VIEWPORT, bt_viewport_size(self->viewport));
    return &self->editor->views.camera;
}

static void face_plane(BtMainWindow *self, BtPane pane, GVariant *target)
{
    for (BtPlane plane = 0; bt_plane_choices[plane].word; plane++) {
        if (!g_str_equal(bt_plane_choices[plane].word, g_variant_get_string(target, NULL)))
            continue;
        if (pane == BT_PANE_CANVAS)
            bt_views_set_plane(&self->editor->views, pane, plane, self->editor->scene);
        else
            bt_camera_face(camera_of(self), plane);
        bt_editor_view_changed(self->editor, pane);
    }
}

BT_WINDOW_ACTION(face)
{
    face_plane(window, editor_of(window)->pointer.pane, target);
}

BT_WINDOW_ACTION(canvas_plane)
{
    face_plane(window, BT_PANE_CANVAS, target);
}

BT_WINDOW_ACTION(camera_face)
{
    face_plane(window, BT_PANE_VIEWPORT, target);
}

BT_WINDOW_ACTION(toggle_parallel)
{
    BtCamera *camera = camera_of(window);
    bt_camera_set_parallel(camera, camera->height == 0);
    bt_editor_view_changed(editor_of(window), BT_PANE_VIEWPORT);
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
    bt_main_window_set_state(self, "canvas-plane", g_variant_new_string(bt_plane_choices[views->plane].word));
    bt_main_window_set_state(self, "parallel",
                             g_variant_new_boolean(views->has_camera && views->camera.height > 0));
}

static const BtCommand commands[] = {
    {BT_SECTION_VIEW, "win.frame", "", N_("Frame All"), "Home|KP_Home", N_("Fit the model into the pane")},
    {BT_SECTION_VIEW, "win.maximize", "", N_("Maximize Pane"), "m",
     N_("Let one pane fill the window, or bring the others back")},
    {BT_SECTION_VIEW, "win.face", "front", N_("Look from the Front"), "1|KP_1", .starts_group = true},
    {BT_SECTION_VIEW, "win.face", "right", N_("Look from the Right"), "3|KP_3"},
    {BT_SECTION_VIEW, "win.face", "top", N_("Look from the Top"), "7|KP_7"},
    {BT_SECTION_VIEW, "win.parallel", NULL, N_("Parallel Projection"), "5|KP_5",
     N_("Switch the camera between perspective and parallel")},
    {BT_SECTION_VIEW, "win.show-objects", NULL, N_("Object List"), "F9", .starts_group = true},
    {BT_SECTION_VIEW, "win.show-inspector", NULL, N_("Inspector"), "<Shift>F9"},
};

static const GActionEntry actions[] = {
    {"frame", frame, "s"},
    {"maximize", maximize, "s"},
    {"face", face, "s"},
    {"canvas-plane", canvas_plane, "s", "''"},
    {"camera-face", camera_face, "s"},
    {"parallel", toggle_parallel, NULL, "false"},
};

const BtFeature bt_view_feature = {BT_FEATURE(commands, actions), .init = init, .update = update};
