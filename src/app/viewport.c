#include "app/viewport.h"

#include <epoxy/gl.h>
#include <glib/gi18n.h>

#include "app/pane.h"
#include "app/picture.h"
#include "app/view-menu.h"
#include "app/viewport-load.h"
#include "app/viewport-overlay.h"
#include "app/viewport-worker.h"
#include "paint/cairo-legend.h"
#include "paint/gl-painter.h"
#include "shade/gauge.h"
#include "tools/explaining.h"
#include "view/grid.h"

/* How long an orbit or a drag must rest before the picture is painted at its best. */
#define SETTLE_MILLISECONDS 180
/* A picture that takes longer is preceded by a draft, and the header says that it is coming. */
#define SLOW_MILLISECONDS 250

struct _BtViewport {
    BtPanel parent;
    GtkGLArea *gl_area;
    GtkWidget *area; /* over the OpenGL picture, so that hovering never makes that render again */
    GtkWidget *notice;
    GtkMenuButton *view_button, *views_button;
    BtGlPainter *painter; /* NULL without OpenGL */
    guint settle_timer, prepare_source;
    bool has_rendered; /* since a frame was last prepared ahead, which is done once a frame at most */
    bool is_prepared;  /* the painter holds the next frame already */

    /* A heavy scene is painted on workers, and so is every scene that the software painter shows. */
    GtkPicture *picture;   /* theirs, in place of the OpenGL area's */
    BtProjection pictured; /* its view */
    BtViewportWorker *drafter, *finisher;
    bool uses_workers, wants_draft, wants_still;
    bool is_slow; /* the last still picture was, or there has been none */
    gint64 still_ordered_at;
    guint order_source, slow_timer;
    GtkWidget *busy_notice;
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

static BtViewportFrame frame_of(BtViewport *self, BtFrameQuality quality)
{
    return bt_viewport_frame(bt_panel_editor(BT_PANEL(self)), bt_viewport_size(self),
                             gtk_widget_get_scale_factor(self->area), quality);
}

static void on_slow(gpointer viewport)
{
    BtViewport *self = viewport;
    self->slow_timer = 0;
    gtk_widget_set_visible(self->busy_notice, TRUE);
}

static void order_pictures(gpointer viewport)
{
    BtViewport *self = viewport;
    self->order_source = 0;
    if (!gtk_widget_get_mapped(self->area) || gtk_widget_get_width(self->area) == 0 ||
        gtk_widget_get_height(self->area) == 0 || bt_viewport_worker_is_busy(self->drafter))
        return;
    if (self->wants_draft) {
        self->wants_draft = false;
        bt_viewport_worker_paint(self->drafter, frame_of(self, BT_QUALITY_DRAFT), method_of(self));
    } else if (self->wants_still && !self->settle_timer && !bt_viewport_worker_is_busy(self->finisher)) {
        self->wants_still = false;
        self->still_ordered_at = g_get_monotonic_time();
        bt_viewport_worker_paint(self->finisher, frame_of(self, BT_QUALITY_STILL), method_of(self));
    } else {
        return;
    }
    if (!self->slow_timer)
        self->slow_timer = g_timeout_add_once(2 * SLOW_MILLISECONDS, on_slow, self);
}

/* Once for all the changes that an event makes, and ahead of the window's own painting. */
static void order_soon(BtViewport *self)
{
    if (self->order_source)
        return;
    self->order_source = g_idle_add_once(order_pictures, self);
    g_source_set_priority(g_main_context_find_source_by_id(NULL, self->order_source), G_PRIORITY_DEFAULT);
}

static void stop_waiting(BtViewport *self)
{
    g_clear_handle_id(&self->slow_timer, g_source_remove);
    gtk_widget_set_visible(self->busy_notice, FALSE);
}

static void show_picture(BtViewport *self, bool shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self->picture), shown);
    gtk_widget_set_opacity(GTK_WIDGET(self->gl_area), !shown);
}

static void on_painted(const BtViewportFrame *shown, BtImage *image, GtkWidget *viewport)
{
    BtViewport *self = BT_VIEWPORT(viewport);
    order_soon(self);
    if (!image)
        return;
    if (!shown->frame.draft)
        self->is_slow = g_get_monotonic_time() - self->still_ordered_at > SLOW_MILLISECONDS * 1000L;
    stop_waiting(self);
    bt_picture_show(self->picture, image);
    show_picture(self, true);
    if (!bt_projection_equal(&self->pictured, &shown->logical))
        gtk_widget_queue_draw(self->area);
    self->pictured = shown->logical;
}

static void stop_workers(BtViewport *self)
{
    /* The area is unmapped once more while it is disposed of. */
    if (!self->drafter)
        return;
    self->wants_draft = self->wants_still = false;
    bt_viewport_worker_cancel(self->drafter);
    bt_viewport_worker_cancel(self->finisher);
    stop_waiting(self);
}

static void prepare(BtViewport *self)
{
    g_clear_handle_id(&self->prepare_source, g_source_remove);
    g_auto(BtViewportFrame) shown = frame_of(self, self->settle_timer ? BT_QUALITY_MOVING : BT_QUALITY_STILL);
    bt_gl_painter_prepare(self->painter, &shown.frame);
    self->is_prepared = true;
}

/* Software OpenGL takes longer than the tracer's first picture. Painting ahead of the window's frame lets
 * that picture into the same frame. */
