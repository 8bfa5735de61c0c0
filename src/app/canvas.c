#include "app/canvas.h"

#include <glib/gi18n.h>

#include "app/pane.h"
#include "app/readout.h"
#include "app/view-menu.h"
#include "paint/cairo-ruler.h"
#include "tools/depict.h"
#include "tools/explaining.h"
#include "tools/view-commands.h"
#include "view/grid.h"

struct _BtCanvas {
    BtPanel parent;
    GtkWidget *area, *top_ruler, *left_ruler;
    GtkMenuButton *plane_button, *views_button;
    GtkActionable *frame_button, *maximize_button;
    BtReadout *readout;
    GSimpleAction *plane_action;
    BtPane pane;
    bool shows_coordinates;
    /* The grid and the wires. GTK would replay a recording of them whenever the overlay changes. */
    cairo_surface_t *backdrop;
    BtView backdrop_view;
    const BtTheme *backdrop_theme;
    bool backdrop_has_lesson;
};

G_DEFINE_FINAL_TYPE(BtCanvas, bt_canvas, BT_TYPE_PANEL)

BtVec2 bt_canvas_size(BtCanvas *self)
{
    return bt_pane_size(self->area);
}

void bt_canvas_set_pane(BtCanvas *self, BtPane pane)
{
    self->pane = pane;
}

void bt_canvas_open_menu(BtCanvas *self)
{
    gtk_menu_button_popup(self->views_button);
}

static BtView view_of(BtCanvas *self)
{
    return bt_views_get(&bt_panel_editor(BT_PANEL(self))->views, self->pane);
}

/* Onto a device with `scale` pixels to each logical one. */
static BtMapping mapping_of(BtCanvas *self, int scale)
{
    return (BtMapping){view_of(self).window, {.max = bt_vec2_scale(bt_canvas_size(self), scale)}};
}

static BtProjection projection_of(BtCanvas *self)
{
    return bt_editor_projection(bt_panel_editor(BT_PANEL(self)), self->pane, bt_canvas_size(self));
}

static bool has_flat_lesson(BtCanvas *self)
{
    const BtLesson *lesson = bt_editor_lesson_in(bt_panel_editor(BT_PANEL(self)), self->pane);
    return lesson && lesson->is_flat;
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
    /* A lesson on the plane has a grid of its own. */
    self->backdrop_has_lesson = has_flat_lesson(self);
    if (self->backdrop_has_lesson)
        bt_pane_paint_underlay(&painter, editor, self->pane);
    else
        bt_grid_add_canvas(list, projection, view_of(self).plane);
    bt_depict_wires(editor, projection, false, list);
    bt_cairo_paint(&painter, list);
    bt_cairo_paint_compass(&painter);
    cairo_destroy(cr);
    self->backdrop_view = view_of(self);
    self->backdrop_theme = painter.theme;
    return surface;
}

/* The pane shows more than the window unless their shapes agree, so the window is outlined while its numbers
 * are on show. */
