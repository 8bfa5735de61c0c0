/* What a model's constructions may make together. Each may multiply what others made, so a few lines could
 * otherwise fill the memory. */
#pragma once

#include "model/shape.h"

/* Their control points, with those of their trimming loops. */
gint64 bt_shapes_count_points(const BtShape *shapes, int count);

/* Starts as zeros. */
typedef struct {
    gint64 n_points, n_parts;
} BtBudget;

/* Counts what one construction made. */
void bt_budget_spend(BtBudget *budget, const BtShape *shapes, int count);
/* `error` may be NULL. */
bool bt_budget_check(const BtBudget *budget, GError **error);
