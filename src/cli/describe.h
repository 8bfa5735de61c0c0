/* Operations and parameters in words, for the list of operations and for the manual. */
#pragma once

#include <jansson.h>

#include "ops/operation.h"

/* Its help, and what scripts need to know of the parts that it makes. */
char *bt_describe_operation(const BtOperation *operation);
/* The name by which programs know the parameter's element, such as "integer". */
const char *bt_describe_element(const BtParam *param);
/* What a value looks like, such as "2 × whole number from 1 to 32, or one for all". */
char *bt_describe_value(const BtParam *param);
/* The default as it is typed, or a word for why there is none. */
char *bt_describe_default(const BtParam *param);
/* Whether the parameter stands for the further keys of an open-ended operation. */
bool bt_describe_is_further_keys(const BtParam *param);

json_t *bt_describe_number_json(const BtParam *param, double number);
/* NULL if there is no default. */
json_t *bt_describe_default_json(const BtParam *param);
json_t *bt_describe_choices_json(const BtChoice *choices);

json_t *bt_model_json_schema(void);
/* Prints docs/reference.md. */
void bt_print_reference(void);