static void outline_window(BtCanvas *self, cairo_t *cr)
{
    GtkPopover *menu = gtk_menu_button_get_popover(self->views_button);
    if (!self->shows_coordinates && !(menu && gtk_widget_get_visible(GTK_WIDGET(menu))))
        return;
    BtMapping mapping = mapping_of(self, 1);
    BtRect frame = bt_mapping_frame(&mapping);
    BtVec2 size = bt_rect_size(frame);
    cairo_save(cr);
    cairo_rectangle(cr, round(frame.min.x) + 0.5, round(frame.min.y) + 0.5, round(size.x) - 1,
                    round(size.y) - 1);
    bt_cairo_set_color(cr, bt_pane_theme()->pens[BT_STYLE_GUIDE].color);
    cairo_set_line_width(cr, 1);
    cairo_set_dash(cr, (const double[]){8, 4}, 2, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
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
    outline_window(self, cr);
    g_auto(BtCairoPainter) painter = bt_pane_painter(self->area, cr, &projection);
    if (!self->backdrop_has_lesson)
        bt_pane_paint_underlay(&painter, bt_panel_editor(BT_PANEL(self)), self->pane);
    bt_pane_paint_overlay(&painter, bt_panel_editor(BT_PANEL(self)), self->pane);
}

static void draw_ruler(GtkDrawingArea *ruler, cairo_t *cr, int width, int height, gpointer canvas)
{
    BtCanvas *self = canvas;
    const BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    bool upright = GTK_WIDGET(ruler) == self->left_ruler;
    BtProjection projection = projection_of(self);
    g_auto(BtCairoPainter) painter = bt_pane_painter(GTK_WIDGET(ruler), cr, &projection);
    bt_cairo_paint_ruler(&painter, upright, upright ? width : height);
    if (editor->has_pointer && editor->pointer.pane == self->pane) {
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

static void show_pointer(BtCanvas *self)
{
    const BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    bool shown = self->shows_coordinates && editor->has_pointer && editor->pointer.pane == self->pane &&
                 bt_views_are_set(&editor->views, self->pane);
    int scale = gtk_widget_get_scale_factor(self->area);
    BtMapping mapping = mapping_of(self, scale);
    if (shown)
        bt_readout_show(self->readout, &mapping, bt_vec2_scale(editor->pointer.pixel, scale),
                        bt_units_choices[editor->scene->document->units].word, "px");
    gtk_widget_set_visible(GTK_WIDGET(self->readout), shown);
    queue_rulers(self);
}

void bt_canvas_show_coordinates(BtCanvas *self, bool shown)
{
    self->shows_coordinates = shown;
    show_pointer(self);
    gtk_widget_queue_draw(self->area);
}

static void show_plane(BtCanvas *self)
{
    const char *const names[] = {_("Top Canvas"), _("Front Canvas"), _("Right Canvas")};
    BtPlane plane = view_of(self).plane;
    const char *label = _(bt_plane_choices[plane].label);
    if (g_strcmp0(gtk_menu_button_get_label(self->plane_button), label) == 0)
        return;
    gtk_menu_button_set_label(self->plane_button, label);
    g_simple_action_set_state(self->plane_action, g_variant_new_string(bt_plane_choices[plane].word));
    if (self->pane != BT_PANE_CANVAS)
        bt_widget_describe(self->area, names[plane], NULL);
}

static void on_plane_chosen(BtCanvas *self, GVariant *word)
{
    BtView view;
    if (bt_view_find_standard(g_variant_get_string(word, NULL), &view) && !view.is_camera)
        bt_editor_face(bt_panel_editor(BT_PANEL(self)), self->pane, bt_canvas_size(self), view.plane);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtCanvas *self = BT_CANVAS(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    BtView view = view_of(self);
    /* Another canvas's view may be all that has changed. */
    if (change & (BT_CHANGED_SCENE | BT_CHANGED_SELECTION) || !bt_view_equal(&view, &self->backdrop_view) ||
        self->backdrop_theme != bt_pane_theme() ||
        (change & BT_CHANGED_LESSON && (self->backdrop_has_lesson || has_flat_lesson(self))))
        repaint(self);
    if (change & BT_CHANGED_WINDOW)
        show_plane(self);
    if (change & (BT_CHANGED_WINDOW | BT_CHANGED_POINTER))
        show_pointer(self);
    bt_view_menu_follow(self->views_button, change);
    if (change & (BT_CHANGED_OVERLAY | BT_CHANGED_LESSON)) {
        bt_pane_show_cursor(self->area, editor);
        gtk_widget_queue_draw(self->area);
    }
}

static void attached(BtPanel *panel)
{
    BtCanvas *self = BT_CANVAS(panel);
    bt_pane_take_input(self->area, bt_panel_editor(panel), self->pane);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw_area, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->top_ruler), draw_ruler, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->left_ruler), draw_ruler, self, NULL);
    bt_view_menu_attach(self->views_button, bt_panel_editor(panel), self->pane, self->area);
    gtk_actionable_set_action_target(self->frame_button, "s", bt_pane_word(self->pane));
    gtk_actionable_set_action_target(self->maximize_button, "s", bt_pane_word(self->pane));
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(BT_CANVAS(widget)->area);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&BT_CANVAS(object)->backdrop, cairo_surface_destroy);
    g_clear_object(&BT_CANVAS(object)->plane_action);
    G_OBJECT_CLASS(bt_canvas_parent_class)->finalize(object);
}

static void bt_canvas_class_init(BtCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    BT_PANEL_CLASS(class)->attached = attached;
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_READOUT);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/canvas.ui");
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, area);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, top_ruler);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, left_ruler);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, plane_button);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, views_button);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, frame_button);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, maximize_button);
    gtk_widget_class_bind_template_child(widget_class, BtCanvas, readout);
    gtk_widget_class_bind_template_callback(widget_class, on_resize);
}

static void bt_canvas_init(BtCanvas *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    self->plane_action =
        g_simple_action_new_stateful("plane", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_swapped(self->plane_action, "activate", G_CALLBACK(on_plane_chosen), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->plane_action));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "canvas", G_ACTION_GROUP(actions));
}
