/* The window's actions for editing and viewing, and which of them are enabled. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/export-dialog.h"
#include "app/shortcuts-window.h"
#include "tools/commands.h"
#include "tools/operation-tool.h"

static BtEditor *editor_of(BtMainWindow *self)
{
    return self->editor;
}

BT_WINDOW_ACTION(undo)
{
    bt_editor_undo(editor_of(window));
}

BT_WINDOW_ACTION(redo)
{
    bt_editor_redo(editor_of(window));
}

BT_WINDOW_ACTION(select_all)
{
    bt_editor_select_all(editor_of(window));
}

BT_WINDOW_ACTION(delete_selection)
{
    bt_editor_delete(editor_of(window));
}

BT_WINDOW_ACTION(rename_object)
{
    BtMainWindow *self = window;
    gtk_widget_set_visible(self->side_bar, TRUE);
    bt_object_list_rename(self->object_list);
}

BT_WINDOW_ACTION(use_tool)
{
    const BtToolClass *class = bt_tool_find(g_variant_get_string(target, NULL));
    if (class)
        bt_editor_use_tool(editor_of(window), class);
}

BT_WINDOW_ACTION(start_operation)
{
    BtMainWindow *self = window;
    const BtOperation *operation = bt_operation_find(g_variant_get_string(target, NULL));
    BtProjection view = bt_editor_projection(self->editor, BT_PANE_CANVAS, bt_canvas_size(self->canvas));
    if (operation && operation->menu != BT_MENU_NONE)
        bt_editor_start_operation(self->editor, operation, &view);
}

BT_WINDOW_ACTION(toggle_weld)
{
    BtEditor *editor = editor_of(window);
    editor->weld = !editor->weld;
    bt_editor_changed(editor, BT_CHANGED_TOOL);
}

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
            bt_views_set_plane(&self->editor->views, plane, self->editor->scene);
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

BT_WINDOW_ACTION(reveal_inspector)
{
    gtk_widget_set_visible(BT_MAIN_WINDOW(window)->inspector, TRUE);
}

BT_WINDOW_ACTION(palette)
{
    gtk_menu_button_popup(BT_MAIN_WINDOW(window)->palette_button);
}

BT_WINDOW_ACTION(export_image)
{
    BtMainWindow *self = window;
    g_autofree char *stem = bt_main_window_stem(self);
    bt_main_window_finish_edits(self);
    bt_export_dialog_show(window, self->editor, self->folder, stem);
}

BT_WINDOW_ACTION(examples)
{
    bt_main_window_show_editor(window, false);
}

BT_WINDOW_ACTION(resume)
{
    bt_main_window_show_editor(window, true);
}

BT_WINDOW_ACTION(shortcuts)
{
    bt_shortcuts_window_show(window);
}

BT_WINDOW_ACTION(say)
{
    bt_main_window_say(window, g_variant_get_string(target, NULL));
}

/* These need a document on show. */
static const GActionEntry editing_actions[] = {
    {"select-all", select_all},
    {"delete", delete_selection},
    {"rename", rename_object},
    {"tool", use_tool, "s", "''"},
    {"operation", start_operation, "s"},
    {"weld", toggle_weld, NULL, "true"},
    {"frame", frame, "s"},
    {"maximize", maximize, "s"},
    {"face", face, "s"},
    {"canvas-plane", canvas_plane, "s", "''"},
    {"camera-face", camera_face, "s"},
    {"parallel", toggle_parallel, NULL, "false"},
    {"export-image", export_image},
    {"examples", examples},
};

static const GActionEntry other_actions[] = {
    {"undo", undo},       {"redo", redo},     {"reveal-inspector", reveal_inspector},
    {"palette", palette}, {"resume", resume}, {"shortcuts", shortcuts},
    {"say", say, "s"},
};

static void add_visibility_action(BtMainWindow *self, const char *name, GtkWidget *widget)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, widget, "visible");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void bt_main_window_add_actions(BtMainWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), editing_actions, G_N_ELEMENTS(editing_actions), self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), other_actions, G_N_ELEMENTS(other_actions), self);
    add_visibility_action(self, "show-objects", self->side_bar);
    add_visibility_action(self, "show-inspector", self->inspector);
}

static GSimpleAction *action_named(BtMainWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void show_step(GtkWidget *button, const char *verb, const char *step)
{
    /* Translators: "Undo" or "Redo", and the edit, as in "Undo: Move Points". */
    g_autofree char *tooltip = step ? g_strdup_printf(_("%s: %s"), verb, step) : g_strdup(verb);
    if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(button)) != 0)
        gtk_widget_set_tooltip_text(button, tooltip);
}

void bt_main_window_update_actions(BtMainWindow *self)
{
    const BtEditor *editor = self->editor;
    bool editing = g_str_equal(gtk_stack_get_visible_child_name(self->pages), "editor");
    const char *undo_step = bt_history_undo_label(editor->history),
               *redo_step = bt_history_redo_label(editor->history);
    for (guint i = 0; i < G_N_ELEMENTS(editing_actions); i++)
        g_simple_action_set_enabled(action_named(self, editing_actions[i].name), editing);
    g_simple_action_set_enabled(action_named(self, "save"), editing);
    g_simple_action_set_enabled(action_named(self, "save-as"), editing);
    g_simple_action_set_enabled(action_named(self, "resume"), self->name != NULL);
    g_simple_action_set_enabled(action_named(self, "undo"), editing && (undo_step || editor->tool->busy));
    g_simple_action_set_enabled(action_named(self, "redo"), editing && redo_step);
    show_step(self->undo_button, _("Undo"), undo_step);
    show_step(self->redo_button, _("Redo"), redo_step);

    const BtViews *views = &editor->views;
    g_simple_action_set_state(action_named(self, "tool"), g_variant_new_string(editor->tool->class->name));
    g_simple_action_set_state(action_named(self, "weld"), g_variant_new_boolean(editor->weld));
    g_simple_action_set_state(action_named(self, "canvas-plane"),
                              g_variant_new_string(bt_plane_choices[views->plane].word));
    g_simple_action_set_state(action_named(self, "parallel"),
                              g_variant_new_boolean(views->has_camera && views->camera.height > 0));
}
