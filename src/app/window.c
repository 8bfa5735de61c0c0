#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/accessibility.h"
#include "app/analysis-panel.h"
#include "app/command-menus.h"
#include "app/command-table.h"
#include "app/light-list.h"
#include "app/material-editor.h"
#include "app/measures-panel.h"
#include "app/palette.h"
#include "app/point-editor.h"
#include "app/properties.h"
#include "app/status-bar.h"
#include "app/tool-options.h"
#include "app/welcome.h"
#include "tools/backlog.h"

G_DEFINE_FINAL_TYPE(BtMainWindow, bt_main_window, ADW_TYPE_APPLICATION_WINDOW)

AdwToast *bt_main_window_new_toast(BtMainWindow *self, const char *text)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    /* A toast's own title is markup, and cuts a long cause short. */
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", valid, "wrap", TRUE, "natural-wrap-mode",
                                    GTK_NATURAL_WRAP_NONE, "max-width-chars", 80, NULL);
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, NULL);
    g_set_weak_pointer(&self->toast, toast);
    return toast;
}

void bt_main_window_say(BtMainWindow *self, const char *text)
{
    adw_toast_overlay_add_toast(self->toasts, bt_main_window_new_toast(self, text));
}

void bt_main_window_say_until_closed(BtMainWindow *self, const char *text)
{
    AdwToast *toast = bt_main_window_new_toast(self, text);
    adw_toast_set_timeout(toast, 0);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void on_baking_offered(const char *text, const char *then, gpointer window)
{
    BtMainWindow *self = window;
    AdwToast *toast = bt_main_window_new_toast(self, text);
    g_object_set(toast, "button-label", _("Make Editable"), "action-name", "win.make-editable", "timeout", 10,
                 NULL);
    adw_toast_set_action_target(toast, "s", then ? then : "");
    adw_toast_overlay_add_toast(self->toasts, toast);
}

bool bt_main_window_is_editing(BtMainWindow *self)
{
    return g_str_equal(gtk_stack_get_visible_child_name(self->pages), "editor");
}

static char *short_name_of(GFile *folder)
{
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
    g_autofree char *name = g_file_get_parse_name(folder), *home_name = g_file_get_parse_name(home);
    if (g_file_equal(folder, home))
        return g_strdup("~");
    return g_file_has_prefix(folder, home) && g_file_has_parent(home, NULL)
               ? g_strconcat("~", name + strlen(home_name), NULL)
               : g_steal_pointer(&name);
}

void bt_main_window_update_title(BtMainWindow *self)
{
    bool editing = bt_main_window_is_editing(self);
    bool modified = bt_history_is_modified(self->editor->history);
    g_autofree char *title =
        g_strconcat(editing ? self->name : _("Batten"), editing && modified ? " •" : "", NULL);
    g_autofree char *folder = editing && self->folder ? short_name_of(self->folder) : NULL;
    /* Translators: %s is a folder. */
    g_autofree char *warning =
        folder && self->disk.is_outdated ? g_strdup_printf(_("Changed on disk · %s"), folder) : NULL;
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, warning ?: folder ?: "");
}

void bt_main_window_show_editor(BtMainWindow *self, bool shown)
{
    gtk_stack_set_visible_child_name(self->pages, shown ? "editor" : "welcome");
    bt_main_window_update_title(self);
    bt_main_window_reset_actions(self);
    if (shown)
        gtk_widget_grab_focus(self->panes[bt_main_window_canvas(self)]);
}

static void on_page_shown(BtMainWindow *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->undo_button),
                           g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "welcome") != 0);
}

void bt_main_window_finish_edits(BtMainWindow *self)
{
    /* A field commits when it loses the focus. */
    if (GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(self))))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    bt_editor_finish_tool(self->editor);
    bt_editor_catch_up(self->editor);
}

void bt_main_window_focus_pane(BtMainWindow *self)
{
    GtkWidget *pane = self->panes[self->editor->pointer.pane];
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (gtk_widget_get_mapped(pane))
        gtk_widget_grab_focus(pane);
}

static bool is_folded_in(GtkWidget *panel, GtkWidget *side)
{
    return !gtk_widget_get_visible(side) && gtk_widget_is_ancestor(panel, side);
}

