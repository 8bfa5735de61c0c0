#include "model/forecast.h"

#include "model/budget.h"

#include <glib/gi18n-lib.h>

typedef struct {
    gint64 n_points, n_parts;
} Size;

static Size size_of_points(const BtObject *object)
{
    const BtValue *points =
        object->type->handles ? bt_record_value(object->fields, object->type->handles) : NULL;
    return (Size){points ? points->count : 0, 1};
}

/* `sizes` holds those of the constructions before it. A part or an edge may be as small as any. */
static Size size_of_construction(const BtObject *const *objects, int index, const BtLinks *links,
                                 const Size *sizes)
{
    const BtObjectType *type = objects[index]->type;
    const BtParam *param = &type->schema.params[0];
    const BtValue *ids = bt_record_value(objects[index]->fields, param->name);
    Size sum = {0};
    for (int k = 0; k < ids->count; k++) {
        BtReference reference = bt_value_reference(ids, k);
        int input = bt_links_input(links, index, k);
        Size size = reference.part > 0 || reference.edge != BT_EDGE_NONE ? (Size){0, 1}
                    : objects[input]->n_inputs > 0                       ? sizes[input]
                                                                         : size_of_points(objects[input]);
        sum.n_points += type->least_growth * size.n_points;
        sum.n_parts += type->least_growth * size.n_parts;
    }
    return (Size){sum.n_points, param->input == BT_INPUT_CURVES ? 1 : MAX(sum.n_parts, 1)};
}

bool bt_forecast_check(const BtObject *const *objects, int count, const BtLinks *links, GError **error)
{
    g_autofree Size *sizes = NULL;
    BtBudget budget = {0};
    for (int i = 0; i < count; i++) {
        int index = links->order[i];
        if (objects[index]->n_inputs == 0)
            continue;
        sizes = sizes ?: g_new0(Size, count);
        sizes[index] = size_of_construction(objects, index, links, sizes);
        budget.n_points += sizes[index].n_points;
        budget.n_parts += sizes[index].n_parts - 1;
        if (!bt_budget_check(&budget, error)) {
            g_prefix_error(error, _("object “%s”: "), objects[index]->id);
            return false;
        }
    }
    return true;
}
