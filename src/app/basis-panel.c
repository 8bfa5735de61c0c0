#include "app/basis-panel.h"

#include "app/pane.h"
#include "explain/basis-plot.h"
#include "paint/cairo-drawing.h"
#include "tools/explaining.h"
#include "tools/knot-strip.h"

#include <glib/gi18n.h>

/* In pixels. The height includes the knot strip, so that the panes stand still when that comes and goes. */
#define HEIGHT 150
#define NAMES_ROOM 22
#define SIDE_ROOM 30

struct _BtBasisPanel {
    BtPanel parent;
    GtkWidget *area, *panes;
    BtKnotPanel *strip;
    BtDirection dragged;
    double pressed_x;
};

G_DEFINE_FINAL_TYPE(BtBasisPanel, bt_basis_panel, BT_TYPE_PANEL)

/* NULL if there is none. */
static const BtBasisView *view_of(BtBasisPanel *self, BtDirection direction)
{
    const BtLesson *lesson = bt_panel_editor(BT_PANEL(self))->lesson;
    return lesson && lesson->bases[direction].curve ? &lesson->bases[direction] : NULL;
}

static bool has_strip(BtBasisPanel *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->strip));
}

static BtRect rect_of(BtBasisPanel *self, BtDirection direction)
{
    BtVec2 size = bt_pane_size(self->area);
    graphene_rect_t line;
    if (has_strip(self) &&
        gtk_widget_compute_bounds(bt_knot_panel_line(self->strip, direction), self->area, &line))
        return (BtRect){{line.origin.x + BT_KNOT_MARGIN, NAMES_ROOM},
                        {line.origin.x + line.size.width - BT_KNOT_MARGIN, size.y - 5}};
    double width = view_of(self, BT_V) ? size.x / 2 : size.x;
    return (BtRect){{direction * width + SIDE_ROOM, NAMES_ROOM},
                    {(direction + 1) * width - SIDE_ROOM, size.y - NAMES_ROOM}};
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer panel)
{
    BtBasisPanel *self = panel;
    g_autoptr(BtSigns) signs = bt_signs_new();
    for (BtDirection direction = BT_U; direction <= BT_V; direction++)
        if (view_of(self, direction))
            bt_basis_plot(signs, view_of(self, direction), rect_of(self, direction), 1, !has_strip(self));
    BtVec3 middle = {width / 2.0, height / 2.0, 0};
    if (!view_of(self, BT_U))
        bt_signs_add_tag(signs, BT_HUE_INK, middle, middle,
                         _("Select a curve or a surface to see its basis functions"));
    BtProjection projection = bt_flat_projection(bt_vec2(width, height));
    bt_cairo_set_color(cr, bt_pane_theme()->paper);
    cairo_paint(cr);
    bt_cairo_paint_signs(cr, &projection, signs, bt_pane_theme());
}

static void on_drag(BtBasisPanel *self, double dx)
{
    const BtBasisView *view = view_of(self, self->dragged);
    if (!view)
        return;
    BtRect rect = rect_of(self, self->dragged);
    BtInterval domain = bt_basis_domain(&view->curve->basis);
    double at = bt_interval_at(domain, (self->pressed_x + dx - rect.min.x) / bt_rect_size(rect).x);
    at = bt_round_to_power(at, floor(log10(bt_interval_width(domain))) - 3);
    bt_editor_set_explain_number(bt_panel_editor(BT_PANEL(self)), BT_EXPLAIN_U + self->dragged,
                                 CLAMP(at, domain.min, domain.max));
}

static void on_press(BtBasisPanel *self, double x)
{
    self->dragged =
        view_of(self, BT_V) && x > (rect_of(self, BT_U).max.x + rect_of(self, BT_V).min.x) / 2 ? BT_V : BT_U;
    self->pressed_x = x;
    on_drag(self, 0);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtBasisPanel *self = BT_BASIS_PANEL(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    if (!self->strip || !(change & ~BT_CHANGED_POINTER))
        return;
    bool shown = bt_editor_topic(editor) == BT_TOPIC_SPLINES &&
                 bt_explain_get(&editor->views.explain, BT_EXPLAIN_BASIS);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    gtk_widget_set_margin_bottom(self->panes, shown ? HEIGHT : 0);
    if (!shown)
        return;
    int strip_height;
    gtk_widget_measure(GTK_WIDGET(self->strip), GTK_ORIENTATION_VERTICAL, -1, &strip_height, NULL, NULL,
                       NULL);
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, HEIGHT - strip_height);
    if (change & (BT_CHANGED_LESSON | BT_CHANGED_WINDOW))
        gtk_widget_queue_draw(self->area);
}

void bt_basis_panel_stand_on(BtBasisPanel *self, BtKnotPanel *strip, GtkWidget *panes)
{
    self->strip = strip;
    self->panes = panes;
}

static void bt_basis_panel_class_init(BtBasisPanelClass *class)
{
    BT_PANEL_CLASS(class)->changed = changed;
}

static void bt_basis_panel_init(BtBasisPanel *self)
{
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "hexpand",
                              TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    bt_widget_describe(self->area, _("Basis Plot"), NULL);
    gtk_widget_set_cursor_from_name(self->area, "col-resize");
    gtk_widget_add_css_class(GTK_WIDGET(self), "basis-plot");
    gtk_box_append(GTK_BOX(self), self->area);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
}
