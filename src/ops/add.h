/* What the operations that add an object share. */
#pragma once

#include "ops/family.h"

/* `id` and `material`. */
extern const BtSchema bt_naming_schema;

/* The fields of an object of the type that the operation adds, with what `args` gives of bt_naming_schema. */
BtRecord *bt_work_new_fields(const BtWork *work, const BtRecord *args);
/* Adds that object. If `fields` has no id, it gets a free one made from `stem`. */
bool bt_work_add(BtWork *work, BtRecord *fields, const char *stem, GError **error);