static gboolean on_prepare(gpointer viewport)
{
    BtViewport *self = viewport;
    self->prepare_source = 0;
    if (self->painter && !self->uses_workers && gtk_widget_get_mapped(self->area)) {
        gtk_gl_area_make_current(self->gl_area);
        prepare(self);
        glFinish();
    }
    return G_SOURCE_REMOVE;
}

/* Unless `is_different`, the last picture will do until the next still one. */
static void repaint_for(BtViewport *self, bool is_different)
{

    self->is_prepared = false;
    if (!gtk_widget_get_mapped(self->area))
        return;
    bool is_soft = method_of(self) != BT_VISIBILITY_OPENGL;
    gtk_widget_set_visible(self->notice, is_soft);
    self->uses_workers = is_soft || bt_scene_is_heavy(bt_panel_editor(BT_PANEL(self))->scene);
    if (!self->uses_workers) {
        stop_workers(self);
        self->is_slow = true;
        show_picture(self, false);
        gtk_gl_area_queue_render(self->gl_area);
        if (is_different && self->has_rendered && !self->prepare_source) {
            self->prepare_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_prepare, self, NULL);
            self->has_rendered = false;
        }
        return;
    }
    bt_viewport_worker_cancel(self->finisher);
    self->wants_draft |= is_different && (self->is_slow || self->settle_timer);
    self->wants_still = true;
    order_soon(self);
}

static void repaint(BtViewport *self)
{
    repaint_for(self, true);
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
    if (self->uses_workers) {
        /* Until their first picture comes. */
        BtColor sky = bt_pane_theme()->sky_bottom;
        glClearColor((float)sky.red, (float)sky.green, (float)sky.blue, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        return TRUE;
    }
    if (!self->is_prepared)
        prepare(self);
    self->is_prepared = false;
    self->has_rendered = true;
    bt_gl_painter_present(self->painter);
    return TRUE;
}

static void draw_area(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                      gpointer viewport)
{
    BtViewport *self = viewport;
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    BtProjection projection = bt_editor_projection(editor, BT_PANE_VIEWPORT, bt_vec2(width, height));
    /* A worker's picture is a frame behind the view, and the control points must stay on it. */
    if (gtk_widget_get_visible(GTK_WIDGET(self->picture)) && self->pictured.width == width &&
        self->pictured.height == height)
        projection = self->pictured;
    bt_viewport_paint_overlay(self->area, cr, editor, &projection);
}

static void on_settled(gpointer viewport)
{
    BtViewport *self = viewport;
    self->settle_timer = 0;
    repaint_for(self, false);
}

/* Nothing of the last model stays, on the screen or in memory. */
static void renew_workers(BtViewport *self)
{
    g_clear_pointer(&self->drafter, bt_viewport_worker_free);
    g_clear_pointer(&self->finisher, bt_viewport_worker_free);
    self->drafter = bt_viewport_worker_new(on_painted, GTK_WIDGET(self));
    self->finisher = bt_viewport_worker_new(on_painted, GTK_WIDGET(self));
    self->is_slow = true;
    gtk_picture_set_paintable(self->picture, NULL);
    self->pictured = (BtProjection){0};
    show_picture(self, method_of(self) != BT_VISIBILITY_OPENGL);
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
    bt_pane_tell_selection(self->area, editor, change);
    bt_view_menu_follow(self->views_button, change);
    if (change == BT_CHANGED_ALL)
        renew_workers(self);
    if (change == BT_CHANGED_CAMERA || change == BT_CHANGED_SCENE) {
        g_clear_handle_id(&self->settle_timer, g_source_remove);
        self->settle_timer = g_timeout_add_once(SETTLE_MILLISECONDS, on_settled, self);
    }
    if (change & shaded || (change & BT_CHANGED_EXPLAIN && bt_editor_topic(editor) == BT_TOPIC_VISIBILITY))
        repaint_for(self, change & (BT_CHANGED_SCENE | BT_CHANGED_CAMERA | BT_CHANGED_EXPLAIN));
    if (change & (shaded | BT_CHANGED_OVERLAY | BT_CHANGED_LESSON) ||
        (change & BT_CHANGED_POINTER && bt_channel_has_legend(editor->views.display.channel))) {
        bt_pane_show_cursor(self->area, editor);
        gtk_widget_queue_draw(self->area);
    }
}

static void attached(BtPanel *panel)
{
    BtViewport *self = BT_VIEWPORT(panel);
    renew_workers(self);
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
    BtViewport *self = BT_VIEWPORT(object);
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    g_clear_handle_id(&self->prepare_source, g_source_remove);
    g_clear_handle_id(&self->order_source, g_source_remove);
    g_clear_handle_id(&self->slow_timer, g_source_remove);
    g_clear_pointer(&self->drafter, bt_viewport_worker_free);
    g_clear_pointer(&self->finisher, bt_viewport_worker_free);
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
    gtk_widget_class_bind_template_child(widget_class, BtViewport, picture);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, busy_notice);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, view_button);
    gtk_widget_class_bind_template_child(widget_class, BtViewport, views_button);
    gtk_widget_class_bind_template_callback(widget_class, on_create_context);
    gtk_widget_class_bind_template_callback(widget_class, on_realize);
    gtk_widget_class_bind_template_callback(widget_class, on_unrealize);
    gtk_widget_class_bind_template_callback(widget_class, on_render);
    gtk_widget_class_bind_template_callback(widget_class, repaint);
    gtk_widget_class_bind_template_callback(widget_class, stop_workers);
}

static void bt_viewport_init(BtViewport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
