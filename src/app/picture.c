#include "app/picture.h"

void bt_picture_show(GtkPicture *picture, BtImage *image)
{
    gsize stride = (gsize)image->width * 3;
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(image->pixels, stride * image->height,
                                                         (GDestroyNotify)bt_image_unref, bt_image_ref(image));
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(image->width, image->height, GDK_MEMORY_R8G8B8, bytes, stride);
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
