/* The operation `join`. */
#pragma once

#include "ops/subject.h"

bool bt_work_join(BtWork *work, const BtRecord *args, GError **error);
