#include "app/canvas.h"

#include <glib/gi18n.h>

#include "app/pane.h"
#include "paint/cairo-ruler.h"
#include "tools/depict.h"
#include "view/grid.h"

struct _BtCanvas {
    BtPanel parent;
    GtkWidget *area, *top_ruler, *left_ruler;
    GtkMenuButton *plane_button;
    /* The grid and the wires. GTK would replay a recording of them whenever the overlay changes. */
    cairo_surface_t *backdrop;
};

G_DEFINE_FINAL_TYPE(BtCanvas, bt_canvas, BT_TYPE_PANEL)

BtVec2 bt_canvas_size(BtCanvas *self)
{
    return bt_pane_size(self->area);
}

static BtProjection projection_of(BtCanvas *self)
{
    return bt_editor_projection(bt_panel_editor(BT_PANEL(self)), BT_PANE_CANVAS, bt_canvas_size(self));
}

static cairo_surface_t *paint_backdrop(BtCanvas *self, const BtProjection *projection)
{
    const BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    int scale = gtk_widget_get_scale_factor(self->area);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)projection->width * scale,
                                                          (int)projection->height * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    g_auto(BtCairoPainter) painter = bt_pane_painter(self->area, cr, projection);
    bt_cairo_set_color(cr, painter.theme->paper);
    cairo_paint(cr);

    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_grid_add_canvas(list, projection, editor->views.plane);
    bt_depict_wires(editor, projection, list);
    bt_cairo_paint(&painter, list);
    bt_cairo_paint_compass(&painter);
    cairo_destroy(cr);
    return surface;
}

static void draw_area(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                      G_GNUC_UNUSED int height, gpointer canvas)
{
    BtCanvas *self = canvas;
    BtProjection projection = projection_of(self);
    if (!self->backdrop)
        self->backdrop = paint_backdrop(self, &projection);
    cairo_set_source_surface(cr, self->backdrop, 0, 0);
    cairo_paint(cr);
    g_auto(BtCairoPainter) painter = bt_pane_painter(self->area, cr, &projection);
    bt_pane_paint_overlay(&painter, bt_panel_editor(BT_PANEL(self)), BT_PANE_CANVAS);
}

static void draw_ruler(GtkDrawingArea *ruler, cairo_t *cr, int width, int height, gpointer canvas)
{
    BtCanvas *self = canvas;
    const BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    bool upright = GTK_WIDGET(ruler) == self->left_ruler;
    BtProjection projection = projection_of(self);
    g_auto(BtCairoPainter) painter = bt_pane_painter(GTK_WIDGET(ruler), cr, &projection);
    bt_cairo_paint_ruler(&painter, upright, upright ? width : height);
    if (editor->has_pointer && editor->pointer.pane == BT_PANE_CANVAS) {
        if (upright)
            cairo_rectangle(cr, 0, floor(editor->pointer.pixel.y), width, 1);
        else
            cairo_rectangle(cr, floor(editor->pointer.pixel.x), 0, 1, height);
        bt_cairo_set_color(cr, painter.theme->pens[BT_STYLE_GUIDE].color);
        cairo_fill(cr);
    }
}

static void queue_rulers(BtCanvas *self)
{
    gtk_widget_queue_draw(self->top_ruler);
    gtk_widget_queue_draw(self->left_ruler);
}

static void repaint(BtCanvas *self)
{
    g_clear_pointer(&self->backdrop, cairo_surface_destroy);
    gtk_widget_queue_draw(self->area);
}

static void on_resize(BtCanvas *self)
{
    repaint(self);
    queue_rulers(self);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtCanvas *self = BT_CANVAS(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    if (change & (BT_CHANGED_SCENE | BT_CHANGED_SELECTION | BT_CHANGED_WINDOW))
        repaint(self);
    if (change & BT_CHANGED_WINDOW)
        gtk_menu_button_set_label(self->plane_button, _(bt_plane_choices[editor->views.plane].label));
    if (change & (BT_CHANGED_WINDOW | BT_CHANGED_POINTER))
        queue_rulers(self);
    if (change & BT_CHANGED_OVERLAY) {
        bt_pane_show_cursor(self->area, editor);
        gtk_widget_queue_draw(self->area);
    }
}

static void attached(BtPanel *panel)
{
    BtCanvas *self = BT_CANVAS(panel);
    bt_pane_take_input(self->area, bt_panel_editor(panel), BT_PANE_CANVAS);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw_area, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->top_ruler), draw_ruler, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->left_ruler), draw_ruler, self, NULL);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(BT_CANVAS(widget)->area);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&BT_CANVAS(object)->backdrop, cairo_surface_destroy);
    G_OBJECT_CLASS(bt_canvas_parent_class)->finalize(object);
}

static void bt_canvas_class_init(BtCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    BT_PANEL_CLASS(class)->attached = attached;
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/canvas.ui");
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, area);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, top_ruler);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, left_ruler);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, plane_button);
    gtk_widget_class_bind_template_callback(widget_class, on_resize);
}

static void bt_canvas_init(BtCanvas *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
