#include "tools/curve-end.h"

#include "geom/prolong.h"
#include "tools/hit.h"
#include "view/pick.h"

/* A curve whose ends are nearer than this share of its size is closed. */
#define CLOSED 1e-12

BtCurveEnd bt_curve_end_find(const BtEditor *editor, const BtPointer *pointer, BtCurveFilter filter)
{
    BtCurveEnd end = {0};
    double nearest = BT_POINT_REACH;
    const BtScene *scene = editor->committed;
    g_autoptr(GArray) near = bt_hit_items_near(editor, scene, pointer, BT_POINT_REACH);
    for (guint place = 0; place < near->len; place++) {
        int i = g_array_index(near, int, place);
        const BtResult *result = scene->items[i].result;
        const BtCurve *curve = result->n_shapes == 1 ? result->shapes[0].curve : NULL;
        if (!curve || curve->basis.periodic || scene->items[i].hidden || scene->items[i].locked ||
            !filter(result->object, curve))
            continue;
        BtInterval domain = bt_basis_domain(&curve->basis);
        BtVec3 ends[] = {bt_curve_point(curve, domain.max), bt_curve_point(curve, domain.min)};
        if (bt_vec3_distance(ends[0], ends[1]) <= CLOSED * bt_vec3_distance(curve->hull.min, curve->hull.max))
            continue;
        for (int k = 0; k < 2; k++) {
            double distance = bt_pointer_distance(pointer, ends[k]);
            if (distance > nearest)
                continue;
            nearest = distance;
            g_free(end.id);
            end = (BtCurveEnd){g_strdup(result->object->id), k == 1, ends[k], ends[1 - k],
                               result->handles->count};
        }
    }
    return end;
}

bool bt_curve_takes_cubics(const BtObject *object, const BtCurve *curve)
{
    const double *knots = curve->basis.knots;
    return object->type == &bt_curve_type && curve->basis.degree == 3 && knots[1] == knots[3] &&
           knots[3] < knots[4] && bt_curve_ends_clamped(curve);
}
