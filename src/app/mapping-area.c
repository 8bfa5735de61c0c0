#include "app/mapping-area.h"

#include "app/drafter.h"
#include "app/pane.h"
#include "paint/cairo-easel.h"

#define ZOOM_PER_NOTCH 1.2
#define TOUCHPAD_PIXELS_PER_NOTCH 24.0
#define CLICK_SLACK 3.0

struct _BtMappingArea {
    GtkDrawingArea parent;
    BtBoard *board;
    BtBoardSide side;
    BtVec2 pixel;
    struct {
        bool is_on, pans, has_moved;
        BtVec2 from;
        BtRect rect; /* as it was at the press, in the side's own coordinates */
    } drag;
    BtDrafter *drafter;
    cairo_surface_t *backdrop; /* its drawing, under the marks */
};

G_DEFINE_FINAL_TYPE(BtMappingArea, bt_mapping_area, GTK_TYPE_DRAWING_AREA)

static BtEasel easel_of(BtMappingArea *self)
{
    return bt_easel_new(self->side, &self->board->sheet, self->board->overview,
                        bt_pane_size(GTK_WIDGET(self)));
}

static void drop_backdrop(BtMappingArea *self)
{
    g_clear_pointer(&self->backdrop, cairo_surface_destroy);
}

static void update_backdrop(BtMappingArea *self, const BtEasel *easel, int width, int height)
{
    BtSheet sheet = bt_easel_sheet(easel, &self->board->sheet);
    if (!bt_drafter_update(self->drafter, self->board->editor, &sheet, bt_pane_theme()) && self->backdrop)
        return;

    drop_backdrop(self);
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    self->backdrop = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width * scale, height * scale);
    cairo_surface_set_device_scale(self->backdrop, scale, scale);
    cairo_t *cr = cairo_create(self->backdrop);
    bt_cairo_paint_easel(cr, easel, bt_drafter_drawing(self->drafter), bt_pane_theme());
    cairo_destroy(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, G_GNUC_UNUSED gpointer data)
{
    BtMappingArea *self = BT_MAPPING_AREA(area);
    const BtBoard *board = self->board;
    BtEasel easel = easel_of(self);
    update_backdrop(self, &easel, width, height);
    cairo_set_source_surface(cr, self->backdrop, 0, 0);
    cairo_paint(cr);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    bt_cairo_paint_easel_marks(cr, layout, &easel, &board->sheet, board->has_pointer ? &board->pointer : NULL,
                               bt_pane_theme());
}

static void point_at(BtMappingArea *self, BtVec2 pixel)
{
    BtEasel easel = easel_of(self);
    BtMapping mapping = bt_sheet_mapping(&self->board->sheet);
    BtVec2 place = bt_easel_from_pixel(&easel, pixel);
    self->pixel = pixel;
    self->board->pointer = self->side == BT_SIDE_PAGE ? place : bt_mapping_to_device(&mapping, place);
    self->board->has_pointer = true;
    g_signal_emit_by_name(self, "pointed");
}

static BtRectGrip grip_at(BtMappingArea *self, BtVec2 pixel)
{
    BtEasel easel = easel_of(self);
    return bt_rect_grip(bt_easel_to_pixels(&easel, bt_easel_rect(&easel, &self->board->sheet)), pixel);
}

static void on_motion(BtMappingArea *self, double x, double y)
{
    static const char *const cursors[3][3] = {{"nw-resize", "n-resize", "ne-resize"},
                                              {"w-resize", "move", "e-resize"},
                                              {"sw-resize", "s-resize", "se-resize"}};
    if (self->drag.is_on || (self->board->has_pointer && x == self->pixel.x && y == self->pixel.y))
        return;
    BtRectGrip grip = grip_at(self, bt_vec2(x, y));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    grip.is_new ? "crosshair" : cursors[grip.y + 1][grip.x + 1]);
    point_at(self, bt_vec2(x, y));
}

static void on_leave(BtMappingArea *self)
{
    self->board->has_pointer = false;
    g_signal_emit_by_name(self, "pointed");
}

static void on_drag_begin(BtMappingArea *self, double x, double y, GtkGestureSingle *gesture)
{
    BtEasel easel = easel_of(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->drag.is_on = true;
    self->drag.has_moved = false;
    self->drag.pans = gtk_gesture_single_get_current_button(gesture) != GDK_BUTTON_PRIMARY;
    self->drag.from = self->pixel = bt_vec2(x, y);
    self->drag.rect = bt_easel_rect(&easel, &self->board->sheet);
}

static void drag_rect(BtMappingArea *self, BtVec2 pixel)
{
    BtEasel easel = easel_of(self);
    BtBoard *board = self->board;
    BtRect rect = bt_easel_drag(&easel, &board->sheet, self->drag.rect, self->drag.from, pixel);
    /* A rectangle that is refused stays as it last was. */
    if (self->side == BT_SIDE_PAGE)
        bt_board_set_viewport(board, rect, NULL);
    else
        bt_board_set_window(board, bt_rect_window(rect), NULL);
}

static void move_overview(BtMappingArea *self, BtVec2 by, double factor)
{
    if (self->side == BT_SIDE_PAGE)
        return;
    BtEasel easel = easel_of(self);
    BtRect area = easel.mapping.viewport;
    BtVec2 low = bt_vec2_lerp(self->pixel, bt_vec2_sub(area.min, by), 1 / factor);
    BtVec2 high = bt_vec2_lerp(self->pixel, bt_vec2_sub(area.max, by), 1 / factor);
    BtWindow moved =
        bt_rect_window(bt_rect_between(bt_easel_from_pixel(&easel, low), bt_easel_from_pixel(&easel, high)));
    if (bt_window_check(&moved, NULL))
        self->board->overview = moved;
}

static void on_drag_update(BtMappingArea *self, double dx, double dy)
{
    self->drag.has_moved |= hypot(dx, dy) > CLICK_SLACK;
    if (!self->drag.has_moved)
        return;
    BtVec2 pixel = bt_vec2_add(self->drag.from, bt_vec2(dx, dy));
    if (self->drag.pans)
        move_overview(self, bt_vec2_sub(pixel, self->pixel), 1);
    else
        drag_rect(self, pixel);
    point_at(self, pixel);
    g_signal_emit_by_name(self, "edited");
}

static void on_drag_end(BtMappingArea *self)
{
    self->drag.is_on = false;
}

static gboolean on_scroll(BtMappingArea *self, G_GNUC_UNUSED double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    bool in_pixels = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;
    if (!self->drag.is_on) {
        move_overview(self, bt_vec2(0, 0),
                      pow(ZOOM_PER_NOTCH, in_pixels ? -dy / TOUCHPAD_PIXELS_PER_NOTCH : -dy));
        point_at(self, self->pixel);
    }
    return GDK_EVENT_STOP;
}

void bt_mapping_area_attach(BtMappingArea *self, BtBoard *board, BtBoardSide side)
{
    self->board = board;
    self->side = side;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

static void finalize(GObject *object)
{
    drop_backdrop(BT_MAPPING_AREA(object));
    g_object_unref(BT_MAPPING_AREA(object)->drafter);
    G_OBJECT_CLASS(bt_mapping_area_parent_class)->finalize(object);
}

static void bt_mapping_area_class_init(BtMappingAreaClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("pointed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bt_mapping_area_init(BtMappingArea *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    self->drafter = bt_drafter_new();
    g_signal_connect_swapped(self->drafter, "drawn", G_CALLBACK(gtk_widget_queue_draw), self);
    g_signal_connect(self, "resize", G_CALLBACK(drop_backdrop), NULL);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);
}
