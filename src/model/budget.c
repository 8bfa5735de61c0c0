#include "model/budget.h"

#include "geom/error.h"

#include <glib/gi18n-lib.h>

#define MOST_POINTS 10000000
/* Beyond the first of each construction. */
#define MOST_PARTS 100000

gint64 bt_shapes_count_points(const BtShape *shapes, int count)
{
    gint64 n_points = 0;
    for (const BtShape *shape = shapes; count-- > 0; shape++) {
        n_points += shape->curve     ? shape->curve->basis.count
                    : shape->surface ? bt_surface_n_points(shape->surface)
                                     : 0;
        for (int i = 0; shape->trim && i < shape->trim->n_loops; i++)
            for (int k = 0; k < shape->trim->loops[i].n_curves; k++)
                n_points += shape->trim->loops[i].curves[k]->basis.count;
    }
    return n_points;
}

void bt_budget_spend(BtBudget *budget, const BtShape *shapes, int count)
{
    budget->n_points += bt_shapes_count_points(shapes, count);
    budget->n_parts += MAX(count - 1, 0);
}

bool bt_budget_check(const BtBudget *budget, GError **error)
{
    return (budget->n_points <= MOST_POINTS && budget->n_parts <= MOST_PARTS) ||
           bt_fail(error,
                   _("the model’s constructions make more than the limit of %d control points or %d parts"),
                   MOST_POINTS, MOST_PARTS);
}
