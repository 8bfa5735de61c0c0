/* The sign that a worker is busy: after a moment, a toast that stays until it is done. */
#pragma once

#include <adwaita.h>

#include "formats/reading.h"

/* All zero while nothing is busy. */
typedef struct {
    AdwToastOverlay *overlay;
    char *text;
    const char *cancel_action;
    const BtWatch *watch;
    guint timer;
    AdwToast *toast;
} BtBusyToast;

/* Does nothing if it has started already. `cancel_action` may be NULL, and so may `watch`, whose percentage
 * follows the text. */
void bt_busy_toast_start(BtBusyToast *busy, AdwToastOverlay *overlay, const char *text,
                         const char *cancel_action, const BtWatch *watch);
void bt_busy_toast_stop(BtBusyToast *busy);
/* Does what its button would. False if it has none, or has not started. */
bool bt_busy_toast_cancel(BtBusyToast *busy);
