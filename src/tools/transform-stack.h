/* A stack of transforms that is previewed as a whole and applied as one step. It is the editor's tool for as
 * long as it has steps. */
#pragma once

#include "ops/transform.h"
#include "tools/tool.h"

#define BT_MOST_STEPS 32

typedef struct {
    BtTransformKind kind;
    BtRecord *args; /* of the kind's operation */
} BtTransformStep;

typedef struct {
    int count;
    BtTransformStep steps[BT_MOST_STEPS]; /* the first is done first */
    int open;                             /* the one that the user is working on, or −1 */
    BtAffine map;                         /* their product, in the world */
    GError *error;                        /* why it cannot be applied, or NULL */
} BtStack;

/* NULL while there are no steps. Enter applies it, and Esc drops it. */
const BtStack *bt_editor_stack(const BtEditor *editor);

/* Starts with values that suit the selection and `view`. */
void bt_stack_add(BtEditor *editor, BtTransformKind kind, const BtProjection *view);
/* These need a stack. `value` is shared. */
void bt_stack_set(BtEditor *editor, int index, const char *name, const BtValue *value);
void bt_stack_open(BtEditor *editor, int index);
void bt_stack_swap(BtEditor *editor, int index, int other);
void bt_stack_remove(BtEditor *editor, int index);

/* Such as "Rotate 30°". */
char *bt_step_describe(const BtTransformStep *step);
