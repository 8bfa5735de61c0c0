/* What the status line says while the select tool waits. */
#pragma once

#include "tools/hit.h"

/* Translated. The hit is in the committed scene. */
const char *bt_select_hint(const BtEditor *editor, BtHit hit);
