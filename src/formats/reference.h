/* References to a part or an edge of an object: {"of": id, "part": n, "edge": "u0"}. */
#pragma once

#include "formats/json.h"

/* `json` is an id or such an object. The reference borrows from it. */
bool bt_json_read_reference(const BtJson *json, BtReference *reference, GError **error);
void bt_json_write_reference(GString *out, BtReference reference);

/* Whether `text`, given for an input, holds such an object. */
bool bt_text_has_reference(const char *text);
/* A list of ids and such objects as JSON, also where a shell has taken the quotes out: [{of:a,edge:u0},b]. */
bool bt_text_scan_references(const char *text, BtJson *json, GError **error);
