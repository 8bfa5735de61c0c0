#include "app/render-pane.h"

#include <glib/gi18n.h>

#include "app/pane.h"
#include "app/picture.h"
#include "output/live-render.h"
#include "shade/gauge.h"
#include "tools/explaining.h"
#include "view/ray-view.h"

struct _BtRenderPane {
    BtPanel parent;
    GtkWidget *area;
    GtkPicture *picture;
    GtkLabel *progress;
    BtLiveRender *live;
    BtCamera camera; /* of the picture */
    BtChannel channel;
    char *warning; /* the last one shown */
    guint first_start;
};

G_DEFINE_FINAL_TYPE(BtRenderPane, bt_render_pane, BT_TYPE_PANEL)

BtVec2 bt_render_pane_size(BtRenderPane *self)
{
    return bt_pane_size(self->area);
}

static void on_frame(const BtLiveFrame *frame, gpointer pane)
{
    BtRenderPane *self = pane;
    bt_picture_show(self->picture, frame->image);
    g_autofree char *text = g_strdup_printf(ngettext("%d/%d sample", "%d/%d samples", frame->total),
                                            frame->samples, frame->total);
    gtk_label_set_text(self->progress, text);
    if (g_strcmp0(frame->warning, self->warning) == 0)
        return;
    g_free(self->warning);
    self->warning = g_strdup(frame->warning);
    if (self->warning)
        bt_editor_say(bt_panel_editor(BT_PANEL(self)), self->warning);
}

static void restart(BtRenderPane *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || gtk_widget_get_width(self->area) == 0)
        return;
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    BtVec2 size = bt_vec2_scale(bt_render_pane_size(self), gtk_widget_get_scale_factor(self->area));
    bt_editor_projection(editor, BT_PANE_RENDER, size);
    size = bt_views_frame_size(&editor->views, BT_PANE_RENDER, size);
    gtk_picture_set_content_fit(self->picture,
                                editor->views.shows_frame ? GTK_CONTENT_FIT_CONTAIN : GTK_CONTENT_FIT_COVER);
    self->camera = bt_rendered_camera(&editor->views);
    self->channel = editor->views.display.channel;
    BtDisplay display = bt_display_gauged(editor->views.display, &editor->views.analysis, editor->scene);
    bt_live_render_restart(self->live, editor->scene, &self->camera, &display, (int)round(size.x),
                           (int)round(size.y));
}

static void on_first_start(gpointer pane)
{
    BtRenderPane *self = pane;
    self->first_start = 0;
    restart(self);
}

/* The window's own first frame goes ahead of the tracer. */
static void on_laid_out(BtRenderPane *self)
{
    if (gtk_picture_get_paintable(self->picture))
        restart(self);
    else if (!self->first_start)
        self->first_start = g_idle_add_once(on_first_start, self);
}

static void on_unmap(BtRenderPane *self)
{
    if (self->live)
        bt_live_render_stop(self->live);
}

/* Rings the pixel whose ray is explained. */
static void draw_area(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pane)
{
    const BtEditor *editor = bt_panel_editor(pane);
    const double *pixel = bt_explain_numbers(&editor->views.explain, BT_EXPLAIN_PIXEL);
    if (bt_editor_topic(editor) != BT_TOPIC_RAY || !pixel)
        return;
    BtProjection picture = bt_ray_projection(editor->scene, &editor->views);
    double growth =
        bt_views_frame_size(&editor->views, BT_PANE_RENDER, bt_vec2(width, height)).y / picture.height;
    cairo_arc(cr, width / 2.0 + (pixel[0] + 0.5 - picture.width / 2) * growth,
              height / 2.0 + (pixel[1] + 0.5 - picture.height / 2) * growth, 6, 0, 2 * G_PI);
    for (int inner = 0; inner < 2; inner++) {
        cairo_set_source_rgb(cr, inner, inner, inner);
        cairo_set_line_width(cr, inner ? 1.5 : 3.5);
        cairo_stroke_preserve(cr);
    }
}

static void changed(BtPanel *panel, BtChange change)
{
    BtRenderPane *self = BT_RENDER_PANE(panel);
    const BtViews *views = &bt_panel_editor(panel)->views;
    BtView shown = {true, self->camera}, wanted = {true, bt_rendered_camera(views)},
           turned = {true, views->camera};
    bool is_held = bt_view_equal(&shown, &wanted) && !bt_view_equal(&wanted, &turned) &&
                   self->channel == views->display.channel;
    if (change & BT_CHANGED_SCENE || (change & BT_CHANGED_CAMERA && !is_held))
        restart(self);
    if (change & BT_CHANGED_EXPLAIN)
        gtk_widget_queue_draw(self->area);
}

static void attached(BtPanel *panel)
{
    BtRenderPane *self = BT_RENDER_PANE(panel);
    self->live = bt_live_render_new(on_frame, self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw_area, self, NULL);
    bt_pane_take_input(self->area, bt_panel_editor(panel), BT_PANE_RENDER);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(BT_RENDER_PANE(widget)->area);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&BT_RENDER_PANE(object)->first_start, g_source_remove);
    g_clear_pointer(&BT_RENDER_PANE(object)->live, bt_live_render_free);
    g_clear_pointer(&BT_RENDER_PANE(object)->warning, g_free);
    G_OBJECT_CLASS(bt_render_pane_parent_class)->dispose(object);
}

static void bt_render_pane_class_init(BtRenderPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    BT_PANEL_CLASS(class)->attached = attached;
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/render-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, BtRenderPane, area);
    gtk_widget_class_bind_template_child(widget_class, BtRenderPane, picture);
    gtk_widget_class_bind_template_child(widget_class, BtRenderPane, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_laid_out);
    gtk_widget_class_bind_template_callback(widget_class, on_unmap);
}

static void bt_render_pane_init(BtRenderPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
