#include "app/point-table.h"

#include <glib/gi18n.h>

#include "app/clipboard.h"
#include "app/editable.h"
#include "app/sheet-picture.h"
#include "geom/number.h"

#define ROOMY_WINDOW 1600
#define ROWS_PER_NOTCH 3
#define EDITED_DIGITS 12
#define ENTRY_PADDING 16

struct _BtPointTablePanel {
    BtPanel parent;
    GtkLabel *subject;
    GtkWidget *placeholder, *cells, *area, *scrollbar, *entry, *help;
    GtkAdjustment *top; /* in rows */
    BtPointSheet sheet;
    bool typing;   /* the entry is open on the cursor's cell */
    bool borrowed; /* the side bar's room */
};

G_DEFINE_FINAL_TYPE(BtPointTablePanel, bt_point_table_panel, BT_TYPE_PANEL)

static BtSheetView view_of(BtPointTablePanel *self)
{
    return (BtSheetView){self->area, &self->sheet, gtk_adjustment_get_value(self->top)};
}

static void redraw(BtPointTablePanel *self)
{
    gtk_widget_queue_draw(self->area);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, gpointer panel)
{
    BtSheetView view = view_of(panel);
    if (bt_sheet_result(view.sheet))
        bt_sheet_paint(&view, cr);
}

static void fit_scrolling(BtPointTablePanel *self)
{
    const BtResult *result = bt_sheet_result(&self->sheet);
    double page = MAX(1, (double)gtk_widget_get_height(self->area) / BT_SHEET_ROW_HEIGHT - 1);
    double count = result ? result->handles->count : 0;
    gtk_adjustment_configure(self->top, gtk_adjustment_get_value(self->top), 0, MAX(count, page), 1, page,
                             page);
    gtk_widget_set_child_visible(self->scrollbar, count > page);
}

static void show_cursor(BtPointTablePanel *self)
{
    gtk_adjustment_clamp_page(self->top, self->sheet.row, self->sheet.row + 1);
    redraw(self);
}

static BtNumberText cell_text(BtPointTablePanel *self)
{
    const BtPointSheet *sheet = &self->sheet;
    return bt_number_rounded(bt_sheet_value(bt_sheet_result(sheet), sheet->row, sheet->column),
                             EDITED_DIGITS);
}

static void go(BtPointTablePanel *self, int row, int column, BtRowChoice choice)
{
    bt_sheet_go(&self->sheet, row, column, choice);
    show_cursor(self);
    /* Translators: read aloud for a cell of the table, as in "Point 3, X: 12.5". */
    g_autofree char *cell =
        g_strdup_printf(_("Point %d, %s: %s"), self->sheet.row,
                        _(bt_column_choices[self->sheet.column].label), cell_text(self).text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, cell, -1);
}

/* With NULL it starts from the cell's own number. */
static void open_entry(BtPointTablePanel *self, const char *text)
{
    show_cursor(self);
    bt_editable_set_text(GTK_EDITABLE(self->entry), text ? text : cell_text(self).text);
    gtk_widget_remove_css_class(self->entry, "error");
    gtk_widget_set_visible(self->entry, TRUE);
    gtk_widget_grab_focus(self->entry);
    gtk_editable_select_region(GTK_EDITABLE(self->entry), text ? -1 : 0, -1);
    self->typing = true;
}

static void close_entry(BtPointTablePanel *self, bool refocus)
{
    self->typing = false;
    if (refocus)
        gtk_widget_grab_focus(self->area);
    gtk_widget_set_visible(self->entry, FALSE);
}

/* A number that was only looked at keeps the digits that the entry does not show. */
static bool accept_entry(BtPointTablePanel *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    self->typing = false;
    self->typing = !g_str_equal(text, cell_text(self).text) && !bt_sheet_enter(&self->sheet, text);
    if (self->typing)
        gtk_widget_add_css_class(self->entry, "error");
    return !self->typing;
}

static void accept_and_go(BtPointTablePanel *self, int down, int right)
{
    if (!accept_entry(self))
        return;
    close_entry(self, true);
    go(self, self->sheet.row + down, (int)self->sheet.column + right, BT_ROWS_REPLACE);
}

static void on_entered(BtPointTablePanel *self)
{
    accept_and_go(self, 1, 0);
}

