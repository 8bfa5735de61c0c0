/* The operation `import`, which adds what another file holds. */
#pragma once

#include "ops/operation.h"

extern const BtSchema bt_import_schema;

bool bt_import(BtWork *work, const BtRecord *args, GError **error);
