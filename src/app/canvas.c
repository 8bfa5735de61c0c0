#include "app/canvas.h"

#include <glib/gi18n.h>

#include "app/canvas-picture.h"
#include "app/pane.h"
#include "app/readout.h"
#include "app/view-menu.h"
#include "paint/cairo-ruler.h"
#include "tools/explaining.h"
#include "tools/view-commands.h"

struct _BtCanvas {
    BtPanel parent;
    GtkWidget *area, *top_ruler, *left_ruler;
    GtkMenuButton *plane_button, *views_button;
    GtkActionable *frame_button, *maximize_button;
    BtReadout *readout;
    GSimpleAction *plane_action;
    BtPane pane;
    bool shows_coordinates;
    BtCanvasPicture *picture;   /* NULL while the canvas is hidden */
    cairo_surface_t *scales[2]; /* the rulers' ticks and numbers, level and upright; NULL when stale */
    BtView drawn_view;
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

static gboolean draw_again(GtkWidget *area, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
    gtk_widget_queue_draw(area);
    return G_SOURCE_REMOVE;
}

static void draw_area(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                      G_GNUC_UNUSED int height, gpointer canvas)
{
    BtCanvas *self = canvas;
    const BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    BtProjection projection = projection_of(self);
    self->picture = self->picture ?: bt_canvas_picture_new(self->area, editor, self->pane);
    self->drawn_view = view_of(self);
    cairo_surface_t *image = bt_canvas_picture_update(self->picture, &projection);
    if (!bt_canvas_picture_is_whole(self->picture))
        gtk_widget_add_tick_callback(self->area, draw_again, NULL, NULL);

    g_auto(BtCairoPainter) painter = bt_pane_painter(self->area, cairo_create(image), &projection);
    bt_cairo_paint_compass(&painter);
    outline_window(self, painter.cr);
    if (!bt_canvas_picture_holds_lesson(self->picture))
        bt_pane_paint_underlay(&painter, editor, self->pane);
    bt_pane_paint_overlay(&painter, editor, self->pane);
    cairo_destroy(painter.cr);
    cairo_save(cr);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}

static cairo_surface_t *paint_scale(BtCanvas *self, GtkWidget *ruler, int width, int height)
{
    BtProjection projection = projection_of(self);
    bool upright = ruler == self->left_ruler;
    cairo_surface_t *image = bt_clear_image_new(width, height, gtk_widget_get_scale_factor(ruler));
    g_auto(BtCairoPainter) painter = bt_pane_painter(ruler, cairo_create(image), &projection);
    bt_cairo_paint_ruler(&painter, upright, upright ? width : height);
    cairo_destroy(painter.cr);
    return image;
}

static void draw_ruler(GtkDrawingArea *ruler, cairo_t *cr, int width, int height, gpointer canvas)
{
    BtCanvas *self = canvas;
    const BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    bool upright = GTK_WIDGET(ruler) == self->left_ruler;
    self->scales[upright] = self->scales[upright] ?: paint_scale(self, GTK_WIDGET(ruler), width, height);
    cairo_set_source_surface(cr, self->scales[upright], 0, 0);
    cairo_paint(cr);
    if (editor->has_pointer && editor->pointer.pane == self->pane) {
        if (upright)
            cairo_rectangle(cr, 0, floor(editor->pointer.pixel.y), width, 1);
        else
            cairo_rectangle(cr, floor(editor->pointer.pixel.x), 0, 1, height);
        bt_cairo_set_color(cr, bt_pane_theme()->pens[BT_STYLE_GUIDE].color);
        cairo_fill(cr);
    }
}

static void queue_rulers(BtCanvas *self)
{
    gtk_widget_queue_draw(self->top_ruler);
    gtk_widget_queue_draw(self->left_ruler);
}

static void drop_scales(BtCanvas *self)
{
    g_clear_pointer(&self->scales[false], cairo_surface_destroy);
    g_clear_pointer(&self->scales[true], cairo_surface_destroy);
}

static void on_resize(BtCanvas *self)
{
    drop_scales(self);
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
    if (change & BT_CHANGED_PREFERENCES)
        g_clear_pointer(&self->picture, bt_canvas_picture_free);
    if (change & BT_CHANGED_LESSON && self->picture)
        bt_canvas_picture_lesson_changed(self->picture);
    /* Another canvas's view may be all that has changed. */
    if (change & (BT_CHANGED_SCENE | BT_CHANGED_SELECTION | BT_CHANGED_PREFERENCES) ||
        !bt_view_equal(&view, &self->drawn_view))
        gtk_widget_queue_draw(self->area);
    if (change & BT_CHANGED_WINDOW) {
        drop_scales(self);
        show_plane(self);
    }
    if (change & (BT_CHANGED_WINDOW | BT_CHANGED_POINTER))
        show_pointer(self);
    bt_pane_tell_selection(self->area, editor, change);
    bt_view_menu_follow(self->views_button, change);
    if (change & (BT_CHANGED_OVERLAY | BT_CHANGED_LESSON)) {
        bt_pane_show_cursor(self->area, editor);
        gtk_widget_queue_draw(self->area);
    }
}

static void attached(BtPanel *panel)
{
    BtCanvas *self = BT_CANVAS(panel);
    g_signal_connect_swapped(self->area, "notify::scale-factor", G_CALLBACK(on_resize), self);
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

static void unmap(GtkWidget *widget)
{
    g_clear_pointer(&BT_CANVAS(widget)->picture, bt_canvas_picture_free);
    drop_scales(BT_CANVAS(widget));
    GTK_WIDGET_CLASS(bt_canvas_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    g_clear_object(&BT_CANVAS(object)->plane_action);
    G_OBJECT_CLASS(bt_canvas_parent_class)->finalize(object);
}

static void bt_canvas_class_init(BtCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    widget_class->unmap = unmap;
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
