/* Operations as lines of shell words: `name key=value…`. */
#pragma once

#include "ops/operation.h"

/* Returns the arguments, and the operation through `operation`. */
BtRecord *bt_line_parse(const char *line, const BtOperation **operation, GError **error);
BtOutcome *bt_line_apply(const char *line, const BtScene *scene, GError **error);
/* Whether the line holds nothing but spaces and a # comment. */
bool bt_line_is_blank(const char *line);

/* As bt_operation_find(), but a miss is an error that suggests the nearest name. */
const BtOperation *bt_line_find_operation(const char *name, GError **error);