static gboolean on_entry_key(BtPointTablePanel *self, guint key)
{
    if (key == GDK_KEY_Escape)
        close_entry(self, true);
    else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        accept_and_go(self, 0, key == GDK_KEY_Tab ? 1 : -1);
    else if (key == GDK_KEY_Down || key == GDK_KEY_Up)
        accept_and_go(self, key == GDK_KEY_Down ? 1 : -1, 0);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void on_entry_left(BtPointTablePanel *self)
{
    /* When it is the window that loses the focus, the user has not finished with the cell. */
    GtkRoot *root = gtk_widget_get_root(self->entry);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (!self->typing || (focus && gtk_widget_is_ancestor(focus, self->entry)))
        return;
    accept_entry(self);
    close_entry(self, false);
}

static gboolean on_place_child(BtPointTablePanel *self, GtkWidget *child, GdkRectangle *box)
{
    BtSheetView view = view_of(self);
    if (child != self->entry || !bt_sheet_result(&self->sheet))
        return FALSE;
    /* It grows to the left when the text is longer than the cell. */
    g_autoptr(PangoLayout) text =
        gtk_widget_create_pango_layout(child, gtk_editable_get_text(GTK_EDITABLE(child)));
    int needed;
    pango_layout_get_pixel_size(text, &needed, NULL);
    GdkRectangle cell = bt_sheet_cell_box(&view, self->sheet.row, self->sheet.column);
    int extra = CLAMP(needed + ENTRY_PADDING - cell.width, 0, cell.x);
    *box = (GdkRectangle){cell.x - extra, cell.y, cell.width + extra, cell.height};
    return TRUE;
}

static void on_scrolled(BtPointTablePanel *self)
{
    if (self->typing)
        gtk_widget_grab_focus(self->area);
    redraw(self);
}

static gboolean on_scroll(BtPointTablePanel *self, G_GNUC_UNUSED double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    bool in_pixels = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;
    gtk_adjustment_set_value(self->top, gtk_adjustment_get_value(self->top) +
                                            dy * (in_pixels ? 1.0 / BT_SHEET_ROW_HEIGHT : ROWS_PER_NOTCH));
    return GDK_EVENT_STOP;
}

static void go_to_pixel(BtPointTablePanel *self, BtVec2 pixel, BtRowChoice choice)
{
    BtSheetView view = view_of(self);
    int row, column;
    bt_sheet_cell_at(&view, pixel, &row, &column);
    go(self, row, column, choice);
}

static void on_press(BtPointTablePanel *self, double x, double y, GtkEventController *gesture)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(gesture);
    gtk_widget_grab_focus(self->area);
    if (y < BT_SHEET_ROW_HEIGHT) {
        go_to_pixel(self, bt_vec2(x, BT_SHEET_ROW_HEIGHT), BT_ROWS_REPLACE);
        bt_sheet_select_all(&self->sheet);
    } else if (state & GDK_CONTROL_MASK) {
        go_to_pixel(self, bt_vec2(x, y), BT_ROWS_TOGGLE);
    } else {
        go_to_pixel(self, bt_vec2(x, y), state & GDK_SHIFT_MASK ? BT_ROWS_EXTEND : BT_ROWS_REPLACE);
    }
}

static void on_drag(BtPointTablePanel *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x, y;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    if (bt_sheet_result(&self->sheet) && y >= BT_SHEET_ROW_HEIGHT &&
        !(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & GDK_CONTROL_MASK))
        go_to_pixel(self, bt_vec2(x + dx, y + dy), BT_ROWS_EXTEND);
}

static void on_click(BtPointTablePanel *self, int clicks, G_GNUC_UNUSED double x, double y)
{
    if (clicks == 2 && y >= BT_SHEET_ROW_HEIGHT && bt_sheet_result(&self->sheet))
        open_entry(self, NULL);
}

static bool move_by_key(BtPointTablePanel *self, guint key, BtRowChoice choice)
{
    int page = (int)gtk_adjustment_get_page_size(self->top),
        all = bt_sheet_result(&self->sheet)->handles->count;
    const struct {
        guint key;
        int down, right;
    } moves[] = {{GDK_KEY_Up, -1},      {GDK_KEY_Down, 1},        {GDK_KEY_Left, 0, -1},
                 {GDK_KEY_Right, 0, 1}, {GDK_KEY_Page_Up, -page}, {GDK_KEY_Page_Down, page},
                 {GDK_KEY_Home, -all},  {GDK_KEY_End, all}};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (moves[i].key == key) {
            go(self, self->sheet.row + moves[i].down, (int)self->sheet.column + moves[i].right, choice);
            return true;
        }
    }
    return false;
}

