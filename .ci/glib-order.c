/* Linked into programs under ThreadSanitizer, which cannot see the order that GLib's own atomics and futexes
 * give. */
#include <dlfcn.h>
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

void g_mutex_lock(GMutex *mutex)
{
    REAL(g_mutex_lock)(mutex);
    __tsan_acquire(mutex);
}

void g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    REAL(g_mutex_unlock)(mutex);
}

void g_cond_wait(GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    REAL(g_cond_wait)(cond, mutex);
    __tsan_acquire(mutex);
}

static _Thread_local GDestroyNotify pending_clear;

static void clear_after_all(gpointer box)
{
    __tsan_acquire(box);
    if (pending_clear)
        pending_clear(box);
}

void g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear)
{
    __tsan_release(box);
    pending_clear = clear;
    REAL(g_atomic_rc_box_release_full)(box, clear_after_all);
}

void g_atomic_rc_box_release(gpointer box)
{
    g_atomic_rc_box_release_full(box, NULL);
}

/* This hands a counted box to the main loop. */
guint g_timeout_add_once(guint interval, GSourceOnceFunc function, gpointer data)
{
    __tsan_release(data);
    return REAL(g_timeout_add_once)(interval, function, data);
}

void g_async_queue_push(GAsyncQueue *queue, gpointer item)
{
    __tsan_release(queue);
    REAL(g_async_queue_push)(queue, item);
}

gpointer g_async_queue_pop(GAsyncQueue *queue)
{
    gpointer item = REAL(g_async_queue_pop)(queue);
    __tsan_acquire(queue);
    return item;
}

gpointer g_async_queue_try_pop(GAsyncQueue *queue)
{
    gpointer item = REAL(g_async_queue_try_pop)(queue);
    __tsan_acquire(queue);
    return item;
}

gboolean(g_once_init_enter)(volatile void *location)
{
    gboolean is_first = REAL(g_once_init_enter)(location);
    __tsan_acquire((void *)location);
    return is_first;
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
    __tsan_release((void *)location);
    REAL(g_once_init_leave)(location, result);
}

/* A task orders its start, its result, and the freeing of its data by whichever thread lets go of it last. */

static void run_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    __tsan_acquire(task);
    ((GTaskThreadFunc)REAL(g_object_get_data)((GObject *)task, "work"))(task, source, data, cancellable);
    __tsan_release(task);
}

void g_task_run_in_thread(GTask *task, GTaskThreadFunc work)
{
    REAL(g_object_set_data)((GObject *)task, "work", work);
    __tsan_release(task);
    REAL(g_task_run_in_thread)(task, run_task);
}

void g_task_return_pointer(GTask *task, gpointer result, GDestroyNotify destroy)
{
    __tsan_release(task);
    REAL(g_task_return_pointer)(task, result, destroy);
}

void g_task_return_boolean(GTask *task, gboolean result)
{
    __tsan_release(task);
    REAL(g_task_return_boolean)(task, result);
}

void g_task_return_error(GTask *task, GError *error)
{
    __tsan_release(task);
    REAL(g_task_return_error)(task, error);
}

gpointer g_task_get_task_data(GTask *task)
{
    __tsan_acquire(task);
    return REAL(g_task_get_task_data)(task);
}

gpointer g_task_propagate_pointer(GTask *task, GError **error)
{
    __tsan_acquire(task);
    return REAL(g_task_propagate_pointer)(task, error);
}

gboolean g_task_propagate_boolean(GTask *task, GError **error)
{
    __tsan_acquire(task);
    return REAL(g_task_propagate_boolean)(task, error);
}

typedef struct {
    GTask *task;
    gpointer data;
    GDestroyNotify destroy;
} TaskData;

static void free_task_data(gpointer held)
{
    TaskData *own = held;
    __tsan_acquire(own->task);
    if (own->destroy)
        own->destroy(own->data);
    REAL(g_free)(own);
}

void g_task_set_task_data(GTask *task, gpointer data, GDestroyNotify destroy)
{
    REAL(g_task_set_task_data)(task, data, NULL);
    TaskData *own = REAL(g_memdup2)(&(TaskData){task, data, destroy}, sizeof *own);
    REAL(g_object_set_data_full)((GObject *)task, "data", own, free_task_data);
}

void g_object_unref(gpointer object)
{
    __tsan_release(object);
    REAL(g_object_unref)(object);
}
