#include "geom/square-edges.h"

#include "geom/net.h"
#include "geom/rebase.h"

/* As a part of the net's greatest distance from the plane. */
#define NEARLY 0.05

static double greatest_height(const BtSurface *net, int count, BtVec3 origin, BtVec3 normal)
{
    double greatest = 0;
    for (int i = 0; i < count; i++)
        greatest = fmax(greatest, fabs(bt_vec3_dot(bt_vec3_sub(net->points[i], origin), normal)));
    return greatest;
}

/* With the weights of the two rows in proportion, the derivative across is a blend of the legs between them.
 */
static BtSurface *squared(const BtSurface *turned, BtVec3 origin, BtVec3 normal)
{
    g_autoptr(BtSurface) net =
        turned->basis[BT_U].count < 3 ? bt_surface_raise_degree(turned, BT_U, 3) : bt_surface_ref(turned);
    int count = bt_surface_n_points(net), columns = net->basis[BT_V].count;
    g_autofree BtVec3 *points = g_memdup2(net->points, count * sizeof *points);
    g_autofree double *weights = net->weights ? g_memdup2(net->weights, count * sizeof *weights) : NULL;
    for (int j = 0; j < columns; j++) {
        points[j] =
            bt_vec3_add_scaled(points[j], normal, -bt_vec3_dot(bt_vec3_sub(points[j], origin), normal));
        points[columns + j] = bt_vec3_add_scaled(
            points[j], normal, bt_vec3_dot(bt_vec3_sub(points[columns + j], origin), normal));
        if (weights)
            weights[columns + j] = net->weights[j] * net->weights[columns] / net->weights[0];
    }
    return bt_surface_new(net->basis, points, weights);
}

BtSurface *bt_net_square_to_plane(const BtSurface *net, BtVec3 origin, BtVec3 normal, BtHeldRows *held)
{
    double near = NEARLY * greatest_height(net, bt_surface_n_points(net), origin, normal);
    BtSurface *result = bt_surface_ref(net);
    for (BtEdge edge = BT_EDGE_U0; edge <= (bt_net_is_strip(net) ? BT_EDGE_U1 : BT_EDGE_V1); edge++) {
        g_autoptr(BtSurface) turned = bt_brink_turned((BtBrink){result, edge});
        int columns = turned->basis[BT_V].count;
        /* A pointed end stays pointed. */
        bool is_pole =
            columns > 1 && bt_box_size(bt_box_of_points(turned->points, columns)) <= 64 * bt_net_noise(net);
        if (net->basis[bt_edge_fixed(edge)].periodic || is_pole ||
            greatest_height(turned, columns, origin, normal) > near)
            continue;
        g_autoptr(BtSurface) level = squared(turned, origin, normal);
        bt_surface_unref(result);
        result = bt_brink_turned_back(level, edge);
        held->rows[edge] = 1;
    }
    return result;
}