static gboolean on_key(BtPointTablePanel *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
    if (!bt_sheet_result(&self->sheet) || (state & GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (move_by_key(self, key, state & GDK_SHIFT_MASK ? BT_ROWS_EXTEND : BT_ROWS_REPLACE))
        return GDK_EVENT_STOP;
    char typed[8] = {0};
    g_unichar_to_utf8(gdk_keyval_to_unicode(key), typed);
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2)
        open_entry(self, NULL);
    else if (g_unichar_isgraph(gdk_keyval_to_unicode(key)) && !(state & GDK_CONTROL_MASK))
        open_entry(self, typed);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void paste_rows(GtkWidget *widget, const char *text)
{
    if (bt_sheet_result(&BT_POINT_TABLE_PANEL(widget)->sheet))
        bt_sheet_paste(&BT_POINT_TABLE_PANEL(widget)->sheet, text, false);
}

static void paste_all(GtkWidget *widget, const char *text)
{
    if (bt_sheet_result(&BT_POINT_TABLE_PANEL(widget)->sheet))
        bt_sheet_paste(&BT_POINT_TABLE_PANEL(widget)->sheet, text, true);
}

static const struct {
    const char *action;
    guint key;
    GdkModifierType modifiers;
} commands[] = {
    {"sheet.copy", GDK_KEY_c, GDK_CONTROL_MASK},
    {"sheet.select-all", GDK_KEY_a, GDK_CONTROL_MASK},
    {"sheet.paste", GDK_KEY_v, GDK_CONTROL_MASK},
    {"sheet.replace", GDK_KEY_v, GDK_CONTROL_MASK | GDK_SHIFT_MASK},
};

static void activate(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *target)
{
    BtPointTablePanel *self = BT_POINT_TABLE_PANEL(widget);
    if (g_str_equal(action, "sheet.copy"))
        bt_clipboard_put(widget, bt_sheet_copy(&self->sheet));
    else if (g_str_equal(action, "sheet.select-all"))
        bt_sheet_select_all(&self->sheet);
    else
        bt_clipboard_get(widget, g_str_equal(action, "sheet.paste") ? paste_rows : paste_all);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtPointTablePanel *self = BT_POINT_TABLE_PANEL(panel);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)) ||
        !(change & (BT_CHANGED_SCENE | BT_CHANGED_SELECTION | BT_CHANGED_WINDOW)))
        return;
    if (self->typing && (change & (BT_CHANGED_SCENE | BT_CHANGED_SELECTION)))
        close_entry(self, true);
    const BtResult *result = bt_sheet_result(&self->sheet);
    g_autofree char *subject =
        result ? g_strdup_printf("%s · %d", result->object->id, result->handles->count) : g_strdup("");
    if (!g_str_equal(subject, gtk_label_get_text(self->subject)))
        gtk_label_set_text(self->subject, subject);
    gtk_widget_set_visible(self->placeholder, !result);
    gtk_widget_set_visible(self->cells, result != NULL);
    gtk_widget_set_visible(self->help, result != NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), commands[i].action, result != NULL);
    fit_scrolling(self);
    if (bt_sheet_follow(&self->sheet))
        show_cursor(self);
    redraw(self);
}

void bt_point_table_panel_toggle(BtPointTablePanel *self, GtkWidget *side_bar)
{
    GtkWidget *widget = GTK_WIDGET(self);
    bool opens = !gtk_widget_get_visible(widget);
    if (self->typing)
        gtk_widget_grab_focus(self->area);
    if (opens)
        self->borrowed = gtk_widget_get_visible(side_bar) &&
                         gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(widget))) < ROOMY_WINDOW;
    if (self->borrowed)
        gtk_widget_set_visible(side_bar, !opens);
    gtk_widget_set_visible(widget, opens);
    changed(BT_PANEL(self), BT_CHANGED_ALL);
    if (opens && bt_sheet_result(&self->sheet))
        gtk_widget_grab_focus(self->area);
}

static void attached(BtPanel *panel)
{
    BT_POINT_TABLE_PANEL(panel)->sheet.editor = bt_panel_editor(panel);
}

static void bt_point_table_panel_class_init(BtPointTablePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->attached = attached;
    BT_PANEL_CLASS(class)->changed = changed;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        gtk_widget_class_install_action(widget_class, commands[i].action, NULL, activate);
        gtk_widget_class_add_binding_action(widget_class, commands[i].key, commands[i].modifiers,
                                            commands[i].action, NULL);
    }
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/point-table.ui");
    gtk_widget_class_bind_template_child(widget_class, BtPointTablePanel, subject);
    gtk_widget_class_bind_template_child(widget_class, BtPointTablePanel, placeholder);
    gtk_widget_class_bind_template_child(widget_class, BtPointTablePanel, cells);
    gtk_widget_class_bind_template_child(widget_class, BtPointTablePanel, area);
    gtk_widget_class_bind_template_child(widget_class, BtPointTablePanel, scrollbar);
    gtk_widget_class_bind_template_child(widget_class, BtPointTablePanel, entry);
    gtk_widget_class_bind_template_child(widget_class, BtPointTablePanel, help);
    gtk_widget_class_bind_template_child(widget_class, BtPointTablePanel, top);
    gtk_widget_class_bind_template_callback(widget_class, on_place_child);
    gtk_widget_class_bind_template_callback(widget_class, fit_scrolling);
    gtk_widget_class_bind_template_callback(widget_class, on_press);
    gtk_widget_class_bind_template_callback(widget_class, on_drag);
    gtk_widget_class_bind_template_callback(widget_class, on_click);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, redraw);
    gtk_widget_class_bind_template_callback(widget_class, on_scrolled);
    gtk_widget_class_bind_template_callback(widget_class, gtk_widget_queue_allocate);
    gtk_widget_class_bind_template_callback(widget_class, on_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_key);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_left);
}

static void bt_point_table_panel_init(BtPointTablePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
}
