/* Which of the window's panes show. */
#include "app/window-private.h"

static bool is_in_layout(const BtMainWindow *self, BtPane pane)
{
    bool is_quarter = pane >= BT_PANE_TOP;
    return pane == BT_PANE_VIEWPORT || is_quarter == self->four_panes;
}

static bool divides(GtkPaned *paned)
{
    return gtk_widget_get_visible(gtk_paned_get_start_child(paned)) &&
           gtk_widget_get_visible(gtk_paned_get_end_child(paned));
}

/* With one child hidden, a GtkPaned still takes the presses where its handle used to be. */
static void update_handle(GtkPaned *paned)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(paned));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE(controller))
            gtk_event_controller_set_propagation_phase(controller,
                                                       divides(paned) ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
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

static GtkPaned *divider(BtMainWindow *self, int index)
{
    return index == 0
               ? self->columns
               : GTK_PANED((index == 1 ? gtk_paned_get_start_child : gtk_paned_get_end_child)(self->columns));
}

/* A column may be hidden, but is always as high as the pair. */
static int room_of(BtMainWindow *self, int index)
{
    return (index == 0 ? gtk_widget_get_width : gtk_widget_get_height)(GTK_WIDGET(self->columns));
}

static void place_awaited(BtMainWindow *self)
{
    for (int i = 0; i < BT_N_DIVIDERS; i++) {
        double share = self->awaited_shares[i];
        if (share > 0 && room_of(self, i) > 0) {
            self->awaited_shares[i] = 0;
            gtk_paned_set_position(divider(self, i), (int)lround(share * room_of(self, i)));
        }
    }
}

void bt_main_window_place_dividers(BtMainWindow *self, const double shares[BT_N_DIVIDERS])
{
    for (int i = 0; i < BT_N_DIVIDERS; i++) {
        self->awaited_shares[i] = fmin(shares[i], 1);
        gtk_paned_set_position(divider(self, i), -1);
    }
    g_signal_handlers_disconnect_by_func(self->columns, place_awaited, self);
    if (room_of(self, 0) > 0)
        place_awaited(self);
    else
        g_signal_connect_swapped(self->columns, "notify::max-position", G_CALLBACK(place_awaited), self);
}

void bt_main_window_read_dividers(BtMainWindow *self, double shares[BT_N_DIVIDERS])
{
    for (int i = 0; i < BT_N_DIVIDERS; i++) {
        gboolean is_set;
        g_object_get(divider(self, i), "position-set", &is_set, NULL);
        if (divides(divider(self, i)) && room_of(self, i) > 0)
            shares[i] = is_set ? (double)gtk_paned_get_position(divider(self, i)) / room_of(self, i) : 0;
    }
}

void bt_main_window_set_four_panes(BtMainWindow *self, bool four_panes)
{
    self->four_panes = four_panes;
    /* Equal quarters give the three canvases one scale. */
    double share = four_panes ? 0.5 : 0;
    bt_main_window_place_dividers(self, (const double[]){share, share, share});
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
