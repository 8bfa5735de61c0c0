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
