#include "trace/tasks.h"

#include <pthread.h>

typedef struct {
    BtTasks *tasks;
    BtWorker worker;
    gpointer data;
} Call;

static void *make_call(void *data)
{
    const Call *call = data;
    call->worker(call->tasks, call->data);
    return NULL;
}

bool bt_tasks_run(BtTasks *tasks, int threads, BtWorker worker, gpointer data)
{
    Call call = {tasks, worker, data};
    int wanted = MAX(0, MIN(threads, tasks->count) - 1), started = 0;
    g_autofree pthread_t *others = g_new(pthread_t, wanted);
    /* If the system refuses a thread, those that run do its share. */
    while (started < wanted && pthread_create(&others[started], NULL, make_call, &call) == 0)
        started++;
    worker(tasks, data);
    for (int i = 0; i < started; i++)
        pthread_join(others[i], NULL);
    return !g_cancellable_is_cancelled(tasks->cancellable);
}

bool bt_tasks_take(BtTasks *tasks, int *task)
{
    *task = g_atomic_int_add(&tasks->next, 1);
    return *task < tasks->count && !g_cancellable_is_cancelled(tasks->cancellable);
}
