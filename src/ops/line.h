/* Operations as lines of shell words: `name key=value…`. */
#pragma once

#include "ops/operation.h"

/* Returns the arguments, and the operation through `operation`. */
BtRecord *bt_line_parse(const char *line, const BtOperation **operation, GError **error);
BtOutcome *bt_line_apply(const char *line, const BtScene *scene, GError **error);
