/* A surface's trimming loops in JSON. Private to this layer. */
#pragma once

#include "formats/json.h"

/* The message names the faulty loop and curve, counted from 0. */
BtValue *bt_json_read_trims(const BtParam *param, const BtJson *json, GError **error);
void bt_json_write_trims(GString *out, const BtTrim *trim, int indent);
/* Parses an operation line's value, from which a shell may have taken the quotes. */
bool bt_text_scan_trims(const BtParam *param, const char *text, BtJson *json, GError **error);
