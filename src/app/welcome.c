#include "app/welcome.h"

#include <glib/gi18n.h>

#include "app/panel.h"
#include "app/picture.h"

#define THUMBNAIL_WIDTH 240
#define THUMBNAIL_HEIGHT 160
#define THUMBNAIL_SAMPLES 4

struct _BtWelcome {
    AdwBin parent;
    GtkFlowBox *examples;
    GCancellable *cancellable; /* NULL until the page is first shown */
};

G_DEFINE_FINAL_TYPE(BtWelcome, bt_welcome, ADW_TYPE_BIN)

static const struct {
    const char *file, *label;
} examples[] = {
    {"teapot.batten", N_("Teapot")}, {"vase.batten", N_("Fluted Vase")},
    {"wing.batten", N_("Wing")},     {"kayak.batten", N_("Kayak")},
    {"dinghy.batten", N_("Dinghy")}, {"shell.batten", N_("Sea Shell")},
    {"curves.batten", N_("Curves")}, {"spheres.batten", N_("Mirror and Glass")},
};

BtLoaded *bt_example_load(const char *name, GError **error)
{
    g_autofree char *path = g_strconcat(BT_RESOURCES "/examples/", name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    return bytes ? bt_formats_load_bytes(name, bytes, error) : NULL;
}

static void render_thumbnail(BtWelcome *self, GtkPicture *picture, const char *file)
{
    g_autoptr(BtLoaded) loaded = bt_example_load(file, NULL);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    BtRenderJob job = bt_render_job_new(scene, &loaded->views);
    job.width = THUMBNAIL_WIDTH * scale;
    job.height = THUMBNAIL_HEIGHT * scale;
    job.samples = THUMBNAIL_SAMPLES;
    job.threads = 1;
    bt_picture_render(picture, &job, self->cancellable);
}

static void add_example(BtWelcome *self, const char *file, const char *label)
{
    GtkWidget *picture = gtk_picture_new();
    render_thumbnail(self, GTK_PICTURE(picture), file);
    /* As an overlay, the picture has no say in the size, which is then the same at every scale. */
    GtkWidget *frame =
        g_object_new(GTK_TYPE_OVERLAY, "width-request", THUMBNAIL_WIDTH, "height-request", THUMBNAIL_HEIGHT,
                     "overflow", GTK_OVERFLOW_HIDDEN, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(frame, "thumbnail");
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), picture);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_margin_top(box, 4);
    gtk_box_append(GTK_BOX(box), frame);
    gtk_box_append(GTK_BOX(box), gtk_label_new(label));

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", file);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-example");
    bt_widget_describe(button, label, NULL);
    gtk_flow_box_append(self->examples,
                        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
}

static void on_map(BtWelcome *self)
{
    if (self->cancellable)
        return;
    self->cancellable = g_cancellable_new();
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++)
        add_example(self, examples[i].file, _(examples[i].label));
}

static void dispose(GObject *object)
{
    g_cancellable_cancel(BT_WELCOME(object)->cancellable);
    g_clear_object(&BT_WELCOME(object)->cancellable);
    G_OBJECT_CLASS(bt_welcome_parent_class)->dispose(object);
}

static void bt_welcome_class_init(BtWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, BtWelcome, examples);
    gtk_widget_class_bind_template_callback(widget_class, on_map);
}

static void bt_welcome_init(BtWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
