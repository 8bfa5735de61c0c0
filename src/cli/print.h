/* Output that several commands share. */
#pragma once

#include "geom/vec.h"

#include <glib.h>

/* To standard error. */
void bt_print_warnings(const GPtrArray *warnings);
/* An array of BtNote. */
void bt_print_notes(const GPtrArray *notes);
/* As a JSON array. */
void bt_print_vector(BtVec3 vector);
