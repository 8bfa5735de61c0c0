/* The operation `split`. */
#pragma once

#include "ops/subject.h"

bool bt_subject_split(BtSubject *subject, const BtRecord *args, GError **error);
