/* Editing at a place of the shape itself, not at a control point. */
#pragma once

#include "ops/subject.h"

/* The operations `insert-point` and `pull-curve`. */
bool bt_subject_insert_point(BtSubject *subject, const BtRecord *args, GError **error);
bool bt_subject_pull(BtSubject *subject, const BtRecord *args, GError **error);
/* The operation `pull-surface`. */
bool bt_work_pull_surface(BtWork *work, const BtRecord *args, GError **error);
