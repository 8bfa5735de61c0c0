/* Work that is usually quick and may not be. It runs on a thread of its own while the caller waits; if it
 * outlasts the caller's patience, it ends later, in the main loop. */
#pragma once

#include <glib.h>
#include <pthread.h>
#include <stdbool.h>

/* Of the thread's CPU time, so that a busy machine does not make quick work late. */
#define BT_PATIENCE_MILLISECONDS 120

typedef struct BtErrand BtErrand;

typedef struct {
    gsize size;                      /* of the errand's struct, which starts with a BtErrand */
    void (*work)(BtErrand *errand);  /* on the thread */
    void (*done)(BtErrand *errand);  /* on the caller's, unless it was abandoned */
    void (*clear)(BtErrand *errand); /* on either */
} BtErrandClass;

struct BtErrand {
    const BtErrandClass *class;
    BtErrand **slot; /* NULL once it is done or abandoned */
    bool is_late;    /* the caller has gone on */

    pthread_mutex_t lock;
    pthread_cond_t finished;
    bool has_finished;
};

BtErrand *bt_errand_new(const BtErrandClass *class);
/* Takes over the errand, and keeps it in the empty `slot` until just before `done`. */
void bt_errand_run(BtErrand *errand, BtErrand **slot, int patience_milliseconds);
/* These do nothing to an empty slot. The first waits for the work, and calls `done`. */
void bt_errand_finish(BtErrand **slot);
void bt_errand_abandon(BtErrand **slot);
