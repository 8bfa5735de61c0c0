/* Names in OBJ files. */
#pragma once

#include <glib.h>

/* The first line of a file of ours goes on with its unit. */
#define BT_OBJ_UNITS_MARK "# Batten; units: "

char *bt_obj_word(const char *name);
/* Names that differ stay different. `taken` owns the result. */
const char *bt_obj_claim_word(GHashTable *taken, const char *name);
