#include "app/welcome.h"

#include <glib/gi18n.h>

#include "app/examples.h"
#include "app/panel.h"
#include "app/picture.h"
#include "formats/paths.h"

#define THUMBNAIL_WIDTH 216
#define THUMBNAIL_HEIGHT 144
#define THUMBNAIL_SAMPLES 16

static const struct {
    const char *file, *label;
} examples[] = {
    {"teapot.batten", N_("Teapot")},
    {"vase.batten", N_("Fluted Vase")},
    {"still-life.batten", N_("Still Life")},
    {"spheres.batten", N_("Mirror and Glass")},
    {"materials.batten", N_("Materials")},
    {"shell.batten", N_("Sea Shell")},
    {"wing.batten", N_("Wing")},
    {"kayak.batten", N_("Kayak")},
    {"dinghy.batten", N_("Dinghy")},
    {"curves.batten", N_("Curves")},
};

struct _BtWelcome {
    AdwBin parent;
    GtkFlowBox *examples;
    GtkMenuButton *course;
    GCancellable *cancellable; /* NULL until the page is first shown */
    GtkPicture *thumbnails[G_N_ELEMENTS(examples)];
    guint n_begun, n_done;
};

G_DEFINE_FINAL_TYPE(BtWelcome, bt_welcome, ADW_TYPE_BIN)

/* One at a time, and only while they can be seen, so that they never hold up the user's own work. */
static void render_next(BtWelcome *self)
{
    if (self->n_begun > self->n_done || self->n_done == G_N_ELEMENTS(examples) ||
        !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(BtLoaded) loaded = bt_example_load(examples[self->n_begun].file, NULL);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    BtRenderJob job = bt_render_job_new(scene, &loaded->views);
    job.width = THUMBNAIL_WIDTH * scale;
    job.height = THUMBNAIL_HEIGHT * scale;
    job.samples = THUMBNAIL_SAMPLES;
    bt_picture_render(self->thumbnails[self->n_begun++], &job, self->cancellable);
}

static void on_rendered(BtWelcome *self)
{
    self->n_done = self->n_begun;
    render_next(self);
}

static void add_example(BtWelcome *self, guint index)
{
    const char *file = examples[index].file, *label = _(examples[index].label);
    GtkPicture *picture = self->thumbnails[index] = GTK_PICTURE(gtk_picture_new());
    g_signal_connect_object(picture, "notify::paintable", G_CALLBACK(on_rendered), self, G_CONNECT_SWAPPED);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_margin_top(box, 4);
    gtk_box_append(GTK_BOX(box), bt_thumbnail_new(picture, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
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
    for (guint i = 0; i < G_N_ELEMENTS(examples) && !self->cancellable; i++)
        add_example(self, i);
    self->cancellable = self->cancellable ?: g_cancellable_new();
    render_next(self);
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
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), BtWelcome, course);
    gtk_widget_class_bind_template_callback(widget_class, on_map);
}

static void bt_welcome_init(BtWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GMenuModel) course = bt_course_menu_new();
    gtk_menu_button_set_menu_model(self->course, course);
}