static void tell_panels(BtMainWindow *self, BtChange change)
{
    for (guint i = 0; i < self->panels->len; i++) {
        GtkWidget *panel = self->panels->pdata[i];
        bt_panel_follow(BT_PANEL(panel), change,
                        is_folded_in(panel, self->side_bar) || is_folded_in(panel, self->inspector));
    }
}

static void on_side_shown(BtMainWindow *self)
{
    tell_panels(self, 0);
}

static void show_awaited(BtMainWindow *self)
{
    const char *awaited = bt_editor_awaited(self->editor);
    /* Translators: %s is the name of a command, such as Fair. */
    g_autofree char *text = awaited ? g_strdup_printf(_("Working on “%s”…"), awaited) : NULL;
    if (awaited)
        bt_busy_toast_start(&self->editing_sign, self->toasts, text, "win.cancel-edit", NULL);
    else
        bt_busy_toast_stop(&self->editing_sign);
}

static void on_editor_changed(BtChange change, gpointer window)
{
    BtMainWindow *self = window;
    tell_panels(self, change);
    show_awaited(self);
    if (change & BT_CHANGED_HISTORY) {
        bt_main_window_update_title(self);
        bt_main_window_keep_draft(self);
    }
    if (change & ~BT_CHANGED_POINTER)
        bt_main_window_update_actions(self);
}

static void on_editor_message(const char *text, gpointer window)
{
    bt_main_window_say(window, text);
}

/* A toast would keep Esc for itself, and leave the work that it was meant to cancel. */
static gboolean on_early_key(BtMainWindow *self, guint key)
{
    if (key == GDK_KEY_Escape && self->toast && self->editor->tool->busy)
        adw_toast_dismiss(self->toast);
    return key == GDK_KEY_Escape &&
           (bt_busy_toast_cancel(&self->editing_sign) || bt_busy_toast_cancel(&self->reading.sign));
}

static gboolean on_key(BtMainWindow *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
    if (!bt_main_window_is_editing(self)) {
        if (key == GDK_KEY_Escape && self->name)
            bt_main_window_show_editor(self, true);
        return GDK_EVENT_PROPAGATE;
    }
    switch (key) {
    case GDK_KEY_Escape:
        return bt_editor_key(self->editor, BT_KEY_ESCAPE);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        return !(state & GDK_ALT_MASK) && bt_editor_key(self->editor, BT_KEY_ENTER);
    case GDK_KEY_BackSpace:
        return bt_editor_key(self->editor, BT_KEY_BACKSPACE);
    default:
        if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !g_unichar_isprint(gdk_keyval_to_unicode(key)) ||
            !bt_editor_type(self->editor, gdk_keyval_to_unicode(key)))
            return GDK_EVENT_PROPAGATE;
        bt_main_window_focus_pane(self);
        return GDK_EVENT_STOP;
    }
}

