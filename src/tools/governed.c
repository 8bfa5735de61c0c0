#include "tools/governed.h"

#include "geom/rows.h"
#include "model/match-types.h"

/* The match that has taken the object's place, or NULL. */
static const BtItem *heir_of(const BtScene *scene, const BtItem *item)
{
    for (const BtItem *each = scene->items; item->hidden && each < scene->items + scene->n_items; each++) {
        const BtObject *object = each->result->object;
        if (bt_type_is_match(object->type) && g_str_equal(object->inputs[0], item->result->object->id))
            return each;
    }
    return NULL;
}

BtHeldRows bt_governed_rows(const BtScene *scene, const BtItem *item)
{
    BtHeldRows rows = {0};
    /* A match that fails may need just those rows moved. */
    for (const BtItem *heir = item->result->object->type->plain ? heir_of(scene, item) : NULL;
         heir && !heir->result->failure; heir = heir_of(scene, heir))
        rows = heir->result->shapes[0].held;
    return rows;
}

bool bt_rows_hold_point(BtHeldRows rows, const BtResult *result, int point)
{
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1 && point >= 0; edge++) {
        if (rows.rows[edge] == 0)
            continue;
        BtSurface net = bt_shape_net(result->shapes);
        int step = bt_net_step_of(&net, bt_edge_fixed(edge), point),
            count = net.basis[bt_edge_fixed(edge)].count;
        if ((bt_edge_is_last(edge) ? count - 1 - step : step) < MIN(rows.rows[edge], count - 1))
            return true;
    }
    return false;
}
