#include "ops/known-nodes.h"

#include "geom/corners.h"

typedef struct {
    double key;
    BtVec3 point;
    BtNode kind;
} Known;

/* A slanting direction, so that drawings made on a grid seldom have two nodes with one key. */
static double key_of(BtVec3 point)
{
    return bt_vec3_dot(point, bt_vec3(0.7548776662, 0.5698402910, 0.3247179572));
}

GArray *bt_known_nodes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Known));
}

void bt_known_nodes_add(GArray *known, const BtObject *object, const BtAffine *map)
{
    BtNodes nodes = bt_nodes_of(object);
    for (int node = 0; node < nodes.count; node++) {
        const BtVec3 *points = bt_value_vectors(bt_record_value(object->fields, "points"));
        BtVec3 point = bt_affine_point(map, points[node * nodes.degree]);
        g_array_append_vals(known, &(Known){key_of(point), point, bt_nodes_kind(&nodes, node)}, 1);
    }
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    double first = ((const Known *)a)->key, second = ((const Known *)b)->key;
    return (first > second) - (first < second);
}

void bt_known_nodes_sort(GArray *known)
{
    g_array_sort(known, compare_keys);
}

static const Known *find(const GArray *known, BtVec3 point, double reach)
{
    const Known *all = (const Known *)known->data;
    double key = key_of(point);
    guint low = 0;
    for (guint high = known->len; low < high;) {
        guint middle = (low + high) / 2;
        if (all[middle].key < key - reach)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < known->len && all[low].key <= key + reach; low++)
        if (bt_vec3_distance(all[low].point, point) <= reach)
            return &all[low];
    return NULL;
}

void bt_known_nodes_apply(const GArray *known, BtRecord *fields, const BtCurve *curve)
{
    int count = bt_basis_count_nodes(&curve->basis);
    bool closed = bt_curve_is_closed(curve);
    g_autofree BtNode *kinds = g_new(BtNode, count);
    for (int node = 0; node < count; node++) {
        const Known *old = find(known, curve->points[node * curve->basis.degree], bt_curve_noise(curve));
        bool is_end = !closed && (node == 0 || node == count - 1);
        BtNode fresh = is_end ? BT_NODE_CORNER : BT_NODE_SMOOTH;
        kinds[node] = old ? old->kind : fresh;
    }
    bt_fields_set_path(fields, curve, kinds);
}
