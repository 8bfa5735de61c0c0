/* Which of the window's panes show. */
#include "app/window-private.h"

static bool is_in_layout(const BtMainWindow *self, BtPane pane)
{
    bool is_quarter = pane >= BT_PANE_TOP;
    return pane == BT_PANE_VIEWPORT || is_quarter == self->four_panes;
}

/* With one child hidden, a GtkPaned still takes the presses where its handle used to be. */
static void update_handle(GtkPaned *paned)
{
    bool divides = gtk_widget_get_visible(gtk_paned_get_start_child(paned)) &&
                   gtk_widget_get_visible(gtk_paned_get_end_child(paned));
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(paned));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE(controller))
            gtk_event_controller_set_propagation_phase(controller,
                                                       divides ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}

/* A box or a divider with nothing left to show would still take room. */
static void hide_empty_holders(GtkWidget *widget)
{
    if (!GTK_IS_PANED(widget) && G_OBJECT_TYPE(widget) != GTK_TYPE_BOX)
        return;
    bool shows_any = false;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        hide_empty_holders(child);
        shows_any |= (GTK_IS_PANED(child) || GTK_IS_BOX(child)) && gtk_widget_get_visible(child);
    }
    gtk_widget_set_visible(widget, shows_any);
    if (GTK_IS_PANED(widget))
        update_handle(GTK_PANED(widget));
}

/* Only those with a bit in `only`, or with 0 all of the layout's. `pane` gets the focus. */
static void show_panes(BtMainWindow *self, BtPane pane, unsigned only)
{
    bool alone = only != 0;
    for (BtPane each = 0; each < BT_N_PANES; each++)
        gtk_widget_set_visible(self->panes[each], alone ? (only >> each & 1) != 0 : is_in_layout(self, each));
    hide_empty_holders(GTK_WIDGET(self->columns));
    (alone ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->pages), "one-pane");
    bt_editor_leave(self->editor);
    gtk_widget_grab_focus(self->panes[pane]);
    self->editor->pointer.pane = pane;
}

void bt_main_window_set_four_panes(BtMainWindow *self, bool four_panes)
{
    self->four_panes = four_panes;
    /* Equal quarters give the three canvases one scale. */
    int width = gtk_widget_get_width(GTK_WIDGET(self->columns)),
        height = gtk_widget_get_height(GTK_WIDGET(self->columns));
    gtk_paned_set_position(self->columns, four_panes ? width / 2 : -1);
    gtk_paned_set_position(GTK_PANED(gtk_paned_get_start_child(self->columns)), four_panes ? height / 2 : -1);
    gtk_paned_set_position(GTK_PANED(gtk_paned_get_end_child(self->columns)), four_panes ? height / 2 : -1);
    show_panes(self, four_panes ? BT_PANE_FRONT : BT_PANE_CANVAS, 0);
    bt_main_window_update_actions(self);
}

void bt_main_window_toggle_maximized(BtMainWindow *self, BtPane pane)
{
    if (is_in_layout(self, pane))
        show_panes(self, pane,
                   gtk_widget_has_css_class(GTK_WIDGET(self->pages), "one-pane") ? 0 : 1U << pane);
}

void bt_main_window_show_only(BtMainWindow *self, const BtPane *panes, int count)
{
    unsigned only = 0;
    for (int i = 0; i < count; i++)
        only |= 1U << panes[i];
    if (self->four_panes)
        bt_main_window_set_four_panes(self, false);
    show_panes(self, panes[0], only);
}

BtPane bt_main_window_canvas(BtMainWindow *self)
{
    BtPane last = self->editor->pointer.pane;
    if (bt_pane_is_canvas(last) && is_in_layout(self, last))
        return last;
    return self->four_panes ? BT_PANE_FRONT : BT_PANE_CANVAS;
}

BtVec2 bt_main_window_pane_size(BtMainWindow *self, BtPane pane)
{
    if (bt_pane_is_canvas(pane))
        return bt_canvas_size(BT_CANVAS(self->panes[pane]));
    return pane == BT_PANE_VIEWPORT ? bt_viewport_size(BT_VIEWPORT(self->panes[pane]))
                                    : bt_render_pane_size(BT_RENDER_PANE(self->panes[pane]));
}
