#include "app/view-menu.h"

#include <glib/gi18n.h>

#include "app/bounds-fields.h"
#include "app/named-view-row.h"
#include "app/pane.h"
#include "tools/view-commands.h"
#include "tools/wording.h"

typedef struct {
    BtEditor *editor;
    BtPane pane;
    GtkWidget *area;
} Subject;

struct _BtViewMenu {
    GtkPopover parent;
    GtkWidget *back, *forward, *window_part, *scroller;
    BtBoundsFields *bounds;
    GtkLabel *note;
    GtkBox *rows;
    GtkEntry *name;
    Subject subject;
};

G_DEFINE_FINAL_TYPE(BtViewMenu, bt_view_menu, GTK_TYPE_POPOVER)

static void show_note(BtViewMenu *self, const char *text)
{
    gtk_label_set_text(self->note, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->note), text != NULL);
}

static void show_view(BtViewMenu *self)
{
    const BtEditor *editor = self->subject.editor;
    BtPane pane = self->subject.pane;
    gtk_widget_set_sensitive(self->back,
                             bt_view_trail_can_step(&editor->trail, &editor->views, pane, BT_TRAIL_BACK));
    gtk_widget_set_sensitive(self->forward,
                             bt_view_trail_can_step(&editor->trail, &editor->views, pane, BT_TRAIL_FORWARD));
    if (bt_pane_is_canvas(pane))
        bt_bounds_fields_show_window(self->bounds, bt_views_get(&editor->views, pane).window,
                                     editor->committed->document->units);
    show_note(self, NULL);
}

static char *free_name(const BtDocument *document)
{
    for (int number = document->n_views + 1;; number++) {
        char *name = g_strdup_printf(_("View %d"), number);
        if (bt_document_find_view(document, name) < 0)
            return name;
        g_free(name);
    }
}

static void show_named_views(BtViewMenu *self)
{
    const BtDocument *document = self->subject.editor->committed->document;
    /* A row that goes must not take the focus, and with it the keys, out of the popover. */
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->rows)))
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->rows)));)
        gtk_box_remove(self->rows, row);
    for (int i = 0; i < document->n_views; i++)
        gtk_box_append(self->rows, bt_named_view_row_new(self->subject.editor, document->views[i]));
    gtk_widget_set_visible(self->scroller, document->n_views > 0);
    g_autofree char *name = free_name(document);
    gtk_entry_set_placeholder_text(self->name, name);
}

static void on_show(BtViewMenu *self)
{
    self->subject.editor->pointer.pane = self->subject.pane;
    show_view(self);
    show_named_views(self);
    gtk_widget_queue_draw(self->subject.area);
}

static void on_back(BtViewMenu *self)
{
    bt_editor_step_view(self->subject.editor, self->subject.pane, BT_TRAIL_BACK);
}

static void on_forward(BtViewMenu *self)
{
    bt_editor_step_view(self->subject.editor, self->subject.pane, BT_TRAIL_FORWARD);
}

static void on_zoom_box(BtViewMenu *self)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    bt_editor_start_zoom_box(self->subject.editor);
}

static void on_frame_selection(BtViewMenu *self)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    bt_editor_frame_selection(self->subject.editor, self->subject.pane, bt_pane_size(self->subject.area));
}

static void on_closed(BtViewMenu *self)
{
    gtk_widget_grab_focus(self->subject.area);
    gtk_widget_queue_draw(self->subject.area);
}

/* Bounds that cross stay in their fields, since the next one typed may put them right. */
static void on_bounds_edited(BtViewMenu *self)
{
    g_autoptr(GError) error = NULL;
    BtView view = bt_views_get(&self->subject.editor->views, self->subject.pane);
    view.window = bt_bounds_fields_window(self->bounds);
    if (bt_window_check(&view.window, &error))
        bt_editor_go_to(self->subject.editor, self->subject.pane, &view);
    else
        bt_error_reword(error, &bt_canvas_schema);
    show_note(self, error ? error->message : NULL);
}

static void on_save(BtViewMenu *self)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name))));
    const char *name = *typed ? typed : gtk_entry_get_placeholder_text(self->name);
    if (bt_editor_save_view(self->subject.editor, self->subject.pane, name))
        gtk_editable_set_text(GTK_EDITABLE(self->name), "");
}

static void create(GtkMenuButton *button, gpointer subject)
{
    if (gtk_menu_button_get_popover(button))
        return;
    BtViewMenu *self = g_object_new(BT_TYPE_VIEW_MENU, NULL);
    self->subject = *(const Subject *)subject;
    gtk_widget_set_visible(self->window_part, bt_pane_is_canvas(self->subject.pane));
    gtk_menu_button_set_popover(button, GTK_WIDGET(self));
}

void bt_view_menu_attach(GtkMenuButton *button, BtEditor *editor, BtPane pane, GtkWidget *area)
{
    gtk_menu_button_set_create_popup_func(button, create,
                                          g_memdup2(&(Subject){editor, pane, area}, sizeof(Subject)), g_free);
}

void bt_view_menu_follow(GtkMenuButton *button, BtChange change)
{
    GtkPopover *popover = gtk_menu_button_get_popover(button);
    if (!popover || !gtk_widget_get_visible(GTK_WIDGET(popover)))
        return;
    if (change & (BT_CHANGED_WINDOW | BT_CHANGED_CAMERA))
        show_view(BT_VIEW_MENU(popover));
    if (change & BT_CHANGED_HISTORY)
        show_named_views(BT_VIEW_MENU(popover));
}

static void bt_view_menu_class_init(BtViewMenuClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(BT_TYPE_BOUNDS_FIELDS);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/view-menu.ui");
    gtk_widget_class_bind_template_child(widget_class, BtViewMenu, back);
    gtk_widget_class_bind_template_child(widget_class, BtViewMenu, forward);
    gtk_widget_class_bind_template_child(widget_class, BtViewMenu, window_part);
    gtk_widget_class_bind_template_child(widget_class, BtViewMenu, bounds);
    gtk_widget_class_bind_template_child(widget_class, BtViewMenu, note);
    gtk_widget_class_bind_template_child(widget_class, BtViewMenu, scroller);
    gtk_widget_class_bind_template_child(widget_class, BtViewMenu, rows);
    gtk_widget_class_bind_template_child(widget_class, BtViewMenu, name);
    gtk_widget_class_bind_template_callback(widget_class, on_show);
    gtk_widget_class_bind_template_callback(widget_class, on_closed);
    gtk_widget_class_bind_template_callback(widget_class, on_back);
    gtk_widget_class_bind_template_callback(widget_class, on_forward);
    gtk_widget_class_bind_template_callback(widget_class, on_zoom_box);
    gtk_widget_class_bind_template_callback(widget_class, on_frame_selection);
    gtk_widget_class_bind_template_callback(widget_class, on_bounds_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
}

static void bt_view_menu_init(BtViewMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_bounds_fields_fold(self->bounds);
}
