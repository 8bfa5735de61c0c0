#include "app/viewport-worker.h"

#include "output/soft-picture.h"
#include "paint/gl-offscreen.h"

#define STILL_SAMPLES 4

typedef struct {
    BtViewportFrame shown;
    BtVisibility method;
} Order;

/* The thread's own. */
typedef struct {
    BtGlOffscreen *offscreen;
    bool lacks_gl;
    BtSoftPainter *soft;
} Painters;

struct BtViewportWorker {
    BtPaintedFunc painted;
    GtkWidget *viewport; /* NULL once the worker is freed; its last order may outlive it */
    GThread *thread;     /* NULL until the first order */
    GAsyncQueue *tasks;  /* of GTask; one without an order ends the thread */
    GCancellable *busy;
};

static void order_free(Order *order)
{
    bt_viewport_frame_clear(&order->shown);
    g_free(order);
}

static BtImage *paint_softly(Painters *painters, const BtFrame *frame, bool sorted)
{
    painters->soft = painters->soft ?: bt_soft_painter_new();
    if (!bt_soft_painter_prepare(painters->soft, frame, sorted))
        return NULL;
    BtRegion whole = bt_frustum_new_whole(&frame->projection).region;
    BtImage *image = bt_image_new(whole.width, whole.height);
    bt_soft_picture(painters->soft, frame->coarse ? 1 : STILL_SAMPLES, whole, image,
                    (int)g_get_num_processors(), frame->cancellable);
    return image;
}

static BtImage *paint(Painters *painters, const Order *order)
{
    BtFrame frame = order->shown.frame;
    if (order->method == BT_VISIBILITY_OPENGL && !painters->lacks_gl) {
        if (!painters->offscreen)
            painters->offscreen =
                bt_gl_offscreen_new(BT_GL_DESKTOP, NULL) ?: bt_gl_offscreen_new(BT_GL_ES, NULL);
        frame.tile = bt_frustum_new_whole(&frame.projection).region;
        BtImage *image =
            painters->offscreen ? bt_gl_offscreen_paint(painters->offscreen, &frame, NULL) : NULL;
        if (image)
            return image;
        painters->lacks_gl = true;
    }
    return paint_softly(painters, &order->shown.frame, order->method == BT_VISIBILITY_PAINTER);
}

static gpointer work(gpointer queue)
{
    g_autoptr(GAsyncQueue) tasks = queue;
    Painters painters = {0};
    for (bool goes_on = true; goes_on;) {
        g_autoptr(GTask) task = g_async_queue_pop(tasks);
        const Order *order = g_task_get_task_data(task);
        goes_on = order;
        BtImage *image = order ? paint(&painters, order) : NULL;
        g_task_return_pointer(task, image, image ? (GDestroyNotify)bt_image_unref : NULL);
    }
    g_clear_pointer(&painters.offscreen, bt_gl_offscreen_free);
    g_clear_pointer(&painters.soft, bt_soft_painter_free);
    return NULL;
}

static void on_painted(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer held)
{
    BtViewportWorker *worker = held;
    const Order *order = g_task_get_task_data(G_TASK(result));
    g_autoptr(BtImage) image = g_task_propagate_pointer(G_TASK(result), NULL);
    g_clear_object(&worker->busy);
    if (worker->viewport)
        worker->painted(&order->shown, image, worker->viewport);
    g_rc_box_release(worker);
}

BtViewportWorker *bt_viewport_worker_new(BtPaintedFunc painted, GtkWidget *viewport)
{
    BtViewportWorker *worker = g_rc_box_new(BtViewportWorker);
    *worker = (BtViewportWorker){painted, viewport, .tasks = g_async_queue_new()};
    return worker;
}

void bt_viewport_worker_free(BtViewportWorker *worker)
{
    bt_viewport_worker_cancel(worker);
    worker->viewport = NULL;
    /* The driver must not be unloaded under the thread when the program ends. */
    if (worker->thread) {
        g_async_queue_push(worker->tasks, g_task_new(NULL, NULL, NULL, NULL));
        g_thread_join(worker->thread);
    }
    g_async_queue_unref(worker->tasks);
    g_rc_box_release(worker);
}

void bt_viewport_worker_paint(BtViewportWorker *worker, BtViewportFrame shown, BtVisibility method)
{
    g_assert(!worker->busy);
    if (!worker->thread)
        worker->thread = g_thread_new("viewport", work, g_async_queue_ref(worker->tasks));
    shown.frame.cancellable = worker->busy = g_cancellable_new();
    GTask *task = g_task_new(NULL, worker->busy, on_painted, g_rc_box_acquire(worker));
    g_task_set_task_data(task, g_memdup2(&(Order){shown, method}, sizeof(Order)), (GDestroyNotify)order_free);
    g_async_queue_push(worker->tasks, task);
}

bool bt_viewport_worker_is_busy(const BtViewportWorker *worker)
{
    return worker->busy;
}

void bt_viewport_worker_cancel(BtViewportWorker *worker)
{
    g_cancellable_cancel(worker->busy);
}
