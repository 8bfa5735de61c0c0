#include "app/render-pane.h"

#include <glib/gi18n.h>

#include "app/pane.h"
#include "app/picture.h"
#include "output/live-render.h"

struct _BtRenderPane {
    BtPanel parent;
    GtkWidget *area;
    GtkPicture *picture;
    GtkLabel *progress;
    BtLiveRender *live;
    char *warning; /* the last one shown */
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
    bt_live_render_restart(self->live, editor->scene, &editor->views.camera, editor->views.display.channel,
                           (int)round(size.x), (int)round(size.y));
}

static void on_unmap(BtRenderPane *self)
{
    if (self->live)
        bt_live_render_stop(self->live);
}

static void changed(BtPanel *panel, BtChange change)
{
    if (change & (BT_CHANGED_SCENE | BT_CHANGED_CAMERA))
        restart(BT_RENDER_PANE(panel));
}

static void attached(BtPanel *panel)
{
    BtRenderPane *self = BT_RENDER_PANE(panel);
    self->live = bt_live_render_new(on_frame, self);
    bt_pane_take_input(self->area, bt_panel_editor(panel), BT_PANE_RENDER);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(BT_RENDER_PANE(widget)->area);
}

static void dispose(GObject *object)
{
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
    gtk_widget_class_bind_template_callback(widget_class, restart);
    gtk_widget_class_bind_template_callback(widget_class, on_unmap);
}

static void bt_render_pane_init(BtRenderPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
