#include "app/object-drag.h"

#include <glib/gi18n.h>

#include "app/object-row.h"

#define SCROLL_MARGIN 24.0
#define SCROLL_PER_FRAME 0.5

typedef struct {
    GtkWidget *list;
    GtkScrolledWindow *scroller;
    GHashTable *rows;
    BtSelection *objects; /* NULL unless they are being dragged from this list */
    GtkWidget *marked;    /* weak: what would take them */
    double speed;         /* of scrolling, while the pointer is near an end */
    guint tick;
} Drag;

static void drag_free(Drag *drag)
{
    g_clear_pointer(&drag->objects, bt_selection_free);
    g_clear_weak_pointer(&drag->marked);
    g_free(drag);
}

static BtEditor *editor_of(const Drag *drag)
{
    return bt_panel_editor(BT_PANEL(drag->list));
}

static GdkContentProvider *on_prepare(Drag *drag, double x, double y)
{
    const char *id = bt_object_row_id_at(drag->list, x, y);
    if (!id || gtk_widget_get_ancestor(gtk_widget_pick(drag->list, x, y, GTK_PICK_DEFAULT), GTK_TYPE_ENTRY))
        return NULL;
    const BtSelection *selection = editor_of(drag)->selection;
    g_clear_pointer(&drag->objects, bt_selection_free);
    drag->objects = bt_selection_find(selection, id) ? bt_selection_objects(selection) : bt_selection_new();
    bt_selection_add(drag->objects, id);
    return gdk_content_provider_new_typed(BT_TYPE_PANEL, drag->list);
}

static gboolean scroll(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, gpointer data)
{
    const Drag *drag = data;
    GtkAdjustment *place = gtk_scrolled_window_get_vadjustment(drag->scroller);
    gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) + drag->speed);
    return G_SOURCE_CONTINUE;
}

static void on_begin(Drag *drag, GdkDrag *gesture)
{
    int count = bt_selection_count(drag->objects);
    g_autofree char *text = count == 1 ? g_strdup(bt_selection_get(drag->objects, 0)->id)
                                       : g_strdup_printf(ngettext("%d object", "%d objects", count), count);
    GtkWidget *label = gtk_label_new(text);
    gtk_widget_add_css_class(label, "drag-label");
    gtk_drag_icon_set_child(GTK_DRAG_ICON(gtk_drag_icon_get_for_drag(gesture)), label);
    gdk_drag_set_hotspot(gesture, -14, -14);
    drag->tick = gtk_widget_add_tick_callback(drag->list, scroll, drag, NULL);
}

static void mark(Drag *drag, GtkWidget *widget)
{
    if (drag->marked && drag->marked != widget)
        gtk_widget_remove_css_class(drag->marked, "drop-here");
    if (widget)
        gtk_widget_add_css_class(widget, "drop-here");
    g_set_weak_pointer(&drag->marked, widget);
}

static void on_leave(Drag *drag)
{
    drag->speed = 0;
    mark(drag, NULL);
}

static void on_end(Drag *drag)
{
    on_leave(drag);
    gtk_widget_remove_tick_callback(drag->list, drag->tick);
    g_clear_pointer(&drag->objects, bt_selection_free);
}

/* The group's row, or for no group the whole list. */
static GtkWidget *widget_of(const Drag *drag, const char *group)
{
    GHashTableIter iter;
    BtObjectRow *row;
    g_hash_table_iter_init(&iter, drag->rows);
    while (group && g_hash_table_iter_next(&iter, (gpointer *)&row, NULL))
        if (g_str_equal(bt_object_row_id(row), group))
            return gtk_widget_get_parent(GTK_WIDGET(row));
    return group ? NULL : drag->list;
}

static bool find_drop(const Drag *drag, double x, double y, const char **group)
{
    const BtDocument *document = editor_of(drag)->committed->document;
    *group = bt_drop_group(document, bt_object_row_id_at(drag->list, x, y));
    return drag->objects && bt_drop_is_useful(document, drag->objects, *group);
}

static GdkDragAction on_motion(Drag *drag, double x, double y)
{
    double bottom = gtk_widget_get_height(drag->list),
           top = bottom - gtk_widget_get_height(GTK_WIDGET(drag->scroller));
    drag->speed = SCROLL_PER_FRAME * (MAX(0, y - bottom + SCROLL_MARGIN) - MAX(0, top + SCROLL_MARGIN - y));
    const char *group;
    bool useful = find_drop(drag, x, y, &group);
    mark(drag, useful ? widget_of(drag, group) : NULL);
    return drag->objects ? GDK_ACTION_MOVE : 0;
}

static gboolean on_drop(Drag *drag, G_GNUC_UNUSED const GValue *value, double x, double y)
{
    const char *group;
    on_leave(drag);
    if (!find_drop(drag, x, y, &group))
        return FALSE;
    bt_editor_move_to_group(editor_of(drag), drag->objects, group);
    return TRUE;
}

void bt_object_list_take_drags(BtPanel *list, GtkScrolledWindow *scroller, GHashTable *rows)
{
    Drag *drag = g_new(Drag, 1);
    *drag = (Drag){GTK_WIDGET(list), scroller, rows};
    g_object_set_data_full(G_OBJECT(list), "bt-drag", drag, (GDestroyNotify)drag_free);

    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_prepare), drag);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(on_begin), drag);
    g_signal_connect_swapped(source, "drag-end", G_CALLBACK(on_end), drag);
    gtk_widget_add_controller(drag->list, GTK_EVENT_CONTROLLER(source));

    GtkDropTarget *target = gtk_drop_target_new(BT_TYPE_PANEL, GDK_ACTION_MOVE);
    g_signal_connect_swapped(target, "enter", G_CALLBACK(on_motion), drag);
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), drag);
    g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), drag);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), drag);
    gtk_widget_add_controller(drag->list, GTK_EVENT_CONTROLLER(target));
}
