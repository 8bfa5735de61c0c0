/* The note that an operation leaves for the user. */
#pragma once

#include "ops/operation.h"

/* Adds a sentence to the note. */
void bt_work_remark(BtWork *work, const char *format, ...) G_GNUC_PRINTF(2, 3);
void bt_work_note_deviation(BtWork *work, double deviation);
/* Such as "0.0123 mm". */
char *bt_work_length_text(const BtWork *work, double length);
