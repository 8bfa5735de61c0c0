/* An operation together with its arguments. */
#pragma once

#include "ops/operation.h"
#include "tools/selection.h"

typedef struct {
    const BtOperation *operation;
    BtRecord *args;
    const char *label; /* names the undo step in place of the operation's; marked with N_(), or NULL */
} BtOpCall;

static inline const char *bt_op_call_label(const BtOpCall *call)
{
    return call->label ? call->label : call->operation->label;
}

/* `objects` and `points` come from `selection` unless that is NULL. */
BtOpCall bt_op_call(const char *name, const BtSelection *selection);
/* The same for one object. */
BtOpCall bt_op_call_on(const char *name, const char *id);
void bt_op_call_clear(BtOpCall *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtOpCall, bt_op_call_clear)

void bt_op_call_set_number(BtOpCall *call, const char *name, double number);
void bt_op_call_set_vector(BtOpCall *call, const char *name, BtVec3 vector);
void bt_op_call_set_word(BtOpCall *call, const char *name, const char *word);
/* Gives an open-ended operation a key of its target; with a NULL value, the field is left out. */
void bt_op_call_add_field(BtOpCall *call, const BtParam *param, const BtValue *value);
