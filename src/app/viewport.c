#include "app/viewport.h"

#include <glib/gi18n.h>

#include "app/pane.h"
#include "app/view-menu.h"
#include "paint/gl-painter.h"
#include "tools/depict.h"
#include "view/grid.h"

/* How long an orbit or a drag must rest before the picture is painted at its best. */
#define SETTLE_MILLISECONDS 180

struct _BtViewport {
    BtPanel parent;
    GtkGLArea *gl_area;
    GtkWidget *area; /* over the OpenGL picture, so that hovering never makes that render again */
    GtkLabel *notice;
    GtkMenuButton *view_button, *views_button;
    BtGlPainter *painter; /* NULL without OpenGL */
    guint settle_timer;
};

G_DEFINE_FINAL_TYPE(BtViewport, bt_viewport, BT_TYPE_PANEL)

BtVec2 bt_viewport_size(BtViewport *self)
{
    return bt_pane_size(self->area);
}

void bt_viewport_open_menu(BtViewport *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_menu_button_popup(self->views_button);
}

/* The stock handler fails where only GLES is allowed; this takes whichever API the display offers. */
static GdkGLContext *on_create_context(GtkGLArea *gl_area)
{
    g_autoptr(GError) error = NULL;
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(gl_area)));
    g_autoptr(GdkGLContext) context = gdk_surface_create_gl_context(surface, &error);
    if (context && gdk_gl_context_realize(context, &error))
        return g_steal_pointer(&context);
    gtk_gl_area_set_error(gl_area, error);
    g_signal_stop_emission_by_name(gl_area, "create-context");
    return NULL;
}

static void on_realize(BtViewport *self)
{
    g_autoptr(GError) error = NULL;
    gtk_gl_area_make_current(self->gl_area);
    if (gtk_gl_area_get_error(self->gl_area))
        error = g_error_copy(gtk_gl_area_get_error(self->gl_area));
    else
        self->painter = bt_gl_painter_new(&error);
    if (self->painter)
        return;
    g_autofree char *text = g_strdup_printf(
        _("OpenGL is not available, so the viewport shows a wire frame (%s)"), error->message);
    gtk_label_set_text(self->notice, text);
    gtk_widget_set_visible(GTK_WIDGET(self->notice), TRUE);
    gtk_widget_set_opacity(GTK_WIDGET(self->gl_area), 0);
}

static void on_unrealize(BtViewport *self)
{
    if (!self->painter)
        return;
    gtk_gl_area_make_current(self->gl_area);
    g_clear_pointer(&self->painter, bt_gl_painter_free);
}

static BtDisplayList *lines_of(const BtEditor *editor, const BtProjection *projection, bool shaded)
{
    BtDisplayList *list = bt_display_list_new();
    bt_grid_add_ground(list, projection, editor->views.camera.target);
    /* The exact curves would hide a mesh that is there to be studied. */
    if (!shaded || (editor->views.display.density == 0 && !editor->views.display.wireframe))
        bt_depict_wires(editor, projection, shaded, list);
    return list;
}

static gboolean on_render(BtViewport *self)
{
    if (!self->painter)
        return TRUE;
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    int scale = gtk_widget_get_scale_factor(self->area);
    BtVec2 size = bt_viewport_size(self);
    BtProjection logical = bt_editor_projection(editor, BT_PANE_VIEWPORT, size);
    g_autoptr(BtDisplayList) lines = lines_of(editor, &logical, true);

    /* While points are being edited, the shading is what the user is judging, so it is not tinted. */
    g_autofree bool *selected = g_new0(bool, editor->scene->n_items);
    for (int i = 0; editor->selection->n_points == 0 && i < editor->scene->n_items; i++)
        selected[i] = bt_selection_find(editor->selection, editor->scene->document->objects[i]->id);

    bt_gl_painter_paint(self->painter, &(BtFrame){
                                           .scene = editor->scene,
                                           .projection = bt_editor_projection(editor, BT_PANE_VIEWPORT,
                                                                              bt_vec2_scale(size, scale)),
                                           .scale = scale,
                                           .theme = bt_pane_theme(),
                                           .display = editor->views.display,
                                           .lines = lines,
                                           .selected = selected,
                                           .tints_inside = editor->aids.shows_outside,
                                           .coarse = self->settle_timer != 0,
                                       });
    return TRUE;
}

