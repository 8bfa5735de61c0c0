#include "app/picture.h"

GdkTexture *bt_picture_texture(BtImage *image)
{
    static const GdkMemoryFormat formats[2][2] = {{GDK_MEMORY_R8G8B8, GDK_MEMORY_R8G8B8A8},
                                                  {GDK_MEMORY_R16G16B16, GDK_MEMORY_R16G16B16A16}};
    gsize stride = image->width * bt_pixel_size(image->format);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(image->pixels, stride * image->height,
                                                         (GDestroyNotify)bt_image_unref, bt_image_ref(image));
    return gdk_memory_texture_new(image->width, image->height,
                                  formats[image->format.deep][image->format.alpha], bytes, stride);
}

void bt_picture_show(GtkPicture *picture, BtImage *image)
{
    g_autoptr(GdkTexture) texture = bt_picture_texture(image);
    gtk_picture_set_paintable(picture, GDK_PAINTABLE(texture));
}

static void job_free(BtRenderJob *job)
{
    bt_scene_unref((BtScene *)job->scene);
    g_free(job);
}

static void render_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer job,
                             GCancellable *cancellable)
{
    g_task_return_pointer(task, bt_render_to_image(job, cancellable, NULL), (GDestroyNotify)bt_image_unref);
}

static void on_rendered(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer held)
{
    g_autoptr(GtkPicture) picture = held;
    g_autoptr(BtImage) image = g_task_propagate_pointer(G_TASK(result), NULL);
    if (image)
        bt_picture_show(picture, image);
}

void bt_picture_render(GtkPicture *picture, const BtRenderJob *job, GCancellable *cancellable)
{
    /* The picture is not the task's source, which a worker could be the last to let go of. */
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_rendered, g_object_ref(picture));
    BtRenderJob *copy = g_memdup2(job, sizeof *job);
    bt_scene_ref(copy->scene);
    g_task_set_task_data(task, copy, (GDestroyNotify)job_free);
    g_task_run_in_thread(task, render_in_thread);
}

GtkWidget *bt_thumbnail_new(GtkPicture *picture, int width, int height)
{
    /* As an overlay, the picture has no say in the size, which is then the same at every scale. */
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "width-request", width, "height-request", height,
                                    "overflow", GTK_OVERFLOW_HIDDEN, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(frame, "thumbnail");
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), GTK_WIDGET(picture));
    return frame;
}
