/* The operations `paste` and `paste-points`, which take their input as text or from a file. */
#pragma once

#include "ops/family.h"

extern const BtSchema bt_paste_schema, bt_paste_points_schema;

bool bt_paste(BtWork *work, const BtRecord *args, GError **error);
bool bt_paste_points(BtWork *work, const BtRecord *args, GError **error);

/* Whether the text is meant as a model, and not as a table. */
bool bt_text_is_model(const char *text);
/* Whether the object has a list or net of points, which a table can show and replace. */
bool bt_object_has_point_table(const BtObject *object);
