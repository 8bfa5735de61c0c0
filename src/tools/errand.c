#include "tools/errand.h"

#include <time.h>

#define POLL_MICROSECONDS 10000

static void errand_clear(BtErrand *errand)
{
    errand->class->clear(errand);
    pthread_cond_destroy(&errand->finished);
    pthread_mutex_destroy(&errand->lock);
}

static void errand_unref(BtErrand *errand)
{
    g_atomic_rc_box_release_full(errand, (GDestroyNotify)errand_clear);
}

BtErrand *bt_errand_new(const BtErrandClass *class)
{
    BtErrand *errand = g_atomic_rc_box_alloc0(class->size);
    errand->class = class;
    pthread_mutex_init(&errand->lock, NULL);
    pthread_cond_init(&errand->finished, NULL);
    return errand;
}

static void on_finished(gpointer held)
{
    BtErrand *errand = held;
    if (errand->slot)
        bt_errand_finish(errand->slot);
    errand_unref(errand);
}

static void *work(void *held)
{
    BtErrand *errand = held;
    errand->class->work(errand);
    pthread_mutex_lock(&errand->lock);
    errand->has_finished = true;
    bool is_late = errand->is_late;
    pthread_cond_signal(&errand->finished);
    pthread_mutex_unlock(&errand->lock);
    if (is_late)
        g_timeout_add_once(0, on_finished, errand);
    else
        errand_unref(errand);
    return NULL;
}

/* Work that waits for a disk uses no CPU, so the wall clock counts too, at a tenth. */
static double milliseconds_used(pthread_t thread, gint64 started_at)
{
    clockid_t clock;
    struct timespec used = {0};
    if (pthread_getcpuclockid(thread, &clock) == 0)
        clock_gettime(clock, &used);
    return MAX(1e3 * (double)used.tv_sec + 1e-6 * (double)used.tv_nsec,
               1e-4 * (double)(g_get_monotonic_time() - started_at));
}

void bt_errand_run(BtErrand *errand, BtErrand **slot, int patience_milliseconds)
{
    g_assert(!*slot);
    *slot = errand;
    errand->slot = slot;
    errand->is_late = patience_milliseconds == 0;
    gint64 started_at = g_get_monotonic_time();
    pthread_t thread;
    int failure = pthread_create(&thread, NULL, work, g_atomic_rc_box_acquire(errand));
    if (failure)
        g_error("cannot start a thread: %s", g_strerror(failure));

    pthread_detach(thread);
    if (patience_milliseconds == 0)
        return;

    pthread_mutex_lock(&errand->lock);
    while (!errand->has_finished && milliseconds_used(thread, started_at) < patience_milliseconds) {
        gint64 until = g_get_real_time() + POLL_MICROSECONDS;
        pthread_cond_timedwait(&errand->finished, &errand->lock,
                               &(struct timespec){until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000});
    }
    errand->is_late = !errand->has_finished;
    pthread_mutex_unlock(&errand->lock);
    if (!errand->is_late)
        bt_errand_finish(slot);
}

void bt_errand_finish(BtErrand **slot)
{
    BtErrand *errand = g_steal_pointer(slot);
    if (!errand)
        return;
    errand->slot = NULL;
    pthread_mutex_lock(&errand->lock);
    while (!errand->has_finished)
        pthread_cond_wait(&errand->finished, &errand->lock);
    pthread_mutex_unlock(&errand->lock);
    errand->class->done(errand);
    errand_unref(errand);
}

void bt_errand_abandon(BtErrand **slot)
{
    BtErrand *errand = g_steal_pointer(slot);
    if (!errand)
        return;
    errand->slot = NULL;
    errand_unref(errand);
}
