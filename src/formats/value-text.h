/* A parameter's value as a person types it: a word, a comma-separated list or a JSON array. */
#pragma once

#include "model/param.h"

/* The result has passed bt_param_check(). */
BtValue *bt_value_parse(const BtParam *param, const char *text, GError **error);
/* Text that bt_value_parse() reads back to an equal value. */
char *bt_value_print(const BtParam *param, const BtValue *value);
