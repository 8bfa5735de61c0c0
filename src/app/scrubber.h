/* A slider that can play, for a parameter or for the steps of an algorithm.
 *
 * It emits "moved" when it has a new value. */
#pragma once

#include "geom/basis.h"

#include <gtk/gtk.h>

#define BT_TYPE_SCRUBBER (bt_scrubber_get_type())
G_DECLARE_FINAL_TYPE(BtScrubber, bt_scrubber, BT, SCRUBBER, GtkBox)

/* Each names it for screen readers too. */
void bt_scrubber_show_parameter(BtScrubber *self, const char *name, double value, BtInterval domain);
/* Steps count from 1, and 0 is the end, after the last. */
void bt_scrubber_show_step(BtScrubber *self, const char *name, int step, int n_steps);
double bt_scrubber_value(BtScrubber *self);
void bt_scrubber_pause(BtScrubber *self);
