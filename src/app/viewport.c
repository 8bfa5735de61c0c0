#include "app/viewport.h"

#include <glib/gi18n.h>

#include "app/pane.h"
#include "app/picture.h"
#include "app/view-menu.h"
#include "app/viewport-frame.h"
#include "output/soft-picture.h"
#include "paint/cairo-legend.h"
#include "paint/gl-painter.h"
#include "shade/gauge.h"
#include "tools/analysing.h"
#include "tools/explaining.h"
#include "view/grid.h"

/* How long an orbit or a drag must rest before the picture is painted at its best. */
#define SETTLE_MILLISECONDS 180
#define STILL_SAMPLES 4
#define LEGEND_MARGIN 8

struct _BtViewport {
    BtPanel parent;
    GtkGLArea *gl_area;
    GtkWidget *area; /* over the OpenGL picture, so that hovering never makes that render again */
    GtkWidget *notice;
    GtkMenuButton *view_button, *views_button;
    BtGlPainter *painter; /* NULL without OpenGL */
    BtSoftPainter *soft_painter;
    GtkPicture *soft_picture; /* in place of the OpenGL one */
    bool soft_is_stale;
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

/* Whose method the viewport shows. */
static BtVisibility method_of(BtViewport *self)
{
    const BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    BtVisibility method = bt_editor_topic(editor) == BT_TOPIC_VISIBILITY
                              ? bt_explain_get(&editor->views.explain, BT_EXPLAIN_VISIBILITY)
                              : BT_VISIBILITY_OPENGL;
    return method == BT_VISIBILITY_OPENGL && !self->painter &&
                   gtk_widget_get_realized(GTK_WIDGET(self->gl_area))
               ? BT_VISIBILITY_ZBUFFER
               : method;
}

static BtViewportFrame frame_of(BtViewport *self)
{
    return bt_viewport_frame(bt_panel_editor(BT_PANEL(self)), bt_viewport_size(self),
                             gtk_widget_get_scale_factor(self->area), self->settle_timer != 0);
}

static void paint_softly(BtViewport *self)
{
    g_auto(BtViewportFrame) shown = frame_of(self);
    BtRegion whole = {0, 0, (int)shown.frame.projection.width, (int)shown.frame.projection.height};
    g_autoptr(BtImage) image = bt_image_new(whole.width, whole.height);
    self->soft_painter = self->soft_painter ?: bt_soft_painter_new();
    bt_soft_painter_prepare(self->soft_painter, &shown.frame, method_of(self) == BT_VISIBILITY_PAINTER);
    bt_soft_picture(self->soft_painter, shown.frame.coarse ? 1 : STILL_SAMPLES, whole, image,
                    (int)g_get_num_processors(), NULL);
    bt_picture_show(self->soft_picture, image);
}

static gboolean on_soft_frame(GtkWidget *viewport, G_GNUC_UNUSED GdkFrameClock *clock,
                              G_GNUC_UNUSED gpointer data)
{
    BtViewport *self = BT_VIEWPORT(viewport);
    self->soft_is_stale = false;
    if (gtk_widget_get_mapped(GTK_WIDGET(self->soft_picture)))
        paint_softly(self);
    return G_SOURCE_REMOVE;
}

static void repaint(BtViewport *self)
{
    bool is_soft = method_of(self) != BT_VISIBILITY_OPENGL;
    gtk_widget_set_visible(self->notice, is_soft);
    gtk_widget_set_visible(GTK_WIDGET(self->soft_picture), is_soft);
    gtk_widget_set_opacity(GTK_WIDGET(self->gl_area), !is_soft);
    if (!is_soft) {
        g_clear_pointer(&self->soft_painter, bt_soft_painter_free);
        gtk_gl_area_queue_render(self->gl_area);
    } else if (!self->soft_is_stale) {
        self->soft_is_stale = true;
        gtk_widget_add_tick_callback(GTK_WIDGET(self), on_soft_frame, NULL, NULL);
    }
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
        _("OpenGL is not available, so Batten paints the viewport itself (%s)"), error->message);
    gtk_widget_set_tooltip_text(self->notice, text);
    repaint(self);
}

static void on_unrealize(BtViewport *self)
{
    if (!self->painter)
        return;
    gtk_gl_area_make_current(self->gl_area);
    g_clear_pointer(&self->painter, bt_gl_painter_free);
}

static gboolean on_render(BtViewport *self)
{
    if (!self->painter)
        return TRUE;
    g_auto(BtViewportFrame) shown = frame_of(self);
    bt_gl_painter_paint(self->painter, &shown.frame);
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

static void paint_legend(cairo_t *cr, const BtEditor *editor, int width, int height)
{
    BtDisplay display = bt_display_gauged(editor->views.display, &editor->views.analysis, editor->scene);
    bool is_pointing =
        editor->has_pointer && editor->pointer.pane == BT_PANE_VIEWPORT && editor->scene == editor->committed;
    cairo_translate(cr, width - BT_LEGEND_WIDTH - LEGEND_MARGIN, height - BT_LEGEND_HEIGHT - LEGEND_MARGIN);
    bt_cairo_paint_legend(cr, &display, editor->scene->document->units,
                          is_pointing ? bt_editor_gauge_reading(editor, &display, &editor->pointer) : NAN);
}

static void draw_area(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                      gpointer viewport)
{
    BtViewport *self = viewport;
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    BtProjection projection = bt_editor_projection(editor, BT_PANE_VIEWPORT, bt_vec2(width, height));
    g_auto(BtCairoPainter) painter = bt_pane_painter(self->area, cr, &projection);
    bt_pane_paint_underlay(&painter, editor, BT_PANE_VIEWPORT);
    if (editor->views.shows_frame)
        paint_export_frame(cr, bt_vec2(width, height),
                           bt_views_frame_size(&editor->views, BT_PANE_VIEWPORT, bt_vec2(width, height)));
    bt_pane_paint_overlay(&painter, editor, BT_PANE_VIEWPORT);
    bt_cairo_paint_compass(&painter);
    if (bt_channel_has_legend(editor->views.display.channel))
        paint_legend(cr, editor, width, height);
}

static void on_settled(gpointer viewport)
{
    BtViewport *self = viewport;
    self->settle_timer = 0;
    repaint(self);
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
    if (change & shaded || (change & BT_CHANGED_EXPLAIN && bt_editor_topic(editor) == BT_TOPIC_VISIBILITY))
        repaint(self);
    if (change & (shaded | BT_CHANGED_OVERLAY | BT_CHANGED_LESSON) ||
        (change & BT_CHANGED_POINTER && bt_channel_has_legend(editor->views.display.channel))) {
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
    g_clear_pointer(&BT_VIEWPORT(object)->soft_painter, bt_soft_painter_free);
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
    gtk_widget_class_bind_template_child(widget_class, BtViewport, soft_picture);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, view_button);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, views_button);
    gtk_widget_class_bind_template_callback(widget_class, on_create_context);
    gtk_widget_class_bind_template_callback(widget_class, on_realize);
    gtk_widget_class_bind_template_callback(widget_class, on_unrealize);
    gtk_widget_class_bind_template_callback(widget_class, on_render);
    gtk_widget_class_bind_template_callback(widget_class, repaint);
}

static void bt_viewport_init(BtViewport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
