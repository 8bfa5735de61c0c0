/* Deleting objects. */
#pragma once

#include "ops/family.h"

/* Those flagged in `chosen`. What is made from them is baked, and what they stood in for is shown. */
bool bt_work_delete(BtWork *work, const bool *chosen, GError **error);
