/* Numbered tasks that several threads share out among themselves. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct {
    int count;
    GCancellable *cancellable; /* may be NULL */
    gint next;                 /* atomic; starts at 0 */
} BtTasks;

/* Takes tasks until there are none left. */
typedef void (*BtWorker)(BtTasks *tasks, gpointer data);

/* Runs `worker` on up to `threads` threads, the caller's among them, and waits. False if cancelled. */
bool bt_tasks_run(BtTasks *tasks, int threads, BtWorker worker, gpointer data);

/* False once all are taken or the work is cancelled. */
bool bt_tasks_take(BtTasks *tasks, int *task);