static void attach_panels(BtMainWindow *self, GtkWidget *widget)
{
    if (BT_IS_PANEL(widget)) {
        g_ptr_array_add(self->panels, widget);
        bt_panel_attach(BT_PANEL(widget), self->editor);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        attach_panels(self, child);
}

BtPanel *bt_main_window_add_panel(BtMainWindow *self, GtkBox *place, GType type)
{
    GtkWidget *panel = g_object_new(type, NULL);
    gtk_box_append(place, panel);
    bt_widget_make_accessible(panel);
    attach_panels(self, panel);
    return BT_PANEL(panel);
}

BtPanel *bt_main_window_panel(BtMainWindow *self, GType type)
{
    guint index = 0;
    while (G_OBJECT_TYPE(self->panels->pdata[index]) != type)
        index++;
    return self->panels->pdata[index];
}

BtMainWindow *bt_main_window_new(GtkApplication *application)
{
    return g_object_new(BT_TYPE_MAIN_WINDOW, "application", application, NULL);
}

/* The first step of closing, while everything still has its size. */
static void unmap(GtkWidget *widget)
{
    bt_main_window_remember_layout(BT_MAIN_WINDOW(widget));
    GTK_WIDGET_CLASS(bt_main_window_parent_class)->unmap(widget);
}

static void dispose(GObject *object)
{
    BtMainWindow *self = BT_MAIN_WINDOW(object);
    self->editor->listener = (BtListener){0};
    bt_backlog_forget(self->editor->backlog);
    bt_busy_toast_stop(&self->editing_sign);
    g_clear_weak_pointer(&self->toast);
    g_clear_weak_pointer(&self->mapping);
    bt_main_window_clear_files(self);
    G_OBJECT_CLASS(bt_main_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    BtMainWindow *self = BT_MAIN_WINDOW(object);
    g_ptr_array_unref(self->panels);
    g_object_unref(self->settings);
    bt_editor_free(self->editor);
    G_OBJECT_CLASS(bt_main_window_parent_class)->finalize(object);
}

static void bt_main_window_class_init(BtMainWindowClass *class)
{
    const GType parts[] = {
        BT_TYPE_CANVAS,         BT_TYPE_LIGHT_LIST,     BT_TYPE_MATERIAL_EDITOR, BT_TYPE_OBJECT_LIST,
        BT_TYPE_ANALYSIS_PANEL, BT_TYPE_MEASURES_PANEL, BT_TYPE_PALETTE,         BT_TYPE_POINT_EDITOR,
        BT_TYPE_PROPERTIES,     BT_TYPE_RENDER_PANE,    BT_TYPE_STATUS_BAR,      BT_TYPE_TOOL_OPTIONS,
        BT_TYPE_VIEWPORT,       BT_TYPE_WELCOME,
    };
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->unmap = unmap;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, title);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, palette_button);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, tool_bar);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, side_bar);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, inspector);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, columns);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, canvas);
    static const char *const pane_ids[BT_N_PANES] = {"canvas",     "viewport",     "render_pane",
                                                     "top_canvas", "front_canvas", "right_canvas"};
    for (BtPane pane = 0; pane < BT_N_PANES; pane++)
        gtk_widget_class_bind_template_child_full(widget_class, pane_ids[pane], FALSE,
                                                  G_STRUCT_OFFSET(BtMainWindow, panes[pane]));
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, object_list);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, sections);
    gtk_widget_class_bind_template_child(widget_class, BtMainWindow, strips);
    gtk_widget_class_bind_template_callback(widget_class, on_page_shown);
    gtk_widget_class_bind_template_callback(widget_class, gtk_spinner_start);
    gtk_widget_class_bind_template_callback(widget_class, gtk_spinner_stop);
}

/* When it is first opened, since its hundreds of items would slow the start. */
static void fill_main_menu(GtkMenuButton *button, G_GNUC_UNUSED gpointer data)
{
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenuModel) menu = bt_main_menu_new();
    gtk_menu_button_set_menu_model(button, menu);
}

static void bt_main_window_init(BtMainWindow *self)
{
    self->editor = bt_editor_new((BtListener){on_editor_changed, on_editor_message, self, on_baking_offered});
    bt_editor_set_patience(self->editor, BT_PATIENCE_MILLISECONDS);
    self->panels = g_ptr_array_new();
    self->settings = g_settings_new(BT_APP_ID);
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_widget_make_accessible(GTK_WIDGET(self));
    for (BtPane pane = BT_PANE_TOP; pane <= BT_PANE_RIGHT; pane++)
        bt_canvas_set_pane(BT_CANVAS(self->panes[pane]), pane);
    attach_panels(self, GTK_WIDGET(self->pages));

    bt_main_window_add_actions(self);
    bt_main_window_init_files(self);
    g_signal_connect_swapped(self->side_bar, "notify::visible", G_CALLBACK(on_side_shown), self);
    g_signal_connect_swapped(self->inspector, "notify::visible", G_CALLBACK(on_side_shown), self);
    gtk_widget_add_controller(GTK_WIDGET(self), bt_commands_key_controller());
    /* The controller added last sees a key first, so a tool that is taking typed text beats the shortcuts. */
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    GtkEventController *early = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(early, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(early, "key-pressed", G_CALLBACK(on_early_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), early);
    gtk_menu_button_set_create_popup_func(self->menu_button, fill_main_menu, NULL, NULL);
    bt_tool_bar_fill(self->tool_bar);

    bt_main_window_recall_layout(self);
    bt_editor_changed(self->editor, BT_CHANGED_ALL);
    bt_main_window_reset_actions(self);
}
