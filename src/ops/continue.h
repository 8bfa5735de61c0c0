/* The operation that draws on from an end of an open curve. */
#pragma once

#include "ops/family.h"

extern const BtSchema bt_continue_schema;
bool bt_work_continue_curve(BtWork *work, const BtRecord *args, GError **error);
