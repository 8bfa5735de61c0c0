/* Offers back the unsaved work that a crash or a kill left behind. */
#pragma once

#include "app/window.h"

/* Asks about each draft that no running window holds, over `window`. */
void bt_recovery_offer(BtMainWindow *window);
