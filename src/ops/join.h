/* The operations `join` and `split`. */
#pragma once

#include "ops/subject.h"

bool bt_work_join(BtWork *work, const BtRecord *args, GError **error);
bool bt_subject_split(BtSubject *subject, const BtRecord *args, GError **error);