/* Dims what an exported picture leaves out. */
static void paint_export_frame(cairo_t *cr, BtVec2 size, BtVec2 frame)
{
    BtVec2 corner = {round((size.x - frame.x) / 2), round((size.y - frame.y) / 2)};
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    cairo_rectangle(cr, corner.x, corner.y, size.x - 2 * corner.x, size.y - 2 * corner.y);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.35);
    cairo_fill(cr);
    cairo_rectangle(cr, corner.x - 0.5, corner.y - 0.5, size.x - 2 * corner.x + 1, size.y - 2 * corner.y + 1);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.7);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_area(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                      gpointer viewport)
{
    BtViewport *self = viewport;
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    BtProjection projection = bt_editor_projection(editor, BT_PANE_VIEWPORT, bt_vec2(width, height));
    g_auto(BtCairoPainter) painter = bt_pane_painter(self->area, cr, &projection);
    if (!self->painter) {
        g_autoptr(BtDisplayList) lines = lines_of(editor, &projection, false);
        bt_cairo_set_color(cr, painter.theme->sky_top);
        cairo_paint(cr);
        bt_cairo_paint(&painter, lines);
    }
    if (editor->views.shows_frame)
        paint_export_frame(cr, bt_vec2(width, height),
                           bt_views_frame_size(&editor->views, BT_PANE_VIEWPORT, bt_vec2(width, height)));
    bt_pane_paint_overlay(&painter, editor, BT_PANE_VIEWPORT);
    bt_cairo_paint_compass(&painter);
}

static void on_settled(gpointer viewport)
{
    BtViewport *self = viewport;
    self->settle_timer = 0;
    gtk_gl_area_queue_render(self->gl_area);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtViewport *self = BT_VIEWPORT(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtChange shaded = BT_CHANGED_SCENE | BT_CHANGED_SELECTION | BT_CHANGED_CAMERA;
    if (change & BT_CHANGED_CAMERA) {
        bool parallel = editor->views.has_camera && editor->views.camera.height > 0;
        gtk_menu_button_set_label(self->view_button, parallel ? _("Parallel") : _("Perspective"));
    }
    bt_view_menu_follow(self->views_button, change);
    if (change == BT_CHANGED_CAMERA || change == BT_CHANGED_SCENE) {
        g_clear_handle_id(&self->settle_timer, g_source_remove);
        self->settle_timer = g_timeout_add_once(SETTLE_MILLISECONDS, on_settled, self);
    }
    if (change & shaded)
        gtk_gl_area_queue_render(self->gl_area);
    if (change & (shaded | BT_CHANGED_OVERLAY)) {
        bt_pane_show_cursor(self->area, editor);
        gtk_widget_queue_draw(self->area);
    }
}

static void attached(BtPanel *panel)
{
    BtViewport *self = BT_VIEWPORT(panel);
    bt_pane_take_input(self->area, bt_panel_editor(panel), BT_PANE_VIEWPORT);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw_area, self, NULL);
    bt_view_menu_attach(self->views_button, bt_panel_editor(panel), BT_PANE_VIEWPORT, self->area);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(BT_VIEWPORT(widget)->area);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&BT_VIEWPORT(object)->settle_timer, g_source_remove);
    G_OBJECT_CLASS(bt_viewport_parent_class)->dispose(object);
}

static void bt_viewport_class_init(BtViewportClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    BT_PANEL_CLASS(class)->attached = attached;
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/viewport.ui");
    gtk_widget_class_bind_template_child(widget_class, BtViewport, gl_area);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, area);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, notice);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, view_button);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, views_button);
    gtk_widget_class_bind_template_callback(widget_class, on_create_context);
    gtk_widget_class_bind_template_callback(widget_class, on_realize);
    gtk_widget_class_bind_template_callback(widget_class, on_unrealize);
    gtk_widget_class_bind_template_callback(widget_class, on_render);
}

static void bt_viewport_init(BtViewport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
